#pragma once

#include "engine/base/worker.h"

#include <QWidget>

class QLabel;

namespace taxoscope {

/// The embedding cache's size, its limit, and a way to empty it.
class CachePage : public QWidget
{
    Q_OBJECT

public:
    explicit CachePage(QWidget *parent);

private:
    void clear();
    void showSize();

    QLabel *m_size;
    Worker m_clearing;
};

} // namespace taxoscope
