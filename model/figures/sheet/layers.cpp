// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/sheet/layers.h"

#include "model/core/strings.h"
#include "model/figures/ink.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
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
        return u"line-%1-%2"_s.arg(hex(line.colour)).arg(line.dashes);
    }
    static QString of(const QColor& area) { return u"area-"_s + hex(area); }
    QString of(const MarkStyle& mark) const
    {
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

/// Gives each coloured line and marker of a figure a grey, and the dashes or the shape that tell it
/// from the others. Layers of one hue belong together, and stay alike.
void chooseGreys(const Figure& figure, std::map<QString, LayerStyle>& styles)
{
    constexpr std::array dashes{Qt::SolidLine, Qt::DotLine, Qt::SolidLine, Qt::DashDotLine,
                                Qt::DashDotDotLine};
    constexpr std::array greys{0x00, 0x40, 0x98, 0x60, 0x20};
    const std::vector<Layer> layers = layersOf(figure);
    std::vector<int> hues;
    for (const Layer& layer : layers) {
        if (!layer.colour || layer.kind == Layer::Kind::Area ||
            layer.colour->hsvSaturation() < 60) {
            continue;
        }
        const int hue = layer.colour->hsvHue();
        auto known = std::ranges::find_if(hues, [hue](int one) { return std::abs(one - hue) < 2; });
        if (known == hues.end()) {
            known = hues.insert(known, hue);
        }
        const std::size_t family = (known - hues.begin()) % greys.size();
        LayerStyle& style = styles[layer.key];
        style.colour = style.colour.value_or(QColor(greys[family], greys[family], greys[family]));
        if (layer.kind == Layer::Kind::Line && layer.key.endsWith(u"-%1"_s.arg(Qt::SolidLine))) {
            style.dashes = style.dashes.value_or(dashes[family]);
        } else if (layer.kind == Layer::Kind::Points && layer.key.endsWith(u"-0")) {
            style.marker = style.marker.value_or(markerCycle[family]);
        }
    }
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
                grey = qRound(250 - 230 * std::pow((step + share) / (ramp.size() - 1), 1.5));
            }
        }
    }
    return {grey, grey, grey, colour.alpha()};
}

void makeGrey(Figure& figure, const std::vector<QColor>& ramp)
{
    std::map<QRgb, QColor> known;
    const auto onScale = [&](QColor& colour) {
        const auto found = known.find(colour.rgba());
        colour = found != known.end() ? found->second : known[colour.rgba()] = greyOf(colour, ramp);
    };
    const auto plain = [](QColor& colour) { colour = greyOf(colour, {}); };
    std::ranges::for_each(figure.tiles, onScale, &Tile::colour);
    std::ranges::for_each(figure.markStyles, onScale, &MarkStyle::colour);
    std::ranges::for_each(figure.bands, plain, &Band::colour);
    std::ranges::for_each(figure.texts, plain, &FixedText::colour);
    for (auto* lines : {&figure.curves, &figure.links}) {
        std::ranges::for_each(*lines, [&](Curve& line) { plain(line.style.colour); });
    }
    for (KeyEntry& entry : figure.key) {
        std::ranges::for_each(entry.ramp, onScale);
        entry.mark ? onScale(entry.mark->colour) : void();
        entry.line ? plain(entry.line->colour) : void();
        entry.area ? plain(*entry.area) : void();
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
        line = {style.colour.value_or(line.colour), line.width, style.dashes.value_or(line.dashes)};
        return style.isHidden;
    }
    bool operator()(MarkStyle& mark) const
    {
        const LayerStyle style = styleOf(keys.of(mark));
        mark.colour = style.colour.value_or(mark.colour);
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

} // namespace

std::vector<Layer> layersOf(const Figure& figure)
{
    using enum Layer::Kind;
    const LayerKeys keys(figure);
    std::vector<Layer> layers;
    const auto add = [&](const Layer& layer) {
        if (std::ranges::count(layers, layer.key, &Layer::key) == 0) {
            layers.push_back(layer);
        }
    };
    const auto colourOf = [&](const MarkStyle& mark) {
        return keys.ramp().empty() ? std::optional(mark.colour) : std::nullopt;
    };
    const QStringList ofEntries = keys.of(figure.key);
    for (qsizetype index = 0; const KeyEntry& entry : figure.key) {
        const QString& key = ofEntries[index++];
        if (entry.line) {
            add({key, entry.labelHtml, Line, entry.line->colour, true});
        } else if (entry.mark) {
            add({key, entry.labelHtml, Points, colourOf(*entry.mark), true});
        } else {
            add({key, entry.ramp.empty() ? entry.labelHtml : Layers::tr("Colour scale"),
                 entry.area ? Area : Text, entry.area, true});
        }
    }
    std::vector<bool> isUsed(figure.markStyles.size());
    for (const Mark& mark : figure.marks) {
        if (const MarkStyle& style = figure.markStyles[mark.style];
            !isUsed[mark.style] && style.colour.alpha() > 0) {
            isUsed[mark.style] = true;
            add({keys.of(style), Layers::tr("Points"), Points, colourOf(style)});
        }
    }
    for (const auto* lines : {&figure.curves, &figure.links}) {
        for (const Curve& line : *lines) {
            add({LayerKeys::of(line.style), Layers::tr("Lines"), Line, line.style.colour});
        }
    }
    for (const Band& band : figure.bands) {
        add({LayerKeys::of(band.colour), Layers::tr("Band"), Area, band.colour});
    }
    for (const Tile& tile : figure.tiles) {
        if (keys.tilesShowValues()) {
            add({keys.of(tile), Layers::tr("Boxes"), Area});
            break;
        }
        add({keys.of(tile), Layers::tr("Boxes"), Area, tile.colour});
    }
    if (!figure.texts.empty()) {
        add({u"texts"_s, Layers::tr("Texts"), Text});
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
    for (MarkStyle& style : figure.markStyles) {
        isHidden.push_back(restyle(style));
    }
    // A label must not point at nothing.
    std::set<std::pair<double, double>> gone;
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
}

Figure overlaid(const std::vector<Figure>& figures, const QStringList& names)
{
    Figure all = figures.front();
    all.markStyles.clear();
    all.marks.clear();
    all.curves.clear();
    all.key.clear();
    // A term's details would be those of the first set alone.
    all.detailsOf = {};
    Bounds bounds;
    for (std::uint32_t set = 0; set < figures.size(); ++set) {
        const Figure& figure = figures[set];
        const QColor colour = ink::category(set);
        all.markStyles.push_back({markerCycle[set % markerCycle.size()], colour, 3.5});
        for (const Mark& mark : figure.marks) {
            all.marks.push_back({mark.at, mark.item, set});
        }
        for (const Curve& curve : figure.curves) {
            all.addCurve(curve.points, {colour, 1.2, curve.style.dashes});
        }
        for (const KeyEntry& entry : figure.key) {
            all.key.push_back(
                {Layers::tr("%1: %2").arg(names[set].toHtmlEscaped(), entry.labelHtml),
                 entry.mark ? std::optional(all.markStyles.back()) : std::nullopt,
                 entry.line ? std::optional(LineStyle{colour, 1.2, entry.line->dashes})
                            : std::nullopt});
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
