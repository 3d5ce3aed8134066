#include "app/options.h"

#include "app/hierarchyoptions.h"
#include "app/methodoptions.h"
#include "app/optiontypes.h"
#include "app/surveyoptions.h"
#include "engine/export/exportformat.h"
#include "engine/project/file/projectfile.h"
#include "widgets/charts/charts.h"
#include "widgets/report/report.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

template<typename Value>
std::vector<std::pair<std::string, Value>> named(std::initializer_list<Value> values)
{
    std::vector<std::pair<std::string, Value>> choices;
    for (const Value value : values)
        choices.emplace_back(nameOf(value).toStdString(), value);
    return choices;
}

void addModelOptions(CLI::App &app, Options &options)
{
    std::string names;
    for (const CatalogueModel &model : modelCatalogue())
        names += model.name.toStdString() + (names.empty() ? " (default), " : ", ");
    addText(app, "--model", names + "a hub repository or a folder", [&](const QString &name) {
        options.model.name = name;
        options.namesModel = true;
    })->type_name("NAME");
    addChoice(app, "--device", "Where the model runs", options.model.runtime.device,
              named({Device::Auto, Device::Cpu, Device::Cuda}));
    addChoice(app, "--precision", "How exactly it computes", options.model.runtime.precision,
              named({Precision::Auto, Precision::Fp32, Precision::Bf16, Precision::Int8}));
    app.add_flag_callback(
        "--no-cache", [&] { options.model.cachePhotos = false; }, "Encode photos afresh, and do not store them");
    app.add_option("--video-frames", options.model.videoFrames,
                   "How many frames of a video to sample; 1 takes the middle one")
        ->check(CLI::Range(1, 64).description(""))
        ->capture_default_str();
}

CLI::Option *addHierarchy(CLI::App &app, const std::string &name, Options &options)
{
    const auto take = [&](const QString &text) {
        options.hierarchy.nameOrPath = text;
        options.namesHierarchy = true;
    };
    return addText(app, name, bundledHierarchies().join(u", ").toStdString() + " or a file; the first is the default",
                   take)
        ->type_name("NAME|FILE");
}

void addClassOptions(CLI::App &app, Options &options)
{
    CLI::Option *hierarchy = addHierarchy(app, "--hierarchy", options);
    addText(app, "--labels", "Classes as one CSV row, instead of a hierarchy",
            [&](const QString &labels) {
                options.hierarchy.labels = labels;
                options.namesHierarchy = true;
            })
        ->type_name("A,B,C")
        ->excludes(hierarchy);
    addImportOptions(app, options);
    if (app.get_parent())
        addPath(app, "--project", "Take the hierarchy, descriptions, method and model of a project", options.project)
            ->excludes("--hierarchy", "--labels");
}

void addOutputOptions(CLI::App &app, Options &options)
{
    // Options take effect in the order in which they are added, so --format has the last word.
    addText(app, "--output", "Write the results here instead of to standard output", [&](const QString &path) {
        options.output = path;
        if (path.endsWith(u".csv", Qt::CaseInsensitive))
            options.format = Format::Csv;
        if (path.endsWith(u".json", Qt::CaseInsensitive))
            options.format = Format::Json;
    })->type_name("FILE");
    addChoice(app, "--format", "The form of the results", options.format,
              {{"table", Format::Aligned}, {"csv", Format::Csv}, {"json", Format::Json}});
}

Shard parseShard(const QString &text)
{
    const QRegularExpressionMatch parts = QRegularExpression(uR"(\A(\d+)/(\d+)\z)"_s).match(text);
    const Shard shard{parts.captured(1).toULongLong(), parts.captured(2).toULongLong()};
    if (shard.index < 1 || shard.index > shard.count)
        throw CLI::ValidationError("--shard", "write it as I/N, with I from 1 to N");
    return shard;
}

void addTop(CLI::App &app, const std::string &help, Options &options)
{
    app.add_option("--top", options.top, help)
        ->check(CLI::Range(1, Hierarchy::mostNodes).description(""))
        ->capture_default_str();
}

void settleExport(Options &options)
{
    if (options.paths.size() == 1 && options.project.isEmpty() && !options.namesHierarchy
        && ProjectFile::isProject(options.paths.first()))
        options.project = options.paths.takeFirst();
    if (options.paths.isEmpty() && options.project.isEmpty())
        throw CLI::RequiredError("PHOTOS");
    const bool isBeside = exportFormatNamed(options.exportFormat).target == ExportFormat::Target::BesidePhotos;
    if (isBeside != options.destination.isEmpty())
        throw CLI::ValidationError("--output",
                                   isBeside ? "sidecars go beside their photos; leave it out" : "say where to write");
}

void addPhotoCommands(CLI::App &app, Options &options)
{
    CLI::App &identify = addCommand(app, "identify", "Name what photos show", Command::Identify, options);
    addPaths(identify, "PHOTOS", "Files, or folders to search", options.paths)->required();
    addTop(identify, "How many candidates to list", options);
    addText(identify, "--shard", "Take only part I of N of the photos", [&](const QString &text) {
        options.shard = parseShard(text);
    })->type_name("I/N");

    CLI::App &evaluate = addCommand(app, "evaluate", "Measure accuracy and mistakes", Command::Evaluate, options);
    addText(evaluate, "FOLDER", "Its subfolders are named after the classes",
            [&](const QString &folder) { options.paths = {folder}; })
        ->type_name("")
        ->required();
    CLI::App &exporting =
        addCommand(app, "export", "Write answers and decisions for other tools", Command::Export, options);
    addPaths(exporting, "PHOTOS", "Files, folders to search, or a project", options.paths);
    addExportOptions(exporting, options);
    for (CLI::App *command : {&identify, &exporting})
        addSubjectOptions(*command, options);
    for (CLI::App *command : {&identify, &evaluate, &exporting}) {
        if (command != &exporting)
            addOutputOptions(*command, options);
        addClassOptions(*command, options);
        addScoringOptions(*command, options);
        addAnswerOptions(*command, options);
        addTuningOptions(*command, options);
        addModelOptions(*command, options);
    }
    evaluate.add_flag("--ablation", options.ablation, "Measure haprompts with all seven combinations of its groups");
    addChoice(evaluate, "--compare", "Measure each method with every name style, or haprompts with both ensembles",
              options.comparison, {{"names", Preset::NameStyles}, {"ensembles", Preset::Ensembles}});
    addPath(evaluate, "--truth", "A table with the columns file,label, instead of subfolders", options.truth);
    addText(evaluate, "--predictions", "Another classifier's table of file,label, as one more method",
            [&](const QString &path) { options.predictions.append(path); })
        ->type_name("FILE")
        ->trigger_on_parse();
    const auto addChart = [&](const QString &text) {
        const auto &[kind, path] = options.charts.emplaceBack(text.section(u'=', 0, 0), text.section(u'=', 1));
        if (!chartKinds().contains(kind) || path.isEmpty())
            throw CLI::ValidationError("--chart",
                                       "write it as KIND=FILE, with one of " + chartKinds().join(u", ").toStdString());
    };
    addText(evaluate, "--chart", "Write a chart as .png, .svg, .pdf or .csv: " + chartKinds().join(u", ").toStdString(),
            addChart)
        ->type_name("KIND=FILE")
        ->trigger_on_parse();
    addPath(evaluate, "--report", "Write tables, charts and the worst mistakes to a .pdf or .html file", options.report)
        ->check([](const std::string &path) {
            return Report::canWrite(QString::fromStdString(path)) ? "" : "end its name with .pdf or .html";
        });
}

void addExplainCommand(CLI::App &app, Options &options)
{
    CLI::App &explain = addCommand(app, "explain", "Show the texts and regions that decide a photo's answer",
                                   Command::Explain, options);
    addText(explain, "PHOTO", "One file", [&](const QString &path) { options.paths = {path}; })
        ->type_name("")
        ->required();
    addText(explain, "--against", "The class to hold the best one against, if not the runner-up",
            [&](const QString &name) { options.against = name; });
    addPath(explain, "--heat-map", "Write the photo as PNG, dimmed where it does not matter", options.heatMap);
    addOutputOptions(explain, options);
    addClassOptions(explain, options);
    addScoringOptions(explain, options);
    addAnswerOptions(explain, options);
    addModelOptions(explain, options);
}

void addLlmCommands(CLI::App &app, Options &options)
{
    CLI::App &questions =
        addCommand(app, "questions", "List what a method asks an LLM", Command::ListQuestions, options);
    addOutputOptions(questions, options);
    CLI::App &describe =
        addCommand(app, "describe", "Ask an LLM, and write a descriptions file", Command::Describe, options);
    addPath(describe, "--output", "The file to write, or to add to", options.output)->required();
    addLlmOptions(describe, options);
    addConcurrencyOption(describe, options);
    describe.get_option("--llm")->required();
    addBatchOptions(describe, options);
    addModelOptions(describe, options);
    for (CLI::App *command : {&questions, &describe}) {
        command->preparse_callback([&](std::size_t) { options.methods = {u"haprompts"_s}; });
        addClassOptions(*command, options);
        addQuestionOptions(*command, options);
    }

    CLI::App &check =
        addCommand(app, "check", "Flag flawed descriptions; with --llm, stereotypes too", Command::Check, options);
    addOutputOptions(check, options);
    addClassOptions(check, options);
    addDescriptionsOption(check, options);
    addPath(check, "--cleaned", "Write the descriptions here, with the flagged ones switched off", options.cleaned);
    addLlmOptions(check, options);
    addConcurrencyOption(check, options);
    addModelOptions(check, options);
}

void addDataCommands(CLI::App &app, Options &options)
{
    CLI::App &embed = addCommand(app, "embed", "Write embeddings as a NumPy matrix", Command::Embed, options);
    CLI::App &input = *embed.add_option_group("Input")->require_option(1);
    addPaths(input, "PHOTOS", "Files, or folders to search", options.paths);
    addPath(input, "--texts", "A file with one text on each line", options.texts);
    addPath(embed, "--output", "The .npy file to write", options.output)->required();
    addModelOptions(embed, options);

    CLI::App &search = addCommand(app, "search", "Find photos by a text, or like another", Command::Search, options);
    addPaths(search, "PHOTOS", "Files, or folders to search", options.paths)->required();
    CLI::App &query = *search.add_option_group("Query")->require_option(1);
    addText(query, "--text", "What they show, in English", [&](const QString &text) { options.query = text; });
    addPath(query, "--like", "A photo", options.like);
    addTop(search, "How many photos to list", options);
    addOutputOptions(search, options);
    addModelOptions(search, options);

    CLI::App &merge = addCommand(app, "merge", "Join the projects that shards have written", Command::Merge, options);
    addPaths(merge, "PARTS", "Projects of one hierarchy and model", options.paths)->required();
    addPath(merge, "--output", "The project to write", options.output)->required();
    merge.add_flag("--overwrite", options.overwrites, "Replace it if it exists");
    merge.add_flag("--partial", options.isPartial, "Even if shards are missing");

    CLI::App &show = addHierarchyCommands(app, options);
    addHierarchy(show, "HIERARCHY", options);
    addImportOptions(show, options);
    addOutputOptions(show, options);
}

} // namespace

std::expected<Options, ExitStatus> parseOptions(int argc, char **argv)
{
    Options options;
    CLI::App app("Identifies photos against any label hierarchy. Without a subcommand, opens the window.", "taxoscope");
    app.set_version_flag("--version", "Taxoscope " TAXOSCOPE_VERSION);
    app.require_subcommand(0, 1);
    addPaths(app, "FILES", "Photos, folders or a project to open in the window", options.paths)
        ->check([](const std::string &path) {
            return CLI::ExistingPath(path).empty() ? "" : path + " is neither a subcommand nor a file";
        });
    addClassOptions(app, options);
    addScoringOptions(app, options);
    addAnswerOptions(app, options);
    addModelOptions(app, options);
    addAliasesOption(app, options);
    addPhotoCommands(app, options);
    addExplainCommand(app, options);
    addLlmCommands(app, options);
    addDataCommands(app, options);
    for (const char *argument : std::span(argv + 1, argv + argc))
        options.arguments.append(QString::fromUtf8(argument));
    try {
        app.parse(argumentsOf(argc, argv));
        for (const CLI::Option *option : app.get_options()) {
            if (options.command != Command::Window && !option->empty())
                throw CLI::ValidationError(option->get_name(), "put it after the subcommand");
        }
        if (options.command == Command::Export)
            settleExport(options);
        settleMethods(app.get_subcommands().empty() ? app : *app.get_subcommands().front(), options);
    } catch (const CLI::ParseError &error) {
        return std::unexpected(app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage);
    }
    return options;
}

} // namespace taxoscope
