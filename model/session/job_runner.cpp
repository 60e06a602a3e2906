// SPDX-License-Identifier: GPL-3.0-only
#include "model/session/job_runner.h"

#include "model/core/failure.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace termfield {

JobRunner::JobRunner(QObject* parent) : QObject(parent)
{
    // The pool has a thread for each core, and what the user waits for must not queue behind
    // work that merely goes on in the background.
    constexpr int jobsAtOnce = 12;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), jobsAtOnce));
    // Polled, so that work can report as often as it likes without flooding the event loop.
    m_progressTimer.setInterval(50);
    connect(&m_progressTimer, &QTimer::timeout, this,
            [this] { Q_EMIT progressed(m_current->fraction); });
}

JobRunner::~JobRunner()
{
    if (m_current) {
        m_current->stop.request_stop();
    }
}

void JobRunner::start(const QString& description, Work work)
{
    if (m_current) {
        m_current->stop.request_stop();
    }
    const auto state = m_current = std::make_shared<State>();
    const Progress progress(state->stop.get_token(),
                            [state](double fraction) { state->fraction = fraction; });
    const auto attempt = [this, progress, work = std::move(work)]() -> Completion {
        try {
            return work(progress);
        } catch (const Cancelled&) {
            return {};
        } catch (...) {
            return [this, message = describeCurrentException()] { Q_EMIT failed(message); };
        }
    };
    auto* watcher = new QFutureWatcher<Completion>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, state] {
        watcher->deleteLater();
        if (state == m_current) {
            finish(watcher->result());
        }
    });
    watcher->setFuture(QtConcurrent::run(attempt));
    m_progressTimer.start();
    Q_EMIT started(description);
}

void JobRunner::cancel()
{
    if (m_current) {
        m_current->stop.request_stop();
        finish({});
    }
}

void JobRunner::finish(const Completion& completion)
{
    m_current.reset();
    m_progressTimer.stop();
    if (completion) {
        completion();
    }
    // The completion may have started the next job.
    if (!isBusy()) {
        Q_EMIT becameIdle();
    }
}

} // namespace termfield
