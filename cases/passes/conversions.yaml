# A conversion and its inverse. The middle tensor is no output, so an optimizer is tempted.
define:
  round_trip: &round_trip
    inputs:
      x: {dtype: $trip.type, shape: [3, 17], data: $trip.data}
    layers:
      - {name: there, op: Cast, inputs: [x], outputs: [{dtype: $trip.via}]}
      - {name: back, op: Cast, inputs: [there], outputs: [{dtype: $trip.type}]}
      - {name: y, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [back]}
    outputs: [y]
  removed: &removed
    y: {op: Transpose, inputs: [x]}
  narrowing: &narrowing
    f32-f16: {type: float32, via: float16, data: random}
    f32-bf16: {type: float32, via: bfloat16, data: random}
    f16-bf16: {type: float16, via: bfloat16, data: random}
    bf16-f16: {type: bfloat16, via: float16, data: {generator: magnitudes, low: -30, high: 20}}
  codes: &codes
    i8: {dtype: int8, scale: 0.037, zero_point: -20}
    u8: {dtype: uint8, scale: 0.037, zero_point: 108}

cases:
  - id: pass-inverse-conversions
    description: A trip through a type that holds every value does nothing.
    matrix:
      trip:
        f16-f32: {type: float16, via: float32, data: special}
        bf16-f32: {type: bfloat16, via: float32, data: special}
        i8-i32: {type: int8, via: int32, data: special}
        u8-i16: {type: uint8, via: int16, data: special}
        u8-f16: {type: uint8, via: float16, data: special}
        i16-f32: {type: int16, via: float32, data: special}
    passes: [OptimizeInverseConversions]
    graph: *round_trip
    expect: *removed

  - id: pass-inverse-conversions-narrowing
    description: A trip through a narrower float rounds, so it stays.
    tags: [smoke]
    matrix: {trip: *narrowing}
    passes: [OptimizeInverseConversions]
    graph: *round_trip
    expect: unchanged

  - id: pass-inverse-conversions-integers
    description: A trip that truncates, or rounds a large integer, is not even a narrowing pair.
    matrix:
      trip:
        f32-i32: {type: float32, via: int32, data: random}
        f32-i64: {type: float32, via: int64, data: random}
        f16-i32: {type: float16, via: int32, data: random}
        f32-bool: {type: float32, via: bool, data: {generator: choice, of: [0, 0.5, -3, 7]}}
        i32-bool: {type: int32, via: bool, data: {generator: choice, of: [0, 256, -3, 1]}}
        i32-f32: {type: int32, via: float32, data: {generator: magnitudes, low: 25, high: 30}}
        i16-f16: {type: int16, via: float16, data: {generator: magnitudes, low: 12, high: 14}}
    passes: [OptimizeInverseConversions, DropNarrowingConversions]
    graph: *round_trip
    expect: unchanged

  - id: pass-inverse-conversions-range
    description: A trip through an integer that cannot hold every value stays, whatever the data.
    matrix:
      trip:
        i8-u8: {type: int8, via: uint8, data: {generator: uniform, low: 0, high: 127}}
        u32-i32: {type: uint32, via: int32, data: {generator: uniform, low: 0, high: 99999}}
        i64-i32: {type: int64, via: int32, data: random}
    passes: [OptimizeInverseConversions]
    graph: *round_trip
    expect: unchanged

  - id: pass-conversions-to-a-third-type
    description: Two casts are not one, where the middle type changes the value.
    matrix:
      chain:
        f32-i32-bool: {via: int32, to: bool, data: {generator: uniform, low: -2, high: 2}}
        f32-f16-bool: {via: float16, to: bool, data: {generator: choice, of: [1e-9, 0, -3, -1e-20]}}
        f32-f16-i32: {via: float16, to: int32, data: {generator: magnitudes, low: 11, high: 15}}
        f32-i32-f16: {via: int32, to: float16, data: random}
    passes: [OptimizeInverseConversions, DropNarrowingConversions]
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 17], data: $chain.data}
      layers:
        - {name: first, op: Cast, inputs: [x], outputs: [{dtype: $chain.via}]}
        - {name: second, op: Cast, inputs: [first], outputs: [{dtype: $chain.to}]}
      outputs: [second]
    expect: unchanged

  - id: pass-inverse-conversions-shared
    description: The widening stays for its other reader, and the output moves before it.
    matrix:
      type:
        fp16: {dtype: float16, widen: ConvertFp16ToFp32, narrow: ConvertFp32ToFp16}
        bf16: {dtype: bfloat16, widen: ConvertBf16ToFp32, narrow: ConvertFp32ToBf16}
    passes: [OptimizeInverseConversions]
    graph:
      inputs:
        x: {dtype: $type.dtype, shape: [3, 7]}
      layers:
        - {name: act, op: Activation, attrs: {function: abs}, inputs: [x]}
        - {name: wide, op: $type.widen, inputs: [act]}
        - {name: narrow, op: $type.narrow, inputs: [wide]}
        - {name: square, op: Activation, attrs: {function: square}, inputs: [wide]}
      outputs: [narrow, square]
    expect:
      act: Activation
      wide: $type.widen
      square: {op: Activation, inputs: [wide]}
      output:0: {op: Output, inputs: [act]}

  - id: pass-inverse-conversions-twice-narrowed
    description: Of two trips through float16 the second does nothing, but the first one stays.
    passes: [OptimizeInverseConversions]
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 7]}
      layers:
        - {name: a, op: ConvertFp32ToFp16, inputs: [x]}
        - {name: b, op: ConvertFp16ToFp32, inputs: [a]}
        - {name: c, op: ConvertFp32ToFp16, inputs: [b]}
        - {name: d, op: ConvertFp16ToFp32, inputs: [c]}
      outputs: [d]
    expect:
      a: ConvertFp32ToFp16
      d: {op: ConvertFp16ToFp32, inputs: [a]}

  - id: pass-drop-narrowing
    description: The lossy pass drops the pair that the exact one must keep.
    matrix: {trip: *narrowing}
    passes: [DropNarrowingConversions]
    graph: *round_trip
    expect: *removed

  - id: pass-dequantize-quantize
    description: Dequantizing, and quantizing in the same way, gives the same codes.
    matrix:
      q:
        <<: *codes
        i16: {dtype: int16, scale: 0.0003}
        per-axis: {dtype: int8, scale: [0.01, 0.03, 0.07], axis: 0}
    passes: [OptimizeInverseConversions]
    graph:
      inputs:
        x: {with: $q, shape: [3, 17]}
      layers:
        - {name: real, op: Dequantize, inputs: [x]}
        - {name: codes, op: Quantize, inputs: [real], outputs: [$q]}
        - {name: y, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [codes]}
      outputs: [y]
    expect: *removed

  - id: pass-dequantize-requantize
    description: Quantizing in another way, or from too narrow a float, gives other codes.
    matrix:
      pair:
        scale: {x: &i8 {dtype: int8, scale: 0.037}, via: float32, y: {with: *i8, scale: 0.05}}
        zero-point: {x: *i8, via: float32, y: {with: *i8, zero_point: 40}}
        signedness: {x: *i8, via: float32, y: {with: *i8, dtype: uint8}}
        axis:
          x: &rows {dtype: int8, scale: [0.01, 0.02, 0.04, 0.08, 0.16], axis: 0}
          via: float32
          y: {with: *rows, axis: 1}
        i16-f16: {x: &i16 {dtype: int16, scale: 0.0003}, via: float16, y: *i16}
    passes: [OptimizeInverseConversions, DropNarrowingConversions]
    graph:
      inputs:
        x: {with: $pair.x, shape: [5, 5]}
      layers:
        - {name: real, op: Dequantize, inputs: [x], outputs: [{dtype: $pair.via}]}
        - {name: codes, op: Quantize, inputs: [real], outputs: [$pair.y]}
      outputs: [codes]
    expect: unchanged

  - id: pass-quantize-dequantize
    description: Quantizing and dequantizing rounds and saturates, so the pair stays.
    matrix: {q: *codes}
    passes: [OptimizeInverseConversions, DropNarrowingConversions]
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 17]}
      layers:
        - {name: codes, op: Quantize, inputs: [x], outputs: [$q]}
        - {name: real, op: Dequantize, inputs: [codes]}
        - {name: y, op: Activation, attrs: {function: abs}, inputs: [real]}
      outputs: [y]
    expect: unchanged

  - id: pass-quantize-twice
    description: A coarse, narrow quantization shows through a second, finer one.
    matrix: {q: *codes}
    passes: [OptimizeInverseConversions]
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 17], data: {generator: uniform, low: -2, high: 2}}
      layers:
        - name: coarse
          op: Quantize
          inputs: [x]
          outputs: [{dtype: uint8, scale: 0.41, zero_point: 3}]
        - {name: real, op: Dequantize, inputs: [coarse]}
        - {name: fine, op: Quantize, inputs: [real], outputs: [$q]}
      outputs: [fine]
    expect: unchanged

  - id: pass-activation-before-quantize
    description: A clamp before a quantizer matters when the quantizer's range is wider.
    matrix:
      q: *codes
      act:
        relu: {function: relu}
        clamp: {function: clamp, min: -1, max: 2}
    passes: [OptimizeInverseConversions]
    graph:
      inputs:
        x: {with: $q, shape: [3, 17]}
      layers:
        - {name: real, op: Dequantize, inputs: [x]}
        - {name: act, op: Activation, attrs: $act, inputs: [real]}
        - {name: codes, op: Quantize, inputs: [act], outputs: [$q]}
      outputs: [codes]
    expect: unchanged
