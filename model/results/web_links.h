// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QString>
#include <QUrl>

#include <vector>

namespace termfield {

/// A WebLink is an id in a text, with the page where a term, a taxon or a paper is usually read.
struct WebLink {
    qsizetype start = 0;
    QString id;
    QUrl url; ///< Always http or https.
};

/// The ids in the text whose prefix has a usual page, in their order.
std::vector<WebLink> webLinksIn(const QString& text);

/// The page of the first such id, or the text itself if it is a web address, as the id of a SKOS
/// concept is. It is empty if there is none.
QUrl webPageOf(const QString& text);

} // namespace termfield
