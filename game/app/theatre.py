"""The stage and the sound. The menu needs neither, so they are built after its first frame."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from game.app.window import Window
from game.match.cues import Cue
from game.store import Settings

if TYPE_CHECKING:
    from game.audio import Sounds
    from game.scene import Stage


class Theatre:
    """Keeps what is wanted of the two until they are there. Asking for either builds both at once."""

    def __init__(self, window: Window, settings: Settings) -> None:
        self.built = False
        self._window, self._settings = window, settings
        self._visited: str | None = None
        self._pieces: str | None = None
        self._trophies: Collection[str] = ()
        self._steps = self._build()

    @property
    def stage(self) -> "Stage":
        self.build()
        return self._stage

    @property
    def sounds(self) -> "Sounds":
        self.build()
        return self._sounds

    @property
    def loaded(self) -> bool:
        return self.built and self._stage.loaded

    def build_a_little(self) -> None:
        next(self._steps, None)

    def build(self) -> None:
        for _step in self._steps:
            pass

    def visit(self, room: str | None) -> None:
        """Shows that room in place of the chosen one, until None is visited."""
        if room != self._visited:
            self._visited = room
            self._furnish()

    def change(self, settings: Settings) -> None:
        old, self._settings = self._settings, settings
        if self.built and settings.sort_dice != old.sort_dice:
            self._stage.set_sorted(settings.sort_dice)
        self._furnish()

    def set_pieces(self, pieces: str | None) -> None:
        self._pieces = pieces
        self._furnish()

    def set_trophies(self, rooms: Collection[str]) -> None:
        self._trophies = rooms
        if self.built:
            self._stage.set_trophies(rooms)

    def play(self, cue: Cue) -> None:
        if self.built:
            self._sounds.play(cue)

    def stop_game_sounds(self) -> None:
        if self.built:
            self._sounds.stop_game_sounds()

    def update(self, dt: float, resting: bool, left: bool) -> bool:
        """True if the picture has changed. The window has been `left` if another is in front of it."""
        if not self.built:
            return False
        changed = self._stage.update(dt, resting)
        self._sounds.set_resting(resting, left)
        self._sounds.update()
        return changed

    def close(self) -> None:
        if self.built:
            self._sounds.close()
            self._stage.destroy()

    def _build(self) -> Iterator[None]:
        """Most of the time goes into imports. The menu answers between one step and the next."""
        import numpy  # noqa: F401

        yield
        from game.audio import Sounds

        yield
        from game.scene import Stage

        yield
        self._sounds, self._stage = Sounds(), Stage(self._window.win, self._room, self._quality)
        self.built = True
        self._stage.set_sorted(self._settings.sort_dice)
        self._stage.set_trophies(self._trophies)
        self._furnish()

    @property
    def _room(self) -> str:
        from game.scene import DEFAULT_ROOM, ROOMS

        return self._visited or (self._settings.theme if self._settings.theme in ROOMS else DEFAULT_ROOM)

    @property
    def _quality(self) -> str:
        from game.scene import default_quality

        if self._settings.quality != "auto":
            return self._settings.quality
        return "low" if self._settings.auto_low else default_quality(self._window.win)

    def _furnish(self) -> None:
        if not self.built:
            return
        from game.audio import Volumes

        now = self._settings
        self._stage.set_room(self._room)
        self._stage.set_quality(self._quality)
        self._stage.set_reduced_motion(now.reduced_motion)
        self._stage.set_pieces(self._pieces)
        parts = (now.music_volume, now.background_volume, now.effects_volume, now.voice_volume)
        self._sounds.set_volumes(Volumes(now.volume, *parts), now.muted)
        self._sounds.set_room(self._room)
