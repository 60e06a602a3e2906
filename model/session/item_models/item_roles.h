// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/core/strings.h"
#include "model/results/table.h"

namespace termfield {

/// The unformatted value.
inline constexpr int valueRole = Qt::UserRole;
/// The field by which a cell is coloured.
inline constexpr int tintRole = Qt::UserRole + 1;
/// The shift of a finding, on the cell with its subtree's name.
inline constexpr int findingRole = Qt::UserRole + 2;

/// The cell's Emphasis, as a number.
inline constexpr int emphasisRole = Qt::UserRole + 3;

/// A tooltip that shows plain text literally and wraps it. Qt would guess whether it is HTML.
inline QString plainToolTip(const QString& text)
{
    return u"<qt>"_s + text.toHtmlEscaped().replace(u'\n', u"<br>"_s) + u"</qt>"_s;
}

inline QVariant alignmentOf(const Column& column)
{
    const Qt::Alignment side = column.kind == Column::Kind::Text ? Qt::AlignLeft : Qt::AlignRight;
    return (side | Qt::AlignVCenter).toInt();
}

/// A cell's value for a role, as QAbstractItemModel::data() returns it.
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

/// A column heading's value for a role, as QAbstractItemModel::headerData() returns it.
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
