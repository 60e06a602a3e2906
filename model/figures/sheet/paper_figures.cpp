// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/sheet/paper_figures.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/ink.h"
#include "model/results/sentences.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace termfield {
namespace {

Figure diagram(const QString& title)
{
    Figure figure;
    figure.title = title;
    figure.x.scale = figure.y.scale = Axis::Scale::Hidden;
    figure.hasGrid = false;
    return figure;
}

/// A symbol with a number as its subscript, such as the term t3 or the class P2.
FixedText numbered(QPointF at, QChar symbol, std::size_t number,
                   Qt::Alignment alignment = Qt::AlignCenter)
{
    return {.at = at,
            .text = symbol + QString::number(number),
            .alignment = alignment,
            .html = u"<i>%1</i><sub>%2</sub>"_s.arg(symbol).arg(number)};
}

/// The leaves of the drawn tree from left to right, which is the order of the classes.
std::vector<std::size_t> classColumns(const Experiment& experiment, const Excerpt& excerpt)
{
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < excerpt.terms.size(); ++column) {
        if (experiment.lattice().dag->isLeaf(excerpt.terms[column])) {
            columns.push_back(column);
        }
    }
    std::ranges::sort(columns, {}, [&](std::size_t column) { return excerpt.places[column].x; });
    return columns;
}

/// At most that many of the nodes, those with the most descendants first.
std::vector<Node> largestOf(const Dag& dag, std::span<const Node> nodes, std::size_t most)
{
    std::vector<Node> largest(std::min(nodes.size(), most));
    const auto rank = [&](Node node) { return std::pair(dag.subtree(node).size(), noNode - node); };
    std::ranges::partial_sort_copy(nodes, largest, std::greater(), rank, rank);
    return largest;
}

} // namespace

Figure PaperFigures::topOfOntology(const Analysis& analysis)
{
    constexpr std::array<std::size_t, 3> mostOnLevel{1, 3, 3};
    constexpr double indent = 0.07;
    const LineStyle edge{ink::points, 1};
    const LineStyle further{ink::points, 1, Qt::DashLine};
    const Dag& dag = analysis.dag;
    Figure figure = diagram(tr("The top of the ontology"));
    figure.markStyles = {{Shape::Circle, Qt::white, 6, true}};

    // An outline, because names are too long to stand side by side. noNode is the dashed end of a
    // list that has more children.
    struct Pending {
        Node node;
        std::size_t level;
        std::optional<QPointF> parent;
    };
    std::vector<Pending> pending{{largestOf(dag, dag.roots(), 1).front(), 0, {}}};
    std::array<double, mostOnLevel.size() + 1> latestRows{};
    double row = 0;
    while (!pending.empty()) {
        const auto [node, level, parent] = pending.back();
        pending.pop_back();
        const QPointF at(indent * level, row);
        if (node == noNode) {
            const double lastChild = std::min(parent->y(), latestRows[level]);
            figure.links.push_back(
                {{{parent->x(), lastChild}, {parent->x(), row + 0.3}, {at.x(), row + 0.3}},
                 further});
            row -= 0.4;
            continue;
        }
        latestRows[level] = std::exchange(row, row - 1);
        if (parent) {
            figure.links.push_back({{*parent, {parent->x(), at.y()}, at}, edge});
        }
        figure.marks.push_back({at, node});
        figure.texts.push_back({at, u' ' + Sentences::termLabel(analysis, node), Qt::AlignLeft});
        const auto children = largestOf(
            dag, dag.children(node), level + 1 < mostOnLevel.size() ? mostOnLevel[level + 1] : 0);
        if (children.size() < dag.children(node).size()) {
            pending.push_back({noNode, level + 1, at});
        }
        for (const Node child : children | std::views::reverse) {
            pending.push_back({child, level + 1, at});
        }
    }
    figure.x.range = {-0.02, 1};
    figure.y.range = {row + 0.4, 0.6};
    figure.key = {{.labelHtml = tr("Further children"), .line = further}};
    return figure;
}

Figure PaperFigures::treeOfClasses(const Experiment& experiment, const Excerpt& excerpt)
{
    Figure figure = diagram(tr("The tree, with a class for each leaf"));
    figure.markStyles = {{Shape::Circle, Qt::white, 25, true}};
    const auto placeOf = [&](std::size_t column) {
        return QPointF(excerpt.places[column].x, -excerpt.places[column].depth);
    };
    Bounds bounds;
    for (std::size_t column = 0; column < excerpt.terms.size(); ++column) {
        for (const std::size_t parent : excerpt.places[column].parents) {
            figure.links.push_back({{placeOf(parent), placeOf(column)}, {ink::points, 1.1}});
        }
        figure.marks.push_back({placeOf(column)});
        figure.texts.push_back(numbered(placeOf(column), u't', column + 1));
        bounds.add(placeOf(column));
    }
    for (std::size_t number = 0; const std::size_t column : classColumns(experiment, excerpt)) {
        figure.texts.push_back(numbered(placeOf(column) - QPointF(0, 0.36), u'P', ++number));
        bounds.add(figure.texts.back().at);
    }
    figure.frame(bounds.padded(0.08));
    return figure;
}

Figure PaperFigures::latticeOfClasses(const Experiment& experiment, const Excerpt& excerpt,
                                      const QLocale& locale)
{
    const SimulationLattice& lattice = experiment.lattice();
    const std::vector<std::size_t> classes = classColumns(experiment, excerpt);
    Figure figure = std::invoke(GasFigures::plot(u"lattice"_s).draw,
                                GasFigures(experiment, excerpt, {}, locale));
    const double right = excerpt.terms.size() + 0.5;
    for (std::size_t column = 0; column < figure.x.specialTicks.size(); ++column) {
        figure.x.specialTicks[column].labelHtml = numbered({}, u't', column + 1).html;
    }
    for (std::size_t number = 0; const std::size_t column : classes) {
        ++number;
        Bounds rows;
        for (std::size_t row = 0; row < excerpt.objects.size(); ++row) {
            if (lattice.leafOfObject[excerpt.objects[row]] == excerpt.terms[column]) {
                rows.add({right, -0.7 - row});
                rows.add({right + 0.25, -1.3 - row});
            }
        }
        if (const QRectF box = rows.padded(0); !rows.isEmpty()) {
            figure.links.push_back({{box.topLeft() + QPointF(0.1, 0), box.topRight(),
                                     box.bottomRight(), box.bottomLeft() + QPointF(0.1, 0)},
                                    {ink::text, 0.8}});
            figure.texts.push_back(
                numbered({box.right(), box.center().y()}, u'P', number, Qt::AlignLeft));
        }
    }
    figure.x.range->high += 0.1 * figure.x.range->length();
    return figure;
}

Figure PaperFigures::regularLeaves(const RegularTree& tree, const QLocale& locale)
{
    Figure figure;
    figure.title = tr("Leaf descendants in a regular tree with b = %1 and L = %2 (eq. 12)")
                       .arg(numberText(tree.branching, locale), countText(tree.depth, locale));
    figure.x = {tr("Leaf descendants, x"), Axis::Scale::Log};
    figure.y = {tr("Share with LD<sub>t</sub> ≥ x"), Axis::Scale::Log};
    figure.markStyles = {{Shape::Circle, ink::points, 3.5}};
    for (int layer = 0; layer < tree.depth; ++layer) {
        figure.marks.push_back({{std::log10(tree.leafDescendants(layer)),
                                 std::log10(tree.shareOfBranchesDownTo(layer))}});
    }
    return figure;
}

} // namespace termfield
