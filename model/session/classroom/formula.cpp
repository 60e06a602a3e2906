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

constexpr std::array<NamedSymbol, 31> namedSymbols{{
    {u"alpha", Formula::Kind::Variable, u"α"},    {u"beta", Formula::Kind::Variable, u"β"},
    {u"epsilon", Formula::Kind::Variable, u"ε"},  {u"lambda", Formula::Kind::Variable, u"λ"},
    {u"mu", Formula::Kind::Variable, u"μ"},       {u"pi", Formula::Kind::Variable, u"π"},
    {u"sigma", Formula::Kind::Variable, u"σ"},    {u"omega", Formula::Kind::Variable, u"ω"},
    {u"Delta", Formula::Kind::Upright, u"Δ"},     {u"Omega", Formula::Kind::Upright, u"Ω"},
    {u"infty", Formula::Kind::Upright, u"∞"},     {u"langle", Formula::Kind::Upright, u"⟨"},
    {u"rangle", Formula::Kind::Upright, u"⟩"},    {u"log", Formula::Kind::Function, u"log"},
    {u"exp", Formula::Kind::Function, u"exp"},    {u"sim", Formula::Kind::Operator, u"∼"},
    {u"approx", Formula::Kind::Operator, u"≈"},   {u"propto", Formula::Kind::Operator, u"∝"},
    {u"le", Formula::Kind::Operator, u"≤"},       {u"ge", Formula::Kind::Operator, u"≥"},
    {u"ll", Formula::Kind::Operator, u"≪"},       {u"to", Formula::Kind::Operator, u"→"},
    {u"times", Formula::Kind::Operator, u"×"},    {u"cdot", Formula::Kind::Operator, u"·"},
    {u"sum", Formula::Kind::Sum, u"∑"},           {u",", Formula::Kind::Upright, u"\u2009"},
    {u"quad", Formula::Kind::Upright, u"\u2003"}, {u"{", Formula::Kind::Upright, u"{"},
    {u"}", Formula::Kind::Upright, u"}"},         {u"%", Formula::Kind::Upright, u"%"},
    {u"_", Formula::Kind::Upright, u"_"},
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
            if (part.kind == Formula::Kind::Operator &&
                (result.parts.empty() || result.parts.back().kind == Formula::Kind::Operator)) {
                part.kind = Formula::Kind::Upright;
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
        Formula scripts{Formula::Kind::Scripts, {}, {std::move(base), {}, {}}};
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
            return {Formula::Kind::Operator, c == u'-' ? u'−' : c};
        }
        return {c.isLetter() ? Formula::Kind::Variable : Formula::Kind::Upright, c};
    }

    Formula command()
    {
        QString name = takeCharacter();
        while (name.front().isLetter() && !m_rest.isEmpty() && m_rest.front().isLetter()) {
            name += takeCharacter();
        }
        if (name == u"frac") {
            return {Formula::Kind::Fraction, {}, {atom(), atom()}};
        }
        if (name == u"bar") {
            return {Formula::Kind::Bar, {}, {atom()}};
        }
        if (name == u"text" && take(u"{")) {
            QString text;
            for (QChar c = takeCharacter(); c != u'}'; c = takeCharacter()) {
                text += c;
            }
            return {Formula::Kind::Upright, text};
        }
        if (name == u"left") {
            Formula brackets{Formula::Kind::Brackets, takeCharacter(), {row()}};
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
    case Formula::Kind::Variable:
        return u"<i>%1</i>"_s.arg(text);
    case Formula::Kind::Function:
        return text + u"&nbsp;"_s;
    case Formula::Kind::Operator:
        return u"&nbsp;%1&nbsp;"_s.arg(text);
    case Formula::Kind::Fraction:
        return u"(%1)/(%2)"_s.arg(parts[0], parts[1]);
    case Formula::Kind::Scripts:
        return u"%1<sub>%2</sub><sup>%3</sup>"_s.arg(parts[0], parts[1], parts[2]);
    case Formula::Kind::Bar:
        return u"<span style='text-decoration:overline'>%1</span>"_s.arg(parts[0]);
    case Formula::Kind::Brackets:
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
                               : asHtml({Formula::Kind::Row, {}, parseFormula(pieces[piece])});
    }
    return html;
}

} // namespace termfield
// NOLINTEND(misc-no-recursion)
