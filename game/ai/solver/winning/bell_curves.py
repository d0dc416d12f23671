"""The shape of a card's final total while too many boxes are open to work it out.

The mean and the spread are the table's. But points don't come as a bell curve: the bonus and five alike are
lumps that come whole or not at all. So the shape is four bells, one for each way those two can go. On a card
with columns, the lumps are those of the column that counts most.
"""

from collections.abc import Callable

import numpy as np

from game.ai.solver.odds import spending_on
from game.ai.solver.positions import STAGE, Position
from game.ai.solver.table import Table
from game.ai.solver.winning.finals import Finals
from game.rules import Card

_Lump = tuple[float | np.ndarray, np.ndarray]  # points, and the chance of them after each outcome

_CELLS, _FEWEST_CELLS = 160, 40
_CELLS_IN_ALL = 200_000  # to keep it quick where a turn has thousands of ways to end
_TOTALS_IN_A_CELL = 32  # a wider cell is sampled
_REACH = 4.5  # standard deviations
_NARROWEST = 0.2  # points; a bell needs some width, even where nothing is left to luck

# Fitted to the exact chances of the Scandinavian and the classic card.
_BONUS_POWER = 1.35
_BONUS_LUMP = 1.2  # times its points: it comes together with high scores in the upper boxes
_FIVE_ALIKE_EFFORT = 0.45  # a turn's chance of five alike, as a share of its chance when going all out
_MOST_IN_LUMPS = 0.77  # of the variance


class BellCurves:
    """The final totals of some cards, which have `totals` so far."""

    def __init__(
        self,
        table: Table,
        codes: np.ndarray,
        saves: int,
        where: tuple[np.ndarray, np.ndarray],
        totals: np.ndarray,
    ) -> None:
        """`where` is each card's saved rolls, which are fewer than `saves`, and its index in `codes`."""
        to_come, spreads = (part[where].astype(np.float64) for part in table.look_up(codes, saves))
        means = totals + to_come
        variances = np.square(spreads) + _NARROWEST**2
        reach = _REACH * np.sqrt(variances)
        low, high = max(int((means - reach).min()), 0), int((means + reach).max())
        step = (high - low) // min(max(_CELLS_IN_ALL // len(means), _FEWEST_CELLS), _CELLS) + 1
        starts, samples = np.arange(low, high + 1, step), min(step, _TOTALS_IN_A_CELL)
        self._totals = starts[:, None] + (2 * np.arange(samples) + 1) * step // (2 * samples)

        lumps = [_bonus(table, codes, saves, where, to_come), _five_alike(table, codes[where[1]])]
        in_lumps = sum(points**2 * chance * (1 - chance) for points, chance in lumps)
        shrink = np.minimum(_MOST_IN_LUMPS * variances / (in_lumps + 1e-9), 1)
        centres, weights = means[None], np.ones((1, len(means)))
        for points, chance in lumps:
            size = points * np.sqrt(shrink)
            centres = np.concatenate([centres - size * chance, centres + size * (1 - chance)])
            weights = np.concatenate([weights * (1 - chance), weights * chance])
        widths = np.maximum(np.sqrt(variances - shrink * in_lumps), step - 1 + _NARROWEST)
        cells = starts + (step - 1) / 2
        bells = np.exp(-0.5 * np.minimum(np.square((cells - centres[..., None]) / widths[:, None]), 100))
        density = np.einsum("bo,boc->oc", weights, bells)
        self._chances = density / density.sum(axis=1, keepdims=True)  # [card, cell]

    @classmethod
    def of_card(cls, table: Table, card: Card) -> "BellCurves":
        codes, where = table.positions.of(card).codes, (np.array([card.saved]), np.array([0]))
        return cls(table, codes, card.saved + 1, where, np.array([table.rules.total(card)]))

    @classmethod
    def after_turn(
        cls, table: Table, position: Position, total: int, saved: np.ndarray, outcomes: np.ndarray
    ) -> "BellCurves":
        """For each of some ways to end a turn: the rolls that it saves, and its outcome."""
        codes, of_outcome, gain = table.positions.successors(position.codes)
        saves = table.positions.saves_after(position.saved + 1)
        return cls(table, codes, saves, (saved, of_outcome[outcomes, 0]), total + gain[outcomes, 0])

    def expect(self, utility: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
        return self._chances @ utility(self._totals.ravel()).reshape(self._totals.shape).mean(axis=1)

    def finals(self, chances: np.ndarray) -> Finals:
        """Given the chance of each card."""
        samples = self._totals.shape[1]
        return Finals(self._totals.ravel(), np.repeat(chances @ self._chances / samples, samples))


def _bonus(
    table: Table, codes: np.ndarray, saves: int, where: tuple[np.ndarray, np.ndarray], to_come: np.ndarray
) -> _Lump:
    """Its chance is more than the share of it that shows in the mean, because chasing it costs points."""
    positions, rules = table.positions, table.rules
    undecided = (positions.upper.settled[codes & STAGE] != codes & STAGE).any(axis=0)
    if not undecided.any():
        return 0, np.zeros(len(to_come))
    column = int(np.argmax(undecided * rules.columns))
    points, settled = rules.bonus_points * rules.columns[column], codes.copy()
    settled[:, column] = positions.without_bonus(codes[:, column])
    without = table.look_up(settled, saves).means[where]
    share = np.clip((to_come - without) / points, 0, 1)
    return _BONUS_LUMP * points, 1 - (1 - share) ** _BONUS_POWER


def _five_alike(table: Table, codes: np.ndarray) -> _Lump:
    """In its box, or as the extra bonus once that holds points."""
    rules, positions, outcomes = table.rules, table.positions, table.positions.outcomes
    box = rules.five_alike_box
    if box is None:
        return 0, np.zeros(len(codes))
    times = ((codes & positions.written_bits[box] == 0) * rules.columns).max(axis=1)
    extra = rules.extra_bonus * (codes & positions.flag_bits[box]).any(axis=1)
    turns = positions.open_count(codes) if "free" in rules.orders else len(rules.columns)
    in_a_turn = _FIVE_ALIKE_EFFORT * spending_on(outcomes, box, outcomes.score > 0)
    return np.where(times, times * rules.best_score(box), extra), np.full(
        len(codes), 1 - (1 - in_a_turn) ** turns
    )
