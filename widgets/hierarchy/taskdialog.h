#pragma once

#include "engine/base/worker.h"
#include "engine/lookup/lookup.h"

#include <QDialog>

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QTreeView;

namespace taxoscope {

class HierarchyModel;

/// A form, work in the background, and its result to look at before it counts. Closing it stops the work, and deletes
/// it.
class TaskDialog : public QDialog
{
    Q_OBJECT

public:
    TaskDialog(const QString &title, const QString &acceptText, QWidget *parent);

    [[nodiscard]] QFormLayout *form() const { return m_form; }
    /// Enter presses it for as long as there is nothing to accept.
    void addButton(const QString &text, const std::function<void()> &act);

    /// Calls `work(lookup)` on another thread, and `done` with its value unless it fails.
    void run(const auto &work, const auto &done)
    {
        showProgress(0, 0);
        m_worker.start(
            [this, work](const Worker::Job &job) {
                return work(Lookup{job.stop(), job.progress(std::bind_front(&TaskDialog::showProgress, this))});
            },
            [this, done](const auto &result) {
                showStatus(result.error_or(QString()));
                if (result)
                    done(*result);
            });
    }

    void showStatus(const QString &text);
    /// Shows the tree, and lets it be accepted.
    void offer(const HierarchyPtr &hierarchy, const QString &remark = {});
    [[nodiscard]] const HierarchyPtr &offered() const { return m_offered; }

private:
    void showProgress(qint64 count, qint64 total);

    QFormLayout *m_form;
    QLabel *m_status;
    QProgressBar *m_progress;
    QTreeView *m_preview;
    HierarchyModel *m_model;
    QDialogButtonBox *m_buttons;
    QPushButton *m_accept;
    HierarchyPtr m_offered;
    Worker m_worker;
};

} // namespace taxoscope
