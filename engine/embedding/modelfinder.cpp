#include "engine/embedding/modelfinder.h"

#include "engine/encoder/catalogue.h"
#include "engine/encoder/checkpoint/safetensorsfile.h"
#include "engine/net/hubrepository.h"
#include "engine/store/cache.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// The files of one folder or hub repository.
class ModelFiles
{
public:
    ModelFiles(const QString &location, Cache &cache, const std::stop_token &stop, const ProgressCallback &progress)
        : m_location(location)
        , m_cache(cache)
    {
        if (!QFileInfo(location).isDir())
            m_hub.emplace(location, stop, progress);
    }

    /// The first of these names that is there; empty if none is.
    Result<QString> firstOf(const QStringList &fileNames)
    {
        if (m_hub)
            return m_hub->firstOf(fileNames);
        const auto found =
            std::ranges::find_if(fileNames, [&](const QString &name) { return QDir(m_location).exists(name); });
        return found == fileNames.end() ? QString() : *found;
    }

    /// The path of the first of these files that is there, checked.
    Result<QString> get(const QStringList &fileNames)
    {
        return firstOf(fileNames)
            .and_then([&](const QString &name) -> Result<QString> {
                if (name.isEmpty()) {
                    return failure(Tr::tr("The model %1 lacks the file %2; add it, or choose another model.")
                                       .arg(m_location, fileNames.first()));
                }
                return m_hub ? m_hub->fetch(name) : QDir(m_location).filePath(name);
            })
            .and_then([&](const QString &path) { return check(path); });
    }

    [[nodiscard]] QByteArray checksums() const { return m_checksums; }

private:
    Result<QString> check(const QString &path)
    {
        const QString expected = HubCache::expectedChecksum(path);
        const QByteArray checksum =
            m_cache.digestOf(path, "checksum", [&] { return checksumOf(path, expected).toLatin1(); });
        if (checksum.isEmpty())
            return failure(Tr::tr("Cannot read %1; check its permissions.").arg(path));
        m_checksums += checksum;

        const bool altered = !expected.isEmpty() && expected != QLatin1StringView(checksum);
        if (m_hub && (altered || (path.endsWith(u".safetensors") && !SafetensorsFile::open(path)))) {
            HubCache::discard(path);
            return failure(
                Tr::tr("The model file %1 was damaged and has been removed; try again to download it afresh.")
                    .arg(path));
        }
        if (altered)
            return failure(Tr::tr("The model file %1 is damaged; delete it and get it again.").arg(path));
        return path;
    }

    QString m_location;
    Cache &m_cache;
    std::optional<HubRepository> m_hub;
    QByteArray m_checksums;
};

Result<QString> locate(const QString &name)
{
    if (const CatalogueModel *entry = findInCatalogue(name))
        return entry->repository;
    if (QFileInfo(name).isDir() || HubRepository::isName(name))
        return name;
    QStringList names;
    for (const CatalogueModel &model : modelCatalogue())
        names.append(model.name);
    return failure(Tr::tr("There is no model “%1”; give a folder, a hub repository (owner/name), or one of: %2.")
                       .arg(name, names.join(u", ")));
}

Result<ModelConfig> getConfig(ModelFiles &files, Layout layout)
{
    if (layout == Layout::OpenClip)
        return files.get({u"open_clip_config.json"_s}).and_then(readOpenClipConfig);
    return files.get({u"config.json"_s}).and_then([&](const QString &config) {
        return files.get({u"preprocessor_config.json"_s, u"processor_config.json"_s})
            .and_then([&](const QString &processor) { return readTransformersConfig(config, processor); });
    });
}

/// open_clip has the standard tokenizers built in, so its checkpoints may come without one.
Result<QString> getTokenizer(ModelFiles &files, const ModelConfig &config, const auto &open)
{
    const bool siglip = config.architecture.family == Family::Siglip;
    const QStringList names =
        siglip ? QStringList{u"spiece.model"_s} : QStringList{u"merges.txt"_s, u"tokenizer.json"_s};
    const bool isStandard = config.architecture.vocabularySize == (siglip ? 32000 : 49408);
    if (config.layout == Layout::OpenClip && isStandard) {
        ModelFiles standard = open(siglip ? u"google/siglip-base-patch16-224"_s : u"openai/clip-vit-base-patch32"_s);
        if (files.firstOf(names).value_or(QString()).isEmpty())
            return standard.get(names);
    }
    return files.get(names);
}

} // namespace

Result<FoundModel> findModel(const QString &name, Cache &cache, const std::stop_token &stop,
                             const ProgressCallback &downloadProgress)
{
    const Result<QString> location = locate(name);
    if (!location)
        return failure(location.error());
    const auto open = [&](const QString &place) { return ModelFiles(place, cache, stop, downloadProgress); };
    ModelFiles files = open(*location);

    const QString openClipWeights = u"open_clip_model.safetensors"_s;
    const Result<QString> weightsName = files.firstOf({openClipWeights, u"model.safetensors"_s});
    if (!weightsName)
        return failure(weightsName.error());
    if (weightsName->isEmpty()) {
        return failure(Tr::tr("The model %1 has no model.safetensors or open_clip_model.safetensors; choose one that "
                              "has, since other forms of weights can run code.")
                           .arg(*location));
    }

    // The small files come first, so that an unusable model is refused before its weights are downloaded.
    const auto config = getConfig(files, *weightsName == openClipWeights ? Layout::OpenClip : Layout::Transformers);
    if (!config)
        return failure(config.error());
    return getTokenizer(files, *config, open).and_then([&](const QString &tokenizer) {
        return files.get({*weightsName}).transform([&](const QString &weights) {
            return FoundModel{{*config, weights, tokenizer}, files.checksums()};
        });
    });
}

} // namespace taxoscope
