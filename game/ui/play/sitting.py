"""What a game is part of. This one is free play; a table of the Tour or a lesson changes what it needs to."""

from collections.abc import Callable

from game.engine import Rival, Roll, Write
from game.match.events import Event
from game.match.finished_game import FinishedGame
from game.match.match import Match
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer
from game.ui.kit.page import Page
from game.ui.screens.result import ResultPage
from game.ui.shell import Shell


class Sitting:
    room: str | None = None  # in place of the one that the player has chosen
    guest: Rival | None = None  # sits across the table without playing

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def open(self, match: Match) -> list[Layer]:
        """Called before the match tells anything. Returns the layers to draw over the game."""
        return []

    def hear(self, event: Event) -> None:
        """As every listener, it only takes note."""

    def update(self, dt: float) -> None:
        """Called on each pass while no page is open."""

    def permits(self, move: Roll | Write) -> bool:
        """Asked once a person has settled on a legal move."""
        return True

    def result_page(self, finished: FinishedGame, area: Callable[[], Rect]) -> Page:
        return ResultPage(self.shell, finished, area)
