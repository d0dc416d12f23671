"""Who sits at the table: people and rivals. Each is known by an id, and a name is only ever shown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game import cast
from game.i18n import _
from game.text import BadInput, excerpt, suggestion, tidy, visible

LEVELS = ("novice", "casual", "expert", "champion")  # the first four rivals; `game.cast` lists them all
MAX_SEATS = 6
MAX_NAME_LENGTH = 24
_RIVAL = "ai:"
# The first release stored the unnamed player under the word for "You" in each of its languages.
_UNNAMED_NAMES = ("You", "Du")


@dataclass(frozen=True, eq=False)
class Player:
    """A seat as text, the way `--players` spells it. A game turns it into the Person or Rival it equals."""

    name: str  # a person's name, or `ai:` and a rival's id

    @property
    def level(self) -> str | None:
        """A rival's id; None for a person."""
        return self.name.removeprefix(_RIVAL) if self.name.startswith(_RIVAL) else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Player) and (self.name, self.level) == (other.name, other.level)

    def __hash__(self) -> int:
        return hash(self.name)


@dataclass(frozen=True, eq=False, init=False)
class Person(Player):
    id: str  # statistics go by it

    def __init__(self, id: str, name: str) -> None:
        vars(self).update(id=id, name=name)

    @property
    def level(self) -> None:
        return None

    @property
    def unnamed(self) -> bool:
        return self.name in _UNNAMED_NAMES


@dataclass(frozen=True, eq=False)
class Rival(Player):
    id: str  # of a character in `game.cast`
    name: str = field(init=False, repr=False)

    def __post_init__(self) -> None:
        vars(self).update(name=_RIVAL + self.id)


Seat = Person | Rival
UNNAMED = Person("You", "You")  # the player who has given no name, shown in the language of the day


def computer(level: str) -> Rival:
    return Rival(level)


def seat_called(name: str) -> Seat:
    """Whom a stored name means. Nothing is refused, so that every name that was once allowed still is."""
    if name.startswith(_RIVAL):
        return Rival(name.removeprefix(_RIVAL))
    seen = visible(name)
    if seen in _UNNAMED_NAMES:
        return Person(UNNAMED.id, name)
    return Person(seen if seen and not seen.startswith(_RIVAL) else name, name)


def seats_of(players: Iterable[Player]) -> tuple[Seat, ...]:
    """Each as a Person or a Rival. People whose different names mean one id are kept apart by name."""
    seats = [each if isinstance(each, Person | Rival) else seat_called(each.name) for each in players]
    ids = [seat.id for seat in seats if isinstance(seat, Person)]
    return tuple(
        Person(seat.name, seat.name) if isinstance(seat, Person) and ids.count(seat.id) > 1 else seat
        for seat in seats
    )


def person_named(typed: str) -> Person:
    """The person whose name was typed on a screen. Raises BadInput."""
    return UNNAMED if visible(typed) == _("You") else _person(typed)


def parse_player(text: str) -> Seat:
    """A person's name, or `ai:` and a rival's id. Raises BadInput."""
    name = visible(text)
    rival = rival_called(name)
    if rival is None:
        return _person(text)
    if rival.id not in cast.ids():
        known = [_RIVAL + each for each in cast.ids()]
        hint = suggestion(rival.name, known) if suggestion(rival.id, cast.ids()) else f" ({', '.join(known)})"
        raise BadInput(_("there is no opponent '{name}'").format(name=excerpt(name)) + hint)
    return rival


def rival_called(name: str) -> Rival | None:
    """For `ai:` and any id, whether or not there is such a rival."""
    return Rival(name[len(_RIVAL) :].strip().lower()) if name.lower().startswith(_RIVAL) else None


def _person(typed: str) -> Person:
    name = tidy(typed)
    if not visible(name):
        raise BadInput(_("a player's name is empty"))
    if len(name) > MAX_NAME_LENGTH:
        message = _("the name '{name}' is longer than {limit} characters")
        raise BadInput(message.format(name=excerpt(name), limit=MAX_NAME_LENGTH))
    if visible(name).lower().startswith(_RIVAL):
        raise BadInput(_("a name can't begin with '{start}'").format(start=visible(name)[: len(_RIVAL)]))
    return Person(seat_called(name).id, name)


def checked_seats(players: Sequence[Player]) -> tuple[Seat, ...]:
    """The seats of a new game. Raises BadInput for too few or too many, and for one name twice."""
    check_seat_count(len(players))
    names = [visible(player.name) for player in players if player.level is None]
    for name in names:
        if names.count(name) > 1:
            raise BadInput(
                _("two players are named '{name}'").format(name=_(name) if name == "You" else name)
            )
    return seats_of(players)


def check_seat_count(count: int) -> None:
    if not 1 <= count <= MAX_SEATS:
        raise BadInput(_("a game has 1 to {limit} players, not {count}").format(limit=MAX_SEATS, count=count))


def seat_players(names: Sequence[str]) -> tuple[Seat, ...]:
    check_seat_count(len(names))
    return checked_seats([parse_player(name) for name in names])
