"""Tables on disk, named by what the rules score and not by what they are called.

A file is a header, then the means and the spreads, each compressed a byte plane at a time.
"""

import contextlib
import hashlib
import os
import struct
import threading
import zlib
from collections.abc import Iterator
from dataclasses import astuple, replace
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np

from game.ai.solver.exact import Progress, solve
from game.ai.solver.positions import Positions
from game.ai.solver.table import Table
from game.resources import resource
from game.rules import BUILT_IN, RuleSet, built_in

# Raise it whenever the layout of a table or the meaning of a pattern changes. It is part of the file's name.
FORMAT_VERSION = 1

_MAGIC = b"YATZYTBL"
_HEADER = struct.Struct("<8sI16sdd")
_NUMBER = struct.Struct("<I")
_DAMAGED = (OSError, ValueError, struct.error, zlib.error)


class _Header(NamedTuple):
    magic: bytes
    version: int
    fingerprint: bytes
    mean: float
    sd: float


def load_table(rules: RuleSet, folder: Path | None) -> Table | None:
    """A shipped or cached table; None when there is none, or it is damaged."""
    for path in _places(rules, folder):
        with contextlib.suppress(*_DAMAGED), path.open("rb") as file:
            header = _read_header(file, rules)
            positions = Positions(rules)
            means, spreads = np.empty(positions.shape, np.float32), np.empty(positions.shape, np.float16)
            for plane in _planes(means, spreads):
                plane[:] = np.frombuffer(_read_plane(file, len(plane)), np.uint8)
            return Table(positions, means, spreads, header.sd)
    return None


def stored_par(rules: RuleSet, folder: Path | None) -> float | None:
    """The mean of perfect play, if a table is at hand. Reads only the header."""
    for path in _places(rules, folder):
        with contextlib.suppress(*_DAMAGED), path.open("rb") as file:
            return _read_header(file, rules).mean
    return None


def get_table(
    rules: RuleSet, folder: Path | None, progress: Progress | None = None, fresh: bool = False
) -> Table:
    """Loads the table, or solves and stores it. One that can't be stored is solved again next time."""
    table = None if fresh else load_table(rules, folder)
    if table is None:
        table = solve(rules, progress)
        if folder is not None:
            with contextlib.suppress(OSError):
                _store(table, folder)
    return table


def stronger_tables(rules: RuleSet, folder: Path | None, progress: Progress | None = None) -> Iterator[Table]:
    """Tables to play with, each stronger than the one before. `progress` may raise to cancel."""
    yield get_table(rules, folder, progress)


def write_built_in_tables(folder: Path) -> list[Path]:
    """Solves the built-in rule sets into a folder, which an installer ships as the resource `tables`."""
    distinct = {_file_name(rules): rules for rules in map(built_in, BUILT_IN)}
    return [_store(solve(rules), folder) for rules in distinct.values()]


def _fingerprint(rules: RuleSet) -> bytes:
    nameless = tuple(replace(box, id="", name="") for box in rules.boxes)
    scoring = replace(rules, id="", name="", description="", clock=0, boxes=nameless)
    return hashlib.blake2b(repr(astuple(scoring)).encode(), digest_size=16).digest()


def _file_name(rules: RuleSet) -> str:
    return f"{_fingerprint(rules).hex()}.v{FORMAT_VERSION}.table"


def _places(rules: RuleSet, folder: Path | None) -> list[Path]:
    return [place / _file_name(rules) for place in (resource("tables"), folder) if place is not None]


def _planes(*arrays: np.ndarray) -> Iterator[np.ndarray]:
    for array in arrays:
        yield from array.view(np.uint8).reshape(-1, array.itemsize).T


def _read_header(file: BinaryIO, rules: RuleSet) -> _Header:
    data = file.read(_HEADER.size)
    header = _Header(*_HEADER.unpack(data))
    intact = file.read(_NUMBER.size) == _NUMBER.pack(zlib.crc32(data))
    if not intact or header[:3] != (_MAGIC, FORMAT_VERSION, _fingerprint(rules)):
        raise ValueError("not a table for these rules")
    return header


def _read_plane(file: BinaryIO, size: int) -> bytes:
    (packed_size,) = _NUMBER.unpack(file.read(_NUMBER.size))
    unpacker = zlib.decompressobj(wbits=31)
    data = unpacker.decompress(file.read(min(packed_size, 2 * size + 1024)), size + 1)
    if len(data) != size or not unpacker.eof:
        raise ValueError("a plane has the wrong size")
    return data


def _pack_plane(plane: np.ndarray) -> bytes:
    # wbits=31 adds a CRC-32, which unpacking checks. Searching for more than runs is slow and gains little.
    packer = zlib.compressobj(1, wbits=31, strategy=zlib.Z_RLE)
    packed = packer.compress(plane.tobytes()) + packer.flush()
    return _NUMBER.pack(len(packed)) + packed


def _store(table: Table, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / _file_name(table.rules)
    draft = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}.tmp")
    header = _HEADER.pack(_MAGIC, FORMAT_VERSION, _fingerprint(table.rules), table.mean, table.sd)
    try:
        with draft.open("wb") as file:
            file.write(header + _NUMBER.pack(zlib.crc32(header)))
            file.writelines(map(_pack_plane, _planes(table.means, table.spreads)))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return path
