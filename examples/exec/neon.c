/* MultiplyScaleFactor and QuantizeSymmetric in NEON intrinsics, for AArch64. */
#include <arm_neon.h>

#include "refkit.h"

#define LANES 4

/* Up to four floats. A short tail goes through a padded copy, so that it takes the same path. */
static float32x4_t load(const rk_tensor *tensor, size_t index, size_t count) {
    if (!strcmp(tensor->dtype, "float16")) {
        float16_t halves[LANES] = {0};
        memcpy(halves, (const float16_t *)tensor->data + index, count * sizeof *halves);
        return vcvt_f32_f16(vld1_f16(halves));
    }
    float singles[LANES] = {0};
    memcpy(singles, (const float *)tensor->data + index, count * sizeof *singles);
    return vld1q_f32(singles);
}

static void store(rk_tensor *tensor, size_t index, size_t count, float32x4_t values) {
    if (!strcmp(tensor->dtype, "float16")) {
        float16x4_t halves = vcvt_f16_f32(values);
        memcpy((float16_t *)tensor->data + index, &halves, count * sizeof(float16_t));
    } else {
        memcpy((float *)tensor->data + index, &values, count * sizeof(float));
    }
}

static size_t lanes_left(size_t index, size_t end) {
    return end - index < LANES ? end - index : LANES;
}

static void multiply_row(rk_layer *layer, size_t row, size_t start, size_t end) {
    float multiplier = (float)rk_number(rk_attr(layer, "multiplier"));
    float factor = vgetq_lane_f32(load(&layer->inputs[1], row, 1), 0) * multiplier;
    for (size_t i = start; i < end; i += LANES) {
        size_t count = lanes_left(i, end);
        int32_t sums[LANES] = {0};
        memcpy(sums, (const int32_t *)layer->inputs[0].data + i, count * sizeof *sums);
        store(&layer->outputs[0], i, count, vmulq_n_f32(vcvtq_f32_s32(vld1q_s32(sums)), factor));
    }
}

static void quantize_row(rk_layer *layer, size_t row, size_t start, size_t end) {
    const rk_tensor *x = &layer->inputs[0];
    float32x4_t largest = vdupq_n_f32(0);
    for (size_t i = start; i < end; i += LANES)
        largest = vmaxq_f32(largest, vabsq_f32(load(x, i, lanes_left(i, end))));
    float range = vmaxvq_f32(largest);
    float32x4_t scale = vdupq_n_f32(range == 0 ? 1 : range / 127);
    store(&layer->outputs[1], row, 1, scale);
    for (size_t i = start; i < end; i += LANES) {
        size_t count = lanes_left(i, end);
        /* One instruction rounds to nearest. Adding a half before it would round twice. */
        int16x4_t wide = vqmovn_s32(vcvtaq_s32_f32(vdivq_f32(load(x, i, count), scale)));
        int8x8_t codes = vmax_s8(vqmovn_s16(vcombine_s16(wide, wide)), vdup_n_s8(-127));
        memcpy((int8_t *)layer->outputs[0].data + i, &codes, count);
    }
}

static int multiplies(const rk_layer *layer) { return !strcmp(layer->op, "MultiplyScaleFactor"); }

static const char *supports(const rk_layer *layer) {
    int known = multiplies(layer) || !strcmp(layer->op, "QuantizeSymmetric");
    return known ? NULL : "only MultiplyScaleFactor and QuantizeSymmetric are written";
}

static const char *run(rk_layer *layer) {
    const rk_tensor *x = &layer->inputs[0];
    size_t columns = x->shape[x->rank - 1];
    for (size_t row = 0, start = 0; start < x->count; row++, start += columns)
        (multiplies(layer) ? multiply_row : quantize_row)(layer, row, start, start + columns);
    return NULL;
}

static const char *numerics(const rk_layer *layer) {
    return multiplies(layer) ? "{}" : "{\"ties\":\"away\"}";
}

int main(void) {
    rk_backend backend = {
        .version = "NEON example", .supports = supports, .run = run, .numerics = numerics};
    return rk_serve(&backend);
}
