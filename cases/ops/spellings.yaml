# Spellings and views that dealing would seldom or never reach.
cases:
  - id: spelling-same-without-padding
    description: The stride passes the window, so SAME's total is negative and must count as 0.
    op: Convolution2d
    spelling: {padding: $padding}
    matrix:
      padding: [same_upper, same_lower]
      window: [1, 2]
      type:
        f32: {x: {dtype: float32}, w: {dtype: float32}, y: {}}
        i8: {x: {dtype: int8, scale: 0.02, zero_point: -5}, w: {dtype: int8, scale: 0.01}, y: {scale: auto}}
    attrs: {stride: [6, 4]}
    inputs:
      - {with: $type.x, shape: [2, 12, 16, 3]}
      - {with: $type.w, shape: [5, $window, $window, 3], constant: true}
    outputs: [$type.y]

  - id: spelling-same-dilated-pool
    description: SAME pads for the dilated window, with the odd element at the end that it names.
    op: Pooling2d
    spelling: {padding: $side.mode}
    matrix:
      function: [max, average]
      side:
        upper: {mode: same_upper, padding: [1, 2, 2, 2]}
        lower: {mode: same_lower, padding: [2, 1, 2, 2]}
    attrs: {function: $function, window: [3, 3], stride: [2, 1], dilation: [2, 2], padding: $side.padding}
    inputs: [{dtype: float32, shape: [2, 8, 7, 3]}]

  - id: spelling-same-at-other-sizes
    description: With a stride, SAME pads each size differently, so its amounts cannot be kept.
    op: $layer.op
    spelling: {padding: same_upper, dynamic: all}
    matrix:
      layer:
        convolution: {op: Convolution2d, attrs: {}, w: {dtype: float32, shape: [5, 3, 3, 4], constant: true}}
        depthwise: {op: DepthwiseConvolution2d, attrs: {}, w: {dtype: float32, shape: [1, 3, 3, 4], constant: true}}
        max: {op: Pooling2d, attrs: {function: max, window: [3, 3]}, w: null}
        average: {op: Pooling2d, attrs: {function: average, window: [3, 3]}, w: null}
    attrs: {with: $layer.attrs, stride: [2, 2], padding: [0, 1, 1, 1]}
    inputs: [{dtype: float32, shape: [1, 10, 9, 4]}, $layer.w]

  - id: spelling-attention-cache
    description: The queries' own keys are new, and the others lie in a cache that may have room left.
    op: Attention
    spelling: {form: fused}
    matrix:
      dtype: [float32, float16]
      step:
        prompt: {B: 2, L: 9, S: 9, offset: 0}
        prompt-with-room: {B: 2, L: 9, S: 16, offset: 0}
        later-prompt: {B: 1, L: 5, S: 19, offset: 14}
        later-prompt-with-room: {B: 1, L: 5, S: 19, offset: 7}
        token: {B: 3, L: 1, S: 37, offset: 36}
        token-with-room: {B: 3, L: 1, S: 37, offset: 20}
      options: {plain: {}, window: {window: 4}, capped: {softcap: 2, scale: 0.5}}
    attrs: {with: $options, causal: true, offset: $step.offset}
    inputs:
      - {dtype: $dtype, shape: [$step.B, 6, $step.L, 16]}
      - &kv {dtype: $dtype, shape: [$step.B, 2, $step.S, 16]}
      - *kv

  - id: spelling-attention-lengths
    description: Each sequence of a batch adds one token to a cache of its own length.
    op: Attention
    spelling: {form: fused}
    matrix:
      dtype: [float32, float16]
      groups: [1, 2, 4]
      lengths: {uneven: [21, 2, 9], short: [3, 1, 7]}
    inputs:
      - {dtype: $dtype, shape: [3, 4, 1, 8]}
      - &cache {dtype: $dtype, shape: [3, $groups, 21, 8]}
      - *cache
      - null
      - {dtype: int32, data: $lengths}

  - id: spelling-view-of-a-slice
    description: A runtime may hand on a slice as a view, with negative strides or one on a unit axis.
    matrix:
      cut:
        reversed-rows: {begin: [3, 2, 0], end: [-9, -9, 70], stride: [-1, -1, 1]}
        reversed-elements: {begin: [0, 0, 69], end: [4, 3, -99], stride: [1, 1, -1]}
        every-other-row: {begin: [0, 0, 0], end: [4, 3, 70], stride: [2, 2, 1]}
        part-of-a-row: {begin: [1, 1, 3], end: [2, 2, 68], stride: [1, 1, 1]}
        part-of-a-plane: {begin: [2, 0, 0], end: [3, 2, 70], stride: [1, 1, 1]}
      reader:
        sum: {op: Reduce, attrs: {operation: sum, axes: [2]}}
        max: {op: Reduce, attrs: {operation: max, axes: [0, 2]}}
        mean: {op: Mean, attrs: {axes: [1]}}
        scan-first: {op: CumSum, attrs: {axis: 0}}
        scan-last: {op: CumSum, attrs: {axis: 2}}
        softmax: {op: Softmax, attrs: {axis: 2}}
    graph:
      inputs: {x: {dtype: float32, shape: [4, 3, 70]}}
      layers:
        - {name: view, op: StridedSlice, attrs: $cut, inputs: [x]}
        - {name: y, op: $reader.op, attrs: $reader.attrs, inputs: [view]}
      outputs: [y]
