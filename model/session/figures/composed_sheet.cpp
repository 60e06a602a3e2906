// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/figures/composed_sheet.h"

#include "model/core/failure.h"
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/figure_table.h"
#include "model/figures/sheet/axis_scales.h"
#include "model/io/output_file.h"
#include "model/results/study_warnings.h"
#include "model/session/classroom/prose.h"

#include <QRegularExpression>

namespace termfield {
namespace {

/// A plot's own text as journals set it, with powers of ten, and variables in italics. A variable
/// is a lone letter that has a subscript, is one, ends a title, or stands beside a sign of
/// comparison.
QString typeset(QString html)
{
    static const QRegularExpression variable(
        uR"((?<![\p{L}\d&/<#=_.'-])((?:[λσβω]|[A-Za-z](?=\x{304}?(?:<sub>| [=≥~])))"
        uR"(|(?<=<sub>)[a-z](?=</sub>)|(?<=, |≥ |</sub> )[A-Za-z]$|(?<=log )b|(?<=\|)O(?=\|)))"
        uR"((?![\p{L}\d])\x{304}?))"_s);
    static const QRegularExpression power(uR"((?<== \d)e(−\d+))"_s);
    return html.replace(variable, u"<i>\\1</i>"_s).replace(power, u" × 10<sup>\\1</sup>"_s);
}

/// Applies the author's choice of labels. Those that the author has placed or added come first, so
/// that the others keep clear of them.
void chooseLabels(Figure& figure, const SheetPanel& panel)
{
    std::map<QString, LabelStyle> wanted = panel.labels;
    std::vector<PointLabel> chosen;
    std::vector<PointLabel> usual;
    const auto add = [&](PointLabel label) {
        const auto choice = wanted.extract(figure.labelId(label));
        if (choice && choice.mapped().isShown) {
            label.offset = choice.mapped().offset;
            label.isRequired = true;
            chosen.push_back(label);
        }
        return !choice.empty();
    };
    for (const PointLabel& label : figure.labels) {
        if (!add(label) && panel.showsUsualLabels) {
            usual.push_back(label);
        }
    }
    const auto addItem = [&](QPointF at, Item item) {
        if (!wanted.empty() && figure.nameOf && item != noItem) {
            add({at, figure.nameOf(item), item});
        }
    };
    for (const Mark& mark : figure.marks) {
        addItem(mark.at, mark.item);
    }
    for (const Tile& tile : figure.tiles) {
        addItem(tile.box.center(), tile.item);
    }
    std::ranges::stable_partition(chosen,
                                  [](const PointLabel& label) { return label.offset.has_value(); });
    chosen.insert(chosen.end(), usual.begin(), usual.end());
    figure.labels = chosen;
}

Axis& axisOf(Figure& figure, Qt::Orientation direction)
{
    return direction == Qt::Horizontal ? figure.x : figure.y;
}

Range rangeOf(const Figure& figure, Qt::Orientation direction)
{
    const QRectF view = figure.homeView();
    return direction == Qt::Horizontal ? Range{view.left(), view.right()}
                                       : Range{view.top(), view.bottom()};
}

/// The lines of that part of a panel's caption. Those that an earlier panel has are left out for a
/// pointer to it, unless that is the panel in which this one lies.
QStringList newLines(const std::vector<ComposedPanel>& panels, std::size_t index,
                     QString DrawnPlot::* part, const QString& pointer)
{
    const auto linesOf = [&](std::size_t panel) {
        return (panels[panel].plot.*part).split(u'\n', Qt::SkipEmptyParts);
    };
    QStringList lines;
    QStringList pointers;
    for (const QString& line : linesOf(index)) {
        std::size_t first = 0;
        while (!linesOf(first).contains(line)) {
            ++first;
        }
        if (first == index) {
            lines << line;
        } else if (first != panels[index].host) {
            // The facts of each set start with its name, which says which of several is meant.
            const bool isOneOfSeveral = part == &DrawnPlot::facts && linesOf(first).size() > 1;
            pointers << (isOneOfSeveral ? line.section(u": "_s, 0, 0) + u": "_s : QString()) +
                            pointer.arg(panels[panels[first].host].id);
        }
    }
    pointers.removeDuplicates();
    return lines + pointers;
}

} // namespace

ComposedSheet::ComposedSheet(Sheet described, const std::vector<DrawnPlot>& plots)
    : sheet(std::move(described))
{
    for (const DrawnPlot& plot : plots) {
        panels.push_back({plot});
    }
    arrange();
    std::vector<Figure> figures;
    figures.reserve(panels.size());
    for (std::size_t index = 0; index < panels.size(); ++index) {
        figures.push_back(styled(index));
    }
    if (sheet.sharesX) {
        shareAxis(figures, Qt::Horizontal);
    }
    if (sheet.sharesY) {
        shareAxis(figures, Qt::Vertical);
    }
    shareKey(figures);
    for (std::size_t index = 0; index < panels.size(); ++index) {
        panels[index].figure = std::make_shared<Figure>(std::move(figures[index]));
    }
}

void ComposedSheet::arrange()
{
    if (!sheet.panels.empty()) {
        sheet.panels.front().inset.reset();
    }
    constexpr double comfortableWidth = 75;
    const auto inGrid =
        std::ranges::count_if(sheet.panels, [](const SheetPanel& panel) { return !panel.inset; });
    columns = sheet.columns.value_or(std::clamp(static_cast<int>(sheet.width / comfortableWidth), 1,
                                                std::max(static_cast<int>(inGrid), 1)));
    int next = columns;
    char letter = 'a';
    for (std::size_t index = 0; index < panels.size(); ++index) {
        const SheetPanel& panel = sheet.panels[index];
        ComposedPanel& placed = panels[index];
        if (panel.inset) {
            placed.host = panels[index - 1].host;
            const std::size_t number = index - placed.host;
            placed.id = panels[placed.host].id + u"-inset"_s +
                        (number > 1 ? QString::number(number) : QString());
        } else {
            placed.host = index;
            placed.id = QLatin1Char(letter++);
            placed.span = panel.fillsRow ? columns : 1;
            if (next + placed.span > columns) {
                next = 0;
                ++rows;
            }
            placed.row = rows - 1;
            placed.column = std::exchange(next, next + placed.span);
            if (sheet.hasLetters && inGrid > 1) {
                placed.headingHtml = u"<b>(%1)</b> "_s.arg(placed.id);
            }
        }
        placed.headingHtml = (placed.headingHtml + authorsHtml(panel.title, index)).trimmed();
    }
}

void ComposedSheet::addProblem(std::size_t index, const QString& sentence)
{
    problems << tr("Panel %1: %2").arg(panels[index].id, sentence);
}

QString ComposedSheet::authorsHtml(const QString& text, std::size_t index)
{
    try {
        return proseAsHtml(withoutControls(text));
    } catch (const Failure& failure) {
        addProblem(index, tr("“%1” is shown as it was typed, because %2")
                              .arg(withoutControls(text), failure.message()));
        return withoutControls(text).toHtmlEscaped();
    }
}

void ComposedSheet::styleAxis(Figure& figure, Qt::Orientation direction, std::size_t index)
{
    const AxisStyle& style =
        direction == Qt::Horizontal ? sheet.panels[index].x : sheet.panels[index].y;
    Axis& axis = axisOf(figure, direction);
    axis.titleHtml =
        style.title.isEmpty() ? typeset(axis.titleHtml) : authorsHtml(style.title.trimmed(), index);
    if (const std::size_t lost = style.isLog ? rescale(figure, direction, *style.isLog) : 0;
        lost > 0) {
        addProblem(index, tr("A logarithmic axis has no place for %1 value(s) at or below zero.",
                             nullptr, static_cast<int>(lost))
                              .arg(countText(lost, fileLocale())));
    }
    // Hiding a layer must not move the axes.
    axis.range = rangeOf(figure, direction);
    if (!hasNumbers(axis)) {
        return;
    }
    const auto position = [&](std::optional<double> value, double otherwise) {
        return value ? positionOf(axis, *value) : otherwise;
    };
    const bool runsDown = axis.scale == Axis::Scale::Depth;
    const Range typed{position(runsDown ? style.high : style.low, axis.range->low),
                      position(runsDown ? style.low : style.high, axis.range->high)};
    if (std::isfinite(typed.length()) && typed.length() > 1e-9 * std::abs(typed.low)) {
        axis.range = typed;
    } else {
        addProblem(index, tr("The typed range is not used. It must rise, and be above zero on a "
                             "logarithmic axis."));
    }
}

Figure ComposedSheet::styled(std::size_t index)
{
    const SheetPanel& panel = sheet.panels[index];
    ComposedPanel& composed = panels[index];
    Figure figure = *composed.plot.figure;
    if (!figure.emptyMessage.isEmpty()) {
        return figure;
    }
    if (panel.showsSelection) {
        composed.highlight.current = composed.plot.selected;
    } else {
        figure.removeCursors();
    }
    figure.hasGrid = figure.hasGrid && sheet.style.hasGrid;
    for (KeyEntry& entry : figure.key) {
        entry.labelHtml = typeset(entry.labelHtml);
    }
    composed.layers = layersOf(figure);
    styleAxis(figure, Qt::Horizontal, index);
    styleAxis(figure, Qt::Vertical, index);
    std::map<QString, LayerStyle> layers = panel.layers;
    for (auto& [key, style] : layers) {
        style.name = authorsHtml(style.name, index);
    }
    restyleLayers(figure, layers, sheet.style.isGreyscale);
    chooseLabels(figure, panel);
    return figure;
}

void ComposedSheet::shareAxis(std::vector<Figure>& figures, Qt::Orientation direction)
{
    // Axes are shared where they say the same, also on their special ticks.
    const auto agree = [&](std::size_t one, std::size_t other) {
        const Axis& a = axisOf(figures[one], direction);
        const Axis& b = axisOf(figures[other], direction);
        return panels[one].host == one && panels[other].host == other && a.range && b.range &&
               hasNumbers(a) && a.scale == b.scale && a.titleHtml == b.titleHtml &&
               std::ranges::equal(a.specialTicks, b.specialTicks, {}, &Tick::labelHtml,
                                  &Tick::labelHtml);
    };
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t one = 0; one < panels.size(); ++one) {
        for (std::size_t other = 0; other < panels.size(); ++other) {
            if (one != other && agree(one, other)) {
                pairs.emplace_back(one, other);
            }
        }
    }
    if (pairs.empty()) {
        problems << (direction == Qt::Horizontal
                         ? tr("No horizontal axis is shared, because no two panels have the same "
                              "label and scale on it.")
                         : tr("No vertical axis is shared, because no two panels have the same "
                              "label and scale on it."));
    }
    for (const auto& [one, other] : pairs) {
        Figure& figure = figures[one];
        shareRange(figure, axisOf(figures[other], direction), direction);
        const ComposedPanel& a = panels[one];
        const ComposedPanel& b = panels[other];
        if (direction == Qt::Horizontal
                ? b.row == a.row + 1 && b.column == a.column && b.span == a.span
                : b.row == a.row && b.column == a.column - 1) {
            axisOf(figure, direction).showsLabels = false;
        }
    }
}

void ComposedSheet::shareKey(std::vector<Figure>& figures)
{
    std::vector<std::vector<KeyEntry>*> keys;
    for (std::size_t index = 0; index < panels.size(); ++index) {
        if (sheet.panels[index].legend == LegendPlace::Below && panels[index].host == index &&
            !figures[index].key.empty()) {
            keys.push_back(&figures[index].key);
        }
    }
    if (keys.size() < 2) {
        return;
    }
    std::ranges::copy_if(*keys.front(), std::back_inserter(sharedKey), [&](const KeyEntry& entry) {
        return std::ranges::all_of(
            keys, [&](const auto* key) { return std::ranges::count(*key, entry) > 0; });
    });
    for (auto* key : keys) {
        std::erase_if(*key, [this](const KeyEntry& entry) {
            return std::ranges::count(sharedKey, entry) > 0;
        });
    }
}

QString ComposedSheet::obstacle() const
{
    for (const ComposedPanel& panel : panels) {
        if (!panel.figure->emptyMessage.isEmpty()) {
            return tr("Panel %1: %2").arg(panel.id, panel.figure->emptyMessage);
        }
    }
    return panels.empty() ? tr("The figure has no panels.") : QString();
}

QStringList ComposedSheet::warnings() const
{
    QStringList all = problems;
    for (const ComposedPanel& panel : panels) {
        all << panel.plot.warnings;
    }
    all.removeDuplicates();
    return all;
}

QString ComposedSheet::caption() const
{
    // What holds for every panel that has it stands once, at the end.
    QStringList sentences;
    QStringList closing;
    std::vector<QString DrawnPlot::*> ownParts;
    for (const auto part : {&DrawnPlot::facts, &DrawnPlot::dataSource}) {
        QStringList texts;
        for (const ComposedPanel& panel : panels) {
            texts << panel.plot.*part;
        }
        texts.removeAll(QString());
        texts.removeDuplicates();
        texts.size() > 1 ? ownParts.push_back(part) : closing.append(texts);
    }
    for (std::size_t index = 0; const ComposedPanel& panel : panels) {
        if (panel.host != index++) {
            sentences << tr("Inset:");
        } else if (rows * columns > 1) {
            sentences << u"(%1)"_s.arg(panel.id);
        }
        sentences << panel.plot.figure->title + u'.' << panel.plot.curves;
        for (const auto part : ownParts) {
            sentences << newLines(panels, index - 1, part,
                                  part == &DrawnPlot::facts ? tr("Parameters as in (%1).")
                                                            : tr("Data as in (%1)."));
        }
    }
    sentences << closing;
    sentences << tr("Drawn with Termfield %1.").arg(QLatin1String(TERMFIELD_VERSION));
    return sentences.join(u' ').simplified();
}

QString ComposedSheet::provenance() const
{
    QStringList records;
    for (const ComposedPanel& panel : panels) {
        records << tr("Panel %1: %2")
                       .arg(panel.id, panel.figure->title + u'\n' + panel.figure->provenance);
    }
    return warningLines(warnings()) + records.join(u'\n');
}

Table ComposedSheet::dataOf(std::size_t panel) const
{
    // From the plot as it was, whose legend names every series.
    const auto figure = std::make_shared<Figure>(*panels[panel].plot.figure);
    figure->removeCursors();
    figure->name = safeFileName(sheet.name) + u'-' + panels[panel].id;
    nameAllSeries(*figure);
    for (Axis* axis : {&figure->x, &figure->y}) {
        axis->titleHtml.replace(u"<sub>"_s, u"_<sub>"_s);
    }
    Table table = tableOf(figure);
    // These files are for readers of the paper, so the quantities head their columns.
    std::string quantity;
    for (Column& column : table.columns) {
        if (column.kind == Column::Kind::Number) {
            quantity = column.key = column.title.toStdString();
        } else if (column.key.ends_with("_label")) {
            column.key = tr("%1, as labelled").arg(toQString(quantity)).toStdString();
        }
    }
    if (figure->idOf) {
        table.columns.insert(table.columns.begin() + 1,
                             exportOnlyColumn("id", Column::Kind::Text,
                                              [figure, itemOf = table.item](std::size_t row) {
                                                  const Item item = itemOf(row);
                                                  return item == noItem ? QString()
                                                                        : figure->idOf(item);
                                              }));
    }
    return table;
}

} // namespace termfield
