// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QStyledItemDelegate>

#include <functional>

namespace termfield {

/// Colours cells by tintRole, and marks findings by findingRole.
class FieldDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    /// Rows for which this holds are drawn as selected. A selection model would crawl under the
    /// thousands of scattered rows that a rubber band in a plot can pick.
    using IsSelected = std::function<bool(const QModelIndex&)>;

    FieldDelegate(IsSelected isSelected, QObject* parent);

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    IsSelected m_isSelected;
};

} // namespace termfield
