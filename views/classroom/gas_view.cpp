// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/gas_view.h"

#include "views/common/widgets.h"
#include "views/plot/plot.h"

namespace termfield {

GasView::GasView(ClassroomDocument& document, const char* name, const QString& key)
    : m_document(document), m_entry(GasFigures::plot(key)),
      m_chooser(narrowComboBox(name, tr("View"))), m_plot(new Plot(name))
{
    for (const GasPlot& entry : GasFigures::plots()) {
        m_chooser->addItem(entry.title, QLatin1String(entry.key));
    }
    m_chooser->setMaxVisibleItems(m_chooser->count());
    setLayout(vbox({m_chooser, {m_plot, 1}}, flush));
    setKey(key);

    connect(m_chooser, &QComboBox::activated, this,
            [this] { setKey(m_chooser->currentData().toString()); });
    connect(m_plot, &Plot::picked, this, &GasView::pick);
    connect(m_plot, &Plot::hovered, this, [this](Item cell) {
        const bool isCell = cell != noItem && m_entry.subject == GasPlot::Subject::Cells;
        Q_EMIT rowHovered(isCell ? std::optional(cell / m_document.excerpt().terms.size())
                                 : std::nullopt);
    });
    for (const auto signal :
         {&ClassroomDocument::setupChanged, &ClassroomDocument::realCountsArrived}) {
        connect(&document, signal, this, &GasView::refresh);
    }
    connect(&document, &ClassroomDocument::advanced, this, [this] {
        if (m_entry.moves()) {
            refresh();
        }
    });
}

void GasView::setKey(const QString& key)
{
    m_entry = GasFigures::plot(key);
    m_chooser->setCurrentIndex(m_chooser->findData(key));
    m_plot->setObjectName(key);
    m_plot->setEveryClickPicks(m_entry.subject == GasPlot::Subject::Cells);
    m_plot->showMessage({});
    refresh();
}

void GasView::setChooserVisible(bool visible)
{
    m_chooser->setVisible(visible);
}

void GasView::setRow(std::optional<std::size_t> row)
{
    if (std::exchange(m_row, row) != row && m_entry.subject <= GasPlot::Subject::Cells) {
        refresh();
    }
}

void GasView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

void GasView::refresh()
{
    if (!isVisible()) {
        return;
    }
    if (m_entry.subject == GasPlot::Subject::RealData) {
        m_document.requestRealCounts();
    }
    if (m_row >= m_document.excerpt().objects.size()) {
        m_row.reset();
    }
    m_plot->draw([this](const QLocale& locale) { return m_document.figure(key(), locale, m_row); },
                 Plot::ViewPolicy::KeepIfZoomed);
    const Item current = key() == u"counts" ? static_cast<Item>(m_document.setup().column) : noItem;
    if (current != m_plot->state().highlight.current) {
        m_plot->setHighlight({{}, current});
    }
}

void GasView::pick(const std::vector<Item>& items)
{
    const Excerpt& shown = m_document.excerpt();
    const std::size_t columns = shown.terms.size();
    if (m_entry.subject == GasPlot::Subject::Cells) {
        // The cell may be from a table of the lattice as it was before it changed its size.
        if (items.size() == 1 && items.front() < shown.objects.size() * columns) {
            Q_EMIT flipped(m_document.flip(shown.objects[items.front() / columns],
                                           shown.terms[items.front() % columns]));
        }
    } else if (m_entry.subject <= GasPlot::Subject::Columns && !items.empty()) {
        m_document.set(Control::Term, items.front() + 1);
    }
}

} // namespace termfield
