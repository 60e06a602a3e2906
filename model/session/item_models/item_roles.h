// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/core/strings.h"
#include "model/results/table.h"

namespace termfield {

/// The unformatted value.
inline constexpr int valueRole = Qt::UserRole;
/// The field by which a cell is coloured.
inline constexpr int tintRole = Qt::UserRole + 1;
/// On the name of a subtree that is a finding: its shift.
inline constexpr int findingRole = Qt::UserRole + 2;

/// An Emphasis, as a number.
inline constexpr int emphasisRole = Qt::UserRole + 3;

/// Qt guesses whether a tooltip is HTML. This settles it, and makes long ones wrap.
inline QString plainToolTip(const QString& text)
{
    return u"<qt>"_s + text.toHtmlEscaped().replace(u'\n', u"<br>"_s) + u"</qt>"_s;
}

inline QVariant alignmentOf(const Column& column)
{
    const Qt::Alignment side = column.kind == Column::Kind::Text ? Qt::AlignLeft : Qt::AlignRight;
    return (side | Qt::AlignVCenter).toInt();
}

/// What an item model returns for a cell.
inline QVariant cellData(const Column& column, std::size_t row, int role)
{
    switch (role) {
    case Qt::DisplayRole:
        return column.display(row);
    case Qt::ToolTipRole:
        if (column.tip) {
            return plainToolTip(column.tip(row));
        }
        return column.kind == Column::Kind::Text ? plainToolTip(column.display(row)) : QVariant();
    case emphasisRole:
        return static_cast<int>(column.emphasis ? column.emphasis(row) : Emphasis::None);
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case valueRole:
        return column.value(row);
    case tintRole:
        return column.tint && column.tint(row) ? *column.tint(row) : QVariant();
    case findingRole:
        return column.finding && column.finding(row) ? *column.finding(row) : QVariant();
    default:
        return {};
    }
}

/// What an item model returns for a column's heading.
inline QVariant headingData(const Column& column, int role)
{
    switch (role) {
    case Qt::DisplayRole:
        return column.title;
    case Qt::ToolTipRole:
        return plainToolTip(column.help);
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    default:
        return {};
    }
}

} // namespace termfield
