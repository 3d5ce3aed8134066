#pragma once

#include <QWidget>

namespace taxoscope {

/// What an empty window shows: the ways to begin.
class DropZone : public QWidget
{
    Q_OBJECT

public:
    /// Each action gets a button.
    explicit DropZone(const QList<QAction *> &actions, QWidget *parent = nullptr);

    void setHighlighted(bool highlighted);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    bool m_highlighted = false;
};

} // namespace taxoscope
