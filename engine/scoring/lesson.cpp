#include "engine/scoring/lesson.h"

#include "engine/encoder/runtime.h"
#include "engine/scoring/dotproducts.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/eye.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/linalg_solve.h>
#include <ATen/ops/tensor.h>

#include <map>
#include <ranges>

namespace taxoscope {
namespace {

/// The usual cosine between two photos of one species.
constexpr double alike = 0.86;

at::Tensor tensorOf(std::span<const float> values, std::size_t rows)
{
    const auto height = static_cast<int64_t>(rows);
    return at::from_blob(const_cast<float *>(values.data()), {height, std::ssize(values) / height});
}

/// n examples of c classes, among all leaves.
struct Sample
{
    explicit Sample(std::span<const Example> examples)
    {
        std::map<std::size_t, int64_t> places;
        std::vector<int64_t> taught;
        std::vector<int64_t> ofExamples;
        std::vector<float> embeddingRows;
        std::vector<float> logitRows;
        for (const Example &example : examples) {
            const auto [place, isNew] = places.emplace(example.leaf, std::ssize(taught));
            if (isNew)
                taught.push_back(static_cast<int64_t>(example.leaf));
            ofExamples.push_back(place->second);
            embeddingRows.append_range(*example.embedding);
            logitRows.append_range(example.logits);
        }
        photos = tensorOf(embeddingRows, examples.size()).clone();
        logits = tensorOf(logitRows, examples.size()).clone();
        leaves = at::tensor(taught);
        classOf = at::tensor(ofExamples);
        counts = classOf.bincount().to(at::kFloat);
        means = meanByClass(photos);
    }

    [[nodiscard]] at::Tensor meanByClass(const at::Tensor &rows) const
    {
        return rows.new_zeros({leaves.size(0), rows.size(1)}).index_add_(0, classOf, rows).div_(counts.unsqueeze(1));
    }

    /// [n, 1]
    [[nodiscard]] at::Tensor truth() const { return leaves.index_select(0, classOf).unsqueeze(1); }

    /// [n, 1]: by how much the texts prefer another class.
    [[nodiscard]] at::Tensor deficits() const { return logits.amax(1, true).sub(logits.gather(1, truth())); }

    at::Tensor photos;  // [n, width]
    at::Tensor logits;  // [n, leaves]
    at::Tensor leaves;  // [c]
    at::Tensor classOf; // [n]
    at::Tensor counts;  // [c]
    at::Tensor means;   // [c, width]
};

/// Kernel ridge regression on the texts' errors. An example that they get right changes nothing; one that they get
/// wrong draws its look-alikes from the wrong class, taught or not, to its own.
class Corrections
{
public:
    explicit Corrections(const Sample &sample)
    {
        constexpr double ridge = 0.15;
        constexpr double fullStrength = 3;
        // What untaught classes lose adds up over the taught ones, so each of many may draw less.
        constexpr double classesAtHalfStrength = 53;
        const double crowding = static_cast<double>(sample.leaves.size(0)) / classesAtHalfStrength;
        const at::Tensor truth = sample.truth();
        const at::Tensor errors =
            sample.logits.softmax(1).neg_().scatter_add_(1, truth, sample.logits.new_ones(truth.sizes()));
        m_leaves = errors.abs().amax(0).gt(0.01).nonzero().flatten();
        const at::Tensor kernel = kernelOf(sample.photos.mm(sample.photos.t())).add_(at::eye(truth.size(0)), ridge);
        m_weights =
            at::linalg_solve(kernel, errors.index_select(1, m_leaves)).mul_(fullStrength / (1 + (crowding * crowding)));
    }

    void apply(const at::Tensor &cosines, at::Tensor &logits) const
    {
        logits.index_add_(1, m_leaves, kernelOf(cosines).mm(m_weights));
    }

private:
    static at::Tensor kernelOf(const at::Tensor &cosines) { return cosines.sub(1).mul_(12).exp_(); }

    at::Tensor m_leaves;  // those that any error involves
    at::Tensor m_weights; // [n, those]
};

/// Near copies of an example that the texts get wrong, such as further frames of the same animal, get all that it
/// lacks to win.
class Copies
{
public:
    explicit Copies(const Sample &sample)
        : m_leaves(sample.truth().flatten())
    {
        constexpr double margin = 2;
        const at::Tensor deficits = sample.deficits().flatten();
        m_lifts = deficits.add(margin).mul_(deficits.gt(0));
    }

    void apply(const at::Tensor &cosines, at::Tensor &logits) const
    {
        // Two species before one background are about 0.1 apart, and frames of one burst 0.01.
        constexpr double reach = 0.04;
        const at::Tensor nearness = cosines.sub(1).div_(reach).square_().clamp_max_(20).neg_().exp_();
        logits.index_add_(1, m_leaves, nearness.div(nearness.sum(1, true).clamp_min(1)).mul_(m_lifts));
    }

private:
    at::Tensor m_leaves; // [n]
    at::Tensor m_lifts;  // [n]
};

/// A Gaussian discriminant with a pooled, shrunk covariance. It only shares out the probability that the taught
/// classes have between them.
class Discriminant
{
public:
    explicit Discriminant(const Sample &sample)
        : m_leaves(sample.leaves)
    {
        constexpr double shrinkage = 0.7;
        constexpr double priorCount = 10;
        constexpr double leastVariance = 0.1; // the frames of a burst have next to none
        const auto width = static_cast<double>(sample.photos.size(1));
        const at::Tensor residuals = sample.photos.sub(sample.means.index_select(0, sample.classOf));
        const double freedom = static_cast<double>(residuals.size(0) - m_leaves.size(0)) + priorCount;
        const double variance = (residuals.square().sum().item<double>() + (priorCount * (1 - alike))) / freedom;
        const double share = (1 - shrinkage) / freedom;
        const at::Tensor precision = at::eye(sample.photos.size(1))
                                         .mul_(shrinkage * std::max(variance, leastVariance) / width)
                                         .addmm_(residuals.t(), residuals, 1, share)
                                         .inverse();
        m_weights = precision.mm(sample.means.t());

        // The mean of few examples lies far from everything, by one photo's scatter over their number. Left in, that
        // would hand all photos to the classes with many. The scatter is measured leaving each photo out.
        const at::Tensor peers = sample.counts.index_select(0, sample.classOf).sub(1);
        const at::Tensor own =
            residuals.mm(precision).mul_(residuals).sum(1).mul_(peers.add(1)).div_(peers.clamp_min(1));
        const double scatter =
            (own.div(own.mul(-share).add_(1)).sum().item<double>() + (priorCount * width / shrinkage))
            / (peers.gt(0).sum().item<double>() + priorCount);
        m_offsets = sample.counts.reciprocal().mul_(scatter).sub_(m_weights.mul(sample.means.t()).sum(0)).div_(2);
        m_trust = sample.counts.div(sample.counts.add(6)).mul_(0.12);
    }

    void apply(const at::Tensor &photos, at::Tensor &logits) const
    {
        // Photos from one camera share a background, which must not outweigh all else.
        constexpr double longestStep = 6;
        const at::Tensor before = logits.index_select(1, m_leaves);
        const at::Tensor shares = before.softmax(1);
        const auto centred = [&](const at::Tensor &scores) { return scores.sub(scores.mul(shares).sum(1, true)); };
        const at::Tensor steps = centred(centred(m_offsets.addmm(photos, m_weights)).mul_(m_trust));
        const at::Tensor after = before.add(steps.clamp(-longestStep, longestStep));
        logits.index_copy_(1, m_leaves, after.log_softmax(1).add_(before.logsumexp(1, true)));
    }

private:
    at::Tensor m_leaves;  // [c]
    at::Tensor m_weights; // [width, c]
    at::Tensor m_offsets; // [c]
    at::Tensor m_trust;   // [c]
};

/// A class whose texts miss its examples by far, such as "morph A", wins the photos that are as like those examples as
/// they are like each other.
class Likeness
{
public:
    explicit Likeness(const Sample &sample)
    {
        constexpr double hopeless = 8;
        const at::Tensor lost = sample.meanByClass(sample.deficits()).flatten().gt(hopeless).nonzero().flatten();
        m_leaves = sample.leaves.index_select(0, lost);
        m_means = sample.means.index_select(0, lost).t();
        const at::Tensor counts = sample.counts.index_select(0, lost);
        const at::Tensor mutual = m_means.square().sum(0).mul_(counts).sub_(1).div_(counts.sub(1).clamp_min(1));
        m_bars = mutual.sub(0.02).clamp_min(alike).masked_fill(counts.eq(1), alike + 0.03);
    }

    void apply(const at::Tensor &photos, at::Tensor &logits) const
    {
        constexpr double slope = 40;
        const at::Tensor earned = photos.mm(m_means).sub_(m_bars).mul_(slope).add_(logits.amax(1, true));
        logits.index_copy_(1, m_leaves, logits.index_select(1, m_leaves).maximum(earned));
    }

private:
    at::Tensor m_leaves;
    at::Tensor m_means;
    at::Tensor m_bars;
};

} // namespace

struct Lesson::Terms
{
    at::Tensor examples;
    Corrections corrections;
    Discriminant discriminant;
    Likeness likeness;
    Copies copies;
};

Lesson::Lesson(std::span<const Example> examples)
{
    computeOnThisThreadOnly();
    const Sample sample(examples);
    m_terms = std::make_unique<Terms>(sample.photos, Corrections(sample), Discriminant(sample), Likeness(sample),
                                      Copies(sample));
}

Lesson::~Lesson() = default;

std::vector<bool> Lesson::apply(std::span<const Embedding *const> photos, std::span<float> logits) const
{
    computeOnThisThreadOnly();
    const std::vector<float> rows = matrixOf(photos);
    const at::Tensor matrix = tensorOf(rows, photos.size());
    const at::Tensor cosines = matrix.mm(m_terms->examples.t());
    at::Tensor scores = tensorOf(logits, photos.size());
    m_terms->corrections.apply(cosines, scores);
    m_terms->copies.apply(cosines, scores);
    m_terms->discriminant.apply(matrix, scores);
    m_terms->likeness.apply(matrix, scores);
    const at::Tensor familiar = cosines.amax(1).gt(alike);
    return std::span(familiar.data_ptr<bool>(), photos.size()) | std::ranges::to<std::vector>();
}

} // namespace taxoscope
