"""Where the card, the stage and the controls go in a window of any shape."""

from dataclasses import dataclass

from game.ui.kit.geometry import Rect
from game.ui.kit.style import Style

_MARGIN = 14
_TOP = 62
_FOOT = 118
HINT_HEIGHT = 132
CARD_PADDING = 12
CARD_HEADER = 66


@dataclass(frozen=True)
class Layout:
    card: Rect
    card_halves: int  # a tall window may fold the card in two
    seat_width: float
    table: Rect  # all that the card leaves

    @classmethod
    def of(cls, style: Style, seats: int, rows: int) -> "Layout":
        whole = style.bounds
        if style.tall:
            halves = 2 if seats <= 3 else 1
            row_height = 36 if halves == 2 else min(30.0, whole.h * 0.47 / rows)
            height = CARD_HEADER + 2 * CARD_PADDING + row_height * -(-rows // halves)
            table, below = whole.stack(whole.h - height - _MARGIN)
            card = Rect(_MARGIN, below.y, whole.w - 2 * _MARGIN, height)
            return cls(card, halves, min(66.0, (card.w / halves - 190) / seats), table)
        seat_width = max(48.0, min(68.0, (whole.w * 0.4 - 236) / seats))
        label_width = (232 if whole.w > 1100 or seats <= 2 else 196) + 90 * (style.text_scale - 1)
        width = 2 * CARD_PADDING + label_width + seats * seat_width
        # An ultrawide window keeps the card near the tray.
        used = whole.centred(min(whole.w, 1500 + width - 392), whole.h)
        table, beside = used.split(used.w - width - _MARGIN)
        height = min(whole.h - 2 * _MARGIN, CARD_HEADER + 2 * CARD_PADDING + 46 * rows)
        return cls(Rect(beside.x, whole.cy - height / 2, width, height), 1, seat_width, table)

    @property
    def menu(self) -> Rect:
        return Rect(self.table.x + _MARGIN, _MARGIN, 46, 46)

    @property
    def top(self) -> Rect:
        """Beside the menu button: for the opponent, or the hint."""
        return Rect(
            self.menu.right + 12, _MARGIN, self.table.right - self.menu.right - 12 - _MARGIN, HINT_HEIGHT
        )

    @property
    def roll(self) -> Rect:
        width = min(230.0, self.table.w * 0.42)
        return Rect(self.table.cx - width / 2, self.table.bottom - 72, width, 58)

    @property
    def prompt(self) -> Rect:
        return Rect(self.table.x + _MARGIN, self.roll.y - 46, self.table.w - 2 * _MARGIN, 38)

    @property
    def caption(self) -> Rect:
        """In ROLL's place, while an opponent has the dice."""
        return self.prompt._replace(y=self.roll.bottom - self.prompt.h - 4)

    @property
    def corner(self) -> Rect:
        return Rect(self.table.x + _MARGIN, self.prompt.y - 32, 110, 28)

    def stage(self, with_hint: bool) -> Rect:
        """Where nothing covers the dice."""
        top = self.top.bottom + 4 if with_hint else _TOP
        return Rect(self.table.x, top, self.table.w, self.table.h - top - _FOOT)
