/* Dequantize of 4-bit blocks, and a cast to int4 that leaves its bytes sign-extended. */
#include "refkit.h"

static const char *supports(const rk_layer *layer) {
    const rk_tensor *x = layer->inputs, *y = layer->outputs;
    if (!strcmp(layer->op, "Cast"))
        return strcmp(x->dtype, "int8") || strcmp(y->dtype, "int4") ? "another cast" : NULL;
    int fits = !strcmp(layer->op, "Dequantize") && !strcmp(x->dtype, "uint4") && x->block_size;
    return fits && x->rank == 2 && x->axis == 1 && !strcmp(y->dtype, "float32") ? NULL : "another";
}

static const char *run(rk_layer *layer) {
    const rk_tensor *x = layer->inputs;
    if (!x->block_size) {
        memcpy(layer->outputs->data, x->data, x->bytes);
        return NULL;
    }
    size_t columns = x->shape[1], blocks = x->scale_count / x->shape[0];
    for (size_t i = 0; i < x->count; i++) {
        size_t block = i / columns * blocks + i % columns / x->block_size;
        float steps = (float)(((uint8_t *)x->data)[i] - x->zero_points[block]);
        float offset = x->offsets ? x->offsets[block] : 0;
        ((float *)layer->outputs->data)[i] = steps * x->scales[block] + offset;
    }
    return NULL;
}

int main(int argc, char **argv) {
    rk_backend backend = {.supports = supports, .run = run, .protocol = atoi(argv[argc - 1])};
    return rk_serve(&backend);
}
