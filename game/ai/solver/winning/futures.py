"""Every way that the last few turns of a card can go: exact odds, and exact play for a win."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.solver.hands import NO_KEEP, DiceHands
from game.ai.solver.menu import menus_of
from game.ai.solver.positions import STAGE_BITS, Position, Positions, Successors, distinct
from game.ai.solver.table import Table
from game.ai.solver.turn import Option, Turn
from game.ai.solver.winning.finals import Finals
from game.rules import five_alike

# From final totals to the chance of winning with each.
Utility = Callable[[np.ndarray], np.ndarray]

_BATCH_VALUES = 50_000  # keeps times nodes: what fits the cache
_ROUNDING = 1e-14

# A node is a card between turns, as one integer: its index in some codes, its saved rolls and its total.
_SAVED_BITS, _TOTAL_BITS = 10, 24


def _node(index: np.ndarray, saved: int | np.ndarray, total: np.ndarray) -> np.ndarray:
    return (index << _SAVED_BITS | saved) << _TOTAL_BITS | total


def _index(nodes: np.ndarray) -> np.ndarray:
    return nodes >> _SAVED_BITS + _TOTAL_BITS


def _saved(nodes: np.ndarray) -> np.ndarray:
    return nodes >> _TOTAL_BITS & 2**_SAVED_BITS - 1


def _total(nodes: np.ndarray) -> np.ndarray:
    return nodes & 2**_TOTAL_BITS - 1


class _Branching(NamedTuple):
    """Nodes with the same boxes to choose from and the same saved rolls, and what becomes of them."""

    position: Position  # of one of them
    part: np.ndarray
    outcomes: np.ndarray
    children: np.ndarray  # [outcome, node], with no saved rolls


def _branchings(
    positions: Positions, codes: np.ndarray, nodes: np.ndarray, successors: Successors
) -> Iterator[_Branching]:
    kinds = distinct(codes >> STAGE_BITS)[1][_index(nodes)] << _SAVED_BITS | _saved(nodes)
    for kind in np.unique(kinds):
        part = np.flatnonzero(kinds == kind)
        some = nodes[part]
        position = Position(tuple(codes[_index(some[0])].tolist()), int(_saved(some[0])))
        outcomes = menus_of(positions, position).possible(positions.outcomes.count)
        where = outcomes[:, None], _index(some)
        children = _node(successors.of_outcome[where], 0, _total(some) + successors.gain[where])
        yield _Branching(position, part, outcomes, children)


@lru_cache(maxsize=4)
def all_alike(hands: DiceHands) -> np.ndarray:
    """For each roll, whether it wins at once as a first throw, where the rules say so."""
    return np.array([bool(five_alike(dice)) for dice in hands.rolls])


def chance_before_rolling(positions: Positions, turn: Turn, throws: int) -> np.ndarray:
    """For a turn whose worth is the chance of winning."""
    chances = turn.first_rolls(throws)
    if positions.rules.first_throw_wins:
        chances = np.where(all_alike(positions.hands), 1.0, chances.T).T
    return positions.hands.first_throw @ chances


def best_chances(
    positions: Positions, position: Position, total: int, outcomes: np.ndarray, utility: Utility
) -> np.ndarray:
    """[rolls left, each of `outcomes`] -> the most utility that can be expected after ending the turn so."""
    codes, of_outcome, gain = positions.successors(position.codes).merged()
    nodes = _node(of_outcome[outcomes, 0], 0, total + gain[outcomes, 0])
    return _best_chances(positions, codes, nodes, positions.saves_after(position.saved + 1), utility)


def _best_chances(
    positions: Positions, codes: np.ndarray, nodes: np.ndarray, saves: int, utility: Utility
) -> np.ndarray:
    """[saved rolls, node]; one row serves for all on a full card."""
    if not positions.open_count(codes):
        return utility(_total(nodes))[None]
    nodes, back = np.unique(nodes, return_inverse=True)
    successors = positions.successors(codes).merged()
    branchings = list(_branchings(positions, codes, nodes, successors))
    children = np.concatenate([each.children.ravel() for each in branchings])
    later = _best_chances(positions, successors.codes, children, positions.saves_after(saves), utility)
    chances = np.empty((saves, len(nodes)))
    for each in branchings:
        worth, later = np.split(later, [each.children.size], axis=1)
        chances[:, each.part] = _turn_values(positions, each, worth.reshape(-1, len(each.part)), saves)
    return chances[:, back]


def _turn_values(positions: Positions, branching: _Branching, worth: np.ndarray, saves: int) -> np.ndarray:
    """Many nodes face the same stakes, such as all that have won already. Each kind is worked out once."""
    stakes, back = distinct(worth.T)
    stakes = stakes.T.reshape(-1, len(branching.outcomes), len(stakes))
    values = _by_one_plan(positions, branching, stakes, saves)
    return (_by_own_plans(positions, branching, stakes, saves) if values is None else values)[:, back]


def _by_own_plans(positions: Positions, branching: _Branching, stakes: np.ndarray, saves: int) -> np.ndarray:
    values, size = [], max(_BATCH_VALUES // len(positions.hands.hands), 16)
    for start in range(0, stakes.shape[-1], size):
        some = stakes[..., start : start + size]
        batch = np.zeros((len(some), positions.outcomes.count, some.shape[-1]))
        batch[:, branching.outcomes] = some
        turn = Turn(positions, branching.position, batch)
        values.append([chance_before_rolling(positions, turn, turn.throws + saved) for saved in range(saves)])
    return np.concatenate(values, axis=1)


def _by_one_plan(
    positions: Positions, branching: _Branching, stakes: np.ndarray, saves: int
) -> np.ndarray | None:
    """A last turn for Sixes or for a straight is played the same, whatever the stakes. None for other turns.

    Stakes that rise with the outcome are a sum of steps. If a single plan is the best for every step, it is
    the best for all such sums.
    """
    rows, outcomes, kinds = stakes.shape
    if rows > 1 or kinds < 4 * outcomes or positions.open_count(branching.position.codes) > 1:
        return None
    rises = np.diff(stakes[0], axis=0, prepend=0)
    if rises.min() < -_ROUNDING:
        return None
    steps = np.tri(outcomes)
    probes = np.column_stack([np.zeros(outcomes), steps.mean(axis=1), steps])
    values = _by_own_plans(positions, branching, probes[None], saves)
    nothing, together, each = np.split(values, [1, 2], axis=1)
    if (each.mean(axis=1, keepdims=True) - together).max() > _ROUNDING:
        return None
    return nothing + (each - nothing) @ rises


def final_totals(table: Table, position: Position, total: int, endings: np.ndarray) -> Finals:
    """When play for the best average follows a turn."""
    positions = table.positions
    codes, of_outcome, gain = positions.successors(position.codes).merged()
    saved, outcomes = np.nonzero(endings)
    nodes, chances = (
        _node(of_outcome[outcomes, 0], saved, total + gain[outcomes, 0]),
        endings[saved, outcomes],
    )
    while positions.open_count(codes):
        nodes, back = np.unique(nodes, return_inverse=True)
        chances, successors = np.bincount(back, chances), positions.successors(codes).merged()
        worth = table.turn_worths(codes, int(_saved(nodes).max()))
        children, child_chances = [], []
        for each in _branchings(positions, codes, nodes, successors):
            cards, back = np.unique(_index(nodes[each.part]), return_inverse=True)
            turn = Turn(positions, each.position, worth.take(cards, axis=2))
            flow = (
                turn.endings(Option(NO_KEEP), turn.throws)[:, each.outcomes][..., back] * chances[each.part]
            )
            saved, outcomes, which = np.nonzero(flow)
            children.append(each.children[outcomes, which] | saved << _TOTAL_BITS)
            child_chances.append(flow[saved, outcomes, which])
        codes, nodes, chances = successors.codes, np.concatenate(children), np.concatenate(child_chances)
    totals, back = np.unique(_total(nodes), return_inverse=True)
    return Finals(totals, np.bincount(back, chances))
