#include "widgets/common/selection.h"

#include "engine/session/session.h"

namespace taxoscope {

Selection::Selection(const Session &session, QObject *parent)
    : QObject(parent)
    , m_session(session)
{
    connect(&session, &Session::hierarchyChanged, this, [this] {
        m_branch = rootNode;
        select(noNode);
    });
    connect(&session, &Session::currentPhotoChanged, this, [this] {
        if (m_chosenFor != m_session.currentPhoto())
            m_chosenFor.reset();
        updateSubject();
    });
}

void Selection::select(NodeId node)
{
    set(node, std::nullopt);
}

void Selection::chooseCandidate(NodeId node)
{
    set(node, m_session.currentPhoto());
}

void Selection::set(NodeId node, std::optional<int> chosenFor)
{
    const bool differs = m_node != node || (node != noNode && m_chosenFor != chosenFor);
    m_node = node;
    m_chosenFor = chosenFor;
    m_heldFor.reset();
    updateSubject();
    if (differs)
        Q_EMIT changed();
}

void Selection::browse(NodeId node)
{
    select(node);
    if (const NodeId branch = std::max(node, rootNode); std::exchange(m_branch, branch) != branch)
        Q_EMIT branchChanged();
}

void Selection::hold()
{
    m_heldFor = m_session.currentPhoto();
}

void Selection::updateSubject()
{
    if (m_heldFor == m_session.currentPhoto())
        return;
    m_heldFor.reset();
    const Prediction *prediction = m_session.currentPrediction();
    const NodeId subject = m_node == noNode && prediction ? prediction->candidates.front().node : m_node;
    if (std::exchange(m_subject, subject) != subject)
        Q_EMIT subjectChanged();
}

} // namespace taxoscope
