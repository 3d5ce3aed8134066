#include "widgets/survey/deploymentsdialog.h"

#include "engine/project/document.h"
#include "engine/survey/survey.h"
#include "widgets/common/controls.h"
#include "widgets/common/filedialogs.h"
#include "widgets/common/text.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace taxoscope {

DeploymentsDialog::DeploymentsDialog(Document &document, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_table(new QTableWidget(this))
    , m_fault(makePlainLabel(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Deployments"));
    resize(QSize(64, 22) * fontMetrics().height());
    QLabel *hint = makePlainLabel(this);
    hint->setText(tr("A row for each camera's folder. Write dates as 2026-05-31 14:30, in the site's time. The clock "
                     "offset is added to the "
                     "camera's time, such as -1:00 for one left on summer time. Empty a row to remove it."));
    const QStringList headings{tr("Folder"), tr("Site"), tr("Latitude"),     tr("Longitude"),
                               tr("Start"),  tr("End"),  tr("Clock offset"), tr("UTC offset")};
    m_table->setAccessibleName(tr("Deployments"));
    m_table->setColumnCount(static_cast<int>(headings.size()));
    m_table->setHorizontalHeaderLabels(headings);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setWordWrap(false);
    m_table->setTextElideMode(Qt::ElideLeft); // folders differ at their ends
    for (const int wide : {0, 4, 5}) {
        m_table->horizontalHeader()->setSectionResizeMode(wide, QHeaderView::Fixed);
        m_table->setColumnWidth(wide, fontMetrics().horizontalAdvance(u'0') * 20);
    }
    m_table->verticalHeader()->hide();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons->addButton(tr("&Load a Table…"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            &DeploymentsDialog::load);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_table, &QTableWidget::cellChanged, this,
            [this](int row) { m_table->setRowCount(std::max(m_table->rowCount(), row + 2)); });
    auto *layout = new QVBoxLayout(this);
    for (QWidget *widget : QWidgetList{hint, m_table, m_fault, buttons})
        layout->addWidget(widget);

    Deployments deployments = document.workspace().deployments;
    const Survey survey(Survey::Source::of(document.session(), document.workspace()), {});
    for (const Survey::Site &site : survey.sites) {
        if (site.isImplied)
            deployments.append({site.folder});
    }
    showDeployments(deployments);
}

void DeploymentsDialog::showDeployments(const Deployments &deployments)
{
    const Table table = deploymentTable(deployments);
    m_table->setRowCount(0);
    m_table->setRowCount(static_cast<int>(table.size()));
    for (int row = 1; row < table.size(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column)
            m_table->setItem(row - 1, column, new QTableWidgetItem(table[row][column]));
    }
}

void DeploymentsDialog::load()
{
    const QString path = askForTable(this, tr("Load a Table of Deployments"));
    if (!path.isEmpty())
        m_fault->setText(readDeployments(path)
                             .transform([&](const Deployments &loaded) { showDeployments(loaded); })
                             .error_or(QString()));
}

void DeploymentsDialog::accept()
{
    m_table->setCurrentItem(nullptr); // ends any typing
    Table table = deploymentTable({});
    for (int row = 0; row < m_table->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < m_table->columnCount(); ++column)
            cells.append(m_table->item(row, column) ? m_table->item(row, column)->text().trimmed() : QString());
        // A folder alone says nothing that its photos do not.
        if (!cells.sliced(1).join(QString()).isEmpty())
            table.append(cells);
    }
    const Result<Deployments> deployments = parseDeployments(formatCsv(table));
    if (!deployments) {
        m_fault->setText(capitalized(deployments.error()) + u'.');
        return;
    }
    if (*deployments != m_document.workspace().deployments)
        m_document.push(tr("Edit Deployments"), {.deployments = *deployments});
    QDialog::accept();
}

} // namespace taxoscope
