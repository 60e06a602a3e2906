// SPDX-License-Identifier: GPL-3.0-only
#include "views/thesauri/inputs_panel.h"

#include "model/results/thesauri/thesaurus_labels.h"
#include "model/session/item_models/item_roles.h"
#include "model/thesaurus/stop_words.h"
#include "views/common/file_dialogs.h"
#include "views/common/widgets.h"
#include "views/thesauri/source_dialogs.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QListWidget>
#include <QMenu>

namespace termfield {
namespace {

enum StopWordChoice { English, None, OwnFile };

/// Fills a list and keeps its current row. `describe` gives a row's second line.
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

void addOpenAction(QMenu* menu, const QString& text, const QString& title, Choose choice,
                   const std::function<void(const QStringList&)>& accepted)
{
    menu->addAction(text, menu,
                    [=] { FileDialogs::askToOpen(menu->parentWidget(), title, choice, accepted); });
}

/// Replaces a row, or adds it if a job that failed meanwhile has taken its rows with it.
template <typename Source>
void putRow(std::vector<Source>& sources, std::size_t row, const Source& source)
{
    (row < sources.size() ? sources[row] : sources.emplace_back()) = source;
}

} // namespace

InputsPanel::InputsPanel(ThesauriDocument& document)
    : m_document(document), m_thesauri(new QListWidget), m_corpora(new QListWidget),
      m_estimator(new QComboBox), m_stopWords(new QComboBox), m_stemming(new QComboBox),
      m_partsOfSpeech(new QCheckBox(tr("Keep parts of speech apart")))
{
    const auto removeFrom = [this](auto list) {
        return [this, list](std::size_t row) {
            m_document.editRequest([&](LexicalRequest& request) {
                (request.*list).erase((request.*list).begin() + row);
            });
        };
    };
    QLayout* thesauri = makeList(
        m_thesauri, u"Thesaurus"_s, tr("Thesauri"), &InputsPanel::fillThesaurusMenu,
        std::bind_front(&InputsPanel::editThesaurus, this), removeFrom(&LexicalRequest::thesauri));
    QLayout* corpora = makeList(m_corpora, u"Corpus"_s, tr("Corpora"), &InputsPanel::fillCorpusMenu,
                                std::bind_front(&InputsPanel::editCorpus, this),
                                removeFrom(&LexicalRequest::corpora));
    setLayout(vbox({{thesauri, 1}, {corpora, 1}, makeOptions()}, {QMargins(8, 4, 6, 6), 4}));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    connect(&document, &ThesauriDocument::requestChanged, this, &InputsPanel::showRequest);
    showRequest();
}

QLayout* InputsPanel::makeList(QListWidget* list, const QString& name, const QString& title,
                               void (InputsPanel::*fillMenu)(QMenu*), const OnRow& edit,
                               const OnRow& remove)
{
    named(list, name.toLower() + u"List"_s, title);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(list, &QListWidget::doubleClicked, this,
            [edit](const QModelIndex& index) { edit(index.row()); });

    QPushButton* add = menuButton(u"add"_s + name, tr("Add"), {});
    (this->*fillMenu)(add->menu());
    const auto offer = [&](const QString& verb, const QString& text, const QKeySequence& key,
                           const OnRow& act) {
        const auto onCurrent = [list, act] {
            if (list->currentRow() >= 0) {
                act(list->currentRow());
            }
        };
        QPushButton* button = pushButton(verb + name, text, {}, this, onCurrent);
        button->setEnabled(false);
        list->addAction(text, key, this, onCurrent)->setShortcutContext(Qt::WidgetShortcut);
        connect(list, &QListWidget::currentRowChanged, button,
                [button](int row) { button->setEnabled(row >= 0); });
        return button;
    };
    QLayout* buttons = hbox({add, offer(u"edit"_s, tr("Options…"), Qt::Key_F2, edit),
                             offer(u"remove"_s, tr("Remove"), QKeySequence::Delete, remove)});
    return vbox({headingLabel(title), {list, 1}, buttons, gap(6)});
}

void InputsPanel::fillThesaurusMenu(QMenu* menu)
{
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
        addOpenAction(menu, tr("Thesaurus or Ontology &Files…"), tr("Add Thesauri"), Choose::Files,
                      addPaths);
        addOpenAction(menu, tr("WordNet or Aiksaurus F&older…"), tr("Add a Thesaurus"),
                      Choose::Folder, addPaths);
        addOpenAction(menu, tr("A File, &with Options…"), tr("Add a Thesaurus"), Choose::File,
                      [=, this](const QStringList& paths) {
                          SourceDialogs::edit(this, ThesaurusSource{paths.front()}, add);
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
}

void InputsPanel::fillCorpusMenu(QMenu* menu)
{
    const auto add = [this](const CorpusSource& source) {
        m_document.editRequest([&](LexicalRequest& request) { request.corpora.push_back(source); });
    };
    const auto addPaths = [add](const QStringList& paths) { add({paths}); };
    const auto addWithOptions = [=, this](const QStringList& paths) {
        SourceDialogs::edit(this, CorpusSource{paths}, {}, add);
    };
    const QString title = tr("Add a Corpus");
    addOpenAction(menu, tr("&Files or Archives, as One Corpus…"), title, Choose::Files, addPaths);
    addOpenAction(menu, tr("F&older…"), title, Choose::Folder, addPaths);
    addOpenAction(menu, tr("Files, &with Options…"), title, Choose::Files, addWithOptions);
    addOpenAction(menu, tr("A Folder, with O&ptions…"), title, Choose::Folder, addWithOptions);
    menu->addSeparator();
    menu->addAction(tr("Built in:"))->setEnabled(false);
    for (const CorpusSource& source : lexicalExample().corpora) {
        menu->addAction(source.name, this, [=] { add(source); });
    }
}

QLayout* InputsPanel::makeOptions()
{
    for (const Estimator estimator :
         {Estimator::Context, Estimator::Frequency, Estimator::Relations}) {
        addItemWithHelp(m_estimator, ThesaurusLabels::of(estimator).title,
                        ThesaurusLabels::of(estimator).help);
    }
    m_stopWords->addItems({tr("English"), tr("None", "stop words"), tr("From a file…")});
    m_stopWords->setItemData(English, u"english"_s);
    for (const QString& language : toQStringList(stopWordLanguages()).mid(1)) {
        m_stopWords->addItem(language.front().toUpper() + language.mid(1), language);
    }
    m_stemming->addItem(tr("None", "stemming"), QString());
    for (const QString& language : toQStringList(stemmingLanguages())) {
        m_stemming->addItem(language.front().toUpper() + language.mid(1), language);
    }
    auto* form = new QFormLayout;
    const auto addRow = [form](const char* name, const QString& label, QWidget* control,
                               const QString& help) {
        withHelp(named(control, name, label), help);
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
    return form;
}

void InputsPanel::chooseStopWords(int index)
{
    if (index == OwnFile) {
        showRequest(); // The dialog may be cancelled.
        FileDialogs::askToOpen(this, tr("Open Stop Words, One to a Line"), Choose::File,
                               [this](const QStringList& paths) {
                                   m_document.editRequest([&](LexicalRequest& request) {
                                       request.stopWordFile = paths.front();
                                   });
                               });
        return;
    }
    m_document.editRequest([&](LexicalRequest& request) {
        request.stopWordFile.clear();
        request.options.stopWords =
            stopWordsOf(m_stopWords->itemData(index).toString().toStdString());
    });
}

void InputsPanel::editThesaurus(std::size_t row)
{
    const ThesaurusSource before = m_document.request().thesauri[row];
    SourceDialogs::edit(this, before, [this, row](const ThesaurusSource& after) {
        m_document.editRequest(
            [&](LexicalRequest& request) { putRow(request.thesauri, row, after); });
    });
}

void InputsPanel::editCorpus(std::size_t row)
{
    const CorpusSource before = m_document.request().corpora[row];
    const auto& loaded = m_document.study().corpora;
    const auto known = std::ranges::find(loaded, before, &CorpusFiles::source);
    SourceDialogs::edit(this, before,
                        known == loaded.end() ? QStringList() : known->fields.withText,
                        [this, row](const CorpusSource& after) {
                            m_document.editRequest([&](LexicalRequest& request) {
                                putRow(request.corpora, row, after);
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
        return tr("%Ln pair(s), read as %1", nullptr, static_cast<int>(pairs)).arg(file.formatName);
    });
    fillList(m_corpora, request.corpora, study.corpora, [](const CorpusFiles& files) {
        return files.corpus->isImported() ? tr("a table of probabilities")
                                          : tr("%Ln word(s), read as %1", nullptr,
                                               static_cast<int>(files.corpus->wordCount()))
                                                .arg(files.formatNames.join(u", "));
    });
    const ScoringOptions& options = request.options;
    m_estimator->setCurrentIndex(static_cast<int>(options.estimator));
    const int builtIn =
        options.stopWords.empty()
            ? None
            : m_stopWords->findData(toQString(languageOfStopWords(options.stopWords)));
    m_stopWords->setCurrentIndex(request.stopWordFile.isEmpty() ? builtIn : OwnFile);
    m_stemming->setCurrentIndex(std::max(m_stemming->findData(toQString(options.stemming)), 0));
    m_partsOfSpeech->setChecked(options.separatesPartsOfSpeech);
}

} // namespace termfield
