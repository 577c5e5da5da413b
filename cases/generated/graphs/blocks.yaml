# Generated, and only ever added to. See docs/suite.md.
format: 1
cases:
- <<: &hc3ace1 {description: 'Attention''s kernel takes its scale, its mask and the layout of its keys from the formula.', tags: [generated]}
  id: spelled-attention
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.distinct.scores-multiplied.weakly-filled.already-turned.capped
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 2, 8, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [0.35355338]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [2]}
      k4: {dtype: bool, shape: [3, 5], data: [1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1]}
      k5: {dtype: float32, shape: [], data: [-1]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [div]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [tanh, k3]}
    - {name: select, op: Select, inputs: [k4, mul2, k5]}
    - {name: softmax, op: Softmax, inputs: [select]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.unit.unusual.causal.one-head
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 1, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 1, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [-0.2]}
      k2: {dtype: bool, shape: [1, 5], data: [1, 1, 1, 1, 1]}
      k3: {dtype: float32, shape: [], data: [-10000]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    - {name: select, op: Select, inputs: [k2, mul, k3]}
    - {name: softmax, op: Softmax, inputs: [select]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.on-both.padding.heads-last.capped
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      m: {dtype: float32, shape: [1, 1, 1, 4], data: {generator: choice, of: [0, 1, 1], put: {"0": 1, "-1": 1}}}
    constants:
      k: {dtype: float32, shape: [], data: [0.70710677]}
      k2: {dtype: float32, shape: [], data: [0.70710677]}
      k3: {dtype: float32, shape: [], data: [2]}
      k4: {dtype: float32, shape: [], data: [2]}
      k5: {dtype: float32, shape: [], data: [1]}
      k6: {dtype: float32, shape: [], data: [-10000]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, k2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, mul2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k3]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [div]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [tanh, k4]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k5, m]}
    - {name: mul4, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, k6]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul3, mul4]}
    - {name: softmax, op: Softmax, inputs: [add]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.distinct.unusual.causal-added.flagged.capped
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 2, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [-0.2]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [2]}
      k4: {dtype: float32, shape: [3, 5], data: [0, 0, 0, -10000, -10000, 0, 0, 0, 0, -10000, 0, 0, 0, 0, 0]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [x, x3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [div]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [tanh, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k4]}
    - {name: softmax, op: Softmax, inputs: [add]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.unit.unscaled.bias-for-heads.heads-last.capped
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 5, 2, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [2, 1, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [div]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [tanh, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, x4]}
    - {name: softmax, op: Softmax, inputs: [add]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.unit.on-queries.causal-banded.one-head.capped
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 1, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 1, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [0.35355338]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [2]}
      k4: {dtype: bool, shape: [1, 5], data: [0, 0, 0, 1, 1]}
      k5: {dtype: float32, shape: [], data: [-10000]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k2]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [div]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [tanh, k3]}
    - {name: select, op: Select, inputs: [k4, mul2, k5]}
    - {name: softmax, op: Softmax, inputs: [select]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.unit.on-both.additive.heads-last
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 5, 2, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [2, 1, 1, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [0.59460354]}
      k2: {dtype: float32, shape: [], data: [0.59460354]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, k2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, mul2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x4]}
    - {name: softmax, op: Softmax, inputs: [add]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.unscaled.bias-for-queries.one-head
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 1, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 1, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x4]}
    - {name: softmax, op: Softmax, inputs: [add]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.on-both.causal-shifted.capped
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [0.70710677]}
      k2: {dtype: float32, shape: [], data: [0.70710677]}
      k3: {dtype: float32, shape: [], data: [2]}
      k4: {dtype: float32, shape: [], data: [2]}
      k5: {dtype: bool, shape: [4, 4], data: [1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1]}
      k6: {dtype: float32, shape: [], data: [-10000]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose, k2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, mul2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k3]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [div]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [tanh, k4]}
    - {name: select, op: Select, inputs: [k5, mul3, k6]}
    - {name: softmax, op: Softmax, inputs: [select]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.unit.unscaled.filled
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 2, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: bool, shape: [1, 5], data: [0, 0, 0, 0, 0]}
      k2: {dtype: float32, shape: [], data: [-10000]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: select, op: Select, inputs: [k, k2, batch_mat_mul]}
    - {name: softmax, op: Softmax, inputs: [select]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.mask-before-scale
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [1, 1, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [0.4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x4]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k]}
    - {name: softmax, op: Softmax, inputs: [mul]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.softmax-over-queries
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: softmax, op: Softmax, attrs: {axis: -2}, inputs: [div]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.keys-as-values
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.scaled-result
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [softmax, k2]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [mul, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.head-gains
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [4, 1, 1], data: {generator: uniform, low: 0.1, high: 0.8}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    - {name: softmax, op: Softmax, inputs: [mul]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float16, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float16, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float16, shape: [], data: [2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.div-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, batch_mat_mul]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.div-constant-off
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [2.02]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.batch-mat-mul-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, x]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.causal-banded.already-turned
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: bool, shape: [4, 4], data: [1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1]}
      k3: {dtype: float32, shape: [], data: [-10000]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x3]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: select, op: Select, inputs: [k2, div, k3]}
    - {name: softmax, op: Softmax, inputs: [select]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.unscaled.weakly-filled.flagged
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: bool, shape: [4, 4], data: [1, 0, 0, 0, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 1, 1]}
      k2: {dtype: float32, shape: [], data: [-1]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [x, x3]}
    - {name: select, op: Select, inputs: [k, batch_mat_mul, k2]}
    - {name: softmax, op: Softmax, inputs: [select]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.batch-mat-mul2-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x2, softmax]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.batch-mat-mul-is-output
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2, batch_mat_mul]
- <<: *hc3ace1
  id: spelled-attention.div-constant-vector
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [4], data: [2, 3, 2, 3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.unit.scores-multiplied.padding.flagged
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 2, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      m: {dtype: float32, shape: [2, 1, 1, 5], data: {generator: choice, of: [0, 1, 1], put: {"0": 1, "-1": 1}}}
    constants:
      k: {dtype: float32, shape: [], data: [0.35355338]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [-10000]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [x, x3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k2, m]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    - {name: softmax, op: Softmax, inputs: [add]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.on-queries.causal
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: bool, shape: [4, 4], data: [1, 0, 0, 0, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 1, 1]}
      k3: {dtype: float32, shape: [], data: [-10000]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, transpose]}
    - {name: select, op: Select, inputs: [k2, batch_mat_mul, k3]}
    - {name: softmax, op: Softmax, inputs: [select]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.scores-multiplied.bias-for-heads.one-head
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 1, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 1, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [4, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [0.5]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, x4]}
    - {name: softmax, op: Softmax, inputs: [add]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.div-is-output
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2, div]
- <<: *hc3ace1
  id: spelled-attention.unit.causal.heads-last.capped
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 5, 2, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [2.828427]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [2]}
      k4: {dtype: bool, shape: [1, 5], data: [1, 1, 1, 1, 1]}
      k5: {dtype: float32, shape: [], data: [-10000]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [div, k2]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [div2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [tanh, k3]}
    - {name: select, op: Select, inputs: [k4, mul, k5]}
    - {name: softmax, op: Softmax, inputs: [select]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.on-both.causal.already-turned.capped.keys-as-values
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [0.70710677]}
      k2: {dtype: float32, shape: [], data: [0.70710677]}
      k3: {dtype: float32, shape: [], data: [2]}
      k4: {dtype: float32, shape: [], data: [2]}
      k5: {dtype: bool, shape: [4, 4], data: [1, 0, 0, 0, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 1, 1]}
      k6: {dtype: float32, shape: [], data: [-10000]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x3, k2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, mul2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k3]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [div]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [tanh, k4]}
    - {name: select, op: Select, inputs: [k5, mul3, k6]}
    - {name: softmax, op: Softmax, inputs: [select]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.unusual.heads-last.capped
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [-0.2]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [div]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [tanh, k3]}
    - {name: softmax, op: Softmax, inputs: [mul2]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.filled.one-head.capped
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 1, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 1, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [2]}
      k4: {dtype: bool, shape: [4, 4], data: [0, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0]}
      k5: {dtype: float32, shape: [], data: [-10000]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [div, k2]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [div2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [tanh, k3]}
    - {name: select, op: Select, inputs: [k4, k5, mul]}
    - {name: softmax, op: Softmax, inputs: [select]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.unit.bias-for-queries.flagged.capped
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 2, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [1, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [2.828427]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [x, x3]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [div, k2]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [div2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [tanh, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, x4]}
    - {name: softmax, op: Softmax, inputs: [add]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: *hc3ace1
  id: spelled-attention.distinct.scores-multiplied.causal-added.heads-last
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [2, 5, 2, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [], data: [0.35355338]}
      k2: {dtype: float32, shape: [3, 5], data: [0, 0, 0, -10000, -10000, 0, 0, 0, 0, -10000, 0, 0, 0, 0, 0]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2]}
    - {name: softmax, op: Softmax, inputs: [add]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [softmax, x2]}
    outputs: [batch_mat_mul2]
- <<: &h7f199d {description: An attention block's kernel finds each head's weights where the reshapes put them., tags: [generated]}
  id: multi-head
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w3: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k4: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: batch_mat_mul3, op: BatchMatMul, inputs: [x, w3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul2, k2]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul3, k3]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [add]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [add2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [add3]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: transpose4, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [transpose2]}
    - {name: batch_mat_mul4, op: BatchMatMul, inputs: [transpose, transpose4]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul4, k4]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul5, op: BatchMatMul, inputs: [softmax, transpose3]}
    - {name: transpose5, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [batch_mat_mul5]}
    - {name: reshape4, op: Reshape, attrs: {shape: [2, 3, 8]}, inputs: [transpose5]}
    outputs: [reshape4]
- <<: *h7f199d
  id: multi-head.unbiased.masked.wide-values
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      m: {dtype: float32, shape: [2, 1, 1, 3], data: {generator: choice, of: [0, 1, 1], put: {"0": 1, "-1": 1}}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w3: {dtype: float32, shape: [8, 12], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [-10000]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: batch_mat_mul3, op: BatchMatMul, inputs: [x, w3]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [batch_mat_mul]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [batch_mat_mul2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 6]}, inputs: [batch_mat_mul3]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: transpose4, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [transpose2]}
    - {name: batch_mat_mul4, op: BatchMatMul, inputs: [transpose, transpose4]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul4, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k2, m]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [div, mul]}
    - {name: softmax, op: Softmax, inputs: [add]}
    - {name: batch_mat_mul5, op: BatchMatMul, inputs: [softmax, transpose3]}
    - {name: transpose5, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [batch_mat_mul5]}
    - {name: reshape4, op: Reshape, attrs: {shape: [2, 3, 12]}, inputs: [transpose5]}
    outputs: [reshape4]
- <<: *h7f199d
  id: multi-head.packed-by-head.fused.wide-values
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: float32, shape: [24, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [24]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 12]}, inputs: [fully_connected]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: split, op: Split, attrs: {sizes: [4, 4, 4], axis: -1}, inputs: [transpose]}
    - {name: attention, op: Attention, inputs: [split, 'split:1', 'split:2']}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [attention]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 8]}, inputs: [transpose2]}
    outputs: [reshape2]
- <<: *h7f199d
  id: multi-head.packed.causal
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: float32, shape: [24, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [24]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: split, op: Split, attrs: {sizes: [8, 8, 8], axis: -1}, inputs: [fully_connected]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [split]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:1']}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: ['split:2']}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, attrs: {causal: true}, inputs: [transpose, transpose2, transpose3]}
    - {name: transpose4, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [attention]}
    - {name: reshape4, op: Reshape, attrs: {shape: [2, 3, 8]}, inputs: [transpose4]}
    outputs: [reshape4]
- <<: *h7f199d
  id: multi-head.heads-innermost
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w3: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k4: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: batch_mat_mul3, op: BatchMatMul, inputs: [x, w3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul2, k2]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul3, k3]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 4, 2]}, inputs: [add]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 4, 2]}, inputs: [add2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [reshape2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 4, 2]}, inputs: [add3]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [reshape3]}
    - {name: transpose4, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [transpose2]}
    - {name: batch_mat_mul4, op: BatchMatMul, inputs: [transpose, transpose4]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul4, k4]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul5, op: BatchMatMul, inputs: [softmax, transpose3]}
    - {name: transpose5, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [batch_mat_mul5]}
    - {name: reshape4, op: Reshape, attrs: {shape: [2, 3, 8]}, inputs: [transpose5]}
    outputs: [reshape4]
- <<: *h7f199d
  id: multi-head.heads-left-unmerged
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w3: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k4: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: batch_mat_mul3, op: BatchMatMul, inputs: [x, w3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul2, k2]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul3, k3]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [add]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [add2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [add3]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: transpose4, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [transpose2]}
    - {name: batch_mat_mul4, op: BatchMatMul, inputs: [transpose, transpose4]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul4, k4]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul5, op: BatchMatMul, inputs: [softmax, transpose3]}
    - {name: reshape4, op: Reshape, attrs: {shape: [2, 3, 8]}, inputs: [batch_mat_mul5]}
    outputs: [reshape4]
- <<: *h7f199d
  id: multi-head.cross
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      x2: {dtype: float32, shape: [2, 5, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w3: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k4: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x2, w2]}
    - {name: batch_mat_mul3, op: BatchMatMul, inputs: [x2, w3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul2, k2]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul3, k3]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [add]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 5, 2, 4]}, inputs: [add2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 5, 2, 4]}, inputs: [add3]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: transpose4, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [transpose2]}
    - {name: batch_mat_mul4, op: BatchMatMul, inputs: [transpose, transpose4]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul4, k4]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul5, op: BatchMatMul, inputs: [softmax, transpose3]}
    - {name: transpose5, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [batch_mat_mul5]}
    - {name: reshape4, op: Reshape, attrs: {shape: [2, 3, 8]}, inputs: [transpose5]}
    outputs: [reshape4]
- <<: *h7f199d
  id: multi-head.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: float16, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float16, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w3: {dtype: float16, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float16, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float16, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k4: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: batch_mat_mul3, op: BatchMatMul, inputs: [x, w3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul2, k2]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul3, k3]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [add]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [add2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [add3]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: transpose4, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [transpose2]}
    - {name: batch_mat_mul4, op: BatchMatMul, inputs: [transpose, transpose4]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul4, k4]}
    - {name: softmax, op: Softmax, inputs: [div]}
    - {name: batch_mat_mul5, op: BatchMatMul, inputs: [softmax, transpose3]}
    - {name: transpose5, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [batch_mat_mul5]}
    - {name: reshape4, op: Reshape, attrs: {shape: [2, 3, 8]}, inputs: [transpose5]}
    outputs: [reshape4]
- <<: *h7f199d
  id: multi-head.cross.masked.wide-values.heads-left-unmerged
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      x2: {dtype: float32, shape: [2, 5, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      m: {dtype: float32, shape: [2, 1, 1, 5], data: {generator: choice, of: [0, 1, 1], put: {"0": 1, "-1": 1}}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w3: {dtype: float32, shape: [8, 12], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [12], data: {generator: uniform, low: -1.0, high: 1.0}}
      k4: {dtype: float32, shape: [], data: [2]}
      k5: {dtype: float32, shape: [], data: [1]}
      k6: {dtype: float32, shape: [], data: [-10000]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x2, w2]}
    - {name: batch_mat_mul3, op: BatchMatMul, inputs: [x2, w3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul2, k2]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul3, k3]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [add]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 5, 2, 4]}, inputs: [add2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 5, 2, 6]}, inputs: [add3]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: transpose4, op: Transpose, attrs: {permutation: [0, 1, 3, 2]}, inputs: [transpose2]}
    - {name: batch_mat_mul4, op: BatchMatMul, inputs: [transpose, transpose4]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul4, k4]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k5, m]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, k6]}
    - {name: add4, op: ElementwiseBinary, attrs: {operation: add}, inputs: [div, mul]}
    - {name: softmax, op: Softmax, inputs: [add4]}
    - {name: batch_mat_mul5, op: BatchMatMul, inputs: [softmax, transpose3]}
    - {name: reshape4, op: Reshape, attrs: {shape: [2, 3, 12]}, inputs: [batch_mat_mul5]}
    outputs: [reshape4]
- <<: *h7f199d
  id: multi-head.unbiased.fused
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w3: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: batch_mat_mul3, op: BatchMatMul, inputs: [x, w3]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [batch_mat_mul]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [batch_mat_mul2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [batch_mat_mul3]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    - {name: transpose4, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [attention]}
    - {name: reshape4, op: Reshape, attrs: {shape: [2, 3, 8]}, inputs: [transpose4]}
    outputs: [reshape4]
- <<: *h7f199d
  id: multi-head.cross.causal.wide-values
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      x2: {dtype: float32, shape: [2, 5, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w3: {dtype: float32, shape: [8, 12], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [12], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x2, w2]}
    - {name: batch_mat_mul3, op: BatchMatMul, inputs: [x2, w3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul2, k2]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul3, k3]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 2, 4]}, inputs: [add]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 5, 2, 4]}, inputs: [add2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 5, 2, 6]}, inputs: [add3]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [reshape3]}
    - {name: attention, op: Attention, attrs: {causal: true}, inputs: [transpose, transpose2, transpose3]}
    - {name: transpose4, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [attention]}
    - {name: reshape4, op: Reshape, attrs: {shape: [2, 3, 12]}, inputs: [transpose4]}
    outputs: [reshape4]
- <<: *h7f199d
  id: multi-head.cross.fused.wide-values.heads-innermost
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      x2: {dtype: float32, shape: [2, 5, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w3: {dtype: float32, shape: [8, 12], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [12], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x2, w2]}
    - {name: batch_mat_mul3, op: BatchMatMul, inputs: [x2, w3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul2, k2]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul3, k3]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 3, 4, 2]}, inputs: [add]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 5, 4, 2]}, inputs: [add2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [reshape2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [2, 5, 6, 2]}, inputs: [add3]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [reshape3]}
    - {name: attention, op: Attention, inputs: [transpose, transpose2, transpose3]}
    - {name: transpose4, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [attention]}
    - {name: reshape4, op: Reshape, attrs: {shape: [2, 3, 12]}, inputs: [transpose4]}
    outputs: [reshape4]
- <<: &h5320c8 {description: 'A decoder''s kernel appends to its cache, and neighbouring heads share a key head.', tags: [generated]}
  id: cached-attention
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x5: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [x4, x2]}
    - {name: concat2, op: Concat, attrs: {axis: 2}, inputs: [x5, x3]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 1, 5, 8]}, inputs: [concat]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 2, 2, 5, 8]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 4, 5, 8]}, inputs: [broadcast_to]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 2, 1, 5, 8]}, inputs: [concat2]}
    - {name: broadcast_to2, op: BroadcastTo, attrs: {shape: [1, 2, 2, 5, 8]}, inputs: [reshape3]}
    - {name: reshape4, op: Reshape, attrs: {shape: [1, 4, 5, 8]}, inputs: [broadcast_to2]}
    - {name: attention, op: Attention, attrs: {causal: true, offset: 4}, inputs: [x, reshape2, reshape4]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [attention]}
    - {name: reshape5, op: Reshape, attrs: {shape: [1, 1, 32]}, inputs: [transpose]}
    outputs: [reshape5]
- <<: *h5320c8
  id: cached-attention.prefill.in-the-op.scaled-queries.presents
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 2, 3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 2, 3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x5: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [0.6]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [x4, x2]}
    - {name: concat2, op: Concat, attrs: {axis: 2}, inputs: [x5, x3]}
    - {name: attention, op: Attention, attrs: {causal: true, offset: 4}, inputs: [mul, concat, concat2]}
    outputs: [attention, concat, concat2]
- <<: *h5320c8
  id: cached-attention.in-the-op.scaled-values.presents
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x5: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [0.6]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x3, k]}
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [x4, x2]}
    - {name: concat2, op: Concat, attrs: {axis: 2}, inputs: [x5, mul]}
    - {name: attention, op: Attention, attrs: {causal: true, offset: 4}, inputs: [x, concat, concat2]}
    outputs: [attention, concat, concat2]
- <<: *h5320c8
  id: cached-attention.prefill.in-the-op.scaled-keys
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 2, 3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 2, 3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x5: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [0.6]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k]}
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [x4, mul]}
    - {name: concat2, op: Concat, attrs: {axis: 2}, inputs: [x5, x3]}
    - {name: attention, op: Attention, attrs: {causal: true, offset: 4}, inputs: [x, concat, concat2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [attention]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 32]}, inputs: [transpose]}
    outputs: [reshape]
- <<: *h5320c8
  id: cached-attention.heads-tiled
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x5: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [x4, x2]}
    - {name: concat2, op: Concat, attrs: {axis: 2}, inputs: [x5, x3]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 1, 2, 5, 8]}, inputs: [concat]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 2, 2, 5, 8]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 4, 5, 8]}, inputs: [broadcast_to]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 1, 2, 5, 8]}, inputs: [concat2]}
    - {name: broadcast_to2, op: BroadcastTo, attrs: {shape: [1, 2, 2, 5, 8]}, inputs: [reshape3]}
    - {name: reshape4, op: Reshape, attrs: {shape: [1, 4, 5, 8]}, inputs: [broadcast_to2]}
    - {name: attention, op: Attention, attrs: {causal: true, offset: 4}, inputs: [x, reshape2, reshape4]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [attention]}
    - {name: reshape5, op: Reshape, attrs: {shape: [1, 1, 32]}, inputs: [transpose]}
    outputs: [reshape5]
- <<: *h5320c8
  id: cached-attention.prefill.rotated.presents
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 2, 3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 2, 3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      p: {dtype: int64, shape: [1, 3], data: {generator: uniform, low: 0, high: 8}}
      x4: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x5: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [9, 4], data: {generator: rotary, function: cos, base: 100}}
      k2: {dtype: float32, shape: [9, 4], data: {generator: rotary, function: sin, base: 100}}
    layers:
    - {name: rotary_embedding, op: RotaryEmbedding, inputs: [x, k, k2, p]}
    - {name: rotary_embedding2, op: RotaryEmbedding, inputs: [x2, k, k2, p]}
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [x4, rotary_embedding2]}
    - {name: concat2, op: Concat, attrs: {axis: 2}, inputs: [x5, x3]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 1, 7, 8]}, inputs: [concat]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 2, 2, 7, 8]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 4, 7, 8]}, inputs: [broadcast_to]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 2, 1, 7, 8]}, inputs: [concat2]}
    - {name: broadcast_to2, op: BroadcastTo, attrs: {shape: [1, 2, 2, 7, 8]}, inputs: [reshape3]}
    - {name: reshape4, op: Reshape, attrs: {shape: [1, 4, 7, 8]}, inputs: [broadcast_to2]}
    - {name: attention, op: Attention, attrs: {causal: true, offset: 4}, inputs: [rotary_embedding, reshape2, reshape4]}
    outputs: [attention, concat, concat2]
- <<: *h5320c8
  id: cached-attention.cache-last
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x5: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [x2, x4]}
    - {name: concat2, op: Concat, attrs: {axis: 2}, inputs: [x3, x5]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 1, 5, 8]}, inputs: [concat]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 2, 2, 5, 8]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 4, 5, 8]}, inputs: [broadcast_to]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 2, 1, 5, 8]}, inputs: [concat2]}
    - {name: broadcast_to2, op: BroadcastTo, attrs: {shape: [1, 2, 2, 5, 8]}, inputs: [reshape3]}
    - {name: reshape4, op: Reshape, attrs: {shape: [1, 4, 5, 8]}, inputs: [broadcast_to2]}
    - {name: attention, op: Attention, attrs: {causal: true, offset: 3}, inputs: [x, reshape2, reshape4]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [attention]}
    - {name: reshape5, op: Reshape, attrs: {shape: [1, 1, 32]}, inputs: [transpose]}
    outputs: [reshape5]
- <<: *h5320c8
  id: cached-attention.normalized
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x5: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [x, k]}
    - {name: rms_normalization2, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [x2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [x4, rms_normalization2]}
    - {name: concat2, op: Concat, attrs: {axis: 2}, inputs: [x5, x3]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 1, 5, 8]}, inputs: [concat]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 2, 2, 5, 8]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 4, 5, 8]}, inputs: [broadcast_to]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 2, 1, 5, 8]}, inputs: [concat2]}
    - {name: broadcast_to2, op: BroadcastTo, attrs: {shape: [1, 2, 2, 5, 8]}, inputs: [reshape3]}
    - {name: reshape4, op: Reshape, attrs: {shape: [1, 4, 5, 8]}, inputs: [broadcast_to2]}
    - {name: attention, op: Attention, attrs: {causal: true, offset: 4}, inputs: [rms_normalization, reshape2, reshape4]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [attention]}
    - {name: reshape5, op: Reshape, attrs: {shape: [1, 1, 32]}, inputs: [transpose]}
    outputs: [reshape5]
- <<: *h5320c8
  id: cached-attention.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [1, 4, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float16, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float16, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float16, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x5: {dtype: float16, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [x4, x2]}
    - {name: concat2, op: Concat, attrs: {axis: 2}, inputs: [x5, x3]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 1, 5, 8]}, inputs: [concat]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 2, 2, 5, 8]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 4, 5, 8]}, inputs: [broadcast_to]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 2, 1, 5, 8]}, inputs: [concat2]}
    - {name: broadcast_to2, op: BroadcastTo, attrs: {shape: [1, 2, 2, 5, 8]}, inputs: [reshape3]}
    - {name: reshape4, op: Reshape, attrs: {shape: [1, 4, 5, 8]}, inputs: [broadcast_to2]}
    - {name: attention, op: Attention, attrs: {causal: true, offset: 4}, inputs: [x, reshape2, reshape4]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [attention]}
    - {name: reshape5, op: Reshape, attrs: {shape: [1, 1, 32]}, inputs: [transpose]}
    outputs: [reshape5]
- <<: *h5320c8
  id: cached-attention.bfloat16
  graph:
    inputs:
      x: {dtype: bfloat16, shape: [1, 4, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: bfloat16, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: bfloat16, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: bfloat16, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x5: {dtype: bfloat16, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [x4, x2]}
    - {name: concat2, op: Concat, attrs: {axis: 2}, inputs: [x5, x3]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 1, 5, 8]}, inputs: [concat]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 2, 2, 5, 8]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 4, 5, 8]}, inputs: [broadcast_to]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 2, 1, 5, 8]}, inputs: [concat2]}
    - {name: broadcast_to2, op: BroadcastTo, attrs: {shape: [1, 2, 2, 5, 8]}, inputs: [reshape3]}
    - {name: reshape4, op: Reshape, attrs: {shape: [1, 4, 5, 8]}, inputs: [broadcast_to2]}
    - {name: attention, op: Attention, attrs: {causal: true, offset: 4}, inputs: [x, reshape2, reshape4]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [attention]}
    - {name: reshape5, op: Reshape, attrs: {shape: [1, 1, 32]}, inputs: [transpose]}
    outputs: [reshape5]
- <<: *h5320c8
  id: cached-attention.reshape2-is-output
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x3: {dtype: float32, shape: [1, 2, 1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x4: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x5: {dtype: float32, shape: [1, 2, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [x4, x2]}
    - {name: concat2, op: Concat, attrs: {axis: 2}, inputs: [x5, x3]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 1, 5, 8]}, inputs: [concat]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 2, 2, 5, 8]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 4, 5, 8]}, inputs: [broadcast_to]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 2, 1, 5, 8]}, inputs: [concat2]}
    - {name: broadcast_to2, op: BroadcastTo, attrs: {shape: [1, 2, 2, 5, 8]}, inputs: [reshape3]}
    - {name: reshape4, op: Reshape, attrs: {shape: [1, 4, 5, 8]}, inputs: [broadcast_to2]}
    - {name: attention, op: Attention, attrs: {causal: true, offset: 4}, inputs: [x, reshape2, reshape4]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3]}, inputs: [attention]}
    - {name: reshape5, op: Reshape, attrs: {shape: [1, 1, 32]}, inputs: [transpose]}
    outputs: [reshape5, reshape2]
- <<: &h22d138 {description: 'A transformer''s feed-forward block, with its normalization and its residual connection.', tags: [generated]}
  id: feed-forward
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 2], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [2, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      w2: {dtype: float32, shape: [2, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      w3: {dtype: float32, shape: [2, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [rms_normalization, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [rms_normalization, w2]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [batch_mat_mul]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [silu, batch_mat_mul2]}
    - {name: fully_connected, op: FullyConnected, inputs: [mul, w3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x]}
    outputs: [add]
- <<: *h22d138
  id: feed-forward.one-product.relu.layer-last.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 16], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [16, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      w2: {dtype: float32, shape: [16, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: split, op: Split, attrs: {sizes: [8, 8], axis: -1}, inputs: [batch_mat_mul]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [split]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [relu, 'split:1']}
    - {name: fully_connected, op: FullyConnected, inputs: [mul, w2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [add, k, k2]}
    outputs: [layer_normalization]
- <<: *h22d138
  id: feed-forward.plain.gelu-tanh.long
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5, 19], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [19, 8], data: {generator: uniform, low: -0.6, high: 0.6}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [19, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [19]}
    layers:
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [rms_normalization, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    - {name: gelu_tanh, op: Activation, attrs: {function: gelu_tanh}, inputs: [add]}
    - {name: fully_connected, op: FullyConnected, inputs: [gelu_tanh, w2, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x]}
    outputs: [add2]
- <<: *h22d138
  id: feed-forward.low-rank.gelu.layer-first.long
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 22], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [22, 8], data: {generator: uniform, low: -0.6, high: 0.6}}
      w2: {dtype: float32, shape: [22, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      w3: {dtype: float32, shape: [2, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [], data: [0.5]}
      w4: {dtype: float32, shape: [22, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: layer_normalization, op: LayerNormalization, inputs: [x, k, k2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [layer_normalization, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [layer_normalization, w2]}
    - {name: batch_mat_mul3, op: BatchMatMul, inputs: [batch_mat_mul2, w3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul3, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, mul]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [add]}
    - {name: fully_connected, op: FullyConnected, inputs: [gelu, w4]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x]}
    outputs: [add2]
- <<: *h22d138
  id: feed-forward.gate-on-up
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [5, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [5, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      w3: {dtype: float32, shape: [5, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [rms_normalization, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [rms_normalization, w2]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [batch_mat_mul2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, silu]}
    - {name: fully_connected, op: FullyConnected, inputs: [mul, w3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x]}
    outputs: [add]
- <<: *h22d138
  id: feed-forward.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 6, 3], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float16, shape: [3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      w2: {dtype: float16, shape: [3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      w3: {dtype: float16, shape: [3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [rms_normalization, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [rms_normalization, w2]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [batch_mat_mul]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [silu, batch_mat_mul2]}
    - {name: fully_connected, op: FullyConnected, inputs: [mul, w3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x]}
    outputs: [add]
- <<: *h22d138
  id: feed-forward.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 6, 3], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: bfloat16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: bfloat16, shape: [3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      w2: {dtype: bfloat16, shape: [3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      w3: {dtype: bfloat16, shape: [3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [rms_normalization, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [rms_normalization, w2]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [batch_mat_mul]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [silu, batch_mat_mul2]}
    - {name: fully_connected, op: FullyConnected, inputs: [mul, w3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x]}
    outputs: [add]
- <<: *h22d138
  id: feed-forward.fully-connected-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6, 3], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      w2: {dtype: float32, shape: [3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      w3: {dtype: float32, shape: [3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [rms_normalization, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [rms_normalization, w2]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [batch_mat_mul]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [silu, batch_mat_mul2]}
    - {name: fully_connected, op: FullyConnected, inputs: [mul, w3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x]}
    outputs: [add, fully_connected]
- <<: *h22d138
  id: feed-forward.one-product.layer-first.unit
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6, 1], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [1, 16], data: {generator: uniform, low: -3.0, high: 3.0}}
      w2: {dtype: float32, shape: [1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: layer_normalization, op: LayerNormalization, inputs: [x, k, k2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [layer_normalization, w]}
    - {name: split, op: Split, attrs: {sizes: [8, 8], axis: -1}, inputs: [batch_mat_mul]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [split]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [silu, 'split:1']}
    - {name: fully_connected, op: FullyConnected, inputs: [mul, w2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x]}
    outputs: [add]
- <<: &hb2ecc0 {description: 'Embeddings that are summed and normalized become one kernel, which must look up each one.', tags: [generated]}
  id: embedding
  graph:
    inputs: {ids: {dtype: int64, shape: [2, 4], data: {generator: uniform, low: 0, high: 10}}}
    constants:
      k: {dtype: float32, shape: [11, 8]}
      k2: {dtype: float32, shape: [6, 8]}
      k3: {dtype: int32, shape: [1, 4], data: [0, 1, 2, 3]}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: gather, op: Gather, inputs: [k, ids]}
    - {name: gather2, op: Gather, inputs: [k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gather, gather2]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 1.0e-12}, inputs: [add, k4, k5]}
    outputs: [layer_normalization]
- <<: *hb2ecc0
  id: embedding.constant-offset.segments.scaled.cube
  graph:
    inputs:
      ids: {dtype: int64, shape: [2, 4], data: {generator: uniform, low: 0, high: 10}}
      ids2: {dtype: int64, shape: [2, 4], data: {generator: uniform, low: 0, high: 1}}
    constants:
      k: {dtype: float32, shape: [11, 8]}
      k2: {dtype: float32, shape: [], data: [2.5]}
      k3: {dtype: float32, shape: [6, 8]}
      k4: {dtype: int32, shape: [1, 4], data: [2, 3, 4, 5]}
      k5: {dtype: float32, shape: [2, 8]}
      k6: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: gather, op: Gather, inputs: [k, ids]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, k2]}
    - {name: gather2, op: Gather, inputs: [k3, k4]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, gather2]}
    - {name: gather3, op: Gather, inputs: [k5, ids2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, gather3]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 1.0e-12}, inputs: [add2, k6, k7]}
    outputs: [layer_normalization]
- <<: *hb2ecc0
  id: embedding.shared-by-batches.scaled.unit
  graph:
    inputs:
      ids: {dtype: int64, shape: [2, 4], data: {generator: uniform, low: 0, high: 10}}
      ids2: {dtype: int64, shape: [1, 4], data: {generator: uniform, low: 0, high: 5}}
    constants:
      k: {dtype: float32, shape: [11, 8]}
      k2: {dtype: float32, shape: [], data: [2.5]}
      k3: {dtype: float32, shape: [6, 8]}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: gather, op: Gather, inputs: [k, ids]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, k2]}
    - {name: gather2, op: Gather, inputs: [k3, ids2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, gather2]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 1.0e-12}, inputs: [add, k4, k5]}
    outputs: [layer_normalization]
- <<: *hb2ecc0
  id: embedding.given.segments.packed
  graph:
    inputs:
      ids: {dtype: int64, shape: [2, 4], data: {generator: uniform, low: 0, high: 10}}
      ids2: {dtype: int64, shape: [2, 4], data: {generator: uniform, low: 0, high: 5}}
      ids3: {dtype: int64, shape: [2, 4], data: {generator: uniform, low: 0, high: 1}}
    constants:
      k: {dtype: float32, shape: [11, 8]}
      k2: {dtype: float32, shape: [6, 8]}
      k3: {dtype: float32, shape: [2, 8]}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: gather, op: Gather, inputs: [k, ids]}
    - {name: gather2, op: Gather, inputs: [k2, ids2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gather, gather2]}
    - {name: gather3, op: Gather, inputs: [k3, ids3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, gather3]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 1.0e-12}, inputs: [add2, k4, k5]}
    outputs: [layer_normalization]
- <<: *hb2ecc0
  id: embedding.added-rows.unit
  graph:
    inputs: {ids: {dtype: int64, shape: [2, 4], data: {generator: uniform, low: 0, high: 10}}}
    constants:
      k: {dtype: float32, shape: [11, 8]}
      k2: {dtype: float32, shape: [1, 6, 8]}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: gather, op: Gather, inputs: [k, ids]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0], end: [1, 4, 8], stride: [1, 1, 1]}, inputs: [k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gather, strided_slice]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 1.0e-12}, inputs: [add, k3, k4]}
    outputs: [layer_normalization]
- <<: *hb2ecc0
  id: embedding.float16
  graph:
    inputs: {ids: {dtype: int64, shape: [2, 4], data: {generator: uniform, low: 0, high: 10}}}
    constants:
      k: {dtype: float16, shape: [11, 8]}
      k2: {dtype: float16, shape: [6, 8]}
      k3: {dtype: int64, shape: [1, 4], data: [0, 1, 2, 3]}
      k4: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: gather, op: Gather, inputs: [k, ids]}
    - {name: gather2, op: Gather, inputs: [k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [gather, gather2]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 1.0e-12}, inputs: [add, k4, k5]}
    outputs: [layer_normalization]
- <<: &hd83132 {description: 'A router''s softmax comes before or after its choice, which changes the shares.', tags: [generated]}
  id: routed-experts
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants: {k: {dtype: float32, shape: [4, 6]}}
    layers:
    - {name: softmax, op: Softmax, inputs: [x]}
    - {name: top_k, op: TopK, attrs: {k: 2}, inputs: [softmax]}
    - {name: gather, op: Gather, inputs: [k, 'top_k:1']}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 2, 1]}, inputs: [top_k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, reshape]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1]}, inputs: [mul]}
    outputs: [sum]
- <<: *hd83132
  id: routed-experts.top-first.renormalized.cube
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants: {k: {dtype: float32, shape: [4, 6]}}
    layers:
    - {name: top_k, op: TopK, attrs: {k: 2}, inputs: [x]}
    - {name: softmax, op: Softmax, inputs: [top_k]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [softmax]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [softmax, sum]}
    - {name: gather, op: Gather, inputs: [k, 'top_k:1']}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 2, 1]}, inputs: [div]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, reshape]}
    - {name: sum2, op: Reduce, attrs: {operation: sum, axes: [1]}, inputs: [mul]}
    outputs: [sum2]
- <<: *hd83132
  id: routed-experts.renormalized.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants: {k: {dtype: float32, shape: [4, 6]}}
    layers:
    - {name: softmax, op: Softmax, inputs: [x]}
    - {name: top_k, op: TopK, attrs: {k: 2}, inputs: [softmax]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [top_k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [top_k, sum]}
    - {name: gather, op: Gather, inputs: [k, 'top_k:1']}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 2, 1]}, inputs: [div]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, reshape]}
    - {name: sum2, op: Reduce, attrs: {operation: sum, axes: [1]}, inputs: [mul]}
    outputs: [sum2]
- <<: *hd83132
  id: routed-experts.top-first.unit
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants: {k: {dtype: float32, shape: [4, 6]}}
    layers:
    - {name: top_k, op: TopK, attrs: {k: 2}, inputs: [x]}
    - {name: softmax, op: Softmax, inputs: [top_k]}
    - {name: gather, op: Gather, inputs: [k, 'top_k:1']}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 2, 1]}, inputs: [softmax]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gather, reshape]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1]}, inputs: [mul]}
    outputs: [sum]
- <<: &h26c5bb {description: A recurrent cell's kernel must take the gates in the order in which the formula cuts them., tags: [generated]}
  id: spelled-cell
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x2: {dtype: float32, shape: [3, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float32, shape: [3, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      w: {dtype: float32, shape: [16, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x2]}
    - {name: fully_connected, op: FullyConnected, inputs: [concat, w, k]}
    - {name: split, op: Split, attrs: {sizes: [4, 4, 4, 4], axis: -1}, inputs: [fully_connected]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: ['split:1']}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sigmoid, x3]}
    - {name: sigmoid2, op: Activation, attrs: {function: sigmoid}, inputs: [split]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: ['split:2']}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sigmoid2, tanh]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    - {name: sigmoid3, op: Activation, attrs: {function: sigmoid}, inputs: ['split:3']}
    - {name: tanh2, op: Activation, attrs: {function: tanh}, inputs: [add]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sigmoid3, tanh2]}
    outputs: [mul3, add]
- <<: *h26c5bb
  id: spelled-cell.gru.other-order.forget-bias.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x2: {dtype: float32, shape: [3, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [1]}
      w2: {dtype: float32, shape: [4, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k4: {dtype: float32, shape: [4]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x2]}
    - {name: fully_connected, op: FullyConnected, inputs: [concat, w, k]}
    - {name: split, op: Split, attrs: {sizes: [4, 4], axis: -1}, inputs: [fully_connected]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [split, k2]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sigmoid, x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k3, sigmoid]}
    - {name: sigmoid2, op: Activation, attrs: {function: sigmoid}, inputs: ['split:1']}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sigmoid2, x2]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [x, mul2]}
    - {name: fully_connected2, op: FullyConnected, inputs: [concat2, w2, k4]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [fully_connected2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, tanh]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul3]}
    outputs: [add2]
- <<: *h26c5bb
  id: spelled-cell.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [3, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x2: {dtype: float16, shape: [3, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: float16, shape: [3, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      w: {dtype: float16, shape: [16, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [16]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x2]}
    - {name: fully_connected, op: FullyConnected, inputs: [concat, w, k]}
    - {name: split, op: Split, attrs: {sizes: [4, 4, 4, 4], axis: -1}, inputs: [fully_connected]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: ['split:1']}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sigmoid, x3]}
    - {name: sigmoid2, op: Activation, attrs: {function: sigmoid}, inputs: [split]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: ['split:2']}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sigmoid2, tanh]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    - {name: sigmoid3, op: Activation, attrs: {function: sigmoid}, inputs: ['split:3']}
    - {name: tanh2, op: Activation, attrs: {function: tanh}, inputs: [add]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sigmoid3, tanh2]}
    outputs: [mul3, add]
- <<: *h26c5bb
  id: spelled-cell.bfloat16
  graph:
    inputs:
      x: {dtype: bfloat16, shape: [3, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x2: {dtype: bfloat16, shape: [3, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      x3: {dtype: bfloat16, shape: [3, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      w: {dtype: bfloat16, shape: [16, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: bfloat16, shape: [16]}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x, x2]}
    - {name: fully_connected, op: FullyConnected, inputs: [concat, w, k]}
    - {name: split, op: Split, attrs: {sizes: [4, 4, 4, 4], axis: -1}, inputs: [fully_connected]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: ['split:1']}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sigmoid, x3]}
    - {name: sigmoid2, op: Activation, attrs: {function: sigmoid}, inputs: [split]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: ['split:2']}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sigmoid2, tanh]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    - {name: sigmoid3, op: Activation, attrs: {function: sigmoid}, inputs: ['split:3']}
    - {name: tanh2, op: Activation, attrs: {function: tanh}, inputs: [add]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sigmoid3, tanh2]}
    outputs: [mul3, add]
- <<: &h298ca3 {description: 'A block of a convolutional network, in which many rewrites meet.', tags: [generated]}
  id: block-resnet
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float32, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w2]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d2, k5, k8, k6, k7]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization2, x]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu2]
- <<: *h298ca3
  id: block-resnet.nhwc.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k5: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: convolution2d2, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [relu, w2]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d2, k5, k8, k6, k7]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization2, x]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu2]
- <<: *h298ca3
  id: block-resnet.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 5, 4], scale: 0.0176, zero_point: -24}}
    constants:
      w: {dtype: int8, shape: [8, 8, 3, 3], scale: 0.0026}
      b: {dtype: int32, shape: [8], scale: 4.576e-05}
      w2: {dtype: int8, shape: [8, 8, 3, 3], scale: 0.0026}
      b2: {dtype: int32, shape: [8], scale: 6.292e-05}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0509, zero_point: 5}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.0242, zero_point: -128}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w2, b2], outputs: [{dtype: int8, scale: 0.0402, zero_point: -18}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d2, x], outputs: [{dtype: int8, scale: 0.049, zero_point: -14}]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [add], outputs: [{dtype: int8, scale: 0.0271, zero_point: -128}]}
    outputs: [relu2]
- <<: *h298ca3
  id: block-resnet.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 8, 5, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float16, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float16, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k5: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float16, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w2]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d2, k5, k8, k6, k7]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization2, x]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu2]
- <<: *h298ca3
  id: block-resnet-down
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w3: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k9: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k10: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k11: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k12: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 0, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu, w2]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d2, k5, k8, k6, k7]}
    - {name: convolution2d3, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w3]}
    - {name: batch_normalization3, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d3, k9, k12, k10, k11]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization2, batch_normalization3]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu2]
- <<: *h298ca3
  id: block-resnet-down.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [8, 3, 3, 8], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w3: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k9: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k10: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k11: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k12: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {stride: [2, 2], padding: [1, 1, 0, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: convolution2d2, op: Convolution2d, inputs: [relu, w2]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d2, k5, k8, k6, k7]}
    - {name: convolution2d3, op: Convolution2d, attrs: {stride: [2, 2]}, inputs: [x, w3]}
    - {name: batch_normalization3, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d3, k9, k12, k10, k11]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization2, batch_normalization3]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu2]
- <<: *h298ca3
  id: block-resnet-down.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 5, 4], scale: 0.0137, zero_point: -20}}
    constants:
      w: {dtype: int8, shape: [8, 8, 3, 3], scale: [0.00106, 0.0034, 0.00278, 0.00335, 0.00118, 0.00169, 0.00277, 0.00324], axis: 0}
      b: {dtype: int32, shape: [8], scale: [1.4522e-05, 4.658e-05, 3.8086e-05, 4.5894998e-05, 1.6166001e-05, 2.3153e-05, 3.7948997e-05, 4.4388e-05], axis: 0}
      w2: {dtype: int8, shape: [8, 8, 1, 1], scale: [0.00968, 0.00464, 0.00466, 0.00972, 0.0104, 0.00948, 0.0099, 0.0103], axis: 0}
      b2: {dtype: int32, shape: [8], scale: [0.000160688, 7.7024e-05, 7.7356e-05, 0.000161352, 0.00017264, 0.00015736799, 0.00016434, 0.00017098], axis: 0}
      w3: {dtype: int8, shape: [8, 8, 1, 1], scale: 0.00779}
      b3: {dtype: int32, shape: [8], scale: 0.000106723004}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 0, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0382, zero_point: 16}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.0166, zero_point: -128}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu, w2, b2], outputs: [{dtype: int8, scale: 0.0369, zero_point: -39}]}
    - {name: convolution2d3, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w3, b3], outputs: [{dtype: int8, scale: 0.0273, zero_point: 30}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d2, convolution2d3], outputs: [{dtype: int8, scale: 0.0436, zero_point: -15}]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [add], outputs: [{dtype: int8, scale: 0.0243, zero_point: -128}]}
    outputs: [relu2]
- <<: *h298ca3
  id: block-resnet-down.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float16, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float16, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k5: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float16, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w3: {dtype: float16, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k9: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k10: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k11: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k12: {dtype: float16, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu, w2]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d2, k5, k8, k6, k7]}
    - {name: convolution2d3, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w3]}
    - {name: batch_normalization3, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d3, k9, k12, k10, k11]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization2, batch_normalization3]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu2]
- <<: *h298ca3
  id: block-preactivated
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: float32, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k5: {dtype: float32, shape: [8]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [x, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w, k5]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x]}
    outputs: [add]
- <<: *h298ca3
  id: block-preactivated.nhwc.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k5: {dtype: float32, shape: [4]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [x, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [relu, w, k5]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x]}
    outputs: [add]
- <<: *h298ca3
  id: block-preactivated.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 5, 4], scale: 0.0135, zero_point: -17}}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: int8, shape: [8, 8, 3, 3], scale: [0.00231, 0.00129, 0.00255, 0.00258, 0.00199, 0.00284, 0.00306, 0.00194], axis: 0}
      b: {dtype: int32, shape: [8], scale: [3.5112e-05, 1.9608002e-05, 3.876e-05, 3.9216004e-05, 3.0248e-05, 4.3168002e-05, 4.6512e-05, 2.9488001e-05], axis: 0}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [x, k, k4, k2, k3], outputs: [{dtype: int8, scale: 0.0467, zero_point: 43}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization], outputs: [{dtype: int8, scale: 0.0152, zero_point: -128}]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w, b], outputs: [{dtype: int8, scale: 0.0271, zero_point: 5}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x], outputs: [{dtype: int8, scale: 0.0309, zero_point: 4}]}
    outputs: [add]
- <<: *h298ca3
  id: block-preactivated.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 8, 5, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: float16, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k5: {dtype: float16, shape: [8]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [x, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w, k5]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x]}
    outputs: [add]
- <<: *h298ca3
  id: block-inverted-residual
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [16, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [16], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k5: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float32, shape: [16], data: {generator: uniform, low: 0.25, high: 2.0}}
      w3: {dtype: float32, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k9: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k10: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k11: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k12: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [batch_normalization]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [clamp, w2]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 1}, inputs: [depthwise_convolution2d, k5, k8, k6, k7]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [batch_normalization2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [clamp2, w3]}
    - {name: batch_normalization3, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d2, k9, k12, k10, k11]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization3, x]}
    outputs: [add]
- <<: *h298ca3
  id: block-inverted-residual.nhwc.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float32, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w3: {dtype: float32, shape: [4, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k9: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k10: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k11: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k12: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [batch_normalization]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [clamp, w2]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 3}, inputs: [depthwise_convolution2d, k5, k8, k6, k7]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [batch_normalization2]}
    - {name: convolution2d2, op: Convolution2d, inputs: [clamp2, w3]}
    - {name: batch_normalization3, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d2, k9, k12, k10, k11]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization3, x]}
    outputs: [add]
- <<: *h298ca3
  id: block-inverted-residual.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 4, 5], scale: 0.0155, zero_point: -12}}
    constants:
      w: {dtype: int8, shape: [16, 8, 1, 1], scale: 0.00779}
      b: {dtype: int32, shape: [16], scale: 0.000120745004}
      w2: {dtype: int8, shape: [1, 3, 3, 16], scale: [0.00369, 0.00432, 0.00993, 0.00989, 0.00329, 0.00671, 0.00834, 0.00431, 0.00548, 0.00355, 0.00907, 0.00455, 0.00297, 0.00752, 0.00791, 0.0085], axis: 3}
      b2: {dtype: int32, shape: [16], scale: [6.6789005e-05, 7.8192e-05, 0.000179733, 0.00017900902, 5.9549002e-05, 0.000121451005, 0.00015095402, 7.8011006e-05, 9.9188e-05, 6.4255e-05, 0.00016416701, 8.235501e-05, 5.3757005e-05, 0.00013611201, 0.00014317101, 0.00015385002], axis: 0}
      w3: {dtype: int8, shape: [8, 16, 1, 1], scale: 0.00551}
      b3: {dtype: int32, shape: [8], scale: 0.000129485}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0427, zero_point: 19}]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.0181, zero_point: -128}]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [clamp, w2, b2], outputs: [{dtype: int8, scale: 0.0505, zero_point: -32}]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [depthwise_convolution2d], outputs: [{dtype: int8, scale: 0.0235, zero_point: -128}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [clamp2, w3, b3], outputs: [{dtype: int8, scale: 0.0403, zero_point: -45}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d2, x], outputs: [{dtype: int8, scale: 0.0404, zero_point: -22}]}
    outputs: [add]
- <<: *h298ca3
  id: block-inverted-residual.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 8, 5, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float16, shape: [16, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float16, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [16], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float16, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k5: {dtype: float16, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float16, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float16, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float16, shape: [16], data: {generator: uniform, low: 0.25, high: 2.0}}
      w3: {dtype: float16, shape: [8, 16, 1, 1], data: {generator: uniform, low: -0.7, high: 0.7}}
      k9: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k10: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k11: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k12: {dtype: float16, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [batch_normalization]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [clamp, w2]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 1}, inputs: [depthwise_convolution2d, k5, k8, k6, k7]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [batch_normalization2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [clamp2, w3]}
    - {name: batch_normalization3, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d2, k9, k12, k10, k11]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization3, x]}
    outputs: [add]
- <<: *h298ca3
  id: block-excited
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k5: {dtype: float32, shape: [3]}
      w3: {dtype: float32, shape: [8, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [8]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [depthwise_convolution2d, k, k4, k2, k3]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [batch_normalization]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [4, 5]}, inputs: [hard_swish]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [average, w2, k5]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu, w3, k6]}
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid, alpha: 0.2, beta: 0.4}, inputs: [convolution2d2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [hard_swish, hard_sigmoid]}
    outputs: [mul]
- <<: *h298ca3
  id: block-excited.nhwc.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float32, shape: [3, 1, 1, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k5: {dtype: float32, shape: [3]}
      w3: {dtype: float32, shape: [4, 1, 1, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [4]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [depthwise_convolution2d, k, k4, k2, k3]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [batch_normalization]}
    - {name: average, op: Pooling2d, attrs: {function: average, window: [7, 4]}, inputs: [hard_swish]}
    - {name: convolution2d, op: Convolution2d, inputs: [average, w2, k5]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [relu, w3, k6]}
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid, alpha: 0.2, beta: 0.4}, inputs: [convolution2d2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [hard_swish, hard_sigmoid]}
    outputs: [mul]
- <<: *h298ca3
  id: block-excited.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 8, 5, 4], scale: 0.0142, zero_point: 17}}
    constants:
      w: {dtype: int8, shape: [1, 3, 3, 8], scale: 0.00735}
      b: {dtype: int32, shape: [8], scale: 0.00010437}
      w2: {dtype: int8, shape: [3, 8, 1, 1], scale: 0.00779}
      b2: {dtype: int32, shape: [3], scale: 0.00016203201}
      w3: {dtype: int8, shape: [8, 3, 1, 1], scale: 0.0127}
      b3: {dtype: int32, shape: [8], scale: 5.6007e-05}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0451, zero_point: 18}]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [depthwise_convolution2d], outputs: [{dtype: int8, scale: 0.0208, zero_point: -110}]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [5, 4]}, inputs: [hard_swish]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [average, w2, b2], outputs: [{dtype: int8, scale: 0.00559, zero_point: -74}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.00441, zero_point: -128}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu, w3, b3], outputs: [{dtype: int8, scale: 0.0159, zero_point: -7}]}
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid, alpha: 0.2, beta: 0.4}, inputs: [convolution2d2], outputs: [{dtype: int8, scale: 0.00324, zero_point: -128}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [hard_swish, hard_sigmoid], outputs: [{dtype: int8, scale: 0.0134, zero_point: -105}]}
    outputs: [mul]
- <<: *h298ca3
  id: block-excited.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 8, 5, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float16, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float16, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k5: {dtype: float16, shape: [3]}
      w3: {dtype: float16, shape: [8, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float16, shape: [8]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [depthwise_convolution2d, k, k4, k2, k3]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [batch_normalization]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [5, 4]}, inputs: [hard_swish]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [average, w2, k5]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu, w3, k6]}
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid, alpha: 0.2, beta: 0.4}, inputs: [convolution2d2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [hard_swish, hard_sigmoid]}
    outputs: [mul]
- <<: *h298ca3
  id: block-dense-net
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: float32, shape: [3, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k5: {dtype: float32, shape: [3]}
      k6: {dtype: float32, shape: [11], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [11], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float32, shape: [11], data: {generator: uniform, low: -2.0, high: 2.0}}
      k9: {dtype: float32, shape: [11], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float32, shape: [3, 11, 1, 1], data: {generator: uniform, low: -0.8, high: 0.8}}
      k10: {dtype: float32, shape: [3]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [x, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w, k5]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, convolution2d]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 1}, inputs: [concat, k6, k9, k7, k8]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [batch_normalization2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu2, w2, k10]}
    - {name: concat2, op: Concat, attrs: {axis: 1}, inputs: [concat, convolution2d2]}
    outputs: [concat2]
- <<: *h298ca3
  id: block-dense-net.nhwc.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: float32, shape: [3, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k5: {dtype: float32, shape: [3]}
      k6: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float32, shape: [7], data: {generator: uniform, low: -2.0, high: 2.0}}
      k9: {dtype: float32, shape: [7], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float32, shape: [3, 1, 1, 7], data: {generator: uniform, low: -1.0, high: 1.0}}
      k10: {dtype: float32, shape: [3]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [x, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [relu, w, k5]}
    - {name: concat, op: Concat, attrs: {axis: 3}, inputs: [x, convolution2d]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 3}, inputs: [concat, k6, k9, k7, k8]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [batch_normalization2]}
    - {name: convolution2d2, op: Convolution2d, inputs: [relu2, w2, k10]}
    - {name: concat2, op: Concat, attrs: {axis: 3}, inputs: [concat, convolution2d2]}
    outputs: [concat2]
- <<: *h298ca3
  id: block-dense-net.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 4, 5], scale: 0.0177, zero_point: 15}}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: int8, shape: [3, 8, 3, 3], scale: 0.0026}
      b: {dtype: int32, shape: [3], scale: 5.7459998e-05}
      k5: {dtype: float32, shape: [11], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [11], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [11], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float32, shape: [11], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: int8, shape: [3, 11, 1, 1], scale: 0.00665}
      b2: {dtype: int32, shape: [3], scale: 0.00040831}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [x, k, k4, k2, k3], outputs: [{dtype: int8, scale: 0.0508, zero_point: 16}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization], outputs: [{dtype: int8, scale: 0.0221, zero_point: -128}]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w, b], outputs: [{dtype: int8, scale: 0.0594, zero_point: -49}]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, convolution2d], outputs: [{dtype: int8, scale: 0.0594, zero_point: -49}]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 1}, inputs: [concat, k5, k8, k6, k7], outputs: [{dtype: int8, scale: 0.103, zero_point: -25}]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [batch_normalization2], outputs: [{dtype: int8, scale: 0.0614, zero_point: -128}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu2, w2, b2], outputs: [{dtype: int8, scale: 0.0789, zero_point: -100}]}
    - {name: concat2, op: Concat, attrs: {axis: 1}, inputs: [concat, convolution2d2], outputs: [{dtype: int8, scale: 0.0887, zero_point: -75}]}
    outputs: [concat2]
- <<: *h298ca3
  id: block-dense-net.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: float16, shape: [3, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k5: {dtype: float16, shape: [3]}
      k6: {dtype: float16, shape: [11], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float16, shape: [11], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float16, shape: [11], data: {generator: uniform, low: -2.0, high: 2.0}}
      k9: {dtype: float16, shape: [11], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float16, shape: [3, 11, 1, 1], data: {generator: uniform, low: -0.8, high: 0.8}}
      k10: {dtype: float16, shape: [3]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [x, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w, k5]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, convolution2d]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 1}, inputs: [concat, k6, k9, k7, k8]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [batch_normalization2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu2, w2, k10]}
    - {name: concat2, op: Concat, attrs: {axis: 1}, inputs: [concat, convolution2d2]}
    outputs: [concat2]
- <<: *h298ca3
  id: block-fire
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3]}
      w2: {dtype: float32, shape: [4, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4]}
      w3: {dtype: float32, shape: [4, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k3: {dtype: float32, shape: [4]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu, w2, k2]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [convolution2d2]}
    - {name: convolution2d3, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w3, k3]}
    - {name: relu3, op: Activation, attrs: {function: relu}, inputs: [convolution2d3]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [relu2, relu3]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 0, 0, 1], function: max, window: [2, 2]}, inputs: [concat]}
    outputs: [max]
- <<: *h298ca3
  id: block-fire.nhwc.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [3, 1, 1, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3]}
      w2: {dtype: float32, shape: [4, 1, 1, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4]}
      w3: {dtype: float32, shape: [4, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k3: {dtype: float32, shape: [4]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, inputs: [relu, w2, k2]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [convolution2d2]}
    - {name: convolution2d3, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [relu, w3, k3]}
    - {name: relu3, op: Activation, attrs: {function: relu}, inputs: [convolution2d3]}
    - {name: concat, op: Concat, attrs: {axis: 3}, inputs: [relu2, relu3]}
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], padding: [0, 1, 0, 0], function: max, window: [2, 2]}, inputs: [concat]}
    outputs: [max]
- <<: *h298ca3
  id: block-fire.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 8, 5, 4], scale: 0.0136, zero_point: -35}}
    constants:
      w: {dtype: int8, shape: [3, 8, 1, 1], scale: [0.00782, 0.00579, 0.00503], axis: 0}
      b: {dtype: int32, shape: [3], scale: [0.000106352, 7.8744e-05, 6.8408e-05], axis: 0}
      w2: {dtype: int8, shape: [4, 3, 1, 1], scale: 0.0127}
      b2: {dtype: int32, shape: [4], scale: 0.00027178}
      w3: {dtype: int8, shape: [4, 3, 3, 3], scale: 0.00424}
      b3: {dtype: int32, shape: [4], scale: 9.073601e-05}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0345, zero_point: -31}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.0214, zero_point: -128}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu, w2, b2], outputs: [{dtype: int8, scale: 0.0358, zero_point: -73}]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [convolution2d2], outputs: [{dtype: int8, scale: 0.0278, zero_point: -128}]}
    - {name: convolution2d3, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w3, b3], outputs: [{dtype: int8, scale: 0.0454, zero_point: -28}]}
    - {name: relu3, op: Activation, attrs: {function: relu}, inputs: [convolution2d3], outputs: [{dtype: int8, scale: 0.0276, zero_point: -128}]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [relu2, relu3]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 0, 0], function: max, window: [2, 2]}, inputs: [concat]}
    outputs: [max]
- <<: *h298ca3
  id: block-fire.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float16, shape: [3, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [3]}
      w2: {dtype: float16, shape: [4, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float16, shape: [4]}
      w3: {dtype: float16, shape: [4, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k3: {dtype: float16, shape: [4]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu, w2, k2]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [convolution2d2]}
    - {name: convolution2d3, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w3, k3]}
    - {name: relu3, op: Activation, attrs: {function: relu}, inputs: [convolution2d3]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [relu2, relu3]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 0, 0, 1], function: max, window: [2, 2]}, inputs: [concat]}
    outputs: [max]
- <<: *h298ca3
  id: block-shuffle-unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 4], axis: 1}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: ['split:1', w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [depthwise_convolution2d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, relu]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 4, 5, 4]}, inputs: [concat]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3, 4]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 8, 5, 4]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h298ca3
  id: block-shuffle-unit.nhwc.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 2], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [2], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [2, 2], axis: 3}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: ['split:1', w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [depthwise_convolution2d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: concat, op: Concat, attrs: {axis: 3}, inputs: [split, relu]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 7, 4, 2, 2]}, inputs: [concat]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2, 4, 3]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 7, 4, 4]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h298ca3
  id: block-shuffle-unit.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 8, 5, 4], scale: 0.0134, zero_point: 20}}
    constants:
      w: {dtype: int8, shape: [1, 3, 3, 4], scale: [0.0096, 0.00936, 0.0101, 0.00567], axis: 3}
      b: {dtype: int32, shape: [4], scale: [0.00012864001, 0.00012542399, 0.00013533999, 7.5977994e-05], axis: 0}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 4], axis: 1}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: ['split:1', w, b], outputs: [{dtype: int8, scale: 0.039}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [depthwise_convolution2d], outputs: [{dtype: int8, scale: 0.0194, zero_point: -128}]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, relu], outputs: [{dtype: int8, scale: 0.0272, zero_point: -55}]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 2, 4, 5, 4]}, inputs: [concat]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3, 4]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 8, 5, 4]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h298ca3
  id: block-shuffle-unit.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 8, 5, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float16, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float16, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float16, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [4, 4], axis: 1}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: ['split:1', w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [depthwise_convolution2d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [split, relu]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 2, 4, 5, 4]}, inputs: [concat]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1, 3, 4]}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 8, 5, 4]}, inputs: [transpose]}
    outputs: [reshape2]
- <<: *h298ca3
  id: block-u-net
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [4, 8, 2, 2], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [4]}
      w3: {dtype: float32, shape: [16, 12, 1, 1], data: {generator: uniform, low: -0.8, high: 0.8}}
      k3: {dtype: float32, shape: [16]}
    layers:
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 0, 0, 1], function: max, window: [2, 2]}, inputs: [x]}
    - {name: max2, op: Pooling2d, attrs: {layout: nchw, function: max, window: [1, 1]}, inputs: [max]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [max2, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [relu, w2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [max, transpose_convolution2d]}
    - {name: resize, op: Resize, attrs: {size: [4, 6], method: bilinear, half_pixel_centers: true, layout: nchw}, inputs: [concat]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [resize, w3, k3]}
    outputs: [convolution2d2]
- <<: *h298ca3
  id: block-u-net.nhwc.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [5, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [5]}
      w2: {dtype: float32, shape: [4, 2, 2, 5], data: {generator: uniform, low: -0.6, high: 0.6}}
      k2: {dtype: float32, shape: [4]}
      w3: {dtype: float32, shape: [6, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [6]}
    layers:
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], function: max, window: [2, 2]}, inputs: [x]}
    - {name: max2, op: Pooling2d, attrs: {function: max, window: [1, 1]}, inputs: [max]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [max2, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [0, 1, 0, 1]}, inputs: [relu, w2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 3}, inputs: [max, transpose_convolution2d]}
    - {name: resize, op: Resize, attrs: {size: [6, 4], method: bilinear, half_pixel_centers: true}, inputs: [concat]}
    - {name: convolution2d2, op: Convolution2d, inputs: [resize, w3, k3]}
    outputs: [convolution2d2]
- <<: *h298ca3
  id: block-u-net.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 8, 5, 4], scale: 0.0148, zero_point: 30}}
    constants:
      w: {dtype: int8, shape: [16, 8, 3, 3], scale: [0.00333, 0.0014, 0.00245, 0.00343, 0.00332, 0.00189, 0.00176, 0.00234, 0.00222, 0.00173, 0.00141, 0.00113, 0.00119, 0.00266, 0.00268, 0.0012], axis: 0}
      b: {dtype: int32, shape: [16], scale: [4.9284e-05, 2.072e-05, 3.626e-05, 5.0764e-05, 4.9135997e-05, 2.7971999e-05, 2.6048001e-05, 3.4631998e-05, 3.2855998e-05, 2.5604e-05, 2.0868001e-05, 1.6724e-05, 1.7612e-05, 3.9368e-05, 3.9664e-05, 1.7760001e-05], axis: 0}
      w2: {dtype: int8, shape: [4, 16, 2, 2], scale: 0.00276}
      b2: {dtype: int32, shape: [4], scale: 2.56956e-05}
      w3: {dtype: int8, shape: [8, 12, 1, 1], scale: 0.00636}
      b3: {dtype: int32, shape: [8], scale: 0.000132924}
    layers:
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 0, 0], function: max, window: [2, 2]}, inputs: [x]}
    - {name: max2, op: Pooling2d, attrs: {layout: nchw, function: max, window: [1, 1]}, inputs: [max]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [max2, w, b], outputs: [{dtype: int8, scale: 0.0261, zero_point: 35}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.00931, zero_point: -128}]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [relu, w2, b2], outputs: [{dtype: int8, scale: 0.0209, zero_point: 9}]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [max, transpose_convolution2d], outputs: [{dtype: int8, scale: 0.0209, zero_point: 9}]}
    - {name: resize, op: Resize, attrs: {size: [6, 4], method: bilinear, half_pixel_centers: true, layout: nchw}, inputs: [concat]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [resize, w3, b3], outputs: [{dtype: int8, scale: 0.0415, zero_point: 22}]}
    outputs: [convolution2d2]
- <<: *h298ca3
  id: block-u-net.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float16, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float16, shape: [8]}
      w2: {dtype: float16, shape: [4, 8, 2, 2], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float16, shape: [4]}
      w3: {dtype: float16, shape: [16, 12, 1, 1], data: {generator: uniform, low: -0.8, high: 0.8}}
      k3: {dtype: float16, shape: [16]}
    layers:
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 0, 0, 1], function: max, window: [2, 2]}, inputs: [x]}
    - {name: max2, op: Pooling2d, attrs: {layout: nchw, function: max, window: [1, 1]}, inputs: [max]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [max2, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [relu, w2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [max, transpose_convolution2d]}
    - {name: resize, op: Resize, attrs: {size: [4, 6], method: bilinear, half_pixel_centers: true, layout: nchw}, inputs: [concat]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [resize, w3, k3]}
    outputs: [convolution2d2]
- <<: *h298ca3
  id: block-pyramid-pooling
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [4, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float32, shape: [8, 12, 1, 1], data: {generator: uniform, low: -0.8, high: 0.8}}
      k5: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [batch_normalization]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], function: max, window: [3, 3]}, inputs: [silu]}
    - {name: max2, op: Pooling2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], function: max, window: [3, 3]}, inputs: [max]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [silu, max, max2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [concat, w2, k5]}
    outputs: [convolution2d2]
- <<: *h298ca3
  id: block-pyramid-pooling.nhwc.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [4, 1, 1, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float32, shape: [3, 1, 1, 12], data: {generator: uniform, low: -0.8, high: 0.8}}
      k5: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [batch_normalization]}
    - {name: max, op: Pooling2d, attrs: {padding: [1, 1, 1, 1], function: max, window: [3, 3]}, inputs: [silu]}
    - {name: max2, op: Pooling2d, attrs: {padding: [1, 1, 1, 1], function: max, window: [3, 3]}, inputs: [max]}
    - {name: concat, op: Concat, attrs: {axis: 3}, inputs: [silu, max, max2]}
    - {name: convolution2d2, op: Convolution2d, inputs: [concat, w2, k5]}
    outputs: [convolution2d2]
- <<: *h298ca3
  id: block-pyramid-pooling.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 5, 4], scale: 0.018, zero_point: 31}}
    constants:
      w: {dtype: int8, shape: [4, 8, 1, 1], scale: 0.00779}
      b: {dtype: int32, shape: [4], scale: 0.00014022}
      w2: {dtype: int8, shape: [16, 12, 1, 1], scale: 0.00636}
      b2: {dtype: int32, shape: [16], scale: 0.000196524}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0599, zero_point: 5}]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.0309, zero_point: -119}]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], function: max, window: [3, 3]}, inputs: [silu]}
    - {name: max2, op: Pooling2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], function: max, window: [3, 3]}, inputs: [max]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [silu, max, max2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [concat, w2, b2], outputs: [{dtype: int8, scale: 0.105, zero_point: 27}]}
    outputs: [convolution2d2]
- <<: *h298ca3
  id: block-pyramid-pooling.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float16, shape: [4, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float16, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
      w2: {dtype: float16, shape: [8, 12, 1, 1], data: {generator: uniform, low: -0.8, high: 0.8}}
      k5: {dtype: float16, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [batch_normalization]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], function: max, window: [3, 3]}, inputs: [silu]}
    - {name: max2, op: Pooling2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], function: max, window: [3, 3]}, inputs: [max]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [silu, max, max2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [concat, w2, k5]}
    outputs: [convolution2d2]
- <<: *h298ca3
  id: block-convnext
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      w2: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k4: {dtype: float32, shape: [8]}
      w3: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k5: {dtype: float32, shape: [8]}
      k6: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [depthwise_convolution2d]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [transpose, k2, k3]}
    - {name: fully_connected, op: FullyConnected, inputs: [layer_normalization, w2, k4]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [fully_connected]}
    - {name: fully_connected2, op: FullyConnected, inputs: [gelu, w3, k5]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected2, k6]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, transpose2]}
    outputs: [add]
- <<: *h298ca3
  id: block-convnext.nhwc.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      w2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k4: {dtype: float32, shape: [8]}
      w3: {dtype: float32, shape: [4, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k5: {dtype: float32, shape: [4]}
      k6: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [depthwise_convolution2d, k2, k3]}
    - {name: fully_connected, op: FullyConnected, inputs: [layer_normalization, w2, k4]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [fully_connected]}
    - {name: fully_connected2, op: FullyConnected, inputs: [gelu, w3, k5]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected2, k6]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, mul]}
    outputs: [add]
- <<: *h298ca3
  id: block-convnext.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 5, 4], scale: 0.0142, zero_point: -33}}
    constants:
      w: {dtype: int8, shape: [1, 3, 3, 8], scale: 0.00735}
      b: {dtype: int32, shape: [8], scale: 0.00010437}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      w2: {dtype: int8, shape: [8, 8], scale: [0.00618, 0.00688, 0.00854, 0.0056, 0.00324, 0.00953, 0.00466, 0.0105], axis: 0}
      b2: {dtype: int32, shape: [8], scale: [0.000181074, 0.000201584, 0.000250222, 0.00016408, 9.4932e-05, 0.00027922902, 0.000136538, 0.00030765], axis: 0}
      w3: {dtype: int8, shape: [8, 8], scale: 0.00779}
      b3: {dtype: int32, shape: [8], scale: 0.00013243001}
      k3: {dtype: int8, shape: [8], scale: 0.00711, zero_point: -13}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.04, zero_point: -22}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [depthwise_convolution2d]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [transpose, k, k2], outputs: [{dtype: int8, scale: 0.0293, zero_point: 19}]}
    - {name: fully_connected, op: FullyConnected, inputs: [layer_normalization, w2, b2], outputs: [{dtype: int8, scale: 0.0374, zero_point: 20}]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [fully_connected], outputs: [{dtype: int8, scale: 0.017, zero_point: -118}]}
    - {name: fully_connected2, op: FullyConnected, inputs: [gelu, w3, b3], outputs: [{dtype: int8, scale: 0.0342, zero_point: -43}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected2, k3], outputs: [{dtype: int8, scale: 0.0137, zero_point: -25}]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, transpose2], outputs: [{dtype: int8, scale: 0.0254, zero_point: -32}]}
    outputs: [add]
- <<: *h298ca3
  id: block-convnext.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float16, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float16, shape: [8]}
      k2: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      w2: {dtype: float16, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k4: {dtype: float16, shape: [8]}
      w3: {dtype: float16, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k5: {dtype: float16, shape: [8]}
      k6: {dtype: float16, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [depthwise_convolution2d]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [transpose, k2, k3]}
    - {name: fully_connected, op: FullyConnected, inputs: [layer_normalization, w2, k4]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [fully_connected]}
    - {name: fully_connected2, op: FullyConnected, inputs: [gelu, w3, k5]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected2, k6]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, transpose2]}
    outputs: [add]
- <<: *h298ca3
  id: block-patches
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [8, 8, 2, 2], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [1, 1, 8]}
      k3: {dtype: float32, shape: [5, 8]}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 8, 4]}, inputs: [convolution2d]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [reshape]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 1, 8]}, inputs: [k2]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [broadcast_to, transpose]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [concat, k3]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [add, k4, k5]}
    outputs: [layer_normalization]
- <<: *h298ca3
  id: block-patches.nhwc
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [8, 2, 2, 8], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [1, 1, 8]}
      k3: {dtype: float32, shape: [5, 8]}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {stride: [2, 2]}, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 4, 8]}, inputs: [convolution2d]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 1, 8]}, inputs: [k2]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [broadcast_to, reshape]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [concat, k3]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [add, k4, k5]}
    outputs: [layer_normalization]
- <<: *h298ca3
  id: block-patches.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 4, 5], scale: 0.0136, zero_point: -11}}
    constants:
      w: {dtype: int8, shape: [8, 8, 2, 2], scale: [0.0053, 0.00174, 0.00455, 0.00404, 0.0041, 0.00325, 0.00465, 0.00249], axis: 0}
      b: {dtype: int32, shape: [8], scale: [7.208e-05, 2.3664e-05, 6.1880004e-05, 5.4944e-05, 5.576e-05, 4.4200002e-05, 6.3240004e-05, 3.3864002e-05], axis: 0}
      k: {dtype: int8, shape: [1, 1, 8], scale: 0.0343, zero_point: -86}
      k2: {dtype: int8, shape: [5, 8], scale: 0.0292, zero_point: 33}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0343, zero_point: -86}]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 8, 4]}, inputs: [convolution2d]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [reshape]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 1, 8]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [broadcast_to, transpose]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [concat, k2], outputs: [{dtype: int8, scale: 0.0461, zero_point: -8}]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [add, k3, k4], outputs: [{dtype: int8, scale: 0.0273, zero_point: 31}]}
    outputs: [layer_normalization]
- <<: *h298ca3
  id: block-patches.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 8, 5, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float16, shape: [8, 8, 2, 2], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float16, shape: [8]}
      k2: {dtype: float16, shape: [1, 1, 8]}
      k3: {dtype: float16, shape: [5, 8]}
      k4: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float16, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 8, 4]}, inputs: [convolution2d]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [reshape]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 1, 8]}, inputs: [k2]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [broadcast_to, transpose]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [concat, k3]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [add, k4, k5]}
    outputs: [layer_normalization]
- <<: *h298ca3
  id: block-upsampler
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [2, 1, 1], data: {generator: uniform, low: -1.5, high: 1.5}}
      w2: {dtype: float32, shape: [2, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, layout: nchw, mode: crd}, inputs: [convolution2d]}
    - {name: prelu, op: Prelu, inputs: [depth_to_space, k2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w2, k3]}
    - {name: resize, op: Resize, attrs: {size: [8, 10], method: nearest, layout: nchw}, inputs: [convolution2d2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [prelu, resize]}
    outputs: [add]
- <<: *h298ca3
  id: block-upsampler.nhwc.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 6, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [8, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [2], data: {generator: uniform, low: -1.5, high: 1.5}}
      w2: {dtype: float32, shape: [2, 1, 1, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, mode: crd}, inputs: [convolution2d]}
    - {name: prelu, op: Prelu, inputs: [depth_to_space, k2]}
    - {name: convolution2d2, op: Convolution2d, inputs: [x, w2, k3]}
    - {name: resize, op: Resize, attrs: {size: [8, 12], method: nearest}, inputs: [convolution2d2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [prelu, resize]}
    outputs: [add]
- <<: *h298ca3
  id: block-upsampler.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 4, 5], scale: 0.0179, zero_point: 33}}
    constants:
      w: {dtype: int8, shape: [8, 8, 3, 3], scale: [0.00323, 0.00175, 0.00136, 0.00148, 0.00228, 0.00226, 0.00143, 0.00285], axis: 0}
      b: {dtype: int32, shape: [8], scale: [5.7816997e-05, 3.1325e-05, 2.4343999e-05, 2.6491998e-05, 4.0811996e-05, 4.0453997e-05, 2.5596999e-05, 5.1015e-05], axis: 0}
      k: {dtype: int8, shape: [2, 1, 1], scale: 0.0118, zero_point: -35}
      w2: {dtype: int8, shape: [2, 8, 1, 1], scale: [0.00393, 0.00508], axis: 0}
      b2: {dtype: int32, shape: [2], scale: [7.0347e-05, 9.0932e-05], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0394, zero_point: 14}]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, layout: nchw, mode: crd}, inputs: [convolution2d]}
    - {name: prelu, op: Prelu, inputs: [depth_to_space, k], outputs: [{dtype: int8, scale: 0.0189, zero_point: -108}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w2, b2], outputs: [{dtype: int8, scale: 0.0206, zero_point: -17}]}
    - {name: resize, op: Resize, attrs: {size: [8, 10], method: nearest, layout: nchw}, inputs: [convolution2d2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [prelu, resize], outputs: [{dtype: int8, scale: 0.0298, zero_point: -61}]}
    outputs: [add]
- <<: *h298ca3
  id: block-upsampler.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 8, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float16, shape: [8, 8, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float16, shape: [8]}
      k2: {dtype: float16, shape: [2, 1, 1], data: {generator: uniform, low: -1.5, high: 1.5}}
      w2: {dtype: float16, shape: [2, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float16, shape: [2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: depth_to_space, op: DepthToSpace, attrs: {block_size: 2, layout: nchw, mode: crd}, inputs: [convolution2d]}
    - {name: prelu, op: Prelu, inputs: [depth_to_space, k2]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w2, k3]}
    - {name: resize, op: Resize, attrs: {size: [8, 10], method: nearest, layout: nchw}, inputs: [convolution2d2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [prelu, resize]}
    outputs: [add]
- <<: *h298ca3
  id: block-detection-head
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 5, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [6, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [20, 2], data: {generator: uniform, low: 0.0, high: 2.0}}
      k4: {dtype: float32, shape: [], data: [2]}
      k5: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [convolution2d]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 20, 6]}, inputs: [transpose]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [reshape]}
    - {name: split, op: Split, attrs: {sizes: [2, 2, 2], axis: -1}, inputs: [sigmoid]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [split, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k3]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: ['split:1', k4]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [mul2, k5]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, power, 'split:2']}
    outputs: [concat]
- <<: *h298ca3
  id: block-detection-head.nhwc.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 6, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float32, shape: [6, 1, 1, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [42, 2], data: {generator: uniform, low: 0.0, high: 2.0}}
      k4: {dtype: float32, shape: [], data: [2]}
      k5: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [2, 42, 6]}, inputs: [convolution2d]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [reshape]}
    - {name: split, op: Split, attrs: {sizes: [2, 2, 2], axis: -1}, inputs: [sigmoid]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [split, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k3]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: ['split:1', k4]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [mul2, k5]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, power, 'split:2']}
    outputs: [concat]
- <<: *h298ca3
  id: block-detection-head.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 8, 4, 5], scale: 0.0177, zero_point: -35}}
    constants:
      w: {dtype: int8, shape: [6, 8, 1, 1], scale: [0.00673, 0.0106, 0.00589, 0.00382, 0.00534, 0.00377], axis: 0}
      b: {dtype: int32, shape: [6], scale: [0.000119120996, 0.00018762, 0.000104253, 6.7614e-05, 9.4518e-05, 6.6729e-05], axis: 0}
      k: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
      k2: {dtype: int8, shape: [20, 2], scale: 0.0157, zero_point: -11, data: {generator: uniform, low: -11, high: 116}}
      k3: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
      k4: {dtype: int8, shape: [], scale: 0.03125, data: [64]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0462, zero_point: 2}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [convolution2d]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 20, 6]}, inputs: [transpose]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [reshape], outputs: [{dtype: int8, scale: 0.00390625, zero_point: -128}]}
    - {name: split, op: Split, attrs: {sizes: [2, 2, 2], axis: -1}, inputs: [sigmoid]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [split, k], outputs: [{dtype: int8, scale: 0.00781, zero_point: -128}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2], outputs: [{dtype: int8, scale: 0.0132, zero_point: -128}]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: ['split:1', k3], outputs: [{dtype: int8, scale: 0.00723, zero_point: -128}]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [mul2, k4], outputs: [{dtype: int8, scale: 0.0133, zero_point: -128}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, power, 'split:2'], outputs: [{dtype: int8, scale: 0.0133, zero_point: -128}]}
    outputs: [concat]
- <<: *h298ca3
  id: block-detection-head.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 8, 5, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      w: {dtype: float16, shape: [6, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [6]}
      k2: {dtype: float16, shape: [], data: [2]}
      k3: {dtype: float16, shape: [20, 2], data: {generator: uniform, low: 0.0, high: 2.0}}
      k4: {dtype: float16, shape: [], data: [2]}
      k5: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [convolution2d]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 20, 6]}, inputs: [transpose]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [reshape]}
    - {name: split, op: Split, attrs: {sizes: [2, 2, 2], axis: -1}, inputs: [sigmoid]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [split, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k3]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: ['split:1', k4]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [mul2, k5]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, power, 'split:2']}
    outputs: [concat]
