#pragma once

#include "engine/hierarchy/formats/format.h"

namespace taxoscope {

/// What a column can hold. Besides these, "common:fr" has names in a language, and "common-of:family" those of a rank.
namespace role {
inline constexpr QLatin1StringView name("name");
inline constexpr QLatin1StringView scientific("scientific");
inline constexpr QLatin1StringView epithet("epithet");
inline constexpr QLatin1StringView common("common");
inline constexpr QLatin1StringView rank("rank");
inline constexpr QLatin1StringView id("id");
inline constexpr QLatin1StringView parent("parent");
inline constexpr QLatin1StringView accepted("accepted");
inline constexpr QLatin1StringView status("status");
inline constexpr QLatin1StringView synonyms("synonyms");
inline constexpr QLatin1StringView aliases("aliases");
/// A level without a rank. Ranks are roles too.
inline constexpr QLatin1StringView group("group");
} // namespace role

[[nodiscard]] QStringList allRoles();
[[nodiscard]] bool isRole(const QString &text);

/// How many of these cells read as headings; zero unless one of them names classes.
[[nodiscard]] qsizetype headingScore(const QStringList &cells);

/// Gives the columns their roles, by their headings and what is below them.
[[nodiscard]] Sheet sheetOf(const QStringList &headings, std::vector<CsvRow> rows);

/// Finds the headings below any title. Without any, it goes by the cells alone.
[[nodiscard]] Sheet sheetFromRows(std::vector<CsvRow> rows);

/// With whichever of commas, semicolons and tabs gives it columns.
[[nodiscard]] Result<std::vector<CsvRow>> splitTable(const QString &text);

} // namespace taxoscope
