// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/warning_bar.h"

#include "model/core/strings.h"
#include "views/common/icons.h"
#include "views/common/widgets.h"

#include <QScrollArea>

namespace termfield {

WarningBar::WarningBar(QWidget* parent)
    : Banner(QColor(0xfff3cd), parent), m_label(named(wrappedLabel(), "warningText")),
      m_area(named(new QScrollArea, "warningArea", tr("Warnings")))
{
    m_label->setAlignment(Qt::AlignTop);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_area->setFrameShape(QFrame::NoFrame);
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_area->setWidgetResizable(true);
    m_area->setWidget(m_label);
    m_area->viewport()->setAutoFillBackground(false);
    m_label->setAutoFillBackground(false);

    QLabel* icon = iconLabel(symbolIcon("warning", QColor(0xc27400)), 16);
    setLayout(hbox({{icon, 0, Qt::AlignTop}, {m_area, 1}}, {QMargins(8, 3, 8, 3)}));
    hide();
}

void WarningBar::setWarnings(const QStringList& warnings)
{
    QStringList lines;
    for (const QString& warning : warnings) {
        lines << (warnings.size() > 1 ? u"• "_s : QString()) + withoutControls(warning);
    }
    m_label->setText(lines.join(u'\n'));
    setVisible(!warnings.isEmpty());
    fitHeight();
}

void WarningBar::resizeEvent(QResizeEvent* event)
{
    Banner::resizeEvent(event);
    fitHeight();
}

void WarningBar::fitHeight()
{
    constexpr int mostLines = 4;
    m_area->setFixedHeight(std::clamp(m_label->heightForWidth(m_area->width()), 0,
                                      mostLines * fontMetrics().lineSpacing()));
}

} // namespace termfield
