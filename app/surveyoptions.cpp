#include "app/surveyoptions.h"

#include "app/optiontypes.h"
#include "engine/export/exportformat.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

float parseAccuracy(QString text)
{
    const float number = text.remove(u'%').toFloat();
    const float share = number < 1 ? number : number / 100;
    if (share >= 0.5F && share <= 0.9991F)
        return share;
    throw CLI::ValidationError("--target-accuracy", "give a percentage from 50 to 99.9");
}

QRectF parseBox(const QString &text)
{
    static const QRegularExpression form(uR"(\A([\d.]+), *([\d.]+), *([\d.]+), *([\d.]+)\z)"_s);
    const QRegularExpressionMatch parts = form.match(text);
    const auto number = [&](int place) { return parts.captured(place).toDouble(); };
    const QRectF box(number(1), number(2), number(3), number(4));
    if (std::min(box.width(), box.height()) < 0.001 || std::max(box.right(), box.bottom()) > 1.001)
        throw CLI::ValidationError("--box", "give left, top, width and height as fractions, such as 0.5,0.2,0.3,0.4");
    return box;
}

} // namespace

void addAnswerOptions(CLI::App &app, Options &options)
{
    AnswerChoice &answers = options.method.answers;
    addText(app, "--target-accuracy", "How many answers should be right; more gives wider groups (95)",
            [&](const QString &text) { answers.targetAccuracy = parseAccuracy(text); })
        ->type_name("PERCENT");
    const auto addSwitch = [&](const std::string &name, bool &setting, const std::string &help) {
        app.add_flag_callback(name, [&setting] { setting = false; }, help);
    };
    addSwitch("--closed-set", answers.refuses, "Never answer blank or none of these");
    addSwitch("--whole-frames", answers.looksCloser,
              "Do not search frames that look blank; quicker, but misses small animals");
    addSwitch("--no-bursts", answers.combinesBursts, "Answer each frame of a burst on its own");
    addSwitch("--no-learning", answers.learns, "Do not take a project's decisions as examples");
    addText(app, "--cap", "A group below which answers never go",
            [&](const QString &name) { options.caps.append(name); })
        ->type_name("GROUP")
        ->trigger_on_parse();
    addPath(app, "--checklist", "The species of the region, in any form that --hierarchy takes", options.checklist);
    addPath(app, "--examples", "Photos to learn from, in subfolders named after their classes", options.examples)
        ->type_name("FOLDER");
}

void addSubjectOptions(CLI::App &app, Options &options)
{
    CLI::Option *detections =
        addPath(app, "--detections", "Identify the boxes of a MegaDetector or SpeciesNet file", options.detections);
    addText(app, "--box", "Identify this part of each photo, in fractions of its size",
            [&](const QString &text) { options.boxes.append(parseBox(text)); })
        ->type_name("X,Y,W,H")
        ->trigger_on_parse()
        ->excludes(detections);
    app.add_flag("--one-organism", options.isOneOrganism, "All photos show the same organism; combine them");
}

void addExportOptions(CLI::App &app, Options &options)
{
    using enum SurveyOptions::Places;
    std::vector<std::pair<std::string, QString>> names;
    for (const ExportFormat &format : exportFormats())
        names.emplace_back(format.name.toStdString(), format.name);
    addChoice(app, "--to", "What to write; the first is the default", options.exportFormat, names);
    addPath(app, "--output", "The file or folder to write; sidecars need none", options.destination)->type_name("PATH");
    app.add_flag("--overwrite", options.overwrites, "Replace an earlier export");
    addChoice(app, "--coordinates", "Blurred ones are good to about 10 km", options.survey.places,
              {{"exact", Exact}, {"blurred", Blurred}, {"none", None}});
    addPath(app, "--deployments", "A table of folders with their places, dates and clock offsets", options.deployments);
    addText(app, "--utc-offset", "The time zone of deployments that give none", [&](const QString &text) {
        options.survey.utcOffset = parseZone(text);
        if (!options.survey.utcOffset)
            throw CLI::ValidationError("--utc-offset", "write it as +02:00");
    })->type_name("+HH:MM");
    addText(app, "--reviewer", "Who made the decisions, for Darwin Core and Camtrap DP", [&](const QString &name) {
        options.survey.reviewer = name.simplified();
    })->type_name("NAME");
    app.add_option("--independence", options.survey.independence,
                   "Minutes without a taxon after which it is a new detection")
        ->check(CLI::Range(0, 1'000'000).description(""))
        ->capture_default_str();
}

} // namespace taxoscope
