// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/figure_export.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "views/plot/figure_chart.h"
#include "views/plot/figure_style.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace termfield {
namespace {

constexpr double millimetresPerInch = 25.4;

QString creator()
{
    return QStringLiteral("Termfield " TERMFIELD_VERSION);
}

/// Smaller text is had by laying out a larger scene and shrinking it.
QSizeF sceneSize(const ExportOptions& options)
{
    constexpr QSizeF comfortable(480, 320);
    const QSizeF natural = options.millimetres / millimetresPerInch * figureDpi;
    const double fit =
        std::min(natural.width() / comfortable.width(), natural.height() / comfortable.height());
    const double automatic = std::clamp(figureTextPoints * fit, 6.0, figureTextPoints);
    return natural * figureTextPoints / options.textPoints.value_or(automatic);
}

void draw(QPaintDevice& device, QSizeF deviceSize, ChartState state, const ExportOptions& options)
{
    FigureChart chart;
    chart.setSize(sceneSize(options));
    state.showsTitle = options.showsTitle;
    state.isExport = true;
    state.themeColors = {options.isDark};
    chart.setState(std::move(state));
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    chart.scene().render(&painter, {QPointF(), deviceSize}, {}, Qt::IgnoreAspectRatio);
}

/// Mends what QSvgGenerator gets wrong or leaves out.
QByteArray polishedSvg(const QByteArray& generated, const Figure& figure, QSizeF millimetres)
{
    QString svg = QString::fromUtf8(generated);
    // It writes a group for every change of state, even if nothing is drawn in it.
    svg.remove(QRegularExpression(u"<g [^>]*>\\s*</g>\\s*"_s));
    const QString family = figureFont().family();
    svg.replace(u"font-family=\"%1\""_s.arg(family),
                u"font-family=\"%1, Arial, Helvetica, sans-serif\""_s.arg(family));

    const auto replaceFirst = [&svg](const char* pattern, const QString& text) {
        const auto match = QRegularExpression(QLatin1String(pattern)).match(svg);
        if (match.hasMatch()) {
            svg.replace(match.capturedStart(), match.capturedLength(), text);
        }
    };
    replaceFirst(R"(<svg width="[^"]*" height="[^"]*")",
                 QStringLiteral(R"(<svg width="%1mm" height="%2mm")")
                     .arg(millimetres.width())
                     .arg(millimetres.height()));
    // Whether it escapes these two depends on the version of Qt.
    const auto element = [](QStringView name, const QString& text) {
        return u"<%1>%2</%1>"_s.arg(name, withoutControls(text).toHtmlEscaped());
    };
    replaceFirst("<title>[^<]*</title>", element(u"title", figure.title));
    replaceFirst("<desc>[^<]*</desc>", element(u"desc", creator() + u". "_s + figure.provenance));
    return svg.toUtf8();
}

QByteArray renderSvg(const ChartState& state, const ExportOptions& options)
{
    const QSizeF size = sceneSize(options);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(qRound(figureDpi));
    generator.setSize(size.toSize());
    generator.setViewBox(QRectF(QPointF(), size));
    generator.setTitle(creator());
    generator.setDescription(creator());
    draw(generator, size, state, options);
    return polishedSvg(buffer.data(), *state.figure, options.millimetres);
}

QByteArray renderPdf(const ChartState& state, const ExportOptions& options)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(withoutControls(state.figure->title));
    writer.setCreator(creator() + u". "_s + withoutControls(state.figure->provenance, u"\n"));
    writer.setPageSize(
        QPageSize(options.millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    draw(writer, QSizeF(writer.width(), writer.height()), state, options);
    return buffer.data();
}

} // namespace

QString suffixOf(FigureFormat format)
{
    return std::array{u"png"_s, u"svg"_s, u"pdf"_s}[static_cast<std::size_t>(format)];
}

ChartState homeState(FigurePointer figure)
{
    ChartState state;
    state.viewport.view = figure->homeView();
    state.figure = std::move(figure);
    return state;
}

QImage renderImage(const ChartState& state, const ExportOptions& options)
{
    QImage image(options.pixels(), QImage::Format_RGB32);
    if (image.isNull()) {
        throw Failure(QCoreApplication::translate(
            "Figure", "There is not enough memory for an image this large. Lower the resolution."));
    }
    image.fill(ThemeColors{options.isDark}(Qt::white));
    draw(image, image.size(), state, options);
    // Only now: Qt would scale the text by the image's resolution.
    const int dotsPerMetre = qRound(options.dpi * 1000 / millimetresPerInch);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    image.setText(u"Title"_s, withoutControls(state.figure->title));
    image.setText(u"Description"_s, withoutControls(state.figure->provenance, u"\n"));
    image.setText(u"Software"_s, creator());
    return image;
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

QByteArray renderFigure(const ChartState& state, FigureFormat format, const ExportOptions& options)
{
    switch (format) {
    case FigureFormat::Svg:
        return renderSvg(state, options);
    case FigureFormat::Pdf:
        return renderPdf(state, options);
    case FigureFormat::Png:
        break;
    }
    return encodePng(renderImage(state, options));
}

} // namespace termfield
