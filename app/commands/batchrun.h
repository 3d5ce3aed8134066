#pragma once

#include "app/options.h"
#include "engine/session/session.h"

namespace taxoscope {

/// A session that the subcommands run to its end, reporting progress, warnings and skipped files on the way.
class BatchRun
{
public:
    /// Without a hierarchy, photos are only encoded. `skipped` are the files known to be unusable beforehand.
    BatchRun(Options options, HierarchyPtr hierarchy, QStringList paths, std::vector<SkippedFile> skipped);

    /// Photos are read on the first call only.
    [[nodiscard]] Result<> run(const MethodChoice &method);

    [[nodiscard]] const Session &session() const { return m_session; }

    /// These are known after the first run.
    [[nodiscard]] Runtime runtime() const { return m_runtime.value_or(Runtime()); }
    [[nodiscard]] const std::vector<SkippedFile> &skipped() const { return m_skipped; }

    /// Those that could be read.
    [[nodiscard]] std::vector<const Photo *> photos() const;

    /// Writes the text, or for JSON the array `key` with the skipped files and the settings beside it. Fails if no
    /// photo was read.
    [[nodiscard]] Result<> write(const std::function<QString()> &text, const char *key,
                                 const std::function<QStringList()> &json) const;

    [[nodiscard]] std::unexpected<QString> noPhotoRead() const;

private:
    [[nodiscard]] Result<> runUntilIdle();
    void reportPhotos();
    [[nodiscard]] QString settingsJson() const;

    Options m_options;
    HierarchyPtr m_hierarchy;
    QStringList m_paths;
    std::vector<SkippedFile> m_skipped;
    std::optional<Runtime> m_runtime; // set by the first run
    Session m_session;
};

} // namespace taxoscope
