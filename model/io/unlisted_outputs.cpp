// SPDX-License-Identifier: GPL-3.0-only
#include "model/io/unlisted_outputs.h"

#include "model/core/strings.h"

#include <QDateTime>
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
    const char* stem;
    /// How the text begins, with commas between a table's keys. Null for a figure.
    const char* beginning;
};

constexpr std::array knownOutputs{
    KnownOutput{"analyze", "(.*[-_])?(usage|icicle|volcano|zipf|cumulative|leaves|graph-.*)",
                nullptr},
    KnownOutput{"analyze", "(.*[-_])?findings", "rank,id,name,summary,"},
    KnownOutput{"analyze", "(.*[-_])?subtrees", "id,name,direction,state,"},
    KnownOutput{"analyze", "(.*[-_])?terms", "id,name,leaf_descendants,count,"},
    KnownOutput{"analyze", "(.*[-_])?(violations|unused|heavy_leaves|chains|contributing_terms)",
                "id,name,(count,mask|terms,expected|count,expected|length,chain)"},
    KnownOutput{"analyze", ".*-by_(evidence|source|reference)", "[a-z]+,rows,share,objects,"},
    KnownOutput{"analyze", ".*-(objects|rows)", "object,(name,rows,terms|object_name,id,name)"},
    KnownOutput{"compare", "(.*-)?change", nullptr},
    KnownOutput{"compare", "(.*-)?changed_(findings|terms)", "(status,)?id,id_before,name,"},
    KnownOutput{"report", "report",
                "<!DOCTYPE html>\n<html><head><meta charset='utf-8'>\n<meta http-equiv="},
    KnownOutput{"inspect", "(.*-)?(icicle|leaves)", nullptr},
    KnownOutput{"inspect", "(.*-)?terms", "id,name,leaf_descendants\r?\n"},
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

bool isOutput(const QFileInfo& entry, const KnownOutput& known, const QFileInfo& summary)
{
    const QString suffix = entry.suffix();
    if (!beginsWith(entry.completeBaseName(), u"(?:%1)\\z"_s.arg(QLatin1String(known.stem)))) {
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
    // The headings of these two are translated, so the time must also fit that of the summary.
    if (suffix == u"md" || suffix == u"tex") {
        return entry.lastModified().secsTo(summary.lastModified()) < 600 &&
               beginsWith(text,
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
    std::map<QString, QString> outputs{{summary.fileName(), latestCommand}};
    for (const QFileInfo& entry : folder.entryInfoList(QDir::Files | QDir::NoSymLinks)) {
        // The summary was written last, so a later file has been edited. Copying blurs the times.
        if (summary.lastModified().secsTo(entry.lastModified()) > 60) {
            continue;
        }
        for (const KnownOutput& known : knownOutputs) {
            const QString command = QString::fromLatin1(known.command);
            if ((command == latestCommand || !outputs.contains(entry.fileName())) &&
                isOutput(entry, known, summary)) {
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
