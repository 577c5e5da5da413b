// Arm NN 20.08's reference backend, CpuRef, as a refkit backend.
#include <armnnUtils/FloatingPointConverter.hpp>

#include "armnn_layers.hpp"

static IRuntime *runtime;

// A layer's network, loaded on its first run and kept for the later ones.
struct Loaded {
    NetworkId id;
    InputTensors inputs;
    OutputTensors outputs;

    explicit Loaded(const rk_layer &layer) {
        Builder built(layer);
        auto optimized = Optimize(*built.network, {"CpuRef"}, runtime->GetDeviceSpec());
        std::string problem;
        Status status = runtime->LoadNetwork(id, std::move(optimized), problem);
        require(status == Status::Success, problem);
        for (size_t i = 0; i < built.inputs.size(); i++)
            inputs.emplace_back(i, ConstTensor(built.inputs[i], layer.inputs[i].data));
        outputs.emplace_back(0, Tensor(built.y, layer.outputs[0].data));
    }
    ~Loaded() { runtime->UnloadNetwork(id); }
};

// Only the optimizer adds conversion layers, so these call the functions behind their workloads.
static bool is_conversion(const rk_layer &layer) { return !strncmp(layer.op, "Convert", 7); }

static void convert(const rk_layer &layer) {
    using C = armnnUtils::FloatingPointConverter;
    std::string op = layer.op;
    void *from = layer.inputs[0].data, *to = layer.outputs[0].data;
    size_t count = layer.inputs[0].count;
    if (op == "ConvertFp32ToFp16") C::ConvertFloat32To16((float *)from, count, to);
    if (op == "ConvertFp16ToFp32") C::ConvertFloat16To32(from, count, (float *)to);
    if (op == "ConvertFp32ToBf16") C::ConvertFloat32ToBFloat16((float *)from, count, to);
    if (op == "ConvertBf16ToFp32") C::ConvertBFloat16ToFloat32(from, count, (float *)to);
}

static void ask_conversion(const rk_layer &layer) {
    std::string op = layer.op;
    TensorInfo x = tensor_info(layer.inputs[0]), y = tensor_info(layer.outputs[0]);
    Support s;
    if (op == "ConvertFp32ToFp16") s.ask(s.cpu->IsConvertFp32ToFp16Supported(x, y, s.why));
    if (op == "ConvertFp16ToFp32") s.ask(s.cpu->IsConvertFp16ToFp32Supported(x, y, s.why));
    if (op == "ConvertFp32ToBf16") s.ask(s.cpu->IsConvertFp32ToBf16Supported(x, y, s.why));
    if (op == "ConvertBf16ToFp32") s.ask(s.cpu->IsConvertBf16ToFp32Supported(x, y, s.why));
}

// What an action throws, as text that outlives the call, or null.
template <class Action>
static const char *problem_of(Action action) {
    static std::string problem;
    try {
        action();
        return nullptr;
    } catch (const std::exception &exception) {
        return (problem = exception.what()).c_str();
    }
}

static const char *supports(const rk_layer *layer) {
    return problem_of([&] {
        if (is_conversion(*layer)) return ask_conversion(*layer);
        Builder discarded(*layer);
    });
}

static const char *run(rk_layer *layer) {
    return problem_of([&] {
        if (is_conversion(*layer)) return convert(*layer);
        if (!layer->state) layer->state = new Loaded(*layer);
        auto &loaded = *static_cast<Loaded *>(layer->state);
        Status status = runtime->EnqueueWorkload(loaded.id, loaded.inputs, loaded.outputs);
        require(status == Status::Success, "EnqueueWorkload failed");
    });
}

static void release(rk_layer *layer) { delete static_cast<Loaded *>(layer->state); }

// The kernels that pick a value with std::max and std::min drop a NaN.
static bool drops_nan(const rk_layer *layer) {
    rk_json function = rk_attr(layer, "function"), operation = rk_attr(layer, "operation");
    return rk_is(function, "relu") || rk_is(function, "clamp") || rk_is(function, "max") ||
           rk_is(operation, "maximum") || rk_is(operation, "minimum") || rk_attr(layer, "clamp");
}

// The optimizer converts the float32 weights and parameters of a float16 layer to float16.
static bool narrows_constants(const rk_layer *layer) {
    const rk_tensor *x = layer->inputs;
    auto single = [](const rk_tensor &t) { return t.constant && !strcmp(t.dtype, "float32"); };
    return !strcmp(x->dtype, "float16") && std::any_of(x, x + layer->input_count, single);
}

static const char *numerics(const rk_layer *layer) {
    if (layer->outputs[0].scale_count) return R"({"ties":"away"})";
    static std::string json;
    bool loses_nan = strstr(layer->outputs[0].dtype, "float") && drops_nan(layer);
    json = std::string(R"({"nan_unspecified":)") + (loses_nan ? "true" : "false") +
           (narrows_constants(layer) ? R"(,"operands":"float16"})" : "}");
    return json.c_str();
}

int main() {
    ConfigureLogging(true, false, LogSeverity::Warning);
    IRuntimePtr owner = IRuntime::Create({});  // which also loads CpuRef
    runtime = owner.get();
    std::string version = std::string("Arm NN ") + ARMNN_VERSION + " CpuRef";
    rk_backend backend = {version.c_str(), supports, run, numerics, release, 0, 1};
    return rk_serve(&backend);
}
