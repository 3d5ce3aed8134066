#pragma once

#include "engine/image/cutout.h"
#include "engine/session/photolist.h"
#include "engine/survey/record.h"
#include "engine/survey/surveyoptions.h"

namespace taxoscope {

class Session;

/// The photos as they are reported: a record for each subject, placed in a deployment. It is a snapshot, so any thread
/// may read it. Its places are already as exact as the options allow, and no more.
class Survey
{
public:
    struct Entry : Record
    {
        Cutout cutout = {};
        QString relativePath = {};
        /// These stay the same from one export to the next. A burst, or the photos of one organism, are one event.
        QString fileId = {};
        QString id = {};
        QString eventId = {};
    };

    struct Site : Deployment
    {
        /// No one has described it: it is a folder.
        bool isImplied = false;
        /// Its start or end is that of its photos.
        bool hasGuessedDates = false;
    };

    /// What a session holds, taken on its thread.
    struct Source
    {
        [[nodiscard]] static Source of(const Session &session, const Workspace &workspace);

        PhotoList photos;
        Workspace workspace;
        QString model;
        /// All else that decides the answers, on one line.
        QString settings;
    };

    Survey(Source taken, SurveyOptions chosen);
    Q_DISABLE_COPY_MOVE(Survey)
    ~Survey() = default;

    [[nodiscard]] const Site &siteOf(const Entry &entry) const { return sites.at(entry.deployment); }
    /// The reviewer, or the program with its model.
    [[nodiscard]] QString deciderOf(const Entry &entry) const;

    /// What may make its figures wrong.
    [[nodiscard]] QStringList doubts() const;

    Source source;
    SurveyOptions options;
    QString root;
    /// By file. Those of one file follow each other.
    std::vector<Entry> entries;
    QList<Site> sites;

private:
    void collect();
    void identify();
    void locate();
    void coarsen();
};

} // namespace taxoscope
