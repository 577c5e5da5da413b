# The case of requests.txt and replies.txt, whose tensors are readable as letters.
cases:
  - {id: letters, op: Activation, attrs: {function: abs}, inputs: [{dtype: int8, data: [65, 66, 67]}]}
