// SPDX-License-Identifier: GPL-3.0-only
#include "app/window/main_window.h"

#include "app/window/manual_window.h"
#include "app/window/project_dialogs.h"
#include "app/window/recent_files.h"
#include "app/window/start_page.h"
#include "model/core/strings.h"
#include "model/io/lexical_kind.h"
#include "model/session/project/project_format.h"
#include "model/settings/example.h"
#include "views/classroom/classroom_workspace.h"
#include "views/classroom/lesson_panel.h"
#include "views/common/message_bar.h"
#include "views/common/panes.h"
#include "views/common/widgets.h"
#include "views/explore/curation/term_actions.h"
#include "views/explore/explore_workspace.h"
#include "views/figures/figures_workspace.h"
#include "views/size/size_workspace.h"
#include "views/thesauri/thesauri_workspace.h"

#include <QDragEnterEvent>
#include <QFileInfo>
#include <QProcess>
#include <QProgressBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolButton>

namespace termfield {
namespace {

QSize usualSize(const QScreen& screen)
{
    // The title bar needs room too, or it would push the status bar off a small screen.
    return QSize(1600, 1000).boundedTo(screen.availableSize() - QSize(8, 40));
}

} // namespace

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent), m_dialogs(new ProjectDialogs(m_project, this)),
      m_presentation(new QAction(tr("&Presentation"), this)), m_messages(new MessageBar),
      m_pages(named(new NavigationRail, "pages")), m_start(new StartPage),
      m_explore(new ExploreWorkspace(session())), m_size(new SizeWorkspace(sizeDocument())),
      m_classroom(new ClassroomWorkspace(classroomDocument(), m_presentation)),
      m_thesauri(new ThesauriWorkspace(thesauriDocument())),
      m_figures(new FiguresWorkspace(m_project.figures()))
{
    setCentralWidget(widgetOf(vbox({m_messages, {m_pages, 1}}, flush)));
    addPages();
    connectWorkspaces();
    connectJobs();
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addHelpMenu();
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
        resize(usualSize(*screen()));
    }

    connect(&session(), &Session::opened, this, &MainWindow::onOpened);

    connect(m_pages, &QTabWidget::currentChanged, this, &MainWindow::updateActions);
    connect(m_pages, &QTabWidget::currentChanged, this, [this](int page) {
        m_project.setPage(page);
        // What was said on opening files belongs to Explore.
        if (workspace() != m_explore) {
            statusBar()->clearMessage();
        }
    });
    connect(&session(), &Session::optionsChanged, this, &MainWindow::updateActions);
    connect(&session(), &Session::notesChanged, this, &MainWindow::updateActions);
    connect(&m_project.figures(), &FiguresDocument::changed, this, &MainWindow::updateActions);
    connect(&m_project, &ProjectDocument::stateChanged, this, &MainWindow::showTitle);
    connect(&m_project, &ProjectDocument::opened, this,
            [this](int page, const QStringList& notices) {
                m_pages->setCurrentIndex(page);
                if (!notices.isEmpty()) {
                    m_messages->showMessage(notices.join(u'\n'));
                }
            });
    updateActions();
    showTitle();
}

void MainWindow::connectJobs()
{
    for (JobRunner* jobs :
         {&session().jobs(), &sizeDocument().jobs(), &thesauriDocument().jobs(), &m_project.jobs(),
          &session().baselineJobs(), &m_explore->termActions().jobs(), &m_explore->reportJobs(),
          &m_project.figures().jobs(), &classroomDocument().jobs(), &m_commandCheck}) {
        addJobStatus(jobs);
        connect(jobs, &JobRunner::failed, m_messages, &MessageBar::showMessage);
        connect(jobs, &JobRunner::started, m_messages, &QWidget::hide);
    }
    connect(&m_project, &ProjectDocument::problemFound, m_messages, &MessageBar::showMessage);
    connect(m_dialogs, &ProjectDialogs::problemFound, m_messages, &MessageBar::showMessage);
    // What is typed while a project is on its way would be lost when it arrives.
    connect(&m_project.jobs(), &JobRunner::started, m_pages,
            [this] { m_pages->setEnabled(false); });
    connect(&m_project.jobs(), &JobRunner::becameIdle, m_pages,
            [this] { m_pages->setEnabled(true); });
}

void MainWindow::addJobStatus(JobRunner* jobs)
{
    QLabel* description = plainLabel();
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedSize(160, 12);
    QToolButton* cancel = named(new QToolButton, "cancelJob");
    cancel->setText(tr("Cancel"));
    cancel->setShortcut(QKeySequence::Cancel);
    QWidget* status = widgetOf(hbox({description, bar, cancel}, {QMargins()}));
    status->hide();
    statusBar()->addPermanentWidget(status);
    // Otherwise the whole window would shift each time that a job starts.
    statusBar()->setFixedHeight(status->sizeHint().height() + 5);

    connect(cancel, &QToolButton::clicked, jobs, [=, this] {
        jobs->cancel();
        showStatus(this, tr("Cancelled. Nothing has changed."));
    });
    connect(jobs, &JobRunner::started, status, [=, this](const QString& text) {
        showStatus(this, {});
        description->setText(text);
        bar->setValue(0);
        status->show();
    });
    connect(jobs, &JobRunner::progressed, bar,
            [bar](double fraction) { bar->setValue(qRound(fraction * bar->maximum())); });
    connect(jobs, &JobRunner::becameIdle, status, &QWidget::hide);
}

MainWindow::~MainWindow()
{
    // The views refer to the project, so they must go before it does.
    disconnect(m_pages, nullptr, this, nullptr);
    disconnect(&m_project.figures(), nullptr, this, nullptr);
    disconnect(&thesauriDocument().undoStack(), nullptr, this, nullptr);
    delete takeCentralWidget();
}

void MainWindow::addPages()
{
    m_pages->addPage(m_start, "start", tr("Start"));
    m_pages->addPage(m_explore, "explore", tr("Explore"));
    m_pages->addPage(m_size, "size", tr("Optimal size"));
    m_pages->addPage(m_classroom, "classroom", tr("Classroom"));
    m_pages->addPage(m_thesauri, "thesauri", tr("Thesauri"));
    m_pages->addPage(m_figures, "figures", tr("Figures"));
    connect(m_thesauri, &ThesauriWorkspace::pageChanged, this, &MainWindow::updateActions);
    connect(m_start, &StartPage::thesauriRequested, this,
            [this] { m_pages->setCurrentWidget(m_thesauri); });
    connect(m_start, &StartPage::sizeRequested, this,
            [this] { m_pages->setCurrentWidget(m_size); });
    connect(m_start, &StartPage::classroomRequested, this,
            [this] { m_pages->setCurrentWidget(m_classroom); });
    connect(m_start, &StartPage::exampleRequested, &session(), &Session::openExample);
    connect(m_start, &StartPage::filesRequested, this, &MainWindow::open);
    connect(m_start, &StartPage::openRequested, this, &MainWindow::askToOpen);
    connect(m_explore, &ExploreWorkspace::openRequested, this, &MainWindow::askToOpen);
}

void MainWindow::connectWorkspaces()
{
    connect(&session(), &Session::resultChanged, this,
            [this] { m_size->offerAnalysis(session().analysis()); });
    connect(&session(), &Session::emptied, this, [this] { m_size->offerAnalysis(nullptr); });
    connect(m_classroom, &ClassroomWorkspace::sampleRequested, this, [this] {
        session().openSample(classroomDocument().experiment(),
                             classroomDocument().sourceAnalysis().get());
    });
    connect(m_classroom->lessons(), &LessonPanel::failed, m_messages, &MessageBar::showMessage);

    m_presentation->setCheckable(true);
    m_presentation->setShortcut(Qt::Key_F5);
    m_presentation->setToolTip(tr("Enlarge text and lines for a projector (F5)"));
    connect(m_presentation, &QAction::toggled, m_size, &Workspace::setPresenting);
}

Workspace* MainWindow::workspace() const
{
    return dynamic_cast<Workspace*>(m_pages->currentWidget());
}

QStringList MainWindow::inputPaths() const
{
    return m_project.inputPaths() + m_classroom->lessons()->lessonPaths();
}

void MainWindow::addPanel(const SheetPanel& panel)
{
    m_project.addToFigure(panel);
    m_pages->setCurrentWidget(m_figures);
}

void MainWindow::offerRecovery()
{
    m_dialogs->offerRecovery();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_mayClose || !m_project.hasUnsavedWork()) {
        m_mayClose = false;
        m_project.discardRecovery();
        QSettings().setValue("window/geometry", saveGeometry());
        return;
    }
    event->ignore();
    m_dialogs->maybeSave([this] {
        m_mayClose = true;
        close();
    });
}

void MainWindow::showTitle()
{
    QStringList names;
    if (!m_project.path().isEmpty()) {
        names << QFileInfo(m_project.path()).completeBaseName();
    } else if (!session().isEmpty() && session().result().inputs.paths() == examplePaths()) {
        names << tr("Gene Ontology, human (example)");
    } else if (!session().isEmpty()) {
        const Inputs& inputs = session().result().inputs;
        names << QFileInfo(inputs.ontologyFile.name).fileName();
        for (const SourceFile& file : inputs.annotationFiles) {
            names << QFileInfo(file.name).fileName();
        }
    }
    setWindowTitle(names.isEmpty() ? u"Termfield[*]"_s
                                   : tr("%1[*] – Termfield").arg(names.join(u" + ")));
    setWindowModified(m_project.hasUnsavedWork());
}

void MainWindow::open(const QStringList& paths)
{
    if (const auto project = std::ranges::find_if(paths, isProjectFile); project != paths.end()) {
        paths.size() == 1
            ? m_dialogs->open(*project)
            : m_messages->showMessage(tr("Open a project on its own, without other files."));
        return;
    }
    // An ontology is a thesaurus too, so where it is dropped decides.
    if (m_pages->currentWidget() == m_thesauri ||
        std::ranges::all_of(paths,
                            [](const QString& path) { return lexicalKindOf(path).has_value(); })) {
        m_pages->setCurrentWidget(m_thesauri);
        thesauriDocument().add(paths);
    } else {
        session().open(paths);
    }
}

void MainWindow::updateActions()
{
    for (const auto& [action, isPossible] : m_conditionalActions) {
        action->setEnabled(isPossible());
    }
}

void MainWindow::askToOpen()
{
    FileDialogs::askToOpen(this,
                           m_pages->currentWidget() == m_thesauri
                               ? tr("Add Thesauri or Text")
                               : tr("Open a Project, or an Ontology and Annotations"),
                           Choose::Files, [this](const QStringList& paths) { open(paths); });
}

void MainWindow::onOpened()
{
    const QStringList paths = session().result().inputs.paths();
    // While a project is adopted the pages are disabled, and it is the project that is remembered.
    if (paths != examplePaths() && !paths.contains(QString()) && m_pages->isEnabled()) {
        rememberFileSet(paths);
    }
    showTitle();
    m_pages->setCurrentWidget(m_explore);
    updateActions();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    acceptFiles(*event);
}

void MainWindow::dropEvent(QDropEvent* event)
{
    if (const QStringList paths = acceptFiles(*event); !paths.isEmpty()) {
        open(paths);
    }
}

void MainWindow::resetLayout()
{
    QSettings().remove("window/geometry");
    showNormal();
    resize(usualSize(*screen()));
    Panes::resetAll(*this);
    m_explore->resetLayout();
}

void MainWindow::showManual(const QString& page)
{
    m_manual = m_manual ? m_manual : new ManualWindow(this);
    m_manual->showPage(page);
}

void MainWindow::restart()
{
    m_dialogs->maybeSave([this] {
        QStringList files = session().isEmpty() ? QStringList() : session().result().inputs.paths();
        files = files == examplePaths() ? QStringList(u"--example"_s) : files;
        files = m_project.path().isEmpty() ? files : QStringList(m_project.path());
        // Simulated data come from no file.
        files.removeAll(QString());
        m_mayClose = true;
        close();
        QSettings().sync();
        QProcess::startDetached(QCoreApplication::applicationFilePath(), files);
    });
}

} // namespace termfield
