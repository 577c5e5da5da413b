define:
  - &i8 {dtype: int8, scale: 0.05, zero_point: -20}
  - &types {f32: {dtype: float32}, i8: *i8}
cases:
  - id: resize
    op: Resize
    matrix:
      type: *types
      method: [nearest, bilinear]
      half: [false, true]
      width: [3, 4, 5, 6, 7, 8]
    attrs: {method: $method, half_pixel_centers: $half, size: [7, 11]}
    inputs: [{with: $type, shape: [1, 4, $width, 2]}]
  - id: binary
    description: <img src=x onerror=alert(1)> & </script>
    op: ElementwiseBinary
    matrix: {type: *types, operation: [add, sub], length: [8, 16, 19, 21, 23, 32, 35, 37]}
    attrs: {operation: $operation}
    inputs: [{with: $type, shape: [6, $length]}, {with: $type, shape: [6, $length]}]
  - id: softmax
    op: Softmax
    matrix: {beta: [1, 0.5, 2, 3], length: [5, 9, 12]}
    attrs: {beta: $beta}
    inputs: [{dtype: float32, shape: [2, $length]}]
  - id: mean
    op: Mean
    matrix: {type: *types, length: [4, 9, 17]}
    attrs: {axes: [1]}
    inputs: [{with: $type, shape: [3, $length]}]
  - id: "odd|`name` <b>&amp; #?=% @you"
    op: Transpose
    attrs: {permutation: [1, 0]}
    inputs: [{dtype: float32, shape: [2, 3]}]
  - id: add-then-relu
    graph:
      inputs: {x: {dtype: float32, shape: [6, 19]}, y: {dtype: float32, shape: [6, 19]}}
      layers:
        - {name: sum, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, y]}
        - {name: out, op: Activation, attrs: {function: abs}, inputs: [sum]}
      outputs: [out]
  - id: fold-pad
    passes: [FoldPadIntoConvolution2d]
    graph:
      inputs: {x: {dtype: float32, shape: [1, 4, 5, 3]}}
      constants: {w: {dtype: float32, shape: [2, 3, 3, 3]}}
      layers:
        - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 1], [1, 1], [0, 0]]}, inputs: [x]}
        - {name: conv, op: Convolution2d, inputs: [pad, w]}
      outputs: [conv]
    expect: {conv: Convolution2d}
  - id: query
    rules: cpu_ref
    layer: Softmax
    infos: [{dtype: float32, shape: [2, 3]}, {dtype: float32, shape: [2, 3]}]
    answer: supported
