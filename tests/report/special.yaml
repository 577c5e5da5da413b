cases:
  - id: activation
    op: Activation
    matrix:
      function: [gelu, relu]
      x:
        nan: {dtype: float32, shape: [4], data: [.nan, 0, 20, 30]}
        short: {dtype: float32, shape: [40]}
        long: {dtype: float32, shape: [90]}
    attrs: {function: $function}
    inputs: [$x]
  - id: binary
    op: ElementwiseBinary
    matrix:
      operation: [power, add]
      x:
        tiny: {dtype: float32, shape: [4], data: [1.0e-40, 3.0e-41, 2.0e-40, 2]}
        short: {dtype: float32, shape: [40]}
        long: {dtype: float32, shape: [90]}
    attrs: {operation: $operation}
    inputs: [$x, $x]
