#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-only
"""Make the built-in example from Debian's r-bioc-go.db, r-bioc-org.hs.eg.db and metastudent-data.

usage: make_example.py [OUTPUT_FOLDER]      (default: the folder of this script)

The packages are downloaded and unpacked, not installed, so R is not needed.
Columns that Bioconductor does not keep are left empty instead of being invented.
"""
import sqlite3
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from datetime import datetime
from pathlib import Path
from typing import Iterable, Iterator

ASPECTS = {"bp": "P", "mf": "F", "cc": "C"}
CREDIT = "Gene Ontology Consortium, CC BY 4.0, exported for Termfield from Bioconductor's"


def unpack_debian(package: str, folder: Path) -> Path:
    subprocess.run(["apt-get", "download", "-qq", package], cwd=folder, check=True)
    archive = next(folder.glob(f"{package}_*.deb"))
    subprocess.run(["dpkg-deb", "--extract", archive, folder / package], check=True)
    return folder / package


def open_package(package: str, folder: Path) -> sqlite3.Connection:
    return sqlite3.connect(next(unpack_debian(package, folder).rglob("*.sqlite")))


def metadata(database: sqlite3.Connection, key: str) -> str:
    return str(database.execute("select value from metadata where name = ?", [key]).fetchone()[0])


def escaped(text: str, special: str) -> str:
    return "".join("\\" + c if c in "\\" + special else c for c in text).replace("\n", "\\n")


def quoted(text: str) -> str:
    return '"' + escaped(text, '"') + '"'


def obo_lines(go: sqlite3.Connection) -> Iterator[str]:
    yield "format-version: 1.2"
    yield f"data-version: releases/{metadata(go, 'GOSOURCEDATE')}"
    yield f"remark: {CREDIT} GO.db. Synonym scopes, subsets and replacements are lost."
    yield "ontology: go"

    namespaces = dict(go.execute("select ontology, term_type from go_ontology"))
    # "all" is a root that GO.db adds above the three namespaces.
    live = go.execute("select * from go_term where go_id != 'all'").fetchall()
    ids = {row[0]: row[1] for row in live}
    tags: dict[int | None, set[str]] = defaultdict(set, {None: {"is_obsolete: true"}})
    for key, synonym, secondary, is_id in go.execute("select * from go_synonym"):
        tags[key].add(f"alt_id: {secondary}" if is_id else f"synonym: {quoted(synonym)} RELATED []")
    for table in ASPECTS:
        for key, parent, relation in go.execute(f"select * from go_{table}_parents"):
            if parent in ids:
                name = relation.replace(" ", "_")
                tag = "is_a:" if name == "isa" else f"relationship: {name}"
                tags[key].add(f"{tag} {ids[parent]}")

    obsolete = go.execute("select null, * from go_obsolete").fetchall()
    for key, term, name, aspect, definition in sorted(live + obsolete, key=lambda row: str(row[1])):
        yield from ("", "[Term]", f"id: {term}", f"name: {escaped(name, '!{}')}")
        yield f"namespace: {namespaces[aspect]}"
        if definition:
            yield f"def: {quoted(definition)} []"
        yield from sorted(tags[key])


def gaf_lines(human: sqlite3.Connection) -> Iterator[str]:
    released = datetime.strptime(metadata(human, "GOEGSOURCEDATE"), "%Y-%b%d")
    yield "!gaf-version: 2.1"
    yield f"!date-generated: {released:%Y-%m-%d}"
    yield f"!{CREDIT} org.Hs.eg.db, which has them from NCBI Gene."
    yield "!Qualifiers, references, dates and sources are lost."
    rows = {
        (int(gene), term, evidence, aspect, symbol)
        for table, aspect in ASPECTS.items()
        for gene, symbol, term, evidence in human.execute(
            "select gene_id, symbol, go_id, evidence "
            f"from go_{table} join genes using (_id) join gene_info using (_id)"
        )
    }
    for gene, term, evidence, aspect, symbol in sorted(rows):
        yield "\t".join(["NCBIGene", str(gene), symbol, "", term, "", evidence, "", aspect,
                         "", "", "gene", "taxon:9606", "", "", "", ""])


def swiss_prot_lines(go: sqlite3.Connection, package: Path) -> Iterator[str]:
    """The number of proteins on each term. Ids that GO has retired since are left out."""
    current = {term: term for term, in go.execute("select go_id from go_term")}
    current |= dict(go.execute("select secondary, go_id from go_synonym join go_term using (_id) "
                               "where secondary is not null"))
    proteins: set[str] = set()
    counts: Counter[str] = Counter()
    for path in package.rglob("dataset_201401/*/goasp_annot.dat"):
        for protein, *terms in map(str.split, path.read_text().splitlines()):
            proteins.add(protein)
            counts.update({current[term] for term in terms if term in current})
    yield "# Swiss-Prot of 2014-01, UniProt Consortium, CC BY 4.0, counted from metastudent-data."
    yield f"# objects: {len(proteins)}"
    yield "term\tcount"
    for term in sorted(counts):
        yield f"{term}\t{counts[term]}"


def write_compressed(lines: Iterable[str], path: Path) -> None:
    text = "".join(line + "\n" for line in lines).encode()
    subprocess.run(["zstd", "-19", "--quiet", "--force", "-o", path], input=text, check=True)


def main() -> None:
    output = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    with tempfile.TemporaryDirectory() as scratch:
        go = open_package("r-bioc-go.db", Path(scratch))
        human = open_package("r-bioc-org.hs.eg.db", Path(scratch))
        write_compressed(obo_lines(go), output / "go.obo.zst")
        write_compressed(gaf_lines(human), output / "human.gaf.zst")
        swiss_prot = unpack_debian("metastudent-data", Path(scratch))
        write_compressed(swiss_prot_lines(go, swiss_prot), output / "swiss-prot.tsv.zst")


if __name__ == "__main__":
    main()
