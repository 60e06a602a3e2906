// SPDX-License-Identifier: GPL-3.0-only
#include "model/results/commands/shell_command.h"

#include "model/core/strings.h"

#include <QFileInfo>

namespace termfield {

QString ShellCommand::explanation() const
{
    return obstacles.isEmpty()
               ? QString()
               : withoutControls(tr("No command reproduces this. %1").arg(obstacles.join(u' ')));
}

ShellCommand::operator QString() const
{
    return obstacles.isEmpty() ? line : u"# "_s + explanation();
}

void ShellCommand::checkFiles(const Progress& progress)
{
    const Checksums present = checksumsOf(checksums.keys(), progress);
    for (const auto& [path, sum] : checksums.asKeyValueRange()) {
        if (present.value(path) != sum) {
            obstacles
                << tr("%1 has changed or gone since it was read.").arg(QFileInfo(path).fileName());
        }
    }
}

} // namespace termfield
