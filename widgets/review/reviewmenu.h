#pragma once

#include "engine/project/edit.h"

#include <QMenu>

namespace taxoscope {

class Document;
class PhotosPanel;
class Selection;

/// A person's decisions on the selected photos, each of which can be undone.
class ReviewMenu : public QMenu
{
    Q_OBJECT

public:
    /// What the user sees beside the current photo, if it is in view at all.
    enum class Shown : std::uint8_t { Nothing, Answer, BestCandidate };

    ReviewMenu(Document &document, const Selection &selection, PhotosPanel &photos, QWidget *window);

    /// Confirm, relabel and reject.
    [[nodiscard]] QList<QAction *> decisions() const { return {m_confirm, m_relabel, m_reject->menuAction()}; }
    void setShown(Shown shown);
    /// Makes the single keys work in a panel where no text is typed.
    void takeKeysIn(QWidget *panel);

Q_SIGNALS:
    void photosRequested();
    void warned(const QString &message);

private:
    QAction *addCommand(QMenu *menu, const QString &text, Qt::Key letter, const std::function<void()> &run);
    void addKey(const QKeySequence &key, QWidget *within, const std::function<void()> &run);
    void addFinding();
    void addSources();
    void confirm();
    void relabel();
    void chooseCandidate(std::size_t rank);
    void decide(const QString &title, const QList<int> &photos, const Decision &decision);
    void push(const QString &title, const Edit &edit, bool movesOn);
    void removeBoxes();
    void updateActions();

    Document &m_document;
    const Selection &m_selection;
    PhotosPanel &m_photos;
    QMenu *m_reject;
    QAction *m_confirm = nullptr;
    QAction *m_relabel = nullptr;
    QAction *m_loadBoxes = nullptr;
    QList<QAction *> m_needingPhoto;
    QList<std::pair<Qt::Key, std::function<void()>>> m_letters;
    Shown m_shown = Shown::Answer;
};

} // namespace taxoscope
