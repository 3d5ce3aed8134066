// Holds the towers in half precision against float32 on the CPU, with seeded random weights, and times them.
//   check_towers [cuda|cpu]
// On the CPU the models are shallow, since half precision is slow there.

#include "engine/encoder/towers/picturepipeline.h"
#include "engine/encoder/towers/texttower.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/cosine_similarity.h>
#include <ATen/ops/randint.h>
#include <ATen/ops/randn.h>
#include <ATen/ops/tensor.h>
#include <c10/core/InferenceMode.h>

#include <barrier>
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

/// Each has a colour of its own under its noise, or all would come out alike.
at::Tensor randomPictures(int64_t count, int64_t side, const at::Generator &random)
{
    return at::randint(64, {count, side, side, 3}, random, at::kByte)
        .add(at::randint(192, {count, 1, 1, 3}, random, at::kByte));
}

struct Measurement
{
    float cosine = 1;
    double rate = 0;
};

/// Several threads feed the device, as the program's lanes do, each with the pictures in another order.
Measurement measure(const PicturePipeline &pipeline, const at::Tensor &pictures, const at::Tensor &expected, int rounds)
{
    constexpr int lanes = 4;
    std::chrono::steady_clock::time_point start;
    std::barrier warm(lanes, [&]() noexcept { start = std::chrono::steady_clock::now(); });
    std::array<float, lanes> cosines{};
    std::vector<std::jthread> threads(lanes);
    for (int lane = 0; lane < lanes; ++lane) {
        threads.at(static_cast<std::size_t>(lane)) = std::jthread([&, lane] {
            const c10::InferenceMode inference;
            const at::Tensor own = pictures.roll(lane, 0);
            const auto encode = [&] { return pipeline.forward(pipeline.emptyBatch(own.size(0)).copy_(own)).cpu(); };
            at::Tensor rows = encode();
            warm.arrive_and_wait();
            for (int round = 0; round < rounds; ++round)
                rows = encode();
            cosines.at(static_cast<std::size_t>(lane)) = lowestCosine(rows, expected.roll(lane, 0));
        });
    }
    threads.clear();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    return {at::tensor(cosines).min().item<float>(),
            static_cast<double>(pictures.size(0) * lanes * rounds) / taken.count()};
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
    const int64_t count = device.is_cpu() ? 4 : 32;

    const at::Tensor pictures = randomPictures(count, model.imageSize, random);
    const at::Tensor expected = PicturePipeline(weights, model, exact, halves, halves).forward(pictures);
    const auto [ofPictures, rate] =
        measure(PicturePipeline(weights, model, half, halves, halves), pictures, expected, device.is_cpu() ? 1 : 50);
    const bool tellsApart = lowestCosine(expected.roll(1, 0), expected) < 0.9F;

    const at::Tensor tokens = at::randint(model.vocabularySize, {count, model.contextLength}, random, at::kLong);
    const at::Tensor last = at::randint(model.contextLength, {count}, random, at::kLong);
    const float ofTexts = lowestCosine(TextTower(weights, model, half).forward(tokens.to(device), last.to(device)),
                                       TextTower(weights, model, exact).forward(tokens, last));

    std::cout << name << " on " << device << ": lowest cosine " << ofPictures << " for pictures, " << ofTexts
              << " for texts; " << rate << " pictures a second\n";
    return tellsApart && ofPictures >= leastCosine && ofTexts >= leastCosine;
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
