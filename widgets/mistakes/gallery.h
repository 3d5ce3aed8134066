#pragma once

#include "engine/image/pictureloader.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListView;

namespace taxoscope {

class Exploration;
class GalleryModel;

/// The photos behind the charts, the worst first.
class Gallery : public QWidget
{
    Q_OBJECT

public:
    explicit Gallery(Exploration &exploration, QWidget *parent = nullptr);

    void refresh(bool keepsPlace);
    [[nodiscard]] bool hasSelection() const;

Q_SIGNALS:
    void selectionChanged();
    void photoActivated();
    void promptsRequested();
    void differenceRequested();

private:
    void choose(const QModelIndex &index);

    Exploration &m_exploration;
    PictureLoader m_thumbnails;
    GalleryModel *m_model;
    QListView *m_view;
    QLabel *m_caption;
    QComboBox *m_order;
    QAction *m_clear;
    QAction *m_askDifference;
    QAction *m_editPrompts;
    bool m_isRefreshing = false;
};

} // namespace taxoscope
