// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/filter_dialog.h"

#include "model/core/number_text.h"
#include "model/io/input_recipe.h"
#include "model/io/list_files.h"
#include "model/results/import_report.h"
#include "model/session/item_models/filter_choices.h"
#include "model/session/item_models/item_roles.h"
#include "model/settings/filter_options.h"
#include "model/settings/option_types.h"
#include "model/settings/restrictions.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"
#include "views/explore/option_form.h"

#include <QCheckBox>
#include <QDateEdit>
#include <QFileInfo>
#include <QListWidget>

#include <ranges>

namespace termfield {

FilterDialog::FilterDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_objects(plainLabel()),
      m_dropsRedundant(
          new QCheckBox(tr("Drop annotations that a more specific one makes &redundant"))),
      m_keepsRedundant(
          new QCheckBox(tr("&Keep redundant annotations, even if all ancestors are included"))),
      m_outcome(quietLabel()), m_presets(widgetOf(makePresets())), m_grid(new QGridLayout)
{
    setWindowTitle(tr("Filters"));
    QDialogButtonBox* buttons =
        dialogButtons(this, QDialogButtonBox::Reset | QDialogButtonBox::Close);
    connect(buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this, [this] {
        editFilter([this](RowFilter& filter) { filter = m_session.openingFilter(); });
    });
    QPushButton* objects = pushButton("objectList", tr("Only Listed &Objects…"),
                                      tr("A file with an id or a symbol on each line."), this,
                                      &FilterDialog::askForObjects);
    QLayout* others = hbox({makeDateBound("since", tr("Since"), &RowFilter::since),
                            makeDateBound("until", tr("Until"), &RowFilter::until),
                            gap(16),
                            objects,
                            {m_objects, 1}});
    setLayout(vbox({m_presets,
                    {m_grid, 1},
                    others,
                    m_dropsRedundant,
                    m_keepsRedundant,
                    new OptionForm(session, filterOptions),
                    m_outcome,
                    buttons}));
    disableAutoDefault(*this);

    for (const QCheckBox* box : {m_dropsRedundant, m_keepsRedundant}) {
        connect(box, &QCheckBox::clicked, this, [this, box](bool isOn) {
            editFilter([&](RowFilter& filter) {
                filter.dropsRedundant = isOn && box == m_dropsRedundant;
                filter.keepsRedundant = isOn && box == m_keepsRedundant;
            });
        });
    }
    connect(&session, &Session::optionsChanged, this, &FilterDialog::showFilter);
    showFilter();
    int width = 40;
    for (int column = 0; column < listsInRow; ++column) {
        width += m_grid->columnStretch(column);
    }
    width = std::clamp(width, 520, 1100);
    resize(width, m_lists.empty() ? heightForWidth(width) : 440);
}

void FilterDialog::editFilter(const std::function<void(RowFilter&)>& edit)
{
    m_session.changeOptions([&](AnalysisOptions& options) {
        edit(options.filter);
        std::erase_if(options.filter.further,
                      [](const auto& entry) { return entry.second.isEmpty(); });
    });
}

QLayout* FilterDialog::makePresets()
{
    QBoxLayout* row = hbox({plainLabel(tr("Evidence:"))}, {QMargins()});
    for (const FilterChoices::Preset& preset : FilterChoices::evidencePresets()) {
        row->addWidget(
            pushButton(toQString(preset.key), preset.title, preset.help, this, [this, preset] {
                editFilter([&](RowFilter& filter) { filter.evidence = preset.evidence; });
            }));
    }
    row->addStretch();
    return row;
}

QListWidget* FilterDialog::addList(const Facet& facet)
{
    QListWidget* list = m_lists[facet] =
        named(new QListWidget, Restrictions::keyword(facet), Restrictions::title(facet));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    list->addAction(tr("Only This"), this, [=, this] {
        if (list->currentItem()) {
            const std::string value = list->currentItem()->data(valueRole).toString().toStdString();
            editFilter([&](RowFilter& filter) {
                filter[facet] = {{value},
                                 RowFilter()[facet].admits(value) ? RowFilter()[facet].excluded
                                                                  : std::vector<std::string>()};
            });
        }
    });
    list->addAction(tr("All"), this, [=, this] {
        editFilter([&](RowFilter& filter) { filter[facet] = RowFilter()[facet]; });
    });
    connect(list, &QListWidget::itemChanged, this, [=, this] { takeList(facet); });
    const int place = static_cast<int>(m_lists.size()) - 1;
    m_grid->addWidget(plainLabel(Restrictions::title(facet)), 2 * (place / listsInRow),
                      place % listsInRow);
    m_grid->addWidget(list, 2 * (place / listsInRow) + 1, place % listsInRow);
    return list;
}

QLayout* FilterDialog::makeDateBound(const char* name, const QString& text,
                                     std::uint32_t RowFilter::* member)
{
    const DateBound bound{new QCheckBox(text),
                          new QDateEdit(QDate(QDate::currentDate().year(), 1, 1)), member};
    m_bounds.push_back(bound);
    bound.date->setDisplayFormat(u"yyyy-MM-dd"_s);
    bound.date->setKeyboardTracking(false);
    const auto apply = [this, bound] {
        const QDate date = bound.date->date();
        editFilter([&](RowFilter& filter) {
            filter.*bound.member = bound.isSet->isChecked()
                                       ? date.year() * 10'000 + date.month() * 100 + date.day()
                                       : 0;
        });
    };
    connect(bound.isSet, &QCheckBox::clicked, this, apply);
    connect(bound.date, &QDateEdit::dateChanged, this, [bound, apply] {
        bound.isSet->setChecked(true);
        apply();
    });
    return hbox({bound.isSet, named(bound.date, name, text)});
}

void FilterDialog::askForObjects()
{
    FileDialogs::askToOpen(
        this, tr("Open a List of Objects"), Choose::File, [this](const QStringList& paths) {
            m_session.changeOptionsFromFile(
                [path = paths.front()](AnalysisOptions& options, const Ontology&) {
                    options.filter.objects = {path.toStdString(), readObjectList(path)};
                });
        });
}

void FilterDialog::takeList(const Facet& facet)
{
    const QListWidget* list = m_lists[facet];
    editFilter([&](RowFilter& filter) {
        for (int row = 0; row < list->count(); ++row) {
            const std::string value = list->item(row)->data(valueRole).toString().toStdString();
            list->item(row)->checkState() == Qt::Checked
                ? FilterChoices::admit(filter[facet], value)
                : filter[facet].exclude(value);
        }
    });
}

void FilterDialog::fillLists()
{
    constexpr std::size_t mostListed = 300;
    const auto& annotations = m_session.result().inputs.dataset.annotations;
    m_listed = annotations;
    m_lists.clear();
    while (const std::unique_ptr<QLayoutItem> item{m_grid->takeAt(0)}) {
        delete item->widget();
    }
    for (int column = 0; column < listsInRow; ++column) {
        m_grid->setColumnStretch(column, 0);
    }
    m_presets->setVisible(hasFacet(*annotations, Facet::Evidence));
    const bool hasDates = std::ranges::any_of(annotations->rows(), &AnnotationSet::Row::date);
    for (const DateBound& bound : m_bounds) {
        bound.isSet->setVisible(hasDates);
        bound.date->setVisible(hasDates);
    }
    for (const auto& [facet, counted] : FilterChoices::values(*annotations)) {
        QListWidget* list = addList(facet);
        const QSignalBlocker blocker(list);
        for (const auto& [rows, value] : counted | std::views::take(mostListed)) {
            // Rows that were not kept are not counted by value.
            auto* item = new QListWidgetItem(
                annotations->readingFilter() ? excerpt(value)
                                             : tr("%1 (%2)").arg(excerpt(value), countText(rows)),
                list);
            item->setData(valueRole, toQString(value));
            item->setToolTip(plainToolTip(item->text()));
        }
        // The lists share the width as their values need it.
        const int column = static_cast<int>(m_lists.size() - 1) % listsInRow;
        const int needed = std::clamp(list->sizeHintForColumn(0) + 20, 120, 440);
        m_grid->setColumnStretch(column, std::max(m_grid->columnStretch(column), needed));
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    }
}

void FilterDialog::showFilter()
{
    setEnabled(!m_session.isEmpty() && !m_session.isLoading());
    if (!isEnabled()) {
        return;
    }
    if (m_listed.lock() != m_session.result().inputs.dataset.annotations) {
        fillLists();
    }
    const RowFilter& filter = m_session.options().filter;
    for (const auto& [facet, list] : m_lists) {
        const QSignalBlocker blocker(list);
        for (int row = 0; row < list->count(); ++row) {
            const bool admits =
                filter[facet].admits(list->item(row)->data(valueRole).toString().toStdString());
            list->item(row)->setCheckState(admits ? Qt::Checked : Qt::Unchecked);
        }
    }
    for (const DateBound& bound : m_bounds) {
        const QSignalBlocker blocker(bound.date);
        bound.isSet->setChecked(filter.*bound.member != 0);
        if (bound.isSet->isChecked()) {
            bound.date->setDate(QDate::fromString(dateText(filter.*bound.member), Qt::ISODate));
        }
    }
    m_objects->setText(filter.objects.entries.empty()
                           ? QString()
                           : tr("%1 from %2")
                                 .arg(countText(filter.objects.entries.size()),
                                      QFileInfo(toQString(filter.objects.path)).fileName()));
    m_dropsRedundant->setChecked(filter.dropsRedundant);
    m_keepsRedundant->setChecked(filter.keepsRedundant);
    m_outcome->setText(m_session.jobs().isBusy() ? tr("Refitting…")
                                                 : ImportReport::oneLine(m_session.result().study));
}

} // namespace termfield
