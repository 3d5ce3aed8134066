#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace taxoscope {

/// An int8 product for x86 without VNNI, with the same result as oneDNN's. There a product of bytes takes a second
/// multiplication to widen it to 32 bits, which halves the speed. This adds up many in 16 bits first. Rotated values
/// all but never overflow that; a checksum finds the rows where they do, and those are done again. It finds any single
/// overflow, and misses one in 65,536 rows that have several. Threads may share it.
class ShortSumMatrix
{
public:
    /// Whether this CPU can run it, and gains by it.
    [[nodiscard]] static bool suits(std::size_t inputs, std::size_t outputs);

    /// Copies row-major `weights` [outputs, inputs], as `quantizeWeights` makes them.
    ShortSumMatrix(std::span<const std::int8_t> weights, std::size_t inputs);
    ~ShortSumMatrix();

    /// output [rows, outputs] = input [rows, inputs] · weightsᵀ. Inputs lie around `zeroPoint`.
    void multiply(const std::uint8_t *input, std::size_t rows, float *output) const;

    struct Chunk;

private:
    void pack(std::span<const std::int8_t> weights);
    void multiplyWide(const std::uint8_t *row, float *output) const;

    std::size_t m_inputs;
    std::size_t m_outputs;
    std::vector<std::size_t> m_order;
    std::vector<Chunk> m_chunks;         // by panel of outputs
    std::vector<std::int32_t> m_offsets; // by output: what the zero point adds
    /// A row's checksum is its outputs times these, which must equal its inputs times the next.
    std::vector<std::uint32_t> m_outputFactors;
    std::vector<std::uint32_t> m_inputFactors;
};

} // namespace taxoscope
