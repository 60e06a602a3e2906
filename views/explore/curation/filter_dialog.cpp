// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/curation/filter_dialog.h"

#include "model/core/number_text.h"
#include "model/io/input_recipe.h"
#include "model/results/import_report.h"
#include "model/session/item_models/item_roles.h"
#include "model/settings/filter_options.h"
#include "model/settings/option_types.h"
#include "model/settings/restrictions.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"
#include "views/explore/option_form.h"

#include <QCheckBox>
#include <QDateEdit>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>

#include <ranges>

namespace termfield {

FilterDialog::FilterDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_objects(plainLabel()),
      m_dropsRedundant(
          new QCheckBox(tr("Drop annotations that a more specific one makes &redundant"))),
      m_keepsRedundant(
          new QCheckBox(tr("&Keep redundant annotations, even if all ancestors are included"))),
      m_outcome(quietLabel())
{
    setWindowTitle(tr("Filters"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Reset | QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this,
            [this] { editFilter([](RowFilter& filter) { filter = {}; }); });
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makePresets());
    layout->addLayout(makeLists(), 1);
    layout->addLayout(makeOthers());
    layout->addWidget(m_dropsRedundant);
    layout->addWidget(m_keepsRedundant);
    layout->addWidget(new OptionForm(session, filterOptions));
    layout->addWidget(m_outcome);
    layout->addWidget(buttons);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    resize(820, 440);

    m_dropsRedundant->setObjectName("dropRedundant");
    connect(m_dropsRedundant, &QCheckBox::clicked, this, [this](bool drops) {
        editFilter([drops](RowFilter& filter) {
            filter.dropsRedundant = drops;
            filter.keepsRedundant = false;
        });
    });
    m_keepsRedundant->setObjectName("keepRedundant");
    connect(m_keepsRedundant, &QCheckBox::clicked, this, [this](bool keeps) {
        editFilter([keeps](RowFilter& filter) {
            filter.dropsRedundant = false;
            filter.keepsRedundant = keeps;
        });
    });
    connect(&session, &Session::optionsChanged, this, &FilterDialog::showFilter);
    showFilter();
}

void FilterDialog::editFilter(const std::function<void(RowFilter&)>& edit)
{
    m_session.changeOptions([&](AnalysisOptions& options) { edit(options.filter); });
}

QLayout* FilterDialog::makePresets()
{
    auto* row = new QHBoxLayout;
    const auto offer = [&](std::string_view name, const QString& text, const QString& help,
                           const ValueFilter& evidence) {
        QPushButton* button = pushButton(std::string(name).c_str(), text, help);
        connect(button, &QPushButton::clicked, this,
                [=, this] { editFilter([&](RowFilter& filter) { filter.evidence = evidence; }); });
        row->addWidget(button);
    };
    row->addWidget(plainLabel(tr("Evidence:")));
    offer("allEvidence", tr("All"), tr("All but ND, which means “no data”."), RowFilter().evidence);
    offer("manual", tr("Not Electronic"), tr("All but IEA and ND."), {{}, {"ND", "IEA"}});
    const QStringList titles{tr("Experimental"), tr("High-throughput"), tr("Phylogenetic"),
                             tr("Computational"), tr("Electronic")};
    for (qsizetype index = 0; const EvidenceGroup& group : evidenceGroups()) {
        offer(group.name, titles[index++],
              tr("Only %1.").arg(toQStringList(group.codes).join(u", ")), {group.codes, {"ND"}});
    }
    row->addStretch();
    return row;
}

QLayout* FilterDialog::makeLists()
{
    auto* grid = new QGridLayout;
    for (int column = 0;
         const Facet facet : {Facet::Evidence, Facet::Source, Facet::Qualifier, Facet::Taxon}) {
        auto* list = m_lists[facet] = new QListWidget;
        list->setObjectName(Restrictions::keyword(facet));
        list->setAccessibleName(Restrictions::title(facet));
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setContextMenuPolicy(Qt::ActionsContextMenu);
        list->addAction(tr("Only This"), this, [=, this] {
            if (list->currentItem()) {
                const std::string value =
                    list->currentItem()->data(valueRole).toString().toStdString();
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
        grid->addWidget(plainLabel(Restrictions::title(facet)), 0, column);
        grid->addWidget(list, 1, column);
        grid->setColumnStretch(column++, facet == Facet::Qualifier ? 3 : 2);
    }
    return grid;
}

void FilterDialog::addDateBound(QBoxLayout* layout, const char* name, const QString& text,
                                std::uint32_t RowFilter::* member)
{
    const DateBound& bound = m_bounds.emplace_back(DateBound{
        new QCheckBox(text), new QDateEdit(QDate(QDate::currentDate().year(), 1, 1)), member});
    bound.isSet->setObjectName(QLatin1String(name) + u"IsSet"_s);
    bound.date->setObjectName(name);
    bound.date->setAccessibleName(text);
    bound.date->setDisplayFormat(u"yyyy-MM-dd"_s);
    bound.date->setKeyboardTracking(false);
    layout->addWidget(bound.isSet);
    layout->addWidget(bound.date);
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
}

QLayout* FilterDialog::makeOthers()
{
    auto* row = new QHBoxLayout;
    addDateBound(row, "since", tr("Since"), &RowFilter::since);
    addDateBound(row, "until", tr("Until"), &RowFilter::until);
    QPushButton* objects = pushButton("objectList", tr("Only Listed &Objects…"),
                                      tr("A file with an id or a symbol on each line."));
    connect(objects, &QPushButton::clicked, this, &FilterDialog::askForObjects);
    row->addSpacing(16);
    row->addWidget(objects);
    row->addWidget(m_objects, 1);
    return row;
}

void FilterDialog::askForObjects()
{
    FileDialogs::askToOpen(
        this, tr("Open a List of Objects"), false, [this](const QStringList& paths) {
            m_session.changeOptionsFromFile(
                [path = paths.front()](AnalysisOptions& options, const Ontology&) {
                    options.filter.objects = {path.toStdString(), readObjectList(path)};
                });
        });
}

void FilterDialog::takeList(Facet facet)
{
    const QListWidget* list = m_lists[facet];
    editFilter([&](RowFilter& filter) {
        // A choice of "only" stays one, so that it also keeps out what the list does not show.
        ValueFilter& values = filter[facet];
        const bool keepsOnly = !values.only.empty();
        for (int row = 0; row < list->count(); ++row) {
            const std::string value = list->item(row)->data(valueRole).toString().toStdString();
            if (list->item(row)->checkState() == Qt::Unchecked) {
                values.exclude(value);
            } else if (!values.admits(value)) {
                std::erase_if(values.excluded,
                              [&](const std::string& name) { return bearsName(value, name); });
                if (keepsOnly && !values.admits(value)) {
                    values.only.push_back(value);
                }
            }
        }
    });
}

void FilterDialog::fillLists()
{
    constexpr std::size_t mostListed = 300;
    const auto& annotations = m_session.result().inputs.dataset.annotations;
    m_listed = annotations;
    std::vector<std::size_t> rowsOfProvenance(annotations->provenances().size());
    for (const AnnotationSet::Row& row : annotations->rows()) {
        rowsOfProvenance[row.provenance] +=
            annotations->provenances()[row.provenance].negated ? 0 : 1;
    }
    for (const auto& [facet, list] : m_lists) {
        const SymbolTable& values = valuesOf(*annotations, facet);
        std::vector<std::pair<std::size_t, std::string_view>> counted(values.size());
        for (Symbol provenance = 0; provenance < rowsOfProvenance.size(); ++provenance) {
            const Symbol value = valueOf(*annotations, {.provenance = provenance}, facet);
            counted[value] = {counted[value].first + rowsOfProvenance[provenance], values[value]};
        }
        std::erase_if(counted,
                      [](const auto& entry) { return entry.first == 0 || entry.second.empty(); });
        std::ranges::sort(counted, std::greater());
        const QSignalBlocker blocker(list);
        list->clear();
        list->setEnabled(!counted.empty());
        for (const auto& [rows, value] : counted | std::views::take(mostListed)) {
            auto* item =
                new QListWidgetItem(tr("%1 (%2)").arg(excerpt(value), countText(rows)), list);
            item->setData(valueRole, toQString(value));
            item->setToolTip(plainToolTip(item->text()));
        }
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
