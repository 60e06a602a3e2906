// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/classroom/prose.h"

#include "model/core/failure.h"
#include "model/core/strings.h"
#include "model/session/classroom/formula.h"

#include <QRegularExpression>

// Formulas nest, and so do these functions. The parser refuses what is nested too deeply.
// NOLINTBEGIN(misc-no-recursion)
namespace termfield {
namespace {

using FormulaKind = Formula::Kind;

/// What stands side by side in a formula, without the groups, which cannot be seen.
std::vector<const Formula*> itemsOf(const Formula& formula)
{
    if (formula.kind != FormulaKind::Row) {
        return {&formula};
    }
    std::vector<const Formula*> items;
    for (const Formula& part : formula.parts) {
        std::ranges::copy(itemsOf(part), std::back_inserter(items));
    }
    std::erase_if(items, [](const Formula* item) {
        return item->kind == FormulaKind::Upright && item->text.isEmpty();
    });
    return items;
}

/// On one line, nothing shows where a fraction or a root ends.
bool isOpenEnded(const Formula* item)
{
    return item->kind == FormulaKind::Fraction || item->kind == FormulaKind::Root;
}

/// Whether a fraction beside this item cannot be read as taking it in.
bool endsAFraction(const Formula& item, QStringView brackets)
{
    if (item.kind == FormulaKind::Operator) {
        return !QStringView(u"×·÷⊗").contains(item.text);
    }
    return item.kind == FormulaKind::Upright &&
           (brackets.contains(item.text) || QStringView(u",;=−+\u2003\u2003").contains(item.text));
}

QString asHtml(const Formula& formula, bool isInScript);

/// In brackets, unless it is one sign or a number.
QString groupedHtml(const Formula& formula, bool isInScript)
{
    const auto items = itemsOf(formula);
    const auto isDigit = [](const Formula* item) {
        return item->text.size() == 1 && (item->text[0].isDigit() || item->text == u".");
    };
    const bool isSimple =
        std::ranges::all_of(items, isDigit) ||
        (items.size() == 1 && !isOpenEnded(items[0]) && !items[0]->text.contains(u' '));
    return (isSimple ? u"%1"_s : u"(%1)"_s).arg(asHtml(formula, isInScript));
}

QString rowHtml(const Formula& row, bool isInScript)
{
    const auto items = itemsOf(row);
    QString html;
    for (std::size_t at = 0; at < items.size(); ++at) {
        const bool isClearBefore = at == 0 || items[at]->kind == FormulaKind::Root ||
                                   endsAFraction(*items[at - 1], u"([{⟨");
        const bool isClearAfter = at + 1 == items.size() || endsAFraction(*items[at + 1], u")]}⟩.");
        html += isOpenEnded(items[at]) && !(isClearBefore && isClearAfter)
                    ? groupedHtml(*items[at], isInScript)
                    : asHtml(*items[at], isInScript);
    }
    return html;
}

/// Rich text has one level of scripts, so the next is in Unicode's small signs, or follows `mark`.
QString innerScriptHtml(const Formula& script, QChar mark, QStringView signs, QStringView small)
{
    QString text;
    for (const Formula* item : itemsOf(script)) {
        if (!item->parts.empty() || item->text.size() != 1 || !signs.contains(item->text)) {
            return mark + groupedHtml(script, true) + u'\u202f';
        }
        text += small[signs.indexOf(item->text)];
    }
    return text;
}

QString scriptsHtml(const std::vector<Formula>& parts, bool isInScript)
{
    const QString base = std::ranges::any_of(itemsOf(parts[0]), isOpenEnded)
                             ? groupedHtml(parts[0], isInScript)
                             : asHtml(parts[0], isInScript);
    if (isInScript) {
        return base + innerScriptHtml(parts[1], u'_', u"0123456789ij", u"₀₁₂₃₄₅₆₇₈₉ᵢⱼ") +
               innerScriptHtml(parts[2], u'^', u"0123456789−", u"⁰¹²³⁴⁵⁶⁷⁸⁹⁻");
    }
    return u"%1<sub>%2</sub><sup>%3</sup>"_s.arg(base, asHtml(parts[1], true),
                                                 asHtml(parts[2], true));
}

QString asHtml(const Formula& formula, bool isInScript)
{
    // A word joiner keeps a line from breaking after a bar or a slash, as in |O| and 1/T.
    const QString plain =
        formula.text.toHtmlEscaped().replace(u'|', u"|\u2060"_s).replace(u'/', u"/\u2060"_s);
    QString text = formula.isBold && !plain.isEmpty() ? u"<b>%1</b>"_s.arg(plain) : plain;
    const auto part = [&](std::size_t index) { return asHtml(formula.parts[index], isInScript); };
    const auto grouped = [&](std::size_t index) {
        return groupedHtml(formula.parts[index], isInScript);
    };
    switch (formula.kind) {
    case FormulaKind::Row:
        return rowHtml(formula, isInScript);
    case FormulaKind::Variable:
        return u"<i>%1</i>"_s.arg(text);
    case FormulaKind::Function:
        return text + u"&nbsp;"_s;
    case FormulaKind::Operator:
        return u"&nbsp;%1&nbsp;"_s.arg(text);
    case FormulaKind::Fraction:
        return grouped(0) + u"/\u2060"_s + grouped(1);
    case FormulaKind::Binomial:
        return u"C(%1, %2)"_s.arg(part(0), part(1));
    case FormulaKind::Root:
        return u'√' + grouped(0);
    case FormulaKind::Accent:
        return grouped(0) + formula.text.back();
    case FormulaKind::Scripts:
        return scriptsHtml(formula.parts, isInScript);
    case FormulaKind::Bar:
        return u"<span style='text-decoration:overline'>%1</span>"_s.arg(part(0));
    case FormulaKind::Brackets:
        return formula.text.left(1).toHtmlEscaped() + part(0) +
               formula.text.right(1).toHtmlEscaped();
    default:
        return text;
    }
}

/// Sets prose from left to right, with the part of LaTeX that stands outside formulas.
class ProseWriter
{
    Q_DECLARE_TR_FUNCTIONS(ProseWriter)

public:
    explicit ProseWriter(QStringList* problems) : m_problems(problems) {}

    QString html(const QString& prose)
    {
        // Group 1 is a formula between any of LaTeX's four pairs of signs, 2 an escaped sign, and 3
        // a font.
        static const QRegularExpression token(
            QString::fromUtf8(
                R"((?|\$\$(.+?)\$\$|\$((?:\\.|[^$\\])*+)\$|\\\((.*?)\\\)|\\\[(.*?)\\\]))"
                R"(|\\([%$&#_{}])|\\(emph|textit|textbf)\{|\\[a-zA-Z]+|\\[(\[]|[${}])"),
            QRegularExpression::DotMatchesEverythingOption);
        const auto plain = [](const QString& text) {
            return text.toHtmlEscaped().replace(u"\n\n"_s, u"<br><br>"_s);
        };
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : token.globalMatch(prose)) {
            result += plain(prose.mid(done, match.capturedStart() - done));
            result += tokenHtml(match);
            done = match.capturedEnd();
        }
        // A font that is left open ends with the text.
        m_closers.removeAll(u"}"_s);
        std::ranges::reverse(m_closers);
        return result + plain(prose.mid(done)) + m_closers.join(QString());
    }

private:
    QString tokenHtml(const QRegularExpressionMatch& match)
    {
        QString typed = match.captured();
        if (match.hasCaptured(1) || typed == u"$") {
            return formulaHtml(typed, match.captured(1));
        }
        if (match.hasCaptured(2)) {
            return match.captured(2).toHtmlEscaped();
        }
        if (match.hasCaptured(3)) {
            const bool isBold = match.captured(3) == u"textbf";
            m_closers << (isBold ? u"</b>"_s : u"</i>"_s);
            return isBold ? u"<b>"_s : u"<i>"_s;
        }
        if (typed == u"{") {
            m_closers << u"}"_s;
        } else if (typed == u"}") {
            return m_closers.isEmpty() ? typed : m_closers.takeLast();
        } else if (m_problems) {
            *m_problems << tr("%1 stands outside a formula.").arg(typed);
        }
        return typed;
    }

    QString formulaHtml(const QString& typed, const QString& latex)
    {
        try {
            if (typed == u"$") {
                throw Failure(tr("a $ is not closed."));
            }
            QStringList lines;
            for (const Formula& line : parseFormula(latex)) {
                lines << asHtml(line, false);
            }
            return lines.join(u"<br>");
        } catch (const Failure& failure) {
            if (!m_problems) {
                throw;
            }
            *m_problems << failure.message();
            return typed.toHtmlEscaped();
        }
    }

    QStringList* m_problems;
    QStringList m_closers; ///< What each open brace's partner stands for.
};

} // namespace

QString proseAsHtml(const QString& prose, QStringList* problems)
{
    return ProseWriter(problems).html(prose);
}

QString proseAsPlainText(QString html)
{
    static const std::vector<std::pair<QRegularExpression, QString>> rules = [] {
        std::vector<std::pair<QRegularExpression, QString>> all;
        for (const auto& [from, to] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"</?[ib]>|<sub></sub>|<sup></sup>|\u2060", ""},
                 {"<span[^>]*>(.)</span>", "\\1\u0304"},
                 {"<span[^>]*>(.*?)</span>", "mean(\\1)"},
                 {"<sub>(.)</sub>", "_\\1"},
                 {"<sup>(.)</sup>", "^\\1"},
                 {"<sub>", "_("},
                 {"<sup>", "^("},
                 {"</su[bp]>", ")"},
                 {"<br>|&nbsp;", " "},
                 {"&lt;", "<"},
                 {"&gt;", ">"},
                 {"&quot;", "\""},
                 {"&amp;", "&"}}) {
            all.emplace_back(QRegularExpression(QString::fromUtf8(from)), QString::fromUtf8(to));
        }
        return all;
    }();
    for (const auto& [from, to] : rules) {
        html.replace(from, to);
    }
    return html.simplified();
}

} // namespace termfield
// NOLINTEND(misc-no-recursion)
