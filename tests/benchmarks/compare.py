#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-only
"""Measures Termfield beside its peers, and against inputs of growing size."""

import argparse
import csv
import shutil
import statistics
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import inputs

ROOT = Path(__file__).resolve().parents[2]
TERMFIELD = ROOT / "build/release/termfield"
PEERS = ROOT / "build/peers/bin/python"
WORDNET = Path("/usr/share/wordnet")

GOATOOLS = """
import sys
from goatools.obo_parser import GODag
from goatools.anno.gaf_reader import GafReader
from goatools.semantic import TermCounts
dag = GODag(sys.argv[1], optional_attrs={"relationship"}, prt=None)
for objects in GafReader(sys.argv[2], prt=None).get_ns2assc().values():
    TermCounts(dag, objects, {"part_of"})
"""
FASTOBO = "import sys, fastobo; fastobo.load(sys.argv[1])"

Command = list[str | Path]


@dataclass
class Cost:
    seconds: float  # Of CPU, over all threads.
    mebibytes: float
    elapsed: float  # By the clock.

    def beyond(self, other: "Cost") -> "Cost":
        return Cost(self.seconds - other.seconds, self.mebibytes, self.elapsed - other.elapsed)

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.elapsed:.2f} s by the clock), {self.mebibytes:.0f} MiB"


class Benchmark:
    def __init__(self, folder: Path, runs: int, scratch: Path) -> None:
        self.runs = runs
        self.scratch = scratch
        self.packed_obo, self.obo = inputs.unpacked(folder, "*.obo.gz", scratch)
        self.packed_gaf, self.gaf = inputs.unpacked(folder, "*.gaf.gz", scratch)

    def measure(self, command: Command) -> Cost | None:
        """The median of the runs; nothing if the command fails."""
        # Through GNU time, since a child of this process would count this one's memory.
        report = self.scratch / "cost"
        costs = []
        for _ in range(self.runs):
            if subprocess.run(["time", "-o", report, "-f", "%U %S %M %e", *command],
                              cwd=self.scratch, stdout=subprocess.DEVNULL,
                              stderr=subprocess.DEVNULL).returncode:
                return None
            user, system, kibibytes, elapsed = map(float, report.read_text().split())
            costs.append(Cost(user + system, kibibytes / 1024, elapsed))
        return Cost(statistics.median(cost.seconds for cost in costs),
                    max(cost.mebibytes for cost in costs),
                    statistics.median(cost.elapsed for cost in costs))

    def termfield(self, *arguments: str | Path) -> Cost:
        cost = self.measure([TERMFIELD, *arguments, "--format", "json"])
        if cost is None:
            raise SystemExit(f"termfield failed: {' '.join(map(str, arguments))}")
        return cost

    def show(self, work: str, ours: Cost, peers: dict[str, Command]) -> None:
        print(f"{work}: {ours}")
        for name, command in peers.items():
            theirs = self.measure(command)
            if theirs is None:
                print(f"    {name} is missing or failed, and so is not compared")
                continue
            ratio = theirs.seconds / max(ours.seconds, 0.01)
            verdict = f"{ratio:.1f}× as fast" if ratio >= 1 else f"{1 / ratio:.1f}× as slow"
            print(f"    {name}: {theirs}; Termfield is {verdict} in CPU, and has "
                  f"{theirs.elapsed / max(ours.elapsed, 0.01):.1f}× the speed by the clock",
                  flush=True)

    def with_species(self, files: list[Path]) -> None:
        alone = self.termfield("analyze", self.obo, self.gaf)
        command: Command = [TERMFIELD, "analyze", self.obo, self.gaf, "--candidates"]
        command += [f"--set={file.name.split('.')[0]}={file}" for file in files]
        for form in ("text", "json"):
            cost = self.measure([*command, "--format", form])
            if cost is None:
                raise SystemExit("termfield failed on the species.")
            print(f"{len(files) + 1} sets with the worklist, as {form}: {cost}; "
                  f"{cost.seconds / alone.seconds:.1f}× the CPU of the GAF alone", flush=True)

    def scan(self, text: Path, estimator: str) -> Cost:
        return self.termfield("thesauri", "--thesaurus", WORDNET, "--corpus", text,
                              "--estimator", estimator, "--bootstrap", "0")

    def against_peers(self, prose: list[Path]) -> None:
        self.show("analyze", self.termfield("analyze", self.obo, self.gaf),
                  {"GOATOOLS": [PEERS, "-c", GOATOOLS, self.obo, self.gaf],
                   "zcat": ["zcat", self.packed_obo, self.packed_gaf]})
        self.show("inspect", self.termfield("inspect", self.obo),
                  {"fastobo": [PEERS, "-c", FASTOBO, self.obo]})

        process: Command = ["analyze", self.obo, self.gaf, "--namespace", "biological_process"]
        self.termfield(*process, "--out", "tables")
        with next((self.scratch / "tables").glob("*terms.tsv")).open() as table:
            counts = [row["count"] for row in csv.DictReader(table, delimiter="\t")]
        (self.scratch / "counts").write_text("".join(f"{n}\n" for n in counts if n != "0"))
        # plfit's precision of 0.01 is 2,500 replicates.
        self.show("2,500 bootstrap replicates",
                  self.termfield(*process, "--bootstrap", "2500").beyond(self.termfield(*process)),
                  {"plfit": ["plfit", "-p", "exact", "-e", "0.01", "counts"]})

        text = self.scratch / "text.txt"
        inputs.write_text(WORDNET, 50, text)
        self.show_scans("drawn words", text)
        if prose:
            inputs.write_repeated_prose(prose, 50, text)
            self.show_scans("prose", text)

    def show_scans(self, kind: str, text: Path) -> None:
        line = self.scratch / "line.txt"
        line.write_text("A big dog met a large dog.\n")
        for estimator in ("frequency", "context"):
            self.show(f"50 MB of {kind} with {estimator}, beyond loading WordNet",
                      self.scan(text, estimator).beyond(self.scan(line, estimator)),
                      {"wc -w": ["wc", "-w", text]})

    def with_rows(self, copies: int) -> Cost:
        inputs.write_repeated_gaf(self.gaf, copies, self.scratch / "large")
        return self.termfield("analyze", self.obo, "large")

    def with_terms(self, terms: int) -> Cost:
        inputs.write_taxonomy(terms, self.scratch / "tree", self.scratch / "large")
        return self.termfield("analyze", "tree", "large")

    def with_text(self, megabytes: int) -> Cost:
        inputs.write_text(WORDNET, megabytes, self.scratch / "large")
        return self.scan(self.scratch / "large", "context")

    def with_rows_of_one_copy(self) -> Cost:
        """The largest GAF again, with a filter that keeps a hundredth of it."""
        objects = {row.split("\t")[1] for row in self.gaf.open() if not row.startswith("!")}
        database = next(row for row in self.gaf.open() if not row.startswith("!")).split("\t")[0]
        (self.scratch / "list").write_text("".join(f"0{database}:{name}\n" for name in objects))
        inputs.write_repeated_gaf(self.gaf, 100, self.scratch / "large")
        return self.termfield("analyze", self.obo, "large", "--only-objects", "list")

    def in_window(self) -> None:
        folder = self.scratch / "taxonomy"
        folder.mkdir()
        inputs.write_taxonomy(1_000_000, folder / "tree.tsv", folder / "annotations.tsv")
        print("A million terms in the window:", flush=True)
        subprocess.run(["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24",
                        TERMFIELD.parent / "tests/bench_explore", folder], check=True)

    def against_size(self) -> None:
        for unit, least, cost_of in (("× the GAF", 1, self.with_rows),
                                     (" terms", 10_000, self.with_terms),
                                     (" MB of text", 10, self.with_text)):
            before = None
            for size in (least, 10 * least, 100 * least):
                cost = cost_of(size)
                growth = f"; {cost.seconds / before.seconds:.1f}× the time" if before else ""
                print(f"{size:,}{unit}: {cost}{growth}", flush=True)
                before = cost
        print(f"100× the GAF, filtered to 1×: {self.with_rows_of_one_copy()}", flush=True)
        self.in_window()


def install_peers() -> None:
    subprocess.run([ROOT / "packaging/install-packages", "bench"], check=True)
    if PEERS.exists():
        return
    if shutil.which("micromamba"):
        subprocess.run(["micromamba", "create", "--yes", "--quiet", "--prefix", PEERS.parents[1],
                        "--channel", "conda-forge", "goatools", "fastobo"])
    else:
        print("GOATOOLS and fastobo need micromamba, which is missing.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds GO as *.obo.gz, and one *.gaf.gz")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--scale", action="store_true", help="grow the inputs; needs 6 GB of disk")
    parser.add_argument("--prose", type=Path, nargs="+", default=[],
                        help="gzipped texts to scan as well, repeated up to 50 MB")
    parser.add_argument("--species", type=Path, nargs="+", default=[],
                        help="annotation files to analyse as further sets")
    arguments = parser.parse_args()
    install_peers()
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(arguments.folder.resolve(), arguments.runs, Path(scratch))
        if arguments.scale:
            benchmark.against_size()
        else:
            benchmark.against_peers(arguments.prose)
        if arguments.species:
            benchmark.with_species([file.resolve() for file in arguments.species])


if __name__ == "__main__":
    main()
