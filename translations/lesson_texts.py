#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-only
"""Prints the prose of the given lesson files as C++, in which lupdate can find it."""

import json
import sys
from pathlib import Path


def main() -> None:
    for path in sys.argv[1:]:
        lesson = json.loads(Path(path).read_text(encoding="utf-8"))
        texts: list[str | None] = [lesson["title"]]
        for step in lesson["steps"]:
            texts += [step["text"], step.get("question"), *step.get("choices", []),
                      step.get("explanation")]
        for text in filter(None, texts):
            line = f'QT_TRANSLATE_NOOP("Lessons", {json.dumps(text, ensure_ascii=False)});\n'
            sys.stdout.buffer.write(line.encode())


if __name__ == "__main__":
    main()
