#include "engine/base/zip.h"
#include "engine/export/cells.h"
#include "engine/export/exportformat.h"
#include "engine/hierarchy/latin.h"

#include <QXmlStreamWriter>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

using Entries = QList<const Survey::Entry *>;

QStringList terms()
{
    return u"occurrenceID basisOfRecord occurrenceStatus eventID eventDate locality decimalLatitude decimalLongitude "
           "geodeticDatum coordinateUncertaintyInMeters dataGeneralizations informationWithheld scientificName "
           "taxonRank "
           "vernacularName verbatimIdentification higherClassification identifiedBy dateIdentified "
           "identificationVerificationStatus identificationRemarks occurrenceRemarks associatedMedia"_s.split(u' ')
        + mainRanks();
}

void describePlace(QHash<QString, QString> &row, const Survey &survey, const Survey::Entry &entry)
{
    row[u"decimalLatitude"_s] = cells::latitude(entry.place);
    row[u"decimalLongitude"_s] = cells::longitude(entry.place);
    row[u"geodeticDatum"_s] = entry.place ? u"EPSG:4326"_s : QString();
    if (survey.options.places == SurveyOptions::Places::None) {
        row[u"informationWithheld"_s] = u"coordinates withheld"_s;
    } else if (survey.options.places == SurveyOptions::Places::Blurred && entry.place) {
        row[u"coordinateUncertaintyInMeters"_s] = QString::number(SurveyOptions::cellMetres);
        row[u"dataGeneralizations"_s] =
            u"coordinates moved to the middle of a cell of %1 degrees"_s.arg(SurveyOptions::cellDegrees);
    } else if (!survey.siteOf(entry).isImplied) {
        row[u"locality"_s] = survey.siteOf(entry).site;
    }
}

/// One taxon in one event. It is verified if a person has named it in any of its photos.
QHash<QString, QString> occurrenceOf(const Entries &entries, const Survey &survey)
{
    const Survey::Entry &best = **std::ranges::max_element(
        entries, {}, [](const Survey::Entry *entry) { return entry->probability.value_or(2); });
    const Survey::Site &site = survey.siteOf(best);
    const Taxon taxon = best.taxon();
    const Taxon latin = cells::latinTaxon(best);
    QStringList files;
    for (const Survey::Entry *entry : entries)
        files.append(entry->relativePath.section(u'/', survey.options.places == SurveyOptions::Places::Exact ? 0 : -1));
    files.removeDuplicates();
    const QString machine = u"model %1; %2"_s.arg(survey.source.model, survey.source.settings);
    QHash<QString, QString> row{
        {u"occurrenceID"_s, u"taxoscope:"_s + entries.first()->id},
        {u"basisOfRecord"_s, site.isImplied ? u"HumanObservation"_s : u"MachineObservation"_s},
        {u"occurrenceStatus"_s, u"present"_s},
        {u"eventID"_s, best.eventId},
        {u"eventDate"_s, cells::time(entries.first()->captured, site.utcOffset)},
        {u"scientificName"_s, latin.scientificName},
        {u"taxonRank"_s, latin.rank},
        {u"vernacularName"_s, taxon.hasOnlyLatin() ? QString() : taxon.englishName()},
        {u"verbatimIdentification"_s, taxon.name},
        {u"higherClassification"_s, cells::names(best.lineage()).mid(0, best.lineage().size() - 1).join(u" | ")},
        {u"identifiedBy"_s, survey.deciderOf(best)},
        {u"dateIdentified"_s, cells::decidedAt(best)},
        {u"identificationVerificationStatus"_s, best.decision ? u"verified"_s : u"unverified"_s},
        {u"identificationRemarks"_s,
         (best.decision ? u"decided by a person; "_s
                        : u"decided by a machine with probability %1; "_s.arg(cells::number(best.probability, 2)))
             + machine},
        {u"associatedMedia"_s, files.join(u" | ")}};
    for (const Taxon &step : best.lineage()) {
        if (mainRanks().contains(step.rank))
            row[step.rank] = step.scientificName;
    }
    if (row[u"genus"_s].isEmpty() && looksLikeSpecies(latin.scientificName))
        row[u"genus"_s] = latin.scientificName.section(u' ', 0, 0);
    if (const QDateTime &time = entries.first()->captured; time.isValid() && !site.covers(time))
        row[u"occurrenceRemarks"_s] = u"taken outside its deployment's dates, so its date or place may be wrong"_s;
    describePlace(row, survey, best);
    return row;
}

QByteArray descriptorOf(const QStringList &headings)
{
    const QString namespaceUri = u"http://rs.tdwg.org/dwc/terms/"_s;
    QByteArray xml;
    QXmlStreamWriter writer(&xml);
    writer.setAutoFormatting(true);
    const auto open = [&](const QString &element, const QList<std::pair<QString, QString>> &attributes) {
        writer.writeStartElement(element);
        for (const auto &[name, value] : attributes)
            writer.writeAttribute(name, value);
    };
    writer.writeStartDocument();
    open(u"archive"_s, {{u"xmlns"_s, u"http://rs.tdwg.org/dwc/text/"_s}});
    open(u"core"_s,
         {{u"rowType"_s, namespaceUri + u"Occurrence"_s},
          {u"encoding"_s, u"UTF-8"_s},
          {u"fieldsTerminatedBy"_s, u","_s},
          {u"fieldsEnclosedBy"_s, u"\""_s},
          {u"linesTerminatedBy"_s, u"\\n"_s},
          {u"ignoreHeaderLines"_s, u"1"_s}});
    open(u"files"_s, {});
    writer.writeTextElement("location", "occurrence.csv");
    writer.writeEndElement();
    open(u"id"_s, {{u"index"_s, u"0"_s}});
    writer.writeEndElement();
    for (const auto &[index, term] : std::views::enumerate(headings)) {
        open(u"field"_s, {{u"index"_s, QString::number(index)}, {u"term"_s, namespaceUri + term}});
        writer.writeEndElement();
    }
    writer.writeEndDocument();
    return xml;
}

Result<Notes> writeOccurrences(const Survey &survey, const Destination &destination)
{
    QList<Entries> occurrences;
    QHash<std::pair<QString, QStringList>, qsizetype> places;
    int leftOut = 0;
    for (const Survey::Entry &entry : survey.entries) {
        if (entry.finding != Finding::Named || entry.category() != Category::Organism) {
            ++leftOut;
            continue;
        }
        const auto [place, isNew] =
            places.tryInsert({entry.eventId, cells::names(entry.lineage())}, occurrences.size());
        (isNew ? occurrences.emplaceBack() : occurrences[*place]).append(&entry);
    }
    if (occurrences.isEmpty())
        return failure(Tr::tr("No photo names an organism, so there are no occurrences to export."));
    QList<QHash<QString, QString>> rows;
    QSet<std::pair<QString, QStringList>> refined; // groups of which a member is named in the same event
    for (auto [event, lineage] : places.keys()) {
        for (lineage.removeLast(); !lineage.isEmpty(); lineage.removeLast())
            refined.insert({event, lineage});
    }
    for (const Entries &entries : std::as_const(occurrences)) {
        if (const Survey::Entry &first = *entries.first();
            first.photo->isBox || !refined.contains({first.eventId, cells::names(first.lineage())}))
            rows.append(occurrenceOf(entries, survey));
    }

    Notes notes;
    if (leftOut > 0)
        notes.append(
            Tr::tr("Photos left out, since they show people, vehicles or nothing that is named: %L1.").arg(leftOut));
    const auto lacking = [&](const QString &term) {
        return std::ranges::count_if(rows, [&](const auto &row) { return row[term].isEmpty(); });
    };
    if (const auto count = lacking(u"scientificName"_s); count > 0)
        notes.append(
            Tr::tr("Occurrences without a scientific name, which GBIF requires: %L1. Look up the hierarchy's names.")
                .arg(count));
    if (const auto count = lacking(u"eventDate"_s); count > 0)
        notes.append(Tr::tr("Occurrences without a date, which GBIF requires: %L1.").arg(count));
    if (const auto count = lacking(u"decimalLatitude"_s);
        count > 0 && survey.options.places != SurveyOptions::Places::None)
        notes.append(
            Tr::tr("Occurrences without coordinates: %L1. Give each camera's place under Deployments.").arg(count));
    if (const auto count = lacking(u"kingdom"_s); count > 0)
        notes.append(Tr::tr("Occurrences without a kingdom, by which GBIF tells namesakes apart: %L1.").arg(count));
    const QByteArray table = formatCsv(cells::tableOf(terms(), rows)).toUtf8();
    return (destination.path.endsWith(u".zip", Qt::CaseInsensitive)
                ? makeZip({{u"meta.xml"_s, descriptorOf(terms())}, {u"occurrence.csv"_s, table}})
                : table)
        .and_then([&](const QByteArray &content) { return destination.write(destination.path, content); })
        .transform([&] { return notes; });
}

} // namespace

ExportFormat occurrencesFormat()
{
    return {u"dwc"_s,
            Phrase{QT_TRANSLATE_NOOP("taxoscope::Tr", "Darwin Core occurrences")},
            Phrase{QT_TRANSLATE_NOOP(
                "taxoscope::Tr",
                "An occurrence for each taxon in each burst, for GBIF: an archive if the name ends in .zip, else a "
                "table. People are left out.")},
            ExportFormat::Target::File,
            {u"occurrences.zip"_s, u"occurrences.csv"_s},
            writeOccurrences};
}

} // namespace taxoscope
