#include "widgets/why/whypanel.h"

#include "engine/evaluation/wording.h"
#include "engine/project/document.h"
#include "engine/project/study/study.h"
#include "engine/session/session.h"
#include "widgets/common/controls.h"
#include "widgets/common/looks.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>

using namespace Qt::StringLiterals;

namespace taxoscope {

WhyPanel::WhyPanel(const Study &study, QWidget *parent)
    : QWidget(parent)
    , m_study(study)
    , m_session(study.document().session())
    , m_title(makePlainLabel(this))
    , m_heatMap(makePlainLabel(this))
    , m_forWinner(new QListWidget(this))
    , m_forRival(new QListWidget(this))
{
    m_title->setObjectName(u"whyTitle"_s);
    m_heatMap->setObjectName(u"heatMap"_s);
    m_heatMap->setAlignment(Qt::AlignCenter);
    m_heatMap->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_heatMap->setToolTip(tr("Each region was covered in turn. The brighter it is, the more that cost the best "
                             "candidate against the other."));
    m_forWinner->setAccessibleName(tr("Texts of the best candidate"));
    m_forRival->setAccessibleName(tr("Texts of the other class"));
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->addWidget(m_title, 0, 0, 1, 2);
    auto *key = new QLabel(tr("The brighter a region, the more it decides."), this);
    key->setForegroundRole(QPalette::PlaceholderText);
    layout->addWidget(key, 0, 2, Qt::AlignRight);
    layout->addWidget(m_heatMap, 1, 0);
    layout->setColumnStretch(0, 2);
    layout->setRowStretch(1, 1);
    for (int column = 1; QListWidget *list : {m_forWinner, m_forRival}) {
        list->setWordWrap(true);
        list->setAlternatingRowColors(true);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setResizeMode(QListView::Adjust);
        list->setTextElideMode(Qt::ElideNone);
        layout->addWidget(list, 1, column);
        layout->setColumnStretch(column++, 3);
    }
    connect(&m_session, &Session::currentPhotoChanged, this, &WhyPanel::refresh);
    connect(&study, &Study::truthChanged, this, &WhyPanel::refresh);
}

void WhyPanel::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void WhyPanel::resizeEvent(QResizeEvent * /*event*/)
{
    showHeatMap();
}

void WhyPanel::refresh()
{
    const Prediction *prediction = isVisible() ? m_session.currentPrediction() : nullptr;
    const NodeId truth = prediction ? m_study.truthOf(m_session.currentPhoto()) : noNode;
    const bool isInPlay = truth != noNode && m_session.hierarchy()->node(truth).isActive;
    m_rival = prediction ? Explanation::rivalOf(*prediction, isInPlay ? truth : noNode) : noNode;
    for (QWidget *part : QWidgetList{m_heatMap, m_forWinner, m_forRival})
        part->setVisible(m_rival != noNode);
    if (m_rival == noNode) {
        m_arguing.cancel();
        m_title->setText(tr("Select a photo to see which regions and texts decide its answer."));
        return;
    }
    m_winner = prediction->candidates.front().node;
    const QString winner = m_session.hierarchy()->node(m_winner).displayName();
    const QString rival = m_session.hierarchy()->node(m_rival).displayName();
    m_title->setText(
        (m_rival == truth ? tr("Why %1, and not its label, %2?") : tr("Why %1, and not the runner-up, %2?"))
            .arg(winner, rival));

    const Photo &photo = m_session.photo(m_session.currentPhoto());
    m_arguing.start(
        [builder = ClassifierBuilder{m_session.hierarchy(), m_session.embedder()}, choice = m_session.method(),
         subject = photo.subject(), first = m_winner, second = m_rival](const Worker::Job &job) {
            return Explanation::of({builder.hierarchy, builder.embedder, job.stop()}, choice, subject, first, second);
        },
        [=, this](const Result<Explanation> &explanation) {
            showArguments(m_forWinner, winner, explanation.value_or(Explanation()).forWinner);
            showArguments(m_forRival, rival, explanation.value_or(Explanation()).forRival);
        });
    if (std::exchange(m_occluded, photo.subject()) != photo.subject()) {
        m_occlusions.reset();
        m_occluding.start([path = photo.subjectPath(), embedder = m_session.embedder()](
                              const Worker::Job &job) { return Occlusions::of(path, *embedder, job.stop()); },
                          [this](const Result<Occlusions> &occlusions) {
                              m_occlusions = occlusions;
                              showHeatMap();
                          });
    }
    showHeatMap();
}

void WhyPanel::showHeatMap()
{
    const Photo *photo =
        m_rival != noNode && m_session.currentPrediction() ? &m_session.photo(m_session.currentPhoto()) : nullptr;
    if (!photo || !m_occlusions || !*m_occlusions) {
        m_heatMap->setText(m_occlusions ? m_occlusions->error_or(QString()) : tr("Covering each region in turn…"));
        return;
    }
    QPixmap map =
        QPixmap::fromImage((*m_occlusions)->heatMap(photo->scoredBy->classifier(), photo->subject(), m_winner, m_rival))
            .scaled(m_heatMap->size() * devicePixelRatio(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    map.setDevicePixelRatio(devicePixelRatio());
    m_heatMap->setPixmap(map);
}

void WhyPanel::showArguments(QListWidget *list, const QString &heading, const QList<Argument> &arguments)
{
    list->clear();
    auto *title = new QListWidgetItem(tr("For %1").arg(heading), list);
    title->setFont(scaledFont(font(), 1, QFont::DemiBold));
    title->setFlags(Qt::ItemIsEnabled);
    for (const auto &[text, lead] : arguments) {
        auto *item = new QListWidgetItem(u"%1  %2"_s.arg(signedText(lead, 3), text), list);
        item->setToolTip(tr("How much more like the photo this text is than the other class's texts are, on average"));
        if (lead <= 0)
            item->setData(Qt::ForegroundRole, palette().color(QPalette::PlaceholderText));
    }
}

} // namespace taxoscope
