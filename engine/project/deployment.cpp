#include "engine/project/deployment.h"

#include "engine/base/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QTimeZone>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

enum Column : std::uint8_t { Folder, Site, Latitude, Longitude, Start, End, ClockOffset, UtcOffset };

/// With the headings of Camtrap DP after ours.
QStringList columns()
{
    return u"folder|deploymentID|deployment ?site|locationName ?latitude|lat ?longitude|lon|long "
           u"?start|deploymentStart "
           "?end|deploymentEnd ?clock_offset ?utc_offset"_s.split(u' ');
}

constexpr qint64 hour = 3600;

/// A date alone is its first second, or for an end its last.
Result<QDateTime> parseTime(const QString &text, bool isEnd, std::optional<int> &utcOffset)
{
    if (text.isEmpty())
        return QDateTime();
    static const QRegularExpression form(
        uR"(\A(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]+(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? *(Z|[+-][\d:]+)?)?\z)"_s);
    const QRegularExpressionMatch parts = form.match(text);
    const auto number = [&](int place) { return parts.captured(place).toInt(); };
    const QDate date(number(1), number(2), number(3));
    const QTime time = isEnd && !parts.hasCaptured(4) ? QTime(23, 59, 59) : QTime(number(4), number(5), number(6));
    if (!date.isValid() || !time.isValid())
        return failure(Tr::tr("“%1” must be a date such as 2026-05-31, or 2026-05-31 14:30").arg(text));
    const std::optional<qint64> zone = parts.captured(7) == u"Z" ? 0 : parseOffset(parts.captured(7));
    if (zone && !utcOffset)
        utcOffset = static_cast<int>(*zone);
    return QDateTime(date, time, QTimeZone::UTC).addSecs(zone && utcOffset ? *utcOffset - *zone : 0);
}

Result<std::optional<Coordinates>> parsePlace(QString latitude, QString longitude)
{
    if (latitude.isEmpty() && longitude.isEmpty())
        return std::nullopt;
    bool isNorthing = false;
    bool isEasting = false;
    const Coordinates place{latitude.replace(u',', u'.').toDouble(&isNorthing),
                            longitude.replace(u',', u'.').toDouble(&isEasting)};
    if (isNorthing && isEasting && std::abs(place.latitude) <= 90 && std::abs(place.longitude) <= 180)
        return place;
    return failure(Tr::tr("latitude and longitude must be decimal degrees, such as 51.496 and -4.774"));
}

Result<Deployment> parseRow(QStringList cells)
{
    for (QString &cell : cells)
        cell = cell.replace(u'−', u'-').trimmed();
    Deployment deployment{QDir::cleanPath(cells[Folder].replace(u'\\', u'/')), cells[Site]};
    if (deployment.folder.isEmpty())
        return failure(Tr::tr("it names no folder"));
    const std::optional<qint64> clock = cells[ClockOffset].isEmpty() ? 0 : parseOffset(cells[ClockOffset]);
    deployment.utcOffset = parseZone(cells[UtcOffset]);
    if (!clock || (!cells[UtcOffset].isEmpty() && !deployment.utcOffset))
        return failure(Tr::tr("an offset must be hours and minutes, such as +02:00 or -0:45"));
    deployment.clockOffset = *clock;
    const auto place = parsePlace(cells[Latitude], cells[Longitude]);
    const Result<QDateTime> start = parseTime(cells[Start], false, deployment.utcOffset);
    const Result<QDateTime> end = parseTime(cells[End], true, deployment.utcOffset);
    if (!place || !start || !end)
        return failure(place.error_or(start.error_or(end.error_or(QString()))));
    if (start->isValid() && end->isValid() && *end < *start)
        return failure(Tr::tr("it ends before it starts"));
    std::tie(deployment.place, deployment.start, deployment.end) = std::tie(*place, *start, *end);
    return deployment;
}

} // namespace

QString offsetText(qint64 seconds)
{
    const qint64 size = std::abs(seconds);
    const auto padded = [](qint64 number) { return QString::number(number).rightJustified(2, u'0'); };
    return (seconds < 0 ? u'-' : u'+') + padded(size / hour) + u':' + padded(size / 60 % 60)
        + (size % 60 == 0 ? QString() : u':' + padded(size % 60));
}

std::optional<qint64> parseOffset(const QString &text)
{
    static const QRegularExpression form(
        uR"(\A(?:UTC)?([+-]?)(?:(\d{1,5}) ?d ?)?(?:(\d{1,6}(?:[.,]\d+)?)(?: ?h|:([0-5]\d)(?::([0-5]\d))?)?)?\z)"_s);
    static const QRegularExpression compact(uR"(\A([+-]\d\d)(\d\d)\z)"_s);
    const QRegularExpressionMatch parts = form.match(QString(text).replace(compact, u"\\1:\\2"_s));
    if (!parts.hasCaptured(2) && !parts.hasCaptured(3))
        return std::nullopt;
    const auto number = [&](int place) { return parts.captured(place).replace(u',', u'.').toDouble(); };
    return qRound64((((number(2) * 24) + number(3)) * hour) + (number(4) * 60) + number(5))
        * (parts.captured(1) == u"-" ? -1 : 1);
}

std::optional<int> parseZone(const QString &text)
{
    const std::optional<qint64> seconds = parseOffset(text);
    return seconds && std::abs(*seconds) <= 14 * hour ? std::optional(static_cast<int>(*seconds)) : std::nullopt;
}

qsizetype findDeployment(const Deployments &deployments, const QString &path, const QDateTime &byCamera)
{
    std::tuple<qsizetype, bool, qsizetype> best{0, false, 1};
    for (const auto &[index, deployment] : std::views::enumerate(deployments)) {
        if (liesIn(path, deployment.folder))
            best = std::max(
                best, {deployment.folder.size(), deployment.covers(byCamera.addSecs(deployment.clockOffset)), -index});
    }
    return -std::get<2>(best);
}

Table deploymentTable(const Deployments &deployments)
{
    Table table{columns().replaceInStrings(QRegularExpression(uR"(\?|\|.*)"_s), QString())};
    const auto degrees = [](double number) { return QString::number(number, 'f', QLocale::FloatingPointShortest); };
    const auto timeText = [](const QDateTime &time) { return time.toString(u"yyyy-MM-dd HH:mm:ss"_s); };
    for (const auto &[folder, site, place, start, end, clockOffset, utcOffset] : deployments) {
        table.append({folder, site, place ? degrees(place->latitude) : QString(),
                      place ? degrees(place->longitude) : QString(), timeText(start), timeText(end),
                      clockOffset == 0 ? QString() : offsetText(clockOffset),
                      utcOffset ? offsetText(*utcOffset) : QString()});
    }
    return table;
}

Result<Deployments> parseDeployments(const QString &text)
{
    return parseTable(text, columns()).and_then([](const std::vector<CsvRow> &rows) -> Result<Deployments> {
        Deployments deployments;
        for (const auto &[line, cells] : rows) {
            const Result<Deployment> deployment = parseRow(cells);
            if (!deployment)
                return failure(cells.first().isEmpty() ? Tr::tr("on line %1, %2").arg(line).arg(deployment.error())
                                                       : Tr::tr("for “%1”, %2").arg(cells.first(), deployment.error()));
            if (!deployments.contains(*deployment))
                deployments.append(*deployment);
        }
        return deployments;
    });
}

Result<Deployments> readDeployments(const QString &path)
{
    return readTextFile(path).and_then([&](const QString &text) {
        return parseDeployments(text).transform_error(
            [&](const QString &cause) { return Tr::tr("%1 is not a table of deployments: %2.").arg(path, cause); });
    });
}

} // namespace taxoscope
