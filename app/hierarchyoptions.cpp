#include "app/hierarchyoptions.h"

#include "app/methodoptions.h"
#include "app/optiontypes.h"
#include "engine/hierarchy/formats/columns.h"
#include "engine/lookup/lookup.h"

namespace taxoscope {

void addImportOptions(CLI::App &app, Options &options)
{
    addText(app, "--columns", "What a table's columns hold, in order; leave one empty to ignore it",
            [&](const QString &text) {
                options.hierarchy.options.roles = text.split(u',');
                if (!std::ranges::all_of(options.hierarchy.options.roles, isRole))
                    throw CLI::ValidationError("--columns", "choose among " + allRoles().join(u", ").toStdString());
            })
        ->type_name("A,B,C");
    addText(app, "--leaves", "The rank of the classes, if not species", [&](const QString &rank) {
        options.hierarchy.options.leafRank = rank.toLower();
    })->type_name("RANK");
}

CLI::App &addHierarchyCommands(CLI::App &app, Options &options)
{
    CLI::App &parent =
        *app.add_subcommand("hierarchy", "Show, convert and complete hierarchies")->require_subcommand(1);
    const auto add = [&](const std::string &name, const std::string &help, Command command) -> CLI::App & {
        return addCommand(parent, name, help, command, options);
    };
    const auto addWithInput = [&](const std::string &name, const std::string &help, Command command) -> CLI::App & {
        CLI::App &made = add(name, help, command);
        addPath(made, "IN", "A bundled name, a file or a folder", options.hierarchy.nameOrPath)->required();
        addImportOptions(made, options);
        return made;
    };
    CLI::App &show = add("show", "Print a hierarchy", Command::ShowHierarchy);
    CLI::App &convert = addWithInput("convert", "Write a hierarchy in another format", Command::ConvertHierarchy);
    addPath(convert, "--counts", "Add the counts of names in this JSON file", options.counts);
    addPath(convert, "--captions", "Count names in this file of captions, one to a line", options.captions)
        ->excludes("--counts");

    CLI::App &lookup = addWithInput("lookup", "Add common names, synonyms and groups", Command::LookUpNames);
    addPath(lookup, "--from", "Look in this checklist, instead of asking GBIF and iNaturalist", options.reference);
    addText(lookup, "--accept", "Take candidate N of a name that is listed for review",
            [&](const QString &text) {
                options.accepted.insert(text.section(u'=', 0, -2), text.section(u'=', -1).toInt());
            })
        ->type_name("NAME=N")
        ->trigger_on_parse();

    CLI::App &group = addWithInput("group", "Have an LLM put classes into groups", Command::GroupClasses);
    addLlmOptions(group, options);
    group.get_option("--llm")->required();

    CLI::App &place =
        add("place", "List the species of a group that iNaturalist has for a place", Command::ListSpecies);
    addText(place, "GROUP", "Such as birds", [&](const QString &text) { options.group = text; })
        ->type_name("")
        ->required();
    addText(place, "PLACE", "Such as 'Costa Rica'", [&](const QString &text) { options.place = text; })
        ->type_name("")
        ->required();
    for (CLI::App *command : {&convert, &lookup, &group, &place})
        addPath(*command, "OUT", "The .json, .csv, .nwk or .txt file to write", options.output)->required();

    CLI::App &photos =
        addWithInput("photos", "Fetch openly licensed photos of each class from iNaturalist", Command::FetchPhotos);
    addText(photos, "FOLDER", "Gets a subfolder for each class",
            [&](const QString &folder) { options.paths = {folder}; })
        ->type_name("")
        ->required();
    photos.add_option("--count", options.photosPerClass, "Photos of each class")
        ->check(CLI::Range(1, Lookup::mostPhotosPerClass).description(""))
        ->capture_default_str();
    return show;
}

} // namespace taxoscope
