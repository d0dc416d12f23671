"""The layer over the table during a game, and what each key and click does there."""

from collections.abc import Hashable
from contextlib import nullcontext
from functools import partial

from game import ai
from game.engine import Person, Phase, Roll, Write
from game.i18n import _
from game.match import events
from game.match.help import Help
from game.match.match import Activity, Match
from game.store.profiles import Profiles
from game.ui.key_names import KeyNames
from game.ui.kit import widgets
from game.ui.kit.actions import HORIZONTAL, STEPS, VERTICAL, Action, Device
from game.ui.kit.canvas import Canvas, Control
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer
from game.ui.kit.pictures import dice_in_words
from game.ui.kit.style import Style
from game.ui.play import controls
from game.ui.play.advice import hint_note, why_not_note
from game.ui.play.banners import Banners
from game.ui.play.card_pencil import CardPencil
from game.ui.play.card_plan import CardPlan
from game.ui.play.intent import Intent
from game.ui.play.layout import Layout
from game.ui.play.note import Note, draw_note, foot_of
from game.ui.play.note_layer import NoteLayer
from game.ui.play.scorecard import Scorecard
from game.ui.play.shortcuts import BoxControl, DieControl, HoldKey, Shortcut
from game.ui.play.sitting import Sitting
from game.ui.play.table_view import TableView
from game.ui.play.view import PlayView, view_of
from game.ui.play.walking import walk
from game.ui.screens.pause import Pause

_NEW_POSITION = (events.RollBegan, events.DiceLanded, events.BoxWritten, events.TimeRanOut, events.GameOpened)
_WHY_NOT_HEIGHT = 32


class PlayScreen(Layer):
    rise = 0.0

    def __init__(self, sitting: Sitting, match: Match, table: TableView, style: Style) -> None:
        super().__init__()
        self.match, self._sitting, shell = match, sitting, sitting.shell
        self.help = Help(match, shell.thinker)
        self.intent = Intent(shell, match, self.help, sitting.permits)
        self.under_page = False
        self._panels: list[Rect] = []
        self._shell, self._table, self._scale = shell, table, style.scale
        self._card: Scorecard
        self._pencil = CardPencil(match.shown, lambda: self._card)
        self._note = NoteLayer(match.game.rules, self._sittings_note, lambda: sitting.note_room(self.layout))
        self.banners = Banners(match, lambda: self.layout, lambda: self._card)
        self.overlays: list[Layer] = [self._pencil, self._note, self.banners]
        self._looked_at = match.shown.turn  # whose columns a tabbed card shows
        self._hover: tuple[int | None, bool] = (None, False)  # a die; the cup
        self._lit: object = None
        self.reload()
        self._lay_out(style)

    def reload(self) -> None:
        """Takes up the people's names and pictures, which a page may have changed."""
        profiles, match = Profiles(self._shell.home), self.match
        if not match.is_practice:
            match.rename(profiles.named_today(match.game.players))
        self._pictures = tuple(map(profiles.picture_of, match.game.players))

    @property
    def covered(self) -> list[Rect]:
        """What lies over the view of the table."""
        return [*self._panels, *self._note.covered]

    @property
    def dice_at_rest(self) -> list[Rect]:
        """Words keep off these. They would never be still if they dodged a throw."""
        state, thrown = self.match.shown, self.match.activity in (Activity.SHAKING, Activity.THROWING)
        there = state.faces or state.finished or self.match.celebrating  # a bonus comes before they go
        dice = range(state.rules.dice) if there else ()
        return [self._die_rect(die) for die in dice if not thrown or state.held[die]]

    def _die_rect(self, die: int) -> Rect:
        return Rect(*self._table.die_rect(die)).scaled(1 / self._scale)

    def hear(self, event: events.Event) -> None:
        self._pencil.hear(event)
        if isinstance(event, _NEW_POSITION):
            self.focus, self._hover = None, (None, False)
            self.intent.clear()
        if isinstance(event, events.TurnBegan | events.RollBegan | events.BoxChosen):
            self._looked_at = event.seat
        elif isinstance(event, events.GameOpened):
            self._looked_at = event.game.state.turn
            self.help.forget()
        elif isinstance(event, events.HoldsChanged) and self.help.why_not_wanted:
            self.focus = None if isinstance(self.focus, BoxControl) else self.focus

    def update(self, dt: float, style: Style) -> None:
        self.help.update(self._with_chances)
        if self.help.why_not_wanted:
            self.help.doubt(Write(self.focus.box) if isinstance(self.focus, BoxControl) else Roll())
        self._lay_out(style)
        held = self._advised.held if self._advised else None
        lit = (*self._hover, tuple(die for die, keep in enumerate(held or ()) if keep))
        if lit != self._lit:
            self._lit = lit
            self._table.highlight(*lit)

    @property
    def _advised(self) -> ai.Choice | None:
        return self.help.hint[0].choice if self.help.hint else self._sitting.advised

    def _sittings_note(self) -> Note:
        return () if self.help.is_open else self._sitting.note

    @property
    def _with_chances(self) -> bool:
        return self._shell.settings.win_meter and len(self.match.game.players) > 1

    def _lay_out(self, style: Style) -> None:
        game, self._scale = self.match.game, style.scale
        self._plan = CardPlan.of(game.rules, len(game.players), self._looked_at, self._with_chances)
        self.layout = Layout.of(style, len(self._plan.cells), self._plan.height)

    # Drawing

    def watch(self) -> tuple[PlayView, Layout, bool]:
        view = view_of(
            self._shell, self.match, self.help, self.intent, self._plan, self._advised, self._pictures
        )
        return view, self.layout, self.under_page or self.match.standing

    def worked(self) -> None:
        """The view holds all that is shown."""

    def draw(self, canvas: Canvas) -> None:
        view, layout, card_alone = self.watch()
        state, part = view.card.state, partial(self.part, canvas)
        self._card = Scorecard(canvas, view.card, part, self._choose_box, self._look_at)
        with canvas.unspoken():  # speech has keys of its own for the card
            self._card.draw(layout)
        self._panels = []
        if view.unsaved:
            controls.unsaved_mark(part("unsaved"), layout.unsaved)
        if state.finished or card_alone:
            return
        controls.menu_button(canvas, layout.menu, self.pause)
        playing = isinstance(view.card.players[state.turn], Person)
        if playing:
            with canvas.unspoken():
                self._draw_controls(part("controls", rise=12), view)
        if view.advice is not None:
            self._panels = [self._draw_hint(part("hint", rise=-10), view.advice, view.why_not_key)]
        elif view.why_not is not None:
            note = why_not_note(*view.why_not, bool(state.rolls_left))
            self._panels = [self._draw_help(part("hint", rise=-10), note)]
        elif view.needs:
            self._panels = [controls.needs_panel(part("needs", rise=-10), layout.corner, view.needs)]
        if view.prompt.text:
            with nullcontext() if view.prompt.stands_out else canvas.unspoken():
                controls.prompt_line(
                    part(view.prompt), layout.prompt if playing else layout.caption, view.prompt
                )

    def _draw_help(self, canvas: Canvas, note: Note, foot: float = 0) -> Rect:
        layout, rules = self.layout, self.match.game.rules
        # Practice has moved the rival down already, to make room for its own note.
        if layout.roomy or self.match.is_practice:
            return draw_note(canvas, layout.hint, rules, note, foot)
        return draw_note(canvas, layout.above_dice, rules, note, foot, below=layout.chin)

    def _draw_hint(self, canvas: Canvas, advice: tuple[ai.Advice, ...], key: str) -> Rect:
        frame = self._draw_help(canvas, hint_note(advice), _WHY_NOT_HEIGHT + 6)
        place = foot_of(frame, _WHY_NOT_HEIGHT)
        label = _("Another move?") + (f" ({key})" if key else "")
        widgets.button(canvas, place, "why_not", label, self.intent.toggle_why_not, size=15)
        return frame

    def _draw_controls(self, canvas: Canvas, view: PlayView) -> None:
        state, layout = view.card.state, self.layout
        controls.roll_button(canvas, layout.roll, state, self.intent.roll if view.may_roll else None)
        may_ask = view.card.may_write and state.phase is Phase.CHOOSING
        ask = self.intent.toggle_hint if may_ask else None
        widgets.button(canvas, layout.ask, "hint", _("Hint"), ask, spoken=_("Hint"))
        if view.clock is not None:
            controls.clock(canvas, layout.clock, view.clock, state.rules.clock)

    # Keys

    def controls(self) -> list[Control]:
        if not (isinstance(self.focus, DieControl) and self._choosing):
            return super().controls()
        rect = self._die_rect(self.focus.die)
        state, die = self.match.shown, self.focus.die
        label = (_("Die {number}: {value}, held") if state.held[die] else _("Die {number}: {value}")).format(
            number=list(self._table.dice_from_left()).index(die) + 1, value=dice_in_words([state.dice[die]])
        )
        return [*super().controls(), Control(self.focus, rect, radius=14, label=label)]

    @property
    def _choosing(self) -> bool:
        return self.match.waiting and self.match.shown.phase is Phase.CHOOSING

    def shortcut(self, shortcut: Hashable) -> bool:
        if shortcut is Shortcut.ROLL:
            self.intent.roll()
        elif shortcut is Shortcut.HINT:
            self.intent.toggle_hint()
        elif shortcut is Shortcut.WHY_NOT:
            self.intent.toggle_why_not()
        elif isinstance(shortcut, HoldKey) and shortcut.place < self.match.game.rules.dice:
            self.intent.toggle_hold(self._table.dice_from_left()[shortcut.place])
        return True

    def key(self, action: Action) -> bool:
        on_gamepad, state = self._shell.device is Device.GAMEPAD, self.match.shown
        if action is Action.ACCEPT:
            self._accept(on_gamepad)
        elif action is Action.BACK and on_gamepad and (self.intent.pending or self.help.is_open):
            self.intent.clear() if self.intent.pending else self.help.close()
        elif action in (Action.BACK, Action.MENU):
            self.pause()
        elif action in (*VERTICAL, *HORIZONTAL):
            if self._choosing:
                self.focus = walk(self.focus, action, state, self._table.dice_from_left())
                self._looked_at = state.turn
                self.intent.clear()
        elif action in STEPS and self._plan.tabbed:
            self._look_at((self._looked_at + STEPS[action]) % len(state.cards))
        else:
            return False
        return True

    def _accept(self, on_gamepad: bool) -> None:
        thrown, control = bool(self.match.shown.faces), self.focused()
        if on_gamepad and not thrown:
            self.intent.roll()
        elif isinstance(self.focus, DieControl):
            self.intent.toggle_hold(self.focus.die)
        elif control and control.activate:
            control.activate()
        elif self.match.waiting:
            down = KeyNames(self._shell.settings, self._shell.device).of("down")
            choose = _("Choose a box with {down} first.").format(down=down) if down else _("Choose a box")
            self.intent.refuse(choose if thrown else _("Roll the dice first."))

    def _look_at(self, seat: int) -> None:
        self._looked_at, self.focus = seat, None
        self.intent.clear()

    def pause(self) -> None:
        match = self.match
        if match.game.state.finished and not match.shown.finished:
            # This throw ends the game, which is in the history already: the pages would give it away.
            match.skip()
        if not match.shown.finished:
            self.intent.clear()
            self._shell.open(
                Pause(self._shell, match.shown_game, lambda: match.unsaved, self._sitting.way_out)
            )

    # The pointer

    def control_at(self, x: float, y: float) -> Control | None:
        named = next(
            (BoxControl(box) for box, rect in self._card.labels.items() if rect.contains(x, y)), None
        )
        return next(
            (each for each in super().controls() if each.key == named or each.rect.contains(x, y)), None
        )

    def point(self, x: float, y: float, over_control: bool) -> None:
        self.match.move_cup(*self._table.hand_at(x * self._scale, y * self._scale))
        may_touch = not over_control and self.match.waiting and self.match.shown.rolls_left
        self._hover = self._pointed_at(x, y) if may_touch else (None, False)

    def press(self, x: float, y: float) -> None:
        turn = self.match.shown.turn
        cells = self._card.cells.items()
        box = next((box for (seat, box), cell in cells if seat == turn and cell.contains(x, y)), None)
        die, cup = self._pointed_at(x, y)
        if not self.match.waiting:
            self.match.skip()
        elif self.layout.roll.contains(x, y):
            self.intent.roll()
        elif self.help.is_open and any(panel.contains(x, y) for panel in self._panels):
            self.help.close()
        elif box is not None:
            self.intent.write(box)
        elif die is not None:
            self.intent.toggle_hold(die)
        elif cup:
            self.intent.grab_cup(*self._table.hand_at(x * self._scale, y * self._scale))
        else:
            self.intent.clear()
            self.match.skip()

    def release(self) -> None:
        self.match.release_cup()

    def _pointed_at(self, x: float, y: float) -> tuple[int | None, bool]:
        """The cup may reach under what is drawn round the view, and a click there must not throw."""
        if not self.layout.view.contains(x, y) or any(rect.contains(x, y) for rect in self.covered):
            return None, False
        pixel = (x * self._scale, y * self._scale)
        die = self._table.die_at(*pixel) if self.match.shown.faces else None
        return die, die is None and self._table.cup_at(*pixel)

    def _choose_box(self, box: int) -> None:
        # The second half of a double click that skipped the throw is no choice.
        if not (self.match.just_stopped and self._shell.device is Device.POINTER):
            self.intent.write(box)
