# Conversions of constants. The folded constant takes the converter's name.
define:
  bf16: &bf16 [FuseConvertFp32ToBf16IntoConstLayers]
  dequantize: &dequantize [ConvertConstDequantisationLayersToConstLayers]
  add: &add {op: ElementwiseBinary, attrs: {operation: add}}
  sub: &sub {op: ElementwiseBinary, attrs: {operation: sub}}

cases:
  - id: pass-bf16-constant
    description: The weights become a bfloat16 constant, and the converter's consumer reads it.
    tags: [smoke]
    matrix:
      layer:
        dense: {op: FullyConnected, x: [3, 5], w: [4, 5]}
        convolution: {op: Convolution2d, x: [1, 4, 5, 3], w: [4, 2, 2, 3]}
    passes: *bf16
    graph:
      inputs:
        x: {dtype: bfloat16, shape: $layer.x}
      constants:
        w: {dtype: float32, shape: $layer.w}
      layers:
        - {name: narrow, op: ConvertFp32ToBf16, inputs: [w]}
        - {name: y, op: $layer.op, inputs: [x, narrow], outputs: [{dtype: float32}]}
      outputs: [y]
    expect:
      narrow: {op: Constant, dtype: bfloat16, shape: $layer.w}
      y: {op: $layer.op, inputs: [x, narrow]}

  - id: pass-bf16-constant-rounding
    description: Ties, the overflow boundary, subnormals, negative zero and a low-payload NaN.
    passes: *bf16
    graph:
      inputs:
        x: {dtype: bfloat16, shape: [3]}
      constants:
        c:
          dtype: float32
          data:
            bits: [0x3F808000, 0x3F818000, 0x3F808001, 0x7F7F7FFF, 0x7F7F8000,
                   0x80000000, 0x00008000, 0x00008001, 0x007FFFFF, 0x7F800001]
      layers:
        - name: narrow
          op: ConvertFp32ToBf16
          inputs: [c]
          outputs:
            - data: {bits: [0x3F80, 0x3F82, 0x3F81, 0x7F7F, 0x7F80, 0x8000, 0, 1, 0x80, 0x7FC0]}
        - {name: y, op: Concat, attrs: {axis: 0}, inputs: [narrow, x]}
      outputs: [y, narrow]
    expect:
      narrow: {op: Constant, dtype: bfloat16}
      y: Concat
      output:1: {op: Output, inputs: [narrow]}

  - id: pass-bf16-constant-shared
    description: The constant's other consumer still reads all 24 bits.
    matrix:
      order: {converted-first: [rounded, full], converted-last: [full, rounded]}
    passes: *bf16
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 7]}
      constants:
        c: {dtype: float32, shape: [7]}
      layers:
        - {name: narrow, op: ConvertFp32ToBf16, inputs: [c]}
        - {name: wide, op: ConvertBf16ToFp32, inputs: [narrow]}
        - {name: rounded, with: *add, inputs: [x, wide]}
        - {name: full, with: *add, inputs: [x, c]}
      outputs: $order
    expect:
      c: {op: Constant, dtype: float32}
      narrow: {op: Constant, dtype: bfloat16}
      wide: ConvertBf16ToFp32
      rounded: {op: ElementwiseBinary, inputs: [x, wide]}
      full: {op: ElementwiseBinary, inputs: [x, c]}

  - id: pass-bf16-constant-is-output
    description: A constant that is also an output stays float32 there.
    passes: *bf16
    graph:
      inputs:
        x: {dtype: bfloat16, shape: [3, 7]}
      constants:
        c: {dtype: float32, shape: [7]}
      layers:
        - {name: narrow, op: ConvertFp32ToBf16, inputs: [c]}
        - {name: y, with: *add, inputs: [x, narrow]}
      outputs: [c, y]
    expect:
      narrow: Constant
      y: ElementwiseBinary
      output:0: {op: Output, inputs: [c], dtype: float32}

  - id: pass-bf16-constant-two-converters
    description: The second converter of one constant is fused too, and each consumer moves over.
    passes: *bf16
    graph:
      inputs:
        x: {dtype: bfloat16, shape: [3, 7]}
      constants:
        c: {dtype: float32, shape: [7]}
      layers:
        - {name: first, op: ConvertFp32ToBf16, inputs: [c]}
        - {name: second, op: ConvertFp32ToBf16, inputs: [c]}
        - {name: a, with: *add, inputs: [x, first]}
        - {name: b, with: *sub, inputs: [x, second]}
        - {name: d, with: *sub, inputs: [second, x]}
      outputs: [a, b, d]
    expect:
      first: {op: Constant, dtype: bfloat16}
      second: {op: Constant, dtype: bfloat16}
      a: {op: ElementwiseBinary, inputs: [x, first]}
      b: {op: ElementwiseBinary, inputs: [x, second]}
      d: {op: ElementwiseBinary, inputs: [second, x]}

  - id: pass-bf16-constant-wrong-type
    description: A constant that is not float32 is an error that names both types.
    matrix:
      c:
        float16: {dtype: float16, error: "the output is bfloat16; got float16[4]"}
        int32: {dtype: int32, error: "the output is bfloat16; got int32[4]"}
    passes: *bf16
    graph:
      constants:
        c: {dtype: $c.dtype, shape: [4]}
      layers:
        - {name: narrow, op: ConvertFp32ToBf16, inputs: [c]}
      outputs: [narrow]
    error: $c.error

  - id: pass-bf16-constant-other-converter
    description: Other conversions of a constant are not this pass's to fold.
    passes: *bf16
    graph:
      inputs:
        x: {dtype: float16, shape: [3, 7]}
      constants:
        c: {dtype: float32, shape: [7]}
      layers:
        - {name: narrow, op: ConvertFp32ToFp16, inputs: [c]}
        - {name: y, with: *add, inputs: [x, narrow]}
      outputs: [y]
    expect: unchanged

  - id: pass-conversion-of-input
    description: An input changes with each run, so its conversion is no constant.
    matrix:
      kind:
        bf16: {passes: *bf16, op: ConvertFp32ToBf16, w: {dtype: float32}}
        fp16: {passes: [ConvertConstants], op: ConvertFp16ToFp32, w: {dtype: float16}}
        int8: {passes: *dequantize, op: Dequantize, w: {dtype: int8, scale: 0.02}}
    passes: $kind.passes
    graph:
      inputs:
        w: {with: $kind.w, shape: [3, 7]}
      layers:
        - {name: converted, op: $kind.op, inputs: [w]}
        - {name: y, op: Activation, attrs: {function: relu}, inputs: [converted]}
      outputs: [y]
    expect: unchanged

  - id: pass-convert-constant
    description: A cast of a constant is done once, with the rounding that it has at run time.
    matrix:
      cast:
        widen-fp16: {op: ConvertFp16ToFp32, from: float16, to: float32}
        narrow-fp16: {op: ConvertFp32ToFp16, from: float32, to: float16}
        widen-bf16: {op: ConvertBf16ToFp32, from: bfloat16, to: float32}
        truncate: {op: Cast, from: float32, to: int32}
        from-integer: {op: Cast, from: int32, to: float32}
    passes: [ConvertConstants]
    graph:
      inputs:
        x: {dtype: $cast.to, shape: [2, 19]}
      constants:
        c: {dtype: $cast.from, shape: [19]}
      layers:
        - {name: cast, op: $cast.op, inputs: [c], outputs: [{dtype: $cast.to}]}
        - {name: y, with: *sub, inputs: [x, cast]}
      outputs: [y]
    expect:
      cast: {op: Constant, dtype: $cast.to}
      y: {op: ElementwiseBinary, inputs: [x, cast]}

  - id: pass-convert-constant-special-values
    description: Folding keeps infinities, NaN and the sign of zero, and rounds subnormals.
    passes: [ConvertConstants]
    graph:
      inputs:
        x: {dtype: float16, shape: [3]}
      constants:
        c: {dtype: float32, data: [-0.0, nan, -inf, 65519, 65520, 2049, 2051, 3.1e-8, -1e-9, 6e-6]}
      layers:
        - {name: narrow, op: ConvertFp32ToFp16, inputs: [c]}
        - {name: y, op: Concat, attrs: {axis: 0}, inputs: [narrow, x]}
      outputs: [y]
    expect: {narrow: Constant, y: Concat}

  - id: pass-convert-constant-chain-shared
    description: A round trip of a constant keeps its loss, and another reader keeps the original.
    matrix: {middle: [float16, bfloat16, int32]}
    passes: [ConvertConstants]
    graph:
      inputs:
        x: {dtype: float32, shape: [2, 9]}
      constants:
        c: {dtype: float32, shape: [9]}
      layers:
        - {name: there, op: Cast, inputs: [c], outputs: [{dtype: $middle}]}
        - {name: back, op: Cast, inputs: [there], outputs: [{dtype: float32}]}
        - {name: rounded, with: *add, inputs: [x, back]}
        - {name: full, with: *add, inputs: [x, c]}
      outputs: [rounded, full]
    expect:
      back: {op: Constant, dtype: float32}
      rounded: {op: ElementwiseBinary, inputs: [x, back]}
      full: {op: ElementwiseBinary, inputs: [x, c]}

  - id: pass-dequantize-constant
    description: Each storage type is decoded with its zero point and each channel with its scale.
    tags: [smoke]
    matrix:
      w:
        int8: {dtype: int8, scale: 0.02, zero_point: -21}
        uint8: {dtype: uint8, scale: 0.02, zero_point: 150}
        int16: {dtype: int16, scale: 0.0001}
        per-channel: {dtype: int8, scale: [0.01, 0.03, 0.07], axis: 0}
        last-axis: {dtype: int8, scale: [0.01, 0.03, 0.07], zero_point: [5, -9, 30], axis: 3}
      layout: [nhwc, nchw]
    passes: *dequantize
    graph:
      inputs:
        x: {dtype: float32, shape: [1, 3, 5, 3]}
      constants:
        w: {with: $w, shape: [3, 3, 3, 3]}
      layers:
        - {name: real, op: Dequantize, inputs: [w]}
        - {name: conv, op: Convolution2d, attrs: {layout: $layout}, inputs: [x, real]}
      outputs: [conv]
    expect:
      real: {op: Constant, dtype: float32, shape: [3, 3, 3, 3]}
      conv: {op: Convolution2d, inputs: [x, real]}

  - id: pass-dequantize-constant-shared
    description: A quantized layer still reads the codes that a float layer gets dequantized.
    passes: *dequantize
    graph:
      inputs:
        x: {dtype: float32, shape: [3, 5]}
        q: {dtype: int8, shape: [3, 5], scale: 0.03, zero_point: 7}
      constants:
        w: {dtype: int8, shape: [4, 5], scale: 0.02}
      layers:
        - {name: real, op: Dequantize, inputs: [w]}
        - {name: a, op: FullyConnected, inputs: [x, real]}
        - {name: b, op: FullyConnected, inputs: [q, w], outputs: [{scale: auto}]}
      outputs: [a, b]
    expect:
      w: {op: Constant, dtype: int8}
      a: {op: FullyConnected, inputs: [x, real]}
      b: {op: FullyConnected, inputs: [q, w]}
