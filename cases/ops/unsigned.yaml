# uint16 and uint64. The upper half of either range is negative to a kernel that ignores the sign.
define:
  - &upper
    uint16: {dtype: uint16, data: {generator: uniform, low: 32768, high: 65000}}
    uint64: {dtype: uint64, data: {generator: uniform, low: 9223372036854775808, high: 18446744073709551000}}

cases:
  - id: uint64-worked
    description: Results at the top of uint64, which neither int64 nor float64 holds.
    tags: [worked]
    op: ElementwiseBinary
    matrix:
      case:
        add: {operation: add, b: [2, 1], y: [18446744073709551615, 9223372036854775810]}
        sub: {operation: sub, b: [18446744073709551612, 2], y: [1, 9223372036854775807]}
        div: {operation: div, b: [3, 9223372036854775810], y: [6148914691236517204, 0]}
        maximum: {operation: maximum, b: [5, 9223372036854775810], y: [18446744073709551613, 9223372036854775810]}
    attrs: {operation: $case.operation}
    inputs:
      - {dtype: uint64, data: [18446744073709551613, 9223372036854775809]}
      - {dtype: uint64, data: $case.b}
    outputs: [{data: $case.y}]

  - id: unsigned-binary
    description: A value in the upper half of the range with a small one.
    op: ElementwiseBinary
    matrix: {type: *upper, operation: [add, sub, div, floor_div, maximum, minimum]}
    attrs: {operation: $operation}
    inputs:
      - {with: $type, shape: [3, 37]}
      - {with: $type, shape: [37], data: {generator: uniform, low: 1, high: 500}}

  - id: unsigned-comparison
    description: Any two bit patterns, half of whose pairs are ordered the other way when signed.
    op: Comparison
    matrix: {dtype: [uint16, uint64], operation: [less, greater_equal]}
    attrs: {operation: $operation}
    inputs: [&any {dtype: $dtype, shape: [75], data: patterns}, *any]

  - id: unsigned-selection
    description: Ops that pick or move elements keep every bit, and order them without a sign.
    op: $layer.op
    matrix:
      dtype: [uint16, uint64]
      layer:
        pool: {op: Pooling2d, attrs: {function: max, window: [2, 2], padding: [1, 0, 0, 1]}}
        clamp: {op: Activation, attrs: {function: clamp, min: 4096, max: inf}}
        abs: {op: Activation, attrs: {function: abs}}
        top: {op: TopK, attrs: {k: 3}}
        resize: {op: Resize, attrs: {method: nearest, size: [8, 10]}}
        transpose: {op: Transpose, attrs: {permutation: [0, 3, 1, 2]}}
        pad: {op: Pad, attrs: {padding: [[0, 0], [1, 1], [0, 2], [0, 0]], value: 49152}}
        permute: {op: Permute, attrs: {type: nhwc_to_nchw}}
    attrs: $layer.attrs
    inputs: [{dtype: $dtype, shape: [1, 4, 5, 7], data: patterns}]

  - id: unsigned-products
    description: Sums of products that end in the upper half of the range.
    op: BatchMatMul
    matrix:
      type:
        uint16: {dtype: uint16, data: {generator: uniform, low: 81, high: 114}}
        uint64: {dtype: uint64, data: {generator: uniform, low: 1360000000, high: 1920000000}}
    inputs: [{with: $type, shape: [6, 5]}, {with: $type, shape: [5, 9]}]

  - id: unsigned-cast
    description: The upper half of the range, to and from floats and wider integers.
    op: Cast
    matrix:
      way:
        u16-f32: {x: {dtype: uint16, data: patterns}, y: float32}
        u16-i32: {x: {dtype: uint16, data: patterns}, y: int32}
        u16-u64: {x: {dtype: uint16, data: patterns}, y: uint64}
        u64-f32: {x: {dtype: uint64, data: patterns}, y: float32}
        u64-bf16: {x: {dtype: uint64, data: patterns}, y: bfloat16}
        u64-bool: {x: {dtype: uint64, data: {generator: choice, of: [0, 4294967296, 9223372036854775808]}}, y: bool}
        f32-u16: {x: {dtype: float32, data: {generator: uniform, low: 0, high: 65535}}, y: uint16}
        f32-u64: {x: {dtype: float32, data: {generator: uniform, low: 0, high: 1.8e19}}, y: uint64}
    inputs: [{with: $way.x, shape: [67]}]
    outputs: [{dtype: $way.y}]

  - id: uint16-quantized
    description: 16-bit codes without a sign, about a zero point in the upper half.
    op: $way.op
    matrix:
      way:
        quantize: {op: Quantize, x: {dtype: float32}, y: &codes {dtype: uint16, scale: 0.0002, zero_point: 40000}}
        dequantize: {op: Dequantize, x: *codes, y: {}}
        requantize: {op: Quantize, x: *codes, y: {dtype: uint8, scale: 0.05, zero_point: 160}}
    inputs: [{with: $way.x, shape: [5, 131]}]
    outputs: [$way.y]
