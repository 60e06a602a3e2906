// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "tests/support/gui.h"

namespace termfield::testing {

/// The base of tests whose every function starts with a new window and empty settings.
class WindowTest : public QObject
{
    Q_OBJECT

protected:
    template <typename Widget>
    Widget* find(const char* name)
    {
        return shown<Widget>(*m_window, name);
    }
    const Figure& figure(const char* name) { return find<Plot>(name)->figure(); }
    Session& session() { return m_window->session(); }
    const Analysis& analysis() { return *session().analysis(); }
    void drop(const QStringList& paths)
    {
        dropFiles(*m_window, paths);
        finishWork(*m_window);
    }
    /// Opens the project in a new window, which takes the place of this one.
    void reopen(const QString& path)
    {
        m_window = shownWindow();
        m_window->open({path});
        finishWork(*m_window);
    }

    Scratch m_scratch;
    std::unique_ptr<MainWindow> m_window;

protected Q_SLOTS:
    virtual void init()
    {
        prepareApplication(m_scratch);
        m_window = shownWindow();
    }
    void cleanup() { m_window.reset(); }
};

} // namespace termfield::testing
