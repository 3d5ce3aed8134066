#include "widgets/prompts/promptmodel.h"

#include "engine/project/document.h"
#include "engine/session/session.h"
#include "widgets/common/text.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

using Kind = PromptRow::Kind;

auto identity(const PromptRow &row)
{
    return std::tuple(row.kind, row.placed.description.id, row.templateIndex);
}

/// Adds and removes none.
void updateRows(QList<PromptSection> &shown, const QList<PromptSection> &fresh)
{
    for (const PromptSection &source : fresh) {
        const auto section = std::ranges::find(shown, source.title, &PromptSection::title);
        if (section == shown.end())
            continue;
        section->set = source.set;
        for (PromptRow &row : section->rows) {
            if (const auto found = std::ranges::find(source.rows, identity(row), identity); found != source.rows.end())
                row = *found;
        }
    }
}

bool haveSameRows(const QList<PromptSection> &first, const QList<PromptSection> &second)
{
    return std::ranges::equal(first, second, [&](const PromptSection &a, const PromptSection &b) {
        return a.title == b.title && std::ranges::equal(a.rows, b.rows, {}, identity, identity);
    });
}

QString originOf(const PromptRow &row)
{
    const Description &description = row.placed.description;
    switch (row.kind) {
    case Kind::Name:
        return PromptModel::tr("name");
    case Kind::CommonName:
        return PromptModel::tr("common name");
    case Kind::ScientificName:
        return PromptModel::tr("scientific name");
    case Kind::Template:
        return {};
    case Kind::Description:
        break;
    }
    if (!description.model.isEmpty())
        return PromptModel::tr("AI: %1").arg(description.model.section(u'/', -1));
    return description.group == ownGroup ? PromptModel::tr("you") : PromptModel::tr("a file");
}

} // namespace

PromptModel::PromptModel(Document &document, QObject *parent)
    : QAbstractItemModel(parent)
    , m_document(document)
    , m_inspector(document.session())
{
    connect(&document.session(), &Session::methodChanged, this, [this] { refresh(false); });
    connect(&m_inspector, &TextInspector::readingsChanged, this, &PromptModel::announceChange);
}

void PromptModel::setNode(NodeId node)
{
    m_node = node == noNode ? NodeKey::None : m_document.session().hierarchy()->keyOf(node);
    refresh(true);
}

void PromptModel::refresh(bool resets)
{
    Workspace workspace = m_document.workspace();
    workspace.method = m_document.session().model().fitting(workspace.method);
    const NodeId node = workspace.hierarchy ? workspace.hierarchy->find(m_node) : noNode;
    const QList<PromptSection> sections = node == noNode ? QList<PromptSection>() : promptSheet(workspace, node);
    QStringList prompts;
    for (const PromptSection &section : sections) {
        for (const PromptRow &row : section.rows)
            prompts.append(row.prompt);
    }
    m_inspector.inspect(prompts);
    if (!resets && (m_typing || haveSameRows(sections, m_sections))) {
        updateRows(m_sections, sections); // a reset would close the editor
        announceChange();
        return;
    }
    beginResetModel();
    m_sections = sections;
    m_typing.reset();
    endResetModel();
}

void PromptModel::announceChange()
{
    for (int section = 0; section < m_sections.size(); ++section) {
        const QModelIndex top = index(section, 0, {});
        Q_EMIT dataChanged(top, top);
        if (const int rows = rowCount(top); rows > 0)
            Q_EMIT dataChanged(index(0, 0, top), index(rows - 1, ColumnCount - 1, top));
    }
}

const PromptSection *PromptModel::sectionAt(const QModelIndex &index) const
{
    return index.isValid() ? &m_sections.at(index.parent().isValid() ? index.parent().row() : index.row()) : nullptr;
}

const PromptRow *PromptModel::rowAt(const QModelIndex &index) const
{
    return index.parent().isValid() ? &sectionAt(index)->rows.at(index.row()) : nullptr;
}

QModelIndex PromptModel::addDescription()
{
    const Typing typing{m_document.workspace().hierarchy, m_document.undoStack().index()};
    m_document.push(tr("Add Description"), {.descriptions = {{ownSet, m_node, {{}, ownGroup}}}}, ++m_typingCount);
    m_typing = typing;
    const QModelIndex section = index(1, 0, {});
    return index(rowCount(section) - 1, 0, section);
}

QModelIndex PromptModel::addTemplate()
{
    const Typing typing{m_document.workspace().hierarchy, m_document.undoStack().index()};
    m_document.push(tr("Add Template"),
                    withTemplates(*typing.hierarchy, templatesOf(*typing.hierarchy) << u"a photo of the {name}."_s),
                    ++m_typingCount);
    m_typing = typing;
    const QModelIndex section = index(rowCount({}) - 1, 0, {});
    return index(rowCount(section) - 1, 0, section);
}

void PromptModel::remove(const QModelIndexList &indices)
{
    const Hierarchy &hierarchy = *m_document.workspace().hierarchy;
    QStringList templates = templatesOf(hierarchy);
    QList<PlacedDescription> descriptions;
    for (const QModelIndex &index : indices) {
        if (const PromptRow *row = rowAt(index); row && row->kind == Kind::Description)
            descriptions.append(row->placed);
        else if (row && row->kind == Kind::Template)
            templates[row->templateIndex].clear();
    }
    Edit edit = templates.removeAll(QString()) > 0 ? withTemplates(hierarchy, templates) : Edit();
    edit.removedDescriptions = descriptions;
    if (edit.hierarchy || !descriptions.isEmpty())
        m_document.push(tr("Delete"), edit);
}

void PromptModel::beginTyping()
{
    if (m_typing) // a row that has just been added
        return;
    m_typing = {m_document.workspace().hierarchy, m_document.undoStack().index()};
    ++m_typingCount;
}

void PromptModel::endTyping(bool keeps)
{
    const std::optional<Typing> typing = std::exchange(m_typing, std::nullopt);
    if (!typing)
        return;
    Edit emptied;
    for (const PromptSection &section : std::as_const(m_sections)) {
        for (const PromptRow &row : section.rows) {
            if (row.kind == Kind::Description && row.text.trimmed().isEmpty())
                emptied.removedDescriptions.append(row.placed);
        }
    }
    const bool wasNew = !typing->row || typing->row->text.isEmpty();
    const bool drops = !keeps || !typing->refusal.isEmpty() || (wasNew && !emptied.removedDescriptions.isEmpty());
    if (drops && m_document.undoStack().index() == typing->undoIndex + 1)
        m_document.takeBack();
    else if (!emptied.removedDescriptions.isEmpty())
        m_document.push(tr("Delete"), emptied, m_typingCount);
    refresh(false);
    Q_EMIT refused(keeps ? typing->refusal : QString());
}

void PromptModel::setEnabled(const QModelIndex &index, bool enabled)
{
    Edit edit;
    if (const PromptRow *row = rowAt(index))
        edit.descriptions.emplaceBack(row->placed).description.enabled = enabled;
    else if (const std::optional<DescriptionSet> &set = sectionAt(index)->set)
        edit.sets.emplaceBack(*set).enabled = enabled;
    m_document.push(enabled ? tr("Switch On") : tr("Switch Off"), edit);
}

bool PromptModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable)) {
        setEnabled(index, value.toInt() == Qt::Checked);
        return true;
    }
    const PromptRow *row = rowAt(index);
    if (role != Qt::EditRole || !row || !m_typing)
        return false;
    if (!m_typing->row)
        m_typing->row = *row;
    const Result<Edit> edit = m_typing->row->rewriting(value.toString(), *m_typing->hierarchy);
    m_typing->refusal = edit.error_or(QString());
    Q_EMIT refused(m_typing->refusal);
    if (edit && value.toString() != row->text)
        m_document.push(tr("Edit Text"), *edit, m_typingCount);
    return edit.has_value();
}

QModelIndex PromptModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex PromptModel::parent(const QModelIndex &child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(child.internalId()) - 1, 0);
}

int PromptModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_sections.size());
    return parent.internalId() == 0 && parent.column() == 0 ? static_cast<int>(sectionAt(parent)->rows.size()) : 0;
}

int PromptModel::columnCount(const QModelIndex & /*parent*/) const
{
    return ColumnCount;
}

Qt::ItemFlags PromptModel::flags(const QModelIndex &index) const
{
    Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    if (index.column() == TextColumn) {
        const PromptRow *row = rowAt(index);
        flags.setFlag(Qt::ItemIsEditable, row != nullptr);
        flags.setFlag(Qt::ItemIsUserCheckable,
                      row ? row->kind == Kind::Description : sectionAt(index)->set.has_value());
    }
    return flags;
}

QVariant PromptModel::data(const QModelIndex &index, int role) const
{
    const PromptRow *row = rowAt(index);
    if (!index.isValid() || (!row && index.column() != TextColumn))
        return {};
    if (!row) {
        const PromptSection &section = *sectionAt(index);
        if (role == Qt::CheckStateRole && section.set)
            return section.set->enabled ? Qt::Checked : Qt::Unchecked;
        if (role == Qt::ToolTipRole && section.set)
            return tr("Switches this set on or off for all classes");
        const QString title =
            section.rows.isEmpty() ? tr("%1 (none for this class)").arg(section.title) : section.title;
        return role == Qt::DisplayRole ? title : QVariant();
    }
    if (role == IsUsedRole)
        return row->isUsed;
    if (index.column() == TextColumn)
        return textData(*row, role);
    if (index.column() != AuthorColumn)
        return readingData(*row, index.column(), role);
    if (const QString &model = row->placed.description.model; role == Qt::ToolTipRole && !model.isEmpty())
        return plainToolTip(tr("Written by the language model %1, so it can be wrong.").arg(model));
    return role == Qt::DisplayRole ? originOf(*row) : QVariant();
}

QVariant PromptModel::textData(const PromptRow &row, int role) const
{
    const Description &description = row.placed.description;
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return row.text;
    case Qt::CheckStateRole:
        if (row.kind != Kind::Description)
            return {};
        return description.enabled ? Qt::Checked : Qt::Unchecked;
    case Qt::ToolTipRole:
        return plainToolTip(
            row.isUsed ? tr("The model gets: %1").arg(row.prompt)
                       : tr("The method %1 does not use this text now.").arg(m_document.workspace().method.name));
    case QuestionRole:
        return questionText(description.question);
    case FlawRole:
        return row.flaw ? titleOf(*row.flaw) : QString();
    case KeptLengthRole:
        if (const auto reading = m_inspector.reading(row.prompt); reading && reading->kept)
            return std::max<qsizetype>(
                0, reading->kept->size() - (row.prompt.simplified().size() - row.text.simplified().size()));
        return {};
    default:
        return {};
    }
}

QVariant PromptModel::readingData(const PromptRow &row, int column, int role) const
{
    const auto reading = m_inspector.reading(row.prompt);
    if (!reading || row.text.isEmpty())
        return {};
    if (column == TokensColumn && role == Qt::DisplayRole)
        return reading->kept ? tr("over %L1").arg(reading->capacity)
                             : tr("%L1 of %L2").arg(reading->tokens).arg(reading->capacity);
    if (column != SimilarityColumn || !reading->similarity)
        return {};
    if (role == Qt::DisplayRole)
        return QLocale().toString(*reading->similarity, 'f', 3);
    return role == SimilarityRole ? *reading->similarity : QVariant();
}

QVariant PromptModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::DisplayRole)
        return QStringList{tr("Text"), tr("Origin"), tr("Tokens"), tr("Similarity")}.value(section);
    if (role != Qt::ToolTipRole)
        return {};
    return QStringList{tr("Grey texts are not used by the chosen method. Double-click a text to edit it."),
                       tr("Who wrote the text"),
                       tr("The model reads no further than its limit; the rest is struck out"),
                       tr("The cosine between the text and the selected photo")}
        .value(section);
}

} // namespace taxoscope
