// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/data_panel.h"

#include "model/core/strings.h"
#include "model/results/data_words.h"
#include "model/settings/restrictions.h"
#include "views/common/layouts.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QTableWidget>

namespace termfield {
namespace {

enum FileColumn { NameColumn, TaxonColumn, PathColumn };

} // namespace

DataPanel::DataPanel(Session& session)
    : m_session(session), m_editor(session), m_ontology(wrappedLabel()),
      m_files(named(new QTableWidget(0, PathColumn + 1), "setFiles", tr("Annotation files"))),
      m_split(narrowComboBox("splitBy", tr("Split by"))),
      m_objectKind(narrowComboBox("objectKind", tr("Call them"))),
      m_constraints(named(new QListWidget, "constraintFiles", tr("Taxon constraints"))),
      m_constraintsPart(makeConstraintsPart())
{
    setAcceptDrops(true);
    setLayout(vbox(
        {makeOntologyPart(),
         {makeSetsPart(), 3},
         {m_constraintsPart, 1},
         pushButton("showInput", tr("What Was Read"),
                    tr("What became of every row, with the means to read a file in another way."),
                    this, &DataPanel::inputRequested)},
        {QMargins(8, 6, 8, 8), 6}));
    connect(&session, &Session::optionsChanged, this, &DataPanel::showInputs);
}

QToolButton* DataPanel::makeButton(const char* name, const char* icon, const QString& text,
                                   const std::function<void()>& act)
{
    QAction* action = iconAction(this, name, icon, text, text);
    connect(action, &QAction::triggered, this, act);
    return toolButton(action);
}

QToolButton* DataPanel::makeOpenButton(const char* name, const char* icon, const QString& title,
                                       Choose choice,
                                       const std::function<void(const QStringList&)>& accepted)
{
    return makeButton(name, icon, title,
                      [=, this] { FileDialogs::askToOpen(this, title, choice, accepted); });
}

QLayout* DataPanel::makeOntologyPart()
{
    m_ontology->setMinimumWidth(1);
    return hbox(
        {headingLabel(tr("Ontology")),
         {m_ontology, 1},
         makeOpenButton(
             "changeOntology", "open", tr("Open Another Release of the Ontology"), Choose::File,
             [this](const QStringList& paths) { m_editor.replaceOntology(paths.front()); })});
}

QLayout* DataPanel::makeSetsPart()
{
    m_files->setHorizontalHeaderLabels({tr("Set"), tr("Taxon"), tr("File")});
    m_files->horizontalHeader()->setStretchLastSection(true);
    m_files->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_files->verticalHeader()->hide();
    m_files->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_files->setShowGrid(false);
    m_files->setWordWrap(false);
    m_files->setTabKeyNavigation(false);
    m_files->setTextElideMode(Qt::ElideMiddle);
    m_files->setSelectionMode(QAbstractItemView::SingleSelection);
    connect(m_files, &QTableWidget::itemChanged, this, &DataPanel::takeEdit);

    connect(m_split, &QComboBox::activated, this,
            [this] { m_editor.splitBy(m_split->currentData().toString()); });
    // In the order of ObjectKind.
    m_objectKind->addItem(tr("As the files say"));
    for (const ObjectKind kind :
         {ObjectKind::Gene, ObjectKind::Disease, ObjectKind::Paper, ObjectKind::Product}) {
        m_objectKind->addItem(DataWords::objects(kind));
    }
    connect(m_objectKind, &QComboBox::activated, this, [this](int kind) {
        m_session.changeOptions([kind](AnalysisOptions& options) {
            options.objectKind = static_cast<ObjectKind>(kind);
        });
    });
    auto* form = new QFormLayout;
    form->addRow(
        m_split->accessibleName(),
        withHelp(m_split,
                 tr("Makes a set of each value in that column of the first set's files.")));
    form->addRow(
        tr("Objects are"),
        withHelp(m_objectKind, tr("What the annotated things are called in the results.")));

    const auto remove = [this] {
        m_files->currentRow() < 0 ? showStatus(this, tr("First select a file."))
                                  : m_editor.remove(m_shownFiles[m_files->currentRow()]);
    };
    return vbox({hbox({{headingLabel(tr("Annotation sets")), 1},
                       makeOpenButton("addSet", "add", tr("Add Annotation Files, Each as a Set"),
                                      Choose::Files, std::bind_front(&SetEditor::add, &m_editor)),
                       makeButton("removeSet", "remove", tr("Remove the Selected File"), remove)}),
                 {m_files, 1},
                 quietLabel(tr("Drop files here to add them. Double-click a cell to change it; "
                               "files with the same name are one set.")),
                 form},
                {.between = 4});
}

QWidget* DataPanel::makeConstraintsPart()
{
    const auto remove = [this] {
        const QListWidgetItem* item = m_constraints->currentItem();
        item ? m_editor.removeConstraints(item->data(Qt::UserRole).toString())
             : showStatus(this, tr("First select a file."));
    };
    m_constraints->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_constraints->setMaximumHeight(5 * fontMetrics().lineSpacing());
    return widgetOf(vbox(
        {hbox(
             {{headingLabel(tr("Taxon constraints")), 1},
              makeOpenButton("addConstraints", "add", tr("Add Taxon Constraints or a Taxonomy"),
                             Choose::Files, std::bind_front(&SetEditor::addConstraints, &m_editor)),
              makeButton("removeConstraints", "remove", tr("Remove the Selected File"), remove)}),
         m_constraints,
         quietLabel(tr("Add the constraints, a taxonomy and any unions of taxa. Those inside the "
                       "ontology are used without being added."))},
        {QMargins(), 4}));
}

void DataPanel::takeEdit(const QTableWidgetItem* item)
{
    const SetEditor::File file = m_shownFiles[item->row()];
    const QString text = item->text().trimmed();
    item->column() == NameColumn ? m_editor.rename(file, text) : m_editor.setTaxon(file, text);
}

void DataPanel::showInputs()
{
    if (m_session.isEmpty()) {
        return;
    }
    const Inputs& inputs = m_session.result().inputs;
    // Simulated data come from no file.
    setEnabled(!m_session.isLoading() && !inputs.paths().contains(QString()));
    if (m_session.isLoading()) {
        return;
    }
    m_ontology->setText(QFileInfo(inputs.ontologyFile.name).fileName());
    m_objectKind->setCurrentIndex(static_cast<int>(m_session.options().objectKind));
    showFiles();
    showSplits();
    m_constraints->clear();
    for (const QString& path : inputs.choices.sets.constraintPaths) {
        auto* item = withHelp(new QListWidgetItem(QFileInfo(path).fileName(), m_constraints),
                              QDir::toNativeSeparators(path));
        item->setData(Qt::UserRole, path);
    }
    const bool hasTaxa = DataWords::concernsOrganisms(inputs.dataset);
    m_constraintsPart->setVisible(hasTaxa);
    m_files->setColumnHidden(TaxonColumn, !hasTaxa);
}

void DataPanel::showFiles()
{
    const QSignalBlocker blocker(m_files);
    m_shownFiles = m_editor.files();
    m_files->setRowCount(static_cast<int>(m_shownFiles.size()));
    for (int row = 0; const SetEditor::File& file : m_shownFiles) {
        const auto put = [&](FileColumn column, const QString& text, const QString& help,
                             bool isEditable) {
            auto* item = withHelp(new QTableWidgetItem(text), help);
            item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, isEditable));
            m_files->setItem(row, column, item);
        };
        // The sets of a split are named by their values.
        put(NameColumn, file.set.isEmpty() ? tr("(split)") : file.set, file.set,
            !file.set.isEmpty());
        put(TaxonColumn, file.taxon.section(u':', -1),
            tr("An NCBI Taxonomy number, such as 9606. Leave it empty if the rows name the taxon."),
            true);
        put(PathColumn, QFileInfo(file.path).fileName(), QDir::toNativeSeparators(file.path),
            false);
        ++row;
    }
    m_files->resizeColumnToContents(NameColumn);
    m_files->resizeColumnToContents(TaxonColumn);
}

void DataPanel::showSplits()
{
    const Inputs& inputs = m_session.result().inputs;
    m_split->clear();
    m_split->addItem(tr("Nothing"));
    for (const Facet& facet : facetsOf(*inputs.dataset.annotations)) {
        if (facet != Facet::Reference) {
            m_split->addItem(Restrictions::title(facet), facet.heading.empty()
                                                             ? Restrictions::keyword(facet)
                                                             : toQString(facet.heading));
        }
    }
    m_split->setCurrentIndex(std::max(
        m_split->findData(inputs.choices.sets.splitBy, Qt::UserRole, Qt::MatchFixedString), 0));
    m_split->setEnabled(m_split->count() > 1);
}

void DataPanel::dragEnterEvent(QDragEnterEvent* event)
{
    acceptFiles(*event);
}

void DataPanel::dropEvent(QDropEvent* event)
{
    m_editor.add(acceptFiles(*event));
}

} // namespace termfield
