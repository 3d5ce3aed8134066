#pragma once

#include "engine/encoder/towers/architecture.h"
#include "engine/encoder/towers/weights.h"

#include <memory>
#include <optional>

namespace taxoscope {

struct LayerNorm
{
    static LayerNorm load(const Weights &weights, const TransformerShape &shape);

    [[nodiscard]] LayerNorm to(const at::TensorOptions &options) const;
    [[nodiscard]] at::Tensor forward(const at::Tensor &x) const;

    at::Tensor weight;
    at::Tensor bias;
    float epsilon = 0;
};

/// activation(weight · norm(x) + bias), in float32 on the CPU.
struct ProjectionSpec
{
    static ProjectionSpec load(const Weights &weights, int inputs, int outputs);

    [[nodiscard]] ProjectionSpec after(LayerNorm inputNorm) const;
    [[nodiscard]] ProjectionSpec then(Activation outputActivation) const;

    at::Tensor weight; // [outputs, inputs]
    at::Tensor bias;   // [outputs]
    std::optional<LayerNorm> norm = std::nullopt;
    Activation activation = Activation::None;
};

/// A linear layer with all that can be fused around it. Nearly all the time goes here, so this is the layer that
/// backends swap. Several threads may call `forward` at once.
class Projection
{
public:
    virtual ~Projection() = default;

    /// [..., inputs] to [..., outputs], plus `residual` where that is defined.
    [[nodiscard]] virtual at::Tensor forward(const at::Tensor &x, const at::Tensor &residual) const = 0;

    at::Tensor operator()(const at::Tensor &x, const at::Tensor &residual = {}) const { return forward(x, residual); }
};

using ProjectionPtr = std::unique_ptr<const Projection>;

/// Runs on any device that libtorch knows.
ProjectionPtr makeTorchProjection(const ProjectionSpec &spec, const at::TensorOptions &options);

/// Multi-head attention over [batch, tokens, width] tensors.
at::Tensor attend(const at::Tensor &query, const at::Tensor &key, const at::Tensor &value, int heads, bool causal);

using Attention = decltype(&attend);

/// Only the body is quantised. The head follows the pooling, so it has one row for each picture or text.
enum class LayerRole : std::uint8_t { Patches, Body, Head };

/// Several threads may make projections at once.
struct Backend
{
    static Backend torch(const at::TensorOptions &options);

    at::TensorOptions options; // of the activations between layers
    std::function<ProjectionPtr(const ProjectionSpec &, LayerRole)> makeProjection;
    Attention attention = attend;
};

/// x + fc2(activation(fc1(norm(x))))
class Mlp
{
public:
    Mlp(const Weights &weights, const LayerNorm &norm, const TransformerShape &shape, const Backend &backend,
        LayerRole role);

    [[nodiscard]] at::Tensor forward(const at::Tensor &x) const { return (*m_fc2)((*m_fc1)(x), x); }

private:
    ProjectionPtr m_fc1;
    ProjectionPtr m_fc2;
};

} // namespace taxoscope
