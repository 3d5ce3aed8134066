// Holds the towers in half precision against float32 on the CPU, with seeded random weights, and times them.
//   check_towers [cuda|cpu]
// On the CPU the models are shallow, since half precision is slow there.

#include "engine/encoder/towers/picturepipeline.h"
#include "engine/encoder/towers/texttower.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/cosine_similarity.h>
#include <ATen/ops/randint.h>
#include <ATen/ops/randn.h>
#include <c10/core/InferenceMode.h>

#include <chrono>
#include <cmath>
#include <iostream>
#include <thread>

using namespace taxoscope;

namespace {

constexpr float leastCosine = 0.999F;
constexpr std::array halves{0.5F, 0.5F, 0.5F};

/// Seeded by its name, so that every backend gets the same.
at::Tensor randomTensor(const std::string &name, at::IntArrayRef shape)
{
    const at::Tensor noise = at::randn(shape, at::detail::createCPUGenerator(std::hash<std::string>()(name)));
    if (shape.size() == 1)
        return noise.mul(0.1).add(name.ends_with("weight") ? 1 : 0);
    return noise.mul(std::sqrt(static_cast<double>(shape[0]) / static_cast<double>(noise.numel())));
}

float lowestCosine(const at::Tensor &rows, const at::Tensor &expected)
{
    return at::cosine_similarity(rows.to(at::kCPU, at::kFloat), expected).min().item<float>();
}

/// Several threads feed the device, as the program's lanes do.
double picturesPerSecond(const PicturePipeline &pipeline, int64_t batch, int rounds)
{
    constexpr int lanes = 4;
    const auto feed = [&](int count) {
        const c10::InferenceMode inference;
        for (int round = 0; round < count; ++round)
            std::ignore = pipeline.forward(pipeline.emptyBatch(batch).fill_(round)).cpu();
    };
    feed(1);
    const auto start = std::chrono::steady_clock::now();
    std::vector<std::jthread> threads(lanes);
    std::ranges::generate(threads, [&] { return std::jthread(feed, rounds); });
    threads.clear();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    return static_cast<double>(batch * lanes * rounds) / taken.count();
}

bool check(const char *name, Architecture model, at::Device device)
{
    if (device.is_cpu()) {
        model.vision.layers = model.text.layers = 2;
        model.imageSize = 2 * model.patchSize;
        model.contextLength = 8;
    }
    const Weights weights(randomTensor);
    const Backend exact = Backend::torch(at::kFloat);
    const Backend half = Backend::torch(at::device(device).dtype(at::kHalf));
    const at::Generator random = at::detail::createCPUGenerator(1);
    constexpr int64_t count = 3;

    const PicturePipeline pictures(weights, model, half, halves, halves);
    const at::Tensor bytes = pictures.emptyBatch(count).random_(256, random);
    const float ofPictures =
        lowestCosine(pictures.forward(bytes), PicturePipeline(weights, model, exact, halves, halves).forward(bytes));

    const at::Tensor tokens = at::randint(model.vocabularySize, {count, model.contextLength}, random, at::kLong);
    const at::Tensor last = at::randint(model.contextLength, {count}, random, at::kLong);
    const float ofTexts = lowestCosine(TextTower(weights, model, half).forward(tokens.to(device), last.to(device)),
                                       TextTower(weights, model, exact).forward(tokens, last));

    const double rate = device.is_cpu() ? picturesPerSecond(pictures, 1, 1) : picturesPerSecond(pictures, 32, 20);
    std::cout << name << " on " << device << ": lowest cosine " << ofPictures << " for pictures, " << ofTexts
              << " for texts; " << rate << " pictures a second\n";
    return ofPictures >= leastCosine && ofTexts >= leastCosine;
}

} // namespace

int main(int argc, char **argv)
try {
    const c10::InferenceMode inference;
    const at::Device device(argc > 1 ? argv[1] : "cuda");
    const TransformerShape base{12, 768, 12, 3072, Activation::GeluTanh, 1e-6F};
    const TransformerShape large{24, 1024, 16, 4096, Activation::QuickGelu, 1e-5F};
    const TransformerShape largeText{12, 768, 12, 3072, Activation::QuickGelu, 1e-5F};
    const bool baseAgrees = check("SigLIP B/16", {Family::Siglip, base, base, 224, 16, 64, 1000, 768}, device);
    const bool largeAgrees = check("CLIP L/14@336", {Family::Clip, large, largeText, 336, 14, 77, 1000, 768}, device);
    return baseAgrees && largeAgrees ? 0 : 1;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
