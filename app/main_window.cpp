// SPDX-License-Identifier: GPL-3.0-only
#include "app/main_window.h"

#include "app/recent_files.h"
#include "app/start_page.h"
#include "model/io/lexical_kind.h"
#include "model/io/text.h"
#include "model/qt/example.h"
#include "views/classroom/classroom_workspace.h"
#include "views/classroom/lesson_panel.h"
#include "views/common/file_dialogs.h"
#include "views/common/job_status.h"
#include "views/common/message_bar.h"
#include "views/common/table_panel.h"
#include "views/explore/explore_workspace.h"
#include "views/size/size_workspace.h"
#include "views/thesauri/thesauri_workspace.h"

#include <QBoxLayout>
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
    : QMainWindow(parent), m_presentation(new QAction(tr("&Presentation"), this)),
      m_messages(new MessageBar), m_pages(new QTabWidget),
      m_explore(new ExploreWorkspace(m_document)), m_size(new SizeWorkspace(m_sizeDocument)),
      m_classroom(new ClassroomWorkspace(m_classroomDocument, m_presentation)),
      m_thesauri(new ThesauriWorkspace(m_thesauriDocument))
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
    addMenus();

    for (JobRunner* jobs :
         {&m_document.jobs(), &m_sizeDocument.jobs(), &m_thesauriDocument.jobs()}) {
        auto* status = new JobStatus(*jobs);
        statusBar()->addPermanentWidget(status);
        // Otherwise the whole window would shift each time that a job starts.
        statusBar()->setFixedHeight(status->sizeHint().height() + 5);
        connect(jobs, &JobRunner::failed, m_messages, &MessageBar::showMessage);
        connect(jobs, &JobRunner::started, m_messages, &QWidget::hide);
    }
    setAcceptDrops(true);
    // The title bar needs room too, or it would push the status bar off a small screen.
    resize(QSize(1600, 1000).boundedTo(screen()->availableSize() - QSize(8, 40)));

    connect(&m_document, &ExploreDocument::opened, this, &MainWindow::onOpened);

    connect(m_pages, &QTabWidget::currentChanged, this, &MainWindow::updateActions);
    updateActions();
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
    connect(start, &StartPage::exampleRequested, &m_document, &ExploreDocument::openExample);
    connect(start, &StartPage::filesRequested, &m_document, &ExploreDocument::open);
    connect(start, &StartPage::openRequested, this, &MainWindow::askToOpen);
    connect(m_explore, &ExploreWorkspace::openRequested, this, &MainWindow::askToOpen);
}

void MainWindow::connectWorkspaces()
{
    connect(&m_document, &ExploreDocument::contentChanged, this, [this] {
        m_size->offerAnalysis(m_document.analysis());
        m_classroomDocument.offerOntology(m_document.analysis());
    });
    connect(m_classroom, &ClassroomWorkspace::sampleRequested, this, [this] {
        m_document.openSample(m_classroomDocument.experiment(),
                              m_classroomDocument.sourceAnalysis().get());
    });
    connect(m_classroom->lessons(), &LessonPanel::failed, m_messages, &MessageBar::showMessage);

    m_presentation->setCheckable(true);
    m_presentation->setShortcut(Qt::Key_F5);
    m_presentation->setToolTip(tr("Enlarge text and lines for a projector (F5)"));
    for (Workspace* workspace : std::initializer_list<Workspace*>{m_size, m_classroom}) {
        connect(m_presentation, &QAction::toggled, workspace, &Workspace::setPresenting);
    }
}

void MainWindow::addMenus()
{
    const auto onPlot = [this](QAction* (Plot::*action)() const) {
        return [this, action] { (currentPlot()->*action)()->trigger(); };
    };

    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::askToOpen);
    file->addAction(tr("Open the E&xample"), &m_document, &ExploreDocument::openExample);
    m_exploreActions << file->addAction(tr("Add &Imports…"), m_explore,
                                        &ExploreWorkspace::askForImports);
    file->addSeparator();
    m_figureActions << file->addAction(tr("Export &Figure…"), Qt::CTRL | Qt::Key_E, this,
                                       onPlot(&Plot::exportAction));
    m_exportTable =
        file->addAction(tr("Export &Table…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this, [this] {
            m_pages->currentWidget() == m_explore ? m_explore->exportTable()
                                                  : currentTable()->exportTable();
        });
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    m_figureActions << edit->addAction(tr("&Copy Figure"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this,
                                       onPlot(&Plot::copyAction));
    m_exploreActions << edit->addAction(tr("&Find Term"), QKeySequence::Find, m_explore,
                                        &ExploreWorkspace::focusSearch);
    m_exploreActions << edit->addAction(tr("Select &Nothing"), Qt::CTRL | Qt::SHIFT | Qt::Key_A,
                                        this, [this] { m_document.selection().select({}); });

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int page = 0; page < m_pages->count(); ++page) {
        view->addAction(m_pages->tabText(page), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page),
                        this, [this, page] { m_pages->setCurrentIndex(page); });
    }
    view->addSeparator();
    view->addAction(m_presentation);
    m_figureActions << view->addAction(tr("&Reset Plot"), Qt::CTRL | Qt::Key_0, this,
                                       onPlot(&Plot::resetAction));

    menuBar()
        ->addMenu(tr("&Help"))
        ->addAction(tr("&About Termfield"), this, &MainWindow::showAbout);
}

Plot* MainWindow::currentPlot() const
{
    const auto* workspace = dynamic_cast<Workspace*>(m_pages->currentWidget());
    return workspace ? workspace->currentPlot() : nullptr;
}

TablePanel* MainWindow::currentTable() const
{
    const auto* workspace = dynamic_cast<Workspace*>(m_pages->currentWidget());
    return workspace ? workspace->currentTable() : nullptr;
}

void MainWindow::open(const QStringList& paths)
{
    // An ontology is a thesaurus too, so where it is dropped decides.
    if (m_pages->currentWidget() == m_thesauri ||
        std::ranges::all_of(paths,
                            [](const QString& path) { return lexicalKindOf(path).has_value(); })) {
        m_pages->setCurrentWidget(m_thesauri);
        m_thesauriDocument.add(paths);
    } else {
        m_document.open(paths);
    }
}

void MainWindow::updateActions()
{
    m_exportTable->setEnabled(m_pages->currentWidget() == m_explore ? !m_document.isEmpty()
                                                                    : currentTable() != nullptr);
    for (QAction* action : std::as_const(m_figureActions)) {
        action->setEnabled(currentPlot() != nullptr);
    }
    for (QAction* action : std::as_const(m_exploreActions)) {
        action->setEnabled(m_pages->currentWidget() == m_explore && !m_document.isEmpty());
    }
}

void MainWindow::askToOpen()
{
    FileDialogs::askToOpen(this,
                           m_pages->currentWidget() == m_thesauri
                               ? tr("Add Thesauri or Text")
                               : tr("Open an Ontology, Annotations, or Both"),
                           true, [this](const QStringList& paths) { open(paths); });
}

void MainWindow::onOpened()
{
    const Inputs& inputs = m_document.content().inputs;
    QStringList paths{inputs.ontologyFile.path};
    QStringList names{QFileInfo(inputs.ontologyFile.name).fileName()};
    for (const SourceFile& file : inputs.annotationFiles) {
        paths << file.path;
        names << QFileInfo(file.name).fileName();
    }
    const bool isExample = paths == examplePaths();
    if (!isExample && !paths.contains(QString())) {
        rememberFileSet(paths);
    }
    setWindowTitle(tr("%1 – Termfield")
                       .arg(isExample ? tr("Gene Ontology, human (example)") : names.join(u" + ")));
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
