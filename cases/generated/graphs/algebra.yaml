# Generated, and only ever added to. See docs/suite.md.
format: 1
cases:
- <<: &h4e5def {description: 'A neutral constant does nothing only on the right side, and if it keeps the shape.', tags: [generated]}
  id: neutral-add-0
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-0.int32
  graph:
    inputs: {x: {dtype: int32, shape: [7, 3], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [0]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-0.add-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [0.25]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-0.add-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6]}}
    constants: {k: {dtype: float32, shape: [6], data: [0, 0.5, 0, 0.5, 0, 0.5]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-0.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [7, 3], scale: 0.0337, zero_point: 19}}
    constants: {k: {dtype: int8, shape: [], scale: 0.015625, data: [0]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0327, zero_point: 23}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-0.add-commuted
  graph:
    inputs: {x: {dtype: float32, shape: [7, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-sub-0
  graph:
    inputs: {x: {dtype: float32, shape: [8, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-sub-0.sub-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-sub-0.int32
  graph:
    inputs: {x: {dtype: int32, shape: [8, 3], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [0]}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-sub-0.sub-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [9, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [0.25]}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-sub-0.sub-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9]}}
    constants: {k: {dtype: float32, shape: [9], data: [0, 0.5, 0, 0.5, 0, 0.5, 0, 0.5, 0]}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-sub-0.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 8], scale: 0.0279, zero_point: -31}}
    constants: {k: {dtype: int8, shape: [], scale: 0.015625, data: [0]}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0255, zero_point: -35}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [sub, sub]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-1
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-1.int32
  graph:
    inputs: {x: {dtype: int32, shape: [6, 3], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-1.mul-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [1.01]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-1.mul-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [7, 9]}}
    constants: {k: {dtype: float32, shape: [9], data: [1, 1.5, 1, 1.5, 1, 1.5, 1, 1.5, 1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-1.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 6], scale: 0.0359, zero_point: -19}}
    constants: {k: {dtype: int8, shape: [], scale: 0.015625, data: [64]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0337, zero_point: -18}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-1.mul-commuted
  graph:
    inputs: {x: {dtype: float32, shape: [9, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-div-1
  graph:
    inputs: {x: {dtype: float32, shape: [8, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-div-1.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-div-1.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 9], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [1]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-div-1.div-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [1.01]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-div-1.div-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4]}}
    constants: {k: {dtype: float32, shape: [4], data: [1, 1.5, 1, 1.5]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-div-1.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [9, 3], scale: 0.034, zero_point: -10}}
    constants: {k: {dtype: int8, shape: [], scale: 0.015625, data: [64]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0307, zero_point: -18}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-power-1
  graph:
    inputs: {x2: {dtype: float32, shape: [7, 3], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-power-1.int32
  graph:
    inputs: {x2: {dtype: int32, shape: [6, 4], data: {generator: uniform, low: 1, high: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [1]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-power-1.power-constant-off
  graph:
    inputs: {x2: {dtype: float32, shape: [5, 8], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-power-1.power-constant-vector
  graph:
    inputs: {x2: {dtype: float32, shape: [3, 4], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float32, shape: [4], data: [1, 2, 1, 2]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-power-1.qint8
  graph:
    inputs: {x2: {dtype: int8, shape: [7, 3], scale: 0.0313, zero_point: 10, data: {generator: uniform, low: 26, high: 127}}}
    constants: {k: {dtype: int8, shape: [], scale: 0.015625, data: [64]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k], outputs: [{dtype: int8, scale: 0.0133, zero_point: -128}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-power-1.float16
  graph:
    inputs: {x2: {dtype: float16, shape: [4, 7], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float16, shape: [], data: [1]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-floor-div-1
  graph:
    inputs: {x: {dtype: float32, shape: [8, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_div, floor_div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-floor-div-1.floor-div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [8, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_div, floor_div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-floor-div-1.int32
  graph:
    inputs: {x: {dtype: int32, shape: [7, 6], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [1]}}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_div, floor_div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-floor-div-1.floor-div-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [1.01]}}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_div, floor_div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-floor-div-1.floor-div-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [7, 3]}}
    constants: {k: {dtype: float32, shape: [3], data: [1, 1.5, 1]}}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_div, floor_div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-floor-div-1.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [8, 6], scale: 0.0314, zero_point: 27}}
    constants: {k: {dtype: int8, shape: [], scale: 0.015625, data: [64]}}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0275, zero_point: 54}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_div, floor_div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-0
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 9]}
      x2: {dtype: float32, shape: [3, 9]}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, x2]}
    outputs: [add]
- <<: *h4e5def
  id: neutral-mul-0.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 5], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 5], data: {generator: exact, limit: 9}}
    constants: {k: {dtype: int32, shape: [], data: [0]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, x2]}
    outputs: [add]
- <<: *h4e5def
  id: neutral-mul-0.mul-constant-off
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 6]}
      x2: {dtype: float32, shape: [3, 6]}
    constants: {k: {dtype: float32, shape: [], data: [0.25]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, x2]}
    outputs: [add]
- <<: *h4e5def
  id: neutral-mul-0.mul-constant-vector
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 8]}
      x2: {dtype: float32, shape: [5, 8]}
    constants: {k: {dtype: float32, shape: [8], data: [0, 0.5, 0, 0.5, 0, 0.5, 0, 0.5]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, x2]}
    outputs: [add]
- <<: *h4e5def
  id: neutral-mul-0.qint8
  graph:
    inputs:
      x: {dtype: int8, shape: [3, 8], scale: 0.0266, zero_point: 31}
      x2: {dtype: int8, shape: [3, 8], scale: 0.0339, zero_point: 19}
    constants: {k: {dtype: int8, shape: [], scale: 0.015625, data: [0]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k], outputs: [{dtype: int8, scale: 1, zero_point: 31}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, x2], outputs: [{dtype: int8, scale: 0.0326, zero_point: 24}]}
    outputs: [add]
- <<: *h4e5def
  id: neutral-mul-0.add-commuted
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 3]}
      x2: {dtype: float32, shape: [6, 3]}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, mul]}
    outputs: [add]
- <<: *h4e5def
  id: neutral-mul-minus-1
  graph:
    inputs: {x: {dtype: float32, shape: [8, 7]}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-minus-1.int32
  graph:
    inputs: {x: {dtype: int32, shape: [9, 8], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [-1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-minus-1.mul-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [6, 7]}}
    constants: {k: {dtype: float32, shape: [], data: [-1.01]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-minus-1.mul-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [7, 9]}}
    constants: {k: {dtype: float32, shape: [9], data: [-1, -1.5, -1, -1.5, -1, -1.5, -1, -1.5, -1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-minus-1.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [7, 5], scale: 0.0288, zero_point: 36}}
    constants: {k: {dtype: int8, shape: [], scale: 0.015625, data: [-64]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0281, zero_point: -38}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-minus-1.mul-commuted
  graph:
    inputs: {x: {dtype: float32, shape: [7, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-div-minus-1
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-div-minus-1.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-div-minus-1.int32
  graph:
    inputs: {x: {dtype: int32, shape: [6, 5], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [-1]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-div-minus-1.div-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [4, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [-1.01]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-div-minus-1.div-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [4, 7]}}
    constants: {k: {dtype: float32, shape: [7], data: [-1, -1.5, -1, -1.5, -1, -1.5, -1]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-div-minus-1.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [5, 3], scale: 0.0282, zero_point: -24}}
    constants: {k: {dtype: int8, shape: [], scale: 0.015625, data: [-64]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0276, zero_point: 27}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-zeros
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3]}}
    constants: {k: {dtype: float32, shape: [6, 3], data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-zeros.int32
  graph:
    inputs: {x: {dtype: int32, shape: [6, 5], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [6, 5], data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-zeros.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [4, 7], scale: 0.0296, zero_point: -17}}
    constants: {k: {dtype: int8, shape: [4, 7], scale: 0.015625, data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0257, zero_point: -14}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-zeros.add-commuted
  graph:
    inputs: {x: {dtype: float32, shape: [7, 6]}}
    constants: {k: {dtype: float32, shape: [7, 6], data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-zeros.float16
  graph:
    inputs: {x: {dtype: float16, shape: [6, 4]}}
    constants: {k: {dtype: float16, shape: [6, 4], data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-zeros.int64
  graph:
    inputs: {x: {dtype: int64, shape: [3, 8], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int64, shape: [3, 8], data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-ones
  graph:
    inputs: {x: {dtype: float32, shape: [5, 8]}}
    constants: {k: {dtype: float32, shape: [8], data: [1, 1, 1, 1, 1, 1, 1, 1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-ones.int32
  graph:
    inputs: {x: {dtype: int32, shape: [7, 5], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [5], data: [1, 1, 1, 1, 1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-ones.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [8, 7], scale: 0.0319, zero_point: -30}}
    constants: {k: {dtype: int8, shape: [7], scale: 0.015625, data: [64, 64, 64, 64, 64, 64, 64]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0313, zero_point: -29}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-ones.mul-commuted
  graph:
    inputs: {x: {dtype: float32, shape: [8, 7]}}
    constants: {k: {dtype: float32, shape: [7], data: [1, 1, 1, 1, 1, 1, 1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-ones.float16
  graph:
    inputs: {x: {dtype: float16, shape: [5, 8]}}
    constants: {k: {dtype: float16, shape: [8], data: [1, 1, 1, 1, 1, 1, 1, 1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-mul-ones.int64
  graph:
    inputs: {x: {dtype: int64, shape: [6, 8], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int64, shape: [8], data: [1, 1, 1, 1, 1, 1, 1, 1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-1
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-1.int32
  graph:
    inputs: {x: {dtype: int32, shape: [7, 4], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [1]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-1.add-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [8, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [1.01]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-1.add-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [9, 7]}}
    constants: {k: {dtype: float32, shape: [7], data: [1, 1.5, 1, 1.5, 1, 1.5, 1]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-1.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [3, 9], scale: 0.0357, zero_point: -19}}
    constants: {k: {dtype: int8, shape: [], scale: 0.015625, data: [64]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0317, zero_point: -65}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-add-1.add-commuted
  graph:
    inputs: {x: {dtype: float32, shape: [9, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-max-0
  graph:
    inputs: {x: {dtype: float32, shape: [9, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [maximum, maximum]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-max-0.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 9], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [0]}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [maximum, maximum]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-max-0.maximum-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [8, 9]}}
    constants: {k: {dtype: float32, shape: [], data: [0.25]}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [maximum, maximum]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-max-0.maximum-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants: {k: {dtype: float32, shape: [8], data: [0, 0.5, 0, 0.5, 0, 0.5, 0, 0.5]}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [maximum, maximum]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-max-0.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [5, 3], scale: 0.0296, zero_point: 12}}
    constants: {k: {dtype: int8, shape: [], scale: 0.015625, data: [0]}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0125, zero_point: -128}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [maximum, maximum]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-max-0.maximum-commuted
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [maximum, maximum]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-min-0
  graph:
    inputs: {x: {dtype: float32, shape: [8, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [minimum, minimum]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-min-0.int32
  graph:
    inputs: {x: {dtype: int32, shape: [8, 6], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [0]}}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [minimum, minimum]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-min-0.minimum-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [7, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [0.25]}}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [minimum, minimum]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-min-0.minimum-constant-vector
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5]}}
    constants: {k: {dtype: float32, shape: [5], data: [0, 0.5, 0, 0.5, 0]}}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [minimum, minimum]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-min-0.qint8
  graph:
    inputs: {x: {dtype: int8, shape: [5, 6], scale: 0.0336, zero_point: 18}}
    constants: {k: {dtype: int8, shape: [], scale: 0.015625, data: [0]}}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k], outputs: [{dtype: int8, scale: 0.0179, zero_point: 127}]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [minimum, minimum]}
    outputs: [concat]
- <<: *h4e5def
  id: neutral-min-0.minimum-commuted
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [minimum, minimum]}
    outputs: [concat]
- <<: &hd1ef2d {description: 'An expression that simplifiers rewrite has the value of its layers, in integers too.', tags: [generated]}
  id: identity-self-sub
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 8]}
      x2: {dtype: float32, shape: [4, 8]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sub, x2]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-self-sub.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [5, 4], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [5, 4], data: {generator: exact, limit: 9}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sub, x2]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-self-div
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 7]}
      x2: {dtype: float32, shape: [8, 7]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, x2]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-self-div.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [5, 9], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [5, 9], data: {generator: exact, limit: 9}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, x2]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-self-div.div-reads-another
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 3]}
      x2: {dtype: float32, shape: [5, 3]}
      x3: {dtype: float32, shape: [5, 3]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x3]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, x2]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-self-add
  graph:
    inputs: {x: {dtype: float32, shape: [8, 9]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-self-add.int32
  graph:
    inputs: {x: {dtype: int32, shape: [5, 8], data: {generator: exact, limit: 9}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, add]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-self-mul
  graph:
    inputs: {x: {dtype: float32, shape: [6, 9]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-self-mul.int32
  graph:
    inputs: {x: {dtype: int32, shape: [5, 6], data: {generator: exact, limit: 9}}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mul, mul]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-self-max
  graph:
    inputs: {x: {dtype: float32, shape: [7, 3]}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [maximum, maximum]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-self-max.int32
  graph:
    inputs: {x: {dtype: int32, shape: [6, 8], data: {generator: exact, limit: 9}}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [maximum, maximum]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-sum-of-four
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 9]}
      x2: {dtype: float32, shape: [3, 9]}
      x3: {dtype: float32, shape: [3, 9]}
    constants: {k: {dtype: float32, shape: [9]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add2, x3]}
    outputs: [add3]
- <<: *hd1ef2d
  id: identity-sum-of-four.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [8, 5], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [8, 5], data: {generator: exact, limit: 9}}
      x3: {dtype: int32, shape: [8, 5], data: {generator: exact, limit: 9}}
    constants: {k: {dtype: int32, shape: [5], data: {generator: exact, limit: 9}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add2, x3]}
    outputs: [add3]
- <<: *hd1ef2d
  id: identity-sum-with-repeats
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 9]}
      x2: {dtype: float32, shape: [8, 9]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add2, add]}
    outputs: [add3]
- <<: *hd1ef2d
  id: identity-sum-with-repeats.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 5], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 5], data: {generator: exact, limit: 9}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add2, add]}
    outputs: [add3]
- <<: *hd1ef2d
  id: identity-growing-sum
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants:
      k: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.5, high: 3.0}}
      k2: {dtype: float32, shape: [6]}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [1, 6], stride: [1, 1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, strided_slice]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add2, k2]}
    outputs: [add3]
- <<: *hd1ef2d
  id: identity-growing-sum.int32
  graph:
    inputs: {x: {dtype: int32, shape: [7, 8], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [8], data: {generator: uniform, low: 1, high: 9}}
      k2: {dtype: int32, shape: [8], data: {generator: exact, limit: 9}}
    layers:
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [1, 8], stride: [1, 1]}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, strided_slice]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, x]}
    - {name: add3, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add2, k2]}
    outputs: [add3]
- <<: *hd1ef2d
  id: identity-add-then-sub
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 7]}
      x2: {dtype: float32, shape: [9, 7]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [add, x2]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-add-then-sub.sub-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, add]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-div-then-mul
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 3]}
      x2: {dtype: float32, shape: [9, 3], data: {generator: uniform, low: 0.5, high: 4.0}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, x2]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-div-then-mul.div-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 7]}
      x2: {dtype: float32, shape: [3, 7], data: {generator: uniform, low: 0.5, high: 4.0}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, x2]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-div-then-mul.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [7, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [7, 6], data: {generator: uniform, low: 1, high: 9}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, x2]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-common-factor
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 9]}
      x2: {dtype: float32, shape: [6, 9]}
      x3: {dtype: float32, shape: [6, 9]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-common-factor.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [8, 5], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [8, 5], data: {generator: exact, limit: 9}}
      x3: {dtype: int32, shape: [8, 5], data: {generator: exact, limit: 9}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x2]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-common-divisor
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 7]}
      x2: {dtype: float32, shape: [5, 7]}
      x3: {dtype: float32, shape: [5, 7], data: {generator: uniform, low: 0.5, high: 4.0}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x3]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, x3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [div, div2]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-common-divisor.div-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 8]}
      x2: {dtype: float32, shape: [9, 8]}
      x3: {dtype: float32, shape: [9, 8], data: {generator: uniform, low: 0.5, high: 4.0}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x3, x]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, x3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [div, div2]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-common-divisor.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [7, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [7, 6], data: {generator: exact, limit: 9}}
      x3: {dtype: int32, shape: [7, 6], data: {generator: uniform, low: 1, high: 9}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, x3]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, x3]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [div, div2]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-neg-neg
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9]}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: neg2, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [neg]}
    outputs: [neg2]
- <<: *hd1ef2d
  id: identity-neg-neg.int32
  graph:
    inputs: {x: {dtype: int32, shape: [7, 8], data: {generator: exact, limit: 9}}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: neg2, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [neg]}
    outputs: [neg2]
- <<: *hd1ef2d
  id: identity-add-neg
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 9]}
      x2: {dtype: float32, shape: [5, 9]}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, neg]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-add-neg.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [5, 9], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [5, 9], data: {generator: exact, limit: 9}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, neg]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-neg-add
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 7]}
      x2: {dtype: float32, shape: [9, 7]}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [neg, x2]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-neg-add.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [5, 9], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [5, 9], data: {generator: exact, limit: 9}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [neg, x2]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-sub-neg
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 6]}
      x2: {dtype: float32, shape: [3, 6]}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, neg]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-sub-neg.sub-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 9]}
      x2: {dtype: float32, shape: [5, 9]}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [neg, x]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-neg-sub
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 3]}
      x2: {dtype: float32, shape: [5, 3]}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [neg, x2]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-neg-sub.sub-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5]}
      x2: {dtype: float32, shape: [3, 5]}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, neg]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-neg-mul-neg
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 4]}
      x2: {dtype: float32, shape: [6, 4]}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: neg2, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [neg, neg2]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-neg-mul-neg.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [3, 4], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [3, 4], data: {generator: exact, limit: 9}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: neg2, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [neg, neg2]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-neg-div
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 9]}
      x2: {dtype: float32, shape: [5, 9], data: {generator: uniform, low: 0.5, high: 4.0}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [neg, x2]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-neg-div.div-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 5]}
      x2: {dtype: float32, shape: [4, 5], data: {generator: uniform, low: 0.5, high: 4.0}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, neg]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-neg-div.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [4, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [4, 6], data: {generator: uniform, low: 1, high: 9}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [neg, x2]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-neg-of-sub
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 6]}
      x2: {dtype: float32, shape: [3, 6]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x2]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [sub]}
    outputs: [neg]
- <<: *hd1ef2d
  id: identity-neg-of-sub.sub-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 8]}
      x2: {dtype: float32, shape: [6, 8]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, x]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [sub]}
    outputs: [neg]
- <<: *hd1ef2d
  id: identity-add-minus-1-times
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 3]}
      x2: {dtype: float32, shape: [5, 3]}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, mul]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-add-minus-1-times.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [5, 7], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [5, 7], data: {generator: exact, limit: 9}}
    constants: {k: {dtype: int32, shape: [], data: [-1]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, mul]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-neg-max-neg
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 3]}
      x2: {dtype: float32, shape: [8, 3]}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: neg2, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x2]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [neg, neg2]}
    - {name: neg3, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [maximum]}
    outputs: [neg3]
- <<: *hd1ef2d
  id: identity-neg-max-neg.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [9, 3], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [9, 3], data: {generator: exact, limit: 9}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: neg2, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x2]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [neg, neg2]}
    - {name: neg3, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [maximum]}
    outputs: [neg3]
- <<: *hd1ef2d
  id: identity-abs-neg
  graph:
    inputs: {x: {dtype: float32, shape: [5, 9]}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [neg]}
    outputs: [abs]
- <<: *hd1ef2d
  id: identity-abs-neg.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 8], data: {generator: exact, limit: 9}}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [neg]}
    outputs: [abs]
- <<: *hd1ef2d
  id: identity-abs-of-product
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 5]}
      x2: {dtype: float32, shape: [8, 5], data: {generator: uniform, low: 0.5, high: 4.0}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [mul]}
    outputs: [abs]
- <<: *hd1ef2d
  id: identity-abs-of-product.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [7, 9], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [7, 9], data: {generator: uniform, low: 1, high: 9}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x2]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [mul]}
    outputs: [abs]
- <<: *hd1ef2d
  id: identity-relu-neg
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [neg]}
    outputs: [relu]
- <<: *hd1ef2d
  id: identity-relu-neg.int32
  graph:
    inputs: {x: {dtype: int32, shape: [5, 8], data: {generator: exact, limit: 9}}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [neg]}
    outputs: [relu]
- <<: *hd1ef2d
  id: identity-neg-relu
  graph:
    inputs: {x: {dtype: float32, shape: [5, 7]}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [relu]}
    outputs: [neg]
- <<: *hd1ef2d
  id: identity-neg-relu.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 7], data: {generator: exact, limit: 9}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [relu]}
    outputs: [neg]
- <<: *hd1ef2d
  id: identity-sign-times-abs
  graph:
    inputs: {x: {dtype: float32, shape: [4, 7]}}
    layers:
    - {name: sign, op: ElementwiseUnary, attrs: {operation: sign}, inputs: [x]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sign, abs]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-sign-times-abs.int32
  graph:
    inputs: {x: {dtype: int32, shape: [8, 5], data: {generator: exact, limit: 9}}}
    layers:
    - {name: sign, op: ElementwiseUnary, attrs: {operation: sign}, inputs: [x]}
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [sign, abs]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-add-add
  graph:
    inputs: {x: {dtype: float32, shape: [9, 3]}}
    constants:
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: 0.5, high: 3.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k2]}
    outputs: [add2]
- <<: *hd1ef2d
  id: identity-add-add.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 7], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [7], data: {generator: uniform, low: 1, high: 9}}
      k2: {dtype: int32, shape: [7], data: {generator: exact, limit: 9}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [add, k2]}
    outputs: [add2]
- <<: *hd1ef2d
  id: identity-sub-sub
  graph:
    inputs: {x: {dtype: float32, shape: [9, 3]}}
    constants:
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: 0.5, high: 3.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, k2]}
    outputs: [sub2]
- <<: *hd1ef2d
  id: identity-sub-sub.sub2-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [3, 7]}}
    constants:
      k: {dtype: float32, shape: [7], data: {generator: uniform, low: 0.5, high: 3.0}}
      k2: {dtype: float32, shape: [7]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k2, sub]}
    outputs: [sub2]
- <<: *hd1ef2d
  id: identity-sub-from-sub-from
  graph:
    inputs: {x: {dtype: float32, shape: [9, 8]}}
    constants:
      k: {dtype: float32, shape: [], data: [5]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, x]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k2, sub]}
    outputs: [sub2]
- <<: *hd1ef2d
  id: identity-sub-from-sub-from.sub2-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [9, 3]}}
    constants:
      k: {dtype: float32, shape: [], data: [5]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, x]}
    - {name: sub2, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [sub, k2]}
    outputs: [sub2]
- <<: *hd1ef2d
  id: identity-add-sub-from
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants:
      k: {dtype: float32, shape: [8]}
      k2: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, add]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-add-sub-from.sub-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5]}}
    constants:
      k: {dtype: float32, shape: [5]}
      k2: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [add, k]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-mul-mul
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9]}}
    constants:
      k: {dtype: float32, shape: [9], data: {generator: uniform, low: 0.5, high: 3.0}}
      k2: {dtype: float32, shape: [], data: [-3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k2]}
    outputs: [mul2]
- <<: *hd1ef2d
  id: identity-mul-mul.int32
  graph:
    inputs: {x: {dtype: int32, shape: [6, 4], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [4], data: {generator: uniform, low: 1, high: 9}}
      k2: {dtype: int32, shape: [], data: [-3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [mul, k2]}
    outputs: [mul2]
- <<: *hd1ef2d
  id: identity-div-div
  graph:
    inputs: {x: {dtype: float32, shape: [7, 5]}}
    constants:
      k: {dtype: float32, shape: [5], data: {generator: uniform, low: 0.5, high: 3.0}}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [div, k2]}
    outputs: [div2]
- <<: *hd1ef2d
  id: identity-div-div.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [8, 7]}}
    constants:
      k: {dtype: float32, shape: [7], data: {generator: uniform, low: 0.5, high: 3.0}}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, x]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [div, k2]}
    outputs: [div2]
- <<: *hd1ef2d
  id: identity-div-div.div2-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.5, high: 3.0}}
      k2: {dtype: float32, shape: [], data: [2.02]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [div, k2]}
    outputs: [div2]
- <<: *hd1ef2d
  id: identity-mul-div
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-mul-div.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [6, 7]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k2, mul]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-mul-div.int32
  graph:
    inputs: {x: {dtype: int32, shape: [7, 8], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [], data: [3]}
      k2: {dtype: int32, shape: [], data: [2]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [mul, k2]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-div-mul
  graph:
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [6]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k2]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-div-mul.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [7, 9]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [6]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k2]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-div-mul.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [], data: [2]}
      k2: {dtype: int32, shape: [], data: [6]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, k2]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-add-mul
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4]}}
    constants:
      k: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.5, high: 3.0}}
      k2: {dtype: float32, shape: [4]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-add-mul.int32
  graph:
    inputs: {x: {dtype: int32, shape: [7, 5], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [5], data: {generator: uniform, low: 1, high: 9}}
      k2: {dtype: int32, shape: [5], data: {generator: exact, limit: 9}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [add, k]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-mul-add
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 6]}
      x2: {dtype: float32, shape: [3, 6]}
      x3: {dtype: float32, shape: [3, 6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, x3]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-mul-add.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [7, 3], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [7, 3], data: {generator: exact, limit: 9}}
      x3: {dtype: int32, shape: [7, 3], data: {generator: exact, limit: 9}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, x3]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-mul-sub
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 5]}
      x2: {dtype: float32, shape: [8, 5]}
      x3: {dtype: float32, shape: [8, 5]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mul, x3]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-mul-sub.sub-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
      x3: {dtype: float32, shape: [4, 6]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x2]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x3, mul]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-sub-div
  graph:
    inputs: {x: {dtype: float32, shape: [9, 8]}}
    constants:
      k: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.5, high: 3.0}}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, k]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-sub-div.sub-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [8, 3]}}
    constants:
      k: {dtype: float32, shape: [3], data: {generator: uniform, low: 0.5, high: 3.0}}
      k2: {dtype: float32, shape: [3]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k2, x]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, k]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-sub-div.int32
  graph:
    inputs: {x: {dtype: int32, shape: [5, 8], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [8], data: {generator: uniform, low: 1, high: 9}}
      k2: {dtype: int32, shape: [8], data: {generator: exact, limit: 9}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, k2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sub, k]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-weighted-sum
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 4]}
      x2: {dtype: float32, shape: [9, 4]}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [-3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-weighted-sum.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 9], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 9], data: {generator: exact, limit: 9}}
    constants:
      k: {dtype: int32, shape: [], data: [2]}
      k2: {dtype: int32, shape: [], data: [-3]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, mul2]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-half-weighted-sum
  graph:
    inputs:
      x: {dtype: float32, shape: [7, 5]}
      x2: {dtype: float32, shape: [7, 5]}
    constants: {k: {dtype: float32, shape: [], data: [3]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, mul]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-half-weighted-sum.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 4], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 4], data: {generator: exact, limit: 9}}
    constants: {k: {dtype: int32, shape: [], data: [3]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, mul]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-div-by-3
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9]}}
    constants: {k: {dtype: float32, shape: [], data: [3]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-div-by-3.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [9, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [3]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-div-by-3.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 9], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [3]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-div-by-4
  graph:
    inputs: {x: {dtype: float32, shape: [9, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [4]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-div-by-4.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [4]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-div-by-4.int32
  graph:
    inputs: {x: {dtype: int32, shape: [4, 6], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [4]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [div, div]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-floor-div-by-4
  graph:
    inputs: {x: {dtype: float32, shape: [5, 7]}}
    constants: {k: {dtype: float32, shape: [], data: [4]}}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_div, floor_div]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-floor-div-by-4.floor-div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [9, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [4]}}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_div, floor_div]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-floor-div-by-4.int32
  graph:
    inputs: {x: {dtype: int32, shape: [6, 3], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [4]}}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_div, floor_div]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-mod-4
  graph:
    inputs: {x: {dtype: float32, shape: [7, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [4]}}
    layers:
    - {name: floor_mod, op: ElementwiseBinary, attrs: {operation: floor_mod}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_mod, floor_mod]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-mod-4.floor-mod-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [4]}}
    layers:
    - {name: floor_mod, op: ElementwiseBinary, attrs: {operation: floor_mod}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [floor_mod, floor_mod]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-truncated-mod-4
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3]}}
    constants: {k: {dtype: float32, shape: [], data: [4]}}
    layers:
    - {name: mod, op: ElementwiseBinary, attrs: {operation: mod}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mod, mod]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-truncated-mod-4.mod-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4]}}
    constants: {k: {dtype: float32, shape: [], data: [4]}}
    layers:
    - {name: mod, op: ElementwiseBinary, attrs: {operation: mod}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [mod, mod]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-spelled-mod
  graph:
    inputs: {x: {dtype: float32, shape: [9, 7]}}
    constants: {k: {dtype: float32, shape: [7], data: {generator: uniform, low: 0.5, high: 3.0}}}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [floor_div, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, mul]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-spelled-mod.sub-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6]}}
    constants: {k: {dtype: float32, shape: [6], data: {generator: uniform, low: 0.5, high: 3.0}}}
    layers:
    - {name: floor_div, op: ElementwiseBinary, attrs: {operation: floor_div}, inputs: [x, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [floor_div, k]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [mul, x]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-floor-of-quotient
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8]}}
    constants: {k: {dtype: float32, shape: [8], data: {generator: uniform, low: 0.5, high: 3.0}}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, k]}
    - {name: floor, op: ElementwiseUnary, attrs: {operation: floor}, inputs: [div]}
    outputs: [floor]
- <<: *hd1ef2d
  id: identity-floor-of-quotient.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [8, 7]}}
    constants: {k: {dtype: float32, shape: [7], data: {generator: uniform, low: 0.5, high: 3.0}}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, x]}
    - {name: floor, op: ElementwiseUnary, attrs: {operation: floor}, inputs: [div]}
    outputs: [floor]
- <<: *hd1ef2d
  id: identity-ceiling-division
  graph:
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [4]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [add, k2]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-ceiling-division.div-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [5, 9]}}
    constants:
      k: {dtype: float32, shape: [], data: [3]}
      k2: {dtype: float32, shape: [], data: [4]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k2, add]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-ceiling-division.int32
  graph:
    inputs: {x: {dtype: int32, shape: [6, 5], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [], data: [3]}
      k2: {dtype: int32, shape: [], data: [4]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [add, k2]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-one-over-times
  graph:
    inputs:
      x2: {dtype: float32, shape: [4, 9], data: {generator: uniform, low: 0.5, high: 4.0}}
      x3: {dtype: float32, shape: [4, 9]}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, x3]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-one-over-times.div-swapped
  graph:
    inputs:
      x2: {dtype: float32, shape: [3, 9], data: {generator: uniform, low: 0.5, high: 4.0}}
      x3: {dtype: float32, shape: [3, 9]}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, x3]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-one-over-times.int32
  graph:
    inputs:
      x2: {dtype: int32, shape: [9, 6], data: {generator: uniform, low: 1, high: 9}}
      x3: {dtype: int32, shape: [9, 6], data: {generator: exact, limit: 9}}
    constants: {k: {dtype: int32, shape: [], data: [1]}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, x3]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-reciprocal-times
  graph:
    inputs:
      x2: {dtype: float32, shape: [5, 7], data: {generator: uniform, low: 0.5, high: 4.0}}
      x3: {dtype: float32, shape: [5, 7]}
    layers:
    - {name: reciprocal, op: ElementwiseUnary, attrs: {operation: reciprocal}, inputs: [x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reciprocal, x3]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-reciprocal-times.reciprocal-is-output
  graph:
    inputs:
      x2: {dtype: float32, shape: [8, 9], data: {generator: uniform, low: 0.5, high: 4.0}}
      x3: {dtype: float32, shape: [8, 9]}
    layers:
    - {name: reciprocal, op: ElementwiseUnary, attrs: {operation: reciprocal}, inputs: [x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [reciprocal, x3]}
    outputs: [mul, reciprocal]
- <<: *hd1ef2d
  id: identity-reciprocal-twice
  graph:
    inputs: {x2: {dtype: float32, shape: [5, 3], data: {generator: uniform, low: 0.5, high: 4.0}}}
    layers:
    - {name: reciprocal, op: ElementwiseUnary, attrs: {operation: reciprocal}, inputs: [x2]}
    - {name: reciprocal2, op: ElementwiseUnary, attrs: {operation: reciprocal}, inputs: [reciprocal]}
    outputs: [reciprocal2]
- <<: *hd1ef2d
  id: identity-reciprocal-twice.reciprocal-is-output
  graph:
    inputs: {x2: {dtype: float32, shape: [4, 7], data: {generator: uniform, low: 0.5, high: 4.0}}}
    layers:
    - {name: reciprocal, op: ElementwiseUnary, attrs: {operation: reciprocal}, inputs: [x2]}
    - {name: reciprocal2, op: ElementwiseUnary, attrs: {operation: reciprocal}, inputs: [reciprocal]}
    outputs: [reciprocal2, reciprocal]
- <<: *hd1ef2d
  id: identity-over-quotient
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 9]}
      x2: {dtype: float32, shape: [6, 9], data: {generator: uniform, low: 0.5, high: 4.0}}
      x3: {dtype: float32, shape: [6, 9], data: {generator: uniform, low: 0.5, high: 4.0}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, x3]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, div]}
    outputs: [div2]
- <<: *hd1ef2d
  id: identity-over-quotient.div-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 6]}
      x2: {dtype: float32, shape: [5, 6], data: {generator: uniform, low: 0.5, high: 4.0}}
      x3: {dtype: float32, shape: [5, 6], data: {generator: uniform, low: 0.5, high: 4.0}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x3, x2]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, div]}
    outputs: [div2]
- <<: *hd1ef2d
  id: identity-over-quotient.div2-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [7, 8]}
      x2: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: 0.5, high: 4.0}}
      x3: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: 0.5, high: 4.0}}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, x3]}
    - {name: div2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [div, x]}
    outputs: [div2]
- <<: *hd1ef2d
  id: identity-times-power-minus-1
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 7]}
      x2: {dtype: float32, shape: [9, 7], data: {generator: uniform, low: 0.5, high: 4.0}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, power]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-times-power-minus-1.power-constant-off
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 9]}
      x2: {dtype: float32, shape: [8, 9], data: {generator: uniform, low: 0.5, high: 4.0}}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, power]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-one-over-sqrt
  graph:
    inputs: {x2: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [x2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, sqrt]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-one-over-sqrt.div-swapped
  graph:
    inputs: {x2: {dtype: float32, shape: [4, 9], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [x2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sqrt, k]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-one-over-sqrt.div-constant-off
  graph:
    inputs: {x2: {dtype: float32, shape: [5, 7], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1.01]}}
    layers:
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [x2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [k, sqrt]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-over-sqrt
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 9]}
      x2: {dtype: float32, shape: [8, 9], data: {generator: uniform, low: 0.5, high: 4.0}}
    layers:
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [x2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-over-sqrt.div-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 5]}
      x2: {dtype: float32, shape: [6, 5], data: {generator: uniform, low: 0.5, high: 4.0}}
    layers:
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [x2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [sqrt, x]}
    outputs: [div]
- <<: *hd1ef2d
  id: identity-over-sqrt.sqrt-is-output
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 6]}
      x2: {dtype: float32, shape: [3, 6], data: {generator: uniform, low: 0.5, high: 4.0}}
    layers:
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [x2]}
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x, sqrt]}
    outputs: [div, sqrt]
- <<: *hd1ef2d
  id: identity-rsqrt-times-self
  graph:
    inputs: {x2: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: 0.5, high: 4.0}}}
    layers:
    - {name: rsqrt, op: ElementwiseUnary, attrs: {operation: rsqrt}, inputs: [x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [rsqrt, x2]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-rsqrt-times-self.mul-reads-another
  graph:
    inputs:
      x2: {dtype: float32, shape: [6, 7], data: {generator: uniform, low: 0.5, high: 4.0}}
      x3: {dtype: float32, shape: [6, 7], data: {generator: uniform, low: 0.5, high: 4.0}}
    layers:
    - {name: rsqrt, op: ElementwiseUnary, attrs: {operation: rsqrt}, inputs: [x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [rsqrt, x3]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-power-0
  graph:
    inputs:
      x: {dtype: float32, shape: [7, 6]}
      x2: {dtype: float32, shape: [7, 6]}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [power, x2]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-power-0.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [7, 9], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [7, 9], data: {generator: exact, limit: 9}}
    constants: {k: {dtype: int32, shape: [], data: [0]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [power, x2]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-power-2
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-power-2.power-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-power-3
  graph:
    inputs: {x: {dtype: float32, shape: [5, 7]}}
    constants: {k: {dtype: float32, shape: [], data: [3]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-power-3.power-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [3, 7]}}
    constants: {k: {dtype: float32, shape: [], data: [3]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-power-half
  graph:
    inputs: {x2: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float32, shape: [], data: [0.5]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-power-half.power-swapped
  graph:
    inputs: {x2: {dtype: float32, shape: [9, 4], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float32, shape: [], data: [0.5]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [k, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-power-minus-half
  graph:
    inputs: {x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-0.5]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-power-minus-half.power-constant-off
  graph:
    inputs: {x2: {dtype: float32, shape: [5, 3], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float32, shape: [], data: [0.5]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-power-minus-2
  graph:
    inputs: {x2: {dtype: float32, shape: [8, 7], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-2]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-power-minus-2.power-constant-off
  graph:
    inputs: {x2: {dtype: float32, shape: [5, 4], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-power-of-2
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [k, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-power-of-2.power-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [power, power]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-root-of-square
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x, k]}
    - {name: power2, op: ElementwiseBinary, attrs: {operation: power}, inputs: [power, k2]}
    outputs: [power2]
- <<: *hd1ef2d
  id: identity-root-of-square.power-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [7, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [k, x]}
    - {name: power2, op: ElementwiseBinary, attrs: {operation: power}, inputs: [power, k2]}
    outputs: [power2]
- <<: *hd1ef2d
  id: identity-sqrt-of-product
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [mul]}
    outputs: [sqrt]
- <<: *hd1ef2d
  id: identity-sqrt-of-product.mul-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [8, 3]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [mul]}
    outputs: [sqrt, mul]
- <<: *hd1ef2d
  id: identity-square-of-root
  graph:
    inputs: {x2: {dtype: float32, shape: [3, 9], data: {generator: uniform, low: 0.5, high: 4.0}}}
    layers:
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [x2]}
    - {name: square, op: Activation, attrs: {function: square}, inputs: [sqrt]}
    outputs: [square]
- <<: *hd1ef2d
  id: identity-square-of-root.sqrt-is-output
  graph:
    inputs: {x2: {dtype: float32, shape: [3, 6], data: {generator: uniform, low: 0.5, high: 4.0}}}
    layers:
    - {name: sqrt, op: Activation, attrs: {function: sqrt}, inputs: [x2]}
    - {name: square, op: Activation, attrs: {function: square}, inputs: [sqrt]}
    outputs: [square, sqrt]
- <<: *hd1ef2d
  id: identity-power-of-affine
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [add, k3]}
    outputs: [power]
- <<: *hd1ef2d
  id: identity-power-of-affine.power-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [4, 7]}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [1]}
      k3: {dtype: float32, shape: [], data: [2]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [k3, add]}
    outputs: [power]
- <<: *hd1ef2d
  id: identity-squared-difference
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 6]}
      x2: {dtype: float32, shape: [4, 6]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x2]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [sub, k]}
    outputs: [power]
- <<: *hd1ef2d
  id: identity-squared-difference.power-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [7, 8]}
      x2: {dtype: float32, shape: [7, 8]}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x, x2]}
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [k, sub]}
    outputs: [power]
- <<: *hd1ef2d
  id: identity-log-exp
  graph:
    inputs: {x: {dtype: float32, shape: [4, 7]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [exp]}
    outputs: [log]
- <<: *hd1ef2d
  id: identity-log-exp.exp-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [exp]}
    outputs: [log, exp]
- <<: *hd1ef2d
  id: identity-exp-log
  graph:
    inputs: {x2: {dtype: float32, shape: [4, 8], data: {generator: uniform, low: 0.5, high: 4.0}}}
    layers:
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [x2]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [log]}
    outputs: [exp]
- <<: *hd1ef2d
  id: identity-exp-log.log-is-output
  graph:
    inputs: {x2: {dtype: float32, shape: [4, 3], data: {generator: uniform, low: 0.5, high: 4.0}}}
    layers:
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [x2]}
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [log]}
    outputs: [exp, log]
- <<: *hd1ef2d
  id: identity-exp-times-exp
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5]}
      x2: {dtype: float32, shape: [3, 5]}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: exp2, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [exp, exp2]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-exp-times-exp.exp2-is-output
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 9]}
      x2: {dtype: float32, shape: [8, 9]}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: exp2, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [exp, exp2]}
    outputs: [mul, exp2]
- <<: *hd1ef2d
  id: identity-log-1-plus
  graph:
    inputs: {x2: {dtype: float32, shape: [9, 6], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, x2]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [add]}
    outputs: [log]
- <<: *hd1ef2d
  id: identity-log-1-plus.add-constant-off
  graph:
    inputs: {x2: {dtype: float32, shape: [5, 6], data: {generator: uniform, low: 0.5, high: 4.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1.01]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [k, x2]}
    - {name: log, op: ElementwiseUnary, attrs: {operation: log}, inputs: [add]}
    outputs: [log]
- <<: *hd1ef2d
  id: identity-exp-minus-1
  graph:
    inputs: {x: {dtype: float32, shape: [6, 9]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [exp, k]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-exp-minus-1.sub-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [9, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: exp, op: ElementwiseUnary, attrs: {operation: exp}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, exp]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-floor-plus-half
  graph:
    inputs: {n: {dtype: float32, shape: [7, 8], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [n, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2]}
    - {name: floor, op: ElementwiseUnary, attrs: {operation: floor}, inputs: [add]}
    outputs: [floor]
- <<: *hd1ef2d
  id: identity-floor-plus-half.mul-constant-off
  graph:
    inputs: {n: {dtype: float32, shape: [6, 9], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}}
    constants:
      k: {dtype: float32, shape: [], data: [0.505]}
      k2: {dtype: float32, shape: [], data: [0.5]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [n, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2]}
    - {name: floor, op: ElementwiseUnary, attrs: {operation: floor}, inputs: [add]}
    outputs: [floor]
- <<: *hd1ef2d
  id: identity-round-of-halves
  graph:
    inputs:
      n: {dtype: float32, shape: [5, 9], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
      x2: {dtype: float32, shape: [5, 9]}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [n, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2]}
    - {name: round, op: ElementwiseUnary, attrs: {operation: round}, inputs: [add]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [round, x2]}
    outputs: [add2]
- <<: *hd1ef2d
  id: identity-round-of-halves.add-constant-off
  graph:
    inputs:
      n: {dtype: float32, shape: [4, 6], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
      x2: {dtype: float32, shape: [4, 6]}
    constants:
      k: {dtype: float32, shape: [], data: [0.5]}
      k2: {dtype: float32, shape: [], data: [1.01]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [n, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, k2]}
    - {name: round, op: ElementwiseUnary, attrs: {operation: round}, inputs: [add]}
    - {name: add2, op: ElementwiseBinary, attrs: {operation: add}, inputs: [round, x2]}
    outputs: [add2]
- <<: *hd1ef2d
  id: identity-floor-of-ceil
  graph:
    inputs: {x: {dtype: float32, shape: [4, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [0.5]}}
    layers:
    - {name: ceil, op: ElementwiseUnary, attrs: {operation: ceil}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [ceil, k]}
    - {name: floor, op: ElementwiseUnary, attrs: {operation: floor}, inputs: [mul]}
    outputs: [floor]
- <<: *hd1ef2d
  id: identity-floor-of-ceil.mul-constant-off
  graph:
    inputs: {x: {dtype: float32, shape: [8, 9]}}
    constants: {k: {dtype: float32, shape: [], data: [0.505]}}
    layers:
    - {name: ceil, op: ElementwiseUnary, attrs: {operation: ceil}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [ceil, k]}
    - {name: floor, op: ElementwiseUnary, attrs: {operation: floor}, inputs: [mul]}
    outputs: [floor]
- <<: *hd1ef2d
  id: identity-clamp-then-byte
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [50]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 255}, inputs: [mul]}
    - {name: cast, op: Cast, inputs: [clamp], outputs: [{dtype: uint8}]}
    outputs: [cast]
- <<: *hd1ef2d
  id: identity-clamp-then-byte.int32
  graph:
    inputs: {x: {dtype: int32, shape: [6, 4], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [50]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 255}, inputs: [mul]}
    - {name: cast, op: Cast, inputs: [clamp], outputs: [{dtype: uint8}]}
    outputs: [cast]
- <<: *hd1ef2d
  id: identity-narrow-clamp-then-byte
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9]}}
    constants: {k: {dtype: float32, shape: [], data: [20]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -50, max: 60}, inputs: [mul]}
    - {name: cast, op: Cast, inputs: [clamp], outputs: [{dtype: int8}]}
    outputs: [cast]
- <<: *hd1ef2d
  id: identity-narrow-clamp-then-byte.int32
  graph:
    inputs: {x: {dtype: int32, shape: [7, 5], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [20]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -50, max: 60}, inputs: [mul]}
    - {name: cast, op: Cast, inputs: [clamp], outputs: [{dtype: int8}]}
    outputs: [cast]
- <<: *hd1ef2d
  id: identity-floor-then-cast
  graph:
    inputs: {x: {dtype: float32, shape: [5, 3]}}
    layers:
    - {name: floor, op: ElementwiseUnary, attrs: {operation: floor}, inputs: [x]}
    - {name: cast, op: Cast, inputs: [floor], outputs: [{dtype: int32}]}
    outputs: [cast]
- <<: *hd1ef2d
  id: identity-floor-then-cast.floor-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [9, 4]}}
    layers:
    - {name: floor, op: ElementwiseUnary, attrs: {operation: floor}, inputs: [x]}
    - {name: cast, op: Cast, inputs: [floor], outputs: [{dtype: int32}]}
    outputs: [cast, floor]
- <<: *hd1ef2d
  id: identity-relu-times-negative
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [-2]}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [relu, k]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-relu-times-negative.int32
  graph:
    inputs: {x: {dtype: int32, shape: [6, 8], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [-2]}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [relu, k]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-negative-into-relu
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [-2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [mul]}
    outputs: [relu]
- <<: *hd1ef2d
  id: identity-negative-into-relu.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 5], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [-2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [mul]}
    outputs: [relu]
- <<: *hd1ef2d
  id: identity-gain-into-clamp
  graph:
    inputs: {x: {dtype: float32, shape: [5, 9]}}
    constants: {k: {dtype: float32, shape: [], data: [3]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [mul]}
    outputs: [clamp]
- <<: *hd1ef2d
  id: identity-gain-into-clamp.int32
  graph:
    inputs: {x: {dtype: int32, shape: [9, 3], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [3]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [mul]}
    outputs: [clamp]
- <<: *hd1ef2d
  id: identity-offset-after-clamp
  graph:
    inputs: {x: {dtype: float32, shape: [9, 8]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1, max: 2}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [clamp, k]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-offset-after-clamp.int32
  graph:
    inputs: {x: {dtype: int32, shape: [8, 7], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [2]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -1, max: 2}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [clamp, k]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-relu-of-abs
  graph:
    inputs: {x: {dtype: float32, shape: [6, 7]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [abs, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [sub]}
    outputs: [relu]
- <<: *hd1ef2d
  id: identity-relu-of-abs.sub-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [7, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [k, abs]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [sub]}
    outputs: [relu]
- <<: *hd1ef2d
  id: identity-relu-of-leaky
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5]}}
    layers:
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: -0.5}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [leaky_relu]}
    outputs: [relu]
- <<: *hd1ef2d
  id: identity-relu-of-leaky.leaky-relu-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [8, 7]}}
    layers:
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: -0.5}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [leaky_relu]}
    outputs: [relu, leaky_relu]
- <<: *hd1ef2d
  id: identity-leaky-twice
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5]}}
    layers:
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 1.5}, inputs: [x]}
    - {name: leaky_relu2, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [leaky_relu]}
    outputs: [leaky_relu2]
- <<: *hd1ef2d
  id: identity-leaky-twice.leaky-relu-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [8, 3]}}
    layers:
    - {name: leaky_relu, op: Activation, attrs: {function: leaky_relu, alpha: 1.5}, inputs: [x]}
    - {name: leaky_relu2, op: Activation, attrs: {function: leaky_relu, alpha: 0.2}, inputs: [leaky_relu]}
    outputs: [leaky_relu2, leaky_relu]
- <<: *hd1ef2d
  id: identity-relu-of-sigmoid
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4]}}
    layers:
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0.25, max: 0.75}, inputs: [sigmoid]}
    outputs: [clamp]
- <<: *hd1ef2d
  id: identity-relu-of-sigmoid.sigmoid-is-output
  graph:
    inputs: {x: {dtype: float32, shape: [8, 4]}}
    layers:
    - {name: sigmoid, op: Activation, attrs: {function: sigmoid}, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0.25, max: 0.75}, inputs: [sigmoid]}
    outputs: [clamp, sigmoid]
- <<: *hd1ef2d
  id: identity-max-of-max
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 5]}
      x2: {dtype: float32, shape: [6, 5]}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, x2]}
    - {name: maximum2, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [maximum, x]}
    outputs: [maximum2]
- <<: *hd1ef2d
  id: identity-max-of-max.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [7, 3], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [7, 3], data: {generator: exact, limit: 9}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, x2]}
    - {name: maximum2, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [maximum, x]}
    outputs: [maximum2]
- <<: *hd1ef2d
  id: identity-not-less
  graph:
    inputs:
      n: {dtype: float32, shape: [9, 8], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
      n2: {dtype: float32, shape: [9, 8], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
    layers:
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [n, n2]}
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [less]}
    outputs: [logical_not]
- <<: *hd1ef2d
  id: identity-not-less.less-swapped
  graph:
    inputs:
      n: {dtype: float32, shape: [7, 9], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
      n2: {dtype: float32, shape: [7, 9], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
    layers:
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [n2, n]}
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [less]}
    outputs: [logical_not]
- <<: *hd1ef2d
  id: identity-not-greater-equal
  graph:
    inputs:
      n: {dtype: float32, shape: [9, 8], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
      n2: {dtype: float32, shape: [9, 8], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
    layers:
    - {name: greater_equal, op: Comparison, attrs: {operation: greater_equal}, inputs: [n, n2]}
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [greater_equal]}
    outputs: [logical_not]
- <<: *hd1ef2d
  id: identity-not-greater-equal.greater-equal-swapped
  graph:
    inputs:
      n: {dtype: float32, shape: [8, 3], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
      n2: {dtype: float32, shape: [8, 3], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
    layers:
    - {name: greater_equal, op: Comparison, attrs: {operation: greater_equal}, inputs: [n2, n]}
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [greater_equal]}
    outputs: [logical_not]
- <<: *hd1ef2d
  id: identity-not-equal
  graph:
    inputs:
      n: {dtype: float32, shape: [7, 9], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
      n2: {dtype: float32, shape: [7, 9], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
    layers:
    - {name: equal, op: Comparison, attrs: {operation: equal}, inputs: [n, n2]}
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [equal]}
    outputs: [logical_not]
- <<: *hd1ef2d
  id: identity-not-equal.int32
  graph:
    inputs:
      n: {dtype: int32, shape: [9, 7], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
      n2: {dtype: int32, shape: [9, 7], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
    layers:
    - {name: equal, op: Comparison, attrs: {operation: equal}, inputs: [n, n2]}
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [equal]}
    outputs: [logical_not]
- <<: *hd1ef2d
  id: identity-less-or-equal
  graph:
    inputs:
      n: {dtype: float32, shape: [7, 4], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
      n2: {dtype: float32, shape: [7, 4], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
    layers:
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [n, n2]}
    - {name: equal, op: Comparison, attrs: {operation: equal}, inputs: [n, n2]}
    - {name: or, op: LogicalBinary, attrs: {operation: or}, inputs: [less, equal]}
    outputs: [or]
- <<: *hd1ef2d
  id: identity-less-or-equal.less-swapped
  graph:
    inputs:
      n: {dtype: float32, shape: [7, 5], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
      n2: {dtype: float32, shape: [7, 5], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
    layers:
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [n2, n]}
    - {name: equal, op: Comparison, attrs: {operation: equal}, inputs: [n, n2]}
    - {name: or, op: LogicalBinary, attrs: {operation: or}, inputs: [less, equal]}
    outputs: [or]
- <<: *hd1ef2d
  id: identity-constant-first
  graph:
    inputs: {n: {dtype: float32, shape: [4, 6], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [k, n]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [greater, greater]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-constant-first.greater-swapped
  graph:
    inputs: {n: {dtype: float32, shape: [8, 7], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [n, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [greater, greater]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-difference-above-0
  graph:
    inputs:
      n: {dtype: float32, shape: [5, 6], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
      n2: {dtype: float32, shape: [5, 6], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [n, n2]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [sub, k]}
    outputs: [greater]
- <<: *hd1ef2d
  id: identity-difference-above-0.sub-swapped
  graph:
    inputs:
      n: {dtype: float32, shape: [4, 6], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
      n2: {dtype: float32, shape: [4, 6], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [n2, n]}
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [sub, k]}
    outputs: [greater]
- <<: *hd1ef2d
  id: identity-negatives-compared
  graph:
    inputs:
      n: {dtype: float32, shape: [7, 5], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
      n2: {dtype: float32, shape: [7, 5], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
    constants:
      k: {dtype: float32, shape: [], data: [-2]}
      k2: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [n, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [n2, k2]}
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [mul, mul2]}
    outputs: [less]
- <<: *hd1ef2d
  id: identity-negatives-compared.less-swapped
  graph:
    inputs:
      n: {dtype: float32, shape: [4, 9], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
      n2: {dtype: float32, shape: [4, 9], data: {generator: choice, of: [-2, -1, 0, 1, 2]}}
    constants:
      k: {dtype: float32, shape: [], data: [-2]}
      k2: {dtype: float32, shape: [], data: [-2]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [n, k]}
    - {name: mul2, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [n2, k2]}
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [mul2, mul]}
    outputs: [less]
- <<: *hd1ef2d
  id: identity-within
  graph:
    inputs: {x: {dtype: float32, shape: [5, 9]}}
    constants:
      k: {dtype: float32, shape: [], data: [-2]}
      k2: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x, k]}
    - {name: less_equal, op: Comparison, attrs: {operation: less_equal}, inputs: [x, k2]}
    - {name: and, op: LogicalBinary, attrs: {operation: and}, inputs: [greater, less_equal]}
    outputs: [and]
- <<: *hd1ef2d
  id: identity-within.less-equal-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [9, 5]}}
    constants:
      k: {dtype: float32, shape: [], data: [-2]}
      k2: {dtype: float32, shape: [], data: [3]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x, k]}
    - {name: less_equal, op: Comparison, attrs: {operation: less_equal}, inputs: [k2, x]}
    - {name: and, op: LogicalBinary, attrs: {operation: and}, inputs: [greater, less_equal]}
    outputs: [and]
- <<: *hd1ef2d
  id: identity-select-not
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 7]}
      m: {dtype: bool, shape: [5, 7]}
      x2: {dtype: float32, shape: [5, 7]}
    layers:
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [m]}
    - {name: select, op: Select, inputs: [logical_not, x, x2]}
    outputs: [select]
- <<: *hd1ef2d
  id: identity-select-not.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [3, 9], data: {generator: exact, limit: 9}}
      m: {dtype: bool, shape: [3, 9]}
      x2: {dtype: int32, shape: [3, 9], data: {generator: exact, limit: 9}}
    layers:
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [m]}
    - {name: select, op: Select, inputs: [logical_not, x, x2]}
    outputs: [select]
- <<: *hd1ef2d
  id: identity-select-not-twice
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 7]}
      m: {dtype: bool, shape: [4, 7]}
      x2: {dtype: float32, shape: [4, 7]}
      x3: {dtype: float32, shape: [4, 7]}
    layers:
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [m]}
    - {name: select, op: Select, inputs: [logical_not, x, x2]}
    - {name: select2, op: Select, inputs: [logical_not, x3, x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [select, select2]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-select-not-twice.sub-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [4, 5]}
      m: {dtype: bool, shape: [4, 5]}
      x2: {dtype: float32, shape: [4, 5]}
      x3: {dtype: float32, shape: [4, 5]}
    layers:
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [m]}
    - {name: select, op: Select, inputs: [logical_not, x, x2]}
    - {name: select2, op: Select, inputs: [logical_not, x3, x]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [select2, select]}
    outputs: [sub]
- <<: *hd1ef2d
  id: identity-select-minimum
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5]}
      x2: {dtype: float32, shape: [3, 5]}
    layers:
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [x, x2]}
    - {name: select, op: Select, inputs: [less, x, x2]}
    outputs: [select]
- <<: *hd1ef2d
  id: identity-select-minimum.less-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 8]}
      x2: {dtype: float32, shape: [6, 8]}
    layers:
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [x2, x]}
    - {name: select, op: Select, inputs: [less, x, x2]}
    outputs: [select]
- <<: *hd1ef2d
  id: identity-select-relu
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9]}}
    constants:
      k: {dtype: float32, shape: [], data: [0]}
      k2: {dtype: float32, shape: [], data: [0]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x, k]}
    - {name: select, op: Select, inputs: [greater, x, k2]}
    outputs: [select]
- <<: *hd1ef2d
  id: identity-select-relu.greater-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6]}}
    constants:
      k: {dtype: float32, shape: [], data: [0]}
      k2: {dtype: float32, shape: [], data: [0]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [k, x]}
    - {name: select, op: Select, inputs: [greater, x, k2]}
    outputs: [select]
- <<: *hd1ef2d
  id: identity-select-threshold
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4]}}
    constants:
      k: {dtype: float32, shape: [], data: [1]}
      k2: {dtype: float32, shape: [], data: [0]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x, k]}
    - {name: select, op: Select, inputs: [greater, x, k2]}
    outputs: [select]
- <<: *hd1ef2d
  id: identity-select-threshold.greater-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [3, 7]}}
    constants:
      k: {dtype: float32, shape: [], data: [1]}
      k2: {dtype: float32, shape: [], data: [0]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [k, x]}
    - {name: select, op: Select, inputs: [greater, x, k2]}
    outputs: [select]
- <<: *hd1ef2d
  id: identity-select-same
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 9]}
      m: {dtype: bool, shape: [5, 9]}
    layers:
    - {name: select, op: Select, inputs: [m, x, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, select]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-select-same.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [9, 3], data: {generator: exact, limit: 9}}
      m: {dtype: bool, shape: [9, 3]}
    layers:
    - {name: select, op: Select, inputs: [m, x, x]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, select]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-select-same-stretched
  graph:
    inputs:
      m: {dtype: bool, shape: [5, 4]}
      x2: {dtype: float32, shape: [5, 4]}
    constants: {k: {dtype: float32, shape: [4], data: {generator: uniform, low: 0.5, high: 3.0}}}
    layers:
    - {name: select, op: Select, inputs: [m, k, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [5, 1], stride: [1, 1]}, inputs: [x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [select, strided_slice]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-select-same-stretched.int32
  graph:
    inputs:
      m: {dtype: bool, shape: [3, 7]}
      x2: {dtype: int32, shape: [3, 7], data: {generator: exact, limit: 9}}
    constants: {k: {dtype: int32, shape: [7], data: {generator: uniform, low: 1, high: 9}}}
    layers:
    - {name: select, op: Select, inputs: [m, k, k]}
    - {name: strided_slice, op: StridedSlice, attrs: {begin: [0, 0], end: [3, 1], stride: [1, 1]}, inputs: [x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [select, strided_slice]}
    outputs: [add]
- <<: *hd1ef2d
  id: identity-select-nested
  graph:
    inputs:
      x: {dtype: float32, shape: [7, 3]}
      m: {dtype: bool, shape: [7, 3]}
      x2: {dtype: float32, shape: [7, 3]}
      x3: {dtype: float32, shape: [7, 3]}
    layers:
    - {name: select, op: Select, inputs: [m, x2, x3]}
    - {name: select2, op: Select, inputs: [m, x, select]}
    outputs: [select2]
- <<: *hd1ef2d
  id: identity-select-nested.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [8, 3], data: {generator: exact, limit: 9}}
      m: {dtype: bool, shape: [8, 3]}
      x2: {dtype: int32, shape: [8, 3], data: {generator: exact, limit: 9}}
      x3: {dtype: int32, shape: [8, 3], data: {generator: exact, limit: 9}}
    layers:
    - {name: select, op: Select, inputs: [m, x2, x3]}
    - {name: select2, op: Select, inputs: [m, x, select]}
    outputs: [select2]
- <<: *hd1ef2d
  id: identity-select-true
  graph:
    inputs:
      x: {dtype: float32, shape: [3, 5]}
      x2: {dtype: float32, shape: [3, 5]}
    constants: {k: {dtype: bool, shape: [], data: [1]}}
    layers:
    - {name: select, op: Select, inputs: [k, x, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, select]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-select-true.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [9, 5], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [9, 5], data: {generator: exact, limit: 9}}
    constants: {k: {dtype: bool, shape: [], data: [1]}}
    layers:
    - {name: select, op: Select, inputs: [k, x, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, select]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-select-false-stretching
  graph:
    inputs: {x: {dtype: float32, shape: [8, 5]}}
    constants:
      k: {dtype: float32, shape: [5]}
      k2: {dtype: bool, shape: [1], data: [0]}
    layers:
    - {name: select, op: Select, inputs: [k2, x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, select]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-select-false-stretching.int32
  graph:
    inputs: {x: {dtype: int32, shape: [3, 5], data: {generator: exact, limit: 9}}}
    constants:
      k: {dtype: int32, shape: [5], data: {generator: exact, limit: 9}}
      k2: {dtype: bool, shape: [1], data: [0]}
    layers:
    - {name: select, op: Select, inputs: [k2, x, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, select]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-select-true-raising-rank
  graph:
    inputs:
      x: {dtype: float32, shape: [9, 6]}
      x2: {dtype: float32, shape: [9, 6]}
    constants: {k: {dtype: bool, shape: [2, 1, 1], data: [1, 1]}}
    layers:
    - {name: select, op: Select, inputs: [k, x, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, select]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-select-true-raising-rank.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [4, 6], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [4, 6], data: {generator: exact, limit: 9}}
    constants: {k: {dtype: bool, shape: [2, 1, 1], data: [1, 1]}}
    layers:
    - {name: select, op: Select, inputs: [k, x, x2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [select, select]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-select-1-or-0
  graph:
    inputs:
      x: {dtype: float32, shape: [5, 6]}
      m: {dtype: bool, shape: [5, 6]}
    constants:
      k: {dtype: float32, shape: [1], data: [1]}
      k2: {dtype: float32, shape: [], data: [0]}
    layers:
    - {name: select, op: Select, inputs: [m, k, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [select, x]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-select-1-or-0.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [5, 8], data: {generator: exact, limit: 9}}
      m: {dtype: bool, shape: [5, 8]}
    constants:
      k: {dtype: int32, shape: [1], data: [1]}
      k2: {dtype: int32, shape: [], data: [0]}
    layers:
    - {name: select, op: Select, inputs: [m, k, k2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [select, x]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-mask-product
  graph:
    inputs:
      x: {dtype: float32, shape: [7, 6]}
      x2: {dtype: float32, shape: [7, 6]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x, x2]}
    - {name: cast, op: Cast, inputs: [greater], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, x]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-mask-product.greater-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [7, 3]}
      x2: {dtype: float32, shape: [7, 3]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x2, x]}
    - {name: cast, op: Cast, inputs: [greater], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, x]}
    outputs: [mul]
- <<: *hd1ef2d
  id: identity-count-of-trues
  graph:
    inputs: {m: {dtype: bool, shape: [4, 5, 3]}}
    layers:
    - {name: cast, op: Cast, inputs: [m], outputs: [{dtype: int32}]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [cast]}
    outputs: [sum]
- <<: *hd1ef2d
  id: identity-count-of-trues.int32
  graph:
    inputs: {m: {dtype: bool, shape: [4, 5, 6]}}
    layers:
    - {name: cast, op: Cast, inputs: [m], outputs: [{dtype: int32}]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [cast]}
    outputs: [sum]
- <<: *hd1ef2d
  id: identity-sum-of-bools
  graph:
    inputs:
      m: {dtype: bool, shape: [9, 8]}
      m2: {dtype: bool, shape: [9, 8]}
    layers:
    - {name: cast, op: Cast, inputs: [m], outputs: [{dtype: float32}]}
    - {name: cast2, op: Cast, inputs: [m2], outputs: [{dtype: float32}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [cast, cast2]}
    - {name: cast3, op: Cast, inputs: [add], outputs: [{dtype: bool}]}
    outputs: [cast3]
- <<: *hd1ef2d
  id: identity-sum-of-bools.int32
  graph:
    inputs:
      m: {dtype: bool, shape: [9, 7]}
      m2: {dtype: bool, shape: [9, 7]}
    layers:
    - {name: cast, op: Cast, inputs: [m], outputs: [{dtype: float32}]}
    - {name: cast2, op: Cast, inputs: [m2], outputs: [{dtype: float32}]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [cast, cast2]}
    - {name: cast3, op: Cast, inputs: [add], outputs: [{dtype: bool}]}
    outputs: [cast3]
- <<: *hd1ef2d
  id: identity-not-not
  graph:
    inputs: {m: {dtype: bool, shape: [4, 7]}}
    layers:
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [m]}
    - {name: logical_not2, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [logical_not]}
    outputs: [logical_not2]
- <<: *hd1ef2d
  id: identity-not-not.int32
  graph:
    inputs: {m: {dtype: bool, shape: [9, 7]}}
    layers:
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [m]}
    - {name: logical_not2, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [logical_not]}
    outputs: [logical_not2]
- <<: *hd1ef2d
  id: identity-de-morgan
  graph:
    inputs:
      m: {dtype: bool, shape: [6, 5]}
      m2: {dtype: bool, shape: [6, 5]}
    layers:
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [m]}
    - {name: logical_not2, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [m2]}
    - {name: and, op: LogicalBinary, attrs: {operation: and}, inputs: [logical_not, logical_not2]}
    outputs: [and]
- <<: *hd1ef2d
  id: identity-de-morgan.int32
  graph:
    inputs:
      m: {dtype: bool, shape: [5, 9]}
      m2: {dtype: bool, shape: [5, 9]}
    layers:
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [m]}
    - {name: logical_not2, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [m2]}
    - {name: and, op: LogicalBinary, attrs: {operation: and}, inputs: [logical_not, logical_not2]}
    outputs: [and]
- <<: *hd1ef2d
  id: identity-and-true
  graph:
    inputs: {m: {dtype: bool, shape: [5, 8]}}
    constants: {k: {dtype: bool, shape: [], data: [1]}}
    layers:
    - {name: and, op: LogicalBinary, attrs: {operation: and}, inputs: [m, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [and, and]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-and-true.int32
  graph:
    inputs: {m: {dtype: bool, shape: [5, 4]}}
    constants: {k: {dtype: bool, shape: [], data: [1]}}
    layers:
    - {name: and, op: LogicalBinary, attrs: {operation: and}, inputs: [m, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [and, and]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-or-false
  graph:
    inputs: {m: {dtype: bool, shape: [4, 5]}}
    constants: {k: {dtype: bool, shape: [], data: [0]}}
    layers:
    - {name: or, op: LogicalBinary, attrs: {operation: or}, inputs: [m, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [or, or]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-or-false.int32
  graph:
    inputs: {m: {dtype: bool, shape: [8, 3]}}
    constants: {k: {dtype: bool, shape: [], data: [0]}}
    layers:
    - {name: or, op: LogicalBinary, attrs: {operation: or}, inputs: [m, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [or, or]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-xor-true
  graph:
    inputs: {m: {dtype: bool, shape: [7, 8]}}
    constants: {k: {dtype: bool, shape: [], data: [1]}}
    layers:
    - {name: xor, op: LogicalBinary, attrs: {operation: xor}, inputs: [m, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [xor, xor]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-xor-true.int32
  graph:
    inputs: {m: {dtype: bool, shape: [9, 3]}}
    constants: {k: {dtype: bool, shape: [], data: [1]}}
    layers:
    - {name: xor, op: LogicalBinary, attrs: {operation: xor}, inputs: [m, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [xor, xor]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-equal-false
  graph:
    inputs: {m: {dtype: bool, shape: [9, 8]}}
    constants: {k: {dtype: bool, shape: [], data: [0]}}
    layers:
    - {name: equal, op: Comparison, attrs: {operation: equal}, inputs: [m, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [equal, equal]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-equal-false.int32
  graph:
    inputs: {m: {dtype: bool, shape: [9, 5]}}
    constants: {k: {dtype: bool, shape: [], data: [0]}}
    layers:
    - {name: equal, op: Comparison, attrs: {operation: equal}, inputs: [m, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [equal, equal]}
    outputs: [concat]
- <<: *hd1ef2d
  id: identity-sum-of-squares
  graph:
    inputs: {x: {dtype: float32, shape: [7, 6]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [mul]}
    outputs: [sum]
- <<: *hd1ef2d
  id: identity-sum-of-squares.int32
  graph:
    inputs: {x: {dtype: int32, shape: [9, 4], data: {generator: exact, limit: 9}}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [mul]}
    outputs: [sum]
- <<: *hd1ef2d
  id: identity-mean-of-squares
  graph:
    inputs: {x: {dtype: float32, shape: [8, 4]}}
    layers:
    - {name: square, op: Activation, attrs: {function: square}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [-1], keep_dims: true}, inputs: [square]}
    outputs: [mean]
- <<: *hd1ef2d
  id: identity-mean-of-squares.mean-other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [4, 7]}}
    layers:
    - {name: square, op: Activation, attrs: {function: square}, inputs: [x]}
    - {name: mean, op: Mean, attrs: {axes: [0], keep_dims: true}, inputs: [square]}
    outputs: [mean]
- <<: *hd1ef2d
  id: identity-sum-of-products
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 9]}
      x2: {dtype: float32, shape: [8, 9]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x2]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [mul]}
    outputs: [sum]
- <<: *hd1ef2d
  id: identity-sum-of-products.int32
  graph:
    inputs:
      x: {dtype: int32, shape: [6, 8], data: {generator: exact, limit: 9}}
      x2: {dtype: int32, shape: [6, 8], data: {generator: exact, limit: 9}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, x2]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [mul]}
    outputs: [sum]
- <<: *hd1ef2d
  id: identity-sum-of-abs
  graph:
    inputs: {x: {dtype: float32, shape: [8, 3]}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [abs]}
    outputs: [sum]
- <<: *hd1ef2d
  id: identity-sum-of-abs.int32
  graph:
    inputs: {x: {dtype: int32, shape: [9, 3], data: {generator: exact, limit: 9}}}
    layers:
    - {name: abs, op: Activation, attrs: {function: abs}, inputs: [x]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [abs]}
    outputs: [sum]
- <<: *hd1ef2d
  id: identity-sum-of-offset
  graph:
    inputs: {x: {dtype: float32, shape: [9, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [add]}
    outputs: [sum]
- <<: *hd1ef2d
  id: identity-sum-of-offset.int32
  graph:
    inputs: {x: {dtype: int32, shape: [8, 9], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [2]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: sum, op: Reduce, attrs: {operation: sum, axes: [-1], keep_dims: true}, inputs: [add]}
    outputs: [sum]
- <<: *hd1ef2d
  id: identity-max-of-negatives
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5]}}
    constants: {k: {dtype: float32, shape: [], data: [-2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-1], keep_dims: true}, inputs: [mul]}
    outputs: [max]
- <<: *hd1ef2d
  id: identity-max-of-negatives.int32
  graph:
    inputs: {x: {dtype: int32, shape: [9, 4], data: {generator: exact, limit: 9}}}
    constants: {k: {dtype: int32, shape: [], data: [-2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: max, op: Reduce, attrs: {operation: max, axes: [-1], keep_dims: true}, inputs: [mul]}
    outputs: [max]
- <<: *hd1ef2d
  id: identity-arg-max-of-neg
  graph:
    inputs: {x: {dtype: float32, shape: [5, 4, 2]}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: max, op: ArgMinMax, attrs: {function: max}, inputs: [neg]}
    outputs: [max]
- <<: *hd1ef2d
  id: identity-arg-max-of-neg.int32
  graph:
    inputs: {x: {dtype: int32, shape: [6, 3, 4], data: {generator: exact, limit: 9}}}
    layers:
    - {name: neg, op: ElementwiseUnary, attrs: {operation: neg}, inputs: [x]}
    - {name: max, op: ArgMinMax, attrs: {function: max}, inputs: [neg]}
    outputs: [max]
- <<: *hd1ef2d
  id: identity-arg-max-of-softmax
  graph:
    inputs: {x: {dtype: float32, shape: [3, 5, 6]}}
    layers:
    - {name: softmax, op: Softmax, attrs: {axis: 0}, inputs: [x]}
    - {name: max, op: ArgMinMax, attrs: {function: max}, inputs: [softmax]}
    outputs: [max]
- <<: *hd1ef2d
  id: identity-arg-max-of-softmax.max-other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6, 3]}}
    layers:
    - {name: softmax, op: Softmax, attrs: {axis: 0}, inputs: [x]}
    - {name: max, op: ArgMinMax, attrs: {function: max, axis: 1}, inputs: [softmax]}
    outputs: [max]
- <<: *hd1ef2d
  id: identity-softmax-of-offset
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9]}}
    constants: {k: {dtype: float32, shape: [9]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: softmax, op: Softmax, inputs: [add]}
    outputs: [softmax]
- <<: *hd1ef2d
  id: identity-softmax-of-offset.softmax-other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [3, 8]}}
    constants: {k: {dtype: float32, shape: [8]}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, k]}
    - {name: softmax, op: Softmax, attrs: {axis: 0}, inputs: [add]}
    outputs: [softmax]
- <<: *hd1ef2d
  id: identity-softmax-of-gain
  graph:
    inputs: {x: {dtype: float32, shape: [7, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [-0.5]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: softmax, op: Softmax, inputs: [mul]}
    outputs: [softmax]
- <<: *hd1ef2d
  id: identity-softmax-of-gain.softmax-other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6]}}
    constants: {k: {dtype: float32, shape: [], data: [-0.5]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x, k]}
    - {name: softmax, op: Softmax, attrs: {axis: 0}, inputs: [mul]}
    outputs: [softmax]
- <<: *hd1ef2d
  id: identity-softmax-twice
  graph:
    inputs: {x: {dtype: float32, shape: [4, 3]}}
    layers:
    - {name: softmax, op: Softmax, inputs: [x]}
    - {name: softmax2, op: Softmax, inputs: [softmax]}
    outputs: [softmax2]
- <<: *hd1ef2d
  id: identity-softmax-twice.softmax-other-axis
  graph:
    inputs: {x: {dtype: float32, shape: [4, 5]}}
    layers:
    - {name: softmax, op: Softmax, attrs: {axis: 0}, inputs: [x]}
    - {name: softmax2, op: Softmax, inputs: [softmax]}
    outputs: [softmax2]
- <<: *hd1ef2d
  id: identity-product-of-product
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9]}}
    constants:
      w: {dtype: float32, shape: [9, 3], data: {generator: uniform, low: -0.9, high: 0.9}}
      w2: {dtype: float32, shape: [3, 3], data: {generator: uniform, low: -2.0, high: 2.0}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [batch_mat_mul, w2]}
    outputs: [batch_mat_mul2]
- <<: *hd1ef2d
  id: identity-product-of-product.int32
  graph:
    inputs: {x: {dtype: int32, shape: [5, 7], data: {generator: exact, limit: 9}}}
    constants:
      w: {dtype: int32, shape: [7, 3], data: {generator: exact, limit: 3}}
      w2: {dtype: int32, shape: [3, 6], data: {generator: exact, limit: 3}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, w]}
    - {name: batch_mat_mul2, op: BatchMatMul, inputs: [batch_mat_mul, w2]}
    outputs: [batch_mat_mul2]
- <<: *hd1ef2d
  id: identity-product-of-sum
  graph:
    inputs:
      x: {dtype: float32, shape: [8, 6]}
      x2: {dtype: float32, shape: [8, 6]}
    constants: {w: {dtype: float32, shape: [6, 3], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [add, w]}
    outputs: [batch_mat_mul]
- <<: *hd1ef2d
  id: identity-product-of-sum.batch-mat-mul-swapped
  graph:
    inputs:
      x: {dtype: float32, shape: [6, 7]}
      x2: {dtype: float32, shape: [6, 7]}
    constants: {w: {dtype: float32, shape: [7, 6], data: {generator: uniform, low: -1.0, high: 1.0}}}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x, x2]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [w, add]}
    outputs: [batch_mat_mul]
- <<: *hd1ef2d
  id: identity-gram-matrix
  graph:
    inputs: {x: {dtype: float32, shape: [7, 6]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x, transpose]}
    outputs: [batch_mat_mul]
- <<: *hd1ef2d
  id: identity-gram-matrix.batch-mat-mul-swapped
  graph:
    inputs: {x: {dtype: float32, shape: [7, 4]}}
    layers:
    - {name: transpose, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [x]}
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [transpose, x]}
    outputs: [batch_mat_mul]
- <<: &hc4a213 {description: 'An identity of real numbers is no identity for NaN, an infinity or a division by zero.', tags: [generated, nonfinite]}
  id: nonfinite-mul-0
  graph:
    inputs:
      x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}
      x3: {dtype: float32, shape: [8, 4]}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [mul, x3]}
    outputs: [add]
- <<: *hc4a213
  id: nonfinite-self-sub
  graph:
    inputs:
      x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}
      x3: {dtype: float32, shape: [8, 4]}
    layers:
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [x2, x2]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [sub, x3]}
    outputs: [add]
- <<: *hc4a213
  id: nonfinite-self-div
  graph:
    inputs:
      x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}
      x3: {dtype: float32, shape: [8, 4]}
    layers:
    - {name: div, op: ElementwiseBinary, attrs: {operation: div}, inputs: [x2, x2]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [div, x3]}
    outputs: [mul]
- <<: *hc4a213
  id: nonfinite-add-then-sub
  graph:
    inputs:
      x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}
      x3: {dtype: float32, shape: [8, 4]}
    layers:
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [x2, x3]}
    - {name: sub, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [add, x3]}
    outputs: [sub]
- <<: *hc4a213
  id: nonfinite-power-0
  graph:
    inputs:
      x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}
      x3: {dtype: float32, shape: [8, 4]}
    constants: {k: {dtype: float32, shape: [], data: [0]}}
    layers:
    - {name: power, op: ElementwiseBinary, attrs: {operation: power}, inputs: [x2, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [power, x3]}
    outputs: [add]
- <<: *hc4a213
  id: nonfinite-select-minimum
  graph:
    inputs:
      x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}
      x3: {dtype: float32, shape: [8, 4]}
    layers:
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [x2, x3]}
    - {name: select, op: Select, inputs: [less, x2, x3]}
    outputs: [select]
- <<: *hc4a213
  id: nonfinite-select-relu
  graph:
    inputs: {x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}}
    constants:
      k: {dtype: float32, shape: [], data: [0]}
      k2: {dtype: float32, shape: [], data: [0]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x2, k]}
    - {name: select, op: Select, inputs: [greater, x2, k2]}
    outputs: [select]
- <<: *hc4a213
  id: nonfinite-mask-product
  graph:
    inputs:
      x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}
      x3: {dtype: float32, shape: [8, 4]}
    layers:
    - {name: greater, op: Comparison, attrs: {operation: greater}, inputs: [x2, x3]}
    - {name: cast, op: Cast, inputs: [greater], outputs: [{dtype: float32}]}
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [cast, x2]}
    outputs: [mul]
- <<: *hc4a213
  id: nonfinite-not-less
  graph:
    inputs:
      x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}
      x3: {dtype: float32, shape: [8, 4]}
    layers:
    - {name: less, op: Comparison, attrs: {operation: less}, inputs: [x2, x3]}
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [less]}
    outputs: [logical_not]
- <<: *hc4a213
  id: nonfinite-not-greater-equal
  graph:
    inputs:
      x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}
      x3: {dtype: float32, shape: [8, 4]}
    layers:
    - {name: greater_equal, op: Comparison, attrs: {operation: greater_equal}, inputs: [x2, x3]}
    - {name: logical_not, op: ElementwiseUnary, attrs: {operation: logical_not}, inputs: [greater_equal]}
    outputs: [logical_not]
- <<: *hc4a213
  id: nonfinite-self-equal
  graph:
    inputs:
      x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}
      x3: {dtype: float32, shape: [8, 4]}
    constants: {k: {dtype: float32, shape: [], data: [7]}}
    layers:
    - {name: equal, op: Comparison, attrs: {operation: equal}, inputs: [x2, x2]}
    - {name: select, op: Select, inputs: [equal, x3, k]}
    outputs: [select]
- <<: *hc4a213
  id: nonfinite-nan-replaced
  graph:
    inputs:
      x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}
      x3: {dtype: float32, shape: [8, 4]}
    layers:
    - {name: is_nan, op: ElementwiseUnary, attrs: {operation: is_nan}, inputs: [x2]}
    - {name: select, op: Select, inputs: [is_nan, x3, x2]}
    outputs: [select]
- <<: *hc4a213
  id: nonfinite-open-clamp
  graph:
    inputs: {x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}}
    constants: {k: {dtype: float32, shape: [], data: [2]}}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp}, inputs: [mul]}
    outputs: [clamp]
- <<: *hc4a213
  id: nonfinite-max-with-minus-infinity
  graph:
    inputs: {x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}}
    constants:
      k: {dtype: float32, shape: [], data: [2]}
      k2: {dtype: float32, shape: [], data: [-.inf]}
    layers:
    - {name: mul, op: ElementwiseBinary, attrs: {operation: mul}, inputs: [x2, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [mul, k2]}
    outputs: [maximum]
- <<: *hc4a213
  id: nonfinite-zero-weights
  graph:
    inputs:
      x2: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -4, high: 4, put: {"0": .nan, "1": .inf, "2": 0, "-1": -.inf, "-2": .nan, "-3": .inf}}}
      x3: {dtype: float32, shape: [8, 4]}
    constants: {k: {dtype: float32, shape: [4, 4], data: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
    layers:
    - {name: batch_mat_mul, op: BatchMatMul, inputs: [x2, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add}, inputs: [batch_mat_mul, x3]}
    outputs: [add]
- <<: &h1372b4 {description: 'Two clamps are one with the narrower limits, but where those cross, the later one wins.', tags: [generated]}
  id: limits-after-relu
  graph:
    inputs: {x: {dtype: float32, shape: [5, 8], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: relu2, op: Activation, attrs: {function: relu}, inputs: [relu]}
    outputs: [relu2]
- <<: *h1372b4
  id: limits-after-relu.max.thrice.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 16], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [relu, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [maximum]}
    outputs: [clamp]
- <<: *h1372b4
  id: limits-after-relu.bottom.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -4}, inputs: [relu]}
    outputs: [clamp]
- <<: *h1372b4
  id: limits-after-relu.positive.long
  graph:
    inputs: {x: {dtype: float32, shape: [8, 19], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [relu]}
    outputs: [clamp]
- <<: *h1372b4
  id: limits-after-relu.fused.thrice.unit
  graph:
    inputs: {x: {dtype: float32, shape: [7, 1], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add, clamp: [-1, 1]}, inputs: [relu, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-relu.min-below.thrice
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-3]}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [k, relu]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [minimum]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-relu.top.thrice.long
  graph:
    inputs: {x: {dtype: float32, shape: [9, 19], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, max: 3}, inputs: [relu]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [clamp]}
    outputs: [clamp2]
- <<: *h1372b4
  id: limits-after-relu.max-vector.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 7], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [7]}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [relu, k]}
    outputs: [maximum]
- <<: *h1372b4
  id: limits-after-relu.wide
  graph:
    inputs: {x: {dtype: float32, shape: [5, 8], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [relu]}
    outputs: [clamp]
- <<: *h1372b4
  id: limits-after-relu.negative
  graph:
    inputs: {x: {dtype: float32, shape: [6, 7], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -5, max: -2}, inputs: [relu]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-relu.min
  graph:
    inputs: {x: {dtype: float32, shape: [4, 7], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [relu, k]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [minimum, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-relu.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [7, 9], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [x]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [relu]}
    outputs: [clamp]
- <<: *h1372b4
  id: limits-after-wide
  graph:
    inputs: {x: {dtype: float32, shape: [3, 4], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [clamp]}
    outputs: [relu]
- <<: *h1372b4
  id: limits-after-wide.negative.thrice.packed
  graph:
    inputs: {x: {dtype: float32, shape: [6, 16], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -5, max: -2}, inputs: [clamp]}
    - {name: clamp3, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [clamp2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp3, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-wide.top.thrice.long
  graph:
    inputs: {x: {dtype: float32, shape: [7, 22], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, max: 3}, inputs: [clamp]}
    - {name: clamp3, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [clamp2]}
    outputs: [clamp3]
- <<: *h1372b4
  id: limits-after-wide.fused.thrice.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add, clamp: [-1, 1]}, inputs: [clamp, k]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [add]}
    outputs: [clamp2]
- <<: *h1372b4
  id: limits-after-wide.max-vector.thrice.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [clamp, k]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [maximum]}
    outputs: [clamp2]
- <<: *h1372b4
  id: limits-after-wide.min.thrice
  graph:
    inputs: {x: {dtype: float32, shape: [8, 9], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [x]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [clamp, k]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [minimum]}
    outputs: [clamp2]
- <<: *h1372b4
  id: limits-after-wide.bottom.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -4}, inputs: [clamp]}
    outputs: [clamp2]
- <<: *h1372b4
  id: limits-after-wide.positive.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [clamp]}
    outputs: [clamp2]
- <<: *h1372b4
  id: limits-after-wide.relu6
  graph:
    inputs: {x: {dtype: float32, shape: [8, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [clamp]}
    outputs: [clamp2]
- <<: *h1372b4
  id: limits-after-wide.wide
  graph:
    inputs: {x: {dtype: float32, shape: [6, 5], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [clamp]}
    outputs: [clamp2]
- <<: *h1372b4
  id: limits-after-wide.max
  graph:
    inputs: {x: {dtype: float32, shape: [5, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [clamp, k]}
    outputs: [maximum]
- <<: *h1372b4
  id: limits-after-wide.min-below.packed
  graph:
    inputs: {x: {dtype: float32, shape: [5, 16], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-3]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [x]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [k, clamp]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [minimum, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-positive
  graph:
    inputs: {x: {dtype: float32, shape: [5, 8], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [x]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [clamp]}
    outputs: [relu]
- <<: *h1372b4
  id: limits-after-positive.relu6.thrice.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [clamp]}
    - {name: clamp3, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [clamp2]}
    outputs: [clamp3]
- <<: *h1372b4
  id: limits-after-positive.min-below.thrice.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 9], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-3]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [x]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [k, clamp]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [minimum]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp2, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-positive.fused.thrice.packed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 16], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [x]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add, clamp: [-1, 1]}, inputs: [clamp, k]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [add]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp2, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-positive.min.thrice.long
  graph:
    inputs: {x: {dtype: float32, shape: [4, 22], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [x]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [clamp, k]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [minimum]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp2, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-positive.wide.packed
  graph:
    inputs: {x: {dtype: float32, shape: [9, 8], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [clamp]}
    outputs: [clamp2]
- <<: *h1372b4
  id: limits-after-positive.positive
  graph:
    inputs: {x: {dtype: float32, shape: [6, 4], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [clamp]}
    outputs: [clamp2]
- <<: *h1372b4
  id: limits-after-positive.max-vector.thrice
  graph:
    inputs: {x: {dtype: float32, shape: [3, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [6]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [clamp, k]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [maximum]}
    outputs: [clamp2]
- <<: *h1372b4
  id: limits-after-positive.top.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, max: 3}, inputs: [clamp]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp2, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-positive.negative
  graph:
    inputs: {x: {dtype: float32, shape: [6, 3], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -5, max: -2}, inputs: [clamp]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp2, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-positive.bottom
  graph:
    inputs: {x: {dtype: float32, shape: [7, 4], data: {generator: uniform, low: -9.0, high: 9.0}}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [x]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -4}, inputs: [clamp]}
    outputs: [clamp2]
- <<: *h1372b4
  id: limits-after-positive.max
  graph:
    inputs: {x: {dtype: float32, shape: [8, 4], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [x]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [clamp, k]}
    outputs: [maximum]
- <<: *h1372b4
  id: limits-after-max
  graph:
    inputs: {x: {dtype: float32, shape: [4, 9], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [maximum]}
    outputs: [relu]
- <<: *h1372b4
  id: limits-after-max.top.thrice.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, max: 3}, inputs: [maximum]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [clamp]}
    outputs: [clamp2]
- <<: *h1372b4
  id: limits-after-max.relu6.packed
  graph:
    inputs: {x: {dtype: float32, shape: [9, 8], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [maximum]}
    outputs: [clamp]
- <<: *h1372b4
  id: limits-after-max.max-vector.long
  graph:
    inputs: {x: {dtype: float32, shape: [5, 19], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants:
      k: {dtype: float32, shape: [], data: [-1]}
      k2: {dtype: float32, shape: [19]}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: maximum2, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [maximum, k2]}
    outputs: [maximum2]
- <<: *h1372b4
  id: limits-after-max.max.thrice.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 8], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants:
      k: {dtype: float32, shape: [], data: [-1]}
      k2: {dtype: float32, shape: [], data: [-1]}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: maximum2, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [maximum, k2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [maximum2]}
    outputs: [clamp]
- <<: *h1372b4
  id: limits-after-max.negative.thrice
  graph:
    inputs: {x: {dtype: float32, shape: [8, 3], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -5, max: -2}, inputs: [maximum]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [clamp]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp2, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-max.min.thrice.packed
  graph:
    inputs: {x: {dtype: float32, shape: [3, 16], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants:
      k: {dtype: float32, shape: [], data: [-1]}
      k2: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [maximum, k2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [minimum]}
    outputs: [clamp]
- <<: *h1372b4
  id: limits-after-max.min-below.thrice.long
  graph:
    inputs: {x: {dtype: float32, shape: [4, 22], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants:
      k: {dtype: float32, shape: [], data: [-1]}
      k2: {dtype: float32, shape: [], data: [-3]}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [k2, maximum]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [minimum]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-max.positive.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [maximum]}
    outputs: [clamp]
- <<: *h1372b4
  id: limits-after-max.bottom
  graph:
    inputs: {x: {dtype: float32, shape: [5, 8], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -4}, inputs: [maximum]}
    outputs: [clamp]
- <<: *h1372b4
  id: limits-after-max.fused
  graph:
    inputs: {x: {dtype: float32, shape: [5, 8], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants:
      k: {dtype: float32, shape: [], data: [-1]}
      k2: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add, clamp: [-1, 1]}, inputs: [maximum, k2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [add, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-max.wide
  graph:
    inputs: {x: {dtype: float32, shape: [8, 5], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [-1]}}
    layers:
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [maximum]}
    outputs: [clamp]
- <<: *h1372b4
  id: limits-after-min
  graph:
    inputs: {x: {dtype: float32, shape: [3, 9], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: relu, op: Activation, attrs: {function: relu}, inputs: [minimum]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [relu, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-min.negative.thrice.long
  graph:
    inputs: {x: {dtype: float32, shape: [3, 22], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -5, max: -2}, inputs: [minimum]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [clamp]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp2, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-min.relu6.thrice.packed
  graph:
    inputs: {x: {dtype: float32, shape: [8, 8], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 0, max: 6}, inputs: [minimum]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [clamp]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp2, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-min.fused.thrice.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants:
      k: {dtype: float32, shape: [], data: [1]}
      k2: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: add, op: ElementwiseBinary, attrs: {operation: add, clamp: [-1, 1]}, inputs: [minimum, k2]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [add]}
    outputs: [clamp]
- <<: *h1372b4
  id: limits-after-min.max-vector.packed
  graph:
    inputs: {x: {dtype: float32, shape: [4, 8], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants:
      k: {dtype: float32, shape: [], data: [1]}
      k2: {dtype: float32, shape: [8]}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [minimum, k2]}
    outputs: [maximum]
- <<: *h1372b4
  id: limits-after-min.max.cube
  graph:
    inputs: {x: {dtype: float32, shape: [6, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants:
      k: {dtype: float32, shape: [], data: [1]}
      k2: {dtype: float32, shape: [], data: [-1]}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: maximum, op: ElementwiseBinary, attrs: {operation: maximum}, inputs: [minimum, k2]}
    outputs: [maximum]
- <<: *h1372b4
  id: limits-after-min.positive.thrice.unit
  graph:
    inputs: {x: {dtype: float32, shape: [1, 9], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: 2, max: 5}, inputs: [minimum]}
    - {name: clamp2, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [clamp]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp2, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-min.min-below.thrice
  graph:
    inputs: {x: {dtype: float32, shape: [9, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants:
      k: {dtype: float32, shape: [], data: [1]}
      k2: {dtype: float32, shape: [], data: [-3]}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: minimum2, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [k2, minimum]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -2, max: 4}, inputs: [minimum2]}
    - {name: concat, op: Concat, attrs: {axis: -1}, inputs: [clamp, x]}
    outputs: [concat]
- <<: *h1372b4
  id: limits-after-min.wide
  graph:
    inputs: {x: {dtype: float32, shape: [7, 8], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -3, max: 7}, inputs: [minimum]}
    outputs: [clamp]
- <<: *h1372b4
  id: limits-after-min.top
  graph:
    inputs: {x: {dtype: float32, shape: [6, 8], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, max: 3}, inputs: [minimum]}
    outputs: [clamp]
- <<: *h1372b4
  id: limits-after-min.min
  graph:
    inputs: {x: {dtype: float32, shape: [9, 6], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants:
      k: {dtype: float32, shape: [], data: [1]}
      k2: {dtype: float32, shape: [], data: [1]}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: minimum2, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [minimum, k2]}
    outputs: [minimum2]
- <<: *h1372b4
  id: limits-after-min.bottom
  graph:
    inputs: {x: {dtype: float32, shape: [7, 3], data: {generator: uniform, low: -9.0, high: 9.0}}}
    constants: {k: {dtype: float32, shape: [], data: [1]}}
    layers:
    - {name: minimum, op: ElementwiseBinary, attrs: {operation: minimum}, inputs: [x, k]}
    - {name: clamp, op: Activation, attrs: {function: clamp, min: -4}, inputs: [minimum]}
    outputs: [clamp]
