// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/reading_choices.h"

#include <QDialog>

class QTreeWidget;

namespace termfield {

/// The dialog for choosing one of the species whose annotations a file holds.
class TaxonDialog : public QDialog
{
    Q_OBJECT

public:
    TaxonDialog(const ReadingQuestion& question, ReadingChoices choices, QWidget* parent);

    /// The choices that the dialog was given, with the user's answer added.
    ReadingChoices choices() const;

private:
    void addTaxon(const QString& taxon, const QString& name, std::size_t rows);
    void showMatches(const QString& text);

    QString m_path;
    ReadingChoices m_choices;
    QTreeWidget* m_list;
};

} // namespace termfield
