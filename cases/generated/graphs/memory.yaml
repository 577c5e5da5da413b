# Generated, and only ever added to. See docs/suite.md.
format: 1
cases:
- <<: &h20c3da {description: 'A view keeps its source''s memory in use, and neither is written while the other is needed.', tags: [generated]}
  id: alias-reshape
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9]}}
    constants:
      k: {dtype: float32, shape: [9]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [9, 4]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: reshape2, op: Reshape, attrs: {shape: [36]}, inputs: [abs]}
    - {name: reshape3, op: Reshape, attrs: {shape: [36]}, inputs: [reshape]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape3]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-reshape.of-a-constant.cube
  graph:
    inputs: {x2: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [6, 6]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [reshape, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, k]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-reshape.view-overwritten.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 16]}}
    constants: {k: {dtype: float32, shape: [16]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [64]}, inputs: [relu]}
    - {name: reshape3, op: Reshape, attrs: {shape: [64]}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape3]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-reshape.source-overwritten.unit
  graph:
    inputs: {x: {dtype: float32, shape: [8, 1]}}
    constants: {k: {dtype: float32, shape: [1]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 8]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: reshape2, op: Reshape, attrs: {shape: [8]}, inputs: [relu]}
    - {name: reshape3, op: Reshape, attrs: {shape: [8]}, inputs: [reshape]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape3]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-reshape.output-outlives-source
  graph:
    inputs: {x: {dtype: float32, shape: [4, 7]}}
    constants:
      k: {dtype: float32, shape: [7]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [7, 4]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [abs, k3]}
    outputs: [reshape, mul]
- <<: *h20c3da
  id: alias-reshape.both-outputs
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8]}}
    constants: {k: {dtype: float32, shape: [8]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [8, 6]}, inputs: [add]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [reshape]}
    outputs: [reshape, add, abs]
- <<: *h20c3da
  id: alias-reshape.of-an-input
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [5, 4]}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [20]}, inputs: [relu]}
    - {name: reshape3, op: Reshape, attrs: {shape: [20]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape3]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-same-shape
  graph:
    inputs: {x: {dtype: float32, shape: [5, 9]}}
    constants:
      k: {dtype: float32, shape: [9]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 9]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [abs, reshape]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-same-shape.source-overwritten.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [6, 6]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [relu, reshape]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-same-shape.of-a-constant.unit
  graph:
    inputs: {x2: {dtype: float32, shape: [1, 4]}}
    constants: {k: {dtype: float32, shape: [1, 4]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [1, 4]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [reshape, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, k]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-same-shape.output-outlives-source.packed
  graph:
    inputs: {x: {dtype: float32, shape: [9, 16]}}
    constants:
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [9, 16]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [abs, k3]}
    outputs: [reshape, mul]
- <<: *h20c3da
  id: alias-same-shape.view-overwritten
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9]}}
    constants: {k: {dtype: float32, shape: [9]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 9]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [reshape]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [relu, add]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-same-shape.both-outputs
  graph:
    inputs: {x: {dtype: float32, shape: [5, 9]}}
    constants: {k: {dtype: float32, shape: [9]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 9]}, inputs: [add]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [reshape]}
    outputs: [reshape, add, abs]
- <<: *h20c3da
  id: alias-same-shape.of-an-input
  graph:
    inputs: {x: {dtype: float32, shape: [8, 6]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [8, 6]}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [reshape]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [relu, x]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-two-reshapes
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3]}}
    constants:
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [15]}, inputs: [add]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 5, 3]}, inputs: [reshape]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: reshape3, op: Reshape, attrs: {shape: [15]}, inputs: [abs]}
    - {name: reshape4, op: Reshape, attrs: {shape: [15]}, inputs: [reshape2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape3, reshape4]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-two-reshapes.source-overwritten.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [36]}, inputs: [add]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 6, 6]}, inputs: [reshape]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: reshape3, op: Reshape, attrs: {shape: [36]}, inputs: [relu]}
    - {name: reshape4, op: Reshape, attrs: {shape: [36]}, inputs: [reshape2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape3, reshape4]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-two-reshapes.both-outputs.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7]}}
    constants: {k: {dtype: float32, shape: [7]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [7]}, inputs: [add]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 1, 7]}, inputs: [reshape]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [reshape2]}
    outputs: [reshape2, add, abs]
- <<: *h20c3da
  id: alias-two-reshapes.view-overwritten.packed
  graph:
    inputs: {x: {dtype: float32, shape: [7, 16]}}
    constants: {k: {dtype: float32, shape: [16]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [112]}, inputs: [add]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 7, 16]}, inputs: [reshape]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [reshape2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [112]}, inputs: [relu]}
    - {name: reshape4, op: Reshape, attrs: {shape: [112]}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape3, reshape4]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-two-reshapes.of-a-constant.long
  graph:
    inputs: {x2: {dtype: float32, shape: [1, 5, 22]}}
    constants: {k: {dtype: float32, shape: [5, 22]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [110]}, inputs: [k]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 5, 22]}, inputs: [reshape]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [reshape2, x2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [110]}, inputs: [sub]}
    - {name: reshape4, op: Reshape, attrs: {shape: [110]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape3, reshape4]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-two-reshapes.output-outlives-source
  graph:
    inputs: {x: {dtype: float32, shape: [4, 8]}}
    constants:
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [32]}, inputs: [add]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 4, 8]}, inputs: [reshape]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [abs, k3]}
    outputs: [reshape2, mul]
- <<: *h20c3da
  id: alias-two-reshapes.of-an-input
  graph:
    inputs: {x: {dtype: float32, shape: [9, 6]}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [54]}, inputs: [x]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 9, 6]}, inputs: [reshape]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [reshape2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [54]}, inputs: [relu]}
    - {name: reshape4, op: Reshape, attrs: {shape: [54]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape3, reshape4]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants:
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: reshape, op: Reshape, attrs: {shape: [56]}, inputs: [abs]}
    - {name: reshape2, op: Reshape, attrs: {shape: [56]}, inputs: [transpose]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-transpose.of-a-constant.packed
  graph:
    inputs: {x2: {dtype: float32, shape: [8, 3]}}
    constants: {k: {dtype: float32, shape: [3, 8]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [24]}, inputs: [sub]}
    - {name: reshape2, op: Reshape, attrs: {shape: [24]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-transpose.output-outlives-source.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [abs, k3]}
    outputs: [transpose, mul]
- <<: *h20c3da
  id: alias-transpose.source-overwritten.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5]}}
    constants: {k: {dtype: float32, shape: [5]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: reshape, op: Reshape, attrs: {shape: [5]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [5]}, inputs: [transpose]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-transpose.view-overwritten
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose]}
    - {name: reshape, op: Reshape, attrs: {shape: [30]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [30]}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-transpose.both-outputs
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5]}}
    constants: {k: {dtype: float32, shape: [5]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [add]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [transpose]}
    outputs: [transpose, add, abs]
- <<: *h20c3da
  id: alias-transpose.of-an-input
  graph:
    inputs: {x: {dtype: float32, shape: [4, 8]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose]}
    - {name: reshape, op: Reshape, attrs: {shape: [32]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [32]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-unmoved-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3]}}
    constants:
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [abs, transpose]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-unmoved-transpose.of-a-constant.cube
  graph:
    inputs: {x2: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, k]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-unmoved-transpose.of-an-input.long
  graph:
    inputs: {x: {dtype: float32, shape: [3, 19]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [relu, x]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-unmoved-transpose.both-outputs.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 16]}}
    constants: {k: {dtype: float32, shape: [16]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [add]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [transpose]}
    outputs: [transpose, add, abs]
- <<: *h20c3da
  id: alias-unmoved-transpose.output-outlives-source.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8]}}
    constants:
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [abs, k3]}
    outputs: [transpose, mul]
- <<: *h20c3da
  id: alias-unmoved-transpose.view-overwritten
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9]}}
    constants: {k: {dtype: float32, shape: [9]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [relu, add]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-unmoved-transpose.source-overwritten
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [relu, transpose]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-first-rows
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5]}}
    constants:
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 5], stride: [1, 1]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: reshape, op: Reshape, attrs: {shape: [30]}, inputs: [abs]}
    - {name: reshape2, op: Reshape, attrs: {shape: [25]}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-first-rows.view-overwritten.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8]}}
    constants: {k: {dtype: float32, shape: [8]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 8], stride: [1, 1]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice]}
    - {name: reshape, op: Reshape, attrs: {shape: [0]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [8]}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-first-rows.output-outlives-source.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 6], stride: [1, 1]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [abs, k3]}
    outputs: [strided_slice, mul]
- <<: *h20c3da
  id: alias-first-rows.of-an-input.packed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 8], stride: [1, 1]}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice]}
    - {name: reshape, op: Reshape, attrs: {shape: [16]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [24]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-first-rows.of-a-constant.long
  graph:
    inputs: {x2: {dtype: float32, shape: [8, 19]}}
    constants: {k: {dtype: float32, shape: [9, 19]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 19], stride: [1, 1]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [strided_slice, x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [152]}, inputs: [sub]}
    - {name: reshape2, op: Reshape, attrs: {shape: [171]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-first-rows.source-overwritten
  graph:
    inputs: {x: {dtype: float32, shape: [9, 4]}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 4], stride: [1, 1]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: reshape, op: Reshape, attrs: {shape: [36]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [32]}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-first-rows.both-outputs
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3]}}
    constants: {k: {dtype: float32, shape: [3]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 3], stride: [1, 1]}, inputs: [add]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [strided_slice]}
    outputs: [strided_slice, add, abs]
- <<: *h20c3da
  id: alias-last-rows
  graph:
    inputs: {x: {dtype: float32, shape: [9, 7]}}
    constants:
      k: {dtype: float32, shape: [7]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 0], end: [9, 7], stride: [1, 1]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: reshape, op: Reshape, attrs: {shape: [63]}, inputs: [abs]}
    - {name: reshape2, op: Reshape, attrs: {shape: [56]}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-last-rows.both-outputs.packed
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants: {k: {dtype: float32, shape: [8]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 0], end: [7, 8], stride: [1, 1]}, inputs: [add]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [strided_slice]}
    outputs: [strided_slice, add, abs]
- <<: *h20c3da
  id: alias-last-rows.source-overwritten.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 0], end: [6, 6], stride: [1, 1]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: reshape, op: Reshape, attrs: {shape: [36]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [30]}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-last-rows.view-overwritten.unit
  graph:
    inputs: {x: {dtype: float32, shape: [8, 1]}}
    constants: {k: {dtype: float32, shape: [1]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 0], end: [8, 1], stride: [1, 1]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice]}
    - {name: reshape, op: Reshape, attrs: {shape: [7]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [8]}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-last-rows.of-an-input.long
  graph:
    inputs: {x: {dtype: float32, shape: [4, 19]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 0], end: [4, 19], stride: [1, 1]}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice]}
    - {name: reshape, op: Reshape, attrs: {shape: [57]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [76]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-last-rows.output-outlives-source
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6]}}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 0], end: [4, 6], stride: [1, 1]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [abs, k3]}
    outputs: [strided_slice, mul]
- <<: *h20c3da
  id: alias-last-rows.of-a-constant
  graph:
    inputs: {x2: {dtype: float32, shape: [3, 6]}}
    constants: {k: {dtype: float32, shape: [4, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 0], end: [4, 6], stride: [1, 1]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [strided_slice, x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [18]}, inputs: [sub]}
    - {name: reshape2, op: Reshape, attrs: {shape: [24]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-columns
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [6, 4], stride: [1, 1]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: reshape, op: Reshape, attrs: {shape: [24]}, inputs: [abs]}
    - {name: reshape2, op: Reshape, attrs: {shape: [18]}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-columns.source-overwritten.packed
  graph:
    inputs: {x: {dtype: float32, shape: [8, 16]}}
    constants: {k: {dtype: float32, shape: [16]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [8, 16], stride: [1, 1]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: reshape, op: Reshape, attrs: {shape: [128]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [120]}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-columns.both-outputs.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [6, 6], stride: [1, 1]}, inputs: [add]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [strided_slice]}
    outputs: [strided_slice, add, abs]
- <<: *h20c3da
  id: alias-columns.of-an-input.long
  graph:
    inputs: {x: {dtype: float32, shape: [8, 19]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [8, 19], stride: [1, 1]}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice]}
    - {name: reshape, op: Reshape, attrs: {shape: [144]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [152]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-columns.of-a-constant.unit
  graph:
    inputs: {x2: {dtype: float32, shape: [1, 3]}}
    constants: {k: {dtype: float32, shape: [1, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [1, 4], stride: [1, 1]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [strided_slice, x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [3]}, inputs: [sub]}
    - {name: reshape2, op: Reshape, attrs: {shape: [4]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-columns.view-overwritten
  graph:
    inputs: {x: {dtype: float32, shape: [7, 9]}}
    constants: {k: {dtype: float32, shape: [9]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [7, 9], stride: [1, 1]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice]}
    - {name: reshape, op: Reshape, attrs: {shape: [56]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [63]}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-columns.output-outlives-source
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants:
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [7, 8], stride: [1, 1]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [abs, k3]}
    outputs: [strided_slice, mul]
- <<: *h20c3da
  id: alias-split
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6]}}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: split, op: Split, attrs: {sizes: [1, 2]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: reshape, op: Reshape, attrs: {shape: [18]}, inputs: [abs]}
    - {name: reshape2, op: Reshape, attrs: {shape: [12]}, inputs: ['split:1']}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-split.source-overwritten.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: split, op: Split, attrs: {sizes: [1, 5]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: reshape, op: Reshape, attrs: {shape: [36]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [30]}, inputs: ['split:1']}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-split.of-a-constant.unit
  graph:
    inputs: {x2: {dtype: float32, shape: [5, 1]}}
    constants: {k: {dtype: float32, shape: [6, 1]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 5]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: ['split:1', x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [5]}, inputs: [sub]}
    - {name: reshape2, op: Reshape, attrs: {shape: [6]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-split.of-an-input.packed
  graph:
    inputs: {x: {dtype: float32, shape: [6, 16]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [1, 5]}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: ['split:1']}
    - {name: reshape, op: Reshape, attrs: {shape: [80]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [96]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-split.both-outputs.long
  graph:
    inputs: {x: {dtype: float32, shape: [6, 19]}}
    constants: {k: {dtype: float32, shape: [19]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: split, op: Split, attrs: {sizes: [1, 5]}, inputs: [add]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: ['split:1']}
    outputs: ['split:1', add, abs]
- <<: *h20c3da
  id: alias-split.view-overwritten
  graph:
    inputs: {x: {dtype: float32, shape: [9, 7]}}
    constants: {k: {dtype: float32, shape: [7]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: split, op: Split, attrs: {sizes: [1, 8]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: ['split:1']}
    - {name: reshape, op: Reshape, attrs: {shape: [56]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [63]}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-split.output-outlives-source
  graph:
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    constants:
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: split, op: Split, attrs: {sizes: [1, 2]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [abs, k3]}
    outputs: ['split:1', mul]
- <<: *h20c3da
  id: alias-broadcast
  graph:
    inputs: {x: {dtype: float32, shape: [4, 7]}}
    constants:
      k: {dtype: float32, shape: [7]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 4, 7]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: reshape, op: Reshape, attrs: {shape: [28]}, inputs: [abs]}
    - {name: reshape2, op: Reshape, attrs: {shape: [56]}, inputs: [broadcast_to]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-broadcast.output-outlives-source.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 6, 6]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [abs, k3]}
    outputs: [broadcast_to, mul]
- <<: *h20c3da
  id: alias-broadcast.of-a-constant.unit
  graph:
    inputs: {x2: {dtype: float32, shape: [2, 4, 1]}}
    constants: {k: {dtype: float32, shape: [4, 1]}}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 4, 1]}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [broadcast_to, x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [8]}, inputs: [sub]}
    - {name: reshape2, op: Reshape, attrs: {shape: [4]}, inputs: [k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-broadcast.source-overwritten.packed
  graph:
    inputs: {x: {dtype: float32, shape: [9, 16]}}
    constants: {k: {dtype: float32, shape: [16]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 9, 16]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: reshape, op: Reshape, attrs: {shape: [144]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [288]}, inputs: [broadcast_to]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-broadcast.view-overwritten
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4]}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 6, 4]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [broadcast_to]}
    - {name: reshape, op: Reshape, attrs: {shape: [48]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [24]}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-broadcast.both-outputs.long
  graph:
    inputs: {x: {dtype: float32, shape: [4, 19]}}
    constants: {k: {dtype: float32, shape: [19]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 4, 19]}, inputs: [add]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [broadcast_to]}
    outputs: [broadcast_to, add, abs]
- <<: *h20c3da
  id: alias-broadcast.of-an-input
  graph:
    inputs: {x: {dtype: float32, shape: [4, 7]}}
    layers:
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [2, 4, 7]}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [broadcast_to]}
    - {name: reshape, op: Reshape, attrs: {shape: [56]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [28]}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-idle-cast
  graph:
    inputs: {x: {dtype: float32, shape: [8, 9]}}
    constants:
      k: {dtype: float32, shape: [9]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: cast, op: Cast, inputs: [add], outputs: [{dtype: float32}]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [abs, cast]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-idle-cast.source-overwritten.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: cast, op: Cast, inputs: [add], outputs: [{dtype: float32}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [relu, cast]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-idle-cast.of-a-constant.packed
  graph:
    inputs: {x2: {dtype: float32, shape: [8, 8]}}
    constants: {k: {dtype: float32, shape: [8, 8]}}
    layers:
    - {name: cast, op: Cast, inputs: [k], outputs: [{dtype: float32}]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [cast, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, k]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-idle-cast.output-outlives-source.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7]}}
    constants:
      k: {dtype: float32, shape: [7]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: cast, op: Cast, inputs: [add], outputs: [{dtype: float32}]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [abs, k3]}
    outputs: [cast, mul]
- <<: *h20c3da
  id: alias-idle-cast.both-outputs.long
  graph:
    inputs: {x: {dtype: float32, shape: [4, 22]}}
    constants: {k: {dtype: float32, shape: [22]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: cast, op: Cast, inputs: [add], outputs: [{dtype: float32}]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [cast]}
    outputs: [cast, add, abs]
- <<: *h20c3da
  id: alias-idle-cast.view-overwritten
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8]}}
    constants: {k: {dtype: float32, shape: [8]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: cast, op: Cast, inputs: [add], outputs: [{dtype: float32}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [cast]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [relu, add]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-idle-cast.of-an-input
  graph:
    inputs: {x: {dtype: float32, shape: [6, 7]}}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [cast]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [relu, x]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-idle-concat
  graph:
    inputs: {x: {dtype: float32, shape: [8, 9]}}
    constants:
      k: {dtype: float32, shape: [9]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [abs, concat]}
    outputs: [concat2]
- <<: *h20c3da
  id: alias-idle-concat.both-outputs.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [concat]}
    outputs: [concat, add, abs]
- <<: *h20c3da
  id: alias-idle-concat.output-outlives-source.packed
  graph:
    inputs: {x: {dtype: float32, shape: [7, 16]}}
    constants:
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [], data: [2]}
      k3: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [abs, k3]}
    outputs: [concat, mul]
- <<: *h20c3da
  id: alias-idle-concat.of-a-constant.long
  graph:
    inputs: {x2: {dtype: float32, shape: [4, 22]}}
    constants: {k: {dtype: float32, shape: [4, 22]}}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [concat, x2]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [sub, k]}
    outputs: [concat2]
- <<: *h20c3da
  id: alias-idle-concat.view-overwritten
  graph:
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    constants: {k: {dtype: float32, shape: [8]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [concat]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [relu, add]}
    outputs: [concat2]
- <<: *h20c3da
  id: alias-idle-concat.source-overwritten.unit
  graph:
    inputs: {x: {dtype: float32, shape: [5, 1]}}
    constants: {k: {dtype: float32, shape: [1]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [relu, concat]}
    outputs: [concat2]
- <<: *h20c3da
  id: alias-idle-concat.of-an-input
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6]}}
    layers:
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [concat]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [relu, x]}
    outputs: [concat2]
- <<: *h20c3da
  id: alias-idle-product
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5]}}
    constants:
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k3]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [abs, mul]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-idle-product.of-an-input.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [mul]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [relu, x]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-idle-product.output-outlives-source.packed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    constants:
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [2]}
      k4: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k3]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [sub]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [abs, k4]}
    outputs: [mul, mul2]
- <<: *h20c3da
  id: alias-idle-product.source-overwritten.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6]}}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [relu, mul]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-idle-product.view-overwritten
  graph:
    inputs: {x: {dtype: float32, shape: [7, 3]}}
    constants:
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [mul]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [relu, add]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-idle-product.of-a-constant.long
  graph:
    inputs: {x2: {dtype: float32, shape: [9, 22]}}
    constants:
      k: {dtype: float32, shape: [9, 22]}
      k2: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mul, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, k]}
    outputs: [concat]
- <<: *h20c3da
  id: alias-idle-product.both-outputs
  graph:
    inputs: {x: {dtype: float32, shape: [9, 8]}}
    constants:
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [mul]}
    outputs: [mul, add, abs]
- <<: &hd0fb41 {description: 'A layer may write over its input only if no later layer, view or output needs that.', tags: [generated]}
  id: overwritten-activation
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 2, 4], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-4, 5, 2, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [abs, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-activation.through-a-view.cube
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 3, 3, 3], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0, 0], end: [-4, 3, 3, 3, 3], stride: [-1, 1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [243]}, inputs: [strided_slice]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [243]}, inputs: [gelu]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-activation.as-output.long
  graph:
    inputs: {x: {dtype: float32, shape: [19], data: {generator: uniform, low: -8.0, high: 8.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1], end: [-20], stride: [-1]}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [relu, relu]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-batchnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [21]}}
    constants:
      k: {dtype: float32, shape: [21]}
      k2: {dtype: float32, shape: [21]}
      k3: {dtype: float32, shape: [21]}
      k4: {dtype: float32, shape: [21]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1], end: [-22], stride: [-1]}, inputs: [x]}
    - {name: batch_normalization, op: BatchNormalization, inputs: [strided_slice, k, k2, k3, k4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [batch_normalization, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-batchnormalization.as-output.packed
  graph:
    inputs: {x: {dtype: float32, shape: [8, 16]}}
    constants:
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [16]}
      k3: {dtype: float32, shape: [16]}
      k4: {dtype: float32, shape: [16]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-9, 16], stride: [-1, 1]}, inputs: [x]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {epsilon: 0}, inputs: [strided_slice, k, k2, k3, k4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [batch_normalization, batch_normalization]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-batchnormalization.through-a-view
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [4]}
      k4: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-5, 4, 4], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [64]}, inputs: [strided_slice]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: -3}, inputs: [strided_slice, k, k2, k3, k4]}
    - {name: reshape2, op: Reshape, attrs: {shape: [64]}, inputs: [batch_normalization]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-cast
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 3, 4], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-6, 2, 3, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: cast, op: Cast, inputs: [strided_slice], outputs: [{dtype: float32}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cast, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-cast.through-a-view.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [256]}, inputs: [strided_slice]}
    - {name: cast, op: Cast, inputs: [strided_slice], outputs: [{dtype: int64}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape]}
    outputs: [cast, concat]
- <<: *hd0fb41
  id: overwritten-cast.as-output.long
  graph:
    inputs: {x: {dtype: float32, shape: [22], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1], end: [-23], stride: [-1]}, inputs: [x]}
    - {name: cast, op: Cast, inputs: [strided_slice], outputs: [{dtype: float16}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cast, cast]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-comparison
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 5, 2]}
      x2: {dtype: float32, shape: [4, 3, 5, 2]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 3, 5, 2], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: less_equal, op: Comparison, attrs: {operation: less_equal}, inputs: [strided_slice, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [strided_slice, strided_slice]}
    outputs: [less_equal, concat]
- <<: *hd0fb41
  id: overwritten-comparison.through-a-view.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: float32, shape: [4, 1, 4, 1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [256]}, inputs: [strided_slice]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [strided_slice, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape]}
    outputs: [greater, concat]
- <<: *hd0fb41
  id: overwritten-comparison.as-output.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 8]}
      x2: {dtype: float32, shape: [1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-5, 8], stride: [-1, 1]}, inputs: [x]}
    - {name: less_equal, op: Comparison, attrs: {operation: less_equal}, inputs: [strided_slice, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [less_equal, less_equal]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-convertbf16tofp32
  graph:
    inputs: {x: {dtype: bfloat16, shape: [2, 5, 4], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-3, 5, 4], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: convert_bf16to_fp32, op: ConvertBf16ToFp32, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [strided_slice, strided_slice]}
    outputs: [convert_bf16to_fp32, concat]
- <<: *hd0fb41
  id: overwritten-convertbf16tofp32.as-output.cube
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 4, 4], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-5, 4, 4], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: convert_bf16to_fp32, op: ConvertBf16ToFp32, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convert_bf16to_fp32, convert_bf16to_fp32]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-convertbf16tofp32.through-a-view
  graph:
    inputs: {x: {dtype: bfloat16, shape: [3, 4, 2, 2, 5], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0, 0], end: [-4, 4, 2, 2, 5], stride: [-1, 1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [240]}, inputs: [strided_slice]}
    - {name: convert_bf16to_fp32, op: ConvertBf16ToFp32, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape]}
    outputs: [convert_bf16to_fp32, concat]
- <<: *hd0fb41
  id: overwritten-convertfp16tofp32
  graph:
    inputs: {x: {dtype: float16, shape: [22], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1], end: [-23], stride: [-1]}, inputs: [x]}
    - {name: convert_fp16to_fp32, op: ConvertFp16ToFp32, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [strided_slice, strided_slice]}
    outputs: [convert_fp16to_fp32, concat]
- <<: *hd0fb41
  id: overwritten-convertfp16tofp32.through-a-view.cube
  graph:
    inputs: {x: {dtype: float16, shape: [6, 6], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-7, 6], stride: [-1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [36]}, inputs: [strided_slice]}
    - {name: convert_fp16to_fp32, op: ConvertFp16ToFp32, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape]}
    outputs: [convert_fp16to_fp32, concat]
- <<: *hd0fb41
  id: overwritten-convertfp16tofp32.as-output.unit
  graph:
    inputs: {x: {dtype: float16, shape: [17], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1], end: [-18], stride: [-1]}, inputs: [x]}
    - {name: convert_fp16to_fp32, op: ConvertFp16ToFp32, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convert_fp16to_fp32, convert_fp16to_fp32]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-convertfp32tobf16
  graph:
    inputs: {x: {dtype: float32, shape: [15], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1], end: [-16], stride: [-1]}, inputs: [x]}
    - {name: convert_fp32to_bf16, op: ConvertFp32ToBf16, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [strided_slice, strided_slice]}
    outputs: [convert_fp32to_bf16, concat]
- <<: *hd0fb41
  id: overwritten-convertfp32tobf16.through-a-view.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-7, 6], stride: [-1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [36]}, inputs: [strided_slice]}
    - {name: convert_fp32to_bf16, op: ConvertFp32ToBf16, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape]}
    outputs: [convert_fp32to_bf16, concat]
- <<: *hd0fb41
  id: overwritten-convertfp32tobf16.as-output.packed
  graph:
    inputs: {x: {dtype: float32, shape: [16], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1], end: [-17], stride: [-1]}, inputs: [x]}
    - {name: convert_fp32to_bf16, op: ConvertFp32ToBf16, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convert_fp32to_bf16, convert_fp32to_bf16]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-convertfp32tofp16
  graph:
    inputs: {x: {dtype: float32, shape: [6, 2, 5], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-7, 2, 5], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: convert_fp32to_fp16, op: ConvertFp32ToFp16, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [strided_slice, strided_slice]}
    outputs: [convert_fp32to_fp16, concat]
- <<: *hd0fb41
  id: overwritten-convertfp32tofp16.through-a-view.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [256]}, inputs: [strided_slice]}
    - {name: convert_fp32to_fp16, op: ConvertFp32ToFp16, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape]}
    outputs: [convert_fp32to_fp16, concat]
- <<: *hd0fb41
  id: overwritten-convertfp32tofp16.as-output.packed
  graph:
    inputs: {x: {dtype: float32, shape: [8, 3, 1, 1], data: {generator: uniform, low: -1000.0, high: 1000.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-9, 3, 1, 1], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: convert_fp32to_fp16, op: ConvertFp32ToFp16, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convert_fp32to_fp16, convert_fp32to_fp16]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-cumsum
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-5, 3], stride: [-1, 1]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: 1, exclusive: true, reverse: true}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cum_sum, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-cumsum.as-output.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 2]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-7, 2], stride: [-1, 1]}, inputs: [x]}
    - {name: cum_sum, op: CumSum, attrs: {axis: -1, exclusive: true}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cum_sum, cum_sum]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-cumsum.through-a-view.packed
  graph:
    inputs: {x: {dtype: float32, shape: [8]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1], end: [-9], stride: [-1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [8]}, inputs: [strided_slice]}
    - {name: cum_sum, op: CumSum, attrs: {axis: -1}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [cum_sum, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-dequantize
  graph:
    inputs: {x: {dtype: int8, shape: [4, 7], scale: 0.0335, zero_point: -27}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-5, 7], stride: [-1, 1]}, inputs: [x]}
    - {name: dequantize, op: Dequantize, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [strided_slice, strided_slice]}
    outputs: [dequantize, concat]
- <<: *hd0fb41
  id: overwritten-dequantize.through-a-view.unit
  graph:
    inputs: {x: {dtype: int8, shape: [2, 5, 4, 2, 1, 2], scale: 0.0292, zero_point: 18}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0, 0, 0], end: [-3, 5, 4, 2, 1, 2], stride: [-1, 1, 1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [160]}, inputs: [strided_slice]}
    - {name: dequantize, op: Dequantize, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape]}
    outputs: [dequantize, concat]
- <<: *hd0fb41
  id: overwritten-dequantize.as-output
  graph:
    inputs: {x: {dtype: int8, shape: [18], scale: 0.0297, zero_point: -32}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1], end: [-19], stride: [-1]}, inputs: [x]}
    - {name: dequantize, op: Dequantize, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [dequantize, dequantize]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-elementwisebinary
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 2, 2, 2, 2]}
      x2: {dtype: float32, shape: [2, 2, 2, 1, 2]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0, 0], end: [-3, 2, 2, 2, 2], stride: [-1, 1, 1, 1, 1]}, inputs: [x]}
    - {name: squared_difference, op: ElementwiseBinary, attrs: {operation: squared_difference}, inputs: [strided_slice, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [squared_difference, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-elementwisebinary.through-a-view.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [6, 6]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-7, 6], stride: [-1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [36]}, inputs: [strided_slice]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice, x2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [36]}, inputs: [mul]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-elementwisebinary.as-output.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5]}
      x2: {dtype: float32, shape: [2, 5]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-3, 5], stride: [-1, 1]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [strided_slice, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-elementwiseunary
  graph:
    inputs: {x: {dtype: float32, shape: [17]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1], end: [-18], stride: [-1]}, inputs: [x]}
    - {name: round, op: ElementwiseUnary, attrs: {operation: round}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [round, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-elementwiseunary.as-output.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: 0.0625, high: 16.0}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: rsqrt, op: ElementwiseUnary, attrs: {operation: rsqrt}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [rsqrt, rsqrt]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-elementwiseunary.through-a-view.unit
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 3, 3, 1]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0, 0], end: [-4, 2, 3, 3, 1], stride: [-1, 1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [54]}, inputs: [strided_slice]}
    - {name: sign, op: ElementwiseUnary, attrs: {operation: sign}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [54]}, inputs: [sign]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-l2normalization
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-6, 3], stride: [-1, 1]}, inputs: [x]}
    - {name: l2normalization, op: L2Normalization, attrs: {axis: 0, epsilon: 4}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [l2normalization, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-l2normalization.through-a-view.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [256]}, inputs: [strided_slice]}
    - {name: l2normalization, op: L2Normalization, attrs: {axis: 3, epsilon: 4}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [256]}, inputs: [l2normalization]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-l2normalization.as-output.unit
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 1, 5]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-4, 2, 1, 5], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: l2normalization, op: L2Normalization, attrs: {axis: 3}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [l2normalization, l2normalization]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-logsoftmax
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 3, 2]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-2, 6, 3, 2], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: log_softmax, op: LogSoftmax, attrs: {beta: 10}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [log_softmax, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-logsoftmax.as-output.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-7, 6], stride: [-1, 1]}, inputs: [x]}
    - {name: log_softmax, op: LogSoftmax, attrs: {axis: 1}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [log_softmax, log_softmax]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-logsoftmax.through-a-view.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 49]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-2, 49], stride: [-1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [49]}, inputs: [strided_slice]}
    - {name: log_softmax, op: LogSoftmax, attrs: {axis: -2}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [49]}, inputs: [log_softmax]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-logicalbinary
  graph:
    inputs:
      x: {dtype: bool, shape: [22]}
      x2: {dtype: bool, shape: []}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1], end: [-23], stride: [-1]}, inputs: [x]}
    - {name: and, op: LogicalBinary, attrs: {operation: and}, inputs: [strided_slice, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [and, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-logicalbinary.through-a-view.packed
  graph:
    inputs:
      x: {dtype: bool, shape: [2, 4, 5, 16]}
      x2: {dtype: bool, shape: [2, 1, 1, 1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-3, 4, 5, 16], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [640]}, inputs: [strided_slice]}
    - {name: xor, op: LogicalBinary, attrs: {operation: xor}, inputs: [strided_slice, x2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [640]}, inputs: [xor]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-logicalbinary.as-output.unit
  graph:
    inputs:
      x: {dtype: bool, shape: [1, 2, 4, 5]}
      x2: {dtype: bool, shape: [1, 4, 5]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-2, 2, 4, 5], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: xor, op: LogicalBinary, attrs: {operation: xor}, inputs: [strided_slice, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [xor, xor]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-prelu
  graph:
    inputs: {x: {dtype: float32, shape: [9, 3]}}
    constants: {k: {dtype: float32, shape: [9, 3]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-10, 3], stride: [-1, 1]}, inputs: [x]}
    - {name: prelu, op: Prelu, inputs: [strided_slice, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [prelu, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-prelu.as-output.cube
  graph:
    inputs: {x: {dtype: float32, shape: [17]}}
    constants: {k: {dtype: float32, shape: [1]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1], end: [-18], stride: [-1]}, inputs: [x]}
    - {name: prelu, op: Prelu, inputs: [strided_slice, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [prelu, prelu]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-prelu.through-a-view.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 10]}}
    constants: {k: {dtype: float32, shape: [1, 4, 10]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-2, 4, 10], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [40]}, inputs: [strided_slice]}
    - {name: prelu, op: Prelu, inputs: [strided_slice, k]}
    - {name: reshape2, op: Reshape, attrs: {shape: [40]}, inputs: [prelu]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-quantize
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 5, 4], data: {generator: uniform, low: -3.75, high: 5.26}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-3, 3, 5, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: uint8, scale: 0.0346, zero_point: 106}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [strided_slice, strided_slice]}
    outputs: [quantize, concat]
- <<: *hd0fb41
  id: overwritten-quantize.as-output.cube
  graph:
    inputs: {x: {dtype: bfloat16, shape: [3, 3, 3, 3, 3], data: {generator: uniform, low: -3.22, high: 4.38}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0, 0], end: [-4, 3, 3, 3, 3], stride: [-1, 1, 1, 1, 1]}, inputs: [x]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: uint8, scale: 0.0296, zero_point: 107}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [quantize, quantize]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-quantize.through-a-view.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 1, 2], data: {generator: uniform, low: -4.08, high: 5.99}}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-7, 1, 2], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [12]}, inputs: [strided_slice]}
    - {name: quantize, op: Quantize, inputs: [strided_slice], outputs: [{dtype: int8, scale: 0.0342, zero_point: -48}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape]}
    outputs: [quantize, concat]
- <<: *hd0fb41
  id: overwritten-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 3, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-6, 2, 3, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: softmax, op: Softmax, attrs: {beta: 3}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [softmax, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-softmax.as-output.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: softmax, op: Softmax, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [softmax, softmax]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-softmax.through-a-view.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 5, 8]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 3, 5, 8], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [480]}, inputs: [strided_slice]}
    - {name: softmax, op: Softmax, attrs: {beta: 1.7}, inputs: [strided_slice]}
    - {name: reshape2, op: Reshape, attrs: {shape: [480]}, inputs: [softmax]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-select
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 2, 4]}
      x2: {dtype: bool, shape: [6, 2, 4]}
      x3: {dtype: float32, shape: [6, 2, 4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-7, 2, 4], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: select, op: Select, inputs: [x2, strided_slice, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-select.as-output.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: bool, shape: [4, 4, 4, 4]}
      x3: {dtype: float32, shape: [1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: select, op: Select, inputs: [x2, strided_slice, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, select]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-select.through-a-view.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [16]}
      x2: {dtype: bool, shape: [16]}
      x3: {dtype: float32, shape: [16]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1], end: [-17], stride: [-1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [16]}, inputs: [strided_slice]}
    - {name: select, op: Select, inputs: [x2, strided_slice, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-layernormalization
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-6, 6], stride: [-1, 1]}, inputs: [x]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 1.0e-12}, inputs: [strided_slice, k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [layer_normalization, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-layernormalization.through-a-view.packed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 4, 8]}}
    constants: {k: {dtype: float32, shape: [8]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-4, 5, 4, 8], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [480]}, inputs: [strided_slice]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 0.001}, inputs: [strided_slice, null, k]}
    - {name: reshape2, op: Reshape, attrs: {shape: [480]}, inputs: [layer_normalization]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-layernormalization.as-output.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 22]}}
    constants: {k: {dtype: float32, shape: [22]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-3, 3, 4, 22], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 1.0e-12}, inputs: [strided_slice, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [layer_normalization, layer_normalization]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-rmsnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 5]}}
    constants: {k: {dtype: float32, shape: [5]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-3, 6, 5], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: rms_normalization, op: RmsNormalization, inputs: [strided_slice, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [rms_normalization, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-rmsnormalization.as-output.packed
  graph:
    inputs: {x: {dtype: float32, shape: [8, 2]}}
    constants: {k: {dtype: float32, shape: [8, 2]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-9, 2], stride: [-1, 1]}, inputs: [x]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {axis: -2, epsilon: 0.5}, inputs: [strided_slice, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [rms_normalization, rms_normalization]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-rmsnormalization.through-a-view.long
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 22]}}
    constants: {k: {dtype: float32, shape: [22]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0], end: [-6, 4, 22], stride: [-1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [440]}, inputs: [strided_slice]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-12}, inputs: [strided_slice, k]}
    - {name: reshape2, op: Reshape, attrs: {shape: [440]}, inputs: [rms_normalization]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-groupnormalization
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 5, 2]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-4, 4, 5, 2], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 2, layout: nchw, epsilon: 1.0e-06}, inputs: [strided_slice, k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [group_normalization, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-groupnormalization.through-a-view.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 4, 16]}}
    constants:
      k: {dtype: float32, shape: [2]}
      k2: {dtype: float32, shape: [2]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-6, 2, 4, 16], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [640]}, inputs: [strided_slice]}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1, layout: nchw, epsilon: 0.5}, inputs: [strided_slice, k, k2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [640]}, inputs: [group_normalization]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-groupnormalization.as-output.long
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 5, 19]}}
    constants:
      k: {dtype: float32, shape: [19]}
      k2: {dtype: float32, shape: [19]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-4, 2, 5, 19], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1, epsilon: 0.001}, inputs: [strided_slice, k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [group_normalization, group_normalization]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-rotaryembedding
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 5, 4]}}
    constants:
      k: {dtype: float32, shape: [5, 2]}
      k2: {dtype: float32, shape: [5, 2]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-4, 2, 5, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: rotary_embedding, op: RotaryEmbedding, attrs: {interleaved: true}, inputs: [strided_slice, k, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [rotary_embedding, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-rotaryembedding.as-output.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4]}
      x2: {dtype: int32, shape: [4, 4]}
    constants:
      k: {dtype: float32, shape: [5, 2]}
      k2: {dtype: float32, shape: [5, 2]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 4, 4, 4], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: rotary_embedding, op: RotaryEmbedding, attrs: {interleaved: true}, inputs: [strided_slice, k, k2, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [rotary_embedding, rotary_embedding]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-rotaryembedding.through-a-view
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 5]}}
    constants:
      k: {dtype: float32, shape: [4, 2]}
      k2: {dtype: float32, shape: [4, 2]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-3, 3, 4, 5], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [120]}, inputs: [strided_slice]}
    - {name: rotary_embedding, op: RotaryEmbedding, inputs: [strided_slice, k, k2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [120]}, inputs: [rotary_embedding]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-scatternd
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 8]}
      x2: {dtype: int32, shape: [1]}
      x3: {dtype: float32, shape: [8]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-7, 8], stride: [-1, 1]}, inputs: [x]}
    - {name: update, op: ScatterNd, inputs: [strided_slice, x2, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [update, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-scatternd.as-output.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 16]}
      x2: {dtype: int32, shape: [5, 1]}
      x3: {dtype: float32, shape: [5, 16]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-6, 16], stride: [-1, 1]}, inputs: [x]}
    - {name: max, op: ScatterNd, attrs: {function: max}, inputs: [strided_slice, x2, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [max, max]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-scatternd.through-a-view.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: int64, shape: [4, 1]}
      x3: {dtype: float32, shape: [4, 6]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-7, 6], stride: [-1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [36]}, inputs: [strided_slice]}
    - {name: update, op: ScatterNd, inputs: [strided_slice, x2, x3]}
    - {name: reshape2, op: Reshape, attrs: {shape: [36]}, inputs: [update]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-attention
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 2, 5, 3]}
      x3: {dtype: float32, shape: [2, 2, 5, 3]}
      x4: {dtype: float32, shape: [1, 5, 5]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-3, 4, 5, 3], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: attention, op: Attention, attrs: {scale: 0.125, causal: true, offset: -5, window: 3}, inputs: [strided_slice, x2, x3, x4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [attention, strided_slice]}
    outputs: [concat]
- <<: *hd0fb41
  id: overwritten-attention.as-output.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 3, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 2, 2, 5]}
      x3: {dtype: float32, shape: [1, 2, 2, 5]}
      x4: {dtype: bool, shape: [1, 1, 3, 2]}
      x5: {dtype: int32, shape: [1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-2, 4, 3, 5], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: attention, op: Attention, inputs: [strided_slice, x2, x3, x4, x5]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [attention, attention]}
    outputs: [concat, strided_slice]
- <<: *hd0fb41
  id: overwritten-attention.through-a-view.long
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 2, 3, 19], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [4, 1, 4, 19]}
      x3: {dtype: float32, shape: [4, 1, 4, 19]}
      x4: {dtype: int64, shape: [4]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0, 0, 0], end: [-5, 2, 3, 19], stride: [-1, 1, 1, 1]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [456]}, inputs: [strided_slice]}
    - {name: attention, op: Attention, attrs: {softcap: 30}, inputs: [strided_slice, x2, x3, null, x4]}
    - {name: reshape2, op: Reshape, attrs: {shape: [456]}, inputs: [attention]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape2, reshape]}
    outputs: [concat]
- <<: &h5cd65e {description: 'A result takes an operand''s memory only if that is as large, and is no other operand''s.', tags: [generated]}
  id: in-place-operand
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [1, 6]}
      x3: {dtype: float32, shape: [6, 6]}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [add2, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat]
- <<: *h5cd65e
  id: in-place-operand.maximum.own-transpose
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [add]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [add, transpose]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [maximum, maximum]}
    outputs: [concat]
- <<: *h5cd65e
  id: in-place-operand.mul.own-first-row
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [1, 6], stride: [1, 1]}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h5cd65e
  id: in-place-operand.smaller-second
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [1, 6]}
      x3: {dtype: float32, shape: [6, 6]}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x3, add2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat]
- <<: *h5cd65e
  id: in-place-operand.second
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [6, 6]}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat]
- <<: *h5cd65e
  id: in-place-operand.own-reverse
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [-1, 0], end: [-7, 6], stride: [-1, 1]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [add, strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat]
- <<: *h5cd65e
  id: in-place-operand.own-mean
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [0], keep_dims: true}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [add, mean]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat]
- <<: *h5cd65e
  id: in-place-operand.own-shift
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 0], end: [6, 6], stride: [1, 1]}, inputs: [add]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 6], stride: [1, 1]}, inputs: [add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [strided_slice, strided_slice2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat]
- <<: *h5cd65e
  id: in-place-operand.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [1, 6], data: {generator: exact, limit: 9}}
      x3: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}
    constants:
      k: {dtype: int32, shape: [6], data: {generator: exact, limit: 9}}
      k2: {dtype: int32, shape: [6], data: {generator: exact, limit: 9}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [add2, x3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat]
- <<: *h5cd65e
  id: in-place-operand.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [6, 6], scale: 0.0318, zero_point: -19}
      x2: {dtype: int8, shape: [1, 6], scale: 0.0408, zero_point: -12}
      x3: {dtype: int8, shape: [6, 6], scale: 0.0408, zero_point: -12}
    constants:
      k: {dtype: int8, shape: [6], scale: 0.0318, zero_point: -19}
      k2: {dtype: int8, shape: [6], scale: 0.0408, zero_point: -12}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0408, zero_point: -12}]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2], outputs: [{dtype: int8, scale: 0.0543, zero_point: -21}]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [add2, x3], outputs: [{dtype: int8, scale: 0.0768, zero_point: -4}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat]
- <<: &h0cfb26 {description: A cast may keep its input's memory only if each element keeps its size., tags: [generated]}
  id: in-place-cast
  graph:
    inputs: {x: {dtype: float16, shape: [9, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants:
      k: {dtype: float16, shape: [6]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: cast, op: Cast, inputs: [add], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, k2]}
    outputs: [mul]
- <<: *h0cfb26
  id: in-place-cast.to-int64.kept.cube
  graph:
    inputs: {x: {dtype: float16, shape: [6, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants:
      k: {dtype: float16, shape: [6]}
      k2: {dtype: int64, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: cast, op: Cast, inputs: [add], outputs: [{dtype: int64}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [add]}
    outputs: [mul, abs]
- <<: *h0cfb26
  id: in-place-cast.to-int32.kept.packed
  graph:
    inputs: {x: {dtype: float16, shape: [3, 16], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants:
      k: {dtype: float16, shape: [16]}
      k2: {dtype: int32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: cast, op: Cast, inputs: [add], outputs: [{dtype: int32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [add]}
    outputs: [mul, abs]
- <<: *h0cfb26
  id: in-place-cast.to-float16.kept
  graph:
    inputs: {x: {dtype: float16, shape: [6, 4], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants:
      k: {dtype: float16, shape: [4]}
      k2: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: cast, op: Cast, inputs: [add], outputs: [{dtype: float16}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, k2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [add]}
    outputs: [mul, abs]
- <<: &h55cbc8 {description: A layer may write straight into a concatenation only if its result is needed nowhere else., tags: [generated]}
  id: concat-in-place-add
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 6, 4]}
      x2: {dtype: float32, shape: [2, 3, 6, 4]}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [add, add2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-add.nhwc.batches.part-is-constant
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4, 6]}}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [2, 6, 4, 6]}
      k3: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [add, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-add.rows.part-reread.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 1, 6, 7]}
      x2: {dtype: float32, shape: [2, 1, 6, 7]}
    constants:
      k: {dtype: float32, shape: [7]}
      k2: {dtype: float32, shape: [7]}
      k3: {dtype: float32, shape: [], data: [-2]}
      k4: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [add, add2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [add2, k4]}
    outputs: [mul, sub]
- <<: *h55cbc8
  id: concat-in-place-add.last.part-is-output
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 5, 4, 6]}
      x2: {dtype: float32, shape: [1, 5, 4, 6]}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6]}
      k3: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    outputs: [mul, add2]
- <<: *h55cbc8
  id: concat-in-place-add.nhwc.last.part-twice.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k2]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-add.part-in-two
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 7, 4]}
      x2: {dtype: float32, shape: [1, 3, 7, 4]}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [add, add2]}
    - {name: concat2, op: Concat, attrs: {axis: 1}, inputs: [add2, add]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [concat, concat2]}
    outputs: [sub]
- <<: *h55cbc8
  id: concat-in-place-add.whole-overwritten.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 8, 4, 5]}
      x2: {dtype: float32, shape: [2, 8, 4, 5]}
    constants:
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5]}
      k3: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [add, add2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    - {name: reshape, op: Reshape, attrs: {shape: [640]}, inputs: [mul]}
    - {name: reshape2, op: Reshape, attrs: {shape: [320]}, inputs: [add]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat2]
- <<: *h55cbc8
  id: concat-in-place-add.nhwc.rows.part-is-input
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 5]}}
    constants:
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [add, x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k2]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-add.part-is-a-view
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 6, 7]}}
    constants:
      k: {dtype: float32, shape: [7]}
      k2: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 6, 7]}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [add, reshape]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k2]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-add.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 5, 6, 7], scale: 0.031, zero_point: -26}
      x2: {dtype: int8, shape: [2, 5, 6, 7], scale: 0.031, zero_point: -26}
    constants:
      k: {dtype: int8, shape: [7], scale: 0.031, zero_point: -26}
      k2: {dtype: int8, shape: [7], scale: 0.031, zero_point: -26}
      k3: {dtype: int8, shape: [], scale: 0.03125, data: [-64]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0532, zero_point: -19}]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2], outputs: [{dtype: int8, scale: 0.059, zero_point: -27}]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [add, add2], outputs: [{dtype: int8, scale: 0.059, zero_point: -28}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3], outputs: [{dtype: int8, scale: 0.118, zero_point: 27}]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-add.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [1, 3, 6, 4]}
      x2: {dtype: float16, shape: [1, 3, 6, 4]}
    constants:
      k: {dtype: float16, shape: [4]}
      k2: {dtype: float16, shape: [4]}
      k3: {dtype: float16, shape: [], data: [-2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [add, add2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-add.quint8
  graph:
    inputs:
      x: {dtype: uint8, shape: [2, 5, 7, 6], scale: 0.0307, zero_point: 96}
      x2: {dtype: uint8, shape: [2, 5, 7, 6], scale: 0.0307, zero_point: 96}
    constants:
      k: {dtype: uint8, shape: [6], scale: 0.0307, zero_point: 96}
      k2: {dtype: uint8, shape: [6], scale: 0.0307, zero_point: 96}
      k3: {dtype: uint8, shape: [], scale: 0.03125, zero_point: 128, data: [64]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k], outputs: [{dtype: uint8, scale: 0.0531, zero_point: 85}]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2], outputs: [{dtype: uint8, scale: 0.0463, zero_point: 105}]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [add, add2], outputs: [{dtype: uint8, scale: 0.0546, zero_point: 89}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3], outputs: [{dtype: uint8, scale: 0.109, zero_point: 166}]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-add.bfloat16
  graph:
    inputs:
      x: {dtype: bfloat16, shape: [1, 5, 6, 4]}
      x2: {dtype: bfloat16, shape: [1, 5, 6, 4]}
    constants:
      k: {dtype: bfloat16, shape: [4]}
      k2: {dtype: bfloat16, shape: [4]}
      k3: {dtype: bfloat16, shape: [], data: [-2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [add, add2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-add.nhwc.whole-overwritten.long
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4, 22]}
      x2: {dtype: float32, shape: [2, 5, 4, 22]}
    constants:
      k: {dtype: float32, shape: [22]}
      k2: {dtype: float32, shape: [22]}
      k3: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 3}, inputs: [add, add2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    - {name: reshape, op: Reshape, attrs: {shape: [1760]}, inputs: [mul]}
    - {name: reshape2, op: Reshape, attrs: {shape: [880]}, inputs: [add]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat2]
- <<: *h55cbc8
  id: concat-in-place-conv
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 5, 6, 7]}
      x2: {dtype: float32, shape: [1, 5, 6, 7]}
    constants:
      w: {dtype: float32, shape: [5, 5, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
      w2: {dtype: float32, shape: [5, 5, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [5]}
      k3: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [x2, w2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [convolution2d, convolution2d2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-conv.nhwc.last.part-is-constant.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [2, 5, 4, 8]}
      k3: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution2d, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-conv.batches.whole-overwritten.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 4, 4]}
    constants:
      w: {dtype: float32, shape: [4, 4, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
      w2: {dtype: float32, shape: [4, 4, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [4]}
      k3: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [x2, w2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [convolution2d, convolution2d2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    - {name: reshape, op: Reshape, attrs: {shape: [128]}, inputs: [mul]}
    - {name: reshape2, op: Reshape, attrs: {shape: [64]}, inputs: [convolution2d]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat2]
- <<: *h55cbc8
  id: concat-in-place-conv.nhwc.rows.part-reread.long
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 5, 4, 22]}
      x2: {dtype: float32, shape: [1, 5, 4, 22]}
    constants:
      w: {dtype: float32, shape: [22, 1, 1, 22], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [22]}
      w2: {dtype: float32, shape: [22, 1, 1, 22], data: {generator: uniform, low: -0.6, high: 0.6}}
      k2: {dtype: float32, shape: [22]}
      k3: {dtype: float32, shape: [], data: [-2]}
      k4: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, inputs: [x2, w2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [convolution2d, convolution2d2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [convolution2d2, k4]}
    outputs: [mul, sub]
- <<: *h55cbc8
  id: concat-in-place-conv.nhwc.part-is-output.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 1, 3]}
      x2: {dtype: float32, shape: [2, 6, 1, 3]}
    constants:
      w: {dtype: float32, shape: [3, 1, 1, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [3]}
      w2: {dtype: float32, shape: [3, 1, 1, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3]}
      k3: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, inputs: [x2, w2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 3}, inputs: [convolution2d, convolution2d2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    outputs: [mul, convolution2d2]
- <<: *h55cbc8
  id: concat-in-place-conv.last.part-is-input
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [convolution2d, x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k2]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-conv.nhwc.part-is-a-view
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 6, 5]}}
    constants:
      w: {dtype: float32, shape: [5, 1, 1, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 4, 6, 5]}, inputs: [convolution2d]}
    - {name: concat, op: Concat, attrs: {axis: 3}, inputs: [convolution2d, reshape]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k2]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-conv.rows.part-in-two
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 6, 4]}
      x2: {dtype: float32, shape: [2, 3, 6, 4]}
    constants:
      w: {dtype: float32, shape: [3, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [3]}
      w2: {dtype: float32, shape: [3, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [x2, w2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 2}, inputs: [convolution2d, convolution2d2]}
    - {name: concat2, op: Concat, attrs: {axis: 2}, inputs: [convolution2d2, convolution2d]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [concat, concat2]}
    outputs: [sub]
- <<: *h55cbc8
  id: concat-in-place-conv.nhwc.batches.part-twice
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 7, 3]}}
    constants:
      w: {dtype: float32, shape: [3, 1, 1, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [convolution2d, convolution2d]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k2]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-conv.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [1, 3, 4, 7], scale: 0.0278, zero_point: -13}
      x2: {dtype: int8, shape: [1, 3, 4, 7], scale: 0.0278, zero_point: -13}
    constants:
      w: {dtype: int8, shape: [3, 3, 1, 1], scale: [0.00575, 0.0127, 0.00944], axis: 0}
      b: {dtype: int32, shape: [3], scale: [0.00015985, 0.00035306, 0.000262432], axis: 0}
      w2: {dtype: int8, shape: [3, 3, 1, 1], scale: 0.0127}
      b2: {dtype: int32, shape: [3], scale: 0.00035306}
      k: {dtype: int8, shape: [], scale: 0.03125, data: [-64]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0763, zero_point: 28}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [x2, w2, b2], outputs: [{dtype: int8, scale: 0.0648, zero_point: -7}]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [convolution2d, convolution2d2], outputs: [{dtype: int8, scale: 0.0805, zero_point: 19}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k], outputs: [{dtype: int8, scale: 0.161, zero_point: -20}]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-conv.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [2, 6, 4, 7]}
      x2: {dtype: float16, shape: [2, 6, 4, 7]}
    constants:
      w: {dtype: float16, shape: [6, 6, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [6]}
      w2: {dtype: float16, shape: [6, 6, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float16, shape: [6]}
      k3: {dtype: float16, shape: [], data: [-2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [x2, w2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [convolution2d, convolution2d2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-conv.quint8
  graph:
    inputs:
      x: {dtype: uint8, shape: [1, 6, 7, 6], scale: 0.0355, zero_point: 97}
      x2: {dtype: uint8, shape: [1, 6, 7, 6], scale: 0.0355, zero_point: 97}
    constants:
      w: {dtype: uint8, shape: [6, 6, 1, 1], scale: 0.00947, zero_point: 140}
      b: {dtype: int32, shape: [6], scale: 0.000336185}
      w2: {dtype: uint8, shape: [6, 6, 1, 1], scale: 0.00903, zero_point: 117}
      b2: {dtype: int32, shape: [6], scale: 0.000320565}
      k: {dtype: uint8, shape: [], scale: 0.03125, zero_point: 128, data: [64]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: uint8, scale: 0.119, zero_point: 137}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [x2, w2, b2], outputs: [{dtype: uint8, scale: 0.118, zero_point: 114}]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [convolution2d, convolution2d2], outputs: [{dtype: uint8, scale: 0.129, zero_point: 127}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k], outputs: [{dtype: uint8, scale: 0.258, zero_point: 129}]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-conv.bfloat16
  graph:
    inputs:
      x: {dtype: bfloat16, shape: [1, 6, 7, 4]}
      x2: {dtype: bfloat16, shape: [1, 6, 7, 4]}
    constants:
      w: {dtype: bfloat16, shape: [6, 6, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: bfloat16, shape: [6]}
      w2: {dtype: bfloat16, shape: [6, 6, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: bfloat16, shape: [6]}
      k3: {dtype: bfloat16, shape: [], data: [-2]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [x2, w2, k2]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [convolution2d, convolution2d2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k3]}
    outputs: [mul]
- <<: *h55cbc8
  id: concat-in-place-conv.qint16
  graph:
    inputs:
      x: {dtype: int16, shape: [2, 5, 4, 7], scale: 0.000107}
      x2: {dtype: int16, shape: [2, 5, 4, 7], scale: 0.000107}
    constants:
      w: {dtype: int8, shape: [5, 5, 1, 1], scale: 0.00986}
      b: {dtype: int64, shape: [5], scale: 1.05502e-06}
      w2: {dtype: int8, shape: [5, 5, 1, 1], scale: [0.0125, 0.0045, 0.00544, 0.00546, 0.00431], axis: 0}
      b2: {dtype: int64, shape: [5], scale: [1.3375001e-06, 4.8149997e-07, 5.8208e-07, 5.8422e-07, 4.6117003e-07], axis: 0}
      k: {dtype: int16, shape: [], scale: 0.03125, data: [-64]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, b], outputs: [{dtype: int16, scale: 0.000392}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [x2, w2, b2], outputs: [{dtype: int16, scale: 0.000375}]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [convolution2d, convolution2d2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k], outputs: [{dtype: int16, scale: 0.000783}]}
    outputs: [mul]
- <<: &h3241c2 {description: 'The parts of a split may stay in their source, each at its own offset and stride.', tags: [generated]}
  id: split-in-place
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: split, op: Split, attrs: {sizes: [1, 2, 3]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: ['split:2']}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: ['split:1']}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [split, k2]}
    - {name: reshape, op: Reshape, attrs: {shape: [18]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [12]}, inputs: [abs]}
    - {name: reshape3, op: Reshape, attrs: {shape: [6]}, inputs: [mul]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2, reshape3]}
    outputs: [concat]
- <<: *h3241c2
  id: split-in-place.last.whole-reread.packed
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: split, op: Split, attrs: {sizes: [1, 2, 3], axis: 1}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: ['split:2']}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: ['split:1']}
    - {name: reshape, op: Reshape, attrs: {shape: [18]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [12]}, inputs: [abs]}
    - {name: reshape3, op: Reshape, attrs: {shape: [36]}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2, reshape3]}
    outputs: [concat]
- <<: *h3241c2
  id: split-in-place.whole-overwritten.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: split, op: Split, attrs: {sizes: [1, 2, 3]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: reshape, op: Reshape, attrs: {shape: [36]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [18]}, inputs: ['split:2']}
    - {name: reshape3, op: Reshape, attrs: {shape: [6]}, inputs: [split]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2, reshape3]}
    outputs: [concat]
- <<: *h3241c2
  id: split-in-place.part-unused.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: split, op: Split, attrs: {sizes: [1, 2, 3]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: ['split:2']}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: ['split:1']}
    - {name: reshape, op: Reshape, attrs: {shape: [18]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [12]}, inputs: [abs]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    outputs: [concat]
- <<: *h3241c2
  id: split-in-place.part-is-output.long
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: split, op: Split, attrs: {sizes: [1, 2, 3]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [split]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: ['split:1']}
    - {name: reshape, op: Reshape, attrs: {shape: [6]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [12]}, inputs: [relu2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [18]}, inputs: ['split:2']}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2, reshape3]}
    outputs: ['split:1', concat]
- <<: *h3241c2
  id: split-in-place.int32
  graph:
    inputs: {x: {dtype: int32, shape: [6, 6], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [6], data: {generator: exact, limit: 9}}
      k2: {dtype: int32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: split, op: Split, attrs: {sizes: [1, 2, 3]}, inputs: [add]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: ['split:2']}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: ['split:1']}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [split, k2]}
    - {name: reshape, op: Reshape, attrs: {shape: [18]}, inputs: [relu]}
    - {name: reshape2, op: Reshape, attrs: {shape: [12]}, inputs: [abs]}
    - {name: reshape3, op: Reshape, attrs: {shape: [6]}, inputs: [mul]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2, reshape3]}
    outputs: [concat]
- <<: &hc51abb {description: 'A kernel''s scratch memory is its own, whatever is alive around it and however it grows.', tags: [generated]}
  id: scratch-memory
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
      w2: {dtype: float32, shape: [6, 3, 2, 2], data: {generator: uniform, low: -0.8, high: 0.8}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w2, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [abs, x]}
    outputs: [convolution2d, convolution2d2, sub]
- <<: *hc51abb
  id: scratch-memory.nhwc.transposed.growing.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      w2: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [x, x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: transpose_convolution2d2, op: TransposeConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [concat, w2, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [abs, x]}
    outputs: [transpose_convolution2d, transpose_convolution2d2, sub]
- <<: *hc51abb
  id: scratch-memory.depthwise.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 1, 6]}}
    constants:
      w: {dtype: float32, shape: [1, 2, 2, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      w2: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d2, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w2, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [abs, x]}
    outputs: [depthwise_convolution2d, depthwise_convolution2d2, sub]
- <<: *hc51abb
  id: scratch-memory.nhwc.dense.long
  graph:
    inputs: {x: {dtype: float32, shape: [6, 22]}}
    constants:
      w: {dtype: float32, shape: [19, 22], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [19]}
      w2: {dtype: float32, shape: [22, 22], data: {generator: uniform, low: -0.6, high: 0.6}}
      k2: {dtype: float32, shape: [22]}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: fully_connected2, op: FullyConnected, inputs: [x, w2, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [abs, x]}
    outputs: [fully_connected, fully_connected2, sub]
- <<: *hc51abb
  id: scratch-memory.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 5, 7, 6], scale: 0.0302, zero_point: 29}}
    constants:
      w: {dtype: int8, shape: [6, 5, 3, 3], scale: [0.00234, 0.00261, 0.00341, 0.00217, 0.00266, 0.00404], axis: 0}
      b: {dtype: int32, shape: [6], scale: [7.0668e-05, 7.8822006e-05, 0.000102982, 6.5534005e-05, 8.0332e-05, 0.000122008], axis: 0}
      w2: {dtype: int8, shape: [3, 5, 1, 3], scale: 0.00569}
      b2: {dtype: int32, shape: [3], scale: 0.00017183801}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x], outputs: [{dtype: int8, scale: 0.0185, zero_point: -128}]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0876, zero_point: -18}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, padding: [0, 0, 1, 1]}, inputs: [x, w2, b2], outputs: [{dtype: int8, scale: 0.0842, zero_point: 6}]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [abs, x], outputs: [{dtype: int8, scale: 0.037, zero_point: -128}]}
    outputs: [convolution2d, convolution2d2, sub]
- <<: &h618e52 {description: 'What nothing reads may be left out, but is not written over what is read.', tags: [generated]}
  id: unused-result
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: top_k, op: TopK, attrs: {k: 5, axis: 0}, inputs: [x]}
    - {name: cast, op: Cast, inputs: ['top_k:1'], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, k]}
    outputs: [mul]
- <<: *h618e52
  id: unused-result.sequence.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [1, 4, 2]}
      x3: {dtype: float32, shape: [1, 4, 2]}
    constants:
      k: {dtype: float32, shape: [1, 8, 4]}
      k2: {dtype: float32, shape: [1, 8, 2]}
      k3: {dtype: float32, shape: [1, 8]}
      k4: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: lstm, op: Lstm, attrs: {direction: reverse}, inputs: [x, k, k2, k3, null, x2, x3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: ['lstm:2', k4]}
    outputs: [mul]
- <<: *h618e52
  id: unused-result.dead-branch.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 8]}}
    constants:
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k2]}
    outputs: [mul]
- <<: *h618e52
  id: unused-result.final-state.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 1]}
      x2: {dtype: float32, shape: [1, 6, 3]}
    constants:
      k: {dtype: float32, shape: [1, 9, 1]}
      k2: {dtype: float32, shape: [1, 9, 3]}
      k3: {dtype: float32, shape: [1, 9]}
      k4: {dtype: float32, shape: [1, 9]}
      k5: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: gru, op: Gru, attrs: {linear_before_reset: false}, inputs: [x, k, k2, k3, k4, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gru, k5]}
    outputs: [mul]
- <<: *h618e52
  id: unused-result.top-indices.long
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 22]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: top_k, op: TopK, attrs: {k: 1, axis: 0, largest: false}, inputs: [x]}
    - {name: cast, op: Cast, inputs: [top_k], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, k]}
    outputs: [mul]
- <<: &h1b1c2a {description: 'Among many tensors of a few sizes, each keeps its memory until its last reader has run.', tags: [generated]}
  id: lifetimes
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 5}, inputs: [x2]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [x, x]}
    - {name: concat2, op: Concat, attrs: {axis: 0}, inputs: [clamp, clamp]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -3, max: 5}, inputs: [clamp]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [clamp2, x]}
    - {name: concat3, op: Concat, attrs: {axis: 0}, inputs: [sub, sub]}
    outputs: [concat, concat2, concat3]
- <<: *h1b1c2a
  id: lifetimes.wiring8.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x2]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [sub, sub]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 5}, inputs: [concat]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 0], end: [8, 6], stride: [1, 1]}, inputs: [clamp]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [sub2]}
    - {name: sub3, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, x2]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [1, 0], end: [4, 6], stride: [1, 1]}, inputs: [sub]}
    outputs: [strided_slice, transpose, sub3, strided_slice2]
- <<: *h1b1c2a
  id: lifetimes.wiring5.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [-1]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 5}, inputs: [sub]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [clamp, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub2, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [4, 6], stride: [1, 1]}, inputs: [mul]}
    - {name: reshape, op: Reshape, attrs: {shape: [5, 4]}, inputs: [strided_slice]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 1], end: [5, 4], stride: [1, 1]}, inputs: [reshape]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice2, k2]}
    - {name: sub3, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub2, mul]}
    - {name: sub4, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub2, x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [sub4]}
    outputs: [mul2, sub3, transpose]
- <<: *h1b1c2a
  id: lifetimes.wiring11.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
    constants:
      k: {dtype: float32, shape: [], data: [-1]}
      k2: {dtype: float32, shape: [], data: [-1]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, x]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 6]}, inputs: [sub2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [4, 6]}, inputs: [sub]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [reshape2, reshape2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k]}
    - {name: reshape3, op: Reshape, attrs: {shape: [8, 6]}, inputs: [mul]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 1], end: [8, 6], stride: [1, 1]}, inputs: [reshape3]}
    - {name: sub3, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [reshape2, sub]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub3, k2]}
    - {name: sub4, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mul2, reshape2]}
    outputs: [reshape, strided_slice, sub4]
- <<: *h1b1c2a
  id: lifetimes.wiring3.long
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x3: {dtype: float32, shape: [3, 6]}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 6], stride: [1, 1]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [strided_slice, x3]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [sub2, sub2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [1, 0], end: [6, 6], stride: [1, 1]}, inputs: [mul]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 6], stride: [1, 1]}, inputs: [strided_slice2]}
    - {name: strided_slice4, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 6], stride: [1, 1]}, inputs: [strided_slice3]}
    - {name: sub3, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [concat, mul]}
    outputs: [sub, strided_slice4, sub3]
- <<: *h1b1c2a
  id: lifetimes.wiring1
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
      x3: {dtype: float32, shape: [8, 6]}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [transpose]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x2]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [sub, sub]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [concat, x3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: sub3, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mul, x2]}
    outputs: [transpose2, concat, sub2, mul, sub3]
- <<: *h1b1c2a
  id: lifetimes.wiring2
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
      x3: {dtype: float32, shape: [4, 5]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 6], stride: [1, 1]}, inputs: [x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x2]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 1], end: [4, 6], stride: [1, 1]}, inputs: [x]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [strided_slice2, x3]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 1], end: [4, 5], stride: [1, 1]}, inputs: [sub2]}
    - {name: sub3, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, x2]}
    - {name: strided_slice4, op: StridedSlice, attrs: {begin: [0, 1], end: [4, 6], stride: [1, 1]}, inputs: [sub3]}
    - {name: reshape, op: Reshape, attrs: {shape: [6, 4]}, inputs: [sub3]}
    outputs: [strided_slice, sub, strided_slice3, strided_slice4, reshape]
- <<: *h1b1c2a
  id: lifetimes.wiring4
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, x]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, x2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 5}, inputs: [sub2]}
    - {name: sub3, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [clamp, x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -3, max: 5}, inputs: [sub3]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [clamp2]}
    - {name: sub4, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [clamp, sub3]}
    - {name: reshape, op: Reshape, attrs: {shape: [6, 4]}, inputs: [sub2]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [sub4, sub4]}
    - {name: reshape2, op: Reshape, attrs: {shape: [6, 4]}, inputs: [sub4]}
    outputs: [transpose, reshape, concat, reshape2]
- <<: *h1b1c2a
  id: lifetimes.wiring6
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, x]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 6], stride: [1, 1]}, inputs: [sub2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 5}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -3, max: 5}, inputs: [clamp]}
    - {name: sub3, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [clamp2, sub]}
    outputs: [strided_slice, sub3]
- <<: *h1b1c2a
  id: lifetimes.wiring7
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 6], stride: [1, 1]}, inputs: [x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 5}, inputs: [sub]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [1, 0], end: [3, 6], stride: [1, 1]}, inputs: [strided_slice]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [clamp, x]}
    - {name: sub3, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, clamp]}
    - {name: sub4, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub3, sub2]}
    outputs: [clamp, strided_slice2, sub4]
- <<: *h1b1c2a
  id: lifetimes.wiring9
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
    constants:
      k: {dtype: float32, shape: [], data: [-1]}
      k2: {dtype: float32, shape: [], data: [-1]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [6, 4]}, inputs: [x2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [6, 4]}, inputs: [x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape2, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, x]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub2, k2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 5}, inputs: [mul2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 6], stride: [1, 1]}, inputs: [x2]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 6], stride: [1, 1]}, inputs: [strided_slice]}
    outputs: [reshape, mul, sub, clamp, strided_slice2]
- <<: *h1b1c2a
  id: lifetimes.wiring10
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 5}, inputs: [x]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 0], end: [4, 6], stride: [1, 1]}, inputs: [clamp]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -3, max: 5}, inputs: [strided_slice]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [1, 0], end: [4, 6], stride: [1, 1]}, inputs: [x2]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [strided_slice2, clamp2]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [1, 0], end: [4, 6], stride: [1, 1]}, inputs: [x2]}
    - {name: sub3, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [strided_slice3, sub2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [sub3]}
    outputs: [sub, transpose, transpose2]
- <<: *h1b1c2a
  id: lifetimes.wiring12
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [-1]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [sub]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, k2]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: transpose3, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [transpose2]}
    outputs: [transpose, mul, mul2, transpose3]
- <<: *h1b1c2a
  id: lifetimes.wiring13
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, x]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, x2]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 0], end: [4, 6], stride: [1, 1]}, inputs: [x]}
    - {name: sub3, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, x]}
    - {name: sub4, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub2, x]}
    - {name: reshape, op: Reshape, attrs: {shape: [4, 6]}, inputs: [sub4]}
    - {name: reshape2, op: Reshape, attrs: {shape: [6, 4]}, inputs: [reshape]}
    outputs: [strided_slice, sub3, sub4, reshape2]
- <<: *h1b1c2a
  id: lifetimes.wiring14
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
      x3: {dtype: float32, shape: [3, 6]}
      x4: {dtype: float32, shape: [6, 6]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, x]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [1, 0], end: [4, 6], stride: [1, 1]}, inputs: [sub]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [strided_slice, x3]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [sub2, sub2]}
    - {name: sub3, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [concat, x4]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [1, 0], end: [3, 6], stride: [1, 1]}, inputs: [strided_slice]}
    - {name: strided_slice3, op: StridedSlice, attrs: {begin: [0, 0], end: [-1, 6], stride: [1, 1]}, inputs: [strided_slice2]}
    - {name: sub4, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [strided_slice, sub2]}
    outputs: [sub3, strided_slice3, sub4]
- <<: *h1b1c2a
  id: lifetimes.wiring15
  graph:
    inputs:
      x2: {dtype: float32, shape: [4, 6]}
      x3: {dtype: float32, shape: [4, 24, 1]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [x2]}
    - {name: reshape, op: Reshape, attrs: {shape: [6, 4]}, inputs: [transpose]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [reshape, reshape]}
    - {name: concat2, op: Concat, attrs: {axis: 0}, inputs: [concat, concat]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat2, k]}
    - {name: reshape2, op: Reshape, attrs: {shape: [96]}, inputs: [mul]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 24, 4]}, inputs: [reshape2]}
    - {name: reshape4, op: Reshape, attrs: {shape: [4, 24, 1]}, inputs: [reshape3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [reshape4, x3]}
    outputs: [sub]
- <<: &h3ccc51 {description: A cache that is updated in place is still the old one for whatever read it before., tags: [generated]}
  id: cache-update
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 4]}
      x3: {dtype: float32, shape: [2, 4]}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: int64, shape: [2, 1], data: [4, 1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: scatter_nd, op: ScatterNd, inputs: [add, k2, x3]}
    outputs: [scatter_nd]
- <<: *h3ccc51
  id: cache-update.concat-and-slice.read-after.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 4]}
      x3: {dtype: float32, shape: [2, 4]}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [2, 0], end: [6, 4], stride: [1, 1]}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [strided_slice, x3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [concat, add]}
    outputs: [sub]
- <<: *h3ccc51
  id: cache-update.concat-and-slice.output.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 4]}
      x3: {dtype: float32, shape: [2, 4]}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [2, 0], end: [6, 4], stride: [1, 1]}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: 0}, inputs: [strided_slice, x3]}
    outputs: [concat, add]
- <<: *h3ccc51
  id: cache-update.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 4], data: {generator: exact, limit: 9}}
      x3: {dtype: int32, shape: [2, 4], data: {generator: exact, limit: 9}}
    constants:
      k: {dtype: int32, shape: [4], data: {generator: exact, limit: 9}}
      k2: {dtype: int32, shape: [2, 1], data: [4, 1]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: scatter_nd, op: ScatterNd, inputs: [add, k2, x3]}
    outputs: [scatter_nd]
