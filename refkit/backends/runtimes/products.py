"""The ops that runtimes hand to their matrix kernels, which have settings of their own."""

PRODUCTS = ("BatchMatMul", "FullyConnected", "Convolution2d", "DepthwiseConvolution2d")
