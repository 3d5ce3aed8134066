#pragma once

#include "engine/base/result.h"

#include <stop_token>

/// The system's store of secrets. Calls block, perhaps until the user has unlocked it.
namespace taxoscope::keyring {

/// Empty if there is none, or no keyring.
[[nodiscard]] QByteArray find(const QString &origin, const std::stop_token &stop);

/// An empty key removes the stored one.
[[nodiscard]] Result<> store(const QString &origin, const QByteArray &key, const std::stop_token &stop);

} // namespace taxoscope::keyring
