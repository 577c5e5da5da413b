# Changing the layout of a graph's image layers.
define:
  pool: &pool {op: Pooling2d, attrs: {function: max, window: [2, 2]}}
  enter: &enter {op: Permute, inputs: [x], attrs: {type: nhwc_to_nchw}}
  leave: &leave {op: Permute, attrs: {type: nchw_to_nhwc}}

cases:
  - id: pass-layout-to-nchw
    description: A residual block changes as a whole, with one Permute at each edge.
    tags: [smoke]
    matrix:
      t:
        f32: {x: {dtype: float32}, w: {dtype: float32}, y: {}}
        i8:
          x: {dtype: int8, scale: 0.03, zero_point: -9}
          w: {dtype: int8, scale: [0.002, 0.005, 0.011], axis: 0}
          y: {scale: auto}
    passes: [ConvertLayoutToNchw]
    graph:
      inputs:
        x: {with: $t.x, shape: [2, 4, 5, 3]}
      constants:
        w: {with: $t.w, shape: [3, 1, 2, 3]}
      layers:
        - {name: act, op: Activation, attrs: {function: relu}, inputs: [x]}
        - name: conv
          op: Convolution2d
          attrs: {padding: [0, 0, 1, 0]}
          inputs: [act, w]
          outputs: [$t.y]
        - name: y
          op: ElementwiseBinary
          attrs: {operation: add}
          inputs: [conv, x]
          outputs: [$t.y]
      outputs: [y]
    expect:
      x.nchw: *enter
      w.nchw: {op: Constant, shape: [3, 3, 1, 2]}
      act.nchw: {op: Activation, inputs: [x.nchw]}
      conv.nchw: {op: Convolution2d, inputs: [act.nchw, w.nchw], attrs: {layout: nchw}}
      y.nchw: {op: ElementwiseBinary, inputs: [conv.nchw, x.nchw], shape: [2, 3, 4, 5]}
      y: *leave

  - id: pass-layout-to-nhwc
    description: OIHW weights become OHWI, but depthwise weights are the same in both layouts.
    passes: [ConvertLayoutToNhwc]
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 3, 5, 6]}
      constants:
        w: {dtype: float32, shape: [3, 3, 3, 3]}
        dw: {dtype: float32, shape: [1, 3, 3, 3]}
      layers:
        - {name: conv, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w]}
        - {name: deep, op: DepthwiseConvolution2d, attrs: {layout: nchw}, inputs: [conv, dw]}
        - name: y
          op: Resize
          attrs: {layout: nchw, method: nearest, size: [2, 4]}
          inputs: [deep]
      outputs: [y]
    expect:
      x.nhwc: {op: Permute, attrs: {type: nchw_to_nhwc}}
      conv.nhwc: {op: Convolution2d, inputs: [x.nhwc, w.nhwc], attrs: {layout: nhwc}}
      deep.nhwc: {op: DepthwiseConvolution2d, inputs: [conv.nhwc, dw]}
      y.nhwc: {op: Resize, shape: [1, 2, 4, 3]}
      y: {op: Permute, attrs: {type: nhwc_to_nchw}}

  - id: pass-layout-remaps-axes
    description: A layer after an image layer has its axes remapped.
    matrix:
      shape: {cube: [3, 4, 4, 3], uneven: [2, 4, 5, 6]}
      layer:
        softmax: {op: Softmax, inputs: [pool], old: {axis: -1}, new: {axis: 1}}
        concat: {op: Concat, inputs: [pool, pool], old: {axis: 1}, new: {axis: 2}}
        mean:
          op: Mean
          inputs: [pool]
          old: {axes: [1, -1], keep_dims: true}
          new: {axes: [2, 1]}
        pad:
          op: Pad
          inputs: [pool]
          old: {padding: [[0, 0], [1, 0], [0, 2], [1, 1]]}
          new: {padding: [[0, 0], [1, 1], [1, 0], [0, 2]]}
    passes: [ConvertLayoutToNchw]
    graph:
      inputs:
        x: {dtype: float32, shape: $shape}
      layers:
        - {name: pool, with: *pool, inputs: [x]}
        - {name: y, op: $layer.op, attrs: $layer.old, inputs: $layer.inputs}
      outputs: [y]
    expect:
      x.nchw: *enter
      pool.nchw: Pooling2d
      y.nchw: {op: $layer.op, attrs: $layer.new}
      y: *leave

  - id: pass-layout-batch-norm
    description: The channels of a normalization move to the last axis. Its parameters stay.
    passes: [ConvertLayoutToNhwc]
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 3, 4, 4]}
      constants:
        c: {dtype: float32, data: [0.5, 2, 3.5]}
      layers:
        - name: pool
          op: Pooling2d
          attrs: {function: average, window: [2, 2], layout: nchw}
          inputs: [x]
        - {name: y, op: BatchNormalization, attrs: {axis: 1}, inputs: [pool, c, c, c, c]}
      outputs: [y]
    expect:
      x.nhwc: Permute
      pool.nhwc: Pooling2d
      y.nhwc: {op: BatchNormalization, inputs: [pool.nhwc, c, c, c, c], attrs: {axis: 3}}
      y: Permute

  - id: pass-layout-broadcast-constant
    description: A constant of lower rank gains its leading axes before it is turned.
    matrix:
      c:
        channels: {old: [3], new: [1, 3, 1, 1]}
        columns: {old: [3, 1], new: [1, 1, 1, 3]}
        image: {old: [3, 3, 3], new: [1, 3, 3, 3]}
    passes: [ConvertLayoutToNchw]
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 4, 4, 3]}
      constants:
        c: {dtype: float32, shape: $c.old}
      layers:
        - {name: pool, with: *pool, inputs: [x]}
        - {name: y, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [c, pool]}
      outputs: [y]
    expect:
      x.nchw: *enter
      c.nchw: {op: Constant, shape: $c.new}
      pool.nchw: Pooling2d
      y.nchw: {op: ElementwiseBinary, inputs: [c.nchw, pool.nchw]}
      y: *leave

  - id: pass-layout-ends-at
    description: A layer that depends on the order of the elements reads them in the old layout.
    matrix:
      layer:
        reshape: {op: Reshape, attrs: {shape: [2, 27]}}
        mean: {op: Mean, attrs: {axes: [1]}}
        transpose: {op: Transpose, attrs: {permutation: [0, 2, 1, 3]}}
    passes: [ConvertLayoutToNchw]
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 4, 4, 3]}
      layers:
        - {name: pool, with: *pool, inputs: [x]}
        - {name: y, with: $layer, inputs: [pool]}
        - {name: act, op: Activation, attrs: {function: abs}, inputs: [pool]}
      outputs: [y, act]
    expect:
      x.nchw: *enter
      pool.nchw: Pooling2d
      pool: *leave
      y: {with: $layer, inputs: [pool]}
      act.nchw: {op: Activation, inputs: [pool.nchw]}
      act: *leave

  - id: pass-layout-per-axis-weights
    description: Scales along the input channels move with them, in a constant and in an input.
    matrix:
      w:
        constant: {constant: true, op: Constant}
        input: {constant: false, op: Transpose}
    passes: [ConvertLayoutToNchw]
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 4, 5, 3]}
        w:
          dtype: int8
          shape: [3, 3, 3, 3]
          scale: [0.01, 0.03, 0.07]
          axis: 3
          constant: $w.constant
      layers:
        - {name: real, op: Dequantize, inputs: [w]}
        - {name: y, op: Convolution2d, inputs: [x, real]}
      outputs: [y]
    expect:
      x.nchw: *enter
      w.nchw: $w.op
      real.nchw: {op: Dequantize, inputs: [w.nchw]}
      y.nchw: {op: Convolution2d, inputs: [x.nchw, real.nchw]}
      y: *leave

  - id: pass-layout-cancels-edges
    description: A graph that only visits NHWC loses its transposes.
    passes: [ConvertLayoutToNchw, OptimizeInversePermutes]
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 3, 4, 5]}
      layers:
        - {name: there, op: Transpose, attrs: {permutation: [0, 2, 3, 1]}, inputs: [x]}
        - {name: pool, with: *pool, inputs: [there]}
        - {name: back, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [pool]}
      outputs: [back]
    expect:
      pool.nchw: {op: Pooling2d, inputs: [x], attrs: {layout: nchw}}
      output:0: {op: Output, inputs: [pool.nchw]}

  - id: pass-layout-already-there
    description: Without an image layer in the other layout, rank 4 alone means nothing.
    matrix:
      to:
        nchw: {pass: ConvertLayoutToNchw, layout: nchw}
        nhwc: {pass: ConvertLayoutToNhwc, layout: nhwc}
    passes: [$to.pass]
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 4, 4, 4]}
      layers:
        - name: pool
          op: Pooling2d
          attrs: {function: max, window: [2, 1], layout: $to.layout}
          inputs: [x]
        - {name: y, op: Softmax, inputs: [pool]}
      outputs: [y]
    expect: unchanged
