"""The sets of table and dice, as the material that each part of a model is dressed in."""

from dataclasses import dataclass, replace
from functools import cache

from game.i18n import N_

Colour = tuple[float, ...]

THEMES = {"club": N_("Club room"), "midnight": N_("Midnight"), "cabin": N_("Summer house")}
DEFAULT_THEME = next(iter(THEMES))


@dataclass(frozen=True)
class Material:
    """A texture's tone picks among the three colours, which are in linear light."""

    texture: str
    dark: Colour
    light: Colour
    accent: Colour
    roughness: float = 0.5
    shine: float = 1.0
    metal: float = 0.0
    accent_metal: float = 0.0
    relief: float = 0.0
    translucency: float = 0.0
    nap: float = 0.0
    glow: float = 0.0


def _linear(code: str) -> Colour:
    levels = (level / 255 for level in bytes.fromhex(code))
    return tuple(v / 12.92 if v < 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)


def _material(texture: str, colours: str, **finish: float) -> Material:
    """`colours` are sRGB codes: dark, light and accent. The last one given stands for those left out."""
    dark, light, accent = (_linear(code) for code in (colours.split() + colours.split()[-1:] * 2)[:3])
    return Material(texture, dark, light, accent, **finish)


def _cloth(texture: str, colours: str) -> Material:
    return _material(texture, colours, roughness=0.9, shine=0.0, nap=0.9, relief=0.5)


def _timber(texture: str, colours: str, roughness: float, shine: float = 0.9) -> Material:
    return _material(texture, colours, roughness=roughness, shine=shine, accent_metal=0.8, relief=0.85)


def _dice(texture: str, colours: str) -> Material:
    return _material(texture, colours, roughness=0.24, shine=1.2, translucency=0.16, relief=1)


def _leather(colours: str) -> Material:
    return _material("leather.jpg", colours, roughness=0.46, shine=1.0, relief=0.9, translucency=0.15)


_EVERYWHERE = {
    "held": _dice("die.jpg", "f7c208 ffd41c 24160a"),
    "held_joker": _dice("joker.jpg", "f7c208 ffd41c 47157a"),
    "joker": _dice("joker.jpg", "4a1d8a 7a3fc4 fff3d6"),
    "brass": _material("trim.png", "e8b058", roughness=0.3, metal=1),
    "coin": _material("coin.png", "7a5a22 f0c868", roughness=0.5, metal=0.8),
    "wax": _material("trim.png", "b0946c f0c484", translucency=0.8, glow=0.36),
    "china": _material(
        "trim.png", "fff8ec fff8ec d8a848", roughness=0.2, accent_metal=0.8, translucency=0.6, glow=0.04
    ),
    "tea": _material(
        "trim.png", "300c02 b86014 fff8ec", roughness=0.2, shine=0.6, translucency=0.6, glow=0.04
    ),
    "pages": _material("trim.png", "8a7650 eadcb8", shine=0.0),
    "graphite": _material("trim.png", "1c1a1a", roughness=0.4),
    "cedar": _material("trim.png", "dcb080", shine=0.2),
    "lacquer": _material("trim.png", "a82a20", roughness=0.3),
}

_SETS = {
    "club": {
        "table": _timber("planks.jpg", "24120a 84522c", 0.5, shine=0.4),
        "tray": _timber("moulding.jpg", "3c170a a85c2c f0cc80", 0.33),
        "felt": _cloth("felt.jpg", "0a3a26 21744c b0a860"),
        "pad": _cloth("pad.jpg", "0a3a26 21744c b0a860"),
        "leather": _leather("1e0e08 8a4c28 e6c890"),
        "lining": _cloth("cloth.jpg", "600c12 b82830"),
        "die": _dice("die.jpg", "eee2c8 f6eedc 17110e"),
        "book": _material("book.jpg", "280a0c 74222a e0b860", shine=0.25, accent_metal=0.6),
    },
    "midnight": {
        "table": _material("marble.jpg", "0e1014 32363e a8a49c", roughness=0.46, shine=0.22),
        "tray": _timber("moulding.jpg", "120e0e 54402f ffd880", 0.3, shine=0.5),
        "felt": _cloth("felt.jpg", "0e2048 28508e 9cb0cc"),
        "pad": _cloth("pad.jpg", "0c1a3c 22447c 9cb0cc"),
        "leather": _leather("0c0c10 3c3c46 e0bc6c"),
        "lining": _cloth("cloth.jpg", "4c0c20 a82848"),
        "die": _dice("die.jpg", "a80c1a d81e28 fff8ee"),
        "joker": _dice("joker.jpg", "dcdce8 f6f4fa 5a1e9c"),
        "book": _material("book.jpg", "081c1c 1e5450 e0b860", shine=0.25, accent_metal=0.6),
    },
    "cabin": {
        "table": _timber("planks.jpg", "46565c 94a8a8", 0.6),
        "tray": _timber("moulding.jpg", "94643a e6c694 6a3a1c", 0.45),
        "felt": _cloth("felt.jpg", "4e1018 9c2c34 dcb494"),
        "pad": _cloth("pad.jpg", "400c14 84242c dcb494"),
        "leather": _leather("4a2810 c48c50 fff0d8"),
        "lining": _cloth("cloth.jpg", "183c3c 3c8480"),
        "die": _dice("die.jpg", "7cc0dc b4e4f4 0c1c38"),
        "book": _material("book.jpg", "101c38 30508c e0b860", shine=0.25, accent_metal=0.6),
    },
}


@cache
def materials(theme: str) -> dict[str, Material]:
    return _EVERYWHERE | _SETS[theme]


def blended(first: Material, second: Material, share: float) -> Material:
    """The first material, part of the way to the second's colours."""

    def mixed(a: Colour, b: Colour) -> Colour:
        return tuple(x + (y - x) * share for x, y in zip(a, b, strict=True))

    return replace(
        first,
        dark=mixed(first.dark, second.dark),
        light=mixed(first.light, second.light),
        accent=mixed(first.accent, second.accent),
    )
