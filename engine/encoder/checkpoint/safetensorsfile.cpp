#include "engine/encoder/checkpoint/safetensorsfile.h"

#include "engine/base/json.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/empty.h>
#include <QFile>
#include <QtEndian>
#include <c10/util/accumulate.h>

namespace taxoscope {

Result<SafetensorsFile> SafetensorsFile::open(const QString &path)
{
    constexpr qint64 prefixSize = sizeof(qint64);
    constexpr qint64 largestHeader = 100'000'000; // the format's own limit
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(file.errorString());
    const auto headerSize = qFromLittleEndian<qint64>(file.read(prefixSize).leftJustified(prefixSize).constData());
    if (headerSize <= 0 || headerSize > std::min(largestHeader, file.size() - prefixSize))
        return failure(Tr::tr("it is not a safetensors file"));

    SafetensorsFile result;
    result.m_path = path;
    const qint64 start = prefixSize + headerSize;
    try {
        Json header = Json::parse(file.read(headerSize).toStdString());
        header.erase("__metadata__");
        for (const auto &[name, tensor] : header.items()) {
            const auto [first, last] = tensor.at("data_offsets").get<std::pair<qint64, qint64>>();
            if (first < 0 || last < first || last > file.size() - start)
                return failure(Tr::tr("it is cut short"));
            result.m_entries[name] = {tensor.at("dtype"), tensor.at("shape"), start + first, last - first};
        }
    } catch (const Json::exception &) {
        return failure(Tr::tr("its header is unreadable"));
    }
    return result;
}

at::Tensor SafetensorsFile::read(const std::string &name) const
{
    static const std::map<std::string, at::ScalarType> types = {
        {"F64", at::kDouble}, {"F32", at::kFloat}, {"F16", at::kHalf}, {"BF16", at::kBFloat16}};
    if (!contains(name))
        throw std::runtime_error("no tensor " + name);
    const Entry &entry = m_entries.at(name);
    if (!types.contains(entry.type))
        throw std::runtime_error(name + " has the type " + entry.type);

    const at::Tensor bytes = at::empty({entry.size}, at::kByte);
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !file.seek(entry.offset)
        || file.read(static_cast<char *>(bytes.data_ptr()), entry.size) != entry.size) {
        throw std::runtime_error(name + " cannot be read");
    }
    const auto itemSize = static_cast<qint64>(c10::elementSize(types.at(entry.type)));
    if (c10::multiply_integers(entry.shape) * itemSize != entry.size)
        throw std::runtime_error(name + " has another size than its shape");
    return bytes.view(types.at(entry.type)).view(entry.shape).to(at::kFloat);
}

} // namespace taxoscope
