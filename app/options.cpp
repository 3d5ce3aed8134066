#include "app/options.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

/// In the reverse order that CLI11 wants. It would read a folder named "[2024]" as a list, so a null hides the bracket.
std::vector<std::string> argumentsOf(int argc, char **argv)
{
    std::vector<std::string> arguments(std::reverse_iterator(argv + argc), std::reverse_iterator(argv + 1));
    for (std::string &argument : arguments) {
        if (argument.ends_with(']'))
            argument += '\0';
    }
    return arguments;
}

QString textOf(const std::string &argument)
{
    return QString::fromStdString(argument).remove(QChar::Null);
}

CLI::Option *addText(CLI::App &app, const std::string &name, const std::string &help,
                     const std::function<void(const QString &)> &take)
{
    return app.add_option_function<std::string>(name, [take](const std::string &text) { take(textOf(text)); }, help);
}

CLI::Option *addPath(CLI::App &app, const std::string &name, const std::string &help, QString &path)
{
    return addText(app, name, help, [&path](const QString &text) { path = text; })->type_name("FILE");
}

CLI::Option *addPaths(CLI::App &app, const std::string &name, const std::string &help, QStringList &paths)
{
    return app
        .add_option_function<std::vector<std::string>>(
            name,
            [&paths](const std::vector<std::string> &texts) {
                for (const std::string &text : texts)
                    paths.append(textOf(text));
            },
            help)
        ->type_name("");
}

template<typename Enum>
void addChoice(CLI::App &app, const std::string &name, const std::string &help, Enum &value,
               const std::vector<std::pair<std::string, Enum>> &choices)
{
    const auto take = [&value, choices](const QString &text) {
        value = std::ranges::find(choices, text.toStdString(), &std::pair<std::string, Enum>::first)->second;
    };
    addText(app, name, help, take)->type_name("")->check(CLI::IsMember(choices));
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
              {{"auto", Device::Auto}, {"cpu", Device::Cpu}, {"cuda", Device::Cuda}});
    addChoice(
        app, "--precision", "How exactly it computes", options.model.runtime.precision,
        {{"auto", Precision::Auto}, {"fp32", Precision::Fp32}, {"bf16", Precision::Bf16}, {"int8", Precision::Int8}});
    app.add_flag_callback(
        "--no-cache", [&] { options.model.cachePhotos = false; }, "Encode photos afresh, and do not store them");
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
    addPath(app, "--aliases", "A table with the columns alias,name, for matching folders to classes", options.aliases);
    app.add_option("--method", "How photos are scored")->check(CLI::IsMember({"auto"}));
}

void addOutputOptions(CLI::App &app, Options &options)
{
    addChoice(app, "--format", "The form of the results", options.format,
              {{"table", Format::Table}, {"csv", Format::Csv}, {"json", Format::Json}});
    addPath(app, "--output", "Write the results here instead of to standard output", options.output);
}

Shard parseShard(const QString &text)
{
    const QRegularExpressionMatch parts = QRegularExpression(uR"(\A(\d+)/(\d+)\z)"_s).match(text);
    const Shard shard{parts.captured(1).toULongLong(), parts.captured(2).toULongLong()};
    if (shard.index < 1 || shard.index > shard.count)
        throw CLI::ValidationError("--shard", "write it as I/N, with I from 1 to N");
    return shard;
}

CLI::App &addCommand(CLI::App &parent, const std::string &name, const std::string &help, Command command,
                     Options &options)
{
    return *parent.add_subcommand(name, help)->callback([&options, command] { options.command = command; });
}

void addCommands(CLI::App &app, Options &options)
{
    CLI::App &identify = addCommand(app, "identify", "Name what photos show", Command::Identify, options);
    addPaths(identify, "PHOTOS", "Files, or folders to search", options.paths)->required();
    identify.add_option("--top", options.top, "How many candidates to list")
        ->check(CLI::Range(1, Hierarchy::mostNodes).description(""))
        ->capture_default_str();
    addText(identify, "--shard", "Take only part I of N of the photos", [&](const QString &text) {
        options.shard = parseShard(text);
    })->type_name("I/N");

    CLI::App &evaluate = addCommand(app, "evaluate", "Measure accuracy and mistakes", Command::Evaluate, options);
    addText(evaluate, "FOLDER", "Its subfolders are named after the classes",
            [&](const QString &folder) { options.paths = {folder}; })
        ->type_name("")
        ->required();
    for (CLI::App *command : {&identify, &evaluate}) {
        addOutputOptions(*command, options);
        addClassOptions(*command, options);
        addModelOptions(*command, options);
    }

    CLI::App &embed = addCommand(app, "embed", "Write embeddings as a NumPy matrix", Command::Embed, options);
    CLI::App &input = *embed.add_option_group("Input")->require_option(1);
    addPaths(input, "PHOTOS", "Files, or folders to search", options.paths);
    addPath(input, "--texts", "A file with one text on each line", options.texts);
    addPath(embed, "--output", "The .npy file to write", options.output)->required();
    addModelOptions(embed, options);

    CLI::App &hierarchy = *app.add_subcommand("hierarchy", "Work with hierarchies")->require_subcommand(1);
    CLI::App &show = addCommand(hierarchy, "show", "Print a hierarchy", Command::ShowHierarchy, options);
    addHierarchy(show, "HIERARCHY", options);
    addOutputOptions(show, options);
}

} // namespace

std::expected<Options, ExitStatus> parseOptions(int argc, char **argv)
{
    Options options;
    CLI::App app("Identifies photos against any label hierarchy. Without a subcommand, opens the window.", "taxoscope");
    app.set_version_flag("--version", "Taxoscope " TAXOSCOPE_VERSION);
    app.require_subcommand(0, 1);
    addPaths(app, "FILES", "Photos or folders to open in the window", options.paths)
        ->check([](const std::string &path) {
            return CLI::ExistingPath(path).empty() ? "" : path + " is neither a subcommand nor a file";
        });
    addClassOptions(app, options);
    addModelOptions(app, options);
    addCommands(app, options);
    try {
        app.parse(argumentsOf(argc, argv));
        for (const CLI::Option *option : app.get_options()) {
            if (options.command != Command::Window && !option->empty())
                throw CLI::ValidationError(option->get_name(), "put it after the subcommand");
        }
    } catch (const CLI::ParseError &error) {
        return std::unexpected(app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage);
    }
    return options;
}

} // namespace taxoscope
