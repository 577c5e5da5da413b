# Graphs shared among rule sets. GpuFsa takes sigmoid, tanh and add; only CpuRef takes relu.
define:
  - &x {dtype: float32, shape: [1, 4, 4, 2]}
  - &sigmoid {op: Activation, attrs: {function: sigmoid}}
  - &relu {op: Activation, attrs: {function: relu}}
  - &add {op: ElementwiseBinary, attrs: {operation: add}}
  - &block
    inputs: {x: *x}
    constants:
      w: {dtype: float32, shape: [2, 3, 3, 2]}
    layers:
      - {name: conv, op: Convolution2d, inputs: [x, w]}
      - {name: relu, with: *relu, inputs: [conv]}
      - {name: pool, op: Pooling2d, attrs: {function: max, window: [2, 2]}, inputs: [relu]}
      - {name: gate, with: *sigmoid, inputs: [pool]}
      - {name: softmax, op: Softmax, inputs: [gate]}
    outputs: [softmax]

cases:
  - id: partition-falls-back
    description: Each layer that the GPU refuses goes to the CPU, and the reason is kept.
    tags: [smoke]
    graph: *block
    partition: [gpu_fsa, cpu_ref]
    partitions:
      - gpu_fsa: [conv]
      - cpu_ref: [relu]
      - gpu_fsa: [pool, gate]
      - cpu_ref: [softmax]
    refusals:
      conv: {}
      relu: {gpu_fsa: activation_function}
      softmax: {gpu_fsa: no_softmax}

  - id: partition-prefers-the-first
    description: A later set gets nothing that an earlier one takes.
    graph: *block
    partition: [cpu_ref, gpu_fsa]
    partitions:
      - cpu_ref: [conv, relu, pool, gate, softmax]

  - id: partition-without-fallback
    description: Layers that nobody takes belong to no partition, and part their neighbours.
    graph: *block
    partition: [gpu_fsa]
    partitions:
      - gpu_fsa: [conv]
      - gpu_fsa: [pool, gate]

  - id: partition-nobody-takes
    description: A layer that nobody takes has a reason from every set.
    graph:
      inputs: {x: *x}
      layers:
        - {name: add, op: ElementwiseBinary, attrs: {operation: add, clamp: [0, 6]}, inputs: [x, x]}
        - {name: narrow, op: ConvertFp32ToBf16, inputs: [add]}
      outputs: [narrow]
    partition: [gpu_fsa, cpu_ref]
    partitions: []
    refusals:
      add: {gpu_fsa: no_clamp, cpu_ref: no_clamp}
      narrow: {gpu_fsa: layer_type, cpu_ref: layer_type}

  - id: partition-diamond
    description: Two adjacent GPU layers stay apart when a path between them visits the CPU.
    tags: [smoke]
    graph:
      inputs: {x: *x}
      layers:
        - {name: top, with: *sigmoid, inputs: [x]}
        - {name: side, with: *relu, inputs: [top]}
        - {name: bottom, with: *add, inputs: [top, side]}
      outputs: [bottom]
    partition: [gpu_fsa, cpu_ref]
    partitions:
      - gpu_fsa: [top]
      - cpu_ref: [side]
      - gpu_fsa: [bottom]

  - id: partition-crossing-branches
    description: The CPU feeds a later GPU layer, which therefore cannot join the earlier ones.
    graph:
      inputs: {x: *x}
      layers:
        - {name: gpu1, with: *sigmoid, inputs: [x]}
        - {name: cpu1, with: *relu, inputs: [gpu1]}
        - {name: gpu2, with: *sigmoid, inputs: [gpu1]}
        - {name: cpu2, op: ElementwiseBinary, attrs: {operation: div}, inputs: [cpu1, gpu2]}
        - {name: gpu3, with: *add, inputs: [gpu2, cpu1]}
      outputs: [cpu2, gpu3]
    partition: [gpu_fsa, cpu_ref]
    partitions:
      - gpu_fsa: [gpu1, gpu2]
      - cpu_ref: [cpu1, cpu2]
      - gpu_fsa: [gpu3]

  - id: partition-side-feed
    description: Weights that the CPU prepares do not split the GPU's chain.
    graph:
      inputs: {x: *x}
      constants:
        codes: {dtype: int8, shape: [2], scale: 0.5}
      layers:
        - {name: first, with: *sigmoid, inputs: [x]}
        - {name: offsets, op: Dequantize, inputs: [codes], outputs: [{dtype: float32}]}
        - {name: second, with: *add, inputs: [first, offsets]}
      outputs: [second]
    partition: [gpu_fsa, cpu_ref]
    partitions:
      - cpu_ref: [offsets]
      - gpu_fsa: [first, second]

  - id: partition-side-output
    description: A branch that leaves for the CPU and never returns does not split the chain.
    graph:
      inputs: {x: *x}
      layers:
        - {name: first, with: *sigmoid, inputs: [x]}
        - {name: tap, with: *relu, inputs: [first]}
        - {name: second, with: *sigmoid, inputs: [first]}
      outputs: [tap, second]
    partition: [gpu_fsa, cpu_ref]
    partitions:
      - gpu_fsa: [first, second]
      - cpu_ref: [tap]

  - id: partition-shared-input
    description: Reading the same input does not connect two layers.
    graph:
      inputs: {x: *x}
      layers:
        - {name: left, with: *sigmoid, inputs: [x]}
        - {name: right, with: *sigmoid, inputs: [x]}
      outputs: [left, right]
    partition: [gpu_fsa, cpu_ref]
    partitions:
      - gpu_fsa: [left]
      - gpu_fsa: [right]
