#pragma once

#include "app/options.h"

#include <QObject>

class QMenu;

namespace taxoscope {

class Document;

/// New, open, recent and save as; the window's title; and the project that a start opens.
class ProjectActions : public QObject
{
    Q_OBJECT

public:
    ProjectActions(Document &document, QWidget *window);

    void addTo(QMenu *menu);

    /// Opens the project that the options name, else that of last time, and applies the rest of them. `onHierarchy`
    /// follows once that is there.
    void start(const Options &options, const std::function<void()> &onHierarchy);
    void open(const QString &path);

    /// False if there are changes that could not be stored, and the user would rather stay.
    [[nodiscard]] bool mayClose();

Q_SIGNALS:
    void warned(const QString &message);

private:
    void saveAs();
    void notePath();
    void listRecent(QMenu *menu);
    void report(const Result<> &outcome);

    Document &m_document;
    QWidget *m_window;
};

} // namespace taxoscope
