// SPDX-License-Identifier: GPL-3.0-only
#include "views/classroom/worksheet.h"

#include "model/core/number_text.h"
#include "model/core/strings.h"
#include "model/figures/classroom/staging.h"
#include "model/session/classroom/lesson_player.h"
#include "views/classroom/formula_view.h"
#include "views/plot/figure_export.h"
#include "views/plot/figure_style.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

namespace termfield {
namespace {

class Worksheet
{
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    Worksheet(const QString& title, WorksheetKind kind)
        : m_isKey(kind == WorksheetKind::AnswerKey), m_writer(&m_buffer)
    {
        m_buffer.open(QIODevice::WriteOnly);
        m_writer.setResolution(qRound(figureDpi));
        m_writer.setPageSize(QPageSize(QPageSize::A4));
        m_writer.setPageMargins({18, 14, 18, 10}, QPageLayout::Millimeter);
        m_writer.setTitle(title);
        m_writer.setCreator(u"Termfield "_s + QCoreApplication::applicationVersion());
        m_painter.begin(&m_writer);
        m_painter.setRenderHint(QPainter::LosslessImageRendering);
        m_block.setDefaultFont(figureFont(13));
        m_block.setUseDesignMetrics(true);
        m_block.setDocumentMargin(0);
    }

    void addLesson(const Lesson& lesson, const Progress& progress);
    QByteArray finish()
    {
        numberPage();
        m_painter.end();
        return m_buffer.data();
    }

private:
    QString imageHtml(const QImage& image);
    QString figuresHtml(const Progress& progress);
    QString questionsHtml(const LessonStep& step, const QString& figures);
    void numberPage();
    void print(const QString& html);

    static constexpr int sharpness = 3; ///< An image's pixels for each one of the page.

    bool m_isKey;
    ClassroomDocument m_gas;
    QBuffer m_buffer;
    QPdfWriter m_writer;
    QPainter m_painter;
    QTextDocument m_block;
    /// The views of the lesson's earlier questions, which would now show their answers.
    QStringList m_askedViews;
    int m_images = 0;
    int m_page = 1;
    double m_top = 0;
};

QString Worksheet::imageHtml(const QImage& image)
{
    const QString name = u"image%1"_s.arg(++m_images);
    m_block.addResource(QTextDocument::ImageResource, QUrl(name), image);
    return u"<img src='%1' width='%2' height='%3'>"_s.arg(name)
        .arg(image.width() / sharpness)
        .arg(image.height() / sharpness);
}

QString Worksheet::figuresHtml(const Progress& progress)
{
    const QStringList& views = m_gas.lessons().step()->views;
    const ExportOptions options{
        {views.size() == 1 ? 120.0 : 85.0, 52}, qRound(sharpness * figureDpi), 7.5};
    m_gas.run(400);
    QString html;
    QString remark;
    for (const QString& key : views) {
        if (const GasPlot plot = GasFigures::plot(key);
            plot.subject == GasPlot::Subject::RealData) {
            m_gas.loadRealCounts(progress.silenced());
            remark = tr("Data: the Gene Ontology and its human annotations (2022), by the Gene "
                        "Ontology Consortium, CC BY 4.0.");
        } else if (plot.moves() && m_gas.experiment().sweeps() == 0) {
            remark = tr(
                "This gas is too large to be run for a worksheet, so its points are incomplete.");
        }
        const auto figure = std::make_shared<Figure>(m_gas.figure(key, fileLocale()));
        if (m_askedViews.contains(key) && GasFigures::plot(key).subject != GasPlot::Subject::Tree) {
            hideParts(*figure, true, true);
        }
        if (!figure->key.empty() && figure->key.back().labelHtml == hiddenNotice()) {
            figure->key.back().labelHtml = tr("Sketch what you expect.");
        }
        html += imageHtml(renderImage(homeState(figure), options));
    }
    return u"<p align='center'>%1</p>"_s.arg(html) +
           (remark.isEmpty() ? remark : u"<p><small>%1</small></p>"_s.arg(remark));
}

QString Worksheet::questionsHtml(const LessonStep& step, const QString& figures)
{
    QString html = step.textHtml + u"</p>"_s;
    if (!step.equation.empty()) {
        html += u"<p align='center'>%1</p>"_s.arg(
            imageHtml(formulaImage(step.equation, 16 * sharpness, m_writer.width() * sharpness)));
    }
    html += figures;
    if (step.asks()) {
        html += u"<p>"_s + tr("<b>Predict:</b> %1").arg(step.questionHtml);
        for (int choice = 0; choice < step.choicesHtml.size(); ++choice) {
            html += u"<br>&emsp;☐&ensp;<b>%1</b>&emsp;%2"_s.arg(choiceLetter(choice),
                                                                step.choicesHtml[choice]);
        }
        html += u"</p><p>%1</p>"_s.arg(tr("Why?")) +
                u"<hr><p style='margin:0'>&nbsp;</p>"_s.repeated(2) + u"<hr>"_s;
    }
    return html;
}

void Worksheet::addLesson(const Lesson& lesson, const Progress& progress)
{
    LessonPlayer& player = m_gas.lessons();
    player.start(lesson);
    m_askedViews.clear();
    const QString title = player.titleOf(*player.lessonIndex()).toHtmlEscaped();
    QString html = u"<h2>%1</h2>"_s.arg(m_isKey ? tr("Answers: %1").arg(title) : title);
    if (!m_isKey && m_page == 1 && m_top == 0) {
        html.prepend(u"<p align='right'>%1 %2</p>"_s.arg(tr("Name:"), QString(36, u'_')));
    }
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        progress.report(static_cast<double>(index) / lesson.steps.size());
        const LessonStep& step = lesson.steps[index];
        player.goTo(index);
        html += u"<p><b>%1</b>&ensp;"_s.arg(tr("Step %1.").arg(index + 1));
        if (!m_isKey) {
            html += questionsHtml(step, figuresHtml(progress));
            m_askedViews << (step.asks() ? step.views : QStringList());
        } else if (step.asks()) {
            player.reveal();
            html += u"%1</p><p><b>%2: %3.</b> %4</p>%5"_s.arg(
                step.questionHtml, choiceLetter(step.answer), step.choicesHtml[step.answer],
                step.explanationHtml, figuresHtml(progress));
        } else {
            html += tr("There is no question.") + u"</p>"_s;
        }
        print(std::exchange(html, {}));
    }
}

void Worksheet::numberPage()
{
    m_painter.setFont(figureFont(11));
    m_painter.drawText(QRect(0, 0, m_writer.width(), m_writer.height()),
                       Qt::AlignHCenter | Qt::AlignBottom, QString::number(m_page++));
}

/// A block stays on one page, unless it is longer than that.
void Worksheet::print(const QString& html)
{
    const QSizeF page(m_writer.width(), m_writer.height() - 24);
    m_block.setHtml(html);
    m_block.setTextWidth(page.width());
    const double height = m_block.size().height();
    m_block.setPageSize(page);
    for (int part = 0; part < m_block.pageCount(); ++part) {
        if (m_top > 0 && m_top + height > page.height()) {
            numberPage();
            m_writer.newPage();
            m_top = 0;
        }
        m_painter.save();
        m_painter.translate(0, m_top - part * page.height());
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = {{0, part * page.height()}, page};
        context.palette = QPalette(Qt::white); // Whatever the theme.
        m_painter.setClipRect(context.clip);
        m_block.documentLayout()->draw(&m_painter, context);
        m_painter.restore();
        m_top += height + 14;
    }
    m_block.clear();
}

} // namespace

QByteArray worksheetPdf(const std::vector<Lesson>& lessons, WorksheetKind kind,
                        const Progress& progress)
{
    Worksheet sheet(lessons.front().title, kind);
    for (std::size_t index = 0; index < lessons.size(); ++index) {
        const double count = lessons.size();
        sheet.addLesson(lessons[index], progress.part(index / count, (index + 1) / count));
    }
    return sheet.finish();
}

} // namespace termfield
