"""What the statistics need of a finished game, so that they never replay one."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Annotated, Any, Literal

from game.engine import MAX_SEATS, Game, Land, Mode, Person, Player, Rival, Seat, Write
from game.engine.players import seat_called, seats_of
from game.formats import Between, Damaged, Length, Name, Satisfies, structure
from game.formats.declared import cannot_be
from game.formats.documents import Document
from game.rules import NUMBERS, Card, RuleSet, five_alike, is_built_in
from game.store.rows import Row
from game.store.saves import SavedGame, Time, is_id

LATE_ROUNDS = 3
_MAX_FIGURE = 100_000_000
# When version 1 was stored, any other id was a player's own file, even one that a built-in set has now.
_BUILT_IN_OF_VERSION_1 = {
    "classic",
    "scandinavian",
    "tournament",
    "wild",
    "mania",
    "strict",
    "yacht",
    "forced",
}

PerSeat = Sequence[float | None] | None
Outcome = Literal["win", "draw", "loss", "solo"]
_Figure = Annotated[int, Between(0, _MAX_FIGURE)]
_Points = Annotated[float, Between(-_MAX_FIGURE, _MAX_FIGURE)]
FaceCounts = Annotated[tuple[_Figure, ...], Length(len(NUMBERS), len(NUMBERS))]  # how often 1 to 6 came up


class SeatResult(Row):
    name: Name
    total: _Figure
    bonus: bool | None  # in any column; None under rules that have no bonus
    lost: _Points | None  # to mistakes; None until reviewed
    zeros: _Figure
    five_alikes: _Figure
    first_throw_five_alikes: _Figure
    behind_late: _Figure  # points behind the leader with LATE_ROUNDS to go
    person_id: Name | None = None
    rated_loss: _Points | None = None  # `lost`, less what was given up to win; None until reviewed
    scores: tuple[tuple[Name, _Figure], ...] = ()  # each written box's id and points, in a game of the Tour

    @property
    def player(self) -> Seat:
        return Person(self.person_id, self.name) if self.person_id else seat_called(self.name)

    @property
    def level(self) -> str | None:
        return self.player.level

    @property
    def key(self) -> str:
        """What the statistics go by: a person's id, or `ai:` and a rival's."""
        return self.person_id or self.name


class Result(Row):
    id: Annotated[str, Satisfies(is_id)]
    finished: Time
    rules: Name  # the rule set's id
    rules_name: Name  # untranslated
    hinted: bool
    seats: Annotated[tuple[SeatResult, ...], Length(1, MAX_SEATS)]
    people_faces: FaceCounts
    computer_faces: FaceCounts
    order: Time = 0.0  # higher for a game that was played later, whatever the clock said
    built_in: bool = False  # a player's own file may have a built-in set's id
    mode: Mode = Mode.FREE
    seeded: bool = False
    from_position: bool = False  # the game did not begin with empty cards
    won_at_once: int | None = None  # the seat whose first throw ended the game
    table: Name | None = None  # of the Tour
    # Not the same as unseeded: seeded games once counted, and what they earned stays earned.
    earns_achievements: bool = True

    @property
    def whole(self) -> bool:
        """Whether every box was played, so that the totals can be compared with other games'."""
        return not self.from_position and self.won_at_once is None

    def seat_of(self, name: str) -> SeatResult | None:
        """By the name that it played under, or failing that by its key."""
        found = [seat for seat in self.seats if seat.name == name]
        return next(iter(found or (seat for seat in self.seats if seat.key == key_of(name))), None)

    def outcome(self, seat: SeatResult) -> Outcome:
        if len(self.seats) == 1:
            return "solo"
        if self.won_at_once is not None:
            return "win" if seat == self.seats[self.won_at_once] else "loss"
        totals = [other.total for other in self.seats]
        if seat.total < max(totals):
            return "loss"
        return "draw" if totals.count(seat.total) > 1 else "win"


def key_of(name: str) -> str:
    """The key in the statistics of whoever a name means."""
    seat = seat_called(name)
    return seat.id if isinstance(seat, Person) else seat.name


def count_faces(game: Game) -> tuple[FaceCounts, FaceCounts]:
    """The faces that the people threw, and those that the computer threw. A held die counts once."""
    people, computer = [0] * len(NUMBERS), [0] * len(NUMBERS)
    turns = game.setup.first_state().turn
    for move in game.moves:
        turns += isinstance(move, Write)
        if isinstance(move, Land):
            counts = computer if isinstance(game.players[turns % len(game.players)], Rival) else people
            for face in move.faces:
                counts[face - 1] += 1
    return tuple(people), tuple(computer)


def result_of(
    saved: SavedGame, finished: float, order: float, lost: PerSeat = None, rated_loss: PerSeat = None
) -> Result:
    game, rules, end = saved.game, saved.game.rules, saved.game.state
    fives, first_throws = [0] * len(game.players), [0] * len(game.players)
    late_totals = (0,) * len(game.players)
    for before, move, after in game.steps():
        if isinstance(move, Land) and not before.faces:
            first_throws[before.turn] += len(set(after.faces)) == 1
        elif isinstance(move, Write):
            fives[before.turn] += bool(five_alike(before.dice))
            if after.turn == 0 and len(after.card.open_boxes) == LATE_ROUNDS:
                late_totals = after.totals
    fives[end.turn] += end.won_at_once
    seats = tuple(
        SeatResult(
            name=player.name,
            total=rules.total(card),
            bonus=rules.bonus(card) > 0 if rules.bonus_points else None,
            lost=_rounded(lost, seat),
            zeros=card.scores.count(0),
            five_alikes=fives[seat],
            first_throw_five_alikes=first_throws[seat],
            behind_late=max(late_totals) - late_totals[seat],
            person_id=_person_id(player),
            rated_loss=_rounded(rated_loss, seat),
            scores=_scores(rules, card) if game.setup.mode is Mode.TOUR else (),
        )
        for seat, (player, card) in enumerate(zip(game.players, end.cards, strict=True))
    )
    result = Result(saved.id, finished, rules.id, rules.name, saved.hints > 0, seats, *count_faces(game))
    return result._replace(
        order=order,
        built_in=is_built_in(rules),
        mode=game.setup.mode,
        table=game.setup.table,
        seeded=saved.seed is not None,
        earns_achievements=saved.seed is None,
        from_position=game.setup.position is not None,
        won_at_once=end.turn if end.won_at_once else None,
    )


def _rounded(figures: PerSeat, seat: int) -> float | None:
    return None if figures is None or (points := figures[seat]) is None else round(float(points), 2)


def _scores(rules: RuleSet, card: Card) -> tuple[tuple[str, int], ...]:
    return tuple(
        (box.id, score) for box, score in zip(rules.boxes, card.scores, strict=True) if score is not None
    )


def to_record(result: Result) -> Document:
    """Without what is at its default, which keeps 100,000 lines quick to read."""
    record = _without_defaults(result)
    return record | {"seats": [_without_defaults(seat) for seat in result.seats]}


def _without_defaults(row: Result | SeatResult) -> Document:
    return {each.name: value for each in fields(row) if (value := getattr(row, each.name)) != each.default}


def from_record(record: Any) -> Result:
    """Raises Damaged."""
    result = structure(record, Result, strict=False)
    if not 0 <= (result.won_at_once or 0) < len(result.seats):
        raise Damaged(cannot_be("won_at_once", result.won_at_once))
    return result


def from_version_1(result: Result, seeded: bool) -> Result:
    """Fills in what version 1 didn't store. Only the game's own file told of a seed then."""
    players = seats_of(Player(seat.name) for seat in result.seats)
    return result._replace(
        seats=tuple(
            seat._replace(person_id=_person_id(player))
            for seat, player in zip(result.seats, players, strict=True)
        ),
        order=result.finished,
        built_in=result.rules in _BUILT_IN_OF_VERSION_1,
        seeded=seeded,
    )


def _person_id(player: Seat) -> str | None:
    return player.id if isinstance(player, Person) else None
