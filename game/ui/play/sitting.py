"""What a game is part of. This one is free play; a table of the Tour or a lesson changes what it needs to."""

from collections.abc import Callable, Sequence

from game import ai
from game.engine import Rival, Roll, Write
from game.match.events import Event
from game.match.finished_game import FinishedGame
from game.match.match import Match
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer
from game.ui.kit.page import Button, Page
from game.ui.play.layout import Layout
from game.ui.play.note import Note
from game.ui.screens.result import ResultPage
from game.ui.shell import Shell


class Sitting:
    room: str | None = None  # in place of the one that the player has chosen
    guest: Rival | None = None  # sits across the table without playing
    note: Note = ()  # beside the table, while no hint is open
    advised: ai.Choice | None = None  # marked on the dice or the card, as a hint's move is
    way_out: Button | None = None  # in the pause menu, in place of a new game

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def open(self, match: Match) -> list[Layer]:
        """Called before the match tells anything. Returns the layers to draw over the game."""
        return []

    def hear(self, event: Event) -> None:
        """As every listener, it only takes note."""

    def update(self, dt: float) -> None:
        """Called on each pass while no page is open."""

    def make_way(self, taken: Sequence[Rect]) -> None:
        """Where the hint, notices and speech now lie. They come before the sitting's own layers."""

    def permits(self, move: Roll | Write) -> bool:
        """Asked once a person has settled on a legal move."""
        return True

    def view(self, layout: Layout) -> Rect:
        """What the camera fits the table into."""
        return layout.view

    def note_room(self, layout: Layout) -> Rect:
        return layout.hint

    def result_page(self, finished: FinishedGame, area: Callable[[], Rect]) -> Page:
        return ResultPage(self.shell, finished, area)
