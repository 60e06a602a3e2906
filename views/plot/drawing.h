// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QByteArray>
#include <QImage>

#include <array>
#include <functional>
#include <optional>
#include <vector>

class QPainter;

namespace termfield {

enum class FigureFormat { Png, Svg, Pdf };
inline constexpr std::array figureFormats{FigureFormat::Png, FigureFormat::Svg, FigureFormat::Pdf};

QString suffixOf(FigureFormat format);
/// The format that a file's name asks for, if any.
std::optional<FigureFormat> figureFormatOf(const QString& path);

/// A Drawing is a page that is ready to be painted. The preview and every format paint the same
/// parts, and so cannot differ. It must be used on the GUI thread.
struct Drawing {
    struct Part {
        QString name;
        std::function<void(QPainter&)> paint;
    };
    /// A Group, such as a panel, has its name in an SVG file, and so do its parts.
    struct Group {
        QString name;
        std::vector<Part> parts;
        QTransform transform = {};
    };

    QSizeF size; ///< In the units in which the parts paint.
    QSizeF millimetres;
    QColor background = Qt::white;
    QString title = {};
    QString provenance = {};
    std::vector<Group> groups = {};

    /// Paints it over a box of the painter's device.
    void paint(QPainter& painter, const QRectF& box) const;
    // These throw Failure if memory runs out.
    QImage image(int dpi) const;
    QByteArray fileContent(FigureFormat format, int dpi) const;
};

/// Encodes an image as PNG, which is safe on any thread.
QByteArray encodePng(const QImage& image);

} // namespace termfield
