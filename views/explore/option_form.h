// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/session.h"
#include "model/settings/option.h"

#include <QWidget>

class QLabel;

namespace termfield {

/// Sets the option from what was typed for it; empty text gives its default. Throws Failure.
void setFromText(const Option& option, const QString& text);

/// A form with a plain control for each declared option that has a label. It always shows the
/// session's options, and every change refits at once.
class OptionForm : public QWidget
{
    Q_OBJECT

public:
    using Declaration = OptionList (*)(AnalysisOptions&);

    OptionForm(Session& session, Declaration declare);

private:
    QWidget* makeControl(const Option& option, std::size_t index);
    void takeText(std::size_t index, const QString& text);
    void showOptions();

    Session& m_session;
    Declaration m_declare;
    std::map<std::size_t, QWidget*> m_controls; ///< By the option's place in the list.
    QLabel* m_problem;
};

} // namespace termfield
