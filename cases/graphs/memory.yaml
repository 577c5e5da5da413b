# Tensors that are read more than once, and what is left in memory between runs.
define:
  types: &types
    f32: {x: {dtype: float32}, w: {dtype: float32}, b: {dtype: float32}, y: {}}
    f16: {x: {dtype: float16}, w: {dtype: float16}, b: {dtype: float16}, y: {}}
    i8:
      x: {dtype: int8, scale: 0.031, zero_point: -9}
      # Formats keep -128 out of weights, and a Reshape does not know that it makes some.
      w: {dtype: int8, scale: 0.012, data: {generator: uniform, low: -127, high: 127}}
      b: {dtype: int32, scale: auto}
      y: {scale: auto}
    u8:
      x: {dtype: uint8, scale: 0.029, zero_point: 141}
      w: {dtype: uint8, scale: 0.013, zero_point: 119}
      b: {dtype: int32, scale: auto}
      y: {scale: auto}
  add: &add {op: ElementwiseBinary, attrs: {operation: add}}
  sub: &sub {op: ElementwiseBinary, attrs: {operation: sub}}
  relu: &relu {op: Activation, attrs: {function: relu}}
  in_place: &in_place
    relu: *relu
    abs: {op: Activation, attrs: {function: abs}}
    softmax: {op: Softmax}
    transpose: {op: Transpose, attrs: {permutation: [1, 0]}}

cases:
  - id: graph-input-read-again
    description: An input is read again after a layer that could work in place.
    tags: [smoke]
    matrix: {t: *types, layer: *in_place}
    graph:
      inputs:
        x: {with: $t.x, shape: [6, 6]}
      layers:
        - {name: first, with: $layer, inputs: [x]}
        - {name: second, with: *sub, inputs: [first, x], outputs: [$t.y]}
      outputs: [second]

  - id: graph-intermediate-read-again
    description: An intermediate is read again after a layer that could work in place.
    matrix: {t: *types, layer: *in_place}
    graph:
      inputs:
        a: {with: $t.x, shape: [6, 6]}
        b: {with: $t.x, shape: [6]}
      layers:
        - {name: sum, with: *add, inputs: [a, b], outputs: [$t.y]}
        - {name: first, with: $layer, inputs: [sum]}
        - {name: second, with: *sub, inputs: [first, sum], outputs: [$t.y]}
      outputs: [second]

  - id: graph-view-read-again
    description: A reshape may share its input's memory, so the next layer must not write there.
    matrix: {t: *types}
    graph:
      inputs:
        a: {with: $t.x, shape: [4, 6]}
        b: {with: $t.x, shape: [4, 6]}
      layers:
        - {name: sum, with: *add, inputs: [a, b], outputs: [$t.y]}
        - {name: view, op: Reshape, attrs: {shape: [2, 12]}, inputs: [sum]}
        - {name: act, with: *relu, inputs: [view]}
        - {name: back, op: Reshape, attrs: {shape: [4, 6]}, inputs: [act]}
        - {name: rest, with: *sub, inputs: [sum, back], outputs: [$t.y]}
      outputs: [rest]

  - id: graph-intermediate-is-output
    description: A convolution's result is an output, so its ReLU cannot be fused into it.
    matrix:
      t: *types
      order: {producer-first: [conv, act], producer-last: [act, conv]}
    graph:
      inputs:
        x: {with: $t.x, shape: [1, 4, 5, 3]}
      constants:
        w: {with: $t.w, shape: [4, 2, 2, 3]}
      layers:
        - {name: conv, op: Convolution2d, inputs: [x, w], outputs: [$t.y]}
        - {name: act, with: *relu, inputs: [conv]}
      outputs: $order

  - id: graph-fan-out
    description: Siblings that differ only in an attribute are not the same layer.
    matrix:
      t: *types
      pair:
        slopes:
          op: Activation
          a: {function: leaky_relu, alpha: 0.1}
          b: {function: leaky_relu, alpha: 0.6}
        axes: {op: Softmax, a: {axis: 1}, b: {axis: 2}}
        orders: {op: Transpose, a: {permutation: [1, 2, 0]}, b: {permutation: [2, 0, 1]}}
    graph:
      inputs:
        x: {with: $t.x, shape: [4, 4, 4]}
      layers:
        - {name: a, op: $pair.op, attrs: $pair.a, inputs: [x]}
        - {name: b, op: $pair.op, attrs: $pair.b, inputs: [x]}
      outputs: [a, b]

  - id: graph-twin-tables
    description: Two uses of one function share no table, since their quantizations differ.
    matrix:
      function:
        sigmoid: {name: sigmoid, y: {scale: 0.00390625, zero_point: $codes.lowest}}
        tanh: &tanh {name: tanh, y: {scale: 0.0078125, zero_point: $codes.middle}}
        hard_swish: {<<: *tanh, name: hard_swish}
        leaky_relu: {<<: *tanh, name: leaky_relu}
        elu: {<<: *tanh, name: elu}
        gelu: {<<: *tanh, name: gelu}
      codes:
        i8: {dtype: int8, lowest: -128, middle: 0}
        u8: {dtype: uint8, lowest: 0, middle: 128}
    graph:
      inputs:
        a: {dtype: $codes.dtype, shape: [3, 19], scale: 0.031, zero_point: 90}
        b: {dtype: $codes.dtype, shape: [3, 19], scale: 0.013, zero_point: 40}
      layers:
        - &table {name: first, op: Activation, attrs: {function: $function.name}, inputs: [a],
                  outputs: [$function.y]}
        - {<<: *table, name: second, inputs: [b]}
      outputs: [first, second]

  - id: graph-twin-outputs
    description: Siblings that differ only in their output's scale share no table and no result.
    matrix:
      t: *types
      layer:
        sigmoid: {op: Activation, attrs: {function: sigmoid}, inputs: [x]}
        tanh: {op: Activation, attrs: {function: tanh}, inputs: [x]}
        hard_swish: {op: Activation, attrs: {function: hard_swish}, inputs: [x]}
        softmax: {op: Softmax, inputs: [x]}
        add: {<<: *add, inputs: [x, x]}
        matmul: {op: BatchMatMul, inputs: [x, x]}
    exclude: [{t: [f32, f16]}]
    graph:
      inputs:
        x: {with: $t.x, shape: [6, 6]}
      layers:
        - {name: fine, with: $layer, outputs: [{scale: 0.0078125, zero_point: 64}]}
        - {name: coarse, with: $layer, outputs: [{scale: 0.05, zero_point: 64}]}
      outputs: [fine, coarse]

  - id: graph-triplet-tables
    description: A table depends on the quantization of both its input and its output.
    matrix:
      attrs:
        relu: {function: relu}
        clamp: {function: clamp, min: 0, max: 6}
        abs: {function: abs}
        square: {function: square}
        leaky_relu: {function: leaky_relu, alpha: 0.2}
        linear: {function: linear, alpha: -0.7, beta: 0.2}
        hard_swish: {function: hard_swish}
        elu: {function: elu}
        softplus: {function: softplus}
        gelu: {function: gelu}
        tanh: {function: tanh}
        sigmoid: {function: sigmoid}
      q:
        i8: {dtype: int8, zero_point: -9, fine: 0.013, coarse: 0.031}
        u8: {dtype: uint8, zero_point: 141, fine: 0.013, coarse: 0.031}
        i16: {dtype: int16, zero_point: 0, fine: 0.00005, coarse: 0.00012}
    exclude: [{q: [i8, u8], attrs: [tanh, sigmoid, hard_swish]}]
    graph: &triplet
      inputs:
        a: &fine {dtype: $q.dtype, shape: [3, 19], scale: $q.fine, zero_point: $q.zero_point}
        b: &coarse {<<: *fine, scale: $q.coarse}
      layers:
        - &lookup {name: first, op: Activation, attrs: $attrs, inputs: [a], outputs: [*fine]}
        - {<<: *lookup, name: second, inputs: [b]}
        - {<<: *lookup, name: third, outputs: [*coarse]}
      outputs: [first, second, third]

  - id: graph-triplet-roots
    description: The same for square roots, on codes that cannot be negative.
    matrix:
      attrs: {sqrt: {function: sqrt}}
      q:
        i8: {dtype: int8, zero_point: -128, fine: 0.013, coarse: 0.031}
        u8: {dtype: uint8, zero_point: 0, fine: 0.013, coarse: 0.031}
    graph: *triplet

  - id: graph-twin-weights
    description: Two constants of one shape and type are packed separately.
    matrix:
      t:
        <<: *types
        i16: {x: {dtype: int16, scale: 0.00013}, w: {dtype: int8, scale: 0.012}, y: {scale: auto}}
        bf16: {x: {dtype: bfloat16}, w: {dtype: bfloat16}, y: {}}
      layer:
        conv: {op: Convolution2d, w: [4, 2, 2, 4]}
        depthwise: {op: DepthwiseConvolution2d, w: [1, 2, 2, 4]}
        dense: {op: FullyConnected, w: [5, 4]}
    graph:
      inputs:
        x: {with: $t.x, shape: [1, 3, 5, 4]}
      constants:
        v: &weights {with: $t.w, shape: $layer.w}
        w: *weights
      layers:
        - {name: first, op: $layer.op, inputs: [x, v], outputs: [$t.y]}
        - {name: second, op: $layer.op, inputs: [x, w], outputs: [$t.y]}
      outputs: [first, second]

  - id: graph-operands-swapped
    description: Siblings that differ only in the order of their inputs are not the same layer.
    matrix:
      t: *types
      layer:
        sub: *sub
        matmul: {op: BatchMatMul}
        concat: {op: Concat, attrs: {axis: 1}}
        div: {op: ElementwiseBinary, attrs: {operation: div}}
    exclude: [{t: [f16, i8, u8], layer: [matmul, concat, div]}]
    graph:
      inputs:
        a: {with: $t.x, shape: [5, 5]}
        b: {with: $t.x, shape: [5, 5]}
      layers:
        - {name: forward, with: $layer, inputs: [a, b], outputs: [$t.y]}
        - {name: backward, with: $layer, inputs: [b, a], outputs: [$t.y]}
      outputs: [backward, forward]

  - id: graph-one-tensor-twice
    description: A layer reads the same intermediate at both of its inputs.
    matrix:
      t: *types
      layer:
        add: *add
        matmul: {op: BatchMatMul}
        concat: {op: Concat, attrs: {axis: 1}}
    graph:
      inputs:
        x: {with: $t.x, shape: [5, 5]}
      layers:
        - {name: turned, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
        - {name: both, with: $layer, inputs: [turned, turned], outputs: [$t.y]}
      outputs: [both]

  - id: graph-ends
    description: Outputs keep their order when one is listed twice, or is an input.
    matrix:
      t: *types
      outputs: {repeated: [act, turned, act], input: [act, x, turned]}
    graph:
      inputs:
        x: {with: $t.x, shape: [5, 5]}
      layers:
        - {name: turned, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
        - {name: act, with: *relu, inputs: [x]}
      outputs: $outputs

  - id: graph-input-order
    description: Inputs keep their order when they are read in another, and one is not read at all.
    matrix: {t: *types}
    graph:
      inputs:
        a: &operand {with: $t.x, shape: [3, 5]}
        unused: *operand
        b: *operand
      layers:
        - {name: act, with: *relu, inputs: [b]}
        - {name: rest, with: *sub, inputs: [act, a], outputs: [$t.y]}
      outputs: [rest]

  - id: graph-long-lived-tensor
    description: A memory planner must keep the first result while three later ones come and go.
    matrix: {t: *types}
    graph:
      inputs:
        x: {with: $t.x, shape: [3, 4, 5]}
      layers:
        - {name: kept, op: Activation, attrs: {function: clamp, min: -2, max: 3}, inputs: [x]}
        - {name: a, op: Transpose, attrs: {permutation: [2, 0, 1]}, inputs: [kept]}
        - {name: b, op: Activation, attrs: {function: abs}, inputs: [a]}
        - {name: c, op: Reshape, attrs: {shape: [3, 4, 5]}, inputs: [b]}
        - {name: rest, with: *sub, inputs: [c, kept], outputs: [$t.y]}
      outputs: [rest]

  - id: graph-state-packed-weights
    description: Weights that were packed once must outlive a later layer's scratch memory.
    matrix: {t: *types}
    graph:
      inputs:
        x: {with: $t.x, shape: [1, 6, 7, 5]}
      constants:
        w: {with: $t.w, shape: [9, 3, 3, 5]}
        b: {with: $t.b, shape: [9]}
      layers:
        - {name: conv, op: Convolution2d, inputs: [x, w, b], outputs: [$t.y]}
        - {name: turned, op: Transpose, attrs: {permutation: [0, 3, 1, 2]}, inputs: [conv]}
        - name: padded
          op: Pad
          attrs: {padding: [[0, 0], [0, 0], [2, 1], [1, 2]]}
          inputs: [turned]
      outputs: [padded]

  - id: graph-state-changing-weights
    description: Weights that are computed from an input change with each run, and cannot be cached.
    matrix:
      t: *types
      layer:
        dense: {op: FullyConnected, x: [3, 12], w: [5, 12]}
        matmul: {op: BatchMatMul, x: [3, 12], w: [12, 5]}
        convolution: {op: Convolution2d, x: [1, 4, 5, 3], w: [5, 2, 2, 3]}
    graph:
      inputs:
        x: {with: $t.x, shape: $layer.x}
        flat: {with: $t.w, shape: [60]}
      layers:
        - {name: w, op: Reshape, attrs: {shape: $layer.w}, inputs: [flat]}
        - {name: product, op: $layer.op, inputs: [x, w], outputs: [$t.y]}
      outputs: [product]

  - id: graph-state-constant-operand
    description: A sum that is written over its constant operand is wrong from the second run on.
    matrix: {t: *types}
    graph:
      inputs:
        x: {with: $t.x, shape: [4, 9]}
      constants:
        c: {with: $t.x, shape: [9, 4]}
      layers:
        - {name: turned, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [c]}
        - {name: sum, with: *add, inputs: [turned, x], outputs: [$t.y]}
        - {name: act, with: *relu, inputs: [sum]}
      outputs: [act]

  - id: graph-state-shared-weights
    description: One constant is packed for two layers that read it in different orders.
    matrix: {t: *types}
    graph:
      inputs:
        x: {with: $t.x, shape: [3, 8]}
      constants:
        w: {with: $t.w, shape: [8, 8]}
      layers:
        - {name: dense, op: FullyConnected, inputs: [x, w], outputs: [$t.y]}
        - {name: product, op: BatchMatMul, inputs: [x, w], outputs: [$t.y]}
      outputs: [dense, product]
