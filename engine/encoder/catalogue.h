#pragma once

#include <QString>

#include <vector>

namespace taxoscope {

struct CatalogueModel
{
    QString name;
    QString title;
    QString repository;
    QString summary;
};

/// The models on offer by name, the default first.
[[nodiscard]] const std::vector<CatalogueModel> &modelCatalogue();

} // namespace taxoscope
