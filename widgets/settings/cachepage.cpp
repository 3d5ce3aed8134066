#include "widgets/settings/cachepage.h"

#include "engine/base/files.h"
#include "engine/base/preferences.h"
#include "engine/store/cache.h"
#include "widgets/common/controls.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace taxoscope {

CachePage::CachePage(QWidget *parent)
    : QWidget(parent)
    , m_size(makePlainLabel(this))
{
    constexpr double gigabyte = 1e9;
    QLabel *purpose = makePlainLabel(this);
    purpose->setText(tr("The cache spares encoding a photo or a text twice. A gigabyte holds about 200,000 photos; "
                        "past the limit, the oldest entries go. Decisions are never in it."));
    QLabel *place = makePlainLabel(this);
    place->setText(Cache::defaultPath());
    m_size->setObjectName(u"cacheSize"_s);
    auto *limit = new QDoubleSpinBox(this);
    limit->setAccessibleName(tr("Limit"));
    limit->setDecimals(1);
    limit->setRange(0.1, 1000);
    limit->setSuffix(tr(" GB"));
    limit->setValue(static_cast<double>(preferences::cacheLimit()) / gigabyte);
    limit->setKeyboardTracking(false);
    auto *empty = new QPushButton(tr("&Empty the Cache"), this);
    empty->setAutoDefault(false);

    auto *layout = new QFormLayout(this);
    layout->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
    for (QLabel *label : {place, m_size})
        label->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    layout->addRow(purpose);
    layout->addRow(tr("File:"), place);
    layout->addRow(tr("Size:"), m_size);
    layout->addRow(tr("L&imit:"), limit);
    layout->addRow(QString(), empty);

    connect(limit, &QDoubleSpinBox::valueChanged,
            [](double value) { preferences::setCacheLimit(qRound64(value * gigabyte)); });
    connect(empty, &QPushButton::clicked, this, [this] {
        if (QMessageBox::question(this, {}, tr("Empty the cache? Photos and names will have to be encoded again."))
            == QMessageBox::Yes)
            clear();
    });
    showSize();
}

void CachePage::clear()
{
    m_size->setText(tr("Emptying…"));
    m_clearing.start(
        [](const Worker::Job &) {
            QString trouble;
            Cache(Cache::defaultPath(), [&](const QString &message) { trouble = message; }).clear();
            return trouble;
        },
        [this](const QString &trouble) { trouble.isEmpty() ? showSize() : m_size->setText(trouble); });
}

void CachePage::showSize()
{
    m_size->setText(sizeText(Cache::sizeOnDisk(Cache::defaultPath())));
}

} // namespace taxoscope
