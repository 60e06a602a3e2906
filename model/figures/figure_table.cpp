// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/figure_table.h"

#include "model/core/strings.h"
#include "model/figures/sheet/axis_scales.h"

#include <QCoreApplication>
#include <QTextDocumentFragment>

#include <algorithm>
#include <cmath>
#include <map>

namespace termfield {
namespace {

/// Finds the rows when they are asked for, since a figure can have a million.
class FigureRows
{
    Q_DECLARE_TR_FUNCTIONS(FigureRows)

public:
    struct Row {
        QString series;
        QPointF at;
        Item item = noItem;
        std::optional<QPointF> end = {};
        const FixedText* text = nullptr;
    };

    explicit FigureRows(FigurePointer figure);

    std::size_t size() const { return m_ends.empty() ? 0 : m_ends.back(); }
    Row operator[](std::size_t row) const
    {
        const std::size_t part = std::ranges::upper_bound(m_ends, row) - m_ends.begin();
        return m_parts[part](row - (part == 0 ? 0 : m_ends[part - 1]));
    }

    /// Otherwise the figure is a diagram, in which places mean nothing.
    bool hasScales() const
    {
        return m_figure->x.scale != Axis::Scale::Hidden || m_figure->y.scale != Axis::Scale::Hidden;
    }

private:
    void add(std::size_t count, std::function<Row(std::size_t)> part)
    {
        m_ends.push_back(size() + count);
        m_parts.push_back(std::move(part));
    }
    void addPoints(const QList<QPointF>& points, const QString& series)
    {
        add(points.size(),
            [&points, series](std::size_t point) { return Row{series, points[point]}; });
    }
    /// What the key calls that style.
    template <typename Style>
    QString nameOf(const Style& style, std::optional<Style> KeyEntry::* kind,
                   const QString& otherwise) const
    {
        const auto entry = std::ranges::find(m_figure->key, std::optional(style), kind);
        return entry == m_figure->key.end() ? otherwise : plainTextOf(entry->labelHtml);
    }

    FigurePointer m_figure;
    std::vector<std::size_t> m_ends;
    std::vector<std::function<Row(std::size_t)>> m_parts;
};

FigureRows::FigureRows(FigurePointer figure) : m_figure(std::move(figure))
{
    const Figure& drawn = *m_figure;
    QStringList ofStyle;
    for (const MarkStyle& style : drawn.markStyles) {
        ofStyle << nameOf(style, &KeyEntry::mark, tr("Point"));
    }
    // Marks that are drawn on top matter most, so they come first.
    add(drawn.marks.size(), [&drawn, ofStyle](std::size_t index) {
        const Mark& mark = drawn.marks[drawn.marks.size() - 1 - index];
        return Row{ofStyle[mark.style], mark.at, mark.item};
    });
    add(drawn.tiles.size(), [&drawn, series = tr("Box")](std::size_t index) {
        const Tile& tile = drawn.tiles[index];
        return Row{series, tile.box.topLeft(), tile.item, tile.box.bottomRight()};
    });
    add(drawn.texts.size(), [&drawn, series = tr("Text")](std::size_t index) {
        return Row{series, drawn.texts[index].at, noItem, {}, &drawn.texts[index]};
    });
    if (!hasScales()) {
        return;
    }
    int number = 0;
    for (const auto* lines : {&drawn.curves, &drawn.links}) {
        for (const Curve& line : *lines) {
            addPoints(line.points,
                      nameOf(line.style, &KeyEntry::line, tr("Line %1").arg(++number)));
        }
    }
    for (const Band& band : drawn.bands) {
        addPoints(band.outline, tr("Edge of the band"));
    }
}

using SharedRows = std::shared_ptr<const FigureRows>;
using PositionOfRow = std::function<std::optional<double>(const FigureRows::Row&)>;

QVariant valueOnAxis(const Axis& axis, double position)
{
    return std::isfinite(position) ? valueAt(axis, position) : QVariant();
}

void addAxisColumns(Table& table, const SharedRows& rows, const std::string& key, const Axis& axis,
                    const QString& titleFormat, const PositionOfRow& positionOf)
{
    std::map<double, QString> labels;
    for (const Tick& tick : axis.specialTicks) {
        labels[tick.position] = plainTextOf(tick.labelHtml);
    }
    const auto label = [=](std::size_t row) {
        const auto found = labels.find(positionOf((*rows)[row]).value_or(qQNaN()));
        return found == labels.end() || found->first != positionOf((*rows)[row]) ? QString()
                                                                                 : found->second;
    };
    const auto value = [=](std::size_t row) {
        // A place such as "unused" stands for no number.
        const bool isWord = axis.scale == Axis::Scale::Linear && !label(row).isEmpty();
        return isWord ? QVariant() : valueOnAxis(axis, positionOf((*rows)[row]).value_or(qQNaN()));
    };
    const QString title = titleFormat.arg(axis.titleHtml.isEmpty() ? toQString(key).left(1)
                                                                   : plainTextOf(axis.titleHtml));
    table.columns.push_back({key, title, title, Column::Kind::Number, value, label});
    if (!labels.empty()) {
        table.columns.push_back({key + "_label", {}, {}, Column::Kind::Text, label});
    }
}

void addPositionColumns(Table& table, const SharedRows& rows, const Figure& figure)
{
    addAxisColumns(table, rows, "x", figure.x, u"%1"_s, [](const auto& row) { return row.at.x(); });
    addAxisColumns(table, rows, "y", figure.y, u"%1"_s, [](const auto& row) { return row.at.y(); });
    if (!figure.tiles.empty()) {
        const QString title = FigureRows::tr("%1, other end");
        addAxisColumns(table, rows, "x_end", figure.x, title,
                       [](const auto& row) { return row.end ? row.end->x() : qQNaN(); });
        addAxisColumns(table, rows, "y_end", figure.y, title,
                       [](const auto& row) { return row.end ? row.end->y() : qQNaN(); });
    }
}

} // namespace

QString plainTextOf(const QString& html)
{
    return QTextDocumentFragment::fromHtml(html).toPlainText();
}

Table tableOf(const FigurePointer& figure)
{
    const auto rows = std::make_shared<const FigureRows>(figure);
    Table table{figure->name + u"-data"_s, rows->size(), {}, [rows](std::size_t row) {
                    return (*rows)[row].item;
                }};
    const auto addText = [&](const char* key, const QString& title, int width, const auto& read) {
        table.columns.push_back({key, title, title, Column::Kind::Text,
                                 [=](std::size_t row) { return read((*rows)[row]); }});
        table.columns.back().width = width;
    };
    addText("series", FigureRows::tr("Series"), 22,
            [](const FigureRows::Row& row) { return row.series; });
    const bool hasWords = figure->nameOf || !figure->texts.empty();
    if (hasWords) {
        addText("name", FigureRows::tr("Name"), 28, [figure](const FigureRows::Row& row) {
            const QString ofText = row.text ? row.text->subject : QString();
            return row.item != noItem && figure->nameOf ? figure->nameOf(row.item) : ofText;
        });
    }
    if (rows->hasScales()) {
        addPositionColumns(table, rows, *figure);
    }
    if (hasWords) {
        addText("details", FigureRows::tr("Details"), 60, [figure](const FigureRows::Row& row) {
            const QString ofText = row.text ? row.text->text.trimmed() : QString();
            return row.item != noItem && figure->detailsOf
                       ? figure->detailsOf(row.item).replace(u'\n', u"; "_s)
                       : ofText;
        });
    }
    return table;
}

} // namespace termfield
