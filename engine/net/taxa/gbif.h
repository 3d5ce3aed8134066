#pragma once

#include "engine/hierarchy/namematch.h"
#include "engine/net/taxa/service.h"

namespace taxoscope {

/// GBIF's backbone taxonomy. Threads may share it. Calls block.
class Gbif
{
public:
    Gbif(Cache &cache, const std::stop_token &stop);

    /// With lineage, common names and synonyms.
    [[nodiscard]] Result<NameMatch> match(const QString &scientificName);

private:
    [[nodiscard]] Result<Lineage> lineageOf(const Json &match, bool withNames);
    [[nodiscard]] Result<> forEachResult(const QString &path, const std::function<void(const Json &)> &take);
    [[nodiscard]] Result<> addCommonNames(Taxon &taxon, const QString &key);

    Service m_service;
};

} // namespace taxoscope
