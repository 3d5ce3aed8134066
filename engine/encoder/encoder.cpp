#include "engine/encoder/encoder.h"

#include "engine/encoder/checkpoint/tensornames.h"
#include "engine/encoder/cpu/cpubackend.h"
#include "engine/encoder/resize.h"
#include "engine/encoder/tokenizers/cliptokenizer.h"
#include "engine/encoder/tokenizers/sigliptokenizer.h"
#include "engine/encoder/towers/picturepipeline.h"
#include "engine/encoder/towers/texttower.h"

#include <ATen/ops/tensor.h>
#include <ATen/ops/zeros.h>
#include <c10/core/InferenceMode.h>

#include <mutex>

namespace taxoscope {
namespace {

Backend backendFor(Runtime runtime)
{
    static const std::map<Precision, at::ScalarType> types = {{Precision::Fp32, at::kFloat},
                                                              {Precision::Fp16, at::kHalf},
                                                              {Precision::Bf16, at::kBFloat16},
                                                              {Precision::Int8, at::kChar}};
    const at::ScalarType type = types.at(runtime.precision);
    return runtime.device == Device::Cuda ? Backend::torch(at::device(at::kCUDA).dtype(type)) : cpuBackend(type);
}

Result<TokenizerPtr> loadTokenizer(const Checkpoint &checkpoint)
{
    const Architecture &model = checkpoint.config.architecture;
    const auto cleaning =
        checkpoint.config.layout == Layout::OpenClip ? TextCleaning::OpenClip : TextCleaning::Transformers;
    if (model.family == Family::Siglip)
        return loadSiglipTokenizer(checkpoint.tokenizerPath, model.contextLength, cleaning);
    return loadClipTokenizer(checkpoint.tokenizerPath, model.contextLength, model.vocabularySize, cleaning);
}

struct HalfOverflow : std::exception
{
};

std::vector<Embedding> unitRows(const at::Tensor &features)
{
    at::Tensor rows = features.to(at::kCPU, at::kFloat);
    rows = rows.div(rows.norm(2, {1}, true)).contiguous();
    if (!rows.isfinite().all().item<bool>()) {
        if (features.scalar_type() == at::kHalf)
            throw HalfOverflow();
        throw std::runtime_error("its output is not a number");
    }
    std::vector<Embedding> embeddings;
    for (const at::Tensor &row : rows.unbind())
        embeddings.emplace_back(row.data_ptr<float>(), row.data_ptr<float>() + row.numel());
    return embeddings;
}

QString unusable(const Checkpoint &checkpoint, const QString &cause)
{
    return Tr::tr("The checkpoint %1 is damaged or does not fit its configuration (%2); delete it and get it again.")
        .arg(checkpoint.weightsPath, cause);
}

/// The boundary at which libtorch's and oneDNN's exceptions become failures.
template<typename Function>
Result<std::invoke_result_t<Function>> compute(const Checkpoint &checkpoint, const Function &function)
{
    try {
        computeOnThisThreadOnly();
        const c10::InferenceMode inference;
        return function();
    } catch (const c10::OutOfMemoryError &) {
        return failure(Tr::tr("The model does not fit in the GPU's memory; close other programs that use it, or choose "
                              "the device “cpu”."));
    } catch (const HalfOverflow &) {
        return failure(Tr::tr("This model overflows in half precision; choose the precision “bf16”."));
    } catch (const std::runtime_error &error) {
        return failure(unusable(checkpoint, describe(error)));
    } catch (const std::exception &error) {
        return failure(Tr::tr("The model failed (%1); free some memory, or try the device “cpu” with the precision "
                              "“fp32”.")
                           .arg(describe(error)));
    }
}

template<typename Tower>
class Lazy
{
public:
    const Tower &get(const auto &load)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_tower)
            m_tower = load();
        return *m_tower;
    }

private:
    std::mutex m_mutex;
    std::unique_ptr<const Tower> m_tower;
};

class TorchEncoder final : public Encoder
{
public:
    TorchEncoder(Checkpoint checkpoint, SafetensorsFile file, TokenizerPtr tokenizer, Runtime runtime)
        : m_checkpoint(std::move(checkpoint))
        , m_weights(weightsOf(std::move(file), m_checkpoint.config))
        , m_tokenizer(std::move(tokenizer))
        , m_backend(backendFor(runtime))
        , m_logitScale(m_weights.get("logit_scale", {}).exp().item<float>())
        , m_textLimit(m_backend.options.device())
    {
    }

    const ModelConfig &config() const override { return m_checkpoint.config; }
    const Tokenizer &tokenizer() const override { return *m_tokenizer; }
    float logitScale() const override { return m_logitScale; }

    Result<QImage> prepare(const QImage &picture) const override
    {
        return compute(m_checkpoint, [&] {
            return resizeForModel(picture, config().preprocessing, config().architecture.imageSize);
        });
    }

    Result<std::vector<Embedding>> encodePictures(std::span<const QImage> prepared) const override
    {
        return compute(m_checkpoint, [&] {
            const PicturePipeline &pipeline = m_vision.get([&] {
                return std::make_unique<PicturePipeline>(m_weights, config().architecture, m_backend,
                                                         config().preprocessing.mean, config().preprocessing.deviation);
            });
            const int side = config().architecture.imageSize;
            const at::Tensor bytes = pipeline.emptyBatch(std::ssize(prepared));
            auto *next = bytes.data_ptr<uchar>();
            for (const QImage &picture : prepared) {
                for (int y = 0; y < side; ++y)
                    next = std::copy_n(picture.constScanLine(y), side * 3, next);
            }
            return unitRows(pipeline.forward(bytes));
        });
    }

    Result<std::vector<Embedding>> encodeTexts(std::span<const QString> texts) const override
    {
        return compute(m_checkpoint, [&] {
            const TextTower &tower =
                m_text.get([&] { return std::make_unique<TextTower>(m_weights, config().architecture, m_backend); });
            const at::Tensor tokens = at::zeros({std::ssize(texts), config().architecture.contextLength}, at::kLong);
            std::vector<int64_t> lastTokens;
            for (const QString &text : texts) {
                const std::vector<int> ids = m_tokenizer->encode(text);
                std::ranges::copy(ids, tokens[std::ssize(lastTokens)].data_ptr<int64_t>());
                lastTokens.push_back(std::ssize(ids) - 1);
            }
            // CLIP's tower is causal, so what follows the longest text changes nothing.
            const at::Tensor used = tokens.narrow(1, 0, std::ranges::max(lastTokens) + 1);
            return unitRows(m_textLimit.run(used.size(0), [&](int64_t first, int64_t count) {
                const at::Device device = m_backend.options.device();
                return tower.forward(used.narrow(0, first, count).to(device),
                                     at::tensor(lastTokens).narrow(0, first, count).to(device));
            }));
        });
    }

private:
    Checkpoint m_checkpoint;
    Weights m_weights;
    TokenizerPtr m_tokenizer;
    Backend m_backend;
    float m_logitScale;
    mutable Lazy<PicturePipeline> m_vision;
    mutable Lazy<TextTower> m_text;
    mutable BatchLimit m_textLimit;
};

} // namespace

Result<std::unique_ptr<const Encoder>> Encoder::open(const Checkpoint &checkpoint, Runtime runtime)
{
    Result<SafetensorsFile> file = SafetensorsFile::open(checkpoint.weightsPath);
    if (!file)
        return failure(unusable(checkpoint, file.error()));
    Result<TokenizerPtr> tokenizer = loadTokenizer(checkpoint);
    if (!tokenizer)
        return failure(tokenizer.error());
    return compute(checkpoint, [&]() -> std::unique_ptr<const Encoder> {
        return std::make_unique<TorchEncoder>(checkpoint, *std::move(file), *std::move(tokenizer), runtime);
    });
}

} // namespace taxoscope
