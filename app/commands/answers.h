#pragma once

#include "engine/base/csv.h"
#include "engine/session/session.h"

namespace taxoscope {

/// The machine's answers in each of the forms of `identify`, by file. A file's boxes follow each other.
[[nodiscard]] QStringList answersAsJson(const Session &session);
[[nodiscard]] Table answersForSpreadsheets(const Session &session, int top);
[[nodiscard]] Table answersForReading(const Session &session);

} // namespace taxoscope
