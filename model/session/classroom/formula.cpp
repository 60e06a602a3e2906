// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/classroom/formula.h"

#include "model/core/failure.h"
#include "model/core/strings.h"

#include <array>

// Formulas nest, and so do these functions. The parser refuses what is nested too deeply.
// NOLINTBEGIN(misc-no-recursion)
namespace termfield {
namespace {

struct NamedSymbol {
    QStringView name;
    Formula::Kind kind;
    QStringView text;
};

using enum Formula::Kind;

constexpr std::array<NamedSymbol, 31> namedSymbols{{
    {u"alpha", Variable, u"α"},  {u"beta", Variable, u"β"},   {u"epsilon", Variable, u"ε"},
    {u"lambda", Variable, u"λ"}, {u"mu", Variable, u"μ"},     {u"pi", Variable, u"π"},
    {u"sigma", Variable, u"σ"},  {u"omega", Variable, u"ω"},  {u"Delta", Upright, u"Δ"},
    {u"Omega", Upright, u"Ω"},   {u"infty", Upright, u"∞"},   {u"langle", Upright, u"⟨"},
    {u"rangle", Upright, u"⟩"},  {u"log", Function, u"log"},  {u"exp", Function, u"exp"},
    {u"sim", Operator, u"∼"},    {u"approx", Operator, u"≈"}, {u"propto", Operator, u"∝"},
    {u"le", Operator, u"≤"},     {u"ge", Operator, u"≥"},     {u"ll", Operator, u"≪"},
    {u"to", Operator, u"→"},     {u"times", Operator, u"×"},  {u"cdot", Operator, u"·"},
    {u"sum", Sum, u"∑"},         {u",", Upright, u"\u2009"},  {u"quad", Upright, u"\u2003"},
    {u"{", Upright, u"{"},       {u"}", Upright, u"}"},       {u"%", Upright, u"%"},
    {u"_", Upright, u"_"},
}};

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

    Formula row()
    {
        Formula result;
        while (!isNext(u"}") && !isNext(u"\\\\") && !isNext(u"\\right") && !m_rest.isEmpty()) {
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
        while (isNext(u"_") || isNext(u"^")) {
            const std::size_t slot = takeCharacter() == u'_' ? 1 : 2;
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

    static Formula character(QChar c)
    {
        if (QStringView(u"=+-<>").contains(c)) {
            return {Operator, c == u'-' ? u'−' : c};
        }
        return {c.isLetter() ? Variable : Upright, c};
    }

    Formula command()
    {
        QString name = takeCharacter();
        while (name.front().isLetter() && !m_rest.isEmpty() && m_rest.front().isLetter()) {
            name += takeCharacter();
        }
        if (name == u"frac") {
            return {Fraction, {}, {atom(), atom()}};
        }
        if (name == u"bar") {
            return {Bar, {}, {atom()}};
        }
        if (name == u"text" && take(u"{")) {
            QString text;
            for (QChar c = takeCharacter(); c != u'}'; c = takeCharacter()) {
                text += c;
            }
            return {Upright, text};
        }
        if (name == u"left") {
            Formula brackets{Brackets, takeCharacter(), {row()}};
            if (!take(u"\\right")) {
                fail(tr("a \\right is missing"));
            }
            brackets.text += takeCharacter();
            return brackets;
        }
        const auto symbol = std::ranges::find(namedSymbols, QStringView(name), &NamedSymbol::name);
        if (symbol == namedSymbols.end()) {
            fail(tr("\\%1 is not known").arg(name));
        }
        return {symbol->kind, symbol->text.toString()};
    }

    QStringView m_rest;
    int m_depth = 0;
};

QString asHtml(const Formula& formula)
{
    QStringList parts;
    for (const Formula& part : formula.parts) {
        parts << asHtml(part);
    }
    const QString text = formula.text.toHtmlEscaped();
    switch (formula.kind) {
    case Variable:
        return u"<i>%1</i>"_s.arg(text);
    case Function:
        return text + u"&nbsp;"_s;
    case Operator:
        return u"&nbsp;%1&nbsp;"_s.arg(text);
    case Fraction:
        return u"(%1)/(%2)"_s.arg(parts[0], parts[1]);
    case Scripts:
        return u"%1<sub>%2</sub><sup>%3</sup>"_s.arg(parts[0], parts[1], parts[2]);
    case Bar:
        return u"<span style='text-decoration:overline'>%1</span>"_s.arg(parts[0]);
    case Brackets:
        return formula.text.left(1).toHtmlEscaped() + parts[0] +
               formula.text.right(1).toHtmlEscaped();
    default:
        return text + parts.join(QString());
    }
}

} // namespace

std::vector<Formula> parseFormula(const QString& latex)
{
    return FormulaParser(latex).lines();
}

QString proseAsHtml(const QString& prose)
{
    const QStringList pieces = prose.split(u'$');
    if (pieces.size() % 2 == 0) {
        throw Failure(FormulaParser::tr("a $ is not closed."));
    }
    QString html;
    for (qsizetype piece = 0; piece < pieces.size(); ++piece) {
        html += piece % 2 == 0 ? pieces[piece].toHtmlEscaped().replace(u"\n\n"_s, u"<br><br>"_s)
                               : asHtml({Row, {}, parseFormula(pieces[piece])});
    }
    return html;
}

} // namespace termfield
// NOLINTEND(misc-no-recursion)
