// An external TFLite delegate that takes float32 ABS. With the option gain=G, it is wrong by G.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "delegate.h"

enum { ABS = 101 };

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
  Ints *plan;
  if (context->get_execution_plan(context, &plan)) return 1;
  // LiteRT offers every subgraph, and that of a plain scatter has no operator.
  if (!plan->size) return 0;
  if (context->get_node(context, 0, &node, &original)) return 1;
  if (original->builtin_code != ABS || context->tensors[node->inputs->data[0]].type != FLOAT32)
    return 0;
  static const int first[] = {1, 0};
  Registration kernel = {.invoke = invoke, .custom_name = "abs", .version = 1};
  return context->replace_nodes(context, kernel, (const Ints *)first, delegate);
}

Delegate *tflite_plugin_create_delegate(char **keys, char **values, size_t count,
                                        void (*report)(const char *)) {
  static Delegate delegate = {.prepare = prepare};
  for (size_t i = 0; i < count; i++)
    if (!strcmp(keys[i], "gain") && !(gain = atof(values[i]))) {
      report("gain is a number, and not 0");
      return NULL;
    }
  return &delegate;
}

void tflite_plugin_destroy_delegate(Delegate *delegate) {}
