// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/column_dialog.h"

#include "views/common/widgets.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QTableWidget>

namespace termfield {
namespace {

ColumnRole roleIn(const QComboBox* box)
{
    return static_cast<ColumnRole>(box->currentData().toInt());
}

} // namespace

QString questionText(const ReadingQuestion& question)
{
    const QString name = QFileInfo(question.path).fileName();
    return question.cause.isEmpty() ? name : located(name, 0, question.cause);
}

ColumnDialog::ColumnDialog(ReadingQuestion question, ReadingChoices choices, QWidget* parent)
    : QDialog(parent), m_question(std::move(question)), m_choices(std::move(choices)),
      m_kind(comboBox("kind")), m_preview(named(new QTableWidget, "preview", tr("The first rows"))),
      m_objectsRow(new QWidget), m_objects(named(new QDoubleSpinBox, "objects")),
      m_missing(named(wrappedLabel(), "missing")),
      m_buttons(dialogButtons(this, QDialogButtonBox::Open | QDialogButtonBox::Cancel))
{
    setWindowTitle(tr("Choose the Columns"));
    m_kind->addItem(tr("Terms with objects or counts"), formatName(FileFormat::Table));
    m_kind->addItem(tr("A term, a description and its objects (GMT)"), formatName(FileFormat::Gmt));
    m_kind->addItem(tr("Terms with their parents (an ontology)"),
                    formatName(FileFormat::ParentTable));
    m_kind->setCurrentIndex(m_kind->findData(formatName(m_question.format)));
    m_objects->setDecimals(0);
    m_objects->setRange(0, 4e9);
    m_objects->setSpecialValueText(tr("not given"));
    m_objects->setValue(m_choices.objects.value_or(m_question.objects.value_or(0)));
    fillPreview();

    m_objectsRow->setLayout(
        hbox({labelled(tr("&Number of objects"), m_objects,
                       tr("|O|: how many objects the counts were taken over."))},
             {QMargins()}));
    QLayout* settings = hbox({labelled(tr("&Rows hold"), m_kind, tr("What kind of table this is.")),
                              spacer(), m_objectsRow});
    setLayout(vbox({wrappedLabel(questionText(m_question)),
                    settings,
                    {m_preview, 1},
                    hbox({{m_missing, 1}, m_buttons})}));
    resize(780, 460);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &ColumnDialog::offerRoles);
    connect(m_objects, &QDoubleSpinBox::valueChanged, this, &ColumnDialog::checkAnswer);
    offerRoles();
}

QString ColumnDialog::roleTitle(ColumnRole role)
{
    const std::array titles{tr("Not used"),       tr("Object"),   tr("Term"),       tr("Count"),
                            tr("Qualifier, NOT"), tr("Evidence"), tr("Reference"),  tr("Taxon"),
                            tr("Source"),         tr("Date"),     tr("Term"),       tr("Parents"),
                            tr("Name"),           tr("Synonyms"), tr("Definition"), tr("Obsolete"),
                            tr("Relation"),       tr("Namespace")};
    return titles.at(static_cast<std::size_t>(role));
}

void ColumnDialog::fillPreview()
{
    const int columns = static_cast<int>(m_question.roles.size());
    m_preview->setColumnCount(columns);
    m_preview->setRowCount(static_cast<int>(m_question.rows.size()) + 1);
    m_preview->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_preview->setSelectionMode(QAbstractItemView::NoSelection);
    m_preview->setTabKeyNavigation(false);
    m_preview->setWordWrap(false);
    m_preview->verticalHeader()->hide();
    m_preview->horizontalHeader()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 24);
    for (int column = 0; column < columns; ++column) {
        const QString& heading = m_question.headings[column];
        const QString title = heading.isEmpty() ? tr("Column %1").arg(column + 1) : heading;
        m_preview->setHorizontalHeaderItem(column, new QTableWidgetItem(title));
        QComboBox* box =
            m_roles.emplace_back(named(new QComboBox, u"role%1"_s.arg(column + 1), title));
        m_preview->setCellWidget(0, column, box);
        connect(box, &QComboBox::currentIndexChanged, this, &ColumnDialog::checkAnswer);
        for (std::size_t row = 0; row < m_question.rows.size(); ++row) {
            m_preview->setItem(static_cast<int>(row) + 1, column,
                               new QTableWidgetItem(m_question.rows[row][column]));
        }
    }
}

FileFormat ColumnDialog::format() const
{
    return FileFormat::named(m_kind->currentData().toString()).value_or(FileFormat::Table);
}

void ColumnDialog::offerRoles()
{
    for (std::size_t column = 0; column < m_roles.size(); ++column) {
        QComboBox* box = m_roles[column];
        const QSignalBlocker blocker(box);
        box->clear();
        for (const QString& name : roleNames()) {
            const ColumnRole role = *roleNamed(name);
            if (role == ColumnRole::Ignored ||
                describesOntology(role) == (format() == FileFormat::ParentTable)) {
                box->addItem(roleTitle(role), static_cast<int>(role));
            }
        }
        box->setCurrentIndex(
            std::max(0, box->findData(static_cast<int>(m_question.roles[column]))));
    }
    m_preview->setRowHidden(0, format() == FileFormat::Gmt);
    checkAnswer();
}

std::size_t ColumnDialog::columnsWith(ColumnRole role) const
{
    return std::ranges::count(m_roles, role, roleIn);
}

QString ColumnDialog::whatIsMissing() const
{
    using enum ColumnRole;
    if (format() == FileFormat::Gmt) {
        return {};
    }
    for (const QComboBox* box : m_roles) {
        if (roleIn(box) != Ignored && roleIn(box) != Term && columnsWith(roleIn(box)) > 1) {
            return tr("Only one column can be “%1”.").arg(box->currentText());
        }
    }
    if (format() == FileFormat::ParentTable) {
        return columnsWith(Child) + columnsWith(Parent) == 2
                   ? QString()
                   : tr("Choose the column of terms, and that of their parents.");
    }
    if (columnsWith(Term) == 0 || columnsWith(Object) + columnsWith(Count) != 1) {
        return tr("Choose the column of terms, and one of either objects or counts.");
    }
    return columnsWith(Count) > 0 && m_objects->value() == 0 ? tr("Give the number of objects.")
                                                             : QString();
}

void ColumnDialog::checkAnswer()
{
    m_objectsRow->setEnabled(format() == FileFormat::Table && columnsWith(ColumnRole::Count) > 0);
    const QString missing = whatIsMissing();
    const bool readsSeveral = format() == FileFormat::Table && columnsWith(ColumnRole::Term) > 1;
    m_missing->setText(
        missing.isEmpty() && readsSeveral
            ? tr("Several columns are set to “Term”, and all of them will be counted.")
            : missing);
    m_buttons->button(QDialogButtonBox::Open)->setEnabled(missing.isEmpty());
}

ReadingChoices ColumnDialog::choices() const
{
    ReadingChoices answered = m_choices;
    FileChoices& file = answered.files[m_question.path];
    file.format = format();
    file.columns.clear();
    for (std::size_t column = 0; column < m_roles.size() && format() != FileFormat::Gmt; ++column) {
        file.columns.push_back({roleIn(m_roles[column]), QString::number(column + 1)});
    }
    if (m_objectsRow->isEnabled()) {
        file.format = FileFormat::Counts;
        answered.objects = static_cast<std::uint32_t>(m_objects->value());
    }
    return answered;
}

} // namespace termfield
