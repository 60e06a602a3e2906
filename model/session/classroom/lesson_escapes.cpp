// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/classroom/lesson_escapes.h"

#include "model/core/strings.h"

#include <QRegularExpression>

namespace termfield {
namespace {

/// Whether a word that begins like \n, \r or \t is a command, and not white space before a word.
/// `before` ends before the backslash, and `after` begins after the word.
bool isCommandLikeWhiteSpace(const QString& word, QStringView before, QStringView after,
                             bool isInFormula)
{
    static const QRegularExpression certain(
        u"^(nabla|natural|ncong|nearrow|neg|neq|new(line|command|page)|nexists|ng(eq|tr)(slant)?"
        "|n[lL]eft(right)?arrow|nl(eq|ess)(slant)?|nmid|no(indent|limits|number|rmalsize|t|tag|tin)"
        "|nparallel|n[rR]ightarrow|nsim|nsu[bp]seteq|nwarrow"
        "|rangle|rbrac[ek]|rceil|ref|rfloor|rho|right[a-z]*|rtimes|r[vV]ert"
        "|tag|tanh|tau|tbinom|text[a-z]*|tfrac|therefore|theta|thi(ck|n)[a-z]+|tilde|times|tiny"
        "|top|triangle[a-z]*|twohead[a-z]+)$"_s);
    // Without its first letter, each of these is a word or a variable that may begin a line.
    static const QRegularExpression doubtful(u"^(ne|ni|nu|rm|tan|to|tt)$"_s);
    if (!word.contains(doubtful)) {
        return word.contains(certain);
    }
    if (isInFormula) {
        const QStringView code = before.trimmed();
        return !code.endsWith(uR"(\\\\)") && !code.endsWith(uR"(\n)") && !code.endsWith(uR"(\r)");
    }
    const bool isAbbreviation = after.size() > 1 && after[0] == u'.' && after[1].isLetter();
    return QStringView(u" (\"").contains(before.back()) && !isAbbreviation;
}

/// The command that the backslash at this position begins; empty if it is a proper escape.
QString commandAt(QStringView json, qsizetype backslash, bool isInFormula)
{
    const QStringView rest = json.mid(backslash + 1);
    const auto isLetter = [](QChar c) { return c.unicode() < 128 && c.isLetter(); };
    QString word = rest.first(std::ranges::find_if_not(rest, isLetter) - rest.begin()).toString();
    if (word.isEmpty()) {
        // Losing its backslash changes a sign such as \, or \{ only in a formula.
        const bool isSign = !rest.isEmpty() && !QStringView(u"\\\"/%'$\n").contains(rest.front());
        return isSign && isInFormula ? QString(rest.front()) : QString();
    }
    static const QRegularExpression codePoint(u"^u[0-9a-fA-F]{4}"_s);
    const bool isProper = QStringView(u"nrt").contains(word.front())
                              ? !isCommandLikeWhiteSpace(word, json.first(backslash),
                                                         rest.mid(word.size()), isInFormula)
                              : rest.left(5).toString().contains(codePoint);
    return isProper ? QString() : word;
}

} // namespace

std::optional<UnescapedCommand> findUnescapedCommand(const QString& json)
{
    std::optional<qsizetype> stringStart;
    QStringView lastString;
    bool isInFormula = false;
    for (qsizetype at = 0; at < json.size(); ++at) {
        if (json[at] == u'"' && stringStart) {
            lastString = QStringView(json).sliced(*stringStart, at - *stringStart);
            stringStart.reset();
        } else if (json[at] == u'"') {
            stringStart = at + 1;
            isInFormula = lastString == u"equation";
        } else if (json[at] == u'$') {
            isInFormula = !isInFormula || lastString == u"equation";
        } else if (json[at] == u'\\' && stringStart) {
            if (const QString name = commandAt(json, at, isInFormula); !name.isEmpty()) {
                return UnescapedCommand{json.first(at).count(u'\n') + 1, name};
            }
            ++at;
        }
    }
    return std::nullopt;
}

} // namespace termfield
