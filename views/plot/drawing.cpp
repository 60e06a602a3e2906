// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/drawing.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "views/plot/figure_style.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace termfield {
namespace {

QString creator()
{
    return QStringLiteral("Termfield " TERMFIELD_VERSION);
}

void paintPart(QPainter& painter, const Drawing::Group& group, const Drawing::Part& part)
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.setTransform(group.transform, true);
    part.paint(painter);
    painter.restore();
}

/// The elements of one part. QSvgGenerator cannot name a group, so each part gets a generator of
/// its own. Empty if the part draws nothing.
QString svgOf(const Drawing& drawing, const Drawing::Group& group, const Drawing::Part& part)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(qRound(figureDpi));
    generator.setSize(drawing.size.toSize());
    QPainter painter(&generator);
    paintPart(painter, group, part);
    painter.end();

    QString svg = QString::fromUtf8(buffer.data());
    svg = svg.sliced(svg.indexOf(u"<g "));
    svg.truncate(svg.lastIndexOf(u"</svg>"));
    // It writes a group for every change of state, even if nothing is drawn in it. The second pass
    // removes the outermost group if that leaves it empty.
    static const QRegularExpression emptyGroup(u"<g [^>]*>\\s*</g>\\s*"_s);
    svg.remove(emptyGroup).remove(emptyGroup);
    const QString family = figureFont().family();
    return svg.replace(u"font-family=\"%1\""_s.arg(family),
                       u"font-family=\"%1, Arial, Helvetica, sans-serif\""_s.arg(family));
}

QByteArray svgFile(const Drawing& drawing)
{
    const auto escaped = [](const QString& text) { return withoutControls(text).toHtmlEscaped(); };
    QString svg = uR"(<?xml version="1.0" encoding="UTF-8"?>
<svg width="%1mm" height="%2mm" viewBox="0 0 %3 %4" xmlns="http://www.w3.org/2000/svg" version="1.2" baseProfile="tiny">
)"_s.arg(drawing.millimetres.width())
                      .arg(drawing.millimetres.height())
                      .arg(drawing.size.width())
                      .arg(drawing.size.height());
    svg += u"<title>%1</title>\n<desc>%2</desc>\n"_s.arg(
        escaped(drawing.title), escaped(creator() + u". "_s + drawing.provenance));
    svg += u"<rect id=\"background\" width=\"%1\" height=\"%2\" fill=\"%3\"/>\n"_s
               .arg(drawing.size.width())
               .arg(drawing.size.height())
               .arg(drawing.background.name());
    for (const Drawing::Group& group : drawing.groups) {
        svg += u"<g id=\"%1\">\n"_s.arg(group.name);
        for (const Drawing::Part& part : group.parts) {
            if (const QString elements = svgOf(drawing, group, part); !elements.isEmpty()) {
                svg += u"<g id=\"%1-%2\">\n"_s.arg(group.name, part.name) + elements + u"</g>\n"_s;
            }
        }
        svg += u"</g>\n"_s;
    }
    return (svg + u"</svg>\n"_s).toUtf8();
}

QByteArray pdfFile(const Drawing& drawing)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(withoutControls(drawing.title));
    writer.setCreator(creator() + u". "_s + withoutControls(drawing.provenance, u"\n"));
    writer.setPageSize(
        QPageSize(drawing.millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    QPainter painter(&writer);
    drawing.paint(painter, QRectF(0, 0, writer.width(), writer.height()));
    painter.end();
    return buffer.data();
}

} // namespace

QString suffixOf(FigureFormat format)
{
    return std::array{u"png"_s, u"svg"_s, u"pdf"_s}[static_cast<std::size_t>(format)];
}

std::optional<FigureFormat> figureFormatOf(const QString& path)
{
    for (const FigureFormat format : figureFormats) {
        if (path.endsWith(u'.' + suffixOf(format), Qt::CaseInsensitive)) {
            return format;
        }
    }
    return std::nullopt;
}

void Drawing::paint(QPainter& painter, const QRectF& box) const
{
    painter.save();
    painter.fillRect(box, background);
    painter.translate(box.topLeft());
    painter.scale(box.width() / size.width(), box.height() / size.height());
    for (const Group& group : groups) {
        for (const Part& part : group.parts) {
            paintPart(painter, group, part);
        }
    }
    painter.restore();
}

QImage Drawing::image(int dpi) const
{
    QImage image((millimetres / millimetresPerInch * dpi).toSize(), QImage::Format_RGB32);
    if (image.isNull()) {
        throw Failure(QCoreApplication::translate(
            "Figure", "There is not enough memory for an image this large. Lower the resolution."));
    }
    QPainter painter(&image);
    paint(painter, image.rect());
    painter.end();
    // Only now: Qt would scale the text by the image's resolution.
    const int dotsPerMetre = qRound(dpi * 1000 / millimetresPerInch);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    image.setText(u"Title"_s, withoutControls(title));
    image.setText(u"Description"_s, withoutControls(provenance, u"\n"));
    image.setText(u"Software"_s, creator());
    return image;
}

QByteArray Drawing::fileContent(FigureFormat format, int dpi) const
{
    if (format == FigureFormat::Png) {
        return encodePng(image(dpi));
    }
    return format == FigureFormat::Svg ? svgFile(*this) : pdfFile(*this);
}

QByteArray encodePng(const QImage& image)
{
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) {
        throw Failure(
            QCoreApplication::translate("Figure", "The image could not be encoded as PNG."));
    }
    return buffer.data();
}

} // namespace termfield
