"""Where the card, the view of the table and the controls go in a window of any shape."""

from dataclasses import dataclass

from game.ui.kit.geometry import Rect
from game.ui.kit.style import Style

CARD_PADDING = 12
CARD_HEADER = 66
MOST_CELLS = 6  # side by side in a row of the card

_MARGIN = 14
_FOOT = 76
_PROMPT = 42
_ROOMY = (800, 640)  # a table area with room for panels beside the rival, and a prompt beside ROLL
_CORNER_WIDTH = 280
_HINT_WIDTH = 304
_CHIN, _DICE_TOP = 0.3, 0.66  # shares of the picture's height, while a person chooses
_PICTURE_SHAPE = 1.08  # its height to its width
WIDEST = 1500  # an ultrawide window keeps its panels near the tray


@dataclass(frozen=True)
class Layout:
    card: Rect
    card_halves: int  # a tall window may fold the card in two
    cell_width: float
    table: Rect  # all that the card leaves

    @classmethod
    def of(cls, style: Style, cells: int, rows: int) -> "Layout":
        """`cells` stand side by side in each of the card's rows."""
        whole = style.bounds
        if style.tall:
            halves = 2 if cells <= 3 else 1
            row_height = min(36.0, whole.h * 0.47 / -(-rows // halves))
            height = CARD_HEADER + 2 * CARD_PADDING + row_height * -(-rows // halves)
            table, below = whole.stack(whole.h - height - _MARGIN)
            card = Rect(_MARGIN, below.y, whole.w - 2 * _MARGIN, height)
            return cls(card, halves, min(66.0, (card.w / halves - 190) / cells), table)
        cell_width = max(48.0, min(68.0, (whole.w * 0.4 - 236) / cells))
        label_width = (232 if whole.w > 1100 or cells <= 2 else 196) + 90 * (style.text_scale - 1)
        width = 2 * CARD_PADDING + label_width + cells * cell_width
        used = whole.centred(min(whole.w, WIDEST + width - 392), whole.h)
        table, beside = used.split(used.w - width - _MARGIN)
        height = min(whole.h - 2 * _MARGIN, CARD_HEADER + 2 * CARD_PADDING + 46 * rows)
        return cls(Rect(beside.x, whole.cy - height / 2, width, height), 1, cell_width, table)

    @property
    def roomy(self) -> bool:
        return self.table.w >= _ROOMY[0] and self.table.h >= _ROOMY[1]

    @property
    def menu(self) -> Rect:
        return self.menu_in(self.table)

    @staticmethod
    def menu_in(table: Rect) -> Rect:
        return Rect(table.x + _MARGIN, _MARGIN, 46, 46)

    @property
    def unsaved(self) -> Rect:
        if self.roomy:
            return Rect(self.menu.right + 10, self.menu.cy - 14, 120, 28)
        return Rect(self.menu.x, self.prompt.y - 32, 120, 28)

    @property
    def corner(self) -> Rect:
        """By the menu button, and above the dice: for what each seat needs, and for notices."""
        if self.roomy:
            return Rect(self.menu.x, self.menu.bottom + 8, _CORNER_WIDTH, 0)
        left = self.menu.right + 12
        return Rect(left, _MARGIN, min(760.0, self.table.right - left - _MARGIN), 0)

    @property
    def hint(self) -> Rect:
        """The most that a hint or a note may take. The dice lie lower."""
        if self.roomy:
            return self.corner._replace(w=_HINT_WIDTH, h=self.view.h * 0.68 - self.corner.y)
        return self.corner._replace(h=self.view.h * 0.52)

    @property
    def above_dice(self) -> Rect:
        """For a hint, where there is no room beside the rival."""
        width = min(760.0, self.table.w - 2 * _MARGIN)
        top = self.menu.bottom + 6
        return Rect(self.table.cx - width / 2, top, width, self._down_the_picture(_DICE_TOP) - top)

    @property
    def chin(self) -> float:
        """The rivals' faces are above this."""
        return self._down_the_picture(_CHIN)

    def _down_the_picture(self, share: float) -> float:
        """In a narrow view the camera fits the table's width, and centres it."""
        view = self.view
        return view.cy + (share - 0.5) * min(view.h, view.w * _PICTURE_SHAPE)

    @property
    def roll(self) -> Rect:
        width = min(210.0, self.table.w * 0.42)
        return Rect(self.table.cx - width / 2, self.table.bottom - 68, width, 56)

    @property
    def ask(self) -> Rect:
        """The Hint button."""
        roll = self.roll
        return Rect(roll.right + 14, roll.y + 7, min(96.0, self.table.right - roll.right - 28), roll.h - 14)

    @property
    def clock(self) -> Rect:
        x = self.ask.right + 14 if self.roomy else self.roll.x - 74
        return Rect(x, self.roll.cy - 30, 60, 60)

    @property
    def prompt(self) -> Rect:
        left = self.table.x + _MARGIN
        if self.roomy:
            return Rect(left, self.roll.cy - 32, self.roll.x - left - 12, 64)
        return Rect(left, self.roll.y - _PROMPT, self.table.w - 2 * _MARGIN, _PROMPT - 4)

    @property
    def caption(self) -> Rect:
        """In ROLL's place, while a rival has the dice."""
        return Rect(self.table.x + _MARGIN, self.roll.cy - 19, self.table.w - 2 * _MARGIN, 38)

    @property
    def view(self) -> Rect:
        """What the camera fits the dice and the rival into."""
        return self.table._replace(h=self.table.h - _FOOT - _PROMPT * (not self.roomy))
