#pragma once

#include "engine/project/document.h"
#include "engine/session/session.h"

namespace taxoscope::testing {

/// A document with the tiny model, and no window.
struct OpenProject
{
    /// A new one without a path.
    explicit OpenProject(const QString &path = {});

    void choose(const HierarchySource &source);
    /// Waits for their answers.
    void open(const QString &folder);
    void describe(NodeId leaf, const QString &text);
    void decide(const QString &path, NodeId node);

    [[nodiscard]] const Hierarchy &tree() const { return *document.workspace().hierarchy; }
    /// Empty unless a person has decided.
    [[nodiscard]] QString decided(const QString &path) const;

    Session session;
    Document document{session};
};

/// Past all of our own code. Gives the first cell of the last row, or SQLite's complaint.
QString querySqlite(const QString &path, const QByteArray &sql);

} // namespace taxoscope::testing
