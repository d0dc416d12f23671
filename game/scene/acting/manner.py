"""What a manner's file holds. A model's own file is laid over the shared one, entry by entry."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Annotated

from game.formats import Between, Damaged, Length, Word, read_toml
from game.resources import resource
from game.scene.acting.stance import NAMES

FOLDER = resource("models/manners")
REST = "rest"  # the spot where the stage lays a paw down

Numbers = dict[Annotated[str, Word(tuple(NAMES))], float]
Triple = tuple[float, float, float]


class ActorCue(StrEnum):
    """Something that a rival answers with a gesture."""

    LOUNGE = auto()
    GREET = auto()
    FIDGET = auto()
    SPEAK = auto()
    THINK = auto()
    SHAKE = auto()
    TENSE = auto()
    EXHALE = auto()
    LUCKY = auto()
    UNLUCKY = auto()
    GLOAT = auto()
    GROAN = auto()
    REJOICE = auto()
    NOTICE = auto()
    ADMIRE = auto()
    PITY = auto()
    APPLAUD = auto()
    WIN = auto()
    LOSE = auto()
    DRAW = auto()


class Trait(StrEnum):
    TEMPO = auto()
    FLOPPINESS = auto()
    BREATH_SECONDS = auto()
    BLINK_SECONDS = auto()
    FIDGET_SECONDS = auto()
    HEAD_SHARE = auto()  # of the way to what it looks at
    WAG_DEGREES = auto()


@dataclass(frozen=True)
class Spot:
    """A place for the left paw, in the rival's axes. The right paw takes its mirror image."""

    at: Triple  # the middle of the palm, from the bone; without one, y counts from a paw at rest
    fingers: Triple
    back: Triple  # the way that the back of the paw faces
    bone: str = ""  # the spot moves with the head, or with the chest if this is the chest
    curl: Annotated[float, Between(0, 1)] = 0.15
    elbow: Triple = (0.0, 0.0, 0.0)
    crowded: str = ""  # the spot to take instead between neighbours


@dataclass(frozen=True)
class Key:
    """A step of a gesture. What it leaves unsaid stays as it was, but for the wave."""

    seconds: Annotated[float, Between(0.01, 30)]
    face: str = ""  # takes the place of the face before it
    to: Numbers = field(default_factory=dict)
    left: str = ""
    right: str = ""
    paws: str = ""
    wave: Numbers = field(default_factory=dict)  # how far each number swings to either side
    beats: Annotated[int, Between(1, 100)] = 1


@dataclass(frozen=True)
class Manner:
    traits: dict[Trait, Annotated[float, Between(0.01, 100)]] = field(default_factory=dict)
    faces: dict[str, Numbers] = field(default_factory=dict)
    spots: dict[str, Spot] = field(default_factory=dict)
    gestures: dict[str, Annotated[tuple[Key, ...], Length(1, 50)]] = field(default_factory=dict)
    cues: dict[ActorCue, Annotated[tuple[str, ...], Length(1, 50)]] = field(default_factory=dict)


@cache
def manner_of(model: str | None, folder: Path = FOLDER) -> Manner:
    """Raises BadInput for a file that is wrong. A model without a file has the shared manner."""
    shared = _read(FOLDER / "shared.toml")
    path = folder / f"{model}.toml"
    own = _read(path) if path.is_file() else Manner()
    manner = Manner(**{part: entries | vars(own)[part] for part, entries in vars(shared).items()})
    keys = [key for gesture in manner.gestures.values() for key in gesture]
    spots = [spot for key in keys for spot in (key.left, key.right, key.paws)]
    for kind, used, known in (
        ("faces", [key.face for key in keys], manner.faces),
        ("spots", spots + [spot.crowded for spot in manner.spots.values()], [REST, *manner.spots]),
        ("gestures", [name for names in manner.cues.values() for name in names], manner.gestures),
    ):
        if missing := sorted({*used} - {"", *known}):
            raise Damaged(f"{path.name}: [{kind}] has no '{missing[0]}'")
    return manner


@cache
def _read(path: Path) -> Manner:
    return read_toml(path, Manner)
