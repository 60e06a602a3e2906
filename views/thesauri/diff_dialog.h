// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/thesauri/thesaurus_diff.h"

#include <QDialog>

namespace termfield {

/// The dialog that shows an edit of a thesaurus line by line, before anything is written. It is
/// accepted if the user wants the thesaurus's own file replaced, and saves a copy itself.
class DiffDialog : public QDialog
{
    Q_OBJECT

public:
    DiffDialog(QWidget* parent, const std::shared_ptr<const ThesaurusEdit>& edit,
               const std::vector<DiffLine>& lines);

    /// Names the rules that were to be removed but are not in the file, if there are any.
    static QString absenceRemark(const ThesaurusEdit& edit);

private:
    static QString explanation(const ThesaurusEdit& edit);
};

} // namespace termfield
