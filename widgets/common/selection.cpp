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
    connect(&session, &Session::currentPhotoChanged, this, &Selection::updateSubject);
}

void Selection::select(NodeId node)
{
    const bool differs = std::exchange(m_node, node) != node;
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
