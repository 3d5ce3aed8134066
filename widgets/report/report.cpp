#include "widgets/report/report.h"

#include "engine/evaluation/difference.h"
#include "engine/evaluation/mistake.h"
#include "engine/evaluation/wording.h"
#include "engine/image/photodecoder.h"
#include "widgets/charts/charts.h"
#include "widgets/common/text.h"
#include "widgets/report/page.h"

#include <QDate>
#include <QFileInfo>

#include <ranges>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

void addResults(Page &page, const QList<RunPtr> &runs)
{
    const QStringList names = seriesNames(runs);
    Table results{{Tr::tr("Run"), Tr::tr("Photos")}};
    std::ranges::transform(allMetrics, std::back_inserter(results.first()), qOverload<Metric>(titleOf));
    Table differences{{Tr::tr("Run"), Tr::tr("Fixed"), Tr::tr("Broken"), Tr::tr("Difference")}};
    for (const auto &[run, name] : std::views::zip(runs, names)) {
        results.append({name, QLocale().toString(run->metrics.photos)});
        for (const Metric metric : allMetrics)
            results.last().append(figureText(metric, run->metrics) + u'\n' + intervalText(metric, run->metrics));
        if (const Difference difference = Difference::between(*runs.first(), *run); run != runs.first())
            differences.append(
                {name, QString::number(difference.fixed), QString::number(difference.broken), difference.verdict()});
    }
    page.heading(Tr::tr("Results"));
    page.table(results);
    QStringList notes{Tr::tr("Ranges are 95% confidence intervals.")};
    for (const Metric metric : allMetrics)
        notes.append(u"%1: %2"_s.arg(titleOf(metric), explanationOf(metric)));
    if (std::ranges::any_of(runs, &Run::isTuned))
        notes.append(Tr::tr("* Tuned on these photos, which flatters it."));
    page.note(notes.join(u' '));
    if (runs.size() > 1) {
        page.heading(Tr::tr("Against %1").arg(names.first()));
        page.table(differences);
    }
}

void addCharts(Page &page, const QList<RunPtr> &runs)
{
    constexpr int mostLines = 45; // of a chart that fits on a page
    for (const QString &kind : chartKinds()) {
        const ChartPtr chart = chartOfKind(kind, runs);
        // The scores stand in a table already.
        if (kind != u"scores" && (kind != u"radar" || runs.size() > 1) && chart->leastSize().height() <= mostLines)
            page.chart(*chart, chart->fillsItsRoom() ? QString() : runs.first()->title);
    }
}

void addWorstMistakes(Page &page, const QList<RunPtr> &runs)
{
    constexpr int mostShown = 20;
    constexpr int side = 330;
    const Run &first = *runs.first();
    const QStringList names = seriesNames(runs);
    QList<std::pair<QImage, QStringList>> rows;
    for (const qsizetype index :
         rankedPhotos(first, MistakeOrder::WorstFirst, PhotoFilter::mistakes().admits).mid(0, mostShown)) {
        const QString &path = first.paths[index];
        const Outcome outcome = *first.find(path);
        const auto [toTruth, toPrediction] = pathsOf(*first.hierarchy, outcome);
        QStringList predictions;
        for (const auto &[run, name] : std::views::zip(runs, names))
            predictions.append(u"%1: %2"_s.arg(name, predictionText(*run, path)));
        const QImage picture =
            decodePhoto(path, side)
                .transform([](const DecodedPhoto &photo) {
                    return photo.picture.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
                })
                .value_or(QImage());
        rows.append({picture,
                     {u"%1: %2"_s.arg(capitalized(first.hierarchy->node(outcome.truth).displayName()),
                                      verdictText(*first.hierarchy, outcome)),
                      Tr::tr("Truth: %1").arg(toTruth), Tr::tr("Predicted: %1").arg(toPrediction),
                      predictions.join(u" · "), path.section(u'/', -2)}});
    }
    if (!rows.isEmpty()) {
        page.heading(Tr::tr("The worst mistakes of %1").arg(first.title));
        page.photos(rows);
    }
}

} // namespace

bool Report::canWrite(const QString &path)
{
    return QStringList{u"pdf"_s, u"html"_s, u"htm"_s}.contains(QFileInfo(path).suffix().toLower());
}

Result<> Report::write(const QString &path) const
{
    if (!canWrite(path))
        return failure(Tr::tr("Cannot tell the format of %1; end its name with .pdf or .html.").arg(path));
    Page page(Tr::tr("Mistakes on %1").arg(runs.first()->dataSet),
              path.endsWith(u".pdf", Qt::CaseInsensitive) ? Page::Medium::Paper : Page::Medium::Web);
    addResults(page, runs);
    addCharts(page, runs);
    addWorstMistakes(page, runs);

    const Hierarchy &tree = *runs.first()->hierarchy;
    Table used{{Tr::tr("Setting"), Tr::tr("Value")},
               {Tr::tr("Made"),
                Tr::tr("%1, with Taxoscope %2")
                    .arg(QDate::currentDate().toString(Qt::ISODate), QStringLiteral(TAXOSCOPE_VERSION))},
               {Tr::tr("Hierarchy"),
                Tr::tr("%1; classes: %2, height: %3")
                    .arg(hierarchyTitle, QLocale().toString(tree.leaves().size()), QString::number(tree.height()))}};
    for (const auto &[run, name] : std::views::zip(runs, seriesNames(runs)))
        used.append({name, run->model.isEmpty() ? run->settings : u"%1; %2"_s.arg(run->model, run->settings)});
    page.heading(Tr::tr("Settings"));
    page.table(used + settings);
    if (!skipped.empty()) {
        constexpr int mostListed = 100;
        Table left{{Tr::tr("What"), Tr::tr("Why")}};
        for (const SkippedFile &file : skipped | std::views::take(mostListed))
            left.append({file.path.section(u'/', -2), file.reason});
        page.heading(Tr::tr("Left out: %L1").arg(skipped.size()));
        page.table(left);
    }
    return page.write(path);
}

} // namespace taxoscope
