"""What moves on the card: the latest score is written stroke by stroke, and then the total counts up."""

from collections.abc import Callable

from game.engine import State
from game.match.events import BoxWritten, Event, GameOpened, Skipped
from game.ui.kit.canvas import Canvas
from game.ui.kit.layer import Layer
from game.ui.kit.style import Style
from game.ui.play.handwriting import pencil
from game.ui.play.scorecard import SCORE_SIZE, Scorecard

_COUNT_SECONDS = 0.5
_TOTAL_SIZE = 38


class CardPencil(Layer):
    takes_input = False
    rise = 0.0

    def __init__(self, state: State, card: Callable[[], Scorecard]) -> None:
        super().__init__()
        self._card = card
        self._totals = state.totals
        self._latest: BoxWritten | None = None
        self._totals_before = self._totals
        self._written = self._counted = 1.0

    def hear(self, event: Event) -> None:
        if isinstance(event, BoxWritten):
            self._latest, self._totals_before, self._totals = event, event.before.totals, event.state.totals
            self._written = self._counted = 0.0 if event.seconds else 1.0
        elif isinstance(event, GameOpened):
            self._latest, self._totals_before = None, event.game.state.totals
            self._totals = self._totals_before
        elif isinstance(event, Skipped):
            self._written = self._counted = 1.0

    def update(self, dt: float, style: Style) -> None:
        if style.reduced_motion:
            self._written = self._counted = 1.0
        elif self._latest and self._written < 1:
            self._written = min(1.0, self._written + dt / self._latest.seconds)
        else:
            self._counted = min(1.0, self._counted + dt / _COUNT_SECONDS)

    @property
    def totals(self) -> tuple[int, ...]:
        """As far as they have counted."""
        share = 1 - (1 - self._counted) ** 2
        pairs = zip(self._totals_before, self._totals, strict=True)
        return tuple(round(before + (after - before) * share) for before, after in pairs)

    def watch(self) -> object:
        return (self._card(), self._written, self.totals)

    def draw(self, canvas: Canvas) -> None:
        card, latest, totals = self._card(), self._latest, self.totals
        if latest and (cell := card.cells.get((latest.seat, latest.box))):
            pencil(canvas, cell, str(latest.points), SCORE_SIZE, latest.seat + latest.box, self._written)
        for seat, cell in card.totals.items():
            size = min(_TOTAL_SIZE, cell.w * 0.54)  # what three digits get, so that all are alike
            pencil(canvas, cell.inset(3, 1).moved(0, 1), str(totals[seat]), size, seat)
