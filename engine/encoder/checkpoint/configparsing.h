#pragma once

#include "engine/base/json.h"
#include "engine/encoder/checkpoint/checkpoint.h"

/// Shared by the readers of the two configuration formats, which throw until `parseConfig` catches.
namespace taxoscope {

void require(bool supported, const std::string &setting);

[[nodiscard]] Result<ModelConfig> parseConfig(const QString &path,
                                              const std::function<ModelConfig(const Json &)> &parse);

} // namespace taxoscope
