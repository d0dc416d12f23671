"""Makes the estimates that ship with the game: python -m tools.estimates

Run it when a built-in rule set scores differently, or the format changes. It takes a few minutes.
"""

import math
from dataclasses import replace

import numpy as np

from game.ai.solver import files
from game.ai.solver.estimate.estimate import Estimate
from game.ai.solver.estimate.model import first_guess
from game.ai.solver.estimate.training import trained
from game.ai.solver.exact.layout import TableLayout
from game.ai.solver.exact.solving import solve_exactly
from game.ai.solver.positions import Positions
from game.resources import resource
from game.rules import BUILT_IN, built_in

_STEPS_IN_A_POINT = 1024  # finer weights would play no better, and pack far worse


def main() -> None:
    folder = resource(files.BUILT_IN_ESTIMATES)
    for old in folder.glob("*.estimate"):
        old.unlink()
    for rules in map(built_in, BUILT_IN):
        layout = TableLayout(Positions(rules))
        if files.read_estimate(layout.positions, None):
            continue
        *_weaker, best = trained(first_guess(layout.positions), math.inf)
        model = replace(
            best.model, weights=np.round(best.model.weights * _STEPS_IN_A_POINT) / _STEPS_IN_A_POINT
        )
        perfect = solve_exactly(layout).mean if layout.is_solved_unasked else math.nan
        path = files.write(Estimate(model, best.mean, best.sd), folder, perfect)
        print(f"{rules.id}: {best.mean:.2f} of {perfect:.4f}, {path.stat().st_size:,} bytes", flush=True)


if __name__ == "__main__":
    main()
