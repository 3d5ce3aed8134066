#include "widgets/prompts/descriptionsmenu.h"

#include "engine/base/files.h"
#include "engine/describing/publisheddescriptions.h"
#include "engine/project/document.h"
#include "engine/prompts/descriptionformat.h"
#include "engine/prompts/method.h"
#include "widgets/common/filedialogs.h"
#include "widgets/common/text.h"
#include "widgets/prompts/auditdialog.h"

#include <QFileDialog>

using namespace Qt::StringLiterals;

namespace taxoscope {

DescriptionsMenu::DescriptionsMenu(Document &document, Selection &selection, LlmAccount &account, QWidget *parent)
    : QMenu(tr("&Descriptions"), parent)
    , m_document(document)
{
    addAction(tr("&Import a File…"), this, &DescriptionsMenu::importFiles);
    addAction(tr("&Fetch the Published Ones for This Method"), this, &DescriptionsMenu::fetchPublished);
    addAction(tr("&Check for Flaws…"), this, [&document, &selection, &account, parent] {
        (new AuditDialog(document, selection, account, parent))->open();
    });
    addSeparator();
    m_export = addMenu(tr("&Export a Set"));
    m_remove = addMenu(tr("&Remove a Set"));
    connect(this, &QMenu::aboutToShow, this, &DescriptionsMenu::listSets);
    connect(&document, &Document::workspaceChanged, this, &DescriptionsMenu::listSets);
    connect(&document, &Document::pathChanged, this, &DescriptionsMenu::listSets);
}

void DescriptionsMenu::listSets()
{
    const Workspace &workspace = m_document.workspace();
    for (QAction *action : actions())
        action->setEnabled(workspace.hierarchy != nullptr);
    for (QMenu *menu : {m_export, m_remove}) {
        menu->clear();
        menu->setEnabled(!workspace.method.descriptions.isEmpty());
    }
    for (const DescriptionSet &set : workspace.method.descriptions) {
        m_export->addAction(plainMenuText(set.title()), this, [this, name = set.name] { exportSet(name); });
        m_remove->addAction(plainMenuText(set.title()), this,
                            [this, name = set.name] { m_document.push(tr("Remove Set"), {.removedSets = {name}}); });
    }
}

void DescriptionsMenu::importFiles()
{
    QList<DescriptionFile> files;
    for (const QString &path :
         QFileDialog::getOpenFileNames(parentWidget(), tr("Import Descriptions"), {}, tr("Descriptions (*.json)")))
        files.append({path});
    if (!files.isEmpty())
        m_document.importer().addDescriptions(files);
}

void DescriptionsMenu::fetchPublished()
{
    QStringList covered = methodNames();
    covered.removeIf([](const QString &name) { return !hasPublishedDescriptions({name}); });
    if (covered.contains(m_document.workspace().method.name))
        m_document.importer().addDescriptions({{publishedFiles}});
    else
        Q_EMIT warned(
            tr("Descriptions are published for %1; choose one of those methods first.").arg(covered.join(u", ")));
}

void DescriptionsMenu::exportSet(const QString &name)
{
    const QString path =
        askSavePath(parentWidget(), tr("Export Descriptions"), tr("Descriptions (*.json)"), u"descriptions.json"_s);
    const Workspace &workspace = m_document.workspace();
    const DescriptionSet *set = workspace.findSet(name);
    if (path.isEmpty() || !set)
        return;
    if (const Result<> written = writeFile(path, formatDescriptions(byName({*set}, *workspace.hierarchy)).toUtf8());
        !written)
        Q_EMIT warned(written.error());
}

} // namespace taxoscope
