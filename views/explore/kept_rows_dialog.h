// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/ontology/row_filter.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace termfield {

/// A KeptRowsDialog asks which rows of files that are not yet read should be kept in memory.
class KeptRowsDialog : public QDialog
{
    Q_OBJECT

public:
    /// Its fields start as `earlier` has them.
    KeptRowsDialog(const RowFilter& earlier, QWidget* parent);

    /// The filter that was accepted.
    const RowFilter& filter() const { return m_filter; }
    /// Closes only if every field is right, and at least one is filled.
    void accept() override;

private:
    std::vector<QLineEdit*> m_fields; ///< Each is named after its option's flag.
    QLabel* m_problem;
    RowFilter m_filter;
};

} // namespace termfield
