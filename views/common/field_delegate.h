// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStyledItemDelegate>

#include <functional>

namespace termfield {

/// A delegate that colours cells by tintRole, and marks findings by findingRole.
class FieldDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    /// A test for rows to draw as selected. A selection model would be too slow for the thousands
    /// of scattered rows that a rubber band in a plot can pick.
    using IsSelected = std::function<bool(const QModelIndex&)>;

    FieldDelegate(IsSelected isSelected, QObject* parent);

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    IsSelected m_isSelected;
};

} // namespace termfield
