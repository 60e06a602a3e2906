// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/curation/finding_checks.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"

namespace termfield {

std::vector<FindingCheck> FindingChecks::all()
{
    return {
        {.key = "without_electronic",
         .title = tr("No IEA"),
         .help = tr("Whether the finding survives a refit without electronic annotations."),
         .refit = Refit::withoutValue(Facet::Evidence, "IEA"),
         .omitted = [](const Omission&, const QLocale&) { return tr("electronic annotations"); },
         .inLegend = tr("without electronic annotations"),
         .inMethods = tr("without electronic annotations")},
        {.key = "without_largest_source",
         .title = tr("No top source"),
         .help = tr("Whether it survives a refit without the source that has the most rows in it."),
         .refit = Refit::withoutLargest(Facet::Source),
         .omitted =
             [](const Omission& source, const QLocale& locale) {
                 return tr("its largest source, %1, which has %2% of its rows")
                     .arg(excerpt(source.name), countText(100 * source.share, locale));
             },
         .inLegend = tr("without the source of most of its rows"),
         .inMethods = tr("without its largest source"),
         .nothingToOmit = tr("It has no source to leave out."),
         .omissionKey = "largest_source"}};
}

namespace {

struct RetestWording {
    QString keyword;
    QString word;
    QString sentence;
    Emphasis emphasis = Emphasis::None;
};

RetestWording wordingOf(const FindingCheck& check, const Robustness& result, const QLocale& locale)
{
    const Retest& retest = result.at(check.key);
    const QString without = check.omitted(retest.omission, locale);
    const QString p = pValueText(retest.test.log10P(), locale);
    switch (retest.outcome) {
    case Retest::Outcome::Survives:
        return {u"survives"_s, FindingChecks::tr("survives"),
                FindingChecks::tr("It survives without %1 (p = %2).").arg(without, p)};
    case Retest::Outcome::Fades:
        return {
            u"fades"_s, FindingChecks::tr("fades"),
            FindingChecks::tr("It is no longer significant without %1 (p = %2).").arg(without, p),
            Emphasis::Flagged};
    case Retest::Outcome::Reverses:
        return {u"reverses"_s, FindingChecks::tr("reverses"),
                FindingChecks::tr("It reverses without %1 (p = %2).").arg(without, p),
                Emphasis::Flagged};
    case Retest::Outcome::NoFit:
        return {u"no-fit"_s, FindingChecks::tr("no fit"),
                FindingChecks::tr("Without %1, too little is left to fit.").arg(without)};
    case Retest::Outcome::NotApplicable:
        break;
    }
    return {u"not-applicable"_s, u"–"_s,
            retest.omission.name.empty()
                ? check.nothingToOmit
                : FindingChecks::tr("No count changes without %1.").arg(without)};
}

/// Joins a phrase of each check, by a pattern that takes those so far and the next.
template <typename Phrase>
QString joinChecks(const QString& pattern, const Phrase& phraseOf)
{
    QString text;
    for (const FindingCheck& check : FindingChecks::all()) {
        const QString phrase = std::invoke(phraseOf, check);
        text = text.isEmpty() ? phrase : pattern.arg(text, phrase);
    }
    return text;
}

} // namespace

std::vector<Column> FindingChecks::columns(const std::vector<Robustness>& results)
{
    const auto rows = std::make_shared<const std::vector<Robustness>>(results);
    const auto cell = [rows]<typename Value>(const Value& whileUnknown, const auto& read) {
        return [=](std::size_t row) -> Value {
            return row < rows->size() ? read((*rows)[row]) : whileUnknown;
        };
    };
    std::vector<Column> columns;
    std::vector<Column> omissions;
    for (const FindingCheck& check : all()) {
        const auto part = [&](auto member) {
            return [check, member](const Robustness& result) {
                return wordingOf(check, result, {}).*member;
            };
        };
        columns.push_back({.key = check.key,
                           .title = check.title,
                           .help = check.help,
                           .kind = Column::Kind::Text,
                           .value = cell(QVariant(), part(&RetestWording::keyword)),
                           .word = cell(u"…"_s, part(&RetestWording::word)),
                           .emphasis = cell(Emphasis::None, part(&RetestWording::emphasis)),
                           .tip = cell(check.help, [](const Robustness& result) {
                               return sentences(result, {});
                           })});
        if (!check.omissionKey.empty()) {
            const auto name = [key = check.key](const Robustness& result) {
                return toQString(result.at(key).omission.name);
            };
            omissions.push_back(
                exportOnlyColumn(check.omissionKey, Column::Kind::Text, cell(QVariant(), name)));
        }
    }
    columns.insert(columns.end(), omissions.begin(), omissions.end());
    return columns;
}

QString FindingChecks::sentences(const Robustness& result, const QLocale& locale)
{
    return joinChecks(u"%1 %2"_s, [&](const FindingCheck& check) {
        return wordingOf(check, result, locale).sentence;
    });
}

QString FindingChecks::legend()
{
    const auto quotedTitle = [](const FindingCheck& check) { return tr("“%1”").arg(check.title); };
    return tr("%1 say whether a finding survives a refit %2. A dash means that there was nothing "
              "to leave out.")
        .arg(joinChecks(tr("%1 and %2"), quotedTitle),
             joinChecks(tr("%1, and %2"), &FindingCheck::inLegend));
}

QString FindingChecks::methods()
{
    return tr("Each finding was tested again after a refit %1.")
        .arg(joinChecks(tr("%1, and after one %2"), &FindingCheck::inMethods));
}

std::vector<Robustness> testRobustness(const Study& study, const Analysis& analysis,
                                       const Progress& progress)
{
    std::map<std::string, Refit> refits;
    for (const FindingCheck& check : FindingChecks::all()) {
        refits[check.key] = check.refit;
    }
    return runRefits(study, analysis, refits, progress);
}

} // namespace termfield
