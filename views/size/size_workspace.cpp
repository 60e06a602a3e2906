// SPDX-License-Identifier: GPL-3.0-only
#include "views/size/size_workspace.h"

#include "model/figures/size/size_figures.h"
#include "model/results/commands/command_text.h"
#include "model/results/sentences.h"
#include "model/results/size_report.h"
#include "views/common/banner.h"
#include "views/common/panes.h"
#include "views/common/report_view.h"
#include "views/common/widgets.h"
#include "views/size/size_controls.h"

#include <QTabWidget>

namespace termfield {

SizeWorkspace::SizeWorkspace(SizeDocument& document, QWidget* parent)
    : Workspace(parent), m_document(document), m_controls(new SizeControls(document)),
      m_pages(new QTabWidget), m_answer(named(scaledLabel({}, 1.3, true), "sizeAnswer")),
      m_summary(named(plainLabel(), "sizeSummary")), m_notice(new Banner(QColor(0xfff6d9))),
      m_noticeText(named(wrappedLabel(), "sizeNotice")),
      m_assessment(new ReportView("assessment", tr("My data")))
{
    m_pages->setDocumentMode(true);

    // Text that changes with every move of a slider must not make the layout move.
    for (QLabel* label : {m_answer, m_summary}) {
        label->setMargin(5);
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    addPages();

    const auto offer = [this](const char* name, const QString& text, Hold hold) {
        return m_noticeButtons.emplace_back(pushButton(name, text, {}, this, [this, hold] {
            m_document.changeSettings([hold](SizeSettings& settings) { settings.hold = hold; });
        }));
    };
    m_notice->setLayout(
        hbox({{m_noticeText, 1},
              offer("offerHoldZ", tr("Hold z"), Hold::Z),
              offer("offerLegendre", tr("Use n̄'s Own Potential"), Hold::NbarLegendre)}));
    setLayout(hbox({m_controls, {vbox({m_answer, {m_pages, 1}, m_summary, m_notice}), 1}},
                   {QMargins(0, 4, 0, 0), 0}));

    connect(&document, &SizeDocument::changed, this, &SizeWorkspace::refresh);
    connect(&document, &SizeDocument::ownDataArrived, this,
            [this] { m_pages->setCurrentWidget(m_ownDataPage); });
    connect(m_pages, &QTabWidget::currentChanged, this, &SizeWorkspace::refresh);
    connect(m_controls, &SizeControls::ownDataRequested, this,
            [this] { m_document.useData(m_offered); });
    connect(m_controls, &SizeControls::paperFigureChosen, this,
            [this](SizeControls::PaperFigure figure) {
                using Paper = SizeControls::PaperFigure;
                QWidget* page =
                    figure == Paper::FixedInformation ? m_fixedInformationPage : m_errorPage;
                m_pages->setCurrentWidget(figure == Paper::Staircase ? m_staircasePage : page);
            });
}

Plot* SizeWorkspace::addPlot(const char* name, FigureMaker makeFigure)
{
    return m_figures.emplace_back(new Plot(name), std::move(makeFigure)).first;
}

void SizeWorkspace::addPages()
{
    const auto plot = [this](const char* name, Figure (*make)(const SizeStudy&, const QLocale&)) {
        return addPlot(
            name, [this, make](const QLocale& locale) { return make(m_document.study(), locale); });
    };
    const auto staircase = [this](const char* name) {
        return addPlot(name, std::bind_front(&SizeWorkspace::staircaseFigure, this));
    };

    Plot* main = staircase("staircase");
    auto* beside = new Panes("besideStaircase", Qt::Vertical,
                             {{plot("potential", SizeFigures::potential), 56},
                              {plot("occupancy", SizeFigures::occupancy), 44}});
    m_staircasePage = new Panes("staircasePanes", Qt::Horizontal, {{main, 60}, {beside, 40}});
    m_pages->addTab(m_staircasePage, tr("Staircase"));
    m_pages->addTab(new Panes("growthPanes", Qt::Horizontal,
                              {{plot("termsPerObject", SizeFigures::termsPerObject), 50},
                               {plot("information", SizeFigures::information), 50}}),
                    tr("n̄ and I"));
    m_pages->addTab(addPlot("map",
                            [this](const QLocale& locale) {
                                return SizeFigures::map(m_document.study(), m_document.depthMap(),
                                                        locale);
                            }),
                    tr("Map"));
    m_fixedInformationPage = plot("fixedInformation", SizeFigures::fixedInformation);
    m_pages->addTab(m_fixedInformationPage, tr("Fixed effort"));
    m_errorPage = new Panes("approximationPanes", Qt::Horizontal,
                            {{plot("approximationError", SizeFigures::approximationError), 55},
                             {plot("approximationBounds", SizeFigures::approximationBounds), 45}});
    m_pages->addTab(m_errorPage, tr("Approximation"));
    auto* own = new Panes(
        "ownDataPlots", Qt::Vertical,
        {{staircase("ownStaircase"), 50},
         {addPlot("depthCuts", std::bind_front(&SizeWorkspace::depthCutFigure, this)), 50}});
    m_ownDataPage = new Panes("ownDataPanes", Qt::Horizontal, {{m_assessment, 44}, {own, 56}});
    m_pages->addTab(m_ownDataPage, tr("My data"));
}

void SizeWorkspace::offerAnalysis(std::shared_ptr<const Analysis> analysis)
{
    m_offered = std::move(analysis);
    m_controls->setDataOnOffer(m_offered && m_offered->fit() ? Sentences::scopeName(*m_offered)
                                                             : QString());
}

ShellCommand SizeWorkspace::command() const
{
    ShellCommand command = CommandText::optimalSize(
        m_document.study().settings(), m_document.study().logObjects, m_document.pinnedLambdas());
    if (m_document.ownData() && m_pages->currentWidget() == m_ownDataPage) {
        command.obstacles << tr("Only the window assesses the size of your own ontology.");
    }
    return command;
}

Figure SizeWorkspace::staircaseFigure(const QLocale& locale) const
{
    const auto& own = m_document.ownData();
    return SizeFigures::staircase(
        m_document.study(),
        own ? OntologyMarker::of(own->name, own->assessment, m_document.settings()) : std::nullopt,
        locale);
}

Figure SizeWorkspace::depthCutFigure(const QLocale& locale) const
{
    if (const auto& own = m_document.ownData()) {
        return SizeFigures::depthCuts(own->name, own->assessment, m_document.settings().omega,
                                      locale);
    }
    Figure figure;
    figure.emptyMessage = tr("Press Use My Data to see your ontology cut at each depth.");
    return figure;
}

void SizeWorkspace::showEvent(QShowEvent* event)
{
    Workspace::showEvent(event);
    refresh();
}

void SizeWorkspace::refresh()
{
    const SizeStudy& study = m_document.study();
    const SizeSettings& settings = study.settings();
    m_answer->setText(SizeReport::answer(*study.staircase, study.logObjects));
    m_summary->setText(SizeReport::optimum(*study.staircase, study.logObjects) + u'\n' +
                       SizeReport::scalingLaw(settings));

    const bool isFlat = settings.hold == Hold::Nbar && m_pages->currentWidget() != m_errorPage;
    m_notice->setVisible(isFlat || m_document.wasNbarLowered());
    m_noticeText->setText(isFlat ? SizeReport::whyFlat() : SizeReport::whyImpossible(settings));
    for (QWidget* button : std::as_const(m_noticeButtons)) {
        button->setVisible(isFlat);
    }

    for (const auto& [plot, makeFigure] : m_figures) {
        if (plot->isVisibleTo(this)) {
            plot->draw(makeFigure, Plot::ViewPolicy::KeepIfZoomed);
        }
    }
    if (m_assessment->isVisibleTo(this)) {
        const auto& own = m_document.ownData();
        const Report report =
            own ? SizeReport::assessment(own->name, own->assessment, settings.omega)
                : Report{{tr("Does your ontology suit its amount of data?"),
                          {},
                          tr("Open it with its annotations in Explore, and then press Use My Data "
                             "on the left.")}};
        m_assessment->replaceHtml(reportAsHtml(report));
    }
}

} // namespace termfield
