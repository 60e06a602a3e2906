// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/results/table.h"
#include "model/session/item_models/item_roles.h"
#include "views/common/layouts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

class QInputDialog;

namespace termfield {

// Functions that make widgets ready for use. `name` is an object name, by which tests find a
// widget, `title` is its name for a screen reader, and `help` is its tooltip, as plain text.

template <typename Widget>
Widget* named(Widget* widget, QAnyStringView name, const QString& title = {})
{
    widget->setObjectName(name);
    widget->setAccessibleName(title);
    return widget;
}

template <typename Widget>
Widget* withHelp(Widget* widget, const QString& help)
{
    widget->setToolTip(help.isEmpty() ? help : plainToolTip(help));
    return widget;
}

/// A button that calls the receiver's slot when it is clicked.
template <typename Receiver, typename Slot>
QPushButton* pushButton(QAnyStringView name, const QString& text, const QString& help,
                        const Receiver* receiver, Slot slot)
{
    QPushButton* button = withHelp(named(new QPushButton(text), name), help);
    QObject::connect(button, &QPushButton::clicked, receiver, std::move(slot));
    return button;
}

QPushButton* menuButton(QAnyStringView name, const QString& text, const QString& help,
                        const QList<QAction*>& actions = {});
/// A flat button for the action, which Tab reaches.
QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// The same with a menu that opens at once.
QToolButton* menuToolButton(QAction* action, QMenu* menu, Qt::ToolButtonStyle style);
/// An action with an icon of symbolIcon(), for such a button.
QAction* iconAction(QObject* parent, const char* name, const char* icon, const QString& text,
                    const QString& help);

/// A label that never reads its text as HTML, so that it can show text from a file.
QLabel* plainLabel(const QString& text = {});
/// A plain label that wraps.
QLabel* wrappedLabel(const QString& text = {});
/// A plain label that wraps, in the colour of secondary text.
QLabel* quietLabel(const QString& text = {});
/// A plain label in bold, at the size of the font around it.
QLabel* headingLabel(const QString& text);
/// A plain label that wraps, in a font that is larger by that factor.
QLabel* scaledLabel(const QString& text, double scale, bool isBold);
QLabel* iconLabel(const QIcon& icon, int size);
/// A line edit whose placeholder is also its title.
QLineEdit* lineEdit(const char* name, const QString& placeholder);
QComboBox* comboBox(const char* name, const QStringList& items = {}, const QString& title = {});
/// A combo box that a narrow panel may squeeze. Its list stays wide.
QComboBox* narrowComboBox(const char* name, const QString& title = {});
void addItemWithHelp(QComboBox* box, const QString& text, const QString& help);
void setItemEnabled(QComboBox* box, int index, bool enabled);
/// A spin box for numbers below a thousand. It takes both a point and a comma for the decimal sign,
/// where Qt's own box drops the foreign one, so that 0.5 becomes 5.
QDoubleSpinBox* decimalBox(const char* name, double low, double high, int decimals);
/// Sets the value without a signal, and without undoing what the user is typing if it is the same.
void showValue(QDoubleSpinBox* box, double value);
/// A dialog that asks for a line of text, and is deleted when it closes. The caller opens it.
QInputDialog* textDialog(QWidget* parent, const char* name, const QString& title,
                         const QString& label);
/// A button box that accepts or rejects the dialog.
QDialogButtonBox* dialogButtons(QDialog* dialog, QDialogButtonBox::StandardButtons buttons);
/// Stops Enter from pressing any of the dialog's buttons.
void disableAutoDefault(const QDialog& dialog);

/// A button of a message box, and what it does.
struct Answer {
    const char* name;
    QString text;
    QMessageBox::ButtonRole role;
    std::function<void()> act = {};
};

/// Opens a message box with plain text, without blocking. The first answer is the default.
QMessageBox* openMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                            const std::vector<Answer>& answers,
                            QMessageBox::StandardButtons buttons = QMessageBox::NoButton);
/// Shows a message in the status bar of the widget's window.
void showStatus(QWidget* widget, const QString& message);

/// The text for a button or a menu, which would otherwise read an ampersand as a mnemonic.
QString withoutMnemonics(QString text);
/// The numbers of a typed list, as words. A comma parts them only if a space follows it.
QStringList numberWords(const QString& typed);
int cellWidth(const QString& text, const QFontMetrics& metrics);
/// A width that fits the heading and the usual values of a column of numbers, found without reading
/// any row.
int usualWidth(const Column& column, const QFontMetrics& metrics);

} // namespace termfield
