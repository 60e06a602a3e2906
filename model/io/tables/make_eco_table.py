#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-only
"""Prints eco_table.inc from a release of ECO: make_eco_table.py eco.obo >eco_table.inc

A class has the GO evidence code that ECO states for it, or else that of its nearest ancestor.
"""
import re
import sys
import textwrap
from pathlib import Path


def nearest_code(start: int, parents: dict[int, list[int]], codes: dict[int, str]) -> str | None:
    level = {start}
    while level:
        found = {codes[term] for term in level if term in codes}
        if found:
            # Of two that are equally near, the broad ones say less.
            return min(found, key=lambda code: (code in ("EXP", "HTP", "ISS"), code))
        level = {parent for term in level for parent in parents.get(term, [])}
    return None


def main() -> None:
    text = Path(sys.argv[1]).read_text(encoding="utf-8")
    parents: dict[int, list[int]] = {}
    codes: dict[int, str] = {}
    for stanza in text.split("[Term]\nid: ECO:")[1:]:
        term = int(stanza[:7])
        parents[term] = [int(found) for found in re.findall(r"^is_a: ECO:(\d+)", stanza, re.M)]
        if code := (re.search(r'^property_value: ECO:9000002 "(\w+)"', stanza, re.M)
                    or re.search(r"^xref: GOECO:(\w+)", stanza, re.M)):
            codes[term] = code[1]
    entries = [f'{{{term},"{found}"}},' for term in sorted(parents)
               if (found := nearest_code(term, parents, codes))]
    version = re.findall(r"^data-version: (.*)", text, re.M)[0]
    print(f"// Made by make_eco_table.py from the Evidence & Conclusion Ontology (CC0), {version}.")
    print(textwrap.fill(" ".join(entries), 100))


if __name__ == "__main__":
    main()
