"""Backward induction over every position of a rule set."""

from collections.abc import Callable

from game.ai.solver.blocks import BlockSolver, waves
from game.ai.solver.positions import Positions
from game.ai.solver.table import Table
from game.rules import RuleSet

Progress = Callable[[float], None]


def solve(rules: RuleSet, progress: Progress | None = None) -> Table:
    """`progress` is told the share that is done, and may raise to cancel."""
    positions = Positions(rules)
    solver, blocks = BlockSolver(positions), [block for wave in waves(positions) for block in wave]
    total, done = sum(solver.pairs(*block).size for block in blocks), 0
    for block in blocks:
        solver.solve_block(*block)
        done += solver.pairs(*block).size
        if progress:
            progress(done / total)
    return solver.table()
