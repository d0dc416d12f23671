"""The layer over the table during a game, and what each key and click does there."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Protocol

from game.engine import Phase
from game.i18n import _
from game.match.cast import seat_names
from game.match.coach import Coach
from game.match.match import Match
from game.rules import DICE_COUNT
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Control
from game.ui.kit.focus import STEPS, neighbour
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer
from game.ui.play import furniture
from game.ui.play.intent import Intent
from game.ui.play.layout import Layout
from game.ui.play.scorecard import Scorecard, rows_of
from game.ui.play.view import PlayView, view_of
from game.ui.screens.pause import Pause
from game.ui.shell import Shell

_DIE_KEYS = tuple(str(die + 1) for die in range(DICE_COUNT))


class Stage(Protocol):
    """The table, in window pixels."""

    def set_stage(self, x: float, y: float, w: float, h: float, seconds: float = 0.0) -> None: ...
    def highlight(self, hover: Any, advised: Sequence[int] = ()) -> None: ...
    def die_at(self, px: float, py: float) -> int | None: ...
    def cup_at(self, px: float, py: float) -> bool: ...
    def hand_at(self, px: float, py: float) -> tuple[float, float]: ...
    def die_rect(self, die: int) -> tuple[float, float, float, float]: ...


class PlayScreen(Layer):
    rise = 0.0

    def __init__(self, shell: Shell, match: Match, stage: Stage) -> None:
        super().__init__()
        self.match = match
        self.coach = Coach(match)
        self.intent = Intent(shell, match, self.coach)
        self.layout: Layout
        self._card: Scorecard
        self._shell, self._stage = shell, stage
        self._scale = 1.0
        self._position: object = None
        self._framed: tuple[object, Rect] | None = None
        self._hover: int | str | None = None
        self._advised: tuple[int, ...] = ()

    # Drawing

    def watch(self) -> PlayView:
        state = self.match.shown
        position = (state.cards, state.rolls_left, state.phase, self.match.waiting)
        if position != self._position:
            self._position, self.focus = position, None
            self.intent.clear()
            self._light(None, ())
        return view_of(self._shell, self.match, self.coach, self.intent)

    def worked(self) -> None:
        """The view holds all that is shown."""

    def draw(self, canvas: Canvas) -> None:
        view, self._scale = self.watch(), canvas.style.scale
        state = view.card.state
        rows = rows_of(state.rules, view.with_chances)
        layout = self.layout = Layout.of(canvas.style, len(state.cards), len(rows))
        self._card = Scorecard(canvas, view.card, partial(self.part, canvas), self._choose_box)
        self._card.draw(layout, rows)
        self._frame(canvas, view)
        if view.moment:
            part = self.part(canvas, view.moment, rise=30)
            furniture.banner(part, layout.stage(False), view.moment, self.match.game)
        if state.finished:
            return
        furniture.menu_button(canvas, layout.menu, self.pause)
        if view.unsaved:
            furniture.unsaved_mark(self.part(canvas, "unsaved"), layout.corner)
        watching = view.card.players[state.turn].level is not None
        if not watching:
            self._draw_controls(self.part(canvas, "controls", rise=12), view)
        self._draw_far_side(canvas, view)
        if view.prompt.text:
            place = layout.caption if watching else layout.prompt
            furniture.prompt_line(self.part(canvas, view.prompt), place, view.prompt)

    def _frame(self, canvas: Canvas, view: PlayView) -> None:
        stage = self.layout.stage(view.advice is not None).scaled(self._scale)
        if (canvas.style.size, stage) != self._framed:
            resized = self._framed is not None and self._framed[0] != canvas.style.size
            self._framed = (canvas.style.size, stage)
            self._stage.set_stage(*stage, 0.0 if resized else 0.4)
        held = view.advice[0].choice.held if view.advice else None
        self._light(self._hover, tuple(die for die, keep in enumerate(held or ()) if keep))

    def _draw_controls(self, canvas: Canvas, view: PlayView) -> None:
        state, roll = view.card.state, self.layout.roll
        furniture.roll_button(canvas, roll, state, self.intent.roll if view.may_roll else None)
        may_ask = view.card.may_write and state.phase is Phase.CHOOSING
        hint = Rect(
            roll.right + 14, roll.y + 7, min(96.0, self.layout.table.right - roll.right - 28), roll.h - 14
        )
        widgets.button(canvas, hint, "hint", _("Hint"), self.intent.toggle_hint if may_ask else None)
        if view.clock is not None:
            furniture.clock(canvas, Rect(roll.x - 78, roll.cy - 32, 64, 64), view.clock, state.rules.clock)

    def _draw_far_side(self, canvas: Canvas, view: PlayView) -> None:
        top, players, seat = self.layout.top, view.card.players, view.opponent
        if view.advice is not None:
            furniture.hint_panel(
                self.part(canvas, "hint", rise=-10), top, view.card.state.rules, view.advice, view.solved
            )
        elif seat is not None:
            side = min(104.0, top.w * 0.2, self.layout.table.h * 0.15)
            portrait = Rect(top.x + 2, top.y - 2, side, side)
            part, active = self.part(canvas, ("opponent", seat)), seat == view.card.state.turn
            furniture.opponent(
                part, portrait, players[seat], seat, seat_names(players)[seat], view.mood, active
            )
            if view.speech:
                bubble = Rect(portrait.right + 2, top.y - 2, top.right - portrait.right, 46)
                furniture.speech(self.part(canvas, view.speech, rise=8), bubble, view.speech)

    def _light(self, hover: int | str | None, advised: tuple[int, ...]) -> None:
        if (hover, advised) != (self._hover, self._advised):
            self._hover, self._advised = hover, advised
            self._stage.highlight(hover, advised)

    # Keys

    def controls(self) -> list[Control]:
        if not (self.focus or "").startswith("die:"):
            return super().controls()
        return [*super().controls(), *self._dice()]

    def _dice(self) -> list[Control]:
        if not (self.match.waiting and self.match.shown.faces):
            return []
        rects = (Rect(*self._stage.die_rect(die)).scaled(1 / self._scale) for die in range(DICE_COUNT))
        return [Control(f"die:{die}", rect, radius=14) for die, rect in enumerate(rects)]

    def key(self, action: str) -> bool:
        focus = self.focus or ""
        if action == "roll" or (action == "accept" and self._shell.on_gamepad and not self.match.shown.faces):
            self.intent.roll()
        elif action in _DIE_KEYS:
            self.intent.toggle_hold(_DIE_KEYS.index(action))
        elif action == "accept" and focus.startswith("die:"):
            self.intent.toggle_hold(int(focus.removeprefix("die:")))
        elif action == "accept" and not focus and self.match.waiting:
            self.intent.refuse(
                _("Choose a box with Down first.") if self.match.shown.faces else _("Roll the dice first.")
            )
        elif action == "hint":
            self.intent.toggle_hint()
        elif action == "back" and self._shell.on_gamepad and (self.intent.pending or self.coach.hint_wanted):
            self.intent.clear() if self.intent.pending else self.coach.toggle_hint()
        elif action in ("back", "pause"):
            self.pause()
        elif action in ("up", "down"):
            self._step([control for control in self.controls() if control.key.startswith("box:")], action)
        elif action in ("left", "right"):
            self._step(self._dice(), action)
        else:
            return False
        return True

    def _step(self, controls: list[Control], action: str) -> None:
        current = next((control for control in controls if control.key == self.focus), None)
        if following := neighbour(controls, current, "next" if STEPS[action] > 0 else "previous"):
            self.focus = following.key
            self.intent.clear()

    def pause(self) -> None:
        if not self.match.shown.finished:
            self.intent.clear()
            self._shell.open(Pause(self._shell, self.match.game, self.match.ledger.unsaved))

    # The pointer

    def control_at(self, x: float, y: float) -> Control | None:
        box = next((box for box, label in self._card.labels.items() if label.contains(x, y)), None)
        controls = super().controls()
        return next((c for c in controls if c.key == f"box:{box}" or c.rect.contains(x, y)), None)

    def point(self, x: float, y: float, over_control: bool) -> None:
        pixel = (x * self._scale, y * self._scale)
        self.match.move_cup(*self._stage.hand_at(*pixel))
        on_table = not over_control and self._is_bare_table(x, y)
        target = (
            self._target(*pixel) if on_table and self.match.waiting and self.match.shown.rolls_left else None
        )
        self._light(target, self._advised)

    def press(self, x: float, y: float) -> None:
        pixel = (x * self._scale, y * self._scale)
        box = next((box for box, cell in self._card.cells.items() if cell.contains(x, y)), None)
        target = self._target(*pixel) if self._is_bare_table(x, y) else None
        if not self.match.waiting:
            self.match.skip()
        elif self.layout.roll.contains(x, y):
            self.intent.roll()
        elif self.coach.hint_wanted and self.layout.top.contains(x, y):
            self.coach.toggle_hint()
        elif box is not None:
            self.intent.write(box)
        elif isinstance(target, int):
            self.intent.toggle_hold(target)
        elif target:
            self.intent.grab_cup(*self._stage.hand_at(*pixel))
        else:
            self.intent.clear()
            self.match.skip()

    def release(self) -> None:
        self.match.release_cup()

    def _is_bare_table(self, x: float, y: float) -> bool:
        """The cup may reach under what is drawn round the stage, and a click there must not throw."""
        return self.layout.stage(self.coach.hint_wanted).contains(x, y)

    def _target(self, px: float, py: float) -> int | str | None:
        die = self._stage.die_at(px, py) if self.match.shown.faces else None
        return die if die is not None else "cup" if self._stage.cup_at(px, py) else None

    def _choose_box(self, box: int) -> None:
        # The second half of a double click that skipped the throw is no choice.
        if not (self.match.just_stopped and self._shell.by_pointer):
            self.intent.write(box)
