#pragma once

#include "engine/base/csv.h"
#include "engine/image/metadata.h"

namespace taxoscope {

/// A camera at one place for some time. Its times are the site's, held as UTC like those of photos.
struct Deployment
{
    [[nodiscard]] bool covers(const QDateTime &time) const
    {
        return (!start.isValid() || time >= start) && (!end.isValid() || time <= end);
    }

    bool operator==(const Deployment &) const = default;

    /// One or more folders' names, as they follow each other in the paths of its photos.
    QString folder;
    QString site = {};
    std::optional<Coordinates> place = std::nullopt;
    QDateTime start = {};
    QDateTime end = {};
    /// In seconds: what to add to the camera's clock, and how far the site's time is ahead of UTC.
    qint64 clockOffset = 0;
    std::optional<int> utcOffset = std::nullopt;
};

using Deployments = QList<Deployment>;

/// The one whose folder fits best, and among those whose dates do. -1 if there is none.
[[nodiscard]] qsizetype findDeployment(const Deployments &deployments, const QString &path, const QDateTime &byCamera);

/// The table that people edit and the project keeps; docs/surveys.md has its columns. Failures give the bare cause.
[[nodiscard]] Table deploymentTable(const Deployments &deployments);
[[nodiscard]] Result<Deployments> parseDeployments(const QString &text);
[[nodiscard]] Result<Deployments> readDeployments(const QString &path);

/// Such as "+02:00".
[[nodiscard]] QString offsetText(qint64 seconds);
/// Reads that, also with seconds or days, and hours alone.
[[nodiscard]] std::optional<qint64> parseOffset(const QString &text);
/// The same, within the range of time zones.
[[nodiscard]] std::optional<int> parseZone(const QString &text);

} // namespace taxoscope
