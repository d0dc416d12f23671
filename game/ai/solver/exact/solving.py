"""Backward induction over every position of a rule set."""

import numpy as np

from game.ai.solver.exact.blocks import BlockSolver, blocks
from game.ai.solver.exact.layout import Layout
from game.ai.solver.pairs import unpaired
from game.ai.solver.table import Progress, Table, ToCome
from game.rules import Card

_AT_A_TIME = 2**16


class ExactTable(Table):
    exact = True

    def __init__(self, layout: Layout, means: np.ndarray, spreads: np.ndarray, sd: float) -> None:
        self.layout = layout
        self.means = means  # float32 [saved rolls, place]: the points to come in perfect solitaire play
        self.spreads = spreads  # float16: their standard deviation
        rules = layout.positions.rules
        start = layout.places(layout.positions.of(rules.empty_card()).codes)[0]
        super().__init__(layout.positions, rules.total(rules.empty_card()) + float(means[0, start]), sd)

    def look_up(self, codes: np.ndarray, saves: int) -> ToCome:
        where = np.minimum(np.arange(saves), self.layout.planes - 1)[:, None], self.layout.places(codes)
        return ToCome(self.means[where], self.spreads[where])

    def is_exact_for(self, card: Card) -> bool:
        return True


def solve_exactly(layout: Layout, progress: Progress | None = None) -> ExactTable:
    """The layout must fit."""
    solver, positions = BlockSolver(layout), layout.positions
    total, done = layout.cards, 0
    for block in blocks(layout):
        solver.solve(block)
        done += block.size
        if progress:
            progress(done / total)
    means = np.empty((layout.planes, layout.size), np.float32)
    spreads = np.empty(means.shape, np.float16)
    for first in range(0, layout.size, _AT_A_TIME):
        part = np.s_[:, first : min(first + _AT_A_TIME, layout.size)]
        means[part], spread = unpaired(solver.pairs[part])
        spreads[part] = np.minimum(spread, np.finfo(np.float16).max)
    start = layout.places(positions.of(positions.rules.empty_card()).codes)
    return ExactTable(layout, means, spreads, float(unpaired(solver.pairs[0, start])[1][0]))
