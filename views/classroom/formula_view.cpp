// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/formula_view.h"

#include "model/core/strings.h"

#include <QPainter>
#include <QPainterPath>

// Formulas nest, and so do these functions. The parser limits how deeply.
// NOLINTBEGIN(misc-no-recursion)
namespace termfield {
namespace {

using Kind = Formula::Kind;

/// Lengths are in units of this font size, at which glyph outlines are exact enough to scale.
constexpr double em = 100;
/// The height of a minus sign, on which fractions and sums are centred.
constexpr double mathAxis = 0.26 * em;
constexpr double rule = 0.05 * em;
constexpr double scriptScale = 0.7;

/// Ink around a baseline at y = 0, from x = 0 to `width`.
struct Box {
    QPainterPath ink;
    double width = 0;

    double ascent() const { return std::max(0.0, -ink.boundingRect().top()); }
    double descent() const { return std::max(0.0, ink.boundingRect().bottom()); }
    void add(const Box& other, double x, double y)
    {
        ink.addPath(other.ink.translated(x, y));
        width = std::max(width, x + other.width);
    }
    Box scaled(double x, double y) const
    {
        return {QTransform::fromScale(x, y).map(ink), width * x};
    }
};

Box glyphs(const QString& text, bool italic = false, double padding = 0, bool bold = false)
{
    QFont font({u"Times New Roman"_s, u"Liberation Serif"_s, u"DejaVu Serif"_s});
    font.setStyleHint(QFont::Serif);
    font.setPixelSize(static_cast<int>(em));
    font.setItalic(italic);
    font.setBold(bold);
    Box box;
    box.ink.addText(padding, 0, font, text);
    // An italic letter leans past its advance.
    box.width = std::max(QFontMetricsF(font).horizontalAdvance(text),
                         box.ink.boundingRect().right() - padding) +
                2 * padding;
    return box;
}

/// Stretched to a height, and centred on a level above the baseline.
Box stretched(const Box& glyph, double widening, double height, double level)
{
    Box box = glyph.scaled(widening, height / std::max(glyph.ink.boundingRect().height(), 1.0));
    box.ink.translate(0, -level - box.ink.boundingRect().center().y());
    return box;
}

Box layOut(const Formula& formula, bool isScript);

Box fraction(const Box& top, const Box& bottom, bool hasRule)
{
    constexpr double gap = 0.16 * em;
    Box box;
    box.width = std::max(top.width, bottom.width) + 2 * gap;
    if (hasRule) {
        box.ink.addRect(gap / 2, -mathAxis - rule / 2, box.width - gap, rule);
    }
    box.add(top, (box.width - top.width) / 2, -mathAxis - gap - top.descent());
    box.add(bottom, (box.width - bottom.width) / 2,
            -mathAxis + gap + std::max(bottom.ascent(), 0.66 * em));
    return box;
}

Box scripts(const Formula& formula, bool isScript)
{
    const Box base = layOut(formula.parts[0], isScript);
    const Box below = layOut(formula.parts[1], true).scaled(scriptScale, scriptScale);
    const Box above = layOut(formula.parts[2], true).scaled(scriptScale, scriptScale);
    Box box;
    if (formula.parts[0].kind == Kind::Sum) {
        constexpr double gap = 0.13 * em;
        box.width = std::max({base.width, below.width, above.width}) + gap;
        box.add(base, (box.width - base.width) / 2, 0);
        box.add(below, (box.width - below.width) / 2, base.descent() + gap + below.ascent());
        box.add(above, (box.width - above.width) / 2, -base.ascent() - gap - above.descent());
        return box;
    }
    box.add(base, 0, 0);
    box.add(below, base.width - 0.03 * em, (above.width > 0 ? 0.27 : 0.19) * em);
    box.add(above, base.width + 0.02 * em, -std::max(0.42 * em, base.ascent() - 0.3 * em));
    return box;
}

Box brackets(const QString& pair, const Box& inside)
{
    const double height = std::max(inside.ascent() + inside.descent() + 0.2 * em, 0.9 * em);
    const double level = (inside.ascent() - inside.descent()) / 2;
    Box box = stretched(glyphs(pair.left(1)), 1.15, height, level);
    box.add(inside, box.width, 0);
    box.add(stretched(glyphs(pair.right(1)), 1.15, height, level), box.width, 0);
    return box;
}

Box root(const Box& inside)
{
    const double top = -std::max(inside.ascent(), 0.5 * em) - 0.16 * em;
    const double bottom = inside.descent() + 0.06 * em;
    Box box;
    box.add(inside, 0.62 * em, 0);
    box.width += 0.1 * em;
    QPainterPath sign({0.05 * em, bottom - 0.35 * em});
    sign.lineTo(0.16 * em, bottom - 0.42 * em);
    sign.lineTo(0.32 * em, bottom);
    sign.lineTo(0.56 * em, top);
    sign.lineTo(box.width - 0.05 * em, top);
    box.ink.addPath(QPainterPathStroker(QPen(Qt::black, rule)).createStroke(sign).simplified());
    return box;
}

Box accented(const QString& accent, Box base)
{
    Box sign = glyphs(accent);
    const double scale = std::min(1.0, 0.5 * em / std::max(sign.ink.boundingRect().width(), 1.0));
    sign = sign.scaled(scale, scale);
    const QRectF ink = sign.ink.boundingRect();
    base.ink.addPath(sign.ink.translated(0.55 * base.width - ink.center().x(),
                                         -base.ascent() - 0.07 * em - ink.bottom()));
    return base;
}

Box layOut(const Formula& formula, bool isScript)
{
    Box box;
    switch (formula.kind) {
    case Kind::Variable:
    case Kind::Upright:
        return glyphs(formula.text, formula.kind == Kind::Variable, 0, formula.isBold);
    case Kind::Function:
        return glyphs(formula.text, false, 0.14 * em);
    case Kind::Operator:
        return glyphs(formula.text, false, isScript ? 0.03 * em : 0.25 * em);
    case Kind::Sum:
        return stretched(glyphs(formula.text), 1.45, 1.4 * em, mathAxis);
    case Kind::Fraction:
        return fraction(layOut(formula.parts[0], isScript), layOut(formula.parts[1], isScript),
                        true);
    case Kind::Binomial:
        return brackets(u"()"_s, fraction(layOut(formula.parts[0], isScript),
                                          layOut(formula.parts[1], isScript), false));
    case Kind::Root:
        return root(layOut(formula.parts[0], isScript));
    case Kind::Accent:
        return accented(formula.text.left(1), layOut(formula.parts[0], isScript));
    case Kind::Scripts:
        return scripts(formula, isScript);
    case Kind::Brackets:
        return brackets(formula.text, layOut(formula.parts[0], isScript));
    case Kind::Bar:
        box = layOut(formula.parts[0], isScript);
        box.ink.addRect(0.1 * em, -box.ascent() - 0.14 * em, box.width - 0.08 * em, rule);
        break;
    case Kind::Row:
        for (const Formula& part : formula.parts) {
            box.add(layOut(part, isScript), box.width, 0);
        }
    }
    return box;
}

/// The lines under each other, centred on x = 0.
QPainterPath inkOf(const std::vector<Formula>& lines)
{
    QPainterPath ink;
    ink.setFillRule(Qt::WindingFill);
    double top = 0;
    for (const Formula& line : lines) {
        const Box box = layOut(line, false);
        ink.addPath(box.ink.translated(-box.width / 2, top + box.ascent()));
        top += box.ascent() + box.descent() + 0.45 * em;
    }
    return ink;
}

double scaleFor(const QFont& text)
{
    return 1.35 * QFontInfo(text).pixelSize() / em;
}

} // namespace

QImage formulaImage(const std::vector<Formula>& lines, double pixelSize, int mostWidth)
{
    const QPainterPath ink = inkOf(lines);
    const QRectF bounds = ink.boundingRect().adjusted(-5, -5, 5, 5);
    const double scale =
        std::min({pixelSize / em, mostWidth / bounds.width(), mostWidth / bounds.height()});
    QImage image((bounds.size() * scale).toSize() + QSize(1, 1), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.fillPath(ink.translated(-bounds.topLeft()), Qt::black);
    return image;
}

FormulaView::FormulaView(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FormulaView::setFormula(std::vector<Formula> lines)
{
    m_lines = std::move(lines);
    setVisible(!m_lines.empty());
    updateGeometry();
    update();
}

QSize FormulaView::sizeHint() const
{
    return (inkOf(m_lines).boundingRect().size() * scaleFor(font())).toSize() + QSize(8, 16);
}

void FormulaView::paintEvent(QPaintEvent*)
{
    const QPainterPath ink = inkOf(m_lines);
    const double scale =
        std::min(scaleFor(font()), (width() - 8) / std::max(ink.boundingRect().width(), 1.0));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(scale, scale);
    painter.translate(-ink.boundingRect().center());
    painter.fillPath(ink, palette().windowText());
}

} // namespace termfield
// NOLINTEND(misc-no-recursion)
