// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/thesauri/lexical_study.h"

#include "model/core/strings.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "model/support/parallel.h"

#include <QFileInfo>

#include <atomic>

namespace termfield {
namespace {

struct LexicalStudies {
    Q_DECLARE_TR_FUNCTIONS(LexicalStudies)
};

template <typename Source>
void nameDistinctly(std::vector<Source>& sources)
{
    QStringList taken;
    for (Source& source : sources) {
        const QString wanted = source.name.isEmpty() ? defaultName(source) : source.name;
        source.name = wanted;
        for (int number = 2; taken.contains(source.name, Qt::CaseInsensitive); ++number) {
            source.name = u"%1 (%2)"_s.arg(wanted, QString::number(number));
        }
        taken << source.name;
    }
}

template <typename Loaded, typename Source>
Loaded reuseOrLoad(const std::vector<Loaded>& earlier, const Source& source,
                   Loaded (*load)(Source, const Progress&), const Progress& progress)
{
    const auto known = std::ranges::find(earlier, source, &Loaded::source);
    return known == earlier.end() ? load(source, progress) : *known;
}

void loadFiles(LexicalStudy& study, const LexicalStudy& earlier, const Progress& progress)
{
    const LexicalRequest& request = study.request;
    study.thesauri.resize(request.thesauri.size());
    study.corpora.resize(request.corpora.size());
    std::vector<std::atomic<double>> fractions(study.thesauri.size() + study.corpora.size());
    parallelFor(fractions.size(), request.options.threads, [&](std::size_t index) {
        const Progress own({}, [&, index](double fraction) {
            fractions[index] = fraction;
            progress.report(std::accumulate(fractions.begin(), fractions.end(), 0.0) /
                            fractions.size());
        });
        if (const std::size_t corpus = index - study.thesauri.size();
            index >= study.thesauri.size()) {
            study.corpora[corpus] =
                reuseOrLoad(earlier.corpora, request.corpora[corpus], loadCorpus, own);
        } else {
            study.thesauri[index] =
                reuseOrLoad(earlier.thesauri, request.thesauri[index], loadThesaurus, own);
        }
        own.report(1);
    });
}

QString messageOf(const Mismatch& mismatch)
{
    const QString name = toQString(mismatch.subject());
    switch (mismatch.kind()) {
    case Mismatch::Kind::TooManyThesauri:
        return LexicalStudies::tr("At most %1 thesauri can be compared at once.").arg(maxThesauri);
    case Mismatch::Kind::NotAnOntology:
        return LexicalStudies::tr("“%1” is not an ontology, so it has no relations to score. Leave "
                                  "it out, or choose another estimator.")
            .arg(name);
    case Mismatch::Kind::NoPartsOfSpeech:
        return LexicalStudies::tr("“%1” gives no parts of speech. Leave it out, or do not keep "
                                  "parts of speech apart.")
            .arg(name);
    case Mismatch::Kind::NotTagged:
        break;
    }
    return LexicalStudies::tr("“%1” is not tagged with parts of speech, as CoNLL-U and word_TAG "
                              "are. Leave it out, or do not keep parts of speech apart.")
        .arg(name);
}

QStringList corpusWarnings(const CorpusFiles& files, const CorpusResult& result,
                           const Comparison& comparison)
{
    QStringList warnings = files.notes;
    const auto warn = [&](const QString& text) { warnings << located(files.source.name, 0, text); };
    if (!files.skipped.empty()) {
        warn(LexicalStudies::tr("%Ln file(s) skipped, such as %1 (%2)", nullptr,
                                static_cast<int>(files.skipped.size()))
                 .arg(QFileInfo(files.skipped.front().name).fileName(),
                      files.skipped.front().cause));
    }
    if (comparison.thesaurusCount() == 0) {
        return warnings;
    }
    if (result.importedRowsOutside > 0) {
        warn(LexicalStudies::tr("%Ln row(s) name a headword or pair that is not being scored.",
                                nullptr, static_cast<int>(result.importedRowsOutside)));
    }
    constexpr double lowCeiling = 0.25;
    if (!result.scores.front().hasHeadwordsInText) {
        warn(LexicalStudies::tr("no headword of these thesauri occurs in it."));
    } else if (comparison.options.estimator == Estimator::Context && !files.corpus->isImported() &&
               result.profile.ceiling() < lowCeiling) {
        warn(LexicalStudies::tr("few synonyms share a context in it, so the ceiling of Breadth2 is "
                                "low. Is it in the thesauri's language? If it is only small, the "
                                "frequency estimator says more."));
    }
    if (comparison.options.separatesPartsOfSpeech && files.formatNames.size() > 1) {
        warn(LexicalStudies::tr(
            "its files have several formats, and words without tags count for nothing."));
    }
    return warnings;
}

} // namespace

QStringList LexicalRequest::paths() const
{
    QStringList all;
    std::ranges::transform(thesauri, std::back_inserter(all), &ThesaurusSource::path);
    for (const CorpusSource& source : corpora) {
        all << source.paths;
    }
    return stopWordFile.isEmpty() ? all : all << stopWordFile;
}

LexicalStudy runLexicalStudy(LexicalRequest request, const LexicalStudy& earlier,
                             const Progress& progress)
{
    nameDistinctly(request.thesauri);
    nameDistinctly(request.corpora);
    ScoringOptions options = request.options;
    if (!request.stopWordFile.isEmpty()) {
        options.stopWords = readStopWords(request.stopWordFile);
    }
    LexicalStudy study;
    study.request = std::move(request);
    loadFiles(study, earlier, progress.part(0, 0.3));

    Thesauri thesauri;
    Corpora corpora;
    std::ranges::transform(study.thesauri, std::back_inserter(thesauri), &ThesaurusFile::thesaurus);
    std::ranges::transform(study.corpora, std::back_inserter(corpora), &CorpusFiles::corpus);
    try {
        study.comparison = std::make_shared<const Comparison>(
            compare(thesauri, corpora, options, progress.part(0.3, 1)));
    } catch (const Mismatch& mismatch) {
        throw Failure(messageOf(mismatch));
    }
    for (std::size_t index = 0; index < thesauri.size(); ++index) {
        study.warnings << study.thesauri[index].notes;
        if (20 * study.comparison->merged.unscored[index].pairs > thesauri[index]->pairs.size()) {
            study.warnings << located(
                study.thesauri[index].source.name, 0,
                LexicalStudies::tr(
                    "much of it is not scored: %1. Turn stop words off if they matter here.")
                    .arg(ThesaurusLabels::unscoredRemark(*study.comparison, index)));
        }
        if (study.comparison->merged.sizes[index].pairs == 0) {
            study.warnings << located(
                study.thesauri[index].source.name, 0,
                LexicalStudies::tr("it has no pair that can be scored in this way."));
        }
    }
    for (std::size_t index = 0; index < corpora.size(); ++index) {
        study.warnings << corpusWarnings(study.corpora[index], study.comparison->corpora[index],
                                         *study.comparison);
    }
    return study;
}

LexicalRequest lexicalExample()
{
    const QString folder = u":/example/thesauri/"_s;
    LexicalRequest request;
    request.thesauri = {{folder + u"wordnet"_s, u"WordNet"_s},
                        {folder + u"aiksaurus"_s, u"Aiksaurus"_s},
                        {folder + u"moby.txt.xz"_s, u"Moby"_s}};
    request.corpora = {{{folder + u"austen.tar.xz"_s}, u"Austen"_s},
                       {{folder + u"state-of-the-union.tar.xz"_s}, u"State of the Union"_s},
                       {{u":/example/go.obo.zst"_s}, LexicalStudies::tr("GO definitions")}};
    return request;
}

QString lexicalExampleCredit()
{
    return LexicalStudies::tr(
        "The thesauri of the example are WordNet 3.0 (© 2006 Princeton University, WordNet "
        "licence), Aiksaurus (Jared Davis, GPL) and Moby Thesaurus II (Grady Ward, public domain). "
        "Its corpora are Jane Austen's six novels and the State of the Union addresses (public "
        "domain), and the definitions of the Gene Ontology (CC BY 4.0).");
}

} // namespace termfield
