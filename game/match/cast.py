"""What the seats are called on the screen."""

from collections.abc import Sequence
from itertools import count

from game.cast import character, ids
from game.engine import UNNAMED, Player
from game.i18n import _


def shown_name(player: Player) -> str:
    if player.level is not None:
        # The history may hold a rival whose file has since been taken away.
        return character(player.level).name if player.level in ids() else player.level
    return _("You") if player == UNNAMED else player.name


def seat_names(players: Sequence[Player]) -> list[str]:
    """What each seat is called. A rival who sits twice, or shares a person's name, gets a number."""
    names: list[str] = []
    people = [player.name for player in players if player.level is None and player != UNNAMED]
    for player in players:
        name = shown_name(player)
        if player.name not in people:
            candidates = (f"{name} {number}" if number > 1 else name for number in count(1))
            name = next(candidate for candidate in candidates if candidate not in names + people)
        names.append(name)
    return names
