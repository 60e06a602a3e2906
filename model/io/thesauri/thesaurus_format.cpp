// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/thesauri/thesaurus_format.h"

#include "model/core/named_values.h"
#include "model/core/strings.h"
#include "model/io/head_lines.h"
#include "model/io/thesauri/pair_table.h"
#include "model/io/thesauri/thesaurus_readers.h"
#include "model/io/wordnet_database.h"

#include <QFileInfo>

namespace termfield {
namespace {

using enum ThesaurusFormat;

constexpr NamedValues<ThesaurusFormat, 8> thesaurusFormats{{{{WordNet, "wordnet"},
                                                             {Prolog, "wordnet-prolog"},
                                                             {MyThes, "mythes"},
                                                             {Moby, "moby"},
                                                             {Aiksaurus, "aiksaurus"},
                                                             {OpenThesaurus, "openthesaurus"},
                                                             {Solr, "solr"},
                                                             {Pairs, "pairs"}}}};

/// Lines of words between commas. Moby's first word is a headword, where Solr's words are equals.
ThesaurusGuess guessCommaList(const HeadLines& lines, bool hasComments)
{
    if (hasComments || lines.shareMatching(", ") > 0.5) {
        return {Solr};
    }
    if (lines.shareMatching("^([^,]+,){12}") > 0.7) {
        return {Moby, true};
    }
    return {Solr, false, Moby};
}

/// Lines of two words with a comma. A table's pairs are one-way, where Solr's words are equals.
ThesaurusGuess guessCommaPairs(const HeadLines& lines, bool hasComments, const QString& name)
{
    const auto hasSuffix = [&](const QString& suffix) {
        return QFileInfo(name).completeSuffix().split(u'.').contains(suffix, Qt::CaseInsensitive);
    };
    const bool isSolr = hasComments || hasSuffix(u"txt"_s) ||
                        (!hasSuffix(u"csv"_s) && lines.shareMatching(", ") > 0.5);
    return isSolr ? ThesaurusGuess{Solr, false, Pairs} : ThesaurusGuess{Pairs, false, Solr};
}

} // namespace

QString formatName(ThesaurusFormat format)
{
    return thesaurusFormats.nameOf(format);
}

std::optional<ThesaurusFormat> thesaurusFormatNamed(const QString& name)
{
    return thesaurusFormats.valueNamed(name);
}

QStringList thesaurusFormatNames()
{
    return thesaurusFormats.all();
}

std::optional<ThesaurusFormat> thesaurusFolderFormat(const QString& path)
{
    if (wordNetFolder(path)) {
        return WordNet;
    }
    return aiksaurusFolder(path) ? std::optional(Aiksaurus) : std::nullopt;
}

std::optional<ThesaurusGuess> guessThesaurusFormat(std::string_view head, const QString& name)
{
    HeadLines lines(head);
    if (lines.startsWith(
            R"((?i)\s*(UTF|ISO|KOI8|CP|ISCII|windows|microsoft)[-\w]*\s*\n.*\|\d+\s*\n)")) {
        return ThesaurusGuess{MyThes, true};
    }
    if (lines.startsWith(R"((#.*\n)*#.*OpenThesaurus)")) {
        return ThesaurusGuess{OpenThesaurus, true};
    }
    const bool hasComments = lines.dropComments();
    if (lines.shareMatching(R"(^s\(\d+,\d+,')") > 0.5) {
        return ThesaurusGuess{Prolog, true};
    }
    const auto layout = pairTableLayout(head);
    const bool hasRules = lines.shareMatching("=>") > 0 && lines.shareMatching("=>|,") > 0.8;
    // A comment or a later rule, such as "# term, synonym" or "from, to", can look like a header.
    const bool mayBeRules = hasRules && layout && layout->delimiter == ',' &&
                            (layout->firstLine > 1 || head.starts_with('#'));
    if (layout && layout->hasHeader && !mayBeRules) {
        return ThesaurusGuess{Pairs, true};
    }
    if (hasRules) {
        return ThesaurusGuess{Solr, true};
    }
    if (layout && (layout->delimiter == '\t' || layout->columns == 3)) {
        return ThesaurusGuess{Pairs};
    }
    if (lines.startsWith(R"(\s*[{\[])")) {
        return std::nullopt;
    }
    if (lines.shareMatching(R"(^[^,:;"]{1,40}: )") > 0.9 && !lines.isProse()) {
        return ThesaurusGuess{Moby};
    }
    if (lines.isProse()) {
        return std::nullopt;
    }
    if (layout && layout->delimiter == ',') {
        return guessCommaPairs(lines, hasComments, name);
    }
    if (layout) {
        return ThesaurusGuess{Pairs, false, OpenThesaurus};
    }

    if (lines.shareMatching(";") > 0.6) {
        return ThesaurusGuess{OpenThesaurus};
    }
    return lines.shareMatching(",") > 0.6 ? std::optional(guessCommaList(lines, hasComments))
                                          : std::nullopt;
}

} // namespace termfield
