#pragma once

#include "app/commands/subjects.h"
#include "app/commands/table.h"
#include "engine/project/moves.h"
#include "engine/session/session.h"

namespace taxoscope {

/// A session that the subcommands run to its end, reporting progress, warnings and skipped files on the way.
class BatchRun
{
public:
    /// Photos are only encoded.
    BatchRun(Options options, Subjects subjects);
    BatchRun(const Setup &setup, Subjects subjects);

    /// Photos are read on the first call only.
    [[nodiscard]] Result<> run(const MethodChoice &method);

    /// Scores again, with the decisions at their new paths.
    [[nodiscard]] Result<> follow(const Moves &moves);

    [[nodiscard]] const Session &session() const { return m_session; }

    /// It knows photos by their paths as given.
    [[nodiscard]] const Workspace &workspace() const { return m_workspace; }

    /// These are known after the first run.
    [[nodiscard]] Runtime runtime() const { return m_runtime.value_or(Runtime()); }
    [[nodiscard]] const std::vector<SkippedFile> &skipped() const { return m_subjects.skipped; }

    /// Those that could be read.
    [[nodiscard]] std::vector<const Photo *> photos() const;

    /// Writes the text, or for JSON the array `key` with the skipped files and the settings beside it. Fails if no
    /// photo was read.
    [[nodiscard]] Result<> write(const std::function<QString()> &text, const char *key,
                                 const std::function<QStringList()> &json) const;
    [[nodiscard]] Result<> write(const Rows &rows, const char *key) const;

    [[nodiscard]] bool hasSucceeded() const;
    [[nodiscard]] std::unexpected<QString> noPhotoRead() const;

private:
    [[nodiscard]] Result<> runUntilIdle();
    void teachSession();
    void reportPhotos();
    [[nodiscard]] QString settingsJson() const;

    Options m_options;
    Workspace m_workspace;
    QHash<QString, NodeKey> m_examples;
    Subjects m_subjects;
    std::optional<Runtime> m_runtime; // set by the first run
    Session m_session;
};

} // namespace taxoscope
