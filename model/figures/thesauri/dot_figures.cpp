// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/thesauri/dot_figures.h"

#include "model/core/json_values.h"
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/ink.h"
#include "model/figures/thesauri/score_figures.h"
#include "model/io/output_file.h"
#include "model/results/thesauri/thesaurus_labels.h"

#include <cmath>

namespace termfield {
namespace {

/// DotRows lays out the rows of such a figure from the top, and its key.
class DotRows
{
public:
    DotRows(Figure& figure, const Comparison& comparison)
        : m_figure(figure), m_comparison(comparison), m_corpora(comparison.corpora.size())
    {
        figure.y.scale = Axis::Scale::Named;
        figure.hasGrid = false;
        for (std::size_t corpus = 0; corpus < m_corpora; ++corpus) {
            figure.key.push_back({.labelHtml = ThesaurusLabels::readable(
                                                   ThesaurusLabels::corpusName(comparison, corpus))
                                                   .toHtmlEscaped(),
                                  .mark = styleOf(corpus, 7)});
        }
    }

    std::size_t count() const { return m_figure.y.specialTicks.size(); }

    /// The x axis must have its range.
    void addRow(const QString& name)
    {
        constexpr qsizetype longest = 24;
        const double y = -static_cast<double>(count());
        if (count() % 2 == 0) {
            const Range x = *m_figure.x.range;
            m_figure.bands.push_back(
                {QRectF(x.low, y - 0.5, x.length(), 1), {0x55, 0x60, 0x6b, 16}});
        }
        m_figure.y.specialTicks.push_back(
            {y, (name.size() > longest ? name.left(longest - 1) + u'…' : name).toHtmlEscaped()});
        m_figure.y.range = Range{y - 0.5, 0.5};
    }

    void addDot(std::size_t corpus, double x, double size, Item item, double margin = 0)
    {
        // Each corpus has its own height in the row, so that equal values hide nothing.
        const double y = m_figure.y.specialTicks.back().position +
                         0.7 * (0.5 - (static_cast<double>(corpus) + 0.5) / m_corpora);
        const MarkStyle style = styleOf(corpus, size);
        m_figure.addMark({x, y}, style, item);
        if (margin > 0) {
            m_figure.links.push_back({{{std::max(x - margin, 0.0), y}, {x + margin, y}},
                                      {style.colour, 1.2, Qt::SolidLine, style.series}});
        }
    }

private:
    MarkStyle styleOf(std::size_t corpus, double size) const
    {
        return {.shape = ink::categoryShape(corpus),
                .colour = ink::category(corpus),
                .size = size,
                .series = u"corpus "_s + ThesaurusLabels::corpusName(m_comparison, corpus)};
    }

    Figure& m_figure;
    const Comparison& m_comparison;
    std::size_t m_corpora;
};

} // namespace

Figure DotFigures::headword(const ComparisonPointer& comparison, Entry headword,
                            const QLocale& locale)
{
    const MergedThesaurus& merged = comparison->merged;
    const QString label = ThesaurusLabels::label(merged, headword);
    Figure figure = comparisonFigure(*comparison, u"headword_"_s + safeFileName(label),
                                     tr("Synonyms of “%1”").arg(label));
    figure.recipe = {u"thesauri/headword"_s, jsonObject({{"headword", label}})};
    constexpr std::size_t mostShown = 12;
    std::vector<PairIndex> shown;
    double lowest = -1;
    for (const PairIndex index : comparison->pairsByProbability(headword)) {
        for (const CorpusResult& result : comparison->corpora) {
            const Profile::Pair* pair = result.profile.find(index);
            const bool isShown = !shown.empty() && shown.back() == index;
            if (pair && (isShown || shown.size() < mostShown)) {
                shown.resize(shown.size() + (isShown ? 0 : 1), index);
                lowest = std::min(lowest, std::floor(std::log10(pair->p)));
            }
        }
    }
    if (shown.empty()) {
        figure.emptyMessage =
            tr("No synonym of “%1” stands in for it in these corpora.").arg(label);
        return figure;
    }
    const double step = -0.06 * lowest;
    const double zero = lowest - 2.5 * step;
    figure.x = {tr("Probability as a substitute for “%1”").arg(label.toHtmlEscaped()),
                Axis::Scale::Log,
                Range{zero - step, step / 2},
                {{zero, countText(0, locale)}}};
    figure.x.scaleHolds.low = lowest - step / 2;
    DotRows rows(figure, *comparison);
    for (const PairIndex index : shown) {
        const Entry synonym = merged.pairs[index].synonym;
        rows.addRow(ThesaurusLabels::label(merged, synonym));
        for (std::size_t corpus = 0; corpus < comparison->corpora.size(); ++corpus) {
            const Profile::Pair* pair = comparison->corpora[corpus].profile.find(index);
            rows.addDot(corpus, pair ? std::log10(pair->p) : zero, 6, synonym);
        }
    }
    figure.nameOf = [=](Item item) { return ThesaurusLabels::label(comparison->merged, item); };
    figure.detailsOf = [=](Item item) {
        const WordPair& pair =
            comparison->merged.pairs[*comparison->merged.findPair(headword, item)];
        return tr("Listed by %1").arg(ThesaurusLabels::thesaurusNames(*comparison, pair.flags));
    };
    return figure;
}

Figure DotFigures::measure(const ComparisonPointer& comparison, Measure measure,
                           const QLocale& locale)
{
    const ThesaurusLabels::Described described = ThesaurusLabels::of(measure);
    const QLatin1String key(described.key);
    Figure figure = comparisonFigure(*comparison, u"measure_"_s + key, described.title);
    figure.recipe = {u"thesauri/measure"_s, jsonObject({{"measure", key}})};
    std::vector<std::vector<RankedScore>> byCorpus;
    double top = 0;
    for (const CorpusResult& result : comparison->corpora) {
        for (const RankedScore& score : byCorpus.emplace_back(rankedScoresOf(result, measure))) {
            top = std::max(top, score.value.value_or(0) + score.margin.value_or(0));
        }
    }
    const int power = ThesaurusLabels::commonPower(top);
    const double unit = std::pow(10, power);
    top = top > 0 ? top / unit : 1;
    figure.x = {described.title.toHtmlEscaped() +
                    (power == 0 ? QString() : u" (×10<sup>−%1</sup>)"_s.arg(-power)),
                Axis::Scale::Linear, Range{-0.07 * top, 1.1 * top}};
    const auto& sizes = comparison->merged.sizes;
    const auto [fewest, most] = std::ranges::minmax(sizes, {}, &Thesaurus::Size::pairs);
    const auto diameter = [all = std::max<double>(most.pairs, 1)](std::size_t pairs) {
        return std::max(13 * std::sqrt(pairs / all), 3.0);
    };
    DotRows rows(figure, *comparison);
    for (Item thesaurus = 0; thesaurus < sizes.size(); ++thesaurus) {
        rows.addRow(
            ThesaurusLabels::readable(ThesaurusLabels::thesaurusName(*comparison, thesaurus)));
        for (std::size_t corpus = 0; corpus < byCorpus.size(); ++corpus) {
            if (const RankedScore& score = byCorpus[corpus][thesaurus]; score.value) {
                rows.addDot(corpus, *score.value / unit, diameter(sizes[thesaurus].pairs),
                            thesaurus, score.margin.value_or(0) / unit);
            }
        }
    }
    for (const std::size_t pairs : std::set{fewest.pairs, most.pairs}) {
        MarkStyle sample{Shape::Circle, ink::faded, diameter(pairs)};
        sample.series = pairs == most.pairs ? u"most pairs"_s : u"fewest pairs"_s;
        figure.key.push_back({.labelHtml = ScoreFigures::pairsText(pairs, locale), .mark = sample});
    }
    figure.nameOf = [=](Item item) { return ThesaurusLabels::thesaurusName(*comparison, item); };
    figure.detailsOf = [=](Item item) {
        QStringList lines{ScoreFigures::pairsText(comparison->merged.sizes[item].pairs, locale)};
        for (std::size_t corpus = 0; corpus < byCorpus.size(); ++corpus) {
            lines << u"%1: %2"_s.arg(ThesaurusLabels::corpusName(*comparison, corpus),
                                     ThesaurusLabels::valueText(byCorpus[corpus][item], locale));
        }
        return lines.join(u'\n');
    };
    return figure;
}

} // namespace termfield
