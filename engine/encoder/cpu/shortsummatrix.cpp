#include "engine/encoder/cpu/shortsummatrix.h"

#include "engine/encoder/cpu/rowkernels.h"

#include <dnnl.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <random>
#include <utility>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace taxoscope {
namespace {

// A tile of 6 rows and 16 outputs keeps 12 of AVX2's 16 registers for its sums. A step takes 4 inputs of each row, and
// adds a pair of products to each of two 16-bit sums for each output. They are widened after a chunk of steps.
constexpr std::size_t tileRows = 6;
constexpr std::size_t tileColumns = 16;
constexpr std::size_t stepInputs = 4;
constexpr std::size_t chunkSteps = 8;
constexpr std::size_t chunkInputs = chunkSteps * stepInputs;

/// Where the inputs of each step start, chunk by chunk. Those of one chunk come from different rotation blocks, since
/// an outlier fills its block, and from different places in them, since any bias shows at the same place in each.
std::vector<std::size_t> orderOf(std::size_t inputs)
{
    const std::size_t count = inputs / chunkInputs;
    std::vector<std::size_t> order;
    for (std::size_t chunk = 0; chunk < count; ++chunk) {
        for (std::size_t step = 0; step < chunkSteps; ++step)
            order.push_back(((step * count) + ((chunk + step) % count)) * stepInputs);
    }
    return order;
}

} // namespace

struct alignas(64) ShortSumMatrix::Chunk
{
    /// What takes the zero point out of each sum. It may wrap around, as the sums do on their way.
    std::array<std::int16_t, 2 * tileColumns> start;
    std::array<std::array<std::int8_t, tileColumns * stepInputs>, chunkSteps> steps;
};

ShortSumMatrix::ShortSumMatrix(std::span<const std::int8_t> weights, std::size_t inputs)
    : m_inputs(inputs)
    , m_outputs(weights.size() / inputs)
    , m_order(orderOf(inputs))
    , m_chunks(m_outputs / tileColumns * (inputs / chunkInputs))
    , m_offsets(m_outputs)
    , m_outputFactors(m_outputs)
    , m_inputFactors(inputs)
{
    pack(weights);
}

ShortSumMatrix::~ShortSumMatrix() = default;

#ifdef __x86_64__

namespace {

// NOLINTBEGIN(modernize-avoid-c-arrays): std::array drops a vector's attributes
using Tile = __m256i[tileRows][2];
using InputChunk = std::array<std::array<std::int32_t, tileRows>, chunkSteps>;

[[gnu::target("avx2"), gnu::always_inline]] inline __m256i load(const void *data, std::size_t vector = 0)
{
    return _mm256_loadu_si256(static_cast<const __m256i *>(data) + vector);
}

[[gnu::target("avx2"), gnu::always_inline]] inline void store(void *data, __m256i value)
{
    _mm256_storeu_si256(static_cast<__m256i *>(data), value);
}

[[gnu::target("avx2"), gnu::always_inline]] inline __m256i addProducts(__m256i sum, __m256i left, __m256i right)
{
    return _mm256_add_epi32(sum, _mm256_mullo_epi32(left, right));
}

[[gnu::target("avx2"), gnu::always_inline]] inline void widenInto(__m256i &total, __m256i pairs)
{
    total = _mm256_add_epi32(total, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
}

[[gnu::target("avx2"), gnu::always_inline]] inline void addChunk(Tile &totals, const InputChunk &inputs,
                                                                 const ShortSumMatrix::Chunk &weights)
{
    Tile sums;
#pragma GCC unroll 8
    for (std::size_t step = 0; step < chunkSteps; ++step) {
        __m256i columns[2]{load(&weights.steps[step], 0), load(&weights.steps[step], 1)};
        asm("" : "+x"(columns[0]), "+x"(columns[1])); // or each row loads them again
#pragma GCC unroll 6
        for (std::size_t row = 0; row < tileRows; ++row) {
            const __m256i four = _mm256_set1_epi32(inputs[step][row]);
#pragma GCC unroll 2
            for (std::size_t half = 0; half < 2; ++half) {
                sums[row][half] = _mm256_add_epi16(_mm256_maddubs_epi16(four, columns[half]),
                                                   step == 0 ? load(&weights.start, half) : sums[row][half]);
                asm volatile(""
                             : "+x"(sums[row][half])); // or the compiler regroups the sums, and runs out of registers
            }
        }
    }
#pragma GCC unroll 12
    for (std::size_t index = 0; index < 2 * tileRows; ++index)
        widenInto(totals[index / 2][index % 2], sums[index / 2][index % 2]);
}

/// Rows in the order in which the tiles read them.
std::vector<InputChunk> packed(const std::uint8_t *input, std::size_t rows, std::span<const std::size_t> order)
{
    const std::size_t inputs = order.size() * stepInputs;
    const std::size_t count = inputs / chunkInputs;
    std::vector<InputChunk> chunks((rows + tileRows - 1) / tileRows * count);
    for (std::size_t row = 0; row < rows; ++row, input += inputs) {
        for (std::size_t chunk = 0; chunk < count; ++chunk) {
            InputChunk &target = chunks[(row / tileRows * count) + chunk];
#pragma GCC unroll 8
            for (std::size_t step = 0; step < chunkSteps; ++step)
                std::memcpy(&target[step][row % tileRows], input + order[(chunk * chunkSteps) + step], stepInputs);
        }
    }
    return chunks;
}

/// In eight parts.
using Checksum = std::array<std::uint32_t, 8>;

[[gnu::target("avx2")]] bool holds(Checksum ofOutputs, const std::uint8_t *row, std::span<const std::uint32_t> factors)
{
    __m256i ofInputs = _mm256_setzero_si256();
    for (std::size_t index = 0; index < factors.size(); index += ofOutputs.size())
        ofInputs = addProducts(ofInputs, _mm256_cvtepu8_epi32(_mm_loadu_si64(row + index)), load(&factors[index]));
    store(&ofOutputs, _mm256_sub_epi32(load(&ofOutputs), ofInputs));
    return std::ranges::fold_left(ofOutputs, 0U, std::plus()) == 0;
}

} // namespace

bool ShortSumMatrix::suits(std::size_t inputs, std::size_t outputs)
{
    return dnnl::get_effective_cpu_isa() == dnnl::cpu_isa::avx2 && inputs % chunkInputs == 0
        && outputs % tileColumns == 0;
}

[[gnu::target("avx2")]] void ShortSumMatrix::pack(std::span<const std::int8_t> weights)
{
    const std::size_t inputs = m_inputs;
    const std::size_t count = inputs / chunkInputs;
    std::minstd_rand random; // NOLINT(bugprone-random-generator-seed): any odd numbers do
    std::ranges::generate(m_outputFactors, [&] { return static_cast<std::uint32_t>(random() | 1U); });
    for (std::size_t output = 0; output < m_outputs; ++output) {
        const std::int8_t *row = &weights[output * inputs];
        const __m256i factor = _mm256_set1_epi32(static_cast<int>(m_outputFactors[output]));
        for (std::size_t index = 0; index < inputs; index += 8)
            store(&m_inputFactors[index],
                  addProducts(load(&m_inputFactors[index]), _mm256_cvtepi8_epi32(_mm_loadu_si64(row + index)), factor));
        for (std::size_t chunk = 0; chunk < count; ++chunk) {
            Chunk &target = m_chunks[(output / tileColumns * count) + chunk];
#pragma GCC unroll 8
            for (std::size_t step = 0; step < chunkSteps; ++step)
                std::memcpy(&target.steps[step][output % tileColumns * stepInputs],
                            row + m_order[(chunk * chunkSteps) + step], stepInputs);
        }
    }
    const __m256i zeros = _mm256_set1_epi8(static_cast<char>(rowkernels::zeroPoint));
    for (std::size_t index = 0; index < 2 * m_chunks.size(); ++index) {
        const std::size_t half = index % 2;
        Chunk &chunk = m_chunks[index / 2];
        std::int32_t *offsets = &m_offsets[(index / 2 / count * tileColumns) + (8 * half)];
        __m256i total = load(offsets);
        __m256i start = _mm256_setzero_si256();
        for (const auto &step : chunk.steps) {
            const __m256i pairs = _mm256_maddubs_epi16(zeros, load(&step, half));
            start = _mm256_sub_epi16(start, pairs);
            widenInto(total, pairs);
        }
        store(offsets, total);
        store(&chunk.start[half * tileColumns], start);
    }
}

[[gnu::target("avx2")]] void ShortSumMatrix::multiplyWide(const std::uint8_t *row, float *output) const
{
    const std::vector<InputChunk> inputs = packed(row, 1, m_order);
    const Chunk *weights = m_chunks.data();
    for (std::size_t column = 0; column < m_outputs; column += tileColumns) {
        __m256i totals[2]{};
        for (const InputChunk &chunk : inputs) {
#pragma GCC unroll 16
            for (std::size_t index = 0; index < 2 * chunkSteps; ++index)
                widenInto(totals[index % 2],
                          _mm256_maddubs_epi16(_mm256_set1_epi32(chunk[index / 2][0]), load(&weights->steps, index)));
            ++weights;
        }
        for (std::size_t half = 0; half < 2; ++half)
            _mm256_storeu_ps(output + column + (8 * half), _mm256_cvtepi32_ps(totals[half]));
    }
}

[[gnu::target("avx2")]] void ShortSumMatrix::multiply(const std::uint8_t *input, std::size_t rows, float *output) const
{
    const std::size_t count = m_inputs / chunkInputs;
    const std::vector<InputChunk> inputs = packed(input, rows, m_order);
    std::vector<Checksum> checksums(rows);
    for (std::size_t column = 0; column < m_outputs; column += tileColumns) {
        const Chunk *panel = &m_chunks[column / tileColumns * count];
        for (std::size_t first = 0; first < rows; first += tileRows) {
            const InputChunk *strip = &inputs[first / tileRows * count];
            Tile totals;
            for (auto &row : totals) {
                row[0] = load(&m_offsets[column], 0);
                row[1] = load(&m_offsets[column], 1);
            }
            // Each tile fetches a line of each chunk of the next panel, which comes from main memory.
            const Chunk *next = column + tileColumns < m_outputs ? panel + count : panel;
            const std::size_t line = std::min(first / tileRows, chunkSteps) * sizeof(Chunk::start);
            for (std::size_t chunk = 0; chunk < count; ++chunk) {
                __builtin_prefetch(reinterpret_cast<const char *>(next + chunk) + line, 0, 2);
                addChunk(totals, strip[chunk], panel[chunk]);
            }
            for (std::size_t row = first; row < std::min(rows, first + tileRows); ++row) {
                const auto &[left, right] = totals[row - first];
                float *target = output + (row * m_outputs) + column;
                _mm256_storeu_ps(target, _mm256_cvtepi32_ps(left));
                _mm256_storeu_ps(target + 8, _mm256_cvtepi32_ps(right));
                store(&checksums[row],
                      addProducts(addProducts(load(&checksums[row]), left, load(&m_outputFactors[column], 0)), right,
                                  load(&m_outputFactors[column], 1)));
            }
        }
    }
    for (std::size_t row = 0; row < rows; ++row) {
        if (!holds(checksums[row], input + (row * m_inputs), m_inputFactors))
            multiplyWide(input + (row * m_inputs), output + (row * m_outputs));
    }
}
// NOLINTEND(modernize-avoid-c-arrays)

#else

bool ShortSumMatrix::suits(std::size_t /*inputs*/, std::size_t /*outputs*/)
{
    return false;
}

void ShortSumMatrix::pack(std::span<const std::int8_t> /*weights*/)
{
    std::unreachable();
}

void ShortSumMatrix::multiply(const std::uint8_t * /*input*/, std::size_t /*rows*/, float * /*output*/) const
{
    std::unreachable();
}

#endif

} // namespace taxoscope
