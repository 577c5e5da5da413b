# GroupNormalization. `p` is the type of gamma and beta.
define:
  - &f32 {x: {dtype: float32}, p: {dtype: float32}, y: {}}
  - &f16 {x: {dtype: float16}, p: {dtype: float16}, y: {}}
  - &floats {f32: *f32, f16: *f16, bf16: {x: {dtype: bfloat16}, p: {dtype: bfloat16}, y: {}}}
  - &types
    <<: *floats
    qi8: {x: {dtype: int8, scale: 0.031, zero_point: -9}, p: {dtype: int8, scale: 0.013}, y: {scale: auto}}
    qi16: {x: {dtype: int16, scale: 0.00013}, p: {dtype: int16, scale: 0.00007}, y: {scale: auto, zero_point: 0}}
  - &layouts
    nhwc: {name: nhwc, shape: [$size.batch, $size.height, $size.width, $size.channels]}
    nchw: {name: nchw, shape: [$size.batch, $size.channels, $size.height, $size.width]}
  - &parameter {with: $type.p, shape: [$size.channels], constant: true}
  - &small {small: {batch: 2, height: 3, width: 4, channels: 6, groups: 3}}
  - &layer
    op: GroupNormalization
    attrs: {groups: $size.groups, layout: $layout.name}
    inputs: [{with: $type.x, shape: $layout.shape}, *parameter, *parameter]
    outputs: [$type.y]
  - &given
    <<: *layer
    inputs: [{with: $type.x, shape: $layout.shape, data: $data}, *parameter, *parameter]
  - &x {dtype: float32, shape: [1, 2, 2, 4]}
  - &p {dtype: float32, shape: [4]}

cases:
  - id: group-norm-worked
    description: Two groups of two channels. Each has a variance of 3.5, so the divisor is 2.
    tags: [worked, smoke]
    op: GroupNormalization
    matrix:
      layout:
        nchw: {name: nchw, shape: [1, 4, 1, 2], x: [1, 2, 3, 6, -7, -12, -10, -11], y: [-1, 0, 0, -3, 3.5, -4, 0.5, -1.5]}
        nhwc: {name: nhwc, shape: [1, 1, 2, 4], x: [1, 3, -7, -10, 2, 6, -12, -11], y: [-1, 0, 3.5, 0.5, 0, -3, -4, -1.5]}
    attrs: {groups: 2, layout: $layout.name, epsilon: 0.5}
    inputs:
      - {dtype: float32, shape: $layout.shape, data: $layout.x}
      - {dtype: float32, data: [2, -2, 3, 4]}
      - {dtype: float32, data: [1, 0, -1, 0.5]}
    outputs: [{data: $layout.y}]

  - id: group-norm-groups
    description: One group, several, and one for each channel, with tails in channels and pixels.
    <<: *layer
    matrix:
      type: *types
      layout: *layouts
      size:
        one: {batch: 3, height: 2, width: 5, channels: 7, groups: 1}
        odd: {batch: 3, height: 3, width: 3, channels: 15, groups: 5}
        cube: {batch: 4, height: 4, width: 4, channels: 4, groups: 2}
        instance: {batch: 2, height: 5, width: 7, channels: 17, groups: 17}
        one-pixel: {batch: 2, height: 1, width: 1, channels: 66, groups: 2}

  - id: group-norm-large
    description: A U-Net's 32 groups, and groups whose sums outgrow a narrow accumulator.
    <<: *layer
    matrix:
      type: {f32: *f32, f16: *f16}
      layout: *layouts
      size:
        unet: {batch: 1, height: 8, width: 8, channels: 160, groups: 32}
        long: {batch: 1, height: 47, width: 45, channels: 4, groups: 2}
    exclude: [{type: f16}]

  - id: group-norm-variance-near-epsilon
    description: Epsilon counts as much as the variance, so its value and its place both show.
    <<: *given
    matrix:
      type: *floats
      layout: *layouts
      size: *small
      epsilon: [1e-5, 1e-6]
      data: {normal: {generator: normal, deviation: 0.002}}
    attrs: {groups: $size.groups, layout: $layout.name, epsilon: $epsilon}

  - id: group-norm-large-mean
    description: A mean of thousands of deviations, at which mean(x²) − mean² has no digit left.
    <<: *given
    matrix:
      layout: *layouts
      size: {<<: *small, instance: {batch: 2, height: 5, width: 5, channels: 3, groups: 3}}
      type: {f32: {<<: *f32, mean: 3000}, f16: {<<: *f16, mean: 600}}
      data: {normal: {generator: normal, mean: $type.mean}}

  - id: group-norm-pointed
    description: Groups with unequal means, squares that overflow float16, and a last outlier.
    <<: *given
    matrix:
      type: *floats
      layout: *layouts
      size: *small
      data:
        ramp: {generator: ramp, low: -20, high: 50}
        large: {generator: uniform, low: -30000, high: 30000}
        outlier: {generator: normal, put: {-1: 700}}

  - id: group-norm-nonfinite
    description: A NaN spoils its own group of its own image, and no other.
    tags: [nonfinite]
    <<: *given
    matrix: {type: *floats, layout: *layouts, size: *small, data: {nan: {generator: random, put: {26: nan}}}}

  - id: group-norm-invalid
    description: A layer that breaks one constraint is rejected by that constraint's name.
    op: GroupNormalization
    matrix:
      rule:
        no-beta: {invalid: input_count, inputs: [*x, *p]}
        two-outputs: {invalid: output_count, outputs: [{}, {}]}
        output-shape: {invalid: output_shape, outputs: [{shape: [4]}]}
        rank: {invalid: nonempty_images, inputs: [*p, *p, *p]}
        groups: {invalid: groups_divide, attrs: {groups: 3}}
        no-groups: {invalid: groups_divide, attrs: {groups: 0}}
        gamma-per-group: {invalid: channel_parameters, inputs: [*x, {dtype: float32, shape: [2]}, *p]}
        epsilon: {invalid: valid_epsilon, attrs: {groups: 2, epsilon: nan}}
        integers: {invalid: real_types, outputs: [{dtype: int32}]}
    with: [$rule, {attrs: {groups: 2}, inputs: [*x, *p, *p]}]
