#pragma once

#include "engine/base/language.h"

#include <QString>

#include <vector>

namespace taxoscope {

struct CatalogueModel
{
    QString name;
    QString title;
    QString repository;
    Phrase summary;
    /// Its captions had whole lineages, not common names alone.
    bool knowsLineages = false;
};

/// The models on offer by name, the default first.
[[nodiscard]] const std::vector<CatalogueModel> &modelCatalogue();

/// By its name or repository; null for any other model.
[[nodiscard]] const CatalogueModel *findInCatalogue(const QString &model);

} // namespace taxoscope
