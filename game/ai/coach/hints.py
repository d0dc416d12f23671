"""Hints, and the measure of a move and of a throw against perfect solitaire play."""

from dataclasses import dataclass
from itertools import islice

from game.ai.coach.last_turn import chances_by_move
from game.ai.coach.reasons import reasons_for
from game.ai.coach.wording import describe
from game.ai.solver.choices import NONE_HELD, Choice, Decision
from game.ai.solver.odds import odds_text
from game.ai.solver.table import Table
from game.ai.solver.turn import move_in_hand, perfect_turn
from game.engine import Phase, Roll, State, Write
from game.i18n import _

_HINTS = 3


@dataclass(frozen=True)
class Advice:
    choice: Choice
    text: str
    cost: float  # points behind the best average
    reasons: tuple[str, ...]


def hint(table: Table, state: State) -> list[Advice]:
    """The best three moves, by points, or in a last turn by wins; none without dice to decide on."""
    if state.phase is not Phase.CHOOSING:
        return []
    decision = Decision.at(table, state)
    ranked, to_win = decision.ranked(), chances_by_move(table, state)
    most = next(iter(ranked.values()))
    advice = []
    for option in islice(to_win or ranked, _HINTS):
        choice = decision.choice(option, to_win.get(option))
        reasons = (
            _win_reasons(to_win[option], to_win[next(iter(ranked))])
            if to_win
            else reasons_for(decision, option)
        )
        advice.append(Advice(choice, describe(table.rules, choice), max(most - ranked[option], 0.0), reasons))
    return advice


def _win_reasons(chance: float, by_points: float) -> tuple[str, ...]:
    return (
        _("{chance} to win").format(chance=odds_text(chance)),
        _("Playing for the most points wins {chance}").format(chance=odds_text(by_points)),
    )


def judge(table: Table, state: State, move: Roll | Write) -> tuple[float, Choice]:
    """The points that a move loses, and the best move. One that the engine will refuse loses nothing."""
    if state.phase is not Phase.CHOOSING:
        return 0.0, Choice((), NONE_HELD, None, outlook(table, state, state.turn))
    decision = Decision.at(table, state)
    best = decision.choice(decision.best(decision.perfect))
    played = decision.option_for(move)
    return (max(best.expected - decision.choice(played).expected, 0.0) if played else 0.0), best


def luck(table: Table, before: State, after: State) -> float:
    """How many points better than the average throw the dice have landed."""
    return outlook(table, after, before.turn) - outlook(table, before, before.turn)


def outlook(table: Table, state: State, seat: int) -> float:
    """The final total that a seat can expect with perfect play from here, in any phase."""
    card = state.cards[seat]
    if seat != state.turn or not state.faces:
        return table.expected(card)
    turn = perfect_turn(table, table.positions.of(card))
    return table.rules.total(card) + turn.value(*move_in_hand(table, state))
