#pragma once

#include "engine/hierarchy/hierarchy.h"

#include <QObject>

namespace taxoscope {

class Session;

/// The node that all panels share.
class Selection : public QObject
{
    Q_OBJECT

public:
    explicit Selection(const Session &session, QObject *parent = nullptr);

    void select(NodeId node);
    /// Also makes it what Confirm takes, until another photo or node is selected.
    void chooseCandidate(NodeId node);
    /// Also makes it the branch, as a choice in the hierarchy does.
    void browse(NodeId node);
    /// The part of the tree that metrics and the gallery are limited to.
    [[nodiscard]] NodeId branch() const { return m_branch; }
    /// `noNode` for none.
    [[nodiscard]] NodeId node() const { return m_node; }
    /// `noNode` unless one was chosen for the current photo.
    [[nodiscard]] NodeId candidate() const { return m_chosenFor ? m_node : noNode; }
    /// The selected node, or else the current photo's best candidate.
    [[nodiscard]] NodeId subject() const { return m_subject; }

    /// Keeps the subject until another photo or node is selected, so that an edit cannot take it away.
    void hold();

Q_SIGNALS:
    void changed();
    void subjectChanged();
    void branchChanged();

private:
    void set(NodeId node, std::optional<int> chosenFor);
    void updateSubject();

    const Session &m_session;
    NodeId m_node = noNode;
    NodeId m_subject = noNode;
    NodeId m_branch = rootNode;
    // These two are photos.
    std::optional<int> m_heldFor;
    std::optional<int> m_chosenFor;
};

} // namespace taxoscope
