#include "widgets/common/legiblestyle.h"

#include "widgets/common/looks.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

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

class LegibleStyle final : public QProxyStyle
{
public:
    [[nodiscard]] QIcon standardIcon(StandardPixmap icon, const QStyleOption *option,
                                     const QWidget *widget) const override
    {
        return icon == SP_TitleBarCloseButton ? QIcon(new Cross) : QProxyStyle::standardIcon(icon, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const QColor text = option->palette.color(QPalette::Text);
        if (element != PE_IndicatorCheckBox || text.lightness() < option->palette.color(QPalette::Base).lightness())
            return;
        painter->save();
        painter->setPen(withOpacity(text, 0.45F));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }
};

} // namespace

void useLegibleStyle()
{
    if (!dynamic_cast<LegibleStyle *>(QApplication::style()))
        QApplication::setStyle(new LegibleStyle);
}

} // namespace taxoscope
