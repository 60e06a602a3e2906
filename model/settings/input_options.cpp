// SPDX-License-Identifier: GPL-3.0-only
#include "model/settings/input_options.h"

#include "model/settings/option_types.h"

namespace termfield {
namespace {

class InputOptions
{
    Q_DECLARE_TR_FUNCTIONS(InputOptions)

public:
    static OptionList ofFile(FileChoices& choices);
    static OptionList ofThesaurus(ThesaurusSource& source);
    static OptionList ofCorpus(CorpusSource& source);

private:
    static ColumnChoice parseColumn(const QString& pair);
    static Option columnsOption(std::vector<ColumnChoice>& columns, const OptionNames& names);
    static Option encodingOption(QString& encoding);
    static Option sheetOption(QString& sheet);
};

ColumnChoice InputOptions::parseColumn(const QString& pair)
{
    const auto role = roleNamed(pair.section(u'=', 0, 0).trimmed());
    const QString column = pair.section(u'=', 1).trimmed();
    if (!role || column.isEmpty()) {
        throw UsageError(tr("--columns takes ROLE=COLUMN, not “%1”. The roles are: %2.")
                             .arg(pair, roleNames().join(u", ")));
    }
    return {*role, column};
}

void describeColumn(ProjectFields& fields, ColumnChoice& choice)
{
    const auto setRole = [&](const QString& name) {
        choice.role = roleNamed(name).value_or(choice.role);
    };
    exchangeOptions(
        fields, {nameOption([&] { return roleName(choice.role); }, setRole, roleNames(), {"role"}),
                 textOption(choice.column, {"column"})});
}

Option InputOptions::columnsOption(std::vector<ColumnChoice>& columns, const OptionNames& names)
{
    return {names, Option::Kind::List,
            [&columns] {
                QStringList pairs;
                for (const ColumnChoice& choice : columns) {
                    pairs << roleName(choice.role) + u'=' + choice.column;
                }
                return pairs;
            },
            [&columns](const QStringList& pairs) {
                columns.clear();
                std::ranges::transform(pairs, std::back_inserter(columns), parseColumn);
            },
            [&columns](ProjectFields& fields, const char* key) {
                fields.objects(key, columns, describeColumn);
            }};
}

Option InputOptions::encodingOption(QString& encoding)
{
    return textOption(encoding, {"encoding", "encoding", "NAME",
                                 tr("Such as windows-1250 or Shift_JIS; detected by default")});
}

Option InputOptions::sheetOption(QString& sheet)
{
    return textOption(sheet,
                      {"sheet", "sheet", "NAME|N", tr("The sheet of a workbook that has several")});
}

OptionList InputOptions::ofFile(FileChoices& choices)
{
    return {
        columnsOption(
            choices.columns,
            {"columns", "columns", "ROLE=COLUMN,...",
             tr("What a table's columns hold, by number or heading, as in object=1,term=3")}),
        textOption(choices.taxon,
                   {"taxon", "taxon", "ID|all", tr("Read only this species' rows, such as 9606")}),
        encodingOption(choices.encoding),
        sheetOption(choices.sheet),
        formatOption(choices.format, {"format", "as"}),
    };
}

OptionList InputOptions::ofThesaurus(ThesaurusSource& source)
{
    return {
        switchOption(source.includesLooser,
                     {"loose_synonyms", "loose-synonyms", "",
                      tr("Also read generic, similar, broad and narrow terms")}),
        switchOption(source.expandsSolrLists,
                     {"expand", "no-expand", "", tr("Map a Solr list to its first word only")},
                     false),
        sheetOption(source.sheet),
        encodingOption(source.encoding),
        formatOption(source.format, {"format", "as"}),
    };
}

OptionList InputOptions::ofCorpus(CorpusSource& source)
{
    return {
        listOption(source.patterns,
                   {"include", "include", "PATTERN",
                    tr("Of folders and archives, keep the files like '*.txt'")},
                   Option::Kind::Repeated),
        listOption(source.fields,
                   {"fields", "field", "NAME,...", tr("Of JSON; by default those with sentences")}),
        textOption(source.columns.text, {"text_column", "text-column", "NAME|N",
                                         tr("Of a corpus that is a table; detected by default")}),
        textOption(source.columns.count, {"count_column", "count-column", "NAME|N|none",
                                          tr("How often each of its rows counts")}),
        sheetOption(source.sheet),
        encodingOption(source.encoding),
        formatOption(source.format, {"format", "as"}),
    };
}

} // namespace

OptionList inputOptions(FileChoices& choices)
{
    return withDefaults(choices, InputOptions::ofFile);
}

OptionList inputOptions(ThesaurusSource& source)
{
    return withDefaults(source, InputOptions::ofThesaurus);
}

OptionList inputOptions(CorpusSource& source)
{
    return withDefaults(source, InputOptions::ofCorpus);
}

} // namespace termfield
