#pragma once

#include "engine/survey/survey.h"

namespace taxoscope {

/// Independent detections by site and taxon.
struct Summary
{
    struct Row
    {
        /// Per hundred trap-nights; nothing without a detection, or for less than one night.
        [[nodiscard]] std::optional<double> rate() const;

        QString site;
        Finding finding = Finding::Named;
        Taxon taxon;
        NodeId node = noNode;
        int photos = 0;
        int byPerson = 0;
        /// When each began. Only named taxa have any.
        QList<QDateTime> detections = {};
        double trapNights = 0;
        bool hasGuessedNights = false;
        /// Of the photos and boxes that it counts.
        QSet<QString> paths = {};
    };

    [[nodiscard]] static Summary of(const Survey &survey);

    /// By site, then the most detected first.
    QList<Row> rows;
    /// What was left out, beyond the survey's own doubts.
    QStringList notes;
};

} // namespace taxoscope
