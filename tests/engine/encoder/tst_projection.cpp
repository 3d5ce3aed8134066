#include "tests/support/testing.h"

#include "engine/encoder/cpu/cpubackend.h"
#include "engine/encoder/cpu/packedmatrix.h"
#include "engine/encoder/cpu/rowkernels.h"
#include "engine/encoder/cpu/shortsummatrix.h"
#include "engine/encoder/towers/batchlimit.h"

#include <ATen/Context.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/randn.h>
#include <hwy/targets.h>

using namespace taxoscope;

namespace {

/// The error of a backend against libtorch in float32, as a share of the result's size.
double relativeError(const Backend &backend, int64_t inputs, int64_t outputs, Activation activation, bool normalized)
{
    at::manual_seed(3);
    ProjectionSpec spec{at::randn({outputs, inputs}).div(std::sqrt(inputs)), at::randn({outputs})};
    if (normalized)
        spec = spec.after({at::randn({inputs}), at::randn({inputs}), 1e-5F});
    spec = spec.then(activation);
    const at::Tensor x = at::randn({2, 7, inputs}).add(0.5);
    x.select(2, 5).mul_(20); // trained models have such channels
    const at::Tensor residual = at::randn({2, 7, outputs});

    const at::Tensor exact = (*makeTorchProjection(spec, at::kFloat))(x, residual);
    const at::Tensor result =
        (*backend.makeProjection(spec, LayerRole::Body))(x.to(backend.options), residual.to(backend.options));
    return result.cpu().sub(exact).norm().div(exact.norm()).item<double>();
}

double worstError(const Backend &backend)
{
    double worst = 0;
    for (const Activation activation :
         {Activation::None, Activation::Gelu, Activation::GeluTanh, Activation::QuickGelu}) {
        for (const double error :
             {relativeError(backend, 256, 80, activation, false), relativeError(backend, 77, 83, activation, true)})
            worst = error <= worst || std::isnan(worst) ? worst : error;
    }
    return worst;
}

} // namespace

class TestProjection : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void attentionAgreesWithLibtorch()
    {
        at::manual_seed(3);
        for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (const auto &[tokens, causal] : {std::pair(1, true), {7, true}, {37, true}, {37, false}}) {
                const std::vector<at::Tensor> qkv = at::randn({3, tokens, 108}).mul(4).chunk(3, 2);
                // All scores are far below zero with the second.
                for (const at::Tensor &query : {qkv[0], qkv[0].sub(40)}) {
                    const at::Tensor key = qkv[1].add(8);
                    const at::Tensor exact = attend(query, key, qkv[2], 3, causal);
                    const at::Tensor result = cpuBackend(at::kFloat).attention(query, key, qkv[2], 3, causal);
                    QCOMPARE_LT(result.sub(exact).norm().div(exact.norm()).item<double>(), 1e-4);
                }
            }
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void agreesWithLibtorchOnEveryInstructionSet()
    {
        for (const int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            QCOMPARE_LT(worstError(cpuBackend(at::kFloat)), 1e-5);
            QCOMPARE_LT(worstError(cpuBackend(at::kChar)), 0.015);
        }
        hwy::SetSupportedTargetsForTest(0);
    }

    void agreesInBf16()
    {
        if (!cpuHasBf16())
            QSKIP("this CPU lacks bf16");
        QCOMPARE_LT(worstError(cpuBackend(at::kBFloat16)), 0.005);
        for (const auto &[tokens, causal] : {std::pair(1, true), {7, true}, {37, true}, {37, false}, {48, false}}) {
            const std::vector<at::Tensor> qkv = at::randn({3, tokens, 105}).chunk(3, 2);
            const at::Tensor exact = attend(qkv[0], qkv[1], qkv[2], 5, causal);
            const at::Tensor result = cpuBackend(at::kChar).attention(qkv[0], qkv[1], qkv[2], 5, causal);
            QCOMPARE_LT(result.sub(exact).norm().div(exact.norm()).item<double>(), 0.005);
        }
    }

    void agreesInTheGpusPrecision()
    {
        QCOMPARE_LT(worstError(Backend::torch(at::device(at::hasCUDA() ? at::kCUDA : at::kCPU).dtype(at::kHalf))),
                    0.002);
    }

    void int8SumsNeverSaturate()
    {
        constexpr int64_t inputs = 3072;
        at::manual_seed(4);
        for (const at::Tensor &row : {at::randn({inputs}), at::randn({inputs}).abs(), at::randn({inputs}).fill_(-1)}) {
            std::vector<std::int8_t> weights(inputs);
            rowkernels::quantizeWeights({row.data_ptr<float>(), inputs}, weights.data());
            float product = 0;
            PackedMatrix(weights.data(), PackedMatrix::Type::s8, inputs, 1)
                .multiply(std::vector<std::uint8_t>(inputs, 255).data(), 1, &product);
            QCOMPARE(product, static_cast<float>(255 * std::accumulate(weights.begin(), weights.end(), 0)));
        }
    }

    /// Rows of every spread, up to those that copy the signs of a row of weights, which overflow 16 bits at once.
    void shortSumsAreExact()
    {
        constexpr std::size_t inputs = 192;
        constexpr std::size_t outputs = 48;
        if (!ShortSumMatrix::suits(inputs, outputs))
            QSKIP("this CPU has no use for them");
        at::manual_seed(5);
        const at::Tensor real = at::randn({outputs, inputs});
        real.slice(0, 32).sign_();
        const at::Tensor weights = real.to(at::kChar);
        for (int64_t output = 0; output < real.size(0); ++output)
            rowkernels::quantizeWeights({real[output].data_ptr<float>(), inputs},
                                        weights[output].data_ptr<std::int8_t>());
        const ShortSumMatrix matrix({weights.data_ptr<std::int8_t>(), inputs * outputs}, inputs);
        for (const int64_t rows : {1, 6, 13, 48}) {
            for (const at::Tensor &pattern :
                 {at::randn({rows, inputs}), real.slice(0, -rows).sign(), real.slice(0, -rows).sign().neg()}) {
                for (const int spread : {5, 30, 32, 33, 50, 200}) {
                    const at::Tensor bytes = pattern.mul(spread).add(rowkernels::zeroPoint).clamp(0, 255).to(at::kByte);
                    const at::Tensor exact = bytes.to(at::kDouble).mm(weights.to(at::kDouble).t()).to(at::kFloat);
                    const at::Tensor result = exact.new_zeros(exact.sizes());
                    matrix.multiply(bytes.data_ptr<std::uint8_t>(), static_cast<std::size_t>(rows),
                                    result.data_ptr<float>());
                    QVERIFY(result.equal(exact));
                }
            }
        }
    }

    void runningOutOfMemoryShrinksTheBatch()
    {
        int64_t room = 5;
        std::vector<int64_t> attempts;
        const auto forward = [&](int64_t first, int64_t count) {
            attempts.push_back(count);
            TORCH_CHECK_WITH(OutOfMemoryError, count <= room, "out of memory");
            return at::arange(first, first + count);
        };
        BatchLimit limit(at::kCUDA);
        QVERIFY(limit.run(18, forward).equal(at::arange(18)));
        QVERIFY(limit.run(6, forward).equal(at::arange(6)));
        QCOMPARE(attempts, std::vector<int64_t>({18, 9, 4, 4, 4, 4, 2, 4, 2}));
        room = 0;
        QVERIFY_THROWS_EXCEPTION(c10::OutOfMemoryError, std::ignore = limit.run(6, forward));
    }
};

QTEST_GUILESS_MAIN(TestProjection)
#include "tst_projection.moc"
