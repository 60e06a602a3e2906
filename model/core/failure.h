// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include <QCoreApplication>

#include <exception>

namespace termfield {

/// A failure whose message is ready for the user.
class Failure : public std::exception
{
public:
    explicit Failure(QString message) : m_message(std::move(message)), m_utf8(m_message.toUtf8()) {}

    const QString& message() const { return m_message; }
    const char* what() const noexcept override { return m_utf8.constData(); }

private:
    QString m_message;
    QByteArray m_utf8;
};

/// Inside a catch block: a message for whatever was thrown.
QString describeCurrentException();

/// "file, line 3: cause". Line 0 stands for the file as a whole.
QString located(const QString& file, std::size_t line, const QString& cause);

} // namespace termfield
