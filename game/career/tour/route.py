"""The Tour's files: route.toml, and one for each table."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Annotated, Any

from game.career.tour.feats import Feat
from game.cast import ids
from game.engine import Game, Mode, Person, Rival, Setup, State
from game.engine.turns import start_turn
from game.formats import Between, Name, Plain, Satisfies, read_toml
from game.resources import resource
from game.rules import BUILT_IN, Card, RuleSet, built_in, from_data
from game.rules.wording import CONTEXT

_FOLDER = "career/tour"
_PERSONS_TURN, _RIVALS_TURN = 12, 8  # seconds, at the usual speed

_RivalId = Annotated[str, Satisfies(lambda rival: rival in ids())]
_Stars = Annotated[int, Between(0, 1000)]


@dataclass(frozen=True, eq=False)
class TourTable:
    id: str
    name: Name  # this and the story pass through `_` where they are shown
    story: Plain
    place: Name  # a room's id
    order: int
    opens_at: _Stars
    host: _RivalId
    game: Annotated[str, Satisfies(BUILT_IN.__contains__)]
    well: Annotated[int, Between(1, 1000)]  # playing well is losing no more points than this
    feat: Feat
    against: tuple[_RivalId, ...] = ()  # the host alone, when none is given
    wins_needed: Annotated[int, Between(1, 4)] = 1
    twist: dict[str, Any] = field(default_factory=dict)  # changes to the game, as in a house rule file
    cards: tuple[dict[str, int], ...] = ()  # what is written when play begins; the player's card is first

    @cached_property
    def rules(self) -> RuleSet:
        if not self.twist:
            return built_in(self.game)
        data = {"name": self.name, "based_on": self.game, **self.twist}
        return from_data(data, f"tour_{self.id}", built_in)

    @property
    def rivals(self) -> tuple[Rival, ...]:
        return tuple(map(Rival, self.against or (self.host,)))

    @property
    def host_seat(self) -> int:
        """A host who doesn't play sits by as a guest, in the seat after the last."""
        return 1 + (*self.against, self.host).index(self.host)

    @cached_property
    def position(self) -> State | None:
        cards = tuple(Card(tuple(card.get(box.id) for box in self.rules.boxes)) for card in self.cards)
        return start_turn(self.rules, cards, 0) if cards else None

    @property
    def rounds(self) -> int:
        """That are left to play in a game."""
        return len(self.position.card.open_boxes) if self.position else len(self.rules.boxes)

    @property
    def seconds(self) -> int:
        """About how long a game takes."""
        return self.rounds * (_PERSONS_TURN + _RIVALS_TURN * len(self.rivals))

    def setup(self, person: Person) -> Setup:
        return Setup(self.rules, (person, *self.rivals), self.position, mode=Mode.TOUR, table=self.id)


@dataclass(frozen=True)
class TourPlace:
    room: Name
    trophy: Name  # for winning at its last table
    parting: Plain  # what that table's host then says

    @property
    def picture(self) -> str:
        """Of the trophy."""
        return f"models/rooms/{self.room}/trophy.png"


@dataclass(frozen=True)
class Farewell:
    rival: _RivalId
    words: Plain


@dataclass(frozen=True)
class Route:
    places: tuple[TourPlace, ...]
    pieces: dict[str, _Stars]  # the stars that earn each set of dice, cup and felt
    ending: tuple[Farewell, ...]


@cache
def route() -> Route:
    return read_toml(resource(f"{_FOLDER}/route.toml"), Route)


@cache
def tables() -> tuple[TourTable, ...]:
    """In the order of the road. The last is the final."""
    rooms = [place.room for place in route().places]
    found = (
        read_toml(path, TourTable, id=path.stem) for path in resource(f"{_FOLDER}/tables").glob("*.toml")
    )
    return tuple(sorted(found, key=lambda table: (rooms.index(table.place), table.order)))


def tables_in(place: TourPlace) -> list[TourTable]:
    return [table for table in tables() if table.place == place.room]


def place_of(table: TourTable) -> TourPlace:
    return next(place for place in route().places if place.room == table.place)


def room_of(game: Game) -> str | None:
    """None unless it was played at a table of the Tour."""
    table = table_called(game.setup.table)
    return table.place if table else None


def table_called(table_id: str | None) -> TourTable | None:
    return next((table for table in tables() if table.id == table_id), None)


def texts() -> Iterator[tuple[str, str | None, str]]:
    """What there is to translate: each text, its context and its file."""
    for table in tables():
        file = f"game/{_FOLDER}/tables/{table.id}.toml"
        yield from ((text, None, file) for text in (table.name, table.story))
        if table.twist:
            rules = table.rules
            for text in (rules.name, rules.description, *(box.name for box in rules.rows)):
                yield text, CONTEXT, file
    of_places = [text for place in route().places for text in (place.trophy, place.parting)]
    for text in (*of_places, *(farewell.words for farewell in route().ending)):
        yield text, None, f"game/{_FOLDER}/route.toml"
