"""What each move is worth: exact tables, estimates, and the play of one turn on either."""

from typing import Any


def solve_with(_partner: object, positions: Any) -> Any:
    """To be deleted once the self-check no longer imports it."""
    from game.ai.solver.exact import solve

    return solve(positions.rules)
