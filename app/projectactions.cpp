#include "app/projectactions.h"

#include "engine/project/document.h"
#include "engine/session/session.h"
#include "widgets/common/filedialogs.h"
#include "widgets/common/text.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr const char *recentKey = "recentProjects";

QString fileFilter()
{
    return ProjectActions::tr("Taxoscope projects (*.%1)").arg(ProjectFile::suffix);
}

} // namespace

ProjectActions::ProjectActions(Document &document, QWidget *window)
    : m_document(document)
    , m_window(window)
{
    connect(&document, &Document::pathChanged, this, &ProjectActions::notePath);
}

void ProjectActions::addTo(QMenu *menu)
{
    menu->addAction(tr("&New Project"), QKeySequence::New, this, [this] {
        if (mayClose())
            report(m_document.create());
    });
    menu->addAction(tr("Open Pro&ject…"), Qt::CTRL | Qt::ALT | Qt::Key_O, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(m_window, tr("Open a Project"), {}, fileFilter());
            !path.isEmpty())
            open(path);
    });
    QMenu *recent = menu->addMenu(tr("R&ecent Projects"));
    recent->setToolTipsVisible(true);
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { listRecent(recent); });
    menu->addAction(tr("Save Project &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, &ProjectActions::saveAs);
    // There is nothing to save, but habit presses it.
    m_window->addAction(QString(), QKeySequence::Save, this, [this] {
        if (m_document.isUnnamed() || !m_document.commit())
            saveAs();
    });
}

void ProjectActions::start(const Options &options, const std::function<void()> &onHierarchy)
{
    Session &session = m_document.session();
    session.setModel(options.model);
    QStringList photos;
    QString named;
    for (const QString &path : options.paths)
        (ProjectFile::isProject(path) ? named : photos.emplaceBack()) = QFileInfo(path).absoluteFilePath();
    const QString path = named.isEmpty() ? QSettings().value(recentKey).toStringList().value(0) : named;
    const Result<> opened = m_document.open(path);
    if (!opened) {
        const QVariant recent = QSettings().value(recentKey);
        std::ignore = m_document.create();
        if (QFileInfo::exists(path)) // a stand-in must not displace it at the next start
            QSettings().setValue(recentKey, recent);
    }
    if (ModelChoice model = session.model(); options.namesModel) {
        model.name = options.model.name;
        session.setModel(model);
    }

    const auto applyMethod = [this, options, onHierarchy] {
        onHierarchy();
        if (!options.namedFields.isEmpty())
            m_document.setMethod(options.methodOver(m_document.workspace().method));
        if (!options.descriptions.isEmpty())
            m_document.importer().addDescriptions(options.descriptions);
        if (!options.checklist.isEmpty() || !options.caps.isEmpty())
            m_document.importer().narrow(options.checklist, options.caps);
        if (!options.examples.isEmpty())
            m_document.importer().learnFrom(options.examples);
    };
    if (options.namesHierarchy || !m_document.workspace().hierarchy)
        m_document.chooseHierarchy(options.hierarchy, applyMethod);
    else
        applyMethod();
    if (!photos.isEmpty())
        session.openPhotos(photos);
    if (!opened && (!named.isEmpty() || QFileInfo::exists(path)))
        report(opened);
}

void ProjectActions::open(const QString &path)
{
    if (mayClose())
        report(m_document.open(path));
}

void ProjectActions::saveAs()
{
    const QString name = m_document.isUnnamed() ? tr("project") : QFileInfo(m_document.path()).completeBaseName();
    if (const QString path =
            askSavePath(m_window, tr("Save the Project"), fileFilter(), name + u'.' + ProjectFile::suffix);
        !path.isEmpty())
        report(m_document.saveAs(path));
}

bool ProjectActions::mayClose()
{
    if (!m_document.mayLeave())
        return false;
    while (!m_document.commit()) {
        const auto answer = QMessageBox::warning(
            m_window, {}, tr("The latest changes could not be stored. Save the project elsewhere?"),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
        if (answer == QMessageBox::Save)
            saveAs();
        else if (answer == QMessageBox::Discard)
            m_document.abandonUnstored();
        else
            return false;
    }
    return true;
}

void ProjectActions::notePath()
{
    // "[*]" is Qt's placeholder for a mark of changes.
    m_window->setWindowTitle(
        u"%1 – Taxoscope"_s.arg(QFileInfo(m_document.path()).completeBaseName().replace(u"[*]"_s, u"[*][*]"_s)));
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.prepend(m_document.path());
    recent.removeDuplicates();
    constexpr int mostRecent = 10;
    settings.setValue(recentKey, recent.mid(0, mostRecent));
}

/// Unnamed projects are all listed, since there is no other way to find them.
void ProjectActions::listRecent(QMenu *menu)
{
    QStringList paths = QSettings().value(recentKey).toStringList();
    for (const QFileInfo &file :
         QDir(Document::dataFolder()).entryInfoList({u"*."_s + ProjectFile::suffix}, QDir::Files, QDir::Time))
        paths.append(file.filePath());
    paths.removeDuplicates();
    paths.removeIf([&](const QString &path) { return path == m_document.path() || !QFileInfo::exists(path); });
    menu->clear();
    for (const QString &path : paths)
        menu->addAction(plainMenuText(QFileInfo(path).completeBaseName()), this, [this, path] { open(path); })
            ->setToolTip(plainToolTip(path));
    menu->setEnabled(!paths.isEmpty());
}

void ProjectActions::report(const Result<> &outcome)
{
    if (!outcome)
        Q_EMIT warned(outcome.error());
}

} // namespace taxoscope
