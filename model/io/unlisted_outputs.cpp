// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/strings.h"
#include "model/io/output_file.h"
#include "model/io/output_manifest.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <array>

namespace termfield {
namespace {

/// The keys by which each command's summary is known. A report's has those of "analyze" too.
constexpr std::array<std::array<const char*, 2>, 7> summaryKeys{
    {{"report", "report analyses row_examples"},
     {"analyze", "analyses row_examples"},
     {"compare", "comparisons new_findings"},
     {"inspect", "kind format file warnings"},
     {"optimal-size", "growth_exponent transitions"},
     {"simulate", "truth leaves roots"},
     {"thesauri", "union_pairs three_way_distances"}}};

/// Some outputs of a command, by regular expressions.
struct KnownOutput {
    const char* command;
    const char* stem; ///< %1 stands for the namespace, root or term in front.
    /// How the text begins, with commas between a table's keys. Null for a figure.
    const char* beginning;
};

constexpr std::array knownOutputs{
    KnownOutput{"analyze", "%1(usage|icicle|volcano|zipf|cumulative|leaves|graph-.*)", nullptr},
    KnownOutput{"analyze", "%1findings", "rank,id,name,summary,"},
    KnownOutput{"analyze", "%1subtrees", "id,name,direction,state,"},
    KnownOutput{"analyze", "%1terms", "id,name,leaf_descendants,count,"},
    KnownOutput{"analyze", "%1(violations|unused|heavy_leaves|chains|contributing_terms)",
                "id,name,(count,mask|terms,expected|count,expected|length,chain)"},
    KnownOutput{"analyze", "%1by_(evidence|source|reference)", "[a-z]+,rows,share,objects,"},
    KnownOutput{"analyze", "%1(objects|rows)", "object,(name,rows,terms|object_name,id,name)"},
    KnownOutput{"compare", "%1change", nullptr},
    KnownOutput{"compare", "%1changed_(findings|terms)", "(status,)?id,id_before,name,"},
    KnownOutput{"report", "report",
                "<!DOCTYPE html>\n<html><head><meta charset='utf-8'>\n<meta http-equiv="},
    KnownOutput{"inspect", "%1(icicle|leaves)", nullptr},
    KnownOutput{"inspect", "%1terms", "id,name,leaf_descendants\r?\n"},
    KnownOutput{"optimal-size",
                "approximation-(bounds|error)|(fixed-)?information|map|occupancy|potential|"
                "staircase|terms-per-object",
                nullptr},
    KnownOutput{"optimal-size", "points|transitions", "log_objects,(depth,leaves|from,to)"},
    KnownOutput{"simulate", "counts|energy|entropy|lattice|occupancy|tree|zipf", nullptr},
    KnownOutput{"simulate", "ontology",
                "format-version: 1.2\nremark: The graph of a Termfield simulation"},
    KnownOutput{"simulate", "annotations|classes", "o[0-9]+,[^,\n]+\n|$"},
    KnownOutput{"simulate", "truth", "id,prior,applicable_objects,|\\{\\s*\"beta_h\""},
    KnownOutput{
        "thesauri",
        "(corpus|thesaurus)[0-9]+_.*|headword_.*|overlaps_of_.*|corpus_tree|distance_matrix",
        nullptr},
    KnownOutput{"thesauri",
                "scores|corpora|distances|different_headwords|overlaps_of_(headwords|pairs)",
                "measure,corpus,|name,documents,|a,b,manhattan,|headword,distance,|name_x,name_y"},
    KnownOutput{"thesauri", "headword_.*_synonyms", "synonym,\"?p in "},
    KnownOutput{"thesauri", "corpus[0-9]+_.*_probabilities", "headword,synonym,"},
    KnownOutput{"thesauri",
                "thesaurus[0-9]+_.*_(dead_weight|missing_pairs|pruned|pruned_solr|fittest_corpus)",
                ""}};

QByteArray headOf(const QFileInfo& entry, qint64 bytes)
{
    QFile file(entry.filePath());
    return entry.isFile() && file.open(QIODevice::ReadOnly) ? file.read(bytes) : QByteArray();
}

bool beginsWith(const QString& text, const QString& pattern)
{
    return text.contains(QRegularExpression(u"\\A(?:%1)"_s.arg(pattern)));
}

/// A pattern for the beginnings that the summary's namespaces, root and origins gave to file names.
QString scopePattern(const QJsonValue& summary)
{
    const QJsonValue study = summary[u"after"].isObject() ? summary[u"after"] : summary;
    QStringList scopes =
        study[u"origins"].toObject().keys() + study[u"namespaces"].toVariant().toStringList();
    scopes << study[u"options"][u"root"].toString();
    for (const QJsonArray analyses = study[u"analyses"].toArray();
         const QJsonValue analysis : analyses) {
        scopes << analysis[u"namespace"].toString();
    }
    std::ranges::transform(scopes, scopes.begin(), safeFileName);
    return u"_*((%1)-){0,2}"_s.arg(scopes.join(u'|'));
}

bool isOutput(const QFileInfo& entry, const KnownOutput& known, const QString& scopes)
{
    const QString suffix = entry.suffix();
    if (!beginsWith(entry.completeBaseName(),
                    u"(?:%1)\\z"_s.arg(QString::fromLatin1(known.stem).replace(u"%1"_s, scopes)))) {
        return false;
    }
    QByteArray head = headOf(entry, 1 << 16);
    if (suffix == u"png" || suffix == u"svg" || suffix == u"pdf") {
        // A PDF names its creator in UTF-16.
        return !known.beginning && head.replace('\0', QByteArray()).contains("Termfield");
    }
    if (!known.beginning) {
        return false;
    }
    const QString text = QString::fromUtf8(head).remove(QChar::ByteOrderMark).replace(u'\t', u',');
    // The headings of these two are translated, so only their markup is known.
    if (suffix == u"md" || suffix == u"tex") {
        return beginsWith(text,
                          uR"(\| .* \|\n\|(--[-:]\|)*\n|% Needs \\usepackage\{booktabs\}\n)"_s);
    }
    return QStringList{u"tsv"_s, u"csv"_s, u"txt"_s, u"obo"_s, u"json"_s, u"html"_s}.contains(
               suffix) &&
           beginsWith(text, QLatin1String(known.beginning));
}

} // namespace

std::map<QString, QString> unlistedOutputsIn(const QDir& folder)
{
    const QFileInfo summary(folder.filePath(u"summary.json"_s));
    constexpr qint64 largestSummary = 1 << 28;
    const QJsonObject json =
        QJsonDocument::fromJson(headOf(summary, std::min(summary.size(), largestSummary))).object();
    const auto* latest = std::ranges::find_if(summaryKeys, [&](const auto& keys) {
        return std::ranges::all_of(QString::fromLatin1(keys[1]).split(u' '),
                                   [&](const QString& key) { return json.contains(key); });
    });
    if (latest == summaryKeys.end()) {
        return {};
    }
    const QString latestCommand = QString::fromLatin1(latest->front());
    const QString scopes = scopePattern(json);
    std::map<QString, QString> outputs{{summary.fileName(), latestCommand}};
    for (const QFileInfo& entry : folder.entryInfoList(QDir::Files | QDir::NoSymLinks)) {
        // The summary was written last, so a later file has been edited. Copying blurs the times.
        if (summary.lastModified().secsTo(entry.lastModified()) > 60) {
            continue;
        }
        for (const KnownOutput& known : knownOutputs) {
            const QString command = QString::fromLatin1(known.command);
            if ((command == latestCommand || !outputs.contains(entry.fileName())) &&
                isOutput(entry, known, scopes)) {
                outputs[entry.fileName()] = command;
            }
        }
    }
    // A sample has no header, so it is known by the truth beside it.
    if (!outputs.contains(u"truth.json"_s)) {
        outputs.erase(u"annotations.tsv"_s);
        outputs.erase(u"classes.tsv"_s);
    }
    return outputs;
}

} // namespace termfield
