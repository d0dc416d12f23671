"""In a seat's last turn against others, the move with the best average may be a certain loss."""

from game.ai.champion import winning_turn
from game.ai.chances import win_chances
from game.ai.choices import Decision
from game.ai.table import Table
from game.ai.turn import Option
from game.engine import Phase, State

# A smaller gain is not worth telling a player to give up points for.
_WORTH_A_RISK = 0.005


def chances_by_move(table: Table, state: State) -> dict[Option, float]:
    """Each move's chance to win, best first. Empty unless they disagree with the best average."""
    if state.phase is not Phase.CHOOSING or len(state.cards) == 1 or len(state.card.open_boxes) > 1:
        return {}
    decision = Decision.at(table, state)
    chances = winning_turn(table, state.cards, state.turn).options(decision.roll, state.rolls_left)
    if max(chances.values()) - chances[decision.best(decision.perfect)] < _WORTH_A_RISK:
        return {}
    # Rounding drops the sliver by which the champion prefers points among equal chances.
    ranked = sorted(chances, key=lambda option: -chances[option])
    return {option: min(round(chances[option], 6), 1.0) for option in ranked}


def meter(table: Table, state: State) -> tuple[float, ...]:
    """`win_chances`, with the seat that is deciding its last turn playing to win."""
    chances, moves = win_chances(table, state), chances_by_move(table, state)
    if not moves:
        return chances
    own, others = max(moves.values()), 1 - chances[state.turn]
    share = (1 - own) / others if others > 0 else 0.0
    return tuple(own if seat == state.turn else chance * share for seat, chance in enumerate(chances))
