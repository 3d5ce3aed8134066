#include "widgets/mistakes/studymenu.h"

#include "engine/project/document.h"
#include "engine/session/session.h"
#include "widgets/common/filedialogs.h"
#include "widgets/mistakes/exploration.h"
#include "widgets/mistakes/labelsdialog.h"
#include "widgets/report/report.h"

#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace taxoscope {

StudyMenu::StudyMenu(Exploration &exploration, QWidget *window)
    : QMenu(tr("L&abels"), window)
    , m_exploration(exploration)
    , m_openFolder(addAction(tr("Open a Labelled &Folder…")))
    , m_loadLabels(addAction(tr("Load a &Table of Labels…")))
    , m_review(addAction(QString()))
    , m_predictions(addAction(tr("Load Another Classifier's &Predictions…")))
    , m_report(addAction(tr("&Export a Report…"), this, &StudyMenu::exportReport))
{
    insertSeparator(m_predictions);
    Session *session = &exploration.document().session();
    Study *study = &exploration.study();
    connect(m_openFolder, &QAction::triggered, this, [this, session, window] {
        if (const QString folder = askForLabelledFolder(window); !folder.isEmpty()) {
            session->openPhotos({folder});
            Q_EMIT labelledSetOpened();
        }
    });
    connect(m_loadLabels, &QAction::triggered, this, [this, study] {
        if (const QString path = askForTable(parentWidget(), tr("Load a Table of Files and Labels")); !path.isEmpty()) {
            report(study->loadLabels(path));
            Q_EMIT labelledSetOpened();
        }
    });
    connect(m_review, &QAction::triggered, this,
            [study, window] { (new LabelsDialog(*study, study->unmatched(), window))->open(); });
    connect(m_predictions, &QAction::triggered, this, [this] {
        if (const QString path = askForTable(parentWidget(), tr("Load a Table of Files and Predictions"));
            !path.isEmpty())
            loadPredictions(path);
    });
    connect(&exploration, &Exploration::runsChanged, this, &StudyMenu::updateActions);
    updateActions();
}

void StudyMenu::updateActions()
{
    const Study &study = m_exploration.study();
    m_review->setText(tr("&Unmatched Labels: %L1…").arg(study.unmatched().size()));
    m_review->setVisible(!study.unmatched().isEmpty());
    m_predictions->setEnabled(study.isSettled());
    m_report->setEnabled(m_exploration.shown()
                         && (m_exploration.shownId() != Exploration::liveId || study.isSettled()));
}

void StudyMenu::loadPredictions(const QString &path, bool mayAsk)
{
    Study &study = m_exploration.study();
    report(OutsideRun::read(path, *study.live(), study.matcher()).transform([&](const OutsideRun &outside) {
        if (mayAsk && !outside.unmatched.isEmpty()) {
            auto *dialog = new LabelsDialog(study, outside.unmatched, parentWidget());
            connect(dialog, &QDialog::finished, this, [this, path] { loadPredictions(path, false); });
            dialog->open();
            return;
        }
        for (const QString &warning : outside.warnings)
            Q_EMIT m_exploration.notified(warning);
        if (!outside.run->paths.isEmpty())
            m_exploration.pinboard().pin(*outside.run);
    }));
}

void StudyMenu::exportReport()
{
    Report content{m_exploration.compared(), m_exploration.document().workspace().source.title()};
    const Study &study = m_exploration.study();
    if (study.live() && m_exploration.shown()->sharesDataSet(*study.live())) {
        for (const auto &[label, count] : study.unmatched().asKeyValueRange())
            content.skipped.push_back({label, tr("Photos with this label, which matches no class: %L1.").arg(count)});
    }
    const QString path =
        askSavePath(parentWidget(), tr("Export a Report"), tr("PDF (*.pdf);;Web page (*.html)"), u"report.pdf"_s);
    if (path.isEmpty())
        return;
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    report(content.write(path));
    QGuiApplication::restoreOverrideCursor();
}

void StudyMenu::report(const Result<> &outcome)
{
    if (!outcome)
        Q_EMIT m_exploration.notified(outcome.error());
}

} // namespace taxoscope
