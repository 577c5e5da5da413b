// One refkit layer as an Arm NN network. Each function asks ILayerSupport, then adds its layer.
#pragma once

#include <armnn/BackendHelper.hpp>
#include <armnnUtils/Transpose.hpp>
#include <cmath>
#include <list>
#include <map>
#include <numeric>
#include <tuple>

#include "armnn_tensors.hpp"

struct Support {
    ILayerSupportSharedPtr cpu = GetILayerSupportByBackendId("CpuRef");
    std::string reason;
    Optional<std::string &> why{reason};

    void ask(bool supported) { require(supported, "ILayerSupport: " + reason); }
};

struct Builder : Support {
    const rk_layer &layer;
    INetworkPtr network = INetwork::Create();
    // The network's inputs and its output. A layer may view them in another shape.
    std::vector<TensorInfo> inputs{tensor_info(layer.inputs[0])};
    TensorInfo y = tensor_info(layer.outputs[0]);

    explicit Builder(const rk_layer &source) : layer(source) {
        static const std::map<std::string, IConnectableLayer *(Builder::*)()> adders = {
            {"Activation", &Builder::activation},
            {"BatchNormalization", &Builder::batch_normalization},
            {"Comparison", &Builder::comparison},
            {"Concat", &Builder::concat},
            {"Convolution2d", &Builder::convolution},
            {"DepthwiseConvolution2d", &Builder::depthwise},
            {"Dequantize", &Builder::dequantize},
            {"ElementwiseBinary", &Builder::binary},
            {"FullyConnected", &Builder::fully_connected},
            {"Mean", &Builder::mean},
            {"Pad", &Builder::pad},
            {"Pooling2d", &Builder::pooling},
            {"Quantize", &Builder::quantize},
            {"Reshape", &Builder::reshape},
            {"Resize", &Builder::resize},
            {"Softmax", &Builder::softmax},
            {"Transpose", &Builder::transpose},
        };
        require(adders.count(layer.op), std::string("Arm NN has no ") + layer.op);
        IConnectableLayer *last = (this->*adders.at(layer.op))();
        for (unsigned i = 0; i < inputs.size(); i++)
            connect(network->AddInputLayer(int(i)), inputs[i], last, i);
        // Encoding is monotonic, so a clamp after it gives what a fused one gives.
        if (rk_json bounds = attr("clamp")) {
            float low = rk_number(rk_item(bounds, 0)), high = rk_number(rk_item(bounds, 1));
            last = connect(last, y, activate(y, {ActivationFunction::BoundedReLu, high, low}));
        }
        connect(last, y, network->AddOutputLayer(0));
    }

private:
    std::list<std::vector<char>> buffers;

    TensorInfo &x() { return inputs[0]; }
    rk_json attr(const char *name) { return rk_attr(&layer, name); }
    float number(const char *name) { return float(rk_number(attr(name))); }
    DataLayout layout() {
        return rk_is(attr("layout"), "nchw") ? DataLayout::NCHW : DataLayout::NHWC;
    }

    static IConnectableLayer *connect(IConnectableLayer *from, const TensorInfo &info,
                                      IConnectableLayer *to, unsigned slot = 0) {
        from->GetOutputSlot(0).SetTensorInfo(info);
        from->GetOutputSlot(0).Connect(to->GetInputSlot(slot));
        return to;
    }

    // Weights and the like are part of their layer. In `supports`, zeros stand in for them.
    ConstTensor constant(int index, bool bias = false) {
        const rk_tensor &tensor = layer.inputs[index];
        require(tensor.constant, "Arm NN needs input " + std::to_string(index) + " constant");
        const void *data = tensor.data ? tensor.data : buffers.emplace_back(tensor.bytes).data();
        return {tensor_info(tensor, 1, bias), data};
    }

    using Bias = Optional<ConstTensor>;
    Bias bias() { return layer.input_count > 2 ? Bias(constant(2, true)) : Bias(); }
    Optional<TensorInfo> bias_info() {
        if (!bias().has_value()) return EmptyOptional();
        return bias().value().GetInfo();
    }

    // Operands broadcast only at equal ranks.
    void take_all_inputs() {
        inputs.clear();
        for (int i = 0; i < layer.input_count; i++)
            inputs.push_back(tensor_info(layer.inputs[i], int(y.GetNumDimensions())));
    }

    template <class Descriptor>
    Descriptor windowed() {
        Descriptor d;
        Sizes stride = sizes(attr("stride")), padding = sizes(attr("padding"));
        d.m_StrideY = stride[0], d.m_StrideX = stride[1];
        d.m_PadTop = padding[0], d.m_PadBottom = padding[1];
        d.m_PadLeft = padding[2], d.m_PadRight = padding[3];
        d.m_DataLayout = layout();
        return d;
    }

    template <class Descriptor>
    Descriptor convolving() {
        auto d = windowed<Descriptor>();
        Sizes dilation = sizes(attr("dilation"));
        d.m_DilationY = dilation[0], d.m_DilationX = dilation[1];
        d.m_BiasEnabled = bias().has_value();
        return d;
    }

    IConnectableLayer *activate(const TensorInfo &input, const ActivationDescriptor &d) {
        ask(cpu->IsActivationSupported(input, y, d, why));
        return network->AddActivationLayer(d);
    }

    IConnectableLayer *activation() {
        using F = ActivationFunction;
        auto function = choose<F>(attr("function"), {
            {"relu", F::ReLu}, {"clamp", F::BoundedReLu}, {"leaky_relu", F::LeakyReLu},
            {"sigmoid", F::Sigmoid}, {"tanh", F::TanH}, {"softplus", F::SoftReLu},
            {"elu", F::Elu}, {"hard_swish", F::HardSwish}, {"linear", F::Linear},
            {"abs", F::Abs}, {"sqrt", F::Sqrt}, {"square", F::Square}});
        bool clamps = function == F::BoundedReLu;
        float a = number(clamps ? "max" : "alpha"), b = number(clamps ? "min" : "beta");
        return activate(x(), {function, a, b});
    }

    IConnectableLayer *binary() {
        using S = ILayerSupport;
        using N = INetwork;
        using Methods =
            std::pair<decltype(&S::IsAdditionSupported), decltype(&N::AddAdditionLayer)>;
        auto [is_supported, add] = choose<Methods>(attr("operation"), {
            {"add", {&S::IsAdditionSupported, &N::AddAdditionLayer}},
            {"sub", {&S::IsSubtractionSupported, &N::AddSubtractionLayer}},
            {"mul", {&S::IsMultiplicationSupported, &N::AddMultiplicationLayer}},
            {"div", {&S::IsDivisionSupported, &N::AddDivisionLayer}},
            {"maximum", {&S::IsMaximumSupported, &N::AddMaximumLayer}},
            {"minimum", {&S::IsMinimumSupported, &N::AddMinimumLayer}}});
        take_all_inputs();
        ask((*cpu.*is_supported)(inputs[0], inputs[1], y, why));
        return (*network.*add)(nullptr);
    }

    IConnectableLayer *comparison() {
        using C = ComparisonOperation;
        ComparisonDescriptor d(choose<C>(attr("operation"), {
            {"equal", C::Equal}, {"greater", C::Greater}, {"greater_equal", C::GreaterOrEqual},
            {"not_equal", C::NotEqual}, {"less", C::Less}, {"less_equal", C::LessOrEqual}}));
        take_all_inputs();
        ask(cpu->IsComparisonSupported(inputs[0], inputs[1], y, d, why));
        return network->AddComparisonLayer(d);
    }

    IConnectableLayer *softmax() {
        SoftmaxDescriptor d;
        d.m_Axis = int(number("axis")), d.m_Beta = number("beta");
        ask(cpu->IsSoftmaxSupported(x(), y, d, why));
        // Optimize warns that any other quantization is incorrect, and replaces it.
        require(y.GetDataType() != DataType::QAsymmU8 ||
                    (y.GetQuantizationScale() == 1.f / 256 && y.GetQuantizationOffset() == 0),
                "Arm NN gives a uint8 Softmax the scale 1/256 and the zero point 0");
        return network->AddSoftmaxLayer(d);
    }

    IConnectableLayer *fully_connected() {
        FullyConnectedDescriptor d;
        d.m_BiasEnabled = bias().has_value(), d.m_TransposeWeightMatrix = true;
        ConstTensor weights = constant(1);
        unsigned n = weights.GetShape()[0], k = weights.GetShape()[1];
        x().SetShape({x().GetNumElements() / k, k});
        y.SetShape({y.GetNumElements() / n, n});
        TensorInfo biases = d.m_BiasEnabled ? bias_info().value() : TensorInfo();
        ask(cpu->IsFullyConnectedSupported(x(), y, weights.GetInfo(), biases, d, why));
        return network->AddFullyConnectedLayer(d, weights, bias());
    }

    IConnectableLayer *convolution() {
        require(number("groups") == 1, "Arm NN has no grouped convolution");
        auto d = convolving<Convolution2dDescriptor>();
        ConstTensor weights = constant(1);
        ask(cpu->IsConvolution2dSupported(x(), y, d, weights.GetInfo(), bias_info(), why));
        return network->AddConvolution2dLayer(d, weights, bias());
    }

    IConnectableLayer *depthwise() {
        auto d = convolving<DepthwiseConvolution2dDescriptor>();
        // Our weights are [H, W, C, M] in memory. Arm NN's are [M, C, H, W], with scales on axis 0.
        ConstTensor ours = constant(1);
        TensorInfo info = ours.GetInfo();
        unsigned h = info.GetShape()[1], w = info.GetShape()[2];
        unsigned c = x().GetShape()[layout() == DataLayout::NCHW ? 1 : 3];
        unsigned m = info.GetShape()[3] / c;
        info.SetShape({m, c, h, w});
        if (info.HasPerAxisQuantization()) info.SetQuantizationDim(0u);
        void *data = buffers.emplace_back(info.GetNumBytes()).data();
        armnnUtils::Transpose({h, w, c, m}, {3, 2, 0, 1}, ours.GetMemoryArea(), data,
                              GetDataTypeSize(info.GetDataType()));
        ask(cpu->IsDepthwiseConvolutionSupported(x(), y, d, info, bias_info(), why));
        return network->AddDepthwiseConvolution2dLayer(d, ConstTensor(info, data), bias());
    }

    IConnectableLayer *pooling() {
        using P = PoolingAlgorithm;
        require(sizes(attr("dilation")) == Sizes{1, 1}, "Arm NN has no dilated pooling");
        auto d = windowed<Pooling2dDescriptor>();
        d.m_PoolType = choose<P>(attr("function"),
                                 {{"max", P::Max}, {"average", P::Average}, {"l2", P::L2}});
        d.m_PoolHeight = sizes(attr("window"))[0], d.m_PoolWidth = sizes(attr("window"))[1];
        if (rk_is(attr("rounding"), "ceil")) d.m_OutputShapeRounding = OutputShapeRounding::Ceiling;
        if (rk_true(attr("count_padding"))) d.m_PaddingMethod = PaddingMethod::IgnoreValue;
        ask(cpu->IsPooling2dSupported(x(), y, d, why));
        return network->AddPooling2dLayer(d);
    }

    IConnectableLayer *resize() {
        ResizeDescriptor d;
        d.m_TargetHeight = sizes(attr("size"))[0], d.m_TargetWidth = sizes(attr("size"))[1];
        if (rk_is(attr("method"), "bilinear")) d.m_Method = ResizeMethod::Bilinear;
        d.m_AlignCorners = rk_true(attr("align_corners"));
        d.m_HalfPixelCenters = rk_true(attr("half_pixel_centers"));
        d.m_DataLayout = layout();
        ask(cpu->IsResizeSupported(x(), y, d, why));
        return network->AddResizeLayer(d);
    }

    IConnectableLayer *reshape() {
        ReshapeDescriptor d(y.GetShape());
        ask(cpu->IsReshapeSupported(x(), y, d, why));
        return network->AddReshapeLayer(d);
    }

    IConnectableLayer *transpose() {
        Sizes order = layer.inputs[0].rank ? sizes(attr("permutation")) : Sizes{0};
        TransposeDescriptor d(PermutationVector(order.data(), order.size()));
        ask(cpu->IsTransposeSupported(x(), y, d, why));
        return network->AddTransposeLayer(d);
    }

    IConnectableLayer *pad() {
        require(rk_is(attr("mode"), "constant"), "Arm NN pads only with a constant");
        PadDescriptor d;
        for (rk_json pair = rk_first(attr("padding")); pair; pair = rk_next(pair))
            d.m_PadList.emplace_back(sizes(pair)[0], sizes(pair)[1]);
        d.m_PadList.resize(y.GetNumDimensions());  // for a scalar
        ask(cpu->IsPadSupported(x(), y, d, why));
        // The value is a stored code.
        float value = number("value"), scale = y.GetQuantizationScale();
        int zero = y.GetQuantizationOffset();
        switch (y.GetDataType()) {
            case DataType::QAsymmU8: d.m_PadValue = Quantize<uint8_t>(value, scale, zero); break;
            case DataType::QAsymmS8: d.m_PadValue = Quantize<int8_t>(value, scale, zero); break;
            case DataType::QSymmS16: d.m_PadValue = Quantize<int16_t>(value, scale, zero); break;
            default: d.m_PadValue = value;
        }
        return network->AddPadLayer(d);
    }

    IConnectableLayer *concat() {
        take_all_inputs();
        std::vector<TensorShape> shapes;
        std::vector<const TensorInfo *> infos;
        for (auto &input : inputs) shapes.push_back(input.GetShape()), infos.push_back(&input);
        unsigned axis = axis_of(layer.outputs[0], attr("axis"));
        auto d = CreateDescriptorForConcatenation(shapes.begin(), shapes.end(), axis);
        ask(cpu->IsConcatSupported(infos, y, d, why));
        return network->AddConcatLayer(d);
    }

    IConnectableLayer *mean() {
        MeanDescriptor d({}, rk_true(attr("keep_dims")));
        for (rk_json axis = rk_first(attr("axes")); axis; axis = rk_next(axis))
            d.m_Axis.push_back(axis_of(layer.inputs[0], axis));
        require(!d.m_Axis.empty(), "to Arm NN, no axes means all of them");
        ask(cpu->IsMeanSupported(x(), y, d, why));
        return network->AddMeanLayer(d);
    }

    IConnectableLayer *batch_normalization() {
        // The layer takes four axes, so those before and after the channels are merged.
        const rk_tensor &input = layer.inputs[0];
        const size_t *channels = input.shape + axis_of(input, attr("axis"));
        unsigned before = std::accumulate(input.shape, channels, 1u, std::multiplies<>());
        unsigned c = *channels, after = input.count / before / c;
        x().SetShape(after == 1 ? TensorShape{1, before, 1, c} : TensorShape{before, c, after, 1});
        y.SetShape(x().GetShape());
        BatchNormalizationDescriptor d;
        d.m_Eps = number("epsilon");
        d.m_DataLayout = after == 1 ? DataLayout::NHWC : DataLayout::NCHW;
        auto mean = constant(1), variance = constant(2), gamma = constant(3), beta = constant(4);
        ask(cpu->IsBatchNormalizationSupported(x(), y, mean.GetInfo(), variance.GetInfo(),
                                               beta.GetInfo(), gamma.GetInfo(), d, why));
        return network->AddBatchNormalizationLayer(d, mean, variance, beta, gamma);
    }

    IConnectableLayer *quantize() {
        ask(cpu->IsQuantizeSupported(x(), y, why));
        return network->AddQuantizeLayer();
    }

    IConnectableLayer *dequantize() {
        ask(cpu->IsDequantizeSupported(x(), y, why));
        return network->AddDequantizeLayer();
    }
};
