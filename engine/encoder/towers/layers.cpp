#include "engine/encoder/towers/layers.h"

#include <ATen/Context.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/layer_norm.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/scaled_dot_product_attention.h>

#include <utility>

namespace taxoscope {
namespace {

at::Tensor activate(const at::Tensor &x, Activation activation)
{
    switch (activation) {
    case Activation::None:
        return x;
    case Activation::Gelu:
        return at::gelu(x);
    case Activation::GeluTanh:
        return at::gelu(x, "tanh");
    case Activation::QuickGelu:
        return x.mul(1.702).sigmoid_().mul_(x);
    }
    std::unreachable();
}

class TorchProjection final : public Projection
{
public:
    TorchProjection(const ProjectionSpec &spec, const at::TensorOptions &options)
        : m_norm(spec.norm.transform([&](const LayerNorm &norm) { return norm.to(options); }))
        , m_weight(spec.weight.to(options))
        , m_bias(spec.bias.to(options))
        , m_activation(spec.activation)
    {
    }

    [[nodiscard]] at::Tensor forward(const at::Tensor &x, const at::Tensor &residual) const override
    {
        const at::Tensor y = activate(at::linear(m_norm ? m_norm->forward(x) : x, m_weight, m_bias), m_activation);
        return residual.defined() ? y.add_(residual) : y;
    }

private:
    std::optional<LayerNorm> m_norm;
    at::Tensor m_weight;
    at::Tensor m_bias;
    Activation m_activation;
};

} // namespace

LayerNorm LayerNorm::load(const Weights &weights, const TransformerShape &shape)
{
    return {weights.get("weight", {shape.width}), weights.get("bias", {shape.width}), shape.normEpsilon};
}

LayerNorm LayerNorm::to(const at::TensorOptions &options) const
{
    return {weight.to(options), bias.to(options), epsilon};
}

at::Tensor LayerNorm::forward(const at::Tensor &x) const
{
    return at::layer_norm(x, weight.sizes(), weight, bias, epsilon);
}

ProjectionSpec ProjectionSpec::load(const Weights &weights, int inputs, int outputs)
{
    return {weights.get("weight", {outputs, inputs}), weights.get("bias", {outputs})};
}

ProjectionSpec ProjectionSpec::after(LayerNorm inputNorm) const
{
    return {weight, bias, std::move(inputNorm), activation};
}

ProjectionSpec ProjectionSpec::then(Activation outputActivation) const
{
    return {weight, bias, norm, outputActivation};
}

ProjectionPtr makeTorchProjection(const ProjectionSpec &spec, const at::TensorOptions &options)
{
    return std::make_unique<TorchProjection>(spec, options);
}

Backend Backend::torch(const at::TensorOptions &options)
{
    // cuDNN plans its attention anew for each thread and shape, which the other fused kernels need not.
    if (options.device().is_cuda())
        at::globalContext().setSDPUseCuDNN(false);
    return {options, [options](const ProjectionSpec &spec, LayerRole) { return makeTorchProjection(spec, options); }};
}

at::Tensor attend(const at::Tensor &query, const at::Tensor &key, const at::Tensor &value, int heads, bool causal)
{
    // [batch, tokens, width] to [batch, heads, tokens, width / heads]
    const auto split = [heads](const at::Tensor &x) { return x.unflatten(2, {heads, -1}).transpose(1, 2); };
    return at::scaled_dot_product_attention(split(query), split(key), split(value), {}, 0, causal)
        .transpose(1, 2)
        .flatten(2);
}

Mlp::Mlp(const Weights &weights, const LayerNorm &norm, const TransformerShape &shape, const Backend &backend,
         LayerRole role)
    : m_fc1(backend.makeProjection(
          ProjectionSpec::load(weights / "fc1", shape.width, shape.mlpWidth).after(norm).then(shape.activation), role))
    , m_fc2(backend.makeProjection(ProjectionSpec::load(weights / "fc2", shape.mlpWidth, shape.width), role))
{
}

} // namespace taxoscope
