# CpuRef's rules on attributes, shapes and infos, and the layers that Arm NN cannot describe.
define:
  - &x {dtype: float32, shape: [1, 4, 4, 2]}
  - &half {with: *x, dtype: float16}
  - &truth {with: *x, dtype: bool}
  - &matrix {dtype: float32, shape: [4, 4]}
  - &parameter {dtype: float32, shape: [4], constant: true}

cases:
  - id: cpu-ref-ends
    description: Input and Output are taken whatever their type.
    rules: cpu_ref
    matrix: {layer: [Input, Output], dtype: [float32, uint32]}
    layer: $layer
    infos: [{dtype: $dtype, shape: [3]}]
    answer: supported

  - id: cpu-ref-other-layers
    description: The bfloat16 converters are gone, and onert's layers were never there.
    rules: cpu_ref
    matrix:
      layer: [ConvertFp32ToBf16, ConvertBf16ToFp32, Permute, QuantizeSymmetric, MultiplyScaleFactor,
              FullyConnectedHybrid, PreCompiled]
    layer: $layer
    infos: [*x, *x]
    answer: layer_type

  - id: cpu-ref-count
    description: The wrong number of infos is an error that shows the format.
    rules: cpu_ref
    matrix:
      case:
        dense: {layer: FullyConnected, reason: "{input, output, weights, biases}"}
        normalization:
          layer: BatchNormalization
          reason: "{input, output, mean, variance, beta, gamma}"
        concat: {layer: Concat, reason: "{input, ..., output}"}
        addition: {layer: Addition, reason: "{input0, input1, output}"}
    with: $case
    infos: [*x]
    answer: error

  - id: cpu-ref-legacy
    description: The layers that ElementwiseBinary replaced keep its rules.
    rules: cpu_ref
    matrix:
      layer: [Addition, Subtraction, Multiplication, Division, Maximum, Minimum]
      case:
        plain: {infos: [*x, {dtype: float32, shape: [2]}, *x], answer: supported}
        bool: {infos: [*truth, *truth, *truth], answer: numeric_types}
        mixed: {infos: [*x, *half, *x], answer: equal_input_types}
        narrowing: {infos: [*x, *x, *half], answer: output_type}
        clash: {infos: [*x, *matrix, *x], answer: shapes_broadcast}
    layer: $layer
    with: $case

  - id: cpu-ref-mixed-inputs
    description: All inputs have one type, the last of a Concat included.
    rules: cpu_ref
    matrix:
      case:
        binary: {layer: ElementwiseBinary, attrs: {operation: add}, infos: [*x, *half, *x]}
        comparison: {layer: Comparison, attrs: {operation: equal}, infos: [*x, *half, *truth]}
        matmul: {layer: BatchMatMul, infos: [*x, *half, *x]}
        concat: {layer: Concat, attrs: {axis: 0}, infos: [*x, *x, *half, *x]}
    with: $case
    answer: equal_input_types
    reason: float16

  - id: cpu-ref-broadcast
    description: Both inputs may broadcast, on any axis, but only to the output's shape.
    rules: cpu_ref
    matrix:
      op:
        binary: {layer: ElementwiseBinary, operation: sub, output: float32}
        comparison: {layer: Comparison, operation: greater, output: bool}
      case:
        both: {a: [2, 1, 4], b: [3, 1], y: [2, 3, 4], answer: supported}
        scalars: {a: [], b: [], y: [], answer: supported}
        clash: {a: [2, 3], b: [2], y: [2, 3], answer: shapes_broadcast}
        small-output: {a: [2, 3], b: [3], y: [3], answer: shapes_broadcast}
    layer: $op.layer
    attrs: {operation: $op.operation}
    infos:
      - {dtype: float32, shape: $case.a}
      - {dtype: float32, shape: $case.b}
      - {dtype: $op.output, shape: $case.y}
    answer: $case.answer

  - id: cpu-ref-comparison-output
    description: A comparison gives bool.
    rules: cpu_ref
    layer: Comparison
    attrs: {operation: equal}
    infos: [*x, *x, *x]
    answer: boolean_output

  - id: cpu-ref-clamp
    description: No Arm NN layer has a fused clamp.
    tags: [smoke]
    rules: cpu_ref
    matrix:
      op:
        binary: {layer: ElementwiseBinary, attrs: {operation: add}, infos: [*x, *x, *x]}
        convolution: {layer: Convolution2d, attrs: {}, infos: [*x, *x, *x, absent]}
        depthwise: {layer: DepthwiseConvolution2d, attrs: {}, infos: [*x, *x, *x, absent]}
        dense: {layer: FullyConnected, attrs: {}, infos: [*matrix, *matrix, *matrix, absent]}
        pool: {layer: Pooling2d, attrs: {function: max, window: [1, 1]}, infos: [*x, *x]}
    with: $op
    attrs: {with: $op.attrs, clamp: [0, 6]}
    answer: no_clamp

  - id: cpu-ref-convolution-attrs
    description: Either layout and any dilation are taken, but not groups.
    rules: cpu_ref
    matrix:
      case:
        nchw: {attrs: {layout: nchw}, answer: supported}
        dilation: {attrs: {dilation: [2, 3]}, answer: supported}
        groups: {attrs: {groups: 2}, answer: one_group}
    layer: Convolution2d
    infos: [*x, *x, *x, absent]
    with: $case

  - id: cpu-ref-pooling-attrs
    description: Pooling takes what GpuFsa's does not, but has no dilation either.
    rules: cpu_ref
    matrix:
      case:
        count-padding: {attrs: {count_padding: true, layout: nchw}, answer: supported}
        dilation: {attrs: {dilation: [2, 1]}, answer: undilated_pooling}
    layer: Pooling2d
    attrs: {with: $case.attrs, function: average, window: [2, 2]}
    infos: [*x, *x]
    answer: $case.answer

  - id: cpu-ref-operations
    description: Arm NN has every operation but floor_div and the remainders.
    rules: cpu_ref
    matrix:
      case:
        div: {attrs: {operation: div}, answer: supported}
        squared-difference: {attrs: {operation: squared_difference}, answer: supported}
        mod: {attrs: {operation: mod}, answer: no_floor_div}
        floor-div: {attrs: {operation: floor_div}, answer: no_floor_div}
    layer: ElementwiseBinary
    infos: [*x, *x, *x]
    with: $case

  - id: cpu-ref-padding-modes
    description: Arm NN has every mode but edge.
    rules: cpu_ref
    matrix:
      case:
        reflect: {mode: reflect, answer: supported}
        symmetric: {mode: symmetric, answer: supported}
        edge: {mode: edge, answer: padding_mode}
    layer: Pad
    attrs: {mode: $case.mode, padding: [[1, 0], [0, 1]]}
    infos: [{dtype: float32, shape: [3, 3]}, *matrix]
    answer: $case.answer

  - id: cpu-ref-normalization-axis
    description: Batch normalization is for images, in either layout.
    rules: cpu_ref
    matrix:
      case:
        nchw: {shape: [1, 4, 2, 2], axis: 1, answer: supported}
        nhwc: {shape: [1, 2, 2, 4], axis: 3, answer: supported}
        width: {shape: [1, 2, 4, 2], axis: 2, answer: channel_axis}
        matrix: {shape: [2, 4], axis: 1, answer: channel_axis}
    layer: BatchNormalization
    attrs: {axis: $case.axis}
    infos: [&image {dtype: float32, shape: $case.shape}, *image,
            *parameter, *parameter, *parameter, *parameter]
    answer: $case.answer

  - id: cpu-ref-normalization-parameters
    description: The parameters are constants of any basic type, not only the input's.
    rules: cpu_ref
    matrix:
      gamma:
        f16: {new: {dtype: float16}, answer: supported}
        bf16: {new: {dtype: bfloat16}, answer: parameter_types}
        variable: {new: {constant: false}, answer: constant_parameters}
    layer: BatchNormalization
    attrs: {axis: 1}
    infos: [*x, *x, *parameter, *parameter, *parameter, {with: [$gamma.new, *parameter]}]
    answer: $gamma.answer

  - id: cpu-ref-dense-ranks
    description: The input may be flattened to a matrix, but the output keeps no other axes.
    rules: cpu_ref
    matrix:
      case:
        flattened: {x: [3, 2, 2, 1], y: [3, 4], answer: supported}
        batched: {x: [3, 2, 4], y: [3, 2, 4], answer: matrix_output}
    layer: FullyConnected
    infos: [{dtype: float32, shape: $case.x}, {dtype: float32, shape: $case.y}, *matrix, absent]
    answer: $case.answer

  - id: cpu-ref-mean-rank
    description: The output drops the reduced axes unless they are kept; a scalar has rank 1.
    rules: cpu_ref
    matrix:
      case:
        dropped: {attrs: {axes: [1, 2]}, y: [1, 2], answer: supported}
        scalar: {attrs: {axes: [0, 1, 2, 3]}, y: [], answer: supported}
        no-axes: {attrs: {axes: []}, y: [1], answer: supported}
        not-dropped: {attrs: {axes: [1, 2]}, y: [1, 1, 1, 2], answer: mean_rank}
        not-kept: {attrs: {axes: [1, 2], keep_dims: true}, y: [1, 2], answer: mean_rank}
    layer: Mean
    attrs: $case.attrs
    infos: [*x, {dtype: float32, shape: $case.y}]
    answer: $case.answer

  - id: cpu-ref-same-size
    description: A conversion may change the shape, but not the number of elements.
    rules: cpu_ref
    matrix:
      op:
        cast: {layer: Cast, y: {dtype: int32}}
        quantize: {layer: Quantize, y: {dtype: int8, scale: 0.5}}
        dequantize: {layer: Dequantize, y: {dtype: float32}}
      case: {flat: {shape: [32], answer: supported}, short: {shape: [31], answer: same_size}}
    layer: $op.layer
    infos: [*half, {with: $op.y, shape: $case.shape}]
    answer: $case.answer

  - id: cpu-ref-activation-shapes
    description: The ranks are equal and at most 5, and the input is not empty.
    rules: cpu_ref
    matrix:
      case:
        rank5: {x: [1, 2, 1, 2, 3], y: [1, 2, 1, 2, 3], answer: supported}
        rank6: {x: [1, 1, 2, 1, 2, 3], y: [1, 1, 2, 1, 2, 3], answer: rank_limit}
        flattened: {x: [2, 3], y: [6], answer: same_rank}
        empty: {x: [2, 0], y: [2, 0], answer: nonempty}
    layer: Activation
    attrs: {function: gelu}
    infos: [{dtype: float32, shape: $case.x}, {dtype: float32, shape: $case.y}]
    answer: $case.answer

  - id: cpu-ref-activation-functions
    description: Arm NN has no name for the newer functions.
    rules: cpu_ref
    matrix: {function: [silu, hard_sigmoid, gelu_tanh, mish]}
    layer: Activation
    attrs: {function: $function}
    infos: [*matrix, *matrix]
    answer: activation_function

  - id: cpu-ref-matmul-ranks
    description: Batch axes broadcast, but a vector is no matrix.
    rules: cpu_ref
    matrix:
      case:
        broadcast: {infos: [*matrix, *x, *x], answer: supported}
        vector: {infos: [*matrix, *parameter, *parameter], answer: matrix_ranks}
    layer: BatchMatMul
    with: $case
