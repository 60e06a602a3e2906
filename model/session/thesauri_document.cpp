// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/thesauri_document.h"

#include "model/core/strings.h"
#include "model/io/lexical_kind.h"
#include "model/results/thesauri/thesaurus_review.h"
#include "model/session/edit_command.h"

#include <QFileInfo>

namespace termfield {

ThesauriDocument::ThesauriDocument(QObject* parent) : QObject(parent)
{
    connect(&m_jobs, &JobRunner::becameIdle, this, [this] {
        m_request = m_study->request;
        Q_EMIT requestChanged();
    });
}

void ThesauriDocument::editRequest(const std::function<void(LexicalRequest&)>& edit)
{
    edit(m_request);
    startStudy(m_study);
}

void ThesauriDocument::startStudy(const std::shared_ptr<const LexicalStudy>& earlier)
{
    m_jobs.start(
        tr("Scanning the text…"), [this, request = m_request, earlier](const Progress& progress) {
            return [this, study = runWithChecksums(request, *earlier, progress)] { show(study); };
        });
    Q_EMIT requestChanged();
}

std::shared_ptr<const LexicalStudy>
ThesauriDocument::runWithChecksums(const LexicalRequest& request, const LexicalStudy& earlier,
                                   const Progress& progress)
{
    LexicalStudy study = runLexicalStudy(request, earlier, progress);
    for (const QString& path : request.paths()) {
        study.checksums.insert(earlier.checksums.contains(path)
                                   ? Checksums{{path, earlier.checksums[path]}}
                                   : checksumsOf({path}, progress));
    }
    return std::make_shared<const LexicalStudy>(std::move(study));
}

void ThesauriDocument::show(std::shared_ptr<const LexicalStudy> study)
{
    // A step that is undone must be seen, which it cannot be once its thesaurus is gone.
    if (study->request.thesauri.size() < m_study->request.thesauri.size()) {
        m_undoStack.clear();
    }
    Q_EMIT aboutToChange();
    m_study = std::move(study);
    m_request = m_study->request;
    Q_EMIT studyChanged();
}

void ThesauriDocument::adopt(std::shared_ptr<const LexicalStudy> study)
{
    m_jobs.cancel();
    show(std::move(study));
    Q_EMIT requestChanged();
}

void ThesauriDocument::add(const QStringList& paths)
{
    editRequest([&](LexicalRequest& request) {
        CorpusSource looseFiles;
        for (const QString& path : paths) {
            if (likelierKindOf(path) == LexicalKind::Thesaurus) {
                // Several files of one WordNet or Aiksaurus are one thesaurus.
                const bool isKnown =
                    thesaurusFolderFormat(path) &&
                    std::ranges::any_of(request.thesauri, [&](const ThesaurusSource& other) {
                        return thesaurusFolderFormat(other.path) == thesaurusFolderFormat(path) &&
                               !QFileInfo(path).isDir() &&
                               QFileInfo(other.path).path() == QFileInfo(path).path();
                    });
                if (!isKnown) {
                    request.thesauri.push_back({path});
                }
            } else if (isCollection(path)) {
                request.corpora.push_back({{path}});
            } else {
                looseFiles.paths << path;
            }
        }
        if (!looseFiles.paths.isEmpty()) {
            request.corpora.push_back(looseFiles);
        }
    });
}

void ThesauriDocument::openExample()
{
    editRequest([](LexicalRequest& request) { request = lexicalExample(); });
}

void ThesauriDocument::setBetas(std::vector<double> betas)
{
    m_betas = std::move(betas);
    Q_EMIT betasChanged();
}

void ThesauriDocument::setDecisions(RuleDecisions decisions)
{
    m_decisions = std::move(decisions);
    m_undoStack.clear();
    Q_EMIT decisionsChanged();
}

void ThesauriDocument::decide(std::span<const RuleChange> changes,
                              std::optional<RuleDecision> decision)
{
    // A step holds only the decisions that it alters.
    std::vector<RuleChange> altered;
    RuleDecisions before;
    RuleDecisions after;
    for (const RuleChange& change : changes) {
        const auto found = m_decisions.find(change);
        if (found == m_decisions.end() ? !decision : found->second == decision) {
            continue;
        }
        altered.push_back(change);
        before.insert(m_decisions.extract(change));
        if (decision) {
            m_decisions[change] = after[change] = *decision;
        }
    }
    if (altered.empty()) {
        return;
    }
    const auto restore = [this, altered](const RuleDecisions& from, const RuleDecisions& to) {
        for (const RuleChange& change : from | std::views::keys) {
            m_decisions.erase(change);
        }
        m_decisions.insert(to.begin(), to.end());
        Q_EMIT decisionsChanged();
        Q_EMIT decisionsRestored(altered);
    };
    const QString title =
        altered.size() > 1
            ? tr("Decide on %Ln Rule(s)", nullptr, static_cast<int>(altered.size()))
            : tr("Decide on “%1”")
                  .arg(excerpt(ThesaurusReview::text(altered[0].rule).toStdString()));
    m_undoStack.push(new EditCommand<RuleDecisions>(title, before, after, restore));
    Q_EMIT decisionsChanged();
}

void ThesauriDocument::settleDecisions(const ThesaurusEdit& edit)
{
    for (const auto& [change, decision] : std::exchange(m_decisions, {})) {
        const bool isDone =
            change.isFor(edit.source) &&
            (change.removes ? edit.removedRules : edit.addedRules).contains(change.rule);
        if (!isDone || decision == RuleDecision::Rejected) {
            m_decisions.emplace(change, decision);
        } else if (decision == RuleDecision::Protected) {
            // From now on it is protected as a rule of the file, and is not added again.
            m_decisions[{change.path, true, change.rule, change.sheet}] = decision;
        }
    }
    Q_EMIT decisionsChanged();
}

bool ThesauriDocument::save(const ThesaurusEdit& edit)
{
    try {
        if (!edit.diff.empty()) {
            edit.replaceFile();
        }
    } catch (const Failure& failure) {
        Q_EMIT m_jobs.failed(failure.message());
        return false;
    }
    settleDecisions(edit);
    m_undoStack.clear();
    for (ThesaurusSource& source : m_request.thesauri) {
        if (source.path == edit.source.path && !source.format) {
            source.format = edit.formatToState;
        }
    }
    auto earlier = std::make_shared<LexicalStudy>(*m_study);
    std::erase_if(earlier->thesauri,
                  [&](const ThesaurusFile& file) { return file.source.path == edit.source.path; });
    earlier->checksums.remove(edit.source.path);
    startStudy(earlier);
    return true;
}

} // namespace termfield
