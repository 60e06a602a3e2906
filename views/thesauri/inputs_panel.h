// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/thesauri_document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QListWidget;
class QMenu;
class QVBoxLayout;

namespace termfield {

/// The lists of thesauri and corpora, and the options of scoring.
class InputsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit InputsPanel(ThesauriDocument& document, QWidget* parent = nullptr);

private:
    using OnRow = std::function<void(std::size_t row)>;

    QListWidget* addList(const QString& name, const QString& title, QMenu* additions,
                         const OnRow& edit, const OnRow& remove);
    QMenu* makeThesaurusMenu();
    QMenu* makeCorpusMenu();
    void addOptions();
    void editThesaurus(std::size_t row);
    void editCorpus(std::size_t row);
    void chooseStopWords(int index);
    void showRequest();

    ThesauriDocument& m_document;
    QVBoxLayout* m_layout;
    QListWidget* m_thesauri = nullptr;
    QListWidget* m_corpora = nullptr;
    QComboBox* m_estimator;
    QComboBox* m_stopWords;
    QComboBox* m_stemming;
    QCheckBox* m_partsOfSpeech;
};

} // namespace termfield
