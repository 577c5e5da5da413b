# Generated, and only ever added to. See docs/suite.md.
format: 1
cases:
- <<: &hc36661 {description: An activation that joins a kernel's last stage keeps its function and its parameters., tags: [generated]}
  id: activated-conv
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [5, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    outputs: [relu]
- <<: *hc36661
  id: activated-conv.nhwc.hard-sigmoid.unbiased.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 16]}}
    constants: {w: {dtype: float32, shape: [8, 3, 3, 16], data: {generator: uniform, low: -0.2, high: 0.2}}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid, alpha: 0.2, beta: 0.4}, inputs: [convolution2d]}
    outputs: [hard_sigmoid]
- <<: *hc36661
  id: activated-conv.gelu.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 22, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [19, 22, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [convolution2d]}
    outputs: [gelu]
- <<: *hc36661
  id: activated-conv.leaky.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 1, 1]}}
    constants:
      w: {dtype: float32, shape: [6, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [convolution2d]}
    outputs: [leaky_relu]
- <<: *hc36661
  id: activated-conv.relu-capped.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants: {w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 2}, inputs: [convolution2d]}
    outputs: [clamp]
- <<: *hc36661
  id: activated-conv.nhwc.gelu-tanh.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 1, 5]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 5], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: gelu_tanh, op: Activation, attrs: {function: gelu_tanh}, inputs: [convolution2d]}
    outputs: [gelu_tanh]
- <<: *hc36661
  id: activated-conv.nhwc.clamp-above-0.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 5]}}
    constants: {w: {dtype: float32, shape: [3, 3, 3, 5], data: {generator: uniform, low: -0.4, high: 0.4}}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 1, max: 6}, inputs: [convolution2d]}
    outputs: [clamp]
- <<: *hc36661
  id: activated-conv.prelu-scalar.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 16, 2, 2], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [], data: [0.25]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [convolution2d, k2]}
    outputs: [prelu]
- <<: *hc36661
  id: activated-conv.nhwc.hard-swish.unbiased.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 22]}}
    constants: {w: {dtype: float32, shape: [22, 3, 3, 22], data: {generator: uniform, low: -0.2, high: 0.2}}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {stride: [2, 2], padding: [1, 1, 0, 1]}, inputs: [x, w]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [convolution2d]}
    outputs: [hard_swish]
- <<: *hc36661
  id: activated-conv.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [convolution2d]}
    outputs: [clamp]
- <<: *hc36661
  id: activated-conv.clamp
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [convolution2d]}
    outputs: [clamp]
- <<: *hc36661
  id: activated-conv.nhwc.linear.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: linear, op: Activation, attrs: {function: linear, alpha: -1.5, beta: 0.75}, inputs: [convolution2d]}
    outputs: [linear]
- <<: *hc36661
  id: activated-conv.clamp-top
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, max: 1}, inputs: [convolution2d]}
    outputs: [clamp]
- <<: *hc36661
  id: activated-conv.nhwc.abs.unbiased.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 1, 3]}}
    constants: {w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [convolution2d]}
    outputs: [abs]
- <<: *hc36661
  id: activated-conv.clamp-bottom
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1}, inputs: [convolution2d]}
    outputs: [clamp]
- <<: *hc36661
  id: activated-conv.leaky-steep
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 1.5}, inputs: [convolution2d]}
    outputs: [leaky_relu]
- <<: *hc36661
  id: activated-conv.leaky-negative
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [5, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: -0.5}, inputs: [convolution2d]}
    outputs: [leaky_relu]
- <<: *hc36661
  id: activated-conv.prelu
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3, 1, 1], data: {generator: uniform, low: -1.5, high: 1.5}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [convolution2d, k2]}
    outputs: [prelu]
- <<: *hc36661
  id: activated-conv.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [3, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [convolution2d]}
    outputs: [sigmoid]
- <<: *hc36661
  id: activated-conv.tanh
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [convolution2d]}
    outputs: [tanh]
- <<: *hc36661
  id: activated-conv.scaled-tanh
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: tanh, op: Activation, attrs: {function: tanh, alpha: 1.7, beta: 0.6}, inputs: [convolution2d]}
    outputs: [tanh]
- <<: *hc36661
  id: activated-conv.elu
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [5, 5, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: elu, op: Activation, attrs: {function: elu, alpha: 0.7}, inputs: [convolution2d]}
    outputs: [elu]
- <<: *hc36661
  id: activated-conv.silu
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [convolution2d]}
    outputs: [silu]
- <<: *hc36661
  id: activated-conv.mish
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [convolution2d]}
    outputs: [mish]
- <<: *hc36661
  id: activated-conv.softplus
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [3, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: softplus, op: Activation, attrs: {function: softplus}, inputs: [convolution2d]}
    outputs: [softplus]
- <<: *hc36661
  id: activated-conv.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 6, 4, 7], scale: 0.0293, zero_point: -35}}
    constants:
      w: {dtype: int8, shape: [6, 6, 3, 3], scale: [0.00292, 0.00319, 0.00352, 0.00365, 0.00176, 0.00143], axis: 0}
      b: {dtype: int32, shape: [6], scale: [8.555601e-05, 9.3467e-05, 0.000103136, 0.000106945, 5.1568e-05, 4.1899e-05], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0805}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.0398, zero_point: -128}]}
    outputs: [relu]
- <<: *hc36661
  id: activated-conv.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 6, 6, 4]}}
    constants:
      w: {dtype: float16, shape: [3, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float16, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    outputs: [relu]
- <<: *hc36661
  id: activated-conv.convolution2d-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    outputs: [relu, convolution2d]
- <<: *hc36661
  id: activated-dense
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3]}}
    constants:
      w: {dtype: float32, shape: [5, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    outputs: [relu]
- <<: *hc36661
  id: activated-dense.nhwc.tanh.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [fully_connected]}
    outputs: [tanh]
- <<: *hc36661
  id: activated-dense.nhwc.leaky-negative.unit
  graph:
    inputs: {x: {dtype: float32, shape: [8, 1]}}
    constants:
      w: {dtype: float32, shape: [3, 1], data: {generator: uniform, low: -3.0, high: 3.0}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: -0.5}, inputs: [fully_connected]}
    outputs: [leaky_relu]
- <<: *hc36661
  id: activated-dense.silu.unbiased.long
  graph:
    inputs: {x: {dtype: float32, shape: [7, 22]}}
    constants: {w: {dtype: float32, shape: [19, 22], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [fully_connected]}
    outputs: [silu]
- <<: *hc36661
  id: activated-dense.nhwc.clamp-top.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants: {w: {dtype: float32, shape: [5, 6], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: clamp, op: Activation, attrs: {function: clamp, max: 1}, inputs: [fully_connected]}
    outputs: [clamp]
- <<: *hc36661
  id: activated-dense.nhwc.hard-swish.packed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [fully_connected]}
    outputs: [hard_swish]
- <<: *hc36661
  id: activated-dense.softplus.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: softplus, op: Activation, attrs: {function: softplus}, inputs: [fully_connected]}
    outputs: [softplus]
- <<: *hc36661
  id: activated-dense.hard-sigmoid.packed
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants:
      w: {dtype: float32, shape: [16, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid, alpha: 0.2, beta: 0.4}, inputs: [fully_connected]}
    outputs: [hard_sigmoid]
- <<: *hc36661
  id: activated-dense.gelu-tanh.unbiased.packed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    constants: {w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: gelu_tanh, op: Activation, attrs: {function: gelu_tanh}, inputs: [fully_connected]}
    outputs: [gelu_tanh]
- <<: *hc36661
  id: activated-dense.elu.unbiased.unit
  graph:
    inputs: {x: {dtype: float32, shape: [4, 1]}}
    constants: {w: {dtype: float32, shape: [5, 1], data: {generator: uniform, low: -3.0, high: 3.0}}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: elu, op: Activation, attrs: {function: elu, alpha: 0.7}, inputs: [fully_connected]}
    outputs: [elu]
- <<: *hc36661
  id: activated-dense.nhwc.scaled-tanh.unbiased.long
  graph:
    inputs: {x: {dtype: float32, shape: [7, 19]}}
    constants: {w: {dtype: float32, shape: [22, 19], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: tanh, op: Activation, attrs: {function: tanh, alpha: 1.7, beta: 0.6}, inputs: [fully_connected]}
    outputs: [tanh]
- <<: *hc36661
  id: activated-dense.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [fully_connected]}
    outputs: [clamp]
- <<: *hc36661
  id: activated-dense.clamp.long
  graph:
    inputs: {x: {dtype: float32, shape: [9, 22]}}
    constants:
      w: {dtype: float32, shape: [19, 22], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [fully_connected]}
    outputs: [clamp]
- <<: *hc36661
  id: activated-dense.nhwc.abs.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [fully_connected]}
    outputs: [abs]
- <<: *hc36661
  id: activated-dense.clamp-above-0
  graph:
    inputs: {x: {dtype: float32, shape: [6, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 7], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 1, max: 6}, inputs: [fully_connected]}
    outputs: [clamp]
- <<: *hc36661
  id: activated-dense.relu-capped
  graph:
    inputs: {x: {dtype: float32, shape: [9, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 2}, inputs: [fully_connected]}
    outputs: [clamp]
- <<: *hc36661
  id: activated-dense.clamp-bottom
  graph:
    inputs: {x: {dtype: float32, shape: [9, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1}, inputs: [fully_connected]}
    outputs: [clamp]
- <<: *hc36661
  id: activated-dense.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [fully_connected]}
    outputs: [leaky_relu]
- <<: *hc36661
  id: activated-dense.leaky-steep
  graph:
    inputs: {x: {dtype: float32, shape: [8, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 1.5}, inputs: [fully_connected]}
    outputs: [leaky_relu]
- <<: *hc36661
  id: activated-dense.prelu
  graph:
    inputs: {x: {dtype: float32, shape: [8, 9]}}
    constants:
      w: {dtype: float32, shape: [5, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -1.5, high: 1.5}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [fully_connected, k2]}
    outputs: [prelu]
- <<: *hc36661
  id: activated-dense.prelu-scalar
  graph:
    inputs: {x: {dtype: float32, shape: [7, 9]}}
    constants:
      w: {dtype: float32, shape: [6, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [0.25]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: prelu, op: Prelu, inputs: [fully_connected, k2]}
    outputs: [prelu]
- <<: *hc36661
  id: activated-dense.sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants:
      w: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [fully_connected]}
    outputs: [sigmoid]
- <<: *hc36661
  id: activated-dense.gelu
  graph:
    inputs: {x: {dtype: float32, shape: [9, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [fully_connected]}
    outputs: [gelu]
- <<: *hc36661
  id: activated-dense.mish
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mish, op: Activation, attrs: {function: mish}, inputs: [fully_connected]}
    outputs: [mish]
- <<: *hc36661
  id: activated-dense.linear
  graph:
    inputs: {x: {dtype: float32, shape: [4, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 7], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: linear, op: Activation, attrs: {function: linear, alpha: -1.5, beta: 0.75}, inputs: [fully_connected]}
    outputs: [linear]
- <<: *hc36661
  id: activated-dense.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 9], scale: 0.0333, zero_point: -34}}
    constants:
      w: {dtype: int8, shape: [6, 9], scale: [0.00549, 0.00992, 0.00825, 0.00495, 0.00569, 0.00519], axis: 0}
      b: {dtype: int32, shape: [6], scale: [0.000182817, 0.000330336, 0.000274725, 0.000164835, 0.00018947701, 0.000172827], axis: 0}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0772, zero_point: -70}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected], outputs: [{dtype: int8, scale: 0.0593, zero_point: -128}]}
    outputs: [relu]
- <<: *hc36661
  id: activated-dense.float16
  graph:
    inputs: {x: {dtype: float16, shape: [7, 9]}}
    constants:
      w: {dtype: float16, shape: [6, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float16, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    outputs: [relu]
- <<: *hc36661
  id: activated-dense.fully-connected-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [5, 9]}}
    constants:
      w: {dtype: float32, shape: [5, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    outputs: [relu, fully_connected]
- <<: &h515d4b {description: 'A clamp that joins the layer before it applies once, to the finished result.', tags: [generated]}
  id: rectified-pointwise
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 6, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-pointwise.nhwc.clamp.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 16]}}
    constants:
      w: {dtype: float32, shape: [8, 1, 1, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [convolution2d]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-pointwise.nhwc.leaky.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 1, 3]}}
    constants:
      w: {dtype: float32, shape: [6, 1, 1, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [convolution2d]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-grouped
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 2, 3, 3], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-grouped.nhwc.clamp.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 2], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [convolution2d]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-grouped.nhwc.leaky.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 22]}}
    constants:
      w: {dtype: float32, shape: [22, 2, 2, 11], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [22]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [0, 1, 0, 1], groups: 2}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [convolution2d]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-depthwise
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [1, 2, 2, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [depthwise_convolution2d]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-depthwise.nhwc.leaky.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [depthwise_convolution2d]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-depthwise.nhwc.clamp.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 1, 6]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [depthwise_convolution2d]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-depthwise.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 5, 6, 7], scale: 0.0274, zero_point: -12}}
    constants:
      w: {dtype: int8, shape: [1, 3, 3, 5], scale: 0.00735}
      b: {dtype: int32, shape: [5], scale: 0.00020139001}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0697, zero_point: 18}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [depthwise_convolution2d], outputs: [{dtype: int8, scale: 0.0298, zero_point: -128}]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-depthwise.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 5, 4, 7]}}
    constants:
      w: {dtype: float16, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float16, shape: [5]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [depthwise_convolution2d]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-depthwise.depthwise-convolution2d-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [depthwise_convolution2d]}
    outputs: [relu, depthwise_convolution2d]
- <<: *h515d4b
  id: rectified-multiplied
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [depthwise_convolution2d]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-multiplied.nhwc.clamp.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [depthwise_convolution2d]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-multiplied.leaky.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 22, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [1, 1, 3, 44], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [44]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 0, 1, 1]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [depthwise_convolution2d]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-transposed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose_convolution2d]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-transposed.nhwc.leaky.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [16, 2, 2, 8], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [transpose_convolution2d]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-transposed.nhwc.clamp.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [transpose_convolution2d]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-transposed.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 5, 6, 4], scale: 0.0285, zero_point: 10}}
    constants:
      w: {dtype: int8, shape: [3, 5, 2, 2], scale: [0.00674, 0.00217, 0.00355], axis: 0}
      b: {dtype: int32, shape: [3], scale: [0.00019209, 6.1845e-05, 0.000101175], axis: 0}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0522, zero_point: 13}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose_convolution2d], outputs: [{dtype: int8, scale: 0.0233, zero_point: -128}]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-transposed.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 6, 6, 4]}}
    constants:
      w: {dtype: float16, shape: [6, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float16, shape: [6]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose_convolution2d]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-transposed.transpose-convolution2d-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 2, 2], data: {generator: uniform, low: -0.8, high: 0.8}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose_convolution2d]}
    outputs: [relu, transpose_convolution2d]
- <<: *h515d4b
  id: rectified-grouped-transposed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 2, 2], data: {generator: uniform, low: -0.8, high: 0.8}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2], groups: 2}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [transpose_convolution2d]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-grouped-transposed.nhwc.leaky.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 2], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [transpose_convolution2d]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-grouped-transposed.nhwc.clamp.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [16, 2, 2, 4], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2], groups: 2}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [transpose_convolution2d]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-conv3d
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 2, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution3d]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-conv3d.nhwc.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [2, 2, 6, 4, 3]}}
    constants:
      w: {dtype: float32, shape: [3, 1, 3, 1, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {padding: [0, 0, 1, 1, 0, 0]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [convolution3d]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-conv3d.clamp.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [convolution3d]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-dense-rows
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 3]}}
    constants:
      w: {dtype: float32, shape: [3, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-dense-rows.nhwc.clamp.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [fully_connected]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-dense-rows.nhwc.leaky.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 8]}}
    constants:
      w: {dtype: float32, shape: [16, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [fully_connected]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-matmul
  graph:
    inputs: {x: {dtype: float32, shape: [7, 3]}}
    constants: {w: {dtype: float32, shape: [3, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_mat_mul]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-matmul.nhwc.clamp.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [batch_mat_mul]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-matmul.nhwc.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [8, 9]}}
    constants: {w: {dtype: float32, shape: [9, 6], data: {generator: uniform, low: -0.9, high: 0.9}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [batch_mat_mul]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-matmul.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [9, 7], scale: 0.0342, zero_point: -14}}
    constants: {w: {dtype: int8, shape: [7, 6], scale: 0.00833}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w], outputs: [{dtype: int8, scale: 0.0579, zero_point: 15}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_mat_mul], outputs: [{dtype: int8, scale: 0.0254, zero_point: -128}]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-matmul.float16
  graph:
    inputs: {x: {dtype: float16, shape: [8, 4]}}
    constants: {w: {dtype: float16, shape: [4, 3], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_mat_mul]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-matmul.batch-mat-mul-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [8, 4]}}
    constants: {w: {dtype: float32, shape: [4, 5], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_mat_mul]}
    outputs: [relu, batch_mat_mul]
- <<: *h515d4b
  id: rectified-batched
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 5, 3]}
      x2: {dtype: float32, shape: [4, 3, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_mat_mul]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-batched.nhwc.clamp
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 6, 2]}
      x2: {dtype: float32, shape: [5, 2, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [batch_mat_mul]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-batched.leaky.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [batch_mat_mul]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-add
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 5, 6, 7]}
      x2: {dtype: float32, shape: [1, 5, 6, 7]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-add.nhwc.leaky
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 7, 4, 5]}
      x2: {dtype: float32, shape: [1, 7, 4, 5]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [add]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-add.clamp.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 1, 6, 7]}
      x2: {dtype: float32, shape: [2, 1, 6, 7]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [add]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-sub
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 6, 4]}
      x2: {dtype: float32, shape: [3, 1, 1]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [sub]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-sub.nhwc.clamp.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4, 8]}
      x2: {dtype: float32, shape: [8]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [sub]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-sub.nhwc.leaky.long
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 5, 4, 19]}
      x2: {dtype: float32, shape: [19]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x2]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [sub]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-mul
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 7, 6]}}
    constants: {k: {dtype: float32, shape: [5, 1, 1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [mul]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-mul.nhwc.clamp.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [mul]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-mul.leaky.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4]}}
    constants: {k: {dtype: float32, shape: [8, 1, 1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [mul]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-div
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4, 6]}}
    constants: {k: {dtype: float32, shape: [6, 1, 1], data: {generator: uniform, low: 0.3, high: 1.0}}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [div]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-div.nhwc.leaky.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 8]}}
    constants: {k: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.3, high: 1.0}}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [div]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-div.clamp.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 4, 7]}}
    constants: {k: {dtype: float32, shape: [1, 1, 1], data: {generator: uniform, low: 0.3, high: 1.0}}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [div]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-maximum
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 4, 6]}
      x2: {dtype: float32, shape: [1, 3, 4, 6]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [mul, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [maximum]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-maximum.nhwc.clamp.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4, 16]}
      x2: {dtype: float32, shape: [2, 5, 4, 16]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [mul, x2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [maximum]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-maximum.nhwc.leaky
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 6, 7, 3]}
      x2: {dtype: float32, shape: [1, 6, 7, 3]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [mul, x2]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [maximum]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-max-pool
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 7, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mul, k2]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 0, 0], function: max, window: [2, 2]}, inputs: [sub]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [max]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-max-pool.nhwc.leaky
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 6, 5]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mul, k2]}
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], padding: [0, 1, 0, 0], function: max, window: [2, 2]}, inputs: [sub]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [max]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-max-pool.nhwc.clamp.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 6, 1]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mul, k2]}
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], function: max, window: [2, 2]}, inputs: [sub]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [max]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-average-pool
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 6, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [3]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], function: average, window: [2, 2]}, inputs: [mul]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [average]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-average-pool.nhwc.leaky.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [3]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: average, op: Pooling2d, attrs: {stride: [2, 2], function: average, window: [2, 2]}, inputs: [mul]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [average]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-average-pool.clamp
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [3]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], function: average, window: [2, 2]}, inputs: [mul]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [average]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-batch-norm
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 4]}}
    constants:
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [x, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-batch-norm.nhwc.clamp.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 19]}}
    constants:
      k: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [19], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [x, k, k4, k2, k3]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [batch_normalization]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-batch-norm.leaky.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 5, 4]}}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [x, k, k4, k2, k3]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [batch_normalization]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-group-norm
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 7]}}
    constants:
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1, layout: nchw}, inputs: [x, k, k2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [group_normalization]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-group-norm.nhwc.leaky.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1}, inputs: [x, k, k2]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [group_normalization]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-group-norm.clamp.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 7, 6]}}
    constants:
      k: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1, layout: nchw}, inputs: [x, k, k2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [group_normalization]}
    outputs: [clamp]
- <<: *h515d4b
  id: rectified-concat
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [x, mul]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [concat]}
    outputs: [relu]
- <<: *h515d4b
  id: rectified-concat.nhwc.leaky.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: 3}, inputs: [x, mul]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [concat]}
    outputs: [leaky_relu]
- <<: *h515d4b
  id: rectified-concat.nhwc.clamp.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 4, 1]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: 3}, inputs: [x, mul]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [concat]}
    outputs: [clamp]
- <<: &ha29a2c {description: 'A kernel has room for one activation, which a second must not replace.', tags: [generated]}
  id: activated-twice
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [convolution2d]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [clamp]}
    outputs: [relu]
- <<: *ha29a2c
  id: activated-twice.depthwise.sigmoid.then-hard-swish.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 1, 1]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [depthwise_convolution2d]}
    - {name: hard_swish, op: Activation, attrs: {function: hard_swish}, inputs: [sigmoid]}
    outputs: [hard_swish]
- <<: *ha29a2c
  id: activated-twice.dense.clamp.then-leaky.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [fully_connected]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [clamp]}
    outputs: [leaky_relu]
- <<: *ha29a2c
  id: activated-twice.transposed.leaky.then-clamp-above-0
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 5, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [transpose_convolution2d]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 1, max: 6}, inputs: [leaky_relu]}
    outputs: [clamp]
- <<: *ha29a2c
  id: activated-twice.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 3, 7, 6], scale: 0.0294, zero_point: 14}}
    constants:
      w: {dtype: int8, shape: [3, 3, 3, 3], scale: [0.00231, 0.00313, 0.00358], axis: 0}
      b: {dtype: int32, shape: [3], scale: [6.7914e-05, 9.2022005e-05, 0.000105252], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.047, zero_point: -41}]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.0235, zero_point: -128}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [clamp]}
    outputs: [relu]
- <<: *ha29a2c
  id: activated-twice.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 5, 6, 4]}}
    constants:
      w: {dtype: float16, shape: [3, 5, 1, 3], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float16, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 0, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [convolution2d]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [clamp]}
    outputs: [relu]
- <<: *ha29a2c
  id: activated-twice.sigmoid.then-leaky.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 3, 3, 8], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [convolution2d]}
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [sigmoid]}
    outputs: [leaky_relu]
- <<: &habd019 {description: A constant folds into weights and bias only if it has one value for each output channel., tags: [generated]}
  id: constant-after-conv
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [5, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-conv.nhwc.mul.one-element.constant-first.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 5], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [1, 1, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, convolution2d]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-conv.div.full-rank.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [1, 4, 1, 1], data: {generator: uniform, low: 0.4, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [convolution2d, k]}
    outputs: [div]
- <<: *habd019
  id: constant-after-conv.sub.higher-rank.constant-first.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [1, 1, 3, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, convolution2d]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-conv.nhwc.div.last-axis.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 3, 3, 16], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [4, 1], data: {generator: uniform, low: 0.4, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [convolution2d, k2]}
    outputs: [div]
- <<: *habd019
  id: constant-after-conv.mul.scalar.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 22, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [22, 22, 2, 2], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [22]}
      k2: {dtype: float32, shape: [], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-conv.nhwc.sub.stretching.constant-first
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 6, 5]}}
    constants:
      w: {dtype: float32, shape: [5, 3, 3, 5], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [2, 1, 1, 1, 5]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k2, convolution2d]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-conv.activated
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [5, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [convolution2d]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [clamp, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-conv.nhwc.div.each-batch.constant-first.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 6], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [1, 1, 1, 6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, convolution2d]}
    outputs: [div]
- <<: *habd019
  id: constant-after-conv.whole.constant-first.unbiased.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 16, 1, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [1, 8, 5, 4]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 0, 1, 1]}, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, convolution2d]}
    outputs: [add]
- <<: *habd019
  id: constant-after-conv.sub.first-axis
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [4, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [convolution2d, k2]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-conv.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 5, 6, 4], scale: 0.0294, zero_point: 15}}
    constants:
      w: {dtype: int8, shape: [6, 5, 3, 3], scale: [0.00327, 0.00266, 0.00227, 0.00183, 0.00196, 0.00404], axis: 0}
      b: {dtype: int32, shape: [6], scale: [9.6138e-05, 7.8204e-05, 6.6738e-05, 5.3802e-05, 5.7624e-05, 0.000118776], axis: 0}
      k: {dtype: int8, shape: [6, 1, 1], scale: 0.0335, zero_point: -11}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0516, zero_point: -3}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k], outputs: [{dtype: int8, scale: 0.0615, zero_point: -19}]}
    outputs: [add]
- <<: *habd019
  id: constant-after-conv.nhwc.sub.scalar.constant-first.unbiased.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 1, 6]}}
    constants:
      w: {dtype: float32, shape: [5, 2, 2, 6], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: []}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [0, 1, 0, 1]}, inputs: [x, w]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, convolution2d]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-conv.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 5, 4, 7]}}
    constants:
      w: {dtype: float16, shape: [5, 5, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float16, shape: [5]}
      k2: {dtype: float16, shape: [5, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-conv.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 3, 7, 6], scale: 0.0355, zero_point: 151}}
    constants:
      w: {dtype: uint8, shape: [6, 3, 3, 3], scale: 0.00462, zero_point: 112}
      b: {dtype: int32, shape: [6], scale: 0.00016401}
      k: {dtype: uint8, shape: [6, 1, 1], scale: 0.0331, zero_point: 145}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: uint8, scale: 0.0971, zero_point: 122}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k], outputs: [{dtype: uint8, scale: 0.105, zero_point: 139}]}
    outputs: [add]
- <<: *habd019
  id: constant-after-conv.convolution2d-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 2, 2], data: {generator: uniform, low: -0.8, high: 0.8}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    outputs: [add, convolution2d]
- <<: *habd019
  id: constant-after-conv.nhwc.mul.one-element.constant-first.unbiased.activated
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 1, 3, 6], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [1, 1, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [0, 0, 1, 1]}, inputs: [x, w]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [convolution2d]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, clamp]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-conv.nhwc.mul.first-axis.constant-first.unbiased.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 22]}}
    constants:
      w: {dtype: float32, shape: [22, 3, 3, 22], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [2, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {stride: [2, 2], padding: [0, 1, 1, 1]}, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, convolution2d]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-conv.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [1, 3, 7, 4]}}
    constants:
      w: {dtype: bfloat16, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: bfloat16, shape: [6]}
      k2: {dtype: bfloat16, shape: [6, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-conv.sub.one-element.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [19, 19, 1, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [19]}
      k2: {dtype: float32, shape: [1, 1, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 0, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [convolution2d, k2]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-conv.nhwc.each-batch.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [2, 1, 1, 4]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-conv.nhwc.sub.full-rank.constant-first
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 6, 3]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [1, 1, 1, 6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k2, convolution2d]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-conv.qint16
  graph:
    inputs: {x: {dtype: int16, shape: [1, 3, 7, 4], scale: 0.000116}}
    constants:
      w: {dtype: int8, shape: [5, 3, 3, 3], scale: [0.00486, 0.00312, 0.00259, 0.00303, 0.00219], axis: 0}
      b: {dtype: int64, shape: [5], scale: [5.6376e-07, 3.6192e-07, 3.0044e-07, 3.5148e-07, 2.5404e-07], axis: 0}
      k: {dtype: int16, shape: [5, 1, 1], scale: 0.000121}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int16, scale: 0.000206}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k], outputs: [{dtype: int16, scale: 0.000319}]}
    outputs: [add]
- <<: *habd019
  id: constant-after-conv.mul.last-axis.constant-first.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, convolution2d]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-conv.nhwc.sub.constant-first.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k2, convolution2d]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-conv.nhwc.stretching.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 6], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [2, 1, 1, 1, 3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-conv.higher-rank
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [1, 1, 6, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-grouped
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 2, 2, 2], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1], groups: 2}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-grouped.nhwc.sub.first-axis.unbiased.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [1, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [convolution2d, k]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-grouped.div.full-rank.constant-first.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [1, 6, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, convolution2d]}
    outputs: [div]
- <<: *habd019
  id: constant-after-grouped.nhwc.mul.last-axis
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 2], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [7, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-grouped.nhwc.div.whole.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 2], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: 0.4, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [convolution2d, k]}
    outputs: [div]
- <<: *habd019
  id: constant-after-grouped.sub.stretching.constant-first
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [2, 1, 4, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k2, convolution2d]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-grouped.nhwc.mul.one-element.constant-first
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [1, 1, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k2, convolution2d]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-grouped.div.scalar.unbiased.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 22, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [22, 11, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [], data: {generator: uniform, low: 0.4, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [convolution2d, k]}
    outputs: [div]
- <<: *habd019
  id: constant-after-grouped.nhwc.each-batch.constant-first.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 2, 2, 4], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [1, 1, 1, 8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [0, 1, 0, 1], groups: 2}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, convolution2d]}
    outputs: [add]
- <<: *habd019
  id: constant-after-grouped.activated
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [convolution2d]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [clamp, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-grouped.higher-rank
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 2, 3, 3], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [1, 1, 6, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-depthwise
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3, 1, 1]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-depthwise.nhwc.div.each-batch.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [1, 1, 1, 4], data: {generator: uniform, low: 0.4, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [depthwise_convolution2d, k]}
    outputs: [div]
- <<: *habd019
  id: constant-after-depthwise.mul.stretching.constant-first.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [1, 2, 2, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [2, 1, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, depthwise_convolution2d]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-depthwise.nhwc.sub.whole
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 7, 3]}}
    constants:
      w: {dtype: float32, shape: [1, 1, 3, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [1, 4, 7, 3]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [0, 0, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [depthwise_convolution2d, k2]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-depthwise.nhwc.mul.last-axis
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [4, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-depthwise.nhwc.div.full-rank.constant-first.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [1, 1, 1, 8]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {stride: [2, 2], padding: [0, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k2, depthwise_convolution2d]}
    outputs: [div]
- <<: *habd019
  id: constant-after-depthwise.div.scalar.constant-first.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
      k2: {dtype: float32, shape: []}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k2, depthwise_convolution2d]}
    outputs: [div]
- <<: *habd019
  id: constant-after-depthwise.activated
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [depthwise_convolution2d]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [clamp, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-depthwise.nhwc.one-element.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 6, 1]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 1], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [1]}
      k2: {dtype: float32, shape: [1, 1, 1, 1]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-depthwise.higher-rank.constant-first
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [1, 1, 6, 1, 1]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, depthwise_convolution2d]}
    outputs: [add]
- <<: *habd019
  id: constant-after-depthwise.first-axis
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [4, 1]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-depthwise.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 3, 6, 7], scale: 0.0319, zero_point: -20}}
    constants:
      w: {dtype: int8, shape: [1, 3, 3, 3], scale: [0.0053, 0.00333, 0.0033], axis: 3}
      b: {dtype: int32, shape: [3], scale: [0.00016907, 0.000106227, 0.000105269995], axis: 0}
      k: {dtype: int8, shape: [3, 1, 1], scale: 0.0273, zero_point: 13}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0469, zero_point: -5}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, k], outputs: [{dtype: int8, scale: 0.0514, zero_point: 21}]}
    outputs: [add]
- <<: *habd019
  id: constant-after-depthwise.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 3, 6, 4]}}
    constants:
      w: {dtype: float16, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float16, shape: [3]}
      k2: {dtype: float16, shape: [3, 1, 1]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-depthwise.scalar.unbiased.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 16, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: []}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, k]}
    outputs: [add]
- <<: *habd019
  id: constant-after-depthwise.sub.full-rank.constant-first.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [1, 4, 1, 1]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k2, depthwise_convolution2d]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-depthwise.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [2, 3, 6, 7], scale: 0.0283, zero_point: 147}}
    constants:
      w: {dtype: uint8, shape: [1, 3, 3, 3], scale: 0.00772, zero_point: 109}
      b: {dtype: int32, shape: [3], scale: 0.00021847601}
      k: {dtype: uint8, shape: [3, 1, 1], scale: 0.0328, zero_point: 112}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: uint8, scale: 0.0807, zero_point: 140}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, k], outputs: [{dtype: uint8, scale: 0.0884, zero_point: 150}]}
    outputs: [add]
- <<: *habd019
  id: constant-after-depthwise.depthwise-convolution2d-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 1, 3, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3, 1, 1]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 0, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, k2]}
    outputs: [add, depthwise_convolution2d]
- <<: *habd019
  id: constant-after-transposed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-transposed.nhwc.mul.higher-rank.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [1, 1, 1, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose_convolution2d, k]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-transposed.sub.whole.constant-first.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 5, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [1, 5, 14, 8]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, transpose_convolution2d]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-transposed.div.each-batch.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [2, 4, 1, 1], data: {generator: uniform, low: 0.4, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [transpose_convolution2d, k2]}
    outputs: [div]
- <<: *habd019
  id: constant-after-transposed.nhwc.sub.stretching.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 2, 2, 16], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [2, 1, 1, 1, 16]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose_convolution2d, k2]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-transposed.nhwc.mul.one-element.constant-first.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 19]}}
    constants:
      w: {dtype: float32, shape: [19, 2, 2, 19], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [19]}
      k2: {dtype: float32, shape: [1, 1, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k2, transpose_convolution2d]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-transposed.div.full-rank.constant-first.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 22, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [19, 22, 2, 2], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [19]}
      k2: {dtype: float32, shape: [1, 19, 1, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k2, transpose_convolution2d]}
    outputs: [div]
- <<: *habd019
  id: constant-after-transposed.mul.scalar.constant-first.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, transpose_convolution2d]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-transposed.nhwc.first-axis.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 7, 5]}}
    constants:
      w: {dtype: float32, shape: [5, 2, 2, 5], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [12, 1, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2]}, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, k]}
    outputs: [add]
- <<: *habd019
  id: constant-after-transposed.nhwc.div.last-axis.unbiased.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 2, 2, 8], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [8, 1], data: {generator: uniform, low: 0.4, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2]}, inputs: [x, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [transpose_convolution2d, k]}
    outputs: [div]
- <<: *habd019
  id: constant-after-transposed.activated
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 5, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3, 1, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [transpose_convolution2d]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [clamp, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-transposed.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 3, 7, 6], scale: 0.0335, zero_point: 30}}
    constants:
      w: {dtype: int8, shape: [6, 3, 2, 2], scale: [0.00842, 0.00395, 0.00321, 0.00296, 0.00803, 0.00307], axis: 0}
      b: {dtype: int32, shape: [6], scale: [0.00028207, 0.000132325, 0.000107535, 9.916e-05, 0.00026900502, 0.000102845006], axis: 0}
      k: {dtype: int8, shape: [6, 1, 1], scale: 0.0347, zero_point: -34}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0599, zero_point: -14}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, k], outputs: [{dtype: int8, scale: 0.0632, zero_point: 31}]}
    outputs: [add]
- <<: *habd019
  id: constant-after-transposed.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 6, 4, 7]}}
    constants:
      w: {dtype: float16, shape: [3, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float16, shape: [3]}
      k2: {dtype: float16, shape: [3, 1, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-transposed.mul.one-element.unbiased.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 1, 2, 2], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [1, 1, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose_convolution2d, k]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-transposed.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 5, 6, 7], scale: 0.0337, zero_point: 98}}
    constants:
      w: {dtype: uint8, shape: [6, 5, 2, 2], scale: 0.00529, zero_point: 156}
      b: {dtype: int32, shape: [6], scale: 0.000178273}
      k: {dtype: uint8, shape: [6, 1, 1], scale: 0.0357, zero_point: 155}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, b], outputs: [{dtype: uint8, scale: 0.0592, zero_point: 136}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, k], outputs: [{dtype: uint8, scale: 0.065, zero_point: 149}]}
    outputs: [add]
- <<: *habd019
  id: constant-after-transposed.transpose-convolution2d-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 5, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, k2]}
    outputs: [add, transpose_convolution2d]
- <<: *habd019
  id: constant-after-transposed.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [1, 3, 7, 6]}}
    constants:
      w: {dtype: bfloat16, shape: [3, 3, 2, 2], data: {generator: uniform, low: -0.8, high: 0.8}}
      k: {dtype: bfloat16, shape: [3]}
      k2: {dtype: bfloat16, shape: [3, 1, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-grouped-transposed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 2, 2], data: {generator: uniform, low: -0.8, high: 0.8}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2], groups: 2}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-grouped-transposed.nhwc.sub.constant-first.unbiased.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 20]}}
    constants:
      w: {dtype: float32, shape: [22, 2, 2, 10], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [22]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2], groups: 2}, inputs: [x, w]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, transpose_convolution2d]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-grouped-transposed.mul.last-axis.constant-first.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 1, 6]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 2, 2], data: {generator: uniform, low: -0.8, high: 0.8}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [12], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2], groups: 2}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k2, transpose_convolution2d]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-grouped-transposed.nhwc.div.higher-rank.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 2, 2, 2], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [1, 1, 1, 1, 6], data: {generator: uniform, low: 0.4, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2], groups: 2}, inputs: [x, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [transpose_convolution2d, k]}
    outputs: [div]
- <<: *habd019
  id: constant-after-grouped-transposed.sub.stretching.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 2, 3, 3], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [2, 1, 4, 1, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose_convolution2d, k]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-grouped-transposed.nhwc.one-element.unbiased.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 2, 2, 8], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [1, 1, 1, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2], groups: 2}, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, k]}
    outputs: [add]
- <<: *habd019
  id: constant-after-grouped-transposed.nhwc.mul.each-batch.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 22]}}
    constants:
      w: {dtype: float32, shape: [22, 2, 2, 11], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [22]}
      k2: {dtype: float32, shape: [2, 1, 1, 22], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2], groups: 2}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [transpose_convolution2d, k2]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-grouped-transposed.div.first-axis.constant-first
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 2, 2], data: {generator: uniform, low: -0.8, high: 0.8}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [12, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2], groups: 2}, inputs: [x, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k2, transpose_convolution2d]}
    outputs: [div]
- <<: *habd019
  id: constant-after-grouped-transposed.activated
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 2, 2, 2], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2], groups: 2}, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [transpose_convolution2d]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [clamp, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-grouped-transposed.nhwc.scalar.constant-first.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 2], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: []}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, transpose_convolution2d]}
    outputs: [add]
- <<: *habd019
  id: constant-after-grouped-transposed.sub.full-rank.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [4, 2, 2, 2], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [1, 4, 1, 1]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2], groups: 2}, inputs: [x, w]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [transpose_convolution2d, k]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-grouped-transposed.whole
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 2, 2], data: {generator: uniform, low: -0.8, high: 0.8}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [1, 4, 12, 8]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2], groups: 2}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [transpose_convolution2d, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-dense
  graph:
    inputs: {x: {dtype: float32, shape: [7, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-dense.mul.whole.constant-first.unbiased.long
  graph:
    inputs: {x: {dtype: float32, shape: [8, 22]}}
    constants:
      w: {dtype: float32, shape: [19, 22], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [8, 19], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, fully_connected]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-dense.nhwc.div.first-axis.constant-first.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6, 1]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, fully_connected]}
    outputs: [div]
- <<: *habd019
  id: constant-after-dense.sub.each-batch.constant-first.unit
  graph:
    inputs: {x: {dtype: float32, shape: [3, 1]}}
    constants:
      w: {dtype: float32, shape: [3, 1], data: {generator: uniform, low: -3.0, high: 3.0}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3, 3]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k2, fully_connected]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-dense.nhwc.mul.full-rank.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [8, 9]}}
    constants:
      w: {dtype: float32, shape: [6, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [1, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-dense.nhwc.one-element.constant-first
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3]}}
    constants:
      w: {dtype: float32, shape: [6, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [1, 1]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, fully_connected]}
    outputs: [add]
- <<: *habd019
  id: constant-after-dense.nhwc.scalar.unbiased.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: []}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, k]}
    outputs: [add]
- <<: *habd019
  id: constant-after-dense.nhwc.div.higher-rank.constant-first
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants:
      w: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [1, 1, 6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k2, fully_connected]}
    outputs: [div]
- <<: *habd019
  id: constant-after-dense.activated
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants:
      w: {dtype: float32, shape: [5, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [fully_connected]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [clamp, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-dense.nhwc.sub.stretching.constant-first.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [2, 1, 5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, fully_connected]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-dense.nhwc.sub.last-axis.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [8, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8, 1]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [fully_connected, k]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-dense.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [9, 7], scale: 0.0275, zero_point: 22}}
    constants:
      w: {dtype: int8, shape: [3, 7], scale: 0.00833}
      b: {dtype: int32, shape: [3], scale: 0.00022907498}
      k: {dtype: int8, shape: [3], scale: 0.0328, zero_point: -21}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0563, zero_point: 30}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, k], outputs: [{dtype: int8, scale: 0.0566, zero_point: -41}]}
    outputs: [add]
- <<: *habd019
  id: constant-after-dense.float16
  graph:
    inputs: {x: {dtype: float16, shape: [7, 6]}}
    constants:
      w: {dtype: float16, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [6]}
      k2: {dtype: float16, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-dense.nhwc.div.whole
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [5, 6], data: {generator: uniform, low: 0.4, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [fully_connected, k2]}
    outputs: [div]
- <<: *habd019
  id: constant-after-dense.div.last-axis.constant-first.long
  graph:
    inputs: {x: {dtype: float32, shape: [3, 19]}}
    constants:
      w: {dtype: float32, shape: [19, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [19]}
      k2: {dtype: float32, shape: [3, 1]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k2, fully_connected]}
    outputs: [div]
- <<: *habd019
  id: constant-after-dense.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [3, 8], scale: 0.0307, zero_point: 111}}
    constants:
      w: {dtype: uint8, shape: [5, 8], scale: 0.00729, zero_point: 147}
      b: {dtype: int32, shape: [5], scale: 0.000223803}
      k: {dtype: uint8, shape: [5], scale: 0.0345, zero_point: 105}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, b], outputs: [{dtype: uint8, scale: 0.0365, zero_point: 169}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, k], outputs: [{dtype: uint8, scale: 0.032, zero_point: 209}]}
    outputs: [add]
- <<: *habd019
  id: constant-after-dense.higher-rank.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [1, 1, 6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, k]}
    outputs: [add]
- <<: *habd019
  id: constant-after-dense-rows
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-dense-rows.nhwc.div.higher-rank.constant-first.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [1, 1, 1, 4]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, fully_connected]}
    outputs: [div]
- <<: *habd019
  id: constant-after-dense-rows.nhwc.sub.whole.constant-first
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 3]}}
    constants:
      w: {dtype: float32, shape: [3, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [4, 2, 3]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k2, fully_connected]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-dense-rows.nhwc.mul.first-axis.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-dense-rows.div.stretching.constant-first.unbiased.long
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 22]}}
    constants:
      w: {dtype: float32, shape: [22, 22], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [2, 1, 1, 22]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, fully_connected]}
    outputs: [div]
- <<: *habd019
  id: constant-after-dense-rows.nhwc.div.last-axis.constant-first.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [6, 1]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k2, fully_connected]}
    outputs: [div]
- <<: *habd019
  id: constant-after-dense-rows.nhwc.sub.one-element.constant-first.unbiased.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5, 1]}}
    constants:
      w: {dtype: float32, shape: [3, 1], data: {generator: uniform, low: -3.0, high: 3.0}}
      k: {dtype: float32, shape: [1, 1, 1]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, fully_connected]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-dense-rows.nhwc.each-batch.constant-first.long
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6, 22]}}
    constants:
      w: {dtype: float32, shape: [19, 22], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [19]}
      k2: {dtype: float32, shape: [4, 1, 19]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, fully_connected]}
    outputs: [add]
- <<: *habd019
  id: constant-after-dense-rows.nhwc.mul.scalar.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 2, 3]}}
    constants:
      w: {dtype: float32, shape: [5, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-dense-rows.nhwc.full-rank.unbiased.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 22]}}
    constants:
      w: {dtype: float32, shape: [22, 22], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [1, 1, 22]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, k]}
    outputs: [add]
- <<: *habd019
  id: constant-after-dense-rows.activated
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 2]}}
    constants:
      w: {dtype: float32, shape: [5, 2], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [fully_connected]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [clamp, k2]}
    outputs: [add]
- <<: *habd019
  id: constant-after-matmul
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    outputs: [add]
- <<: *habd019
  id: constant-after-matmul.nhwc.div.scalar.constant-first.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: []}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, batch_mat_mul]}
    outputs: [div]
- <<: *habd019
  id: constant-after-matmul.sub.first-axis.constant-first.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6, 1]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, batch_mat_mul]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-matmul.div.whole.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: 0.4, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    outputs: [div]
- <<: *habd019
  id: constant-after-matmul.nhwc.mul.stretching.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [8, 3]}}
    constants:
      w: {dtype: float32, shape: [3, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [2, 1, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-matmul.mul.last-axis.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 1]}}
    constants:
      w: {dtype: float32, shape: [1, 3], data: {generator: uniform, low: -3.0, high: 3.0}}
      k: {dtype: float32, shape: [6, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-matmul.nhwc.sub.one-element
  graph:
    inputs: {x: {dtype: float32, shape: [9, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [1, 1]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [batch_mat_mul, k]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-matmul.nhwc.each-batch.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6, 6]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    outputs: [add]
- <<: *habd019
  id: constant-after-matmul.mul.higher-rank.constant-first.unbiased.long
  graph:
    inputs: {x: {dtype: float32, shape: [8, 19]}}
    constants:
      w: {dtype: float32, shape: [19, 22], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [1, 1, 22], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, batch_mat_mul]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-matmul.activated
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [batch_mat_mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [clamp, k]}
    outputs: [add]
- <<: *habd019
  id: constant-after-matmul.nhwc.div.full-rank.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [1, 6], data: {generator: uniform, low: 0.4, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    outputs: [div]
- <<: *habd019
  id: constant-after-matmul.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [6, 3], scale: 0.0277, zero_point: -17}}
    constants:
      w: {dtype: int8, shape: [3, 6], scale: 0.0127}
      k: {dtype: int8, shape: [6], scale: 0.0339, zero_point: -33}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w], outputs: [{dtype: int8, scale: 0.051, zero_point: 3}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k], outputs: [{dtype: int8, scale: 0.0567, zero_point: -82}]}
    outputs: [add]
- <<: *habd019
  id: constant-after-matmul.float16
  graph:
    inputs: {x: {dtype: float16, shape: [9, 7]}}
    constants:
      w: {dtype: float16, shape: [7, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [3]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    outputs: [add]
- <<: *habd019
  id: constant-after-matmul.nhwc.mul.last-axis.constant-first.unbiased.packed.activated
  graph:
    inputs: {x: {dtype: float32, shape: [9, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [9, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [batch_mat_mul]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, clamp]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-matmul.nhwc.whole.constant-first.packed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 16], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3, 16]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, batch_mat_mul]}
    outputs: [add]
- <<: *habd019
  id: constant-after-matmul.scalar.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: []}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    outputs: [add]
- <<: *habd019
  id: constant-after-matmul.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [8, 6], scale: 0.0342, zero_point: 114}}
    constants:
      w: {dtype: uint8, shape: [6, 3], scale: 0.00921, zero_point: 118}
      k: {dtype: uint8, shape: [3], scale: 0.0285, zero_point: 150}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w], outputs: [{dtype: uint8, scale: 0.0304, zero_point: 94}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k], outputs: [{dtype: uint8, scale: 0.0397, zero_point: 74}]}
    outputs: [add]
- <<: *habd019
  id: constant-after-batched
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 6, 2]}
      x2: {dtype: float32, shape: [5, 2, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [5]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    outputs: [add]
- <<: *habd019
  id: constant-after-batched.nhwc.mul.each-batch.constant-first.unbiased
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 6]}
      x2: {dtype: float32, shape: [2, 6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [2, 1, 6], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, batch_mat_mul]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-batched.div.full-rank.unbiased.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 1, 4]}
      x2: {dtype: float32, shape: [3, 4, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [1, 1, 5], data: {generator: uniform, low: 0.4, high: 2.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [batch_mat_mul, k]}
    outputs: [div]
- <<: *habd019
  id: constant-after-batched.nhwc.sub.first-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 5, 3]}
      x2: {dtype: float32, shape: [4, 3, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [5, 1]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [batch_mat_mul, k]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-batched.sub.scalar.constant-first.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: []}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, batch_mat_mul]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-batched.mul.one-element.constant-first.long
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 2, 19]}
      x2: {dtype: float32, shape: [5, 19, 22], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [1, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, batch_mat_mul]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-batched.nhwc.div.last-axis.constant-first.unbiased.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [4, 1]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, batch_mat_mul]}
    outputs: [div]
- <<: *habd019
  id: constant-after-batched.mul.whole.constant-first.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 16]}
      x2: {dtype: float32, shape: [2, 16, 16], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [2, 6, 16], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, batch_mat_mul]}
    outputs: [mul]
- <<: *habd019
  id: constant-after-batched.activated
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 4, 6]}
      x2: {dtype: float32, shape: [5, 6, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [5]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [batch_mat_mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [clamp, k]}
    outputs: [add]
- <<: *habd019
  id: constant-after-batched.sub.stretching.constant-first.unbiased.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 2, 8]}
      x2: {dtype: float32, shape: [3, 8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [2, 1, 1, 8]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, batch_mat_mul]}
    outputs: [sub]
- <<: *habd019
  id: constant-after-batched.mul.higher-rank.constant-first.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 1, 3]}
      x2: {dtype: float32, shape: [5, 3, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants: {k: {dtype: float32, shape: [1, 1, 1, 3], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, batch_mat_mul]}
    outputs: [mul]
- <<: &h0e3dd3 {description: 'A gain folds along the next weights'' input axis, and an offset does not reach padding.', tags: [generated]}
  id: constant-before-conv
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 6]}}
    constants:
      k: {dtype: float32, shape: [6, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [3, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [mul, w, k2]}
    outputs: [convolution2d]
- <<: *h0e3dd3
  id: constant-before-conv.nhwc.batch-norm.last-axis.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 8]}}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: float32, shape: [8, 3, 3, 8], data: {generator: uniform, low: -0.3, high: 0.3}}
      k5: {dtype: float32, shape: [8]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [x, k, k4, k2, k3]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [batch_normalization, w, k5]}
    outputs: [convolution2d]
- <<: *h0e3dd3
  id: constant-before-conv.nhwc.rectified-mul.scalar.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [mul]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [relu, w, k2]}
    outputs: [convolution2d]
- <<: *h0e3dd3
  id: constant-before-conv.div.whole.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: 0.4, high: 2.0}}
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [div, w, k2]}
    outputs: [convolution2d]
- <<: *h0e3dd3
  id: constant-before-conv.add.whole.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 22, 5, 4]}}
    constants:
      k: {dtype: float32, shape: [1, 22, 5, 4]}
      w: {dtype: float32, shape: [19, 22, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k2: {dtype: float32, shape: [19]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [add, w, k2]}
    outputs: [convolution2d]
- <<: *h0e3dd3
  id: constant-before-conv.nhwc.sub.whole
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 6, 6]}}
    constants:
      k: {dtype: float32, shape: [2, 7, 6, 6]}
      w: {dtype: float32, shape: [3, 3, 3, 6], data: {generator: uniform, low: -0.4, high: 0.4}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [sub, w, k2]}
    outputs: [convolution2d]
- <<: *h0e3dd3
  id: constant-before-conv.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 6, 4, 6], scale: 0.0314, zero_point: 14}}
    constants:
      k: {dtype: int8, shape: [6, 1, 1], scale: 0.0169, zero_point: 22}
      w: {dtype: int8, shape: [3, 6, 3, 3], scale: [0.00333, 0.00256, 0.00389], axis: 0}
      b: {dtype: int32, shape: [3], scale: [0.000207459, 0.000159488, 0.000242347], axis: 0}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0623, zero_point: -14}]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 0, 1]}, inputs: [mul, w, b], outputs: [{dtype: int8, scale: 0.0925, zero_point: 46}]}
    outputs: [convolution2d]
- <<: *h0e3dd3
  id: constant-before-conv.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 6, 4, 6]}}
    constants:
      k: {dtype: float16, shape: [6, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float16, shape: [6, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k2: {dtype: float16, shape: [6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [mul, w, k2]}
    outputs: [convolution2d]
- <<: *h0e3dd3
  id: constant-before-conv.mul-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 7, 4]}}
    constants:
      k: {dtype: float32, shape: [6, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [3, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [mul, w, k2]}
    outputs: [convolution2d, mul]
- <<: *h0e3dd3
  id: constant-before-grouped
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4, 6]}}
    constants:
      k: {dtype: float32, shape: [6, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], groups: 2}, inputs: [mul, w, k2]}
    outputs: [convolution2d]
- <<: *h0e3dd3
  id: constant-before-grouped.nhwc.sub.scalar.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: []}
      w: {dtype: float32, shape: [4, 3, 3, 2], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [sub, w, k2]}
    outputs: [convolution2d]
- <<: *h0e3dd3
  id: constant-before-grouped.nhwc.add.whole.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      k: {dtype: float32, shape: [1, 5, 4, 8]}
      w: {dtype: float32, shape: [8, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [add, w, k2]}
    outputs: [convolution2d]
- <<: *h0e3dd3
  id: constant-before-grouped.nhwc.div.last-axis.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 7, 4]}}
    constants:
      k: {dtype: float32, shape: [7, 1], data: {generator: uniform, low: 0.4, high: 2.0}}
      w: {dtype: float32, shape: [6, 3, 3, 2], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [div, w, k2]}
    outputs: [convolution2d]
- <<: *h0e3dd3
  id: constant-before-grouped.batch-norm.last-axis.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 22, 4, 5]}}
    constants:
      k: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [22], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: float32, shape: [22, 11, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k5: {dtype: float32, shape: [22]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [x, k, k4, k2, k3]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], groups: 2}, inputs: [batch_normalization, w, k5]}
    outputs: [convolution2d]
- <<: *h0e3dd3
  id: constant-before-grouped.nhwc.rectified-mul.whole
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 4, 6]}}
    constants:
      k: {dtype: float32, shape: [2, 7, 4, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [mul]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [relu, w, k2]}
    outputs: [convolution2d]
- <<: *h0e3dd3
  id: constant-before-depthwise
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 6, 7]}}
    constants:
      k: {dtype: float32, shape: [3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 1]}, inputs: [mul, w, k2]}
    outputs: [depthwise_convolution2d]
- <<: *h0e3dd3
  id: constant-before-depthwise.nhwc.rectified-mul.whole.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 8]}}
    constants:
      k: {dtype: float32, shape: [2, 4, 5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [mul]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [relu, w, k2]}
    outputs: [depthwise_convolution2d]
- <<: *h0e3dd3
  id: constant-before-depthwise.add.scalar.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: []}
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [add, w, k2]}
    outputs: [depthwise_convolution2d]
- <<: *h0e3dd3
  id: constant-before-depthwise.nhwc.div.last-axis.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 19]}}
    constants:
      k: {dtype: float32, shape: [4, 1], data: {generator: uniform, low: 0.4, high: 2.0}}
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [19]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {stride: [2, 2], padding: [1, 1, 0, 1]}, inputs: [div, w, k2]}
    outputs: [depthwise_convolution2d]
- <<: *h0e3dd3
  id: constant-before-depthwise.nhwc.sub.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      k: {dtype: float32, shape: [8]}
      w: {dtype: float32, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [sub, w, k2]}
    outputs: [depthwise_convolution2d]
- <<: *h0e3dd3
  id: constant-before-depthwise.nhwc.batch-norm.whole.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 4, 3]}}
    constants:
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k5: {dtype: float32, shape: [3]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [x, k, k4, k2, k3]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [batch_normalization, w, k5]}
    outputs: [depthwise_convolution2d]
- <<: *h0e3dd3
  id: constant-before-transposed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 6, 7]}}
    constants:
      k: {dtype: float32, shape: [3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [3, 3, 2, 2], data: {generator: uniform, low: -0.8, high: 0.8}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [mul, w, k2]}
    outputs: [transpose_convolution2d]
- <<: *h0e3dd3
  id: constant-before-transposed.nhwc.add.whole.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [1, 4, 4, 4]}
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [add, w, k2]}
    outputs: [transpose_convolution2d]
- <<: *h0e3dd3
  id: constant-before-transposed.nhwc.rectified-mul.last-axis.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 22]}}
    constants:
      k: {dtype: float32, shape: [4, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [22, 2, 2, 22], data: {generator: uniform, low: -0.3, high: 0.3}}
      k2: {dtype: float32, shape: [22]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [mul]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2]}, inputs: [relu, w, k2]}
    outputs: [transpose_convolution2d]
- <<: *h0e3dd3
  id: constant-before-transposed.sub.scalar.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: []}
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [sub, w, k2]}
    outputs: [transpose_convolution2d]
- <<: *h0e3dd3
  id: constant-before-transposed.div.scalar.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 1, 1]}}
    constants:
      k: {dtype: float32, shape: [], data: {generator: uniform, low: 0.4, high: 2.0}}
      w: {dtype: float32, shape: [5, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [div, w, k2]}
    outputs: [transpose_convolution2d]
- <<: *h0e3dd3
  id: constant-before-transposed.batch-norm.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4]}}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: float32, shape: [16, 8, 2, 2], data: {generator: uniform, low: -0.5, high: 0.5}}
      k5: {dtype: float32, shape: [16]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [x, k, k4, k2, k3]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [batch_normalization, w, k5]}
    outputs: [transpose_convolution2d]
- <<: *h0e3dd3
  id: constant-before-dense
  graph:
    inputs: {x: {dtype: float32, shape: [7, 4]}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [5, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: fully_connected, op: FullyConnected, inputs: [mul, w, k2]}
    outputs: [fully_connected]
- <<: *h0e3dd3
  id: constant-before-dense.nhwc.sub.last-axis.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [6, 1]}
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: fully_connected, op: FullyConnected, inputs: [sub, w, k2]}
    outputs: [fully_connected]
- <<: *h0e3dd3
  id: constant-before-dense.nhwc.div.scalar.unit
  graph:
    inputs: {x: {dtype: float32, shape: [8, 1]}}
    constants:
      k: {dtype: float32, shape: [], data: {generator: uniform, low: 0.4, high: 2.0}}
      w: {dtype: float32, shape: [6, 1], data: {generator: uniform, low: -3.0, high: 3.0}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: fully_connected, op: FullyConnected, inputs: [div, w, k2]}
    outputs: [fully_connected]
- <<: *h0e3dd3
  id: constant-before-dense.nhwc.add.whole.packed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 16]}}
    constants:
      k: {dtype: float32, shape: [3, 16]}
      w: {dtype: float32, shape: [8, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: fully_connected, op: FullyConnected, inputs: [add, w, k2]}
    outputs: [fully_connected]
- <<: *h0e3dd3
  id: constant-before-dense.batch-norm.whole.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k5: {dtype: float32, shape: [6]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [x, k, k4, k2, k3]}
    - {name: fully_connected, op: FullyConnected, inputs: [batch_normalization, w, k5]}
    outputs: [fully_connected]
- <<: *h0e3dd3
  id: constant-before-dense.rectified-mul.scalar
  graph:
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    constants:
      k: {dtype: float32, shape: [], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [mul]}
    - {name: fully_connected, op: FullyConnected, inputs: [relu, w, k2]}
    outputs: [fully_connected]
- <<: *h0e3dd3
  id: constant-before-matmul
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6]}}
    constants:
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [6, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, w]}
    outputs: [batch_mat_mul]
- <<: *h0e3dd3
  id: constant-before-matmul.nhwc.div.scalar.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7]}}
    constants:
      k: {dtype: float32, shape: [], data: {generator: uniform, low: 0.4, high: 2.0}}
      w: {dtype: float32, shape: [7, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [div, w]}
    outputs: [batch_mat_mul]
- <<: *h0e3dd3
  id: constant-before-matmul.nhwc.add.whole
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants:
      k: {dtype: float32, shape: [5, 6]}
      w: {dtype: float32, shape: [6, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [add, w]}
    outputs: [batch_mat_mul]
- <<: *h0e3dd3
  id: constant-before-matmul.batch-norm.last-axis
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
      w: {dtype: float32, shape: [8, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [x, k, k4, k2, k3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [batch_normalization, w]}
    outputs: [batch_mat_mul]
- <<: *h0e3dd3
  id: constant-before-matmul.nhwc.rectified-mul.scalar.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [mul]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [relu, w]}
    outputs: [batch_mat_mul]
- <<: *h0e3dd3
  id: constant-before-matmul.sub.scalar.unit
  graph:
    inputs: {x: {dtype: float32, shape: [8, 1]}}
    constants:
      k: {dtype: float32, shape: []}
      w: {dtype: float32, shape: [1, 3], data: {generator: uniform, low: -3.0, high: 3.0}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [sub, w]}
    outputs: [batch_mat_mul]
- <<: &h191a28 {description: 'A batch normalization folds into the weights along their output axis, epsilon included.', tags: [generated]}
  id: normalized-conv
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6, 1, 3], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 0, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-conv.nhwc.unbiased.large-epsilon.scale.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
      k5: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [4]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3, epsilon: 0.3}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_normalization, k5]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k6]}
    outputs: [add]
- <<: *h191a28
  id: normalized-conv.nhwc.unbiased.relu
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 2, 2, 6], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [0, 1, 0, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h191a28
  id: normalized-conv.other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [3, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-conv.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 3, 7, 6]}}
    constants:
      w: {dtype: float16, shape: [5, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float16, shape: [5]}
      k2: {dtype: float16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float16, shape: [5], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-conv.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [1, 6, 7, 4]}}
    constants:
      w: {dtype: bfloat16, shape: [6, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: bfloat16, shape: [6]}
      k2: {dtype: bfloat16, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: bfloat16, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: bfloat16, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: bfloat16, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-conv.large-epsilon.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 1, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1, epsilon: 0.3}, inputs: [convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-pointwise
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 5, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-pointwise.nhwc.large-epsilon.scale.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 7, 1]}}
    constants:
      w: {dtype: float32, shape: [5, 1, 1, 1], data: {generator: uniform, low: -3.0, high: 3.0}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [5], data: {generator: uniform, low: 0.25, high: 2.0}}
      k6: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [5]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3, epsilon: 0.3}, inputs: [convolution2d, k2, k5, k3, k4]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_normalization, k6]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k7]}
    outputs: [add]
- <<: *h191a28
  id: normalized-pointwise.unbiased.large-epsilon.relu.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1, epsilon: 0.3}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h191a28
  id: normalized-pointwise.other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-grouped
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-grouped.nhwc.unbiased.large-epsilon.relu
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3, epsilon: 0.3}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h191a28
  id: normalized-grouped.unbiased.large-epsilon.scale.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [16, 8, 2, 2], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [16], data: {generator: uniform, low: 0.25, high: 2.0}}
      k5: {dtype: float32, shape: [16, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [16, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1], groups: 2}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1, epsilon: 0.3}, inputs: [convolution2d, k, k4, k2, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_normalization, k5]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k6]}
    outputs: [add]
- <<: *h191a28
  id: normalized-grouped.other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [2, 2, 2, 2], groups: 2}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-depthwise
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [depthwise_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-depthwise.unbiased.large-epsilon.relu.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1, epsilon: 0.3}, inputs: [depthwise_convolution2d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h191a28
  id: normalized-depthwise.nhwc.large-epsilon.scale
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 6, 3]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
      k6: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [3]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3, epsilon: 0.3}, inputs: [depthwise_convolution2d, k2, k5, k3, k4]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_normalization, k6]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k7]}
    outputs: [add]
- <<: *h191a28
  id: normalized-depthwise.other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [1, 2, 2, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [depthwise_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-depthwise.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 6, 7, 6]}}
    constants:
      w: {dtype: float16, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float16, shape: [6]}
      k2: {dtype: float16, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float16, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [depthwise_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-depthwise.nhwc.unbiased.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 6, 3]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [depthwise_convolution2d, k, k4, k2, k3]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-depthwise.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [1, 5, 7, 4]}}
    constants:
      w: {dtype: bfloat16, shape: [1, 2, 2, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: bfloat16, shape: [5]}
      k2: {dtype: bfloat16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: bfloat16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: bfloat16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: bfloat16, shape: [5], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [depthwise_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-multiplied
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 1, 3, 10], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [10]}
      k2: {dtype: float32, shape: [10], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [10], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [10], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [10], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 0, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [depthwise_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-multiplied.unbiased.large-epsilon.scale.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 22, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 44], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [44], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [44], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [44], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [44], data: {generator: uniform, low: 0.25, high: 2.0}}
      k5: {dtype: float32, shape: [44, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [44, 1, 1]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1, epsilon: 0.3}, inputs: [depthwise_convolution2d, k, k4, k2, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_normalization, k5]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k6]}
    outputs: [add]
- <<: *h191a28
  id: normalized-multiplied.nhwc.large-epsilon.relu.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [16], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3, epsilon: 0.3}, inputs: [depthwise_convolution2d, k2, k5, k3, k4]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h191a28
  id: normalized-multiplied.other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 12], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [12]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [depthwise_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-transposed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [3, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [transpose_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-transposed.nhwc.unbiased.large-epsilon.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3, epsilon: 0.3}, inputs: [transpose_convolution2d, k, k4, k2, k3]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-transposed.nhwc.scale.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4, 1]}}
    constants:
      w: {dtype: float32, shape: [5, 2, 2, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [5], data: {generator: uniform, low: 0.25, high: 2.0}}
      k6: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [5]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [transpose_convolution2d, k2, k5, k3, k4]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_normalization, k6]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k7]}
    outputs: [add]
- <<: *h191a28
  id: normalized-transposed.unbiased.relu.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 16, 4, 5]}}
    constants:
      w: {dtype: float32, shape: [8, 16, 2, 2], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [transpose_convolution2d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h191a28
  id: normalized-transposed.other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 5, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [transpose_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-transposed.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 6, 6, 7]}}
    constants:
      w: {dtype: float16, shape: [3, 6, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float16, shape: [3]}
      k2: {dtype: float16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float16, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [transpose_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-transposed.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [1, 5, 6, 7]}}
    constants:
      w: {dtype: bfloat16, shape: [3, 5, 2, 2], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: bfloat16, shape: [3]}
      k2: {dtype: bfloat16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: bfloat16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: bfloat16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: bfloat16, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [transpose_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-grouped-transposed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 2, 2, 2], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2], groups: 2}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [transpose_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-grouped-transposed.nhwc.unbiased.scale
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 6, 6]}}
    constants:
      w: {dtype: float32, shape: [4, 2, 2, 3], data: {generator: uniform, low: -0.8, high: 0.8}}
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
      k5: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [4]}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2], groups: 2}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [transpose_convolution2d, k, k4, k2, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_normalization, k5]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k6]}
    outputs: [add]
- <<: *h191a28
  id: normalized-grouped-transposed.large-epsilon.relu.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 2, 3, 3], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1], groups: 2}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1, epsilon: 0.3}, inputs: [transpose_convolution2d, k2, k5, k3, k4]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h191a28
  id: normalized-grouped-transposed.other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 2, 2], data: {generator: uniform, low: -0.8, high: 0.8}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [12], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [12], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [12], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [12], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2], groups: 2}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [transpose_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-conv3d
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 2, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, stride: [2, 2, 2], padding: [0, 1, 0, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [convolution3d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-conv3d.nhwc.unbiased.large-epsilon.relu
  graph:
    inputs: {x: {dtype: float32, shape: [1, 2, 7, 6, 3]}}
    constants:
      w: {dtype: float32, shape: [6, 3, 3, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 4, epsilon: 0.3}, inputs: [convolution3d, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h191a28
  id: normalized-conv3d.large-epsilon.scale.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 2, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 8, 3, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [16], data: {generator: uniform, low: 0.25, high: 2.0}}
      k6: {dtype: float32, shape: [16, 1, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [16, 1, 1, 1]}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1, epsilon: 0.3}, inputs: [convolution3d, k2, k5, k3, k4]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_normalization, k6]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k7]}
    outputs: [add]
- <<: *h191a28
  id: normalized-conv3d.other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 2, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, padding: [1, 1, 1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 4}, inputs: [convolution3d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-dense
  graph:
    inputs: {x: {dtype: float32, shape: [4, 7]}}
    constants:
      w: {dtype: float32, shape: [5, 7], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [5], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [fully_connected, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-dense.nhwc.unbiased.large-epsilon.relu.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 1]}}
    constants:
      w: {dtype: float32, shape: [6, 1], data: {generator: uniform, low: -3.0, high: 3.0}}
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1, epsilon: 0.3}, inputs: [fully_connected, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h191a28
  id: normalized-dense.nhwc.scale.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
      k6: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [fully_connected, k2, k5, k3, k4]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_normalization, k6]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k7]}
    outputs: [add]
- <<: *h191a28
  id: normalized-dense.other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [6, 9]}}
    constants:
      w: {dtype: float32, shape: [3, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 0}, inputs: [fully_connected, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-dense.float16
  graph:
    inputs: {x: {dtype: float16, shape: [7, 6]}}
    constants:
      w: {dtype: float16, shape: [5, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [5]}
      k2: {dtype: float16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float16, shape: [5], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [fully_connected, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-dense.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [5, 8]}}
    constants:
      w: {dtype: bfloat16, shape: [5, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: bfloat16, shape: [5]}
      k2: {dtype: bfloat16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: bfloat16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: bfloat16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: bfloat16, shape: [5], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [fully_connected, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-dense.relu.packed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 16], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [16], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [fully_connected, k2, k5, k3, k4]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h191a28
  id: normalized-dense-rows
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6, 3]}}
    constants:
      w: {dtype: float32, shape: [6, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 2}, inputs: [fully_connected, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-dense-rows.nhwc.unbiased.large-epsilon.scale
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [5], data: {generator: uniform, low: 0.25, high: 2.0}}
      k5: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 2, epsilon: 0.3}, inputs: [fully_connected, k, k4, k2, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_normalization, k5]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k6]}
    outputs: [add]
- <<: *h191a28
  id: normalized-dense-rows.nhwc.large-epsilon.relu.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 2, epsilon: 0.3}, inputs: [fully_connected, k2, k5, k3, k4]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h191a28
  id: normalized-dense-rows.other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 3]}}
    constants:
      w: {dtype: float32, shape: [5, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [fully_connected, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-matmul
  graph:
    inputs: {x: {dtype: float32, shape: [3, 7]}}
    constants:
      w: {dtype: float32, shape: [7, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-matmul.nhwc.unbiased.large-epsilon.scale.long
  graph:
    inputs: {x: {dtype: float32, shape: [7, 19]}}
    constants:
      w: {dtype: float32, shape: [19, 19], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [19], data: {generator: uniform, low: 0.25, high: 2.0}}
      k5: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [19]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1, epsilon: 0.3}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_normalization, k5]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k6]}
    outputs: [add]
- <<: *h191a28
  id: normalized-matmul.nhwc.unbiased.relu
  graph:
    inputs: {x: {dtype: float32, shape: [6, 9]}}
    constants:
      w: {dtype: float32, shape: [9, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h191a28
  id: normalized-matmul.other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [8, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 0}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-matmul.float16
  graph:
    inputs: {x: {dtype: float16, shape: [8, 7]}}
    constants:
      w: {dtype: float16, shape: [7, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-matmul.unbiased.large-epsilon.relu.packed
  graph:
    inputs: {x: {dtype: float32, shape: [8, 16]}}
    constants:
      w: {dtype: float32, shape: [16, 8], data: {generator: uniform, low: -0.7, high: 0.7}}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1, epsilon: 0.3}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h191a28
  id: normalized-matmul.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 7]}}
    constants:
      w: {dtype: bfloat16, shape: [7, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: bfloat16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: bfloat16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: bfloat16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: bfloat16, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-batched
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6, 2]}
      x2: {dtype: float32, shape: [4, 2, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [5], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 2}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-batched.nhwc.unbiased.large-epsilon
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 5, 2]}
      x2: {dtype: float32, shape: [6, 2, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 2, epsilon: 0.3}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    outputs: [batch_normalization]
- <<: *h191a28
  id: normalized-batched.unbiased.large-epsilon.scale.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 3, 1]}
      x2: {dtype: float32, shape: [5, 1, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [5], data: {generator: uniform, low: 0.25, high: 2.0}}
      k5: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k6: {dtype: float32, shape: [5]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 2, epsilon: 0.3}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_normalization, k5]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k6]}
    outputs: [add]
- <<: *h191a28
  id: normalized-batched.nhwc.unbiased.relu.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 2}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_normalization]}
    outputs: [relu]
- <<: *h191a28
  id: normalized-batched.other-axis
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 4]}
      x2: {dtype: float32, shape: [2, 4, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
    constants:
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [batch_mat_mul, k, k4, k2, k3]}
    outputs: [batch_normalization]
- <<: &h9203d3 {description: 'Constants that fold one after another keep their order, and stop at an activation.', tags: [generated]}
  id: affine-chain
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [5, 3, 2, 2], data: {generator: uniform, low: -0.8, high: 0.8}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5, 1, 1]}
      k3: {dtype: float32, shape: [5, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k3]}
    outputs: [mul]
- <<: *h9203d3
  id: affine-chain.nhwc.batch-norm.sub-div.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
      k5: {dtype: float32, shape: [4]}
      k6: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.4, high: 2.0}}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [x, k, k4, k2, k3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [batch_normalization, k5]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, k6]}
    outputs: [div]
- <<: *h9203d3
  id: affine-chain.nhwc.dense.mul-mul.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    outputs: [mul2]
- <<: *h9203d3
  id: affine-chain.nhwc.batch-norm.add-add.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 22]}}
    constants:
      k: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [22], data: {generator: uniform, low: 0.25, high: 2.0}}
      k5: {dtype: float32, shape: [22]}
      k6: {dtype: float32, shape: [22]}
    layers:
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [x, k, k4, k2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_normalization, k5]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k6]}
    outputs: [add2]
- <<: *h9203d3
  id: affine-chain.depthwise.norm-norm.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
      k6: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k7: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k8: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k9: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [depthwise_convolution2d, k2, k5, k3, k4]}
    - {name: batch_normalization2, op: BatchNormalization, attrs: {axis: 1}, inputs: [batch_normalization, k6, k9, k7, k8]}
    outputs: [batch_normalization2]
- <<: *h9203d3
  id: affine-chain.nhwc.depthwise.add-relu-mul
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7, 6, 3]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3]}
      k3: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, k2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [relu, k3]}
    outputs: [mul]
- <<: *h9203d3
  id: affine-chain.depthwise.relu-add.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 1, 6]}}
    constants:
      w: {dtype: float32, shape: [1, 1, 3, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [0, 0, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [depthwise_convolution2d]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [relu, k2]}
    outputs: [add]
- <<: *h9203d3
  id: affine-chain.mul-add
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [3, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k3]}
    outputs: [add]
- <<: *h9203d3
  id: affine-chain.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 6, 6, 4]}}
    constants:
      w: {dtype: float16, shape: [3, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float16, shape: [3]}
      k2: {dtype: float16, shape: [3, 1, 1]}
      k3: {dtype: float16, shape: [3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 0, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k3]}
    outputs: [mul]
- <<: &h4d4073 {description: 'A fused sum broadcasts its addend, and overwrites it only if nothing else reads it.', tags: [generated]}
  id: residual-conv
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 4, 6]}
      x2: {dtype: float32, shape: [2, 3, 4, 6]}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-conv.nhwc.itself.addend-first.none.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 7, 5]}}
    constants: {w: {dtype: float32, shape: [5, 3, 3, 5], data: {generator: uniform, low: -0.4, high: 0.4}}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, convolution2d]}
    outputs: [add]
- <<: *h4d4073
  id: residual-conv.nhwc.each-batch.sigmoid.unbiased
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 7, 4, 3]}
      x2: {dtype: float32, shape: [1, 1, 1, 3]}
    constants: {w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [add]}
    outputs: [sigmoid]
- <<: *h4d4073
  id: residual-conv.nhwc.larger.addend-first.relu6.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 7, 1]}
      x2: {dtype: float32, shape: [2, 2, 6, 7, 1]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 1], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [1]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, convolution2d]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    outputs: [clamp]
- <<: *h4d4073
  id: residual-conv.computed.relu6.unbiased
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 7, 4]}
      x2: {dtype: float32, shape: [2, 5, 7, 4]}
    constants: {w: {dtype: float32, shape: [5, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x2]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, abs]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    outputs: [clamp]
- <<: *h4d4073
  id: residual-conv.own-input.addend-first.unbiased.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 19, 4, 5]}}
    constants: {w: {dtype: float32, shape: [19, 19, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, convolution2d]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-conv.nhwc.sibling.none.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 3, 3, 8], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8]}
      w2: {dtype: float32, shape: [8, 3, 3, 8], data: {generator: uniform, low: -0.3, high: 0.3}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w2, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d2, convolution2d]}
    outputs: [add]
- <<: *h4d4073
  id: residual-conv.addend-is-output
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 6, 4, 7]}
      x2: {dtype: float32, shape: [1, 6, 4, 7]}
    constants:
      w: {dtype: float32, shape: [6, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x2]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, abs]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu, abs]
- <<: *h4d4073
  id: residual-conv.nhwc.channels.addend-first.sigmoid
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 7, 4, 3]}
      x2: {dtype: float32, shape: [3]}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, convolution2d]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [add]}
    outputs: [sigmoid]
- <<: *h4d4073
  id: residual-conv.nhwc.part-of-input.addend-first.sigmoid.unbiased.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 4, 4]}
      x2: {dtype: float32, shape: [2, 4, 4, 4]}
    constants: {w: {dtype: float32, shape: [4, 3, 3, 8], data: {generator: uniform, low: -0.3, high: 0.3}}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 3}, inputs: [abs, x2]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [concat, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [abs, convolution2d]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [add]}
    outputs: [sigmoid]
- <<: *h4d4073
  id: residual-conv.addend-is-reread
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 6, 4]}
      x2: {dtype: float32, shape: [2, 5, 6, 4]}
    constants:
      w: {dtype: float32, shape: [5, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x2]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, abs]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [relu, abs]}
    outputs: [mul]
- <<: *h4d4073
  id: residual-conv.activated-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 7, 6]}
      x2: {dtype: float32, shape: [2, 3, 7, 6]}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [relu, x2]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu2]
- <<: *h4d4073
  id: residual-conv.subtracted
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 6, 7, 6]}
      x2: {dtype: float32, shape: [1, 6, 7, 6]}
    constants:
      w: {dtype: float32, shape: [6, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [convolution2d, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [sub]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-conv.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [1, 3, 4, 7], scale: 0.0326, zero_point: 12}
      x2: {dtype: int8, shape: [1, 3, 4, 7], scale: 0.0326, zero_point: 12}
    constants:
      w: {dtype: int8, shape: [3, 3, 3, 3], scale: [0.00296, 0.00392, 0.0047], axis: 0}
      b: {dtype: int32, shape: [3], scale: [9.6496e-05, 0.00012779201, 0.00015322], axis: 0}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0703, zero_point: 19}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2], outputs: [{dtype: int8, scale: 0.0919, zero_point: 21}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add], outputs: [{dtype: int8, scale: 0.0378, zero_point: -128}]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-conv.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [2, 6, 6, 7]}
      x2: {dtype: float16, shape: [2, 6, 6, 7]}
    constants:
      w: {dtype: float16, shape: [6, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float16, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-conv.quint8
  graph:
    inputs:
      x: {dtype: uint8, shape: [1, 3, 7, 4], scale: 0.0288, zero_point: 148}
      x2: {dtype: uint8, shape: [1, 3, 7, 4], scale: 0.0288, zero_point: 148}
    constants:
      w: {dtype: uint8, shape: [3, 3, 3, 3], scale: 0.00383, zero_point: 102}
      b: {dtype: int32, shape: [3], scale: 0.000110304}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: uint8, scale: 0.0637, zero_point: 148}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x2], outputs: [{dtype: uint8, scale: 0.0801, zero_point: 157}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add], outputs: [{dtype: uint8, scale: 0.0308}]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-depthwise
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 6, 4]}
      x2: {dtype: float32, shape: [2, 6, 6, 4]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-depthwise.nhwc.computed.addend-first.none.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 1, 6, 5]}
      x2: {dtype: float32, shape: [2, 1, 6, 5]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x2]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [abs, depthwise_convolution2d]}
    outputs: [add]
- <<: *h4d4073
  id: residual-depthwise.part-of-input.addend-first.relu6.unbiased
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 6, 6, 4]}
      x2: {dtype: float32, shape: [1, 6, 6, 4]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 12], data: {generator: uniform, low: -0.9, high: 0.9}}
      w2: {dtype: float32, shape: [6, 12, 1, 1], data: {generator: uniform, low: -0.8, high: 0.8}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [abs, x2]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [concat, w]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [depthwise_convolution2d, w2, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [abs, convolution2d]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    outputs: [clamp]
- <<: *h4d4073
  id: residual-depthwise.itself.addend-first.sigmoid.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, depthwise_convolution2d]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [add]}
    outputs: [sigmoid]
- <<: *h4d4073
  id: residual-depthwise.larger.none.unbiased.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 1, 4]}
      x2: {dtype: float32, shape: [2, 2, 6, 1, 4]}
    constants: {w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x2]}
    outputs: [add]
- <<: *h4d4073
  id: residual-depthwise.nhwc.sibling.addend-first.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      w2: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: depthwise_convolution2d2, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, depthwise_convolution2d2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-depthwise.nhwc.own-input.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    outputs: [clamp]
- <<: *h4d4073
  id: residual-depthwise.addend-is-output
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 5, 6, 7]}
      x2: {dtype: float32, shape: [1, 5, 6, 7]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x2]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, abs]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu, abs]
- <<: *h4d4073
  id: residual-depthwise.addend-is-reread
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 4, 6]}
      x2: {dtype: float32, shape: [2, 5, 4, 6]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x2]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, abs]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [relu, abs]}
    outputs: [mul]
- <<: *h4d4073
  id: residual-depthwise.activated-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 6, 7]}
      x2: {dtype: float32, shape: [2, 5, 6, 7]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [depthwise_convolution2d]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [relu, x2]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu2]
- <<: *h4d4073
  id: residual-depthwise.nhwc.channels.addend-first.sigmoid.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 5, 4, 8]}
      x2: {dtype: float32, shape: [8]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, depthwise_convolution2d]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [add]}
    outputs: [sigmoid]
- <<: *h4d4073
  id: residual-depthwise.nhwc.each-batch.addend-first.sigmoid.unbiased
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 4, 6, 5]}
      x2: {dtype: float32, shape: [1, 1, 1, 5]}
    constants: {w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, depthwise_convolution2d]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [add]}
    outputs: [sigmoid]
- <<: *h4d4073
  id: residual-depthwise.subtracted
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 7, 4]}
      x2: {dtype: float32, shape: [1, 3, 7, 4]}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [depthwise_convolution2d, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [sub]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-dense
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 6]}
      x2: {dtype: float32, shape: [3, 6]}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-dense.nhwc.own-input.addend-first.none.unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants: {w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, fully_connected]}
    outputs: [add]
- <<: *h4d4073
  id: residual-dense.computed.sigmoid.unbiased.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [6, 6]}
    constants: {w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x2]}
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, abs]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [add]}
    outputs: [sigmoid]
- <<: *h4d4073
  id: residual-dense.nhwc.channels.addend-first.sigmoid
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4]}
      x2: {dtype: float32, shape: [4]}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, fully_connected]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [add]}
    outputs: [sigmoid]
- <<: *h4d4073
  id: residual-dense.larger.relu6
  graph:
    inputs:
      x: {dtype: float32, shape: [7, 8]}
      x2: {dtype: float32, shape: [2, 7, 8]}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    outputs: [clamp]
- <<: *h4d4073
  id: residual-dense.sibling.relu6.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 9]}}
    constants:
      w: {dtype: float32, shape: [9, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [9]}
      w2: {dtype: float32, shape: [9, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [9]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: fully_connected2, op: FullyConnected, inputs: [x, w2, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected2, fully_connected]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    outputs: [clamp]
- <<: *h4d4073
  id: residual-dense.nhwc.part-of-input.addend-first.unbiased.long
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 22]}
      x2: {dtype: float32, shape: [3, 22]}
    constants: {w: {dtype: float32, shape: [22, 44], data: {generator: uniform, low: -0.4, high: 0.4}}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [abs, x2]}
    - {name: fully_connected, op: FullyConnected, inputs: [concat, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [abs, fully_connected]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-dense.addend-is-output
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 4]}
      x2: {dtype: float32, shape: [6, 4]}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x2]}
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, abs]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu, abs]
- <<: *h4d4073
  id: residual-dense.each-batch.addend-first.none
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 9]}
      x2: {dtype: float32, shape: [3, 9]}
    constants:
      w: {dtype: float32, shape: [9, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [9]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, fully_connected]}
    outputs: [add]
- <<: *h4d4073
  id: residual-dense.addend-is-reread
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 4]}
      x2: {dtype: float32, shape: [5, 4]}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x2]}
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, abs]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [relu, abs]}
    outputs: [mul]
- <<: *h4d4073
  id: residual-dense.activated-first
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 6]}
      x2: {dtype: float32, shape: [5, 6]}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [relu, x2]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu2]
- <<: *h4d4073
  id: residual-dense.subtracted
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 7]}
      x2: {dtype: float32, shape: [9, 7]}
    constants:
      w: {dtype: float32, shape: [7, 7], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [7]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [fully_connected, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [sub]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-dense.itself
  graph:
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, fully_connected]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-matmul
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 9]}
      x2: {dtype: float32, shape: [6, 9]}
    constants: {w: {dtype: float32, shape: [9, 9], data: {generator: uniform, low: -0.9, high: 0.9}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-matmul.channels.addend-first.sigmoid.unbiased.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6]}
      x2: {dtype: float32, shape: [6]}
    constants: {w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, batch_mat_mul]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [add]}
    outputs: [sigmoid]
- <<: *h4d4073
  id: residual-matmul.nhwc.sibling.addend-first.relu6.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, batch_mat_mul2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    outputs: [clamp]
- <<: *h4d4073
  id: residual-matmul.nhwc.part-of-input.none.unbiased
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 4]}
      x2: {dtype: float32, shape: [6, 4]}
    constants: {w: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: concat, op: Concat, attrs: {axis: 1}, inputs: [abs, x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [concat, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, abs]}
    outputs: [add]
- <<: *h4d4073
  id: residual-matmul.nhwc.larger.sigmoid.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 16]}
      x2: {dtype: float32, shape: [2, 8, 16]}
    constants: {w: {dtype: float32, shape: [16, 16], data: {generator: uniform, low: -0.7, high: 0.7}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x2]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [add]}
    outputs: [sigmoid]
- <<: *h4d4073
  id: residual-matmul.itself.addend-first.none
  graph:
    inputs: {x: {dtype: float32, shape: [9, 5]}}
    constants: {w: {dtype: float32, shape: [5, 5], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, batch_mat_mul]}
    outputs: [add]
- <<: *h4d4073
  id: residual-matmul.own-input.addend-first.long
  graph:
    inputs: {x: {dtype: float32, shape: [5, 19]}}
    constants: {w: {dtype: float32, shape: [19, 19], data: {generator: uniform, low: -0.6, high: 0.6}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, batch_mat_mul]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-matmul.nhwc.computed.relu6.unbiased
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 3]}
      x2: {dtype: float32, shape: [6, 3]}
    constants: {w: {dtype: float32, shape: [3, 3], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, abs]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    outputs: [clamp]
- <<: *h4d4073
  id: residual-matmul.addend-is-output
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 6]}
      x2: {dtype: float32, shape: [8, 6]}
    constants: {w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, abs]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu, abs]
- <<: *h4d4073
  id: residual-matmul.addend-is-reread
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 9]}
      x2: {dtype: float32, shape: [6, 9]}
    constants: {w: {dtype: float32, shape: [9, 9], data: {generator: uniform, low: -0.9, high: 0.9}}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, abs]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [relu, abs]}
    outputs: [mul]
- <<: *h4d4073
  id: residual-matmul.activated-first
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 8]}
      x2: {dtype: float32, shape: [9, 8]}
    constants: {w: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [batch_mat_mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [relu, x2]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu2]
- <<: *h4d4073
  id: residual-matmul.subtracted
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 5]}
      x2: {dtype: float32, shape: [9, 5]}
    constants: {w: {dtype: float32, shape: [5, 5], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [batch_mat_mul, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [sub]}
    outputs: [relu]
- <<: *h4d4073
  id: residual-matmul.each-batch
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 6]}
      x2: {dtype: float32, shape: [3, 6]}
    constants: {w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    outputs: [relu]
- <<: &h107360 {description: A pad joins a window's own padding only if the window then sees the same values., tags: [generated]}
  id: padded-conv
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.nhwc.same-style.own-even.oblong
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 2, 3, 6], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 1], [0, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.nhwc.before-only.own-uneven.dilated.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [2, 0], [1, 0], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {dilation: [2, 2], padding: [0, 1, 1, 0]}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.even.own-uneven.ceil
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 1], [1, 1]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 0]}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.nhwc.top-equals-left.own-uneven.strided.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 19]}}
    constants:
      w: {dtype: float32, shape: [19, 3, 3, 19], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [1, 0], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {stride: [2, 2], padding: [0, 1, 1, 0]}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.nhwc.by-axis.ceil
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 7, 3]}}
    constants:
      w: {dtype: float32, shape: [5, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 1], [2, 2], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {stride: [2, 2]}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.beyond-window.own-even.strided.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [3, 0], [0, 4]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 1, 1]}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.bottom-equals-right.oblong
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 6, 2, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [0, 1], [2, 1]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.value
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -1.5}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.reflect
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [5, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: reflect, value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.edge
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: edge, value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.symmetric
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: symmetric, value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.channels
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 7, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.batches
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [1, 6, 6, 7], scale: 0.0304, zero_point: 10}}
    constants:
      w: {dtype: int8, shape: [5, 6, 3, 3], scale: [0.00215, 0.00388, 0.00318, 0.00285, 0.00186], axis: 0}
      b: {dtype: int32, shape: [5], scale: [6.536e-05, 0.000117952004, 9.6672e-05, 8.664e-05, 5.6544e-05], axis: 0}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w, b], outputs: [{dtype: int8, scale: 0.0894, zero_point: 19}]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 6, 4, 7]}}
    constants:
      w: {dtype: float16, shape: [3, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float16, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.top-equals-left.dilated
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [5, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [1, 0]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, dilation: [2, 2]}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-conv.pad-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [convolution2d, pad]
- <<: *h107360
  id: padded-conv.nhwc.bottom-equals-right.own-even.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 16]}}
    constants:
      w: {dtype: float32, shape: [8, 3, 3, 16], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 1], [2, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [pad, w, k]}
    outputs: [convolution2d]
- <<: *h107360
  id: padded-depthwise
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h107360
  id: padded-depthwise.nhwc.by-axis.own-even.oblong.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 16]}}
    constants:
      w: {dtype: float32, shape: [1, 2, 3, 16], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 1], [2, 2], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [pad, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h107360
  id: padded-depthwise.bottom-equals-right.own-uneven.dilated.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [0, 1], [2, 1]], value: -0.0}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, dilation: [2, 2], padding: [0, 1, 1, 0]}, inputs: [pad, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h107360
  id: padded-depthwise.nhwc.beyond-window.strided.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [3, 0], [0, 4], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {stride: [2, 2]}, inputs: [pad, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h107360
  id: padded-depthwise.same-style.own-even.ceil
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [0, 1], [0, 1]], value: -0.0}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 1, 1]}, inputs: [pad, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h107360
  id: padded-depthwise.nhwc.even.own-uneven
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 6, 3]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 1], [1, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [0, 1, 1, 0]}, inputs: [pad, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h107360
  id: padded-depthwise.nhwc.before-only.oblong
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7, 6, 6]}}
    constants:
      w: {dtype: float32, shape: [1, 2, 3, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [2, 0], [1, 0], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, inputs: [pad, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h107360
  id: padded-depthwise.top-equals-left.own-even.strided
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [1, 0]], value: -0.0}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 1, 1]}, inputs: [pad, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h107360
  id: padded-depthwise.value
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 6], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -1.5}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h107360
  id: padded-depthwise.reflect
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: reflect, value: -0.0}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h107360
  id: padded-depthwise.edge
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: edge, value: -0.0}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h107360
  id: padded-depthwise.symmetric
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 5], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: symmetric, value: -0.0}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h107360
  id: padded-depthwise.channels
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 7], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [7]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h107360
  id: padded-depthwise.batches
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [depthwise_convolution2d]
- <<: *h107360
  id: padded-max
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 4], data: {generator: uniform, low: -4.0, high: 1.0}}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, function: max, window: [3, 3]}, inputs: [pad]}
    outputs: [max]
- <<: *h107360
  id: padded-max.nhwc.bottom-equals-right.own-uneven.ceil.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 22], data: {generator: uniform, low: -4.0, high: 1.0}}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 1], [2, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], padding: [0, 1, 1, 0], function: max, window: [3, 3], rounding: ceil}, inputs: [pad]}
    outputs: [max]
- <<: *h107360
  id: padded-max.beyond-window.own-even.dilated.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4], data: {generator: uniform, low: -4.0, high: 1.0}}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [3, 0], [0, 4]], value: -0.0}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, dilation: [2, 2], padding: [1, 1, 1, 1], function: max, window: [3, 3]}, inputs: [pad]}
    outputs: [max]
- <<: *h107360
  id: padded-max.nhwc.top-equals-left.own-even.oblong
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 7, 3], data: {generator: uniform, low: -4.0, high: 1.0}}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [1, 0], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {padding: [1, 1, 1, 1], function: max, window: [2, 3]}, inputs: [pad]}
    outputs: [max]
- <<: *h107360
  id: padded-max.nhwc.same-style.oblong.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 7, 1], data: {generator: uniform, low: -4.0, high: 1.0}}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 1], [0, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {function: max, window: [2, 3]}, inputs: [pad]}
    outputs: [max]
- <<: *h107360
  id: padded-max.nhwc.even.own-uneven.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4], data: {generator: uniform, low: -4.0, high: 1.0}}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 1], [1, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {padding: [0, 1, 1, 0], function: max, window: [3, 3]}, inputs: [pad]}
    outputs: [max]
- <<: *h107360
  id: padded-max.by-axis.strided
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 6, 7], data: {generator: uniform, low: -4.0, high: 1.0}}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 1], [2, 2]], value: -0.0}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], function: max, window: [3, 3]}, inputs: [pad]}
    outputs: [max]
- <<: *h107360
  id: padded-max.value
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 4], data: {generator: uniform, low: -4.0, high: 1.0}}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -1.5}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, function: max, window: [3, 3]}, inputs: [pad]}
    outputs: [max]
- <<: *h107360
  id: padded-max.nhwc.before-only.own-uneven.oblong
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 7, 3], data: {generator: uniform, low: -4.0, high: 1.0}}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [2, 0], [1, 0], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {padding: [0, 1, 1, 0], function: max, window: [2, 3]}, inputs: [pad]}
    outputs: [max]
- <<: *h107360
  id: padded-max.reflect
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 6], data: {generator: uniform, low: -4.0, high: 1.0}}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: reflect, value: -0.0}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, function: max, window: [3, 3]}, inputs: [pad]}
    outputs: [max]
- <<: *h107360
  id: padded-max.edge
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 7], data: {generator: uniform, low: -4.0, high: 1.0}}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: edge, value: -0.0}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, function: max, window: [3, 3]}, inputs: [pad]}
    outputs: [max]
- <<: *h107360
  id: padded-max.symmetric
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 7, 4], data: {generator: uniform, low: -4.0, high: 1.0}}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: symmetric, value: -0.0}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, function: max, window: [3, 3]}, inputs: [pad]}
    outputs: [max]
- <<: *h107360
  id: padded-max.channels
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 7], data: {generator: uniform, low: -4.0, high: 1.0}}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, function: max, window: [3, 3]}, inputs: [pad]}
    outputs: [max]
- <<: *h107360
  id: padded-max.batches
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 7], data: {generator: uniform, low: -4.0, high: 1.0}}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, function: max, window: [3, 3]}, inputs: [pad]}
    outputs: [max]
- <<: *h107360
  id: padded-average
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 7, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [3, 3]}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-average.nhwc.beyond-window.own-uneven.strided.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [3, 0], [0, 4], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {stride: [2, 2], padding: [0, 1, 1, 0], function: average, window: [3, 3]}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-average.top-equals-left.own-even.ceil
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 7]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [1, 0]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 1, 1], function: average, window: [3, 3], rounding: ceil}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-average.nhwc.even.own-even.oblong.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 1, 3]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 1], [1, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {padding: [1, 1, 1, 1], function: average, window: [2, 3]}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-average.nhwc.bottom-equals-right.own-uneven.dilated.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 22]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 1], [2, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {dilation: [2, 2], padding: [0, 1, 1, 0], function: average, window: [3, 3]}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-average.nhwc.by-axis.own-even.dilated.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 8]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 1], [2, 2], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {dilation: [2, 2], padding: [1, 1, 1, 1], function: average, window: [3, 3]}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-average.before-only.own-uneven.dilated
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 7]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [2, 0], [1, 0]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, dilation: [2, 2], padding: [0, 1, 1, 0], function: average, window: [3, 3]}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-average.nhwc.same-style.oblong
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 1], [0, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {function: average, window: [2, 3]}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-average.value
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 7, 4]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -1.5}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [3, 3]}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-average.reflect
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4, 7]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: reflect, value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [3, 3]}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-average.edge
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 7]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: edge, value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [3, 3]}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-average.symmetric
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: symmetric, value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [3, 3]}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-average.channels
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 6, 4]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [3, 3]}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-average.batches
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 6, 4]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [3, 3]}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-counting-average
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 7, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [3, 3], count_padding: true}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-counting-average.nhwc.same-style.own-even.oblong.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 16]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 1], [0, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {padding: [1, 1, 1, 1], function: average, window: [2, 3], count_padding: true}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-counting-average.beyond-window.own-even.strided.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [3, 0], [0, 4]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 1, 1], function: average, window: [3, 3], count_padding: true}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-counting-average.by-axis.own-uneven.strided.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 1, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 1], [2, 2]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 0], function: average, window: [3, 3], count_padding: true}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-counting-average.top-equals-left.dilated.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 19, 4, 5]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [1, 0]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, dilation: [2, 2], function: average, window: [3, 3], count_padding: true}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-counting-average.nhwc.before-only.ceil
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [2, 0], [1, 0], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {stride: [2, 2], function: average, window: [3, 3], rounding: ceil, count_padding: true}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-counting-average.even.own-uneven.oblong
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 1], [1, 1]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, padding: [0, 1, 1, 0], function: average, window: [2, 3], count_padding: true}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-counting-average.nhwc.bottom-equals-right.strided.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 1, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 1], [2, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {stride: [2, 2], function: average, window: [3, 3], count_padding: true}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-counting-average.value
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 6, 7]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -1.5}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [3, 3], count_padding: true}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-counting-average.reflect
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 7]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: reflect, value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [3, 3], count_padding: true}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-counting-average.edge
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4, 7]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: edge, value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [3, 3], count_padding: true}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-counting-average.symmetric
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 4]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: symmetric, value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [3, 3], count_padding: true}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-counting-average.channels
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [3, 3], count_padding: true}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-counting-average.batches
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 4, 7]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [3, 3], count_padding: true}, inputs: [pad]}
    outputs: [average]
- <<: *h107360
  id: padded-transposed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 7]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [transpose_convolution2d]
- <<: *h107360
  id: padded-transposed.nhwc.top-equals-left.own-even.ceil.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5, 19]}}
    constants:
      w: {dtype: float32, shape: [22, 3, 3, 19], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [22]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 2], [1, 0], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2], padding: [1, 1, 1, 1]}, inputs: [pad, w, k]}
    outputs: [transpose_convolution2d]
- <<: *h107360
  id: padded-transposed.nhwc.same-style.own-uneven.oblong.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5, 8]}}
    constants:
      w: {dtype: float32, shape: [8, 2, 3, 8], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 1], [0, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [0, 1, 1, 0]}, inputs: [pad, w, k]}
    outputs: [transpose_convolution2d]
- <<: *h107360
  id: padded-transposed.nhwc.before-only.own-uneven.dilated.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 4], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [2, 0], [1, 0], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {dilation: [2, 2], padding: [0, 1, 1, 0]}, inputs: [pad, w, k]}
    outputs: [transpose_convolution2d]
- <<: *h107360
  id: padded-transposed.even.own-uneven.ceil
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 1], [1, 1]], value: -0.0}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 0]}, inputs: [pad, w, k]}
    outputs: [transpose_convolution2d]
- <<: *h107360
  id: padded-transposed.nhwc.bottom-equals-right.own-even.strided
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 7, 3]}}
    constants:
      w: {dtype: float32, shape: [5, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 1], [2, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {stride: [2, 2], padding: [1, 1, 1, 1]}, inputs: [pad, w, k]}
    outputs: [transpose_convolution2d]
- <<: *h107360
  id: padded-transposed.beyond-window.oblong.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 16, 2, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [8]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [3, 0], [0, 4]], value: -0.0}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [transpose_convolution2d]
- <<: *h107360
  id: padded-transposed.nhwc.by-axis.own-even.oblong
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 6, 6]}}
    constants:
      w: {dtype: float32, shape: [5, 2, 3, 6], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 1], [2, 2], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [pad, w, k]}
    outputs: [transpose_convolution2d]
- <<: *h107360
  id: padded-transposed.value
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], value: -1.5}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [transpose_convolution2d]
- <<: *h107360
  id: padded-transposed.reflect
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: reflect, value: -0.0}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [transpose_convolution2d]
- <<: *h107360
  id: padded-transposed.edge
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 5, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: edge, value: -0.0}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [transpose_convolution2d]
- <<: *h107360
  id: padded-transposed.symmetric
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 2], [0, 3]], mode: symmetric, value: -0.0}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [transpose_convolution2d]
- <<: *h107360
  id: padded-transposed.channels
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [transpose_convolution2d]
- <<: *h107360
  id: padded-transposed.batches
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 0], [0, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: transpose_convolution2d, op: TransposeConvolution2d, attrs: {layout: nchw}, inputs: [pad, w, k]}
    outputs: [transpose_convolution2d]
- <<: *h107360
  id: padded-conv3d
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 2, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 5, 3, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw}, inputs: [pad, w, k]}
    outputs: [convolution3d]
- <<: *h107360
  id: padded-conv3d.nhwc.beyond-window.own-uneven.dilated.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 3, 4], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [3, 0], [0, 4], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {dilation: [2, 2, 2], padding: [0, 0, 0, 1, 1, 0]}, inputs: [pad, w, k]}
    outputs: [convolution3d]
- <<: *h107360
  id: padded-conv3d.top-equals-left.own-even.ceil.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 0], [1, 2], [1, 0]], value: -0.0}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, stride: [2, 2, 2], padding: [0, 0, 1, 1, 1, 1]}, inputs: [pad, w, k]}
    outputs: [convolution3d]
- <<: *h107360
  id: padded-conv3d.even.oblong.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 16, 2, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 1, 2, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 0], [1, 1], [1, 1]], value: -0.0}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw}, inputs: [pad, w, k]}
    outputs: [convolution3d]
- <<: *h107360
  id: padded-conv3d.nhwc.bottom-equals-right.own-uneven.strided
  graph:
    inputs: {x: {dtype: float32, shape: [2, 2, 4, 7, 5]}}
    constants:
      w: {dtype: float32, shape: [5, 3, 3, 3, 5], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [0, 1], [2, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {stride: [2, 2, 2], padding: [0, 0, 0, 1, 1, 0]}, inputs: [pad, w, k]}
    outputs: [convolution3d]
- <<: *h107360
  id: padded-conv3d.nhwc.same-style.own-even.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 2, 1, 6, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3, 6], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [0, 1], [0, 1], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {padding: [0, 0, 1, 1, 1, 1]}, inputs: [pad, w, k]}
    outputs: [convolution3d]
- <<: *h107360
  id: padded-conv3d.value
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 2, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 5, 3, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 0], [1, 2], [0, 3]], value: -1.5}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw}, inputs: [pad, w, k]}
    outputs: [convolution3d]
- <<: *h107360
  id: padded-conv3d.by-axis.own-uneven
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 2, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 6, 3, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 0], [1, 1], [2, 2]], value: -0.0}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw, padding: [0, 0, 0, 1, 1, 0]}, inputs: [pad, w, k]}
    outputs: [convolution3d]
- <<: *h107360
  id: padded-conv3d.reflect
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 2, 4, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 6, 3, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 0], [1, 2], [0, 3]], mode: reflect, value: -0.0}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw}, inputs: [pad, w, k]}
    outputs: [convolution3d]
- <<: *h107360
  id: padded-conv3d.edge
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 2, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 5, 3, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 0], [1, 2], [0, 3]], mode: edge, value: -0.0}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw}, inputs: [pad, w, k]}
    outputs: [convolution3d]
- <<: *h107360
  id: padded-conv3d.nhwc.before-only.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 3, 3, 3, 4], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [4]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [2, 0], [1, 0], [0, 0]], value: -0.0}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, inputs: [pad, w, k]}
    outputs: [convolution3d]
- <<: *h107360
  id: padded-conv3d.symmetric
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 2, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [3, 6, 3, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [3]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 0], [1, 2], [0, 3]], mode: symmetric, value: -0.0}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw}, inputs: [pad, w, k]}
    outputs: [convolution3d]
- <<: *h107360
  id: padded-conv3d.channels
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 2, 7, 6]}}
    constants:
      w: {dtype: float32, shape: [5, 4, 3, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [1, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw}, inputs: [pad, w, k]}
    outputs: [convolution3d]
- <<: *h107360
  id: padded-conv3d.batches
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 2, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [5, 3, 3, 3, 3], data: {generator: uniform, low: -0.3, high: 0.3}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[1, 0], [0, 0], [1, 0], [1, 2], [0, 3]], value: -0.0}, inputs: [x]}
    - {name: convolution3d, op: Convolution3d, attrs: {layout: ncdhw}, inputs: [pad, w, k]}
    outputs: [convolution3d]
- <<: &h9b3d67 {description: 'A pad far below the data is neutral for a maximum, and for no average.', tags: [generated]}
  id: padded-far-below
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 6, 7]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 0], [1, 2]], value: -100}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], function: max, window: [3, 3]}, inputs: [pad]}
    outputs: [max]
- <<: *h9b3d67
  id: padded-far-below.nhwc.average.padded.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 4, 6]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [1, 0], [1, 2], [0, 0]], value: -100}, inputs: [x]}
    - {name: average, op: Pooling2d, attrs: {stride: [2, 2], padding: [1, 1, 1, 1], function: average, window: [3, 3]}, inputs: [pad]}
    outputs: [average]
- <<: *h9b3d67
  id: padded-far-below.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 5, 7, 4]}}
    layers:
    - {name: pad, op: Pad, attrs: {padding: [[0, 0], [0, 0], [1, 0], [1, 2]], value: -100}, inputs: [x]}
    - {name: max, op: Pooling2d, attrs: {layout: nchw, stride: [2, 2], function: max, window: [3, 3]}, inputs: [pad]}
    outputs: [max]
- <<: &hdd4a3a {description: 'Only a swap of the last two axes becomes a product''s flag, and it toggles one that is set.', tags: [generated]}
  id: turned-product-a
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 6, 2], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [3, 6, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, x2]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-a.last-first.rank2.flag-a.constant.biased.packed
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [transpose, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    outputs: [add]
- <<: *hdd4a3a
  id: turned-product-a.first-two.rank2.flag-b.scaled.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [16, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [0.3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *hdd4a3a
  id: turned-product-a.batch-last.rank4.matrix.biased
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 3, 2], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 3, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    outputs: [add]
- <<: *hdd4a3a
  id: turned-product-a.both-pairs.rank2.flag-a.scaled.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [0.3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [transpose, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *hdd4a3a
  id: turned-product-a.batch-inside.flag-a.matrix.scaled.packed
  graph:
    inputs: {x: {dtype: float32, shape: [8, 6, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [], data: [0.3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 2]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [transpose, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k2]}
    outputs: [mul]
- <<: *hdd4a3a
  id: turned-product-a.reversed.flag-b.constant.scaled
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [5, 5, 2], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [], data: [0.3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 1, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k2]}
    outputs: [mul]
- <<: *hdd4a3a
  id: turned-product-a.unmoved.rank2.flag-a.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [transpose, x2]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-a.unmoved.rank4.flag-b.matrix.biased.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 3, 22], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [19, 22], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [19]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2, 3]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    outputs: [add]
- <<: *hdd4a3a
  id: turned-product-a.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [6, 5, 3], scale: 0.0144, zero_point: 25}
      x2: {dtype: int8, shape: [6, 5, 3], scale: 0.0171, zero_point: 28}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, x2], outputs: [{dtype: int8, scale: 0.056, zero_point: 1}]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-a.batch-inside.rank4.flag-b.constant
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 2, 3], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [4, 2, 6, 3], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, k]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-a.batch-last.rank4.flag-a.scaled.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 1, 5, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 5, 3, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [0.3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 3, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [transpose, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *hdd4a3a
  id: turned-product-a.reversed.rank2.matrix.packed
  graph:
    inputs: {x: {dtype: float32, shape: [16, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [16, 8], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, k]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-a.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [3, 2, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float16, shape: [3, 2, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, x2]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-a.first-two.flag-a.matrix.biased.long
  graph:
    inputs: {x: {dtype: float32, shape: [19, 4, 6], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [19, 22], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [22]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 2]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [transpose, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    outputs: [add]
- <<: *hdd4a3a
  id: turned-product-b
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5, 2], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [3, 6, 2], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-b.last-first.rank2.flag-b.constant.biased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [x, transpose]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    outputs: [add]
- <<: *hdd4a3a
  id: turned-product-b.batch-inside.rank2.flag-a.matrix.scaled
  graph:
    inputs: {x: {dtype: float32, shape: [7, 3], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [7, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [], data: [0.3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [x, transpose]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k2]}
    outputs: [mul]
- <<: *hdd4a3a
  id: turned-product-b.both-pairs.rank4.flag-b.scaled
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4, 5, 2], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [4, 3, 2, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [0.3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 3, 2]}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [x, transpose]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *hdd4a3a
  id: turned-product-b.first-two.matrix.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6, 8], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-b.unmoved.rank4.constant.scaled
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 5, 2], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [4, 3, 2, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [], data: [0.3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2, 3]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k2]}
    outputs: [mul]
- <<: *hdd4a3a
  id: turned-product-b.reversed.rank2.flag-b.biased.long
  graph:
    inputs:
      x: {dtype: float32, shape: [7, 22], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [22, 22], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [22]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [x, transpose]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    outputs: [add]
- <<: *hdd4a3a
  id: turned-product-b.batch-last.rank4.flag-a.matrix
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 4, 2], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [6, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [x, transpose]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-b.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [3, 4, 2], scale: 0.0154, zero_point: 18}
      x2: {dtype: int8, shape: [3, 3, 2], scale: 0.0145, zero_point: -19}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose], outputs: [{dtype: int8, scale: 0.0289, zero_point: 26}]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-b.reversed.flag-b.constant.scaled.unit
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6, 1], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [1, 6, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [], data: [0.3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [2, 1, 0]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [x, transpose]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k2]}
    outputs: [mul]
- <<: *hdd4a3a
  id: turned-product-b.unmoved.flag-a.biased.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 1, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 1, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [3]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [x, transpose]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    outputs: [add]
- <<: *hdd4a3a
  id: turned-product-b.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [4, 6, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float16, shape: [4, 6, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-b.both-pairs.matrix.biased.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 16], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [16, 16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [16]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    outputs: [add]
- <<: *hdd4a3a
  id: turned-product-b.last-first.rank2.flag-a.constant.packed
  graph:
    inputs: {x: {dtype: float32, shape: [8, 6], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [16, 8], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [x, transpose]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-b.quint8
  graph:
    inputs:
      x: {dtype: uint8, shape: [3, 2, 6], scale: 0.0169, zero_point: 116}
      x2: {dtype: uint8, shape: [3, 6, 6], scale: 0.0173, zero_point: 104}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose], outputs: [{dtype: uint8, scale: 0.0772, zero_point: 113}]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-both
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 6, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-both.unmoved.rank2.flag-a.constant.scaled.unit
  graph:
    inputs: {x: {dtype: float32, shape: [8, 1], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [8, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [], data: [0.3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [transpose, transpose2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k2]}
    outputs: [mul]
- <<: *hdd4a3a
  id: turned-product-both.batch-inside.rank4.flag-b.matrix.biased
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 2, 3], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [6, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [0, 1]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    outputs: [add]
- <<: *hdd4a3a
  id: turned-product-both.both-pairs.matrix.scaled.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 8], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [], data: [0.3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 2]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, transpose2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k2]}
    outputs: [mul]
- <<: *hdd4a3a
  id: turned-product-both.last-first.rank4.constant.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 19, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [2, 19, 22, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 0, 1, 2]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 0, 1, 2]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-both.batch-last.rank2.flag-b.biased.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k]}
    outputs: [add]
- <<: *hdd4a3a
  id: turned-product-both.first-two.flag-b.constant.biased
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [3, 2, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 2]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [1, 0, 2]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    outputs: [add]
- <<: *hdd4a3a
  id: turned-product-both.reversed.rank4.flag-b.constant
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 4, 2], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [3, 3, 4, 2], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 2, 1, 0]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 2, 1, 0]}, inputs: [k]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-both.last-first.rank4.flag-a.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 0, 1, 2]}, inputs: [x]}
    - {name: transpose2, op: Transpose, attrs: {permutation: [3, 0, 1, 2]}, inputs: [x2]}
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [transpose, transpose2]}
    outputs: [batch_mat_mul]
- <<: *hdd4a3a
  id: turned-product-result
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 5, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [batch_mat_mul]}
    outputs: [transpose]
- <<: *hdd4a3a
  id: turned-product-result.first-two.rank2.flag-b.constant.biased
  graph:
    inputs: {x: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [3, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [add]}
    outputs: [transpose]
- <<: *hdd4a3a
  id: turned-product-result.reversed.rank4.flag-b.matrix.scaled.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 4, 19], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [19, 19], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [], data: [0.3]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 2, 1, 0]}, inputs: [mul]}
    outputs: [transpose]
- <<: *hdd4a3a
  id: turned-product-result.unmoved.flag-a.constant.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 8, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [2, 8, 16], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [x, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 1, 2]}, inputs: [batch_mat_mul]}
    outputs: [transpose]
- <<: *hdd4a3a
  id: turned-product-result.last-first.rank4.flag-a.matrix.scaled.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [], data: [0.3]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [3, 0, 1, 2]}, inputs: [mul]}
    outputs: [transpose]
- <<: *hdd4a3a
  id: turned-product-result.both-pairs.rank4.flag-a.scaled
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 4, 2, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [5, 4, 2, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [], data: [0.3]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0, 3, 2]}, inputs: [mul]}
    outputs: [transpose]
- <<: *hdd4a3a
  id: turned-product-result.batch-last.rank2.flag-a.matrix.biased.long
  graph:
    inputs: {x: {dtype: float32, shape: [19, 7], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [19, 22], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [22]}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_a: true}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [add]}
    outputs: [transpose]
- <<: *hdd4a3a
  id: turned-product-result.batch-inside.rank4.flag-b.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 1, 3, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [4, 1, 3, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, attrs: {transpose_b: true}, inputs: [x, x2]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 2, 0, 3]}, inputs: [batch_mat_mul]}
    outputs: [transpose]
- <<: *hdd4a3a
  id: turned-product-result.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [2, 4, 6], scale: 0.0146, zero_point: 24}
      x2: {dtype: int8, shape: [2, 6, 5], scale: 0.0161, zero_point: -20}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2], outputs: [{dtype: int8, scale: 0.05, zero_point: 34}]}
    - {name: transpose, op: Transpose, attrs: {permutation: [0, 2, 1]}, inputs: [batch_mat_mul]}
    outputs: [transpose]
- <<: &he8f15b {description: 'When a transpose joins a fully connected layer, the bias stays with the units.', tags: [generated]}
  id: turned-dense
  graph:
    inputs: {x: {dtype: float32, shape: [4, 8]}}
    constants:
      w: {dtype: float32, shape: [6, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [transpose, w, k]}
    outputs: [fully_connected]
- <<: *he8f15b
  id: turned-dense.weights.unbiased.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants: {w: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [w]}
    - {name: fully_connected, op: FullyConnected, inputs: [x, transpose]}
    outputs: [fully_connected]
- <<: *he8f15b
  id: turned-dense.result.unbiased.packed
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8]}}
    constants: {w: {dtype: float32, shape: [16, 8], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [fully_connected]}
    outputs: [transpose]
- <<: *he8f15b
  id: turned-dense.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [7, 5], scale: 0.028, zero_point: 31}}
    constants:
      w: {dtype: int8, shape: [5, 7], scale: [0.00861, 0.0102, 0.00519, 0.00813, 0.00436], axis: 0}
      b: {dtype: int32, shape: [5], scale: [0.00024108001, 0.00028560002, 0.00014532001, 0.00022764, 0.00012208], axis: 0}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [transpose, w, b], outputs: [{dtype: int8, scale: 0.0578, zero_point: 3}]}
    outputs: [fully_connected]
- <<: *he8f15b
  id: turned-dense.float16
  graph:
    inputs: {x: {dtype: float16, shape: [7, 5]}}
    constants:
      w: {dtype: float16, shape: [6, 7], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float16, shape: [6]}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [transpose, w, k]}
    outputs: [fully_connected]
- <<: &h986331 {description: 'A scalar gain beside a product becomes its alpha, which a bias does not share.', tags: [generated]}
  id: scaled-product
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 3]}
      x2: {dtype: float32, shape: [2, 3, 3]}
    constants: {k: {dtype: float32, shape: [], data: [0.3]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *h986331
  id: scaled-product.everywhere.negative.biased.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 8]}
      x2: {dtype: float32, shape: [8, 8]}
    constants:
      k: {dtype: float32, shape: [], data: [-1.5]}
      k2: {dtype: float32, shape: [], data: [-1.5]}
      k3: {dtype: float32, shape: [], data: [-1.5]}
      k4: {dtype: float32, shape: [8]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, mul2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul3, k4]}
    outputs: [add]
- <<: *h986331
  id: scaled-product.on-a.negative.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4]}
    constants: {k: {dtype: float32, shape: [], data: [-1.5]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, x2]}
    outputs: [batch_mat_mul]
- <<: *h986331
  id: scaled-product.on-b.over.biased
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 7]}
      x2: {dtype: float32, shape: [7, 3]}
    constants:
      k: {dtype: float32, shape: [], data: [2.5]}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    outputs: [add]
- <<: *h986331
  id: scaled-product.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [6, 5, 3], scale: 0.0282, zero_point: 24}
      x2: {dtype: int8, shape: [6, 3, 6], scale: 0.0284, zero_point: -31}
    constants: {k: {dtype: int8, shape: [], scale: 0.0046875, data: [64]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2], outputs: [{dtype: int8, scale: 0.145, zero_point: 29}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k], outputs: [{dtype: int8, scale: 0.0435, zero_point: 29}]}
    outputs: [mul]
- <<: *h986331
  id: scaled-product.batch-mat-mul-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 3, 6]}
      x2: {dtype: float32, shape: [4, 6, 3]}
    constants: {k: {dtype: float32, shape: [], data: [0.3]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x2, x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *h986331
  id: scaled-product.mul-constant-off
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 5, 3]}
      x2: {dtype: float32, shape: [2, 3, 3]}
    constants: {k: {dtype: float32, shape: [], data: [0.303]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *h986331
  id: scaled-product.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [6, 5, 3]}
      x2: {dtype: float16, shape: [6, 3, 6]}
    constants: {k: {dtype: float16, shape: [], data: [0.3]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *h986331
  id: scaled-product.batch-mat-mul-is-output
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 3, 6]}
      x2: {dtype: float32, shape: [2, 6, 3]}
    constants: {k: {dtype: float32, shape: [], data: [0.3]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul, batch_mat_mul]
- <<: *h986331
  id: scaled-product.mul-constant-vector
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 6, 2]}
      x2: {dtype: float32, shape: [3, 2, 6]}
    constants: {k: {dtype: float32, shape: [6], data: [0.3, 0.45, 0.3, 0.45, 0.3, 0.45]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *h986331
  id: scaled-product.quint8
  graph:
    inputs:
      x: {dtype: uint8, shape: [5, 4, 3], scale: 0.0294, zero_point: 99}
      x2: {dtype: uint8, shape: [5, 3, 6], scale: 0.0309, zero_point: 98}
    constants: {k: {dtype: uint8, shape: [], scale: 0.0046875, zero_point: 128, data: [192]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2], outputs: [{dtype: uint8, scale: 0.269, zero_point: 83}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k], outputs: [{dtype: uint8, scale: 0.0807, zero_point: 83}]}
    outputs: [mul]
- <<: *h986331
  id: scaled-product.bfloat16
  graph:
    inputs:
      x: {dtype: bfloat16, shape: [6, 5, 2]}
      x2: {dtype: bfloat16, shape: [6, 2, 5]}
    constants: {k: {dtype: bfloat16, shape: [], data: [0.30078125]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [batch_mat_mul, k]}
    outputs: [mul]
- <<: *h986331
  id: scaled-product.on-a.over.biased.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 1]}
      x2: {dtype: float32, shape: [1, 5]}
    constants:
      k: {dtype: float32, shape: [], data: [2.5]}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [div, x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, k2]}
    outputs: [add]
- <<: *h986331
  id: scaled-product.mul-commuted
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 6, 2]}
      x2: {dtype: float32, shape: [3, 2, 6]}
    constants: {k: {dtype: float32, shape: [], data: [0.3]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, batch_mat_mul]}
    outputs: [mul]
- <<: &h46b92b {description: The reshapes around a product may go only if they leave its rows as they are., tags: [generated]}
  id: flattened-product
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 3]}}
    constants: {w: {dtype: float32, shape: [3, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [10, 3]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [reshape, w]}
    - {name: reshape2, op: Reshape, attrs: {shape: [5, 2, 5]}, inputs: [batch_mat_mul]}
    outputs: [reshape2]
- <<: *h46b92b
  id: flattened-product.dense.flat.batch-norm
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 6]}}
    constants:
      w: {dtype: float32, shape: [3, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [3], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [20, 6]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [reshape, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [fully_connected, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *h46b92b
  id: flattened-product.dense.regrouped.bias.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [16, 4]}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [reshape, w, k]}
    - {name: reshape2, op: Reshape, attrs: {shape: [4, 4, 4]}, inputs: [fully_connected]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [reshape2, k2]}
    outputs: [add]
- <<: *h46b92b
  id: flattened-product.mixes-rows
  graph:
    inputs: {x: {dtype: float32, shape: [6, 2, 4]}}
    constants: {w: {dtype: float32, shape: [2, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [24, 2]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [reshape, w]}
    - {name: reshape2, op: Reshape, attrs: {shape: [6, 4, 5]}, inputs: [batch_mat_mul]}
    outputs: [reshape2]
- <<: *h46b92b
  id: flattened-product.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 5, 3], scale: 0.0307, zero_point: 13}}
    constants: {w: {dtype: int8, shape: [3, 5], scale: 0.0127}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [10, 3]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [reshape, w], outputs: [{dtype: int8, scale: 0.0508, zero_point: 4}]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 5, 5]}, inputs: [batch_mat_mul]}
    outputs: [reshape2]
- <<: *h46b92b
  id: flattened-product.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 3, 6]}}
    constants: {w: {dtype: float16, shape: [6, 3], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [12, 6]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [reshape, w]}
    - {name: reshape2, op: Reshape, attrs: {shape: [4, 3, 3]}, inputs: [batch_mat_mul]}
    outputs: [reshape2]
- <<: &hcf5ed1 {description: 'Layers that read one input may run as one wide layer, if each gets back its own part.', tags: [generated]}
  id: parallel-layers
  graph:
    inputs: {x: {dtype: float32, shape: [9, 5]}}
    constants:
      w: {dtype: float32, shape: [5, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [5]}
      w2: {dtype: float32, shape: [5, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [5]}
      w3: {dtype: float32, shape: [5, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: fully_connected2, op: FullyConnected, inputs: [x, w2, k2]}
    - {name: fully_connected3, op: FullyConnected, inputs: [x, w3, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [fully_connected, fully_connected2, fully_connected3]}
    outputs: [concat]
- <<: *hcf5ed1
  id: parallel-layers.nhwc.conv.unequal.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 22]}}
    constants:
      w: {dtype: float32, shape: [22, 3, 3, 22], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [22]}
      w2: {dtype: float32, shape: [23, 3, 3, 22], data: {generator: uniform, low: -0.2, high: 0.2}}
      k2: {dtype: float32, shape: [23]}
      w3: {dtype: float32, shape: [24, 3, 3, 22], data: {generator: uniform, low: -0.2, high: 0.2}}
      k3: {dtype: float32, shape: [24]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w2, k2]}
    - {name: convolution2d3, op: Convolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w3, k3]}
    - {name: reshape, op: Reshape, attrs: {shape: [440]}, inputs: [convolution2d]}
    - {name: reshape2, op: Reshape, attrs: {shape: [460]}, inputs: [convolution2d2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [480]}, inputs: [convolution2d3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2, reshape3]}
    outputs: [concat]
- <<: *hcf5ed1
  id: parallel-layers.nhwc.matmul.unequal.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
      w2: {dtype: float32, shape: [6, 5], data: {generator: uniform, low: -1.0, high: 1.0}}
      w3: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [x, w2]}
    - {name: batch_mat_mul3, op: BatchMatMul, inputs: [x, w3]}
    - {name: reshape, op: Reshape, attrs: {shape: [24]}, inputs: [batch_mat_mul]}
    - {name: reshape2, op: Reshape, attrs: {shape: [30]}, inputs: [batch_mat_mul2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [36]}, inputs: [batch_mat_mul3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2, reshape3]}
    outputs: [concat]
- <<: *hcf5ed1
  id: parallel-layers.pointwise.unequal
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [5, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [5]}
      w2: {dtype: float32, shape: [6, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [6]}
      w3: {dtype: float32, shape: [7, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [7]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w2, k2]}
    - {name: convolution2d3, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w3, k3]}
    - {name: reshape, op: Reshape, attrs: {shape: [420]}, inputs: [convolution2d]}
    - {name: reshape2, op: Reshape, attrs: {shape: [504]}, inputs: [convolution2d2]}
    - {name: reshape3, op: Reshape, attrs: {shape: [588]}, inputs: [convolution2d3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2, reshape3]}
    outputs: [concat]
- <<: *hcf5ed1
  id: parallel-layers.one-unbiased
  graph:
    inputs: {x: {dtype: float32, shape: [7, 3]}}
    constants:
      w: {dtype: float32, shape: [5, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [5]}
      w2: {dtype: float32, shape: [5, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      w3: {dtype: float32, shape: [5, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: fully_connected2, op: FullyConnected, inputs: [x, w2]}
    - {name: fully_connected3, op: FullyConnected, inputs: [x, w3, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [fully_connected, fully_connected2, fully_connected3]}
    outputs: [concat]
- <<: *hcf5ed1
  id: parallel-layers.one-activated
  graph:
    inputs: {x: {dtype: float32, shape: [5, 9]}}
    constants:
      w: {dtype: float32, shape: [6, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
      w2: {dtype: float32, shape: [6, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [6]}
      w3: {dtype: float32, shape: [6, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k3: {dtype: float32, shape: [6]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: fully_connected2, op: FullyConnected, inputs: [x, w2, k2]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [fully_connected2]}
    - {name: fully_connected3, op: FullyConnected, inputs: [x, w3, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [fully_connected, relu, fully_connected3]}
    outputs: [concat]
- <<: *hcf5ed1
  id: parallel-layers.one-strided
  graph:
    inputs: {x: {dtype: float32, shape: [9, 8]}}
    constants:
      w: {dtype: float32, shape: [3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [3]}
      w2: {dtype: float32, shape: [3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [3]}
      w3: {dtype: float32, shape: [3, 8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k3: {dtype: float32, shape: [3]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: fully_connected2, op: FullyConnected, inputs: [x, w2, k2]}
    - {name: fully_connected3, op: FullyConnected, inputs: [x, w3, k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [fully_connected, fully_connected2, fully_connected3]}
    outputs: [concat]
- <<: *hcf5ed1
  id: parallel-layers.other-gains
  graph:
    inputs: {x: {dtype: float32, shape: [5, 9]}}
    constants:
      w: {dtype: float32, shape: [6, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [], data: [0.5]}
      w2: {dtype: float32, shape: [6, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k3: {dtype: float32, shape: [6]}
      k4: {dtype: float32, shape: [], data: [1.5]}
      w3: {dtype: float32, shape: [6, 9], data: {generator: uniform, low: -0.9, high: 0.9}}
      k5: {dtype: float32, shape: [6]}
      k6: {dtype: float32, shape: [], data: [2.5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    - {name: fully_connected2, op: FullyConnected, inputs: [x, w2, k3]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected2, k4]}
    - {name: fully_connected3, op: FullyConnected, inputs: [x, w3, k5]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected3, k6]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul2, mul3]}
    outputs: [concat]
- <<: &h192c93 {description: 'Two windows may merge, or a stride move up, only if every pixel and border stays the same.', tags: [generated]}
  id: stacked-convolutions
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [3]}
      w2: {dtype: float32, shape: [3, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [convolution2d, w2, k2]}
    outputs: [convolution2d2]
- <<: *h192c93
  id: stacked-convolutions.nhwc.pointwise.add-rows.strided-pool
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 6, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 1, 1, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [7, 1, 1]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    - {name: max, op: Pooling2d, attrs: {stride: [2, 2], function: max, window: [1, 1]}, inputs: [add]}
    outputs: [max]
- <<: *h192c93
  id: stacked-convolutions.depthwise.shortcut.then-pointwise.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 19, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 19], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [19]}
      w2: {dtype: float32, shape: [19, 19, 1, 1], data: {generator: uniform, low: -0.6, high: 0.6}}
      k2: {dtype: float32, shape: [19]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [depthwise_convolution2d, x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [add, w2, k2]}
    outputs: [convolution2d]
- <<: *h192c93
  id: stacked-convolutions.relu.then-depthwise.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [4, 4, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [4]}
      w2: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [relu, w2, k2]}
    outputs: [depthwise_convolution2d]
- <<: *h192c93
  id: stacked-convolutions.pointwise.add-rows.then-strided-depthwise.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [8, 8, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [5, 1]}
      w2: {dtype: float32, shape: [1, 3, 3, 8], data: {generator: uniform, low: -0.9, high: 0.9}}
      k3: {dtype: float32, shape: [8]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, k2]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [1, 1, 0, 1]}, inputs: [add, w2, k3]}
    outputs: [depthwise_convolution2d]
- <<: *h192c93
  id: stacked-convolutions.strided-slice.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 16, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [16, 16, 3, 3], data: {generator: uniform, low: -0.2, high: 0.2}}
      k: {dtype: float32, shape: [16]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 1, 0], end: [2, 16, 5, 4], stride: [1, 1, 2, 1]}, inputs: [convolution2d]}
    outputs: [strided_slice]
- <<: *h192c93
  id: stacked-convolutions.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [2, 3, 6, 7], scale: 0.0277, zero_point: -30}}
    constants:
      w: {dtype: int8, shape: [3, 3, 3, 3], scale: [0.00584, 0.00305, 0.00171], axis: 0}
      b: {dtype: int32, shape: [3], scale: [0.00016176801, 8.4485e-05, 4.7366997e-05], axis: 0}
      w2: {dtype: int8, shape: [6, 3, 1, 1], scale: 0.0127}
      b2: {dtype: int32, shape: [6], scale: 0.00079883}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0629, zero_point: 14}]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [convolution2d, w2, b2], outputs: [{dtype: int8, scale: 0.0856, zero_point: 12}]}
    outputs: [convolution2d2]
- <<: *h192c93
  id: stacked-convolutions.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 3, 7, 6]}}
    constants:
      w: {dtype: float16, shape: [3, 3, 3, 3], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float16, shape: [3]}
      w2: {dtype: float16, shape: [6, 3, 1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float16, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [convolution2d, w2, k2]}
    outputs: [convolution2d2]
- <<: *h192c93
  id: stacked-convolutions.nhwc.depthwise.then-depthwise.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k: {dtype: float32, shape: [4]}
      w2: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: uniform, low: -0.9, high: 0.9}}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: depthwise_convolution2d2, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [depthwise_convolution2d, w2, k2]}
    outputs: [depthwise_convolution2d2]
- <<: *h192c93
  id: stacked-convolutions.nhwc.pointwise.shortcut.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 7, 1, 6]}}
    constants:
      w: {dtype: float32, shape: [6, 1, 1, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k: {dtype: float32, shape: [6]}
      w2: {dtype: float32, shape: [5, 1, 1, 6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: convolution2d, op: Convolution2d, inputs: [x, w, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [convolution2d, x]}
    - {name: convolution2d2, op: Convolution2d, attrs: {stride: [2, 2]}, inputs: [add, w2, k2]}
    outputs: [convolution2d2]
- <<: *h192c93
  id: stacked-convolutions.convolution2d-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 6, 7]}}
    constants:
      w: {dtype: float32, shape: [6, 6, 3, 3], data: {generator: uniform, low: -0.4, high: 0.4}}
      k: {dtype: float32, shape: [6]}
      w2: {dtype: float32, shape: [6, 6, 1, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, k]}
    - {name: convolution2d2, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2]}, inputs: [convolution2d, w2, k2]}
    outputs: [convolution2d2, convolution2d]
- <<: &hf6d5bf {description: 'After a global pool, a reshape does nothing and a convolution is a product. Otherwise not.', tags: [generated]}
  id: pooled-head
  graph:
    inputs: {x: {dtype: float32, shape: [3, 3, 7, 4]}}
    constants:
      w: {dtype: float32, shape: [5, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [7, 4]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 3]}, inputs: [average]}
    - {name: fully_connected, op: FullyConnected, inputs: [reshape, w, k]}
    outputs: [fully_connected]
- <<: *hf6d5bf
  id: pooled-head.nhwc.mean-dropping.flat-add.cube
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1, 2]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 4]}, inputs: [mean]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [reshape, k]}
    outputs: [add]
- <<: *hf6d5bf
  id: pooled-head.nhwc.sum.gate
  graph:
    inputs: {x: {dtype: float32, shape: [3, 7, 4, 5]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2], keep_dims: true}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, sum]}
    outputs: [mul]
- <<: *hf6d5bf
  id: pooled-head.nhwc.max.pointwise.unit
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 1, 3]}}
    constants:
      w: {dtype: float32, shape: [6, 1, 1, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: max, op: Pooling2d, attrs: {function: max, window: [4, 1]}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, inputs: [max, w, k]}
    outputs: [convolution2d]
- <<: *hf6d5bf
  id: pooled-head.max.unflattened.long
  graph:
    inputs: {x: {dtype: float32, shape: [3, 19, 5, 4]}}
    constants:
      w: {dtype: float32, shape: [19, 19, 1, 1], data: {generator: uniform, low: -0.6, high: 0.6}}
      k: {dtype: float32, shape: [19]}
    layers:
    - {name: max, op: Pooling2d, attrs: {layout: nchw, function: max, window: [5, 4]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 19, 1, 1]}, inputs: [max]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [reshape, w, k]}
    outputs: [convolution2d]
- <<: *hf6d5bf
  id: pooled-head.mean.flat-add.cube
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [2, 3], keep_dims: true}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 4]}, inputs: [mean]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [reshape, k]}
    outputs: [add]
- <<: *hf6d5bf
  id: pooled-head.not-global
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 36], data: {generator: uniform, low: -0.5, high: 0.5}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [1, 4]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 36]}, inputs: [average]}
    - {name: fully_connected, op: FullyConnected, inputs: [reshape, w, k]}
    outputs: [fully_connected]
- <<: *hf6d5bf
  id: pooled-head.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 6, 4, 7], scale: 0.0266, zero_point: 10}}
    constants:
      w: {dtype: int8, shape: [5, 6], scale: [0.00698, 0.00554, 0.0101, 0.0071, 0.00775], axis: 0}
      b: {dtype: int32, shape: [5], scale: [0.000185668, 0.00014736399, 0.00026866, 0.00018886, 0.00020615], axis: 0}
    layers:
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [4, 7]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 6]}, inputs: [average]}
    - {name: fully_connected, op: FullyConnected, inputs: [reshape, w, b], outputs: [{dtype: int8, scale: 0.0117, zero_point: -53}]}
    outputs: [fully_connected]
- <<: *hf6d5bf
  id: pooled-head.float16
  graph:
    inputs: {x: {dtype: float16, shape: [3, 3, 6, 7]}}
    constants:
      w: {dtype: float16, shape: [3, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k: {dtype: float16, shape: [3]}
    layers:
    - {name: average, op: Pooling2d, attrs: {layout: nchw, function: average, window: [6, 7]}, inputs: [x]}
    - {name: reshape, op: Reshape, attrs: {shape: [3, 3]}, inputs: [average]}
    - {name: fully_connected, op: FullyConnected, inputs: [reshape, w, k]}
    outputs: [fully_connected]
- <<: &h6c4eca {description: 'The layers that a dynamically quantized product is saved as, which become one kernel.', tags: [generated]}
  id: dynamic-product
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5], data: {generator: uniform, low: -1.5, high: 4.0}}}
    constants:
      w: {dtype: int8, shape: [5, 3]}
      k: {dtype: float32, shape: [], data: {generator: uniform, low: 0.002, high: 0.01}}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [dynamic_quantize, w, 'dynamic_quantize:2']}
    - {name: cast, op: Cast, inputs: [integer_mat_mul], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: ['dynamic_quantize:1', k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, mul]}
    outputs: [mul2]
- <<: *h6c4eca
  id: dynamic-product.uint8.column-scales.one-zero.vector.in-turn.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.5, high: 4.0}}}
    constants:
      w: {dtype: uint8, shape: [6, 6]}
      z: {dtype: uint8, shape: []}
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.002, high: 0.01}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [dynamic_quantize, w, 'dynamic_quantize:2', z]}
    - {name: cast, op: Cast, inputs: [integer_mat_mul], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, 'dynamic_quantize:1']}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k2]}
    outputs: [add]
- <<: *h6c4eca
  id: dynamic-product.uint8.column-scales.column-zeros.column-bias.rank3.in-turn
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 5], data: {generator: uniform, low: -1.5, high: 4.0}}}
    constants:
      w: {dtype: uint8, shape: [5, 5]}
      z: {dtype: uint8, shape: [5]}
      k: {dtype: float32, shape: [5], data: {generator: uniform, low: 0.002, high: 0.01}}
      k2: {dtype: float32, shape: [6, 1]}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [dynamic_quantize, w, 'dynamic_quantize:2', z]}
    - {name: cast, op: Cast, inputs: [integer_mat_mul], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, 'dynamic_quantize:1']}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k2]}
    outputs: [add]
- <<: *h6c4eca
  id: dynamic-product.uint8.column-scales.matrix-bias.packed
  graph:
    inputs: {x: {dtype: float32, shape: [7, 16], data: {generator: uniform, low: -1.5, high: 4.0}}}
    constants:
      w: {dtype: uint8, shape: [16, 8]}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.002, high: 0.01}}
      k2: {dtype: float32, shape: [7, 8]}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [dynamic_quantize, w, 'dynamic_quantize:2']}
    - {name: cast, op: Cast, inputs: [integer_mat_mul], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: ['dynamic_quantize:1', k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k2]}
    outputs: [add]
- <<: *h6c4eca
  id: dynamic-product.row-scales
  graph:
    inputs: {x: {dtype: float32, shape: [9, 3], data: {generator: uniform, low: -1.5, high: 4.0}}}
    constants:
      w: {dtype: int8, shape: [3, 9]}
      k: {dtype: float32, shape: [9, 1], data: {generator: uniform, low: 0.002, high: 0.01}}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [dynamic_quantize, w, 'dynamic_quantize:2']}
    - {name: cast, op: Cast, inputs: [integer_mat_mul], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: ['dynamic_quantize:1', k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, mul]}
    outputs: [mul2]
- <<: *h6c4eca
  id: dynamic-product.float-zero-point
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5], data: {generator: uniform, low: -1.5, high: 4.0}}}
    constants:
      w: {dtype: int8, shape: [5, 3]}
      k: {dtype: float32, shape: [], data: {generator: uniform, low: 0.002, high: 0.01}}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [dynamic_quantize, w]}
    - {name: cast, op: Cast, inputs: [integer_mat_mul], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: ['dynamic_quantize:1', k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, mul]}
    outputs: [mul2]
- <<: *h6c4eca
  id: dynamic-product.one-zero.vector.rank3.in-turn.unit
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 1], data: {generator: uniform, low: -1.5, high: 4.0}}}
    constants:
      w: {dtype: int8, shape: [1, 5]}
      z: {dtype: int8, shape: []}
      k: {dtype: float32, shape: [], data: {generator: uniform, low: 0.002, high: 0.01}}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [dynamic_quantize, w, 'dynamic_quantize:2', z]}
    - {name: cast, op: Cast, inputs: [integer_mat_mul], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, 'dynamic_quantize:1']}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k2]}
    outputs: [add]
- <<: *h6c4eca
  id: dynamic-product.column-zeros.matrix-bias.in-turn.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -1.5, high: 4.0}}}
    constants:
      w: {dtype: int8, shape: [6, 6]}
      z: {dtype: int8, shape: [6]}
      k: {dtype: float32, shape: [], data: {generator: uniform, low: 0.002, high: 0.01}}
      k2: {dtype: float32, shape: [6, 6]}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [dynamic_quantize, w, 'dynamic_quantize:2', z]}
    - {name: cast, op: Cast, inputs: [integer_mat_mul], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, 'dynamic_quantize:1']}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k2]}
    outputs: [add]
- <<: *h6c4eca
  id: dynamic-product.uint8.rank3.in-turn.packed
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3, 8], data: {generator: uniform, low: -1.5, high: 4.0}}}
    constants:
      w: {dtype: uint8, shape: [8, 8]}
      k: {dtype: float32, shape: [], data: {generator: uniform, low: 0.002, high: 0.01}}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [dynamic_quantize, w, 'dynamic_quantize:2']}
    - {name: cast, op: Cast, inputs: [integer_mat_mul], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, 'dynamic_quantize:1']}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k]}
    outputs: [mul2]
- <<: *h6c4eca
  id: dynamic-product.column-scales.column-zeros.vector.rank3.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3, 8], data: {generator: uniform, low: -1.5, high: 4.0}}}
    constants:
      w: {dtype: int8, shape: [8, 8]}
      z: {dtype: int8, shape: [8]}
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.002, high: 0.01}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [dynamic_quantize, w, 'dynamic_quantize:2', z]}
    - {name: cast, op: Cast, inputs: [integer_mat_mul], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: ['dynamic_quantize:1', k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k2]}
    outputs: [add]
- <<: *h6c4eca
  id: dynamic-product.uint8.column-scales.one-zero.matrix-bias.rank3.in-turn.float-zero-point
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4, 5], data: {generator: uniform, low: -1.5, high: 4.0}}}
    constants:
      w: {dtype: uint8, shape: [5, 6]}
      z: {dtype: uint8, shape: []}
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.002, high: 0.01}}
      k2: {dtype: float32, shape: [4, 6]}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [dynamic_quantize, w, null, z]}
    - {name: cast, op: Cast, inputs: [integer_mat_mul], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, 'dynamic_quantize:1']}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k2]}
    outputs: [add]
- <<: *h6c4eca
  id: dynamic-product.column-bias
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5], data: {generator: uniform, low: -1.5, high: 4.0}}}
    constants:
      w: {dtype: int8, shape: [5, 6]}
      k: {dtype: float32, shape: [], data: {generator: uniform, low: 0.002, high: 0.01}}
      k2: {dtype: float32, shape: [3, 1]}
    layers:
    - {name: dynamic_quantize, op: DynamicQuantize, inputs: [x]}
    - {name: integer_mat_mul, op: IntegerMatMul, inputs: [dynamic_quantize, w, 'dynamic_quantize:2']}
    - {name: cast, op: Cast, inputs: [integer_mat_mul], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: ['dynamic_quantize:1', k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k2]}
    outputs: [add]
- <<: &h9a29a0 {description: 'A kernel for low-bit weights takes in a bias only if it is one, beside any that it has.', tags: [generated]}
  id: low-bit-product
  graph:
    inputs: {x: {dtype: float32, shape: [5, 64], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: int4, shape: [5, 64], axis: 1, block_size: 32, scale: [0.0625, 0.03125, 0.0625, 0.0625, 0.0625, 0.0625, 0.03125, 0.03125, 0.125, 0.03125]}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, k]}
    outputs: [add]
- <<: *h9a29a0
  id: low-bit-product.int8.activation.biased.unit
  graph:
    inputs: {x: {dtype: float32, shape: [5, 64], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: int8, shape: [5, 64], axis: 1, block_size: 32, scale: [0.001953125, 0.00390625, 0.001953125, 0.0078125, 0.0078125, 0.001953125, 0.001953125, 0.0078125, 0.00390625, 0.0078125]}
      k: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [fully_connected]}
    outputs: [silu]
- <<: *h9a29a0
  id: low-bit-product.uint4.column-bias.cube
  graph:
    inputs: {x: {dtype: float32, shape: [5, 64], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: uint4, shape: [5, 64], axis: 1, block_size: 32, scale: [0.03125, 0.0625, 0.0625, 0.03125, 0.03125, 0.0625, 0.125, 0.03125, 0.125, 0.125], zero_point: 7}
      k: {dtype: float32, shape: [5, 1]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, k]}
    outputs: [add]
- <<: *h9a29a0
  id: low-bit-product.gain.biased.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 64], data: {generator: uniform, low: -1.0, high: 1.0}}}
    constants:
      w: {dtype: int4, shape: [5, 64], axis: 1, block_size: 32, scale: [0.125, 0.03125, 0.03125, 0.125, 0.125, 0.03125, 0.125, 0.0625, 0.125, 0.125]}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    outputs: [mul]
- <<: *h9a29a0
  id: low-bit-product.int8.residual
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 64], data: {generator: uniform, low: -1.0, high: 1.0}}
      x2: {dtype: float32, shape: [5, 5]}
    constants: {w: {dtype: int8, shape: [5, 64], axis: 1, block_size: 32, scale: [0.001953125, 0.001953125, 0.0078125, 0.0078125, 0.00390625, 0.00390625, 0.00390625, 0.001953125, 0.001953125, 0.00390625]}}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [fully_connected, x2]}
    outputs: [add]
- <<: &h22e7c3 {description: 'A kernel that adds a bias, a mask or a skip connection on its way in must broadcast it.', tags: [generated]}
  id: sum-into-gelu
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 2], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [add]}
    outputs: [gelu]
- <<: *h22e7c3
  id: sum-into-gelu.larger.bias-last.rank2.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 16], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 9, 16], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [16], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [add2]}
    outputs: [gelu]
- <<: *h22e7c3
  id: sum-into-gelu.middle.bias-first.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [4, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x2]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [add2]}
    outputs: [gelu]
- <<: *h22e7c3
  id: sum-into-gelu.whole.bias-last.rank4.long
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 3, 4, 22], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [5, 3, 4, 22], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [22], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [add2]}
    outputs: [gelu]
- <<: *h22e7c3
  id: sum-into-gelu.scalar.bias-last.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [1], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [add2]}
    outputs: [gelu]
- <<: *h22e7c3
  id: sum-into-gelu.rows.rank2
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [3, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [add]}
    outputs: [gelu]
- <<: *h22e7c3
  id: sum-into-gelu.batches.bias-first.rank2
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x2]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [add2]}
    outputs: [gelu]
- <<: *h22e7c3
  id: sum-into-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5, 4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: softmax, op: Softmax, inputs: [add]}
    outputs: [softmax]
- <<: *h22e7c3
  id: sum-into-softmax.rows.bias-first.rank4.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [4, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x2]}
    - {name: softmax, op: Softmax, inputs: [add2]}
    outputs: [softmax]
- <<: *h22e7c3
  id: sum-into-softmax.scalar.bias-last.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 4, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: softmax, op: Softmax, inputs: [add2]}
    outputs: [softmax]
- <<: *h22e7c3
  id: sum-into-softmax.middle.rank4.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 2, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [5, 1, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: softmax, op: Softmax, inputs: [add]}
    outputs: [softmax]
- <<: *h22e7c3
  id: sum-into-softmax.larger.bias-last.rank2.long
  graph:
    inputs:
      x: {dtype: float32, shape: [7, 22], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 7, 22], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [22], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: softmax, op: Softmax, inputs: [add2]}
    outputs: [softmax]
- <<: *h22e7c3
  id: sum-into-softmax.batches.bias-last.rank4.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 4, 2, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 2, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: softmax, op: Softmax, inputs: [add2]}
    outputs: [softmax]
- <<: *h22e7c3
  id: sum-into-softmax.whole.bias-first
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 2, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [3, 2, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k: {dtype: float32, shape: [5], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x2]}
    - {name: softmax, op: Softmax, inputs: [add2]}
    outputs: [softmax]
- <<: *h22e7c3
  id: sum-into-softmax.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 6, 3], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: softmax, op: Softmax, inputs: [add]}
    outputs: [softmax]
- <<: *h22e7c3
  id: sum-into-softmax.softmax-other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 6], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants: {k: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: softmax, op: Softmax, attrs: {axis: 0}, inputs: [add]}
    outputs: [softmax]
- <<: *h22e7c3
  id: sum-into-layer-norm
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 2], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 0.05}, inputs: [add, k3, k4]}
    outputs: [layer_normalization]
- <<: *h22e7c3
  id: sum-into-layer-norm.rows.bias-last.rank4.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [4, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 0.05}, inputs: [add2, k2, k3]}
    outputs: [layer_normalization]
- <<: *h22e7c3
  id: sum-into-layer-norm.middle.rank2.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 0.05}, inputs: [add, k2, k3]}
    outputs: [layer_normalization]
- <<: *h22e7c3
  id: sum-into-layer-norm.larger.bias-first.rank2.long
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 22], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 8, 22], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [22], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x2]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 0.05}, inputs: [add2, k2, k3]}
    outputs: [layer_normalization]
- <<: *h22e7c3
  id: sum-into-layer-norm.scalar.bias-first.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x2]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 0.05}, inputs: [add2, k2, k3]}
    outputs: [layer_normalization]
- <<: *h22e7c3
  id: sum-into-layer-norm.batches.bias-last
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 4, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 0.05}, inputs: [add2, k2, k3]}
    outputs: [layer_normalization]
- <<: *h22e7c3
  id: sum-into-layer-norm.whole.bias-first
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 4, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x2]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 0.05}, inputs: [add2, k2, k3]}
    outputs: [layer_normalization]
- <<: *h22e7c3
  id: sum-into-layer-norm.float16
  graph:
    inputs: {x: {dtype: float16, shape: [6, 5, 2], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float16, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 0.05}, inputs: [add, k3, k4]}
    outputs: [layer_normalization]
- <<: *h22e7c3
  id: sum-into-layer-norm.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [3, 6, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: bfloat16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: bfloat16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: bfloat16, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 0.05}, inputs: [add, k3, k4]}
    outputs: [layer_normalization]
- <<: *h22e7c3
  id: sum-into-rms-norm
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6, 5], data: {generator: uniform, low: -2.0, high: 2.0}}}
    constants:
      k: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 0.05}, inputs: [add, k3]}
    outputs: [rms_normalization]
- <<: *h22e7c3
  id: sum-into-rms-norm.middle.bias-first.rank4.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [4, 1, 1, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x2]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 0.05}, inputs: [add2, k2]}
    outputs: [rms_normalization]
- <<: *h22e7c3
  id: sum-into-rms-norm.scalar.bias-last.rank2.packed
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 8], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 0.05}, inputs: [add2, k2]}
    outputs: [rms_normalization]
- <<: *h22e7c3
  id: sum-into-rms-norm.batches.rank2.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [1, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants: {k2: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 0.05}, inputs: [add, k2]}
    outputs: [rms_normalization]
- <<: *h22e7c3
  id: sum-into-rms-norm.rows.bias-first.rank2.long
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 22], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [5, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [22], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x2]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 0.05}, inputs: [add2, k2]}
    outputs: [rms_normalization]
- <<: *h22e7c3
  id: sum-into-rms-norm.larger.bias-last.rank4
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 2, 3, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [2, 5, 2, 3, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 0.05}, inputs: [add2, k2]}
    outputs: [rms_normalization]
- <<: *h22e7c3
  id: sum-into-rms-norm.whole.bias-first.rank4.unit
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 2, 1, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
      x2: {dtype: float32, shape: [3, 2, 1, 5], data: {generator: uniform, low: -2.0, high: 2.0}}
    constants:
      k: {dtype: float32, shape: [5], data: {generator: uniform, low: -1.0, high: 1.0}}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x2]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 0.05}, inputs: [add2, k2]}
    outputs: [rms_normalization]
- <<: &hc9c466 {description: 'A sum before a normalization is often needed again, and its axes are the normalization''s.', tags: [generated]}
  id: skip-norm
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 6, 5]}
      x2: {dtype: float32, shape: [2, 6, 5]}
    constants:
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [add2, k2, k3]}
    outputs: [layer_normalization]
- <<: *hc9c466
  id: skip-norm.rms.two-axes.carried.cube
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4]}
    constants:
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -2.0, high: 2.0}}
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: rms_normalization, op: RmsNormalization, attrs: {axis: -2, epsilon: 1.0e-06}, inputs: [add2, k2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [rms_normalization, w]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, add2]}
    outputs: [add3]
- <<: *hc9c466
  id: skip-norm.float16
  graph:
    inputs:
      x: {dtype: float16, shape: [6, 4, 2]}
      x2: {dtype: float16, shape: [6, 4, 2]}
    constants:
      k: {dtype: float16, shape: [2]}
      k2: {dtype: float16, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float16, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [add2, k2, k3]}
    outputs: [layer_normalization]
- <<: *hc9c466
  id: skip-norm.bfloat16
  graph:
    inputs:
      x: {dtype: bfloat16, shape: [4, 5, 3]}
      x2: {dtype: bfloat16, shape: [4, 5, 3]}
    constants:
      k: {dtype: bfloat16, shape: [3]}
      k2: {dtype: bfloat16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: bfloat16, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [add2, k2, k3]}
    outputs: [layer_normalization]
- <<: *hc9c466
  id: skip-norm.add2-is-output
  graph:
    inputs:
      x: {dtype: float32, shape: [2, 4, 5]}
      x2: {dtype: float32, shape: [2, 4, 5]}
    constants:
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: layer_normalization, op: LayerNormalization, inputs: [add2, k2, k3]}
    outputs: [layer_normalization, add2]
- <<: &h58734c {description: 'A gain and an offset join those that a normalization has, and do not replace them.', tags: [generated]}
  id: affine-after-norm
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3, 5]}}
    constants:
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5]}
    layers:
    - {name: rms_normalization, op: RmsNormalization, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [rms_normalization, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2]}
    outputs: [add]
- <<: *h58734c
  id: affine-after-norm.bare-layer.scalar.offset.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6, 8]}}
    constants: {k: {dtype: float32, shape: []}}
    layers:
    - {name: layer_normalization, op: LayerNormalization, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [layer_normalization, k]}
    outputs: [add]
- <<: *h58734c
  id: affine-after-norm.layer.rows.projection.cube
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4, 1]}
      w: {dtype: float32, shape: [4, 4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: layer_normalization, op: LayerNormalization, inputs: [x, k, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [layer_normalization, k3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, w]}
    outputs: [batch_mat_mul]
- <<: *h58734c
  id: affine-after-norm.group.whole.gain
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7, 4, 5]}}
    constants:
      k: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [1, 7, 4, 5]}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1}, inputs: [x, k, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [group_normalization, k3]}
    outputs: [mul]
- <<: *h58734c
  id: affine-after-norm.rms.rows.gain
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5, 4]}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [5, 1]}
    layers:
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [rms_normalization, k2]}
    outputs: [mul]
- <<: *h58734c
  id: affine-after-norm.rms.larger.offset.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4]}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [2, 1, 5, 4]}
    layers:
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [rms_normalization, k2]}
    outputs: [add]
- <<: *h58734c
  id: affine-after-norm.rms.each-batch.long
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6, 22]}}
    constants:
      k: {dtype: float32, shape: [22], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4, 1, 22]}
      k3: {dtype: float32, shape: [4, 1, 22]}
    layers:
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [rms_normalization, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k3]}
    outputs: [add]
- <<: *h58734c
  id: affine-after-norm.float16
  graph:
    inputs: {x: {dtype: float16, shape: [5, 4, 3]}}
    constants:
      k: {dtype: float16, shape: [3]}
      k2: {dtype: float16, shape: [3]}
    layers:
    - {name: rms_normalization, op: RmsNormalization, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [rms_normalization, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2]}
    outputs: [add]
- <<: *h58734c
  id: affine-after-norm.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [6, 4, 3]}}
    constants:
      k: {dtype: bfloat16, shape: [3]}
      k2: {dtype: bfloat16, shape: [3]}
    layers:
    - {name: rms_normalization, op: RmsNormalization, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [rms_normalization, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2]}
    outputs: [add]
- <<: *h58734c
  id: affine-after-norm.rms-normalization-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 6]}}
    constants:
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: rms_normalization, op: RmsNormalization, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [rms_normalization, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2]}
    outputs: [add, rms_normalization]
- <<: *h58734c
  id: affine-after-norm.add-commuted
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 3]}}
    constants:
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: rms_normalization, op: RmsNormalization, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [rms_normalization, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, mul]}
    outputs: [add]
- <<: *h58734c
  id: affine-after-norm.mul-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 2]}}
    constants:
      k: {dtype: float32, shape: [2]}
      k2: {dtype: float32, shape: [2]}
    layers:
    - {name: rms_normalization, op: RmsNormalization, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [rms_normalization, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2]}
    outputs: [add, mul]
- <<: *h58734c
  id: affine-after-norm.bare-layer.each-batch.gain.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 4]}}
    constants: {k: {dtype: float32, shape: [2, 1, 4]}}
    layers:
    - {name: layer_normalization, op: LayerNormalization, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [layer_normalization, k]}
    outputs: [mul]
- <<: *h58734c
  id: affine-after-norm.group.scalar.projection.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 3, 1, 7]}}
    constants:
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: []}
      w: {dtype: float32, shape: [7, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1, layout: nchw}, inputs: [x, k, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [group_normalization, k3]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, w]}
    outputs: [batch_mat_mul]
- <<: *h58734c
  id: affine-after-norm.layer.each-batch.offset.packed
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 16]}}
    constants:
      k: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [16], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [2, 1, 16]}
    layers:
    - {name: layer_normalization, op: LayerNormalization, inputs: [x, k, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [layer_normalization, k3]}
    outputs: [add]
- <<: *h58734c
  id: affine-after-norm.group.larger.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [2, 2, 4, 4, 4]}
      k4: {dtype: float32, shape: [2, 2, 4, 4, 4]}
    layers:
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 1}, inputs: [x, k, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [group_normalization, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add]
- <<: *h58734c
  id: affine-after-norm.rms.whole.projection.long
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 19]}}
    constants:
      k: {dtype: float32, shape: [19], data: {generator: uniform, low: -2.0, high: 2.0}}
      k2: {dtype: float32, shape: [2, 6, 19]}
      w: {dtype: float32, shape: [19, 22], data: {generator: uniform, low: -0.6, high: 0.6}}
    layers:
    - {name: rms_normalization, op: RmsNormalization, attrs: {epsilon: 1.0e-06}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [rms_normalization, k2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [mul, w]}
    outputs: [batch_mat_mul]
- <<: *h58734c
  id: affine-after-norm.scalar.gain.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 8]}}
    constants: {k: {dtype: float32, shape: []}}
    layers:
    - {name: rms_normalization, op: RmsNormalization, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [rms_normalization, k]}
    outputs: [mul]
- <<: &hb7363a {description: 'Quantized functions of one tensor may become one table, which saturates where they do.', tags: [generated]}
  id: table-chain
  graph:
    inputs: {x: {dtype: int8, shape: [7, 9], scale: 0.0149, zero_point: 29}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x], outputs: [{dtype: int8, scale: 0.0146, zero_point: -29}]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [neg], outputs: [{dtype: int8, scale: 0.0078125}]}
    outputs: [tanh]
- <<: *hb7363a
  id: table-chain.square.abs.cube
  graph:
    inputs: {x: {dtype: int8, shape: [6, 6], scale: 0.0144, zero_point: -12}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x], outputs: [{dtype: int8, scale: 0.0135, zero_point: -128}]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [mul]}
    outputs: [abs]
- <<: *hb7363a
  id: table-chain.mul-add.minus-input.long
  graph:
    inputs: {x: {dtype: int8, shape: [9, 19], scale: 0.0168, zero_point: 24}}
    constants:
      k: {dtype: int8, shape: [], scale: 0.0109375, data: [64]}
      k2: {dtype: int8, shape: [], scale: 0.0078125, data: [64]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0116, zero_point: 26}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2], outputs: [{dtype: int8, scale: 0.0116, zero_point: -17}]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [add, x], outputs: [{dtype: int8, scale: 0.005, zero_point: -126}]}
    outputs: [sub]
- <<: *hb7363a
  id: table-chain.leaky.exp
  graph:
    inputs: {x: {dtype: int8, shape: [3, 6], scale: 0.0163, zero_point: 19}}
    layers:
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [x], outputs: [{dtype: int8, scale: 0.00861, zero_point: -75}]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [leaky_relu], outputs: [{dtype: int8, scale: 0.0221, zero_point: -128}]}
    outputs: [exp]
- <<: *hb7363a
  id: table-chain.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [9, 5], scale: 0.0173, zero_point: 154}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x], outputs: [{dtype: uint8, scale: 0.0168, zero_point: 102}]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [neg], outputs: [{dtype: uint8, scale: 0.0078125, zero_point: 128}]}
    outputs: [tanh]
- <<: *hb7363a
  id: table-chain.neg-is-output
  graph:
    inputs: {x: {dtype: int8, shape: [7, 3], scale: 0.0133, zero_point: -12}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x], outputs: [{dtype: int8, scale: 0.013, zero_point: 8}]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [neg], outputs: [{dtype: int8, scale: 0.0078125}]}
    outputs: [tanh, neg]
- <<: &h5fecdf {description: A clamp with a quantization of its own joins a layer only along with that quantization., tags: [generated]}
  id: requantizing-clamp
  graph:
    inputs: {x: {dtype: int8, shape: [1, 3, 6, 7], scale: 0.0305, zero_point: 19}}
    constants:
      w: {dtype: int8, shape: [5, 3, 3, 3], scale: 0.00424}
      b: {dtype: int32, shape: [5], scale: 0.00012932}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, stride: [2, 2], padding: [0, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.068, zero_point: 38}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d], outputs: [{dtype: int8, scale: 0.0476, zero_point: 18}]}
    outputs: [relu]
- <<: *h5fecdf
  id: requantizing-clamp.nhwc.dense.clamp.cube
  graph:
    inputs: {x: {dtype: int8, shape: [6, 6], scale: 0.0281, zero_point: 27}}
    constants:
      w: {dtype: int8, shape: [6, 6], scale: 0.009}
      b: {dtype: int32, shape: [6], scale: 0.0002529}
    layers:
    - {name: fully_connected, op: FullyConnected, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.069, zero_point: 18}]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1.5, max: 3}, inputs: [fully_connected], outputs: [{dtype: int8, scale: 0.069, zero_point: -2}]}
    outputs: [clamp]
- <<: *h5fecdf
  id: requantizing-clamp.depthwise.relu6.unit
  graph:
    inputs: {x: {dtype: int8, shape: [2, 5, 6, 1], scale: 0.0298, zero_point: 15}}
    constants:
      w: {dtype: int8, shape: [1, 3, 3, 5], scale: [0.00491, 0.00789, 0.0056, 0.00712, 0.00349], axis: 3}
      b: {dtype: int32, shape: [5], scale: [0.00014631801, 0.000235122, 0.00016688, 0.000212176, 0.000104002], axis: 0}
    layers:
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {layout: nchw, padding: [1, 1, 1, 1]}, inputs: [x, w, b], outputs: [{dtype: int8, scale: 0.0482, zero_point: 24}]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [depthwise_convolution2d], outputs: [{dtype: int8, scale: 0.0482, zero_point: 4}]}
    outputs: [clamp]
- <<: *h5fecdf
  id: requantizing-clamp.nhwc.add.relu6.packed
  graph:
    inputs:
      x: {dtype: int8, shape: [1, 5, 4, 16], scale: 0.0347, zero_point: 22}
      x2: {dtype: int8, shape: [1, 5, 4, 16], scale: 0.0347, zero_point: 22}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2], outputs: [{dtype: int8, scale: 0.0632, zero_point: 21}]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add], outputs: [{dtype: int8, scale: 0.0442, zero_point: 1}]}
    outputs: [clamp]
- <<: *h5fecdf
  id: requantizing-clamp.quint8
  graph:
    inputs: {x: {dtype: uint8, shape: [1, 5, 4, 6], scale: 0.0298, zero_point: 160}}
    constants:
      w: {dtype: uint8, shape: [5, 5, 2, 2], scale: 0.00448, zero_point: 95}
      b: {dtype: int32, shape: [5], scale: 0.000133504}
    layers:
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw, padding: [0, 1, 0, 1]}, inputs: [x, w, b], outputs: [{dtype: uint8, scale: 0.0982, zero_point: 143}]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [convolution2d], outputs: [{dtype: uint8, scale: 0.0982, zero_point: 123}]}
    outputs: [relu]
- <<: &hc1248d {description: 'Zeros and ones, for which rewrites have short cuts, are values like any other.', tags: [generated]}
  id: special-weights
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 6, 4]}}
    constants:
      w: {dtype: float32, shape: [3, 3, 1, 1], data: {generator: choice, of: [0, 0, 0, 0, 0, 1.5, -0.75]}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3, 1, 1], data: {generator: uniform, low: -2, high: 2, put: {"0": 0.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *hc1248d
  id: special-weights.nhwc.depthwise.signs.zero-gamma.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 4, 4]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 4], data: {generator: choice, of: [-1, 1]}}
      k: {dtype: float32, shape: [4]}
      k2: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2, high: 2, put: {"0": 0.0}}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [relu, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 3}, inputs: [depthwise_convolution2d, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *hc1248d
  id: special-weights.nhwc.dense.ones.mean
  graph:
    inputs: {x: {dtype: float32, shape: [9, 5]}}
    constants:
      w: {dtype: float32, shape: [6, 5], data: {generator: choice, of: [1]}}
      k: {dtype: float32, shape: [6]}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [relu, w, k]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [fully_connected]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [relu2]}
    outputs: [mean]
- <<: *hc1248d
  id: special-weights.dense.signs.unit-gain
  graph:
    inputs: {x: {dtype: float32, shape: [7, 4]}}
    constants:
      w: {dtype: float32, shape: [6, 4], data: {generator: choice, of: [-1, 1]}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2, high: 2, put: {"0": 1.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [relu, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [fully_connected, k2]}
    outputs: [mul]
- <<: *hc1248d
  id: special-weights.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 3, 4, 7]}}
    constants:
      w: {dtype: float16, shape: [3, 3, 1, 1], data: {generator: choice, of: [0, 0, 0, 0, 0, 1.5, -0.75]}}
      k: {dtype: float16, shape: [3]}
      k2: {dtype: float16, shape: [3, 1, 1], data: {generator: uniform, low: -2, high: 2, put: {"0": 0.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *hc1248d
  id: special-weights.dense.ones.zero-gamma.unit
  graph:
    inputs: {x: {dtype: float32, shape: [9, 1]}}
    constants:
      w: {dtype: float32, shape: [6, 1], data: {generator: choice, of: [1]}}
      k: {dtype: float32, shape: [6]}
      k2: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [6], data: {generator: uniform, low: -2, high: 2, put: {"0": 0.0}}}
      k4: {dtype: float32, shape: [6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.25, high: 2.0}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: fully_connected, op: FullyConnected, inputs: [relu, w, k]}
    - {name: batch_normalization, op: BatchNormalization, attrs: {axis: 1}, inputs: [fully_connected, k2, k5, k3, k4]}
    outputs: [batch_normalization]
- <<: *hc1248d
  id: special-weights.nhwc.depthwise.unit-gain.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4, 16]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 16], data: {generator: choice, of: [0, 0, 0, 0, 0, 1.5, -0.75]}}
      k: {dtype: float32, shape: [16]}
      k2: {dtype: float32, shape: [16], data: {generator: uniform, low: -2, high: 2, put: {"0": 1.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [relu, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul]
- <<: *hc1248d
  id: special-weights.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [1, 5, 7, 4]}}
    constants:
      w: {dtype: bfloat16, shape: [6, 5, 1, 1], data: {generator: choice, of: [0, 0, 0, 0, 0, 1.5, -0.75]}}
      k: {dtype: bfloat16, shape: [6]}
      k2: {dtype: bfloat16, shape: [6, 1, 1], data: {generator: uniform, low: -2, high: 2, put: {"0": 0.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
- <<: *hc1248d
  id: special-weights.nhwc.depthwise.ones
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 4, 3]}}
    constants:
      w: {dtype: float32, shape: [1, 3, 3, 3], data: {generator: choice, of: [1]}}
      k: {dtype: float32, shape: [3]}
      k2: {dtype: float32, shape: [3], data: {generator: uniform, low: -2, high: 2, put: {"0": 0.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: depthwise_convolution2d, op: DepthwiseConvolution2d, attrs: {padding: [1, 1, 1, 1]}, inputs: [relu, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [depthwise_convolution2d, k2]}
    outputs: [mul]
- <<: *hc1248d
  id: special-weights.ones.unit-gain.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 1, 6]}}
    constants:
      w: {dtype: float32, shape: [5, 5, 1, 1], data: {generator: choice, of: [1]}}
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [5, 1, 1], data: {generator: uniform, low: -2, high: 2, put: {"0": 1.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: convolution2d, op: Convolution2d, attrs: {layout: nchw}, inputs: [relu, w, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [convolution2d, k2]}
    outputs: [mul]
