#pragma once

#include "engine/base/worker.h"
#include "engine/export/exportformat.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace taxoscope {

class Document;

/// Exports all of a project's photos in the background. Closing it stops that, and deletes it.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    ExportDialog(Document &document, int independence, QWidget *parent);

private:
    [[nodiscard]] const ExportFormat &format() const;
    /// Nothing if cancelled.
    [[nodiscard]] std::optional<Destination> askForDestination();
    void start();
    void showStatus(const QString &text, bool isBusy = false);

    Document &m_document;
    int m_independence;
    QComboBox *m_format;
    QComboBox *m_places;
    QLineEdit *m_reviewer;
    QLabel *m_status;
    QProgressBar *m_progress;
    QPushButton *m_start = nullptr;
    Worker m_writing;
};

} // namespace taxoscope
