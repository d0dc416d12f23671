"""To be deleted once the self-check no longer imports it."""

from game.ai.solver.positions import Positions

__all__ = ["Positions"]
