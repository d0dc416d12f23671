"""What the dice, the cup and the felt are made of, as a room or a set declares it."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Annotated, Literal

from game.formats import Name, Satisfies, read_toml
from game.resources import resource

SETS = resource("models/sets")

Finish = Literal["gloss", "satin", "matte", "cloth", "metal"]
Pips = Literal["round", "diamond", "square"]
DicePattern = Literal["swirl", "marble", "wood", "speckle", "frost", "stripes", "brushed", "nebula"]
CupPattern = Literal[
    "leather", "staves", "wicker", "daisies", "tartan", "gingham", "candy", "hoops", "dots", "waves",
    "feathers", "hammered", "stars", "honeycomb", "shell", "fans",
]  # fmt: skip
FeltPattern = Literal["compass", "daisy", "waves", "tartan", "rays", "snowflake", "stars"]


def palette(codes: str) -> list[tuple[float, ...]]:
    """Dark, light and accent, as levels on the screen. The last colour given stands for those left out."""
    colours = [tuple(level / 255 for level in bytes.fromhex(code)) for code in codes.split()]
    if not 1 <= len(colours) <= 3 or any(len(colour) != 3 for colour in colours):
        raise ValueError
    return (colours + colours[-1:] * 2)[:3]


# sRGB codes: a dark colour, a light one, and the accent of the lines, stitches or pips.
Colours = Annotated[str, Satisfies(palette)]


@dataclass(frozen=True)
class DiceLook:
    colours: Colours = "eadcc0 f8f1e2 17110e"
    pattern: DicePattern = "swirl"
    finish: Finish = "gloss"
    pips: Pips = "round"
    wild: Colours = "4a1d8a 7a3fc4 fff3d6"


@dataclass(frozen=True)
class CupLook:
    colours: Colours = "1e0e08 8a4c28 e6c890"
    lining: Colours = "600c12 b82830"
    pattern: CupPattern = "leather"
    finish: Finish = "satin"


@dataclass(frozen=True)
class FeltLook:
    colours: Colours = "0a3a26 21744c b0a860"
    pattern: FeltPattern = "compass"


@dataclass(frozen=True)
class PieceLook:
    dice: DiceLook = field(default_factory=DiceLook)
    cup: CupLook = field(default_factory=CupLook)
    felt: FeltLook = field(default_factory=FeltLook)
    wood: Colours = "3c170a a85c2c f0cc80"


@dataclass(frozen=True)
class PieceSet:
    """One that has a name can be earned. The others are the rivals' own."""

    dice: DiceLook
    cup: CupLook
    felt: FeltLook | None = None
    name: Name | None = None
    order: int = 0


@cache
def piece_set(set_id: str) -> PieceSet:
    """Raises BadInput for a file that is missing or wrong."""
    return read_toml(SETS / f"{set_id}.toml", PieceSet)


def with_set(look: PieceLook, set_id: str | None) -> PieceLook:
    if not set_id:
        return look
    chosen = piece_set(set_id)
    return replace(look, dice=chosen.dice, cup=chosen.cup, felt=chosen.felt or look.felt)


@cache
def piece_sets() -> dict[str, str]:
    """Id -> the name in English, of the sets that can be earned, plainest first."""
    sets = {path.stem: piece_set(path.stem) for path in SETS.glob("*.toml")}
    return {key: name for key in sorted(sets, key=lambda key: sets[key].order) if (name := sets[key].name)}
