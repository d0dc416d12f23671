"""Who sits at the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.i18n import _
from game.text import BadInput, excerpt, nearest, plain

LEVELS = ("novice", "casual", "expert", "champion")
MAX_SEATS = 6
MAX_NAME_LENGTH = 24
_COMPUTER = "ai:"


@dataclass(frozen=True)
class Player:
    name: str  # a person's name, or `ai:` and a level

    @property
    def level(self) -> str | None:
        """The computer's level; None for a person."""
        return self.name.removeprefix(_COMPUTER) if self.name.startswith(_COMPUTER) else None


def computer(level: str) -> Player:
    return Player(_COMPUTER + level)


def parse_player(text: str) -> Player:
    name = plain(text).strip()
    if name.lower().startswith(_COMPUTER):
        level = name[len(_COMPUTER) :].strip().lower()
        if level not in LEVELS:
            message = _("there is no opponent '{name}'; did you mean 'ai:{nearest}'?")
            raise BadInput(message.format(name=excerpt(name), nearest=nearest(level, LEVELS)))
        return computer(level)
    if not name:
        raise BadInput(_("a player's name is empty"))
    if len(name) > MAX_NAME_LENGTH:
        message = _("the name '{name}' is longer than {limit} characters")
        raise BadInput(message.format(name=excerpt(name), limit=MAX_NAME_LENGTH))
    return Player(name)


def seat_players(names: Sequence[str]) -> tuple[Player, ...]:
    if not 1 <= len(names) <= MAX_SEATS:
        message = _("a game has 1 to {limit} players, not {count}")
        raise BadInput(message.format(limit=MAX_SEATS, count=len(names)))
    players = tuple(parse_player(name) for name in names)
    for seat, player in enumerate(players):
        # Statistics go by name.
        if player.level is None and player in players[:seat]:
            raise BadInput(_("two players are named '{name}'").format(name=player.name))
    return players
