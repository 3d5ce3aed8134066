#include "widgets/toolbar/choosers.h"

#include "engine/base/numbering.h"
#include "engine/project/document.h"
#include "engine/prompts/method.h"
#include "engine/session/session.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/toolbar/chooser.h"

#include <QAction>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>

namespace taxoscope {
namespace {

void listHierarchies(Chooser *chooser, Document &document)
{
    const auto addStored = [&](const WorkspaceInfo &info) {
        const QString title =
            firstFree(info.source.title(), [&](const QString &text) { return chooser->findText(text) >= 0; });
        chooser->addChoice(QString::number(info.id), title, info.source.labels.value_or(info.source.nameOrPath),
                           [&document, id = info.id] { document.chooseWorkspace(id); });
    };
    chooser->clearChoices();
    for (const QString &name : bundledHierarchies()) {
        const auto stored = std::ranges::find(document.workspaces(), HierarchySource{name}, &WorkspaceInfo::source);
        if (stored != document.workspaces().end())
            addStored(*stored);
        else
            chooser->addChoice(name, name, name, [&document, name] { document.chooseHierarchy({name}); });
    }
    for (const WorkspaceInfo &info : document.workspaces()) {
        if (!chooser->hasChoice(QString::number(info.id)))
            addStored(info);
    }
    chooser->showChoice(QString::number(document.workspace().id));
}

/// It lives on, so that a list with a mistake in it can be corrected.
QInputDialog *makeLabelsDialog(Document &document, QWidget *parent)
{
    QInputDialog *dialog =
        makeTextDialog(Tr::tr("Labels"), Tr::tr("Classes, on lines or with commas between:"), true, parent);
    QObject::connect(dialog, &QInputDialog::textValueSelected, &document,
                     [&document](const QString &labels) { document.chooseHierarchy({.labels = labels}); });
    return dialog;
}

} // namespace

void chooseModel(Session &session, const QString &name)
{
    ModelChoice choice = session.model();
    if (!name.isEmpty() && std::exchange(choice.name, name) != name)
        session.setModel(choice);
}

void chooseModelFolder(Session &session, QWidget *parent)
{
    chooseModel(session, QFileDialog::getExistingDirectory(parent, Tr::tr("Open a Model's Folder")));
}

QWidget *makeHierarchyChooser(Document &document, QAction *import, QWidget *parent)
{
    auto *chooser = new Chooser(Tr::tr("Hierarchy"), parent);
    listHierarchies(chooser, document);
    chooser->addCommand(Tr::tr("Import a File…"), [import] { import->trigger(); });
    chooser->addCommand(Tr::tr("Type Labels…"), [&document, dialog = makeLabelsDialog(document, chooser)] {
        if (dialog->textValue().isEmpty())
            dialog->setTextValue(document.workspace().source.labels.value_or(QString()));
        dialog->open();
    });
    chooser->addCommand(Tr::tr("Remove This One from the Project…"), [&document, chooser] {
        if (document.workspaces().size() < 2)
            QMessageBox::information(chooser, {}, Tr::tr("A project needs a hierarchy, so choose another one first."));
        else if (QMessageBox::question(
                     chooser, {}, Tr::tr("Remove this hierarchy with all that was made for it? That cannot be undone."))
                 == QMessageBox::Yes)
            document.deleteWorkspace();
    });
    QObject::connect(&document, &Document::workspaceChanged, chooser,
                     [&document, chooser] { listHierarchies(chooser, document); });
    return chooser;
}

QWidget *makeMethodChooser(Document &document, QWidget *parent)
{
    auto *chooser = new Chooser(Tr::tr("Method"), parent);
    chooser->setMinimumContentsLength(16);
    for (const Method &method : methods()) {
        chooser->addChoice(method.name, QStringLiteral("%1: %2").arg(method.name, method.summary.text()),
                           method.summary.text(), [&document, &method] {
                               MethodChoice choice = document.workspace().method;
                               choice.name = method.name;
                               document.setMethod(choice);
                           });
    }
    QObject::connect(&document.session(), &Session::methodChanged, chooser, [&document, chooser] {
        const MethodChoice &choice = document.session().method();
        chooser->showChoice(choice.name);
        if (methodNamed(choice.name).blendsParts)
            chooser->setToolTip(capitalized(choice.blend.text()));
    });
    return chooser;
}

QWidget *makeModelChooser(Session &session, QWidget *parent)
{
    auto *chooser = new Chooser(Tr::tr("Model"), parent);
    const auto add = [&session, chooser](const QString &name, const QString &title, const QString &toolTip) {
        chooser->addChoice(name, title, toolTip, [&session, name] { chooseModel(session, name); });
    };
    for (const CatalogueModel &model : modelCatalogue())
        add(model.name, model.title, model.summary.text() + u'\n' + model.repository);
    chooser->addCommand(Tr::tr("Open a Folder…"), [&session, chooser] { chooseModelFolder(session, chooser); });
    chooser->addCommand(Tr::tr("From Hugging Face…"), [&session, chooser] {
        chooseModel(session,
                    QInputDialog::getText(chooser, Tr::tr("Model"), Tr::tr("Repository (owner/name):")).trimmed());
    });
    QObject::connect(&session, &Session::modelChanged, chooser, [&session, chooser, add] {
        const CatalogueModel *known = findInCatalogue(session.model().name);
        const QString &name = known ? known->name : session.model().name;
        if (!chooser->hasChoice(name))
            add(name, QDir(name).dirName(), name);
        chooser->showChoice(name);
    });
    return chooser;
}

} // namespace taxoscope
