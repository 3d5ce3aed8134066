#pragma once

#include "engine/base/result.h"

namespace taxoscope {

enum class Device : std::uint8_t { Auto, Cpu, Cuda };

enum class Precision : std::uint8_t { Auto, Fp32, Fp16, Bf16, Int8 };

[[nodiscard]] QString nameOf(Device device);
[[nodiscard]] QString nameOf(Precision precision);

/// Where and how exactly a model computes.
struct Runtime
{
    /// Replaces `Auto`, and a precision that the device lacks, with what this machine has.
    [[nodiscard]] Result<Runtime> resolved() const;

    /// Such as "CPU, int8".
    [[nodiscard]] QString description() const;

    Device device = Device::Auto;
    Precision precision = Precision::Auto;
};

/// Keeps libtorch and oneDNN on the calling thread. Work is spread by giving each core its own photo, which needs no
/// synchronisation within a model.
void computeOnThisThreadOnly();

} // namespace taxoscope
