// LiteRT's wheel has no headers, so these are the leading fields of the structs in its common.h.
#include <stddef.h>

enum { FLOAT32 = 1 };

typedef struct { int size, data[]; } Ints;
typedef struct { Ints *inputs, *outputs; void *others[3], *options; } Node;
typedef struct Context Context;

typedef struct {
  int type;
  float *data;
  Ints *dims;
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
