// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStringList>

#include <vector>

namespace termfield {

/// A Formula is a tree of mathematical notation.
struct Formula { // NOLINT(misc-no-recursion): parseFormula limits the depth
    enum class Kind {
        Row,      ///< Its parts, side by side.
        Variable, ///< In italics.
        Upright,
        Function, ///< Upright, with a little space on either side.
        Operator, ///< Upright, with more.
        Sum,      ///< Or another large operator, with its limits below and above.
        Fraction, ///< Numerator and denominator.
        Binomial, ///< The same, in brackets and without the rule.
        Root,     ///< Of its one part.
        Accent,   ///< Over its one part; `text` holds it, and then its combining form.
        Scripts,  ///< Base, subscript and superscript; the last two may be empty rows.
        Bar,      ///< Over its one part.
        Brackets, ///< Around its one part; `text` holds the two.
    };

    Kind kind = Kind::Row;
    QString text = {};
    std::vector<Formula> parts = {};
    bool isBold = false;
};

/// One formula for each line. Throws Failure with the cause.
std::vector<Formula> parseFormula(const QString& latex);

} // namespace termfield
