#pragma once

#include "engine/embedding/modelchoice.h"
#include "engine/evaluation/presets.h"
#include "engine/hierarchy/hierarchysource.h"
#include "engine/image/shard.h"
#include "engine/net/llm/llmchoice.h"
#include "engine/prompts/descriptionfiles.h"
#include "engine/prompts/methodchoice.h"
#include "engine/survey/surveyoptions.h"

#include <QRectF>

namespace taxoscope {

enum class Command : std::uint8_t {
    Window,
    Identify,
    Export,
    Merge,
    Search,
    Evaluate,
    Embed,
    ListQuestions,
    Describe,
    Check,
    Explain,
    ShowHierarchy,
    ConvertHierarchy,
    LookUpNames,
    GroupClasses,
    ListSpecies,
    FetchPhotos
};

enum class Format : std::uint8_t { Aligned, Csv, Json };

enum class ExitStatus : std::uint8_t { Done, Failed, WrongUsage };

/// All that a command line can say.
struct Options
{
    /// With the method options that are given in place of its own.
    [[nodiscard]] MethodChoice methodOver(MethodChoice base) const;

    [[nodiscard]] bool paints() const { return !report.isEmpty() || !charts.isEmpty(); }

    Command command = Command::Window;
    QStringList arguments; // as typed, for the record
    QStringList paths;
    ModelChoice model;
    HierarchySource hierarchy;
    QString project;
    /// A project has its own model, hierarchy and method, unless they are named.
    bool namesModel = false;
    bool namesHierarchy = false;
    bool namesMethod = false;
    /// Each copies one field that the command line names.
    QList<void (*)(MethodChoice &to, const MethodChoice &from)> namedFields;
    MethodChoice method;
    QList<DescriptionFile> descriptions;
    /// All that `evaluate` measures; each in turn takes the place of the name above.
    QStringList methods = {method.name};
    bool ablation = false;
    std::optional<Preset> comparison;
    QString validation;
    QString examples;
    QString checklist;
    QStringList caps;
    QString detections;
    QList<QRectF> boxes;
    bool isOneOrganism = false;
    QString exportFormat = QStringLiteral("csv");
    QString destination;
    bool overwrites = false;
    QString deployments;
    SurveyOptions survey;
    bool isPartial = false;
    QString query;
    QString like;
    LlmChoice llm;
    int concurrency = 40;
    bool economical = false;
    bool asPublished = false;
    QString aliases;
    QString truth;
    QStringList predictions;
    QString report;
    QList<std::pair<QString, QString>> charts; // kind and path
    QString against;
    QString heatMap;
    QString cleaned;
    QString texts;
    QString counts;
    QString captions;
    QString reference;
    QHash<QString, int> accepted;
    QString group;
    QString place;
    int photosPerClass = 3;
    QString output;
    Format format = Format::Aligned;
    int top = 5;
    Shard shard;
};

/// Where there is nothing to run, prints the help or the mistake, and gives the status to exit with.
[[nodiscard]] std::expected<Options, ExitStatus> parseOptions(int argc, char **argv);

} // namespace taxoscope
