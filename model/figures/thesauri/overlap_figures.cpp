// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/thesauri/overlap_figures.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/ink.h"
#include "model/figures/thesauri/score_figures.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "model/thesaurus/venn_layout.h"

#include <cmath>
#include <numbers>

namespace termfield {

using Labels = ThesaurusLabels;

struct OverlapFigures::Counts {
    ComparisonPointer comparison;
    bool ofPairs = false;

    double of(Thesaurus::Size size) const { return ofPairs ? size.pairs : size.headwords; }
    QString regionName(ThesaurusSet region) const
    {
        return tr("only %1").arg(
            Labels::thesaurusNames(*comparison, region).replace(u", "_s, u" + "_s));
    }
    QString nameWithSize(std::size_t thesaurus, const QLocale& locale) const
    {
        return u"%1 (%2)"_s
            .arg(Labels::thesaurusName(*comparison, thesaurus),
                 countText(of(comparison->merged.sizes[thesaurus]), locale))
            .toHtmlEscaped();
    }
};

Figure OverlapFigures::overlaps(const ComparisonPointer& comparison, bool countsPairs,
                                const QLocale& locale)
{
    Figure figure =
        countsPairs
            ? comparisonFigure(*comparison, u"overlaps_of_pairs"_s, tr("Shared pairs"))
            : comparisonFigure(*comparison, u"overlaps_of_headwords"_s, tr("Shared headwords"));
    figure.hasGrid = false;
    figure.namesTiles = false;
    figure.x.scale = Axis::Scale::Hidden;
    if (comparison->thesaurusCount() < 2 || comparison->merged.pairs.empty()) {
        figure.emptyMessage = tr("Add a second thesaurus to see what they share.");
    } else if (comparison->thesaurusCount() <= 3) {
        drawVenn(figure, {comparison, countsPairs}, locale);
    } else {
        drawUpSet(figure, {comparison, countsPairs}, locale);
    }
    return figure;
}

void OverlapFigures::drawVenn(Figure& figure, const Counts& counts, const QLocale& locale)
{
    const Overlaps& overlaps = counts.comparison->overlaps;
    const VennLayout layout =
        layOutVenn(counts.comparison->thesaurusCount(),
                   [&](ThesaurusSet set) { return counts.of(overlaps.sharedBy(set)); });
    for (std::size_t thesaurus = 0; const auto& [x, y, radius] : layout.circles) {
        constexpr int corners = 180;
        QList<QPointF> outline;
        for (int corner = 0; corner <= corners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / corners;
            outline << QPointF(x + radius * std::cos(angle), y + radius * std::sin(angle));
        }
        const QColor colour = ink::category(thesaurus);
        // Dashes tell the circles apart without their colours.
        figure.addCurve(
            outline, {colour, 1.8, std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine}[thesaurus]},
            counts.nameWithSize(thesaurus, locale));
        figure.bands.push_back({outline, QColor(colour.red(), colour.green(), colour.blue(), 45)});
        ++thesaurus;
    }
    figure.y.scale = Axis::Scale::Hidden;
    figure.keepsAspect = true;
    const QRectF home = figure.homeView();
    for (const auto& [region, size] : overlaps.regions()) {
        const QString count = countText(counts.of(size), locale);
        const auto room = layout.rooms.find(region);
        if (room != layout.rooms.end() &&
            room->second.radius > 0.0095 * count.size() * std::max(home.width(), home.height())) {
            figure.texts.push_back({.at = {room->second.x, room->second.y},
                                    .text = count,
                                    .subject = counts.regionName(region)});
        } else if (counts.of(size) > 0) {
            figure.key.push_back(
                {tr("%1: %2").arg(counts.regionName(region), count).toHtmlEscaped()});
        }
    }
}

void OverlapFigures::drawUpSet(Figure& figure, const Counts& counts, const QLocale& locale)
{
    std::vector<std::pair<double, ThesaurusSet>> regions;
    for (const auto& [region, size] : counts.comparison->overlaps.regions()) {
        if (counts.of(size) > 0) {
            regions.emplace_back(counts.of(size), region);
        }
    }
    std::ranges::sort(regions, std::greater());
    constexpr std::size_t mostShown = 15;
    if (regions.size() > mostShown) {
        figure.key.push_back(
            {tr("the %1 largest of %2 combinations").arg(mostShown).arg(regions.size())});
        regions.resize(mostShown);
    }
    // The bars rise from 0 to 1, and the rows of dots hang below them.
    const std::size_t rows = counts.comparison->thesaurusCount();
    const double pitch = std::min(0.14, 1.2 / rows);
    const auto levelOf = [pitch](std::size_t thesaurus) { return -(thesaurus + 0.8) * pitch; };
    figure.markStyles = {{Shape::Circle, ink::faded, 8}, {Shape::Circle, ink::text, 8}};
    for (Item column = 0; column < regions.size(); ++column) {
        const auto [count, region] = regions[column];
        const double x = column;
        const double height = count / regions.front().first;
        figure.tiles.push_back({{x - 0.36, 0, 0.72, height}, ink::points, column});
        figure.texts.push_back({{x, height},
                                countText(count, locale),
                                Qt::AlignLeft | Qt::AlignVCenter,
                                ink::text,
                                true});
        Curve link{{}, {ink::text, 1.6}};
        for (std::size_t thesaurus = 0; thesaurus < rows; ++thesaurus) {
            figure.marks.push_back(
                {{x, levelOf(thesaurus)}, column, includes(region, thesaurus) ? 1U : 0U});
            if (includes(region, thesaurus)) {
                link.points << figure.marks.back().at;
            }
        }
        figure.links.push_back(link);
    }
    figure.sortMarks();
    for (std::size_t thesaurus = 0; thesaurus < rows; ++thesaurus) {
        figure.y.specialTicks.push_back(
            {levelOf(thesaurus), counts.nameWithSize(thesaurus, locale)});
    }
    figure.y.scale = Axis::Scale::Named;
    figure.y.range = Range{levelOf(rows) + pitch / 3, 1.45};
    figure.x.range = Range{-0.7, regions.size() - 0.3};
    figure.nameOf = [=](Item item) { return counts.regionName(regions[item].second); };
    figure.detailsOf = [=](Item item) { return countText(regions[item].first, locale); };
}

Figure OverlapFigures::corpusFigure(const Comparison& comparison, Metric metric,
                                    const QString& name, const QString& title)
{
    Figure figure = comparisonFigure(comparison, name, title);
    figure.recipe.settings.insert(u"metric", QLatin1String(Labels::of(metric).key));
    if (comparison.corpora.size() < 2 || comparison.thesaurusCount() == 0) {
        figure.emptyMessage =
            tr("With a thesaurus and two corpora, this shows how differently they use synonyms.");
    }
    figure.hasGrid = false;
    figure.namesTiles = false;
    figure.y.scale = Axis::Scale::Named;
    figure.y.range = Range{0.5 - comparison.corpora.size(), 0.5};
    return figure;
}

Figure OverlapFigures::corpusTree(const Comparison& comparison, Metric metric)
{
    Figure figure = corpusFigure(comparison, metric, u"corpus_tree"_s,
                                 tr("Neighbour-joining tree of the corpora"));
    if (!figure.emptyMessage.isEmpty()) {
        return figure;
    }
    const std::vector<TreeNode> tree = comparison.corpusTree(metric);
    std::vector<QPointF> places(tree.size());
    double row = 0;
    double furthest = 1e-9;
    for (std::vector<std::size_t> pending{tree.size() - 1}; !pending.empty();) {
        const std::size_t node = pending.back();
        pending.pop_back();
        for (const std::size_t child : tree[node].children | std::views::reverse) {
            places[child].setX(places[node].x() + tree[child].branchLength);
            pending.push_back(child);
        }
        if (tree[node].children.empty()) {
            places[node].setY(row--);
            furthest = std::max(furthest, places[node].x());
            figure.marks.push_back({places[node]});
            figure.texts.push_back({places[node], u' ' + Labels::corpusName(comparison, node),
                                    Qt::AlignLeft | Qt::AlignVCenter});
        }
    }
    for (std::size_t node = comparison.corpora.size(); node < tree.size(); ++node) {
        const QPointF first = places[tree[node].children.front()];
        const QPointF last = places[tree[node].children.back()];
        const double x = places[node].x();
        places[node].setY((first.y() + last.y()) / 2);
        figure.links.push_back({{first, {x, first.y()}, {x, last.y()}, last}, {ink::points, 1.8}});
    }
    figure.markStyles = {{Shape::Circle, ink::model, 7}};
    figure.x = {tr("%1 distance").arg(Labels::of(metric).title), Axis::Scale::Linear,
                Range{-0.03 * furthest, 1.5 * furthest}};
    figure.y.scale = Axis::Scale::Hidden;
    return figure;
}

Figure OverlapFigures::distanceMatrix(const Comparison& comparison, Metric metric,
                                      const QLocale& locale)
{
    Figure figure = corpusFigure(comparison, metric, u"distance_matrix"_s,
                                 tr("%1 distances").arg(Labels::of(metric).title));
    const auto& between = comparison.distances.between;
    double largest = 1e-300;
    for (const auto& row : between) {
        for (const Distance& distance : row) {
            largest = std::max(largest, distance[metric]);
        }
    }
    for (std::size_t a = 0; a < between.size(); ++a) {
        // Columns are too narrow for long names, so they repeat the rows' numbers.
        const double place = a;
        figure.y.specialTicks.push_back(
            {-place, u"%1 (%2)"_s.arg(Labels::corpusName(comparison, a).toHtmlEscaped(),
                                      countText(place + 1, locale))});
        figure.x.specialTicks.push_back({place, u"(%1)"_s.arg(countText(place + 1, locale))});
        for (std::size_t b = 0; b < between.size(); ++b) {
            const double share = std::pow(between[a][b][metric] / largest, 2);
            const auto mixed = [share](int pale, int full) {
                return qRound(std::lerp(pale, full, share));
            };
            const QColor colour(mixed(0xf2, ink::model.red()), mixed(0xf7, ink::model.green()),
                                mixed(0xf5, ink::model.blue()));
            const QPointF centre(b, -place);
            figure.tiles.push_back({{centre - QPointF(0.5, 0.5), QSizeF(1, 1)}, colour});
            if (a != b) {
                figure.texts.push_back({centre, numberText(between[a][b][metric], locale),
                                        Qt::AlignCenter, inkOn(colour)});
            }
        }
    }
    figure.tilesHaveGaps = true;
    figure.x.scale = Axis::Scale::Named;
    figure.x.range = Range{-0.5, between.size() - 0.5};
    return figure;
}

} // namespace termfield
