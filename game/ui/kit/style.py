"""Colours and sizes. Screens measure in units; a unit is one pixel at 1280×720."""

from dataclasses import dataclass
from typing import NamedTuple

from game.ui.kit.geometry import Rect

Color = tuple[float, float, float, float]

# The least room, in units, that the screens are laid out for.
_LEAST_WIDE = (980, 720)
_LEAST_TALL = (700, 1040)


def rgb(code: int, alpha: float = 1.0) -> Color:
    return ((code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha)


def faded(color: Color, alpha: float) -> Color:
    return (*color[:3], color[3] * alpha)


class Palette(NamedTuple):
    panel: Color = rgb(0x261A13)
    panel_low: Color = rgb(0x18100B)
    glass: Color = rgb(0x140D09, 0.8)
    edge: Color = rgb(0xF0D9A8, 0.2)
    raised: Color = rgb(0xF0D9A8, 0.08)
    text: Color = rgb(0xF7EEDB)
    quiet: Color = rgb(0xC4B294)
    accent: Color = rgb(0xF6C24F)
    accent_low: Color = rgb(0xE29B28)
    paper: Color = rgb(0xF5EBD3)
    paper_low: Color = rgb(0xE9DBBB)
    paper_rule: Color = rgb(0x7A5C30, 0.22)
    open_box: Color = rgb(0xFFFFFF)
    ink: Color = rgb(0x2B1E13)
    faint_ink: Color = rgb(0x77654D)
    accent_ink: Color = rgb(0xA24F08)
    series: tuple[Color, ...] = tuple(map(rgb, (0xF6C24F, 0x7CC4E8, 0xEE8A6E, 0x8FD39A, 0xC9A2F0, 0xF7EEDB)))


HIGH_CONTRAST = Palette(
    panel=rgb(0),
    panel_low=rgb(0),
    glass=rgb(0),
    edge=rgb(0xFFFFFF, 0.9),
    raised=rgb(0xFFFFFF, 0.12),
    text=rgb(0xFFFFFF),
    quiet=rgb(0xFFFFFF),
    accent=rgb(0xFFDD33),
    accent_low=rgb(0xFFDD33),
    paper=rgb(0xF2ECDC),
    paper_low=rgb(0xF2ECDC),
    paper_rule=rgb(0, 0.8),
    ink=rgb(0),
    faint_ink=rgb(0x333333),
    accent_ink=rgb(0x6B2A00),
)


@dataclass(frozen=True)
class Style:
    size: tuple[int, int]  # of the window, in pixels
    large_text: bool = False
    high_contrast: bool = False
    reduced_motion: bool = False

    @property
    def tall(self) -> bool:
        return self.size[0] < self.size[1] * 1.02

    @property
    def scale(self) -> float:
        """Pixels to a unit."""
        width, height = _LEAST_TALL if self.tall else _LEAST_WIDE
        return max(0.1, min(self.size[0] / width, self.size[1] / height))

    @property
    def bounds(self) -> Rect:
        return Rect(0, 0, *self.size).scaled(1 / self.scale)

    @property
    def text_scale(self) -> float:
        return 1.22 if self.large_text else 1.0

    @property
    def palette(self) -> Palette:
        return HIGH_CONTRAST if self.high_contrast else Palette()
