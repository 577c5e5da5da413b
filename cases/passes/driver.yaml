# Dead layers, several passes together, and graphs that are not graphs.
define:
  abs: &abs {op: Activation, attrs: {function: abs}}
  add: &add {op: ElementwiseBinary, attrs: {operation: add}}

cases:
  - id: pass-dead-layers
    description: Layers that no output needs go, without any pass. An input that is unread stays.
    passes: []
    graph:
      inputs:
        unread: {dtype: float32, shape: [3, 5]}
        x: {dtype: float32, shape: [3, 5]}
      layers:
        - {name: y, with: *abs, inputs: [x]}
        - {name: dead, with: *add, inputs: [y, unread]}
        - {name: deader, with: *abs, inputs: [dead]}
      outputs: [y]
    expect: {unread: Input, y: Activation}

  - id: pass-second-output-keeps-layer
    description: A layer is alive while any of its outputs is read.
    passes: []
    graph:
      inputs:
        x: {dtype: float32, shape: [5, 7]}
      layers:
        - {name: codes, op: QuantizeSymmetric, inputs: [x]}
        - {name: y, op: Activation, attrs: {function: sqrt}, inputs: ["codes:1"]}
      outputs: [y]
    expect: unchanged

  - id: pass-fixed-point
    description: Each pair that goes lets another pass find the pair around it.
    passes: [OptimizeInverseTransposes, OptimizeInverseConversions, OptimizeConsecutiveReshapes]
    graph:
      inputs:
        x: {dtype: float16, shape: [2, 3, 4]}
      layers:
        - {name: a, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
        - {name: b, op: ConvertFp16ToFp32, inputs: [a]}
        - {name: c, op: Reshape, attrs: {shape: [24]}, inputs: [b]}
        - {name: d, op: Reshape, attrs: {shape: [4, 2, 3]}, inputs: [c]}
        - {name: e, op: ConvertFp32ToFp16, inputs: [d]}
        - {name: f, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [e]}
        - {name: y, with: *abs, inputs: [f]}
      outputs: [y]
    expect:
      y: {op: Activation, inputs: [x]}

  - id: pass-exported-block
    description: Quantized weights, a Pad and a normalization become one convolution.
    passes: [FuseBatchNorm, FoldPadIntoConvolution2d, ConvertConstDequantisationLayersToConstLayers]
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 5, 7, 3]}
      constants:
        codes: {dtype: int8, shape: [4, 3, 3, 3], scale: {cycle: [0.01, 0.03]}, axis: 0}
        mean: &channels {dtype: float32, shape: [4]}
        variance: *channels
        gamma: *channels
        beta: *channels
      layers:
        - {name: w, op: Dequantize, inputs: [codes]}
        - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 1], [1, 2], [0, 0]]}, inputs: [x]}
        - {name: conv, op: Convolution2d, attrs: {stride: [2, 2]}, inputs: [pad, w]}
        - {name: norm, op: BatchNormalization, inputs: [conv, mean, variance, gamma, beta]}
      outputs: [norm]
    expect:
      norm:
        op: Convolution2d
        inputs: [x, norm.weights, norm.bias]
        attrs: {padding: [0, 1, 1, 2], stride: [2, 2]}

  - id: pass-opposites-never-settle
    description: Passes that undo each other are an error, not an endless loop.
    passes: [ConvertLayoutToNchw, ConvertLayoutToNhwc]
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 4, 5, 3]}
      layers:
        - {name: y, op: Pooling2d, attrs: {function: max, window: [2, 2]}, inputs: [x]}
      outputs: [y]
    error: never settles

  - id: pass-invalid-graph
    description: A graph that does not hold together is refused, with the names at fault.
    matrix:
      fault:
        cycle: {name: b, reads: [x, b], error: "cycle: 'a' reads 'b' reads 'a'"}
        loop: {name: b, reads: [x, a], error: "cycle: 'a' reads 'a'"}
        dangling: {name: b, reads: [x, missing], error: "unknown tensor 'missing'"}
        no-second-output: {name: b, reads: [x, "x:1"], error: "unknown tensor 'x:1'"}
        mismatched-types: {name: b, reads: [x, whole], error: "got float32[3], int32[3]"}
        name-twice: {name: a, reads: [x, x], error: "the name 'a' is used twice"}
        dangling-output: {name: c, reads: [x, x], error: "unknown tensor 'b'"}
    passes: []
    graph:
      inputs:
        x: {dtype: float32, shape: [3]}
        whole: {dtype: int32, shape: [3]}
      layers:
        - {name: a, with: *add, inputs: $fault.reads}
        - {name: $fault.name, with: *abs, inputs: [a]}
      outputs: [b]
    error: $fault.error
