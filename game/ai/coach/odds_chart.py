"""The odds of each big combination, from dice that are one or two short of it."""

from typing import NamedTuple

from game.ai.solver.hands import NO_KEEP
from game.ai.solver.odds import spending_on
from game.ai.solver.table import Table
from game.rules import NUMBERS, PATTERNS, Dice

_MOST_THROWS = 3


class HoldOdds(NamedTuple):
    held: Dice
    chances: tuple[float, ...]  # with one throw left, with two, and so on


class BoxOdds(NamedTuple):
    box: int
    whole_turn: float
    holds: tuple[HoldOdds, ...]


def odds_chart(table: Table) -> list[BoxOdds]:
    """The chances of scoring in a box by going all out for it. A box that waits for another is left out."""
    rules, hands, outcomes = table.rules, table.positions.hands, table.positions.outcomes

    def chance(box: int, keep: int, throws: int) -> float:
        return spending_on(outcomes, box, outcomes.score > 0, keep, throws)

    chart = []
    for row, box in enumerate(rules.rows):
        if box.number or box.needs or box.pattern == "any":
            continue
        holds, example = [], PATTERNS[box.pattern].example
        for count in (len(example) - 1, len(example) - 2):
            # Only ordinary dice are held, and those come first.
            if 2 <= count <= rules.dice - rules.wild_dice and rules.rolls > 1:
                dice = rules.values_of((*example[:count], *NUMBERS)[: rules.dice])
                keep = hands.row_of(dice, tuple(die < count for die in range(rules.dice)))
                throws = range(1, min(rules.rolls, _MOST_THROWS + 1))
                holds.append(HoldOdds(example[:count], tuple(chance(row, keep, each) for each in throws)))
        chart.append(BoxOdds(row, chance(row, NO_KEEP, rules.rolls), tuple(holds)))
    return chart
