// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/table.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"

#include <QJsonObject>
#include <QLocale>

#include <cmath>
#include <numeric>

namespace termfield {
namespace {

QString exportedCell(const Column& column, std::size_t row)
{
    if (column.kind == Column::Kind::Text) {
        return guardedCell(column.text(row));
    }
    const QVariant value = column.value(row);
    const double number = value.toDouble();
    if (!value.isValid() || !std::isfinite(number)) {
        return {};
    }
    return column.kind == Column::Kind::Count
               ? QString::number(number, 'f', 0)
               : QString::number(number, 'g', QLocale::FloatingPointShortest);
}

/// Each value is read once, not once for each comparison.
template <typename Key, typename ReadKey>
void sortRows(std::vector<std::uint32_t>& rows, const Column& column, Qt::SortOrder order,
              const ReadKey& readKey)
{
    std::vector<std::pair<Key, std::uint32_t>> keyed;
    std::vector<std::uint32_t> missing;
    for (const std::uint32_t row : rows) {
        if (const QVariant value = column.value(row); value.isValid()) {
            keyed.emplace_back(readKey(value), row);
        } else {
            missing.push_back(row);
        }
    }
    std::ranges::stable_sort(keyed, [order](const auto& a, const auto& b) {
        return order == Qt::AscendingOrder ? a.first < b.first : b.first < a.first;
    });
    const auto end =
        std::ranges::transform(keyed, rows.begin(), [](auto& pair) { return pair.second; }).out;
    std::ranges::copy(missing, end);
}

} // namespace

void Column::sort(std::vector<std::uint32_t>& rows, Qt::SortOrder order) const
{
    if (kind == Kind::Text) {
        sortRows<QString>(rows, *this, order, [](const QVariant& cell) {
            return cell.toStringList().join(u' ').toCaseFolded();
        });
    } else {
        sortRows<double>(rows, *this, order, [](const QVariant& cell) { return cell.toDouble(); });
    }
}

QString Column::text(std::size_t row) const
{
    const QVariant cell = value(row);
    return cell.typeId() == QMetaType::QStringList ? cell.toStringList().join(phrase ? u" " : u", ")
                                                   : cell.toString();
}

QString Column::display(std::size_t row, const QLocale& locale) const
{
    if (phrase) {
        return withoutControls(phrase(row, locale));
    }
    if (QString shown = word ? word(row) : QString(); !shown.isEmpty()) {
        return shown;
    }
    const QVariant cell = value(row);
    if (!cell.isValid()) {
        return {};
    }
    switch (kind) {
    case Kind::Text:
        return withoutControls(text(row));
    case Kind::Count:
        return countText(cell.toDouble(), locale);
    case Kind::Field:
        return signedText(cell.toDouble(), locale);
    case Kind::Log10P:
        return pValueText(cell.toDouble(), locale);
    case Kind::Number:
        break;
    }
    return numberText(cell.toDouble(), locale);
}

Column exportOnlyColumn(std::string key, Column::Kind kind,
                        std::function<QVariant(std::size_t row)> value)
{
    return {std::move(key), {}, {}, kind, std::move(value)};
}

Column phraseColumn(std::string key, const QString& title, const QString& help,
                    const Column::Phrase& phrase)
{
    return {
        .key = std::move(key),
        .title = title,
        .help = help,
        .kind = Column::Kind::Text,
        .value = [phrase, locale = fileLocale()](std::size_t row) { return phrase(row, locale); },
        .phrase = phrase};
}

Column
sentencesColumn(std::string key, const QString& title, const QString& help,
                const std::function<QStringList(std::size_t row, const QLocale& locale)>& sentences)
{
    Column column = phraseColumn(std::move(key), title, help,
                                 [sentences](std::size_t row, const QLocale& locale) {
                                     return sentences(row, locale).join(u' ');
                                 });
    column.sentences = sentences;
    column.value = [sentences, locale = fileLocale()](std::size_t row) {
        return sentences(row, locale);
    };
    return column;
}

Table Table::withRows(std::vector<std::uint32_t> rows) const
{
    Table table = *this;
    table.rowCount = rows.size();
    const auto redirect = [own = std::make_shared<const std::vector<std::uint32_t>>(
                               std::move(rows))](auto&... functions) {
        const auto redirected = [&](const auto& function) {
            return [own, function](std::size_t row, const auto&... rest) {
                return function((*own)[row], rest...);
            };
        };
        ((functions ? static_cast<void>(functions = redirected(functions)) : void()), ...);
    };
    redirect(table.item, table.card);
    for (Column& one : table.columns) {
        redirect(one.value, one.word, one.tint, one.finding, one.emphasis, one.tip, one.phrase,
                 one.sentences);
    }
    return table;
}

bool Table::hasColumn(std::string_view key) const
{
    return std::ranges::count(columns, key, &Column::key) > 0;
}

std::vector<std::uint32_t> Table::allRows() const
{
    std::vector<std::uint32_t> rows(rowCount);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

const Column& Table::column(std::string_view key) const
{
    const auto found = std::ranges::find(columns, key, &Column::key);
    Q_ASSERT(found != columns.end());
    return *found;
}

QByteArray tableText(const Table& table, std::span<const std::uint32_t> rows, TableFormat format)
{
    QStringList cells;
    for (const Column& column : table.columns) {
        cells << guardedCell(toQString(column.key));
    }
    QByteArray text = startOfTable(format);
    text += delimitedRow(cells, format);
    for (const std::uint32_t row : rows) {
        cells.clear();
        for (const Column& column : table.columns) {
            cells << exportedCell(column, row);
        }
        text += delimitedRow(cells, format);
    }
    return text;
}

QJsonArray tableJson(const Table& table)
{
    QStringList keys;
    for (const Column& column : table.columns) {
        keys << toQString(column.key);
    }
    QJsonArray rows;
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        QJsonObject object;
        for (qsizetype place = 0; const Column& column : table.columns) {
            object.insert(keys[place++], QJsonValue::fromVariant(column.value(row)));
        }
        rows << object;
    }
    return rows;
}

QByteArray tableText(const Table& table, TableFormat format)
{
    return tableText(table, table.allRows(), format);
}

} // namespace termfield
