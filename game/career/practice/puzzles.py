"""A position with its right answers."""

from dataclasses import dataclass

from game.career.practice.themes import Theme
from game.engine import Phase, Roll, State, Write
from game.rules import Card, Dice, RuleSet

LEVELS = 5


@dataclass(frozen=True)
class Puzzle:
    state: State  # with other cards than the solver's only where it asks for the best chance to win
    answers: tuple[str, ...]  # equally good; see `answer_of`
    theme: Theme
    level: int  # from 1 to LEVELS


def answer_of(state: State, move: Roll | Write) -> str:
    """A move as it is stored: `box:ones`, or `keep:566`. Held wild dice follow a plus."""
    if isinstance(move, Write):
        return f"box:{state.rules.boxes[move.box].id}"
    held = sorted(
        (state.rules.is_wild_die(die), value) for die, value in enumerate(state.dice) if state.held[die]
    )
    return "keep:" + "".join(f"+{value}" if wild else str(value) for wild, value in held)


def set_position(rules: RuleSet, cards: tuple[Card, ...], faces: Dice, rolls_left: int) -> State:
    """The last card's seat has thrown these dice, and holds none."""
    return State(rules, cards, len(cards) - 1, Phase.CHOOSING, rolls_left, faces, (False,) * rules.dice)


def unheld(state: State) -> State:
    return state._replace(held=(False,) * state.rules.dice)
