#pragma once

#include "engine/base/progress.h"
#include "engine/hierarchy/treebuilder.h"
#include "engine/net/taxa/service.h"

#include <QUrl>

namespace taxoscope {

/// iNaturalist's taxa, places and observations, at one request a second. Threads may share it. Calls block.
class INaturalist
{
public:
    struct OpenPhoto
    {
        QUrl url;
        QString id;
        QString licence;
        QString attribution;
        QString observation;
    };

    INaturalist(Cache &cache, const std::stop_token &stop);

    /// The active taxa that have exactly this name, scientific or in any language.
    [[nodiscard]] Result<QList<Taxon>> taxaNamed(const QString &name);

    /// The species of a group that have research-grade observations in a place.
    [[nodiscard]] Result<Hierarchy> speciesOf(const QString &group, const QString &place,
                                              const ProgressCallback &progress);

    /// One from each of `count` research-grade observations, under CC0, CC BY or CC BY-SA.
    [[nodiscard]] Result<QList<OpenPhoto>> photosOf(const QString &scientificName, int count);

private:
    [[nodiscard]] Result<QList<Json>> search(const QString &name);
    [[nodiscard]] Result<QString> placeId(const QString &name);
    [[nodiscard]] Result<QList<Json>> speciesCounts(const QString &group, const QString &place,
                                                    const ProgressCallback &progress);

    Service m_service;
};

} // namespace taxoscope
