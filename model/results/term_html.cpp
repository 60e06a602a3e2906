// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/term_html.h"

#include "model/core/strings.h"
#include "model/results/analysis_tables.h"
#include "model/results/sentences.h"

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

QString heading(const QString& text)
{
    return u"<p style='margin:10px 0 2px 0'><b>"_s + text.toHtmlEscaped() + u"</b></p>"_s;
}

} // namespace

QString TermHtml::page() const
{
    const Analysis& analysis = *m_analysis;
    const Term& term = analysis.term(m_node);
    QString html = u"<p style='margin:0'><b style='font-size:large'>%1</b><br>%2</p>"_s.arg(
        escaped(term.label()), quiet(escaped(term.id)));
    html += paragraph(Sentences::subtree(analysis, m_node).toHtmlEscaped());
    if (analysis.usage.annotations() > 0) {
        html += paragraph(Sentences::term(analysis, m_node).toHtmlEscaped());
    }
    if (!term.definition.empty()) {
        html += heading(tr("Definition")) +
                escaped(term.definition).prepend(u"<div>").append(u"</div>");
    }
    html += heading(tr("This term")) +
            numbers(AnalysisTables::terms(m_analysis),
                    {"leaf_descendants", "count", "propagated_count", "expected", "beta_delta_v",
                     "shrunken_field", "log10_p", "log10_q", "prior", "delta_v",
                     "delta_v_thresholded", "v_estimated", "v_intrinsic"});
    if (!analysis.dag.isLeaf(m_node)) {
        html += heading(tr("Its subtree, tested on its own")) +
                numbers(AnalysisTables::subtrees(m_analysis),
                        {"terms", "terms_used", "annotations", "beta_delta_v", "log10_p"});
    }
    html += relatives(tr("Parents"), analysis.dag.parents(m_node)) +
            relatives(tr("Children"), analysis.dag.children(m_node));

    QStringList synonyms;
    for (const Synonym& synonym : analysis.ontology->synonymsOf(analysis.dag.term(m_node))) {
        synonyms << escaped(synonym.text);
    }
    return synonyms.isEmpty()
               ? html
               : html + heading(tr("Synonyms")) + u"<div>"_s + synonyms.join(u"; ") + u"</div>"_s;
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
    return u"<table width='100%' cellspacing='0' cellpadding='1'>"_s + rows + u"</table>"_s;
}

QString TermHtml::relationsBetween(Node child, Node parent) const
{
    const Ontology& ontology = *m_analysis->ontology;
    QStringList names;
    for (const Link& link : ontology.linksFrom(m_analysis->dag.term(child))) {
        if (link.parent == m_analysis->dag.term(parent)) {
            names << escaped(ontology.relations()[link.relation]);
        }
    }
    return names.join(u", ");
}

QString TermHtml::relatives(const QString& title, std::span<const Node> nodes) const
{
    constexpr std::size_t listed = 60;
    QString html = nodes.empty() ? QString() : heading(title);
    for (const Node other : nodes.first(std::min(nodes.size(), listed))) {
        const bool isChild = m_analysis->dag.depth(other) > m_analysis->dag.depth(m_node);
        html += u"<div><a href='node:%1' style='text-decoration:none'>%2</a> %3</div>"_s.arg(
            QString::number(other), escaped(m_analysis->term(other).label()),
            quiet(isChild ? relationsBetween(other, m_node) : relationsBetween(m_node, other)));
    }
    if (nodes.size() > listed) {
        html += paragraph(quiet(tr("and %L1 more, in the tree").arg(nodes.size() - listed)));
    }
    return html;
}

} // namespace termfield
