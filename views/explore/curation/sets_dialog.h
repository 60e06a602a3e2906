// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/io/inputs.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QTableWidget;

namespace termfield {

/// The dialog in which the annotation files are grouped into sets and given taxa and constraints.
/// It also swaps the ontology for another release, and keeps the rest.
class SetsDialog : public QDialog
{
    Q_OBJECT

public:
    SetsDialog(const Inputs& inputs, QWidget* parent);

    /// The ontology, and the files of the default set.
    QStringList paths() const;
    ReadingChoices choices() const;

    void accept() override;

private:
    QLayout* makeOntologyRow();
    QLayout* makeFilesPart();
    QLayout* makeConstraintsPart();
    void addFile(const QString& set, const QString& path, const QString& taxon,
                 const QString& taxonOfRows = {});
    QString cell(int row, int column) const;
    QString problem() const;

    ReadingChoices m_choices;
    QString m_ontologyPath;
    QTableWidget* m_files;
    QComboBox* m_split;
    QListWidget* m_constraints;
    QLabel* m_problem;
};

} // namespace termfield
