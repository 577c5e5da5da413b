# A Pad before a convolution or a pooling layer.
define:
  types: &types
    f32: {x: {dtype: float32}, w: {dtype: float32}, y: {}}
    i8:
      x: {dtype: int8, scale: 0.03, zero_point: 45}
      w: {dtype: int8, scale: 0.01}
      y: {scale: auto}
  convolutions: &convolutions
    full: {op: Convolution2d, pass: FoldPadIntoConvolution2d, w: [4, 2, 3, 3]}
    depthwise:
      {op: DepthwiseConvolution2d, pass: FoldPadIntoDepthwiseConvolution2d, w: [1, 2, 3, 3]}
  border: &border [[0, 0], [1, 0], [2, 1], [0, 0]]
  negative: &negative
    f32: {dtype: float32, data: {generator: uniform, low: -4, high: -1}}
    u8: {dtype: uint8, scale: 0.03, zero_point: 200, data: {generator: uniform, low: 0, high: 150}}
  pad_then_pool: &pad_then_pool
    inputs:
      x: {with: $x, shape: [1, 5, 6, 3]}
    layers:
      - {name: pad, op: Pad, attrs: {with: [$case.pad, {padding: *border}]}, inputs: [x]}
      - {name: pool, op: Pooling2d, attrs: {with: [$case.pool, {window: [3, 3]}]}, inputs: [pad]}
    outputs: [pool]

cases:
  - id: pass-fold-pad-convolution
    description: Four different amounts are added to the convolution's own. Zero is the zero point.
    tags: [smoke]
    matrix: {conv: *convolutions, t: *types}
    passes: [$conv.pass]
    graph:
      inputs:
        x: {with: $t.x, shape: [1, 4, 5, 3]}
      constants:
        w: {with: $t.w, shape: $conv.w}
      layers:
        - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [2, 3], [0, 0]]}, inputs: [x]}
        - name: conv
          op: $conv.op
          attrs: {padding: [1, 1, 1, 1], stride: [1, 2], dilation: [2, 1], clamp: [-3, 9]}
          inputs: [pad, w]
          outputs: [$t.y]
      outputs: [conv]
    expect:
      conv: {op: $conv.op, inputs: [x, w], attrs: {padding: [2, 1, 3, 4], clamp: [-3, 9]}}

  - id: pass-fold-pad-nchw
    description: In NCHW the last two axes are the image, and the second is the channels.
    matrix:
      pad:
        image:
          padding: [[0, 0], [0, 0], [1, 0], [2, 1]]
          w: [4, 3, 2, 3]
          expect: {conv: {op: Convolution2d, inputs: [x, w], attrs: {padding: [1, 0, 2, 1]}}}
        channels: {padding: *border, w: [4, 4, 2, 3], expect: unchanged}
    passes: [FoldPadIntoConvolution2d]
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 3, 4, 5]}
      constants:
        w: {dtype: float32, shape: $pad.w}
      layers:
        - {name: pad, op: Pad, attrs: {padding: $pad.padding}, inputs: [x]}
        - {name: conv, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w]}
      outputs: [conv]
    expect: $pad.expect

  - id: pass-fold-two-pads
    description: Pads fold one after another, as far as the first that is not zero.
    matrix:
      outer:
        zero:
          value: 0
          expect: {conv: {op: Convolution2d, inputs: [x, w], attrs: {padding: [2, 0, 4, 2]}}}
        two:
          value: 2
          expect:
            a: Pad
            conv: {op: Convolution2d, inputs: [a, w], attrs: {padding: [1, 0, 2, 1]}}
    passes: [FoldPadIntoConvolution2d]
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 4, 5, 3]}
      constants:
        w: {dtype: float32, shape: [4, 3, 3, 3]}
      layers:
        - {name: a, op: Pad, attrs: {padding: *border, value: $outer.value}, inputs: [x]}
        - {name: b, op: Pad, attrs: {padding: *border}, inputs: [a]}
        - {name: conv, op: Convolution2d, inputs: [b, w]}
      outputs: [conv]
    expect: $outer.expect

  - id: pass-pad-is-not-zero
    description: A convolution pads with zeros, and only around the image.
    matrix:
      conv: *convolutions
      t: *types
      pad:
        value: {padding: *border, value: -1.35}
        reflect: {padding: *border, mode: reflect}
        symmetric: {padding: *border, mode: symmetric}
        edge: {padding: *border, mode: edge}
        batch: {padding: [[1, 0], [1, 0], [2, 1], [0, 0]]}
    exclude: [{t: i8, pad: [symmetric, edge, batch]}, {conv: depthwise, pad: [edge, batch]}]
    passes: [$conv.pass]
    graph:
      inputs:
        x: {with: $t.x, shape: [1, 4, 5, 3]}
      constants:
        w: {with: $t.w, shape: $conv.w}
      layers:
        - {name: pad, op: Pad, attrs: $pad, inputs: [x]}
        - {name: conv, op: $conv.op, inputs: [pad, w], outputs: [$t.y]}
      outputs: [conv]
    expect: unchanged

  - id: pass-pad-adds-channels
    description: A Pad that adds a channel decides which weights the others meet.
    matrix: {conv: *convolutions}
    passes: [$conv.pass]
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 4, 5, 1]}
      constants:
        w: {dtype: float32, shape: $conv.w}
      layers:
        - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 1], [1, 1], [2, 0]]}, inputs: [x]}
        - {name: conv, op: $conv.op, inputs: [pad, w]}
      outputs: [conv]
    expect: unchanged

  - id: pass-pad-requantizes
    description: A Pad that changes the quantization also saturates the image.
    passes: [FoldPadIntoConvolution2d]
    graph:
      inputs:
        x: {dtype: int8, shape: [1, 4, 5, 3], scale: 0.03}
      constants:
        w: {dtype: int8, shape: [4, 2, 2, 3], scale: 0.01}
      layers:
        - {name: pad, op: Pad, attrs: {padding: *border}, inputs: [x], outputs: [{scale: 0.011}]}
        - {name: conv, op: Convolution2d, inputs: [pad, w], outputs: [{scale: auto}]}
      outputs: [conv]
    expect: unchanged

  - id: pass-pad-shared
    description: A Pad that has another reader, or is an output, is needed as it is.
    matrix:
      conv: *convolutions
      second:
        output: {inputs: [conv], outputs: [second, pad]}
        layer: {inputs: [pad], outputs: [conv, second]}
    passes: [$conv.pass]
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 4, 5, 3]}
      constants:
        w: {dtype: float32, shape: $conv.w}
      layers:
        - {name: pad, op: Pad, attrs: {padding: *border}, inputs: [x]}
        - {name: conv, op: $conv.op, inputs: [pad, w]}
        - {name: second, op: Activation, attrs: {function: abs}, inputs: $second.inputs}
      outputs: $second.outputs
    expect: unchanged

  - id: pass-pad-of-weights
    description: Only a Pad of the image is padding, not one of the weights.
    passes: [FoldPadIntoConvolution2d]
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 5, 7, 3]}
      constants:
        w: {dtype: float32, shape: [4, 2, 2, 3]}
      layers:
        - {name: pad, op: Pad, attrs: {padding: *border}, inputs: [w]}
        - {name: conv, op: Convolution2d, inputs: [x, pad]}
      outputs: [conv]
    expect: unchanged

  - id: pass-pad-meets-infinite-weight
    description: An explicit zero times an infinite weight is NaN, where padding may be skipped.
    passes: [FoldPadIntoConvolution2d]
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 4, 5, 3]}
      constants:
        w: {dtype: float32, shape: [4, 2, 2, 3], data: {generator: random, put: {0: inf}}}
      layers:
        - {name: pad, op: Pad, attrs: {padding: *border}, inputs: [x]}
        - {name: conv, op: Convolution2d, inputs: [pad, w]}
      outputs: [conv]
    expect: unchanged

  - id: pass-fold-pad-average
    description: Zeros become padding that the divisor counts.
    matrix:
      x: *negative
      case:
        average: {pad: {}, pool: {function: average}, padding: [1, 0, 2, 1]}
        l2: {pad: {}, pool: {function: l2}, padding: [1, 0, 2, 1]}
        counted:
          pad: {}
          pool: {function: average, padding: [1, 1, 0, 1], count_padding: true}
          padding: [2, 1, 2, 2]
        ceil:
          pad: {}
          pool: {function: average, stride: [2, 2], rounding: ceil}
          padding: [1, 0, 2, 1]
    exclude: [{x: u8, case: [l2, ceil]}]
    passes: [FoldPadIntoPooling2d]
    graph: *pad_then_pool
    expect:
      pool: {op: Pooling2d, inputs: [x], attrs: {padding: $case.padding, count_padding: true}}

  - id: pass-fold-pad-max
    description: The type's lowest value never wins, so it is padding.
    matrix:
      x: *negative
      case:
        minus-inf: {pad: {value: -inf}, pool: {function: max, padding: [1, 1, 0, 0]}}
        lowest-code: {pad: {value: -6}, pool: {function: max, padding: [1, 1, 0, 0]}}
    exclude: [{x: f32, case: lowest-code}, {x: u8, case: minus-inf}]
    passes: [FoldPadIntoPooling2d]
    graph: *pad_then_pool
    expect:
      pool: {op: Pooling2d, inputs: [x], attrs: {padding: [2, 1, 2, 1]}}

  - id: pass-pad-is-not-pooling-padding
    description: Zero beats negative data, and a divisor cannot count only part of the padding.
    tags: [smoke]
    matrix:
      x: *negative
      case:
        max-zero: {pad: {}, pool: {function: max}}
        max-low: {pad: {value: -2}, pool: {function: max}}
        average-uncounted: {pad: {}, pool: {function: average, padding: [1, 1, 0, 1]}}
        average-value: {pad: {value: 1.5}, pool: {function: average}}
        average-reflect: {pad: {mode: reflect}, pool: {function: average}}
    passes: [FoldPadIntoPooling2d]
    graph: *pad_then_pool
    expect: unchanged

  - id: pass-pad-fills-a-window
    description: A window wholly in a Pad has a value, but as padding is undefined or dropped.
    matrix:
      x: {f32: {dtype: float32}}
      case:
        first:
          pad: {padding: [[0, 0], [3, 0], [0, 0], [0, 0]]}
          pool: {function: average}
        last:
          pad: {padding: [[0, 0], [0, 0], [0, 3], [0, 0]]}
          pool: {function: average, stride: [1, 3]}
        max:
          pad: {padding: [[0, 0], [0, 0], [3, 0], [0, 0]], value: -inf}
          pool: {function: max}
    passes: [FoldPadIntoPooling2d]
    graph: *pad_then_pool
    expect: unchanged

  - id: pass-pad-shared-by-pools
    description: A Pad that is neutral for one of its readers is not for the other.
    passes: [FoldPadIntoPooling2d]
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 5, 6, 3], data: {generator: uniform, low: -4, high: -1}}
      layers:
        - {name: pad, op: Pad, attrs: {padding: *border}, inputs: [x]}
        - {name: mean, op: Pooling2d, attrs: {function: average, window: [3, 3]}, inputs: [pad]}
        - {name: peak, op: Pooling2d, attrs: {function: max, window: [3, 3]}, inputs: [pad]}
      outputs: [mean, peak]
    expect: unchanged
