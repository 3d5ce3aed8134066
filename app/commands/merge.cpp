#include "app/commands/commands.h"
#include "engine/project/file/parts.h"
#include "engine/project/file/projectfile.h"

#include <QFileInfo>

namespace taxoscope {

Result<> merge(const Options &options)
{
    if (!ProjectFile::isProject(options.output))
        return failure(Tr::tr("The result is a project; end its name with .%1.").arg(ProjectFile::suffix));
    if (QFileInfo::exists(options.output) && !options.overwrites)
        return failure(Tr::tr("%1 exists; give another name, or replace it with --overwrite.").arg(options.output));
    return mergeProjects(options.paths, options.output, options.isPartial);
}

} // namespace taxoscope
