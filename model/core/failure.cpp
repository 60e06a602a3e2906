// SPDX-License-Identifier: GPL-3.0-only
#include "model/core/failure.h"

#include "model/core/strings.h"

namespace termfield {
namespace {

struct FailureText {
    Q_DECLARE_TR_FUNCTIONS(FailureText)
};

} // namespace

QString describeCurrentException()
{
    try {
        throw;
    } catch (const Failure& failure) {
        return failure.message();
    } catch (const std::bad_alloc&) {
        return FailureText::tr("There is not enough memory for this.");
    } catch (const std::exception& other) {
        return FailureText::tr("Termfield failed unexpectedly: %1")
            .arg(QString::fromUtf8(other.what()));
    }
}

QString located(const QString& file, std::size_t line, const QString& cause)
{
    return withoutControls(
        line == 0 ? FailureText::tr("%1: %2").arg(file, cause)
                  : FailureText::tr("%1, line %2: %3").arg(file, QString::number(line), cause),
        u"\n");
}

} // namespace termfield
