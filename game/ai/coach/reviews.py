"""A game taken apart into par, luck and mistakes."""

from dataclasses import dataclass, field

from game.ai.coach.hints import outlook
from game.ai.coach.last_turn import helps_to_win
from game.ai.solver.choices import Choice, Decision
from game.ai.solver.table import Table
from game.engine import Game, Land, Roll, State, Write
from game.rules import Dice

# Less than this would be shown as 0.00, and may be no more than the table's rounding.
_LEAST_MISTAKE = 0.005


@dataclass(frozen=True)
class Mistake:
    round: int  # from 1
    dice: Dice
    rolls_left: int
    played: Choice
    best: Choice
    cost: float
    to_win: bool  # it gave up the points for a better chance of winning
    # For `why_not`. The state is that before the move, with the dice held.
    state: State | None = field(default=None, repr=False)
    move: Roll | Write | None = None


@dataclass(frozen=True)
class SeatReview:
    """total = par + luck − lost. While the seat plays on, `total` is the final total to expect."""

    total: float
    par: float
    luck: float
    lost: float
    mistakes: tuple[Mistake, ...]  # the costliest first


@dataclass(frozen=True)
class Review:
    seats: tuple[SeatReview, ...]
    # An entry for each box that was written, in the order of play; in each, a figure for every seat.
    totals_by_turn: tuple[tuple[int, ...], ...]
    expected_by_turn: tuple[tuple[float, ...], ...]
    exact: bool = True  # or else par, luck and points lost rest on an estimate


class _Account:
    """One seat's final total to expect, and what has moved it."""

    def __init__(self, par: float) -> None:
        self.par = self.expected = par
        self.luck = self.lost = 0.0
        self.mistakes: list[Mistake] = []

    def land(self, table: Table, after: State) -> None:
        """Where an estimate thinks again at the start of a turn, the small difference counts as luck too."""
        expected = outlook(table, after)
        self.luck += expected - self.expected
        self.expected = expected

    def choose(self, table: Table, before: State, move: Roll | Write) -> None:
        decision = Decision.at(table, before)
        option = decision.option_for(move)
        assert option is not None
        played = decision.choice(option)
        cost = max(self.expected - played.expected, 0.0)
        self.lost += cost
        self.expected = played.expected
        if cost >= _LEAST_MISTAKE:
            best, to_win = (
                decision.choice(decision.best(decision.for_points)),
                helps_to_win(table, before, move),
            )
            self.mistakes.append(
                Mistake(
                    before.round, before.dice, before.rolls_left, played, best, cost, to_win, before, move
                )
            )

    def review(self, final_total: int | None) -> SeatReview:
        """A game that a first throw won ends early. The turns that were never played come off the par."""
        total = self.expected if final_total is None else final_total
        mistakes = tuple(sorted(self.mistakes, key=lambda mistake: -mistake.cost))
        unplayed = self.expected - total
        return SeatReview(total, self.par - unplayed, self.luck, self.lost, mistakes)


def review(table: Table, game: Game) -> Review:
    start, end = game.setup.first_state(), game.state
    accounts = [
        _Account(outlook(table, start) if seat == start.turn and start.faces else table.expected(card))
        for seat, card in enumerate(start.cards)
    ]
    totals, expected = [], []
    for before, move, after in game.steps():
        if isinstance(move, Land) and not after.won_at_once:
            accounts[before.turn].land(table, after)
        elif isinstance(move, Roll | Write) and before.faces:
            accounts[before.turn].choose(table, before, move)
        if isinstance(move, Write):
            totals.append(after.totals)
            expected.append(tuple(account.expected for account in accounts))
    seats = (
        account.review(total if card.full or end.finished else None)
        for account, card, total in zip(accounts, end.cards, end.totals, strict=True)
    )
    return Review(tuple(seats), tuple(totals), tuple(expected), table.exact)
