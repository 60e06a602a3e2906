// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/web_links.h"

#include "model/core/strings.h"

#include <QHash>
#include <QRegularExpression>

namespace termfield {
namespace {

/// The usual page of an id; empty if its prefix has none.
QString usualPage(const QString& prefix, const QString& number)
{
    static const QHash<QString, QString> pages{
        {u"GO"_s, u"https://amigo.geneontology.org/amigo/term/GO:%1"_s},
        {u"HP"_s, u"https://hpo.jax.org/browse/term/HP:%1"_s},
        {u"NCBITaxon"_s, u"https://www.ncbi.nlm.nih.gov/Taxonomy/Browser/wwwtax.cgi?id=%1"_s},
        {u"DOI"_s, u"https://doi.org/%1"_s},
        {u"doi"_s, u"https://doi.org/%1"_s},
        {u"PMID"_s, u"https://pubmed.ncbi.nlm.nih.gov/%1/"_s}};
    static const QStringList inOboLibrary =
        u"BFO CHEBI CL DOID ECO ENVO FBbt MONDO MP OBI PATO PO PR SO UBERON WBbt ZFA"_s.split(u' ');
    if (inOboLibrary.contains(prefix)) {
        return u"http://purl.obolibrary.org/obo/%1_%2"_s.arg(prefix, number);
    }
    return pages.contains(prefix) ? pages[prefix].arg(number) : QString();
}

} // namespace

std::vector<WebLink> webLinksIn(const QString& text)
{
    static const QRegularExpression id(
        uR"(\b(?|(DOI|doi):(10\.[0-9]+/[\w./()-]*\w)|([A-Za-z]+):([0-9]+)\b))"_s);
    std::vector<WebLink> links;
    for (const QRegularExpressionMatch& match : id.globalMatch(text)) {
        if (const QString page = usualPage(match.captured(1), match.captured(2)); !page.isEmpty()) {
            links.push_back({match.capturedStart(), match.captured(), QUrl(page)});
        }
    }
    return links;
}

QUrl webPageOf(const QString& text)
{
    if (QUrl url(text, QUrl::StrictMode); url.isValid() && !url.host().isEmpty() &&
                                          (url.scheme() == u"http" || url.scheme() == u"https")) {
        return url;
    }
    const std::vector<WebLink> links = webLinksIn(text);
    return links.empty() ? QUrl() : links.front().url;
}

} // namespace termfield
