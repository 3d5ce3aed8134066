#include "engine/hierarchy/formats/format.h"

#include "engine/base/files.h"
#include "engine/base/zip.h"
#include "engine/hierarchy/formats/sheettree.h"
#include "engine/hierarchy/latin.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

constexpr qint64 mostBytes = 1'000'000'000;

Result<Hierarchy> cutAt(const Hierarchy &hierarchy, const QString &rank)
{
    TreeBuilder builder(hierarchy.node(rootNode).name);
    builder.prompting = hierarchy.prompting();
    QList<NodeId> copies(hierarchy.size(), rootNode);
    bool isFound = false;
    for (NodeId id = rootNode + 1; id < hierarchy.size(); ++id) {
        const Node &node = hierarchy.node(id);
        copies[id] = builder.add(copies[node.parent], node);
        if (node.rank.compare(rank, Qt::CaseInsensitive) == 0) {
            isFound = true;
            id = node.last;
        }
    }
    if (!isFound)
        return failure(Tr::tr("nothing in it has the rank “%1”").arg(rank));
    return builder.build();
}

const HierarchyFormat *writerOf(const QString &path)
{
    const auto found = std::ranges::find_if(
        formats(), [&](const HierarchyFormat &format) { return format.suffixes.contains(Input{path}.suffix()); });
    return found == formats().end() ? nullptr : &*found;
}

} // namespace

Result<Input> Input::open(const QString &path)
{
    Input input{path};
    const QFileInfo file(path);
    if (file.size() > mostBytes)
        return failure(Tr::tr("%1 is past the limit of 1 GB; use a part of it.").arg(path));
    if (file.isDir()) {
        input.isFolder = true;
        input.members = QDir(path).entryList(QDir::Files);
        input.readMember = [path](const QString &member) { return readTextFile(QDir(path).filePath(member)); };
        return input;
    }
    const bool isBook = spreadsheetFormat().recognises(input);
    if (input.suffix() == u"zip" || isBook) {
        input.readMember = [path](const QString &member) {
            return readZipMember(path, member, mostBytes).and_then(std::bind_back(decodeText, member));
        };
        const Result<QStringList> members = listZip(path);
        input.members = members.value_or(QStringList());
        return members || isBook ? Result<Input>(input) : failure(members.error());
    }
    return readTextFile(path).transform([&](const QString &text) { return Input{path, text}; });
}

QString Input::suffix() const
{
    return QFileInfo(path).suffix().toLower();
}

QString Input::title() const
{
    const QString name = isFolder ? QDir(QDir(path).absolutePath()).dirName() : QFileInfo(path).completeBaseName();
    return name.trimmed().isEmpty() ? u"classes"_s : name;
}

QString Input::firstLine() const
{
    constexpr qsizetype longest = 2000;
    return linesOf(QStringView(text).trimmed().left(longest).toString()).first().trimmed();
}

QStringList linesOf(QString text)
{
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').split(u'\n');
}

const std::vector<HierarchyFormat> &formats()
{
    static const std::vector<HierarchyFormat> all = {
        spreadsheetFormat(), darwinCoreFormat(),  jsonRecordsFormat(), folderFormat(), jsonFormat(),   newickFormat(),
        speciesNetFormat(),  iNatFoldersFormat(), wordNetFormat(),     tableFormat(),  outlineFormat()};
    return all;
}

const HierarchyFormat &formatOf(const Input &input)
{
    return *std::ranges::find_if(formats(), [&](const HierarchyFormat &format) { return format.recognises(input); });
}

QStringList hierarchySuffixes()
{
    return u"json csv tsv txt xlsx zip nwk newick tre tree"_s.split(u' ');
}

Result<Hierarchy> importHierarchy(const Input &input, const ImportOptions &options, QStringList *notes)
{
    const HierarchyFormat &format = formatOf(input);
    const auto fromSheet = [&](Sheet sheet) {
        if (!options.roles.isEmpty())
            sheet.roles = options.roles;
        return treeFromSheet(sheet, input.title(), isBelowSpecies(options.leafRank), notes);
    };
    Result<Hierarchy> hierarchy =
        format.readTree ? format.readTree(input) : format.readSheet(input).and_then(fromSheet);
    if (hierarchy && !options.leafRank.isEmpty() && options.leafRank != speciesRank
        && !isBelowSpecies(options.leafRank))
        hierarchy = cutAt(*hierarchy, options.leafRank);
    if (hierarchy && !hierarchy->hasActiveLeaf())
        hierarchy = failure(Tr::tr("all its classes are switched off"));
    return std::move(hierarchy).transform_error([&](const QString &fault) {
        // A whole sentence names the file already.
        return fault.endsWith(u'.') || fault.endsWith(u'。')
            ? fault
            : Tr::tr("%1 is not a usable hierarchy: %2.").arg(input.path, fault);
    });
}

Result<> checkExportable(const QString &path)
{
    if (!writerOf(path))
        return failure(Tr::tr("Cannot tell the format of %1; end its name with .json, .csv, .nwk or .txt.").arg(path));
    return {};
}

Result<> exportHierarchy(const Hierarchy &hierarchy, const QString &path)
{
    return checkExportable(path).and_then([&] { return writeFile(path, writerOf(path)->write(hierarchy).toUtf8()); });
}

} // namespace taxoscope
