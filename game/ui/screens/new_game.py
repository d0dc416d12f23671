"""Choosing the rules and filling the seats."""

from dataclasses import dataclass
from functools import partial
from itertools import count

from game import ai
from game.cast import character, characters
from game.engine import MAX_NAME_LENGTH, MAX_SEATS, Person, Rival, checked_seats, person_named
from game.i18n import _, decimal, percent
from game.match.cast import shown_name
from game.rules import RuleSet
from game.rules.wording import rules_description, rules_name
from game.text import BadInput
from game.ui.avatars import avatar
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas, Control
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Button
from game.ui.kit.style import Style, faded
from game.ui.screens import choices
from game.ui.screens.house_rules import HouseRulesEditor
from game.ui.screens.learn import Learn
from game.ui.screens.spelling import Spelling
from game.ui.shell import Screen, Shell


@dataclass
class _SeatRow:
    rival: Rival | None  # None for a person
    name: widgets.TextField


class NewGame(Screen):
    width = 780.0
    fills_height = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._seats: list[_SeatRow] = []
        for player in choices.usual_players(shell):
            self._add_seat(player) if isinstance(player, Rival) else self._add_seat(None, shown_name(player))
        self._progress = 0.0
        self._use(None)
        self.focus = "start"

    def _use(self, rules: RuleSet | None) -> None:
        self._rule_sets, self._problems = choices.rule_sets(self.shell)
        self._pars = {each: ai.stored_par(each, self.shell.home.tables) for each in self._rule_sets}
        self._rules = (
            rules if rules in self._pars and rules else choices.usual_rules(self.shell, self._rule_sets)
        )
        self.reveal(f"rules:{self._rule_sets.index(self._rules)}")

    def title(self) -> str:
        return _("New game")

    def tab_labels(self) -> list[str]:
        return [
            _("Rules: {name}").format(name=rules_name(self._rules)),
            _("Players: {count}").format(count=len(self._seats)),
        ]

    def buttons(self) -> list[Button]:
        shell = self.shell
        return [
            *super().buttons(),
            Button("read", _("How to play"), lambda: shell.open(Learn(shell, self._rules))),
            Button(
                "edit",
                _("House rules") + "…",
                lambda: shell.open(HouseRulesEditor(shell, self._rules, self._use)),
            ),
            Button("start", _("Start"), self._start, True),
        ]

    def update(self, dt: float, style: Style) -> None:
        if self._pars[self._rules] is None:
            study = self.shell.thinker.browse(self._rules)
            self._pars[self._rules], self._progress = study.table and study.table.mean, study.progress

    def watch(self) -> object:
        return self._pars[self._rules] or round(self._progress * 20)

    def body(self, column: Column) -> None:
        self._draw_seats(column) if self.tab else self._draw_rule_sets(column)

    def _draw_rule_sets(self, column: Column) -> None:
        canvas = column.canvas
        for index, rules in enumerate(self._rule_sets):
            row = column.take(50, 4)
            self._draw_rule_set(canvas, row, rules)
            canvas.controls.append(Control(f"rules:{index}", row, partial(setattr, self, "_rules", rules)))
        column.words(_("Par is the average score of perfect play."), quiet=True, size=14, align=RIGHT)
        if self._problems:
            column.heading(_("Rule files that can't be read"), 4)
        for problem in self._problems:
            column.words(problem, quiet=True, size=15)

    def _draw_rule_set(self, canvas: Canvas, row: Rect, rules: RuleSet) -> None:
        colors, chosen = canvas.colors, rules == self._rules
        canvas.box(row, faded(colors.accent, 0.16) if chosen else faded(colors.raised, 0.6), widgets.RADIUS)
        if chosen:
            canvas.outline(row, colors.accent, widgets.RADIUS, 1.5)
            pictures.tick(canvas, row.x + 21, row.cy, 7, colors.accent)
        name, rest = row.inset(12, 1).split(182, 8)
        words, par = rest.split(rest.w - 96, 6)
        canvas.text(
            name.split(28)[1], rules_name(rules), 19, colors.accent if chosen else colors.text, "display"
        )
        canvas.paragraph(words, rules_description(rules), 15, colors.text if chosen else colors.quiet)
        if (mean := self._pars[rules]) is not None:
            canvas.text(par, _("Par {points}").format(points=decimal(mean)), 15, colors.quiet, "bold", RIGHT)
        elif chosen:
            progress = percent(self._progress)
            canvas.text(
                par, _("Solving {progress}").format(progress=progress), 15, colors.accent, "bold", RIGHT
            )

    def _draw_seats(self, column: Column) -> None:
        canvas, kinds = column.canvas, [(None, _("Person")), *choices.rival_options()]
        for index, seat in enumerate(self._seats):
            face, rest = column.take(54, 6).split(54, 12)
            kind, rest = rest.inset(0, 5).split(min(230.0, rest.w * 0.38), 12)
            name, remove = rest.split(rest.w - 56, 12)
            avatar(canvas, face, seat.rival or Person("", seat.name.text.strip() or "?"), index)
            widgets.stepper(canvas, kind, f"kind:{index}", kinds, seat.rival, partial(setattr, seat, "rival"))
            if seat.rival:
                canvas.paragraph(name, _(character(seat.rival.id).blurb), 15, canvas.colors.quiet)
            else:
                seat.name.draw(canvas, name, f"name:{index}", partial(self._spell, seat.name))
            action = partial(self._seats.pop, index) if len(self._seats) > 1 else None
            widgets.button(canvas, remove, f"remove:{index}", "×", action, size=24)
        column.words(_("The top seat throws first."), quiet=True, size=15, align=CENTRE)
        if len(self._seats) < MAX_SEATS:
            column.heading(_("Add a player"), 0)
            height = min(200.0, max(104.0, 378.0 - 60 * len(self._seats)))
            first, *tiles = column.take(height, 0).columns(len(kinds), 10)
            self._draw_newcomer(canvas, first, None, _("Person"), "")
            for each, tile in zip(characters(), tiles, strict=True):
                self._draw_newcomer(canvas, tile, Rival(each.id), each.name, _(each.title))

    def _draw_newcomer(self, canvas: Canvas, tile: Rect, rival: Rival | None, name: str, rank: str) -> None:
        widgets.plate(canvas, tile)
        side = min(tile.w - 20, tile.h - 58)
        picture, words = tile.centred(tile.w - 12, side + 46).stack(side, 4)
        avatar(canvas, picture.centred(side, side), rival or Person("", "+"), len(self._seats))
        top, below = words.stack(24)
        canvas.text(top, name, 19, canvas.colors.text, "display", CENTRE)
        canvas.text(below, rank, 14, canvas.colors.quiet, align=CENTRE)
        canvas.controls.append(
            Control(f"add:{rival.id if rival else ''}", tile, partial(self._add_seat, rival))
        )

    def _spell(self, field: widgets.TextField) -> None:
        self.shell.open(Spelling(self.shell, field))

    def _add_seat(self, rival: Rival | None, name: str = "") -> None:
        taken = [seat.name.text for seat in self._seats]
        numbered = (_("Player {number}").format(number=number) for number in count(len(taken) + 1))
        name = name or next(free for free in numbered if free not in taken)
        self._seats.append(_SeatRow(rival, widgets.TextField(name, MAX_NAME_LENGTH)))

    def _start(self) -> None:
        try:
            players = checked_seats([seat.rival or person_named(seat.name.text) for seat in self._seats])
        except BadInput as error:
            self.show_tab(1)
            self.shell.tell(_("Can't start: {reason}.").format(reason=error))
        else:
            choices.remember_players(self.shell, players)
            self.shell.start_game(self._rules, players)
