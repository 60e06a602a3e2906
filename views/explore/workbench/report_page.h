// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/qt/workbench/dossier.h"

#include <QImage>

namespace termfield {

/// A report on a study: one page of HTML that needs no other file, a PDF of it, or Markdown.
class ReportPage
{
    Q_DECLARE_TR_FUNCTIONS(ReportPage)

public:
    /// By analysis.
    using Pictures = std::vector<std::vector<QImage>>;

    /// html, pdf and md.
    static QStringList suffixes();
    /// On the GUI thread.
    static std::vector<QImage> drawFigures(const Dossier& dossier, std::size_t analysis);
    /// On any thread. The findings must have been tested. Markdown is a ticket for each finding,
    /// and needs no pictures.
    static QByteArray content(const Dossier& dossier, const Pictures& pictures,
                              const QString& suffix);

private:
    static QString html(const Dossier& dossier, const Pictures& pictures);
    static QString section(const Dossier& dossier, std::size_t index,
                           const std::vector<QImage>& pictures);
    static QByteArray pdf(const QString& html);
};

} // namespace termfield
