"""The four computer opponents, from the gentlest to the strongest."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from game.engine import Player
from game.i18n import N_

MOODS = ("calm", "thinking", "happy", "sad")


@dataclass(frozen=True)
class Character:
    level: str
    name: str  # the same in every language
    blurb: str

    def portrait(self, mood: str = "calm") -> str:
        """The picture's name, for `resource`."""
        return f"models/portraits/{self.level}-{mood}.png"


CAST: dict[str, Character] = {
    character.level: character
    for character in (
        Character("novice", "Pippa", N_("New to the game. Grabs whatever scores most right now.")),
        Character("casual", "Bruno", N_("A good family player who makes the odd slip.")),
        Character("expert", "Otto", N_("Always finds the move with the best average score.")),
        Character("champion", "Vera", N_("Plays to win: bold when behind, careful when ahead.")),
    )
}


def seat_names(players: Sequence[Player]) -> list[str]:
    """What each seat is called. An opponent who sits twice, or shares a person's name, gets a number."""
    names: list[str] = []
    for player in players:
        name = player.name
        if player.level:
            taken = names + [other.name for other in players]
            own = CAST[player.level].name
            candidates = (f"{own} {number}" if number > 1 else own for number in count(1))
            name = next(candidate for candidate in candidates if candidate not in taken)
        names.append(name)
    return names
