// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/fit_bar.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/sentences.h"
#include "model/session/item_models/item_roles.h"
#include "model/statmech/gas/experiment.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QStyle>
#include <QToolButton>

namespace termfield {

FitBar::FitBar(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_fitLine(named(wrappedLabel(), "fitLine")),
      m_warnings(named(new QToolButton, "warnings"))
{
    m_fitLine->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_warnings->setAutoRaise(true);
    m_warnings->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_warnings->setIcon(style()->standardIcon(QStyle::SP_MessageBoxWarning));

    setLayout(hbox({{m_fitLine, 1}, m_warnings, gap(6), plainLabel(tr("Override"))},
                   {QMargins(8, 2, 8, 5), 4}));
    addOverride(
        "lambda", tr("λ"), &GivenParameters::lambda, &Parameters::lambda,
        GivenParameters::lambdaLimits,
        tr("Give λ instead of fitting it. Above 0 annotators favour specific terms, below 0 "
           "general ones."));
    addOverride(
        "logZ", tr("log z"), &GivenParameters::logZ, &Parameters::logZ, GivenParameters::logZLimits,
        tr("Give log z instead of fitting it. z says how readily any applicable term is used."));
    addOverride(
        "sigma", tr("σ"), &GivenParameters::sigma, &Parameters::sigma, GivenParameters::sigmaLimits,
        tr("Give σ instead of fitting it. It is the ordinary spread of the terms' own fields."));

    connect(m_warnings, &QToolButton::clicked, this, &FitBar::warningsRequested);
    connect(&session, &Session::resultChanged, this, &FitBar::showResult);
    connect(&session, &Session::optionsChanged, this, &FitBar::showOverrides);
}

void FitBar::addOverride(const char* name, const QString& symbol,
                         std::optional<double> GivenParameters::* given,
                         double Parameters::* fitted, Interval range, const QString& help)
{
    const Override control{named(new QCheckBox(symbol), QLatin1String(name) + u"IsGiven"_s),
                           decimalBox(name, range.low, range.high, 2), given, fitted};
    control.value->setAccessibleName(symbol);
    control.value->setSingleStep(0.1);
    control.value->setKeyboardTracking(false);
    layout()->addWidget(withHelp(control.isGiven, help));
    layout()->addWidget(withHelp(control.value, help));
    const auto apply = [this, control] {
        m_session.changeOptions([&](AnalysisOptions& options) {
            options.given.*control.given =
                control.isGiven->isChecked() ? std::optional(control.value->value()) : std::nullopt;
        });
    };
    connect(control.isGiven, &QCheckBox::clicked, this, apply);
    connect(control.value, &QDoubleSpinBox::valueChanged, this, apply);
    m_overrides.push_back(control);
}

void FitBar::showResult()
{
    const Analysis& analysis = *m_session.analysis();
    const RunResult& result = m_session.result();
    const QString line =
        result.inputs.annotationFiles.empty()
            ? tr("No annotations are open. Drop a file on the window, or choose File → Open.")
            : Sentences::fitLine(analysis,
                                 result.inputs.truth ? &result.inputs.truth->parameters : nullptr);
    // A table of counts may be over more objects than Qt's plurals can take.
    const QString objects =
        analysis.objects == 1 ? tr("1 object") : tr("%1 objects").arg(countText(analysis.objects));
    m_fitLine->setText(
        analysis.fit()
            ? u"%1, %2:   %3"_s.arg(
                  tr("%Ln term(s)", nullptr, static_cast<int>(analysis.dag.size())), objects, line)
            : line);
    m_fitLine->setToolTip(plainToolTip(
        analysis.fit() ? tr("λ: above 0 annotators favour specific terms, below 0 general ones.\n"
                            "z: how readily any applicable term is used.\n"
                            "σ: the ordinary spread of the terms' own fields.\n"
                            "Brackets hold 95% intervals. The Fit tab below has more.")
                       : line));
    m_warnings->setText(tr("%Ln warning(s)", nullptr, static_cast<int>(result.warnings.size())));
    m_warnings->setVisible(!result.warnings.isEmpty());
}

void FitBar::showOverrides()
{
    setEnabled(!m_session.isLoading());
    if (m_session.isEmpty()) {
        return;
    }
    const AnalysisOptions& options = m_session.options();
    const auto& fit = m_session.analysis()->fit();
    for (const Override& control : m_overrides) {
        const std::optional<double> given = options.given.*control.given;
        const bool applies =
            control.fitted != &Parameters::sigma || options.model == ModelKind::RandomField;
        control.isGiven->setEnabled(applies);
        control.isGiven->setChecked(given.has_value());
        control.value->setEnabled(applies && given);
        showValue(control.value, given.value_or(fit ? fit->parameters.*control.fitted : 0));
    }
}

} // namespace termfield
