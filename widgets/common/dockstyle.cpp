#include "widgets/common/dockstyle.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>

namespace taxoscope {
namespace {

class Cross final : public QIconEngine
{
public:
    void paint(QPainter *painter, const QRect &rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        const double margin = rect.width() / 5.;
        const QRectF cross = QRectF(rect).adjusted(margin, margin, -margin, -margin);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen({QGuiApplication::palette().windowText(), rect.width() / 9.});
        painter->drawLines(
            QList<QLineF>{{cross.topLeft(), cross.bottomRight()}, {cross.topRight(), cross.bottomLeft()}});
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine *clone() const override { return new Cross; }
};

} // namespace

QIcon DockStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    return icon == SP_TitleBarCloseButton ? QIcon(new Cross) : QProxyStyle::standardIcon(icon, option, widget);
}

} // namespace taxoscope
