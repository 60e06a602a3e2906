// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/html_page.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/web_links.h"

#include <QFile>

#include <kainjow/mustache.hpp>

namespace termfield {
namespace {

using Data = kainjow::mustache::data;
using Members = kainjow::mustache::object;

std::string pageText(const QString& text)
{
    return withoutControls(text).toStdString();
}

/// The text in pieces, of which the ids have links.
Members linkedText(const QString& text)
{
    Data pieces(Data::type::list);
    qsizetype done = 0;
    for (const WebLink& link : webLinksIn(text)) {
        pieces << Members{{"text", pageText(text.mid(done, link.start - done))},
                          {"id", pageText(link.id)},
                          {"link", link.url.toEncoded().toStdString()}};
        done = link.start + link.id.size();
    }
    return {{"pieces", pieces << Members{{"text", pageText(text.mid(done))}}}};
}

Data tableCell(const QString& text, bool isNumber = false)
{
    Members cell = linkedText(text);
    cell["align"] = isNumber ? "right" : "left";
    return cell;
}

std::string resourceText(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed().toStdString() : std::string();
}

} // namespace

struct HtmlPage::Blocks {
    void add(const std::string& kind, const Members& content) { all << Members{{kind, content}}; }

    Data all{Data::type::list};
};

HtmlPage::HtmlPage() : m_blocks(std::make_unique<Blocks>()) {}
HtmlPage::~HtmlPage() = default;

void HtmlPage::addHeading(int level, const QString& text)
{
    m_blocks->add("heading", {{"level", std::to_string(level)}, {"text", pageText(text)}});
}

void HtmlPage::addParagraph(const QString& text)
{
    if (!text.isEmpty()) {
        m_blocks->add("paragraph", linkedText(text));
    }
}

void HtmlPage::addCode(const QString& text)
{
    m_blocks->add("code", {{"text", pageText(text)}});
}

void HtmlPage::addList(const QStringList& items, bool isNumbered)
{
    Data entries(Data::type::list);
    for (const QString& item : items) {
        entries << linkedText(item);
    }
    if (!items.isEmpty()) {
        m_blocks->add("list", {{"tag", isNumbered ? "ol" : "ul"}, {"items", entries}});
    }
}

void HtmlPage::addTable(const Table& table, std::vector<std::string> keys)
{
    if (table.rowCount == 0) {
        return;
    }
    for (const Column& column : keys.empty() ? table.columns : std::vector<Column>()) {
        keys.insert(keys.end(), column.title.isEmpty() ? 0 : 1, column.key);
    }
    const auto cellsOf = [&](const auto& textOf) {
        Data cells(Data::type::list);
        for (const std::string& key : keys) {
            cells << tableCell(textOf(table.column(key)),
                               table.column(key).kind != Column::Kind::Text);
        }
        return cells;
    };
    Data rows(Data::type::list);
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        rows << Members{{"shaded", row % 2 == 0}, {"cells", cellsOf([row](const Column& column) {
                                                       return column.display(row, fileLocale());
                                                   })}};
    }
    m_blocks->add("table", {{"titles", cellsOf([](const Column& column) { return column.title; })},
                            {"rows", rows}});
}

void HtmlPage::addReport(const Report& report)
{
    for (const ReportSection& section : report) {
        Data rows(Data::type::list);
        for (const auto& [label, value, explanation] : section.rows) {
            rows << Members{{"label", pageText(label)},
                            {"value", pageText(value)},
                            {"explanation", pageText(explanation)}};
        }
        addHeading(4, section.title);
        m_blocks->add("facts", {{"rows", rows}});
        addParagraph(section.remark);
    }
}

void HtmlPage::addPicture(const QString& description, QSize pixels, const QByteArray& png)
{
    constexpr int width = 560;
    // Off the GUI thread, QTextDocument does not scale the height along with the width.
    m_blocks->add(
        "picture",
        {{"width", std::to_string(width)},
         {"height", std::to_string(qRound(1.0 * width * pixels.height() / pixels.width()))},
         {"text", pageText(description)},
         {"png", png.toBase64().toStdString()}});
}

QString HtmlPage::render(const QString& title) const
{
    const kainjow::mustache::partial linked = [text = resourceText(u":/report/linked.mustache"_s)] {
        return text;
    };
    return toQString(kainjow::mustache::mustache(resourceText(u":/report/page.mustache"_s))
                         .render(Members{{"title", pageText(title)},
                                         {"blocks", m_blocks->all},
                                         {"linked", linked}})) +
           u'\n';
}

} // namespace termfield
