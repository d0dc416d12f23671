"""How far a player has come. Nothing of it is stored: it follows from their finished games."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from game.career.tour.route import TourPlace, TourTable, route, table_called, tables, tables_in
from game.store import Result, SeatResult

PATIENCE = 5  # games in a row without a new star, after which every table opens a star sooner


class Star(Enum):
    WIN = auto()
    WELL = auto()
    FEAT = auto()


@dataclass
class Standing:
    """At one table."""

    stars: set[Star] = field(default_factory=set)
    games: int = 0
    wins: int = 0  # these two are of the series that is under way
    losses: int = 0

    @property
    def in_series(self) -> bool:
        return self.wins + self.losses > 0


class TourProgress:
    def __init__(self, games: Iterable[tuple[Result, SeatResult]] = ()) -> None:
        """Each game comes with the player's own seat, the oldest first."""
        self.games: list[tuple[Result, SeatResult]] = []
        self._starless_games = 0  # in a row
        self.discount = 0  # stars that every table asks less
        self._standings = {table: Standing() for table in tables()}
        for game, seat in games:
            self.add(game, seat)

    def add(self, game: Result, seat: SeatResult) -> None:
        table = table_called(game.table)
        if table is None:  # of another version of the Tour
            return
        self.games.append((game, seat))
        standing, outcome = self.at(table), game.outcome(seat)
        standing.games += 1
        standing.wins += outcome == "win"
        standing.losses += outcome == "loss"
        zeros = table.position.card.scores.count(0) if table.position else 0
        earned = {
            Star.WIN: standing.wins == table.wins_needed,
            Star.WELL: not game.hinted
            and seat.rated_loss is not None
            and round(seat.rated_loss) <= table.well,
            Star.FEAT: table.feat.is_done(game, seat, zeros),
        }
        new = {star for star in Star if earned[star]} - standing.stars
        standing.stars |= new
        self._starless_games = 0 if new else self._starless_games + 1
        if self._starless_games == PATIENCE:
            self._starless_games, self.discount = 0, self.discount + 1
        if table.wins_needed in (standing.wins, standing.losses):
            standing.wins = standing.losses = 0

    def before(self, game_id: str) -> "TourProgress":
        """As it stood when that game began."""
        ids = [game.id for game, _seat in self.games]
        return TourProgress(self.games[: ids.index(game_id)] if game_id in ids else self.games)

    def at(self, table: TourTable) -> Standing:
        return self._standings[table]

    @property
    def stars(self) -> int:
        return sum(len(standing.stars) for standing in self._standings.values())

    @property
    def most_stars(self) -> int:
        return len(Star) * len(self._standings)

    def price(self, table: TourTable) -> int:
        """The stars that open it."""
        return table.opens_at - self.discount

    def stars_short(self, table: TourTable) -> int:
        return max(0, self.price(table) - self.stars)

    def is_open(self, table: TourTable) -> bool:
        """It takes the table's stars, and a game at the table before it. Once played, it stays open."""
        index = tables().index(table)
        reached = index == 0 or self.at(tables()[index - 1]).games > 0
        return self.at(table).games > 0 or (reached and not self.stars_short(table))

    @property
    def first_closed(self) -> TourTable | None:
        return next((table for table in tables() if not self.is_open(table)), None)

    @property
    def next_table(self) -> TourTable | None:
        """A series that is under way, then a new table, the final, and last the likeliest for more stars."""
        last = table_called(self.games[-1][0].table) if self.games else None
        if last and self.at(last).in_series:
            return last
        wanting = [
            table for table in tables() if self.is_open(table) and len(self.at(table).stars) < len(Star)
        ]
        if new := next((table for table in wanting if not self.at(table).games), None):
            return new
        if tables()[-1] in wanting and not self.finished:
            return tables()[-1]
        return min(reversed(wanting), key=self._tries_for_each_missing_star, default=None)

    def _tries_for_each_missing_star(self, table: TourTable) -> float:
        return self.at(table).games / table.wins_needed / (len(Star) - len(self.at(table).stars))

    @property
    def finished(self) -> bool:
        return Star.WIN in self.at(tables()[-1]).stars

    @property
    def trophies(self) -> list[TourPlace]:
        return [place for place in route().places if Star.WIN in self.at(tables_in(place)[-1]).stars]

    @property
    def pieces(self) -> list[str]:
        """The ids of the sets that are earned."""
        stars = self.stars
        return [pieces for pieces, needed in route().pieces.items() if stars >= needed]
