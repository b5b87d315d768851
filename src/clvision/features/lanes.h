// Types that are one value on a GPU and a register of LANES values on a CPU, so that both share
// their arithmetic. A comparison gives a `whole`, which only &, | and ?: may take.
#if GPU
typedef float real;
typedef int whole;
#define AS_REAL as_float
#define AS_WHOLE as_int
#define ALL(condition) (condition)
#define ANY(condition) (condition)
#else
typedef CAT(float, LANES) real;
typedef CAT(int, LANES) whole;
#define AS_REAL CAT(as_float, LANES)
#define AS_WHOLE CAT(as_int, LANES)
#define ALL all
#define ANY any
#if LANES == 4
#define EACH_LANE(f) f(0), f(1), f(2), f(3)
#elif LANES == 8
#define EACH_LANE(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)
#else
#define EACH_LANE(f)                                \
    f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7), \
    f(8), f(9), f(10), f(11), f(12), f(13), f(14), f(15)
#endif
#define LANE_NUMBERS ((whole)(EACH_LANE()))
#endif
