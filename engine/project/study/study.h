#pragma once

#include "engine/evaluation/labels.h"
#include "engine/session/tuner.h"

#include <QObject>
#include <QTimer>

namespace taxoscope {

class Document;

/// Holds the open photos against their truth, and keeps that up to date with every edit. Lives on the document's
/// thread.
class Study : public QObject
{
    Q_OBJECT

public:
    explicit Study(Document &document, QObject *parent = nullptr);

    [[nodiscard]] Document &document() const { return m_document; }

    /// The current settings on the labelled photos that have an answer; null without a hierarchy.
    [[nodiscard]] const RunPtr &live() const { return m_live; }
    /// With an answer or without.
    [[nodiscard]] int labelledCount() const { return m_labelledCount; }
    /// Whether `live` has photos, and no more work is due on them.
    [[nodiscard]] bool isSettled() const;
    /// It follows the session by itself, a moment later; a command that needs it settled calls this first.
    void refresh();
    /// For another thread: tries other settings on the photos of `live`, in their order.
    [[nodiscard]] Tuner tuner() const;
    /// Notes of each method that uses descriptions that it was tuned on these photos.
    void markDescriptionsTuned();

    /// The opened folders whose subfolders are labels. One is measured at a time, since another data set may share a
    /// few class names with the hierarchy: the latest, unless only an earlier one fits.
    [[nodiscard]] const QStringList &folders() const { return m_folders; }
    /// Empty for all.
    [[nodiscard]] const QString &folder() const { return m_folder; }
    void chooseFolder(const QString &folder);

    /// A person's decision, else the leaf that the photo's label matches, else `noNode`.
    [[nodiscard]] NodeId truthOf(int photo) const;
    [[nodiscard]] bool isDecided(int photo) const;

    /// The labels that match no leaf, with their numbers of photos.
    [[nodiscard]] const QMap<QString, int> &unmatched() const { return m_unmatched; }
    /// Knows the mappings.
    [[nodiscard]] const LeafMatcher &matcher() const;
    void map(const QHash<QString, NodeId> &leafByLabel);
    [[nodiscard]] Result<> loadAliases(const QString &path);
    /// Labels the photos that a table names, opening those that are not open.
    [[nodiscard]] Result<> loadLabels(const QString &path);

Q_SIGNALS:
    void changed();
    /// Comes before `changed`, if that is the reason.
    void truthChanged();

private:
    void schedule(bool truthDiffers);
    [[nodiscard]] NodeId leafOf(const QString &label) const;
    [[nodiscard]] QList<bool> surveyFolders();

    Document &m_document;
    RunPtr m_live;
    QMap<QString, int> m_unmatched;
    mutable std::optional<LeafMatcher> m_matcher;
    mutable QHash<QString, NodeId> m_leafByLabel;
    int m_labelledCount = 0;
    QStringList m_folders;
    QString m_folder;
    std::optional<QString> m_chosenFolder;
    bool m_truthDiffers = false;
    QTimer m_timer;
};

} // namespace taxoscope
