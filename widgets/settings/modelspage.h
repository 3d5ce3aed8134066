#pragma once

#include "engine/base/worker.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace taxoscope {

class Session;
struct CatalogueModel;

/// The catalogue, with what is on disk. Closing it stops a download, which resumes the next time.
class ModelsPage : public QWidget
{
    Q_OBJECT

public:
    ModelsPage(Session &session, QWidget *parent);

private:
    [[nodiscard]] const CatalogueModel &selected() const;
    [[nodiscard]] QWidget *makeMirrorField();
    void download();
    void remove();
    void refresh(const QString &news = {});

    Session &m_session;
    QTreeWidget *m_list;
    QLabel *m_status;
    QProgressBar *m_progress;
    QPushButton *m_use;
    QPushButton *m_download;
    QPushButton *m_stop;
    QPushButton *m_remove;
    Worker m_downloading;
};

} // namespace taxoscope
