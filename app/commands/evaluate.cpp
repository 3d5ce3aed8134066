#include "app/commands/commands.h"
#include "app/commands/labelledrun.h"
#include "app/commands/table.h"
#include "engine/base/json.h"
#include "engine/prompts/method.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

struct Measurement
{
    MethodChoice method;
    Metrics metrics;
};

/// Such as "haprompts:lp+g+crm".
QString titleOf(const MethodChoice &method)
{
    const bool someGroups = method.name == u"haprompts" && method.groups != questionGroups();
    return method.name + (someGroups ? u':' + method.groups.join(u'+') : QString())
        + (method.minimizesRisk ? u"+crm"_s : QString());
}

QString measurementJson(const Measurement &measurement)
{
    const auto &[method, metrics] = measurement;
    OrderedJson json = {{"method", titleOf(method)},
                        {"photos", metrics.photos},
                        {"top1", metrics.top1},
                        {"meanPerClass", metrics.meanPerClass},
                        {"severity", metrics.severity ? OrderedJson(*metrics.severity) : OrderedJson()},
                        {"hd1", metrics.hd1},
                        {"histogram", metrics.histogram}};
    if (methodNamed(method.name).usesLambda())
        json["lambda"] = QString::number(method.lambda).toDouble();
    if (methodNamed(method.name).blendsParts)
        json["recipe"] = method.blend.text();
    return toText(json);
}

Table measurementTable(const std::vector<Measurement> &measurements, int height, Format format)
{
    const bool csv = format == Format::Csv;
    const auto decimal = [&](double number, int places) { return QString::number(number, 'f', csv ? 4 : places); };
    Table table{csv ? u"method photos top1 meanPerClass severity hd1"_s.split(u' ')
                    : QStringList{Tr::tr("Method"), Tr::tr("Photos"), Tr::tr("Top-1 %"), Tr::tr("Mean per class %"),
                                  Tr::tr("Severity"), Tr::tr("HD@1")}};
    for (int distance = 0; distance <= height; ++distance)
        table.first().append((csv ? u"distance%1"_s : Tr::tr("d=%1")).arg(distance));
    for (const auto &[method, metrics] : measurements) {
        table.append({titleOf(method), QString::number(metrics.photos), decimal(metrics.top1, 1),
                      decimal(metrics.meanPerClass, 1), metrics.severity ? decimal(*metrics.severity, 2) : QString(),
                      decimal(metrics.hd1, 3)});
        for (const int count : metrics.histogram)
            table.last().append(QString::number(count));
    }
    return table;
}

std::vector<MethodChoice> methodsToMeasure(const Options &options)
{
    std::vector<MethodChoice> choices;
    MethodChoice choice = options.method;
    for (const QString &name : options.methods) {
        choice.name = name;
        const bool ablates = options.ablation && name == u"haprompts";
        for (const QString &groups : ablates ? u"lp ap g lp,ap lp,g ap,g lp,ap,g"_s.split(u' ')
                                             : QStringList(options.method.groups.join(u','))) {
            choice.groups = groups.split(u',');
            choices.push_back(choice);
        }
    }
    return choices;
}

Result<> evaluateWith(const Setup &setup, LabelledRun &run)
{
    const Options &options = setup.options;
    std::vector<Measurement> measurements;
    for (const MethodChoice &choice : methodsToMeasure(options)) {
        const Result<> measured = prepared(choice, setup).and_then([&](const MethodChoice &method) {
            return run.measure(method).transform([&](const std::optional<Metrics> &metrics) {
                if (metrics)
                    measurements.push_back({method, *metrics});
            });
        });
        if (!measured)
            return measured;
    }
    return run.write(
        [&] {
            return formatTable(measurementTable(measurements, setup.workspace.hierarchy->height(), options.format),
                               options.format);
        },
        "results",
        [&] { return measurements | std::views::transform(measurementJson) | std::ranges::to<QStringList>(); });
}

} // namespace

Result<> evaluate(const Options &options)
{
    return Setup::load(options).and_then([&](const Setup &setup) {
        return LabelledRun::open(setup.options, setup.workspace.hierarchy, options.paths.first())
            .and_then([&](const std::unique_ptr<LabelledRun> &run) { return evaluateWith(setup, *run); });
    });
}

} // namespace taxoscope
