// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/overview.h"

#include "model/core/failure.h"
#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/data_words.h"
#include "model/results/report.h"
#include "model/results/sentences.h"
#include "model/results/study_warnings.h"
#include "model/support/analysis_error.h"
#include "model/support/parallel.h"

#include <QFileInfo>

#include <algorithm>

namespace termfield {
namespace {

using TargetKind = Overview::Target::Kind;

QString linkTo(const Overview::Target& target, const QString& text)
{
    return htmlLink(target.url(), text);
}

/// A number of items, and the place where they are listed.
using Count = std::pair<std::size_t, Overview::Target>;

/// Each number but 0 leads to its place, and the title to the first of those.
QString countRow(const QString& title, const std::vector<Count>& counts)
{
    QString cells;
    for (const auto& [count, target] : counts) {
        cells += u"<td align='right' class='figure'>%1</td>"_s.arg(
            count == 0 ? u"<span class='quiet'>0</span>"_s : linkTo(target, countText(count)));
    }
    const auto first = std::ranges::find_if(counts, &Count::first);
    return u"<tr><td valign='middle' style='white-space:nowrap'>%1</td>%2</tr>"_s.arg(
        first == counts.end() ? title.toHtmlEscaped() : linkTo(first->second, title), cells);
}

/// The strongest local finding, or else the strongest of all; null if there is none.
const Finding* leadingFinding(const Analysis& analysis)
{
    const auto& findings = analysis.subtrees.findings;
    const auto leading = std::ranges::min_element(
        findings, {}, [&](const Finding& one) { return analysis.isBroad(one); });
    return leading == findings.end() ? nullptr : &*leading;
}

} // namespace

QUrl Overview::Target::url() const
{
    return {u"overview:%1/%2/%3"_s.arg(static_cast<int>(kind))
                .arg(analysis)
                .arg(QString::fromLatin1(name.toUtf8().toHex()))};
}

Overview::Target Overview::Target::fromUrl(const QUrl& url)
{
    const QStringList parts = url.path().split(u'/');
    return {static_cast<Kind>(parts.value(0).toInt()), parts.value(1).toUInt(),
            QString::fromUtf8(QByteArray::fromHex(parts.value(2).toLatin1()))};
}

Overview::Overview(Inputs inputs, const Study& shown, const AnalysisOptions& options,
                   const Progress& progress)
    : m_inputs(std::move(inputs))
{
    const AnalysisOptions all = withEveryNamespace(options, *m_inputs.dataset.ontology);
    m_study = all == options ? shown : explainingErrors(m_inputs, [&] {
        return runStudy(m_inputs.dataset, all, progress, {&shown});
    });
    m_warnings = exportedWarnings(m_inputs, m_study);
    const std::vector kinds = CandidateList::all();
    m_lists.resize(kinds.size());
    parallelFor(kinds.size(), options.threads, [&](std::size_t kind) {
        for (std::size_t index = 0; index < m_study.analyses.size(); ++index) {
            progress.throwIfCancelled();
            m_lists[kind].emplace_back(
                kinds[kind], std::make_shared<const SetAnalyses>(m_study, index), Notes());
        }
    });
}

QString Overview::summary() const
{
    const Study& whole = m_study.whole();
    std::size_t terms = 0;
    std::size_t used = 0;
    for (const auto& analysis : whole.analyses) {
        terms += analysis->dag.size();
        used += analysis->dag.size() - std::ranges::count(analysis->usage.direct, 0U);
    }
    if (m_inputs.annotationFiles.empty()) {
        return tr("It has %Ln term(s). Drop a file of annotations on this window to see how they "
                  "are used.",
                  nullptr, static_cast<int>(terms));
    }
    QStringList sentences{
        tr("%1 of its %2 terms are in use, which is %3%.")
            .arg(countText(used), countText(terms), countText(100.0 * used / terms))};
    if (m_study.pool) {
        QStringList names;
        for (const auto& set : m_study.sets) {
            names << excerpt(set->name());
        }
        sentences << tr("The annotations come in %1 sets: %2.")
                         .arg(countText(names.size()), names.join(u", "));
    } else if (const Analysis& first = *m_study.analyses.front(); m_study.analyses.size() == 1) {
        sentences << tr("The annotations are of %1.")
                         .arg(DataWords::counted(first.objectKind, first.objects));
    }
    return sentences.join(u' ');
}

QString Overview::leadingFindings() const
{
    // What one set alone lacks is often only about other organisms.
    const Study& whole = m_study.whole();
    QString html;
    for (std::size_t index = 0; index < whole.analyses.size(); ++index) {
        const Analysis& analysis = *whole.analyses[index];
        QString text = Sentences::findingsSummary(analysis).toHtmlEscaped();
        if (const Finding* finding = leadingFinding(analysis)) {
            const QString name =
                linkTo({TargetKind::Term, index, toQString(analysis.term(finding->node).id)},
                       Sentences::termLabel(analysis, finding->node));
            text = tr("%1: %2").arg(
                name, htmlVerdict(finding->test.shift,
                                  Sentences::ratio(analysis, finding->node, finding->test)) +
                          Sentences::qualified({}, analysis, *finding).toHtmlEscaped());
        }
        html += u"<p class='tight'><span class='quiet'>%1</span> %2</p>"_s.arg(
            m_study.analyses.size() > 1 ? Sentences::scopeName(analysis).toHtmlEscaped() + u" ·"_s
                                        : QString(),
            text);
    }
    const QString heading =
        m_study.pool ? tr("What stands out most in all sets together") : tr("What stands out most");
    html.prepend(htmlHeading(heading));
    if (const QString caveat = Sentences::speciesCaveat(m_study); !caveat.isEmpty()) {
        html += u"<p>%1 %2</p>"_s.arg(caveat.toHtmlEscaped(),
                                      linkTo({TargetKind::Data}, tr("Open the Data panel.")));
    }
    return html;
}

QString Overview::warnings() const
{
    if (m_warnings.isEmpty()) {
        return {};
    }
    QString html = htmlHeading(tr("%Ln warning(s)", nullptr, static_cast<int>(m_warnings.size()))) +
                   u"<table width='100%' cellspacing='0' cellpadding='4'>"_s;
    for (const QString& warning : m_warnings) {
        html +=
            u"<tr><td class='warning'>%1</td></tr>"_s.arg(withoutControls(warning).toHtmlEscaped());
    }
    return html + u"</table><p class='tight'>%1</p>"_s.arg(
                      linkTo({TargetKind::Input}, tr("See what became of every row.")));
}

QString Overview::findingRows() const
{
    QString rows;
    const auto add = [&](const Study& study, const QString& title) {
        std::vector<Count> cells;
        cells.reserve(study.analyses.size());
        for (std::size_t index = 0; index < study.analyses.size(); ++index) {
            cells.emplace_back(study.analyses[index]->subtrees.findings.size(),
                               Target{TargetKind::Findings, index,
                                      m_study.pool ? toQString(study.name()) : QString()});
        }
        rows += countRow(title, cells);
    };
    for (const auto& set : m_study.sets) {
        add(*set, tr("Findings in %1").arg(excerpt(set->name())));
    }
    m_study.pool ? add(*m_study.pool, tr("Findings in all sets together"))
                 : add(m_study, tr("Findings"));
    return rows;
}

QString Overview::listRows(const Notes& notes)
{
    QString rows;
    for (std::vector<Worklist>& lists : m_lists) {
        std::vector<Count> cells;
        bool hasCandidates = false;
        for (std::size_t index = 0; Worklist& list : lists) {
            list.setNotes(notes);
            hasCandidates |= list.candidates().rowCount > 0;
            const std::size_t open =
                std::ranges::count_if(list.candidates().allRows(), [&](std::uint32_t item) {
                    return list.status(item) < Note::Status::Accepted;
                });
            cells.emplace_back(open, Target{TargetKind::List, index++, list.list().key});
        }
        rows += hasCandidates ? countRow(lists.front().list().title, cells) : QString();
    }
    return rows;
}

QString Overview::html(const Notes& notes)
{
    const QString version = excerpt(m_inputs.dataset.ontology->version());
    QString html =
        u"<p class='tight'><span class='title'>%1</span> <span class='quiet'>%2</span></p><p class='lead'>%3</p>"_s
            .arg(withoutControls(QFileInfo(m_inputs.ontologyFile.name).fileName()).toHtmlEscaped(),
                 version.toHtmlEscaped(), summary().toHtmlEscaped());
    if (m_inputs.annotationFiles.empty()) {
        return html + warnings();
    }
    QString headings;
    for (const auto& analysis : m_study.analyses) {
        headings += u"<td align='right' valign='bottom' class='quiet'>%1</td>"_s.arg(
            m_study.analyses.size() > 1 ? Sentences::scopeName(*analysis).toHtmlEscaped()
                                        : QString());
    }
    const QString table =
        htmlHeading(tr("To review")) + u"<table width='100%' cellspacing='0' cellpadding='4'>"_s +
        (m_study.analyses.size() > 1 ? u"<tr><td></td>%1</tr>"_s.arg(headings) : QString()) +
        listRows(notes) + findingRows() + u"</table>"_s;
    // Many warnings would push the work out of sight.
    if (m_warnings.size() > 2) {
        const QString count = tr("%Ln warning(s) below bear on these results.", nullptr,
                                 static_cast<int>(m_warnings.size()));
        return html + u"<p><span class='warning'>%1</span></p>"_s.arg(count.toHtmlEscaped()) +
               leadingFindings() + table + warnings();
    }
    return html + warnings() + leadingFindings() + table;
}

} // namespace termfield
