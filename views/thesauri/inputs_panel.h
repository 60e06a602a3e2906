// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/thesauri_document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QListWidget;
class QMenu;

namespace termfield {

/// The lists of thesauri and corpora, and the options of scoring.
class InputsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit InputsPanel(ThesauriDocument& document);

private:
    using OnRow = std::function<void(std::size_t row)>;

    /// Sets up a list, and returns it with its heading and its buttons.
    QLayout* makeList(QListWidget* list, const QString& name, const QString& title,
                      void (InputsPanel::*fillMenu)(QMenu*), const OnRow& edit,
                      const OnRow& remove);
    void fillThesaurusMenu(QMenu* menu);
    void fillCorpusMenu(QMenu* menu);
    QLayout* makeOptions();
    void editThesaurus(std::size_t row);
    void editCorpus(std::size_t row);
    void chooseStopWords(int index);
    void showRequest();

    ThesauriDocument& m_document;
    QListWidget* m_thesauri;
    QListWidget* m_corpora;
    QComboBox* m_estimator;
    QComboBox* m_stopWords;
    QComboBox* m_stemming;
    QCheckBox* m_partsOfSpeech;
};

} // namespace termfield
