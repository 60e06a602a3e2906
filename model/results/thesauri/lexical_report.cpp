// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/thesauri/lexical_report.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/thesauri/comparison_tables.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "model/thesaurus/concordance.h"

#include <QFileInfo>

namespace termfield {
namespace {

using Labels = ThesaurusLabels;

QString quoteHtml(const Quote& quote, int spaceBelow)
{
    const auto text = [](const std::string& part) {
        return withoutControls(toQString(part)).toHtmlEscaped();
    };
    return u"<p style='margin:0 0 %5px 0'>%1<b>%2</b>%3 <span class='quiet'>— %4</span></p>"_s.arg(
        text(quote.before), text(quote.mention), text(quote.after), text(quote.document),
        QString::number(spaceBelow));
}

QString scoreMark(Emphasis emphasis)
{
    if (emphasis == Emphasis::None) {
        return u"  "_s;
    }
    return emphasis == Emphasis::Best ? u" *"_s : u" ?"_s;
}

} // namespace

ReportSection LexicalReport::describe(const ThesaurusFile& file)
{
    const Thesaurus::Size size = file.thesaurus->size();
    ReportSection section{
        tr("%1: a thesaurus, format %2").arg(file.source.name, file.formatName),
        {{tr("Headwords"), countText(size.headwords), tr("In the file, each with a synonym.")},
         {tr("Pairs"), countText(size.pairs), tr("Ordered, without repeats and self-pairs.")}}};
    if (const auto apart = file.thesaurus->sizeByPartOfSpeech()) {
        section.rows.push_back({tr("By part of speech"),
                                tr("%1 headwords, %2 pairs")
                                    .arg(countText(apart->headwords), countText(apart->pairs))});
    }
    return section;
}

ReportSection LexicalReport::describe(const CorpusFiles& files)
{
    const Corpus& corpus = *files.corpus;
    ReportSection section{
        tr("%1: a corpus, format %2").arg(files.source.name, files.formatNames.join(u", ")), {}};
    if (corpus.isImported()) {
        section.rows = {{tr("Rows"), countText(corpus.importedWeights.size())}};
        return section;
    }
    section.rows = {{tr("Files read"), countText(files.filesRead)},
                    {tr("Documents"), countText(corpus.documents.size())},
                    {tr("Sentences"), countText(corpus.sentenceCount)},
                    {tr("Words"), countText(corpus.wordCount())},
                    {tr("Distinct words"), countText(corpus.words.size() - 1)}};
    if (!files.fields.read.isEmpty()) {
        section.rows.push_back({tr("Fields read"), withoutControls(files.fields.read.join(u", "))});
    }
    QMap<QString, QStringList> skippedByCause;
    for (const SkippedFile& file : files.skipped) {
        skippedByCause[file.cause] << withoutControls(QFileInfo(file.name).fileName());
    }
    for (const auto& [cause, names] : skippedByCause.asKeyValueRange()) {
        constexpr qsizetype mostNamed = 3;
        const QString named = names.mid(0, mostNamed).join(u", ");
        const qsizetype more = names.size() - mostNamed;
        section.rows.push_back(
            {tr("Skipped"),
             tr("%1: %2").arg(more > 0 ? tr("%1 and %2 more").arg(named, countText(more)) : named,
                              cause)});
    }
    return section;
}

Report LexicalReport::inputs(const LexicalStudy& study)
{
    Report report;
    for (std::size_t index = 0; index < study.thesauri.size(); ++index) {
        const auto [headwords, pairs] = study.comparison->merged.sizes[index];
        report.push_back(describe(study.thesauri[index]));
        report.back().rows.push_back(
            {tr("Scored"), tr("%1 headwords, %2 pairs").arg(countText(headwords), countText(pairs)),
             study.comparison->options.estimator == Estimator::Relations
                 ? tr("Its terms with an edge, and its edges in both directions.")
                 : tr("Entries that text cannot tell apart count once.")});
        if (const QString unscored = Labels::unscoredRemark(*study.comparison, index);
            !unscored.isEmpty()) {
            report.back().remark = tr("Not scored: %1.").arg(unscored);
        }
    }
    for (std::size_t index = 0; index < study.corpora.size(); ++index) {
        report.push_back(describe(study.corpora[index]));
        report.back().remark = Labels::intervalRemark(study.comparison->corpora[index]);
    }
    return report;
}

Report LexicalReport::results(const LexicalStudy& study, const std::vector<double>& betas)
{
    const Comparison& comparison = *study.comparison;
    const Table scores = ComparisonTables::scores(study.comparison, {betas, true, true});
    Report report;
    for (std::size_t corpus = 0; corpus < comparison.corpora.size(); ++corpus) {
        const CorpusResult& result = comparison.corpora[corpus];
        ReportSection section{
            tr("Against %1").arg(Labels::corpusName(comparison, corpus)),
            {{}},
            Labels::verdict(comparison, corpus) + u' ' +
                tr("Entropy: %1 bits.").arg(numberText(result.profile.entropy())) + u' ' +
                Labels::intervalRemark(result)};
        for (std::size_t row = corpus; row < scores.rowCount; row += comparison.corpora.size()) {
            section.rows.push_back({scores.columns.front().display(row - corpus), {}});
        }
        for (const Column& column : scores.columns) {
            if (column.kind != Column::Kind::Number || column.title.isEmpty()) {
                continue;
            }
            const qsizetype width = std::max<qsizetype>(column.title.size() + 4, 22);
            section.rows.front().value += QString(column.title + u"  "_s).rightJustified(width);
            for (std::size_t line = 1; line < section.rows.size(); ++line) {
                const std::size_t row = (line - 1) * comparison.corpora.size() + corpus;
                const QString mark = scoreMark(column.emphasis(row));
                section.rows[line].value +=
                    QString(column.display(row) + mark).rightJustified(width);
            }
        }
        report.push_back(section);
    }
    const Table distances = ComparisonTables::distances(study.comparison);
    report.push_back(
        {distances.rowCount > 0 ? tr("Weighted Manhattan distances") : tr("Note"),
         {},
         tr("A star marks the best, and a question mark a runner-up that chance could put "
            "first.") +
             u' ' + Labels::mergeRemark()});
    for (std::size_t row = 0; row < distances.rowCount; ++row) {
        report.back().rows.push_back(
            {tr("%1 to %2")
                 .arg(distances.column("a").display(row), distances.column("b").display(row)),
             distances.column("weighted_manhattan").display(row)});
    }
    return report;
}

QString LexicalReport::examplesHtml(const Comparison& comparison, Entry headword, Entry synonym,
                                    const Progress& progress)
{
    const std::array labels{Labels::label(comparison.merged, headword),
                            Labels::label(comparison.merged, synonym)};
    QString html;
    for (std::size_t corpus = 0; corpus < comparison.corpora.size(); ++corpus) {
        const CorpusResult& result = comparison.corpora[corpus];
        if (result.corpus->isImported()) {
            continue;
        }
        const Concordance found = concordanceOf(comparison, corpus, headword, synonym, 2, progress);
        QString counts = tr("“%1” %2×, “%3” %4×")
                             .arg(labels[0], countText(result.profile.word(headword).count),
                                  labels[1], countText(result.profile.word(synonym).count));
        if (found.shared.empty()) {
            counts = tr("%1, never in the same context").arg(counts);
        }
        html += u"<p style='margin:4px 0 4px 0; background:#18808080'><b>%1:</b> %2</p>"_s.arg(
            Labels::corpusName(comparison, corpus).toHtmlEscaped(), counts.toHtmlEscaped());
        for (const auto& [own, other] : found.shared) {
            html += quoteHtml(own, 1) + quoteHtml(other, 9);
        }
        for (const auto* quotes : {&found.ofHeadword, &found.ofSynonym}) {
            for (const Quote& quote : *quotes) {
                html += quoteHtml(quote, 3);
            }
        }
    }
    return html.isEmpty() ? tr("Examples need a corpus of text.").toHtmlEscaped() : html;
}

} // namespace termfield
