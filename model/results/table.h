// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/delimited_text.h"

#include <QJsonArray>
#include <QLocale>
#include <QVariant>

#include <functional>
#include <optional>
#include <span>

namespace termfield {

enum class Emphasis { None, Best, Flagged };

/// One column, for item models and exported files alike.
struct Column {
    enum class Kind { Text, Count, Number, Field, Log10P };
    using Phrase = std::function<QString(std::size_t row, const QLocale& locale)>;

    std::string key; ///< The heading in files, which scripts rely on.
    QString title;   ///< The heading on screen. A column without one is only exported.
    QString help;
    Kind kind = Kind::Number;
    /// A string or a list of strings for Text, else a number; invalid where there is none. An
    /// infinite number sorts at its end of the scale, and is exported as an empty cell.
    std::function<QVariant(std::size_t row)> value;
    /// Optional: a word to show instead of the value, unless it is empty.
    std::function<QString(std::size_t row)> word = {};
    /// Optional: the field by which the cell is coloured.
    std::function<std::optional<double>(std::size_t row)> tint = {};

    /// Optional: the shift of the finding with which the cell is flagged.
    std::function<std::optional<double>(std::size_t row)> finding = {};

    std::function<Emphasis(std::size_t row)> emphasis = {};
    /// Optional: the cell's tooltip.
    std::function<QString(std::size_t row)> tip = {};
    /// Optional: a text with numbers in it, to show instead of the value.
    Phrase phrase = {};
    /// Optional: the sentences of which the phrase consists.
    std::function<QStringList(std::size_t row, const QLocale& locale)> sentences = {};
    int width = 0; ///< Of a number, in characters; 0 for what is usual for its kind.

    /// The value of a Text column as one string.
    QString text(std::size_t row) const;
    QString display(std::size_t row, const QLocale& locale = {}) const;
    /// By raw value, keeping the order of equals. Missing values go last in either order.
    void sort(std::vector<std::uint32_t>& rows, Qt::SortOrder order) const;
};

/// A column of texts with numbers in them, which follow the locale on screen but not in files.
Column phraseColumn(std::string key, const QString& title, const QString& help,
                    const Column::Phrase& phrase);

/// A column of lists of sentences, which JSON keeps apart.
Column sentencesColumn(
    std::string key, const QString& title, const QString& help,
    const std::function<QStringList(std::size_t row, const QLocale& locale)>& sentences);

inline QVariant cellOf(std::optional<double> value)
{
    return value ? QVariant(*value) : QVariant();
}

/// A column that files have, but not the screen.
Column exportOnlyColumn(std::string key, Column::Kind kind,
                        std::function<QVariant(std::size_t row)> value);

/// A Card is a row as a narrow list shows it: a name above a line or two of plain words.
struct Card {
    QString title;
    QString verdict; ///< It leads the second line, in colour.
    /// Sentences, of which the first is shown whole, and the others as far as there is room.
    QStringList details;
    QString status = {};              ///< The editor's decision, if there is one.
    std::optional<double> shift = {}; ///< That of a finding.
    int depth = 0;
    bool isMuted = false;
};

struct Table {
    QString name; ///< For file names.
    std::size_t rowCount = 0;
    std::vector<Column> columns;
    /// Optional: what a row stands for in a selection.
    std::function<std::uint32_t(std::size_t row)> item = {};
    std::function<Card(std::size_t row)> card = {}; ///< Optional.

    void append(const std::vector<Column>& more)
    {
        columns.insert(columns.end(), more.begin(), more.end());
    }
    std::vector<std::uint32_t> allRows() const;
    /// The table of only those rows, in that order.
    Table withRows(std::vector<std::uint32_t> rows) const;
    bool hasColumn(std::string_view key) const;
    /// The column must exist.
    const Column& column(std::string_view key) const;
};

/// The given rows, in that order. Numbers keep full precision, and text cannot become a formula.
QByteArray tableText(const Table& table, std::span<const std::uint32_t> rows, TableFormat format);
QByteArray tableText(const Table& table, TableFormat format);
/// An object for each row.
QJsonArray tableJson(const Table& table);

} // namespace termfield
