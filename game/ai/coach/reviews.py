"""A game taken apart into par, luck and mistakes."""

from dataclasses import dataclass

from game.ai.coach.hints import judge, luck, outlook
from game.ai.coach.last_turn import helps_to_win
from game.ai.solver.choices import Choice, Decision
from game.ai.solver.table import Table
from game.engine import Game, Land, Roll, Write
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


@dataclass(frozen=True)
class SeatReview:
    """total = par + luck − lost. Until the card is full, `total` is the final total to expect."""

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


def review(table: Table, game: Game) -> Review:
    seats = range(len(game.players))
    lucks, losses = [0.0 for _ in seats], [0.0 for _ in seats]
    mistakes: list[list[Mistake]] = [[] for _ in seats]
    totals, expected = [], []
    for before, move, after in game.steps():
        if isinstance(move, Land):
            lucks[before.turn] += luck(table, before, after)
        elif isinstance(move, Roll | Write) and before.faces:
            cost, best = judge(table, before, move)
            losses[before.turn] += cost
            decision = Decision.at(table, before)
            if cost >= _LEAST_MISTAKE and (option := decision.option_for(move)):
                played = decision.choice(option)
                to_win = helps_to_win(table, before, move)
                mistake = Mistake(before.round, before.dice, before.rolls_left, played, best, cost, to_win)
                mistakes[before.turn].append(mistake)
        if isinstance(move, Write):
            totals.append(after.totals)
            expected.append(tuple(map(table.expected, after.cards)))
    state = game.state
    reviews = (
        SeatReview(
            state.totals[seat] if state.cards[seat].full else outlook(table, state, seat),
            table.mean,
            lucks[seat],
            losses[seat],
            tuple(sorted(mistakes[seat], key=lambda mistake: -mistake.cost)),
        )
        for seat in seats
    )
    return Review(tuple(reviews), tuple(totals), tuple(expected))
