// SPDX-License-Identifier: GPL-3.0-only
#include "views/common/parameter_slider.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "views/common/widgets.h"

#include <QGridLayout>
#include <QSlider>

namespace termfield {
namespace {

/// Shows significant digits rather than decimals, and takes 1e9.
class NumberBox : public QDoubleSpinBox
{
public:
    explicit NumberBox(bool topIsInfinite) : m_topIsInfinite(topIsInfinite)
    {
        setDecimals(15);
        setKeyboardTracking(false);
        setButtonSymbols(NoButtons);
        setAlignment(Qt::AlignRight);
        setCorrectionMode(CorrectToNearestValue);
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(u"8.888e+88"_s) + 8,
                QDoubleSpinBox::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

    QString textFromValue(double value) const override
    {
        if (m_topIsInfinite && value >= maximum()) {
            return u"∞"_s;
        }
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        const bool isWhole = std::abs(value) >= 1e4 && std::abs(value) < 1e8;
        return plain.toString(std::abs(value) < 1e-13 ? 0 : value, isWhole ? 'f' : 'g',
                              isWhole ? 0 : 4);
    }

    double valueFromText(const QString& text) const override
    {
        // The text is rounded, so leaving the box untouched must not change the value.
        return text == textFromValue(value())
                   ? value()
                   : std::clamp(parse(text).value_or(value()), minimum(), maximum());
    }

    QValidator::State validate(QString& text, int&) const override
    {
        return parse(text) ? QValidator::Acceptable : QValidator::Intermediate;
    }

    void fixup(QString& text) const override { text = textFromValue(value()); }

private:
    std::optional<double> parse(const QString& text) const
    {
        if (m_topIsInfinite && (text == u"∞" || text.startsWith(u"inf", Qt::CaseInsensitive))) {
            return maximum();
        }
        return typedNumber(text);
    }

    bool m_topIsInfinite;
};

} // namespace

ParameterSlider::ParameterSlider(const Spec& spec, QGridLayout* grid,
                                 const std::function<void(double)>& edited)
    : QObject(grid), m_spec(spec), m_label(plainLabel()),
      m_slider(named(new QSlider(Qt::Horizontal), spec.name)),
      m_box(named(new NumberBox(spec.topIsInfinite), QLatin1String(spec.name) + u"Value"_s))
{
    // A linear slider moves in hundredths, so that it can rest on round values such as 0.
    const double length = spec.sliderRange.high - spec.sliderRange.low;
    const int steps =
        spec.scale == Scale::Log ? 300 : qRound(length * (spec.scale == Scale::Whole ? 1 : 100));
    m_slider->setRange(0, steps);
    m_slider->setSingleStep(std::max(steps / 100, 1));
    m_slider->setPageStep(std::max(steps / 10, 1));
    m_slider->setMinimumWidth(70);
    m_box->setRange(spec.typedRange.low, spec.typedRange.high);
    m_box->setSingleStep(spec.scale == Scale::Whole ? 1 : 0.1);
    m_box->setStepType(spec.scale == Scale::Log ? QAbstractSpinBox::AdaptiveDecimalStepType
                                                : QAbstractSpinBox::DefaultStepType);
    setLabel(spec.label);

    const int row = grid->rowCount();
    for (int column = 0; QWidget* widget : widgets()) {
        grid->addWidget(withHelp(widget, spec.help), row, column++);
    }
    grid->setColumnStretch(1, 1);

    connect(m_slider, &QSlider::valueChanged, this,
            [=, this](int position) { edited(valueAt(position)); });
    connect(m_box, &QDoubleSpinBox::valueChanged, this, [=, this](double value) {
        edited(m_spec.scale == Scale::Whole ? std::round(value) : value);
    });
}

QList<QWidget*> ParameterSlider::widgets() const
{
    return {m_label, m_slider, m_box};
}

double ParameterSlider::valueAt(int position) const
{
    const auto [low, high] = m_spec.sliderRange;
    const double share = static_cast<double>(position) / m_slider->maximum();
    if (m_spec.scale != Scale::Log) {
        return std::round(100 * std::lerp(low, high, share)) / 100;
    }
    // The top must not be rounded out of reach.
    return share == 1 ? high
                      : QString::number(low * std::pow(high / low, share), 'g', 3).toDouble();
}

int ParameterSlider::positionOf(double value) const
{
    const auto [low, high] = m_spec.sliderRange;
    value = m_spec.sliderRange.clamp(value);
    const double share = m_spec.scale == Scale::Log ? std::log(value / low) / std::log(high / low)
                                                    : (value - low) / (high - low);
    return qRound(share * m_slider->maximum());
}

void ParameterSlider::setValue(double value)
{
    const QSignalBlocker blocker(m_slider);
    m_slider->setValue(positionOf(value));
    showValue(m_box, m_spec.typedRange.clamp(value));
}

void ParameterSlider::setRange(Interval range)
{
    const QSignalBlocker blocker(m_box);
    m_spec.sliderRange = m_spec.typedRange = range;
    m_box->setRange(range.low, range.high);
}

void ParameterSlider::setLabel(const QString& label)
{
    m_label->setText(label);
    m_slider->setAccessibleName(label);
    m_box->setAccessibleName(label);
}

void ParameterSlider::setEnabled(bool enabled)
{
    for (QWidget* widget : widgets()) {
        widget->setEnabled(enabled);
    }
}

void ParameterSlider::setVisible(bool visible)
{
    for (QWidget* widget : widgets()) {
        widget->setVisible(visible);
    }
}

} // namespace termfield
