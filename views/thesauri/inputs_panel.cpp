// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/inputs_panel.h"

#include "model/core/number_text.h"
#include "model/results/thesauri/thesaurus_labels.h"
#include "model/session/item_models/item_roles.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"
#include "views/thesauri/source_dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace termfield {
namespace {

enum StopWordChoice { English, None, OwnFile };

/// Keeps the current row. `describe` gives a row's second line, and its paths.
template <typename Source, typename Loaded, typename Describe>
void fillList(QListWidget* list, const std::vector<Source>& sources,
              const std::vector<Loaded>& loaded, const Describe& describe)
{
    const int current = list->currentRow();
    list->clear();
    for (const Source& source : sources) {
        const auto known = std::ranges::find(loaded, source, &Loaded::source);
        const QString name = source.name.isEmpty() ? defaultName(source) : source.name;
        auto* item = new QListWidgetItem(
            name + u"\n   "_s +
                (known == loaded.end() ? InputsPanel::tr("reading…") : describe(*known)),
            list);
        item->setToolTip(plainToolTip(item->text()));
    }
    list->setCurrentRow(std::min(current, list->count() - 1));
}

} // namespace

InputsPanel::InputsPanel(ThesauriDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_layout(new QVBoxLayout(this)),
      m_estimator(new QComboBox), m_stopWords(new QComboBox), m_stemming(new QComboBox),
      m_partsOfSpeech(new QCheckBox(tr("Keep parts of speech apart")))
{
    m_layout->setContentsMargins(8, 4, 6, 6);
    m_layout->setSpacing(4);
    const auto removeFrom = [this](auto list) {
        return [this, list](std::size_t row) {
            m_document.editRequest([&](LexicalRequest& request) {
                (request.*list).erase((request.*list).begin() + row);
            });
        };
    };
    m_thesauri = addList(
        u"Thesaurus"_s, tr("Thesauri"), makeThesaurusMenu(),
        [this](std::size_t row) { editThesaurus(row); }, removeFrom(&LexicalRequest::thesauri));
    m_corpora = addList(
        u"Corpus"_s, tr("Corpora"), makeCorpusMenu(), [this](std::size_t row) { editCorpus(row); },
        removeFrom(&LexicalRequest::corpora));
    addOptions();
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    connect(&document, &ThesauriDocument::requestChanged, this, &InputsPanel::showRequest);
    showRequest();
}

QListWidget* InputsPanel::addList(const QString& name, const QString& title, QMenu* additions,
                                  const OnRow& edit, const OnRow& remove)
{

    auto* list = new QListWidget;
    list->setObjectName(name.toLower() + u"List"_s);
    list->setAccessibleName(title);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* buttons = new QHBoxLayout;
    auto* add = new QPushButton(tr("Add"));
    add->setObjectName(u"add"_s + name);
    add->setMenu(additions);
    buttons->addWidget(add);
    const auto offer = [&](const QString& verb, const QString& text, const QKeySequence& key,
                           const OnRow& act) {
        const auto onCurrent = [list, act] {
            if (list->currentRow() >= 0) {
                act(list->currentRow());
            }
        };
        auto* button = new QPushButton(text);
        button->setObjectName(verb + name);
        button->setEnabled(false);
        buttons->addWidget(button);
        list->addAction(text, key, this, onCurrent)->setShortcutContext(Qt::WidgetShortcut);
        connect(button, &QPushButton::clicked, this, onCurrent);
        connect(list, &QListWidget::currentRowChanged, button,
                [button](int row) { button->setEnabled(row >= 0); });
    };
    offer(u"edit"_s, tr("Options…"), Qt::Key_F2, edit);
    offer(u"remove"_s, tr("Remove"), QKeySequence::Delete, remove);
    connect(list, &QListWidget::doubleClicked, this,
            [edit](const QModelIndex& index) { edit(index.row()); });

    m_layout->addWidget(headingLabel(title));
    m_layout->addWidget(list, 1);
    m_layout->addLayout(buttons);
    m_layout->addSpacing(6);
    return list;
}

QMenu* InputsPanel::makeThesaurusMenu()
{
    auto* menu = new QMenu(this);
    const auto add = [this](const ThesaurusSource& source) {
        m_document.editRequest(
            [&](LexicalRequest& request) { request.thesauri.push_back(source); });
    };
    const auto addPaths = [add](const QStringList& paths) {
        for (const QString& path : paths) {
            add({path});
        }
    };
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        menu->clear();
        menu->addAction(tr("Thesaurus or Ontology &Files…"), this, [=, this] {
            FileDialogs::askToOpen(this, tr("Add Thesauri"), true, addPaths);
        });
        menu->addAction(tr("WordNet or Aiksaurus F&older…"), this, [=, this] {
            FileDialogs::askForFolder(this, tr("Add a Thesaurus"), addPaths);
        });
        menu->addAction(tr("A File, &with Options…"), this, [=, this] {
            FileDialogs::askToOpen(
                this, tr("Add a Thesaurus"), false, [=, this](const QStringList& paths) {
                    SourceDialogs::edit(this, ThesaurusSource{paths.front()}, add);
                });
        });
        const auto offer = [&](const QString& heading,
                               const std::vector<ThesaurusSource>& sources) {
            menu->addSeparator();
            menu->addAction(heading)->setEnabled(false);
            for (const ThesaurusSource& source : sources) {
                menu->addAction(withoutMnemonics(source.name), this, [=] { add(source); });
            }
        };
        if (const auto installed = installedThesauri(); !installed.empty()) {
            offer(tr("Installed on this computer:"), installed);
        }
        offer(tr("Built in:"), lexicalExample().thesauri);
    });
    return menu;
}

QMenu* InputsPanel::makeCorpusMenu()
{
    auto* menu = new QMenu(this);
    const auto add = [this](const CorpusSource& source) {
        m_document.editRequest([&](LexicalRequest& request) { request.corpora.push_back(source); });
    };
    const auto addPaths = [add](const QStringList& paths) { add({paths}); };
    menu->addAction(tr("&Files or Archives, as One Corpus…"), this, [=, this] {
        FileDialogs::askToOpen(this, tr("Add a Corpus"), true, addPaths);
    });
    menu->addAction(tr("F&older…"), this,
                    [=, this] { FileDialogs::askForFolder(this, tr("Add a Corpus"), addPaths); });
    const auto addWithOptions = [=, this](const QStringList& paths) {
        SourceDialogs::edit(this, CorpusSource{paths}, {}, add);
    };
    menu->addAction(tr("Files, &with Options…"), this, [=, this] {
        FileDialogs::askToOpen(this, tr("Add a Corpus"), true, addWithOptions);
    });
    menu->addAction(tr("A Folder, with O&ptions…"), this, [=, this] {
        FileDialogs::askForFolder(this, tr("Add a Corpus"), addWithOptions);
    });
    menu->addSeparator();
    menu->addAction(tr("Built in:"))->setEnabled(false);
    for (const CorpusSource& source : lexicalExample().corpora) {
        menu->addAction(source.name, this, [=] { add(source); });
    }
    return menu;
}

void InputsPanel::addOptions()
{
    for (const Estimator estimator :
         {Estimator::Context, Estimator::Frequency, Estimator::Relations}) {
        m_estimator->addItem(ThesaurusLabels::of(estimator).title);
        m_estimator->setItemData(m_estimator->count() - 1,
                                 plainToolTip(ThesaurusLabels::of(estimator).help),
                                 Qt::ToolTipRole);
    }
    m_stopWords->addItems({tr("English"), tr("None", "stop words"), tr("From a file…")});
    m_stemming->addItem(tr("None", "stemming"), QString());
    for (const QString& language : toQStringList(stemmingLanguages())) {
        m_stemming->addItem(language.front().toUpper() + language.mid(1), language);
    }
    auto* form = new QFormLayout;
    const auto addRow = [form](const char* name, const QString& label, QWidget* control,
                               const QString& help) {
        control->setObjectName(name);
        control->setToolTip(plainToolTip(help));
        control->setAccessibleName(label);
        label.isEmpty() ? form->addRow(control) : form->addRow(label, control);
    };
    addRow("estimator", tr("Weigh by:"), m_estimator,
           tr("How the text gives each synonym its probability. These estimators are Termfield's "
              "own."));
    addRow("stopWords", tr("Stop words:"), m_stopWords,
           tr("Words that are taken out of the thesauri, and stay in the text as context. Without "
              "them the heaviest pairs are like in → Indiana."));
    addRow("stemming", tr("Stemming:"), m_stemming,
           tr("Treat “run”, “runs” and “running” as one word, in thesauri and text."));
    addRow("partsOfSpeech", {}, m_partsOfSpeech,
           tr("Score the noun “run” and the verb apart. Every corpus must be tagged, and every "
              "thesaurus must give parts of speech."));
    m_layout->addLayout(form);

    connect(m_estimator, &QComboBox::activated, this, [this](int index) {
        m_document.editRequest([index](LexicalRequest& request) {
            request.options.estimator = static_cast<Estimator>(index);
        });
    });
    connect(m_stopWords, &QComboBox::activated, this, &InputsPanel::chooseStopWords);
    connect(m_stemming, &QComboBox::activated, this, [this] {
        m_document.editRequest([this](LexicalRequest& request) {
            request.options.stemming = m_stemming->currentData().toString().toStdString();
        });
    });
    connect(m_partsOfSpeech, &QCheckBox::clicked, this, [this](bool apart) {
        m_document.editRequest(
            [apart](LexicalRequest& request) { request.options.separatesPartsOfSpeech = apart; });
    });
}

void InputsPanel::chooseStopWords(int index)
{
    if (index == OwnFile) {
        showRequest(); // The dialog may be cancelled.
        FileDialogs::askToOpen(this, tr("Open Stop Words, One to a Line"), false,
                               [this](const QStringList& paths) {
                                   m_document.editRequest([&](LexicalRequest& request) {
                                       request.stopWordFile = paths.front();
                                   });
                               });
        return;
    }
    m_document.editRequest([index](LexicalRequest& request) {
        request.stopWordFile.clear();
        request.options.stopWords =
            index == English ? englishStopWords() : std::vector<std::string>();
    });
}

void InputsPanel::editThesaurus(std::size_t row)
{
    const ThesaurusSource before = m_document.request().thesauri[row];
    SourceDialogs::edit(this, before, [this, row](const ThesaurusSource& after) {
        // A job that failed meanwhile has taken its rows with it.
        m_document.editRequest([&](LexicalRequest& request) {
            (row < request.thesauri.size() ? request.thesauri[row]
                                           : request.thesauri.emplace_back()) = after;
        });
    });
}

void InputsPanel::editCorpus(std::size_t row)
{
    const CorpusSource before = m_document.request().corpora[row];
    const auto& loaded = m_document.study().corpora;
    const auto known = std::ranges::find(loaded, before, &CorpusFiles::source);
    SourceDialogs::edit(
        this, before, known == loaded.end() ? QStringList() : known->fields.withText,
        [this, row](const CorpusSource& after) {
            m_document.editRequest([&](LexicalRequest& request) {
                (row < request.corpora.size() ? request.corpora[row]
                                              : request.corpora.emplace_back()) = after;
            });
        });
}

void InputsPanel::showRequest()
{
    const LexicalRequest& request = m_document.request();
    const LexicalStudy& study = m_document.study();
    fillList(m_thesauri, request.thesauri, study.thesauri, [&](const ThesaurusFile& file) {
        const std::size_t pairs =
            study.comparison->merged.sizes[&file - study.thesauri.data()].pairs;
        return tr("%Ln pair(s), %1", nullptr, static_cast<int>(pairs)).arg(file.formatName);
    });
    fillList(m_corpora, request.corpora, study.corpora, [](const CorpusFiles& files) {
        return files.corpus->isImported()
                   ? tr("a table of probabilities")
                   : tr("%Ln word(s), %1", nullptr, static_cast<int>(files.corpus->wordCount()))
                         .arg(files.formatNames.join(u", "));
    });
    const ScoringOptions& options = request.options;
    m_estimator->setCurrentIndex(static_cast<int>(options.estimator));
    const StopWordChoice builtIn = options.stopWords.empty() ? None : English;
    m_stopWords->setCurrentIndex(request.stopWordFile.isEmpty() ? builtIn : OwnFile);
    m_stemming->setCurrentIndex(std::max(m_stemming->findData(toQString(options.stemming)), 0));
    m_partsOfSpeech->setChecked(options.separatesPartsOfSpeech);
}

} // namespace termfield
