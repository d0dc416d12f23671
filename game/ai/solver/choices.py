"""Moves as the rest of the game sees them."""

from dataclasses import dataclass

from game.ai.solver.chances import against_total, chances_by_outcome
from game.ai.solver.table import Table
from game.ai.solver.turn import Option, Turn, perfect_turn
from game.engine import Roll, State, Write
from game.rules import DICE_COUNT, Card, Dice

NONE_HELD = (False,) * DICE_COUNT


@dataclass(frozen=True)
class Choice:
    """Hold `held`, which shows `keep`, and throw the rest; or write `box`."""

    keep: Dice | None
    held: tuple[bool, ...] | None
    box: int | None
    expected: float  # the final total, playing on for the best average
    win: float | None = None
    points: int = 0  # what `box` scores
    jokers: Dice = ()  # those of `keep` that are joker dice


class Decision:
    """A card, and dice that have landed."""

    def __init__(
        self, table: Table, card: Card, dice: Dice, rolls_left: int, held: tuple[bool, ...] = NONE_HELD
    ) -> None:
        self.table, self.card, self.dice, self.rolls_left, self.held = table, card, dice, rolls_left, held
        self.position = table.positions.of(card)
        self.roll = table.positions.hands.row_of(dice)
        self.perfect = perfect_turn(table, self.position)

    @classmethod
    def at(cls, table: Table, state: State) -> "Decision":
        return cls(table, state.card, state.dice, state.rolls_left, state.held)

    def best(self, turn: Turn) -> Option:
        return turn.best(self.roll, self.rolls_left)

    def outcome_of(self, box: int) -> int | None:
        """None when the dice may not be written there."""
        boxes = self.table.positions.outcomes.box
        return next((o.outcome for o in self.perfect.options(self.roll, 0) if boxes[o.outcome] == box), None)

    def option_for(self, move: Roll | Write) -> Option | None:
        """None when the move is not legal."""
        if isinstance(move, Write):
            outcome = self.outcome_of(move.box)
            return None if outcome is None else Option(None, outcome)
        if not self.rolls_left or all(self.held):
            return None
        return Option(self.table.positions.hands.row_of(self.dice, self.held))

    def ranked(self) -> dict[Option, float]:
        """Every legal move with its points to come. The expert's move is first."""
        options, best = self.perfect.options(self.roll, self.rolls_left), self.best(self.perfect)
        return dict(sorted(options.items(), key=lambda item: (item[0] != best, -item[1])))

    def choice(self, option: Option, win: float | None = None) -> Choice:
        positions = self.table.positions
        expected = self.table.rules.total(self.card) + self.perfect.value(option, self.rolls_left)
        if option.keep is None:
            box, points = positions.outcomes.box[option.outcome], positions.outcomes.score[option.outcome]
            return Choice(None, None, int(box), expected, win, int(points))
        held = positions.hands.held_for(option.keep, self.dice, self.held)
        _ordinary, jokers = positions.hands.hands[option.keep]
        return Choice(positions.hands.values[option.keep], held, None, expected, win, jokers=jokers)


def advise(table: Table, card: Card, dice: Dice, rolls_left: int, against: int | None = None) -> list[Choice]:
    """Every legal move, best first: by expected total, or by the chance to beat a finished total."""
    if card.full:
        return []
    decision = Decision(table, card, dice, rolls_left)
    if against is None:
        return [decision.choice(option) for option in decision.ranked()]
    chances = chances_by_outcome(table, card, against_total(against))
    wins = Turn(table.positions.outcomes, decision.position.key, chances).options(decision.roll, rolls_left)
    # Rounded, so that equal chances are ranked by points and not by the last bit.
    wins = {option: min(round(wins[option], 12), 1.0) for option in decision.ranked()}
    return [decision.choice(*item) for item in sorted(wins.items(), key=lambda item: -item[1])]
