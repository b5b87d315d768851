// Asks a CPU to begin loading a cache line. It reads nothing, so the address may be anywhere.
// A CPU foresees only long runs in one direction, and PoCL's own `prefetch` does nothing.
#ifdef __AVX2__
#define PREFETCH(p) __builtin_prefetch((const void *)(size_t)(p))
#else
#define PREFETCH(p)
#endif
