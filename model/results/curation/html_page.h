// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/report.h"
#include "model/results/table.h"

#include <QSize>

#include <memory>

namespace termfield {

/// An HtmlPage is a document that is written block by block, from plain text alone. Its template
/// escapes all of that, and it links the ids of terms, taxa and papers to their usual pages.
class HtmlPage
{
public:
    HtmlPage();
    ~HtmlPage();

    /// The level is 2, 3 or 4.
    void addHeading(int level, const QString& text);
    /// Adds nothing for an empty text.
    void addParagraph(const QString& text);
    void addCode(const QString& text);
    void addList(const QStringList& items, bool isNumbered = false);
    /// The columns with those keys, or else all that have a title. Adds nothing for an empty table.
    void addTable(const Table& table, std::vector<std::string> keys = {});
    void addReport(const Report& report);
    void addPicture(const QString& description, QSize pixels, const QByteArray& png);

    /// One page that needs no other file.
    QString render(const QString& title) const;

private:
    struct Blocks;
    std::unique_ptr<Blocks> m_blocks;
};

} // namespace termfield
