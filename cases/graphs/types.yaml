# Graphs that change type on the way.
define:
  codes: &codes
    i8: {dtype: int8, scale: 0.027, zero_point: -11}
    u8: {dtype: uint8, scale: 0.027, zero_point: 131}
  add: &add {op: ElementwiseBinary, attrs: {operation: add}}

cases:
  - id: graph-float-ends
    description: A quantized layer between a float input and a float output.
    tags: [smoke]
    matrix: {q: *codes}
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 4, 5, 3]}
      constants:
        w: {with: $q, shape: [4, 2, 2, 3]}
        b: {dtype: int32, shape: [4], scale: auto}
      layers:
        - {name: codes, op: Quantize, inputs: [x], outputs: [$q]}
        - {name: conv, op: Convolution2d, inputs: [codes, w, b], outputs: [{scale: auto}]}
        - {name: real, op: Dequantize, inputs: [conv]}
      outputs: [real]

  - id: graph-float-island
    description: A float layer between Dequantize and Quantize, which becomes a quantized kernel.
    matrix:
      q: *codes
      layer:
        sigmoid: {op: Activation, attrs: {function: sigmoid}}
        leaky_relu: {op: Activation, attrs: {function: leaky_relu, alpha: 0.3}}
        max: {op: Pooling2d, attrs: {function: max, window: [2, 2]}}
        average: {op: Pooling2d, attrs: {function: average, window: [2, 2]}}
        transpose: {op: Transpose, attrs: {permutation: [0, 2, 1, 3]}}
    graph:
      inputs:
        x: {with: $q, shape: [1, 4, 5, 3]}
      layers:
        - {name: real, op: Dequantize, inputs: [x]}
        - {name: island, with: $layer, inputs: [real]}
        - {name: codes, op: Quantize, inputs: [island], outputs: [{with: $q, scale: 0.0137}]}
      outputs: [codes]

  - id: graph-dequantize-then-move
    description: Moving the codes in place of the floats must work for every type of code.
    matrix:
      q: {<<: *codes, i16: {dtype: int16, scale: 0.0003}, i32: {dtype: int32, scale: 0.00002}}
      layer:
        reshape: {op: Reshape, attrs: {shape: [21]}}
        transpose: {op: Transpose, attrs: {permutation: [1, 0]}}
    graph:
      inputs:
        x: {with: $q, shape: [3, 7]}
      layers:
        - {name: real, op: Dequantize, inputs: [x]}
        - {name: moved, with: $layer, inputs: [real]}
      outputs: [moved]

  - id: graph-siblings-quantize
    description: Siblings that differ only in their output's quantization are not the same layer.
    matrix: {q: *codes}
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 11]}
      layers:
        - {name: coarse, op: Quantize, inputs: [x], outputs: [$q]}
        - {name: fine, op: Quantize, inputs: [x], outputs: [{with: $q, scale: 0.011}]}
        - {name: shifted, op: Quantize, inputs: [x], outputs: [{with: $q, zero_point: 60}]}
      outputs: [coarse, fine, shifted]

  - id: graph-quantize-twice
    description: A coarse or a narrow quantization in the middle shows in the result.
    matrix:
      q: *codes
      x: {float: {dtype: float32}, codes: $q}
      middle: {coarse: 0.3, narrow: 0.009}
    graph:
      inputs:
        x: {with: $x, shape: [3, 19]}
      layers:
        - {name: middle, op: Quantize, inputs: [x], outputs: [{with: $q, scale: $middle}]}
        - {name: back, op: Quantize, inputs: [middle], outputs: [$q]}
      outputs: [back]

  - id: graph-two-narrowings
    description: A rounding to bfloat16 must survive, although the layer after it runs in float32.
    graph:
      inputs:
        x: {dtype: float32, shape: [5, 3]}
      constants:
        w: {dtype: float16, shape: [4, 3]}
      layers:
        - {name: coarse, op: Cast, inputs: [x], outputs: [{dtype: bfloat16}]}
        - {name: half, op: Cast, inputs: [coarse], outputs: [{dtype: float16}]}
        - {name: y, op: FullyConnected, inputs: [half, w]}
      outputs: [y]

  - id: graph-saturated-intermediate
    description: A narrow intermediate saturates, and a fused pair of layers must do so too.
    matrix: {q: *codes}
    graph:
      inputs:
        a: {with: $q, shape: [4, 13]}
        b: {with: $q, shape: [4, 13]}
      layers:
        - {name: sum, with: *add, inputs: [a, b], outputs: [{with: $q, scale: 0.013}]}
        - {name: total, with: *add, inputs: [sum, b], outputs: [{scale: auto}]}
      outputs: [total]

  - id: graph-mask
    description: A comparison, cast to a number, masks a tensor.
    matrix: {dtype: [float32, float16, int32]}
    graph:
      inputs:
        a: {dtype: $dtype, shape: [3, 11]}
        b: {dtype: $dtype, shape: [11]}
      layers:
        - {name: above, op: Comparison, attrs: {operation: greater}, inputs: [a, b]}
        - {name: mask, op: Cast, inputs: [above], outputs: [{dtype: $dtype}]}
        - {name: masked, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [a, mask]}
      outputs: [masked, above]

  - id: graph-integer-division-undone
    description: Dividing and multiplying by one integer leaves out the remainder.
    matrix: {dtype: [int32, int64]}
    graph:
      inputs:
        x: {dtype: $dtype, shape: [3, 11]}
      constants:
        seven: {dtype: $dtype, data: [7]}
      layers:
        - {name: quotient, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, seven]}
        - {name: product, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [quotient, seven]}
      outputs: [product]

  - id: graph-hybrid-kernels
    description: Both outputs of QuantizeSymmetric are read, as in a hybrid fully connected layer.
    matrix: {rows: {one: [1, 6], several: [5, 6]}}
    graph:
      inputs:
        x: {dtype: float32, shape: $rows}
      layers:
        - {name: codes, op: QuantizeSymmetric, inputs: [x]}
        - {name: wide, op: Cast, inputs: [codes], outputs: [{dtype: int32}]}
        - {name: real, op: MultiplyScaleFactor, attrs: {multiplier: 0.5}, inputs: [wide, "codes:1"]}
      outputs: [real]
