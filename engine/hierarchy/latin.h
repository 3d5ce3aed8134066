#pragma once

#include "engine/hierarchy/hierarchy.h"

/// Scientific names and ranks, as people and databases write them.
namespace taxoscope {

inline constexpr QLatin1StringView speciesRank("species");

/// From the widest to species.
[[nodiscard]] const QStringList &knownRanks();
/// Kingdom to genus, without those between.
[[nodiscard]] const QStringList &mainRanks();
[[nodiscard]] bool isBelowSpecies(const QString &rank);

/// Without authorship, and in the usual letter case. Above species, it is one word.
[[nodiscard]] QString canonicalName(const QString &text, const QString &rank = {});
/// The first two words.
[[nodiscard]] QString speciesOf(const QString &canonical);

/// Whether it has the form and the endings of a species' name. "Red panda" has too, so let a whole list vote.
[[nodiscard]] bool looksLikeSpecies(const QString &text);
[[nodiscard]] bool areMostlySpecies(const QStringList &texts);
/// By its ending, such as "family" for "Paridae"; empty if that tells nothing.
[[nodiscard]] QString rankByEnding(const QString &name);

[[nodiscard]] Taxon latinTaxon(const QString &canonical, const QString &rank);

/// As BioCLIP was trained: the main ranks that it has, the epithet, and "with common name …".
[[nodiscard]] QString lineageName(const Hierarchy &hierarchy, NodeId node);

/// Two letters where there are such, from any ISO 639 code or an English name.
[[nodiscard]] QString languageCode(const QString &text);

} // namespace taxoscope
