// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/classroom/formula.h"

#include "model/core/failure.h"
#include "model/core/strings.h"

#include <QHash>
#include <QRegularExpression>

// Formulas nest, and so do these functions. The parser refuses what is nested too deeply.
// NOLINTBEGIN(misc-no-recursion)
namespace termfield {
namespace {

using enum Formula::Kind;

/// The commands that stand for one sign, or put an accent on what follows.
const QHash<QString, Formula>& namedSymbols()
{
    static const QHash<QString, Formula> symbols = [] {
        QHash<QString, Formula> all;
        // An entry is a command and its sign, or a function's name alone.
        const auto add = [&all](Formula::Kind kind, const QString& entries) {
            for (const QString& entry : entries.split(u' ')) {
                all[entry.section(u'=', 0, 0)] = {kind, entry.section(u'=', -1)};
            }
        };
        add(Variable,
            u"alpha=α beta=β gamma=γ delta=δ epsilon=ε varepsilon=ε zeta=ζ eta=η theta=θ "
            "vartheta=ϑ iota=ι kappa=κ lambda=λ mu=μ nu=ν xi=ξ pi=π rho=ρ varrho=ϱ sigma=σ "
            "tau=τ upsilon=υ phi=ϕ varphi=φ chi=χ psi=ψ omega=ω ell=ℓ hbar=ħ"_s);
        add(Upright,
            u"Gamma=Γ Delta=Δ Theta=Θ Lambda=Λ Xi=Ξ Pi=Π Sigma=Σ Upsilon=Υ Phi=Φ Psi=Ψ "
            "Omega=Ω infty=∞ partial=∂ nabla=∇ langle=⟨ rangle=⟩ lfloor=⌊ rfloor=⌋ lceil=⌈ "
            "rceil=⌉ vert=| lvert=| rvert=| |=‖ prime=′ dagger=† ast=∗ star=⋆ circ=∘ dots=… "
            "ldots=… cdots=⋯ forall=∀ exists=∃ emptyset=∅ {={ }=} %=% _=_ &=& #=# ,=\u2009 "
            ":=\u2005 ;=\u2004 quad=\u2003 qquad=\u2003\u2003 != limits= nolimits= "
            "displaystyle= textstyle= big= Big= bigg= Bigg= bigl= bigr= Bigl= Bigr="_s);
        all[u" "_s] = {Upright, u"\u2004"_s};
        add(Function,
            u"log ln lg exp sin cos tan cot sinh cosh tanh coth arcsin arccos arctan min max "
            "sup inf lim det dim arg Pr"_s);
        add(Operator,
            u"sim=∼ simeq=≃ approx=≈ equiv=≡ propto=∝ le=≤ leq=≤ ge=≥ geq=≥ ne=≠ neq=≠ ll=≪ "
            "gg=≫ lesssim=≲ gtrsim=≳ to=→ rightarrow=→ leftarrow=← leftrightarrow=↔ "
            "Rightarrow=⇒ implies=⇒ Leftrightarrow=⇔ iff=⇔ mapsto=↦ times=× cdot=· div=÷ "
            "pm=± mp=∓ otimes=⊗ in=∈ notin=∉ subset=⊂ subseteq=⊆ cup=∪ cap=∩ mid=|"_s);
        add(Sum, u"sum=∑ prod=∏ int=∫ oint=∮"_s);
        add(Accent, u"hat=ˆ\u0302 widehat=ˆ\u0302 tilde=˜\u0303 widetilde=˜\u0303 dot=˙\u0307 "
                    "ddot=¨\u0308 vec=→\u20d7"_s);
        add(Bar, u"bar= overline="_s);
        add(Fraction, u"frac= dfrac= tfrac="_s);
        add(Binomial, u"binom="_s);
        return all;
    }();
    return symbols;
}

/// The formula in bold, or with upright letters, or both.
Formula restyled(Formula formula, bool isUpright, bool isBold)
{
    formula.kind = isUpright && formula.kind == Variable ? Upright : formula.kind;
    formula.isBold = formula.isBold || isBold;
    for (Formula& part : formula.parts) {
        part = restyled(std::move(part), isUpright, isBold);
    }
    return formula;
}

class FormulaParser
{
    Q_DECLARE_TR_FUNCTIONS(FormulaParser)

public:
    explicit FormulaParser(QStringView latex) : m_rest(latex) {}

    std::vector<Formula> lines()
    {
        std::vector<Formula> rows{row()};
        while (take(u"\\\\")) {
            rows.push_back(row());
        }
        if (!m_rest.isEmpty()) {
            fail(tr("a group is closed that was not opened"));
        }
        return rows;
    }

private:
    [[noreturn]] void fail(const QString& cause) const
    {
        throw Failure(m_rest.isEmpty() ? tr("%1 at the end of the formula.").arg(cause)
                                       : tr("%1 before “%2”.").arg(cause, m_rest.left(20)));
    }

    bool isNext(QStringView token)
    {
        m_rest = m_rest.trimmed();
        return m_rest.startsWith(token);
    }

    bool take(QStringView token)
    {
        const bool found = isNext(token);
        m_rest = m_rest.mid(found ? token.size() : 0);
        return found;
    }

    QChar takeCharacter()
    {
        if (m_rest.isEmpty()) {
            fail(tr("something is missing"));
        }
        return std::exchange(m_rest, m_rest.mid(1)).front();
    }

    bool isAtRight() { return isNext(u"\\right") && !isNext(u"\\rightarrow"); }

    Formula row()
    {
        Formula result;
        while (!isNext(u"}") && !isNext(u"\\\\") && !isAtRight() && !m_rest.isEmpty()) {
            Formula part = withScripts(atom());
            // A sign that nothing stands before belongs to what follows.
            if (part.kind == Operator &&
                (result.parts.empty() || result.parts.back().kind == Operator)) {
                part.kind = Upright;
            }
            result.parts.push_back(std::move(part));
        }
        return result;
    }

    Formula withScripts(Formula base)
    {
        if (!isNext(u"_") && !isNext(u"^")) {
            return base;
        }
        Formula scripts{Scripts, {}, {std::move(base), {}, {}}};
        for (std::array<bool, 3> isTaken{}; isNext(u"_") || isNext(u"^");) {
            const std::size_t slot = isNext(u"_") ? 1 : 2;
            if (std::exchange(isTaken[slot], true)) {
                fail(tr("a second subscript or superscript needs braces"));
            }
            takeCharacter();
            scripts.parts[slot] = atom();
        }
        return scripts;
    }

    Formula atom()
    {
        constexpr int deepest = 20;
        if (++m_depth > deepest) {
            fail(tr("it is nested too deeply"));
        }
        Formula result = take(u"{")    ? restOfGroup()
                         : take(u"\\") ? command()
                                       : character(takeCharacter());
        --m_depth;
        return result;
    }

    Formula restOfGroup()
    {
        Formula group = row();
        if (!take(u"}")) {
            fail(tr("a } is missing"));
        }
        return group;
    }

    Formula character(QChar c)
    {
        if (QStringView(u"=+-<>").contains(c)) {
            return {Operator, c == u'-' ? u'−' : c};
        }
        if (c == u'\'' || c == u'~') {
            return {Upright, QChar(c == u'~' ? u'\u00a0' : u'′')};
        }
        // A pasted letter may be a surrogate pair, and may carry accents.
        QString text = c;
        while (!m_rest.isEmpty() && (m_rest.front().isLowSurrogate() || m_rest.front().isMark())) {
            text += takeCharacter();
        }
        return {c.isLetter() ? Variable : Upright, text};
    }

    QString textUpTo(QChar end)
    {
        QString text;
        for (QChar c = takeCharacter(); c != end; c = takeCharacter()) {
            text += c;
        }
        return text;
    }

    /// The sign after \left or \right. A dot stands for none, and becomes a space.
    QChar bracket()
    {
        const QString sign = atom().text;
        if (sign.size() != 1) {
            fail(tr("something is missing"));
        }
        return sign == u"." ? u' ' : sign.front();
    }

    Formula restOfBrackets()
    {
        Formula brackets{Brackets, bracket(), {row()}};
        if (!take(u"\\right")) {
            fail(tr("a \\right is missing"));
        }
        brackets.text += bracket();
        return brackets;
    }

    Formula restOfRoot()
    {
        if (!take(u"[")) {
            return {Root, {}, {atom()}};
        }
        const Formula degree{Scripts, {}, {{}, {}, {Upright, textUpTo(u']')}}};
        return {Row, {}, {degree, {Root, {}, {atom()}}}};
    }

    Formula symbol(const QString& name)
    {
        if (!namedSymbols().contains(name)) {
            throw Failure(tr("\\%1 is not known.").arg(name));
        }
        Formula result = namedSymbols()[name];
        if (result.kind == Fraction || result.kind == Binomial) {
            result.parts = {atom(), atom()};
        } else if (result.kind == Accent || result.kind == Bar) {
            result.parts = {atom()};
        }
        return result;
    }

    Formula command()
    {
        QString name = takeCharacter();
        while (name.front().isLetter() && !m_rest.isEmpty() && m_rest.front().isLetter()) {
            name += takeCharacter();
        }
        if ((name == u"text" || name == u"textrm" || name == u"operatorname") && take(u"{")) {
            return {name == u"operatorname" ? Function : Upright, textUpTo(u'}')};
        }
        // Words keep their spaces, as the name of a species must.
        static const QRegularExpression words(uR"(^\s*\{[^\\_^{}=+]*\})"_s);
        if ((name == u"textit" || (name == u"mathit" && m_rest.contains(words))) && take(u"{")) {
            return {Variable, textUpTo(u'}')};
        }
        if (name == u"mathrm" || name == u"mathbf" || name == u"mathbb") {
            return restyled(atom(), true, name != u"mathrm");
        }
        if (name == u"boldsymbol" || name == u"mathcal" || name == u"mathit") {
            return restyled(atom(), false, name == u"boldsymbol");
        }
        if (name == u"rm") {
            return restyled(row(), true, false);
        }
        if (name == u"left") {
            return restOfBrackets();
        }
        return name == u"sqrt" ? restOfRoot() : symbol(name);
    }

    QStringView m_rest;
    int m_depth = 0;
};

/// What stands side by side in a formula, without the groups, which cannot be seen.
std::vector<const Formula*> itemsOf(const Formula& formula)
{
    if (formula.kind != Row) {
        return {&formula};
    }
    std::vector<const Formula*> items;
    for (const Formula& part : formula.parts) {
        std::ranges::copy(itemsOf(part), std::back_inserter(items));
    }
    std::erase_if(
        items, [](const Formula* item) { return item->kind == Upright && item->text.isEmpty(); });
    return items;
}

/// On one line, nothing shows where a fraction or a root ends.
bool isOpenEnded(const Formula* item)
{
    return item->kind == Fraction || item->kind == Root;
}

/// Whether a fraction beside this item cannot be read as taking it in.
bool endsAFraction(const Formula& item, QStringView brackets)
{
    if (item.kind == Operator) {
        return !QStringView(u"×·÷⊗").contains(item.text);
    }
    return item.kind == Upright &&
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
        const bool isClearBefore =
            at == 0 || items[at]->kind == Root || endsAFraction(*items[at - 1], u"([{⟨");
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
    case Row:
        return rowHtml(formula, isInScript);
    case Variable:
        return u"<i>%1</i>"_s.arg(text);
    case Function:
        return text + u"&nbsp;"_s;
    case Operator:
        return u"&nbsp;%1&nbsp;"_s.arg(text);
    case Fraction:
        return grouped(0) + u"/\u2060"_s + grouped(1);
    case Binomial:
        return u"C(%1, %2)"_s.arg(part(0), part(1));
    case Root:
        return u'√' + grouped(0);
    case Accent:
        return grouped(0) + formula.text.back();
    case Scripts:
        return scriptsHtml(formula.parts, isInScript);
    case Bar:
        return u"<span style='text-decoration:overline'>%1</span>"_s.arg(part(0));
    case Brackets:
        return formula.text.left(1).toHtmlEscaped() + part(0) +
               formula.text.right(1).toHtmlEscaped();
    default:
        return text;
    }
}

/// Sets prose from left to right, with the part of LaTeX that stands outside formulas.
class ProseWriter
{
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
            *m_problems << FormulaParser::tr("%1 stands outside a formula.").arg(typed);
        }
        return typed;
    }

    QString formulaHtml(const QString& typed, const QString& latex)
    {
        try {
            if (typed == u"$") {
                throw Failure(FormulaParser::tr("a $ is not closed."));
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

std::vector<Formula> parseFormula(const QString& latex)
{
    return FormulaParser(latex).lines();
}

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
