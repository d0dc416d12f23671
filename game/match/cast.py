"""What the seats are called on the screen."""

from collections.abc import Sequence
from itertools import count

from game.cast import character, ids
from game.engine import UNNAMED, Person, Rival, Seat
from game.i18n import _


def shown_name(player: Seat) -> str:
    if isinstance(player, Rival):
        # The history may hold a rival whose file has since been taken away.
        return character(player.id).name if player.id in ids() else player.id
    return _("You") if player == UNNAMED else player.name


def seat_names(players: Sequence[Seat]) -> list[str]:
    """What each seat is called. A rival who sits twice, or shares a person's name, gets a number."""
    names: list[str] = []
    people = [player.name for player in players if isinstance(player, Person) and player != UNNAMED]
    for player in players:
        name = shown_name(player)
        if player.name not in people:
            candidates = (f"{name} {number}" if number > 1 else name for number in count(1))
            name = next(candidate for candidate in candidates if candidate not in names + people)
        names.append(name)
    return names
