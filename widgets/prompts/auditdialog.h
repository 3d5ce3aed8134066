#pragma once

#include "engine/base/worker.h"
#include "engine/project/describing/audit.h"
#include "engine/session/activity.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace taxoscope {

class Document;
class LlmAccount;
class Selection;

/// Lists flawed descriptions by kind, and switches off the ticked kinds in one step. Deletes itself when closed.
class AuditDialog : public QDialog
{
    Q_OBJECT

public:
    AuditDialog(Document &document, Selection &selection, LlmAccount &account, QWidget *parent);

private:
    void findRivals();
    void moderate();
    /// Runs a further check on a copy of the audit. It gives a remark, which may be empty.
    void runStep(const std::function<Result<QString>(Audit &, const Worker::Job &)> &step);
    [[nodiscard]] ProgressCallback reporter(const Worker::Job &job, Activity::Kind kind);
    void showFindings(const QString &remark);
    [[nodiscard]] QList<Audit::Item> ticked() const;
    void updateButtons();

    Document &m_document;
    LlmAccount &m_account;
    Audit m_audit;
    QLabel *m_status;
    QTreeWidget *m_list;
    QPushButton *m_moderate = nullptr;
    QPushButton *m_switchOff = nullptr;
    QList<Flaw> m_unticked{Flaw::CloserToAnother}; // true marks of look-alikes are flagged so too
    Worker m_checking;
};

} // namespace taxoscope
