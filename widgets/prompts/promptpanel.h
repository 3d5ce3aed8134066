#pragma once

#include <QWidget>

class QLabel;
class QMenu;
class QTreeView;

namespace taxoscope {

class Document;
class PromptModel;
class Selection;

/// The prompt editor: the selected class's names, descriptions and templates.
class PromptPanel : public QWidget
{
    Q_OBJECT

public:
    /// `setsMenu` gets a button.
    PromptPanel(Document &document, Selection &selection, QMenu *setsMenu, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QAction *addDescriptionAction() const { return m_add; }

Q_SIGNALS:
    /// It must be shown for that.
    void aboutToAdd();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void setUpView();
    void showSubject();
    void showTitle(const QString &complaint = {});
    void startTyping(const QModelIndex &index);

    Document &m_document;
    Selection &m_selection;
    PromptModel *m_model;
    QTreeView *m_view;
    QLabel *m_title;
    QAction *m_add = nullptr;
    QAction *m_addTemplate = nullptr;
    QAction *m_delete = nullptr;
    int m_scrolled = 0;
};

} // namespace taxoscope
