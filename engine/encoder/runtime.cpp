#include "engine/encoder/runtime.h"

#include "engine/encoder/cpu/cpubackend.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>

#include <mutex>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

Precision bestPrecision(Device device)
{
    if (device == Device::Cuda)
        return Precision::Fp16;
    return cpuHasInt8() ? Precision::Int8 : Precision::Fp32;
}

} // namespace

Result<Runtime> Runtime::resolved() const
{
    Runtime result = *this;
    if (device == Device::Auto)
        result.device = precision != Precision::Int8 && at::hasCUDA() ? Device::Cuda : Device::Cpu;
    else if (device == Device::Cuda && !at::hasCUDA())
        return failure(Tr::tr("No CUDA device is usable; check the NVIDIA driver, or choose the device “cpu”."));
    if (precision == Precision::Auto)
        result.precision = bestPrecision(result.device);

    // The description shows these fallbacks.
    if (result.device == Device::Cuda && precision == Precision::Int8)
        result.precision = Precision::Fp16;
    if (result.device == Device::Cpu
        && (precision == Precision::Fp16 || (precision == Precision::Bf16 && !cpuHasBf16())
            || (precision == Precision::Int8 && !cpuHasInt8())))
        result.precision = Precision::Fp32;
    return result;
}

QString nameOf(Device device)
{
    return QStringList{u"auto"_s, u"cpu"_s, u"cuda"_s}.at(std::to_underlying(device));
}

QString nameOf(Precision precision)
{
    return QStringList{u"auto"_s, u"fp32"_s, u"fp16"_s, u"bf16"_s, u"int8"_s}.at(std::to_underlying(precision));
}

QString Runtime::description() const
{
    return nameOf(device).toUpper() + u", "_s + nameOf(precision);
}

void computeOnThisThreadOnly()
{
    static std::once_flag once;
    std::call_once(once, [] { at::set_num_threads(1); });
    at::internal::lazy_init_num_threads(); // OpenMP, which oneDNN shares, keeps the count per thread
}

} // namespace taxoscope
