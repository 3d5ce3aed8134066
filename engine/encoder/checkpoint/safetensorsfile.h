#pragma once

#include "engine/base/result.h"

#include <map>
#include <string>
#include <vector>

namespace at {
class Tensor;
}

namespace taxoscope {

/// The index of a safetensors file. Tensors are read one by one, so memory never holds the whole checkpoint.
class SafetensorsFile
{
public:
    /// Fails, with the bare cause, unless the file is complete and its header is sound.
    [[nodiscard]] static Result<SafetensorsFile> open(const QString &path);

    [[nodiscard]] bool contains(const std::string &name) const { return m_entries.contains(name); }

    /// In float32. Throws if the tensor is missing or unreadable.
    [[nodiscard]] at::Tensor read(const std::string &name) const;

private:
    struct Entry
    {
        std::string type;
        std::vector<std::int64_t> shape;
        qint64 offset = 0;
        qint64 size = 0;
    };

    QString m_path;
    std::map<std::string, Entry> m_entries;
};

} // namespace taxoscope
