# Activation. A type label that starts with q is quantized.
define:
  # x and y are the usual types. Formats fix the output types of sigmoid (`unit`) and tanh
  # (`signed`), and `positive` is an input type for sqrt.
  - &f32 {x: {dtype: float32}, positive: $type.x, y: {}, unit: {}, signed: {}}
  - &f16 {<<: *f32, x: {dtype: float16}}
  - &bf16 {<<: *f32, x: {dtype: bfloat16}}
  - &qu8
    x: {dtype: uint8, scale: 0.049, zero_point: 109}
    positive: {dtype: uint8, scale: 0.047}
    y: {scale: auto}
    unit: {scale: 0.00390625}
    signed: {scale: 0.0078125, zero_point: 128}
  - &qi8
    x: {dtype: int8, scale: 0.053, zero_point: -13}
    positive: {dtype: int8, scale: 0.053, zero_point: -128}
    y: {scale: auto}
    unit: {scale: 0.00390625, zero_point: -128}
    signed: {scale: 0.0078125}
  - &qi16
    x: {dtype: int16, scale: 0.00021}
    positive: $type.x
    y: {scale: auto}
    unit: {scale: 0.000030517578125}
    signed: $type.unit
  - &floats {f32: *f32, f16: *f16, bf16: *bf16}
  - &types {<<: *floats, qu8: *qu8, qi8: *qi8, qi16: *qi16}

  - &functions
    relu: &relu {attrs: {function: relu}, x: $type.x, y: $type.y}
    clamp: {<<: *relu, attrs: {function: clamp, min: 0, max: 6}}
    abs: {<<: *relu, attrs: {function: abs}}
    square: {<<: *relu, attrs: {function: square}}
    sqrt: {<<: *relu, attrs: {function: sqrt}, x: $type.positive}
    leaky_relu: {<<: *relu, attrs: {function: leaky_relu, alpha: 0.2}}
    linear: {<<: *relu, attrs: {function: linear, alpha: -1.7, beta: 0.6}}
    elu: {<<: *relu, attrs: {function: elu}}
    tanh: &tanh {<<: *relu, attrs: {function: tanh}, y: $type.signed}
    sigmoid: &sigmoid {<<: *relu, attrs: {function: sigmoid}, y: $type.unit}
    softplus: {<<: *relu, attrs: {function: softplus}}
    hard_swish: {<<: *relu, attrs: {function: hard_swish}}
    gelu: {<<: *relu, attrs: {function: gelu}}
  - &layer {op: Activation, attrs: $function.attrs, outputs: [$function.y]}
  - &shaped {<<: *layer, inputs: [{with: $function.x, shape: $shape}]}
  - &given {<<: *layer, inputs: [{with: [$input, $function.x]}]}

cases:
  - id: activation-worked
    description: Each function's definition, to eight digits.
    tags: [smoke, worked]
    op: Activation
    matrix:
      function:
        relu: {attrs: {function: relu}, y: [0, 0, 0, 0, 0.5, 2, 5]}
        clamp: {attrs: {function: clamp, min: -1, max: 3}, y: [-1, -1, -0.25, 0, 0.5, 2, 3]}
        abs: {attrs: {function: abs}, y: [4, 1.5, 0.25, 0, 0.5, 2, 5]}
        square: {attrs: {function: square}, y: [16, 2.25, 0.0625, 0, 0.25, 4, 25]}
        leaky_relu: {attrs: {function: leaky_relu}, y: [-0.04, -0.015, -0.0025, 0, 0.5, 2, 5]}
        linear: {attrs: {function: linear, alpha: 2, beta: -3}, y: [-11, -6, -3.5, -3, -2, 1, 7]}
        elu:
          attrs: {function: elu, alpha: 1.5}
          y: [-1.4725265, -1.1653048, -0.33179883, 0, 0.5, 2, 5]
        tanh:
          attrs: {function: tanh, alpha: 2, beta: 0.5}
          y: [-1.9280552, -1.2702979, -0.248706, 0, 0.48983732, 1.5231883, 1.9732286]
        sigmoid:
          attrs: {function: sigmoid}
          y: [0.01798621, 0.18242552, 0.4378235, 0.5, 0.62245933, 0.88079708, 0.99330715]
        softplus:
          attrs: {function: softplus}
          y: [0.018149928, 0.20141328, 0.57593942, 0.69314718, 0.97407698, 2.126928, 5.0067153]
        hard_swish:
          attrs: {function: hard_swish}
          y: [0, -0.375, -0.11458333, 0, 0.29166667, 1.6666667, 5]
        gelu:
          attrs: {function: gelu}
          y: [-0.00012668497, -0.1002108, -0.10032342, 0, 0.34573123, 1.9544997, 4.9999986]
    attrs: $function.attrs
    inputs: [{dtype: float32, data: [-4, -1.5, -0.25, 0, 0.5, 2, 5]}]
    outputs: [{data: $function.y}]

  - id: activation-worked-sqrt
    description: Exact roots, and the root of 2.
    tags: [smoke, worked]
    op: Activation
    attrs: {function: sqrt}
    inputs: [{dtype: float32, data: [0, 0.25, 1, 2, 144]}]
    outputs: [{data: [0, 0.5, 1, 1.41421356, 12]}]

  - id: activation-worked-quantized
    description: The fixed output scales, where 1 itself has no code and saturates.
    tags: [worked]
    op: Activation
    matrix:
      function:
        sigmoid: {name: sigmoid, scale: 0.00390625, zero: -128, y: [-128, -94, 0, 12, 112, 127]}
        tanh: {name: tanh, scale: 0.0078125, zero: 0, y: [-128, -122, 0, 24, 127, 127]}
        relu: {name: relu, scale: 0.03125, zero: -100, y: [-100, -100, -100, -94, -14, 127]}
    attrs: {function: $function.name}
    inputs: [{dtype: int8, scale: 0.0625, zero_point: -3, data: [-128, -33, -3, 0, 40, 127]}]
    outputs: [{scale: $function.scale, zero_point: $function.zero, data: $function.y}]

  - id: activation-smoke
    description: Each main type, through a function that selects and one that approximates.
    tags: [smoke]
    <<: *shaped
    matrix: {function: {relu: *relu, sigmoid: *sigmoid}, type: *types, shape: [[2, 19]]}

  - id: activation-types
    description: Every function and type, on enough random values to show biased rounding.
    <<: *shaped
    matrix: {function: *functions, type: *types, shape: [[3, 1, 2, 7, 41]]}

  - id: activation-all-codes
    description: Each of the 256 codes, so that no entry of a lookup table goes unread.
    <<: *given
    matrix:
      function: *functions
      type: {qu8: *qu8, qi8: *qi8}
      input: {all: {shape: [2, 4, 8, 24], data: patterns}}

  - id: activation-int16-sweep
    description: A sweep of 16-bit inputs that is fine enough to reach each segment of a table.
    <<: *given
    matrix:
      function: *functions
      type: {qi16: {<<: *qi16, x: {dtype: int16, scale: 0.000244140625}}}
      input: {ramp: {shape: [4099], data: {generator: ramp, low: -32768, high: 32767}}}
    exclude: [{function: sqrt}]

  - id: activation-shapes
    description: A tensor shorter than any vector, one with no tail and rank 6, and an empty one.
    <<: *given
    matrix:
      function: *functions
      input:
        short: {shape: [7]}
        whole: {shape: [2, 1, 2, 2, 1, 8]}
        empty: {shape: [3, 0]}
    mix: {type: *types}
    draws: 2
    exclude:
      - {input: empty, type: [f16, bf16, qi16]}
      - {input: short, type: [bf16, qi16, f16]}
      - {type: qi8, function: [abs, square, leaky_relu, sigmoid]}
      - {input: short, function: [softplus, hard_swish]}

  - id: activation-scalar
    description: A tensor of rank 0.
    <<: *given
    matrix:
      function: *functions
      type: {f32: *f32, f16: *f16}
      input: {rank0: {shape: [], data: {generator: uniform, low: 0.1, high: 2}}}
    exclude: [{type: f16, function: [clamp, square, linear, elu, softplus, hard_swish, gelu]}]

  - id: activation-scalar-other-types
    description: A tensor of rank 0, in the remaining types.
    <<: *given
    matrix:
      function: {sigmoid: *sigmoid}
      type: {qi8: *qi8, qu8: *qu8, qi16: *qi16, bf16: *bf16}
      input: {rank0: {shape: [], data: exact}}
    constant_output: true

  - id: activation-threads
    description: A tensor large enough to be split, of a size that no thread count divides.
    <<: *shaped
    matrix: {function: *functions, type: {f32: *f32, qi8: *qi8}, shape: [[1, 37, 29, 63]]}
    exclude: [{type: qi8, function: [clamp, abs, square, sqrt, linear, elu, softplus, gelu]}]

  - id: activation-threads-other-types
    description: The remaining types, split over threads.
    <<: *shaped
    matrix:
      type: {f16: *f16, bf16: *bf16, qu8: *qu8, qi16: *qi16}
      shape: [[7, 11, 39, 23]]
      function: {relu: *relu, sigmoid: *sigmoid}

  - id: activation-threads-other-functions
    description: The remaining functions, split over threads in each type.
    <<: *shaped
    matrix: {function: *functions, type: *types, shape: [[7, 11, 39, 23]]}
    exclude:
      - {type: f32}
      - {function: [relu, sigmoid]}
      - {type: qi8, function: [leaky_relu, tanh, hard_swish]}

  - id: activation-constant-input
    description: A constant input may be folded, and must not be overwritten in place.
    <<: *given
    matrix: {function: *functions, type: {f32: *f32}, input: {fixed: {shape: [35], constant: true}}}

  - id: activation-parameters
    description: Each parameter alone, left out, negative, zero and above 1.
    op: Activation
    matrix:
      attrs:
        relu1: {function: clamp, min: -1, max: 1}
        unit: {function: clamp, min: 0, max: 1}
        relu6: {function: clamp, min: 0, max: 6}
        only-min: {function: clamp, min: -0.7}
        only-max: {function: clamp, max: 2.3}
        above-zero: {function: clamp, min: 0.9, max: 3.3}
        below-zero: {function: clamp, min: -4.1, max: -0.6}
        far-bounds: {function: clamp, min: -1e6, max: 1e30}
        no-bounds: {function: clamp}
        leaky-default: {function: leaky_relu}
        leaky-zero: {function: leaky_relu, alpha: 0}
        leaky-steep: {function: leaky_relu, alpha: 2.5}
        leaky-negative: {function: leaky_relu, alpha: -0.4}
        elu-alpha: {function: elu, alpha: 1.67}
        elu-negative: {function: elu, alpha: -0.5}
        linear-default: {function: linear}
        linear-alpha: {function: linear, alpha: 0.3}
        linear-beta: {function: linear, beta: -2.2}
        tanh-alpha: {function: tanh, alpha: 1.7159}
        tanh-beta: {function: tanh, beta: 0.6667}
        tanh-both: {function: tanh, alpha: -3, beta: -0.2}
      type:
        <<: *floats
        # Fixed output ranges, so that saturation cannot stand in for a clamp.
        qu8: {<<: *qu8, y: {scale: 0.057, zero_point: 120}}
        qi8: {<<: *qi8, y: {scale: 0.061, zero_point: -7}}
        qi16: {<<: *qi16, y: {scale: 0.00023}}
    attrs: $attrs
    inputs: [{with: $type.x, shape: [7, 41]}]
    outputs: [$type.y]

  - id: activation-quantizations
    description: Output types that equal the input's, differ in one field, or saturate it.
    <<: *layer
    matrix:
      function: *functions
      type:
        same: &same {x: $type.positive, positive: {dtype: int8, scale: 0.031, zero_point: -21},
                     y: {}, unit: $type.y, signed: $type.y}
        zero-point: {<<: *same, y: {scale: 0.031, zero_point: 14}}
        scale: {<<: *same, y: {scale: 0.057, zero_point: -21}}
        narrow: {<<: *same, y: {scale: 0.0029, zero_point: -70}}
        narrow-u8:
          <<: *same
          positive: {dtype: uint8, scale: 0.031, zero_point: 150}
          y: {scale: 0.0029, zero_point: 40}
        narrow-i16: {<<: *same, positive: {dtype: int16, scale: 0.00013}, y: {scale: 0.000021}}
        offset-i16:
          <<: *same
          positive: {dtype: int16, scale: 0.00013, zero_point: -9001}
          y: {scale: 0.00019, zero_point: 4003}
        to-qi16: {<<: *same, y: {dtype: int16, scale: auto}}
        to-f32: {<<: *same, y: {dtype: float32}}
        per-axis:
          <<: *same
          positive: {dtype: int8, scale: {cycle: [0.011, 0.05, 0.023]}, axis: 1}
          y: {dtype: uint8, scale: auto}
    inputs: [{with: $function.x, shape: [3, 7, 37]}]
    exclude:
      - type: [narrow-u8, to-qi16, to-f32, per-axis]
        function: [abs, square, sqrt, linear, elu, softplus, gelu]

  - id: activation-input-ranges
    description: Input scales far from the function's own, and zero points at the range's ends.
    <<: *given
    matrix:
      function: *functions
      type:
        coarse: {<<: *qi8, x: {dtype: int8, scale: 1.3, zero_point: 5}}
        fine: {<<: *qi8, x: {dtype: int8, scale: 0.0009, zero_point: 5}}
        offset: {<<: *qu8, x: {dtype: uint8, scale: 0.027, zero_point: 240}}
        coarse-i16: {<<: *qi16, x: {dtype: int16, scale: 0.004}}
      input: {all: {shape: [768], data: patterns}}
    exclude: [{function: sqrt}]

  - id: activation-vanishing-rescale
    description: Inputs millions of times finer than the output give its zero point, and no abort.
    op: Activation
    constant_output: true
    matrix: {function: [relu, abs, leaky_relu, hard_swish, tanh], dtype: [int8, uint8]}
    attrs: {function: $function}
    inputs: [{dtype: $dtype, shape: [35], scale: 5e-7, zero_point: 20}]
    outputs: [{scale: 1, zero_point: 9}]

  - id: activation-far-out
    description: Results beyond int16 and int32 saturate; they must not wrap on the way.
    op: Activation
    matrix:
      function: [relu, abs, square, leaky_relu, linear, elu, hard_swish, gelu]
      type: {qu8: *qu8, qi8: *qi8}
      scale: [0.00003, 7e-10]
    attrs: {function: $function}
    inputs: [{with: $type.x, shape: [256], data: patterns}]
    outputs: [{scale: $scale, zero_point: 20}]
    exclude: [{type: qu8, scale: 7e-10}]

  - id: activation-ties
    description: Exact halves of both signs, beside exact codes, with odd and even zero points.
    op: Activation
    matrix:
      attrs:
        relu: {function: relu}
        abs: {function: abs}
        clamp: {function: clamp, min: -20.5, max: 30.5}
        leaky_relu: {function: leaky_relu, alpha: 0.5}
      dtype: [uint8, int8]
      zero: [64, 65]
    attrs: $attrs
    inputs: [{dtype: $dtype, shape: [256], scale: 0.5, zero_point: 70, data: patterns}]
    outputs: [{scale: 1, zero_point: $zero}]

  - id: activation-integers
    description: Plain integers are exact, also where a float or a narrower integer is not.
    op: Activation
    matrix:
      function:
        relu: {attrs: {function: relu}, low: $type.low, high: $type.high}
        abs: {attrs: {function: abs}, low: $type.low, high: $type.high}
        clamp: {attrs: {function: clamp, min: 3}, low: $type.low, high: $type.high}
        clamp-both: {attrs: {function: clamp, min: 2, max: 6}, low: 0, high: 11}
        square: {attrs: {function: square}, low: $type.least, high: $type.root}
      type:
        i8: {dtype: int8, low: -127, high: 127, least: -11, root: 11}
        u8: {dtype: uint8, low: 0, high: 255, least: 0, root: 15}
        i16: {dtype: int16, low: -32767, high: 32767, least: -181, root: 181}
        i32: {dtype: int32, low: -0x7FFFFFFF, high: 0x7FFFFFFF, least: -46340, root: 46340}
        u32: {dtype: uint32, low: 0, high: 0xFFFFFFFF, least: 0, root: 65535}
        i64:
          {dtype: int64, low: -0x7FFFFFFFFFFFFFFF, high: 0x7FFFFFFFFFFFFFFF, least: -3037000499,
           root: 3037000499}
    attrs: $function.attrs
    inputs:
      - dtype: $type.dtype
        shape: [67]
        data: {generator: uniform, low: $function.low, high: $function.high,
               put: {0: $function.low, 1: 0, -1: $function.high}}

  - id: activation-sweep
    description: A fine sweep over the joints of piecewise approximations, and out into the tails.
    <<: *given
    matrix:
      function: *functions
      type: *floats
      input: {ramp: {shape: [3073], data: {generator: ramp, low: -24, high: 24}}}
    exclude: [{function: [sqrt, relu, abs, square, linear]}]

  - id: activation-exponential-range
    description: Arguments at which a plain exponential overflows or vanishes.
    <<: *given
    matrix:
      function: *functions
      type: *floats
      input:
        far:
          shape: [67]
          data:
            generator: choice
            of: [0, -0.0, 3, -3, 11.5, -11.5, 20, -20, 44.5, -44.5, 87, -87, 88.5, -88.5, 90, -90,
                 104, -104, 200, -200, 710, -710, 1000, -1000, 10000, -10000]
    exclude: [{function: [sqrt, relu, abs, square, linear]}]

  - id: activation-magnitudes
    description: Tiny and huge inputs, whose results are finite.
    <<: *given
    matrix:
      function: *functions
      type:
        f32: {<<: *f32, low: -110, high: 124}
        f16: {<<: *f16, low: -11, high: 13}
        bf16: {<<: *bf16, low: -110, high: 124}
      input: {wide: {shape: [521], data: {generator: magnitudes, low: $type.low, high: $type.high}}}
    exclude: [{function: [sqrt, square]}]

  - id: activation-root-and-square
    description: The whole normal range, and 0, where x times its reciprocal root is NaN.
    op: Activation
    matrix:
      function:
        sqrt: {name: sqrt, range: $type.sqrt, signed: false}
        square: {name: square, range: $type.square, signed: true}
      type:
        f32: &wide {dtype: float32, sqrt: {low: -126, high: 127}, square: {low: -63, high: 63}}
        bf16: {<<: *wide, dtype: bfloat16}
        f16: {dtype: float16, sqrt: {low: -14, high: 15}, square: {low: -7, high: 7}}
    attrs: {function: $function.name}
    inputs:
      - dtype: $type.dtype
        shape: [521]
        data: {generator: magnitudes, with: $function.range, signed: $function.signed,
               put: {0: 0, 5: -0.0, -1: 0}}

  - id: activation-nan
    description: A NaN at the start, the middle and the tail stays NaN, and spoils nothing else.
    tags: [nonfinite]
    <<: *given
    matrix:
      function: *functions
      type: *floats
      input: {nan: {shape: [35], data: {generator: random, put: {0: nan, 17: nan, -1: nan}}}}

  - id: activation-infinities
    description: Each function's limits at the infinities.
    tags: [nonfinite]
    <<: *given
    matrix:
      function: *functions
      type: *floats
      input: {both: {shape: [35], data: {generator: choice, of: [inf, -inf, 1, 2.5]}}}
    exclude: [{function: [gelu, hard_swish, sqrt]}]

  - id: activation-nonfinite-results
    description: Roots of negatives are NaN, squares overflow, and a gate passes infinity on.
    tags: [nonfinite]
    op: Activation
    matrix:
      function:
        sqrt-negative: {name: sqrt, of: [-1, -0.001, 4]}
        sqrt-infinite: {name: sqrt, of: [inf, 0, 4]}
        gelu: {name: gelu, of: [inf, -1]}
        hard_swish: {name: hard_swish, of: [inf, -1]}
        square: {name: square, of: [$type.large, -3]}
      type:
        f32: {dtype: float32, large: -2e19}
        f16: {dtype: float16, large: -256}
        bf16: {dtype: bfloat16, large: -2e19}
    attrs: {function: $function.name}
    inputs: [{dtype: $type.dtype, shape: [19], data: {generator: choice, of: $function.of}}]

  - id: activation-subnormals
    description: Subnormal inputs are kept.
    tags: [subnormal]
    op: Activation
    matrix:
      function: [relu, clamp, abs, sqrt, leaky_relu, linear]
      type:
        f32: {dtype: float32, range: {low: -140, high: -125}}
        f16: {dtype: float16, range: {low: -22, high: -13}}
        bf16: {dtype: bfloat16, range: {low: -132, high: -125}}
    attrs: {function: $function}
    inputs:
      - dtype: $type.dtype
        shape: [35]
        data: {generator: magnitudes, with: $type.range, signed: false}

  - id: activation-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: Activation
    matrix:
      rule:
        two-inputs: {invalid: input_count, inputs: [&float {dtype: float32, shape: [2, 3]}, *float]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [6]}]}
        foreign-parameter: {invalid: function_parameters, attrs: {function: relu, alpha: 0.1}}
        infinite-alpha: {invalid: function_parameters, attrs: {function: elu, alpha: inf}}
        integer-tanh: {invalid: integer_function, inputs: [{dtype: int32, shape: [3]}]}
        reversed-clamp: {invalid: clamp_bounds, attrs: {function: clamp, min: 6, max: 0}}
        integer-output: {invalid: numeric_types, outputs: [{dtype: int32}]}
    with: [$rule, {attrs: {function: tanh}, inputs: [*float]}]
