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
    /// `noNode` for none.
    [[nodiscard]] NodeId node() const { return m_node; }
    /// The selected node, or else the current photo's best candidate.
    [[nodiscard]] NodeId subject() const { return m_subject; }

Q_SIGNALS:
    void changed();
    void subjectChanged();

private:
    void updateSubject();

    const Session &m_session;
    NodeId m_node = noNode;
    NodeId m_subject = noNode;
};

} // namespace taxoscope
