"""What the statistics need of a finished game, so that they never replay one."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from game.engine import MAX_SEATS, Game, Land, Player, Write
from game.i18n import _
from game.rules import NUMBERS, five_alike
from game.store.documents import Damaged, Document, is_name, is_number
from game.store.saves import MAX_TIME, SavedGame, is_id

LATE_ROUNDS = 3
_MAX_FIGURE = 1_000_000

Outcome = Literal["win", "draw", "loss", "solo"]
FaceCounts = tuple[int, ...]  # how often 1 to 6 came up


class SeatResult(NamedTuple):
    name: str
    total: int
    bonus: bool | None  # None under rules that have no bonus
    lost: float | None  # points given away against perfect play; None until the game is reviewed
    zeros: int
    five_alikes: int
    first_throw_five_alikes: int
    behind_late: int  # points behind the leader with LATE_ROUNDS to go

    @property
    def level(self) -> str | None:
        return Player(self.name).level


class Result(NamedTuple):
    id: str
    finished: float  # Unix seconds
    rules: str  # the rule set's id
    rules_name: str  # untranslated
    hinted: bool
    seats: tuple[SeatResult, ...]
    people_faces: FaceCounts
    computer_faces: FaceCounts

    def seat_of(self, name: str) -> SeatResult | None:
        for seat in self.seats:
            if seat.name == name:
                return seat
        return None

    def outcome(self, seat: SeatResult) -> Outcome:
        if len(self.seats) == 1:
            return "solo"
        totals = [other.total for other in self.seats]
        if seat.total < max(totals):
            return "loss"
        return "draw" if totals.count(seat.total) > 1 else "win"


def count_faces(game: Game) -> tuple[FaceCounts, FaceCounts]:
    """The faces that the people threw, and those that the computer threw. A held die counts once."""
    people, computer = [0] * len(NUMBERS), [0] * len(NUMBERS)
    turns = 0
    for move in game.moves:
        turns += isinstance(move, Write)
        if isinstance(move, Land):
            counts = computer if game.players[turns % len(game.players)].level else people
            for face in move.faces:
                counts[face - 1] += 1
    return tuple(people), tuple(computer)


def result_of(saved: SavedGame, finished: float, lost: Sequence[float | None] | None = None) -> Result:
    game, rules = saved.game, saved.game.rules
    fives, first_throws = [0] * len(game.players), [0] * len(game.players)
    late_totals = (0,) * len(game.players)
    for before, move, after in game.steps():
        if isinstance(move, Land) and not before.faces:
            first_throws[before.turn] += len(set(after.faces)) == 1
        elif isinstance(move, Write):
            fives[before.turn] += bool(five_alike(before.dice))
            if after.turn == 0 and len(after.card.open_boxes) == LATE_ROUNDS:
                late_totals = after.totals
    seats = tuple(
        SeatResult(
            name=game.players[seat].name,
            total=rules.total(card),
            bonus=rules.bonus(card) > 0 if rules.bonus_points else None,
            lost=None if lost is None or (points := lost[seat]) is None else round(float(points), 2),
            zeros=card.scores.count(0),
            five_alikes=fives[seat],
            first_throw_five_alikes=first_throws[seat],
            behind_late=max(late_totals) - late_totals[seat],
        )
        for seat, card in enumerate(game.state.cards)
    )
    return Result(saved.id, finished, rules.id, rules.name, saved.hints > 0, seats, *count_faces(game))


def to_record(result: Result) -> Document:
    return result._asdict() | {"seats": [seat._asdict() for seat in result.seats]}


def from_record(record: Any) -> Result:
    """Raises Damaged."""
    try:
        result = Result(
            record["id"],
            record["finished"],
            record["rules"],
            record["rules_name"],
            record["hinted"],
            tuple([SeatResult(**seat) for seat in record["seats"]]),
            tuple(record["people_faces"]),
            tuple(record["computer_faces"]),
        )
        if _is_sound(result):
            return result
    except (KeyError, TypeError):
        pass
    raise Damaged(_("holds a result that can't be read"))


def _is_sound(result: Result) -> bool:
    figures = [*result.people_faces, *result.computer_faces]
    for seat in result.seats:
        if not (
            is_name(seat.name)
            and (seat.bonus is None or type(seat.bonus) is bool)
            and (seat.lost is None or is_number(seat.lost, -_MAX_FIGURE, _MAX_FIGURE))
        ):
            return False
        figures += (seat.total, seat.zeros, seat.five_alikes, seat.first_throw_five_alikes, seat.behind_late)
    return (
        type(result.id) is str
        and is_id(result.id)
        and is_number(result.finished, 0, MAX_TIME)
        and is_name(result.rules)
        and is_name(result.rules_name)
        and type(result.hinted) is bool
        and 1 <= len(result.seats) <= MAX_SEATS
        and len(result.people_faces) == len(result.computer_faces) == len(NUMBERS)
        and set(map(type, figures)) == {int}
        and min(figures) >= 0
        and max(figures) <= _MAX_FIGURE
    )
