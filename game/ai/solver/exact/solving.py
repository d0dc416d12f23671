"""Backward induction over every position of a rule set."""

import numpy as np

from game.ai.solver.exact.blocks import BlockSolver, blocks
from game.ai.solver.exact.layout import TableLayout
from game.ai.solver.pairs import unpaired
from game.ai.solver.table import Progress, Table

_AT_A_TIME = 2**16


def solve_exactly(layout: TableLayout, progress: Progress | None = None) -> Table:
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
    return Table(positions, means, spreads, float(unpaired(solver.pairs[0, start])[1][0]))
