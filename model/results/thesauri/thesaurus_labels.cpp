// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/thesauri/thesaurus_labels.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/io/output_file.h"

#include <QRegularExpression>

#include <cmath>

namespace termfield {

ThesaurusLabels::Described ThesaurusLabels::of(Measure measure)
{
    switch (measure) {
    case Measure::Breadth2:
        return {"breadth2", tr("Breadth2"),
                tr("How much of the text's use of synonyms the thesaurus covers: each of its pairs "
                   "counts by how frequent the headword is and how likely the synonym. Larger "
                   "thesauri tend to win. It cannot pass the corpus's ceiling.")};
    case Measure::Depth2:
        return {"depth2", tr("Depth2"),
                tr("Breadth2 for each pair of the thesaurus, whether the pair occurs or not. A "
                   "small thesaurus of well-chosen pairs wins.")};
    case Measure::DepthBeta:
        return {
            "depth_beta", tr("Depth β"),
            tr("Breadth2 to the power 2 − β, divided by the number of pairs to the power β. At "
               "β = 0 only coverage counts, at 1 it is Depth2, and at 2 only smallness counts.")};
    case Measure::Breadth2Loss:
        return {"breadth2_loss", tr("Breadth2 loss"),
                tr("How much more Breadth2 the fittest thesaurus with as many pairs has, chosen "
                   "from all the thesauri here. Lower is better, but a tiny thesaurus has little "
                   "to lose.")};
    case Measure::Depth2Loss:
        return {"depth2_loss", tr("Depth2 loss"),
                tr("The Breadth2 loss for each pair of the thesaurus. Lower is better.")};
    case Measure::JointBreadthLoss:
        return {"joint_breadth_loss", tr("Joint breadth loss"),
                tr("The Breadth2 loss against the fittest thesaurus with as many pairs and also no "
                   "more headwords. Lower is better.")};
    case Measure::JointDepthLoss:
        return {"joint_depth_loss", tr("Joint depth loss"),
                tr("The joint breadth loss for each pair of the thesaurus. Lower is better.")};
    case Measure::Breadth1:
        return {"breadth1", tr("Breadth1"),
                tr("Of all mentions of headwords in the text, the share for which this thesaurus "
                   "has an entry, whatever synonyms it gives.")};
    case Measure::Depth1:
        return {"depth1", tr("Depth1"), tr("Breadth1 for each headword of the thesaurus.")};
    case Measure::Breadth1Loss:
        return {"breadth1_loss", tr("Breadth1 loss"),
                tr("How much more Breadth1 as many of the most frequent headwords have. Lower is "
                   "better.")};
    case Measure::Depth1Loss:
        return {"depth1_loss", tr("Depth1 loss"),
                tr("The Breadth1 loss for each headword of the thesaurus. Lower is better.")};
    case Measure::Precision:
        return {"precision", tr("Precision"),
                tr("The share of the thesaurus's pairs that occur in the text.")};
    case Measure::Recall:
        return {"recall", tr("Recall"),
                tr("Of the pairs that occur in the text, the share that the thesaurus lists. Rare "
                   "and common pairs count alike.")};
    case Measure::Accuracy:
        return {"accuracy", tr("Accuracy"),
                tr("Of the pairs of all the thesauri, the share that this one gets right: it lists "
                   "the pair and it occurs, or neither.")};
    case Measure::Fallout:
        return {"fallout", tr("Fallout"),
                tr("Of the pairs that do not occur in the text, the share that the thesaurus "
                   "lists. Lower is better.")};
    case Measure::FHalf:
        return {"f0_5", tr("F0.5"),
                tr("A mean of precision and recall in which precision matters twice as much.")};
    case Measure::F1:
        return {"f1", tr("F1"), tr("The harmonic mean of precision and recall.")};
    case Measure::F2:
        break;
    }
    return {"f2", tr("F2"),
            tr("A mean of precision and recall in which recall matters twice as much.")};
}

ThesaurusLabels::Described ThesaurusLabels::of(Metric metric)
{
    switch (metric) {
    case Metric::Manhattan:
        return {"manhattan", tr("Manhattan"),
                tr("The sum of the differences between the synonyms' probabilities. Every headword "
                   "counts alike, so a larger corpus lies further from the others.")};
    case Metric::Euclidean:
        return {"euclidean", tr("Euclidean"),
                tr("For each headword, the root of the summed squares of those differences.")};
    case Metric::WeightedManhattan:
        return {"weighted_manhattan", tr("Weighted Manhattan"),
                tr("Manhattan, with each probability multiplied by its headword's frequency, so "
                   "that common words count most.")};
    case Metric::WeightedEuclidean:
        break;
    }
    return {"weighted_euclidean", tr("Weighted Euclidean"),
            tr("Euclidean, with each probability multiplied by its headword's frequency.")};
}

ThesaurusLabels::Described ThesaurusLabels::of(Estimator estimator)
{
    switch (estimator) {
    case Estimator::Context:
        return {"context", tr("Shared contexts"),
                tr("A synonym counts as far as it fills the same gaps between two words as its "
                   "headword.")};
    case Estimator::Frequency:
        return {"frequency", tr("Frequency"),
                tr("A synonym counts as often as it occurs anywhere. For small corpora.")};
    case Estimator::Relations:
        break;
    }
    return {
        "relations", tr("Ontology relations"),
        tr("For ontologies only: their terms and edges are scored instead of their synonyms. An "
           "edge counts by the sentences that mention both ends.")};
}

QString ThesaurusLabels::title(Measure measure, double beta, const QLocale& locale)
{
    return measure == Measure::DepthBeta ? tr("Depth, β = %1").arg(locale.toString(beta))
                                         : of(measure).title;
}

int ThesaurusLabels::commonPower(double largest)
{
    return largest > 0 && largest < 0.01 ? static_cast<int>(std::floor(std::log10(largest))) : 0;
}

QString ThesaurusLabels::readable(const QString& name)
{
    static const QRegularExpression myThes(uR"(^th_(\w+?)(_v2)?$)"_s);
    static const QRegularExpression joint(uR"(_+|(?<=\D)-|-(?=\D))"_s);
    if (const auto match = myThes.match(name); match.hasMatch()) {
        return u"MyThes "_s + match.captured(1);
    }
    if (name != name.toLower() || name.contains(u' ')) {
        return name;
    }
    QString words = QString(name).replace(joint, u" "_s).simplified();
    for (const QString& known : {u"WordNet"_s, u"OpenThesaurus"_s, u"PubMed"_s}) {
        words.replace(known, known, Qt::CaseInsensitive);
    }
    return words.isEmpty() ? name : words.left(1).toUpper() + words.mid(1);
}

QString ThesaurusLabels::thesaurusName(const Comparison& comparison, std::size_t thesaurus)
{
    return withoutControls(toQString(comparison.merged.thesauri[thesaurus]->name));
}

QString ThesaurusLabels::corpusName(const Comparison& comparison, std::size_t corpus)
{
    return withoutControls(toQString(comparison.corpora[corpus].corpus->name));
}

QStringList ThesaurusLabels::thesaurusList(const Comparison& comparison, ThesaurusSet thesauri)
{
    QStringList names;
    for (std::size_t thesaurus = 0; thesaurus < comparison.thesaurusCount(); ++thesaurus) {
        if (includes(thesauri, thesaurus)) {
            names << thesaurusName(comparison, thesaurus);
        }
    }
    return names;
}

QStringList ThesaurusLabels::corpusList(const Comparison& comparison)
{
    QStringList names;
    for (std::size_t corpus = 0; corpus < comparison.corpora.size(); ++corpus) {
        names << corpusName(comparison, corpus);
    }
    return names;
}

QString ThesaurusLabels::thesaurusNames(const Comparison& comparison, ThesaurusSet thesauri)
{
    return thesaurusList(comparison, thesauri).join(u", ");
}

QString ThesaurusLabels::label(const MergedThesaurus& merged, Entry entry)
{
    const QString text = withoutControls(toQString(merged.labels[entry]));
    const PartOfSpeech part = merged.parts[entry];
    return part == PartOfSpeech::Unknown ? text
                                         : u"%1 (%2)"_s.arg(text, toQString(keywordOf(part)));
}

std::optional<Entry> ThesaurusLabels::findHeadword(const Comparison& comparison,
                                                   const QString& text)
{
    static const QRegularExpression withPart(uR"(^(.*)\((noun|verb|adj|adv)\)\s*$)"_s);
    const auto match = withPart.match(text);
    const MergedThesaurus& merged = comparison.merged;
    WordForms forms(comparison.options.stopWords, comparison.options.stemming);
    const auto phrase = merged.phrases.find(
        phraseOf((match.hasMatch() ? match.captured(1) : text).toStdString(), forms));
    std::optional<Entry> best;
    double mostMentions = -1;
    for (const auto [spelt, entry] : merged.spellings) {
        if (spelt != phrase || merged.headwordOf[entry] == 0) {
            continue;
        }
        if (label(merged, entry).compare(text.trimmed(), Qt::CaseInsensitive) == 0) {
            return entry;
        }
        double mentions = 0;
        for (const CorpusResult& result : comparison.corpora) {
            mentions += result.profile.word(entry).count;
        }
        if (mentions > mostMentions) {
            mostMentions = mentions;
            best = entry;
        }
    }
    return best;
}

QString ThesaurusLabels::valueText(const RankedScore& rankedScore, const QLocale& locale)
{
    if (!rankedScore.value) {
        return tr("undefined");
    }
    const double size = std::max(*rankedScore.value, rankedScore.margin.value_or(0));
    const int exponent = commonPower(size);
    // One more digit where the margin would read as none.
    const double margin = rankedScore.margin.value_or(0) / std::pow(10, exponent);
    const int usual = exponent == 0 ? 3 : 2;
    const int decimals = margin > 0 && margin < 0.5 * std::pow(10, -usual) ? usual + 1 : usual;
    const auto digits = [=](double value) {
        return fixedText(value / std::pow(10, exponent), decimals, locale);
    };
    const QString power = exponent == 0 ? QString() : u"e−%1"_s.arg(-exponent);
    if (!rankedScore.margin) {
        return digits(*rankedScore.value) + power;
    }
    return (exponent == 0 ? u"%1 ± %2"_s : u"(%1 ± %2)"_s)
               .arg(digits(*rankedScore.value), digits(*rankedScore.margin)) +
           power;
}

QString ThesaurusLabels::verdict(const Comparison& comparison, std::size_t corpus)
{
    const CorpusResult& result = comparison.corpora[corpus];
    const auto breadths = rankedScoresOf(result, Measure::Breadth2);
    const auto first = std::ranges::find(breadths, 1, &RankedScore::rank);
    if (first == breadths.end() || result.profile.pairs.empty()) {
        return tr("None of the pairs occurs in it.");
    }
    const QString breadth = fixedText(*first->value);
    const QString ceiling = fixedText(result.profile.ceiling());
    if (breadths.size() == 1) {
        return tr("Of the pairs in %1, %2% occur. Add a rival: a thesaurus alone is its own "
                  "yardstick, so its Breadth2 is just the ceiling.")
            .arg(thesaurusName(comparison, 0),
                 numberText(100 * result.scores.front().value(Measure::Precision).value_or(0)));
    }
    const auto winners = [&](const std::vector<RankedScore>& rankedScores) {
        ThesaurusSet best = 0;
        bool isUnsure = false;
        for (std::size_t index = 0; index < rankedScores.size(); ++index) {
            best |= rankedScores[index].rank == 1 ? 1U << index : 0;
            isUnsure =
                isUnsure || (rankedScores[index].rank == 1 && rankedScores[index].isRankUnsure);
        }
        const QString names = thesaurusNames(comparison, best);
        return isUnsure ? tr("%1, though not clearly").arg(names) : names;
    };
    const auto depths = rankedScoresOf(result, Measure::Depth2);
    const Scores& deepest =
        result.scores[std::ranges::find(depths, 1, &RankedScore::rank) - depths.begin()];
    return tr("Broadest: %1 (%2, under a ceiling of %3). Deepest, or best for its size: %4 (which "
              "covers %5).")
        .arg(winners(breadths), breadth, ceiling, winners(depths),
             deepest.breadth2 < 0.01 ? numberText(deepest.breadth2) : fixedText(deepest.breadth2));
}

QString ThesaurusLabels::unscoredRemark(const Comparison& comparison, std::size_t thesaurus)
{
    const auto& [pairs, first] = comparison.merged.unscored[thesaurus];
    if (pairs == 0) {
        return {};
    }
    const SymbolTable& entries = comparison.merged.thesauri[thesaurus]->entries;
    return tr("%Ln pair(s) with a stop word, or with the same words twice, such as “%1” → “%2”",
              nullptr, static_cast<int>(pairs))
        .arg(excerpt(entries[first.headword]), excerpt(entries[first.synonym]));
}

QString ThesaurusLabels::mergeRemark()
{
    return tr("Scores depend on the line-up: each thesaurus is measured against the pairs of all "
              "of them, so adding or removing one changes the others' scores.");
}

QString ThesaurusLabels::intervalRemark(const CorpusResult& result)
{
    if (result.replicates.empty()) {
        return tr("No intervals.");
    }
    return (result.resamplesPassages()
                ? tr("95% intervals from %L1 resamples of %L2 passages, since it has too few "
                     "documents. They are narrower than documents would give.")
                : tr("95% intervals from %L1 resamples of its %L2 documents."))
        .arg(result.replicates.size())
        .arg(result.resampledUnits);
}

QString ThesaurusLabels::provenance(const Comparison& comparison)
{
    const ScoringOptions& options = comparison.options;
    return tr("Termfield %1. Thesauri: %2. Corpora: %3. Estimator: %4. Stop words: %5. Stemming: "
              "%6.")
        .arg(QCoreApplication::applicationVersion(), thesaurusNames(comparison, ~0U),
             corpusList(comparison).join(u", "), QLatin1String(of(options.estimator).key),
             QString::number(options.stopWords.size()),
             options.stemming.empty() ? tr("none") : toQString(options.stemming));
}

QString corpusFilePrefix(const Comparison& comparison, std::size_t corpus)
{
    return u"corpus%1_%2_"_s.arg(corpus + 1)
        .arg(safeFileName(ThesaurusLabels::corpusName(comparison, corpus)));
}

QString thesaurusFilePrefix(const Comparison& comparison, std::size_t thesaurus)
{
    return u"thesaurus%1_%2_"_s.arg(thesaurus + 1)
        .arg(safeFileName(ThesaurusLabels::thesaurusName(comparison, thesaurus)));
}

} // namespace termfield
