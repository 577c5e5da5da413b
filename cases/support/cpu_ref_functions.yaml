# CpuRef's rules for the unary functions, reductions and scalings of a row.
define:
  - &f32 {dtype: float32}
  - &f16 {dtype: float16}
  - &bf16 {dtype: bfloat16}
  - &u8 {dtype: uint8, scale: 0.5, zero_point: 128}
  - &s16 {dtype: int16, scale: 0.5}
  - &i32 {dtype: int32}
  - &i64 {dtype: int64}
  - &x {with: $type.x, shape: [2, 3]}
  - &y {with: $type.y, shape: [2, 3]}
  - &matrix {dtype: float32, shape: [2, 3]}
  - &image {dtype: float32, shape: [2, 3, 4, 5]}
  - &truth {dtype: bool, shape: [2, 3]}

cases:
  - id: cpu-ref-function-types
    description: Each of these layers has its own list of types, and keeps the input's.
    rules: cpu_ref
    matrix:
      op:
        exp: {query: {layer: ElementwiseUnary, attrs: {operation: exp}, infos: [*x, *y]}, widest: *i32, other: *bf16, rule: unary_types}
        floor: {query: {layer: ElementwiseUnary, attrs: {operation: floor}, infos: [*x, *y]}, widest: *f16, other: *u8, rule: unary_types}
        reduce: {query: {layer: Reduce, attrs: {operation: sum, axes: [0]}, infos: [*x, *y]}, widest: *i32, other: *i64, rule: numeric_types}
        l2: {query: {layer: L2Normalization, infos: [*x, *y]}, widest: *s16, other: *i32, rule: basic_types}
        log-softmax: {query: {layer: LogSoftmax, infos: [*x, *y]}, widest: *f16, other: *u8, rule: log_softmax_types}
        prelu: {query: {layer: Prelu, infos: [*x, *x, *y]}, widest: *s16, other: *i32, rule: basic_types}
      type:
        f32: {x: *f32, y: *f32, answer: supported}
        widest: {x: $op.widest, y: $op.widest, answer: supported}
        other: {x: $op.other, y: $op.other, answer: $op.rule}
        changed: {x: *f32, y: *u8, answer: output_type}
    with: $op.query
    answer: $type.answer

  - id: cpu-ref-function-forms
    description: The operations, axes and shapes that Arm NN's layers can and cannot have.
    rules: cpu_ref
    matrix:
      case:
        not: {layer: ElementwiseUnary, attrs: {operation: logical_not}, infos: [*truth, *truth], answer: supported}
        not-of-floats: {layer: ElementwiseUnary, attrs: {operation: logical_not}, infos: [*matrix, *matrix], answer: unary_types}
        erf: {layer: ElementwiseUnary, attrs: {operation: erf}, infos: [*matrix, *matrix], answer: unary_operation}
        unary-size: {layer: ElementwiseUnary, attrs: {operation: neg}, infos: [*matrix, *image], answer: same_size}
        l2-norm: {layer: Reduce, attrs: {operation: l2, axes: [0]}, infos: [*matrix, *matrix], answer: reduce_operation}
        planes: {layer: L2Normalization, attrs: {axis: 1}, infos: [*image, *image], answer: supported}
        rows: {layer: L2Normalization, attrs: {axis: 2}, infos: [*image, *image], answer: normalized_channels}
        l2-size: {layer: L2Normalization, infos: [*matrix, *image], answer: same_size}
        slope-type: {layer: Prelu, infos: [*matrix, {dtype: float16, shape: [3]}, *matrix], answer: equal_input_types}
        slope-shape: {layer: Prelu, infos: [*matrix, {dtype: float32, shape: [2]}, *matrix], answer: shapes_broadcast}
    with: $case
