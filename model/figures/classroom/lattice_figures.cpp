// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/classroom/gas_figures.h"
#include "model/figures/ink.h"

namespace termfield {
namespace {

constexpr QColor openCell(0xf1, 0xf3, 0xf5);
constexpr QColor forbiddenCell(0xb9, 0xbe, 0xc4);
constexpr QColor cellOnPath(0xbf, 0xe6, 0xda);

/// Few enough terms for each to be named.
constexpr std::size_t mostNamedTerms = 16;

} // namespace

Figure GasFigures::start(const char* name, const QString& title) const
{
    const GasSettings& settings = m_experiment.settings();
    Figure figure;
    figure.name = QLatin1String(name);
    figure.recipe = {u"classroom/"_s + figure.name};
    figure.title = title;
    figure.provenance =
        tr("Simulated: %1 terms, %2 objects, λ = %3, log z = %4, βh = %5, βJ = %6, "
           "seed %7, sweep %8.")
            .arg(m_experiment.lattice().dag->size())
            .arg(m_experiment.lattice().objects())
            .arg(settings.parameters.lambda)
            .arg(settings.parameters.logZ)
            .arg(std::isinf(settings.betaH) ? u"∞"_s : QString::number(settings.betaH))
            .arg(settings.betaJ)
            .arg(m_experiment.seed())
            .arg(m_experiment.sweeps());
    if (settings.parameters.sigma > 0) {
        figure.provenance += u" σ = %1."_s.arg(settings.parameters.sigma);
    }
    return figure;
}

QStringList GasFigures::termNames() const
{
    const SimulationLattice& lattice = m_experiment.lattice();
    QStringList names;
    for (const Node node : m_excerpt.terms) {
        names << termfield::excerpt(lattice.term(node).label());
    }
    return names;
}

Axis GasFigures::termAxis() const
{
    const std::size_t shown = m_excerpt.terms.size();
    const std::size_t all = m_experiment.lattice().dag->size();
    Axis axis{shown == all ? tr("Term")
                           : tr("Term (the top %1 of %2)")
                                 .arg(countText(shown, m_locale), countText(all, m_locale)),
              Axis::Scale::Whole, Range{0.5, shown + 0.5}};
    if (shown <= mostNamedTerms) {
        axis.scale = Axis::Scale::Named;
        for (std::size_t column = 1; column <= shown; ++column) {
            axis.specialTicks.push_back({static_cast<double>(column), countText(column, m_locale)});
        }
    }
    return axis;
}

/// A term's number stands inside its node, where it cannot be taken for a neighbour's.
void GasFigures::addTreeNode(Figure& figure, std::size_t column, QPointF at, bool isOnPath) const
{
    const bool isNumbered = m_excerpt.terms.size() <= mostNamedTerms;
    const double size = isNumbered ? 18 : 6;
    const double shift = m_experiment.settings().plantedOn(m_excerpt.terms[column]);
    const QColor plain = isOnPath ? ink::model : QColor(Qt::white);
    const MarkStyle style = shift != 0
                                ? MarkStyle{fieldShape(shift), fieldColour(shift), size + 1, true}
                                : MarkStyle{Shape::Circle, plain, size, true};
    if (column == m_scene.column) {
        figure.addMark(at, {Shape::Circle, cellOnPath, size + 8, true});
    }
    figure.addMark(at, style, static_cast<Item>(column));
    if (isNumbered) {
        figure.texts.push_back(
            {at, countText(column + 1, m_locale), Qt::AlignCenter, inkOn(style.colour)});
    }
}

Figure GasFigures::tree() const
{
    const auto& row = m_scene.row;
    const SimulationLattice& lattice = m_experiment.lattice();
    const std::size_t shown = m_excerpt.terms.size();
    const auto isOnPath = [&](std::size_t column) {
        return row && lattice.isValidCell(m_excerpt.objects[*row], m_excerpt.terms[column]);
    };
    const auto positionOf = [this](std::size_t column) {
        return QPointF(m_excerpt.places[column].x, -m_excerpt.places[column].depth);
    };
    const QString whole =
        shown == lattice.dag->size() ? tr("The tree") : tr("The top of the graph");
    Figure figure = start(
        "tree",
        row ? tr("The path of object %1").arg(countText(m_excerpt.objects[*row] + 1, m_locale))
            : whole);
    figure.x.scale = figure.y.scale = Axis::Scale::Hidden;
    figure.hasGrid = false;

    const QStringList names = termNames();
    QStringList details;
    Bounds bounds;
    for (std::size_t column = 0; column < shown; ++column) {
        const Node node = m_excerpt.terms[column];
        for (const std::size_t parent : m_excerpt.places[column].parents) {
            figure.links.push_back(
                {{positionOf(parent), positionOf(column)},
                 isOnPath(column) ? LineStyle{ink::model, 3.2} : LineStyle{forbiddenCell, 1.2}});
        }
        addTreeNode(figure, column, positionOf(column), isOnPath(column));
        details << tr("N = %1, p = %2, βΔv = %3\nClick to give it a field.")
                       .arg(numberText(lattice.shares[node], m_locale),
                            numberText(m_experiment.exactOccupancy(node), m_locale),
                            signedText(m_experiment.settings().plantedOn(node), m_locale));
        bounds.add(positionOf(column));
    }
    figure.frame(bounds.padded(0.09));
    figure.nameOf = [names](Item column) { return names.value(column); };
    figure.detailsOf = [details](Item column) { return details.value(column); };
    return figure;
}

Figure GasFigures::lattice() const
{
    const SimulationLattice& lattice = m_experiment.lattice();
    const std::size_t rows = m_excerpt.objects.size();
    const std::size_t columns = m_excerpt.terms.size();
    const bool showsAll = rows == lattice.objects();
    Figure figure = start("lattice", tr("The lattice"));
    figure.x = termAxis();
    figure.y = {showsAll
                    ? tr("Object")
                    : tr("%1 of %2 objects")
                          .arg(countText(rows, m_locale), countText(lattice.objects(), m_locale)),
                showsAll ? Axis::Scale::Depth : Axis::Scale::Hidden, Range{-0.5 - rows, -0.5}};
    figure.hasGrid = false;
    figure.tilesHaveGaps = true;
    figure.namesTiles = false;
    figure.marksAreInCells = true;
    figure.markStyles = {{Shape::Circle, ink::text, 0.66},
                         {Shape::TriangleUp, ink::comparison, 0.66}};

    std::vector<double> costs;
    for (std::size_t line = 0; line < rows; ++line) {
        for (std::size_t column = 0; column < columns; ++column) {
            const std::size_t object = m_excerpt.objects[line];
            const Node term = m_excerpt.terms[column];
            const QPointF centre(column + 1.0, -1.0 - line);
            const bool isValid = lattice.isValidCell(object, term);
            const QColor open = m_scene.row == line ? cellOnPath : openCell;
            figure.tiles.push_back({QRectF(centre - QPointF(0.5, 0.5), QSizeF(1, 1)),
                                    isValid ? open : forbiddenCell,
                                    static_cast<Item>(costs.size())});
            costs.push_back(m_experiment.gas().flipCost(object, term));
            if (m_experiment.gas().isOccupied(object, term)) {
                figure.marks.push_back({centre, noItem, isValid ? 0U : 1U});
            }
        }
    }
    figure.sortMarks();

    figure.key = {{tr("Annotation"), MarkStyle{Shape::Circle, ink::text, 7}},
                  {.labelHtml = tr("Does not apply"), .area = forbiddenCell}};
    if (std::isfinite(m_experiment.settings().betaH)) {
        figure.key.push_back(
            {tr("Mis-annotation"), MarkStyle{Shape::TriangleUp, ink::comparison, 7}});
    }
    figure.nameOf = [names = termNames(), objects = m_excerpt.objects, columns,
                     locale = m_locale](Item cell) {
        return tr("Object %1, %2")
            .arg(countText(objects[cell / columns] + 1, locale), names.value(cell % columns));
    };
    figure.detailsOf = [costs = std::move(costs), locale = m_locale](Item cell) {
        return std::isfinite(costs[cell]) ? tr("A click flips it, which changes βH by %1.")
                                                .arg(signedText(costs[cell], locale))
                                          : tr("The term is not on this object's path.");
    };
    return figure;
}

} // namespace termfield
