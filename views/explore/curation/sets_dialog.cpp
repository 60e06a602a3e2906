// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/sets_dialog.h"

#include "model/core/strings.h"
#include "model/io/set_files.h"
#include "model/ontology/taxon_id.h"
#include "views/common/file_dialogs.h"
#include "views/common/layouts.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QTableWidget>

namespace termfield {
namespace {

enum SetsColumn { NameColumn, TaxonColumn, RowTaxonColumn, FileColumn };

} // namespace

SetsDialog::SetsDialog(const Inputs& inputs, QWidget* parent)
    : QDialog(parent), m_choices(inputs.choices), m_ontologyPath(inputs.ontologyFile.path),
      m_files(named(new QTableWidget(0, FileColumn + 1), "setFiles", tr("Annotation files"))),
      m_split(comboBox("splitBy", {tr("Nothing"), tr("Taxon"), tr("Source")})),
      m_constraints(named(new QListWidget, "constraintFiles", tr("Taxon constraints"))),
      m_problem(named(wrappedLabel(), "setsProblem"))
{
    setObjectName("setsDialog");
    setWindowTitle(tr("Sets and Constraints"));
    setLayout(vbox({makeOntologyRow(),
                    headingLabel(tr("Annotation sets")),
                    quietLabel(tr("Files with the same name are one set, and those without a name "
                                  "are the main one. Each set is fitted, and so is their pool. "
                                  "Double-click a name or a taxon to change it.")),
                    {makeFilesPart(), 2},
                    headingLabel(tr("Taxon constraints")),
                    quietLabel(tr("Add the constraints, a taxonomy and any unions of taxa. Those "
                                  "inside the ontology are used without being added.")),
                    {makeConstraintsPart(), 1},
                    m_problem,
                    dialogButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel)}));

    const SetChoices& sets = m_choices.sets;
    for (const SourceFile& file : inputs.annotationFiles) {
        QString stated = file.set.isEmpty() ? sets.species : QString();
        for (const QString& pair : sets.taxa) {
            stated = pair.section(u'=', 0, 0) == file.set ? pair.section(u'=', 1) : stated;
        }
        const auto set = std::ranges::find_if(inputs.dataset.sets, [&](const NamedSet& one) {
            return file.set.isEmpty() ? one.isDefault : toQString(one.name) == file.set;
        });
        addFile(file.set, file.path, stated,
                set == inputs.dataset.sets.end() ? QString() : toQString(set->taxon));
    }
    m_split->setCurrentIndex(static_cast<int>(sets.split));
    m_constraints->addItems(sets.constraintPaths);
    resize(760, 540);
}

QLayout* SetsDialog::makeOntologyRow()
{
    QLabel* name = plainLabel(QFileInfo(m_ontologyPath).fileName());
    const auto change = [this, name] {
        FileDialogs::askToOpen(this, tr("Open Another Release of the Ontology"), Choose::File,
                               [this, name](const QStringList& paths) {
                                   m_ontologyPath = paths.front();
                                   name->setText(QFileInfo(m_ontologyPath).fileName());
                               });
    };
    return hbox({headingLabel(tr("Ontology")),
                 {name, 1},
                 pushButton("changeOntology", tr("Change…"), {}, this, change)});
}

QLayout* SetsDialog::makeFilesPart()
{
    m_files->setHorizontalHeaderLabels({tr("Set"), tr("Taxon"), tr("In force"), tr("File")});
    m_files->horizontalHeaderItem(TaxonColumn)
        ->setToolTip(plainToolTip(tr(
            "An NCBI Taxonomy number, such as 9606. Leave it empty if the rows name the taxon.")));
    m_files->horizontalHeader()->setStretchLastSection(true);
    m_files->setColumnWidth(RowTaxonColumn, cellWidth(u"NCBITaxon:0000000"_s, fontMetrics()));
    m_files->verticalHeader()->hide();
    m_files->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_files->setSelectionMode(QAbstractItemView::SingleSelection);
    const auto add = [this] {
        FileDialogs::askToOpen(this, tr("Add Annotation Files, Each as a Set"), Choose::Files,
                               [this](const QStringList& paths) {
                                   for (const QString& path : paths) {
                                       // Files of one name in two folders are not one set until the
                                       // user says so.
                                       QString name = QFileInfo(path).baseName();
                                       while (
                                           !m_files->findItems(name, Qt::MatchExactly).isEmpty()) {
                                           name += u'+';
                                       }
                                       addFile(name, path, {});
                                   }
                               });
    };
    return vbox({hbox({{m_files, 1},
                       vbox({pushButton("addSet", tr("Add…"), {}, this, add),
                             pushButton("removeSet", tr("Remove"), {}, this,
                                        [this] { m_files->removeRow(m_files->currentRow()); }),
                             spacer()})}),
                 hbox({labelled(tr("&Split the main set by"), m_split,
                                tr("Makes a set of each value in that column.")),
                       spacer(1)})});
}

QLayout* SetsDialog::makeConstraintsPart()
{
    const auto add = [this] {
        FileDialogs::askToOpen(
            this, tr("Add Taxon Constraints or a Taxonomy"), Choose::Files,
            [this](const QStringList& paths) { m_constraints->addItems(paths); });
    };
    m_constraints->setTextElideMode(Qt::ElideLeft);
    m_constraints->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return hbox({{m_constraints, 1},
                 vbox({pushButton("addConstraints", tr("Add…"), {}, this, add),
                       pushButton("removeConstraints", tr("Remove"), {}, this,
                                  [this] { delete m_constraints->currentItem(); }),
                       spacer()})});
}

void SetsDialog::addFile(const QString& set, const QString& path, const QString& taxon,
                         const QString& taxonOfRows)
{
    const int row = m_files->rowCount();
    m_files->insertRow(row);
    for (int column = 0;
         const QString& text : {set, taxon, taxonOfRows, QFileInfo(path).fileName()}) {
        auto* item = new QTableWidgetItem(text);
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, column < RowTaxonColumn));
        m_files->setItem(row, column++, item);
    }
    m_files->item(row, FileColumn)->setData(Qt::UserRole, path);
    m_files->item(row, FileColumn)->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
}

QString SetsDialog::cell(int row, int column) const
{
    const QTableWidgetItem* item = m_files->item(row, column);
    return column == FileColumn ? item->data(Qt::UserRole).toString() : item->text().trimmed();
}

QStringList SetsDialog::paths() const
{
    QStringList all{m_ontologyPath};
    for (int row = 0; row < m_files->rowCount(); ++row) {
        if (cell(row, NameColumn).isEmpty()) {
            all << cell(row, FileColumn);
        }
    }
    return all;
}

ReadingChoices SetsDialog::choices() const
{
    ReadingChoices chosen = m_choices;
    SetChoices& sets = chosen.sets = {};
    sets.split = static_cast<SetChoices::Split>(m_split->currentIndex());
    for (int row = 0; row < m_files->rowCount(); ++row) {
        const QString name = cell(row, NameColumn);
        const QString taxon = cell(row, TaxonColumn);
        if (!name.isEmpty()) {
            sets.files.push_back({name, cell(row, FileColumn)});
        }
        if (!taxon.isEmpty() && name.isEmpty()) {
            sets.species = taxon;
        } else if (!taxon.isEmpty()) {
            sets.taxa << name + u'=' + taxon;
        }
    }
    for (int row = 0; row < m_constraints->count(); ++row) {
        sets.constraintPaths << m_constraints->item(row)->text();
    }
    sets.taxa.removeDuplicates();
    sets.constraintPaths.removeDuplicates();
    return chosen;
}

QString SetsDialog::problem() const
{
    std::map<QString, std::string> taxa;
    for (int row = 0; row < m_files->rowCount(); ++row) {
        const QString name = cell(row, NameColumn);
        if (QString wrong = name.isEmpty() ? QString() : setNameProblem(name); !wrong.isEmpty()) {
            return wrong;
        }
        if (const QString text = cell(row, TaxonColumn); !text.isEmpty()) {
            const auto taxon = canonicalTaxon(text.toStdString());
            if (!taxon) {
                return tr("“%1” is not a taxon. Give its NCBI Taxonomy number, such as 9606.")
                    .arg(text);
            }
            if (taxa.emplace(name, *taxon).first->second != *taxon) {
                return tr("The files of one set have different taxa. Give them different names.");
            }
        }
    }
    return {};
}

void SetsDialog::accept()
{
    m_problem->setText(problem());
    if (m_problem->text().isEmpty()) {
        QDialog::accept();
    }
}

} // namespace termfield
