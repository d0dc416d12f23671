"""Which table a rule set gets, and from where: the disk, solving or training."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from game.ai.solver import files
from game.ai.solver.estimate.model import first_guess
from game.ai.solver.estimate.training import trained, untrained
from game.ai.solver.exact.layout import TableLayout
from game.ai.solver.exact.solving import solve_exactly
from game.ai.solver.positions import Positions
from game.ai.solver.table import Progress, Table
from game.rules import BUILT_IN, RuleSet, built_in

TRAINING_SECONDS = 40
_STOPGAP_SECONDS = 1  # of training, where the exact table is on its way
_QUICK_TO_READ = 3e6  # values of a table


def solve(rules: RuleSet, progress: Progress | None = None) -> Table:
    """Makes the exact table if one fits, or else an estimate. `progress` may raise to cancel."""
    return get_table(rules, None, progress, fresh=True, however_long=True)


def get_table(
    rules: RuleSet,
    folder: Path | None,
    progress: Progress | None = None,
    fresh: bool = False,
    however_long: bool = False,
) -> Table:
    """Loads the best table, or makes and stores it. One that can't be stored is made again next time.

    An exact table that would take minutes is solved only if it is wanted `however_long` that takes.
    """
    layout = TableLayout(Positions(rules))
    if not fresh and (table := files.read_table(layout, folder)):
        return table
    if layout.fits if however_long else layout.is_solved_unasked:
        return _stored(solve_exactly(layout, progress), folder)
    if not fresh and (estimate := files.read_estimate(layout.positions, folder)):
        return estimate
    *_weaker, estimate = trained(first_guess(layout.positions), TRAINING_SECONDS, progress)
    return _stored(estimate, folder)


def stronger_tables(rules: RuleSet, folder: Path | None, progress: Progress | None = None) -> Iterator[Table]:
    """A table to play with at once, and then better ones, up to that of `get_table`."""
    layout = TableLayout(Positions(rules))
    if layout.size * layout.planes <= _QUICK_TO_READ and (table := files.read_table(layout, folder)):
        yield table
        return
    stored = files.read_estimate(layout.positions, folder)
    estimate = stored or untrained(first_guess(layout.positions))
    yield estimate
    if table := files.read_table(layout, folder):
        yield table
    elif layout.is_solved_unasked:
        if not stored:
            yield from trained(estimate.model, _STOPGAP_SECONDS, progress and (lambda _share: progress(0)))
        yield _stored(solve_exactly(layout, progress), folder)
    elif not stored:
        for better in trained(estimate.model, TRAINING_SECONDS, progress):
            yield better
        _stored(better, folder)


def load_table(rules: RuleSet, folder: Path | None) -> Table | None:
    """A shipped or cached exact table; None when there is none, or it is damaged."""
    return files.read_table(TableLayout(Positions(rules)), folder)


def stored_par(rules: RuleSet, folder: Path | None) -> float | None:
    """The points of `read_par`."""
    par = files.read_par(rules, folder)
    return par.points if par else None


def write_built_in_tables(folder: Path) -> list[Path]:
    """Solves the built-in rule sets that have a table. An installer ships them as the resource `tables`."""
    layouts = (TableLayout(Positions(built_in(name))) for name in BUILT_IN)
    paths = (files.write(solve_exactly(layout), folder) for layout in layouts if layout.is_solved_unasked)
    return list(dict.fromkeys(paths))


def _stored(table: Table, folder: Path | None) -> Table:
    if folder is not None:
        with contextlib.suppress(OSError):
            files.write(table, folder)
    return table
