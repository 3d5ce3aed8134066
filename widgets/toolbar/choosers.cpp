#include "widgets/toolbar/choosers.h"

#include "engine/session/session.h"
#include "widgets/toolbar/chooser.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QPlainTextEdit>

namespace taxoscope {
namespace {

QString idOf(const HierarchySource &source)
{
    return source.labels ? u'\n' + *source.labels : source.nameOrPath;
}

void addHierarchy(Chooser *chooser, Session &session, const HierarchySource &source)
{
    const QString title = source.labels ? source.labels->simplified() : QFileInfo(source.nameOrPath).fileName();
    chooser->addChoice(idOf(source), title, source.labels.value_or(source.nameOrPath),
                       [&session, source] { session.loadHierarchy(source); });
}

/// It lives on, so that a list with a mistake in it can be corrected.
QInputDialog *makeLabelsDialog(Session &session, QWidget *parent)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setWindowTitle(Tr::tr("Labels"));
    dialog->setLabelText(Tr::tr("Classes, on lines or with commas between:"));
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    if (auto *editor = dialog->findChild<QPlainTextEdit *>())
        editor->setTabChangesFocus(true);
    QObject::connect(dialog, &QInputDialog::textValueSelected, &session,
                     [&session](const QString &labels) { session.loadHierarchy({.labels = labels}); });
    return dialog;
}

void chooseModel(Session &session, const QString &name)
{
    ModelChoice choice = session.model();
    if (!name.isEmpty() && std::exchange(choice.name, name) != name)
        session.setModel(choice);
}

} // namespace

QWidget *makeHierarchyChooser(Session &session, QWidget *parent)
{
    auto *chooser = new Chooser(Tr::tr("Hierarchy"), parent);
    for (const QString &name : bundledHierarchies())
        addHierarchy(chooser, session, {name});
    chooser->addCommand(Tr::tr("Open a File…"), [&session, chooser] {
        const QString path =
            QFileDialog::getOpenFileName(chooser, Tr::tr("Open a Hierarchy"), {}, Tr::tr("Hierarchies (*.json)"));
        if (!path.isEmpty())
            session.loadHierarchy({path});
    });
    chooser->addCommand(Tr::tr("Type Labels…"), [&session, dialog = makeLabelsDialog(session, chooser)] {
        if (dialog->textValue().isEmpty())
            dialog->setTextValue(session.hierarchySource().labels.value_or(QString()));
        dialog->open();
    });
    QObject::connect(&session, &Session::hierarchyChanged, chooser, [&session, chooser] {
        if (!chooser->hasChoice(idOf(session.hierarchySource())))
            addHierarchy(chooser, session, session.hierarchySource());
        chooser->showChoice(idOf(session.hierarchySource()));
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
        add(model.name, model.title, model.summary + u'\n' + model.repository);
    chooser->addCommand(Tr::tr("Open a Folder…"), [&session, chooser] {
        chooseModel(session, QFileDialog::getExistingDirectory(chooser, Tr::tr("Open a Model's Folder")));
    });
    chooser->addCommand(Tr::tr("From Hugging Face…"), [&session, chooser] {
        chooseModel(session,
                    QInputDialog::getText(chooser, Tr::tr("Model"), Tr::tr("Repository (owner/name):")).trimmed());
    });
    QObject::connect(&session, &Session::modelChanged, chooser, [&session, chooser, add] {
        const QString &name = session.model().name;
        if (!chooser->hasChoice(name))
            add(name, QDir(name).dirName(), name);
        chooser->showChoice(name);
    });
    return chooser;
}

} // namespace taxoscope
