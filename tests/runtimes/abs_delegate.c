// An external TFLite delegate that takes float32 ABS. With the option gain=G, it is wrong by G.
// LiteRT's wheel has no headers, so these are the leading fields of the structs in its common.h.
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FLOAT32 = 1, ABS = 101 };

typedef struct { int size, data[]; } Ints;
typedef struct { Ints *inputs, *outputs; } Node;
typedef struct Context Context;

typedef struct {
  int type;
  float *data;
  void *dims;
  float scale;
  int zero_point, allocation_type;
  size_t bytes;
  void *rest[8];
} Tensor;

typedef struct {
  void *init, *free, *prepare;
  int (*invoke)(Context *, Node *);
  void *profiling_string;
  int builtin_code;
  const char *custom_name;
  int version;
  void *rest[3];
} Registration;

typedef struct Delegate {
  void *data;
  int (*prepare)(Context *, struct Delegate *);
  void *rest[5];
} Delegate;

struct Context {
  size_t tensors_size;
  int (*get_execution_plan)(Context *, Ints **);
  Tensor *tensors;
  void *others[4];
  int (*get_node)(Context *, int, Node **, Registration **);
  int (*replace_nodes)(Context *, Registration, const Ints *, Delegate *);
};

static float gain = 1;

static int invoke(Context *context, Node *node) {
  Tensor *x = &context->tensors[node->inputs->data[0]];
  Tensor *y = &context->tensors[node->outputs->data[0]];
  for (size_t i = 0; i < y->bytes / sizeof(float); i++) y->data[i] = gain * fabsf(x->data[i]);
  return 0;
}

// Takes the first operator, if it can.
static int prepare(Context *context, Delegate *delegate) {
  Node *node;
  Registration *original;
  if (context->get_node(context, 0, &node, &original)) return 1;
  if (original->builtin_code != ABS || context->tensors[node->inputs->data[0]].type != FLOAT32)
    return 0;
  static const int first[] = {1, 0};
  Registration kernel = {.invoke = invoke, .custom_name = "abs", .version = 1};
  return context->replace_nodes(context, kernel, (const Ints *)first, delegate);
}

Delegate *tflite_plugin_create_delegate(char **keys, char **values, size_t count, void *report) {
  static Delegate delegate = {.prepare = prepare};
  for (size_t i = 0; i < count; i++)
    if (!strcmp(keys[i], "gain")) gain = atof(values[i]);
  return &delegate;
}

void tflite_plugin_destroy_delegate(Delegate *delegate) {}
