// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/term_html.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/analysis_tables.h"
#include "model/results/data_words.h"
#include "model/results/report.h"
#include "model/results/sentences.h"
#include "model/results/web_links.h"

namespace termfield {
namespace {

QString escaped(std::string_view text)
{
    return withoutControls(toQString(text)).toHtmlEscaped();
}

QString quiet(const QString& html)
{
    return u"<span class='quiet'>%1</span>"_s.arg(html);
}

QString paragraph(const QString& html)
{
    return html.isEmpty() ? html : u"<p style='margin:6px 0'>"_s + html + u"</p>"_s;
}

QString tableOfRows(const QString& rows)
{
    return u"<table width='100%' cellspacing='0' cellpadding='1'>"_s + rows + u"</table>"_s;
}

/// The id as a link to its page, if it has one.
QString linkedId(std::string_view id)
{
    const QUrl page = webPageOf(toQString(id));
    return page.isEmpty() ? escaped(id)
                          : htmlLink(page, withoutControls(toQString(id)) + u"\u00a0↗"_s);
}

} // namespace

QString TermHtml::page(const QString& remarks, const References& references) const
{
    const Analysis& analysis = *m_analysis;
    const Term& term = analysis.term(m_node);
    QString html = u"<p style='margin:0'><span class='name'>%1</span><br>%2</p>"_s.arg(
        escaped(term.label()), quiet(linkedId(term.id)));
    if (m_sets.sets.size() > 1) {
        // An item of the worklist may be about another set than the one that is shown.
        html += htmlHeading(m_analysis == m_sets.pool.analysis
                                ? tr("In all sets together")
                                : tr("In %1").arg(excerpt(m_sets.shown.set.name)));
    }
    html += verdict() + paragraph(Sentences::subtree(analysis, m_node).toHtmlEscaped()) +
            paragraph(remarks.toHtmlEscaped());
    if (analysis.usage.annotations() > 0) {
        html += paragraph(Sentences::term(analysis, m_node).toHtmlEscaped());
    }
    html += useInSets() + relatives(tr("Parents"), analysis.dag.parents(m_node)) +
            relatives(tr("Children"), analysis.dag.children(m_node)) + papers(references);
    if (!term.definition.empty()) {
        html += htmlHeading(tr("Definition")) + u"<div>%1</div>"_s.arg(escaped(term.definition));
    }
    QStringList synonyms;
    for (const Synonym& synonym : analysis.ontology->synonymsOf(analysis.dag.term(m_node))) {
        synonyms << escaped(synonym.text);
    }
    if (!synonyms.isEmpty()) {
        html += htmlHeading(tr("Synonyms")) + u"<div>%1</div>"_s.arg(synonyms.join(u"; "));
    }
    return html + statistics();
}

/// A finding leads with its subtree, and any other term with its own count.
QString TermHtml::verdict() const
{
    const Analysis& analysis = *m_analysis;
    const auto large = [](const QString& html, const QString& subject) {
        return u"<p style='margin:8px 0 0 0'><span class='name'>%1</span> %2</p>"_s.arg(
            html, quiet(subject.toHtmlEscaped()));
    };
    if (const Finding* finding = analysis.finding(m_node)) {
        return large(
            htmlVerdict(finding->test.shift, Sentences::ratio(analysis, m_node, finding->test)),
            Sentences::qualified(tr("with its subtree"), analysis, *finding));
    }
    const std::optional<double> ratio = analysis.useRatio(m_node);
    if (!ratio) {
        return {};
    }
    const QString words = Sentences::ratio(*ratio, analysis.isSubtreeUsed[m_node]);
    return large(analysis.result(m_node)->significant ? htmlVerdict(1 - *ratio, words)
                                                      : words.toHtmlEscaped(),
                 tr("the term alone"));
}

QString TermHtml::useInSets() const
{
    if (m_sets.sets.size() < 2) {
        return {};
    }
    QString rows;
    for (const SetAnalyses::Member& member : m_sets.sets) {
        const Analysis& own = *member.analysis;
        // Sets are compared by the plain test, since each has other findings to allow for.
        const SubtreeTest* test = own.subtreeTest(m_node);
        const SubtreeTotals& totals = own.totals[m_node];
        QString use = own.applies(m_node) ? QString() : quiet(tr("inapplicable"));
        if (test) {
            const QString words = Sentences::ratio(own, m_node, *test);
            use = std::abs(test->signal()) > 3 ? htmlVerdict(test->shift, words)
                                               : words.toHtmlEscaped();
        }
        const QString count =
            own.dag.isLeaf(m_node) || totals.terms == 0
                ? countText(own.usage.direct[m_node])
                : u"%1/%2"_s.arg(countText(totals.usedTerms), countText(totals.terms));
        rows +=
            u"<tr><td style='white-space:nowrap'>%1</td><td align='right'>%2</td><td align='right'>%3</td></tr>"_s
                .arg(escaped(member.set.name), quiet(count), use);
    }
    return htmlHeading(m_analysis->dag.isLeaf(m_node) ? tr("Annotations in each set")
                                                      : tr("Its terms in each set")) +
           tableOfRows(rows);
}

QString TermHtml::papers(const References& references)
{
    constexpr int listed = 5;
    QStringList rows;
    for (const auto& [count, reference] : references) {
        if (const QUrl page = webPageOf(toQString(reference));
            !page.isEmpty() && rows.size() < listed) {
            rows << u"<tr><td>%1</td><td align='right'>%2</td></tr>"_s.arg(
                htmlLink(page, excerpt(reference) + u"\u00a0↗"_s),
                quiet(tr("%Ln row(s)", nullptr, static_cast<int>(count))));
        }
    }
    return rows.isEmpty()
               ? QString()
               : htmlHeading(tr("Most cited papers")) + tableOfRows(rows.join(QString()));
}

QString TermHtml::statistics() const
{
    Table terms = AnalysisTables::terms(m_analysis);
    // Unlike a table's heading, this has room for the words.
    std::ranges::find(terms.columns, "leaf_descendants", &Column::key)->title =
        tr("Leaf descendants");
    QString html = htmlHeading(tr("This term in numbers")) +
                   numbers(terms, {"leaf_descendants", "count", "propagated_count", "expected",
                                   "beta_delta_v", "shrunken_field", "log10_p", "log10_q", "prior",
                                   "delta_v", "delta_v_thresholded", "v_estimated", "v_intrinsic"});
    if (!m_analysis->dag.isLeaf(m_node)) {
        html += htmlHeading(tr("Its subtree, tested on its own")) +
                numbers(AnalysisTables::subtrees(m_analysis),
                        {"terms", "terms_used", "annotations", "beta_delta_v", "log10_p"});
    }
    return html;
}

QString TermHtml::numbers(const Table& table, std::initializer_list<const char*> keys) const
{
    QString rows;
    for (const char* key : keys) {
        const Column& column = table.column(key);
        if (const QString value = column.display(m_node); !value.isEmpty()) {
            // The tooltip is rich text too, so that it wraps.
            const QString help = u"<qt>%1</qt>"_s.arg(column.help.toHtmlEscaped());
            rows +=
                u"<tr><td><span title=\"%1\">%2</span></td><td align='right'>%3</td></tr>"_s.arg(
                    help.toHtmlEscaped(), column.title.toHtmlEscaped(), value.toHtmlEscaped());
        }
    }
    return tableOfRows(rows);
}

QString TermHtml::relationsBetween(Node child, Node parent) const
{
    const Ontology& ontology = *m_analysis->ontology;
    QStringList names;
    for (const Link& link : ontology.linksFrom(m_analysis->dag.term(child))) {
        // The usual relation goes without saying.
        if (const std::string_view name = ontology.relations()[link.relation];
            link.parent == m_analysis->dag.term(parent) && name != isARelation) {
            names << DataWords::relation(ontology, name).toHtmlEscaped();
        }
    }
    return names.join(u", ");
}

QString TermHtml::relatives(const QString& title, std::span<const Node> nodes) const
{
    constexpr std::size_t listed = 12;
    QString html = nodes.empty() ? QString() : htmlHeading(title);
    for (const Node other : nodes.first(std::min(nodes.size(), listed))) {
        const bool isChild = m_analysis->dag.depth(other) > m_analysis->dag.depth(m_node);
        html += u"<div><a href='node:%1'>%2</a> %3</div>"_s.arg(
            QString::number(other), escaped(m_analysis->term(other).label()),
            quiet(isChild ? relationsBetween(other, m_node) : relationsBetween(m_node, other)));
    }
    if (nodes.size() > listed) {
        html += paragraph(quiet(tr("and %L1 more, in the tree").arg(nodes.size() - listed)));
    }
    return html;
}

} // namespace termfield
