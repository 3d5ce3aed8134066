#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/labelledrun.h"
#include "app/commands/preparation.h"
#include "app/commands/table.h"
#include "engine/base/json.h"
#include "engine/evaluation/confusion.h"
#include "engine/evaluation/difference.h"
#include "engine/evaluation/presets.h"
#include "engine/evaluation/wording.h"
#include "widgets/charts/chartfile.h"
#include "widgets/charts/charts.h"
#include "widgets/report/report.h"

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

struct Measurement
{
    [[nodiscard]] QString name() const { return method && !isVariant ? titleOf(*method) : run->title; }

    RunPtr run;
    std::optional<MethodChoice> method; // none for another classifier
    bool isVariant = false;
    AnswerTally answers = {};
};

OrderedJson pairsJson(const Run &run)
{
    constexpr int mostPairs = 20;
    OrderedJson json = OrderedJson::array();
    for (const ConfusedPair &pair : confusedPairs(run.outcomes, mostPairs)) {
        json.push_back({{"first", run.hierarchy->node(pair.first).name},
                        {"second", run.hierarchy->node(pair.second).name},
                        {"firstAsSecond", pair.firstAsSecond},
                        {"secondAsFirst", pair.secondAsFirst}});
    }
    return json;
}

QString measurementJson(const Measurement &measurement, const Run &first)
{
    const auto &[run, method, isVariant, answers] = measurement;
    OrderedJson json = {{"method", measurement.name()}, {"photos", run->metrics.photos}};
    OrderedJson intervals;
    for (const Metric metric : allMetrics) {
        const std::optional<Estimate> &estimate = run->metrics[metric];
        json[keyOf(metric)] = estimate ? OrderedJson(estimate->value) : OrderedJson();
        intervals[keyOf(metric)] = estimate ? OrderedJson{estimate->low, estimate->high} : OrderedJson();
    }
    json["histogram"] = run->metrics.histogram;
    json["intervals"] = intervals;
    if (method) {
        json["answers"] = {{"right", answers.percent(answers.right)},
                           {"leaves", answers.percent(answers.leaves)},
                           {"notSure", answers.percent(answers.unsure)},
                           {"none", answers.percent(answers.refused)}};
    }
    json["tuned"] = run->isTuned;
    if (method && methodNamed(method->name).usesLambda())
        json["lambda"] = QString::number(method->lambda).toDouble();
    if (method && methodNamed(method->name).blendsParts)
        json["recipe"] = method->blend.text();
    if (const Difference difference = Difference::between(first, *run); run.get() != &first)
        json["againstFirst"] = {{"fixed", difference.fixed}, {"broken", difference.broken}, {"p", difference.pValue}};
    json["confusedPairs"] = pairsJson(*run);
    return toText(json);
}

Table measurementTable(const QList<Measurement> &measurements, Format format)
{
    const bool csv = format == Format::Csv;
    Table table{csv ? QStringList{u"method"_s, u"photos"_s} : QStringList{Tr::tr("Method"), Tr::tr("Photos")}};
    for (const Metric metric : allMetrics)
        table.first().append(csv ? QString::fromLatin1(keyOf(metric))
                                 : titleOf(metric) + (isAccuracy(metric) ? u" %"_s : QString()));
    for (int distance = 0; distance <= measurements.first().run->hierarchy->height(); ++distance)
        table.first().append((csv ? u"distance%1"_s : Tr::tr("d=%1")).arg(distance));
    for (const Measurement &measurement : measurements) {
        const Metrics &metrics = measurement.run->metrics;
        table.append(
            {measurement.name() + (measurement.run->isTuned ? u"*"_s : QString()), QString::number(metrics.photos)});
        for (const Metric metric : allMetrics)
            table.last().append(metrics[metric]
                                    ? QString::number(metrics.value(metric), 'f', csv ? 4 : decimalsOf(metric))
                                    : QString());
        for (const int count : metrics.histogram)
            table.last().append(QString::number(count));
    }
    return table;
}

QList<Variant> methodsToMeasure(const Options &options, const Hierarchy &hierarchy)
{
    QList<Variant> variants;
    MethodChoice choice = options.method;
    for (const QString &name : options.methods) {
        choice.name = name;
        if (options.ablation && choice.hasGroups())
            variants += variantsOf(Preset::Ablation, choice, hierarchy);
        else if (options.comparison == Preset::NameStyles
                 || (options.comparison && (choice.hasGroups() || options.methods.size() == 1)))
            variants += variantsOf(*options.comparison, choice, hierarchy);
        else
            variants.emplaceBack(choice);
    }
    return variants;
}

/// Empty if no photo could be read.
Result<QList<Measurement>> measureAll(const Setup &setup, LabelledRun &labelled)
{
    QList<Measurement> measurements;
    for (const Variant &variant : methodsToMeasure(setup.options, *setup.workspace.hierarchy)) {
        const Result<MethodChoice> method = prepared(variant.choice, setup);
        const Result<RunPtr> run =
            method.and_then([&](const MethodChoice &choice) { return labelled.measure(choice); });
        if (!run)
            return failure(run.error());
        if ((*run)->paths.isEmpty())
            return {};
        if ((*run)->isTuned)
            console::tellOnce(
                Tr::tr("A run with * was tuned on the photos that it is measured on, which flatters it."));
        measurements.append({*run, *method, setup.options.comparison.has_value(), labelled.answers()});
    }
    for (const QString &file : setup.options.predictions) {
        const Result<OutsideRun> outside = OutsideRun::read(file, *measurements.first().run, labelled.matcher());
        if (!outside)
            return failure(outside.error());
        std::ranges::for_each(outside->warnings, console::tell);
        if (outside->run->paths.isEmpty())
            return failure(Tr::tr("No prediction in %1 matches a class; map them with --aliases.").arg(file));
        measurements.append({outside->run, std::nullopt});
    }
    return measurements;
}

Result<> writeFigures(const QList<RunPtr> &runs, const Options &options, const LabelledRun &labelled)
{
    for (const auto &[kind, path] : options.charts) {
        if (const Result<> written = writeChart(*chartOfKind(kind, runs), path); !written)
            return written;
    }
    if (options.report.isEmpty())
        return {};
    const Table settings{{Tr::tr("Device"), labelled.runtime().description()},
                         {Tr::tr("Arguments"), options.arguments.join(u' ')}};
    return Report{runs, options.hierarchy.title(), labelled.skipped(), settings}.write(options.report);
}

Result<> evaluateWith(const Setup &setup, LabelledRun &labelled)
{
    const Options &options = setup.options;
    return measureAll(setup, labelled).and_then([&](const QList<Measurement> &measurements) {
        const auto text = [&] { return formatTable(measurementTable(measurements, options.format), options.format); };
        const auto json = [&] {
            return measurements | std::views::transform([&](const Measurement &each) {
                       return measurementJson(each, *measurements.first().run);
                   })
                | std::ranges::to<QStringList>();
        };
        return labelled.write(text, "results", json).and_then([&] {
            return writeFigures(measurements | std::views::transform(&Measurement::run)
                                    | std::ranges::to<QList<RunPtr>>(),
                                options, labelled);
        });
    });
}

} // namespace

Result<> evaluate(const Options &options)
{
    return Setup::load(options).and_then([&](const Setup &setup) {
        return LabelledRun::open(setup, options.paths.first(), options.truth)
            .and_then([&](const std::unique_ptr<LabelledRun> &run) { return evaluateWith(setup, *run); });
    });
}

} // namespace taxoscope
