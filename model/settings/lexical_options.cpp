// SPDX-License-Identifier: GPL-3.0-only
#include "model/settings/lexical_options.h"

#include "model/settings/option_types.h"
#include "model/thesaurus/scores.h"

#include <QFileInfo>

namespace termfield {
namespace {

class LexicalOptions
{
    Q_DECLARE_TR_FUNCTIONS(LexicalOptions)

public:
    static OptionList all(ScoringOptions& options, QString& stopWordFile, double& beta);

private:
    static Option stopWordsOption(std::vector<std::string>& words, QString& file,
                                  const OptionNames& names);
};

/// A project has one key for the file, and another for whether there are stop words without it.
Option LexicalOptions::stopWordsOption(std::vector<std::string>& words, QString& file,
                                       const OptionNames& names)
{
    return {names, Option::Kind::Text,
            [&words, &file] {
                const QString builtIn = words.empty() ? u"none"_s : u"english"_s;
                return QStringList(file.isEmpty() ? builtIn : file);
            },
            [&words, &file](const QStringList& values) {
                const QString& value = values.front();
                words = value == u"none" ? std::vector<std::string>() : englishStopWords();
                file = value == u"none" || value == u"english" ? QString() : value;
                if (toQStringList(stemmingLanguages()).contains(file) && !QFileInfo::exists(file)) {
                    throw UsageError(tr(
                        "Only English stop words are built in. Give a file with one to a line."));
                }
            },
            [&words, &file](ProjectFields& fields, const char* key) {
                bool usesEnglish = !words.empty();
                fields.field("english_stop_words", usesEnglish);
                words = usesEnglish ? englishStopWords() : std::vector<std::string>();
                fields.field(key, file);
            }};
}

OptionList LexicalOptions::all(ScoringOptions& options, QString& stopWordFile, double& beta)
{
    return {
        choiceOption(
            options.estimator, {u"context"_s, u"frequency"_s, u"relations"_s},
            {"estimator", "estimator", "", tr("How text weighs a pair; context by default")}),
        listOption(options.relations, {"", "relations", "NAME,...",
                                       tr("An ontology's edges; is_a,part_of by default")}),
        stopWordsOption(
            options.stopWords, stopWordFile,
            {"stop_word_file", "stop-words", "english|none|FILE", tr("english by default")}),
        nameOption([&options] { return toQString(options.stemming); },
                   [&options](const QString& name) { options.stemming = name.toStdString(); },
                   toQStringList(stemmingLanguages()),
                   {"stem", "stem", "LANGUAGE", tr("Stem thesauri and text; off by default")}),
        switchOption(options.separatesPartsOfSpeech,
                     {"pos", "pos", "", tr("Keep parts of speech apart; needs tagged text")}),
        numberOption(beta, {0, 2}, {"beta", "beta", "X", tr("Of depth_beta; 0.5 by default")}),
        numberOption(
            options.replicates, {0, 10'000},
            {"", "bootstrap", "REPLICATES", tr("For intervals; 100 by default, 0 for none")}),
    };
}

} // namespace

OptionList lexicalOptions(ScoringOptions& options, QString& stopWordFile, double& beta)
{
    ScoringOptions usual;
    QString noFile;
    double usualBeta = defaultBeta;
    return withDefaults(LexicalOptions::all(options, stopWordFile, beta),
                        LexicalOptions::all(usual, noFile, usualBeta));
}

} // namespace termfield
