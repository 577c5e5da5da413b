# Layers that read the same tensors.
define:
  - &x {dtype: float32, shape: [4, 4]}
  - &twins
    inputs: {x: *x, z: *x}
    constants:
      two: {dtype: float32, data: [2, 3, 4, 5]}
      again: {dtype: float32, data: [2, 3, 4, 5]}
      other: {dtype: float32, data: [2, 3, 4, 6]}
    layers:
      - {with: $pair.a, name: a}
      - {with: [$pair.b, $pair.a], name: b}
    outputs: [a, b, two, again, other]
  - &sub {op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, two]}

cases:
  - id: pass-squash-siblings
    description: Equal layers become one, also where their constants are equal under two names.
    matrix:
      pair:
        same: {a: {op: Softmax, inputs: [x]}, b: {}}
        equal-constants: {a: *sub, b: {inputs: [x, again]}}
    passes: [SquashEqualSiblings]
    graph: *twins
    expect: {a: $pair.a.op, "output:1": {op: Output, inputs: [a]}}

  - id: pass-squash-siblings-in-a-chain
    description: Once two layers are one, their readers are siblings too.
    passes: [SquashEqualSiblings]
    graph:
      inputs: {x: *x}
      layers:
        - {name: a, op: Split, attrs: {sizes: [2, 2]}, inputs: [x]}
        - {name: b, op: Split, attrs: {sizes: [2, 2]}, inputs: [x]}
        - {name: c, op: Softmax, inputs: ["a:1"]}
        - {name: d, op: Softmax, inputs: ["b:1"]}
        - {name: y, op: Concat, attrs: {axis: 0}, inputs: [c, b, d]}
      outputs: [y]
    expect: {a: Split, c: Softmax, y: {op: Concat, inputs: [c, a, c]}}

  - id: pass-squash-siblings-refused
    description: Twins but for one attribute, constant, order of operands, type or sign of zero.
    matrix:
      pair:
        axis: {a: {op: Softmax, inputs: [x]}, b: {attrs: {axis: 0}}}
        constant: {a: *sub, b: {inputs: [x, other]}}
        order: {a: {<<: *sub, inputs: [x, z]}, b: {inputs: [z, x]}}
        slot: {a: {op: LayerNormalization, inputs: [x, two]}, b: {inputs: [x, null, two]}}
        scale: {a: {op: Quantize, inputs: [x], outputs: [{dtype: int8, scale: 0.04}]}, b: {outputs: [{dtype: int8, scale: 0.05}]}}
        zero: {a: {op: Pad, inputs: [x], attrs: {padding: [[0, 1], [0, 0]]}}, b: {attrs: {padding: [[0, 1], [0, 0]], value: -0.0}}}
    passes: [SquashEqualSiblings]
    graph: *twins
    expect: unchanged
