#pragma once

#include "engine/image/pictureloader.h"

#include <QListView>

namespace taxoscope {

/// Tiles that fill the width. Only those in view are ever decoded.
class PhotoGrid : public QListView
{
    Q_OBJECT

public:
    explicit PhotoGrid(QWidget *parent = nullptr);

    void forgetThumbnails() { m_thumbnails.forget(); }
    void keyboardSearch(const QString &search) override;

protected:
    void resizeEvent(QResizeEvent *event) override;
    void updateGeometries() override;
    void dataChanged(const QModelIndex &topLeft, const QModelIndex &bottomRight, const QList<int> &roles) override;

private:
    PictureLoader m_thumbnails;
};

} // namespace taxoscope
