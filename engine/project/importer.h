#pragma once

#include "engine/base/worker.h"
#include "engine/prompts/descriptionfiles.h"

namespace taxoscope {

class Document;
struct LabelledSet;

/// Turns files into edits of the document's workspace, each of them one step of undo.
class Importer : public QObject
{
    Q_OBJECT

public:
    explicit Importer(Document &document)
        : m_document(document)
    {
    }

    /// Applies a regional checklist if `path` names one, and caps groups.
    void narrow(const QString &path, const QStringList &caps = {});
    /// Takes the photos in subfolders named after classes as decided, without opening them. In the background.
    void learnFrom(const QString &folder);
    /// In the background, fetching `publishedFiles` too. Files that were imported before are left out.
    void addDescriptions(const QList<DescriptionFile> &files);
    /// Opens the boxes of a MegaDetector or SpeciesNet file. Decided photos get none. Gives what the user should know.
    [[nodiscard]] Result<QStringList> loadDetections(const QString &file);

    void cancel();

Q_SIGNALS:
    void warned(const QString &message);

private:
    void takeExamples(const LabelledSet &set, const Hierarchy &tree);

    Document &m_document;
    Worker m_readingDescriptions;
    Worker m_findingExamples;
};

} // namespace taxoscope
