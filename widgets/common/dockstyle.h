#pragma once

#include <QProxyStyle>

namespace taxoscope {

/// The platform's style, but with a close button in the colour of text: Qt's own is black in a dark theme too.
class DockStyle : public QProxyStyle
{
public:
    explicit DockStyle(QObject *owner) { setParent(owner); }

    [[nodiscard]] QIcon standardIcon(StandardPixmap icon, const QStyleOption *option,
                                     const QWidget *widget) const override;
};

} // namespace taxoscope
