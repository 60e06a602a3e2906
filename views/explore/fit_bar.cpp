// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/fit_bar.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/results/sentences.h"
#include "model/session/item_models/item_roles.h"
#include "model/statmech/gas/experiment.h"
#include "views/common/decimal_box.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QStyle>
#include <QToolButton>

namespace termfield {

FitBar::FitBar(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_fitLine(plainLabel()), m_warnings(new QToolButton)
{
    m_fitLine->setObjectName("fitLine");
    m_fitLine->setWordWrap(true);
    m_fitLine->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_warnings->setObjectName("warnings");
    m_warnings->setAutoRaise(true);
    m_warnings->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_warnings->setIcon(style()->standardIcon(QStyle::SP_MessageBoxWarning));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 5);
    layout->setSpacing(4);
    layout->addWidget(m_fitLine, 1);
    layout->addWidget(m_warnings);
    layout->addSpacing(6);
    layout->addWidget(plainLabel(tr("Override")));
    addOverride(
        layout,
        {new QCheckBox(tr("λ")), new DecimalBox, &GivenParameters::lambda, &Parameters::lambda},
        "lambda", GivenParameters::lambdaLimits,
        tr("Give λ instead of fitting it. Above 0 annotators favour specific terms, below 0 "
           "general ones."));
    addOverride(
        layout,
        {new QCheckBox(tr("log z")), new DecimalBox, &GivenParameters::logZ, &Parameters::logZ},
        "logZ", GivenParameters::logZLimits,
        tr("Give log z instead of fitting it. z says how readily any applicable term is used."));
    addOverride(
        layout,
        {new QCheckBox(tr("σ")), new DecimalBox, &GivenParameters::sigma, &Parameters::sigma},
        "sigma", GivenParameters::sigmaLimits,
        tr("Give σ instead of fitting it. It is the ordinary spread of the terms' own fields."));

    connect(m_warnings, &QToolButton::clicked, this, &FitBar::warningsRequested);
    connect(&session, &Session::resultChanged, this, &FitBar::showContent);
    connect(&session, &Session::optionsChanged, this, &FitBar::showOverrides);
}

void FitBar::addOverride(QBoxLayout* layout, const Override& control, const char* name,
                         Interval range, const QString& help)
{
    control.isGiven->setObjectName(QLatin1String(name) + u"IsGiven"_s);
    control.value->setObjectName(name);
    control.value->setAccessibleName(control.isGiven->text());
    control.value->setDecimals(2);
    control.value->setSingleStep(0.1);
    control.value->setRange(range.low, range.high);
    control.value->setKeyboardTracking(false);
    for (QWidget* widget : std::initializer_list<QWidget*>{control.isGiven, control.value}) {
        widget->setToolTip(plainToolTip(help));
        layout->addWidget(widget);
    }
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

void FitBar::showContent()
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
        const double value = given.value_or(fit ? fit->parameters.*control.fitted : 0);
        control.isGiven->setEnabled(applies);
        control.isGiven->setChecked(given.has_value());
        control.value->setEnabled(applies && given);
        // Setting the same value would undo what the user is typing.
        if (value != control.value->value()) {
            const QSignalBlocker blocker(control.value);
            control.value->setValue(value);
        }
    }
}

} // namespace termfield
