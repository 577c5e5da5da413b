# Cast, and the four conversions that are a Cast with fixed types.
define:
  - &dtypes [float32, float16, bfloat16, int8, uint8, int16, int32, uint32, int64, bool]
  - &floats [float32, float16, bfloat16]
  - &integers [int8, uint8, int16, int32, uint32, int64]
  - &conversions
    f32-bf16: {op: ConvertFp32ToBf16, from: float32, to: bfloat16, low: -126, high: 127}
    bf16-f32: {op: ConvertBf16ToFp32, from: bfloat16, to: float32, low: -126, high: 127}
    f32-f16: {op: ConvertFp32ToFp16, from: float32, to: float16, low: -14, high: 15}
    f16-f32: {op: ConvertFp16ToFp32, from: float16, to: float32, low: -14, high: 15}
  - &when {input: false, constant: true}
  - &cast {op: Cast, outputs: [{dtype: $to}]}
  # Bit patterns in and out, through the named conversion and through Cast.
  - &bit-for-bit
    op: $op
    inputs: [{dtype: $bits.from, data: {bits: $bits.x}, constant: $when}]
    outputs: [{dtype: $bits.to, data: {bits: $bits.y}}]
  - &to-bf16 {from: float32, to: bfloat16}
  - &to-f16 {from: float32, to: float16}

cases:
  # float32 and bfloat16
  - id: convert-bf16-rounding
    description: Ties go to the even code, one bit more rounds up, and a carry enters the exponent.
    tags: [smoke, worked]
    <<: *bit-for-bit
    matrix:
      op: [ConvertFp32ToBf16, Cast]
      when: *when
      bits:
        normal:
          <<: *to-bf16
          x: [0x3F808000, 0x3F818000, 0x3F808001, 0x3F807FFF, 0x3F817FFF, 0x3F80C000, 0x3FFF8000,
              0xBF808000, 0xBF818000, 0xBF808001, 0xBF807FFF, 0xBF817FFF, 0xBF80C000, 0xBFFF8000,
              0x7F7F7FFF, 0xFF7F7FFF, 0x00800000, 0x00000000, 0x80000000, 0x40490FDB, 0x3F808100]
          y: [0x3F80, 0x3F82, 0x3F81, 0x3F80, 0x3F81, 0x3F81, 0x4000,
              0xBF80, 0xBF82, 0xBF81, 0xBF80, 0xBF81, 0xBF81, 0xC000,
              0x7F7F, 0xFF7F, 0x0080, 0x0000, 0x8000, 0x4049, 0x3F81]

  - id: convert-bf16-nonfinite
    description: Overflow gives infinity. A NaN neither loses its low payload nor carries to zero.
    tags: [worked, nonfinite]
    <<: *bit-for-bit
    matrix:
      op: [ConvertFp32ToBf16, Cast]
      when: *when
      bits:
        infinite:
          <<: *to-bf16
          x: [0x7F7F8000, 0xFF7F8000, 0x7F7FFFFF, 0x7F800000, 0xFF800000, 0x7F7F7FFF]
          y: [0x7F80, 0xFF80, 0x7F80, 0x7F80, 0xFF80, 0x7F7F]
        nan:
          <<: *to-bf16
          x: [0x7F800001, 0xFF800001, 0x7F808000, 0x7FFFFFFF, 0xFFFFFFFF, 0xFFC00000, 0x3F800000]
          y: [0x7FC0, 0x7FC0, 0x7FC0, 0x7FC0, 0x7FC0, 0x7FC0, 0x3F80]

  - id: convert-bf16-subnormal
    description: Subnormals round like any other value, and are not flushed.
    tags: [worked, subnormal]
    <<: *bit-for-bit
    matrix:
      op: [ConvertFp32ToBf16, Cast]
      when: *when
      bits:
        subnormal:
          <<: *to-bf16
          x: [0x00008000, 0x00008001, 0x00018000, 0x007FFFFF, 0x00400000, 0x80008000, 0x80018000]
          y: [0x0000, 0x0001, 0x0002, 0x0080, 0x0040, 0x8000, 0x8002]

  - id: convert-bf16-widening
    description: Widening appends sixteen zero bits.
    tags: [smoke, worked]
    <<: *bit-for-bit
    matrix:
      op: [ConvertBf16ToFp32, Cast]
      when: *when
      bits:
        normal:
          from: bfloat16
          to: float32
          x: [0x3F80, 0xC049, 0x7F7F, 0x0080, 0x8000, 0x3F81]
          y: [0x3F800000, 0xC0490000, 0x7F7F0000, 0x00800000, 0x80000000, 0x3F810000]

  # float32 and float16
  - id: convert-f16-rounding
    description: Ties go to the even code, one bit more rounds up, and a carry enters the exponent.
    tags: [smoke, worked]
    <<: *bit-for-bit
    matrix:
      op: [ConvertFp32ToFp16, Cast]
      when: *when
      bits:
        normal:
          <<: *to-f16
          x: [0x3F801000, 0x3F803000, 0x3F801001, 0x3F800FFF, 0x3F802FFF, 0x3F801800, 0x3FFFF000,
              0xBF801000, 0xBF803000, 0xBF801001, 0xBF800FFF, 0xBF802FFF, 0xBF801800, 0xBFFFF000,
              0x477FEFFF, 0xC77FEFFF, 0x38800000, 0x00000000, 0x80000000, 0x40490FDB, 0x8DA24260]
          y: [0x3C00, 0x3C02, 0x3C01, 0x3C00, 0x3C01, 0x3C01, 0x4000,
              0xBC00, 0xBC02, 0xBC01, 0xBC00, 0xBC01, 0xBC01, 0xC000,
              0x7BFF, 0xFBFF, 0x0400, 0x0000, 0x8000, 0x4248, 0x8000]

  - id: convert-f16-nonfinite
    description: From 65520 up the result is infinite, and a NaN with a low payload stays NaN.
    tags: [worked, nonfinite]
    <<: *bit-for-bit
    matrix:
      op: [ConvertFp32ToFp16, Cast]
      when: *when
      bits:
        infinite:
          <<: *to-f16
          x: [0x477FF000, 0xC77FF000, 0x47800001, 0x47C00000, 0x7F7FFFFF, 0xFF800000, 0x477FEFFF]
          y: [0x7C00, 0xFC00, 0x7C00, 0x7C00, 0x7C00, 0xFC00, 0x7BFF]
        nan:
          <<: *to-f16
          x: [0x7F800001, 0xFF800001, 0x7F801000, 0x7FFFFFFF, 0xFFFFFFFF, 0xFFC00000, 0x3F800000]
          y: [0x7E00, 0x7E00, 0x7E00, 0x7E00, 0x7E00, 0x7E00, 0x3C00]

  - id: convert-f16-subnormal
    description: Subnormal results round to even once, with every shifted-out bit counted.
    tags: [worked, subnormal]
    <<: *bit-for-bit
    matrix:
      op: [ConvertFp32ToFp16, Cast]
      when: *when
      bits:
        subnormal:
          <<: *to-f16
          x: [0x33800000, 0x33000000, 0x33000001, 0x33C00000, 0x34200000, 0x34200001, 0x33BFFFFF,
              0x387FC000, 0x387FE000, 0xB3000000, 0xB3C00000, 0x00000001]
          y: [0x0001, 0x0000, 0x0001, 0x0002, 0x0002, 0x0003, 0x0001,
              0x03FF, 0x0400, 0x8000, 0x8002, 0x0000]

  - id: convert-f16-widening
    description: Widening rebiases the exponent, but not that of zero.
    tags: [smoke, worked]
    <<: *bit-for-bit
    matrix:
      op: [ConvertFp16ToFp32, Cast]
      when: *when
      bits:
        normal:
          from: float16
          to: float32
          x: [0x3C00, 0xC248, 0x7BFF, 0x0400, 0x8000, 0x0000]
          y: [0x3F800000, 0xC0490000, 0x477FE000, 0x38800000, 0x80000000, 0x00000000]

  # All four conversions
  - id: convert-shapes
    description: Normal values over the whole range, at each vector tail, rank and thread split.
    op: $conversion.op
    matrix:
      conversion: *conversions
      shape: [[], [3], [9], [15], [17], [33], [64], [127], [2, 0, 3], [2, 1, 3, 2, 2, 5], [70001]]
    inputs:
      - dtype: $conversion.from
        shape: $shape
        data: {generator: magnitudes, low: $conversion.low, high: $conversion.high}

  - id: convert-ties-everywhere
    description: Ties fall on every position, so the vector body and the tail must both be even.
    op: $op
    matrix:
      op: {named: $type.op, Cast: Cast}
      type:
        bf16: {op: ConvertFp32ToBf16, to: bfloat16, of: [257, 259, -257, -259, 511]}
        f16: {op: ConvertFp32ToFp16, to: float16, of: [2049, 2051, -2049, -2051, 4095]}
      length: [3, 127, 1031]
    inputs: [{dtype: float32, shape: [$length], data: {generator: choice, of: $type.of}}]
    outputs: [{dtype: $type.to}]

  - id: convert-any-pattern
    description: Every 16-bit pattern, and as many 32-bit ones, NaNs and subnormals among them.
    tags: [nonfinite, subnormal]
    op: $op
    matrix: {op: {named: $conversion.op, Cast: Cast}, conversion: *conversions}
    inputs: [{dtype: $conversion.from, shape: [256, 256], data: patterns}]
    outputs: [{dtype: $conversion.to}]

  - id: convert-subnormal-range
    description: Values below the narrow type's normal range, in the vector body and the tail.
    tags: [subnormal]
    op: $op
    matrix:
      op: {named: $conversion.op, Cast: Cast}
      conversion:
        f32-bf16: {op: ConvertFp32ToBf16, from: float32, to: bfloat16, low: -136, high: -125}
        bf16-f32: {op: ConvertBf16ToFp32, from: bfloat16, to: float32, low: -133, high: -125}
        f32-f16: {op: ConvertFp32ToFp16, from: float32, to: float16, low: -27, high: -13}
        f16-f32: {op: ConvertFp16ToFp32, from: float16, to: float32, low: -24, high: -13}
    inputs:
      - dtype: $conversion.from
        shape: [255]
        data: {generator: magnitudes, low: $conversion.low, high: $conversion.high}
    outputs: [{dtype: $conversion.to}]

  - id: convert-nonfinite-everywhere
    description: Infinities and NaN fall on every position, in the vector body and the tail.
    tags: [nonfinite]
    op: $conversion.op
    matrix: {conversion: *conversions, values: {infinite: [inf, -inf, 1], nan: [nan, nan, -1]}}
    inputs: [{dtype: $conversion.from, shape: [47], data: {generator: choice, of: $values}}]

  # Cast
  - id: cast-worked
    description: Floats truncate towards zero, integers round to even, and any nonzero is true.
    tags: [smoke, worked]
    op: Cast
    matrix:
      case:
        truncates: {from: float32, to: int32, x: [1.5, -1.5, 2.9, -0.9], y: [1, -1, 2, 0]}
        to-uint8: {from: float32, to: uint8, x: [255.9, 127.5, 0.5, -0.9], y: [255, 127, 0, 0]}
        rounds:
          {from: int32, to: float32, x: [16777217, 16777219, -16777219, 2147483647],
           y: [16777216, 16777220, -16777220, 2147483648]}
        to-bool: {from: float32, to: bool, x: [0, -0.0, 0.25, -2], y: [0, 0, 1, 1]}
        from-bool: {from: bool, to: float16, x: [0, 1, 1], y: [0, 1, 1]}
        extends-sign: {from: int8, to: int64, x: [-128, -1, 127], y: [-128, -1, 127]}
        extends-zero: {from: uint8, to: int16, x: [128, 255, 1], y: [128, 255, 1]}
    inputs: [{dtype: $case.from, data: $case.x}]
    outputs: [{dtype: $case.to, data: $case.y}]

  - id: cast-pairs
    description: Every pair of types, on a length that leaves a tail at each vector width.
    <<: *cast
    matrix: {from: *dtypes, to: *dtypes}
    inputs: [{dtype: $from, shape: [3, 1, 5, 17]}]
    exclude: [{from: *floats, to: bool}]

  - id: cast-truncates
    description: Fractions of both signs, just under a whole number and at a half, are cut off.
    <<: *cast
    matrix: {from: *floats, to: [int8, int16, int32, int64]}
    inputs:
      - dtype: $from
        shape: [47]
        data: {generator: choice, of: [0.5, -0.5, 1.5, -1.5, 2.5, -0.996, 0.99999994, -3, -0.0]}

  - id: cast-float-to-limits
    description: The lowest and highest floats that each integer type holds.
    op: Cast
    matrix:
      to:
        int8: {dtype: int8, low: -128.9, high: 127.9}
        uint8: {dtype: uint8, low: -0.9, high: 255.9}
        int16: {dtype: int16, low: -32768.9, high: 32767.9}
        int32: {dtype: int32, low: -2147483648, high: 2147483520}
        uint32: {dtype: uint32, low: -0.9, high: 4294967040}
        int64: {dtype: int64, low: -9223372036854775808, high: 9223371487098961920}
    inputs:
      - dtype: float32
        shape: [131]
        data: &whole-range
          {generator: uniform, low: $to.low, high: $to.high,
           put: {0: $to.low, 1: $to.high, -2: $to.low, -1: $to.high}}
    outputs: [{dtype: $to.dtype}]

  - id: cast-float-magnitudes
    description: Floats of every size up to the integer's width, some with only a last bit set.
    op: Cast
    matrix:
      from: *floats
      to:
        int16: {dtype: int16, high: 14, signed: true}
        int32: {dtype: int32, high: 30, signed: true}
        uint32: {dtype: uint32, high: 31, signed: false}
        int64: {dtype: int64, high: 62, signed: true}
    inputs:
      - dtype: $from
        shape: [521]
        data: {generator: magnitudes, low: -3, high: $to.high, signed: $to.signed}
    outputs: [{dtype: $to.dtype}]
    exclude: [{from: float16, to: [int32, uint32, int64]}]

  - id: cast-f16-limits
    description: The largest float16 values, which a 16-bit intermediate cannot hold.
    <<: *cast
    matrix: {to: [int32, uint32, int64, bfloat16]}
    inputs: [{dtype: float16, shape: [35], data: {generator: uniform, low: 3e4, high: 65504}}]

  - id: cast-integer-narrows
    description: The whole range of the target, from a type that holds more.
    op: Cast
    matrix:
      from: [int16, int32, uint32, int64]
      to:
        int8: {dtype: int8, low: -128, high: 127}
        uint8: {dtype: uint8, low: 0, high: 255}
        int16: {dtype: int16, low: -32768, high: 32767}
        int32: {dtype: int32, low: -0x80000000, high: 0x7FFFFFFF}
        uint32: {dtype: uint32, low: 0, high: 0xFFFFFFFF}
        positive-int32: {dtype: int32, low: 0, high: 0x7FFFFFFF}
        positive-uint32: {dtype: uint32, low: 0, high: 0x7FFFFFFF}
    inputs: [{dtype: $from, shape: [67], data: *whole-range}]
    outputs: [{dtype: $to.dtype}]
    exclude:
      - {from: int16, to: [int32, uint32, positive-int32, positive-uint32]}
      - {from: int32, to: [uint32, positive-int32]}
      - {from: uint32, to: [int8, int16, int32, positive-uint32]}
      - {from: int64, to: [positive-int32, positive-uint32]}

  - id: cast-integer-widens
    description: Any value of the source, which must not pass through a float or change its sign.
    <<: *cast
    matrix: {from: *integers, to: [int16, int32, uint32, int64, float32, float16, bfloat16]}
    inputs: [{dtype: $from, shape: [521], data: patterns}]
    exclude:
      - {from: [int8, int16, int32, int64], to: uint32}
      - {from: [int32, uint32, int64], to: [int16, float16]}
      - {from: [uint32, int64], to: int32}

  - id: cast-integer-ties
    description: Whole numbers halfway between two floats go to the even one.
    op: Cast
    matrix:
      from: [int32, uint32, int64]
      to:
        float32: {dtype: float32, low: 16777210, high: 16777240}
        float16: {dtype: float16, low: 2040, high: 2070}
        float16-top: {dtype: float16, low: 65400, high: 65519}
        bfloat16: {dtype: bfloat16, low: 250, high: 280}
    inputs: [{dtype: $from, shape: [67], data: *whole-range}]
    outputs: [{dtype: $to.dtype}]

  - id: cast-to-bool
    description: True means nonzero, though the low byte, the low word or the whole part is 0.
    op: Cast
    matrix:
      from:
        float32: {dtype: float32, of: [0, -0.0, 0.3, -1, 256, 1e-30, 1e30]}
        float16: {dtype: float16, of: [0, -0.0, 0.3, -1, 256, 1e-4]}
        bfloat16: {dtype: bfloat16, of: [0, -0.0, 0.3, -1, 256, 1e-30]}
        int8: {dtype: int8, of: [0, 1, 2, -128]}
        uint8: {dtype: uint8, of: [0, 1, 2, 128]}
        int16: {dtype: int16, of: [0, 2, 256, -32768]}
        int32: {dtype: int32, of: [0, 2, 256, 65536, -0x80000000]}
        uint32: {dtype: uint32, of: [0, 2, 256, 65536, 0x80000000]}
        int64: {dtype: int64, of: [0, 2, 256, 0x100000000, -0x8000000000000000]}
    inputs: [{dtype: $from.dtype, shape: [67], data: {generator: choice, of: $from.of}}]
    outputs: [{dtype: bool}]

  - id: cast-shapes
    description: Rank 0, rank 6, no elements, a constant, and a tensor that is split over threads.
    op: Cast
    matrix:
      pair:
        f32-i32: {from: float32, to: int32}
        i32-f32: {from: int32, to: float32}
        u8-f32: {from: uint8, to: float32}
        f32-i8: {from: float32, to: int8}
        i64-i32: {from: int64, to: int32}
        f16-i32: {from: float16, to: int32}
      input:
        rank6: {shape: [2, 1, 2, 2, 2, 4]}
        empty: {shape: [0, 3]}
        constant: {shape: [5], constant: true}
        threads: {shape: [70001]}
    inputs: [{with: $input, dtype: $pair.from}]
    outputs: [{dtype: $pair.to}]
    exclude:
      - {input: constant, pair: [i32-f32, u8-f32, i64-i32, f16-i32]}
      - {input: rank6, pair: [i32-f32, u8-f32, i64-i32]}

  - id: cast-scalar
    description: A tensor of rank 0.
    <<: *cast
    constant_output: true
    matrix: {from: [float32, int64], to: [float16, int32, bool]}
    inputs: [{dtype: $from, data: -7}]

  - id: cast-nonfinite
    description: Infinities and NaN survive between floats, and are true as a bool.
    tags: [nonfinite]
    <<: *cast
    matrix:
      from: *floats
      to: [float32, float16, bfloat16, bool]
      values: {infinite: [inf, -inf, 0], nan: [nan, 0, -1]}
    inputs: [{dtype: $from, shape: [35], data: {generator: choice, of: $values}}]

  - id: cast-overflows-f16
    description: Finite values beyond the range of float16 become infinite.
    tags: [nonfinite]
    op: Cast
    matrix: {from: [bfloat16, int32, int64]}
    inputs: [{dtype: $from, data: [65280, 65520, -65536, 100000, -2000000000]}]
    outputs: [{dtype: float16}]

  - id: cast-subnormals
    description: Subnormals survive between floats, and are true as a bool.
    tags: [subnormal]
    op: Cast
    matrix:
      case:
        f32-f32: {from: float32, to: float32, of: [0, 1e-45, -1e-39]}
        f32-bool: {from: float32, to: bool, of: [0, 1e-45, -1e-39]}
        f16-bool: {from: float16, to: bool, of: [0, 6e-8, -3e-5]}
        f16-bf16: {from: float16, to: bfloat16, of: [0, 6e-8, -3e-5]}
        bf16-f16: {from: bfloat16, to: float16, of: [0, 9e-8, -3e-5]}
    inputs: [{dtype: $case.from, shape: [19], data: {generator: choice, of: $case.of}}]
    outputs: [{dtype: $case.to}]

  - id: cast-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: Cast
    matrix:
      rule:
        two-inputs: {invalid: input_count, inputs: [&x {dtype: float32, shape: [2, 3]}, *x]}
        two-outputs: {invalid: output_count, outputs: [&y {dtype: int8}, *y]}
        output-shape: {invalid: output_shape, outputs: [{dtype: int8, shape: [6]}]}
        quantized-input: {invalid: plain_types, inputs: [{dtype: int8, shape: [3], scale: 0.5}]}
        quantized-output: {invalid: plain_types, outputs: [{dtype: int8, scale: 0.5}]}
    with: [$rule, {inputs: [*x], outputs: [*y]}]

  - id: convert-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: $conversion.op
    matrix:
      conversion: *conversions
      rule:
        two-inputs:
          {invalid: input_count, inputs: [&from {dtype: $conversion.from, shape: [3]}, *from]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [1, 3]}]}
        input-type: {invalid: fixed_types, inputs: [{dtype: $conversion.to, shape: [3]}]}
        output-type: {invalid: fixed_types, outputs: [{dtype: $conversion.from}]}
    with: [$rule, {inputs: [*from]}]
