#pragma once

#include "engine/project/describing/promptsheet.h"
#include "engine/session/textinspector.h"

#include <QAbstractItemModel>

namespace taxoscope {

class Document;

/// A node's texts in sections. Edits go to the document as they are typed.
class PromptModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { TextColumn, AuthorColumn, TokensColumn, SimilarityColumn, ColumnCount };
    enum Role : std::uint16_t { QuestionRole = Qt::UserRole, FlawRole, IsUsedRole, KeptLengthRole, SimilarityRole };

    explicit PromptModel(Document &document, QObject *parent = nullptr);

    /// `noNode` for none.
    void setNode(NodeId node);
    [[nodiscard]] const PromptSection *sectionAt(const QModelIndex &index) const;
    /// Null for a section.
    [[nodiscard]] const PromptRow *rowAt(const QModelIndex &index) const;

    /// These give the row to type into. If it stays empty, it goes again.
    [[nodiscard]] QModelIndex addDescription();
    [[nodiscard]] QModelIndex addTemplate();
    void remove(const QModelIndexList &indices);

    /// All that is set between these two is one step of undo.
    void beginTyping();
    void endTyping(bool keeps);

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex &parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex &child) const override;
    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

Q_SIGNALS:
    /// Why the text being typed is not taken; empty once it is.
    void refused(const QString &reason);

private:
    struct Typing
    {
        HierarchyPtr hierarchy;
        int undoIndex = 0;
        std::optional<PromptRow> row = std::nullopt; // as it was
        QString refusal = {};                        // of the last text
    };

    void refresh(bool resets);
    void announceChange();
    void setEnabled(const QModelIndex &index, bool enabled);
    [[nodiscard]] QVariant textData(const PromptRow &row, int role) const;
    [[nodiscard]] QVariant readingData(const PromptRow &row, int column, int role) const;

    Document &m_document;
    TextInspector m_inspector;
    NodeKey m_node = NodeKey::None;
    QList<PromptSection> m_sections;
    std::optional<Typing> m_typing;
    int m_typingCount = 0;
};

} // namespace taxoscope
