#include "widgets/hierarchy/hierarchymenu.h"

#include "engine/base/preferences.h"
#include "engine/hierarchy/frequencies.h"
#include "engine/project/document.h"
#include "engine/project/treeedits.h"
#include "engine/session/session.h"
#include "widgets/common/filedialogs.h"
#include "widgets/common/selection.h"
#include "widgets/common/text.h"
#include "widgets/hierarchy/importdialog.h"
#include "widgets/hierarchy/lookupdialog.h"
#include "widgets/llm/llmaccount.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace taxoscope {

QString askForHierarchyFile(QWidget *parent)
{
    return QFileDialog::getOpenFileName(
        parent, HierarchyMenu::tr("Open a List of Classes"), {},
        HierarchyMenu::tr("Lists, tables and trees (*.%1);;All files (*)").arg(hierarchySuffixes().join(u" *.")));
}

HierarchyMenu::HierarchyMenu(Document &document, const Selection &selection, LlmAccount &account, QWidget *window)
    : QMenu(tr("Hierarch&y"), window)
    , m_document(document)
    , m_selection(selection)
    , m_account(account)
    , m_import(addAction(tr("&Import a File…"), Qt::CTRL | Qt::Key_I, this,
                         [this] { importFrom(askForHierarchyFile(parentWidget())); }))
{
    addAction(tr("Import a Tree of F&olders…"), this,
              [this] { importFrom(QFileDialog::getExistingDirectory(parentWidget(), tr("Open a Tree of Folders"))); });
    addAction(tr("&Build from a Place…"), this, &HierarchyMenu::buildFromPlace);
    const qsizetype usableWithout = actions().size();
    addAction(tr("&Export…"), this, &HierarchyMenu::exportHierarchy);
    addSeparator();
    m_lookUp = addAction(tr("&Look Up Names…"), this,
                         [this] { openAsEdit(new LookupDialog(m_document.workspace().hierarchy, parentWidget())); });
    addAction(tr("&Have the LLM Propose Groups…"), this, &HierarchyMenu::proposeGroups);
    addAction(tr("Import &Counts of Names…"), this, [this] { addCounts(false); });
    addAction(tr("Count Names in Cap&tions…"), this, [this] { addCounts(true); });
    addAction(tr("&Fetch Example Photos…"), this, &HierarchyMenu::fetchPhotos);
    addAction(tr("Appl&y a Regional Checklist…"), this, [this] {
        if (const QString path = askForHierarchyFile(parentWidget()); !path.isEmpty())
            m_document.importer().narrow(path);
    });
    addAction(tr("Put All on the Checkli&st"), this, [this] {
        if (const Result<Edit> edit = treeedits::listing(*m_document.workspace().hierarchy, {rootNode}, true))
            m_document.push(tr("Edit Checklist"), *edit);
    });
    QMenu *languages = addMenu(tr("Language of &Names"));
    connect(languages, &QMenu::aboutToShow, this, [this, languages] { listLanguages(languages); });
    const auto enable = [this, needing = actions().sliced(usableWithout)] {
        for (QAction *action : needing)
            action->setEnabled(m_document.workspace().hierarchy != nullptr);
    };
    connect(&document.session(), &Session::hierarchyChanged, this, enable);
    enable();
}

void HierarchyMenu::importFrom(const QString &path)
{
    if (!path.isEmpty())
        (new ImportDialog(m_document, path, parentWidget()))->open();
}

void HierarchyMenu::exportHierarchy()
{
    const QString path =
        askSavePath(parentWidget(), tr("Export the Hierarchy"),
                    tr("JSON, with everything (*.json);;Table (*.csv);;Newick (*.nwk);;Indented text (*.txt)"),
                    u"hierarchy.json"_s);
    if (const Result<> written =
            path.isEmpty() ? Result<>() : taxoscope::exportHierarchy(*m_document.workspace().hierarchy, path);
        !written)
        Q_EMIT warned(written.error());
}

void HierarchyMenu::openAsEdit(TaskDialog *dialog)
{
    connect(&m_document, &Document::aboutToLeaveWorkspace, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_document.push(dialog->windowTitle(), {.hierarchy = dialog->offered()}); });
    dialog->open();
}

void HierarchyMenu::buildFromPlace()
{
    auto *dialog = new TaskDialog(tr("Species of a Place, from iNaturalist"), tr("Use It"), parentWidget());
    const auto addField = [&](const QString &label, const QString &example) {
        auto *field = new QLineEdit(dialog);
        field->setPlaceholderText(example);
        field->setAccessibleName(label);
        dialog->form()->addRow(label, field);
        return field;
    };
    const QLineEdit *group = addField(tr("Group"), tr("such as birds, or Odonata"));
    const QLineEdit *place = addField(tr("Place"), tr("such as Costa Rica"));
    dialog->addButton(tr("&Search"), [=] {
        dialog->run([what = group->text(),
                     where = place->text()](const Lookup &lookup) { return lookup.speciesOf(what, where); },
                    [dialog](const Hierarchy &found) { dialog->offer(std::make_shared<const Hierarchy>(found)); });
    });
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_document.addHierarchy({dialog->offered()->node(rootNode).name}, dialog->offered()); });
    dialog->open();
}

void HierarchyMenu::proposeGroups()
{
    if (!m_account.ensureSetUp(parentWidget()))
        return;
    auto *dialog = new TaskDialog(tr("Propose Groups"), tr("Apply"), parentWidget());
    dialog->showStatus(tr("The names of the classes that are in no group will be sent to %1.").arg(m_account.title()));
    dialog->addButton(tr("&Ask"), [dialog, hierarchy = m_document.workspace().hierarchy, llm = m_account.choice()] {
        dialog->run([=](const Lookup &lookup) { return lookup.grouping(*hierarchy, llm); },
                    [dialog](const Hierarchy &grouped) {
                        dialog->offer(std::make_shared<const Hierarchy>(grouped), tr("The groups are model-written."));
                    });
    });
    openAsEdit(dialog);
}

void HierarchyMenu::addCounts(bool ofCaptions)
{
    const QString path = QFileDialog::getOpenFileName(
        parentWidget(), ofCaptions ? tr("Open a File with a Caption on Each Line") : tr("Open a File of Counts"));
    if (path.isEmpty())
        return;
    auto *dialog = new TaskDialog(tr("Count Names"), tr("Apply"), parentWidget());
    dialog->run(
        [=, hierarchy = m_document.workspace().hierarchy](const Lookup &lookup) {
            return ofCaptions ? withCountedCaptions(*hierarchy, path, lookup.stop, lookup.progress)
                              : withImportedCounts(hierarchy, path);
        },
        [dialog](const Hierarchy &counted) {
            dialog->offer(std::make_shared<const Hierarchy>(counted),
                          tr("Method › Names › Most Frequent goes by the counts."));
        });
    openAsEdit(dialog);
}

void HierarchyMenu::fetchPhotos()
{
    constexpr int usualCount = 3;
    const HierarchyPtr hierarchy = m_document.workspace().hierarchy;
    const NodeId branch = m_selection.branch();
    auto *dialog = new TaskDialog(tr("Example Photos from iNaturalist"), {}, parentWidget());
    auto *count = new QSpinBox(dialog);
    count->setRange(1, Lookup::mostPhotosPerClass);
    count->setValue(usualCount);
    dialog->form()->addRow(tr("&Photos of each class:"), count);
    dialog->showStatus(
        tr("Openly licensed photos of %1 (classes: %2), with their credits. It takes a second or two for each class; "
           "select a group in the hierarchy to fetch fewer.")
            .arg(hierarchy->node(branch).displayName(), QString::number(hierarchy->leavesBelow(branch).size())));
    dialog->addButton(tr("&Fetch into a Folder…"), [=, this] {
        const QString folder = QFileDialog::getExistingDirectory(dialog, tr("Choose a Folder for the Photos"));
        if (folder.isEmpty())
            return;
        dialog->run([=, perClass = count->value()](
                        const Lookup &lookup) { return lookup.photos(*hierarchy, branch, perClass, folder); },
                    [=, this](const QString &report) {
                        dialog->showStatus(report);
                        m_document.session().openPhotos({folder});
                    });
    });
    dialog->open();
}

void HierarchyMenu::listLanguages(QMenu *menu)
{
    const Hierarchy &hierarchy = *m_document.workspace().hierarchy;
    QMap<QString, qsizetype> counts{{u"en"_s, hierarchy.size()}};
    for (const NodeId leaf : hierarchy.leaves()) {
        for (const QString &language : hierarchy.node(leaf).commonNames.keys())
            ++counts[language];
    }
    menu->clear();
    for (const auto &[code, count] : counts.asKeyValueRange()) {
        const bool isShown = code == displayLanguage();
        if (!isShown && 4 * count < std::ssize(hierarchy.leaves()))
            continue;
        QAction *action = menu->addAction(languageName(code), this, [this, code] {
            setDisplayLanguage(code);
            preferences::setNameLanguage(code);
            m_document.session().reviseHierarchy(m_document.workspace().hierarchy, m_document.workspace().method);
        });
        action->setCheckable(true);
        action->setChecked(isShown);
    }
}

} // namespace taxoscope
