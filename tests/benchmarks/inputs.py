# SPDX-License-Identifier: GPL-3.0-only
"""The benchmark's inputs. The large ones are made from a seed."""

import gzip
import itertools
import random
import shutil
from pathlib import Path

SEED = 1


def unpacked(folder: Path, pattern: str, scratch: Path) -> tuple[Path, Path]:
    """The folder's one gzipped file of that pattern, and a plain copy."""
    matches = list(folder.glob(pattern))
    if len(matches) != 1:
        raise SystemExit(f"{folder} must hold exactly one {pattern}.")
    plain = scratch / matches[0].stem
    with gzip.open(matches[0]) as source, plain.open("wb") as target:
        shutil.copyfileobj(source, target)
    return matches[0], plain


def write_repeated_gaf(gaf: Path, copies: int, path: Path) -> None:
    """Each copy has objects of its own."""
    rows = [row for row in gaf.read_bytes().splitlines(True) if not row.startswith(b"!")]
    with path.open("wb") as file:
        file.write(b"!gaf-version: 2.2\n")
        for copy in range(copies):
            prefix = b"%d" % copy
            file.write(prefix + prefix.join(rows))


def write_taxonomy(terms: int, tree: Path, annotations: Path) -> None:
    """A random tree, and as many objects as terms. Each has one term, more often an early one."""
    draw = random.Random(SEED)
    with tree.open("w") as file:
        file.write("child\tparent\n")
        file.writelines(f"T:{term}\tT:{draw.randrange(term)}\n" for term in range(1, terms))
    with annotations.open("w") as file:
        file.write("object\tterm\n")
        file.writelines(f"o{n}\tT:{int(terms * draw.random() ** 3)}\n" for n in range(terms))


def write_text(wordnet: Path, megabytes: int, path: Path) -> None:
    """Sentences of WordNet's entries, drawn by Zipf's law. Beyond 50 MB they repeat."""
    draw = random.Random(SEED)
    words = [line.split()[0].replace("_", " ")
             for index in sorted(wordnet.glob("index.[nva]*"))
             for line in index.read_text().splitlines() if not line.startswith(" ")]
    draw.shuffle(words)
    words.sort(key=len)
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    blocks: list[str] = []
    with path.open("w") as file:
        for block in range(megabytes):
            if block < 50:
                tokens = draw.choices(words, cum_weights=weights, k=400_000)
                text = ".\n".join(" ".join(tokens[n:n + 20]) for n in range(0, len(tokens), 20))
                blocks.append(text[:999_999] + "\n")
            file.write(blocks[block % 50])


def write_repeated_prose(texts: list[Path], megabytes: int, path: Path) -> None:
    prose = b"".join(gzip.decompress(text.read_bytes()) for text in texts)
    size = megabytes * 1_000_000
    repeated = prose * (size // len(prose) + 1)
    path.write_bytes(repeated[:repeated.rindex(b"\n", 0, size) + 1])
