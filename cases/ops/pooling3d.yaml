define:
  - &types
    f32: {dtype: float32}
    f16: {dtype: float16}
    bf16: {dtype: bfloat16}
    u8: {dtype: uint8, scale: 0.037, zero_point: 101}
    i8: {dtype: int8, scale: 0.037, zero_point: -37}
    i16: {dtype: int16, scale: 0.00013}
  - &x {dtype: float32, shape: [1, 3, 3, 3, 2]}
  - &max {function: max, window: [2, 2, 2]}

cases:
  - id: pooling3d-worked
    description: Windows two voxels deep, the last of which reaches into the padding.
    tags: [worked, smoke]
    op: Pooling3d
    matrix:
      function:
        max: {name: max, y: [7, -1, 7, -7]}
        average: {name: average, y: [4, -4, 7, -7]}
        l2: {name: l2, y: [5, 5, 7, 7]}
    attrs: {function: $function.name, window: [2, 1, 1], padding: [0, 1, 0, 0, 0, 0], layout: ncdhw}
    inputs: [{dtype: float32, shape: [1, 1, 2, 1, 2], data: [1, -1, 7, -7]}]
    outputs: [{data: $function.y}]

  - id: pooling3d-geometry
    description: Windows, strides, dilations and padding that differ on each axis and side.
    op: Pooling3d
    matrix:
      type: *types
      function: [max, average, l2]
      form:
        halving: {window: [2, 2, 2], stride: [2, 2, 2]}
        frames: {window: [1, 3, 3], stride: [1, 2, 2], padding: [0, 0, 1, 1, 1, 1]}
        strided: {window: [2, 3, 4], stride: [3, 1, 2]}
        dilated: {window: [2, 3, 2], dilation: [3, 1, 2]}
        uneven: {window: [3, 2, 3], stride: [1, 2, 3], padding: [2, 0, 0, 1, 1, 2]}
        counted: {window: [3, 3, 3], stride: [2, 2, 2], padding: [1, 1, 1, 1, 1, 1], count_padding: true}
        ceil: {window: [2, 2, 3], stride: [2, 2, 2], rounding: ceil}
        ceil-counted: {window: [3, 3, 3], stride: [3, 2, 2], padding: [1, 1, 0, 0, 1, 1], rounding: ceil, count_padding: true}
        global: {window: [5, 7, 8]}
    mix:
      layout:
        ndhwc: {name: ndhwc, shape: [2, 5, 7, 8, 9]}
        ncdhw: {name: ncdhw, shape: [2, 9, 5, 7, 8]}
    attrs: {with: $form, function: $function, layout: $layout.name}
    inputs: [{with: $type, shape: $layout.shape}]
    exclude:
      - {function: l2, type: [f16, bf16, u8]}
      - {type: i8, form: [frames, uneven, counted, ceil, ceil-counted, global]}
      - {type: f16, form: [halving, frames, strided, dilated, uneven, counted, global]}
      - {type: u8, form: [halving, frames, strided, dilated, ceil, ceil-counted]}
      - {type: bf16, form: [frames, strided, uneven, counted, ceil, ceil-counted]}
      - {type: i16, form: [strided, dilated]}
      - {type: i16, form: [frames, uneven, counted, ceil]}
      - {type: bf16, function: max}
      - {type: i16, function: l2}

  - id: pooling3d-negative
    description: The largest of negative numbers at a border, where padding must take no part.
    op: Pooling3d
    matrix: {dtype: [float32, float16, int8, int32], layout: [ndhwc, ncdhw]}
    attrs: {with: *max, padding: [1, 1, 1, 1, 1, 1], layout: $layout}
    inputs: [{dtype: $dtype, shape: [1, 3, 4, 3, 5], data: {generator: uniform, low: -120, high: -3}}]

  - id: pooling3d-long-sums
    description: Thousands of voxels of one sign, which fill a narrow accumulator.
    op: Pooling3d
    matrix:
      type:
        f32: {dtype: float32, data: {generator: uniform, low: 1, high: 4}}
        f16: {dtype: float16, data: {generator: uniform, low: 20, high: 60}}
        u8: {dtype: uint8, scale: 0.037, data: {generator: ramp, low: 130, high: 255}}
    attrs: {function: average, window: [8, 16, 17], layout: ncdhw}
    inputs: [{with: $type, shape: [1, 5, 8, 16, 17]}]

  - id: pooling3d-requantizes
    description: The output has a scale and a zero point of its own, or a clamp.
    op: Pooling3d
    matrix: {function: [max, average], clamp: {none: null, relu: [0, 2]}}
    attrs: {function: $function, window: [2, 2, 2], clamp: $clamp}
    inputs: [{dtype: int8, scale: 0.037, zero_point: -7, shape: [1, 5, 6, 7, 17]}]
    outputs: [{dtype: int8, scale: 0.05, zero_point: 11}]

  - id: pooling3d-nan
    description: A NaN first or last in a window reaches its result.
    op: Pooling3d
    matrix: {dtype: [float32, float16], function: [max, average]}
    attrs: {function: $function, window: [2, 2, 2], stride: [2, 2, 2]}
    inputs: [{dtype: $dtype, shape: [1, 4, 4, 4, 3], data: {generator: random, put: {0: .nan, -1: .nan, 100: .inf}}}]

  - id: pooling3d-invalid
    op: Pooling3d
    matrix:
      fault:
        no-input: {rule: input_count, attrs: *max, inputs: [], outputs: []}
        two-outputs: {rule: output_count, attrs: *max, inputs: [*x], outputs: [{}, {}]}
        shape: {rule: output_shape, attrs: *max, inputs: [*x], outputs: [{shape: [1]}]}
        flat: {rule: image_input, attrs: *max, inputs: [{dtype: float32, shape: [1, 3, 3, 2]}], outputs: []}
        stride: {rule: positive_stride, attrs: {with: *max, stride: [0, 1, 1]}, inputs: [*x], outputs: []}
        dilation: {rule: positive_dilation, attrs: {with: *max, dilation: [1, 1, 0]}, inputs: [*x], outputs: []}
        padding: {rule: nonnegative_padding, attrs: {with: *max, padding: [-1, 0, 0, 0, 0, 0]}, inputs: [*x], outputs: []}
        window: {rule: window_fits, attrs: {function: max, window: [4, 1, 1]}, inputs: [*x], outputs: []}
        integers: {rule: integer_function, attrs: {with: *max, function: l2}, inputs: [{with: *x, dtype: int32}], outputs: []}
        types: {rule: numeric_types, attrs: *max, inputs: [*x], outputs: [{dtype: int32}]}
        clamp: {rule: clamp_bounds, attrs: {with: *max, clamp: [1, 0]}, inputs: [*x], outputs: []}
    attrs: $fault.attrs
    inputs: $fault.inputs
    outputs: $fault.outputs
    invalid: $fault.rule
