#pragma once

#include "engine/base/csv.h"
#include "engine/hierarchy/treebuilder.h"

namespace taxoscope {

/// A file, a folder or pasted text, on its way to becoming a hierarchy.
struct Input
{
    /// Unpacks no archive, and reads no spreadsheet yet.
    [[nodiscard]] static Result<Input> open(const QString &path);

    [[nodiscard]] QString suffix() const;
    /// For the root.
    [[nodiscard]] QString title() const;
    /// The first that is not blank.
    [[nodiscard]] QString firstLine() const;

    QString path;
    QString text = {};
    /// The files in a folder or an archive.
    QStringList members = {};
    std::function<Result<QString>(const QString &member)> readMember = nullptr;
    bool isFolder = false;
};

/// Rows of cells, with what each column holds. docs/hierarchies.md lists the roles.
struct Sheet
{
    QStringList headings;
    QStringList roles; // empty for a column that is ignored
    std::vector<CsvRow> rows;
    /// It comes from a database, whose rows above species are groups and whose repeats are no one's mistake.
    bool isChecklist = false;
    /// Further common names, by the id or the scientific name of a row, and by language.
    QHash<QString, QMap<QString, QString>> commonNames = {};
};

struct ImportOptions
{
    bool operator==(const ImportOptions &) const = default;

    /// For a table, in place of those that its headings suggest.
    QStringList roles = {};
    /// "subspecies", or a rank above species at which to cut the tree.
    QString leafRank = {};
};

/// A way of writing hierarchies down. Each is defined in a file of this folder, and listed in `formats()`. Failures
/// give the bare cause and remedy, without the file's name.
struct HierarchyFormat
{
    QString name;
    std::function<bool(const Input &)> recognises;
    /// One of these two reads it.
    std::function<Result<Hierarchy>(const Input &)> readTree = nullptr;
    std::function<Result<Sheet>(const Input &)> readSheet = nullptr;
    /// Of the files that it writes, if it does.
    QStringList suffixes = {};
    std::function<QString(const Hierarchy &)> write = nullptr;
};

/// The first that recognises an input reads it; the last takes any.
[[nodiscard]] const std::vector<HierarchyFormat> &formats();
[[nodiscard]] const HierarchyFormat &formatOf(const Input &input);

[[nodiscard]] HierarchyFormat darwinCoreFormat();
[[nodiscard]] HierarchyFormat folderFormat();
[[nodiscard]] HierarchyFormat spreadsheetFormat();
[[nodiscard]] HierarchyFormat jsonRecordsFormat();
[[nodiscard]] HierarchyFormat jsonFormat();
[[nodiscard]] HierarchyFormat newickFormat();
[[nodiscard]] HierarchyFormat speciesNetFormat();
[[nodiscard]] HierarchyFormat iNatFoldersFormat();
[[nodiscard]] HierarchyFormat wordNetFormat();
[[nodiscard]] HierarchyFormat tableFormat();
[[nodiscard]] HierarchyFormat outlineFormat();

/// Reads any format. `notes` gets a sentence on rows that were left out.
[[nodiscard]] Result<Hierarchy> importHierarchy(const Input &input, const ImportOptions &options = {},
                                                QStringList *notes = nullptr);
/// In the format of the path's extension.
[[nodiscard]] Result<> exportHierarchy(const Hierarchy &hierarchy, const QString &path);

[[nodiscard]] Result<> checkExportable(const QString &path);

/// The extensions of the files that can be imported.
[[nodiscard]] QStringList hierarchySuffixes();

/// Splits at any kind of line end.
[[nodiscard]] QStringList linesOf(QString text);

} // namespace taxoscope
