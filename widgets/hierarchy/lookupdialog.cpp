#include "widgets/hierarchy/lookupdialog.h"

#include "widgets/common/controls.h"
#include "widgets/hierarchy/hierarchymenu.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QTreeWidget>

#include <algorithm>

namespace taxoscope {

LookupDialog::LookupDialog(HierarchyPtr hierarchy, QWidget *parent)
    : TaskDialog(tr("Look Up Names"), tr("Apply"), parent)
    , m_hierarchy(std::move(hierarchy))
    , m_doubts(new QTreeWidget(this))
{
    QLabel *hint = makePlainLabel(this);
    hint->setText(
        tr("Most models know common names far better than Latin ones. This finds common names, synonyms and groups, "
           "either by sending the names to GBIF and iNaturalist, or in a checklist such as eBird's."));
    m_doubts->setAccessibleName(tr("Names to review"));
    m_doubts->setHeaderLabels({tr("To review"), tr("Why"), tr("Take it for")});
    m_doubts->setRootIsDecorated(false);
    m_doubts->setColumnWidth(0, fontMetrics().height() * 12);
    m_doubts->setColumnWidth(1, fontMetrics().height() * 9);
    m_doubts->hide();
    form()->addRow(hint);
    form()->addRow(m_doubts);
    addButton(tr("Look Up &Online"), [this] { lookUp({}); });
    addButton(tr("Look in a &File…"), [this] {
        if (const QString file = askForHierarchyFile(this); !file.isEmpty())
            lookUp(file);
    });
}

void LookupDialog::lookUp(const QString &file)
{
    m_doubts->hide();
    run([hierarchy = m_hierarchy, file](const Lookup &lookup) { return lookup.names(*hierarchy, file); },
        [this](const NameMatches &matches) {
            m_matches = matches;
            listDoubts();
            showResult();
        });
}

void LookupDialog::listDoubts()
{
    constexpr int mostListed = 1000;
    m_doubts->clear();
    for (const auto &[leaf, match] : std::as_const(m_matches).asKeyValueRange()) {
        if (match.chosen || (match.candidates.isEmpty() && m_doubts->topLevelItemCount() >= mostListed))
            continue;
        auto *item = new QTreeWidgetItem(m_doubts, {m_hierarchy->node(leaf).name, match.reason()});
        if (match.candidates.isEmpty())
            continue;
        auto *choice = new QComboBox(m_doubts);
        choice->setAccessibleName(m_hierarchy->node(leaf).name);
        choice->addItem(tr("Leave it as it is"));
        for (qsizetype index = 0; index < match.candidates.size(); ++index)
            choice->addItem(match.candidateText(index));
        connect(choice, &QComboBox::activated, this, [this, leaf](int row) {
            m_matches[leaf].chosen = row > 0 ? std::optional<qsizetype>(row - 1) : std::nullopt;
            showResult();
        });
        m_doubts->setItemWidget(item, 2, choice);
    }
    m_doubts->setVisible(m_doubts->topLevelItemCount() > 0);
}

void LookupDialog::showResult()
{
    const auto found = std::ranges::count_if(std::as_const(m_matches),
                                             [](const NameMatch &match) { return match.chosen.has_value(); });
    if (const Result<Hierarchy> named = withMatches(*m_hierarchy, m_matches))
        offer(std::make_shared<const Hierarchy>(*named),
              tr("Found: %L1 of the %L2 that lacked a name or a group.").arg(found).arg(m_matches.size()));
    else
        showStatus(named.error());
}

} // namespace taxoscope
