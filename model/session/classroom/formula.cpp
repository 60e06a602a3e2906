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

} // namespace

std::vector<Formula> parseFormula(const QString& latex)
{
    return FormulaParser(latex).lines();
}

} // namespace termfield
// NOLINTEND(misc-no-recursion)
