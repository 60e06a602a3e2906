// SPDX-License-Identifier: GPL-3.0-only
#include "views/explore/overview_page.h"

#include "model/core/strings.h"
#include "model/figures/explore/icicle_figures.h"
#include "views/common/layouts.h"
#include "views/common/panes.h"
#include "views/common/report_view.h"
#include "views/common/widgets.h"
#include "views/plot/plot.h"

namespace termfield {

OverviewPage::OverviewPage(Session& session)
    : m_session(session), m_text(new ReportView("overview", tr("Overview"))),
      m_plot(new Plot("overviewPlot"))
{
    m_text->document()->setDocumentMargin(18);
    m_text->setFrameShape(QFrame::NoFrame);
    setLayout(
        vbox({new Panes("overviewPanes", Qt::Horizontal, {{m_text, 46}, {m_plot, 54}})}, flush));

    connect(&session, &Session::resultChanged, this, &LazyPage::invalidate);
    connect(&session, &Session::notesChanged, this, &LazyPage::invalidate);
    connect(m_text, &QTextBrowser::anchorClicked, this, &OverviewPage::follow);
    connect(&m_jobs, &JobRunner::failed, this, [this](const QString& message) {
        m_text->showHtml(u"<p class='lead'>%1</p><p>%2</p>"_s.arg(
            tr("There is no overview of every namespace. Review shows the one that is chosen."),
            message.toHtmlEscaped()));
    });
    connect(m_plot, &Plot::picked, this, [this](const std::vector<Item>& terms) {
        if (terms.size() == 1) {
            m_session.reveal(terms.front());
        }
    });
}

void OverviewPage::refresh()
{
    if (m_session.isEmpty()) {
        return;
    }
    const auto result = m_session.sharedResult();
    Run run = result->run;
    run.options = withEveryNamespace(run.options, *result->inputs.dataset.ontology);
    if (std::exchange(m_run, run) == run) {
        if (m_overview) {
            m_text->replaceHtml(m_overview->html(m_session.notes()));
        }
        return;
    }
    m_overview.reset();
    m_text->showHtml(
        u"<p class='lead'>%1</p>"_s.arg(tr("Looking through every namespace and set…")));
    m_plot->showMessage(u"…"_s);
    m_jobs.start({}, [this, result](const Progress& progress) {
        const auto overview = std::make_shared<Overview>(result->inputs, result->study,
                                                         result->run.options, progress);
        const FigureMaker make = [overview](const QLocale& locale) {
            return IcicleFigures::ofStudy(overview->study(), overview->inputs(), locale);
        };
        return [this, overview, make, figure = std::make_shared<const Figure>(make({}))] {
            m_overview = overview;
            m_text->showHtml(overview->html(m_session.notes()));
            m_plot->setFigure(figure, Plot::ViewPolicy::Reset, make);
        };
    });
}

void OverviewPage::follow(const QUrl& link)
{
    using Kind = Overview::Target::Kind;
    const Overview::Target target = Overview::Target::fromUrl(link);
    const Analysis& analysis = *m_overview->study().analyses[target.analysis];
    const bool isTerm = target.kind == Kind::Term;
    if (isTerm || target.kind == Kind::Findings || target.kind == Kind::List) {
        m_session.changeOptions([&](AnalysisOptions& options) {
            // To reveal a term changes the namespace by itself.
            if (!isTerm && m_overview->study().analyses.size() > 1) {
                options.nameSpace = analysis.nameSpace.value_or("");
            }
            const std::string set = isTerm ? std::string(poolName) : target.name.toStdString();
            if (target.kind != Kind::List && m_overview->study().pool &&
                set != m_session.result().study.name()) {
                options.set = set;
            }
        });
    }
    if (isTerm) {
        m_session.reveal(analysis.ontology->resolve(target.name.toStdString()).term);
    }
    Q_EMIT targetChosen(target);
}

} // namespace termfield
