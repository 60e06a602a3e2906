// SPDX-License-Identifier: GPL-3.0-only
#include "views/figures/label_form.h"

#include "views/common/widgets.h"
#include "views/plot/label_layer.h"
#include "views/plot/sheet_scene.h"

#include <QCompleter>
#include <QFormLayout>
#include <QListWidget>
#include <QStringListModel>

namespace termfield {

LabelForm::LabelForm(FiguresDocument& document)
    : SheetForm(document, true),
      m_search(lineEdit("addLabel", tr("Label a term by its name or id"))),
      m_list(named(new QListWidget, "labels", tr("Labels")))
{
    auto* completer = new QCompleter(new QStringListModel(this), this);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_search->setCompleter(completer);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    form()->addRow(
        quietLabel(tr("Double-click a point to label it, and drag a label to move it.")));
    form()->addRow(m_search);
    addCheck("usualLabels", tr("Label the leading terms where there is room"),
             panelField(&SheetPanel::showsUsualLabels));
    form()->addRow(m_list);
    form()->addRow(pushButton("resetLabels", tr("Reset the Labels"), {}, this, [&document] {
        document.editPanel(tr("Reset the Labels"), [](SheetPanel& panel) { panel.labels.clear(); });
    }));
    onRefresh([this] { showLabels(); });
    connect(m_search, &QLineEdit::textEdited, this, &LabelForm::offerNames);
    connect(m_search, &QLineEdit::returnPressed, this, &LabelForm::addTypedLabel,
            Qt::QueuedConnection);
    connect(completer, qOverload<const QString&>(&QCompleter::activated), this,
            &LabelForm::addTypedLabel, Qt::QueuedConnection);
    connect(m_list, &QListWidget::itemChanged, this, [&document](const QListWidgetItem* item) {
        document.editPanel(tr("Show or Hide a Label"), [&](SheetPanel& panel) {
            panel.labels[item->data(Qt::UserRole).toString()].isShown =
                item->checkState() == Qt::Checked;
        });
    });
}

void LabelForm::showLabels()
{
    const ComposedPanel* panel = composedPanel();
    if (!panel) {
        return;
    }
    // The plot's own labels in their order, and then those that the author has added.
    std::vector<std::pair<QString, QString>> labels;
    for (const FigurePointer& figure : {panel->plot.figure, panel->figure}) {
        for (const PointLabel& label : figure->labels) {
            const std::pair idAndText(figure->labelId(label), label.text);
            if (std::ranges::count(labels, idAndText) == 0) {
                labels.push_back(idAndText);
            }
        }
    }
    // A tick stands for what is seen, and so not for a label that has found no room.
    QSet<QString> shown;
    const SheetScene::Cell& cell = scene()->cells()[document().panelIndex()];
    for (const LabelLayer::Placed& placed : cell.chart->labels().placed()) {
        shown << cell.idOf(placed.label);
    }
    const QSignalBlocker blocker(m_list);
    const int current = m_list->currentRow();
    m_list->clear();
    for (const auto& [id, text] : labels) {
        auto* item = new QListWidgetItem(text, m_list);
        item->setData(Qt::UserRole, id);
        item->setCheckState(shown.contains(id) ? Qt::Checked : Qt::Unchecked);
    }
    m_list->setCurrentRow(current);
    m_search->setEnabled(panel->figure->nameOf != nullptr);
}

void LabelForm::offerNames()
{
    if (!composedPanel() || std::exchange(m_offered, composedPanel()->plot.figure) == m_offered) {
        return;
    }
    m_idOfName.clear();
    const auto offer = [this](Item item) {
        if (item != noItem) {
            const QString name = m_offered->nameOf(item);
            m_idOfName.insert(name, m_offered->labelId({{}, name, item}));
        }
    };
    std::ranges::for_each(m_offered->marks, offer, &Mark::item);
    std::ranges::for_each(m_offered->tiles, offer, &Tile::item);
    QStringList names = m_idOfName.keys();
    std::ranges::sort(names, {}, [](const QString& name) { return std::pair(name.size(), name); });
    static_cast<QStringListModel*>(m_search->completer()->model())->setStringList(names);
}

void LabelForm::addTypedLabel()
{
    const QString typed = m_search->text().trimmed();
    if (typed.isEmpty()) {
        return;
    }
    offerNames();
    const QString id = m_idOfName.value(typed, typed);
    if (m_idOfName.key(id).isEmpty()) {
        showStatus(this, tr("“%1” has no point in this panel.").arg(typed));
        return;
    }
    m_search->clear();
    document().editPanel(tr("Add a Label"),
                         [&](SheetPanel& panel) { panel.labels[id].isShown = true; });
}

} // namespace termfield
