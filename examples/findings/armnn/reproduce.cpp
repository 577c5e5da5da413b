// The findings of docs/reference/findings/armnn.md, through Arm NN's API alone.
// Exits 1 if any shows.
//   g++ -std=c++17 -o reproduce reproduce.cpp -larmnn && ./reproduce [NAME]
#include <sys/wait.h>
#include <unistd.h>

#include <armnn/ArmNN.hpp>
#include <armnn/BackendHelper.hpp>
#include <armnnUtils/FloatingPointConverter.hpp>
#include <cmath>
#include <cstring>
#include <iostream>
#include <map>

using namespace armnn;
using Floats = std::vector<float>;
using Codes = std::vector<int8_t>;
using Bits = std::vector<uint16_t>;

// Whether two lists are the same, any NaN being like another.
template <class T>
bool same(const std::vector<T> &got, const std::vector<T> &expected) {
    std::cout << "  got";
    for (T value : got) std::cout << ' ' << +value;
    std::cout << "; expected";
    for (T value : expected) std::cout << ' ' << +value;
    std::cout << std::endl;
    auto alike = [](T a, T b) { return a == b || (a != a && b != b); };
    return std::equal(got.begin(), got.end(), expected.begin(), alike);
}

// A network of one layer. Optimize asks CpuRef's ILayerSupport about it, and throws on a no.
struct Single {
    IRuntimePtr runtime = IRuntime::Create({});
    INetworkPtr net = INetwork::Create();

    template <class X, class Y>
    bool gives(IConnectableLayer *layer, TensorInfo x, const std::vector<std::vector<X>> &inputs,
               TensorInfo y, const std::vector<Y> &expected) {
        InputTensors given;
        for (unsigned i = 0; i < inputs.size(); i++) {
            IOutputSlot &slot = net->AddInputLayer(int(i))->GetOutputSlot(0);
            slot.SetTensorInfo(x);
            slot.Connect(layer->GetInputSlot(i));
            given.emplace_back(i, ConstTensor(x, inputs[i].data()));
        }
        layer->GetOutputSlot(0).SetTensorInfo(y);
        layer->GetOutputSlot(0).Connect(net->AddOutputLayer(0)->GetInputSlot(0));
        NetworkId id;
        std::string problem;
        auto optimized = Optimize(*net, {"CpuRef"}, runtime->GetDeviceSpec());
        if (runtime->LoadNetwork(id, std::move(optimized), problem) != Status::Success) {
            std::cout << "  supported, but: " << problem << std::endl;
            return false;
        }
        std::vector<Y> got(expected.size());
        runtime->EnqueueWorkload(id, given, {{0, Tensor(y, got.data())}});
        return same(got, expected);
    }
};

TensorInfo floats(TensorShape shape) { return {shape, DataType::Float32}; }

bool survives_float16(Floats values, const Floats &expected) {
    Bits halves(values.size());
    armnnUtils::FloatingPointConverter::ConvertFloat32To16(&values[0], values.size(), &halves[0]);
    armnnUtils::FloatingPointConverter::ConvertFloat16To32(&halves[0], values.size(), &values[0]);
    return same(values, expected);
}

const std::map<std::string, bool (*)(Single &)> DEFECTS = {
    {"fully-connected-support-aborts", [](Single &) {
         FullyConnectedDescriptor d;
         d.m_BiasEnabled = true;
         TensorInfo x({2, 1}, DataType::QAsymmS8, 1.f), bias({1}, DataType::Signed32, 1.f);
         TensorInfo weights({1, 1}, DataType::QSymmS8, Floats{1}, 0);
         auto cpu = GetILayerSupportByBackendId("CpuRef");
         std::string reason;
         cpu->IsFullyConnectedSupported(x, x, weights, bias, d, Optional<std::string &>(reason));
         return true;  // Either answer would do.
     }},
    {"quantize-per-axis", [](Single &s) {
         TensorInfo y({3, 4}, DataType::QSymmS8, Floats{1, 2, 4, 8}, 1);
         Codes expected{8, 4, 2, 1, 8, 4, 2, 1, 8, 4, 2, 1};
         auto layer = s.net->AddQuantizeLayer();
         return s.gives<float>(layer, floats({3, 4}), {Floats(12, 8)}, y, expected);
     }},
    {"pad-rank-5", [](Single &s) {
         auto layer = s.net->AddPadLayer({{{0, 0}, {0, 0}, {0, 0}, {0, 0}, {1, 0}}});
         TensorInfo x = floats({1, 1, 1, 1, 2}), y = floats({1, 1, 1, 1, 3});
         return s.gives<float>(layer, x, {{5, 6}}, y, Floats{0, 5, 6});
     }},
    {"compare-int32", [](Single &s) {
         auto layer = s.net->AddComparisonLayer({ComparisonOperation::Equal});
         TensorInfo x({2}, DataType::Signed32), y({2}, DataType::Boolean);
         return s.gives<int32_t>(layer, x, {{16777217, 1}, {16777216, 1}}, y, Codes{0, 1});
     }},
    {"softplus-overflows", [](Single &s) {
         auto layer = s.net->AddActivationLayer({ActivationFunction::SoftReLu});
         return s.gives<float>(layer, floats({2}), {{80, 90}}, floats({2}), Floats{80, 90});
     }},
    {"softmax-negative-beta", [](Single &s) {
         SoftmaxDescriptor d;
         d.m_Beta = -1;
         auto layer = s.net->AddSoftmaxLayer(d);
         return s.gives<float>(layer, floats({2}), {{0, 200}}, floats({2}), Floats{1, 0});
     }},
    {"float16-ties", [](Single &) { return survives_float16({2049, 2051}, {2048, 2052}); }},
    {"float16-nan", [](Single &) {
         uint32_t bits = 0x7F800001;
         float nan;
         std::memcpy(&nan, &bits, sizeof nan);
         return survives_float16({nan, 0}, {nan, 0});
     }},
    {"max-pool-minus-infinity", [](Single &s) {
         Pooling2dDescriptor d;
         d.m_PoolWidth = d.m_PoolHeight = d.m_StrideX = d.m_StrideY = 1;
         TensorInfo image = floats({1, 1, 1, 2});
         Floats values{-INFINITY, 1};
         return s.gives<float>(s.net->AddPooling2dLayer(d), image, {values}, image, values);
     }},
    {"mean-rank-5-aborts", [](Single &s) {
         auto layer = s.net->AddMeanLayer({{0}, false});
         TensorInfo x = floats({2, 1, 1, 1, 2}), y = floats({1, 1, 1, 2});
         return s.gives<float>(layer, x, {{1, 2, 3, 6}}, y, Floats{2, 4});
     }},
    {"bfloat16-bias-does-not-load", [](Single &s) {
         Convolution2dDescriptor d;
         d.m_StrideX = d.m_StrideY = 1, d.m_BiasEnabled = true;
         uint16_t three = 0x4040, four = 0x4080;
         TensorInfo image({1, 1, 1, 2}, DataType::BFloat16), one({1, 1, 1, 1}, DataType::BFloat16);
         Optional<ConstTensor> bias(ConstTensor({{1}, DataType::BFloat16}, &four));
         auto layer = s.net->AddConvolution2dLayer(d, {one, &three}, bias);
         return s.gives<uint16_t>(layer, image, {{0x3F80, 0x4000}}, image, Bits{0x40E0, 0x4120});
     }},
    {"bias-scale-does-not-load", [](Single &s) {
         Convolution2dDescriptor d;
         d.m_StrideX = d.m_StrideY = 1, d.m_BiasEnabled = true;
         int8_t three = 3;
         int32_t two = 2;
         TensorInfo image({1, 1, 1, 2}, DataType::QAsymmS8, 1.f);
         TensorInfo one({1, 1, 1, 1}, DataType::QAsymmS8, 1.f);
         Optional<ConstTensor> bias(ConstTensor({{1}, DataType::Signed32, 2.f}, &two));
         auto layer = s.net->AddConvolution2dLayer(d, {one, &three}, bias);
         return s.gives<int8_t>(layer, image, {{1, 2}}, image, Codes{7, 10});
     }},
};

int main(int count, char **arguments) {
    if (count > 1 && !DEFECTS.count(arguments[1])) {
        std::cerr << "unknown defect " << arguments[1] << std::endl;
        return 2;
    }
    int shown = 0;
    for (auto &[name, is_right] : DEFECTS) {
        if (count > 1 && name != arguments[1]) continue;
        std::cout << name << std::endl;
        // In a child, since some end the process.
        if (fork() == 0) {
            Single single;
            _exit(!is_right(single));
        }
        int status;
        wait(&status);
        if (WIFSIGNALED(status)) std::cout << "  " << strsignal(WTERMSIG(status)) << std::endl;
        shown += status != 0;
    }
    std::cout << shown << " reproduced" << std::endl;
    return shown > 0;
}
