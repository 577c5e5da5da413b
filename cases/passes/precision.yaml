# Reducing a network to bfloat16 or float16.
define:
  weighted: &weighted
    dense: {op: FullyConnected, x: [3, 5], w: [4, 5]}
    convolution: {op: Convolution2d, x: [1, 4, 5, 3], w: [4, 2, 2, 3]}

cases:
  - id: pass-network-to-bf16
    description: The input and the weights are narrowed. The bias and the output stay float32.
    matrix: {layer: *weighted}
    passes: [ConvertFp32NetworkToBf16]
    graph: &one_layer
      inputs:
        x: {dtype: float32, shape: $layer.x}
      constants:
        w: {dtype: float32, shape: $layer.w}
        b: {dtype: float32, shape: [4]}
      layers:
        - {name: y, op: $layer.op, attrs: {clamp: [-9, 12]}, inputs: [x, w, b]}
      outputs: [y]
    expect:
      x.bf16: {op: ConvertFp32ToBf16, inputs: [x]}
      w.bf16: {op: ConvertFp32ToBf16, inputs: [w]}
      y: {op: $layer.op, inputs: [x.bf16, w.bf16, b], dtype: float32, attrs: {clamp: [-9, 12]}}

  - id: pass-network-to-bf16-then-fuse
    description: Arm NN's pipeline, which leaves bfloat16 weights and one converter.
    tags: [smoke]
    matrix: {layer: *weighted}
    passes: [ConvertFp32NetworkToBf16, FuseConvertFp32ToBf16IntoConstLayers]
    graph: *one_layer
    expect:
      x.bf16: ConvertFp32ToBf16
      w.bf16: {op: Constant, dtype: bfloat16}
      y: {op: $layer.op, inputs: [x.bf16, w.bf16, b]}

  - id: pass-network-to-bf16-shared
    description: Two layers share the converters, and a third still reads float32.
    passes: [ConvertFp32NetworkToBf16, FuseConvertFp32ToBf16IntoConstLayers]
    graph:
      inputs:
        x: {dtype: float32, shape: [4, 5]}
      constants:
        w: {dtype: float32, shape: [4, 5]}
      layers:
        - {name: a, op: FullyConnected, inputs: [x, w]}
        - {name: b, op: FullyConnected, inputs: [w, x]}
        - {name: c, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, w]}
      outputs: [a, b, c]
    expect:
      x.bf16: ConvertFp32ToBf16
      a: {op: FullyConnected, inputs: [x.bf16, w.bf16]}
      b: {op: FullyConnected, inputs: [w.bf16, x.bf16]}
      c: {op: ElementwiseBinary, inputs: [x, w]}

  - id: pass-network-to-bf16-leaves
    description: Other ops, other float types and quantized weights keep their precision.
    matrix:
      layer:
        depthwise: {op: DepthwiseConvolution2d, x: float32, w: {dtype: float32}}
        float16: {op: Convolution2d, x: float16, w: {dtype: float16}}
        quantized-weights: {op: Convolution2d, x: float32, w: {dtype: int8, scale: 0.02}}
    passes: [ConvertFp32NetworkToBf16]
    graph:
      inputs:
        x: {dtype: $layer.x, shape: [1, 4, 5, 3]}
      constants:
        w: {with: $layer.w, shape: [1, 2, 2, 3]}
      layers:
        - {name: conv, op: $layer.op, inputs: [x, w]}
        - {name: y, op: Activation, attrs: {function: abs}, inputs: [conv]}
      outputs: [y]
    expect: unchanged

  - id: pass-network-to-fp16
    description: The graph takes and gives float32, and everything between is float16.
    matrix: {layer: *weighted}
    passes: [ConvertFp32NetworkToFp16, ConvertConstants]
    graph:
      inputs:
        x: {dtype: float32, shape: $layer.x}
      constants:
        w: {dtype: float32, shape: $layer.w}
        b: {dtype: float32, shape: [4]}
      layers:
        - {name: sum, op: $layer.op, inputs: [x, w, b]}
        - {name: y, op: Activation, attrs: {function: relu}, inputs: [sum]}
      outputs: [y]
    expect:
      x.fp16: ConvertFp32ToFp16
      w.fp16: {op: Constant, dtype: float16}
      b.fp16: {op: Constant, dtype: float16}
      sum.fp16: {op: $layer.op, inputs: [x.fp16, w.fp16, b.fp16], dtype: float16}
      y.fp16: {op: Activation, inputs: [sum.fp16], dtype: float16}
      y: {op: ConvertFp16ToFp32, inputs: [y.fp16]}

  - id: pass-network-to-fp16-outputs
    description: An intermediate that is an output is widened for that alone, and a bool is not.
    passes: [ConvertFp32NetworkToFp16]
    graph:
      inputs:
        x: {dtype: float32, shape: [4, 9]}
      layers:
        - {name: square, op: Activation, attrs: {function: square}, inputs: [x]}
        - {name: above, op: Comparison, attrs: {operation: greater}, inputs: [x, square]}
      outputs: [square, above, x]
    expect:
      x.fp16: ConvertFp32ToFp16
      square.fp16: Activation
      square: ConvertFp16ToFp32
      above: {op: Comparison, inputs: [x.fp16, square.fp16], dtype: bool}
      output:2: {op: Output, inputs: [x]}

  - id: pass-network-to-fp16-quantized-ends
    description: Dequantize and Quantize keep float32 on their float side.
    passes: [ConvertFp32NetworkToFp16]
    graph:
      inputs:
        x: {dtype: uint8, shape: [4, 9], scale: 0.03, zero_point: 120}
      layers:
        - {name: real, op: Dequantize, inputs: [x]}
        - {name: act, op: Activation, attrs: {function: tanh}, inputs: [real]}
        - {name: y, op: Quantize, inputs: [act], outputs: [{dtype: int8, scale: 0.008}]}
      outputs: [y]
    expect:
      real: {op: Dequantize, dtype: float32}
      real.fp16: ConvertFp32ToFp16
      act.fp16: {op: Activation, dtype: float16}
      act: ConvertFp16ToFp32
      y: {op: Quantize, inputs: [act]}

  - id: pass-network-to-fp16-leaves
    description: A network without float32 has nothing to reduce.
    matrix:
      x:
        int8: {dtype: int8, scale: 0.03, zero_point: 5}
        int32: {dtype: int32}
        bfloat16: {dtype: bfloat16}
    passes: [ConvertFp32NetworkToFp16]
    graph:
      inputs:
        x: {with: $x, shape: [4, 9]}
      layers:
        - {name: act, op: Activation, attrs: {function: relu}, inputs: [x]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, act]}
      outputs: [y]
    expect: unchanged
