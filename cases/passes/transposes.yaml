# Transposes and Permute layers. On a cube, no shape gives a wrong order away.
define:
  types: &types
    f32: {dtype: float32}
    i8: {dtype: int8, scale: 0.03, zero_point: -7}
  shapes: &shapes {cube: [3, 3, 3, 3], uneven: [2, 3, 4, 5]}
  abs: &abs {op: Activation, attrs: {function: abs}}
  two_transposes: &two_transposes
    inputs:
      x: {with: $t, shape: $shape}
    layers:
      - {name: first, op: Transpose, attrs: {permutation: $pair.first}, inputs: [x]}
      - {name: second, op: Transpose, attrs: {permutation: $pair.second}, inputs: [first]}
      - {name: y, with: *abs, inputs: [second]}
    outputs: [y]
  removed: &removed
    y: {op: Activation, inputs: [x]}
  to_nchw: &to_nchw {op: Permute, attrs: {type: nhwc_to_nchw}}
  to_nhwc: &to_nhwc {op: Permute, attrs: {type: nchw_to_nhwc}}

cases:
  - id: pass-inverse-transposes
    description: A permutation and its inverse cancel.
    tags: [smoke]
    matrix:
      t: *types
      shape: *shapes
      pair:
        layout: {first: [0, 3, 1, 2], second: [0, 2, 3, 1]}
        swap: {first: [0, 2, 1, 3], second: [0, 2, 1, 3]}
    exclude: [{t: i8, shape: cube}]
    passes: [OptimizeInverseTransposes]
    graph: *two_transposes
    expect: *removed

  - id: pass-transposes-do-not-cancel
    description: A permutation that is not its own inverse, twice; and two that do not commute.
    matrix:
      t: *types
      shape: *shapes
      pair:
        repeated: {first: [0, 3, 1, 2], second: [0, 3, 1, 2]}
        different: {first: [0, 2, 1, 3], second: [0, 1, 3, 2]}
    exclude: [{t: i8, shape: uneven}]
    passes: [OptimizeInverseTransposes, RemoveIdentityPermutes, TransposeAsReshape]
    graph: *two_transposes
    expect: unchanged

  - id: pass-inverse-transposes-shared
    description: The first transpose stays for the output that reads it.
    matrix: {shape: *shapes}
    passes: [OptimizeInverseTransposes]
    graph:
      inputs:
        x: {dtype: float32, shape: $shape}
      layers:
        - {name: first, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
        - {name: second, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [first]}
        - {name: y, with: *abs, inputs: [second]}
      outputs: [y, first]
    expect: {<<: *removed, first: Transpose}

  - id: pass-inverse-transposes-nested
    description: An outer pair meets when the inner pair has gone, with scales along a moving axis.
    passes: [OptimizeInverseTransposes]
    graph:
      inputs:
        x: {dtype: int8, shape: [3, 3, 3], scale: [0.01, 0.03, 0.07], axis: 2}
      layers:
        - {name: a, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [x]}
        - {name: b, op: Transpose, attrs: {permutation: [1, 0, 2]}, inputs: [a]}
        - {name: c, op: Transpose, attrs: {permutation: [1, 0, 2]}, inputs: [b]}
        - {name: d, op: Transpose, attrs: {permutation: [1, 2, 0]}, inputs: [c]}
        - {name: y, op: Dequantize, inputs: [d]}
      outputs: [y]
    expect:
      y: {op: Dequantize, inputs: [x]}

  - id: pass-transposes-around-an-axis
    description: A pair around a layer that has an axis cancels only if that axis is remapped.
    matrix:
      shape: *shapes
      layer:
        softmax: {op: Softmax, attrs: {axis: 1}}
        softmax-last: {op: Softmax}
        mean: {op: Mean, attrs: {axes: [1], keep_dims: true}}
        pad: {op: Pad, attrs: {padding: [[0, 0], [1, 0], [0, 2], [0, 0]], value: 1.5}}
        concat: {op: Concat, attrs: {axis: 1}, inputs: [first, first]}
    passes: [OptimizeInverseTransposes]
    graph:
      inputs:
        x: {dtype: float32, shape: $shape}
      layers:
        - {name: first, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
        - {name: middle, with: [$layer, {inputs: [first]}]}
        - {name: second, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [middle]}
      outputs: [second]
    expect: unchanged

  - id: pass-transposes-around-a-constant
    description: A pair around a broadcast cancels only if the constant is turned as well.
    matrix: {c: [[3], [3, 1, 1], [3, 3]]}
    passes: [OptimizeInverseTransposes]
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 3, 3, 3]}
      constants:
        c: {dtype: float32, shape: $c}
      layers:
        - {name: first, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [x]}
        - {name: middle, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [first, c]}
        - {name: second, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [middle]}
      outputs: [second]
    expect: unchanged

  - id: pass-inverse-permutes
    description: A change of layout and its inverse cancel, whichever op spells them.
    matrix:
      pair:
        there-and-back: {first: *to_nchw, second: *to_nhwc}
        back-and-there: {first: *to_nhwc, second: *to_nchw}
        transpose: {first: *to_nchw, second: {op: Transpose, attrs: {permutation: [0, 2, 3, 1]}}}
    passes: [OptimizeInversePermutes]
    graph: &two_permutes
      inputs:
        x: {dtype: float32, shape: [2, 4, 4, 4]}
      layers:
        - {name: first, with: $pair.first, inputs: [x]}
        - {name: second, with: $pair.second, inputs: [first]}
        - {name: y, with: *abs, inputs: [second]}
      outputs: [y]
    expect: *removed

  - id: pass-permutes-do-not-cancel
    description: The same direction twice, a pair that quantizes, and a pair that crops and pads.
    matrix:
      pair:
        repeated: {first: *to_nchw, second: *to_nchw}
        quantizing:
          first: {with: *to_nchw, outputs: [{dtype: uint8, scale: 0.1, zero_point: 128}]}
          second: {with: *to_nhwc, outputs: [{dtype: float32}]}
        cropping:
          first:
            op: Permute
            attrs: {type: copy, source_padding: &border [[0, 0], [1, 0], [0, 1], [0, 0]]}
          second: {op: Permute, attrs: {type: copy, destination_padding: *border}}
    passes: [OptimizeInversePermutes, RemoveIdentityPermutes]
    graph: *two_permutes
    expect: unchanged

  - id: pass-identity-permute
    description: A copy, a layout change below rank 4 and an identity transpose do nothing.
    matrix:
      layer:
        copy: {shape: [2, 3, 4, 5], is: {op: Permute, attrs: {type: copy}}}
        rank-3: {shape: [3, 3, 3], is: *to_nchw}
        unit-axes: {shape: [7, 1, 1, 1], is: *to_nhwc}
        transpose: {shape: [3, 3, 3], is: {op: Transpose, attrs: {permutation: [0, 1, 2]}}}
    passes: [RemoveIdentityPermutes]
    graph: &one_permute
      inputs:
        x: {dtype: float32, shape: $layer.shape}
      layers:
        - {name: moved, with: $layer.is, inputs: [x]}
        - {name: y, with: *abs, inputs: [moved]}
      outputs: [y]
    expect: *removed

  - id: pass-identity-permute-does-something
    description: Keeping the shape, or keeping the order of the elements, is not enough.
    matrix:
      layer:
        cube: {shape: [1, 3, 3, 3], is: *to_nchw}
        new-shape: {shape: [2, 1, 1, 5], is: *to_nchw}
        shifted:
          shape: [9]
          is:
            op: Permute
            attrs: {type: copy, source_padding: [[2, 0]], destination_padding: [[0, 2]]}
        quantizing:
          shape: [2, 9]
          is: {op: Permute, attrs: {type: copy}, outputs: [{dtype: int8, scale: 0.05}]}
    passes: [RemoveIdentityPermutes]
    graph: *one_permute
    expect: unchanged

  - id: pass-transpose-as-reshape
    description: A transpose that moves only axes of length 1 changes nothing but the shape.
    matrix:
      t: *types
      move:
        one-channel: {shape: [2, 3, 4, 1], order: [0, 3, 1, 2], gives: [2, 1, 3, 4]}
        one-pixel: {shape: [2, 1, 1, 5], order: [0, 3, 1, 2], gives: [2, 5, 1, 1]}
    passes: [TransposeAsReshape]
    graph: &one_transpose
      inputs:
        x: {with: $t, shape: $move.shape}
      layers:
        - {name: moved, op: Transpose, attrs: {permutation: $move.order}, inputs: [x]}
        - {name: y, with: *abs, inputs: [moved]}
      outputs: [y]
    expect:
      moved: {op: Reshape, inputs: [x], attrs: {shape: $move.gives}}
      y: Activation

  - id: pass-transpose-is-no-reshape
    description: Axes of length 1 move, but two longer axes change places as well.
    matrix:
      t: *types
      move:
        square: {shape: [1, 4, 1, 4], order: [0, 3, 2, 1]}
        inverse-would-do: {shape: [3, 1, 4], order: [1, 2, 0]}
        one-row: {shape: [1, 1, 4, 5], order: [0, 3, 1, 2]}
    passes: [TransposeAsReshape]
    graph: *one_transpose
    expect: unchanged

  - id: pass-transpose-per-axis-is-no-reshape
    description: A reshape would lose the axis that the scales run along.
    passes: [TransposeAsReshape]
    graph:
      inputs:
        x: {dtype: int8, shape: [4, 1, 3], scale: [0.01, 0.03, 0.07], axis: 2}
      layers:
        - {name: moved, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x]}
        - {name: y, op: Dequantize, inputs: [moved]}
      outputs: [y]
    expect: unchanged
