"""What a screen may ask of the program around it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from game.engine import Seat
from game.i18n import _
from game.match.cues import Cue
from game.match.remarks import Mood
from game.match.thinker import Thinker
from game.rules import RuleSet
from game.store import Games, Home, SavedGame, Settings
from game.ui.kit.actions import Device
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Button, Page
from game.ui.room_screen import RoomScreen

if TYPE_CHECKING:
    from game.career.tour.progress import TourProgress
    from game.ui.play.sitting import Sitting


class TourSource(Protocol):
    """The current profile's progress."""

    progress: "TourProgress | None"  # None while it is first being read

    def reload(self) -> None: ...
    def wait(self) -> "TourProgress": ...


class Shell(Protocol):
    home: Home
    games: Games
    thinker: Thinker
    named_rules: RuleSet | None  # on the command line

    @property
    def settings(self) -> Settings: ...
    @property
    def device(self) -> Device: ...
    @property
    def tour(self) -> TourSource: ...
    @property
    def rooms(self) -> Mapping[str, str]: ...
    @property
    def table_room(self) -> str | None:
        """That of the game on the table, if it has its own."""

    @property
    def piece_sets(self) -> Mapping[str, str]: ...
    def beside_card(self) -> Rect: ...
    def change_settings(self, **changes: Any) -> None: ...
    def open(self, page: Page) -> None: ...
    def close(self, page: Page) -> None: ...
    def tell(self, notice: str, once: bool = False) -> None: ...
    def play(self, cue: Cue) -> None: ...
    def say(self, seat: int, text: str, mood: Mood = Mood.CALM, bubble: bool = True) -> None: ...
    def hush(self) -> None: ...
    def start_game(self, rules: RuleSet, players: Sequence[Seat]) -> None: ...
    def sit_down(self, saved: SavedGame, sitting: "Sitting") -> None: ...
    def resume_game(self, game_id: str) -> None: ...
    def leave(self) -> None: ...
    def show_title(self) -> None: ...
    def show(self, screen: RoomScreen) -> None: ...
    def quit(self) -> None: ...


class Screen(Page):
    """A page that closes back to the one before it."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell

    def back(self) -> None:
        self.shell.close(self)

    def buttons(self) -> list[Button]:
        return [Button("back", _("Back"), self.back)]
