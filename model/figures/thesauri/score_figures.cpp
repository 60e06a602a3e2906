// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/thesauri/score_figures.h"

#include "model/core/json_values.h"
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/axis_ticks.h"
#include "model/figures/ink.h"
#include "model/results/thesauri/thesaurus_labels.h"

#include <cmath>

namespace termfield {
namespace {

using Labels = ThesaurusLabels;

/// A rising curve over log10 of the number of pairs, flat from its last value up to `end`.
QList<QPointF> breadthCurve(std::span<const double> breadths, double end)
{
    QList<QPointF> points;
    for (std::size_t pairs = 1; pairs < breadths.size(); pairs += 1 + pairs / 25) {
        points << QPointF(std::log10(pairs), breadths[pairs - 1]);
    }
    if (!breadths.empty()) {
        points << QPointF(std::log10(breadths.size()), breadths.back())
               << QPointF(std::log10(end), breadths.back());
    }
    return points;
}

void addThesaurus(Figure& figure, const Comparison& comparison, std::size_t thesaurus, QPointF at,
                  QPointF margins)
{
    const QColor colour = ink::category(thesaurus);
    const auto item = static_cast<Item>(thesaurus);
    const QString series = u"thesaurus "_s + Labels::thesaurusName(comparison, thesaurus);
    figure.addMark(at, {.colour = colour, .size = 9, .series = series}, item);
    figure.labels.push_back({at, Labels::thesaurusName(comparison, thesaurus), item});
    for (const QPointF& half : {QPointF(margins.x(), 0), QPointF(0, margins.y())}) {
        if (!half.isNull()) {
            figure.links.push_back({{at - half, at + half}, {colour, 2, Qt::SolidLine, series}});
        }
    }
}

Figure thesaurusFigure(const ComparisonPointer& comparison, std::size_t corpus, const QString& name,
                       const QString& title, const std::vector<Measure>& details,
                       const QLocale& locale)
{
    const QString corpusName = Labels::corpusName(*comparison, corpus);
    Figure figure = comparisonFigure(*comparison, corpusFilePrefix(*comparison, corpus) + name,
                                     title.arg(corpusName));
    figure.recipe = {u"thesauri/"_s + name, jsonObject({{"corpus", corpusName}})};
    if (comparison->corpora[corpus].profile.pairs.empty()) {
        figure.emptyMessage = ScoreFigures::tr("None of the pairs occurs in %1.").arg(corpusName);
    }
    figure.labelGap = 9;
    figure.nameOf = [comparison](Item item) { return Labels::thesaurusName(*comparison, item); };
    figure.detailsOf = [=](Item item) {
        QStringList lines{ScoreFigures::pairsText(comparison->merged.sizes[item].pairs, locale)};
        for (const Measure measure : details) {
            lines << u"%1: %2"_s.arg(
                Labels::of(measure).title,
                Labels::valueText(rankedScoresOf(comparison->corpora[corpus], measure)[item],
                                  locale));
        }
        return lines.join(u'\n');
    };
    return figure;
}

} // namespace

Figure comparisonFigure(const Comparison& comparison, const QString& name, const QString& title)
{
    Figure figure;
    figure.name = name;
    figure.recipe = {u"thesauri/"_s + name};
    figure.title = title;
    figure.provenance = Labels::provenance(comparison);
    return figure;
}

QString ScoreFigures::pairsText(std::size_t pairs, const QLocale& locale)
{
    return tr("%1 pair(s)", nullptr, static_cast<int>(pairs)).arg(countText(pairs, locale));
}

Figure ScoreFigures::frontier(const ComparisonPointer& comparison, std::size_t corpus,
                              const QLocale& locale)
{
    Figure figure =
        thesaurusFigure(comparison, corpus, u"breadth_and_size"_s, tr("Breadth against size: %1"),
                        {Measure::Breadth2, Measure::Breadth2Loss}, locale);
    const CorpusResult& result = comparison->corpora[corpus];
    const double end = 3.0 * std::max<std::size_t>(comparison->merged.pairs.size(), 1);
    const double ceiling = result.profile.ceiling();
    figure.x = {tr("Pairs"), Axis::Scale::Log, Range{0, std::log10(end)}};
    figure.y = {tr("Breadth2"), Axis::Scale::Linear, Range{0, std::max(1.08 * ceiling, 1e-9)}};
    figure.addCurve(breadthCurve(result.frontier, end),
                    {ink::model, 2, Qt::SolidLine, u"fittest"_s},
                    tr("the fittest thesaurus of each size"));
    figure.addCurve({{0, ceiling}, {std::log10(end), ceiling}},
                    {ink::quiet, 1, Qt::DashLine, u"ceiling"_s},
                    tr("ceiling, %1").arg(fixedText(ceiling, locale)));
    const LineStyle loss{ink::quiet, 1.2, Qt::DotLine, u"loss"_s};
    figure.key.push_back({.labelHtml = tr("loss"), .line = loss});
    const auto rankedScores = rankedScoresOf(result, Measure::Breadth2);
    for (std::size_t thesaurus = 0; thesaurus < rankedScores.size(); ++thesaurus) {
        const Scores& scores = result.scores[thesaurus];
        if (scores.size.pairs > 0) {
            const QPointF at(std::log10(scores.size.pairs), scores.breadth2);
            figure.links.push_back({{at, {at.x(), scores.fittestBreadth2}}, loss});
            addThesaurus(figure, *comparison, thesaurus, at,
                         {0, rankedScores[thesaurus].margin.value_or(0)});
        }
    }
    return figure;
}

Figure ScoreFigures::precisionRecall(const ComparisonPointer& comparison, std::size_t corpus,
                                     const QLocale& locale)
{
    Figure figure = thesaurusFigure(comparison, corpus, u"precision_and_recall"_s,
                                    tr("Precision against recall: %1"),
                                    {Measure::Precision, Measure::Recall, Measure::F1}, locale);
    const auto recalls = rankedScoresOf(comparison->corpora[corpus], Measure::Recall);
    const auto precisions = rankedScoresOf(comparison->corpora[corpus], Measure::Precision);
    double top = 1e-6;
    for (std::size_t thesaurus = 0; thesaurus < recalls.size(); ++thesaurus) {
        const RankedScore& recall = recalls[thesaurus];
        const RankedScore& precision = precisions[thesaurus];
        if (recall.value && precision.value) {
            top = std::max(top, *precision.value + precision.margin.value_or(0));
            addThesaurus(figure, *comparison, thesaurus, {*recall.value, *precision.value},
                         {recall.margin.value_or(0), precision.margin.value_or(0)});
        }
    }
    top = std::min(1.3 * top, 1.04);
    figure.x = {tr("Recall"), Axis::Scale::Linear, Range{0, 1.04}};
    figure.y = {tr("Precision"), Axis::Scale::Linear, Range{0, top}};
    const LineStyle level{QColor(0xa9aeb4), 1, Qt::DashLine, u"equal F1"_s};
    figure.key.push_back({.labelHtml = tr("equal F1"), .line = level});
    const double step = roundStep(top / 4);
    for (int index = 1; index * step < 1 && index * step / (2 - index * step) < 0.9 * top;
         ++index) {
        const double f = index * step;
        const double least = f / (2 - f);
        QList<QPointF> points;
        for (int sample = 0; sample <= 80; ++sample) {
            const double recall = std::pow(least, sample / 80.0);
            points << QPointF(recall, f * recall / (2 * recall - f));
        }
        figure.links.insert(figure.links.begin(), {points, level});
        figure.texts.push_back(
            {{1, least}, numberText(f, locale), Qt::AlignRight | Qt::AlignBottom, ink::quiet});
    }
    return figure;
}

Figure ScoreFigures::pruning(const PruningSuggestions& suggestions, const Pruning& pruning,
                             const QLocale& locale)
{
    const Comparison& comparison = *suggestions.comparison;
    Figure figure = comparisonFigure(
        comparison, thesaurusFilePrefix(comparison, suggestions.thesaurus) + u"pruning"_s,
        tr("Pruning %1 for %2")
            .arg(Labels::thesaurusName(comparison, suggestions.thesaurus), scopeOf(suggestions)));
    figure.recipe = {
        u"thesauri/pruning"_s,
        jsonObject({{"thesaurus", Labels::thesaurusName(comparison, suggestions.thesaurus)},
                    {"corpus", suggestions.corpus ? scopeOf(suggestions) : QString()},
                    {"pairs", static_cast<double>(pruning.size())}})};
    if (suggestions.breadths.empty()) {
        figure.emptyMessage =
            tr("None of this thesaurus's pairs occurs, so none is fitter than another.");
        return figure;
    }
    const auto all = static_cast<double>(suggestions.ranking.size());
    const double top = 1.08 * suggestions.breadths.back();
    const double firstDead = std::log10(suggestions.breadths.size());
    figure.x = {tr("Pairs kept"), Axis::Scale::Log, Range{0, std::log10(1.3 * all)}};
    figure.y = {tr("Breadth2"), Axis::Scale::Linear, Range{0, top}};
    const QColor dead(0x55, 0x60, 0x6b, 30);
    figure.bands.push_back({QRectF(firstDead, 0, std::log10(all) - firstDead, top), dead});
    figure.addCurve(breadthCurve(suggestions.breadths, all),
                    {ink::model, 2, Qt::SolidLine, u"fittest"_s}, tr("its fittest pairs"));
    figure.key.push_back({.labelHtml = tr("dead weight"), .area = dead});
    const QPointF at(std::log10(std::max<std::size_t>(pruning.size(), 1)), pruning.breadth());
    figure.markStyles = {{Shape::Circle, ink::comparison, 10}};
    figure.marks.push_back({at});
    figure.labelGap = 10;
    figure.labels.push_back({at, pairsText(pruning.size(), locale)});
    return figure;
}

} // namespace termfield
