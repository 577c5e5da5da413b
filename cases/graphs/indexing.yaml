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

  - id: slice-of-a-slice
    description: Two slices merge into one only if the second's offset is scaled by the first's stride.
    matrix:
      dtype: [float32, int32]
      first:
        window: {begin: [0, 2], end: [3, 21], stride: [1, 1]}
        stepped: {begin: [0, 1], end: [3, 23], stride: [1, 2]}
        reversed: {begin: [0, -2], end: [3, 0], stride: [1, -1]}
      second:
        window: {begin: [1, 3], end: [3, 99], stride: [1, 1]}
        reversed: {begin: [0, -1], end: [3, 1], stride: [1, -3]}
    graph:
      inputs:
        x: {dtype: $dtype, shape: [3, 23]}
      layers:
        - {name: a, op: StridedSlice, attrs: $first, inputs: [x]}
        - {name: b, op: StridedSlice, attrs: $second, inputs: [a]}
      outputs: [b]

  - id: split-then-concat
    description: The pair cancels only if the parts keep their order and their axis.
    matrix:
      join:
        same: {axis: 1, parts: [parts, "parts:1"]}
        swapped: {axis: 1, parts: ["parts:1", parts]}
        repeated: {axis: 1, parts: [parts, parts]}
        stacked: {axis: 0, parts: [parts, "parts:1"]}
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 10]}
      layers:
        - {name: parts, op: Split, attrs: {axis: 1, sizes: [5, 5]}, inputs: [x]}
        - {name: y, op: Concat, attrs: {axis: $join.axis}, inputs: $join.parts}
      outputs: [y]

  - id: space-to-depth-and-back
    description: The pair cancels only if the modes agree.
    matrix: {layout: [nhwc, nchw], mode: [dcr, crd]}
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 4, 6, 2]}
      layers:
        - {name: deep, op: SpaceToDepth, attrs: {block_size: 2, layout: $layout}, inputs: [x]}
        - {name: y, op: DepthToSpace, attrs: {block_size: 2, layout: $layout, mode: $mode}, inputs: [deep]}
      outputs: [y]

  - id: scatter-into-a-shared-tensor
    description: A scatter may work in place only if nothing else reads its input.
    matrix: {function: [update, add]}
    graph:
      inputs:
        x: {dtype: float32, shape: [5, 9]}
        updates: {dtype: float32, shape: [2, 9]}
      constants:
        rows: {dtype: int64, data: [[3], [0]]}
      layers:
        - {name: old, op: Activation, attrs: {function: abs}, inputs: [x]}
        - {name: new, op: ScatterNd, attrs: {function: $function}, inputs: [old, rows, updates]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [new, old]}
      outputs: [y]

  - id: compare-then-select
    description: The pair is a maximum only if the sides are in that order.
    matrix: {dtype: [float32, int32], operation: [greater, less], sides: {same: [a, b], swapped: [b, a]}}
    graph:
      inputs:
        a: {dtype: $dtype, shape: [3, 19]}
        b: {dtype: $dtype, shape: [19]}
      layers:
        - {name: test, op: Comparison, attrs: {operation: $operation}, inputs: $sides}
        - {name: y, op: Select, inputs: [test, a, b]}
      outputs: [y]

  - id: gain-then-arg-max
    description: A gain before an arg max may be dropped only if it is positive.
    matrix: {gain: [2, -2]}
    graph:
      inputs:
        x: {dtype: float32, shape: [9, 19]}
      constants:
        gain: {dtype: float32, data: $gain}
      layers:
        - {name: scaled, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, gain]}
        - {name: y, op: ArgMinMax, attrs: {function: max}, inputs: [scaled]}
      outputs: [y]

  - id: transpose-convolution-then-gain
    description: A gain for each channel folds into the weights along their output axis, in each group.
    matrix: {form: {plain: {groups: 1, depth: 4}, grouped: {groups: 2, depth: 2}}}
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 4, 3, 5]}
      constants:
        w: {dtype: float32, shape: [4, $form.depth, 3, 3]}
        b: {dtype: float32, shape: [4]}
        gain: {dtype: float32, shape: [4, 1, 1]}
      layers:
        - {name: up, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2], groups: $form.groups}, inputs: [x, w, b]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [up, gain]}
      outputs: [y]
