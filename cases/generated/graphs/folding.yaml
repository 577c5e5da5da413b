# Generated, and only ever added to. See docs/suite.md.
format: 1
cases:
- <<: &ha60cb0 {description: A layer whose inputs are all constant gives what it would give at run time., tags: [generated]}
  id: folded-activation-abs
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 3, 5, 2, 2], data: {generator: uniform, low: -2.3, high: 2.3}}}
    constants: {k: {dtype: float32, shape: [4, 2, 3, 5, 2, 2]}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [abs, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-clamp
  graph:
    inputs: {x: {dtype: float32, shape: [5, 9], data: {generator: uniform, low: -2.96, high: 2.96}}}
    constants: {k: {dtype: float32, shape: [5, 9]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 100}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [clamp, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-elu
  graph:
    inputs: {x: {dtype: float32, shape: [8, 6], data: {generator: uniform, low: -3.13, high: 3.13}}}
    constants: {k: {dtype: float32, shape: [8, 6]}}
    layers:
    - {name: elu, op: Activation, attrs: {function: elu}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [elu, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-gelu
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 2, 4, 2], data: {generator: uniform, low: -2.71, high: 2.71}}}
    constants: {k: {dtype: float32, shape: [5, 3, 2, 4, 2]}}
    layers:
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gelu, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-gelu-tanh
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 2, 5], data: {generator: uniform, low: -2.56, high: 2.56}}}
    constants: {k: {dtype: float32, shape: [4, 3, 2, 5]}}
    layers:
    - {name: gelu_tanh, op: Activation, attrs: {function: gelu_tanh}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gelu_tanh, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-hard-sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 5, 2], data: {generator: uniform, low: -0.0141, high: 0.0141}}}
    constants: {k: {dtype: float32, shape: [4, 3, 5, 2]}}
    layers:
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid, alpha: 0.003}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [hard_sigmoid, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [4, 8], data: {generator: uniform, low: -2.69, high: 2.69}}}
    constants: {k: {dtype: float32, shape: [4, 8]}}
    layers:
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [hard_swish, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-leaky-relu
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 2, 1, 1, 4], data: {generator: uniform, low: -2.76, high: 2.76}}}
    constants: {k: {dtype: float32, shape: [5, 2, 2, 1, 1, 4]}}
    layers:
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [leaky_relu, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-linear
  graph:
    inputs: {x: {dtype: float32, shape: [6, 2, 5], data: {generator: uniform, low: -4.35, high: 4.35}}}
    constants: {k: {dtype: float32, shape: [6, 2, 5]}}
    layers:
    - {name: linear, op: Activation, attrs: {function: linear}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [linear, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-mish
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 5, 2], data: {generator: uniform, low: -2.51, high: 2.51}}}
    constants: {k: {dtype: float32, shape: [3, 4, 5, 2]}}
    layers:
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mish, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-relu
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 2, 5, 3], data: {generator: uniform, low: -2.59, high: 2.59}}}
    constants: {k: {dtype: float32, shape: [2, 4, 2, 5, 3]}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [relu, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [2, 2, 5, 3], data: {generator: uniform, low: -0.417, high: 0.417}}}
    constants: {k: {dtype: float32, shape: [2, 2, 5, 3]}}
    layers:
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sigmoid, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-silu
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 2, 5], data: {generator: uniform, low: -2.69, high: 2.69}}}
    constants: {k: {dtype: float32, shape: [4, 3, 2, 5]}}
    layers:
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [silu, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-softplus
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 4, 5], data: {generator: uniform, low: -2.6, high: 2.6}}}
    constants: {k: {dtype: float32, shape: [3, 2, 4, 5]}}
    layers:
    - {name: softplus, op: Activation, attrs: {function: softplus}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [softplus, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-sqrt
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6, 2], data: {generator: uniform, low: -0.969, high: 0.969}}}
    constants: {k: {dtype: float32, shape: [5, 6, 2]}}
    layers:
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sqrt, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-square
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 2, 5, 2, 3], data: {generator: uniform, low: -19.5, high: 19.5}}}
    constants: {k: {dtype: float32, shape: [4, 2, 2, 5, 2, 3]}}
    layers:
    - {name: square, op: Activation, attrs: {function: square}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [square, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-activation-tanh
  graph:
    inputs: {x: {dtype: float32, shape: [15], data: {generator: uniform, low: -0.838, high: 0.838}}}
    constants: {k: {dtype: float32, shape: [15]}}
    layers:
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [tanh, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-argminmax-max
  graph:
    inputs: {x: {dtype: int64, shape: [10, 1], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: float32, shape: [10, 10]}}
    layers:
    - {name: max, op: ArgMinMax, attrs: {function: max, keep_dims: true}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [max, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-argminmax-max.int32
  graph:
    inputs: {x: {dtype: int64, shape: [1, 4, 4], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [4, 4, 4]}}
    layers:
    - {name: max, op: ArgMinMax, attrs: {function: max, axis: -3, keep_dims: true}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [max, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-argminmax-min
  graph:
    inputs: {x: {dtype: int64, shape: [6], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: float32, shape: [6, 5]}}
    layers:
    - {name: min, op: ArgMinMax, attrs: {function: min}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [min, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-argminmax-min.int32
  graph:
    inputs: {x: {dtype: int64, shape: [5, 4], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [5, 4, 3]}}
    layers:
    - {name: min, op: ArgMinMax, attrs: {function: min}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [min, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-attention
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 5, 2], data: {generator: uniform, low: -0.828, high: 0.828}}}
    constants:
      k: {dtype: float32, shape: [4, 3, 5, 2]}
      k2: {dtype: float32, shape: [4, 1, 3, 2]}
      k3: {dtype: float32, shape: [4, 1, 3, 2]}
      k4: {dtype: float32, shape: [3, 1, 3]}
    layers:
    - {name: attention, op: Attention, attrs: {scale: 0.125}, inputs: [k, k2, k3, k4]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [attention, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-attention.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 5, 4, 2], scale: 0.0111, zero_point: -51}}
    constants:
      k: {dtype: int8, shape: [3, 5, 4, 2], scale: 0.033, zero_point: 33}
      k2: {dtype: int8, shape: [3, 1, 5, 2], scale: 0.0221, zero_point: 12}
      k3: {dtype: int8, shape: [3, 1, 5, 2], scale: 0.0236, zero_point: -25}
    layers:
    - {name: attention, op: Attention, attrs: {scale: 0.125}, inputs: [k, k2, k3], outputs: [{dtype: int8, scale: 0.0111, zero_point: -51}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [attention, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-batchmatmul
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9], data: {generator: uniform, low: -16.1, high: 16.1}}}
    constants:
      k: {dtype: float32, shape: [7, 3]}
      k2: {dtype: float32, shape: [7, 9]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-batchmatmul.int32
  graph:
    inputs: {x: {dtype: int32, shape: [1, 4, 3, 5, 4], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [4, 3, 5, 2]}
      k2: {dtype: int32, shape: [1, 1, 1, 4, 2]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [batch_mat_mul, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-batchnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 3, 2], data: {generator: uniform, low: -4.4, high: 4.4}}}
    constants:
      k: {dtype: float32, shape: [5, 4, 3, 2]}
      k2: {dtype: float32, shape: [2]}
      k3: {dtype: float32, shape: [2]}
      k4: {dtype: float32, shape: [2]}
      k5: {dtype: float32, shape: [2]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, inputs: [k, k2, k3, k4, k5]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-batchnormalization.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 4, 2, 5], scale: 0.0361, zero_point: 3}}
    constants:
      k: {dtype: int8, shape: [3, 4, 2, 5], scale: 0.0276, zero_point: -16}
      k2: {dtype: int8, shape: [4], scale: 0.0276, zero_point: -16}
      k3: {dtype: int8, shape: [4], scale: 0.0276, zero_point: -16}
      k4: {dtype: int8, shape: [4], scale: 0.0276, zero_point: -16}
      k5: {dtype: int8, shape: [4], scale: 0.0276, zero_point: -16}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1, epsilon: 0.001}, inputs: [k, k2, k3, k4, k5], outputs: [{dtype: int8, scale: 0.0361, zero_point: 3}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [batch_normalization, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-broadcastto
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 2, 2, 2], data: {generator: uniform, low: -2.23, high: 2.23}}}
    constants: {k: {dtype: float32, shape: [5, 1, 2, 2]}}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 5, 2, 2, 2]}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [broadcast_to, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-broadcastto.int32
  graph:
    inputs: {x: {dtype: int32, shape: [6, 1, 7, 6], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [7, 6]}}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [6, 1, 7, 6]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [broadcast_to, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-cast
  graph:
    inputs: {x: {dtype: int8, shape: [6, 3, 3, 3], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: float32, shape: [6, 3, 3, 3]}}
    layers:
    - {name: cast, op: Cast, inputs: [k], outputs: [{dtype: int8}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cast, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-cast.int32
  graph:
    inputs: {x: {dtype: bfloat16, shape: [5, 3, 4, 2, 2]}}
    constants: {k: {dtype: int32, shape: [5, 3, 4, 2, 2]}}
    layers:
    - {name: cast, op: Cast, inputs: [k], outputs: [{dtype: bfloat16}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cast, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-cast.float16
  graph:
    inputs: {x: {dtype: float16, shape: [3, 4, 2, 5], data: {generator: uniform, low: -600.0, high: 600.0}}}
    constants: {k: {dtype: float16, shape: [3, 4, 2, 5]}}
    layers:
    - {name: cast, op: Cast, inputs: [k], outputs: [{dtype: float32}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [cast, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-comparison-equal
  graph:
    inputs: {x: {dtype: bool, shape: [1, 7, 8]}}
    constants:
      k: {dtype: float32, shape: [7, 8]}
      k2: {dtype: float32, shape: [1, 1, 8]}
    layers:
    - {name: equal, op: Comparison, attrs: {operation: equal}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [equal, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-comparison-greater
  graph:
    inputs: {x: {dtype: bool, shape: [4, 8]}}
    constants:
      k: {dtype: float32, shape: [4, 8]}
      k2: {dtype: float32, shape: [4, 8]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [greater, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-comparison-greater-equal
  graph:
    inputs: {x: {dtype: bool, shape: [4, 5, 3, 2]}}
    constants:
      k: {dtype: float32, shape: [4, 5, 3, 2]}
      k2: {dtype: float32, shape: [4, 5, 3, 2]}
    layers:
    - {name: greater_equal, op: Comparison, attrs: {operation: greater_equal}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [greater_equal, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-comparison-less
  graph:
    inputs: {x: {dtype: bool, shape: [2, 2, 5, 4, 3]}}
    constants:
      k: {dtype: float32, shape: [2, 2, 5, 4, 3]}
      k2: {dtype: float32, shape: [1, 2, 1, 4, 3]}
    layers:
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [less, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-comparison-less-equal
  graph:
    inputs: {x: {dtype: bool, shape: [3, 1, 2, 5, 3, 1]}}
    constants:
      k: {dtype: float32, shape: [3, 1, 2, 5, 3, 1]}
      k2: {dtype: float32, shape: [3, 1, 2, 5, 3, 1]}
    layers:
    - {name: less_equal, op: Comparison, attrs: {operation: less_equal}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [less_equal, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-comparison-not-equal
  graph:
    inputs: {x: {dtype: bool, shape: [5, 6]}}
    constants:
      k: {dtype: float32, shape: [5, 6]}
      k2: {dtype: float32, shape: [5, 6]}
    layers:
    - {name: not_equal, op: Comparison, attrs: {operation: not_equal}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [not_equal, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-concat
  graph:
    inputs: {x: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.03, high: 2.03}}}
    constants:
      k: {dtype: float32, shape: [17]}
      k2: {dtype: float32, shape: [2]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [concat, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-concat.int32
  graph:
    inputs: {x: {dtype: int32, shape: [9, 14], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [9, 3]}
      k2: {dtype: int32, shape: [9, 8]}
      k3: {dtype: int32, shape: [9, 3]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [k, k2, k3]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [concat, x]}
    outputs: [concat2]
- <<: *ha60cb0
  id: folded-concat.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [5, 2, 6, 4, 3], scale: 0.0273, zero_point: 28}}
    constants:
      k: {dtype: int8, shape: [5, 2, 2, 4, 3], scale: 0.0273, zero_point: 28}
      k2: {dtype: int8, shape: [5, 2, 2, 4, 3], scale: 0.0273, zero_point: 28}
      k3: {dtype: int8, shape: [5, 2, 2, 4, 3], scale: 0.0273, zero_point: 28}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -3}, inputs: [k, k2, k3]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [concat, x]}
    outputs: [concat2]
- <<: *ha60cb0
  id: folded-convertbf16tofp32
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3], data: {generator: uniform, low: -558.0, high: 558.0}}}
    constants: {k: {dtype: bfloat16, shape: [6, 3]}}
    layers:
    - {name: convert_bf16to_fp32, op: ConvertBf16ToFp32, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convert_bf16to_fp32, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-convertbf16tofp32.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -547.0, high: 547.0}}}
    constants: {k: {dtype: bfloat16, shape: [4, 4, 4, 4]}}
    layers:
    - {name: convert_bf16to_fp32, op: ConvertBf16ToFp32, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convert_bf16to_fp32, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-convertbf16tofp32.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [16], data: {generator: uniform, low: -560.0, high: 560.0}}}
    constants: {k: {dtype: bfloat16, shape: [16]}}
    layers:
    - {name: convert_bf16to_fp32, op: ConvertBf16ToFp32, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convert_bf16to_fp32, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-convertfp16tofp32
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5], data: {generator: uniform, low: -638.0, high: 638.0}}}
    constants: {k: {dtype: float16, shape: [3, 5]}}
    layers:
    - {name: convert_fp16to_fp32, op: ConvertFp16ToFp32, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convert_fp16to_fp32, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-convertfp16tofp32.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4], data: {generator: uniform, low: -384.0, high: 384.0}}}
    constants: {k: {dtype: float16, shape: [4, 4]}}
    layers:
    - {name: convert_fp16to_fp32, op: ConvertFp16ToFp32, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convert_fp16to_fp32, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-convertfp16tofp32.cube
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3], data: {generator: uniform, low: -601.0, high: 601.0}}}
    constants: {k: {dtype: float16, shape: [3, 3, 3, 3, 3]}}
    layers:
    - {name: convert_fp16to_fp32, op: ConvertFp16ToFp32, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convert_fp16to_fp32, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-convertfp32tobf16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [6, 3]}}
    constants: {k: {dtype: float32, shape: [6, 3]}}
    layers:
    - {name: convert_fp32to_bf16, op: ConvertFp32ToBf16, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convert_fp32to_bf16, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-convertfp32tobf16.cube
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: convert_fp32to_bf16, op: ConvertFp32ToBf16, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convert_fp32to_bf16, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-convertfp32tobf16.packed
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 3, 2, 8]}}
    constants: {k: {dtype: float32, shape: [4, 3, 2, 8]}}
    layers:
    - {name: convert_fp32to_bf16, op: ConvertFp32ToBf16, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convert_fp32to_bf16, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-convertfp32tofp16
  graph:
    inputs: {x: {dtype: float16, shape: [21]}}
    constants: {k: {dtype: float32, shape: [21]}}
    layers:
    - {name: convert_fp32to_fp16, op: ConvertFp32ToFp16, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convert_fp32to_fp16, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-convertfp32tofp16.cube
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: convert_fp32to_fp16, op: ConvertFp32ToFp16, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convert_fp32to_fp16, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-convertfp32tofp16.packed
  graph:
    inputs: {x: {dtype: float16, shape: [5, 3, 2, 8]}}
    constants: {k: {dtype: float32, shape: [5, 3, 2, 8]}}
    layers:
    - {name: convert_fp32to_fp16, op: ConvertFp32ToFp16, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convert_fp32to_fp16, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-convolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 6, 12], data: {generator: uniform, low: -2.87, high: 2.87}}}
    constants:
      k: {dtype: float32, shape: [3, 2, 5, 4]}
      w: {dtype: float32, shape: [12, 2, 2, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [12]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1], groups: 4}, inputs: [k, w, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-convolution2d.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 5, 1, 1], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [4, 5, 3, 2]}
      w: {dtype: int32, shape: [5, 5, 3, 2], data: {generator: exact, limit: 3}}
      k2: {dtype: int32, shape: [5], data: {generator: exact, limit: 9}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [k, w, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution2d, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-convolution3d
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 2, 2, 7], data: {generator: uniform, low: -1.06, high: 1.06}}}
    constants:
      k: {dtype: float32, shape: [2, 2, 3, 3, 4]}
      w: {dtype: float32, shape: [7, 1, 1, 1, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {stride: [2, 2, 2], clamp: [0, .inf]}, inputs: [k, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution3d, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-convolution3d.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 1, 5, 2, 4], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [3, 2, 5, 2, 4]}
      w: {dtype: int32, shape: [1, 2, 3, 3, 3], data: {generator: exact, limit: 3}}
      k2: {dtype: int32, shape: [1], data: {generator: exact, limit: 9}}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, dilation: [1, 3, 1], padding: [1, 1, 3, 3, 1, 1]}, inputs: [k, w, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution3d, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-cumsum
  graph:
    inputs: {x: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -2.9, high: 2.9}}}
    constants: {k: {dtype: float32, shape: [8, 4]}}
    layers:
    - {name: cum_sum, op: CumSum, attrs: {axis: -1, exclusive: true}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [cum_sum, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-cumsum.int32
  graph:
    inputs: {x: {dtype: int32, shape: [5, 2, 3, 4, 2], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [5, 2, 3, 4, 2]}}
    layers:
    - {name: cum_sum, op: CumSum, attrs: {axis: -1, exclusive: true}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cum_sum, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-depthtospace
  graph:
    inputs: {x: {dtype: float32, shape: [5, 1, 6, 4], data: {generator: uniform, low: -2.35, high: 2.35}}}
    constants: {k: {dtype: float32, shape: [5, 4, 3, 2]}}
    layers:
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, layout: nchw}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depth_to_space, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-depthtospace.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 1, 6, 9], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [3, 9, 2, 3]}}
    layers:
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 3, layout: nchw, mode: crd}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [depth_to_space, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-depthwiseconvolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 3, 12], data: {generator: uniform, low: -3.83, high: 3.83}}}
    constants:
      k: {dtype: float32, shape: [2, 5, 4, 3]}
      w: {dtype: float32, shape: [1, 1, 2, 12], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [12]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {stride: [2, 2], padding: [0, 0, 1, 1]}, inputs: [k, w, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-depthwiseconvolution2d.int32
  graph:
    inputs: {x: {dtype: int32, shape: [1, 2, 2, 3], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [1, 2, 8, 5]}
      w: {dtype: int32, shape: [1, 2, 1, 2], data: {generator: exact, limit: 3}}
      k2: {dtype: int32, shape: [2], data: {generator: exact, limit: 9}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [4, 2], dilation: [1, 2]}, inputs: [k, w, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [depthwise_convolution2d, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-dequantize
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 4], data: {generator: uniform, low: -2.21, high: 2.21}}}
    constants: {k: {dtype: int8, shape: [3, 6, 4], scale: 0.0314, zero_point: -22}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [dequantize, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-dequantize.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 3, 4, 5], scale: 0.0146, zero_point: 31}}
    constants: {k: {dtype: int8, shape: [2, 3, 4, 5], scale: 0.0267, zero_point: -29}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [dequantize, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-dequantize.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [13], scale: 0.0177, zero_point: 100}}
    constants: {k: {dtype: uint8, shape: [13], scale: 0.0347, zero_point: 150}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [dequantize, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-dynamicquantize
  graph:
    inputs:
      x: {dtype: uint8, shape: [5, 4, 2, 3], data: {generator: uniform, low: 1, high: 9}}
      x2: {dtype: float32, shape: [9]}
      x3: {dtype: uint8, shape: [9], data: {generator: uniform, low: 1, high: 9}}
    constants: {k: {dtype: float32, shape: [5, 4, 2, 3]}}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [dynamic_quantize, x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1]}, inputs: ['dynamic_quantize:1']}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, x2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1]}, inputs: ['dynamic_quantize:2']}
    - {name: concat3, op: Concat, attrs: {axis: -1}, inputs: [reshape2, x3]}
    outputs: [concat, concat2, concat3]
- <<: *ha60cb0
  id: folded-dynamicquantize.float16
  graph:
    inputs:
      x: {dtype: uint8, shape: [23], data: {generator: uniform, low: 1, high: 9}}
      x2: {dtype: float32, shape: [9]}
      x3: {dtype: uint8, shape: [9], data: {generator: uniform, low: 1, high: 9}}
    constants: {k: {dtype: float16, shape: [23]}}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [dynamic_quantize, x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1]}, inputs: ['dynamic_quantize:1']}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, x2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1]}, inputs: ['dynamic_quantize:2']}
    - {name: concat3, op: Concat, attrs: {axis: -1}, inputs: [reshape2, x3]}
    outputs: [concat, concat2, concat3]
- <<: *ha60cb0
  id: folded-dynamicquantize.cube
  graph:
    inputs:
      x: {dtype: uint8, shape: [6, 6], data: {generator: uniform, low: 1, high: 9}}
      x2: {dtype: float32, shape: [9]}
      x3: {dtype: uint8, shape: [9], data: {generator: uniform, low: 1, high: 9}}
    constants: {k: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [dynamic_quantize, x]}
    - {name: reshape, op: Reshape, attrs: {shape: [1]}, inputs: ['dynamic_quantize:1']}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, x2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1]}, inputs: ['dynamic_quantize:2']}
    - {name: concat3, op: Concat, attrs: {axis: -1}, inputs: [reshape2, x3]}
    outputs: [concat, concat2, concat3]
- <<: *ha60cb0
  id: folded-elementwisebinary-add
  graph:
    inputs: {x: {dtype: float32, shape: [9, 3], data: {generator: uniform, low: -2.53, high: 2.53}}}
    constants:
      k: {dtype: float32, shape: [9, 3]}
      k2: {dtype: float32, shape: [9, 1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, k2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x]}
    outputs: [add2]
- <<: *ha60cb0
  id: folded-elementwisebinary-add.int32
  graph:
    inputs: {x: {dtype: int32, shape: [1, 20], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [20]}
      k2: {dtype: int32, shape: [1, 20]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-elementwisebinary-div
  graph:
    inputs: {x: {dtype: float32, shape: [9, 5], data: {generator: uniform, low: -1.14, high: 1.14}}}
    constants:
      k: {dtype: float32, shape: [9, 5]}
      k2: {dtype: float32, shape: [9, 5]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [div, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwisebinary-div.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 2, 4, 2, 2, 5], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [3, 2, 4, 2, 2, 5]}
      k2: {dtype: int32, shape: [1, 2, 4, 2, 2, 1]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-elementwisebinary-floor-div
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 2, 4], data: {generator: uniform, low: -2.6, high: 2.6}}}
    constants:
      k: {dtype: float32, shape: [3, 5, 2, 4]}
      k2: {dtype: float32, shape: [3, 5, 2, 4]}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [floor_div, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwisebinary-floor-div.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 1, 2, 11], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [3, 1, 2, 11]}
      k2: {dtype: int32, shape: [1, 2, 11]}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_div, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-elementwisebinary-floor-mod
  graph:
    inputs: {x: {dtype: float32, shape: [22], data: {generator: uniform, low: -1.5, high: 1.5}}}
    constants:
      k: {dtype: float32, shape: [22]}
      k2: {dtype: float32, shape: [22]}
    layers:
    - {name: floor_mod, op: ElementwiseBinary, attrs: {operation: floor_mod}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [floor_mod, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwisebinary-floor-mod.int32
  graph:
    inputs: {x: {dtype: int32, shape: [5, 3, 4, 2], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [5, 3, 4, 2]}
      k2: {dtype: int32, shape: [1, 3, 4, 1]}
    layers:
    - {name: floor_mod, op: ElementwiseBinary, attrs: {operation: floor_mod}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_mod, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-elementwisebinary-maximum
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 3, 2], data: {generator: uniform, low: -1.77, high: 1.77}}}
    constants:
      k: {dtype: float32, shape: [5, 4, 3, 2]}
      k2: {dtype: float32, shape: [5, 4, 3, 2]}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [maximum, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwisebinary-maximum.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 5, 4], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [3, 5, 4]}
      k2: {dtype: int32, shape: [3, 5, 4]}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [maximum, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-elementwisebinary-minimum
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 3, 4], data: {generator: uniform, low: -1.84, high: 1.84}}}
    constants:
      k: {dtype: float32, shape: [5, 2, 3, 4]}
      k2: {dtype: float32, shape: [5, 1, 3, 4]}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [minimum, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwisebinary-minimum.int32
  graph:
    inputs: {x: {dtype: int32, shape: [2, 5, 4, 3], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [2, 5, 4, 3]}
      k2: {dtype: int32, shape: [2, 5, 4, 3]}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum, clamp: [0, 1]}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [minimum, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-elementwisebinary-mod
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4], data: {generator: uniform, low: -1.73, high: 1.73}}}
    constants:
      k: {dtype: float32, shape: [2, 5, 4]}
      k2: {dtype: float32, shape: [2, 5, 4]}
    layers:
    - {name: mod, op: ElementwiseBinary, attrs: {operation: mod}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mod, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwisebinary-mod.int32
  graph:
    inputs: {x: {dtype: int32, shape: [5, 2, 3, 4], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [5, 2, 3, 4]}
      k2: {dtype: int32, shape: [1, 1, 1, 4]}
    layers:
    - {name: mod, op: ElementwiseBinary, attrs: {operation: mod}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mod, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-elementwisebinary-mul
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9], data: {generator: uniform, low: -4.77, high: 4.77}}}
    constants:
      k: {dtype: float32, shape: [3, 9]}
      k2: {dtype: float32, shape: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwisebinary-mul.int32
  graph:
    inputs: {x: {dtype: int32, shape: [5, 4, 3, 2], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [5, 4, 3, 2]}
      k2: {dtype: int32, shape: [2]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-elementwisebinary-power
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 3], data: {generator: uniform, low: -2.71, high: 2.71}}}
    constants:
      k: {dtype: float32, shape: [2, 5, 4, 3]}
      k2: {dtype: float32, shape: [1, 1]}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [power, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwisebinary-power.int32
  graph:
    inputs: {x: {dtype: int32, shape: [1, 4, 6], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [4, 6]}
      k2: {dtype: int32, shape: [1, 1, 1]}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-elementwisebinary-squared-difference
  graph:
    inputs: {x: {dtype: float32, shape: [3, 7], data: {generator: uniform, low: -14.9, high: 14.9}}}
    constants:
      k: {dtype: float32, shape: [3, 7]}
      k2: {dtype: float32, shape: [3, 7]}
    layers:
    - {name: squared_difference, op: ElementwiseBinary, attrs: {operation: squared_difference}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [squared_difference, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwisebinary-squared-difference.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 3, 5, 2], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [4, 3, 5, 2]}
      k2: {dtype: int32, shape: [2]}
    layers:
    - {name: squared_difference, op: ElementwiseBinary, attrs: {operation: squared_difference}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [squared_difference, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-elementwisebinary-sub
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 3, 4], data: {generator: uniform, low: -2.36, high: 2.36}}}
    constants:
      k: {dtype: float32, shape: [2, 5, 3, 4]}
      k2: {dtype: float32, shape: []}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sub, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwisebinary-sub.int32
  graph:
    inputs: {x: {dtype: int32, shape: [13], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [13]}
      k2: {dtype: int32, shape: [1]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-elementwiseunary-atan
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5], data: {generator: uniform, low: -1.13, high: 1.13}}}
    constants: {k: {dtype: float32, shape: [4, 5]}}
    layers:
    - {name: atan, op: ElementwiseUnary, attrs: {operation: atan}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [atan, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwiseunary-ceil
  graph:
    inputs: {x: {dtype: float32, shape: [14], data: {generator: uniform, low: -2.18, high: 2.18}}}
    constants: {k: {dtype: float32, shape: [14]}}
    layers:
    - {name: ceil, op: ElementwiseUnary, attrs: {operation: ceil}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [ceil, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwiseunary-cos
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 1, 1, 1], data: {generator: uniform, low: -0.592, high: 0.592}}}
    constants: {k: {dtype: float32, shape: [3, 2, 1, 1, 1]}}
    layers:
    - {name: cos, op: ElementwiseUnary, attrs: {operation: cos}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [cos, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwiseunary-erf
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 5, 2, 4, 2], data: {generator: uniform, low: -0.879, high: 0.879}}}
    constants: {k: {dtype: float32, shape: [3, 2, 5, 2, 4, 2]}}
    layers:
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [erf, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwiseunary-exp
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 5, 2], data: {generator: uniform, low: -487.0, high: 487.0}}}
    constants: {k: {dtype: float32, shape: [4, 3, 5, 2]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [exp, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwiseunary-floor
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 6], data: {generator: uniform, low: -2.2, high: 2.2}}}
    constants: {k: {dtype: float32, shape: [2, 5, 6]}}
    layers:
    - {name: floor, op: ElementwiseUnary, attrs: {operation: floor}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [floor, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwiseunary-is-inf
  graph:
    inputs: {x: {dtype: bool, shape: [2, 4, 5, 3, 2, 2]}}
    constants: {k: {dtype: float32, shape: [2, 4, 5, 3, 2, 2]}}
    layers:
    - {name: is_inf, op: ElementwiseUnary, attrs: {operation: is_inf}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [is_inf, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-elementwiseunary-is-nan
  graph:
    inputs: {x: {dtype: bool, shape: [3, 4, 5, 2]}}
    constants: {k: {dtype: float32, shape: [3, 4, 5, 2]}}
    layers:
    - {name: is_nan, op: ElementwiseUnary, attrs: {operation: is_nan}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [is_nan, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-elementwiseunary-log
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 2, 3, 2, 4], data: {generator: uniform, low: -0.98, high: 0.98}}}
    constants: {k: {dtype: float32, shape: [2, 5, 2, 3, 2, 4]}}
    layers:
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [log, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwiseunary-logical-not
  graph:
    inputs: {x: {dtype: bool, shape: [16]}}
    constants: {k: {dtype: bool, shape: [16]}}
    layers:
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [logical_not, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-elementwiseunary-neg
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 5, 2], data: {generator: uniform, low: -2.28, high: 2.28}}}
    constants: {k: {dtype: float32, shape: [3, 4, 5, 2]}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [neg, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwiseunary-reciprocal
  graph:
    inputs: {x: {dtype: float32, shape: [17], data: {generator: uniform, low: -0.903, high: 0.903}}}
    constants: {k: {dtype: float32, shape: [17]}}
    layers:
    - {name: reciprocal, op: ElementwiseUnary, attrs: {operation: reciprocal}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [reciprocal, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwiseunary-round
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 2, 3, 2, 5], data: {generator: uniform, low: -2.39, high: 2.39}}}
    constants: {k: {dtype: float32, shape: [4, 2, 2, 3, 2, 5]}}
    layers:
    - {name: round, op: ElementwiseUnary, attrs: {operation: round}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [round, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwiseunary-rsqrt
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 3, 4], data: {generator: uniform, low: -0.293, high: 0.293}}}
    constants: {k: {dtype: float32, shape: [2, 5, 3, 4]}}
    layers:
    - {name: rsqrt, op: ElementwiseUnary, attrs: {operation: rsqrt}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [rsqrt, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwiseunary-sign
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 3, 2, 2], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants: {k: {dtype: float32, shape: [2, 4, 5, 3, 2, 2]}}
    layers:
    - {name: sign, op: ElementwiseUnary, attrs: {operation: sign}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sign, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-elementwiseunary-sin
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 3, 2], data: {generator: uniform, low: -0.707, high: 0.707}}}
    constants: {k: {dtype: float32, shape: [5, 4, 3, 2]}}
    layers:
    - {name: sin, op: ElementwiseUnary, attrs: {operation: sin}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sin, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-fullyconnected
  graph:
    inputs: {x: {dtype: float32, shape: [6, 16], data: {generator: uniform, low: -3.35, high: 3.35}}}
    constants:
      k: {dtype: float32, shape: [6, 8]}
      w: {dtype: float32, shape: [16, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [k, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-fullyconnected.int32
  graph:
    inputs: {x: {dtype: int32, shape: [7, 33], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [7, 6]}
      w: {dtype: int32, shape: [33, 6], data: {generator: exact, limit: 3}}
      k2: {dtype: int32, shape: [33], data: {generator: exact, limit: 9}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [k, w, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [fully_connected, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-fullyconnectedhybrid
  graph:
    inputs: {x: {dtype: float32, shape: [9, 19], data: {generator: uniform, low: -3.44, high: 3.44}}}
    constants:
      k: {dtype: float32, shape: [9, 8]}
      k2: {dtype: int8, shape: [19, 8], scale: [0.00393, 0.00748, 0.0107, 0.00755, 0.00548, 0.0107, 0.00588, 0.0107, 0.00721, 0.00981, 0.00521, 0.00576, 0.00428, 0.00622, 0.00776, 0.00342, 0.00833, 0.00534, 0.00955], axis: 0}
    layers:
    - {name: fully_connected_hybrid, op: FullyConnectedHybrid, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected_hybrid, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-fullyconnectedhybrid.float16
  graph:
    inputs: {x: {dtype: float16, shape: [6, 1]}}
    constants:
      k: {dtype: float16, shape: [6, 1]}
      k2: {dtype: int8, shape: [1, 1], scale: [0.0102], axis: 0}
    layers:
    - {name: fully_connected_hybrid, op: FullyConnectedHybrid, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [fully_connected_hybrid, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-gather
  graph:
    inputs: {x: {dtype: float32, shape: [8, 5, 6, 4], data: {generator: uniform, low: -2.09, high: 2.09}}}
    constants:
      k: {dtype: float32, shape: [3, 6, 4]}
      k2: {dtype: int32, shape: [8, 5]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: -3}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gather, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-gather.int32
  graph:
    inputs: {x: {dtype: int32, shape: [2, 9, 3], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [8, 3]}
      k2: {dtype: int32, shape: [2, 9]}
    layers:
    - {name: gather, op: Gather, attrs: {axis: -2}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [gather, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-gatherelements
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 3], data: {generator: uniform, low: -2.14, high: 2.14}}}
    constants:
      k: {dtype: float32, shape: [2, 4, 5, 3]}
      k2: {dtype: int64, shape: [1, 4, 5, 3]}
    layers:
    - {name: gather_elements, op: GatherElements, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gather_elements, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-gatherelements.int32
  graph:
    inputs: {x: {dtype: int32, shape: [1, 3, 2, 4], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [5, 3, 2, 4]}
      k2: {dtype: int32, shape: [1, 3, 2, 4]}
    layers:
    - {name: gather_elements, op: GatherElements, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [gather_elements, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-gathernd
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4], data: {generator: uniform, low: -2.42, high: 2.42}}}
    constants:
      k: {dtype: float32, shape: [2, 4, 6, 4]}
      k2: {dtype: int64, shape: [2, 1]}
    layers:
    - {name: gather_nd, op: GatherNd, attrs: {batch_dims: 1}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gather_nd, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-gathernd.int32
  graph:
    inputs: {x: {dtype: int32, shape: [7, 2], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [7, 4]}
      k2: {dtype: int32, shape: [7, 2, 1]}
    layers:
    - {name: gather_nd, op: GatherNd, attrs: {batch_dims: 1}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [gather_nd, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-groupnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 3, 5], data: {generator: uniform, low: -2.96, high: 2.96}}}
    constants:
      k: {dtype: float32, shape: [2, 4, 3, 5]}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [4]}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 4, layout: nchw}, inputs: [k, k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [group_normalization, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-groupnormalization.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 5, 4, 2], scale: 0.0311, zero_point: 71}}
    constants:
      k: {dtype: int8, shape: [3, 5, 4, 2], scale: 0.0267, zero_point: 21}
      k2: {dtype: int8, shape: [2], scale: 0.0267, zero_point: 21}
      k3: {dtype: int8, shape: [2], scale: 0.0267, zero_point: 21}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 2}, inputs: [k, k2, k3], outputs: [{dtype: int8, scale: 0.0311, zero_point: 71}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [group_normalization, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-gru
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 6, 2], data: {generator: uniform, low: -0.444, high: 0.444}}
      x2: {dtype: float32, shape: [1, 6, 2], data: {generator: uniform, low: -0.441, high: 0.441}}
    constants:
      k: {dtype: float32, shape: [5, 6, 2]}
      k2: {dtype: float32, shape: [1, 6, 2]}
      k3: {dtype: float32, shape: [1, 6, 2]}
      k4: {dtype: float32, shape: [1, 6]}
      k5: {dtype: float32, shape: [1, 6, 2]}
    layers:
    - {name: gru, op: Gru, inputs: [k, k2, k3, null, k4, k5]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gru, x]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: ['gru:1', x2]}
    outputs: [add, add2]
- <<: *ha60cb0
  id: folded-gru.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [4, 6, 3]}
      x2: {dtype: float16, shape: [1, 6, 3]}
    constants:
      k: {dtype: float16, shape: [4, 6, 5]}
      k2: {dtype: float16, shape: [1, 9, 5]}
      k3: {dtype: float16, shape: [1, 9, 3]}
      k4: {dtype: float16, shape: [1, 9]}
      k5: {dtype: float16, shape: [1, 9]}
    layers:
    - {name: gru, op: Gru, inputs: [k, k2, k3, k4, k5]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [gru, x]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: ['gru:1', x2]}
    outputs: [concat, concat2]
- <<: *ha60cb0
  id: folded-integermatmul
  graph:
    inputs: {x: {dtype: int32, shape: [4, 33], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int8, shape: [4, 6]}
      k2: {dtype: int8, shape: [6, 33]}
      k3: {dtype: int8, shape: [4, 1]}
    layers:
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [k, k2, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [integer_mat_mul, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-integermatmul.cube
  graph:
    inputs: {x: {dtype: int32, shape: [4, 4, 16], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int8, shape: [4, 4, 4]}
      k2: {dtype: int8, shape: [4, 16]}
      k3: {dtype: int8, shape: [4, 4, 1]}
    layers:
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [k, k2, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [integer_mat_mul, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-l2normalization
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 2, 3], data: {generator: uniform, low: -0.444, high: 0.444}}}
    constants: {k: {dtype: float32, shape: [5, 4, 2, 3]}}
    layers:
    - {name: l2normalization, op: L2Normalization, attrs: {axis: 0, epsilon: 4}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [l2normalization, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-l2normalization.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 5, 4, 3], scale: 0.0078125}}
    constants: {k: {dtype: int8, shape: [2, 5, 4, 3], scale: 0.0297, zero_point: 16}}
    layers:
    - {name: l2normalization, op: L2Normalization, inputs: [k], outputs: [{dtype: int8, scale: 0.0078125}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [l2normalization, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-layernormalization
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 5], data: {generator: uniform, low: -2.44, high: 2.44}}}
    constants:
      k: {dtype: float32, shape: [2, 6, 5]}
      k2: {dtype: float32, shape: [5]}
      k3: {dtype: float32, shape: [5]}
    layers:
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 0.5}, inputs: [k, k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [layer_normalization, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-layernormalization.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [9, 8], scale: 0.0469, zero_point: 4}}
    constants:
      k: {dtype: int8, shape: [9, 8], scale: 0.0304, zero_point: 29}
      k2: {dtype: int8, shape: [8], scale: 0.0304, zero_point: 29}
      k3: {dtype: int8, shape: [8], scale: 0.0304, zero_point: 29}
    layers:
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 1.0e-06}, inputs: [k, k2, k3], outputs: [{dtype: int8, scale: 0.0469, zero_point: 4}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [layer_normalization, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-logsoftmax
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3], data: {generator: uniform, low: -6.02, high: 6.02}}}
    constants: {k: {dtype: float32, shape: [3, 3]}}
    layers:
    - {name: log_softmax, op: LogSoftmax, attrs: {beta: 3}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [log_softmax, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-logsoftmax.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [22], scale: 0.0176, zero_point: 127}}
    constants: {k: {dtype: int8, shape: [22], scale: 0.0339, zero_point: 23}}
    layers:
    - {name: log_softmax, op: LogSoftmax, attrs: {beta: -0.3}, inputs: [k], outputs: [{dtype: int8, scale: 0.0176, zero_point: 127}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [log_softmax, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-logicalbinary-and
  graph:
    inputs: {x: {dtype: bool, shape: [16]}}
    constants:
      k: {dtype: bool, shape: [16]}
      k2: {dtype: bool, shape: [16]}
    layers:
    - {name: and, op: LogicalBinary, attrs: {operation: and}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [and, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-logicalbinary-and.cube
  graph:
    inputs: {x: {dtype: bool, shape: [17]}}
    constants:
      k: {dtype: bool, shape: [17]}
      k2: {dtype: bool, shape: [17]}
    layers:
    - {name: and, op: LogicalBinary, attrs: {operation: and}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [and, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-logicalbinary-or
  graph:
    inputs: {x: {dtype: bool, shape: [3, 4, 2, 5]}}
    constants:
      k: {dtype: bool, shape: [3, 4, 2, 5]}
      k2: {dtype: bool, shape: [2, 1]}
    layers:
    - {name: or, op: LogicalBinary, attrs: {operation: or}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [or, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-logicalbinary-or.cube
  graph:
    inputs: {x: {dtype: bool, shape: [6, 6]}}
    constants:
      k: {dtype: bool, shape: [6, 6]}
      k2: {dtype: bool, shape: [6, 6]}
    layers:
    - {name: or, op: LogicalBinary, attrs: {operation: or}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [or, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-logicalbinary-xor
  graph:
    inputs: {x: {dtype: bool, shape: [1, 14]}}
    constants:
      k: {dtype: bool, shape: [14]}
      k2: {dtype: bool, shape: [1, 1]}
    layers:
    - {name: xor, op: LogicalBinary, attrs: {operation: xor}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [xor, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-logicalbinary-xor.cube
  graph:
    inputs: {x: {dtype: bool, shape: [17]}}
    constants:
      k: {dtype: bool, shape: [17]}
      k2: {dtype: bool, shape: [17]}
    layers:
    - {name: xor, op: LogicalBinary, attrs: {operation: xor}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [xor, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-lstm
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 4, 5], data: {generator: uniform, low: -0.198, high: 0.198}}
      x2: {dtype: float32, shape: [1, 4, 5], data: {generator: uniform, low: -0.233, high: 0.233}}
      x3: {dtype: float32, shape: [1, 4, 5], data: {generator: uniform, low: -0.559, high: 0.559}}
    constants:
      k: {dtype: float32, shape: [5, 4, 3]}
      k2: {dtype: float32, shape: [1, 20, 3]}
      k3: {dtype: float32, shape: [1, 20, 5]}
      k4: {dtype: float32, shape: [1, 20]}
      k5: {dtype: float32, shape: [1, 20]}
      k6: {dtype: float32, shape: [1, 4, 5]}
      k7: {dtype: float32, shape: [1, 15]}
    layers:
    - {name: lstm, op: Lstm, attrs: {direction: reverse, coupled_gates: true}, inputs: [k, k2, k3, k4, k5, k6, null, k7]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [lstm, x]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: ['lstm:1', x2]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: ['lstm:2', x3]}
    outputs: [add, add2, add3]
- <<: *ha60cb0
  id: folded-lstm.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [5, 4, 5]}
      x2: {dtype: float16, shape: [1, 4, 5]}
      x3: {dtype: float16, shape: [1, 4, 5]}
    constants:
      k: {dtype: float16, shape: [5, 4, 6]}
      k2: {dtype: float16, shape: [1, 20, 6]}
      k3: {dtype: float16, shape: [1, 20, 5]}
      k4: {dtype: float16, shape: [1, 20]}
      k5: {dtype: float16, shape: [1, 20]}
      k6: {dtype: float16, shape: [1, 4, 5]}
      k7: {dtype: float16, shape: [1, 4, 5]}
    layers:
    - {name: lstm, op: Lstm, inputs: [k, k2, k3, k4, k5, k6, k7]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [lstm, x]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: ['lstm:1', x2]}
    - {name: concat3, op: Concat, attrs: {axis: -1}, inputs: ['lstm:2', x3]}
    outputs: [concat, concat2, concat3]
- <<: *ha60cb0
  id: folded-mean
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5], data: {generator: uniform, low: -0.677, high: 0.677}}}
    constants: {k: {dtype: float32, shape: [2, 3, 4, 5]}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1, 2]}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-mean.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 2], scale: 0.0102, zero_point: 127}}
    constants: {k: {dtype: int8, shape: [3, 4, 2], scale: 0.0287, zero_point: 16}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: [k], outputs: [{dtype: int8, scale: 0.0102, zero_point: 127}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mean, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-multiplyscalefactor
  graph:
    inputs: {x: {dtype: float32, shape: [7, 9], data: {generator: uniform, low: -3790.0, high: 3790.0}}}
    constants:
      k: {dtype: int32, shape: [7, 9]}
      k2: {dtype: float32, shape: [7]}
    layers:
    - {name: multiply_scale_factor, op: MultiplyScaleFactor, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [multiply_scale_factor, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-multiplyscalefactor.int32
  graph:
    inputs: {x: {dtype: float16, shape: [13]}}
    constants:
      k: {dtype: int32, shape: [13]}
      k2: {dtype: float16, shape: [1]}
    layers:
    - {name: multiply_scale_factor, op: MultiplyScaleFactor, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [multiply_scale_factor, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-pad
  graph:
    inputs: {x: {dtype: float32, shape: [5, 16], data: {generator: uniform, low: -2.24, high: 2.24}}}
    constants: {k: {dtype: float32, shape: [3, 16]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 1], [0, 0]], mode: symmetric}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [pad, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-pad.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 2, 3, 1, 6], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [3, 2, 3, 1, 3]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [0, 0], [0, 0], [2, 1]], value: 1}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [pad, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-permute-copy
  graph:
    inputs: {x: {dtype: float32, shape: [5, 5, 6, 4], data: {generator: uniform, low: -1.03, high: 1.03}}}
    constants: {k: {dtype: float32, shape: [4, 5, 3, 2]}}
    layers:
    - {name: permute, op: Permute, attrs: {type: copy, destination_padding: [[0, 1], [0, 0], [1, 2], [1, 1]]}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [permute, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-permute-copy.int32
  graph:
    inputs: {x: {dtype: int32, shape: [6, 2, 3], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [6, 2, 3]}
      k2: {dtype: int32, shape: [6, 2, 3]}
    layers:
    - {name: permute, op: Permute, attrs: {type: copy}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [permute, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-permute-copy.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 2, 4, 5], scale: 0.028, zero_point: 14}}
    constants:
      k: {dtype: int8, shape: [3, 2, 4, 5], scale: 0.028, zero_point: 14}
      k2: {dtype: int8, shape: [3, 2, 4, 5], scale: 0.028, zero_point: 14}
    layers:
    - {name: permute, op: Permute, attrs: {type: copy}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [permute, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-permute-nchw-to-nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [2, 36], data: {generator: uniform, low: -0.819, high: 0.819}}}
    constants: {k: {dtype: float32, shape: [5, 4]}}
    layers:
    - {name: permute, op: Permute, attrs: {type: nchw_to_nhwc, source_padding: [[2, 1], [0, 0]], destination_padding: [[0, 0], [0, 32]]}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [permute, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-permute-nchw-to-nhwc.int32
  graph:
    inputs: {x: {dtype: int32, shape: [8, 9], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [5, 9]}}
    layers:
    - {name: permute, op: Permute, attrs: {type: nchw_to_nhwc, source_padding: [[0, 0], [0, 0]], destination_padding: [[2, 1], [0, 0]]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [permute, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-permute-nchw-to-nhwc.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [5, 4, 5, 7, 1], scale: 0.033, zero_point: -34}}
    constants: {k: {dtype: int8, shape: [2, 4, 5, 2, 3], scale: 0.033, zero_point: -34}}
    layers:
    - {name: permute, op: Permute, attrs: {type: nchw_to_nhwc, source_padding: [[0, 0], [0, 0], [0, 0], [0, 0], [1, 1]], destination_padding: [[2, 1], [0, 0], [0, 0], [3, 2], [0, 0]]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [permute, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-permute-nhwc-to-nchw
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.99, high: 1.99}}}
    constants: {k: {dtype: float32, shape: [7, 4]}}
    layers:
    - {name: permute, op: Permute, attrs: {type: nhwc_to_nchw, source_padding: [[3, 0], [0, 0]]}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [permute, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-permute-nhwc-to-nchw.int32
  graph:
    inputs: {x: {dtype: int32, shape: [38], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [22]}
      k2: {dtype: int32, shape: [38]}
    layers:
    - {name: permute, op: Permute, attrs: {type: nhwc_to_nchw, destination_padding: [[13, 3]]}, inputs: [k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [permute, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-permute-nhwc-to-nchw.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 5, 2, 4], scale: 0.0279, zero_point: 20}}
    constants: {k: {dtype: int8, shape: [3, 2, 4, 5], scale: 0.0279, zero_point: 20}}
    layers:
    - {name: permute, op: Permute, attrs: {type: nhwc_to_nchw}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [permute, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-pooling2d-average
  graph:
    inputs: {x: {dtype: float32, shape: [5, 1, 1, 3], data: {generator: uniform, low: -0.61, high: 0.61}}}
    constants: {k: {dtype: float32, shape: [5, 4, 2, 3]}}
    layers:
    - {name: average, op: Pooling2d, attrs: {function: average, window: [4, 2], count_padding: true}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [average, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-pooling2d-average.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 5, 3, 2], scale: 0.0318, zero_point: 13}}
    constants: {k: {dtype: int8, shape: [4, 5, 3, 2], scale: 0.0318, zero_point: 13}}
    layers:
    - {name: average, op: Pooling2d, attrs: {layout: nchw, dilation: [1, 2], padding: [1, 1, 2, 2], function: average, window: [3, 3]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [average, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-pooling2d-l2
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 9], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants: {k: {dtype: float32, shape: [1, 4, 4, 9]}}
    layers:
    - {name: l2, op: Pooling2d, attrs: {dilation: [2, 2], padding: [2, 2, 2, 2], clamp: [2, 2], function: l2, window: [3, 3]}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [l2, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-pooling2d-l2.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 2, 3, 3], scale: 0.0321, zero_point: 26}}
    constants: {k: {dtype: int8, shape: [2, 4, 5, 3], scale: 0.0321, zero_point: 26}}
    layers:
    - {name: l2, op: Pooling2d, attrs: {stride: [2, 2], dilation: [6, 6], padding: [18, 18, 0, 0], clamp: [0, 1], function: l2, window: [7, 1], count_padding: true}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [l2, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-pooling2d-max
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 2, 2], data: {generator: uniform, low: -2.08, high: 2.08}}}
    constants: {k: {dtype: float32, shape: [5, 2, 3, 4]}}
    layers:
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 4], padding: [1, 1, 1, 1], function: max, window: [2, 2]}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [max, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-pooling2d-max.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 2, 3, 2], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [4, 3, 5, 2]}}
    layers:
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], padding: [3, 3, 3, 3], function: max, window: [7, 7], rounding: ceil}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [max, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-pooling3d-average
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 2, 4, 5], data: {generator: uniform, low: -2.18, high: 2.18}}}
    constants: {k: {dtype: float32, shape: [3, 2, 2, 4, 5]}}
    layers:
    - {name: average, op: Pooling3d, attrs: {layout: ncdhw, dilation: [4, 4, 4], function: average, window: [1, 1, 1], count_padding: true}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [average, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-pooling3d-average.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [5, 2, 2, 1, 2], scale: 0.0332, zero_point: 16}}
    constants: {k: {dtype: int8, shape: [5, 3, 4, 2, 2], scale: 0.0332, zero_point: 16}}
    layers:
    - {name: average, op: Pooling3d, attrs: {stride: [2, 2, 2], padding: [3, 3, 2, 3, 2, 3], function: average, window: [7, 7, 7], rounding: ceil}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [average, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-pooling3d-l2
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 1, 1, 1], data: {generator: uniform, low: -0.129, high: 0.129}}}
    constants: {k: {dtype: float32, shape: [2, 3, 2, 5, 4]}}
    layers:
    - {name: l2, op: Pooling3d, attrs: {layout: ncdhw, stride: [2, 2, 2], function: l2, window: [2, 5, 4]}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [l2, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-pooling3d-l2.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 3, 1, 1, 1], scale: 0.0314, zero_point: 13}}
    constants: {k: {dtype: int8, shape: [4, 3, 2, 2, 5], scale: 0.0314, zero_point: 13}}
    layers:
    - {name: l2, op: Pooling3d, attrs: {layout: ncdhw, function: l2, window: [2, 2, 5]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [l2, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-pooling3d-max
  graph:
    inputs: {x: {dtype: float32, shape: [5, 1, 2, 1, 3], data: {generator: uniform, low: -0.87, high: 0.87}}}
    constants: {k: {dtype: float32, shape: [5, 4, 2, 2, 3]}}
    layers:
    - {name: max, op: Pooling3d, attrs: {stride: [2, 2, 2], padding: [0, 0, 1, 3, 1, 1], function: max, window: [3, 3, 3], count_padding: true}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [max, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-pooling3d-max.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 3, 2, 5, 2], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [4, 3, 2, 5, 2]}}
    layers:
    - {name: max, op: Pooling3d, attrs: {layout: ncdhw, function: max, window: [1, 1, 1], rounding: ceil}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [max, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-prelu
  graph:
    inputs: {x: {dtype: float32, shape: [16], data: {generator: uniform, low: -3.44, high: 3.44}}}
    constants:
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [16]}
    layers:
    - {name: prelu, op: Prelu, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [prelu, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-prelu.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [7, 9], scale: 0.0542, zero_point: 8}}
    constants:
      k: {dtype: int8, shape: [7, 9], scale: 0.0339, zero_point: 18}
      k2: {dtype: int8, shape: [7, 9], scale: 0.0339, zero_point: 18}
    layers:
    - {name: prelu, op: Prelu, inputs: [k, k2], outputs: [{dtype: int8, scale: 0.0542, zero_point: 8}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [prelu, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-quantize
  graph:
    inputs: {x: {dtype: uint8, shape: [3, 6, 5], scale: 0.031, zero_point: 128}}
    constants: {k: {dtype: bfloat16, shape: [3, 6, 5], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [k], outputs: [{dtype: uint8, scale: 0.031, zero_point: 128}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [quantize, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-quantize.qint8
  graph:
    inputs: {x: {dtype: uint8, shape: [2, 1, 2, 9], scale: 0.0349, zero_point: 162}}
    constants: {k: {dtype: int8, shape: [2, 1, 2, 9], scale: 0.0357, zero_point: 33}}
    layers:
    - {name: quantize, op: Quantize, inputs: [k], outputs: [{dtype: uint8, scale: 0.0349, zero_point: 162}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [quantize, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-quantize.float16
  graph:
    inputs: {x: {dtype: uint8, shape: [3, 2, 5, 4], scale: 0.0308, zero_point: 129}}
    constants: {k: {dtype: float16, shape: [3, 2, 5, 4], data: {generator: uniform, low: -4, high: 4}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [k], outputs: [{dtype: uint8, scale: 0.0308, zero_point: 129}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [quantize, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-quantizesymmetric
  graph:
    inputs:
      x: {dtype: int8, shape: [7, 3], data: {generator: exact, limit: 9}}
      x2: {dtype: float32, shape: [7], data: {generator: uniform, low: -0.00512, high: 0.00512}}
    constants: {k: {dtype: float32, shape: [7, 3]}}
    layers:
    - {name: quantize_symmetric, op: QuantizeSymmetric, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [quantize_symmetric, x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: ['quantize_symmetric:1', x2]}
    outputs: [concat, add]
- <<: *ha60cb0
  id: folded-quantizesymmetric.float16
  graph:
    inputs:
      x: {dtype: int8, shape: [9, 5], data: {generator: exact, limit: 9}}
      x2: {dtype: float16, shape: [9], data: {generator: uniform, low: -0.00392, high: 0.00392}}
    constants: {k: {dtype: float16, shape: [9, 5]}}
    layers:
    - {name: quantize_symmetric, op: QuantizeSymmetric, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [quantize_symmetric, x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: ['quantize_symmetric:1', x2]}
    outputs: [concat, add]
- <<: *ha60cb0
  id: folded-quantizesymmetric.cube
  graph:
    inputs:
      x: {dtype: int8, shape: [6, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: float32, shape: [6], data: {generator: uniform, low: -0.00378, high: 0.00378}}
    constants: {k: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: quantize_symmetric, op: QuantizeSymmetric, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [quantize_symmetric, x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: ['quantize_symmetric:1', x2]}
    outputs: [concat, add]
- <<: *ha60cb0
  id: folded-reduce-all
  graph:
    inputs: {x: {dtype: bool, shape: [5, 4]}}
    constants: {k: {dtype: bool, shape: [5, 3, 2, 4]}}
    layers:
    - {name: all, op: Reduce, attrs: {operation: all, axes: [1, 2]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [all, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-reduce-all.cube
  graph:
    inputs: {x: {dtype: bool, shape: [4, 1, 4]}}
    constants: {k: {dtype: bool, shape: [4, 4, 4]}}
    layers:
    - {name: all, op: Reduce, attrs: {operation: all, axes: [1], keep_dims: true}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [all, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-reduce-any
  graph:
    inputs: {x: {dtype: bool, shape: [2, 2, 5, 3]}}
    constants: {k: {dtype: bool, shape: [2, 2, 5, 3, 4]}}
    layers:
    - {name: any, op: Reduce, attrs: {operation: any, axes: [4]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [any, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-reduce-any.cube
  graph:
    inputs: {x: {dtype: bool, shape: [4, 4]}}
    constants: {k: {dtype: bool, shape: [4, 4, 4, 4]}}
    layers:
    - {name: any, op: Reduce, attrs: {operation: any, axes: [1, 2]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [any, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-reduce-l2
  graph:
    inputs: {x: {dtype: float32, shape: [1, 1, 3, 2], data: {generator: uniform, low: -1.05, high: 1.05}}}
    constants: {k: {dtype: float32, shape: [5, 4, 3, 2]}}
    layers:
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [0, 1], keep_dims: true}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [l2, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-reduce-l2.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [5, 2], scale: 0.0428, zero_point: -128}}
    constants: {k: {dtype: int8, shape: [5, 4, 3, 2], scale: 0.0318, zero_point: 18}}
    layers:
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [1, 2]}, inputs: [k], outputs: [{dtype: int8, scale: 0.0428, zero_point: -128}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [l2, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-reduce-max
  graph:
    inputs: {x: {dtype: float32, shape: [3, 1, 2, 4], data: {generator: uniform, low: -1.22, high: 1.22}}}
    constants: {k: {dtype: float32, shape: [3, 5, 2, 4]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [max, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-reduce-max.int32
  graph:
    inputs: {x: {dtype: int32, shape: [1, 8], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [9, 8]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [0], keep_dims: true}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [max, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-reduce-min
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4], data: {generator: uniform, low: -0.658, high: 0.658}}}
    constants: {k: {dtype: float32, shape: [2, 5, 3, 4, 2]}}
    layers:
    - {name: min, op: Reduce, attrs: {operation: min, axes: [4, 1]}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [min, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-reduce-min.int32
  graph:
    inputs: {x: {dtype: int32, shape: [2, 2, 5], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [4, 2, 2, 3, 5]}}
    layers:
    - {name: min, op: Reduce, attrs: {operation: min, axes: [3, 0]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [min, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-reduce-prod
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4], data: {generator: uniform, low: -2.54, high: 2.54}}}
    constants: {k: {dtype: float32, shape: [2, 5, 3, 4, 2]}}
    layers:
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [-3, 4]}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [prod, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-reduce-prod.int32
  graph:
    inputs: {x: {dtype: int32, shape: [2, 1, 3, 5], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [2, 4, 3, 5]}}
    layers:
    - {name: prod, op: Reduce, attrs: {operation: prod, axes: [1], keep_dims: true}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [prod, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-reduce-sum
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 1, 3], data: {generator: uniform, low: -12.6, high: 12.6}}}
    constants: {k: {dtype: float32, shape: [2, 4, 5, 3]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2], keep_dims: true}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sum, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-reduce-sum.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 3], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [4, 5, 2, 3]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sum, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-reshape
  graph:
    inputs: {x: {dtype: float32, shape: [24, 1, 1, 1], data: {generator: uniform, low: -2.3, high: 2.3}}}
    constants: {k: {dtype: float32, shape: [6, 4]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [24, 1, 1, 1]}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [reshape, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-reshape.int32
  graph:
    inputs: {x: {dtype: int32, shape: [20, 2, 1, 12], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [5, 3, 2, 2, 4, 2]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [20, 2, 1, 12]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-resize-bilinear
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 4, 8], data: {generator: uniform, low: -1.6, high: 1.6}}}
    constants: {k: {dtype: float32, shape: [3, 5, 2, 4]}}
    layers:
    - {name: resize, op: Resize, attrs: {size: [4, 8], method: bilinear, half_pixel_centers: true, layout: nchw}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [resize, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-resize-bilinear.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 2, 2, 9], scale: 0.028, zero_point: 21}}
    constants: {k: {dtype: int8, shape: [3, 2, 4, 5], scale: 0.028, zero_point: 21}}
    layers:
    - {name: resize, op: Resize, attrs: {size: [2, 9], method: bilinear, align_corners: true, layout: nchw}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [resize, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-resize-nearest
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 4, 3], data: {generator: uniform, low: -2.37, high: 2.37}}}
    constants: {k: {dtype: float32, shape: [5, 2, 4, 3]}}
    layers:
    - {name: resize, op: Resize, attrs: {size: [2, 4], method: nearest, half_pixel_centers: true}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [resize, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-resize-nearest.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 1, 4, 5], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [3, 4, 2, 5]}}
    layers:
    - {name: resize, op: Resize, attrs: {size: [1, 4], method: nearest}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [resize, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-rmsnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [5, 5, 1, 7], data: {generator: uniform, low: -2.49, high: 2.49}}}
    constants:
      k: {dtype: float32, shape: [5, 5, 1, 7]}
      k2: {dtype: float32, shape: [1, 7]}
    layers:
    - {name: rms_normalization, op: RmsNormalization, attrs: {axis: -2, epsilon: 0.001}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [rms_normalization, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-rmsnormalization.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [9, 8], scale: 0.0576, zero_point: -28}}
    constants:
      k: {dtype: int8, shape: [9, 8], scale: 0.0353, zero_point: 35}
      k2: {dtype: int8, shape: [8], scale: 0.0353, zero_point: 35}
    layers:
    - {name: rms_normalization, op: RmsNormalization, inputs: [k, k2], outputs: [{dtype: int8, scale: 0.0576, zero_point: -28}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [rms_normalization, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-rotaryembedding
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 2, 4], data: {generator: uniform, low: -2.39, high: 2.39}}}
    constants:
      k: {dtype: float32, shape: [5, 3, 2, 4]}
      k2: {dtype: float32, shape: [2, 2]}
      k3: {dtype: float32, shape: [2, 2]}
    layers:
    - {name: rotary_embedding, op: RotaryEmbedding, attrs: {interleaved: true}, inputs: [k, k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [rotary_embedding, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-rotaryembedding.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 4, 3, 5], scale: 0.0378, zero_point: -20}}
    constants:
      k: {dtype: int8, shape: [2, 4, 3, 5], scale: 0.0341, zero_point: -21}
      k2: {dtype: int8, shape: [5, 2], scale: 0.0341, zero_point: -21}
      k3: {dtype: int8, shape: [5, 2], scale: 0.0341, zero_point: -21}
      k4: {dtype: int64, shape: [2, 3]}
    layers:
    - {name: rotary_embedding, op: RotaryEmbedding, inputs: [k, k2, k3, k4], outputs: [{dtype: int8, scale: 0.0378, zero_point: -20}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [rotary_embedding, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-scatternd-add
  graph:
    inputs: {x: {dtype: float32, shape: [14], data: {generator: uniform, low: -2.77, high: 2.77}}}
    constants:
      k: {dtype: float32, shape: [14]}
      k2: {dtype: int32, shape: [8, 1]}
      k3: {dtype: float32, shape: [8]}
    layers:
    - {name: add, op: ScatterNd, attrs: {function: add}, inputs: [k, k2, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x]}
    outputs: [add2]
- <<: *ha60cb0
  id: folded-scatternd-add.int32
  graph:
    inputs: {x: {dtype: int32, shape: [7, 9], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [7, 9]}
      k2: {dtype: int64, shape: [9, 2]}
      k3: {dtype: int32, shape: [9]}
    layers:
    - {name: add, op: ScatterNd, attrs: {function: add}, inputs: [k, k2, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-scatternd-max
  graph:
    inputs: {x: {dtype: float32, shape: [13], data: {generator: uniform, low: -2.14, high: 2.14}}}
    constants:
      k: {dtype: float32, shape: [13]}
      k2: {dtype: int64, shape: [2, 1]}
      k3: {dtype: float32, shape: [2]}
    layers:
    - {name: max, op: ScatterNd, attrs: {function: max}, inputs: [k, k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [max, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-scatternd-max.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 5, 3], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [4, 5, 3]}
      k2: {dtype: int32, shape: [1]}
      k3: {dtype: int32, shape: [5, 3]}
    layers:
    - {name: max, op: ScatterNd, attrs: {function: max}, inputs: [k, k2, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [max, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-scatternd-min
  graph:
    inputs: {x: {dtype: float32, shape: [6, 2, 3], data: {generator: uniform, low: -2.13, high: 2.13}}}
    constants:
      k: {dtype: float32, shape: [6, 2, 3]}
      k2: {dtype: int32, shape: [1]}
      k3: {dtype: float32, shape: [2, 3]}
    layers:
    - {name: min, op: ScatterNd, attrs: {function: min}, inputs: [k, k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [min, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-scatternd-min.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 6, 2], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [4, 6, 2]}
      k2: {dtype: int64, shape: [9, 1]}
      k3: {dtype: int32, shape: [9, 6, 2]}
    layers:
    - {name: min, op: ScatterNd, attrs: {function: min}, inputs: [k, k2, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [min, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-scatternd-mul
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5, 2], data: {generator: uniform, low: -1.42, high: 1.42}}}
    constants:
      k: {dtype: float32, shape: [6, 5, 2]}
      k2: {dtype: int32, shape: [1]}
      k3: {dtype: float32, shape: [5, 2]}
    layers:
    - {name: mul, op: ScatterNd, attrs: {function: mul}, inputs: [k, k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-scatternd-mul.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 5, 4, 2], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [3, 5, 4, 2]}
      k2: {dtype: int64, shape: [4, 1]}
      k3: {dtype: int32, shape: [4, 5, 4, 2]}
    layers:
    - {name: mul, op: ScatterNd, attrs: {function: mul}, inputs: [k, k2, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-scatternd-update
  graph:
    inputs: {x: {dtype: float32, shape: [18], data: {generator: uniform, low: -1.91, high: 1.91}}}
    constants:
      k: {dtype: float32, shape: [18]}
      k2: {dtype: int64, shape: [16, 1]}
      k3: {dtype: float32, shape: [16]}
    layers:
    - {name: update, op: ScatterNd, inputs: [k, k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [update, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-scatternd-update.int32
  graph:
    inputs: {x: {dtype: int32, shape: [5, 2, 4], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [5, 2, 4]}
      k2: {dtype: int64, shape: [3]}
      k3: {dtype: int32, shape: []}
    layers:
    - {name: update, op: ScatterNd, inputs: [k, k2, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [update, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-select
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 2, 3], data: {generator: uniform, low: -2.42, high: 2.42}}}
    constants:
      k: {dtype: bool, shape: [5, 4, 2, 3]}
      k2: {dtype: float32, shape: [5, 4, 2, 3]}
      k3: {dtype: float32, shape: [5, 1, 1, 1]}
    layers:
    - {name: select, op: Select, inputs: [k, k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [select, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-select.int32
  graph:
    inputs: {x: {dtype: int32, shape: [2, 3, 4, 5], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: bool, shape: [2, 3, 4, 5]}
      k2: {dtype: int32, shape: [3, 1, 5]}
      k3: {dtype: int32, shape: [2, 3, 4, 5]}
    layers:
    - {name: select, op: Select, inputs: [k, k2, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [2, 9, 3, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants: {k: {dtype: float32, shape: [2, 9, 3, 1, 1]}}
    layers:
    - {name: softmax, op: Softmax, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [softmax, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-softmax.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [6, 8], scale: 0.00390625, zero_point: -128}}
    constants: {k: {dtype: int8, shape: [6, 8], scale: 0.0324, zero_point: 33}}
    layers:
    - {name: softmax, op: Softmax, attrs: {axis: -2}, inputs: [k], outputs: [{dtype: int8, scale: 0.00390625, zero_point: -128}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [softmax, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-spacetodepth
  graph:
    inputs: {x: {dtype: float32, shape: [5, 12, 1, 2], data: {generator: uniform, low: -2.26, high: 2.26}}}
    constants: {k: {dtype: float32, shape: [5, 3, 2, 4]}}
    layers:
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2, layout: nchw, mode: crd}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [space_to_depth, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-spacetodepth.int32
  graph:
    inputs: {x: {dtype: int32, shape: [5, 12, 2, 1], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [5, 3, 4, 2]}}
    layers:
    - {name: space_to_depth, op: SpaceToDepth, attrs: {block_size: 2, layout: nchw}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [space_to_depth, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-split
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 3, 3, 1], data: {generator: uniform, low: -2.34, high: 2.34}}
      x2: {dtype: float32, shape: [3, 3, 3, 1], data: {generator: uniform, low: -2.28, high: 2.28}}
      x3: {dtype: float32, shape: [3, 3, 3, 1], data: {generator: uniform, low: -2.43, high: 2.43}}
    constants: {k: {dtype: float32, shape: [3, 3, 3, 3]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1], axis: 3}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [split, x]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: ['split:1', x2]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: ['split:2', x3]}
    outputs: [add, add2, add3]
- <<: *ha60cb0
  id: folded-split.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [1, 6, 2], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [1, 6, 2], data: {generator: exact, limit: 9}}
      x3: {dtype: int32, shape: [1, 6, 2], data: {generator: exact, limit: 9}}
      x4: {dtype: int32, shape: [1, 6, 2], data: {generator: exact, limit: 9}}
    constants: {k: {dtype: int32, shape: [4, 6, 2]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 1, 1, 1], axis: -3}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [split, x]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: ['split:1', x2]}
    - {name: concat3, op: Concat, attrs: {axis: -1}, inputs: ['split:2', x3]}
    - {name: concat4, op: Concat, attrs: {axis: -1}, inputs: ['split:3', x4]}
    outputs: [concat, concat2, concat3, concat4]
- <<: *ha60cb0
  id: folded-stridedslice
  graph:
    inputs: {x: {dtype: float32, shape: [3, 1, 4, 5], data: {generator: uniform, low: -2.12, high: 2.12}}}
    constants: {k: {dtype: float32, shape: [3, 2, 4, 5]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [3, -3, 4, 5], stride: [1, -3, 1, 1]}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [strided_slice, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-stridedslice.int32
  graph:
    inputs: {x: {dtype: int32, shape: [5, 2, 3], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [5, 6, 3]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, -1, 0], end: [5, 1, 3], stride: [1, -3, 1]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [strided_slice, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-tile
  graph:
    inputs: {x: {dtype: float32, shape: [16, 21], data: {generator: uniform, low: -2.14, high: 2.14}}}
    constants: {k: {dtype: float32, shape: [8, 7]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [2, 3]}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [tile, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-tile.int32
  graph:
    inputs: {x: {dtype: int32, shape: [7, 8], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [7, 4]}}
    layers:
    - {name: tile, op: Tile, attrs: {multiples: [1, 2]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [tile, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-topk
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 49], data: {generator: uniform, low: -2.15, high: 2.15}}
      x2: {dtype: int64, shape: [1, 49], data: {generator: exact, limit: 9}}
    constants: {k: {dtype: float32, shape: [1, 49]}}
    layers:
    - {name: top_k, op: TopK, attrs: {k: 1, axis: -2}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [top_k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: ['top_k:1', x2]}
    outputs: [add, concat]
- <<: *ha60cb0
  id: folded-topk.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [3, 8], data: {generator: exact, limit: 9}}
      x2: {dtype: int64, shape: [3, 8], data: {generator: exact, limit: 9}}
    constants: {k: {dtype: int32, shape: [3, 8]}}
    layers:
    - {name: top_k, op: TopK, attrs: {k: 8}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [top_k, x]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: ['top_k:1', x2]}
    outputs: [concat, concat2]
- <<: *ha60cb0
  id: folded-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 4, 2], data: {generator: uniform, low: -2.24, high: 2.24}}}
    constants: {k: {dtype: float32, shape: [5, 2, 3, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-transpose.int32
  graph:
    inputs: {x: {dtype: int32, shape: [14], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [14]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [transpose, x]}
    outputs: [concat]
- <<: *ha60cb0
  id: folded-transposeconvolution2d
  graph:
    inputs: {x: {dtype: float32, shape: [2, 2, 12, 7], data: {generator: uniform, low: -2.32, high: 2.32}}}
    constants:
      k: {dtype: float32, shape: [2, 4, 5, 3]}
      w: {dtype: float32, shape: [7, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [7]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 4], dilation: [3, 3], padding: [7, 4, 4, 7]}, inputs: [k, w, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, x]}
    outputs: [add]
- <<: *ha60cb0
  id: folded-transposeconvolution2d.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 7, 9, 2], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [3, 4, 5, 2]}
      w: {dtype: int32, shape: [2, 4, 5, 2], data: {generator: exact, limit: 3}}
      k2: {dtype: int32, shape: [2], data: {generator: exact, limit: 9}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, inputs: [k, w, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [transpose_convolution2d, x]}
    outputs: [concat]
- <<: &h8e0bc1 {description: 'A folder rounds ties, zeros and negative numbers as the kernel does.', tags: [generated]}
  id: folded-halves-round
  graph:
    inputs: {x: {dtype: float32, shape: [3, 11], data: {generator: uniform, low: -1.54, high: 1.54}}}
    constants: {k2: {dtype: float32, shape: [3, 11], data: {generator: choice, of: [-2.5, -2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5]}}}
    layers:
    - {name: round, op: ElementwiseUnary, attrs: {operation: round}, inputs: [k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [round, x]}
    outputs: [add]
- <<: *h8e0bc1
  id: folded-halves-floor
  graph:
    inputs: {x: {dtype: float32, shape: [3, 11], data: {generator: uniform, low: -1.6, high: 1.6}}}
    constants: {k2: {dtype: float32, shape: [3, 11], data: {generator: choice, of: [-2.5, -2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5]}}}
    layers:
    - {name: floor, op: ElementwiseUnary, attrs: {operation: floor}, inputs: [k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [floor, x]}
    outputs: [add]
- <<: *h8e0bc1
  id: folded-halves-ceil
  graph:
    inputs: {x: {dtype: float32, shape: [3, 11], data: {generator: uniform, low: -1.6, high: 1.6}}}
    constants: {k2: {dtype: float32, shape: [3, 11], data: {generator: choice, of: [-2.5, -2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5]}}}
    layers:
    - {name: ceil, op: ElementwiseUnary, attrs: {operation: ceil}, inputs: [k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [ceil, x]}
    outputs: [add]
- <<: *h8e0bc1
  id: folded-halves-sign
  graph:
    inputs: {x: {dtype: float32, shape: [3, 11], data: {generator: uniform, low: -0.953, high: 0.953}}}
    constants: {k2: {dtype: float32, shape: [3, 11], data: {generator: choice, of: [-2.5, -2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5]}}}
    layers:
    - {name: sign, op: ElementwiseUnary, attrs: {operation: sign}, inputs: [k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sign, x]}
    outputs: [add]
- <<: *h8e0bc1
  id: folded-halves-cast-to-integer
  graph:
    inputs: {x: {dtype: int32, shape: [3, 11], data: {generator: exact, limit: 9}}}
    constants: {k2: {dtype: float32, shape: [3, 11], data: {generator: choice, of: [-2.5, -2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5]}}}
    layers:
    - {name: cast, op: Cast, inputs: [k2], outputs: [{dtype: int32}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cast, x]}
    outputs: [concat]
- <<: *h8e0bc1
  id: folded-halves-cast-to-bool
  graph:
    inputs: {x: {dtype: bool, shape: [3, 11]}}
    constants: {k2: {dtype: float32, shape: [3, 11], data: {generator: choice, of: [-2.5, -2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5]}}}
    layers:
    - {name: cast, op: Cast, inputs: [k2], outputs: [{dtype: bool}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cast, x]}
    outputs: [concat]
- <<: *h8e0bc1
  id: folded-halves-quantize
  graph:
    inputs: {x: {dtype: int8, shape: [3, 11], scale: 0.015625, zero_point: 3}}
    constants: {k2: {dtype: float32, shape: [3, 11], data: {generator: choice, of: [-2.5, -2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5]}}}
    layers:
    - {name: quantize, op: Quantize, inputs: [k2], outputs: [{dtype: int8, scale: 0.015625, zero_point: 3}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [quantize, x]}
    outputs: [concat]
- <<: *h8e0bc1
  id: folded-halves-floor-div
  graph:
    inputs: {x: {dtype: float32, shape: [3, 11], data: {generator: uniform, low: -1.07, high: 1.07}}}
    constants:
      k2: {dtype: float32, shape: [3, 11], data: {generator: choice, of: [-2.5, -2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5]}}
      k3: {dtype: float32, shape: [], data: [-1.5]}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [floor_div, x]}
    outputs: [add]
- <<: *h8e0bc1
  id: folded-halves-floor-mod
  graph:
    inputs: {x: {dtype: float32, shape: [3, 11], data: {generator: uniform, low: -0.396, high: 0.396}}}
    constants:
      k2: {dtype: float32, shape: [3, 11], data: {generator: choice, of: [-2.5, -2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5]}}
      k3: {dtype: float32, shape: [], data: [-1.5]}
    layers:
    - {name: floor_mod, op: ElementwiseBinary, attrs: {operation: floor_mod}, inputs: [k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [floor_mod, x]}
    outputs: [add]
- <<: *h8e0bc1
  id: folded-halves-mod
  graph:
    inputs: {x: {dtype: float32, shape: [3, 11], data: {generator: uniform, low: -0.674, high: 0.674}}}
    constants:
      k2: {dtype: float32, shape: [3, 11], data: {generator: choice, of: [-2.5, -2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5]}}
      k3: {dtype: float32, shape: [], data: [1.5]}
    layers:
    - {name: mod, op: ElementwiseBinary, attrs: {operation: mod}, inputs: [k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mod, x]}
    outputs: [add]
- <<: *h8e0bc1
  id: folded-halves-at-most
  graph:
    inputs: {x: {dtype: bool, shape: [3, 11]}}
    constants:
      k2: {dtype: float32, shape: [3, 11], data: {generator: choice, of: [-2.5, -2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5]}}
      k3: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: less_equal, op: Comparison, attrs: {operation: less_equal}, inputs: [k2, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [less_equal, x]}
    outputs: [concat]
- <<: *h8e0bc1
  id: folded-halves-power
  graph:
    inputs: {x: {dtype: float32, shape: [3, 11], data: {generator: uniform, low: -7.63, high: 7.63}}}
    constants:
      k2: {dtype: float32, shape: [3, 11], data: {generator: choice, of: [-2.5, -2.0, -1.5, -1.0, -0.5, 0.0, 0.5, 1.0, 1.5, 2.0, 2.5]}}
      k3: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [power, x]}
    outputs: [add]
- <<: &hc1e360 {description: 'Integers are folded in their own type, and neither in a float nor in 32 bits.', tags: [generated]}
  id: folded-large-integers-add
  graph:
    inputs: {x: {dtype: int64, shape: [9, 4], data: {generator: exact, limit: 9}}}
    constants:
      k2: {dtype: int64, shape: [9, 4], data: {generator: magnitudes, low: 57, high: 59, signed: true}}
      k3: {dtype: int64, shape: [], data: [1]}
      k4: {dtype: int64, shape: [], data: [1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add2, x]}
    outputs: [concat]
- <<: *hc1e360
  id: folded-large-integers-mul
  graph:
    inputs: {x: {dtype: int64, shape: [9, 4], data: {generator: exact, limit: 9}}}
    constants:
      k2: {dtype: int64, shape: [9, 4], data: {generator: magnitudes, low: 57, high: 59, signed: true}}
      k3: {dtype: int64, shape: [], data: [1]}
      k4: {dtype: int64, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, x]}
    outputs: [concat]
- <<: *hc1e360
  id: folded-large-integers-div
  graph:
    inputs: {x: {dtype: int64, shape: [9, 4], data: {generator: exact, limit: 9}}}
    constants:
      k2: {dtype: int64, shape: [9, 4], data: {generator: magnitudes, low: 57, high: 59, signed: true}}
      k3: {dtype: int64, shape: [], data: [1]}
      k4: {dtype: int64, shape: [], data: [7]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, k3]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [add, k4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, x]}
    outputs: [concat]
- <<: *hc1e360
  id: folded-large-integers-mod
  graph:
    inputs: {x: {dtype: int64, shape: [9, 4], data: {generator: exact, limit: 9}}}
    constants:
      k2: {dtype: int64, shape: [9, 4], data: {generator: magnitudes, low: 57, high: 59, signed: true}}
      k3: {dtype: int64, shape: [], data: [1]}
      k4: {dtype: int64, shape: [], data: [10]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, k3]}
    - {name: floor_mod, op: ElementwiseBinary, attrs: {operation: floor_mod}, inputs: [add, k4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_mod, x]}
    outputs: [concat]
- <<: *hc1e360
  id: folded-large-integers-maximum
  graph:
    inputs: {x: {dtype: int64, shape: [9, 4], data: {generator: exact, limit: 9}}}
    constants:
      k2: {dtype: int64, shape: [9, 4], data: {generator: magnitudes, low: 57, high: 59, signed: true}}
      k3: {dtype: int64, shape: [], data: [1]}
      k4: {dtype: int64, shape: [], data: [0]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, k3]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [add, k4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [maximum, x]}
    outputs: [concat]
- <<: *hc1e360
  id: folded-large-integers-neg
  graph:
    inputs: {x: {dtype: int64, shape: [9, 4], data: {generator: exact, limit: 9}}}
    constants:
      k2: {dtype: int64, shape: [9, 4], data: {generator: magnitudes, low: 57, high: 59, signed: true}}
      k3: {dtype: int64, shape: [], data: [1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, k3]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [neg, x]}
    outputs: [concat]
- <<: *hc1e360
  id: folded-large-integers-sum
  graph:
    inputs: {x: {dtype: int64, shape: [9, 1], data: {generator: exact, limit: 9}}}
    constants:
      k2: {dtype: int64, shape: [9, 4], data: {generator: magnitudes, low: 57, high: 59, signed: true}}
      k3: {dtype: int64, shape: [], data: [1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, k3]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sum, x]}
    outputs: [concat]
- <<: *hc1e360
  id: folded-large-integers-equal
  graph:
    inputs: {x: {dtype: bool, shape: [9, 4]}}
    constants:
      k2: {dtype: int64, shape: [9, 4], data: {generator: magnitudes, low: 57, high: 59, signed: true}}
      k3: {dtype: int64, shape: [], data: [1]}
      k4: {dtype: int64, shape: [4], data: [0, 1, 0, 1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k4]}
    - {name: equal, op: Comparison, attrs: {operation: equal}, inputs: [add2, add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [equal, x]}
    outputs: [concat]
- <<: *hc1e360
  id: folded-large-integers-gather
  graph:
    inputs: {x: {dtype: int64, shape: [3, 4], data: {generator: exact, limit: 9}}}
    constants:
      k2: {dtype: int64, shape: [9, 4], data: {generator: magnitudes, low: 57, high: 59, signed: true}}
      k3: {dtype: int64, shape: [], data: [1]}
      k4: {dtype: int64, shape: [3], data: [2, -1, 0]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, k3]}
    - {name: gather, op: Gather, inputs: [add, k4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [gather, x]}
    outputs: [concat]
- <<: &h442a4b {description: 'A folded view of a constant has strides of its own, and leaves the constant as it was.', tags: [generated]}
  id: folded-chain
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -2.99, high: 2.99}}}
    constants:
      k: {dtype: float32, shape: [6, 6]}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sub, x]}
    outputs: [add]
- <<: *h442a4b
  id: folded-chain.second-part.concat.kept
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 10], data: {generator: uniform, low: -2.28, high: 2.28}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -2.28, high: 2.28}}
    constants: {k: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 5], axis: -1}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: ['split:1', 'split:1']}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [concat, x]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, x2]}
    outputs: [add, add2]
- <<: *h442a4b
  id: folded-chain.distinct.broadcast.gather.kept
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5], data: {generator: uniform, low: -2.59, high: 2.59}}
      x2: {dtype: float32, shape: [9, 5], data: {generator: uniform, low: -2.32, high: 2.32}}
    constants:
      k: {dtype: float32, shape: [9, 5]}
      k2: {dtype: int64, shape: [3], data: [-1, 0, 1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [9, 1], stride: [1, 1]}, inputs: [k]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [9, 5]}, inputs: [strided_slice]}
    - {name: gather, op: Gather, inputs: [broadcast_to, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gather, x]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, x2]}
    outputs: [add, add2]
- <<: *h442a4b
  id: folded-chain.distinct.cast.sum.kept
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 7], data: {generator: uniform, low: -613.0, high: 613.0}}
      x2: {dtype: float32, shape: [5, 7], data: {generator: uniform, low: -481.0, high: 481.0}}
    constants: {k: {dtype: float32, shape: [5, 7]}}
    layers:
    - {name: cast, op: Cast, inputs: [k], outputs: [{dtype: int32}]}
    - {name: cast2, op: Cast, inputs: [cast], outputs: [{dtype: float32}]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 0}, inputs: [cast2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [cum_sum, x]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, x2]}
    outputs: [add, add2]
- <<: *h442a4b
  id: folded-chain.distinct.reshaped.product
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3], data: {generator: uniform, low: -12.5, high: 12.5}}}
    constants:
      k: {dtype: float32, shape: [7, 5]}
      k2: {dtype: float32, shape: [7, 3]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [5, 7]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [reshape, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x]}
    outputs: [add]
- <<: *h442a4b
  id: folded-chain.distinct.reversed.concat
  graph:
    inputs: {x: {dtype: float32, shape: [7, 6], data: {generator: uniform, low: -1.95, high: 1.95}}}
    constants: {k: {dtype: float32, shape: [7, 3]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, -1], end: [-8, -4], stride: [-1, -1]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [strided_slice, strided_slice]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [concat, x]}
    outputs: [add]
- <<: *h442a4b
  id: folded-chain.sliced.product
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3], data: {generator: uniform, low: -7.64, high: 7.64}}}
    constants:
      k: {dtype: float32, shape: [6, 6]}
      k2: {dtype: float32, shape: [3, 3]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 0], end: [6, 6], stride: [1, 2]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [strided_slice, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x]}
    outputs: [add]
- <<: *h442a4b
  id: folded-chain.int32
  graph:
    inputs: {x: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
      k2: {dtype: int32, shape: [6], data: {generator: exact, limit: 9}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, x]}
    outputs: [concat]
- <<: *h442a4b
  id: folded-chain.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [6, 6], scale: 0.0368, zero_point: 8}}
    constants:
      k: {dtype: int8, shape: [6, 6], scale: 0.0321, zero_point: 12}
      k2: {dtype: int8, shape: [6], scale: 0.0315, zero_point: -15}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k2], outputs: [{dtype: int8, scale: 0.0368, zero_point: 8}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, x]}
    outputs: [concat]
- <<: *h442a4b
  id: folded-chain.float16
  graph:
    inputs: {x: {dtype: float16, shape: [6, 6]}}
    constants:
      k: {dtype: float16, shape: [6, 6]}
      k2: {dtype: float16, shape: [6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, x]}
    outputs: [concat]
- <<: *h442a4b
  id: folded-chain.int64
  graph:
    inputs: {x: {dtype: int64, shape: [6, 6], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int64, shape: [6, 6], data: {generator: exact, limit: 9}}
      k2: {dtype: int64, shape: [6], data: {generator: exact, limit: 9}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, x]}
    outputs: [concat]
- <<: *h442a4b
  id: folded-chain.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [6, 6], scale: 0.0483, zero_point: 91}}
    constants:
      k: {dtype: uint8, shape: [6, 6], scale: 0.0293, zero_point: 109}
      k2: {dtype: uint8, shape: [6], scale: 0.0278, zero_point: 140}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, k2], outputs: [{dtype: uint8, scale: 0.0483, zero_point: 91}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, x]}
    outputs: [concat]
- <<: &h352fcc {description: 'An output that is known beforehand is still written, on every run.', tags: [generated]}
  id: folded-output
  graph:
    inputs: {x: {dtype: float32, shape: [8, 9]}}
    constants:
      k: {dtype: float32, shape: [8, 9]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    outputs: [mul, add]
- <<: *h352fcc
  id: folded-output.constant.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 8]}}
    constants: {k: {dtype: float32, shape: [4, 8]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [k, k]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat, concat2]
- <<: *h352fcc
  id: folded-output.folded-twice.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [6, 6]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    outputs: [mul, add, mul]
- <<: *h352fcc
  id: folded-output.folded-and-read
  graph:
    inputs: {x: {dtype: float32, shape: [8, 7]}}
    constants:
      k: {dtype: float32, shape: [8, 7]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, mul]}
    outputs: [mul, add]
- <<: &h137cbd {description: Weights that layers of constants compute are packed only once they have been computed., tags: [generated]}
  id: computed-weights
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 7, 6]}}
    constants:
      k: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, k2]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, mul]}
    outputs: [convolution2d]
- <<: *h137cbd
  id: computed-weights.nhwc.depthwise.decompressed.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 4]}}
    constants:
      k: {dtype: uint8, shape: [1, 2, 2, 4], data: {generator: uniform, low: 1, high: 9}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: 3.0, high: 6.0}}
      k3: {dtype: float32, shape: [2, 1], data: {generator: uniform, low: 0.1, high: 0.5}}
    layers:
    - {name: cast, op: Cast, inputs: [k], outputs: [{dtype: float32}]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [cast, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, k3]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, mul]}
    outputs: [depthwise_convolution2d]
- <<: *h137cbd
  id: computed-weights.matmul.transposed.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants: {k: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    outputs: [batch_mat_mul]
- <<: *h137cbd
  id: computed-weights.nhwc.dense.joined
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants:
      k: {dtype: float32, shape: [4, 2], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [4, 2], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [k, k2]}
    - {name: fully_connected, op: FullyConnected, inputs: [x, concat]}
    outputs: [fully_connected]
- <<: *h137cbd
  id: computed-weights.depthwise.widened
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 7, 4]}}
    constants: {k: {dtype: int8, shape: [1, 2, 2, 4], scale: 0.00804, zero_point: -25}}
    layers:
    - {name: dequantize, op: Dequantize, inputs: [k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, dequantize]}
    outputs: [depthwise_convolution2d]
- <<: *h137cbd
  id: computed-weights.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 4, 6, 7], scale: 0.0323, zero_point: 12}}
    constants:
      k: {dtype: int8, shape: [4, 4, 4, 4], scale: 0.0089, zero_point: -22}
      k2: {dtype: int8, shape: [4], scale: 0.00682, zero_point: 33}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, k2], outputs: [{dtype: int8, scale: 0.00491, zero_point: -22}]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, mul], outputs: [{dtype: int8, scale: 0.0987, zero_point: 10}]}
    outputs: [convolution2d]
- <<: *h137cbd
  id: computed-weights.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 4, 4, 6]}}
    constants:
      k: {dtype: float16, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float16, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, k2]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, mul]}
    outputs: [convolution2d]
