"""How files are read and written. A format is a dataclass, declared where it is used."""

from game.formats.declared import (
    Between,
    Damaged,
    Length,
    Name,
    Plain,
    Satisfies,
    Word,
    structure,
    unstructure,
)
from game.formats.documents import TooNew, read_toml
from game.formats.writing import write_atomically

__all__ = [
    "Between",
    "Damaged",
    "Length",
    "Name",
    "Plain",
    "Satisfies",
    "TooNew",
    "Word",
    "read_toml",
    "structure",
    "unstructure",
    "write_atomically",
]
