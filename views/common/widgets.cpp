// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/widgets.h"

#include "model/core/strings.h"
#include "model/results/sentences.h"
#include "model/session/item_models/item_roles.h"
#include "views/common/theme.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QPushButton>
#include <QStandardItemModel>
#include <QStatusTipEvent>

namespace termfield {

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* quietLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

QBoxLayout* flushColumn(QWidget* parent, int spacing)
{
    auto* layout = new QBoxLayout(QBoxLayout::TopToBottom, parent);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(spacing);
    return layout;
}

QBoxLayout* flushRow(QWidget* parent)
{
    QBoxLayout* layout = flushColumn(parent);
    layout->setDirection(QBoxLayout::LeftToRight);
    return layout;
}

QPushButton* pushButton(const char* name, const QString& text, const QString& help)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(help.isEmpty() ? help : plainToolTip(help));
    return button;
}

void setItemEnabled(QComboBox* box, int index, bool enabled)
{
    static_cast<QStandardItemModel*>(box->model())->item(index)->setEnabled(enabled);
}

void addLabelled(QBoxLayout* layout, const QString& label, QWidget* control, const QString& help)
{
    QLabel* caption = plainLabel(label);
    caption->setBuddy(control);
    caption->setToolTip(plainToolTip(help));
    control->setToolTip(plainToolTip(help));
    control->setAccessibleName(QString(label).remove(u'&'));
    layout->addWidget(caption);
    layout->addWidget(control);
    layout->addSpacing(6);
}

int cellWidth(const QString& text, const QFontMetrics& metrics)
{
    return metrics.horizontalAdvance(text) + 11 + 2 * cellPadding;
}

int usualWidth(const Column& column, const QFontMetrics& metrics)
{
    QString sample = u"88,888"_s;
    if (column.width > 0) {
        sample = QString(column.width, u'n');
    } else if (column.word) {
        sample = std::max({Sentences::stateName(TermState::Saturated, true),
                           Sentences::stateName(TermState::Unused, true),
                           Sentences::stateName(TermState::Masked, true)},
                          [&](const QString& a, const QString& b) {
                              return metrics.horizontalAdvance(a) < metrics.horizontalAdvance(b);
                          });
    } else if (column.key == "rank") {
        sample = u"888"_s;
    } else if (column.kind == Column::Kind::Log10P) {
        sample = u"8e−88888"_s;
    } else if (column.kind == Column::Kind::Number) {
        sample = u"8.88e−08"_s;
    } else if (column.kind == Column::Kind::Text) {
        sample = u"GO:88888888"_s;
    }
    return std::max(cellWidth(sample, metrics), cellWidth(column.title, metrics));
}

void showStatus(QWidget* widget, const QString& message)
{
    QStatusTipEvent tip(message);
    QCoreApplication::sendEvent(widget->window(), &tip);
}

} // namespace termfield
