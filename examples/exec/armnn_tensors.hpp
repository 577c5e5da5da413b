// refkit's tensors and attributes in Arm NN's terms.
#pragma once

#include <algorithm>
#include <armnn/ArmNN.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "refkit.h"

using namespace armnn;
using Sizes = std::vector<unsigned>;

// What this throws in `supports` becomes the reason for declining.
inline void require(bool condition, const std::string &otherwise) {
    if (!condition) throw std::invalid_argument(otherwise);
}

inline std::string text(rk_json value) { return {value + 1, rk_after(value) - 1}; }

// The meaning of one of an attribute's choices.
template <class T>
T choose(rk_json value, std::initializer_list<std::pair<const char *, T>> meanings) {
    for (auto &[name, meaning] : meanings)
        if (rk_is(value, name)) return meaning;
    throw std::invalid_argument("Arm NN has no " + text(value));
}

inline Sizes sizes(rk_json list) {
    Sizes result;
    for (rk_json item = rk_first(list); item; item = rk_next(item))
        result.push_back(unsigned(rk_number(item)));
    return result;
}

// An axis of a tensor, which may count from the end.
inline unsigned axis_of(const rk_tensor &tensor, rk_json axis) {
    return unsigned(rk_number(axis) + (rk_number(axis) < 0 ? tensor.rank : 0));
}

inline DataType data_type(const rk_tensor &tensor, bool bias) {
    std::string dtype = tensor.dtype;
    bool symmetric = std::all_of(tensor.zero_points, tensor.zero_points + tensor.scale_count,
                                 [](int64_t zero_point) { return zero_point == 0; });
    if (!tensor.scale_count) {
        if (dtype == "float32") return DataType::Float32;
        if (dtype == "float16") return DataType::Float16;
        if (dtype == "bfloat16") return DataType::BFloat16;
        if (dtype == "int32") return DataType::Signed32;
        require(dtype == "bool", "Arm NN has no plain " + dtype);
        return DataType::Boolean;
    }
    if (dtype == "uint8" && tensor.axis < 0) return DataType::QAsymmU8;
    if (dtype == "int8" && tensor.axis < 0) return DataType::QAsymmS8;
    if (dtype == "int8" && symmetric) return DataType::QSymmS8;
    if (dtype == "int16" && symmetric && tensor.axis < 0) return DataType::QSymmS16;
    require(dtype == "int32" && symmetric && bias, "Arm NN has no " + dtype + " quantized so");
    return DataType::Signed32;
}

// Leading axes of length 1 are added up to `rank`, which leaves the bytes as they are.
inline TensorInfo tensor_info(const rk_tensor &tensor, int rank = 1, bool bias = false) {
    require(tensor.count, "Arm NN has no empty tensors: a length of 0 means unknown");
    int added = std::max(rank - tensor.rank, 0);
    Sizes shape(added, 1);
    shape.insert(shape.end(), tensor.shape, tensor.shape + tensor.rank);
    TensorInfo info(shape.size(), shape.data(), data_type(tensor, bias));
    if (tensor.scale_count) {
        info.SetQuantizationScales({tensor.scales, tensor.scales + tensor.scale_count});
        info.SetQuantizationOffset(int32_t(tensor.zero_points[0]));
    }
    if (tensor.axis >= 0) info.SetQuantizationDim(unsigned(tensor.axis + added));
    return info;
}
