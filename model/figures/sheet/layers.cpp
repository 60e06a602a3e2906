// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/sheet/layers.h"

#include "model/core/strings.h"
#include "model/figures/ink.h"
#include "model/figures/sheet/greyscale.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>

namespace termfield {
namespace {

struct Layers {
    Q_DECLARE_TR_FUNCTIONS(Layers)
};

/// LayerKeys says to which layer each part of one figure belongs.
class LayerKeys
{
public:
    explicit LayerKeys(const Figure& figure)
    {
        for (const KeyEntry& entry : figure.key) {
            m_ramp = entry.ramp.empty() ? m_ramp : entry.ramp;
        }
        std::set<QRgb> colours;
        for (auto tile = figure.tiles.begin(); tile != figure.tiles.end() && colours.size() <= 8;
             ++tile) {
            colours.insert(tile->colour.rgb());
        }
        m_tilesShowValues = !m_ramp.empty() || colours.size() > 8;
    }

    /// The colour bar, if colours stand for values.
    const std::vector<QColor>& ramp() const { return m_ramp; }
    bool tilesShowValues() const { return m_tilesShowValues; }

    static QString of(const LineStyle& line)
    {
        return line.series.isEmpty() ? u"line-%1-%2"_s.arg(hex(line.colour)).arg(line.dashes)
                                     : line.series;
    }
    static QString of(const QColor& area) { return u"area-"_s + hex(area); }
    QString of(const MarkStyle& mark) const
    {
        if (!mark.series.isEmpty()) {
            return mark.series;
        }
        return u"points-%1-%2"_s.arg(m_ramp.empty() ? hex(mark.colour) : u"scale"_s)
            .arg(static_cast<int>(mark.shape));
    }
    QString of(const Tile& tile) const { return m_tilesShowValues ? u"boxes"_s : of(tile.colour); }
    /// The key of each entry of the legend, which is that of its first symbol.
    QStringList of(const std::vector<KeyEntry>& entries) const
    {
        QStringList keys;
        int notes = 0;
        for (const KeyEntry& entry : entries) {
            if (entry.line || entry.mark) {
                keys << (entry.line ? of(*entry.line) : of(*entry.mark));
            } else if (entry.area) {
                keys << of(*entry.area);
            } else {
                keys << (entry.ramp.empty() ? u"note-%1"_s.arg(++notes) : u"scale"_s);
            }
        }
        return keys;
    }

private:
    static QString hex(const QColor& colour) { return colour.name().mid(1); }

    std::vector<QColor> m_ramp;
    bool m_tilesShowValues = false;
};

/// Makes each black or white text on a tile the one that can be read there.
void inkTextsOnTiles(Figure& figure)
{
    for (FixedText& text : figure.texts) {
        const auto tile = std::ranges::find_if(
            figure.tiles, [&](const Tile& one) { return one.box.contains(text.at); });
        if (tile != figure.tiles.end() && (text.colour == Qt::white || text.colour == Qt::black)) {
            text.colour = inkOn(tile->colour);
        }
    }
}

/// Restyler applies the styles to single parts. Each function returns whether the part is hidden.
struct Restyler {
    const LayerKeys& keys;
    const std::map<QString, LayerStyle>& styles;

    LayerStyle styleOf(const QString& key) const
    {
        const auto found = styles.find(key);
        return found == styles.end() ? LayerStyle() : found->second;
    }
    bool operator()(LineStyle& line) const
    {
        const LayerStyle style = styleOf(LayerKeys::of(line));
        line.colour = style.colour.value_or(line.colour);
        line.dashes = style.dashes.value_or(line.dashes);
        return style.isHidden;
    }
    bool operator()(MarkStyle& mark) const
    {
        const LayerStyle style = styleOf(keys.of(mark));
        mark.colour = mark.colour.alpha() > 0 ? style.colour.value_or(mark.colour) : mark.colour;
        mark.shape = style.marker.value_or(mark.shape);
        return style.isHidden;
    }
    bool operator()(QColor& area) const
    {
        const LayerStyle style = styleOf(LayerKeys::of(area));
        // A band stays as transparent as it was.
        const int alpha = area.alpha();
        area = style.colour.value_or(area);
        area.setAlpha(alpha);
        return style.isHidden;
    }
    template <typename Symbol>
    void operator()(std::optional<Symbol>& symbol) const
    {
        if (symbol && (*this)(*symbol)) {
            symbol.reset();
        }
    }
    /// Restyles that member of each part, and removes the hidden parts.
    template <typename Part, typename Member>
    void operator()(std::vector<Part>& parts, Member Part::* member) const
    {
        for (Part& part : std::exchange(parts, {})) {
            if (!(*this)(part.*member)) {
                parts.push_back(std::move(part));
            }
        }
    }
};

/// Adds the layer, or else completes the one with its key.
void mergeLayer(std::vector<Layer>& layers, const Layer& layer)
{
    if (const auto known = std::ranges::find(layers, layer.key, &Layer::key);
        known == layers.end()) {
        layers.push_back(layer);
    } else {
        known->dashes = known->dashes ? known->dashes : layer.dashes;
        known->marker = known->marker ? known->marker : layer.marker;
    }
}

} // namespace

std::vector<Layer> layersOf(const Figure& figure)
{
    const LayerKeys keys(figure);
    std::vector<Layer> layers;
    const auto add = [&](const Layer& layer) { mergeLayer(layers, layer); };
    const auto colourOf = [&](const MarkStyle& mark) {
        return keys.ramp().empty() ? std::optional(mark.colour) : std::nullopt;
    };
    const QStringList ofEntries = keys.of(figure.key);
    for (qsizetype index = 0; const KeyEntry& entry : figure.key) {
        const QString& key = ofEntries[index++];
        if (entry.line) {
            add({key, entry.labelHtml, entry.line->colour, entry.line->dashes, {}, true});
        } else if (entry.mark) {
            add({key, entry.labelHtml, colourOf(*entry.mark), {}, entry.mark->shape, true});
        } else {
            add({key,
                 entry.ramp.empty() ? entry.labelHtml : Layers::tr("Colour scale"),
                 entry.area,
                 {},
                 {},
                 true});
        }
    }
    std::vector<bool> isUsed(figure.markStyles.size());
    for (const Mark& mark : figure.marks) {
        if (const MarkStyle& style = figure.markStyles[mark.style];
            !isUsed[mark.style] && style.colour.alpha() > 0) {
            isUsed[mark.style] = true;
            add({keys.of(style), Layers::tr("Points"), colourOf(style), {}, style.shape});
        }
    }
    for (const auto* lines : {&figure.curves, &figure.links}) {
        for (const Curve& line : *lines) {
            add({LayerKeys::of(line.style), Layers::tr("Lines"), line.style.colour,
                 line.style.dashes});
        }
    }
    for (const Band& band : figure.bands) {
        add({LayerKeys::of(band.colour), Layers::tr("Band"), band.colour});
    }
    for (const Tile& tile : figure.tiles) {
        if (keys.tilesShowValues()) {
            add({keys.of(tile), Layers::tr("Boxes")});
            break;
        }
        add({keys.of(tile), Layers::tr("Boxes"), tile.colour});
    }
    if (!figure.texts.empty()) {
        add({u"texts"_s, Layers::tr("Texts")});
    }
    return layers;
}

void restyleLayers(Figure& figure, std::map<QString, LayerStyle> styles, bool isGreyscale)
{
    const LayerKeys keys(figure);
    if (isGreyscale) {
        chooseGreys(layersOf(figure), styles);
    }
    const Restyler restyle{keys, styles};

    const QStringList ofEntries = keys.of(figure.key);
    for (qsizetype index = 0; KeyEntry& entry : std::exchange(figure.key, {})) {
        if (const LayerStyle style = restyle.styleOf(ofEntries[index++]); !style.isHidden) {
            entry.labelHtml = style.name.isEmpty() ? entry.labelHtml : style.name;
            restyle(entry.line);
            restyle(entry.mark);
            restyle(entry.area);
            // A name of one space takes a layer out of the legend alone.
            if (!entry.labelHtml.trimmed().isEmpty()) {
                figure.key.push_back(std::move(entry));
            }
        }
    }
    // A label must not point at nothing.
    std::set<std::pair<double, double>> gone;
    for (const Curve& curve : figure.curves) {
        if (restyle.styleOf(LayerKeys::of(curve.style)).isHidden && !curve.points.isEmpty() &&
            isFinite(curve.points.back())) {
            gone.emplace(curve.points.back().x(), curve.points.back().y());
        }
    }
    restyle(figure.curves, &Curve::style);
    restyle(figure.links, &Curve::style);
    restyle(figure.bands, &Band::colour);
    if (!keys.tilesShowValues()) {
        restyle(figure.tiles, &Tile::colour);
    } else if (restyle.styleOf(u"boxes"_s).isHidden) {
        figure.tiles.clear();
    }
    if (restyle.styleOf(u"texts"_s).isHidden) {
        figure.texts.clear();
    }

    std::vector<bool> isHidden;
    isHidden.reserve(figure.markStyles.size());
    for (MarkStyle& style : figure.markStyles) {
        isHidden.push_back(restyle(style));
    }
    for (const Mark& mark : figure.marks) {
        if (isHidden[mark.style]) {
            gone.emplace(mark.at.x(), mark.at.y());
        }
    }
    std::erase_if(figure.marks, [&](const Mark& mark) { return isHidden[mark.style]; });
    std::erase_if(figure.labels, [&](const PointLabel& label) {
        return gone.contains({label.at.x(), label.at.y()}) &&
               (label.item == noItem ||
                std::ranges::count(figure.marks, label.item, &Mark::item) == 0);
    });
    if (isGreyscale) {
        makeGrey(figure, keys.ramp());
    }
    inkTextsOnTiles(figure);
}

void nameAllSeries(Figure& figure)
{
    const LayerKeys keys(figure);
    const std::vector<Layer> layers = layersOf(figure);
    const auto nameOf = [&](const QString& key) {
        const auto layer = std::ranges::find(layers, key, &Layer::key);
        return layer != layers.end() && layer->isInLegend ? layer->nameHtml
                                                          : figure.title.toHtmlEscaped();
    };
    for (const MarkStyle& style : figure.markStyles) {
        figure.key.push_back({nameOf(keys.of(style)), style});
    }
    for (const auto* lines : {&figure.curves, &figure.links}) {
        for (const Curve& line : *lines) {
            if (std::ranges::count(figure.key, std::optional(line.style), &KeyEntry::line) == 0) {
                figure.key.push_back(
                    {.labelHtml = nameOf(LayerKeys::of(line.style)), .line = line.style});
            }
        }
    }
}

void assignToSet(Figure& figure, const QString& name)
{
    const auto assignPoints = [&](MarkStyle& mark) { mark.series = u"points of "_s + name; };
    const auto assignLine = [&](LineStyle& line) { line.series = u"line of "_s + name; };
    std::ranges::for_each(figure.markStyles, assignPoints);
    std::ranges::for_each(figure.curves, assignLine, &Curve::style);
    for (KeyEntry& entry : figure.key) {
        entry.mark ? assignPoints(*entry.mark) : void();
        entry.line ? assignLine(*entry.line) : void();
    }
}

Figure overlaid(const std::vector<Figure>& figures, const QStringList& names)
{
    Figure all = figures.front();
    all.markStyles.clear();
    all.marks.clear();
    all.curves.clear();
    all.key.clear();
    all.provenance.clear();
    // A term's details would be those of the first set alone.
    all.detailsOf = {};
    Bounds bounds;
    for (std::uint32_t set = 0; set < figures.size(); ++set) {
        const Figure& figure = figures[set];
        const QColor colour = ink::category(set);
        all.markStyles.push_back({ink::categoryShape(set), colour, 3.5});
        all.markStyles.back().series = figure.markStyles.front().series;
        all.provenance += Layers::tr("Set “%1”: %2").arg(names[set], figure.provenance) + u'\n';
        const auto inColour = [&](const LineStyle& line) {
            return LineStyle{colour, 1.2, line.dashes, line.series};
        };
        for (const Mark& mark : figure.marks) {
            all.marks.push_back({mark.at, mark.item, set});
        }
        for (const Curve& curve : figure.curves) {
            all.addCurve(curve.points, inColour(curve.style));
        }
        for (const KeyEntry& entry : figure.key) {
            all.key.push_back(
                {Layers::tr("%1: %2").arg(names[set].toHtmlEscaped(), entry.labelHtml),
                 entry.mark ? std::optional(all.markStyles.back()) : std::nullopt,
                 entry.line ? std::optional(inColour(*entry.line)) : std::nullopt});
        }
        bounds.add(figure.homeView().topLeft());
        bounds.add(figure.homeView().bottomRight());
    }
    all.frame(bounds.padded(0));
    return all;
}

} // namespace termfield
