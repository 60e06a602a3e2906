// SPDX-License-Identifier: GPL-3.0-only
#include "views/figures/layer_form.h"

#include "model/figures/figure_table.h"
#include "views/common/layouts.h"
#include "views/common/widgets.h"

#include <QColorDialog>
#include <QFormLayout>
#include <QListWidget>

namespace termfield {
namespace {

QIcon swatch(const std::optional<QColor>& colour)
{
    QPixmap pixmap(14, 14);
    pixmap.fill(colour.value_or(Qt::transparent));
    return pixmap;
}

} // namespace

LayerForm::LayerForm(FiguresDocument& document)
    : SheetForm(document, true), m_list(named(new QListWidget, "layers", tr("Layers")))
{
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    form()->addRow(m_list);
    onRefresh([this] { showLayers(); });
    connect(m_list, &QListWidget::currentRowChanged, &document, &FiguresDocument::changed,
            Qt::QueuedConnection);
    connect(m_list, &QListWidget::itemChanged, this, [&document](const QListWidgetItem* item) {
        document.editPanel(tr("Show or Hide a Layer"), [&](SheetPanel& panel) {
            panel.layers[item->data(Qt::UserRole).toString()].isHidden =
                item->checkState() == Qt::Unchecked;
        });
    });

    const auto member = [this](auto part) {
        return panelField(
            [this, part](SheetPanel& panel) -> auto& { return panel.layers[key()].*part; });
    };
    // The first choice keeps what the plot has, and the others are the values from `first` on.
    const auto choice = [](const auto& optional, auto first) {
        using Enum = decltype(first);
        const int offset = 1 - static_cast<int>(first);
        return Field<int>{
            [=](Sheet& sheet) {
                return optional.get(sheet) ? static_cast<int>(*optional.get(sheet)) + offset : 0;
            },
            [=](Sheet& sheet, int index) {
                optional.set(sheet, index == 0 ? std::nullopt
                                               : std::optional(static_cast<Enum>(index - offset)));
            }};
    };
    QLineEdit* name = addText("layerName", tr("In the legend"), member(&LayerStyle::name));
    QPushButton* colour =
        pushButton("layerColour", tr("Choose…"), {}, this, &LayerForm::askForColour);
    form()->addRow(tr("Colour"), colour);
    QComboBox* dashes = addChoice("layerDash", tr("Line"),
                                  {tr("Automatic"), tr("Solid"), tr("Dashed"), tr("Dotted"),
                                   tr("Dash and dot"), tr("Dash and two dots")},
                                  choice(member(&LayerStyle::dashes), Qt::SolidLine));
    QComboBox* marker = addChoice("layerMarker", tr("Marker"),
                                  {tr("Automatic"), tr("Circle"), tr("Triangle up"),
                                   tr("Triangle down"), tr("Square"), tr("Diamond")},
                                  choice(member(&LayerStyle::marker), termfield::Shape::Circle));
    form()->addRow(pushButton("resetLayer", tr("Reset This Layer"), {}, this, [this, &document] {
        document.editPanel(tr("Reset This Layer"),
                           [this](SheetPanel& panel) { panel.layers.erase(key()); });
    }));
    onRefresh([=, this] {
        if (composedPanel() && m_list->currentRow() >= 0) {
            const Layer& layer = composedPanel()->layers[m_list->currentRow()];
            name->setPlaceholderText(plainTextOf(layer.nameHtml));
            name->setEnabled(layer.isInLegend);
            colour->setEnabled(layer.colour.has_value());
            colour->setIcon(m_list->currentItem()->icon());
            dashes->setEnabled(layer.dashes.has_value());
            marker->setEnabled(layer.marker.has_value());
        }
    });
}

QString LayerForm::key() const
{
    return m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole).toString() : QString();
}

void LayerForm::showLayers()
{
    if (!composedPanel()) {
        return;
    }
    // Items are reused, because a click on one leads here.
    const QSignalBlocker blocker(m_list);
    const auto& layers = composedPanel()->layers;
    while (std::cmp_greater(m_list->count(), layers.size())) {
        delete m_list->takeItem(m_list->count() - 1);
    }
    std::map<QString, LayerStyle> styles = document().panel()->layers;
    for (int row = 0; const Layer& layer : layers) {
        auto* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        const LayerStyle& style = styles[layer.key];
        item->setText(plainTextOf(layer.nameHtml));
        item->setIcon(swatch(style.colour ? style.colour : layer.colour));
        item->setData(Qt::UserRole, layer.key);
        item->setCheckState(style.isHidden ? Qt::Unchecked : Qt::Checked);
        ++row;
    }
    m_list->setCurrentRow(std::max(m_list->currentRow(), 0));
}

void LayerForm::askForColour()
{
    auto* dialog =
        new QColorDialog(m_list->currentItem()->icon().pixmap(14).toImage().pixelColor(0, 0), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this, key = key()](const QColor& colour) {
        // As a project stores it, so that the figure is the same when it is opened again.
        document().editPanel(tr("Change “%1”").arg(tr("Colour")), [&](SheetPanel& panel) {
            panel.layers[key].colour = QColor(colour.rgb());
        });
    });
    dialog->open();
}

} // namespace termfield
