// SPDX-License-Identifier: GPL-3.0-only
#include "views/plot/report_export.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/explore/explore_figures.h"
#include "model/results/curation/report_page.h"
#include "views/plot/figure_export.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>

namespace termfield {
namespace {

QByteArray printedPdf(const QString& html)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QTextDocument document;
    QFont font(u"Liberation Sans"_s, 9);
    document.setDefaultFont(font);
    document.setHtml(html);
    QPdfWriter writer(&buffer);
    writer.setResolution(96);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({});
    writer.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
    writer.setCreator(u"Termfield "_s + QCoreApplication::applicationVersion());
    document.print(&writer);
    return buffer.data();
}

} // namespace

QStringList reportSuffixes()
{
    return {u"html"_s, u"pdf"_s, u"md"_s};
}

ReportImages drawReportImages(const ReportData& reportData, const QString& suffix)
{
    ReportImages images(reportData.study.analyses.size());
    for (std::size_t index = 0; index < images.size() && suffix != u"md"; ++index) {
        for (const ExplorePlot& plot : explorePlots()) {
            if (!plot.isInReport) {
                continue;
            }
            const auto figure =
                std::make_shared<Figure>(plot.figure({.analysis = reportData.study.analyses[index],
                                                      .inputs = reportData.inputs,
                                                      .locale = fileLocale(),
                                                      .study = &reportData.study}));
            if (figure->emptyMessage.isEmpty()) {
                images[index].push_back(renderImage(homeState(figure), {{165, 105}, 192}));
            }
        }
    }
    return images;
}

QByteArray renderReport(const ReportData& reportData, const ReportImages& images,
                        const QString& suffix)
{
    if (suffix == u"md") {
        return ReportPage::markdown(reportData).toUtf8();
    }
    ReportPage::Pictures pictures(images.size());
    for (std::size_t index = 0; index < images.size(); ++index) {
        for (const QImage& image : images[index]) {
            pictures[index].push_back({image.text(u"Title"_s), image.size(), encodePng(image)});
        }
    }
    const QString html = ReportPage::html(reportData, pictures);
    return suffix == u"pdf" ? printedPdf(html) : html.toUtf8();
}

} // namespace termfield
