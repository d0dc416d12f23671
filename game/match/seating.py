"""Where each seat sits round the table."""

from collections.abc import Sequence

from game.engine import Rival, Seat

NEAR, OPPOSITE, LEFT = 0, 180, 270

# By the number of rivals. The tray has eight sides, so a throw turned by these is the same throw.
_BEARINGS = {
    0: (),
    1: (180,),
    2: (225, 135),
    3: (225, 180, 135),
    4: (270, 225, 135, 90),
    5: (270, 225, 180, 135, 90),
    6: (270, 225, 180, 135, 90, 45),
}
MOST_RIVALS = max(_BEARINGS)


def bearings(players: Sequence[Seat]) -> tuple[int, ...]:
    """Degrees anticlockwise from the near seat, which the people share. Rivals play from left to right."""
    places = iter(_BEARINGS[sum(isinstance(player, Rival) for player in players)])
    return tuple(next(places) if isinstance(player, Rival) else NEAR for player in players)


def turn_of_throw(bearing: int, by_hand: bool) -> int:
    """Degrees by which a throw is seen and heard turned, beyond its seat's bearing.

    The player's is turned by one side of the tray, so that the arm pours from the right of the held dice.
    """
    return 45 if bearing == NEAR and not by_hand else 0
