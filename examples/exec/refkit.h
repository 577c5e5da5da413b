/* refkit's protocol (docs/reference/protocol.md) for C99 or C++, on a little-endian POSIX machine.
 *
 * Fill in an rk_backend and return rk_serve(&backend) from main. Your code may print to either
 * stream. Outputs arrive allocated and poisoned, and inputs are checked for changes afterwards.
 */
#ifndef REFKIT_H
#define REFKIT_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RK_MAX_RANK 8

/* A JSON value, as a pointer to its first character in the request. NULL is a missing value. */
typedef const char *rk_json;

typedef struct {
    char dtype[16]; /* empty for an absent input, which has no elements */
    int rank, constant;
    size_t shape[RK_MAX_RANK], count, bytes;
    /* 0 for a plain tensor, 1 for a per-tensor one, and the length of `axis` for a per-axis one.
     * A blocked one has a scale for each block, row-major. */
    size_t scale_count;
    float *scales;
    int64_t *zero_points;
    int axis; /* -1 unless it is per-axis or blocked */
    void *data; /* NULL in `supports`. A 4-bit element has the low half of a byte. */
    size_t block_size; /* 0 unless it is blocked */
    float *offsets; /* NULL unless its blocks have them */
} rk_tensor;

typedef struct {
    char op[40];
    rk_json attrs;
    int input_count, output_count;
    rk_tensor *inputs, *outputs;
    /* Yours, from the first run until `release`: for packed weights or a compiled network. */
    void *state;
} rk_layer;

typedef struct {
    const char *version;
    /* NULL to take the layer, or the reason for declining it. */
    const char *(*supports)(const rk_layer *layer);
    /* NULL once the outputs are written, or what went wrong. */
    const char *(*run)(rk_layer *layer);
    /* The rest is optional. `numerics` gives a JSON object, as in {"flushes_subnormals":true}. */
    const char *(*numerics)(const rk_layer *layer);
    void (*release)(rk_layer *layer);
    int max_workers;
    /* 2 to be offered all element types, blocks, absent inputs and newer ops. Otherwise 1. */
    int protocol;
} rk_backend;

/* ---- Reading JSON as refkit writes it: compact, and without escapes in keys or choices ---- */

static inline rk_json rk_after(rk_json value) {
    int depth = 0;
    for (; depth || !strchr(",:]}", *value); value++) {
        if (*value == '"')
            while (*++value != '"') value += *value == '\\';
        depth += (*value == '[' || *value == '{') - (*value == ']' || *value == '}');
    }
    return value;
}

/* The first item of a list, and the one after an item. */
static inline rk_json rk_first(rk_json list) {
    return list && *list == '[' && list[1] != ']' ? list + 1 : NULL;
}

static inline rk_json rk_next(rk_json item) {
    item = rk_after(item);
    return *item == ',' ? item + 1 : NULL;
}

static inline rk_json rk_item(rk_json list, size_t index) {
    rk_json item = rk_first(list);
    while (item && index--) item = rk_next(item);
    return item;
}

static inline size_t rk_length(rk_json list) {
    size_t length = 0;
    for (rk_json item = rk_first(list); item; item = rk_next(item)) length++;
    return length;
}

/* Whether a value is this string. */
static inline int rk_is(rk_json value, const char *text) {
    size_t length = strlen(text);
    return value && *value == '"' && !strncmp(value + 1, text, length) && value[length + 1] == '"';
}

/* An object's value for a key. A null one counts as missing. */
static inline rk_json rk_get(rk_json object, const char *key) {
    for (rk_json name = object + 1; name && *name == '"';) {
        rk_json value = rk_after(name) + 1;
        if (rk_is(name, key)) return *value == 'n' ? NULL : value;
        name = rk_next(value);
    }
    return NULL;
}

/* Also reads "inf", "-inf" and "nan". A missing value is 0. */
static inline double rk_number(rk_json value) {
    return value ? strtod(value + (*value == '"'), NULL) : 0;
}

static inline int rk_true(rk_json value) { return value && *value == 't'; }

static inline rk_json rk_attr(const rk_layer *layer, const char *name) {
    return rk_get(layer->attrs, name);
}

/* ---- Layers ---- */

static inline void *rk_allocate(size_t bytes) {
    void *memory = calloc(bytes + 1, 1);
    if (!memory) {
        fprintf(stderr, "out of memory for %zu bytes\n", bytes);
        exit(1);
    }
    return memory;
}

static inline void rk_copy_string(rk_json value, char *text, size_t room) {
    snprintf(text, room, "%.*s", (int)(rk_after(value) - value - 2), value + 1);
}

static inline void rk_receive(void *data, size_t bytes) {
    if (fread(data, 1, bytes, stdin) != bytes) exit(1);
}

static inline void rk_read_shape(rk_json json, rk_tensor *tensor) {
    rk_copy_string(rk_get(json, "dtype"), tensor->dtype, sizeof tensor->dtype);
    tensor->count = 1;
    for (rk_json length = rk_first(rk_get(json, "shape")); length; length = rk_next(length))
        tensor->count *= tensor->shape[tensor->rank++] = (size_t)rk_number(length);
    /* The first number in a dtype's name is its bits. A bool has none. */
    const char *bits = strpbrk(tensor->dtype, "13468");
    tensor->bytes = tensor->count * (bits ? (size_t)(atoi(bits) + 7) / 8 : 1);
}

/* The tensors that follow a request's line. The list ends with one that has no data. */
static inline rk_tensor *rk_receive_tensors(rk_json request) {
    rk_json list = rk_get(request, "tensors");
    rk_tensor *tensors = (rk_tensor *)rk_allocate((rk_length(list) + 1) * sizeof(rk_tensor));
    rk_tensor *tensor = tensors;
    for (rk_json t = rk_first(list); t; t = rk_next(t), tensor++) {
        rk_read_shape(t, tensor);
        rk_receive(tensor->data = rk_allocate(tensor->bytes), tensor->bytes);
    }
    return tensors;
}

static inline void rk_free_received(rk_tensor *received) {
    for (rk_tensor *t = received; t->data; t++) free(t->data);
    free(received);
}

/* A copy of the received tensor that {"tensor":N} names. */
static inline void *rk_named(rk_json name, const rk_tensor *received, size_t *count) {
    if (!name) return NULL;
    const rk_tensor *tensor = &received[(size_t)rk_number(rk_get(name, "tensor"))];
    *count = tensor->count;
    return memcpy(rk_allocate(tensor->bytes), tensor->data, tensor->bytes);
}

static inline void rk_read_tensor(rk_json json, const rk_tensor *received, rk_tensor *tensor) {
    tensor->axis = -1;
    if (*json == 'n') return;
    rk_json scale = rk_get(json, "scale"), zero_point = rk_get(json, "zero_point");
    rk_json axis = rk_get(json, "axis");
    rk_read_shape(json, tensor);
    tensor->constant = rk_true(rk_get(json, "constant"));
    if (axis) tensor->axis = (int)rk_number(axis);
    tensor->block_size = (size_t)rk_number(rk_get(json, "block_size"));
    if (tensor->block_size) {
        tensor->scales = (float *)rk_named(scale, received, &tensor->scale_count);
        tensor->zero_points = (int64_t *)rk_named(zero_point, received, &tensor->scale_count);
        tensor->offsets = (float *)rk_named(rk_get(json, "offset"), received, &tensor->scale_count);
        return;
    }
    tensor->scale_count = axis ? rk_length(scale) : scale != NULL;
    tensor->scales = (float *)rk_allocate(tensor->scale_count * sizeof(float));
    tensor->zero_points = (int64_t *)rk_allocate(tensor->scale_count * sizeof(int64_t));
    if (axis) scale = rk_first(scale), zero_point = rk_first(zero_point);
    for (size_t i = 0; i < tensor->scale_count; i++) {
        tensor->scales[i] = (float)rk_number(scale);
        tensor->zero_points[i] = strtoll(zero_point, NULL, 10);
        scale = rk_next(scale), zero_point = rk_next(zero_point);
    }
}

/* Inputs and outputs share one array. */
static inline rk_layer rk_read_layer(rk_json json, const rk_tensor *received) {
    rk_json inputs = rk_get(json, "inputs"), outputs = rk_get(json, "outputs");
    rk_layer layer;
    memset(&layer, 0, sizeof layer);
    rk_copy_string(rk_get(json, "op"), layer.op, sizeof layer.op);
    layer.attrs = rk_get(json, "attrs");
    layer.input_count = (int)rk_length(inputs);
    layer.output_count = (int)rk_length(outputs);
    size_t count = (size_t)(layer.input_count + layer.output_count);
    rk_tensor *tensor = layer.inputs = (rk_tensor *)rk_allocate(count * sizeof(rk_tensor));
    layer.outputs = layer.inputs + layer.input_count;
    for (rk_json t = rk_first(inputs); t; t = rk_next(t)) rk_read_tensor(t, received, tensor++);
    for (rk_json t = rk_first(outputs); t; t = rk_next(t)) rk_read_tensor(t, received, tensor++);
    return layer;
}

static inline void rk_free_layer(rk_layer *layer) {
    for (rk_tensor *t = layer->inputs; t < layer->outputs + layer->output_count; t++) {
        free(t->scales);
        free(t->zero_points);
        free(t->offsets);
        free(t->data);
    }
    free(layer->inputs);
}

/* ---- Serving ---- */

typedef struct rk_prepared {
    rk_layer layer;
    char *request; /* which the layer's attrs point into */
    int id;
    struct rk_prepared *next;
} rk_prepared;

static inline void rk_release_all(const rk_backend *backend, rk_prepared **list) {
    while (*list) {
        rk_prepared *first = *list;
        *list = first->next;
        if (backend->release && first->layer.state) backend->release(&first->layer);
        rk_free_layer(&first->layer);
        free(first->request);
        free(first);
    }
}

static inline void rk_write_string(FILE *out, const char *text) {
    fputc('"', out);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++)
        fprintf(out, *c < ' ' || *c > '~' || *c == '"' || *c == '\\' ? "\\u%04x" : "%c", *c);
    fputc('"', out);
}

static inline void rk_refuse(FILE *out, const char *type, const char *message) {
    fprintf(out, "{\"type\":\"%s\",\"message\":", type);
    rk_write_string(out, message);
    fputs("}\n", out);
}

static inline void rk_send_outputs(FILE *out, const rk_layer *layer) {
    fputs("{\"type\":\"ok\",\"tensors\":[", out);
    for (int i = 0; i < layer->output_count; i++) {
        const rk_tensor *tensor = &layer->outputs[i];
        fprintf(out, "%s{\"dtype\":\"%s\",\"shape\":[", i ? "," : "", tensor->dtype);
        for (int axis = 0; axis < tensor->rank; axis++)
            fprintf(out, "%s%zu", axis ? "," : "", tensor->shape[axis]);
        fputs("]}", out);
    }
    fputs("]}\n", out);
    for (int i = 0; i < layer->output_count; i++)
        fwrite(layer->outputs[i].data, 1, layer->outputs[i].bytes, out);
}

static inline void rk_run(const rk_backend *backend, rk_layer *layer, FILE *out) {
    size_t total = 0;
    for (int i = 0; i < layer->input_count; i++) total += layer->inputs[i].bytes;
    char *originals = (char *)rk_allocate(total), *original = originals;
    rk_receive(originals, total);
    for (rk_tensor *t = layer->inputs; t < layer->outputs; original += t++->bytes)
        memcpy(t->data, original, t->bytes);
    for (int i = 0; i < layer->output_count; i++)
        memset(layer->outputs[i].data, 0x7B, layer->outputs[i].bytes);

    const char *problem = backend->run(layer);

    char modified[40] = "";
    original = originals;
    for (rk_tensor *t = layer->inputs; t < layer->outputs; original += t++->bytes)
        if (memcmp(t->data, original, t->bytes))
            snprintf(modified, sizeof modified, "input %d was modified", (int)(t - layer->inputs));
    free(originals);
    if (problem) rk_refuse(out, "error", problem);
    else if (*modified) rk_refuse(out, "fail", modified);
    else rk_send_outputs(out, layer);
}

static inline rk_prepared *rk_prepare(char *request, int id, rk_prepared *earlier) {
    rk_prepared *prepared = (rk_prepared *)rk_allocate(sizeof(rk_prepared));
    rk_layer *layer = &prepared->layer;
    rk_tensor *received = rk_receive_tensors(request), *constant = received;
    *layer = rk_read_layer(rk_get(request, "layer"), received);
    prepared->request = request, prepared->id = id, prepared->next = earlier;
    for (rk_tensor *t = layer->inputs; t < layer->outputs + layer->output_count; t++) {
        t->data = rk_allocate(t->bytes);
        if (t->constant) memcpy(t->data, constant++->data, t->bytes);
    }
    rk_free_received(received);
    return prepared;
}

static inline int rk_serve(const rk_backend *backend) {
    /* Replies keep the real standard output, and the backend's own printing goes to the log. */
    FILE *out = fdopen(dup(1), "wb");
    dup2(2, 1);
    setvbuf(stdout, NULL, _IONBF, 0);
    rk_prepared *prepared = NULL;
    char *request = NULL;
    for (size_t room = 0; getline(&request, &room, stdin) > 0; fflush(out)) {
        rk_json type = rk_get(request, "type");
        int id = (int)rk_number(rk_get(request, "id"));
        if (rk_is(type, "hello")) {
            int protocol = backend->protocol == 2 && rk_get(request, "protocols") ? 2 : 1;
            fprintf(out, "{\"type\":\"ok\",\"protocol\":%d,\"version\":", protocol);
            rk_write_string(out, backend->version ? backend->version : "");
            if (backend->max_workers) fprintf(out, ",\"max_workers\":%d", backend->max_workers);
            fputs("}\n", out);
        } else if (rk_is(type, "supports")) {
            rk_tensor *received = rk_receive_tensors(request);
            rk_layer layer = rk_read_layer(rk_get(request, "layer"), received);
            rk_free_received(received);
            const char *reason = backend->supports(&layer);
            if (reason) rk_refuse(out, "unsupported", reason);
            else fprintf(out, "{\"type\":\"ok\",\"numerics\":%s}\n",
                         backend->numerics ? backend->numerics(&layer) : "{}");
            rk_free_layer(&layer);
        } else if (rk_is(type, "prepare")) {
            if (id == 0) rk_release_all(backend, &prepared);
            prepared = rk_prepare(request, id, prepared);
            request = NULL, room = 0;
            fputs("{\"type\":\"ok\"}\n", out);
        } else {
            rk_prepared *found = prepared;
            while (found && found->id != id) found = found->next;
            if (!found || !rk_is(type, "run")) {
                fprintf(stderr, "unexpected request: %s", request);
                return 1;
            }
            rk_run(backend, &found->layer, out);
        }
    }
    rk_release_all(backend, &prepared);
    free(request);
    return fclose(out) != 0;
}

#endif
