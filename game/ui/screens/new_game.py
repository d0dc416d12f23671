"""Choosing the rules and filling the seats."""

from functools import partial

from game import ai
from game.i18n import _, decimal
from game.rules import RuleSet
from game.rules.wording import rules_name
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Button
from game.ui.kit.style import Style
from game.ui.screens import choices
from game.ui.screens.card_preview import draw_card_preview
from game.ui.screens.house_rules import HouseRulesEditor
from game.ui.screens.learn import Learn
from game.ui.screens.rule_tiles import RuleTiles
from game.ui.screens.seat_list import SeatList
from game.ui.shell import Screen, Shell

_RULES, _PLAYERS = range(2)
_CARD_WIDTH, _CARD_GAP = 310, 22


class NewGame(Screen):
    width = 980.0
    fills_height = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._seats = SeatList(shell)
        self._local = choices.local_rules()
        self._use(None)
        self.focus = "start"

    def _use(self, rules: RuleSet | None) -> None:
        self._rule_sets, self._problems = choices.rule_sets(self.shell)
        self._pars = {each: ai.read_par(each, self.shell.home.tables) for each in self._rule_sets}
        self._unstudied = {each for each, par in self._pars.items() if par is None}
        if rules is None or rules not in self._pars:
            rules = choices.preset_rules(self.shell, self._rule_sets, self._local)
        self._rules = rules
        self.reveal(f"rules:{self._rule_sets.index(rules)}")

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
        if self._rules in self._unstudied and (table := self.shell.thinker.browse(self._rules).table):
            self._pars[self._rules] = ai.Par(table.mean, table.exact)

    def watch(self) -> object:
        return self._pars[self._rules]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        inside, tall = self.frame.inset(28, 22), canvas.style.tall
        left, card = inside.split(inside.w - (_CARD_WIDTH + _CARD_GAP) * (not tall), _CARD_GAP)
        if self.tab == _RULES:
            note = Rect(left.cx - 40, left.y + 8, left.w / 2 + 40, 30)
            canvas.text(
                note, _("Par is the average score of perfect play."), 14, canvas.colors.quiet, align=RIGHT
            )
        if not tall:
            draw_card_preview(canvas, card, self._rules)

    def body(self, column: Column) -> None:
        if not column.canvas.style.tall:
            column.width -= _CARD_WIDTH + _CARD_GAP  # the tabs and the buttons follow the body's width
        self._seats.draw(column) if self.tab == _PLAYERS else self._draw_rule_sets(column)

    def _draw_rule_sets(self, column: Column) -> None:
        pars = {rules: self._par_text(rules) for rules in self._rule_sets}
        RuleTiles(self._rule_sets, self._rules, self._local, pars, partial(setattr, self, "_rules")).draw(
            column
        )
        if self._problems:
            column.heading(_("Rule files that can't be read"), 4)
        for problem in self._problems:
            column.words(problem, quiet=True, size=15)
        if column.canvas.style.tall:
            draw_card_preview(column.canvas, column.take(540, 24).centred(400, 540).moved(0, 8), self._rules)

    def _par_text(self, rules: RuleSet) -> str:
        par = self._pars[rules]
        if par is None:
            return _("Working it out…") if rules == self._rules else ""
        if par.exact:
            return _("Par {points}").format(points=decimal(par.points))
        return _("Par about {points}").format(points=decimal(par.points, 0))

    def _start(self) -> None:
        players, refusals = self._seats.read()
        if refusals:
            self.show_tab(_PLAYERS)
            self.focus = f"name:{min(refusals)}"
        else:
            choices.remember_players(self.shell, players)
            self.shell.start_game(self._rules, players)
