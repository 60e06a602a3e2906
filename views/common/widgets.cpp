// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/widgets.h"

#include "model/core/strings.h"
#include "model/results/sentences.h"
#include "model/session/item_models/item_roles.h"
#include "views/common/icons.h"
#include "views/common/theme.h"

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QInputDialog>
#include <QMenu>
#include <QRegularExpression>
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

QLabel* wrappedLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    return label;
}

QLabel* quietLabel(const QString& text)
{
    QLabel* label = wrappedLabel(text);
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

QPushButton* menuButton(QAnyStringView name, const QString& text, const QString& help,
                        const QList<QAction*>& actions)
{
    QPushButton* button = withHelp(named(new QPushButton(text), name), help);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    return button;
}

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style)
{
    QToolButton* button = named(new QToolButton, action->objectName());
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* menuToolButton(QAction* action, QMenu* menu, Qt::ToolButtonStyle style)
{
    action->setIconText(action->text());
    QToolButton* button = toolButton(action, style);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QAction* iconAction(QObject* parent, const char* name, const char* icon, const QString& text,
                    const QString& help)
{
    auto* action = new QAction(symbolIcon(icon), text, parent);
    action->setObjectName(name);
    return withHelp(action, help);
}

QLabel* scaledLabel(const QString& text, double scale, bool isBold)
{
    QLabel* label = wrappedLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(isBold);
    label->setFont(font);
    return label;
}

QLabel* iconLabel(const QIcon& icon, int size)
{
    auto* label = new QLabel;
    label->setPixmap(icon.pixmap(size));
    return label;
}

QLineEdit* lineEdit(const char* name, const QString& placeholder)
{
    QLineEdit* edit = named(new QLineEdit, name, placeholder);
    edit->setPlaceholderText(placeholder);
    return edit;
}

QComboBox* comboBox(const char* name, const QStringList& items, const QString& title)
{
    QComboBox* box = named(new QComboBox, name, title);
    box->addItems(items);
    return box;
}

QComboBox* narrowComboBox(const char* name, const QString& title)
{
    QComboBox* box = comboBox(name, {}, title);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setIconSize({0, 0});
    box->setMinimumContentsLength(8);
    box->view()->setMinimumWidth(260);
    return box;
}

void addItemWithHelp(QComboBox* box, const QString& text, const QString& help)
{
    box->addItem(text);
    box->setItemData(box->count() - 1, plainToolTip(help), Qt::ToolTipRole);
}

void setItemEnabled(QComboBox* box, int index, bool enabled)
{
    static_cast<QStandardItemModel*>(box->model())->item(index)->setEnabled(enabled);
}

QDoubleSpinBox* decimalBox(const char* name, double low, double high, int decimals)
{
    struct DecimalBox : QDoubleSpinBox {
        QValidator::State validate(QString& text, int& position) const override
        {
            text.replace(u',', u'.').replace(u'.', locale().decimalPoint());
            return QDoubleSpinBox::validate(text, position);
        }
    };
    QDoubleSpinBox* box = named(new DecimalBox, name);
    box->setDecimals(decimals);
    box->setRange(low, high);
    return box;
}

void showValue(QDoubleSpinBox* box, double value)
{
    if (std::abs(value - box->value()) > 1e-14 * std::abs(value)) {
        const QSignalBlocker blocker(box);
        box->setValue(value);
    }
}

QInputDialog* textDialog(QWidget* parent, const char* name, const QString& title,
                         const QString& label)
{
    QInputDialog* dialog = named(new QInputDialog(parent), name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->resize(520, 0);
    return dialog;
}

QDialogButtonBox* dialogButtons(QDialog* dialog, QDialogButtonBox::StandardButtons buttons)
{
    auto* box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return box;
}

void disableAutoDefault(const QDialog& dialog)
{
    for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
}

QMessageBox* openMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                            const std::vector<Answer>& answers,
                            QMessageBox::StandardButtons buttons)
{
    auto* box =
        new QMessageBox(icon, QCoreApplication::applicationName(), {}, buttons, parent->window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    for (const Answer& answer : answers) {
        QPushButton* button = named(box->addButton(answer.text, answer.role), answer.name);
        if (answer.act) {
            // Once the box is gone, since the answer may close the window or ask again.
            QObject::connect(button, &QPushButton::clicked, parent, answer.act,
                             Qt::QueuedConnection);
        }
        box->setDefaultButton(box->defaultButton() ? box->defaultButton() : button);
    }
    box->open();
    return box;
}

QStringList numberWords(const QString& typed)
{
    static const QRegularExpression separator(u"[,;]?\\s+|;"_s);
    return typed.split(separator, Qt::SkipEmptyParts);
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
    }
    return std::max(cellWidth(sample, metrics), cellWidth(column.title, metrics));
}

void showStatus(QWidget* widget, const QString& message)
{
    QStatusTipEvent tip(message);
    // A floating panel is a window without a status bar.
    QWidget* window = widget->window();
    QCoreApplication::sendEvent(
        window->inherits("QDockWidget") ? window->parentWidget()->window() : window, &tip);
}

} // namespace termfield
