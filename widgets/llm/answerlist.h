#pragma once

#include <QTableView>

namespace taxoscope {

class AnswerModel;
class Document;
class Interview;
class Selection;

/// An LLM's answers as they stream in, to accept or reject. It follows the newest until the user scrolls or selects.
class AnswerList : public QTableView
{
    Q_OBJECT

public:
    AnswerList(Document &document, const Interview &interview, Selection &selection, QWidget *parent);

    /// Accept and reject: the selected answers, or all if none is selected.
    [[nodiscard]] QList<QAction *> verdicts() const { return {m_accept, m_reject}; }

private:
    void decide(bool accepts);
    void updateActions();
    void fitVisibleRows();
    void follow();

    Document &m_document;
    AnswerModel *m_model;
    QAction *m_accept;
    QAction *m_reject;
    bool m_follows = true;
};

} // namespace taxoscope
