"""How to play: the rules in play, their odds, the dice's fairness, and the controls."""

from concurrent.futures import Future
from functools import partial

from game import ai
from game.engine import Game
from game.i18n import _
from game.rules import RuleSet
from game.rules.explanation import special_rules
from game.rules.wording import rules_name
from game.ui.key_names import KeyNames
from game.ui.kit import widgets
from game.ui.kit.actions import Device
from game.ui.kit.canvas import CENTRE, LEFT
from game.ui.kit.column import Column
from game.ui.kit.style import Style, faded
from game.ui.screens.box_rows import box_row_height, draw_box_row
from game.ui.screens.fairness import ThrownFaces, draw_fairness
from game.ui.screens.odds import draw_odds
from game.ui.shell import Screen, Shell

_ODDS, _FAIRNESS = 1, 2


class Learn(Screen):
    width = 780.0
    fills_height = True

    def __init__(self, shell: Shell, rules: RuleSet, game: Game | None = None) -> None:
        super().__init__(shell)
        self._rules, self._game = rules, game
        self._odds: Future[list[ai.BoxOdds]] | None = None
        self._faces: Future[ThrownFaces] | None = None

    def title(self) -> str:
        return rules_name(self._rules)

    def tab_labels(self) -> list[str]:
        return [_("Rules"), _("Odds"), _("Fairness"), _("Controls")]

    def update(self, dt: float, style: Style) -> None:
        thinker = self.shell.thinker
        if self.tab == _ODDS and self._odds is None and (table := thinker.browse(self._rules).table):
            self._odds = thinker.ask(partial(ai.odds_chart, table))
        if self.tab == _FAIRNESS and self._faces is None:
            self._faces = thinker.ask(partial(ThrownFaces.of, self.shell.home, self._game))

    def watch(self) -> object:
        return [answer is not None and answer.done() for answer in (self._odds, self._faces)]

    def body(self, column: Column) -> None:
        (self._draw_rules, self._draw_odds, self._draw_fairness, self._draw_controls)[self.tab](column)

    def _draw_rules(self, column: Column) -> None:
        canvas, rules = column.canvas, self._rules
        for line in special_rules(rules):
            canvas.dot(column.x + 5, column.y + 11.5 * canvas.style.text_scale, 3, canvas.colors.accent)
            column.y += canvas.paragraph(column.take(0, 0).split(20)[1], line, 17, canvas.colors.text).h + 5
        column.heading(_("Boxes"), 6)
        for row in range(len(rules.rows)):
            rect = column.take(box_row_height(rules, row), 0)
            canvas.rule(rect.x, rect.y, rect.w, faded(canvas.colors.edge, 0.4))
            draw_box_row(canvas, rect, rules, row)

    def _draw_odds(self, column: Column) -> None:
        if self._odds is None or not self._odds.done():
            column.words(_("Working it out…"), quiet=True, align=CENTRE)
            return
        words, button = column.take(46, 4).split(column.width - 216, 16)
        canvas, rules = column.canvas, self._rules
        canvas.paragraph(
            words, _("The chance of making each hand, if you go all out for it."), 17, canvas.colors.text
        )
        widgets.button(canvas, button, "lessons", _("Otto's lessons"), self._open_lessons)
        for odds in self._odds.result():
            draw_odds(column, rules, odds)
        if not self._odds.result():
            column.words(_("This card has no combinations to chase."), quiet=True)

    def _open_lessons(self) -> None:
        from game.ui.practice import PracticePage  # whose sittings lead back here, by the pause menu
        from game.ui.practice.ways import Tab

        self.shell.open(PracticePage(self.shell, Tab.LESSONS))

    def _draw_fairness(self, column: Column) -> None:
        if self._faces is None or not self._faces.done():
            column.words(_("Reading your games…"), quiet=True, align=CENTRE)
        else:
            draw_fairness(column, self._faces.result())

    def _draw_controls(self, column: Column) -> None:
        keys, pad = (KeyNames(self.shell.settings, device) for device in (Device.KEYS, Device.GAMEPAD))

        def both(*roles: str) -> list[str]:
            return [" ".join(names.sign_of(role) or "–" for role in roles) for names in (keys, pad)]

        hold = (keys.of_dice(self._rules.dice) or "–", both("left", "right", "accept")[1])
        pause = (names.of("pause") or names.of("back") or "–" for names in (keys, pad))
        settings = _("Settings")
        rows = (
            ("", _("Mouse"), _("Keyboard"), _("Gamepad")),
            (_("Roll"), _("ROLL, or shake the cup"), *both("roll")),
            (_("Skip an animation"), _("Click anywhere"), *both("roll")),
            (_("Hold or release a die"), _("Click the die"), *hold),
            (_("Write a box"), _("Click the box"), *both("down", "up", "accept")),
            (_("Hint"), _("Hint"), *both("hint")),
            (_("Why not this move?"), _("Hint"), *both("why_not")),
            (_("Pause"), _("Top left button"), *pause),
            (_("Full screen"), settings, keys.of("fullscreen") or "–", pad.of("fullscreen") or settings),
            (_("Mute"), settings, keys.of("mute") or "–", pad.of("mute") or settings),
        )
        for index, row in enumerate(rows):
            cells = [(text, share, LEFT) for text, share in zip(row, (0.32, 0.32, 0.19, 0.17), strict=True)]
            column.cells(cells, header=not index, height=40)
