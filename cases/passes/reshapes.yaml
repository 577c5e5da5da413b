# Reshapes, and broadcasts that change a rank or a shape.
define:
  types: &types
    f32: {x: {dtype: float32}, y: {}}
    u8: {x: {dtype: uint8, scale: 0.03, zero_point: 120}, y: {scale: auto}}
  abs: &abs {op: Activation, attrs: {function: abs}}
  sub: &sub {op: ElementwiseBinary, attrs: {operation: sub}}

cases:
  - id: pass-merge-reshapes
    description: A run of reshapes is its last one.
    tags: [smoke]
    matrix: {t: *types}
    passes: [OptimizeConsecutiveReshapes]
    graph:
      inputs:
        x: {with: $t.x, shape: [2, 3, 4]}
      layers:
        - {name: a, op: Reshape, attrs: {shape: [24]}, inputs: [x]}
        - {name: b, op: Reshape, attrs: {shape: [3, 8]}, inputs: [a]}
        - {name: c, op: Reshape, attrs: {shape: [4, 3, 2]}, inputs: [b]}
      outputs: [c]
    expect:
      c: {op: Reshape, inputs: [x], shape: [4, 3, 2]}

  - id: pass-merge-reshapes-to-nothing
    description: Reshapes that end in the first shape go, but the middle one's reader keeps it.
    matrix: {t: *types}
    passes: [OptimizeConsecutiveReshapes]
    graph:
      inputs:
        x: {with: $t.x, shape: [2, 3, 4]}
      layers:
        - {name: flat, op: Reshape, attrs: {shape: [4, 6]}, inputs: [x]}
        - {name: back, op: Reshape, attrs: {shape: [2, 3, 4]}, inputs: [flat]}
        - {name: y, with: *abs, inputs: [back]}
        - {name: mean, op: Mean, attrs: {axes: [1]}, inputs: [flat]}
      outputs: [y, mean]
    expect:
      flat: Reshape
      y: {op: Activation, inputs: [x]}
      mean: {op: Mean, inputs: [flat]}

  - id: pass-merge-reshapes-middle-is-output
    description: The first reshape stays for the output that reads it.
    passes: [OptimizeConsecutiveReshapes]
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 3, 4]}
      layers:
        - {name: a, op: Reshape, attrs: {shape: [6, 4]}, inputs: [x]}
        - {name: b, op: Reshape, attrs: {shape: [2, 12]}, inputs: [a]}
      outputs: [a, b]
    expect:
      a: {op: Reshape, inputs: [x], shape: [6, 4]}
      b: {op: Reshape, inputs: [x], shape: [2, 12]}

  - id: pass-merge-reshapes-empty
    description: A 0 in a shape is a length of 0, and does not copy the length before it.
    passes: [OptimizeConsecutiveReshapes]
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 0, 4]}
      layers:
        - {name: a, op: Reshape, attrs: {shape: [0, 3]}, inputs: [x]}
        - {name: b, op: Reshape, attrs: {shape: [0, 5, 0]}, inputs: [a]}
      outputs: [b]
    expect:
      b: {op: Reshape, inputs: [x], shape: [0, 5, 0]}

  - id: pass-reshapes-around-a-layer
    description: Reshapes that cancel stay when the layer between them depends on the shape.
    matrix:
      layer:
        softmax: {op: Softmax}
        transpose: {op: Transpose, attrs: {permutation: [1, 0]}}
    passes: [OptimizeConsecutiveReshapes]
    graph:
      inputs:
        x: {dtype: float32, shape: [4, 6]}
      layers:
        - {name: there, op: Reshape, attrs: {shape: [6, 4]}, inputs: [x]}
        - {name: middle, with: $layer, inputs: [there]}
        - {name: back, op: Reshape, attrs: {shape: [4, 6]}, inputs: [middle]}
      outputs: [back]
    expect: unchanged

  - id: pass-reshape-between-product-and-bias
    description: A constant after a reshape runs along other columns than the product's.
    matrix: {operation: [add, mul], c: [[6], [4, 1]]}
    passes: [OptimizeConsecutiveReshapes]
    graph:
      inputs:
        x: {dtype: float32, shape: [6, 3]}
      constants:
        w: {dtype: float32, shape: [3, 4]}
        c: {dtype: float32, shape: $c}
      layers:
        - {name: product, op: BatchMatMul, inputs: [x, w]}
        - {name: view, op: Reshape, attrs: {shape: [4, 6]}, inputs: [product]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: $operation}, inputs: [view, c]}
      outputs: [y]
    expect: unchanged

  - id: pass-broadcast-reshape
    description: The operand of lower rank gains axes in front, on whichever side it stands.
    matrix:
      t: *types
      side:
        second: {before: [a, b], after: [a, b.rank3]}
        first: {before: [b, a], after: [b.rank3, a]}
    passes: [AddBroadcastReshapeLayer]
    graph:
      inputs:
        a: {with: $t.x, shape: [4, 4, 4]}
        b: {with: $t.x, shape: [4]}
      layers:
        - {name: y, with: *sub, inputs: $side.before, outputs: [$t.y]}
      outputs: [y]
    expect:
      b.rank3: {op: Reshape, inputs: [b], shape: [1, 1, 4]}
      y: {op: ElementwiseBinary, inputs: $side.after}

  - id: pass-broadcast-reshape-comparison
    description: A comparison broadcasts too, here against a scalar.
    passes: [AddBroadcastReshapeLayer]
    graph:
      inputs:
        a: {dtype: float32, shape: [5, 7]}
        b: {dtype: float32, shape: [], data: 0.5}
      layers:
        - {name: y, op: Comparison, attrs: {operation: less}, inputs: [a, b]}
      outputs: [y]
    expect:
      b.rank2: {op: Reshape, shape: [1, 1]}
      y: {op: Comparison, inputs: [a, b.rank2]}

  - id: pass-broadcast-reshape-shared-constant
    description: A constant gets a copy for each rank, and stays as it is where it is a bias.
    passes: [AddBroadcastReshapeLayer]
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 4]}
        z: {dtype: float32, shape: [2, 3, 4]}
      constants:
        w: {dtype: float32, shape: [4, 4]}
        c: {dtype: float32, shape: [4]}
      layers:
        - {name: dense, op: FullyConnected, inputs: [x, w, c]}
        - {name: a, with: *sub, inputs: [x, c]}
        - {name: b, with: *sub, inputs: [c, z]}
      outputs: [dense, a, b]
    expect:
      c.rank2: {op: Constant, shape: [1, 4]}
      c.rank3: {op: Constant, shape: [1, 1, 4]}
      dense: {op: FullyConnected, inputs: [x, w, c]}
      a: {op: ElementwiseBinary, inputs: [x, c.rank2]}
      b: {op: ElementwiseBinary, inputs: [c.rank3, z]}

  - id: pass-broadcast-reshape-per-axis
    description: A constant's quantized axis moves along, but an input's cannot be reshaped.
    matrix:
      b:
        constant:
          constant: true
          expect: {y: {op: ElementwiseBinary, inputs: [a, b.rank3]}}
        input: {constant: false, expect: unchanged}
    passes: [AddBroadcastReshapeLayer]
    graph:
      inputs:
        a: {dtype: int8, shape: [3, 3, 3], scale: 0.04}
        b: {dtype: int8, shape: [3, 3], scale: [0.01, 0.03, 0.07], axis: 0, constant: $b.constant}
      layers:
        - {name: y, with: *sub, inputs: [a, b], outputs: [{scale: auto}]}
      outputs: [y]
    expect: $b.expect

  - id: pass-constant-raises-the-rank
    description: A constant of higher rank than a product is no bias, and changes the shape.
    matrix: {operation: [add, mul], c: [[1, 1, 1], [1, 1, 4], [2, 1, 4]]}
    passes: [AddBroadcastReshapeLayer]
    graph:
      inputs:
        x: {dtype: float32, shape: [4, 3]}
      constants:
        w: {dtype: float32, shape: [3, 4]}
        c: {dtype: float32, shape: $c}
      layers:
        - {name: product, op: BatchMatMul, inputs: [x, w]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: $operation}, inputs: [product, c]}
      outputs: [y]
    expect:
      product: BatchMatMul
      product.rank3: {op: Reshape, shape: [1, 4, 4]}
      y: {op: ElementwiseBinary, inputs: [product.rank3, c]}

  - id: pass-constant-is-no-bias
    description: A constant of equal rank that runs along the rows, or that enlarges the product.
    matrix:
      operation: [add, mul]
      shapes:
        rows: {x: [4, 3], w: [3, 4], c: [4, 1]}
        more-rows: {x: [1, 3], w: [3, 4], c: [5, 4]}
        more-columns: {x: [4, 3], w: [3, 1], c: [1, 5]}
    passes: [AddBroadcastReshapeLayer]
    graph:
      inputs:
        x: {dtype: float32, shape: $shapes.x}
      constants:
        w: {dtype: float32, shape: $shapes.w}
        c: {dtype: float32, shape: $shapes.c}
      layers:
        - {name: product, op: BatchMatMul, inputs: [x, w]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: $operation}, inputs: [product, c]}
      outputs: [y]
    expect: unchanged

  - id: pass-neutral-constant-enlarges
    description: Adding zeros or multiplying by ones still broadcasts.
    matrix:
      neutral:
        add: {op: add, data: [[0], [0], [0]]}
        mul: {op: mul, data: [[1], [1], [1]]}
    passes: [AddBroadcastReshapeLayer]
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 7]}
      constants:
        c: {dtype: float32, data: $neutral.data}
      layers:
        - {name: wide, op: ElementwiseBinary, attrs: {operation: $neutral.op}, inputs: [x, c]}
        - {name: y, with: *abs, inputs: [wide]}
      outputs: [y]
    expect: unchanged
