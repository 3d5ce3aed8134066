#include "engine/store/npy.h"

#include <bit>
#include <format>

namespace taxoscope {

QByteArray formatNpy(std::span<const Embedding> rows)
{
    static_assert(std::endian::native == std::endian::little);
    constexpr std::string_view start("\x93NUMPY\x01\x00\x76\x00", 10); // version 1.0; 118 bytes of header follow
    const std::string header = std::format("{{'descr': '<f4', 'fortran_order': False, 'shape': ({}, {}), }}",
                                           rows.size(), rows.empty() ? 0 : rows.front().size());
    QByteArray file = QByteArray::fromStdString(std::format("{}{:<117}\n", start, header));
    for (const Embedding &row : rows)
        file.append(QByteArrayView(std::as_bytes(std::span(row))));
    return file;
}

} // namespace taxoscope
