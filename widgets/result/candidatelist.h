#pragma once

#include "engine/scoring/prediction.h"

#include <QListWidget>

namespace taxoscope {

/// The best leaves for one photo, each with its bar and lineage.
class CandidateList : public QListWidget
{
    Q_OBJECT

public:
    explicit CandidateList(QWidget *parent = nullptr);

    void showCandidates(const Hierarchy &hierarchy, const std::vector<ScoredNode> &candidates);

    /// Selects nothing if the node is not a candidate.
    void selectNode(NodeId node);

Q_SIGNALS:
    void nodeSelected(taxoscope::NodeId node);
};

} // namespace taxoscope
