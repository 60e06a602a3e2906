// SPDX-License-Identifier: GPL-3.0-only
#pragma once

#include "model/session/classroom/classroom_document.h"

namespace termfield {

/// A looping GIF of the views side by side, while a gas like the document's runs at its speed. The
/// document is left as it was. It draws, so it runs on the GUI thread. Throws Failure.
QByteArray animationGif(const ClassroomDocument& document, const QStringList& views, int frames,
                        const Progress& progress = {});

} // namespace termfield
