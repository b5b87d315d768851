// The NVIDIA instructions that its compiler does not find by itself, each beside a portable form.
//
//     permuted(low, high, order)  byte i is that one of their eight which digit i of `order` names
//     plus_dot(sum, word, by)     sum + each byte of `word` times that signed byte of `by`
//     plus_byte(sum, word, i, by) sum + `by` * byte i, where `by` is 1 or -1
//     lesser_pair(a, b)           of each half of two words, whose halves hold bytes
//     greater_pair(a, b)
//     floor_plus(x, whole)        floor(x) + whole, for a sum from 2^23 to 2^24
//     tiny_float(byte)            the byte over (TINY_A * TINY_B); denormals must not be flushed
//     quick_root(x)               SQRT(x), for 0 or a normal x
//     quick_inverse(x)            1 / x, for x from 1e-30 to 1e30 in size
//     unfused_product(a, b)       rounded, even if a sum follows
//     prefetch_line(p)            the address may be anywhere
#ifndef PTX_H
#define PTX_H
#ifdef __NV_CL_C_VERSION

INLINE uint permuted(uint low, uint high, uint order)
{
    uint word;
    asm("prmt.b32 %0, %1, %2, %3;" : "=r"(word) : "r"(low), "r"(high), "r"(order));
    return word;
}

INLINE float floor_plus(float x, float whole)
{
    asm("add.rm.f32 %0, %0, %1;" : "+f"(x) : "f"(whole));
    return x;
}

INLINE float quick_root(float x)
{
    asm("sqrt.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}

INLINE float quick_inverse(float x)
{
    asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}

INLINE float unfused_product(float a, float b)
{
    asm("mul.rn.f32 %0, %0, %1;" : "+f"(a) : "f"(b));
    return a;
}

INLINE void prefetch_line(global const void *p)
{
    asm volatile("prefetch.global.L2 [%0];" : : "l"((ulong)p));
}

#define TINY_A 0x1p100f
#define TINY_B 0x1p49f
INLINE float tiny_float(uint byte) { return as_float(byte); }

#else

INLINE uint permuted(uint low, uint high, uint order)
{
    uint word = 0;
    UNROLL for (int i = 0; i < 4; ++i) {
        const uint source = order >> 4 * i & 7;
        word |= ((source < 4 ? low : high) >> source % 4 * 8 & 255) << 8 * i;
    }
    return word;
}

INLINE float floor_plus(float x, float whole) { return floor(x) + whole; }
INLINE float quick_root(float x) { return sqrt(x); }
INLINE float quick_inverse(float x) { return 1 / x; }
INLINE float unfused_product(float a, float b) { return a * b; }
INLINE void prefetch_line(global const void *p) {}

#define TINY_A 1.0f
#define TINY_B 1.0f
INLINE float tiny_float(uint byte) { return byte; }

#endif

// NVIDIA_SM is the card's compute capability.
INLINE int plus_dot(int sum, uint word, uint by)
{
#if NVIDIA_SM >= 61
    asm("dp4a.u32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(word), "r"(by));
#else
    UNROLL for (int i = 0; i < 4; ++i)
        sum += as_char((uchar)(by >> 8 * i)) * (int)permuted(word, 0, 0x4440 + i);
#endif
    return sum;
}

INLINE int plus_byte(int sum, uint word, int i, int by)
{
    return plus_dot(sum, word, (by & 255u) << 8 * i);
}

// The sum over this lane of a warp and those before it. All 32 must come here. It alone has no
// portable form.
#define HAS_WARP_TOTAL (NVIDIA_SM >= 70)
#if HAS_WARP_TOTAL
INLINE uint warp_running_total(uint value)
{
    UNROLL for (uint reach = 1; reach < 32; reach *= 2)
        asm volatile("{ .reg .pred exists; .reg .u32 other;"
                     "shfl.sync.up.b32 other|exists, %0, %1, 0, 0xffffffff;"
                     "@exists add.u32 %0, %0, other; }" : "+r"(value) : "r"(reach));
    return value;
}
#endif

// Bytes rank and subtract alike as integers and as denormal floats of 16 bits.
#if NVIDIA_SM >= 90
#define PICK_PAIR(pick, a, b) asm(#pick ".u16x2 %0, %0, %1;" : "+r"(a) : "r"(b))
#elif NVIDIA_SM >= 80
#define PICK_PAIR(pick, a, b) asm(#pick ".f16x2 %0, %0, %1;" : "+r"(a) : "r"(b))
#elif NVIDIA_SM >= 70
INLINE uint pair_excess(uint a, uint b) // of each half of a over b's, or 0
{
    asm("sub.sat.f16x2 %0, %0, %1;" : "+r"(a) : "r"(b));
    return a;
}
#define PAIR_min(a, b) (a - pair_excess(a, b))
#define PAIR_max(a, b) (b + pair_excess(a, b))
#define PICK_PAIR(pick, a, b) a = PAIR_##pick(a, b)
#elif NVIDIA_SM >= 30
INLINE uint byte_distances(uint a, uint b)
{
    asm("vabsdiff4.u32.u32.u32 %0, %0, %1, %2;" : "+r"(a) : "r"(b), "r"(0));
    return a;
}
#define PAIR_min(a, b) ((a + b - byte_distances(a, b)) >> 1)
#define PAIR_max(a, b) (PAIR_min(a, b) + byte_distances(a, b))
#define PICK_PAIR(pick, a, b) a = PAIR_##pick(a, b)
#else
#define PICK_PAIR(pick, a, b) a = as_uint(pick(as_ushort2(a), as_ushort2(b)))
#endif

INLINE uint lesser_pair(uint a, uint b)
{
    PICK_PAIR(min, a, b);
    return a;
}

INLINE uint greater_pair(uint a, uint b)
{
    PICK_PAIR(max, a, b);
    return a;
}
#endif
