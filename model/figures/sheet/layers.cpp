// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/sheet/layers.h"

#include "model/core/strings.h"
#include "model/figures/ink.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <set>

namespace termfield {
namespace {

struct Layers {
    Q_DECLARE_TR_FUNCTIONS(Layers)
};

constexpr std::array markerCycle{Shape::Circle, Shape::Square, Shape::TriangleUp, Shape::Diamond,
                                 Shape::TriangleDown};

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

bool isColoured(const Layer& layer)
{
    return (layer.dashes || layer.marker) && layer.colour && layer.colour->hsvSaturation() >= 60;
}

/// Gives each coloured layer that has the plain dashes or marker one that no other layer has, if
/// another needs the plain one and any is left. Other dashes and markers mean something, and stay.
template <typename Look>
void tellApart(const std::vector<Layer>& layers, std::map<QString, LayerStyle>& styles,
               std::optional<Look> Layer::* own, std::optional<Look> LayerStyle::* chosen,
               const std::vector<Look>& plainAndOthers)
{
    std::set<Look> taken;
    std::vector<QString> open;
    for (const Layer& layer : layers) {
        const auto look = styles[layer.key].*chosen;
        if (!look && layer.*own == plainAndOthers.front() && isColoured(layer)) {
            open.push_back(layer.key);
        } else if (layer.*own && layer.colour != QColor(Qt::white)) {
            taken.insert(look.value_or(*(layer.*own)));
        }
    }
    for (const QString& key : open) {
        const auto free =
            std::ranges::find_if(plainAndOthers, [&](Look look) { return !taken.contains(look); });
        if (free != plainAndOthers.end()) {
            styles[key].*chosen = *taken.insert(*free).first;
        }
    }
}

/// Gives each coloured line and marker of a figure a grey, and the dashes or the shape that tell it
/// from the others. Layers of one hue belong together, and get one grey.
void chooseGreys(const Figure& figure, std::map<QString, LayerStyle>& styles)
{
    constexpr std::array greys{0x00, 0x68, 0xa0, 0x38, 0x84};
    const std::vector<Layer> layers = layersOf(figure);
    std::vector<int> hues;
    for (const Layer& layer : layers | std::views::filter(isColoured)) {
        const int hue = layer.colour->hsvHue();
        auto known = std::ranges::find_if(hues, [hue](int one) { return std::abs(one - hue) < 2; });
        if (known == hues.end()) {
            known = hues.insert(known, hue);
        }
        const int grey = greys[(known - hues.begin()) % greys.size()];
        LayerStyle& style = styles[layer.key];
        style.colour = style.colour.value_or(QColor(grey, grey, grey));
    }
    tellApart(layers, styles, &Layer::dashes, &LayerStyle::dashes,
              {Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine});
    tellApart(layers, styles, &Layer::marker, &LayerStyle::marker,
              {Shape::Circle, Shape::Square, Shape::Diamond});
}

/// A colour's grey. A scale that diverges is dark at both ends, so its colours run from light to
/// dark instead, by their place on it.
QColor greyOf(const QColor& colour, const std::vector<QColor>& ramp)
{
    int grey = qGray(colour.rgb());
    double least = 30 * 30;
    for (std::size_t step = 0; step + 1 < ramp.size(); ++step) {
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            double distance = 0;
            for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue}) {
                const double onRamp =
                    std::lerp(channel(ramp[step].rgb()), channel(ramp[step + 1].rgb()), share);
                distance += std::pow(onRamp - channel(colour.rgb()), 2);
            }
            if (distance < least) {
                least = distance;
                grey = qRound(222 - 205 * std::pow((step + share) / (ramp.size() - 1), 1.5));
            }
        }
    }
    return {grey, grey, grey, colour.alpha()};
}

void makeGrey(Figure& figure, const std::vector<QColor>& ramp)
{
    std::map<QRgb, QColor> known;
    // An area with an entry of its own is no part of the scale, however near its colour is.
    for (const KeyEntry& entry : figure.key) {
        if (entry.area) {
            known[entry.area->rgba()] = greyOf(*entry.area, {});
        }
    }
    const auto onScale = [&](QColor& colour) {
        const auto found = known.find(colour.rgba());
        colour = found != known.end() ? found->second : known[colour.rgba()] = greyOf(colour, ramp);
    };
    const auto plain = [](QColor& colour) { colour = greyOf(colour, {}); };
    std::ranges::for_each(figure.tiles, onScale, &Tile::colour);
    const auto withDarkEdge = [&](MarkStyle& mark) {
        constexpr int lightestEdge = 90;
        onScale(mark.colour);
        mark.edgeDarkness = std::max(mark.edgeDarkness, 100 * mark.colour.red() / lightestEdge);
    };
    std::ranges::for_each(figure.markStyles, withDarkEdge);
    std::ranges::for_each(figure.bands, plain, &Band::colour);
    std::ranges::for_each(figure.texts, plain, &FixedText::colour);
    for (auto* lines : {&figure.curves, &figure.links}) {
        std::ranges::for_each(*lines, [&](Curve& line) { plain(line.style.colour); });
    }
    for (KeyEntry& entry : figure.key) {
        std::ranges::for_each(entry.ramp, onScale);
        entry.mark ? withDarkEdge(*entry.mark) : void();
        entry.line ? plain(entry.line->colour) : void();
        entry.area ? plain(*entry.area) : void();
    }
}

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
        chooseGreys(figure, styles);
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
            std::isfinite(curve.points.back().manhattanLength())) {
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
        all.markStyles.push_back({markerCycle[set % markerCycle.size()], colour, 3.5});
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
    const QRectF view = bounds.padded(0);
    all.x.range = {view.left(), view.right()};
    all.y.range = {view.top(), view.bottom()};
    return all;
}

} // namespace termfield
