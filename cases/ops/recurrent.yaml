# Lstm and Gru. A size has T times, B batches, I inputs and H units, and the rows of all gates.
define:
  - &floats [float32, float16, bfloat16]
  - &state {dtype: $dtype, shape: [$way.count, $size.B, $size.H]}
  - &ops
    lstm: {op: Lstm, attrs: {}, rows: $size.lstm, c: $state}
    gru: {op: Gru, attrs: {}, rows: $size.gru, c: null}
    gru-reset-first: {op: Gru, attrs: {linear_before_reset: false}, rows: $size.gru, c: null}
  - &ways
    forward: {direction: forward, count: 1}
    reverse: {direction: reverse, count: 1}
    both: {direction: bidirectional, count: 2}
  - &bias {dtype: $dtype, shape: [$way.count, $op.rows], constant: true}
  - &weights {dtype: $dtype, shape: [$way.count, $op.rows, $size.I], constant: true}
  - &recurrent {dtype: $dtype, shape: [$way.count, $op.rows, $size.H], constant: true}
  - &layer
    op: $op.op
    attrs: {with: $op.attrs, direction: $way.direction}
    inputs: [{dtype: $dtype, shape: [$size.T, $size.B, $size.I]}, *weights, *recurrent, *bias, *bias, $state, $op.c]
  - &small {T: 2, B: 2, I: 7, H: 9, lstm: 36, gru: 27}
  - &x {dtype: float32, shape: [2, 1, 1]}

cases:
  - id: lstm-worked
    description: One unit over two times, in each direction.
    tags: [worked, smoke]
    op: Lstm
    matrix:
      case:
        forward: {direction: forward, y: [0.047573013, -0.073997954], h: [-0.073997954], c: [-0.2627749]}
        reverse: {direction: reverse, y: [-0.056493349, -0.44422849], h: [-0.056493349], c: [-0.23721408]}
    attrs: {direction: $case.direction}
    inputs:
      - {<<: *x, data: [1, -2]}
      - {dtype: float32, shape: [1, 4, 1], data: [0.5, -1, 2, 0.25], constant: true}
      - {dtype: float32, shape: [1, 4, 1], data: [1, 0.5, -0.5, 2], constant: true}
      - {dtype: float32, data: [[0.25, 1, 0, -0.5]], constant: true}
      - {dtype: float32, data: [[0, 0.5, 0.25, 0]], constant: true}
      - {dtype: float32, data: [[[0.5]]]}
      - {dtype: float32, data: [[[-1]]]}
    outputs: [{data: $case.y}, {data: $case.h}, {data: $case.c}]

  - id: gru-worked
    description: One unit over two times, with the reset gate after the recurrent bias and before it.
    tags: [worked, smoke]
    op: Gru
    matrix:
      case:
        reset-last: {linear: true, y: [0.64886993, 0.61365622], h: [0.61365622]}
        reset-first: {linear: false, y: [0.65006642, 0.61485177], h: [0.61485177]}
    attrs: {linear_before_reset: $case.linear}
    inputs:
      - {<<: *x, data: [1, -2]}
      - {dtype: float32, shape: [1, 3, 1], data: [0.5, -1, 2], constant: true}
      - {dtype: float32, shape: [1, 3, 1], data: [1, 0.5, -0.5], constant: true}
      - {dtype: float32, data: [[0.25, 1, 0]], constant: true}
      - {dtype: float32, data: [[0, 0.5, 0.25]], constant: true}
      - {dtype: float32, data: [[[0.5]]]}
    outputs: [{data: $case.y}, {data: $case.h}]

  - id: recurrent-directions
    description: Each direction has its own weights and state, and writes y in the order of time.
    <<: *layer
    matrix: {op: *ops, way: *ways, dtype: *floats, size: {small: *small}, state: {given: *state}}
    exclude:
      - {op: gru, dtype: [float16, bfloat16]}
      - {dtype: bfloat16}

  - id: recurrent-sizes
    description: One step, equal lengths that hide a swap, and units beside each vector width.
    <<: *layer
    matrix:
      op: *ops
      size:
        one-step: {T: 1, B: 1, I: 33, H: 17, lstm: 68, gru: 51}
        cube: {T: 3, B: 3, I: 3, H: 3, lstm: 12, gru: 9}
        nine-steps: {T: 9, B: 1, I: 3, H: 2, lstm: 8, gru: 6}
        wide: {T: 2, B: 3, I: 40, H: 65, lstm: 260, gru: 195}
      dtype: [float32]
    mix: {way: *ways, state: {given: *state, zero: null}}

  - id: recurrent-optional-inputs
    description: An absent bias or state is zero, whatever an earlier run left behind.
    op: $op.op
    matrix:
      op: *ops
      given:
        nothing: {bias: null, recurrent_bias: null, h: null, c: null}
        bias: {bias: *bias, recurrent_bias: null, h: null, c: null}
        recurrent-bias-and-h: {bias: null, recurrent_bias: *bias, h: *state, c: null}
        c: {bias: null, recurrent_bias: null, h: null, c: *state}
      size: {small: *small}
      way: {forward: {direction: forward, count: 1}}
      dtype: [float32]
    exclude: [{op: [gru, gru-reset-first], given: c}]
    attrs: $op.attrs
    inputs: [{dtype: float32, shape: [2, 2, 7]}, *weights, *recurrent, $given.bias, $given.recurrent_bias, $given.h, $given.c]

  - id: lstm-peepholes
    description: Gates that also read the cell, and a forget gate that follows the input gate.
    op: Lstm
    matrix:
      form:
        peepholes: {coupled: false, p: &peepholes {dtype: $dtype, shape: [$way.count, 27], constant: true}}
        coupled: {coupled: true, p: null}
        both: {coupled: true, p: *peepholes}
      dtype: *floats
      op: {lstm: {rows: 36}}
      size: {small: *small}
    mix: {way: *ways}
    attrs: {direction: $way.direction, coupled_gates: $form.coupled}
    inputs: [{dtype: $dtype, shape: [2, 2, 7]}, *weights, *recurrent, *bias, *bias, *state, *state, $form.p]

  - id: recurrent-long
    description: So many steps that only the variance of the errors can judge the last ones.
    tags: [slow]
    <<: *layer
    matrix:
      op: *ops
      size: {long: {T: 33, B: 2, I: 8, H: 16, lstm: 64, gru: 48}}
      way: {forward: {direction: forward, count: 1}}
      state: {given: *state}
      dtype: [float32]

  - id: recurrent-saturated-gates
    description: Gates far beyond the range of exp, which must still give 0 and 1.
    <<: *layer
    matrix:
      op: *ops
      size: {small: *small}
      way: {forward: {direction: forward, count: 1}}
      state: {given: *state}
      dtype: [float32]
    inputs:
      - {dtype: $dtype, shape: [2, 2, 7], data: {generator: uniform, low: -200, high: 200}}
      - *weights
      - *recurrent

  - id: recurrent-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: $op.op
    matrix:
      op:
        lstm: {op: Lstm, w: {dtype: float32, shape: [1, 4, 1]}, c: {}}
        gru: {op: Gru, w: {dtype: float32, shape: [1, 3, 1]}, c: null}
      rule:
        no-weights: {invalid: input_count, inputs: [*x]}
        one-output: {invalid: output_count, outputs: [{}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [2, 1]}, {}, $op.c]}
        one-direction: {invalid: sequence_shapes, attrs: {direction: bidirectional}}
        bias: {invalid: sequence_shapes, inputs: [*x, $op.w, $op.w, {dtype: float32, shape: [4]}]}
        codes: {invalid: float_types, inputs: [{dtype: int8, scale: 1, shape: [2, 1, 1]}, $op.w, $op.w]}
    with: [$rule, {inputs: [*x, $op.w, $op.w]}]
