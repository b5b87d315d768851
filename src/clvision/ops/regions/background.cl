// Zivkovic's adaptive mixture of Gaussians, with OpenCV's constants. A pixel has up to MODES modes,
// the heaviest first; a weight of 0 marks an unused one.
//
// The state has a plane of weights for each mode. Then each mode has a plane of blocks: for 16
// pixels, their variances and then each channel's means. Most pixels fit their first mode, so the
// other modes' blocks are seldom touched.
#include "include/colors.h"
#include "ops/forms/elementwise.h"

#define EACH_CHANNEL UNROLL for (int c = 0; c < CHANNELS; ++c)
#define EACH_MODE UNROLL for (int m = 0; m < MODES; ++m) if (m < modes)
#define BACKGROUND_WEIGHT 0.9f // the heaviest modes, up to this weight, are the background
#define FITS 9.0f              // variances within which a pixel belongs to a mode
#define DECAY 0.05f            // times the rate: what each weight loses, and its least value
#define FIRST_VARIANCE 15.0f
#define LEAST_VARIANCE 4.0f
#define GREATEST_VARIANCE 75.0f

typedef struct {
    vfloat variance, mean[CHANNELS];
} Mode;

INLINE Mode load_mode(global const float *block)
{
    Mode mode = {LOAD_VECTOR(float, N, block)};
    EACH_CHANNEL mode.mean[c] = LOAD_VECTOR(float, N, block + 16 * (c + 1));
    return mode;
}

INLINE void store_mode(Mode mode, global float *block)
{
    STORE_VECTOR(float, N, mode.variance, block);
    EACH_CHANNEL STORE_VECTOR(float, N, mode.mean[c], block + 16 * (c + 1));
}

INLINE Mode either(vint first, Mode a, Mode b)
{
    a.variance = first ? a.variance : b.variance;
    EACH_CHANNEL a.mean[c] = first ? a.mean[c] : b.mean[c];
    return a;
}

INLINE vfloat squared_distance(Mode mode, const vfloat *pixel, vfloat brightness)
{
    vfloat sum = 0;
    EACH_CHANNEL {
        const vfloat gap = brightness * mode.mean[c] - pixel[c];
        sum += gap * gap;
    }
    return sum;
}

INLINE Mode moved(Mode mode, const vfloat *pixel, vfloat distance, vfloat share)
{
    const vfloat variance = mode.variance + share * (distance - mode.variance);
    mode.variance = CLAMP(variance, (vfloat)LEAST_VARIANCE, (vfloat)GREATEST_VARIANCE);
    EACH_CHANNEL mode.mean[c] += share * (pixel[c] - mode.mean[c]);
    return mode;
}

// Whether the pixel has the mode's colour, at half to all of its brightness.
INLINE vint is_shadow(Mode mode, const vfloat *pixel, float threshold)
{
    vfloat along = 0, length = 0;
    EACH_CHANNEL along += pixel[c] * mode.mean[c], length += mode.mean[c] * mode.mean[c];
    const vfloat brightness = along / length, limit = threshold * mode.variance;
    const vint near = squared_distance(mode, pixel, brightness) < limit * brightness * brightness;
    return (brightness <= 1) & (brightness >= 0.5f) & near;
}

INLINE vfloat decayed(vfloat weight, float rate) { return (1 - rate) * weight - rate * DECAY; }
INLINE vfloat pruned(vfloat weight, float rate) { return weight < rate * DECAY ? 0 : weight; }

// Updates all `modes`, which include an unused one if there is any, and gives the mask's values.
INLINE vint update_all(vfloat *weight, global float *blocks, long plane, int modes,
                       const vfloat *pixel, float rate, float threshold)
{
    Mode mode[MODES], fresh = {(vfloat)FIRST_VARIANCE};
    vint fitted = 0, background = 0, shadow = 0;
    vfloat total = 0;
    EACH_CHANNEL fresh.mean[c] = pixel[c];
    EACH_MODE {
        mode[m] = load_mode(blocks + m * plane);
        const vint open = (weight[m] > 0) & ~fitted;
        const vfloat distance = squared_distance(mode[m], pixel, 1);
        const vint fits = open & (distance < FITS * mode[m].variance);
        const vint near = distance < threshold * mode[m].variance;
        background |= open & near & (total < BACKGROUND_WEIGHT);
        const vfloat kept = decayed(weight[m], rate) + (fits ? (vfloat)rate : 0);
        mode[m] = either(fits, moved(mode[m], pixel, distance, rate / kept), mode[m]);
        weight[m] = pruned(kept, rate);
        fitted |= fits, total += weight[m];
    }

    // A pixel that fits no mode begins one, in place of an unused one or else of the lightest.
    const vfloat scale = total > 0 ? (fitted ? (vfloat)1 : 1 - rate) / total : 0;
    EACH_MODE {
        const vint begins = ~fitted & (m == MODES - 1 ? (vint)(-1) : weight[m] == 0);
        weight[m] = begins ? (total > 0 ? (vfloat)rate : 1) : weight[m] * scale;
        mode[m] = either(begins, fresh, mode[m]);
        fitted |= begins;
    }
    UNROLL for (int m = MODES - 1; m > 0; --m) if (m < modes) {
        const vint rises = weight[m] > weight[m - 1];
        const Mode upper = either(rises, mode[m], mode[m - 1]);
        const vfloat heavier = rises ? weight[m] : weight[m - 1];
        mode[m] = either(rises, mode[m - 1], mode[m]), mode[m - 1] = upper;
        weight[m] = rises ? weight[m - 1] : weight[m], weight[m - 1] = heavier;
    }
    total = 0;
    EACH_MODE {
        store_mode(mode[m], blocks + m * plane);
        if (!SHADOWS) continue;
        const vint usual = (weight[m] > 0) & (total <= BACKGROUND_WEIGHT);
        shadow |= usual & is_shadow(mode[m], pixel, threshold);
        total += weight[m];
    }
    return background ? 0 : shadow ? (vint)127 : 255;
}

INLINE vint update_pixels(global float *state, long at, long padded, const vfloat *pixel,
                          float rate, float threshold)
{
    global float *blocks = state + MODES * padded + at / 16 * 16 * (1 + CHANNELS) + at % 16;
    vfloat weight[MODES] = {LOAD_VECTOR(float, N, state + at)};
    const Mode first = load_mode(blocks);
    const vfloat distance = squared_distance(first, pixel, 1);
    const bool usual = ALL((distance < MIN(FITS, threshold) * first.variance) & (weight[0] > 0));
    if (usual && ALL(weight[0] == 1)) { // a lone mode keeps its weight
        store_mode(moved(first, pixel, distance, rate / (decayed(1, rate) + rate)), blocks);
        return 0;
    }
    int modes = MODES;
    bool spare = false; // the last of `modes` is unused in all lanes
    UNROLL for (int m = 1; m < MODES; ++m) {
        if (m < modes) weight[m] = LOAD_VECTOR(float, N, state + m * padded + at);
        if (m < modes && !ANY(weight[m] > 0)) modes = m + 1, spare = true;
    }
    vint mask = 0;
    if (usual) {
        modes -= spare;
        vfloat total = weight[0] = decayed(weight[0], rate) + rate;
        store_mode(moved(first, pixel, distance, rate / total), blocks);
        EACH_MODE if (m) total += weight[m] = pruned(decayed(weight[m], rate), rate);
        const vfloat scale = 1 / total;
        EACH_MODE weight[m] = weight[m] == total ? 1 : weight[m] * scale;
    } else {
        mask = update_all(weight, blocks, padded * (1 + CHANNELS), modes, pixel, rate, threshold);
    }
    EACH_MODE STORE_VECTOR(float, N, weight[m], state + m * padded + at);
    return mask;
}

// A plane has `padded` pixels, a whole number of blocks.
kernel void update(global const uchar *restrict frame, global float *restrict state,
                   global uchar *restrict mask, global const int *frames, int history,
                   float threshold, int padded, int count)
{
    const float rate = 1.0f / MIN(2L * *frames, (long)history);
    FOR_EACH_VECTOR(count) {
        vfloat pixel[CHANNELS];
        vint levels[4];
        read_ints(frame + at * CHANNELS, CHANNELS, full, remaining, levels);
        EACH_CHANNEL pixel[c] = TO(float, levels[c]);
        WRITE(uchar, TO(uchar, update_pixels(state, at, padded, pixel, rate, threshold)), mask);
    }
}
