// A correct delegate for version 1 of DEPTHWISE_CONV_2D, which has no dilation. It takes a model's
// first operator, if that is float32 with VALID padding and no activation.
#include "delegate.h"

enum { DEPTHWISE_CONV_2D = 4, VALID = 2 };

typedef struct { int padding, stride_w, stride_h, multiplier, activation; } Options;

static Options options;
static int operands[3], result;

static int invoke(Context *context, Node *node) {
  Tensor *x = &context->tensors[operands[0]], *w = &context->tensors[operands[1]];
  Tensor *bias = &context->tensors[operands[2]], *y = &context->tensors[result];
  int *in = x->dims->data, *window = w->dims->data, *out = y->dims->data;
  for (size_t at = 0; at < y->bytes / sizeof(float); at++) {
    int channel = at % out[3], pixel = at / out[3];
    int left = pixel % out[2] * options.stride_w;
    int top = pixel / out[2] / out[1] * in[1] + pixel / out[2] % out[1] * options.stride_h;
    float sum = bias->data[channel];
    for (int i = 0; i < window[1]; i++)
      for (int j = 0; j < window[2]; j++)
        sum += x->data[((top + i) * in[2] + left + j) * in[3] + channel / options.multiplier] *
               w->data[(i * window[2] + j) * window[3] + channel];
    y->data[at] = sum;
  }
  return 0;
}

static int prepare(Context *context, Delegate *delegate) {
  Node *node;
  Registration *original;
  Ints *plan;
  if (context->get_execution_plan(context, &plan)) return 1;
  // LiteRT offers every subgraph, and that of a plain scatter has no operator.
  if (!plan->size) return 0;
  if (context->get_node(context, 0, &node, &original)) return 1;
  if (original->builtin_code != DEPTHWISE_CONV_2D || original->version > 1) return 0;
  options = *(Options *)node->options;
  if (options.padding != VALID || options.activation) return 0;
  for (int i = 0; i < 3; i++)
    if (context->tensors[operands[i] = node->inputs->data[i]].type != FLOAT32) return 0;
  result = node->outputs->data[0];
  static const int first[] = {1, 0};
  Registration kernel = {.invoke = invoke, .custom_name = "depthwise", .version = 1};
  return context->replace_nodes(context, kernel, (const Ints *)first, delegate);
}

Delegate *tflite_plugin_create_delegate(char **keys, char **values, size_t count, void *report) {
  static Delegate delegate = {.prepare = prepare};
  return &delegate;
}

void tflite_plugin_destroy_delegate(Delegate *delegate) {}
