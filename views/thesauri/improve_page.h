// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/thesaurus/pruning_suggestions.h"
#include "views/thesauri/thesauri_page.h"

class QLabel;

namespace termfield {

class ParameterSlider;
class TablePanel;

/// The page of what one thesaurus lacks and what it could lose, with the slider that prunes it.
class ImprovePage : public ThesauriPage
{
    Q_OBJECT

public:
    explicit ImprovePage(ThesauriDocument& document);

Q_SIGNALS:
    void headwordRequested(termfield::Entry headword);

protected:
    void refresh() override;

private:
    QWidget* makePruningPane();
    void showSuggestions(std::shared_ptr<const PruningSuggestions> suggestions);
    void prune(double pairs);
    void savePruned();
    void saveFittestCorpus();

    QComboBox* m_thesaurus;
    QComboBox* m_corpus;
    TablePanel* m_missing;
    TablePanel* m_dead;
    Plot* m_plot;
    QLabel* m_summary;
    QWidget* m_controls = nullptr;
    ParameterSlider* m_size = nullptr;
    JobRunner* m_jobs;
    std::shared_ptr<const PruningSuggestions> m_suggestions;
    std::size_t m_keptPairs = 0;
};

} // namespace termfield
