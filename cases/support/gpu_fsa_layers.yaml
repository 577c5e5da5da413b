# GpuFsa's rules on attributes and shapes, layer by layer.
define:
  - &x {dtype: float32, shape: [1, 6, 6, 2]}
  # Shapes for a binary layer, from the matrix variable `case`.
  - &operands
    - {dtype: float32, shape: $case.a}
    - {dtype: float32, shape: $case.b}
    - {dtype: float32, shape: $case.y}
  - &convolutions
    convolution: &convolution
      layer: Convolution2d
      weights: {dtype: float32, shape: [4, 3, 3, 2], constant: true}
    depthwise: &depthwise
      layer: DepthwiseConvolution2d
      weights: {dtype: float32, shape: [1, 3, 3, 4], constant: true}
  - &y {dtype: float32, shape: [1, 4, 4, 4]}

cases:
  - id: gpu-fsa-activation
    description: Sigmoid and the plain tanh are taken; a scaled tanh is not.
    tags: [smoke]
    rules: gpu_fsa
    matrix:
      case:
        sigmoid: {attrs: {function: sigmoid}, answer: supported}
        tanh: {attrs: {function: tanh}, answer: supported}
        tanh-alpha: {attrs: {function: tanh, alpha: 2}, answer: unit_tanh, reason: alpha 2}
        tanh-beta: {attrs: {function: tanh, beta: 0.5}, answer: unit_tanh, reason: beta 0.5}
    layer: Activation
    infos: [*x, *x]
    with: $case

  - id: gpu-fsa-other-activations
    description: Every other function is refused, even relu.
    rules: gpu_fsa
    matrix:
      function: [relu, clamp, abs, square, sqrt, leaky_relu, linear, elu, softplus, hard_swish,
                 gelu]
    layer: Activation
    attrs: {function: $function}
    infos: [*x, *x]
    answer: activation_function
    reason: $function

  - id: gpu-fsa-binary-floats
    description: Add, sub and mul take both float types.
    rules: gpu_fsa
    matrix: {operation: [add, sub, mul], dtype: [float32, float16]}
    layer: ElementwiseBinary
    attrs: {operation: $operation}
    infos: [&typed {dtype: $dtype, shape: [2, 3]}, *typed, *typed]
    answer: supported

  - id: gpu-fsa-other-operations
    description: Every other operation is refused.
    rules: gpu_fsa
    matrix: {operation: [div, maximum, minimum, power, squared_difference, floor_div]}
    layer: ElementwiseBinary
    attrs: {operation: $operation}
    infos: [*x, *x, *x]
    answer: binary_operation
    reason: $operation

  - id: gpu-fsa-add-types
    description: Add takes int32 too. Arm NN has no type for the narrower plain integers.
    rules: gpu_fsa
    matrix:
      type:
        i32: {info: {dtype: int32}, answer: supported}
        i16: {info: {dtype: int16}, answer: add_types}
        plain-u8: {info: {dtype: uint8}, answer: add_types}
        u8: {info: {dtype: uint8, scale: 0.5}, answer: add_types}
        bf16: {info: {dtype: bfloat16}, answer: add_types}
    layer: ElementwiseBinary
    attrs: {operation: add}
    infos: [&info {with: $type.info, shape: [2, 3]}, *info, *info]
    answer: $type.answer

  - id: gpu-fsa-sub-mul-types
    description: Unlike add, sub and mul take no integers.
    rules: gpu_fsa
    matrix: {operation: [sub, mul], dtype: [int32, bfloat16]}
    layer: ElementwiseBinary
    attrs: {operation: $operation}
    infos: [*typed, *typed, *typed]
    answer: sub_mul_types
    reason: $dtype

  - id: gpu-fsa-broadcast
    description: One input may broadcast along the last axis, the two before it, or all three.
    rules: gpu_fsa
    matrix:
      case:
        channels: {a: [1, 4, 4, 8], b: [8], y: [1, 4, 4, 8]}
        left: {a: [8], b: [1, 4, 4, 8], y: [1, 4, 4, 8]}
        last: {a: [2, 4, 4, 8], b: [2, 4, 4, 1], y: [2, 4, 4, 8]}
        plane: {a: [2, 4, 4, 8], b: [2, 1, 1, 8], y: [2, 4, 4, 8]}
        scalar: {a: [4, 4, 8], b: [], y: [4, 4, 8]}
        column: {a: [4, 8], b: [4, 1], y: [4, 8]}
        ones: {a: [1, 1, 4, 8], b: [4, 8], y: [1, 1, 4, 8]}
    layer: ElementwiseBinary
    attrs: {operation: mul}
    infos: *operands
    answer: supported

  - id: gpu-fsa-refused-broadcast
    description: The kernel folds two axes into one, and cannot broadcast those before them.
    rules: gpu_fsa
    matrix:
      case:
        clash: {a: [4, 8], b: [4, 3], y: [4, 8], rule: shapes_broadcast}
        both: {a: [4, 4, 1], b: [8], y: [4, 4, 8], rule: one_sided_broadcast}
        row: {a: [4, 8], b: [1, 8], y: [4, 8], rule: paired_broadcast}
        flat: {a: [1, 1, 4, 8], b: [8], y: [1, 1, 4, 8], rule: paired_broadcast}
        height: {a: [4, 4, 8], b: [1, 4, 8], y: [4, 4, 8], rule: paired_broadcast}
        batch: {a: [2, 4, 4, 8], b: [8], y: [2, 4, 4, 8], rule: inner_broadcast}
        fifth: {a: [2, 4, 4, 8], b: [3, 2, 4, 4, 8], y: [3, 2, 4, 4, 8], rule: inner_broadcast}
    layer: ElementwiseBinary
    attrs: {operation: add}
    infos: *operands
    answer: $case.rule

  - id: gpu-fsa-matmul-transposes
    description: Only transpose_a alone is refused, and the inner lengths follow the transposes.
    rules: gpu_fsa
    matrix:
      case:
        neither: {ta: false, tb: false, a: [2, 3], b: [3, 4], y: [2, 4], answer: supported}
        b: {ta: false, tb: true, a: [2, 3], b: [4, 3], y: [2, 4], answer: supported}
        both: {ta: true, tb: true, a: [3, 2], b: [4, 3], y: [2, 4], answer: supported}
        a: {ta: true, tb: false, a: [3, 2], b: [3, 4], y: [2, 4], answer: matmul_transposes}
        misfit: {ta: false, tb: false, a: [2, 3], b: [4, 3], y: [2, 3], answer: inner_lengths}
        misfit-b: {ta: false, tb: true, a: [2, 3], b: [3, 4], y: [2, 3], answer: inner_lengths}
    layer: BatchMatMul
    attrs: {transpose_a: $case.ta, transpose_b: $case.tb}
    infos: *operands
    answer: $case.answer

  - id: gpu-fsa-matmul-batches
    description: Batch axes do not broadcast, though a missing one equals a 1.
    rules: gpu_fsa
    matrix:
      case:
        equal: {a: [5, 2, 2, 3], b: [5, 2, 3, 4], y: [5, 2, 2, 4], answer: supported}
        one: {a: [1, 2, 3], b: [3, 4], y: [1, 2, 4], answer: supported}
        broadcast: {a: [5, 2, 3], b: [1, 3, 4], y: [5, 2, 4], answer: equal_batches}
        missing: {a: [2, 3], b: [5, 3, 4], y: [5, 2, 4], answer: equal_batches}
    layer: BatchMatMul
    infos: *operands
    answer: $case.answer

  - id: gpu-fsa-bias
    description: The bias is optional, and has the input's type and one element for each channel.
    tags: [smoke]
    rules: gpu_fsa
    matrix:
      op: *convolutions
      bias:
        absent: {info: absent, answer: supported}
        constant: {info: {dtype: float32, shape: [4], constant: true}, answer: supported}
        variable: {info: {dtype: float32, shape: [4]}, answer: supported}
        short: {info: {dtype: float32, shape: [2]}, answer: bias_shape}
        matrix: {info: {dtype: float32, shape: [1, 4]}, answer: bias_shape}
        f16: {info: {dtype: float16, shape: [4]}, answer: equal_input_types}
    layer: $op.layer
    infos: [*x, *y, $op.weights, $bias.info]
    answer: $bias.answer

  - id: gpu-fsa-convolution-attrs
    description: Any stride, padding and dilation is taken, but not nchw or a fused clamp.
    rules: gpu_fsa
    matrix:
      op: *convolutions
      case:
        stride: {attrs: {stride: [2, 5]}, answer: supported}
        padding: {attrs: {padding: [4, 0, 1, 3]}, answer: supported}
        dilation: {attrs: {dilation: [2, 2]}, answer: supported}
        nchw: {attrs: {layout: nchw}, answer: nhwc_layout, reason: got nchw}
        clamp: {attrs: {clamp: [0, 6]}, answer: no_clamp, reason: "[0.0, 6.0]"}
    layer: $op.layer
    infos: [*x, *y, $op.weights, absent]
    with: $case

  - id: gpu-fsa-groups
    description: Arm NN has no grouped convolution.
    rules: gpu_fsa
    layer: Convolution2d
    attrs: {groups: 2}
    infos: [*x, *y, {dtype: float32, shape: [4, 3, 3, 1], constant: true}, absent]
    answer: one_group
    reason: groups 2

  - id: gpu-fsa-weights
    description: Weights are constant, have rank 4 and suit the input's channels.
    rules: gpu_fsa
    matrix:
      case:
        variable: {op: *convolution, new: {constant: false}, answer: constant_convolution_weights}
        channels: {op: *convolution, new: {shape: [4, 3, 3, 5]}, answer: channels_match}
        rank: {op: *convolution, new: {shape: [1, 4, 3, 3, 2]}, answer: image_ranks}
        large: {op: *convolution, new: {shape: [4, 6, 5, 2]}, answer: supported}
        dw-variable: {op: *depthwise, new: {constant: false}, answer: constant_depthwise_weights}
        dw-channels: {op: *depthwise, new: {shape: [1, 3, 3, 3]}, answer: depthwise_weights}
        dw-leading: {op: *depthwise, new: {shape: [2, 3, 3, 2]}, answer: depthwise_weights}
        dw-rank: {op: *depthwise, new: {shape: [3, 3]}, answer: image_ranks}
        dw-multiplier-3: {op: *depthwise, new: {shape: [1, 3, 3, 6]}, answer: supported}
    layer: $case.op.layer
    infos: [*x, *y, {with: [$case.new, $case.op.weights]}, absent]
    answer: $case.answer

  - id: gpu-fsa-depthwise-steps
    description: A stride or dilation of 0 gets an answer, not an exception.
    rules: gpu_fsa
    matrix:
      case:
        stride: {attrs: {stride: [1, 0]}, answer: positive_stride}
        dilation: {attrs: {dilation: [0, 1]}, answer: positive_dilation}
    layer: DepthwiseConvolution2d
    infos: [*x, *y, {dtype: float32, shape: [1, 3, 3, 4], constant: true}, absent]
    with: $case

  - id: gpu-fsa-pooling
    description: Max and average share their limits; even max must not count the padding.
    rules: gpu_fsa
    matrix:
      function: [max, average]
      case:
        padded: {attrs: {padding: [1, 0, 0, 1], stride: [2, 1]}, answer: supported}
        only-padding: {attrs: {padding: [3, 3, 3, 3]}, answer: supported}
        ceil: {attrs: {rounding: ceil, stride: [3, 3]}, answer: supported}
        count-padding: {attrs: {count_padding: true}, answer: padding_excluded}
        nchw: {attrs: {layout: nchw}, answer: nhwc_layout}
        dilation: {attrs: {dilation: [1, 2]}, answer: undilated_pooling}
        clamp: {attrs: {clamp: [0, 6]}, answer: no_clamp}
    layer: Pooling2d
    attrs: {with: $case.attrs, function: $function, window: [2, 2]}
    infos: [*x, *x]
    answer: $case.answer

  - id: gpu-fsa-resize
    description: Both methods take either coordinate mode, but not the two together.
    rules: gpu_fsa
    matrix:
      method: [nearest, bilinear]
      case:
        corners: {attrs: {align_corners: true}, answer: supported}
        centers: {attrs: {half_pixel_centers: true}, answer: supported}
        both: {attrs: {align_corners: true, half_pixel_centers: true}, answer: one_coordinate_mode}
        nchw: {attrs: {layout: nchw}, answer: nhwc_layout}
        nothing: {attrs: {size: [0, 3]}, answer: positive_size}
    layer: Resize
    attrs: {with: [$case.attrs, {size: [9, 3]}], method: $method}
    infos: [*x, {dtype: float32, shape: [1, 9, 3, 2]}]
    answer: $case.answer

  - id: gpu-fsa-more-refusals
    description: L2 pooling, a clamp on an add, and an image that is only a matrix.
    rules: gpu_fsa
    matrix:
      case:
        l2:
          layer: Pooling2d
          attrs: {function: l2, window: [2, 2]}
          infos: [*x, *x]
          answer: pooling_function
        add-clamp:
          layer: ElementwiseBinary
          attrs: {operation: add, clamp: [0, 6]}
          infos: [*x, *x, *x]
          answer: no_clamp
        pool-matrix:
          layer: Pooling2d
          attrs: {function: max, window: [2, 2]}
          infos: [&matrix {dtype: float32, shape: [6, 6]}, *matrix]
          answer: image_ranks
        resize-matrix:
          layer: Resize
          attrs: {method: nearest, size: [6, 6]}
          infos: [*matrix, *matrix]
          answer: image_ranks
    with: $case
