// The beginning of every program. The runtime defines GPU, LANES and FP64 (see traits.py).
#if FP64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define PASTE(a, b) a##b
#define CAT(a, b) PASTE(a, b)
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("nounroll")
#define INLINE static inline __attribute__((always_inline))
#define GROUP_SIZE(x, y) __attribute__((reqd_work_group_size(x, y, 1)))

// One instruction each on scalars and vectors, which fmin and fmax are not on a CPU.
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CEIL_DIV(a, b) (((a) + (b) - 1) / (b))

// The fastest forms that are within a few ulp. OpenCL promises nothing of native functions:
// NVIDIA's are that close, and Intel's have 12 bits.
#ifdef __NV_CL_C_VERSION
#define SQRT native_sqrt
#define DIVIDE native_divide
#else
#define SQRT sqrt
#define DIVIDE(a, b) ((a) / (b))
#endif

// LOAD(T, n, p) and STORE(T, n, v, p) move n elements of type T in global memory, and their
// _PRIVATE forms in private memory; p need only be aligned for T. CONVERT(T, n, v) is a plain
// convert_Tn. PoCL's own vload, vstore and convert are slow, so CPUs get Clang's.
#if !GPU && defined(__clang__)
#define LOOSE(T)                                           \
    typedef T##2 __attribute__((aligned(1))) loose_##T##2; \
    typedef T##4 __attribute__((aligned(1))) loose_##T##4; \
    typedef T##8 __attribute__((aligned(1))) loose_##T##8; \
    typedef T##16 __attribute__((aligned(1))) loose_##T##16;
LOOSE(uchar) LOOSE(char) LOOSE(ushort) LOOSE(short) LOOSE(uint) LOOSE(int) LOOSE(float)
LOOSE(ulong) LOOSE(long)
#if FP64
LOOSE(double)
#endif
#define LOAD(T, n, p) ((CAT(T, n))(*(global const CAT(loose_, CAT(T, n)) *)(p)))
#define STORE(T, n, v, p) (*(global CAT(loose_, CAT(T, n)) *)(p) = (v))
#define LOAD_PRIVATE(T, n, p) ((CAT(T, n))(*(const CAT(loose_, CAT(T, n)) *)(p)))
#define STORE_PRIVATE(T, n, v, p) (*(CAT(loose_, CAT(T, n)) *)(p) = (v))
#define CONVERT(T, n, v) __builtin_convertvector(v, CAT(T, n))
#else
#define LOAD(T, n, p) CAT(vload, n)(0, (global const T *)(p))
#define STORE(T, n, v, p) CAT(vstore, n)(v, 0, (global T *)(p))
#define LOAD_PRIVATE(T, n, p) CAT(vload, n)(0, (const T *)(p))
#define STORE_PRIVATE(T, n, v, p) CAT(vstore, n)(v, 0, (T *)(p))
#define CONVERT(T, n, v) CAT(convert_, CAT(T, n))(v)
#endif

// Asks a CPU to begin loading a cache line. It reads nothing, so the address may be anywhere.
// A CPU foresees only runs in one direction within a page, and PoCL's own `prefetch` does nothing.
#if !GPU && defined(__SSE__)
#define PREFETCH(p) __builtin_prefetch((const void *)(size_t)(p))
#else
#define PREFETCH(p) (void)0
#endif
