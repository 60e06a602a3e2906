// SPDX-License-Identifier: GPL-3.0-only
#include "model/settings/lexical_options.h"

#include "model/settings/option_types.h"
#include "model/thesaurus/scores.h"
#include "model/thesaurus/stop_words.h"

#include <QFileInfo>

namespace termfield {
namespace {

class LexicalOptions
{
    Q_DECLARE_TR_FUNCTIONS(LexicalOptions)

public:
    static OptionList all(ScoringOptions& options, QString& stopWordFile,
                          std::vector<double>& betas);

private:
    static Option betasOption(std::vector<double>& betas, const OptionNames& names);
    static Option stopWordsOption(std::vector<std::string>& words, QString& file,
                                  const OptionNames& names);
};

/// A project has one key for the file, and others for the built-in words that hold without it.
Option LexicalOptions::stopWordsOption(std::vector<std::string>& words, QString& file,
                                       const OptionNames& names)
{
    return {names,
            Option::Kind::Text,
            [&words, &file] {
                const QString builtIn =
                    words.empty() ? u"none"_s : toQString(languageOfStopWords(words));
                return QStringList(file.isEmpty() ? builtIn : file);
            },
            [&words, &file](const QStringList& values) {
                const QString& value = values.front();
                const bool isFile = value != u"english" && QFileInfo(value).isFile();
                words = stopWordsOf(isFile ? std::string() : value.toStdString());
                file = value == u"none" || !words.empty() ? QString() : value;
                words = file.isEmpty() ? words : englishStopWords();
                if (toQStringList(stemmingLanguages()).contains(file) && !QFileInfo::exists(file)) {
                    throw UsageError(tr("Stop words are built in for %1. For another language, "
                                        "give a file with one to a line.")
                                         .arg(toQStringList(stopWordLanguages()).join(u", ")));
                }
            },
            [&words, &file](ProjectFields& fields, const char* key) {
                std::string language = languageOfStopWords(words);
                bool usesEnglish = language == "english";
                language = usesEnglish ? "" : language;
                fields.field("english_stop_words", usesEnglish);
                fields.field("other_stop_words", language);
                words = stopWordsOf(language.empty() && usesEnglish ? "english" : language);
                if (words.empty() && !language.empty()) {
                    fields.fail("other_stop_words", tr("a language with built-in stop words"));
                }
                fields.field(key, file);
            },
            {},
            toQStringList(stopWordLanguages())};
}

/// A project has the first under the option's key, and the others in a list.
Option LexicalOptions::betasOption(std::vector<double>& betas, const OptionNames& names)
{
    static constexpr Interval limits{0, 2};
    return {names, Option::Kind::List,
            [&betas] {
                QStringList values;
                for (const double beta : betas) {
                    values << (beta == 0 ? u"0.0"_s : exactText(beta));
                }
                return values;
            },
            [&betas](const QStringList& values) {
                if (values.isEmpty() || std::cmp_greater(values.size(), mostBetas)) {
                    throw UsageError(tr("--beta takes from 1 to %1 numbers.").arg(mostBetas));
                }
                if (values.size() == 2 && values[0] == u"0" &&
                    (values[1] == u"1" || values[1] == u"2")) {
                    throw UsageError(tr("--beta 0,%1 is ambiguous. Write 0.%1 for one number, or "
                                        "0.0,%1 for two.")
                                         .arg(values[1]));
                }
                betas.clear();
                for (const QString& value : values) {
                    if (const QString problem = numberProblem(value, limits); !problem.isEmpty()) {
                        throw UsageError(u"--beta: "_s + problem);
                    }
                    if (std::ranges::count(betas, value.toDouble()) == 0) {
                        betas.push_back(value.toDouble());
                    }
                }
            },
            [&betas](ProjectFields& fields, const char* key) {
                std::vector<double> others(betas.begin() + 1, betas.end());
                betas.resize(1);
                fields.number(key, betas.front(), limits);
                fields.numbers("more_betas", others, limits);
                betas.insert(betas.end(), others.begin(), others.end());
            }};
}

OptionList LexicalOptions::all(ScoringOptions& options, QString& stopWordFile,
                               std::vector<double>& betas)
{
    return {
        choiceOption(
            options.estimator, {u"context"_s, u"frequency"_s, u"relations"_s},
            {"estimator", "estimator", "", tr("How text weighs a pair; context by default")}),
        listOption(options.relations, {"", "relations", "NAME,...",
                                       tr("An ontology's edges; is_a,part_of by default")}),
        stopWordsOption(
            options.stopWords, stopWordFile,
            {"stop_word_file", "stop-words", "LANGUAGE|none|FILE", tr("english by default")}),
        nameOption([&options] { return toQString(options.stemming); },
                   [&options](const QString& name) { options.stemming = name.toStdString(); },
                   toQStringList(stemmingLanguages()),
                   {"stem", "stem", "LANGUAGE", tr("Stem thesauri and text; off by default")}),
        switchOption(options.separatesPartsOfSpeech,
                     {"pos", "pos", "", tr("Keep parts of speech apart; needs tagged text")}),
        betasOption(betas, {"beta", "beta", "X,...", tr("Of depth_beta; 0.5 by default")}),
        numberOption(
            options.replicates, {0, 10'000},
            {"", "bootstrap", "REPLICATES", tr("For intervals; 100 by default, 0 for none")}),
    };
}

} // namespace

OptionList lexicalOptions(ScoringOptions& options, QString& stopWordFile,
                          std::vector<double>& betas)
{
    ScoringOptions usual;
    QString noFile;
    std::vector usualBetas{defaultBeta};
    return withDefaults(LexicalOptions::all(options, stopWordFile, betas),
                        LexicalOptions::all(usual, noFile, usualBetas));
}

} // namespace termfield
