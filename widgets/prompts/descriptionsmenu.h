#pragma once

#include <QMenu>

namespace taxoscope {

class Document;
class LlmAccount;
class Selection;

/// What acts on whole sets of descriptions: import, fetch, check, export and remove.
class DescriptionsMenu : public QMenu
{
    Q_OBJECT

public:
    DescriptionsMenu(Document &document, Selection &selection, LlmAccount &account, QWidget *parent);

Q_SIGNALS:
    void warned(const QString &message);

private:
    void importFiles();
    void fetchPublished();
    void exportSet(const QString &name);
    void listSets();

    Document &m_document;
    QMenu *m_export = nullptr;
    QMenu *m_remove = nullptr;
};

} // namespace taxoscope
