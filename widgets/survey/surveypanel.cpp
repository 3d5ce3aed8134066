#include "widgets/survey/surveypanel.h"

#include "engine/project/document.h"
#include "engine/session/session.h"
#include "widgets/charts/charts.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/controls.h"
#include "widgets/common/looks.h"
#include "widgets/common/text.h"
#include "widgets/survey/deploymentsdialog.h"
#include "widgets/survey/exportdialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSettings>
#include <QSpinBox>
#include <QTreeWidget>

#include <ranges>

using namespace std::chrono_literals;

namespace taxoscope {
namespace {

enum Column : std::uint8_t { Name, Photos, Decided, Detections, Rate };

constexpr int rowRole = Qt::UserRole;

/// A rare animal in a long survey must not read as zero.
int decimalsFor(double rate)
{
    return rate > 0 && rate < 1 ? 1 - static_cast<int>(std::floor(std::log10(rate))) : 1;
}

} // namespace

SurveyPanel::SurveyPanel(Document &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_deployments(new QAction(tr("&Deployments…"), this))
    , m_export(new QAction(tr("E&xport Results…"), this))
    , m_independence(new QSpinBox(this))
    , m_table(new QTreeWidget(this))
    , m_notes(makePlainLabel(this))
    , m_daily(new ChartView(tr("Activity over the day"), this))
    , m_seasonal(new ChartView(tr("Activity over the season"), this))
{
    layOut();
    m_export->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &SurveyPanel::recount);
    const Session *session = &document.session();
    const auto follow = [this, session] {
        for (QAction *action : {m_deployments, m_export})
            action->setEnabled(session->hierarchy() && session->photoCount() > 0);
        if (const bool isIdle = session->activity().kind == Activity::Kind::Idle;
            isVisible() && (isIdle || !m_timer.isActive()))
            m_timer.start(isIdle ? 0ms : 2s);
    };
    connect(session, &Session::activityChanged, this, follow);
    connect(&document, &Document::truthEdited, this, follow);
    connect(session, &Session::hierarchyChanged, this, [this] { // the rows' node numbers mean nothing now
        m_counting.cancel();
        m_summary = {};
        showSummary();
    });
    follow();
    connect(m_independence, &QSpinBox::valueChanged, this, [this](int minutes) {
        QSettings().setValue("independence", minutes);
        recount();
    });
    connect(m_deployments, &QAction::triggered, this,
            [this] { (new DeploymentsDialog(m_document, window()))->open(); });
    connect(m_export, &QAction::triggered, this,
            [this] { (new ExportDialog(m_document, m_independence->value(), window()))->open(); });
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, &SurveyPanel::showActivity);
    connect(m_table, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item) {
        if (item->parent()) {
            const Summary::Row row = m_summary.rows.at(item->data(Name, rowRole).toInt());
            Q_EMIT rowActivated(row);
        }
    });
    for (const ChartView *chart : {m_daily, m_seasonal})
        connect(chart, &ChartView::warned, this, &SurveyPanel::warned);
}

void SurveyPanel::layOut()
{
    m_independence->setAccessibleName(tr("Minutes between detections"));
    m_independence->setToolTip(
        tr("Photos of a taxon at a site are one detection until this much time passes without one"));
    m_independence->setRange(0, 7 * 24 * 60);
    m_independence->setSuffix(tr(" min"));
    m_independence->setKeyboardTracking(false);
    m_independence->setValue(QSettings().value("independence", SurveyOptions().independence).toInt());
    m_table->setAccessibleName(tr("Species table"));
    m_table->setHeaderLabels(
        {tr("Site and taxon"), tr("Photos"), tr("Decided"), tr("Detections"), tr("Per 100 nights")});
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setUniformRowHeights(true);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(Name, QHeaderView::Stretch);

    auto *bar = new QHBoxLayout;
    bar->addWidget(makeButton(m_deployments, this));
    bar->addSpacing(12);
    bar->addWidget(new QLabel(tr("A new detection after"), this));
    bar->addWidget(m_independence);
    bar->addStretch();
    bar->addWidget(makeButton(m_export, this));
    auto *charts = new QHBoxLayout;
    charts->addWidget(m_daily);
    charts->addWidget(m_seasonal);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addLayout(bar);
    layout->addWidget(m_table, 2);
    layout->addWidget(m_notes);
    layout->addLayout(charts, 1);
}

void SurveyPanel::showEvent(QShowEvent * /*event*/)
{
    recount();
}

void SurveyPanel::recount()
{
    if (!m_document.workspace().hierarchy)
        return;
    m_counting.start(
        [source = Survey::Source::of(m_document.session(), m_document.workspace()),
         minutes = m_independence->value()](const Worker::Job &) {
            const Survey survey(source, {.independence = minutes});
            Summary summary = Summary::of(survey);
            summary.notes = survey.doubts() + summary.notes;
            return summary;
        },
        [this](Summary summary) {
            m_summary = std::move(summary);
            showSummary();
        });
}

void SurveyPanel::showSummary()
{
    QSet<QString> selected;
    const auto keyOfItem = [](const QTreeWidgetItem *item) { return item->data(Photos, rowRole).toString(); };
    for (const QTreeWidgetItem *item : m_table->selectedItems())
        selected.insert(keyOfItem(item));
    m_table->clear();
    const QLocale numbers;
    QTreeWidgetItem *site = nullptr;
    for (const auto &[index, row] : std::views::enumerate(std::as_const(m_summary.rows))) {
        if (!site || keyOfItem(site) != row.site) {
            site = new QTreeWidgetItem(
                m_table, {tr("%1 (trap-nights: %2)").arg(row.site, numbers.toString(row.trapNights, 'f', 1))});
            site->setData(Photos, rowRole, row.site);
            site->setFont(Name, scaledFont(font(), 1, QFont::DemiBold));
            site->setFirstColumnSpanned(true);
            site->setExpanded(true);
            site->setSelected(selected.contains(row.site));
        }
        const bool isNamed = row.finding == Finding::Named;
        const std::optional<double> rate = row.rate();
        auto *item = new QTreeWidgetItem(site,
                                         {isNamed ? capitalized(row.taxon.displayName()) : titleOf(row.finding),
                                          numbers.toString(row.photos), numbers.toString(row.byPerson),
                                          isNamed ? numbers.toString(row.detections.size()) : QString(),
                                          rate ? numbers.toString(*rate, 'f', decimalsFor(*rate)) : QString()});
        item->setData(Name, rowRole, static_cast<int>(index));
        item->setData(Photos, rowRole, row.site + u'\n' + item->text(Name));
        item->setSelected(selected.contains(keyOfItem(item)));
        for (const int column : {Photos, Decided, Detections, Rate})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        QFont nameFont = font();
        nameFont.setItalic(!isNamed);
        item->setFont(Name, nameFont);
    }
    m_notes->setText(m_summary.rows.isEmpty()
                         ? tr("Open a folder of photos, and its species appear here, site by site.")
                         : m_summary.notes.join(u' '));
    m_notes->setVisible(!m_notes->text().isEmpty());
    showActivity();
}

/// Of the selected sites and taxa, or else of all.
void SurveyPanel::showActivity()
{
    const bool takesAll = m_table->selectedItems().isEmpty();
    QList<QDateTime> detections;
    for (QTreeWidgetItemIterator item(m_table, QTreeWidgetItemIterator::NoChildren); *item; ++item) {
        if ((*item)->parent() && (takesAll || (*item)->isSelected() || (*item)->parent()->isSelected()))
            detections += m_summary.rows.value((*item)->data(Name, rowRole).toInt()).detections;
    }
    m_daily->setChart(dailyActivity(detections));
    m_seasonal->setVisible(!detections.isEmpty());
    m_seasonal->setChart(seasonalActivity(detections));
}

} // namespace taxoscope
