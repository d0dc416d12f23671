"""The parts put together, and one pass of the main loop."""

import time

from game.app.frame_watch import FrameWatch
from game.app.inputs import Inputs
from game.app.navigator import Navigator
from game.app.preferences import Preferences, quality_of, theme_of
from game.app.repaint import Repaint
from game.app.waiting import NAP
from game.app.window import Window
from game.audio import Sounds
from game.i18n import _
from game.match.match import Activity
from game.scene import Table
from game.store import Home, Settings
from game.ui.kit.fonts import Fonts
from game.ui.kit.interface import Interface

# A longer gap is a sleeping machine or a dragged window, not time that the player has had.
_LONGEST_STEP = 0.5
_DOZE = 0.3  # between passes, while only input can change anything at once


class Program:
    def __init__(self, home: Home, settings: Settings, window: Window, fonts: Fonts) -> None:
        self.window = window
        self.sounds = Sounds()
        self.table = Table(window.win, theme_of(settings), quality_of(settings, window))
        preferences = Preferences(home, settings, window, self.table, self.sounds)
        self.interface = Interface(window.win, fonts, preferences.style, lambda: self.sounds.play("click"))
        self.navigator = Navigator(home, preferences, self.interface, self.table, self.sounds)
        self.inputs = Inputs(window, self.interface, {"f11": self._toggle_fullscreen, "m": self._toggle_mute})
        self.inputs.accept("window-event", self._window_changed)
        self._frame_watch = FrameWatch()
        self._last_tick = 0.0
        self._dozing = self._drew = False
        self._in_front = False
        self._repaint = Repaint()

    @property
    def running(self) -> bool:
        return not (self.navigator.quitting or self.window.closed)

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
            self.window.draw()
        else:
            self.window.rest(_DOZE if self._dozing else 0.0 if self._drew else NAP)
        self._drew = changed
        self._watch_frames(dt)
        return changed

    def step(self, dt: float) -> bool:
        """True if there is something new to draw."""
        # Time passes first: what the events begin has had none yet.
        self.navigator.update(dt)
        self.window.take_events()
        if self.window.closed:
            return False
        self.inputs.poll()
        motion = min(dt, NAP) if self._dozing else dt
        changed = self.interface.update(motion)
        changed |= self.table.update(motion)
        self.sounds.update()
        return self._repaint.is_due(dt, self._in_front) or changed

    def close(self) -> None:
        self.inputs.close()
        self.navigator.close_down()
        self.sounds.close()
        self.interface.close()
        self.table.destroy()

    def _window_changed(self, _window: object) -> None:
        properties, navigator = self.window.properties, self.navigator
        if not properties.open:
            return
        self._repaint.window_changed()
        if self.window.size != self.interface.style.size:
            navigator.restyle()
        in_front = bool(properties.foreground) and not properties.minimized
        if self._in_front and not in_front:
            navigator.lose_focus()
        self._in_front = in_front

    def _watch_frames(self, dt: float) -> None:
        navigator, match = self.navigator, self.navigator.match
        throwing = bool(match and match.activity is Activity.THROWING and not navigator.pages)
        # Frames missed while the solver works, or while the window is hidden, say nothing of the machine.
        fair_test = (
            throwing and match is not None and match.study.table is not None and self.window.win.active
        )
        settings = navigator.settings
        if self._frame_watch.too_slow(dt, fair_test) and settings.quality == "auto" and not settings.auto_low:
            navigator.change_settings(auto_low=True)
            navigator.tell(
                _("Frames were being missed, so the picture quality is now low. Settings can change it.")
            )

    def _toggle_fullscreen(self) -> None:
        on = not self.window.properties.fullscreen
        self.window.set_fullscreen(on)
        self.navigator.change_settings(fullscreen=on)

    def _toggle_mute(self) -> None:
        muted = not self.navigator.settings.muted
        self.navigator.change_settings(muted=muted)
        self.navigator.tell(_("Sound off") if muted else _("Sound on"))
