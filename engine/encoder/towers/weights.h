#pragma once

#include <ATen/core/Tensor.h>

#include <functional>
#include <string>

namespace taxoscope {

/// A checkpoint's tensors below one prefix, under Transformers' names, with q, k and v joined as `qkv_proj`.
class Weights
{
public:
    /// Gives the tensor of that name in float32, or throws. Several threads call it at once.
    using Source = std::function<at::Tensor(const std::string &name, at::IntArrayRef shape)>;

    explicit Weights(Source source, std::string prefix = {})
        : m_source(std::move(source))
        , m_prefix(std::move(prefix))
    {
    }

    Weights operator/(const std::string &module) const { return Weights(m_source, m_prefix + module + '.'); }

    [[nodiscard]] at::Tensor get(const std::string &name, at::IntArrayRef shape) const
    {
        return m_source(m_prefix + name, shape);
    }

private:
    Source m_source;
    std::string m_prefix;
};

} // namespace taxoscope
