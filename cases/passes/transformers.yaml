# The patterns in which exporters spell out a transformer's ops, and their near misses.
define:
  - &add {op: ElementwiseBinary, attrs: {operation: add}}
  - &sub {op: ElementwiseBinary, attrs: {operation: sub}}
  - &mul {op: ElementwiseBinary, attrs: {operation: mul}}
  - &div {op: ElementwiseBinary, attrs: {operation: div}}
  - &pow {op: ElementwiseBinary, attrs: {operation: power}}
  - &scalar {dtype: float32, shape: []}

  # Every length is 6, so that no shape gives a wrong axis away.
  - &usual_norm
    mean_axes: [-1]
    axes: [-1]
    power: 2
    epsilon: [0.01]
    squared: centred
    centre: [x, mean]
    also: null
  - &norm_inputs {x: {dtype: float32, shape: [6, 6, 6]}}
  - &norm_constants
    power: {<<: *scalar, data: $case.power}
    epsilon: {dtype: float32, data: $case.epsilon}
    gamma: {dtype: float32, shape: [6]}
  - &mean {name: mean, op: Mean, attrs: {axes: $case.mean_axes, keep_dims: true}, inputs: [x]}
  - &centred {<<: *sub, name: centred, inputs: $case.centre}
  - &squares {<<: *pow, name: squares, inputs: [$case.squared, power]}
  - &variance {name: variance, op: Mean, attrs: {axes: $case.axes, keep_dims: true}, inputs: [squares]}
  - &shifted {<<: *add, name: shifted, inputs: [variance, epsilon]}
  - &root {name: root, op: Activation, attrs: {function: sqrt}, inputs: [shifted]}
  - &scaled {<<: *mul, name: scaled, inputs: [gamma, normal]}
  - &layer_norm
    inputs: *norm_inputs
    constants: {<<: *norm_constants, beta: {dtype: float32, shape: [1, 1, 6]}}
    layers:
      - *mean
      - *centred
      - *squares
      - *variance
      - *shifted
      - *root
      - {<<: *div, name: normal, inputs: [centred, root]}
      - *scaled
      - {<<: *add, name: y, inputs: [scaled, beta]}
    outputs: [y, $case.also]
  - &usual_rms {<<: *usual_norm, squared: x}
  - &rms_norm
    inputs: *norm_inputs
    constants: *norm_constants
    layers:
      - *squares
      - *variance
      - *shifted
      - {name: inverse, op: ElementwiseUnary, attrs: {operation: rsqrt}, inputs: [shifted]}
      - {<<: *mul, name: normal, inputs: [x, inverse]}
      - *scaled
    outputs: [scaled, $case.also]

  - &usual_gelu {root: 1.4142135, half: 0.5, gated: x, also: null}
  - &gelu
    inputs: {x: &row {dtype: float32, shape: [3, 19]}, other: *row}
    constants: {root: {<<: *scalar, data: $case.root}, one: {<<: *scalar, data: 1}, half: {<<: *scalar, data: $case.half}}
    layers:
      - {<<: *div, name: argument, inputs: [x, root]}
      - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [argument]}
      - {<<: *add, name: gate, inputs: [erf, one]}
      - {<<: *mul, name: gated, inputs: [$case.gated, gate]}
      - {<<: *mul, name: y, inputs: [gated, half]}
    outputs: [y, $case.also]
  - &gelu_tanh
    inputs: {x: *row}
    constants:
      three: {<<: *scalar, data: 3}
      cubic: {<<: *scalar, data: $cubic}
      slope: {<<: *scalar, data: 0.7978846}
      one: {<<: *scalar, data: 1}
      half: {<<: *scalar, data: 0.5}
    layers:
      - {<<: *pow, name: cube, inputs: [x, three]}
      - {<<: *mul, name: term, inputs: [cube, cubic]}
      - {<<: *add, name: sum, inputs: [x, term]}
      - {<<: *mul, name: argument, inputs: [sum, slope]}
      - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [argument]}
      - {<<: *add, name: gate, inputs: [tanh, one]}
      - {<<: *mul, name: halved, inputs: [x, half]}
      - {<<: *mul, name: y, inputs: [halved, gate]}
    outputs: [y]

  - &usual_rotary {negated: second, kept: first, cut: 2, sin: [[0.8, -0.3, 0.8, -0.3], [-0.5, 0.1, -0.5, 0.1]]}
  - &rotary
    inputs: {x: {dtype: float32, shape: [3, 2, 2, 4]}}
    constants:
      cos: {dtype: float32, shape: [1, 1, 2, 4], data: [0.6, 0.9, 0.6, 0.9, -0.7, 0.2, -0.7, 0.2]}
      sin: {dtype: float32, data: $case.sin}
    layers:
      - {name: first, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [3, 2, 2, $case.cut], stride: [1, 1, 1, 1]}, inputs: [x]}
      - {name: second, op: StridedSlice, attrs: {begin: [0, 0, 0, $case.cut], end: [9, 9, 9, 9], stride: [1, 1, 1, 1]}, inputs: [x]}
      - {name: negated, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [$case.negated]}
      - {name: swapped, op: Concat, attrs: {axis: -1}, inputs: [negated, $case.kept]}
      - {<<: *mul, name: straight, inputs: [x, cos]}
      - {<<: *mul, name: crossed, inputs: [swapped, sin]}
      - {<<: *add, name: y, inputs: [straight, crossed]}
    outputs: [y]

  - &heads {dtype: float32, shape: [2, 4, 4, 4], data: {generator: uniform, low: -1.5, high: 1.5}}
  - &usual_attention {axis: -1, transpose_v: false, v: *heads, also: null}
  - &attention
    inputs: {q: *heads, k: *heads, v: $case.v, mask: {dtype: float32, shape: [2, 1, 1, 4]}}
    constants: {root: {<<: *scalar, data: 1.25}}
    layers:
      - {name: turned, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [k]}
      - {name: products, op: BatchMatMul, inputs: [q, turned]}
      - {<<: *div, name: scores, inputs: [products, root]}
      - {<<: *add, name: masked, inputs: [scores, mask]}
      - {name: weights, op: Softmax, attrs: {axis: $case.axis}, inputs: [masked]}
      - {name: y, op: BatchMatMul, attrs: {transpose_b: $case.transpose_v}, inputs: [weights, v]}
    outputs: [y, $case.also]

  - &usual_live {doubled: [angles, angles], axis: -1, factor: [0.5], shape: [2, 1, 4, 4]}
  - &live_rotary
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}, angles: &angles {dtype: float32, shape: [2, 4, 2]}, others: *angles}
    constants: {factor: {dtype: float32, data: $case.factor}}
    layers:
      - {name: doubled, op: Concat, attrs: {axis: $case.axis}, inputs: $case.doubled}
      - {name: rows, op: Reshape, attrs: {shape: $case.shape}, inputs: [doubled]}
      - {<<: *mul, name: turns, inputs: [rows, factor]}
      - {name: cos, op: ElementwiseUnary, attrs: {operation: cos}, inputs: [turns]}
      - {name: sin, op: ElementwiseUnary, attrs: {operation: sin}, inputs: [turns]}
      - {name: first, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [2, 4, 4, 2], stride: [1, 1, 1, 1]}, inputs: [x]}
      - {name: second, op: StridedSlice, attrs: {begin: [0, 0, 0, 2], end: [2, 4, 4, 4], stride: [1, 1, 1, 1]}, inputs: [x]}
      - {name: negated, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [second]}
      - {name: swapped, op: Concat, attrs: {axis: -1}, inputs: [negated, first]}
      - {<<: *mul, name: straight, inputs: [x, cos]}
      - {<<: *mul, name: crossed, inputs: [swapped, sin]}
      - {<<: *add, name: y, inputs: [straight, crossed]}
    outputs: [y]

  - &half_gelu
    inputs: {x: {dtype: float16, shape: [3, 19]}}
    constants:
      root: {dtype: float16, shape: [], data: $root}
      one: {dtype: float16, shape: [], data: 1}
      half: {dtype: float16, shape: [], data: 0.5}
    layers:
      - {<<: *div, name: argument, inputs: [x, root]}
      - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [argument]}
      - {<<: *add, name: gate, inputs: [erf, one]}
      - {<<: *mul, name: gated, inputs: [x, gate]}
      - {<<: *mul, name: y, inputs: [gated, half]}
    outputs: [y]

  # As torch exports attention with grouped heads. Two heads are each read twice.
  - &usual_grouped {split: [2, 2, 1, 4, 4], fill: 0, tested: weights}
  - &grouped
    inputs: {q: *heads, k: &groups {<<: *heads, shape: [2, 2, 4, 4]}, v: *groups}
    constants:
      fill: {<<: *scalar, data: $case.fill}
      mask: {dtype: float32, data: [0, 0, -3.4028235e+38, 0]}
    layers:
      - {name: k5, op: Reshape, attrs: {shape: [2, 2, 1, 4, 4]}, inputs: [k]}
      - {name: k_twice, op: BroadcastTo, attrs: {shape: [2, 2, 2, 4, 4]}, inputs: [k5]}
      - {name: flat, op: Reshape, attrs: {shape: [8, 4, 4]}, inputs: [k_twice]}
      - {name: flipped, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [flat]}
      - {name: turned, op: Reshape, attrs: {shape: [2, 4, 4, 4]}, inputs: [flipped]}
      - {name: v5, op: Reshape, attrs: {shape: $case.split}, inputs: [v]}
      - {name: v_twice, op: BroadcastTo, attrs: {shape: [2, 2, 2, 4, 4]}, inputs: [v5]}
      - {name: values, op: Reshape, attrs: {shape: [2, 4, 4, 4]}, inputs: [v_twice]}
      - {name: scores, op: BatchMatMul, inputs: [q, turned]}
      - {<<: *add, name: masked, inputs: [scores, mask]}
      - {name: weights, op: Softmax, inputs: [masked]}
      - {name: lost, op: ElementwiseUnary, attrs: {operation: is_nan}, inputs: [$case.tested]}
      - {name: guarded, op: Select, inputs: [lost, fill, weights]}
      - {name: y, op: BatchMatMul, inputs: [guarded, values]}
    outputs: [y]

cases:
  - id: pass-fuse-layer-norm
    description: Nine layers become one, with the pattern's own epsilon, its gain and its offset.
    tags: [smoke]
    matrix: {case: {usual: *usual_norm}}
    passes: [FuseLayerNormalization]
    graph: *layer_norm
    expect:
      y: {op: LayerNormalization, inputs: [x, gamma, beta.row], attrs: {axis: -1, epsilon: 0.01}}

  - id: pass-fuse-layer-norm-keeps-broadcast-parameters
    description: Over two axes, a gain for the last one alone is no gamma.
    matrix: {case: {two-axes: {<<: *usual_norm, mean_axes: [1, 2], axes: [-1, -2]}}}
    passes: [FuseLayerNormalization]
    graph: *layer_norm
    expect:
      normal: {op: LayerNormalization, inputs: [x], attrs: {axis: -2}}
      scaled: ElementwiseBinary
      y: ElementwiseBinary

  - id: pass-fuse-layer-norm-refused
    description: Each of these has a layer normalization's layers, and computes something else.
    matrix:
      case:
        middle-axis: {<<: *usual_norm, mean_axes: [1], axes: [1]}
        unequal-axes: {<<: *usual_norm, axes: [1, 2]}
        fourth-power: {<<: *usual_norm, power: 4}
        squares-of-x: {<<: *usual_norm, squared: x}
        mean-less-x: {<<: *usual_norm, centre: [mean, x]}
        epsilon-by-column: {<<: *usual_norm, epsilon: [0.01, 1, 2, 3, 4, 5]}
        shared-variance: {<<: *usual_norm, also: variance}
    passes: [FuseLayerNormalization]
    graph: *layer_norm
    expect: unchanged

  - id: pass-fuse-rms-norm
    description: Six layers become one, with the pattern's own epsilon and its gain.
    matrix: {case: {usual: *usual_rms}}
    passes: [FuseRmsNormalization]
    graph: *rms_norm
    expect:
      scaled: {op: RmsNormalization, inputs: [x, gamma], attrs: {axis: -1, epsilon: 0.01}}

  - id: pass-fuse-rms-norm-keeps-a-shared-result
    description: What is read before its gain must stay as it is.
    matrix: {case: {shared: {<<: *usual_rms, also: normal}}}
    passes: [FuseRmsNormalization]
    graph: *rms_norm
    expect: {normal: {op: RmsNormalization, inputs: [x]}, scaled: ElementwiseBinary}

  - id: pass-fuse-rms-norm-refused
    description: Each of these has an RMS normalization's layers, and computes something else.
    matrix:
      case:
        first-axis: {<<: *usual_rms, axes: [0]}
        fourth-power: {<<: *usual_rms, power: 4}
        negative-epsilon: {<<: *usual_rms, epsilon: [-0.01]}
        shared-inverse: {<<: *usual_rms, also: inverse}
    passes: [FuseRmsNormalization]
    graph: *rms_norm
    expect: unchanged

  - id: pass-fuse-gelu
    description: The form with erf becomes gelu.
    matrix: {case: {usual: *usual_gelu}}
    passes: [FuseGelu]
    graph: *gelu
    expect: {y: {op: Activation, inputs: [x], attrs: {function: gelu}}}

  - id: pass-fuse-gelu-tanh
    description: The form with tanh becomes gelu_tanh, which is another function.
    matrix: {cubic: [0.044715]}
    passes: [FuseGelu]
    graph: *gelu_tanh
    expect: {y: {op: Activation, inputs: [x], attrs: {function: gelu_tanh}}}

  - id: pass-fuse-gelu-refused
    description: Another constant, another tensor under the gate, or a gate that is read again.
    matrix:
      case:
        short-root: {<<: *usual_gelu, root: 1.414}
        no-half: {<<: *usual_gelu, half: 0.51}
        gates-another: {<<: *usual_gelu, gated: other}
        shared-gate: {<<: *usual_gelu, also: gate}
    passes: [FuseGelu]
    graph: *gelu
    expect: unchanged

  - id: pass-fuse-gelu-tanh-refused
    description: A cubic term with another coefficient.
    matrix: {cubic: [0.045]}
    passes: [FuseGelu]
    graph: *gelu_tanh
    expect: unchanged

  - id: pass-fuse-rotary
    description: Tables that repeat each angle for both halves become tables of half the width.
    matrix: {case: {usual: *usual_rotary}}
    passes: [FuseRotaryEmbedding]
    graph: *rotary
    expect:
      cos.half: {op: Constant, shape: [2, 2]}
      y: {op: RotaryEmbedding, inputs: [x, cos.half, sin.half], attrs: {interleaved: false}}

  - id: pass-fuse-rotary-refused
    description: The other half is negated, the parts are no halves, or their angles differ.
    matrix:
      case:
        first-negated: {<<: *usual_rotary, negated: first, kept: second}
        uneven: {<<: *usual_rotary, cut: 1}
        unequal-angles: {<<: *usual_rotary, sin: [[0.8, -0.3, 0.8, -0.3], [-0.5, 0.1, -0.5, 0.4]]}
    passes: [FuseRotaryEmbedding]
    graph: *rotary
    expect: unchanged

  - id: pass-fuse-attention
    description: The divisor becomes the scale, and the keys are transposed only as far as heads.
    matrix: {case: {usual: *usual_attention}}
    passes: [FuseAttention]
    graph: *attention
    expect:
      turned.keys: {op: Transpose, inputs: [k], attrs: {permutation: [0, 2, 1, 3]}}
      y: {op: Attention, inputs: [q, turned.keys, v, mask], attrs: {scale: 0.8}}

  - id: pass-fuse-attention-selected
    description: A scale on q alone, keys that the product transposes, and a mask that selects.
    passes: [FuseAttention]
    graph:
      inputs: {q: *heads, k: *heads, v: *heads}
      constants:
        factor: {<<: *scalar, data: 0.3}
        hidden: {<<: *scalar, data: -inf}
        seen: {dtype: bool, data: [[1, 0, 0, 0], [1, 1, 0, 0], [1, 1, 1, 0], [1, 1, 1, 1]]}
      layers:
        - {<<: *mul, name: queries, inputs: [factor, q]}
        - {name: scores, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [queries, k]}
        - {name: masked, op: Select, inputs: [seen, scores, hidden]}
        - {name: weights, op: Softmax, inputs: [masked]}
        - {name: y, op: BatchMatMul, inputs: [weights, v]}
      outputs: [y]
    expect: {y: {op: Attention, inputs: [q, k, v, seen], attrs: {scale: 0.3}}}

  - id: pass-fuse-attention-refused
    description: Each of these has attention's layers, and is not attention or is read within.
    matrix:
      case:
        over-queries: {<<: *usual_attention, axis: 2}
        transposed-values: {<<: *usual_attention, transpose_v: true}
        one-value-head: {<<: *usual_attention, v: {<<: *heads, shape: [2, 1, 4, 4]}}
        shared-weights: {<<: *usual_attention, also: weights}
    passes: [FuseAttention]
    graph: *attention
    expect: unchanged

  - id: pass-fuse-gelu-float16
    description: In 16 bits, the constant is the root of 2 as that type rounds it.
    matrix: {root: [1.4140625]}
    passes: [FuseGelu]
    graph: *half_gelu
    expect: {y: {op: Activation, inputs: [x], attrs: {function: gelu}}}

  - id: pass-fuse-gelu-float16-refused
    description: The next float16 is another constant.
    matrix: {root: [1.4150391]}
    passes: [FuseGelu]
    graph: *half_gelu
    expect: unchanged

  - id: pass-fuse-rotary-computed-tables
    description: Tables that follow from angles which are joined to themselves, a row for each batch and token.
    matrix: {case: {usual: *usual_live}}
    passes: [FuseRotaryEmbedding]
    graph: *live_rotary
    expect:
      doubled: Concat
      rows: Reshape
      turns: ElementwiseBinary
      cos: ElementwiseUnary
      sin: ElementwiseUnary
      cos.cut: StridedSlice
      sin.cut: StridedSlice
      cos.half: {op: Reshape, shape: [8, 2]}
      sin.half: Reshape
      y: {op: RotaryEmbedding, inputs: [x, cos.half, sin.half, y.rows]}

  - id: pass-fuse-rotary-computed-tables-refused
    description: The halves of these tables differ, or their rows go by head and not by token.
    matrix:
      case:
        other-angles: {<<: *usual_live, doubled: [angles, others]}
        joined-by-token: {<<: *usual_live, axis: 1}
        factor-by-column: {<<: *usual_live, factor: [0.5, 1, 0.5, 2]}
        by-head: {<<: *usual_live, shape: [2, 4, 1, 4]}
    passes: [FuseRotaryEmbedding]
    graph: *live_rotary
    expect: unchanged

  - id: pass-fuse-attention-grouped
    description: The copies of each head, the flat transpose and the guard against NaN all go.
    matrix: {case: {usual: *usual_grouped}}
    passes: [FuseAttention]
    graph: *grouped
    expect: {y: {op: Attention, inputs: [q, k, v, mask]}}

  - id: pass-fuse-attention-keeps-tiled-heads
    description: Values whose heads go 0, 1, 0, 1 are not grouped as the op groups them.
    matrix: {case: {tiled: {<<: *usual_grouped, split: [2, 1, 2, 4, 4]}}}
    passes: [FuseAttention]
    graph: *grouped
    expect:
      k5: Reshape
      k_twice: BroadcastTo
      k_twice.heads: Reshape
      v5: Reshape
      v_twice: BroadcastTo
      values: Reshape
      y: {op: Attention, inputs: [q, k_twice.heads, values, mask]}

  - id: pass-fuse-attention-guard-refused
    description: A guard that fills in another value, or tests another tensor.
    matrix:
      case:
        fills-a-quarter: {<<: *usual_grouped, fill: 0.25}
        tests-scores: {<<: *usual_grouped, tested: q}
    passes: [FuseAttention]
    graph: *grouped
    expect: unchanged
