"""Hints, and the measure of a move and of a throw against play for the best average."""

from dataclasses import dataclass, replace
from itertools import islice

from game.ai.coach.contrast import Contrast, contrast, tempting_instead
from game.ai.coach.keep_reasons import keep_reasons
from game.ai.coach.last_turn import chances_by_move
from game.ai.coach.wording import describe, odds_text
from game.ai.coach.write_reasons import write_reasons
from game.ai.solver.choices import Choice, Decision
from game.ai.solver.table import Table
from game.ai.solver.turn import Option, move_in_hand, points_turn
from game.engine import Phase, Roll, State, Write
from game.i18n import _

_HINTS = 3
_MOST_REASONS = 3


@dataclass(frozen=True)
class Advice:
    choice: Choice
    text: str
    cost: float  # points behind the best average
    reasons: tuple[str, ...]
    against: Contrast | None = None  # for the best move: why not the one that tempts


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
            _win_reasons(to_win[option], to_win[next(iter(ranked))]) if to_win else _reasons(decision, option)
        )
        advice.append(Advice(choice, describe(table.rules, choice), max(most - ranked[option], 0.0), reasons))
    # Where the win asks for something else, it is the best average that tempts.
    tempts = next(iter(ranked)) if to_win else tempting_instead(decision, next(iter(ranked)))
    if tempts:
        advice[0] = replace(advice[0], against=contrast(table, state, tempts))
    return advice


def _reasons(decision: Decision, option: Option) -> tuple[str, ...]:
    if option.keep is None:
        return tuple(write_reasons(decision, option.outcome, _MOST_REASONS))
    return tuple(keep_reasons(decision, option.keep, _MOST_REASONS))


def _win_reasons(chance: float, by_points: float) -> tuple[str, ...]:
    return (
        _("{chance} to win").format(chance=odds_text(chance)),
        _("Playing for the most points wins {chance}").format(chance=odds_text(by_points)),
    )


def judge(table: Table, state: State, move: Roll | Write) -> tuple[float, Choice]:
    """The points that a move loses, and the best move. One that the engine will refuse loses nothing."""
    if state.phase is not Phase.CHOOSING:
        none_held, exact = (False,) * table.rules.dice, table.is_exact_for(state.card)
        return 0.0, Choice((), none_held, None, outlook(table, state), exact=exact)
    decision = Decision.at(table, state)
    best = decision.choice(decision.best(decision.for_points))
    played = decision.option_for(move)
    return (max(best.expected - decision.choice(played).expected, 0.0) if played else 0.0), best


def luck(table: Table, before: State, after: State) -> float:
    """How many points better than the average throw the dice have landed."""
    return outlook(table, after) - outlook(table, before)


def outlook(table: Table, state: State) -> float:
    """The final total that the seat with the dice can expect from play for the best average, in any phase."""
    card = state.card
    if card.full:
        return table.rules.total(card)
    if state.won_at_once:
        state = state._replace(phase=Phase.CHOOSING, rolls_left=table.rules.turn_rolls(card) - 1)
    turn = points_turn(table, table.positions.of(card))
    to_come = turn.value(*move_in_hand(table, state)) if state.faces else turn.before_rolling
    return table.rules.total(card) + to_come
