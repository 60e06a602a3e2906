// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/support/progress.h"

#include <QObject>
#include <QTimer>

#include <atomic>
#include <memory>

namespace termfield {

/// A runner of work off the GUI thread. Only the newest job counts: starting one cancels the last.
class JobRunner : public QObject
{
    Q_OBJECT

public:
    /// What a job does on the GUI thread at its end, unless it was cancelled or replaced.
    using Completion = std::function<void()>;
    /// The work of a job. It runs on another thread, so it owns all it reads. It may throw Failure.
    using Work = std::function<Completion(const Progress&)>;

    explicit JobRunner(QObject* parent = nullptr);
    ~JobRunner() override;

    void start(const QString& description, Work work);
    void cancel();
    bool isBusy() const { return m_current != nullptr; }

Q_SIGNALS:
    void started(const QString& description);
    void progressed(double fraction);
    void failed(const QString& message);
    /// A job has completed, failed or been cancelled, and no other is running.
    void becameIdle();

private:
    struct State {
        std::stop_source stop;
        std::atomic<double> fraction = 0;
    };

    void finish(const Completion& completion);

    std::shared_ptr<State> m_current;
    QTimer m_progressTimer;
};

} // namespace termfield
