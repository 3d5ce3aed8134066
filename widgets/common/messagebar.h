#pragma once

#include <QWidget>

class QLabel;

namespace taxoscope {

/// Shows warnings and failures inline, until they are dismissed.
class MessageBar : public QWidget
{
    Q_OBJECT

public:
    /// `retry` gets a button for as long as it is visible.
    explicit MessageBar(QAction *retry, QWidget *parent = nullptr);

    void addMessage(const QString &message);
    void dismiss();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *m_label;
    QStringList m_messages;
};

} // namespace taxoscope
