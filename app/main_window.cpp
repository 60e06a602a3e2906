// SPDX-License-Identifier: GPL-3.0-only
#include "app/main_window.h"

#include "app/project_dialogs.h"
#include "app/recent_files.h"
#include "app/start_page.h"
#include "model/io/lexical_kind.h"
#include "model/io/text.h"
#include "model/qt/example.h"
#include "model/qt/project/project_format.h"
#include "views/classroom/classroom_workspace.h"
#include "views/classroom/lesson_panel.h"
#include "views/common/file_dialogs.h"
#include "views/common/job_status.h"
#include "views/common/message_bar.h"
#include "views/common/table_panel.h"
#include "views/common/widgets.h"
#include "views/explore/explore_workspace.h"
#include "views/explore/workbench/term_actions.h"
#include "views/size/size_workspace.h"
#include "views/thesauri/thesauri_workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QTabWidget>

namespace termfield {
namespace {

QStringList localFilesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent), m_dialogs(new ProjectDialogs(m_project, this)),
      m_presentation(new QAction(tr("&Presentation"), this)), m_messages(new MessageBar),
      m_pages(new QTabWidget), m_explore(new ExploreWorkspace(document(), m_project.comparison())),
      m_size(new SizeWorkspace(sizeDocument())),
      m_classroom(new ClassroomWorkspace(classroomDocument(), m_presentation)),
      m_thesauri(new ThesauriWorkspace(thesauriDocument()))
{
    auto* central = new QWidget;
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_messages);
    layout->addWidget(m_pages, 1);
    setCentralWidget(central);
    addPages();
    connectWorkspaces();
    connectJobs();
    addFileMenu();
    addEditMenu();
    addOtherMenus();
    setAcceptDrops(true);
    // The title bar needs room too, or it would push the status bar off a small screen.
    resize(QSize(1600, 1000).boundedTo(screen()->availableSize() - QSize(8, 40)));

    connect(&document(), &ExploreDocument::opened, this, &MainWindow::onOpened);

    connect(m_pages, &QTabWidget::currentChanged, this, &MainWindow::updateActions);
    connect(m_pages, &QTabWidget::currentChanged, this,
            [this](int page) { m_project.setPage(page); });
    connect(&document(), &ExploreDocument::optionsChanged, this, &MainWindow::updateActions);
    connect(&document(), &ExploreDocument::notesChanged, this, &MainWindow::updateActions);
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
         {&document().jobs(), &sizeDocument().jobs(), &thesauriDocument().jobs(), &m_project.jobs(),
          &m_project.comparison().jobs(), &m_explore->termActions().jobs()}) {
        auto* status = new JobStatus(*jobs);
        statusBar()->addPermanentWidget(status);
        // Otherwise the whole window would shift each time that a job starts.
        statusBar()->setFixedHeight(status->sizeHint().height() + 5);
        connect(jobs, &JobRunner::failed, m_messages, &MessageBar::showMessage);
        connect(jobs, &JobRunner::started, m_messages, &QWidget::hide);
    }
    connect(&m_project, &ProjectDocument::failed, m_messages, &MessageBar::showMessage);
    connect(m_dialogs, &ProjectDialogs::failed, m_messages, &MessageBar::showMessage);
    // What is typed while a project is on its way would be lost when it arrives.
    connect(&m_project.jobs(), &JobRunner::started, m_pages,
            [this] { m_pages->setEnabled(false); });
    connect(&m_project.jobs(), &JobRunner::becameIdle, m_pages,
            [this] { m_pages->setEnabled(true); });
}

MainWindow::~MainWindow()
{
    // The views refer to the document, so they must go before it does.
    disconnect(m_pages, nullptr, this, nullptr);
    delete takeCentralWidget();
}

void MainWindow::addPages()
{
    auto* start = new StartPage;
    m_pages->setObjectName("pages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(start, tr("Start"));
    m_pages->addTab(m_explore, tr("Explore"));
    m_pages->addTab(m_size, tr("Optimal size"));
    m_pages->addTab(m_classroom, tr("Classroom"));
    m_pages->addTab(m_thesauri, tr("Thesauri"));
    connect(m_thesauri, &ThesauriWorkspace::pageChanged, this, &MainWindow::updateActions);
    connect(start, &StartPage::thesauriRequested, this,
            [this] { m_pages->setCurrentWidget(m_thesauri); });
    connect(start, &StartPage::classroomRequested, this,
            [this] { m_pages->setCurrentWidget(m_classroom); });
    connect(start, &StartPage::exampleRequested, &document(), &ExploreDocument::openExample);
    connect(start, &StartPage::filesRequested, this, &MainWindow::open);
    connect(start, &StartPage::openRequested, this, &MainWindow::askToOpen);
    connect(m_explore, &ExploreWorkspace::openRequested, this, &MainWindow::askToOpen);
}

void MainWindow::connectWorkspaces()
{
    connect(&document(), &ExploreDocument::contentChanged, this,
            [this] { m_size->offerAnalysis(document().analysis()); });
    connect(&document(), &ExploreDocument::emptied, this,
            [this] { m_size->offerAnalysis(nullptr); });
    connect(m_classroom, &ClassroomWorkspace::sampleRequested, this, [this] {
        document().openSample(classroomDocument().experiment(),
                              classroomDocument().sourceAnalysis().get());
    });
    connect(m_classroom->lessons(), &LessonPanel::failed, m_messages, &MessageBar::showMessage);

    m_presentation->setCheckable(true);
    m_presentation->setShortcut(Qt::Key_F5);
    m_presentation->setToolTip(tr("Enlarge text and lines for a projector (F5)"));
    for (Workspace* workspace : std::initializer_list<Workspace*>{m_size, m_classroom}) {
        connect(m_presentation, &QAction::toggled, workspace, &Workspace::setPresenting);
    }
}

void MainWindow::addFileMenu()
{
    const auto isExploring = [this] { return workspace() == m_explore && !document().isEmpty(); };
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New Project"), QKeySequence::New, m_dialogs, &ProjectDialogs::startNew);
    file->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::askToOpen);
    file->addAction(tr("Open the E&xample"), &document(), &ExploreDocument::openExample);
    m_conditionalActions.emplace_back(
        file->addAction(tr("Add &Imports…"), m_explore, &ExploreWorkspace::askForImports),
        isExploring);
    file->addSeparator();
    file->addAction(tr("&Save Project"), QKeySequence::Save, this, [this] { m_dialogs->save(); });
    file->addAction(tr("Save Project &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                    [this] { m_dialogs->saveAs(); });
    file->addSeparator();
    m_conditionalActions.emplace_back(
        file->addAction(tr("Export &Figure…"), Qt::CTRL | Qt::Key_E, this,
                        [this] { workspace()->currentPlot()->exportAction()->trigger(); }),
        [this] { return workspace() && workspace()->currentPlot(); });
    m_conditionalActions.emplace_back(
        file->addAction(tr("Export &Table…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                        [this] { workspace()->currentTable()->exportTable(); }),
        [this] { return workspace() && workspace()->currentTable(); });
    m_conditionalActions.emplace_back(file->addAction(tr("Export &Report…"), Qt::CTRL | Qt::Key_R,
                                                      m_explore, &ExploreWorkspace::exportReport),
                                      isExploring);
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu()
{
    const auto isExploring = [this] { return workspace() == m_explore && !document().isEmpty(); };
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    m_conditionalActions.emplace_back(
        edit->addAction(tr("&Undo"), QKeySequence::Undo, &document(), &ExploreDocument::undo),
        [=, this] {
            return isExploring() && (document().history().canUndo() || document().jobs().isBusy());
        });
    QAction* redo = edit->addAction(tr("&Redo"), &document(), &ExploreDocument::redo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_conditionalActions.emplace_back(
        redo, [=, this] { return isExploring() && document().history().canRedo(); });
    edit->addSeparator();
    m_conditionalActions.emplace_back(
        edit->addAction(tr("&Copy Figure"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this,
                        [this] { workspace()->currentPlot()->copyAction()->trigger(); }),
        [this] { return workspace() && workspace()->currentPlot(); });
    m_conditionalActions.emplace_back(
        edit->addAction(tr("Copy as Co&mmand"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, this,
                        [this] {
                            QApplication::clipboard()->setText(workspace()->command());
                            showStatus(this, tr("Copied the command that reproduces this view."));
                        }),
        [this] { return workspace() && !workspace()->command().isEmpty(); });
    edit->addSeparator();
    m_conditionalActions.emplace_back(edit->addAction(tr("&Find Term"), QKeySequence::Find,
                                                      m_explore, &ExploreWorkspace::focusSearch),
                                      isExploring);
    m_conditionalActions.emplace_back(
        edit->addAction(tr("Select &Nothing"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, this,
                        [this] { document().selection().select({}); }),
        isExploring);

    QMenu* term = menuBar()->addMenu(tr("&Term"));
    term->addActions(m_explore->termActions().all());
    m_conditionalActions.emplace_back(term->menuAction(), isExploring);
}

void MainWindow::addOtherMenus()
{
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int page = 0; page < m_pages->count(); ++page) {
        view->addAction(m_pages->tabText(page), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page),
                        this, [this, page] { m_pages->setCurrentIndex(page); });
    }
    view->addSeparator();
    view->addAction(m_presentation);
    m_conditionalActions.emplace_back(
        view->addAction(tr("&Reset Plot"), Qt::CTRL | Qt::Key_0, this,
                        [this] { workspace()->currentPlot()->resetAction()->trigger(); }),
        [this] { return workspace() && workspace()->currentPlot(); });

    menuBar()
        ->addMenu(tr("&Help"))
        ->addAction(tr("&About Termfield"), this, &MainWindow::showAbout);
}

Workspace* MainWindow::workspace() const
{
    return dynamic_cast<Workspace*>(m_pages->currentWidget());
}

void MainWindow::offerRecovery()
{
    m_dialogs->offerRecovery();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_isWorkSettled || !m_project.hasUnsavedWork()) {
        m_isWorkSettled = false;
        m_project.discardRecovery();
        return;
    }
    event->ignore();
    m_dialogs->settleUnsavedWork([this] {
        m_isWorkSettled = true;
        close();
    });
}

void MainWindow::showTitle()
{
    QStringList names;
    if (!m_project.path().isEmpty()) {
        names << QFileInfo(m_project.path()).completeBaseName();
    } else if (!document().isEmpty() && document().content().inputs.paths() == examplePaths()) {
        names << tr("Gene Ontology, human (example)");
    } else if (!document().isEmpty()) {
        const Inputs& inputs = document().content().inputs;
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
        document().open(paths);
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
                           true, [this](const QStringList& paths) { open(paths); });
}

void MainWindow::onOpened()
{
    const QStringList paths = document().content().inputs.paths();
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
    if (!localFilesIn(*event->mimeData()).isEmpty()) {
        // A move would let the file manager delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    if (const QStringList paths = localFilesIn(*event->mimeData()); !paths.isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        open(paths);
    }
}

void MainWindow::showAbout()
{
    const QStringList paragraphs{
        tr("<b>Termfield %1</b> shows whether an ontology fits the way it is used. It is free "
           "software "
           "under the GNU General Public License, version 3, and never uses the network.")
            .arg(QCoreApplication::applicationVersion()),
        tr("The model is that of D. C. Hoyle and A. Brass, <i>Statistical mechanics of ontology "
           "based "
           "annotations</i>, Physica A (2016), doi:10.1016/j.physa.2015.09.020. The random field "
           "and "
           "the subtree tests are Termfield's additions."),
        tr("Breadth and depth are those of L. Yao and others, <i>Benchmarking Ontologies: Bigger "
           "or Better?</i>, PLoS Computational Biology 7(1): e1001055 (2011). The estimators are "
           "Termfield's."),
        exampleCredit().toHtmlEscaped(), lexicalExampleCredit().toHtmlEscaped()};
    QMessageBox::about(this, tr("About Termfield"),
                       u"<p>"_s + paragraphs.join(u"</p><p>") + u"</p>"_s);
}

} // namespace termfield
