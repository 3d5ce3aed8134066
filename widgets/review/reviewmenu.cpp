#include "widgets/review/reviewmenu.h"

#include "engine/project/document.h"
#include "engine/survey/review.h"
#include "widgets/common/classpicker.h"
#include "widgets/common/filedialogs.h"
#include "widgets/common/selection.h"
#include "widgets/common/text.h"
#include "widgets/photos/filterbar.h"
#include "widgets/photos/photospanel.h"

#include <QFileDialog>
#include <QShortcut>

namespace taxoscope {

ReviewMenu::ReviewMenu(Document &document, const Selection &selection, PhotosPanel &photos, QWidget *window)
    : QMenu(tr("&Review"), window)
    , m_document(document)
    , m_selection(selection)
    , m_photos(photos)
    , m_reject(new QMenu(tr("Re&ject"), this))
{
    Session *session = &document.session();
    m_confirm = addCommand(this, tr("&Confirm"), Qt::Key_C, [this] { confirm(); });
    m_confirm->setToolTip(tr("Accepts the answer, or the candidate that you have selected (C, or Ctrl+Enter)"));
    m_relabel = addCommand(this, tr("&Relabel…"), Qt::Key_R, [this] { relabel(); });
    m_relabel->setToolTip(tr("Names another class or group (R, or Ctrl+L)"));
    addKey(Qt::CTRL | Qt::Key_Return, window, [this] { m_confirm->trigger(); });
    addKey(Qt::CTRL | Qt::Key_L, window, [this] { m_relabel->trigger(); });
    for (std::size_t rank = 0; rank < 5; ++rank)
        m_letters.emplaceBack(Qt::Key(Qt::Key_1 + rank), [this, rank] { chooseCandidate(rank); });
    m_needingPhoto.append(addMenu(m_reject));
    addCommand(m_reject, tr("As &Blank"), Qt::Key_B,
               [this] { decide(tr("Reject"), m_photos.selectedPhotos(), Decision::rejecting(Decision::blank)); });
    addCommand(m_reject, tr("As &None of These"), Qt::Key_X,
               [this] { decide(tr("Reject"), m_photos.selectedPhotos(), Decision::rejecting(Decision::outside)); });
    addCommand(this, tr("Take Back My &Decision"), Qt::Key_U,
               [this] { decide(tr("Take Back"), m_photos.selectedPhotos(), {}); });
    addSeparator();
    addCommand(this, tr("&Group as One Organism"), Qt::Key_G, [this, session] {
        if (const QList<int> chosen = m_photos.selectedPhotos(); chosen.size() > 1)
            push(tr("Group"), review::grouping(session->list(), chosen, true), false);
        else
            Q_EMIT warned(tr("Select several photos of one organism first, with Shift or Ctrl."));
    });
    addCommand(this, tr("&Ungroup"), Qt::Key_H, [this, session] {
        push(tr("Ungroup"), review::grouping(session->list(), m_photos.selectedPhotos(), false), false);
    });
    addCommand(this, tr("Remove the Bo&x"), Qt::Key_Delete, [this] { removeBoxes(); });
    addFinding();
    photos.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&photos, &QWidget::customContextMenuRequested, this,
            [this](QPoint place) { popup(m_photos.mapToGlobal(place)); });
    addSources();
    takeKeysIn(&photos);

    connect(session, &Session::currentPhotoChanged, this, &ReviewMenu::updateActions);
    connect(session, &Session::hierarchyChanged, this, &ReviewMenu::updateActions);
    updateActions();
}

void ReviewMenu::setShown(Shown shown)
{
    m_shown = shown;
    updateActions();
}

void ReviewMenu::takeKeysIn(QWidget *panel)
{
    for (const auto &[letter, run] : std::as_const(m_letters))
        addKey(letter, panel, run);
}

void ReviewMenu::addKey(const QKeySequence &key, QWidget *within, const std::function<void()> &run)
{
    // One that is held down must not decide on photos that no one has seen.
    (new QShortcut(key, within, this, run, within->isWindow() ? Qt::WindowShortcut : Qt::WidgetWithChildrenShortcut))
        ->setAutoRepeat(false);
}

QAction *ReviewMenu::addCommand(QMenu *menu, const QString &text, Qt::Key letter, const std::function<void()> &run)
{
    QAction *action =
        menu->addAction(text + u'\t' + QKeySequence(letter).toString(QKeySequence::NativeText), this, run);
    action->setIconText(bareText(text));
    m_letters.emplaceBack(letter, [action] { action->trigger(); });
    m_needingPhoto.append(action);
    return action;
}

void ReviewMenu::addFinding()
{
    const auto showGrid = [this] {
        Q_EMIT photosRequested();
        m_photos.showGrid();
    };
    addSeparator();
    addCommand(this, tr("Find &Similar Photos"), Qt::Key_S, [this, showGrid] {
        const Session &session = m_document.session();
        if (!session.photo(session.currentPhoto()).encoded)
            return;
        m_photos.filters().showLike(session.currentPhoto());
        showGrid();
    });
    addAction(tr("Search by &Text"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, this, [this, showGrid] {
        showGrid();
        m_photos.filters().focusSearch();
    });
    addAction(tr("Sort and Filter &Again"), QKeySequence::Refresh, &m_photos.filters(), &FilterBar::refresh);
    addAction(m_photos.showAllAction());
    connect(m_photos.showAllAction(), &QAction::triggered, this, showGrid);
}

void ReviewMenu::addSources()
{
    addSeparator();
    m_loadBoxes = addAction(tr("Load a Detector's &Boxes…"), this, [this] {
        const QString path = QFileDialog::getOpenFileName(parentWidget(), tr("Load a MegaDetector or SpeciesNet File"),
                                                          {}, tr("JSON (*.json);;All files (*)"));
        const Result<QStringList> notes = path.isEmpty() ? QStringList() : m_document.importer().loadDetections(path);
        for (const QString &note : notes.value_or(QStringList(notes.error_or(QString()))))
            Q_EMIT warned(note);
    });
    addAction(tr("&Learn from a Folder of Examples…"), this, [this] {
        const QString folder = askForLabelledFolder(parentWidget());
        if (!folder.isEmpty() && m_document.workspace().hierarchy)
            m_document.importer().learnFrom(folder);
    });
}

void ReviewMenu::updateActions()
{
    const Session &session = m_document.session();
    for (QAction *action : std::as_const(m_needingPhoto))
        action->setEnabled(session.hierarchy() && session.currentPhoto() >= 0 && m_shown != Shown::Nothing);
    m_loadBoxes->setEnabled(session.hierarchy() && session.currentPhoto() >= 0);
}

void ReviewMenu::confirm()
{
    const Session &session = m_document.session();
    const QList<int> photos = m_photos.selectedPhotos();
    const Prediction *prediction = session.currentPrediction();
    if (prediction && std::ranges::contains(prediction->candidates, m_selection.candidate(), &ScoredNode::node)) {
        decide(tr("Label"), photos, Decision::of(session.hierarchy()->node(m_selection.candidate())));
        return;
    }
    if (prediction && m_shown == Shown::BestCandidate) {
        chooseCandidate(0);
        return;
    }
    const Edit edit = review::confirming(session.list(), photos, m_document.workspace());
    const auto isOpen = [&](int photo) { return !session.photo(photo).decisionIn(m_document.workspace().decisions); };
    const auto unanswered = std::ranges::count_if(photos, isOpen) - edit.decisions.size();
    if (unanswered > 0 && prediction && photos == QList{session.currentPhoto()}) {
        relabel();
        return;
    }
    push(tr("Confirm"), edit, true);
    if (unanswered > 0)
        Q_EMIT warned(tr("Photos left undecided, since they have no answer to confirm: %L1.").arg(unanswered));
}

void ReviewMenu::chooseCandidate(std::size_t rank)
{
    const Session &session = m_document.session();
    if (const Prediction *prediction = session.currentPrediction();
        m_confirm->isEnabled() && prediction && rank < prediction->candidates.size())
        decide(tr("Label"), m_photos.selectedPhotos(),
               Decision::of(session.hierarchy()->node(prediction->candidates[rank].node)));
}

void ReviewMenu::relabel()
{
    const Session &session = m_document.session();
    QList<NodeId> likely;
    if (const Prediction *prediction = session.currentPrediction())
        std::ranges::transform(prediction->candidates, std::back_inserter(likely), &ScoredNode::node);
    QStringList paths;
    for (const int photo : m_photos.selectedPhotos())
        paths.append(session.photo(photo).path);
    pickNode(parentWidget(), session.hierarchy(), likely, [this, paths, tree = session.hierarchy()](NodeId node) {
        QList<int> photos;
        for (const QString &path : paths)
            photos.append(m_document.session().indexOf(path));
        photos.removeAll(-1);
        decide(tr("Label"), photos, Decision::of(tree->node(node)));
    });
}

void ReviewMenu::decide(const QString &title, const QList<int> &photos, const Decision &decision)
{
    push(title, review::deciding(m_document.session().list(), photos, decision), decision.isMade());
}

void ReviewMenu::push(const QString &title, const Edit &edit, bool movesOn)
{
    const qsizetype count = edit.decisions.size() + edit.organisms.size();
    if (count > 0)
        m_document.push(count > 1 ? tr("%1 (%L2 photos)").arg(title).arg(count) : title, edit);
    if (movesOn && m_photos.isVisible())
        m_photos.moveOn();
}

void ReviewMenu::removeBoxes()
{
    Session &session = m_document.session();
    Edit edit;
    for (const int index : m_photos.selectedPhotos()) {
        if (const Photo &photo = session.photo(index); photo.isBox) {
            edit.boxes.insert(photo.path, false);
            edit.decisions.insert(photo.path, {});
        }
    }
    if (edit.boxes.isEmpty())
        return;
    const QString file = Cutout::of(edit.boxes.firstKey()).file;
    push(tr("Remove Box"), edit, false);
    session.setCurrentPhoto(session.boxesOf(file).value(0, session.indexOf(file)));
}

} // namespace taxoscope
