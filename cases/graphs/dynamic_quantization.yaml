cases:
  - id: dynamic-linear
    description: The five layers that a dynamically quantized product is saved as, which runtimes fuse.
    matrix: {weights: [int8, uint8], rows: [1, 9]}
    graph:
      inputs:
        x: {dtype: float32, shape: [$rows, 67]}
      constants:
        w: {dtype: $weights, shape: [67, 33]}
        w_zero: {dtype: $weights, shape: []}
        w_scale: {dtype: float32, data: 0.013}
      layers:
        - {name: q, op: DynamicQuantize, inputs: [x]}
        - {name: sums, op: IntegerMatMul, inputs: [q, w, "q:2", w_zero]}
        - {name: real, op: Cast, inputs: [sums], outputs: [{dtype: float32}]}
        - {name: scale, op: ElementwiseBinary, attrs: {operation: mul}, inputs: ["q:1", w_scale]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [real, scale]}
      outputs: [y]
