// SPDX-License-Identifier: GPL-3.0-only
#include "model/qt/formula.h"

#include "model/io/input_error.h"
#include "model/io/text.h"

#include <array>

// Formulas nest, and so do these functions. The parser refuses what is nested too deeply.
// NOLINTBEGIN(misc-no-recursion)
namespace termfield {
namespace {

using Kind = Formula::Kind;

struct NamedSymbol {
    QStringView name;
    Kind kind;
    QStringView text;
};

constexpr std::array<NamedSymbol, 31> namedSymbols{{
    {u"alpha", Kind::Variable, u"α"},    {u"beta", Kind::Variable, u"β"},
    {u"epsilon", Kind::Variable, u"ε"},  {u"lambda", Kind::Variable, u"λ"},
    {u"mu", Kind::Variable, u"μ"},       {u"pi", Kind::Variable, u"π"},
    {u"sigma", Kind::Variable, u"σ"},    {u"omega", Kind::Variable, u"ω"},
    {u"Delta", Kind::Upright, u"Δ"},     {u"Omega", Kind::Upright, u"Ω"},
    {u"infty", Kind::Upright, u"∞"},     {u"langle", Kind::Upright, u"⟨"},
    {u"rangle", Kind::Upright, u"⟩"},    {u"log", Kind::Function, u"log"},
    {u"exp", Kind::Function, u"exp"},    {u"sim", Kind::Operator, u"∼"},
    {u"approx", Kind::Operator, u"≈"},   {u"propto", Kind::Operator, u"∝"},
    {u"le", Kind::Operator, u"≤"},       {u"ge", Kind::Operator, u"≥"},
    {u"ll", Kind::Operator, u"≪"},       {u"to", Kind::Operator, u"→"},
    {u"times", Kind::Operator, u"×"},    {u"cdot", Kind::Operator, u"·"},
    {u"sum", Kind::Sum, u"∑"},           {u",", Kind::Upright, u"\u2009"},
    {u"quad", Kind::Upright, u"\u2003"}, {u"{", Kind::Upright, u"{"},
    {u"}", Kind::Upright, u"}"},         {u"%", Kind::Upright, u"%"},
    {u"_", Kind::Upright, u"_"},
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
            if (part.kind == Kind::Operator &&
                (result.parts.empty() || result.parts.back().kind == Kind::Operator)) {
                part.kind = Kind::Upright;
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
        Formula scripts{Kind::Scripts, {}, {std::move(base), {}, {}}};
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
            return {Kind::Operator, c == u'-' ? u'−' : c};
        }
        return {c.isLetter() ? Kind::Variable : Kind::Upright, c};
    }

    Formula command()
    {
        QString name = takeCharacter();
        while (name.front().isLetter() && !m_rest.isEmpty() && m_rest.front().isLetter()) {
            name += takeCharacter();
        }
        if (name == u"frac") {
            return {Kind::Fraction, {}, {atom(), atom()}};
        }
        if (name == u"bar") {
            return {Kind::Bar, {}, {atom()}};
        }
        if (name == u"text" && take(u"{")) {
            QString text;
            for (QChar c = takeCharacter(); c != u'}'; c = takeCharacter()) {
                text += c;
            }
            return {Kind::Upright, text};
        }
        if (name == u"left") {
            Formula brackets{Kind::Brackets, takeCharacter(), {row()}};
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
    case Kind::Variable:
        return u"<i>%1</i>"_s.arg(text);
    case Kind::Function:
        return text + u"&nbsp;"_s;
    case Kind::Operator:
        return u"&nbsp;%1&nbsp;"_s.arg(text);
    case Kind::Fraction:
        return u"(%1)/(%2)"_s.arg(parts[0], parts[1]);
    case Kind::Scripts:
        return u"%1<sub>%2</sub><sup>%3</sup>"_s.arg(parts[0], parts[1], parts[2]);
    case Kind::Bar:
        return u"<span style='text-decoration:overline'>%1</span>"_s.arg(parts[0]);
    case Kind::Brackets:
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
                               : asHtml({Kind::Row, {}, parseFormula(pieces[piece])});
    }
    return html;
}

} // namespace termfield
// NOLINTEND(misc-no-recursion)
