#include "engine/base/json.h"
#include "engine/export/cells.h"
#include "engine/export/exportformat.h"
#include "engine/hierarchy/category.h"
#include "engine/hierarchy/latin.h"
#include "engine/image/photoformat.h"

#include <QDir>
#include <QMimeDatabase>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr QLatin1StringView standard("https://raw.githubusercontent.com/tdwg/camtrap-dp/1.0.2/");

using Rows = QList<QHash<QString, QString>>;

QString typeOf(const Survey::Entry &entry)
{
    if (entry.finding == Finding::Blank)
        return u"blank"_s;
    if (entry.finding != Finding::Named || (entry.node != noNode && isPlant(*entry.hierarchy, entry.node)))
        return entry.finding == Finding::Waiting ? u"unclassified"_s : u"unknown"_s;
    const Category category = entry.category();
    if (category == Category::Organism)
        return u"animal"_s;
    return category == Category::Person ? u"human"_s : u"vehicle"_s;
}

/// The three tables, and what the descriptor says of them.
class Package
{
public:
    explicit Package(const Survey &survey)
        : m_survey(survey)
    {
    }

    /// It must have a capture time.
    Result<> add(const Survey::Entry &entry)
    {
        return (m_deploymentIds.contains(entry.deployment) ? Result<>() : addDeployment(entry.deployment))
            .transform([&] {
                const QString &deployment = m_deploymentIds[entry.deployment];
                const QString time = cells::time(entry.captured, m_survey.siteOf(entry).utcOffset);
                if (m_media.isEmpty() || m_media.last()[u"mediaID"_s] != entry.fileId)
                    addMedium(entry, deployment, time);
                addObservation(entry, deployment, time);
            });
    }

    [[nodiscard]] QList<std::pair<QString, QString>> files() const
    {
        const auto csv = [](const QString &headings, const Rows &rows) {
            return formatCsv(cells::tableOf(headings.split(u' '), rows));
        };
        return {
            {u"deployments.csv"_s,
             csv(u"deploymentID locationID locationName latitude longitude coordinateUncertainty deploymentStart "
                 u"deploymentEnd setupBy cameraID cameraModel "
                 "cameraDelay cameraHeight cameraDepth cameraTilt cameraHeading detectionDistance timestampIssues "
                 "baitUse featureType habitat "
                 "deploymentGroups deploymentTags deploymentComments"_s,
                 m_deployments)},
            {u"media.csv"_s,
             csv(u"mediaID deploymentID captureMethod timestamp filePath filePublic fileName fileMediatype exifData favorite mediaComments"_s,
                 m_media)},
            {u"observations.csv"_s,
             csv(u"observationID deploymentID mediaID eventID eventStart eventEnd observationLevel observationType "
                 u"cameraSetupType scientificName count "
                 "lifeStage sex behavior individualID individualPositionRadius individualPositionAngle individualSpeed "
                 "bboxX bboxY bboxWidth bboxHeight "
                 "classificationMethod classifiedBy classificationTimestamp classificationProbability observationTags observationComments"_s,
                 m_observations)},
            {u"datapackage.json"_s, toText(descriptor(), 2) + u'\n'}};
    }

private:
    Result<> addDeployment(qsizetype index)
    {
        const Survey::Site &site = m_survey.sites[index];
        if (!site.place)
            return failure(Tr::tr("Camtrap DP needs the place of “%1”; give its deployment a latitude and a longitude.")
                               .arg(site.site));
        if (!site.utcOffset)
            return failure(
                Tr::tr("Camtrap DP needs the time zone of “%1”; give its deployment a UTC offset, such as +02:00.")
                    .arg(site.site));
        const auto namesakes = std::ranges::count(m_survey.sites, site.site, &Deployment::site);
        const QString id = namesakes == 1 ? site.site : u"%1 (%2)"_s.arg(site.site, QString::number(index + 1));
        const bool isBlurred = m_survey.options.places == SurveyOptions::Places::Blurred;
        m_deploymentIds.insert(index, id);
        m_deployments.append(
            {{u"deploymentID"_s, id},
             {u"locationName"_s, site.site},
             {u"latitude"_s, cells::latitude(site.place)},
             {u"longitude"_s, cells::longitude(site.place)},
             {u"coordinateUncertainty"_s, isBlurred ? QString::number(SurveyOptions::cellMetres) : QString()},
             {u"deploymentStart"_s, cells::time(site.start, site.utcOffset)},
             {u"deploymentEnd"_s, cells::time(site.end, site.utcOffset)},
             {u"deploymentComments"_s, site.hasGuessedDates ? u"dates taken from the photos"_s : QString()}});
        m_points.push_back({cells::longitude(site.place).toDouble(), cells::latitude(site.place).toDouble()});
        m_days << site.start.date() << site.end.date();
        return {};
    }

    void addMedium(const Survey::Entry &entry, const QString &deployment, const QString &time)
    {
        const QString type = QMimeDatabase().mimeTypeForFile(entry.cutout.file, QMimeDatabase::MatchExtension).name();
        const QString other = hasVideoExtension(entry.cutout.file) ? u"video/unknown"_s : u"image/unknown"_s;
        m_media.append({{u"mediaID"_s, entry.fileId},
                        {u"deploymentID"_s, deployment},
                        {u"timestamp"_s, time},
                        {u"filePath"_s, entry.relativePath},
                        {u"filePublic"_s, u"false"_s},
                        {u"fileName"_s, entry.relativePath.section(u'/', -1)},
                        {u"fileMediatype"_s, type.startsWith(u"image/") || type.startsWith(u"video/") ? type : other}});
    }

    void addObservation(const Survey::Entry &entry, const QString &deployment, const QString &time)
    {
        const Taxon latin = cells::latinTaxon(entry);
        const QStringList box = cells::box(entry);
        m_observations.append(
            {{u"observationID"_s, entry.id},
             {u"deploymentID"_s, deployment},
             {u"mediaID"_s, entry.fileId},
             {u"eventID"_s, entry.eventId},
             {u"eventStart"_s, time},
             {u"eventEnd"_s, time},
             {u"observationLevel"_s, u"media"_s},
             {u"observationType"_s, typeOf(entry)},
             {u"scientificName"_s, latin.scientificName},
             {u"bboxX"_s, box[0]},
             {u"bboxY"_s, box[1]},
             {u"bboxWidth"_s, box[2]},
             {u"bboxHeight"_s, box[3]},
             {u"classificationMethod"_s, entry.decision ? u"human"_s : u"machine"_s},
             {u"classifiedBy"_s, m_survey.deciderOf(entry)},
             {u"classificationTimestamp"_s, cells::decidedAt(entry)},
             {u"classificationProbability"_s, cells::number(entry.probability)},
             {u"observationComments"_s, entry.finding == Finding::Named ? entry.taxon().name : keyOf(entry.finding)}});
        if (!latin.scientificName.isEmpty())
            m_taxa.insert(latin.scientificName, latin);
    }

    [[nodiscard]] OrderedJson descriptor() const
    {
        OrderedJson resources;
        for (const QString &name : {u"deployments"_s, u"media"_s, u"observations"_s}) {
            resources.push_back({{"name", name},
                                 {"path", name + u".csv"_s},
                                 {"profile", "tabular-data-resource"},
                                 {"format", "csv"},
                                 {"mediatype", "text/csv"},
                                 {"encoding", "utf-8"},
                                 {"schema", standard + name + u"-table-schema.json"_s}});
        }
        OrderedJson taxa = OrderedJson::array();
        for (const Taxon &taxon : m_taxa) {
            OrderedJson &json = taxa.emplace_back(OrderedJson{{"scientificName", taxon.scientificName}});
            if (mainRanks().contains(taxon.rank) || taxon.rank == speciesRank || taxon.rank == u"subspecies")
                json["taxonRank"] = taxon.rank;
            if (!taxon.hasOnlyLatin())
                json["vernacularNames"]["eng"] = taxon.englishName();
        }
        const auto [firstDay, lastDay] = std::ranges::minmax(m_days);
        return {{"profile", standard + u"camtrap-dp-profile.json"_s},
                {"created", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                {"contributors", OrderedJson::array({{{"title", "Taxoscope"}, {"role", "contributor"}}})},
                {"sources",
                 OrderedJson::array({{{"title", m_survey.source.model}, {"version", m_survey.source.settings}}})},
                {"project",
                 {{"title", QDir(m_survey.root).dirName()},
                  {"samplingDesign", "opportunistic"},
                  {"captureMethod", {"activityDetection"}},
                  {"individualAnimals", false},
                  {"observationLevel", {"media"}}}},
                {"spatial", {{"type", "MultiPoint"}, {"coordinates", m_points}}},
                {"temporal", {{"start", firstDay.toString(Qt::ISODate)}, {"end", lastDay.toString(Qt::ISODate)}}},
                {"taxonomic", taxa},
                {"resources", resources}};
    }

    const Survey &m_survey;
    Rows m_deployments;
    Rows m_media;
    Rows m_observations;
    QHash<qsizetype, QString> m_deploymentIds;
    QMap<QString, Taxon> m_taxa;
    std::vector<std::array<double, 2>> m_points;
    QList<QDate> m_days;
};

Result<Notes> writePackage(const Survey &survey, const Destination &destination)
{
    if (survey.options.places == SurveyOptions::Places::None)
        return failure(Tr::tr("Camtrap DP requires coordinates; blur them instead of leaving them out."));
    Package package(survey);
    std::size_t undated = 0;
    for (const Survey::Entry &entry : survey.entries) {
        if (!entry.captured.isValid())
            ++undated;
        else if (const Result<> added = package.add(entry); !added)
            return failure(added.error());
    }
    if (undated == survey.entries.size())
        return failure(Tr::tr("Camtrap DP needs capture times, and none of these photos has one."));
    for (const auto &[name, text] : package.files()) {
        if (const Result<> written = destination.write(QDir(destination.path).filePath(name), text.toUtf8()); !written)
            return failure(written.error());
    }
    Notes notes{
        Tr::tr("Before you publish it, put your own contributors, title and sampling design into datapackage.json.")};
    if (undated > 0)
        notes.append(Tr::tr("Photos left out for want of a capture time: %L1.").arg(undated));
    return notes;
}

} // namespace

ExportFormat camtrapFormat()
{
    return {u"camtrap-dp"_s,
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "Camtrap DP")},
            Phrase{QT_TRANSLATE_NOOP(
                "taxoscope::Tr", "A camera trap data package. Each deployment needs its place and its UTC offset.")},
            ExportFormat::Target::Folder,
            u"datapackage.json deployments.csv media.csv observations.csv"_s.split(u' '),
            writePackage};
}

} // namespace taxoscope
