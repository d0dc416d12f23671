"""Filling the seats of a new game."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import count

from game.cast import character
from game.engine import MAX_NAME_LENGTH, MAX_SEATS, Person, Rival, Seat, checked_seats, person_named
from game.i18n import _
from game.match.cast import shown_name
from game.text import BadInput, visible
from game.ui.avatars import avatar
from game.ui.kit import widgets
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas, Control
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.screens import choices
from game.ui.screens.faults import FAULT, mark_fault
from game.ui.screens.spelling import Spelling
from game.ui.shell import Shell

_MOST_TILES_IN_A_ROW = 6


@dataclass
class _SeatRow:
    rival: Rival | None  # None for a person
    name: widgets.TextField


class SeatList:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._rows: list[_SeatRow] = []
        for player in choices.usual_players(shell):
            self._add(player) if isinstance(player, Rival) else self._add(None, shown_name(player))

    def __len__(self) -> int:
        return len(self._rows)

    def read(self) -> tuple[tuple[Seat, ...], dict[int, str]]:
        """The seats that can be taken, and for each other row why its name is refused."""
        seats: tuple[Seat, ...] = ()
        refusals = {}
        for index, row in enumerate(self._rows):
            try:
                seats = checked_seats([*seats, row.rival or person_named(row.name.text)])
            except BadInput as error:
                refusals[index] = str(error)
        return seats, refusals

    def draw(self, column: Column) -> None:
        _seats, refusals = self.read()
        for index in range(len(self._rows)):
            self._draw_row(column, index, refusals.get(index, ""))
        column.words(_("The top seat throws first."), quiet=True, size=15, align=CENTRE)
        if len(self._rows) < MAX_SEATS:
            column.heading(_("Add a player"), 0)
            self._draw_newcomers(column)

    def _draw_row(self, column: Column, index: int, refusal: str) -> None:
        canvas, row = column.canvas, self._rows[index]
        face, rest = column.take(54, 6).split(54, 12)
        kind, rest = rest.inset(0, 5).split(min(250.0, rest.w * 0.38), 12)
        name, remove = rest.split(rest.w - 56, 12)
        avatar(canvas, face, row.rival or Person("", visible(row.name.text) or "?"), index)
        kinds = [(None, _("Person")), *choices.rival_options()]
        widgets.stepper(canvas, kind, f"kind:{index}", kinds, row.rival, partial(setattr, row, "rival"))
        if refusal:
            line = column.take(22, 8).moved(0, -8)
            mark_fault(canvas, Rect(face.x - 8, face.y - 3, column.width + 16, line.bottom - face.y + 9))
            canvas.text(line, _("Can't start: {reason}.").format(reason=refusal), 15, FAULT, "bold", RIGHT)
        if row.rival:
            canvas.paragraph(name, _(character(row.rival.id).blurb), 15, canvas.colors.quiet)
        else:
            row.name.draw(
                canvas, name, f"name:{index}", lambda: self._shell.open(Spelling(self._shell, row.name))
            )
        action = partial(self._rows.pop, index) if len(self._rows) > 1 else None
        widgets.button(
            canvas, remove, f"remove:{index}", "×", action, size=24, spoken=_("Remove this player")
        )

    def _draw_newcomers(self, column: Column) -> None:
        newcomers = [None, *(rival for rival, _label in choices.rival_options())]
        rows = math.ceil(len(newcomers) / _MOST_TILES_IN_A_ROW)
        in_a_row = math.ceil(len(newcomers) / rows)
        height = min(160.0, max(104.0, (388.0 - 60 * len(self._rows)) / rows - 10))
        for start in range(0, len(newcomers), in_a_row):
            tiles = column.take(height, 10).columns(in_a_row, 10)
            for rival, tile in zip(newcomers[start:], tiles, strict=False):
                self._draw_newcomer(column.canvas, tile, rival)
        column.y -= 10

    def _draw_newcomer(self, canvas: Canvas, tile: Rect, rival: Rival | None) -> None:
        widgets.plate(canvas, tile)
        side = min(tile.w - 20, tile.h - 58)
        picture, words = tile.centred(tile.w - 12, side + 46).stack(side, 4)
        avatar(canvas, picture.centred(side, side), rival or Person("", "+"), len(self._rows))
        top, below = words.stack(24)
        canvas.text(
            top, shown_name(rival) if rival else _("Person"), 19, canvas.colors.text, "display", CENTRE
        )
        if rival:
            canvas.text(below, _(character(rival.id).title), 14, canvas.colors.quiet, align=CENTRE)
        canvas.controls.append(Control(f"add:{rival.id if rival else ''}", tile, partial(self._add, rival)))

    def _add(self, rival: Rival | None, name: str = "") -> None:
        taken = [row.name.text for row in self._rows]
        numbered = (_("Player {number}").format(number=number) for number in count(len(taken) + 1))
        name = name or next(free for free in numbered if free not in taken)
        self._rows.append(_SeatRow(rival, widgets.TextField(name, MAX_NAME_LENGTH)))
