// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/thesauri/thesaurus_format.h"

#include "model/core/strings.h"
#include "model/io/head_lines.h"
#include "model/io/thesauri/pair_table.h"
#include "model/io/thesauri/thesaurus_readers.h"

#include <QFileInfo>

namespace termfield {
namespace {

using ThesaurusFormats = FormatLookup<ThesaurusFormat, thesaurusRegistry>;

/// Lines of words between commas. Moby's first word is a headword, where Solr's words are equals.
ThesaurusGuess guessCommaList(const HeadLines& lines, bool hasComments)
{
    if (hasComments || lines.shareMatching(", ") > 0.5) {
        return {ThesaurusFormat::Solr};
    }
    if (lines.shareMatching("^([^,]+,){12}") > 0.7) {
        return {ThesaurusFormat::Moby, true};
    }
    return {ThesaurusFormat::Solr, false, ThesaurusFormat::Moby};
}

/// Lines of two words with a comma. A table's pairs are one-way, where Solr's words are equals.
ThesaurusGuess guessCommaPairs(const HeadLines& lines, bool hasComments, const QString& name)
{
    const auto hasSuffix = [&](const QString& suffix) {
        return QFileInfo(name).completeSuffix().split(u'.').contains(suffix, Qt::CaseInsensitive);
    };
    const bool isSolr = hasComments || hasSuffix(u"txt"_s) ||
                        (!hasSuffix(u"csv"_s) && lines.shareMatching(", ") > 0.5);
    return isSolr ? ThesaurusGuess{ThesaurusFormat::Solr, false, ThesaurusFormat::Pairs}
                  : ThesaurusGuess{ThesaurusFormat::Pairs, false, ThesaurusFormat::Solr};
}

} // namespace

constinit const ThesaurusFormat ThesaurusFormat::WordNet = ThesaurusFormats::constant("wordnet");
constinit const ThesaurusFormat ThesaurusFormat::Moby = ThesaurusFormats::constant("moby");
constinit const ThesaurusFormat ThesaurusFormat::OpenThesaurus =
    ThesaurusFormats::constant("openthesaurus");
constinit const ThesaurusFormat ThesaurusFormat::Solr = ThesaurusFormats::constant("solr");
constinit const ThesaurusFormat ThesaurusFormat::Pairs = ThesaurusFormats::constant("pairs");

std::vector<ThesaurusFormat> ThesaurusFormat::all()
{
    return {thesaurusRegistry.begin(), thesaurusRegistry.end()};
}

std::optional<ThesaurusFormat> thesaurusFolderFormat(const QString& path)
{
    return ThesaurusFormats::detect(&ThesaurusEntry::Signature::folder, path);
}

std::optional<ThesaurusGuess> guessThesaurusFormat(std::string_view head, const QString& name)
{
    HeadLines lines(head);
    const auto byStart = ThesaurusFormats::find([&](const ThesaurusEntry& entry) {
        return entry.signature.start && lines.startsWith(entry.signature.start);
    });
    const bool hasComments = lines.dropComments();
    const auto byLines = ThesaurusFormats::find([&](const ThesaurusEntry& entry) {
        return entry.signature.line && lines.shareMatching(entry.signature.line) > 0.5;
    });
    if (byStart || byLines) {
        return ThesaurusGuess{byStart ? *byStart : *byLines, true};
    }
    const auto layout = pairTableLayout(head);
    const bool hasRules = lines.shareMatching("=>") > 0 && lines.shareMatching("=>|,") > 0.8;
    // A comment or a later rule, such as "# term, synonym" or "from, to", can look like a header.
    const bool mayBeRules = hasRules && layout && layout->delimiter == ',' &&
                            (layout->headerLine > 1 || head.starts_with('#'));
    if (layout && layout->headerLine > 0 && !mayBeRules) {
        return ThesaurusGuess{ThesaurusFormat::Pairs, true};
    }
    if (hasRules) {
        return ThesaurusGuess{ThesaurusFormat::Solr, true};
    }
    if (layout && (layout->delimiter == '\t' || layout->columns == 3)) {
        return ThesaurusGuess{ThesaurusFormat::Pairs};
    }
    if (lines.startsWith(R"(\s*[{\[])")) {
        return std::nullopt;
    }
    if (lines.shareMatching(R"(^[^,:;"]{1,40}: )") > 0.9 && !lines.isProse()) {
        return ThesaurusGuess{ThesaurusFormat::Moby};
    }
    if (lines.isProse()) {
        return std::nullopt;
    }
    if (layout && layout->delimiter == ',') {
        return guessCommaPairs(lines, hasComments, name);
    }
    if (layout) {
        return ThesaurusGuess{ThesaurusFormat::Pairs, false, ThesaurusFormat::OpenThesaurus};
    }

    if (lines.shareMatching(";") > 0.6) {
        return ThesaurusGuess{ThesaurusFormat::OpenThesaurus};
    }
    return lines.shareMatching(",") > 0.6 ? std::optional(guessCommaList(lines, hasComments))
                                          : std::nullopt;
}

} // namespace termfield
