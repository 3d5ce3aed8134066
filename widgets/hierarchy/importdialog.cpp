#include "widgets/hierarchy/importdialog.h"

#include "engine/evaluation/wording.h"
#include "engine/hierarchy/formats/columns.h"
#include "engine/project/document.h"
#include "widgets/common/text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QTableWidget>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr int sampleRows = 4;

QString titleOf(const QString &role)
{
    const QMap<QString, QString> titles{{QString(), ImportDialog::tr("(ignore)")},
                                        {role::name, ImportDialog::tr("Name")},
                                        {role::scientific, ImportDialog::tr("Scientific name")},
                                        {role::common, ImportDialog::tr("English name")},
                                        {role::accepted, ImportDialog::tr("Accepted id")},
                                        {role::epithet, ImportDialog::tr("Epithet")},
                                        {role::group, ImportDialog::tr("Group")},
                                        {role::rank, ImportDialog::tr("Rank")},
                                        {role::id, ImportDialog::tr("Id")},
                                        {role::parent, ImportDialog::tr("Parent")},
                                        {role::status, ImportDialog::tr("Status")},
                                        {role::synonyms, ImportDialog::tr("Synonyms")},
                                        {role::aliases, ImportDialog::tr("Aliases")}};
    return titles.value(role, capitalized(rankText(role)));
}

} // namespace

ImportDialog::ImportDialog(Document &document, const QString &path, QWidget *parent)
    : TaskDialog(tr("Import %1").arg(Input{path}.title()), tr("Import"), parent)
    , m_path(path)
    , m_columns(new QTableWidget(this))
    , m_leaves(new QComboBox(this))
{
    m_columns->setAccessibleName(tr("Columns"));
    m_columns->setEditTriggers({});
    m_columns->verticalHeader()->hide();
    m_columns->horizontalHeader()->setDefaultSectionSize(fontMetrics().height() * 9);
    m_columns->setFixedHeight(((sampleRows + 2) * m_columns->verticalHeader()->defaultSectionSize())
                              + fontMetrics().height());
    m_columns->hide();
    m_leaves->addItem(tr("Species, or the deepest level"), QString());
    for (const auto &[rank, title] : {std::pair(u"subspecies"_s, tr("Subspecies")),
                                      {u"genus"_s, tr("Genera")},
                                      {u"family"_s, tr("Families")},
                                      {u"order"_s, tr("Orders")}})
        m_leaves->addItem(title, rank);
    form()->addRow(m_columns);
    form()->addRow(tr("&Classes:"), m_leaves);

    connect(m_leaves, &QComboBox::activated, this, &ImportDialog::read);
    connect(this, &QDialog::accepted, &document, [this, &document] { document.addHierarchy({m_path}, offered()); });
    const auto readHead = [path](const Lookup &) {
        return Input::open(path).transform([](const Input &input) {
            Sheet sheet = formatOf(input).readSheet ? formatOf(input).readSheet(input).value_or(Sheet()) : Sheet();
            sheet.rows.resize(std::min<std::size_t>(sheet.rows.size(), sampleRows));
            return sheet;
        });
    };
    run(readHead, [this](const Sheet &sheet) {
        showColumns(sheet);
        read();
    });
}

void ImportDialog::showColumns(const Sheet &sheet)
{
    m_options.roles = sheet.roles;
    m_columns->setVisible(!sheet.roles.isEmpty());
    m_columns->setRowCount(static_cast<int>(sheet.rows.size()) + 1);
    m_columns->setColumnCount(static_cast<int>(sheet.roles.size()));
    m_columns->setHorizontalHeaderLabels(sheet.headings);
    for (int column = 0, used = 0; column < sheet.roles.size(); ++column) {
        auto *choice = new QComboBox(m_columns);
        choice->setAccessibleName(tr("Column %1").arg(column + 1));
        QStringList roles = QStringList(QString()) + allRoles() + QStringList(sheet.roles[column]);
        roles.removeDuplicates();
        for (const QString &role : std::as_const(roles))
            choice->addItem(titleOf(role), role);
        choice->setCurrentIndex(static_cast<int>(roles.indexOf(sheet.roles[column])));
        connect(choice, &QComboBox::activated, this, [this, choice, column] {
            m_options.roles[column] = choice->currentData().toString();
            read();
        });
        m_columns->setCellWidget(0, column, choice);
        for (const auto &[row, sample] : std::views::enumerate(sheet.rows))
            m_columns->setItem(static_cast<int>(row) + 1, column,
                               new QTableWidgetItem(sample.cells.value(column).simplified()));
        if (!sheet.roles[column].isEmpty()) // in view, among many that are not
            m_columns->horizontalHeader()->moveSection(m_columns->horizontalHeader()->visualIndex(column), used++);
    }
}

void ImportDialog::read()
{
    m_options.leafRank = m_leaves->currentData().toString();
    const auto import = [source = HierarchySource{m_path, std::nullopt, m_options}](const Lookup &) {
        QStringList notes;
        return source.load(&notes).transform(
            [&](const HierarchyPtr &hierarchy) { return std::pair(hierarchy, notes.join(u' ')); });
    };
    run(import, [this](const std::pair<HierarchyPtr, QString> &imported) { offer(imported.first, imported.second); });
}

} // namespace taxoscope
