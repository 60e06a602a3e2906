// SPDX-License-Identifier: GPL-3.0-only
#include "model/figures/sheet/greyscale.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <set>

namespace termfield {
namespace {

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

} // namespace

void chooseGreys(const std::vector<Layer>& layers, std::map<QString, LayerStyle>& styles)
{
    constexpr std::array greys{0x00, 0x68, 0xa0, 0x38, 0x84};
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

} // namespace termfield
