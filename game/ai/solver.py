"""Backward induction over every position of a rule set, shared with a second process when it is long."""

import os
from collections.abc import Callable

from game.ai.blocks import BlockSolver, waves
from game.ai.partner import Partner, halve
from game.ai.positions import Positions
from game.ai.table import Table
from game.rules import RuleSet

Progress = Callable[[float], None]

# Positions × keeps × rolls: more than any built-in rule set has. A shorter solve isn't worth a second core.
_LONG = 2e9


def solve(rules: RuleSet, progress: Progress | None = None) -> Table:
    """`progress` is told the share that is done, and may raise to cancel."""
    positions = Positions(rules)
    if _is_long(positions) and _usable_cores() > 1:
        with Partner(rules) as partner:
            return solve_with(partner, positions, progress)
    return solve_with(None, positions, progress)


def solve_with(partner: Partner | None, positions: Positions, progress: Progress | None = None) -> Table:
    """The table is the same to the bit with a partner, without one, and with one that stops half way."""
    solver, in_order = BlockSolver(positions), waves(positions)
    total, done = sum(solver.pairs(*block).size for wave in in_order for block in wave), 0

    def report(block_size: int) -> None:
        nonlocal done
        done += block_size
        if progress:
            progress(done / total)

    for wave in in_order:
        ours, theirs = halve(solver, wave)
        for block in ours:
            solver.solve_block(*block)
            report(solver.pairs(*block).size)
        received = partner is not None and partner.exchange(solver, ours, theirs)
        for block in theirs:
            if not received:
                solver.solve_block(*block)
            report(solver.pairs(*block).size)
    return solver.table()


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _is_long(positions: Positions) -> bool:
    rules, (rows, columns) = positions.rules, positions.shape
    return not rules.forced_order and rows * columns * len(positions.hands.hands) * rules.rolls > _LONG
