"""What a screen may ask of the program around it."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from game.engine import Player
from game.i18n import _
from game.match.thinker import Thinker
from game.rules import RuleSet
from game.store import Games, Home, Settings
from game.ui.kit.page import Button, Page


class Shell(Protocol):
    home: Home
    games: Games
    thinker: Thinker
    themes: Mapping[str, str]
    named_rules: RuleSet | None  # on the command line

    @property
    def settings(self) -> Settings: ...
    @property
    def on_gamepad(self) -> bool: ...
    @property
    def by_pointer(self) -> bool: ...
    def change_settings(self, **changes: Any) -> None: ...
    def open(self, page: Page) -> None: ...
    def close(self, page: Page) -> None: ...
    def tell(self, notice: str, once: bool = False) -> None: ...
    def play(self, cue: Any) -> None: ...
    def start_game(self, rules: RuleSet, players: Sequence[Player]) -> None: ...
    def resume_game(self, game_id: str) -> None: ...
    def show_title(self) -> None: ...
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
