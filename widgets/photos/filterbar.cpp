#include "widgets/photos/filterbar.h"

#include "engine/session/session.h"
#include "widgets/common/classpicker.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QToolButton>

using namespace std::chrono_literals;

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

template<typename Widget>
Widget *makeNamed(const QString &name, QWidget *parent)
{
    auto *widget = new Widget(parent);
    widget->setAccessibleName(name);
    widget->setToolTip(name);
    return widget;
}

} // namespace

FilterBar::FilterBar(const Session &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_text(makeNamed<QLineEdit>(tr("Search photos by what they show"), this))
    , m_show(makeNamed<QComboBox>(tr("Show"), this))
    , m_order(makeNamed<QComboBox>(tr("Order"), this))
    , m_more(makeNamed<QToolButton>(tr("Filter by taxon, probability, date and folder"), this))
    , m_taxonButton(makeNamed<QToolButton>(tr("Taxon"), this))
    , m_least(makeNamed<QSpinBox>(tr("Least probability"), this))
    , m_greatest(makeNamed<QSpinBox>(tr("Greatest probability"), this))
    , m_days(makeNamed<QLineEdit>(tr("Dates, such as 2026-05 or 2026-05-01 to 2026-06-15"), this))
    , m_folder(makeNamed<QLineEdit>(tr("Folder"), this))
{
    m_show->addItems({tr("All"), tr("To review"), tr("Decided"), titleOf(Finding::Named), titleOf(Finding::Unsure),
                      titleOf(Finding::Blank), titleOf(Finding::Outside), tr("Off the checklist"), tr("Unreadable")});
    m_order->addItems({tr("By file"), tr("By time"), tr("Least certain first"), tr("By taxon")});
    m_more->setText(tr("Filters"));
    m_more->setCheckable(true);
    QWidget *further = makeFurtherRow();
    auto *row = new QHBoxLayout;
    for (QWidget *widget : QWidgetList{m_text, m_show, m_order, m_more})
        row->addWidget(widget, widget == m_text ? 1 : 0);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 3, 4, 0);
    layout->setSpacing(3);
    layout->addLayout(row);
    layout->addWidget(further);

    m_typing.setSingleShot(true);
    m_typing.setInterval(300ms);
    connect(&m_typing, &QTimer::timeout, this, &FilterBar::encodeText);
    connect(m_text, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
    for (const QComboBox *box : {m_show, m_order})
        connect(box, &QComboBox::currentIndexChanged, this, &FilterBar::refresh);
    for (QLineEdit *field : {m_text, m_days, m_folder}) {
        addClearButton(field);
        connect(field, &QLineEdit::returnPressed, this, &FilterBar::finished);
    }
    // Filters that are out of sight filter nothing.
    connect(m_more, &QToolButton::toggled, further, &QWidget::setVisible);
    connect(m_more, &QToolButton::toggled, this, [this] {
        if (query(true) != query(false))
            refresh();
    });
    connect(&session, &Session::hierarchyChanged, this,
            [this] { setTaxon(m_session.hierarchy() ? m_session.hierarchy()->find(m_taxon) : noNode); });
    connect(&session, &Session::modelChanged, this, &FilterBar::reset);
    connect(&session, &Session::modelLoaded, this, [this] {
        if (!m_text->text().isEmpty() && m_paths.isEmpty())
            encodeText();
    });
    clear();
}

QWidget *FilterBar::makeFurtherRow()
{
    auto *further = new QWidget(this);
    further->hide();
    m_days->setPlaceholderText(tr("Dates: 2026-05"));
    m_folder->setPlaceholderText(tr("Folder"));
    for (const auto &[box, prefix] : {std::pair(m_least, u"≥ "_s), {m_greatest, u"≤ "_s}}) {
        box->setRange(0, 100);
        box->setSingleStep(5);
        box->setPrefix(prefix);
        box->setSuffix(u"%"_s);
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, &FilterBar::refresh);
    }
    for (const QLineEdit *field : {m_days, m_folder})
        connect(field, &QLineEdit::textChanged, this, &FilterBar::refresh);
    connect(m_taxonButton, &QToolButton::clicked, this, [this] {
        if (m_session.hierarchy()) {
            pickNode(window(), m_session.hierarchy(), {rootNode}, [this](NodeId node) {
                setTaxon(node);
                refresh();
            });
        }
    });
    auto *row = new QHBoxLayout(further);
    row->setContentsMargins({});
    for (QWidget *widget : QWidgetList{m_taxonButton, m_least, m_greatest, m_days, m_folder})
        row->addWidget(widget);
    return further;
}

PhotoQuery FilterBar::query(bool withFurtherRow) const
{
    PhotoQuery made{.show = static_cast<PhotoQuery::Show>(m_show->currentIndex()),
                    .order = static_cast<PhotoQuery::Order>(m_order->currentIndex()),
                    .paths = m_paths,
                    .likeness = m_likeness};
    if (withFurtherRow) {
        made.taxon = m_taxon;
        made.leastProbability = static_cast<float>(m_least->value()) / 100;
        made.greatestProbability = static_cast<float>(m_greatest->value()) / 100;
        std::tie(made.firstDay, made.lastDay) = daysIn(m_days->text());
        made.folders = m_folder->text().trimmed().split(u" | "_s, Qt::SkipEmptyParts);
    }
    return made;
}

void FilterBar::refresh()
{
    m_order->setEnabled(m_likeness.empty());
    if (!m_isSetting)
        Q_EMIT queryChanged(query(m_more->isChecked()));
}

void FilterBar::clear()
{
    const QScopedValueRollback setting(m_isSetting, true);
    for (QLineEdit *field : {m_text, m_days, m_folder})
        field->clear();
    m_text->setPlaceholderText(tr("Search, such as “in flight”"));
    m_typing.stop();
    m_encoding.cancel();
    m_likeness.clear();
    m_paths.clear();
    m_show->setCurrentIndex(0);
    m_order->setCurrentIndex(0);
    m_least->setValue(0);
    m_greatest->setValue(100);
    setTaxon(noNode);
}

void FilterBar::reset()
{
    if (query(m_more->isChecked()) == PhotoQuery())
        return;
    clear();
    refresh();
}

void FilterBar::setTaxon(NodeId node)
{
    m_taxon = node > rootNode ? m_session.hierarchy()->keyOf(node) : NodeKey::None;
    m_taxonButton->setText(node > rootNode ? plainMenuText(m_session.hierarchy()->node(node).displayName())
                                           : tr("Any taxon"));
}

void FilterBar::showLike(int photo)
{
    clear();
    m_text->setText(tr("like %1").arg(Cutout::of(m_session.photo(photo).path).file.section(u'/', -1)));
    m_typing.stop();
    m_likeness = m_session.photo(photo).subject();
    refresh();
}

void FilterBar::showOnly(const Summary::Row &row)
{
    clear();
    {
        const QScopedValueRollback setting(m_isSetting, true);
        m_show->setCurrentIndex(row.finding == Finding::Unreadable
                                    ? m_show->count() - 1
                                    : std::max(0, m_show->findText(titleOf(row.finding))));
        setTaxon(row.node);
        m_more->setChecked(true);
    }
    m_text->setText(tr("counted at %1").arg(row.site));
    m_text->setCursorPosition(0);
    m_typing.stop();
    m_paths = row.paths;
    refresh();
}

void FilterBar::focusSearch()
{
    m_text->setFocus();
    m_text->selectAll();
}

void FilterBar::encodeText()
{
    const QString text = m_text->text().simplified();
    const auto take = [this](Embedding likeness) {
        m_likeness = std::move(likeness);
        m_paths.clear();
        refresh();
    };
    m_encoding.cancel();
    if (text.isEmpty() || !m_session.embedder()) {
        take({});
        return;
    }
    m_encoding.start(
        [text, embedder = m_session.embedder()](const Worker::Job &job) {
            return embedder->embedQuery(text, job.stop()).value_or(Embedding());
        },
        take);
}

} // namespace taxoscope
