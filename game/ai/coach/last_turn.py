"""Late in a game against others, the move with the best average may be a certain loss."""

from game.ai.rivals.champion import winning_turn
from game.ai.solver.choices import Decision
from game.ai.solver.table import Table
from game.ai.solver.turn import Option
from game.ai.solver.winning.budgets import plays_exactly
from game.ai.solver.winning.chances import win_chances
from game.ai.solver.winning.futures import chance_before_rolling
from game.engine import Phase, Roll, State, Write

# A smaller gain is not worth telling a player to give up points for.
_WORTH_A_RISK = 0.005


def _is_last_turn(state: State) -> bool:
    return len(state.cards) > 1 and len(state.card.open_boxes) == 1


def _chances(decision: Decision, state: State) -> dict[Option, float]:
    return winning_turn(decision.table, state.cards, state.turn).options(decision.roll, state.rolls_left)


def _as_share(chance: float) -> float:
    """Drops the sliver by which the champion prefers points among equal chances."""
    return min(round(chance, 6), 1.0)


def chances_by_move(table: Table, state: State) -> dict[Option, float]:
    """In a last turn, each move's chance to win, best first. Empty unless they disagree with the average."""
    if state.phase is not Phase.CHOOSING or not _is_last_turn(state):
        return {}
    decision = Decision.at(table, state)
    chances = _chances(decision, state)
    if max(chances.values()) - chances[decision.best(decision.for_points)] < _WORTH_A_RISK:
        return {}
    return {option: _as_share(chances[option]) for option in sorted(chances, key=lambda each: -chances[each])}


def win_chances_beside_points(table: Table, state: State, option: Option) -> tuple[float, float] | None:
    """A move's chance to win, and that of the one with the best average; only in an endgame."""
    rivals = state.cards[: state.turn] + state.cards[state.turn + 1 :]
    if not rivals or not plays_exactly(table, state.card, rivals):
        return None
    decision = Decision.at(table, state)
    chances = _chances(decision, state)
    return _as_share(chances[option]), _as_share(chances[decision.best(decision.for_points)])


def helps_to_win(table: Table, state: State, move: Roll | Write) -> bool:
    """Whether an endgame move wins more often than the one with the best average."""
    played = Decision.at(table, state).option_for(move)
    chances = win_chances_beside_points(table, state, played) if played else None
    return chances is not None and chances[0] > chances[1]


def meter(table: Table, state: State) -> tuple[float, ...]:
    """`win_chances`, with a seat that is in its last turn playing to win."""
    chances = win_chances(table, state)
    if not _is_last_turn(state) or state.phase not in (Phase.READY, Phase.CHOOSING):
        return chances
    if state.phase is Phase.READY:
        turn = winning_turn(table, state.cards, state.turn)
        own = _as_share(float(chance_before_rolling(table.positions, turn, turn.throws)))
    else:
        own = _as_share(max(_chances(Decision.at(table, state), state).values()))
    rivals = [chance * (seat != state.turn) for seat, chance in enumerate(chances)]
    if not sum(rivals):
        return chances
    return tuple(
        own if seat == state.turn else (1 - own) * chance / sum(rivals) for seat, chance in enumerate(rivals)
    )
