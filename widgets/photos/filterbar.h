#pragma once

#include "engine/base/worker.h"
#include "engine/survey/photoquery.h"
#include "engine/survey/summary.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;
class QToolButton;

namespace taxoscope {

class Session;

/// Says which photos the grid shows, and in what order.
class FilterBar : public QWidget
{
    Q_OBJECT

public:
    explicit FilterBar(const Session &session, QWidget *parent = nullptr);

    /// Shows all photos, unless it does already.
    void reset();
    /// Each of these replaces all other filters.
    void showLike(int photo);
    void showOnly(const Summary::Row &row);
    void focusSearch();
    /// Tells of the query again, so that it finds what has changed.
    void refresh();

Q_SIGNALS:
    void queryChanged(const taxoscope::PhotoQuery &query);
    /// The user has pressed Enter.
    void finished();

private:
    [[nodiscard]] QWidget *makeFurtherRow();
    [[nodiscard]] PhotoQuery query(bool withFurtherRow) const;
    void clear();
    void setTaxon(NodeId node);
    void encodeText();

    const Session &m_session;
    QLineEdit *m_text;
    QComboBox *m_show;
    QComboBox *m_order;
    QToolButton *m_more;
    QToolButton *m_taxonButton;
    QSpinBox *m_least;
    QSpinBox *m_greatest;
    QLineEdit *m_days;
    QLineEdit *m_folder;
    NodeKey m_taxon = NodeKey::None;
    Embedding m_likeness;
    QSet<QString> m_paths;
    bool m_isSetting = false;
    QTimer m_typing;
    Worker m_encoding;
};

} // namespace taxoscope
