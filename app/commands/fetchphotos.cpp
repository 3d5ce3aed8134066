#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "engine/lookup/lookup.h"

namespace taxoscope {

Result<> fetchPhotos(const Options &options)
{
    return console::load(options.hierarchy)
        .and_then([&](const HierarchyPtr &hierarchy) {
            return console::lookup().photos(*hierarchy, rootNode, options.photosPerClass, options.paths.first());
        })
        .transform(console::tell);
}

} // namespace taxoscope
