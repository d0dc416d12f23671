"""The parts put together, and one pass of the main loop."""

import time
from typing import TYPE_CHECKING

from game.app.frame_watch import FrameWatch
from game.app.inputs import Inputs
from game.app.narration import Narration
from game.app.navigator import Navigator
from game.app.preferences import Preferences
from game.app.repaint import Repaint
from game.app.theatre import Theatre
from game.app.waiting import NAP
from game.app.window import Window
from game.i18n import _
from game.match.cues import Cue
from game.store import Home, Settings
from game.ui.bindings import Readout, Switch
from game.ui.kit.fonts import Fonts
from game.ui.kit.interface import Interface

if TYPE_CHECKING:
    from game.scene import Stage

# A longer gap is a sleeping machine or a dragged window, not time that the player has had.
_LONGEST_STEP = 0.5
_REST_AFTER = 22.0  # seconds without input, until the room comes to rest; a last gesture ends before 30
_DOZE = 0.45  # between passes, while only input can change anything at once
_WAITING_FRAME = 1 / 30  # enough for the room's own life, where every frame costs the processor
_ANSWERED_AFTER = 0.6  # seconds, by when what an input set moving has stopped


class Program:
    def __init__(
        self, home: Home, settings: Settings, window: Window, fonts: Fonts, speak: str | None = None
    ) -> None:
        self.window = window
        self.theatre = Theatre(window, settings)
        preferences = Preferences(home, settings, window, self.theatre)
        self.interface = Interface(fonts, preferences.style, lambda: self.theatre.play(Cue.CLICK))
        self.interface.show_in(window.win)
        self.navigator = Navigator(home, preferences, self.interface, self.theatre)
        self.narration = Narration(self.navigator, self.interface, self.theatre, speak)
        self.inputs = Inputs(window, self.interface, lambda: preferences.settings, self._switch)
        window.accept("window-event", self._window_changed)
        self._frame_watch = FrameWatch()
        self._last_tick = 0.0
        self._dozing = self._drew = False
        self._in_front = self._left_behind = False
        self._repaint = Repaint()

    @property
    def stage(self) -> "Stage":
        return self.theatre.stage

    @property
    def running(self) -> bool:
        return not (self.navigator.quitting or self.window.closed)

    @property
    def resting(self) -> bool:
        unattended = self._left_behind or self.inputs.idle_seconds > _REST_AFTER
        return unattended and self.navigator.waits_for_player

    @property
    def _only_waiting(self) -> bool:
        idle = self.inputs.idle_seconds > _ANSWERED_AFTER and self.navigator.waits_for_player
        return idle and self.theatre.loaded and self.stage.drawn_by_processor

    def show_first_frame(self) -> None:
        """Whole at once, with no fading in."""
        self.interface.update(_LONGEST_STEP)
        self.window.draw()

    def run(self) -> None:
        while self.running:
            self.tick()

    def tick(self) -> bool:
        """One pass in real time. True if it drew a frame."""
        now = time.perf_counter()
        dt, self._last_tick = min(now - (self._last_tick or now), _LONGEST_STEP), now
        changed = self.step(dt) and self.window.win.active  # a minimised window is not
        # A gamepad can't wake the program, and the first pass after a frame collects what came during it.
        self._dozing = (
            not (changed or self._drew or self.inputs.has_gamepad) and self.navigator.waits_for_player
        )
        if changed:
            # Overlapping two frames gives more of them, but would put off the answer to a key.
            self.window.draw(show_later=self.theatre.loaded and not self.navigator.waits_for_player)
        if not self.theatre.built:
            if not self.window.has_presses:  # a key is answered first
                self.theatre.build_a_little()
            self.window.poll()
        elif not changed:
            self.window.rest(_DOZE if self._dozing else 0.0 if self._drew else NAP)
        elif self._only_waiting and not self.window.has_presses:
            self.window.rest(max(0.0, now + _WAITING_FRAME - time.perf_counter()))
        self._drew = changed
        self._watch_frames(dt)
        return changed

    def step(self, dt: float) -> bool:
        """True if there is something new to draw."""
        # Time passes first: what the events begin has had none yet.
        if match := self.navigator.match:
            match.clock_stands = self.narration.reading_dice
        self.navigator.update(dt)
        self.inputs.pass_time(dt)
        self.window.take_events()
        if self.window.closed:
            return False
        self.inputs.poll()
        motion = min(dt, NAP) if self._dozing else dt
        changed = self.interface.update(motion)
        self.narration.update(self.inputs.presses)
        self.navigator.arrange_view()
        if self.theatre.built:
            self.stage.set_covered(self.interface.covered)
            self.interface.draw_sheet_first(self.stage.spares_covered)
        changed |= self.theatre.update(motion, self.resting, self._left_behind)
        return self._repaint.is_due(dt, self._in_front) or changed

    def close(self) -> None:
        self.window.ignore_all()
        self.inputs.close()
        self.navigator.close_down()
        self.interface.close()
        self.theatre.close()

    def _window_changed(self, _window: object) -> None:
        properties, navigator = self.window.properties, self.navigator
        if not properties.open:
            return
        self._repaint.window_changed()
        if self.window.size != self.interface.style.size:
            self._repaint.window_resized()
            navigator.restyle()
        in_front = self.window.in_front
        if self._in_front and not in_front:
            navigator.lose_focus()
            self.inputs.lose_focus()
        # Without a window manager no window is ever said to be in front, and that is not being left.
        self._left_behind = not in_front and (self._in_front or self._left_behind)
        self._in_front = in_front

    def _watch_frames(self, dt: float) -> None:
        navigator, match = self.navigator, self.navigator.match
        throwing = bool(navigator.running and navigator.running.throwing and not navigator.pages)
        # Frames missed while the solver works, or while the window is covered, say nothing of the machine.
        fair_test = throwing and match is not None and match.study.done and self._in_front
        settings = navigator.settings
        if self._frame_watch.too_slow(dt, fair_test) and settings.quality == "auto" and not settings.auto_low:
            navigator.change_settings(auto_low=True)
            navigator.tell(
                _("Frames were being missed, so the picture quality is now low. Settings can change it.")
            )

    def _switch(self, switch: Switch | Readout) -> None:
        if isinstance(switch, Readout):
            self.narration.read_out(switch)
        elif switch is Switch.SPEECH:
            self.narration.toggle()
        elif switch is Switch.FULLSCREEN:
            on = not self.window.fullscreen
            self.window.set_fullscreen(on)
            self.navigator.change_settings(fullscreen=on)
        else:
            muted = not self.navigator.settings.muted
            self.navigator.change_settings(muted=muted)
            self.navigator.tell(_("Sound off") if muted else _("Sound on"))
