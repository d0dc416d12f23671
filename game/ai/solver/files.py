"""Tables and estimates on disk, named by what the rules score and not by what they are called.

A file is a header, then arrays that are compressed a byte plane at a time: a table's means and spreads, or an
estimate's weights.
"""

import contextlib
import hashlib
import math
import os
import struct
import threading
import zlib
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np

from game.ai.solver.estimate.estimate import Estimate
from game.ai.solver.estimate.features import Features
from game.ai.solver.estimate.model import Model, knots
from game.ai.solver.exact.layout import TableLayout
from game.ai.solver.positions import Positions
from game.ai.solver.table import Table
from game.formats import write_atomically
from game.resources import resource
from game.rules import Box, RuleSet

# Raise it whenever a table's layout, an estimate's features or the meaning of a pattern changes, and then
# make the built-in estimates again. It is part of the file's name.
FORMAT_VERSION = 2

BUILT_IN_ESTIMATES = "ai/solver/estimates"

_SHIPPED = {"table": "tables", "estimate": BUILT_IN_ESTIMATES}
_MAGIC = b"YATZYTBL"
_HEADER = struct.Struct("<8sI16sdddI")
_NUMBER = struct.Struct("<I")
_DAMAGED = (OSError, ValueError, struct.error, zlib.error)


class _Header(NamedTuple):
    magic: bytes
    version: int
    fingerprint: bytes
    mean: float
    sd: float
    perfect_mean: float  # NaN where it is not known
    terms: int  # of an estimate


class Par(NamedTuple):
    points: float
    exact: bool  # the mean of perfect play; or else that of the best estimate's


def read_par(rules: RuleSet, folder: Path | None) -> Par | None:
    """From the header of a stored table or estimate. Every built-in set has one."""
    for path in (*_places(rules, folder, "table"), *_places(rules, folder, "estimate")):
        with contextlib.suppress(*_DAMAGED), path.open("rb") as file:
            header = _read_header(file, rules)
            return (
                Par(header.mean, False) if math.isnan(header.perfect_mean) else Par(header.perfect_mean, True)
            )
    return None


def read_table(layout: TableLayout, folder: Path | None) -> Table | None:
    """A shipped or cached table; None when there is none, or it is damaged."""
    rules, shape = layout.positions.rules, (layout.planes, layout.size)
    for path in _places(rules, folder, "table"):
        with contextlib.suppress(*_DAMAGED), path.open("rb") as file:
            header = _read_header(file, rules)
            means, spreads = _read_array(file, shape, np.float32), _read_array(file, shape, np.float16)
            return Table(layout.positions, means, spreads, header.sd)
    return None


def read_estimate(positions: Positions, folder: Path | None) -> Estimate | None:
    rules = positions.rules
    for path in _places(rules, folder, "estimate"):
        with contextlib.suppress(*_DAMAGED), path.open("rb") as file:
            header = _read_header(file, rules)
            weights = _read_array(
                file, (len(rules.boxes) + 1, 2, len(knots(rules)), header.terms), np.float32
            )
            return Estimate(Model(positions, Features(positions), weights), header.mean, header.sd)
    return None


def write(table: Table, folder: Path, perfect_mean: float = math.nan) -> Path:
    """Raises OSError. An estimate may carry the mean of perfect play, which spares solving for a par."""
    if not isinstance(table, Estimate):
        kind, arrays, perfect_mean, terms = "table", [table.means, table.spreads], table.mean, 0
    else:
        kind, arrays, terms = "estimate", [table.model.weights], table.model.weights.shape[-1]
    path = folder / _file_name(table.rules, kind)
    header = _HEADER.pack(
        _MAGIC, FORMAT_VERSION, _fingerprint(table.rules), table.mean, table.sd, perfect_mean, terms
    )
    planes = (_pack_plane(plane) for array in arrays for plane in _planes(array))
    content = b"".join([header, _NUMBER.pack(zlib.crc32(header)), *planes])
    write_atomically(path, content, path.with_suffix(f".{os.getpid()}-{threading.get_ident()}.tmp"))
    return path


def _set_fields(value: RuleSet | Box, *others: str) -> dict[str, object]:
    """Those at their default are left out, so that a new key leaves the old files in use."""
    chosen = (field for field in fields(value) if field.name not in ("id", "name", *others))
    return {
        each.name: getattr(value, each.name) for each in chosen if getattr(value, each.name) != each.default
    }


def _fingerprint(rules: RuleSet) -> bytes:
    boxes = [_set_fields(box, "needs") for box in rules.rows]
    scoring = (_set_fields(rules, "description", "clock", "boxes"), boxes, rules.needed_boxes)
    return hashlib.blake2b(repr(scoring).encode(), digest_size=16).digest()


def _file_name(rules: RuleSet, kind: str) -> str:
    return f"{_fingerprint(rules).hex()}.v{FORMAT_VERSION}.{kind}"


def _places(rules: RuleSet, folder: Path | None, kind: str) -> list[Path]:
    return [
        place / _file_name(rules, kind) for place in (resource(_SHIPPED[kind]), folder) if place is not None
    ]


def _planes(array: np.ndarray) -> Iterator[np.ndarray]:
    return iter(array.view(np.uint8).reshape(-1, array.itemsize).T)


def _read_header(file: BinaryIO, rules: RuleSet) -> _Header:
    data = file.read(_HEADER.size)
    header = _Header(*_HEADER.unpack(data))
    intact = file.read(_NUMBER.size) == _NUMBER.pack(zlib.crc32(data))
    if not intact or header[:3] != (_MAGIC, FORMAT_VERSION, _fingerprint(rules)):
        raise ValueError("not a file for these rules")
    return header


def _read_array(file: BinaryIO, shape: tuple[int, ...], kind: type[np.floating]) -> np.ndarray:
    array = np.empty(shape, kind)
    for plane in _planes(array):
        (packed_size,) = _NUMBER.unpack(file.read(_NUMBER.size))
        unpacker = zlib.decompressobj(wbits=31)
        data = unpacker.decompress(file.read(min(packed_size, 2 * len(plane) + 1024)), len(plane) + 1)
        if len(data) != len(plane) or not unpacker.eof:
            raise ValueError("a plane has the wrong size")
        plane[:] = np.frombuffer(data, np.uint8)
    return array


def _pack_plane(plane: np.ndarray) -> bytes:
    # wbits=31 adds a CRC-32, which unpacking checks. Searching for more than runs is slow and gains little.
    packer = zlib.compressobj(1, wbits=31, strategy=zlib.Z_RLE)
    packed = packer.compress(plane.tobytes()) + packer.flush()
    return _NUMBER.pack(len(packed)) + packed
