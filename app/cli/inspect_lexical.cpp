// SPDX-License-Identifier: GPL-3.0-only
#include "app/cli/inspect_lexical.h"

#include "model/core/json_values.h"
#include "model/io/lexical_kind.h"
#include "model/results/thesauri/lexical_json.h"
#include "model/results/thesauri/lexical_report.h"

namespace termfield {

QStringList lexicalFormatNames()
{
    return ThesaurusFormat::names() + CorpusFormat::names();
}

bool inspectIfLexical(const QString& path, const QString& format, const QString& encoding,
                      Output& output)
{
    const auto describe = [&](const QString& kind, const auto& jsonOf, const auto& loaded) {
        output.warn(loaded.notes);
        output.finish(
            jsonObject({{"kind", kind}, {"warnings", QJsonArray::fromStringList(loaded.notes)}},
                       jsonOf(loaded)),
            reportAsText({LexicalReport::describe(loaded)}));
        return true;
    };
    std::optional<LexicalKind> kind;
    if (format.isEmpty()) {
        kind = isListOfWords(path) ? LexicalKind::Thesaurus : lexicalKindOf(path);
    }
    if (const auto named = ThesaurusFormat::named(format);
        named || kind == LexicalKind::Thesaurus) {
        return describe(u"thesaurus"_s, thesaurusJson,
                        loadThesaurus({.path = path, .format = named, .encoding = encoding},
                                      output.progress()));
    }
    if (const auto named = CorpusFormat::named(format); named || kind == LexicalKind::Corpus) {
        return describe(u"corpus"_s, corpusJson,
                        loadCorpus({.paths = {path}, .format = named, .encoding = encoding},
                                   output.progress()));
    }
    return false;
}

} // namespace termfield
