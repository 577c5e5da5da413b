# Generated, and only ever added to. See docs/suite.md.
format: 1
cases:
- <<: &h36ed5e {description: 'An activation that is spelled out has a kernel, which a nearly equal formula must not get.', tags: [generated]}
  id: spelled-gelu
  graph:
    inputs: {x: {dtype: float32, shape: [8, 3]}}
    constants:
      k: {dtype: float32, shape: [], data: [1.4142135]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [erf, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, add]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-gelu.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [1.4142135]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, x]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [erf, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, add]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-gelu.float16
  graph:
    inputs: {x: {dtype: float16, shape: [6, 3]}}
    constants:
      k: {dtype: float16, shape: [], data: [1.414]}
      k2: {dtype: float16, shape: [], data: [1]}
      k3: {dtype: float16, shape: [], data: [0.5]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [erf, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, add]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-gelu.add-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [1.4142135]}
      k2: {dtype: float32, shape: [], data: [1.01]}
      k3: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [erf, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, add]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-gelu.mul-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 3]}
      x2: {dtype: float32, shape: [6, 3]}
    constants:
      k: {dtype: float32, shape: [], data: [1.4142135]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [erf, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, add]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-gelu.div-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [8, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [1.4283557]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [erf, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, add]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-gelu.mul2-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [9, 8]}}
    constants:
      k: {dtype: float32, shape: [], data: [1.4142135]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [8], data: [0.5, 0.75, 0.5, 0.75, 0.5, 0.75, 0.5, 0.75]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [erf, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, add]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-gelu.div-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [5, 9]}}
    constants:
      k: {dtype: float32, shape: [], data: [1.4142135]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [erf, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, add]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    outputs: [mul2, div]
- <<: *h36ed5e
  id: spelled-gelu-halved-first
  graph:
    inputs: {x: {dtype: float32, shape: [7, 5]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [1.4142135]}
      k3: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k2]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k3, erf]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-gelu-halved-first.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [1.4142135]}
      k3: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k2, x]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k3, erf]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-gelu-halved-first.float16
  graph:
    inputs: {x: {dtype: float16, shape: [5, 7]}}
    constants:
      k: {dtype: float16, shape: [], data: [0.5]}
      k2: {dtype: float16, shape: [], data: [1.414]}
      k3: {dtype: float16, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k2]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k3, erf]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-gelu-halved-first.div-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 9]}
      x2: {dtype: float32, shape: [5, 9]}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [1.4142135]}
      k3: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, k2]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k3, erf]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-gelu-halved-first.add-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [8, 3]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [1.4142135]}
      k3: {dtype: float32, shape: [], data: [1.01]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k2]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k3, erf]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-gelu-halved-first.div-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [1.4283557]}
      k3: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k2]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k3, erf]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-gelu-halved-first.div-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [6, 9]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [1.4142135]}
      k3: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k2]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k3, erf]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add]}
    outputs: [mul2, div]
- <<: *h36ed5e
  id: spelled-gelu-halved-first.mul-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9]}}
    constants:
      k: {dtype: float32, shape: [9], data: [0.5, 0.75, 0.5, 0.75, 0.5, 0.75, 0.5, 0.75, 0.5]}
      k2: {dtype: float32, shape: [], data: [1.4142135]}
      k3: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k2]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [div]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k3, erf]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-gelu-as-gate
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.70710677]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, erf]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k3, add]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, mul2]}
    outputs: [mul3]
- <<: *h36ed5e
  id: spelled-gelu-as-gate.float16
  graph:
    inputs: {x: {dtype: float16, shape: [3, 7]}}
    constants:
      k: {dtype: float16, shape: [], data: [0.707]}
      k2: {dtype: float16, shape: [], data: [1]}
      k3: {dtype: float16, shape: [], data: [0.5]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, erf]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k3, add]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, mul2]}
    outputs: [mul3]
- <<: *h36ed5e
  id: spelled-gelu-as-gate.mul-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.71417785]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: erf, op: ElementwiseUnary, attrs: {operation: erf}, inputs: [mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, erf]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k3, add]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, mul2]}
    outputs: [mul3]
- <<: *h36ed5e
  id: spelled-gelu-tanh
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [3]}
      k3: {dtype: float32, shape: [], data: [0.044715]}
      k4: {dtype: float32, shape: [], data: [0.7978846]}
      k5: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, x]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k3, power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, mul2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k4, add]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [mul3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k5, tanh]}
    - {name: mul4, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add2]}
    outputs: [mul4]
- <<: *h36ed5e
  id: spelled-gelu-tanh.power-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [5, 7]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [3]}
      k3: {dtype: float32, shape: [], data: [0.044715]}
      k4: {dtype: float32, shape: [], data: [0.7978846]}
      k5: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, x]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [k2, x]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k3, power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, mul2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k4, add]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [mul3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k5, tanh]}
    - {name: mul4, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add2]}
    outputs: [mul4]
- <<: *h36ed5e
  id: spelled-gelu-tanh.float16
  graph:
    inputs: {x: {dtype: float16, shape: [7, 4]}}
    constants:
      k: {dtype: float16, shape: [], data: [0.5]}
      k2: {dtype: float16, shape: [], data: [3]}
      k3: {dtype: float16, shape: [], data: [0.0447]}
      k4: {dtype: float16, shape: [], data: [0.798]}
      k5: {dtype: float16, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, x]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k3, power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, mul2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k4, add]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [mul3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k5, tanh]}
    - {name: mul4, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add2]}
    outputs: [mul4]
- <<: *h36ed5e
  id: spelled-gelu-tanh.mul2-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [9, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [3]}
      k3: {dtype: float32, shape: [], data: [0.04516215]}
      k4: {dtype: float32, shape: [], data: [0.7978846]}
      k5: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, x]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k3, power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, mul2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k4, add]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [mul3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k5, tanh]}
    - {name: mul4, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add2]}
    outputs: [mul4]
- <<: *h36ed5e
  id: spelled-gelu-tanh.add-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5]}
      x2: {dtype: float32, shape: [3, 5]}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [3]}
      k3: {dtype: float32, shape: [], data: [0.044715]}
      k4: {dtype: float32, shape: [], data: [0.7978846]}
      k5: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, x]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k3, power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, mul2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k4, add]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [mul3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k5, tanh]}
    - {name: mul4, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add2]}
    outputs: [mul4]
- <<: *h36ed5e
  id: spelled-gelu-tanh.mul-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.505]}
      k2: {dtype: float32, shape: [], data: [3]}
      k3: {dtype: float32, shape: [], data: [0.044715]}
      k4: {dtype: float32, shape: [], data: [0.7978846]}
      k5: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, x]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k3, power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, mul2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k4, add]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [mul3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k5, tanh]}
    - {name: mul4, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add2]}
    outputs: [mul4]
- <<: *h36ed5e
  id: spelled-gelu-tanh.power-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 5]}
      x2: {dtype: float32, shape: [9, 5]}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [3]}
      k3: {dtype: float32, shape: [], data: [0.044715]}
      k4: {dtype: float32, shape: [], data: [0.7978846]}
      k5: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, x]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k3, power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, mul2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k4, add]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [mul3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k5, tanh]}
    - {name: mul4, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add2]}
    outputs: [mul4]
- <<: *h36ed5e
  id: spelled-gelu-tanh.mul3-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [3]}
      k3: {dtype: float32, shape: [], data: [0.044715]}
      k4: {dtype: float32, shape: [], data: [0.7978846]}
      k5: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, x]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k3, power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, mul2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k4, add]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [mul3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k5, tanh]}
    - {name: mul4, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add2]}
    outputs: [mul4, mul3]
- <<: *h36ed5e
  id: spelled-gelu-tanh-factored
  graph:
    inputs: {x: {dtype: float32, shape: [8, 7]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [0.7978846]}
      k3: {dtype: float32, shape: [], data: [0.044715]}
      k4: {dtype: float32, shape: [], data: [1]}
      k5: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, x]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k3]}
    - {name: mul4, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul3, x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k4, mul4]}
    - {name: mul5, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul2, add]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [mul5]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k5, tanh]}
    - {name: mul6, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add2]}
    outputs: [mul6]
- <<: *h36ed5e
  id: spelled-gelu-tanh-factored.float16
  graph:
    inputs: {x: {dtype: float16, shape: [8, 6]}}
    constants:
      k: {dtype: float16, shape: [], data: [0.5]}
      k2: {dtype: float16, shape: [], data: [0.798]}
      k3: {dtype: float16, shape: [], data: [0.0447]}
      k4: {dtype: float16, shape: [], data: [1]}
      k5: {dtype: float16, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, x]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k3]}
    - {name: mul4, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul3, x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k4, mul4]}
    - {name: mul5, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul2, add]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [mul5]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k5, tanh]}
    - {name: mul6, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add2]}
    outputs: [mul6]
- <<: *h36ed5e
  id: spelled-gelu-tanh-factored.mul3-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [0.7978846]}
      k3: {dtype: float32, shape: [], data: [0.04516215]}
      k4: {dtype: float32, shape: [], data: [1]}
      k5: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, x]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k3]}
    - {name: mul4, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul3, x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k4, mul4]}
    - {name: mul5, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul2, add]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [mul5]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k5, tanh]}
    - {name: mul6, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add2]}
    outputs: [mul6]
- <<: *h36ed5e
  id: spelled-quick-gelu
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [1.702]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [mul]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, sigmoid]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-quick-gelu.float16
  graph:
    inputs: {x: {dtype: float16, shape: [8, 9]}}
    constants: {k: {dtype: float16, shape: [], data: [1.702]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [mul]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, sigmoid]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-quick-gelu.mul2-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 6]}
      x2: {dtype: float32, shape: [8, 6]}
    constants: {k: {dtype: float32, shape: [], data: [1.702]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [mul]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, sigmoid]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-quick-gelu.mul-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [9, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [1.71902]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [mul]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, sigmoid]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-quick-gelu.sigmoid-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [1.702]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [mul]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, sigmoid]}
    outputs: [mul2, sigmoid]
- <<: *h36ed5e
  id: spelled-quick-gelu.mul-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [5, 7]}}
    constants: {k: {dtype: float32, shape: [7], data: [1.702, 2.553, 1.702, 2.553, 1.702, 2.553, 1.702]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [mul]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, sigmoid]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-quick-gelu.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [3, 4]}}
    constants: {k: {dtype: bfloat16, shape: [], data: [1.703125]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [mul]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, sigmoid]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-quick-gelu.mul2-commuted
  graph:
    inputs: {x: {dtype: float32, shape: [9, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [1.702]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [mul]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sigmoid, x]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-silu
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8]}}
    layers:
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, sigmoid]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-silu.float16
  graph:
    inputs: {x: {dtype: float16, shape: [6, 8]}}
    layers:
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, sigmoid]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-silu.mul-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 6]}
      x2: {dtype: float32, shape: [9, 6]}
    layers:
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, sigmoid]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-silu-divided
  graph:
    inputs: {x: {dtype: float32, shape: [9, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [neg]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, add]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-silu-divided.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [neg]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [add, x]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-silu-divided.float16
  graph:
    inputs: {x: {dtype: float16, shape: [9, 4]}}
    constants: {k: {dtype: float16, shape: [], data: [1]}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [neg]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, add]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-swish-divided
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants:
      k: {dtype: float32, shape: [], data: [1.5]}
      k2: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [mul]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [neg]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [exp, k2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, add]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-swish-divided.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [8, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [1.5]}
      k2: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [mul]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [neg]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [exp, k2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [add, x]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-swish-divided.float16
  graph:
    inputs: {x: {dtype: float16, shape: [6, 5]}}
    constants:
      k: {dtype: float16, shape: [], data: [1.5]}
      k2: {dtype: float16, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [mul]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [neg]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [exp, k2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, add]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [5, 8]}}
    constants:
      k: {dtype: float32, shape: [], data: [1]}
      k2: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [neg]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k2, add]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-sigmoid.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [7, 3]}}
    constants:
      k: {dtype: float32, shape: [], data: [1]}
      k2: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [neg]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [add, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-sigmoid.float16
  graph:
    inputs: {x: {dtype: float16, shape: [3, 7]}}
    constants:
      k: {dtype: float16, shape: [], data: [1]}
      k2: {dtype: float16, shape: [], data: [1]}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [neg]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k2, add]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-softplus
  graph:
    inputs: {x: {dtype: float32, shape: [5, 9]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [exp, k]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [add]}
    outputs: [log]
- <<: *h36ed5e
  id: spelled-softplus.float16
  graph:
    inputs: {x: {dtype: float16, shape: [3, 5]}}
    constants: {k: {dtype: float16, shape: [], data: [1]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [exp, k]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [add]}
    outputs: [log]
- <<: *h36ed5e
  id: spelled-softplus.add-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [8, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [1.01]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [exp, k]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [add]}
    outputs: [log]
- <<: *h36ed5e
  id: spelled-softsign
  graph:
    inputs: {x: {dtype: float32, shape: [4, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [abs, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, add]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-softsign.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [5, 7]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [abs, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [add, x]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-softsign.float16
  graph:
    inputs: {x: {dtype: float16, shape: [8, 5]}}
    constants: {k: {dtype: float16, shape: [], data: [1]}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [abs, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, add]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-mish
  graph:
    inputs: {x: {dtype: float32, shape: [8, 4]}}
    layers:
    - {name: softplus, op: Activation, attrs: {function: softplus}, inputs: [x]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [softplus]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, tanh]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-mish.float16
  graph:
    inputs: {x: {dtype: float16, shape: [3, 6]}}
    layers:
    - {name: softplus, op: Activation, attrs: {function: softplus}, inputs: [x]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [softplus]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, tanh]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-mish.mul-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 8]}
      x2: {dtype: float32, shape: [3, 8]}
    layers:
    - {name: softplus, op: Activation, attrs: {function: softplus}, inputs: [x]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [softplus]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, tanh]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-mish-spelled
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [exp, k]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [add]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [log]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, tanh]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-mish-spelled.float16
  graph:
    inputs: {x: {dtype: float16, shape: [7, 9]}}
    constants: {k: {dtype: float16, shape: [], data: [1]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [exp, k]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [add]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [log]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, tanh]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-mish-spelled.add-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [1.01]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [exp, k]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [add]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [log]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, tanh]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-hard-sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [clamp, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-sigmoid.float16
  graph:
    inputs: {x: {dtype: float16, shape: [9, 7]}}
    constants:
      k: {dtype: float16, shape: [], data: [3]}
      k2: {dtype: float16, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [clamp, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-sigmoid.div-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [6.06]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [clamp, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-sigmoid.add-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [3, 7]}}
    constants:
      k: {dtype: float32, shape: [], data: [3.03]}
      k2: {dtype: float32, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [clamp, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-sigmoid.clamp-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [3, 7]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [clamp, k2]}
    outputs: [div, clamp]
- <<: *h36ed5e
  id: spelled-hard-sigmoid.div-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [4, 8]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [8], data: [6, 9, 6, 9, 6, 9, 6, 9]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [clamp, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-sigmoid.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [6, 8]}}
    constants:
      k: {dtype: bfloat16, shape: [], data: [3]}
      k2: {dtype: bfloat16, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [clamp, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-sigmoid.add-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [5, 7]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [clamp, k2]}
    outputs: [div, add]
- <<: *h36ed5e
  id: spelled-hard-sigmoid-by-relu
  graph:
    inputs: {x: {dtype: float32, shape: [9, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [6]}
      k3: {dtype: float32, shape: [], data: [0.16666667]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [relu, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [minimum, k3]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-hard-sigmoid-by-relu.float16
  graph:
    inputs: {x: {dtype: float16, shape: [3, 4]}}
    constants:
      k: {dtype: float16, shape: [], data: [3]}
      k2: {dtype: float16, shape: [], data: [6]}
      k3: {dtype: float16, shape: [], data: [0.1666]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [relu, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [minimum, k3]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-hard-sigmoid-by-relu.minimum-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [8, 9]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [6.06]}
      k3: {dtype: float32, shape: [], data: [0.16666667]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [relu, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [minimum, k3]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-hard-swish
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-swish.float16
  graph:
    inputs: {x: {dtype: float16, shape: [8, 7]}}
    constants:
      k: {dtype: float16, shape: [], data: [3]}
      k2: {dtype: float16, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-swish.mul-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 4]}
      x2: {dtype: float32, shape: [8, 4]}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-swish.div-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [9, 8]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [6.06]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-swish.add-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [9, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [3.03]}
      k2: {dtype: float32, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-swish.mul-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [9, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    outputs: [div, mul]
- <<: *h36ed5e
  id: spelled-hard-swish.div-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [8, 5]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [5], data: [6, 9, 6, 9, 6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-swish.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [6, 7]}}
    constants:
      k: {dtype: bfloat16, shape: [], data: [3]}
      k2: {dtype: bfloat16, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-swish-as-gate
  graph:
    inputs: {x: {dtype: float32, shape: [8, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [0]}
      k3: {dtype: float32, shape: [], data: [6]}
      k4: {dtype: float32, shape: [], data: [0.16666667]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [add, k2]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [maximum, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [minimum, k4]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, mul]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-hard-swish-as-gate.float16
  graph:
    inputs: {x: {dtype: float16, shape: [6, 9]}}
    constants:
      k: {dtype: float16, shape: [], data: [3]}
      k2: {dtype: float16, shape: [], data: [0]}
      k3: {dtype: float16, shape: [], data: [6]}
      k4: {dtype: float16, shape: [], data: [0.1666]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [add, k2]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [maximum, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [minimum, k4]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, mul]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-hard-swish-as-gate.minimum-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [0]}
      k3: {dtype: float32, shape: [], data: [6.06]}
      k4: {dtype: float32, shape: [], data: [0.16666667]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [add, k2]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [maximum, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [minimum, k4]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, mul]}
    outputs: [mul2]
- <<: *h36ed5e
  id: spelled-hard-swish-by-relu
  graph:
    inputs: {x: {dtype: float32, shape: [8, 5]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [6]}
      k3: {dtype: float32, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [relu, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, minimum]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k3]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-swish-by-relu.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [6]}
      k3: {dtype: float32, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [relu, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, minimum]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k3, mul]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-swish-by-relu.float16
  graph:
    inputs: {x: {dtype: float16, shape: [9, 3]}}
    constants:
      k: {dtype: float16, shape: [], data: [3]}
      k2: {dtype: float16, shape: [], data: [6]}
      k3: {dtype: float16, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [add]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [relu, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, minimum]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k3]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-swish-other-limit
  graph:
    inputs: {x: {dtype: float32, shape: [8, 3]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 5}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-swish-other-limit.float16
  graph:
    inputs: {x: {dtype: float16, shape: [5, 4]}}
    constants:
      k: {dtype: float16, shape: [], data: [3]}
      k2: {dtype: float16, shape: [], data: [6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 5}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-swish-other-limit.div-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [6.06]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 5}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    outputs: [div]
- <<: *h36ed5e
  id: spelled-hard-sigmoid-gate
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8]}}
    layers:
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, hard_sigmoid]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-hard-sigmoid-gate.float16
  graph:
    inputs: {x: {dtype: float16, shape: [6, 5]}}
    layers:
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, hard_sigmoid]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-hard-sigmoid-gate.mul-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 5]}
      x2: {dtype: float32, shape: [6, 5]}
    layers:
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, hard_sigmoid]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-other-hard-sigmoid-gate
  graph:
    inputs: {x: {dtype: float32, shape: [7, 6]}}
    layers:
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid, alpha: 0.2, beta: 0.4}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, hard_sigmoid]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-other-hard-sigmoid-gate.float16
  graph:
    inputs: {x: {dtype: float16, shape: [9, 7]}}
    layers:
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid, alpha: 0.2, beta: 0.4}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, hard_sigmoid]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-other-hard-sigmoid-gate.mul-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 8]}
      x2: {dtype: float32, shape: [3, 8]}
    layers:
    - {name: hard_sigmoid, op: Activation, attrs: {function: hard_sigmoid, alpha: 0.2, beta: 0.4}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, hard_sigmoid]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-leaky
  graph:
    inputs: {x: {dtype: float32, shape: [8, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [0.2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, mul]}
    outputs: [maximum]
- <<: *h36ed5e
  id: spelled-leaky.float16
  graph:
    inputs: {x: {dtype: float16, shape: [5, 8]}}
    constants: {k: {dtype: float16, shape: [], data: [0.2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, mul]}
    outputs: [maximum]
- <<: *h36ed5e
  id: spelled-leaky.mul-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [9, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [0.202]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, mul]}
    outputs: [maximum]
- <<: *h36ed5e
  id: spelled-leaky-steep
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [1.5]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, mul]}
    outputs: [maximum]
- <<: *h36ed5e
  id: spelled-leaky-steep.float16
  graph:
    inputs: {x: {dtype: float16, shape: [7, 5]}}
    constants: {k: {dtype: float16, shape: [], data: [1.5]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, mul]}
    outputs: [maximum]
- <<: *h36ed5e
  id: spelled-leaky-steep.maximum-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 7]}
      x2: {dtype: float32, shape: [8, 7]}
    constants: {k: {dtype: float32, shape: [], data: [1.5]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x2, mul]}
    outputs: [maximum]
- <<: *h36ed5e
  id: spelled-leaky-negative
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [-1.5]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, mul]}
    outputs: [maximum]
- <<: *h36ed5e
  id: spelled-leaky-negative.float16
  graph:
    inputs: {x: {dtype: float16, shape: [5, 7]}}
    constants: {k: {dtype: float16, shape: [], data: [-1.5]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, mul]}
    outputs: [maximum]
- <<: *h36ed5e
  id: spelled-leaky-negative.mul-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [-1.515]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, mul]}
    outputs: [maximum]
- <<: *h36ed5e
  id: spelled-leaky-by-minimum
  graph:
    inputs: {x: {dtype: float32, shape: [5, 9]}}
    constants: {k: {dtype: float32, shape: [], data: [0.2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, mul]}
    outputs: [minimum]
- <<: *h36ed5e
  id: spelled-leaky-by-minimum.float16
  graph:
    inputs: {x: {dtype: float16, shape: [6, 9]}}
    constants: {k: {dtype: float16, shape: [], data: [0.2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, mul]}
    outputs: [minimum]
- <<: *h36ed5e
  id: spelled-leaky-by-minimum.minimum-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [7, 3]}
      x2: {dtype: float32, shape: [7, 3]}
    constants: {k: {dtype: float32, shape: [], data: [0.2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x2, mul]}
    outputs: [minimum]
- <<: *h36ed5e
  id: spelled-leaky-selected
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants:
      k: {dtype: float32, shape: [], data: [0]}
      k2: {dtype: float32, shape: [], data: [0.2]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k2]}
    - {name: select, op: Select, inputs: [greater, x, mul]}
    outputs: [select]
- <<: *h36ed5e
  id: spelled-leaky-selected.greater-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [8, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [0]}
      k2: {dtype: float32, shape: [], data: [0.2]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [k, x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k2]}
    - {name: select, op: Select, inputs: [greater, x, mul]}
    outputs: [select]
- <<: *h36ed5e
  id: spelled-leaky-selected.float16
  graph:
    inputs: {x: {dtype: float16, shape: [8, 6]}}
    constants:
      k: {dtype: float16, shape: [], data: [0]}
      k2: {dtype: float16, shape: [], data: [0.2]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k2]}
    - {name: select, op: Select, inputs: [greater, x, mul]}
    outputs: [select]
- <<: *h36ed5e
  id: spelled-prelu
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9]}}
    constants: {k: {dtype: float32, shape: [9], data: {generator: uniform, low: -1.5, high: 1.5}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [neg]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, relu2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [relu, mul]}
    outputs: [sub]
- <<: *h36ed5e
  id: spelled-prelu.sub-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [6, 7]}}
    constants: {k: {dtype: float32, shape: [7], data: {generator: uniform, low: -1.5, high: 1.5}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [neg]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, relu2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mul, relu]}
    outputs: [sub]
- <<: *h36ed5e
  id: spelled-prelu.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 9]}}
    constants: {k: {dtype: float16, shape: [9], data: {generator: uniform, low: -1.5, high: 1.5}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [neg]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, relu2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [relu, mul]}
    outputs: [sub]
- <<: *h36ed5e
  id: spelled-prelu-by-limits
  graph:
    inputs: {x: {dtype: float32, shape: [9, 5]}}
    constants:
      k: {dtype: float32, shape: [], data: [0]}
      k2: {dtype: float32, shape: [], data: [0]}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -1.5, high: 1.5}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [minimum, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [maximum, mul]}
    outputs: [add]
- <<: *h36ed5e
  id: spelled-prelu-by-limits.float16
  graph:
    inputs: {x: {dtype: float16, shape: [5, 8]}}
    constants:
      k: {dtype: float16, shape: [], data: [0]}
      k2: {dtype: float16, shape: [], data: [0]}
      k3: {dtype: float16, shape: [8], data: {generator: uniform, low: -1.5, high: 1.5}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [minimum, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [maximum, mul]}
    outputs: [add]
- <<: *h36ed5e
  id: spelled-prelu-by-limits.maximum-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [5, 7]}}
    constants:
      k: {dtype: float32, shape: [], data: [0.25]}
      k2: {dtype: float32, shape: [], data: [0]}
      k3: {dtype: float32, shape: [7], data: {generator: uniform, low: -1.5, high: 1.5}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [minimum, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [maximum, mul]}
    outputs: [add]
- <<: *h36ed5e
  id: spelled-prelu-by-abs
  graph:
    inputs: {x: {dtype: float32, shape: [4, 8]}}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.5, high: 1.5}}
      k2: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, abs]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [relu, mul2]}
    outputs: [add]
- <<: *h36ed5e
  id: spelled-prelu-by-abs.sub-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [8, 5]}}
    constants:
      k: {dtype: float32, shape: [5], data: {generator: uniform, low: -1.5, high: 1.5}}
      k2: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [abs, x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [relu, mul2]}
    outputs: [add]
- <<: *h36ed5e
  id: spelled-prelu-by-abs.float16
  graph:
    inputs: {x: {dtype: float16, shape: [7, 6]}}
    constants:
      k: {dtype: float16, shape: [6], data: {generator: uniform, low: -1.5, high: 1.5}}
      k2: {dtype: float16, shape: [], data: [0.5]}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, abs]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [relu, mul2]}
    outputs: [add]
- <<: *h36ed5e
  id: spelled-elu
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants:
      k: {dtype: float32, shape: [], data: [0]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [0.7]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x, k]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [exp, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, k3]}
    - {name: select, op: Select, inputs: [greater, x, mul]}
    outputs: [select]
- <<: *h36ed5e
  id: spelled-elu.sub-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [9, 7]}}
    constants:
      k: {dtype: float32, shape: [], data: [0]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [0.7]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x, k]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k2, exp]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, k3]}
    - {name: select, op: Select, inputs: [greater, x, mul]}
    outputs: [select]
- <<: *h36ed5e
  id: spelled-elu.float16
  graph:
    inputs: {x: {dtype: float16, shape: [9, 3]}}
    constants:
      k: {dtype: float16, shape: [], data: [0]}
      k2: {dtype: float16, shape: [], data: [1]}
      k3: {dtype: float16, shape: [], data: [0.7]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x, k]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [exp, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, k3]}
    - {name: select, op: Select, inputs: [greater, x, mul]}
    outputs: [select]
- <<: *h36ed5e
  id: spelled-softcap
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [div]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [tanh, k2]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-softcap.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [5, 8]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, x]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [div]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [tanh, k2]}
    outputs: [mul]
- <<: *h36ed5e
  id: spelled-softcap.float16
  graph:
    inputs: {x: {dtype: float16, shape: [6, 5]}}
    constants:
      k: {dtype: float16, shape: [], data: [2]}
      k2: {dtype: float16, shape: [], data: [2]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: tanh, op: Activation, attrs: {function: tanh}, inputs: [div]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [tanh, k2]}
    outputs: [mul]
- <<: &heac5ee {description: 'A gated unit''s kernel must know which half is the gate, and how the halves lie.', tags: [generated]}
  id: gated-halves
  graph:
    inputs: {x: {dtype: float32, shape: [6, 14]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [7, 7], axis: -1}, inputs: [x]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [split]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [silu, 'split:1']}
    outputs: [mul]
- <<: *heac5ee
  id: gated-halves.sigmoid.sliced.packed
  graph:
    inputs: {x: {dtype: float32, shape: [14, 16]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [14, 8], stride: [1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 8], end: [14, 16], stride: [1, 1]}, inputs: [x]}
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [strided_slice]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sigmoid, strided_slice2]}
    outputs: [mul]
- <<: *heac5ee
  id: gated-halves.gelu-tanh.interleaved
  graph:
    inputs: {x: {dtype: float32, shape: [8, 12]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [8, 12], stride: [1, 2]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 1], end: [8, 12], stride: [1, 2]}, inputs: [x]}
    - {name: gelu_tanh, op: Activation, attrs: {function: gelu_tanh}, inputs: [strided_slice]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gelu_tanh, strided_slice2]}
    outputs: [mul]
- <<: *heac5ee
  id: gated-halves.gate-on-second
  graph:
    inputs: {x: {dtype: float32, shape: [8, 12]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [6, 6], axis: -1}, inputs: [x]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: ['split:1']}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [split, silu]}
    outputs: [mul]
- <<: *heac5ee
  id: gated-halves.gelu.interleaved.cube
  graph:
    inputs: {x: {dtype: float32, shape: [12, 12]}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [12, 12], stride: [1, 2]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 1], end: [12, 12], stride: [1, 2]}, inputs: [x]}
    - {name: gelu, op: Activation, attrs: {function: gelu}, inputs: [strided_slice]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [gelu, strided_slice2]}
    outputs: [mul]
- <<: *heac5ee
  id: gated-halves.unequal-halves
  graph:
    inputs: {x: {dtype: float32, shape: [10, 12]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [11, 1], axis: -1}, inputs: [x]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [split]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [silu, 'split:1']}
    outputs: [mul]
- <<: *heac5ee
  id: gated-halves.first-axis
  graph:
    inputs: {x: {dtype: float32, shape: [12, 18]}}
    layers:
    - {name: split, op: Split, attrs: {sizes: [6, 6]}, inputs: [x]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [split]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [silu, 'split:1']}
    outputs: [mul]
- <<: &ha8485d {description: A formula over a row has a kernel only if all its reductions run along the same axes., tags: [generated]}
  id: over-rows-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, max]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [sub]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [exp, sum]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-softmax.first-and-last.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 4]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [0, 2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, max]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [sub]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0, 2], keep_dims: true}, inputs: [exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [exp, sum]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-softmax.middle.unit
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 1]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, max]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [sub]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [exp, sum]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-softmax.last-two
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1, 2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, max]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [sub]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2], keep_dims: true}, inputs: [exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [exp, sum]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-softmax.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, max]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [sub]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [exp, sum]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-softmax.sub-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [max, x]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [sub]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [exp, sum]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-softmax.div-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4]}
      x2: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: 0.000503, high: 1.0}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, max]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [sub]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, sum]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-softmax-unshifted
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [exp, sum]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-softmax-unshifted.first-and-last.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 4]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0, 2], keep_dims: true}, inputs: [exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [exp, sum]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-softmax-unshifted.middle.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 1]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [exp, sum]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-softmax-unshifted.last-two
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2], keep_dims: true}, inputs: [exp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [exp, sum]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-log-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, max]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [sub]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [exp]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [sum]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, log]}
    outputs: [sub2]
- <<: *ha8485d
  id: over-rows-log-softmax.last-two.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 6]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1, 2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, max]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [sub]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2], keep_dims: true}, inputs: [exp]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [sum]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, log]}
    outputs: [sub2]
- <<: *ha8485d
  id: over-rows-log-softmax.middle
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, max]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [sub]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [exp]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [sum]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, log]}
    outputs: [sub2]
- <<: *ha8485d
  id: over-rows-log-softmax.first-and-last
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: max, op: Reduce, attrs: {operation: max, axes: [0, 2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, max]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [sub]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0, 2], keep_dims: true}, inputs: [exp]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [sum]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, log]}
    outputs: [sub2]
- <<: *ha8485d
  id: over-rows-log-of-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: softmax, op: Softmax, inputs: [x]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [softmax]}
    outputs: [log]
- <<: *ha8485d
  id: over-rows-log-of-softmax.first-and-last.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 3]}}
    layers:
    - {name: softmax, op: Softmax, attrs: {axis: 0}, inputs: [x]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [softmax]}
    outputs: [log]
- <<: *ha8485d
  id: over-rows-log-of-softmax.middle
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: softmax, op: Softmax, attrs: {axis: 1}, inputs: [x]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [softmax]}
    outputs: [log]
- <<: *ha8485d
  id: over-rows-log-of-softmax.last-two
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: softmax, op: Softmax, attrs: {axis: 1}, inputs: [x]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [softmax]}
    outputs: [log]
- <<: *ha8485d
  id: over-rows-log-sum-exp
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [exp]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [sum]}
    outputs: [log]
- <<: *ha8485d
  id: over-rows-log-sum-exp.first-and-last.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 1, 2]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0, 2], keep_dims: true}, inputs: [exp]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [sum]}
    outputs: [log]
- <<: *ha8485d
  id: over-rows-log-sum-exp.middle.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3, 2]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [exp]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [sum]}
    outputs: [log]
- <<: *ha8485d
  id: over-rows-log-sum-exp.last-two.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 2, 3]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2], keep_dims: true}, inputs: [exp]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [sum]}
    outputs: [log]
- <<: *ha8485d
  id: over-rows-mean-divided
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [4]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sum, k]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-mean-divided.middle.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 1, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sum, k]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-mean-divided.last-two.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [18]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2], keep_dims: true}, inputs: [x]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sum, k]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-mean-divided.first-and-last.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 1, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [30]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0, 2], keep_dims: true}, inputs: [x]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sum, k]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-mean-multiplied
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [0.25]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sum, k]}
    outputs: [mul]
- <<: *ha8485d
  id: over-rows-mean-multiplied.middle.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 1, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sum, k]}
    outputs: [mul]
- <<: *ha8485d
  id: over-rows-mean-multiplied.first-and-last.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [0.06666667]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0, 2], keep_dims: true}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sum, k]}
    outputs: [mul]
- <<: *ha8485d
  id: over-rows-mean-multiplied.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4]}}
    constants: {k: {dtype: float16, shape: [], data: [0.25]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sum, k]}
    outputs: [mul]
- <<: *ha8485d
  id: over-rows-mean-multiplied.last-two.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 2, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [0.083333336]}}
    layers:
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2], keep_dims: true}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sum, k]}
    outputs: [mul]
- <<: *ha8485d
  id: over-rows-mean-square
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [4]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [mul]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sum, k]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-mean-square.middle.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5, 2]}}
    constants: {k: {dtype: float32, shape: [], data: [5]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [mul]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sum, k]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-mean-square.first-and-last.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 1]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0, 2], keep_dims: true}, inputs: [mul]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sum, k]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-mean-square.last-two.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [15]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2], keep_dims: true}, inputs: [mul]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sum, k]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-length
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [sum]}
    outputs: [sqrt]
- <<: *ha8485d
  id: over-rows-length.middle.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [power]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [sum]}
    outputs: [sqrt]
- <<: *ha8485d
  id: over-rows-length.first-and-last.unit
  graph:
    inputs: {x: {dtype: float32, shape: [5, 1, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0, 2], keep_dims: true}, inputs: [power]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [sum]}
    outputs: [sqrt]
- <<: *ha8485d
  id: over-rows-length.last-two.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2], keep_dims: true}, inputs: [power]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [sum]}
    outputs: [sqrt]
- <<: *ha8485d
  id: over-rows-l2-by-maximum
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [20]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [mul]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [sum, k]}
    - {name: rsqrt, op: ElementwiseUnary, attrs: {operation: rsqrt}, inputs: [maximum]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, rsqrt]}
    outputs: [mul2]
- <<: *ha8485d
  id: over-rows-l2-by-maximum.middle.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [20]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [mul]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [sum, k]}
    - {name: rsqrt, op: ElementwiseUnary, attrs: {operation: rsqrt}, inputs: [maximum]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, rsqrt]}
    outputs: [mul2]
- <<: *ha8485d
  id: over-rows-l2-by-maximum.last-two.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [20]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2], keep_dims: true}, inputs: [mul]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [sum, k]}
    - {name: rsqrt, op: ElementwiseUnary, attrs: {operation: rsqrt}, inputs: [maximum]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, rsqrt]}
    outputs: [mul2]
- <<: *ha8485d
  id: over-rows-l2-by-maximum.first-and-last
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [20]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0, 2], keep_dims: true}, inputs: [mul]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [sum, k]}
    - {name: rsqrt, op: ElementwiseUnary, attrs: {operation: rsqrt}, inputs: [maximum]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, rsqrt]}
    outputs: [mul2]
- <<: *ha8485d
  id: over-rows-l2-by-sum
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sum, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-l2-by-sum.first-and-last.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [6, 2, 3]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [0, 2], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sum, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-l2-by-sum.middle
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sum, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-l2-by-sum.last-two.unit
  graph:
    inputs: {x: {dtype: float32, shape: [6, 1, 5]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [1, 2], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sum, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-l2-by-clamp
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 4.5}, inputs: [l2]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [4, 4, 4]}, inputs: [clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, broadcast_to]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-l2-by-clamp.last-two.distinct
  graph:
    inputs: {x: {dtype: float32, shape: [3, 2, 5]}}
    layers:
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [1, 2], keep_dims: true}, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 4.5}, inputs: [l2]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [3, 2, 5]}, inputs: [clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, broadcast_to]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-l2-by-clamp.middle.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6, 5]}}
    layers:
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [1], keep_dims: true}, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 4.5}, inputs: [l2]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [1, 6, 5]}, inputs: [clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, broadcast_to]}
    outputs: [div]
- <<: *ha8485d
  id: over-rows-l2-by-clamp.first-and-last
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4]}}
    layers:
    - {name: l2, op: Reduce, attrs: {operation: l2, axes: [0, 2], keep_dims: true}, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 4.5}, inputs: [l2]}
    - {name: broadcast_to, op: BroadcastTo, attrs: {shape: [4, 4, 4]}, inputs: [clamp]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, broadcast_to]}
    outputs: [div]
- <<: &hdaceea {description: 'A layer normalization''s kernel takes its axes, epsilon and parameters from the formula.', tags: [generated]}
  id: spelled-layer-norm
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.distinct.last-two.epsilon-outside.gain-for-rows
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.01]}
      k3: {dtype: float32, shape: [6, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [6, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [power]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [mean2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sqrt, k2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.packed.middle.second-sub.gain
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3, 8], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub2, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul]
- <<: *hdaceea
  id: spelled-layer-norm.unit.first-and-last.squared-difference.bare
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 5], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants: {k: {dtype: float32, shape: [], data: [0.001]}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [x]}
    - {name: squared_difference, op: ElementwiseBinary, attrs: {operation: squared_difference}, inputs: [x, mean]}
    - {name: mean2, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [squared_difference]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k]}
    - {name: rsqrt, op: ElementwiseUnary, attrs: {operation: rsqrt}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, rsqrt]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mean, rsqrt]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mul, mul2]}
    outputs: [sub]
- <<: *hdaceea
  id: spelled-layer-norm.last-two.self-product.scalar-gain
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [0.001]}
      k2: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [1], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, sub]}
    - {name: mean2, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k3]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.middle.one-over.one-plus-gain
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [], data: [1]}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k3, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, div]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k5, k4]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add2]}
    outputs: [mul2]
- <<: *hdaceea
  id: spelled-layer-norm.packed.middle.negative-power.gain-for-last
  graph:
    inputs: {x: {dtype: float32, shape: [2, 4, 8], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [], data: [-0.5]}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: power2, op: ElementwiseBinary, attrs: {operation: power}, inputs: [add, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, power2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k4]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k5]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.first-and-last.reciprocal.gain-for-last
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: reciprocal, op: ElementwiseUnary, attrs: {operation: reciprocal}, inputs: [sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, reciprocal]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.epsilon-as-floor
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.02]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [maximum]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add]
- <<: *hdaceea
  id: spelled-layer-norm.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float16, shape: [], data: [2]}
      k2: {dtype: float16, shape: [], data: [0.001]}
      k3: {dtype: float16, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float16, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.power-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [k, sub]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.sub-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}
      x2: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.mean2-other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.add-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.00101]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.sub-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mean, x]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: bfloat16, shape: [], data: [2]}
      k2: {dtype: bfloat16, shape: [], data: [0.0009994507]}
      k3: {dtype: bfloat16, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: bfloat16, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.mean-other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [0], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.div-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}
      x2: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.249, high: 0.279}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sqrt, sub]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.mean2-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2, mean2]
- <<: *hdaceea
  id: spelled-layer-norm.power-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [4], data: [2, 3, 2, 3]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.sqrt-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2, sqrt]
- <<: *hdaceea
  id: spelled-layer-norm.mean-drops-axis
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1]}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.add-commuted
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k2, mean2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.distinct.reciprocal.one-plus-gain
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: reciprocal, op: ElementwiseUnary, attrs: {operation: reciprocal}, inputs: [sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, reciprocal]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k4, k3]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add2]}
    outputs: [mul2]
- <<: *hdaceea
  id: spelled-layer-norm.distinct.self-product.gain
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4, 2], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [0.001]}
      k2: {dtype: float32, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, sub]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k2]}
    outputs: [mul2]
- <<: *hdaceea
  id: spelled-layer-norm.distinct.middle.epsilon-as-floor.scalar-gain
  graph:
    inputs: {x: {dtype: float32, shape: [2, 5, 3], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.02]}
      k3: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [1], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [power]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [maximum]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add]
- <<: *hdaceea
  id: spelled-layer-norm.unit.middle.reciprocal
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: reciprocal, op: ElementwiseUnary, attrs: {operation: reciprocal}, inputs: [sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, reciprocal]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.unit.last-two.one-over.gain
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 2], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [], data: [1]}
      k4: {dtype: float32, shape: [3, 2], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k3, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, div]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k4]}
    outputs: [mul2]
- <<: *hdaceea
  id: spelled-layer-norm.packed.middle.squared-difference.gain-for-rows
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3, 8], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [0.001]}
      k2: {dtype: float32, shape: [3, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [3, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [x]}
    - {name: squared_difference, op: ElementwiseBinary, attrs: {operation: squared_difference}, inputs: [x, mean]}
    - {name: mean2, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [squared_difference]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k]}
    - {name: rsqrt, op: ElementwiseUnary, attrs: {operation: rsqrt}, inputs: [add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, rsqrt]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mean, rsqrt]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mul, mul2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, k2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul3, k3]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.unit.second-sub.gain-for-last
  graph:
    inputs: {x: {dtype: float32, shape: [4, 1, 5], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [5], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub2, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.packed.first-and-last.negative-power.scalar-gain
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 8], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [], data: [-0.5]}
      k4: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [1], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: power2, op: ElementwiseBinary, attrs: {operation: power}, inputs: [add, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, power2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k4]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k5]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.distinct.last-two.second-sub
  graph:
    inputs: {x: {dtype: float32, shape: [6, 2, 3], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [2, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [2, 3], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub2, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.power-constant-raises-rank
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [1, 1, 1, 1], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.mean-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2, mean]
- <<: *hdaceea
  id: spelled-layer-norm.packed.one-over.bare
  graph:
    inputs: {x: {dtype: float32, shape: [5, 2, 8], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k3, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, div]}
    outputs: [mul]
- <<: *hdaceea
  id: spelled-layer-norm.distinct.first-and-last.gain
  graph:
    inputs: {x: {dtype: float32, shape: [4, 2, 3], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul]
- <<: *hdaceea
  id: spelled-layer-norm.last-two.negative-power.bare
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [], data: [-0.5]}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: power2, op: ElementwiseBinary, attrs: {operation: power}, inputs: [add, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, power2]}
    outputs: [mul]
- <<: *hdaceea
  id: spelled-layer-norm.distinct.last-two.epsilon-as-floor.gain-for-last
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 3], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.02]}
      k3: {dtype: float32, shape: [3], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [3], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [power]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [maximum]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add]
- <<: *hdaceea
  id: spelled-layer-norm.add2-commuted
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k4, mul]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.mean2-drops-axis
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1]}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hdaceea
  id: spelled-layer-norm.packed.first-and-last.one-over
  graph:
    inputs: {x: {dtype: float32, shape: [6, 2, 8], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [], data: [1]}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mean, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k3, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sub, div]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k4]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k5]}
    outputs: [add2]
- <<: &hbadebe {description: 'An RMS normalization''s kernel takes its axes, epsilon and gain from the formula.', tags: [generated]}
  id: spelled-rms-norm
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul]
- <<: *hbadebe
  id: spelled-rms-norm.packed.last-two.negative-power.gain-for-last
  graph:
    inputs: {x: {dtype: float32, shape: [6, 2, 8], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [], data: [-0.5]}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: power2, op: ElementwiseBinary, attrs: {operation: power}, inputs: [add, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, power2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k4]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k5]}
    outputs: [add2]
- <<: *hbadebe
  id: spelled-rms-norm.unit.first-and-last.epsilon-as-floor.bare
  graph:
    inputs: {x: {dtype: float32, shape: [1, 5, 2], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.02]}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [power]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [maximum]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    outputs: [div]
- <<: *hbadebe
  id: spelled-rms-norm.middle.self-product.scalar-gain
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [0.001]}
      k2: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [1], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k3]}
    outputs: [add2]
- <<: *hbadebe
  id: spelled-rms-norm.first-and-last.epsilon-outside.gain-and-offset
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.01]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [power]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [mean]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sqrt, k2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hbadebe
  id: spelled-rms-norm.distinct.last-two.reciprocal.scalar-gain
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4, 3], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [1], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: reciprocal, op: ElementwiseUnary, attrs: {operation: reciprocal}, inputs: [sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, reciprocal]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k4]}
    outputs: [add2]
- <<: *hbadebe
  id: spelled-rms-norm.distinct.first-and-last.one-over.gain-for-rows
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4, 3], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [], data: [1]}
      k4: {dtype: float32, shape: [4, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [4, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k3, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, div]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k4]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k5]}
    outputs: [add2]
- <<: *hbadebe
  id: spelled-rms-norm.first-and-last.negative-power.one-plus-gain
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [], data: [-0.5]}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: power2, op: ElementwiseBinary, attrs: {operation: power}, inputs: [add, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, power2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k5, k4]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, add2]}
    outputs: [mul2]
- <<: *hbadebe
  id: spelled-rms-norm.float16
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float16, shape: [], data: [2]}
      k2: {dtype: float16, shape: [], data: [0.001]}
      k3: {dtype: float16, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul]
- <<: *hbadebe
  id: spelled-rms-norm.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sqrt, x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul]
- <<: *hbadebe
  id: spelled-rms-norm.mean-other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [0], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul]
- <<: *hbadebe
  id: spelled-rms-norm.div-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}
      x2: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul]
- <<: *hbadebe
  id: spelled-rms-norm.add-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.00101]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul]
- <<: *hbadebe
  id: spelled-rms-norm.power-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [k, x]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul]
- <<: *hbadebe
  id: spelled-rms-norm.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: bfloat16, shape: [], data: [2]}
      k2: {dtype: bfloat16, shape: [], data: [0.0009994507]}
      k3: {dtype: bfloat16, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul]
- <<: *hbadebe
  id: spelled-rms-norm.power-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul, power]
- <<: *hbadebe
  id: spelled-rms-norm.power-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [4], data: [2, 3, 2, 3]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul]
- <<: *hbadebe
  id: spelled-rms-norm.mul-commuted
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k3, div]}
    outputs: [mul]
- <<: *hbadebe
  id: spelled-rms-norm.mean-drops-axis
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1]}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul]
- <<: *hbadebe
  id: spelled-rms-norm.div-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul, div]
- <<: *hbadebe
  id: spelled-rms-norm.last-two.epsilon-as-floor.gain-for-rows
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.02]}
      k3: {dtype: float32, shape: [4, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [power]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [maximum]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add]
- <<: *hbadebe
  id: spelled-rms-norm.distinct.epsilon-as-floor.one-plus-gain
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 2], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.02]}
      k3: {dtype: float32, shape: [2], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [maximum]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k4, k3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, add]}
    outputs: [mul]
- <<: *hbadebe
  id: spelled-rms-norm.packed.middle.epsilon-outside.gain-for-rows
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5, 16], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.01]}
      k3: {dtype: float32, shape: [5, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [5, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [power]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [mean]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sqrt, k2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, add]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hbadebe
  id: spelled-rms-norm.unit.first-and-last.reciprocal.gain-for-last
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6, 1], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [1], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: reciprocal, op: ElementwiseUnary, attrs: {operation: reciprocal}, inputs: [sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, reciprocal]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k4]}
    outputs: [add2]
- <<: *hbadebe
  id: spelled-rms-norm.unit.first-and-last.self-product
  graph:
    inputs: {x: {dtype: float32, shape: [3, 1, 5], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [0.001]}
      k2: {dtype: float32, shape: [5], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: mean, op: Mean, attrs: {axes: [0, 2], keep_dims: true}, inputs: [mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k2]}
    outputs: [mul2]
- <<: *hbadebe
  id: spelled-rms-norm.middle.one-over.bare
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k3, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, div]}
    outputs: [mul]
- <<: *hbadebe
  id: spelled-rms-norm.packed.one-over.gain-for-last
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6, 8], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [], data: [1]}
      k4: {dtype: float32, shape: [8], data: {generator: uniform, low: -2.0, high: 2.0}}
      k5: {dtype: float32, shape: [8], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k3, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, div]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k4]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k5]}
    outputs: [add2]
- <<: *hbadebe
  id: spelled-rms-norm.distinct.middle.gain-and-offset
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
      k4: {dtype: float32, shape: [4], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hbadebe
  id: spelled-rms-norm.add-constant-raises-rank
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [1, 1, 1, 1], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul]
- <<: *hbadebe
  id: spelled-rms-norm.unit.self-product.gain-for-rows
  graph:
    inputs: {x: {dtype: float32, shape: [6, 2, 1], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [0.001]}
      k2: {dtype: float32, shape: [2, 1], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [2, 1], data: {generator: uniform, low: -1.0, high: 1.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, k3]}
    outputs: [add2]
- <<: *hbadebe
  id: spelled-rms-norm.mean-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [4, 4, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [4], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    outputs: [mul, mean]
- <<: *hbadebe
  id: spelled-rms-norm.unit.last-two.self-product.one-plus-gain
  graph:
    inputs: {x: {dtype: float32, shape: [1, 4, 6], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [0.001]}
      k2: {dtype: float32, shape: [4, 6], data: {generator: uniform, low: -2.0, high: 2.0}}
      k3: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: mean, op: Mean, attrs: {axes: [1, 2], keep_dims: true}, inputs: [mul]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k3, k2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, add2]}
    outputs: [mul2]
- <<: &h6ded5d {description: 'A normalization between casts computes in float32, where its squares do not overflow.', tags: [generated]}
  id: widened-norm
  graph:
    inputs: {x: {dtype: float16, shape: [5, 3, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [1.0e-06]}
      k3: {dtype: float16, shape: [4]}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [cast, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [cast, sqrt]}
    - {name: cast2, op: Cast, inputs: [div], outputs: [{dtype: float16}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast2, k3]}
    outputs: [mul]
- <<: *h6ded5d
  id: widened-norm.layer.gain-in-float32.large.packed
  graph:
    inputs: {x: {dtype: float16, shape: [4, 5, 16], data: {generator: uniform, low: -2000.0, high: 2000.0}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [1.0e-06]}
      k3: {dtype: float32, shape: [16]}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [cast]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [cast, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: cast2, op: Cast, inputs: [mul], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: *h6ded5d
  id: widened-norm.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [6, 2, 3]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [1.0e-06]}
      k3: {dtype: bfloat16, shape: [3]}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [cast, k]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [cast, sqrt]}
    - {name: cast2, op: Cast, inputs: [div], outputs: [{dtype: bfloat16}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast2, k3]}
    outputs: [mul]
- <<: *h6ded5d
  id: widened-norm.layer.gain-in-float32.cube
  graph:
    inputs: {x: {dtype: float16, shape: [4, 4, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [1.0e-06]}
      k3: {dtype: float32, shape: [4]}
    layers:
    - {name: cast, op: Cast, inputs: [x], outputs: [{dtype: float32}]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [cast]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [cast, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k3]}
    - {name: cast2, op: Cast, inputs: [mul], outputs: [{dtype: float16}]}
    outputs: [cast2]
- <<: &hcae655 {description: Reshapes around a normalization are a group normalization if groups hold whole channels., tags: [generated]}
  id: spelled-group-norm
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 2, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [2], data: [1, 1]}
      k2: {dtype: float32, shape: [2], data: [0, 0]}
      k3: {dtype: float32, shape: [6, 1, 1]}
      k4: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [2, 2, 24, 1]}, inputs: [x]}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 2, layout: nchw, epsilon: 0.001}, inputs: [reshape, k, k2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 6, 2, 4]}, inputs: [group_normalization]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add]
- <<: *hcae655
  id: spelled-group-norm.layer-op.each-channel.silu.unit
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 2, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [6, 1, 1]}
      k2: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [2, 6, 8]}, inputs: [x]}
    - {name: layer_normalization, op: LayerNormalization, attrs: {epsilon: 0.001}, inputs: [reshape]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 6, 2, 4]}, inputs: [layer_normalization]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape2, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2]}
    - {name: silu, op: Activation, attrs: {function: silu}, inputs: [add]}
    outputs: [silu]
- <<: *hcae655
  id: spelled-group-norm.spelled.one-group.cube
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 2, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.001]}
      k3: {dtype: float32, shape: [6, 1, 1]}
      k4: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [2, 1, 48]}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [reshape]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [reshape, mean]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    - {name: mean2, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [power]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mean2, k2]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [add]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, sqrt]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 6, 2, 4]}, inputs: [div]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape2, k3]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add2]
- <<: *hcae655
  id: spelled-group-norm.groups-across-pixels
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 2, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [4], data: [1, 1, 1, 1]}
      k2: {dtype: float32, shape: [4], data: [0, 0, 0, 0]}
      k3: {dtype: float32, shape: [6, 1, 1]}
      k4: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [2, 4, 12, 1]}, inputs: [x]}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 4, layout: nchw, epsilon: 0.001}, inputs: [reshape, k, k2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 6, 2, 4]}, inputs: [group_normalization]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add]
- <<: *hcae655
  id: spelled-group-norm.inner-gain
  graph:
    inputs: {x: {dtype: float32, shape: [2, 6, 2, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float32, shape: [2], data: [1, 2]}
      k2: {dtype: float32, shape: [2], data: [0, 0]}
      k3: {dtype: float32, shape: [6, 1, 1]}
      k4: {dtype: float32, shape: [6, 1, 1]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [2, 2, 24, 1]}, inputs: [x]}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 2, layout: nchw, epsilon: 0.001}, inputs: [reshape, k, k2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 6, 2, 4]}, inputs: [group_normalization]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add]
- <<: *hcae655
  id: spelled-group-norm.float16
  graph:
    inputs: {x: {dtype: float16, shape: [2, 6, 2, 4], data: {generator: uniform, low: -0.2, high: 0.3}}}
    constants:
      k: {dtype: float16, shape: [2], data: [1, 1]}
      k2: {dtype: float16, shape: [2], data: [0, 0]}
      k3: {dtype: float16, shape: [6, 1, 1]}
      k4: {dtype: float16, shape: [6, 1, 1]}
    layers:
    - {name: reshape, op: Reshape, attrs: {shape: [2, 2, 24, 1]}, inputs: [x]}
    - {name: group_normalization, op: GroupNormalization, attrs: {groups: 2, layout: nchw, epsilon: 0.001}, inputs: [reshape, k, k2]}
    - {name: reshape2, op: Reshape, attrs: {shape: [2, 6, 2, 4]}, inputs: [group_normalization]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape2, k3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k4]}
    outputs: [add]
- <<: &hc281d1 {description: 'A rotary embedding''s kernel must pair, negate and look up as the formula does.', tags: [generated]}
  id: spelled-rotation
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 3, 8]}}
    constants:
      k: {dtype: float32, shape: [3, 8], data: [0.54, 0.76, 0.88, 0.94, 0.54, 0.76, 0.88, 0.94, -0.42, 0.17, 0.56, 0.77, -0.42, 0.17, 0.56, 0.77, -0.99, -0.5, 0.1, 0.52, -0.99, -0.5, 0.1, 0.52]}
      k2: {dtype: float32, shape: [3, 8], data: [0.84, 0.64, 0.47, 0.34, 0.84, 0.64, 0.47, 0.34, 0.91, 0.99, 0.83, 0.63, 0.91, 0.99, 0.83, 0.63, 0.14, 0.86, 0.99, 0.86, 0.14, 0.86, 0.99, 0.86]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [1, 3, 3, 4], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 4], end: [1, 3, 3, 8], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [neg, strided_slice]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    outputs: [add]
- <<: *hc281d1
  id: spelled-rotation.split-halves.times-minus-1.partial.heads-last.cube
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 3, 12]}}
    constants:
      k: {dtype: float32, shape: [3, 1, 8], data: [0.54, 0.76, 0.88, 0.94, 0.54, 0.76, 0.88, 0.94, -0.42, 0.17, 0.56, 0.77, -0.42, 0.17, 0.56, 0.77, -0.99, -0.5, 0.1, 0.52, -0.99, -0.5, 0.1, 0.52]}
      k2: {dtype: float32, shape: [3, 1, 8], data: [0.84, 0.64, 0.47, 0.34, 0.84, 0.64, 0.47, 0.34, 0.91, 0.99, 0.83, 0.63, 0.91, 0.99, 0.83, 0.63, 0.14, 0.86, 0.99, 0.86, 0.14, 0.86, 0.99, 0.86]}
      k3: {dtype: float32, shape: [], data: [-1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [1, 3, 3, 8], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: split, op: Split, attrs: {sizes: [4, 4], axis: -1}, inputs: [strided_slice]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: ['split:1', k3]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, split]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice, k]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, mul3]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 8], end: [1, 3, 3, 12], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: concat2, op: Concat, attrs: {axis: -1}, inputs: [add, strided_slice2]}
    outputs: [concat2]
- <<: *hc281d1
  id: spelled-rotation.separate-products.times-minus-1.packed
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 3, 8]}}
    constants:
      k: {dtype: float32, shape: [3, 4], data: [0.54, 0.76, 0.88, 0.94, -0.42, 0.17, 0.56, 0.77, -0.99, -0.5, 0.1, 0.52]}
      k2: {dtype: float32, shape: [3, 4], data: [0.84, 0.64, 0.47, 0.34, 0.91, 0.99, 0.83, 0.63, 0.14, 0.86, 0.99, 0.86]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [1, 3, 3, 4], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 4], end: [1, 3, 3, 8], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice2, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mul, mul2]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice2, k]}
    - {name: mul4, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul3, mul4]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, add]}
    outputs: [concat]
- <<: *hc281d1
  id: spelled-rotation.interleaved.times-minus-1.heads-last.long
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 3, 8]}}
    constants:
      k: {dtype: float32, shape: [3, 1, 8], data: [0.54, 0.54, 0.76, 0.76, 0.88, 0.88, 0.94, 0.94, -0.42, -0.42, 0.17, 0.17, 0.56, 0.56, 0.77, 0.77, -0.99, -0.99, -0.5, -0.5, 0.1, 0.1, 0.52, 0.52]}
      k2: {dtype: float32, shape: [3, 1, 8], data: [0.84, 0.84, 0.64, 0.64, 0.47, 0.47, 0.34, 0.34, 0.91, 0.91, 0.99, 0.99, 0.83, 0.83, 0.63, 0.63, 0.14, 0.14, 0.86, 0.86, 0.99, 0.99, 0.86, 0.86]}
      k3: {dtype: float32, shape: [], data: [-1]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [1, 3, 3, 8], stride: [1, 1, 1, 2]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 1], end: [1, 3, 3, 8], stride: [1, 1, 1, 2]}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [strided_slice2, k3]}
    - {name: reshape, op: Reshape, attrs: {shape: [1, 3, 3, 4, 1]}, inputs: [mul]}
    - {name: reshape2, op: Reshape, attrs: {shape: [1, 3, 3, 4, 1]}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [reshape, reshape2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: reshape3, op: Reshape, attrs: {shape: [1, 3, 3, 8]}, inputs: [concat]}
    - {name: mul3, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reshape3, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul2, mul3]}
    outputs: [add]
- <<: *hc281d1
  id: spelled-rotation.negates-first
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 3, 8]}}
    constants:
      k: {dtype: float32, shape: [3, 8], data: [0.54, 0.76, 0.88, 0.94, 0.54, 0.76, 0.88, 0.94, -0.42, 0.17, 0.56, 0.77, -0.42, 0.17, 0.56, 0.77, -0.99, -0.5, 0.1, 0.52, -0.99, -0.5, 0.1, 0.52]}
      k2: {dtype: float32, shape: [3, 8], data: [0.84, 0.64, 0.47, 0.34, 0.84, 0.64, 0.47, 0.34, 0.91, 0.99, 0.83, 0.63, 0.91, 0.99, 0.83, 0.63, 0.14, 0.86, 0.99, 0.86, 0.14, 0.86, 0.99, 0.86]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [1, 3, 3, 4], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 4], end: [1, 3, 3, 8], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [strided_slice2, neg]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    outputs: [add]
- <<: *hc281d1
  id: spelled-rotation.unrotated-order
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 3, 8]}}
    constants:
      k: {dtype: float32, shape: [3, 8], data: [0.54, 0.76, 0.88, 0.94, 0.54, 0.76, 0.88, 0.94, -0.42, 0.17, 0.56, 0.77, -0.42, 0.17, 0.56, 0.77, -0.99, -0.5, 0.1, 0.52, -0.99, -0.5, 0.1, 0.52]}
      k2: {dtype: float32, shape: [3, 8], data: [0.84, 0.64, 0.47, 0.34, 0.84, 0.64, 0.47, 0.34, 0.91, 0.99, 0.83, 0.63, 0.91, 0.99, 0.83, 0.63, 0.14, 0.86, 0.99, 0.86, 0.14, 0.86, 0.99, 0.86]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [1, 3, 3, 4], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 4], end: [1, 3, 3, 8], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [neg, strided_slice2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    outputs: [add]
- <<: *hc281d1
  id: spelled-rotation.full-tables
  graph:
    inputs: {x: {dtype: float32, shape: [1, 3, 3, 8]}}
    constants:
      k: {dtype: float32, shape: [3, 8], data: [0.54, 0.76, 0.88, 0.94, 0.97, 0.99, 0.99, 1, -0.42, 0.17, 0.56, 0.77, 0.89, 0.94, 0.97, 0.99, -0.99, -0.5, 0.1, 0.52, 0.75, 0.88, 0.94, 0.97]}
      k2: {dtype: float32, shape: [3, 8], data: [0.84, 0.64, 0.47, 0.34, 0.24, 0.17, 0.12, 0.08, 0.91, 0.99, 0.83, 0.63, 0.46, 0.33, 0.23, 0.16, 0.14, 0.86, 0.99, 0.86, 0.66, 0.48, 0.35, 0.24]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [1, 3, 3, 4], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 4], end: [1, 3, 3, 8], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [neg, strided_slice]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    outputs: [add]
- <<: *hc281d1
  id: spelled-rotation.float16
  graph:
    inputs: {x: {dtype: float16, shape: [1, 3, 3, 8]}}
    constants:
      k: {dtype: float16, shape: [3, 8], data: [0.54, 0.76, 0.88, 0.94, 0.54, 0.76, 0.88, 0.94, -0.42, 0.17, 0.56, 0.77, -0.42, 0.17, 0.56, 0.77, -0.99, -0.5, 0.1, 0.52, -0.99, -0.5, 0.1, 0.52]}
      k2: {dtype: float16, shape: [3, 8], data: [0.84, 0.64, 0.47, 0.34, 0.84, 0.64, 0.47, 0.34, 0.91, 0.99, 0.83, 0.63, 0.91, 0.99, 0.83, 0.63, 0.14, 0.86, 0.99, 0.86, 0.14, 0.86, 0.99, 0.86]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [1, 3, 3, 4], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 4], end: [1, 3, 3, 8], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [neg, strided_slice]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    outputs: [add]
- <<: *hc281d1
  id: spelled-rotation.mul-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [1, 3, 3, 8]}
      x2: {dtype: float32, shape: [1, 3, 3, 8]}
    constants:
      k: {dtype: float32, shape: [3, 8], data: [0.54, 0.76, 0.88, 0.94, 0.54, 0.76, 0.88, 0.94, -0.42, 0.17, 0.56, 0.77, -0.42, 0.17, 0.56, 0.77, -0.99, -0.5, 0.1, 0.52, -0.99, -0.5, 0.1, 0.52]}
      k2: {dtype: float32, shape: [3, 8], data: [0.84, 0.64, 0.47, 0.34, 0.84, 0.64, 0.47, 0.34, 0.91, 0.99, 0.83, 0.63, 0.91, 0.99, 0.83, 0.63, 0.14, 0.86, 0.99, 0.86, 0.14, 0.86, 0.99, 0.86]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [1, 3, 3, 4], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 4], end: [1, 3, 3, 8], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [neg, strided_slice]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    outputs: [add]
- <<: *hc281d1
  id: spelled-rotation.bfloat16
  graph:
    inputs: {x: {dtype: bfloat16, shape: [1, 3, 3, 8]}}
    constants:
      k: {dtype: bfloat16, shape: [3, 8], data: [0.5390625, 0.76171875, 0.87890625, 0.94140625, 0.5390625, 0.76171875, 0.87890625, 0.94140625, -0.41992188, 0.16992188, 0.55859375, 0.76953125, -0.41992188, 0.16992188, 0.55859375, 0.76953125, -0.98828125, -0.5, 0.100097656, 0.51953125, -0.98828125, -0.5, 0.100097656, 0.51953125]}
      k2: {dtype: bfloat16, shape: [3, 8], data: [0.83984375, 0.640625, 0.47070312, 0.33984375, 0.83984375, 0.640625, 0.47070312, 0.33984375, 0.91015625, 0.98828125, 0.828125, 0.62890625, 0.91015625, 0.98828125, 0.828125, 0.62890625, 0.13964844, 0.859375, 0.98828125, 0.859375, 0.13964844, 0.859375, 0.98828125, 0.859375]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0, 0, 0], end: [1, 3, 3, 4], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: strided_slice2, op: StridedSlice, attrs: {begin: [0, 0, 0, 4], end: [1, 3, 3, 8], stride: [1, 1, 1, 1]}, inputs: [x]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [strided_slice2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [neg, strided_slice]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [concat, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    outputs: [add]
