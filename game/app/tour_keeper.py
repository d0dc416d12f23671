"""The current profile's Tour, read off the thread that draws, and its prizes put on the stage."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING

from game.app.theatre import Theatre
from game.store import Home
from game.store.profiles import Profiles

if TYPE_CHECKING:
    from game.career.tour.progress import TourProgress


class TourKeeper:
    def __init__(self, home: Home, theatre: Theatre) -> None:
        self.progress: TourProgress | None = None  # until it has been read for this profile
        self._home, self._theatre = home, theatre
        self._reader = ThreadPoolExecutor(1, "tour")
        self._answer: Future[TourProgress] | None = None
        self._profile = Profiles(home).current
        self._stale = True
        theatre.set_pieces(self._profile.pieces or None)

    @property
    def busy(self) -> bool:
        return self._stale or self._answer is not None

    def reload(self) -> None:
        before, self._profile = self._profile, Profiles(self._home).current
        self._stale = True
        if self._profile.id != before.id:
            self.progress = self._answer = None
        if self._profile.pieces != before.pieces:
            self._theatre.set_pieces(self._profile.pieces or None)

    def update(self) -> None:
        # Not before the first picture is whole, so that start-up doesn't share the interpreter with it.
        if self._stale and self._theatre.loaded:
            self._ask()
        if self._answer and self._answer.done():
            self.wait()

    def wait(self) -> "TourProgress":
        if self._stale:
            self._ask()
        if self._answer:
            self.progress, self._answer = self._answer.result(), None
            self._theatre.set_trophies([place.room for place in self.progress.trophies])
        assert self.progress is not None
        return self.progress

    def close(self) -> None:
        self._reader.shutdown(cancel_futures=True)

    def _ask(self) -> None:
        self._answer, self._stale = self._reader.submit(self._read), False

    def _read(self) -> "TourProgress":
        from game.career.tour.stored import progress_of

        return progress_of(self._home, self._profile)
