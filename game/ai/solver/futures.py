"""Every way that the last few turns of a card can go: exact odds, and exact play for a win."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from game.ai.solver.hands import NO_KEEP
from game.ai.solver.positions import Position, Positions
from game.ai.solver.table import Table
from game.ai.solver.turn import Turn

# From final totals to the chance of winning with each.
Utility = Callable[[np.ndarray], np.ndarray]

_BATCH_VALUES = 50_000  # keeps times nodes: what fits the cache

# A node is a card between turns, as one integer: key, column and total.
_FIELD_BITS = 20
_FIELD = 2**_FIELD_BITS - 1


def node(key: int | np.ndarray, column: int | np.ndarray, total: int | np.ndarray) -> np.ndarray:
    return (np.asarray(key, np.int64) << _FIELD_BITS | column) << _FIELD_BITS | total


def _key(nodes: np.ndarray) -> np.ndarray:
    return nodes >> 2 * _FIELD_BITS


def _column(nodes: np.ndarray) -> np.ndarray:
    return nodes >> _FIELD_BITS & _FIELD


def _total(nodes: np.ndarray) -> np.ndarray:
    return nodes & _FIELD


class _Branching(NamedTuple):
    """Nodes with the same key, and what becomes of them."""

    key: int
    part: slice
    outcomes: np.ndarray
    children: np.ndarray  # [outcome, node]


def _branchings(positions: Positions, nodes: np.ndarray) -> Iterator[_Branching]:
    """`nodes` is sorted."""
    keys, starts = np.unique(_key(nodes), return_index=True)
    for key, first, last in zip(keys.tolist(), starts, [*starts[1:], len(nodes)], strict=True):
        outcomes = positions.outcomes.possible(key)
        where = _column(nodes[first:last]), outcomes[:, None]
        next_keys = key | positions.outcomes.bits[outcomes, None]
        totals = _total(nodes[first:last]) + positions.gain[where]
        yield _Branching(
            key, slice(first, last), outcomes, node(next_keys, positions.next_column[where], totals)
        )


def _is_full(positions: Positions, nodes: np.ndarray) -> bool:
    return bool(_key(nodes[0]) & positions.outcomes.full == positions.outcomes.full)


def after_turn(positions: Positions, position: Position, total: int) -> np.ndarray:
    """The node that each outcome leads to."""
    keys = position.key | positions.outcomes.bits
    gains = positions.gain[position.column].astype(np.int64)
    return node(keys, positions.next_column[position.column], total + gains)


def best_chances(positions: Positions, nodes: np.ndarray, utility: Utility) -> np.ndarray:
    """The most utility that can be expected from each node. All have as many open boxes."""
    if _is_full(positions, nodes):
        return utility(_total(nodes))
    nodes, back = np.unique(nodes, return_inverse=True)
    branchings = list(_branchings(positions, nodes))
    later = best_chances(positions, np.concatenate([b.children.ravel() for b in branchings]), utility)
    chances = np.empty(len(nodes))
    for key, part, outcomes, children in branchings:
        worth, later = later[: children.size].reshape(children.shape), later[children.size :]
        chances[part] = _turn_values(positions, key, outcomes, worth)
    return chances[back]


def _turn_values(positions: Positions, key: int, outcomes: np.ndarray, worth: np.ndarray) -> np.ndarray:
    """Many nodes face the same stakes, such as all that have won already. Each kind is worked out once."""
    stakes = np.ascontiguousarray(worth.T).view(f"V{worth.itemsize * len(worth)}").ravel()
    _kinds, first, back = np.unique(stakes, return_index=True, return_inverse=True)
    distinct = np.zeros((positions.outcomes.count, len(first)))
    distinct[outcomes] = worth[:, first]
    batch = max(_BATCH_VALUES // len(positions.hands.hands), 32)
    turns = (Turn(positions.outcomes, key, distinct[:, i : i + batch]) for i in range(0, len(first), batch))
    return np.concatenate([turn.before_rolling for turn in turns])[back]


def final_totals(table: Table, nodes: np.ndarray, chances: np.ndarray) -> np.ndarray:
    """The chance of each final total, counted from 0, when perfect solitaire goes on from these nodes."""
    positions = table.positions
    nodes, chances = nodes[chances > 0], chances[chances > 0]
    if _is_full(positions, nodes):
        return np.bincount(_total(nodes), chances)
    nodes, back = np.unique(nodes, return_inverse=True)
    chances = np.bincount(back, chances)
    children, child_chances = [], []
    for branching in _branchings(positions, nodes):
        columns, back = np.unique(_column(nodes[branching.part]), return_inverse=True)
        turn = Turn(positions.outcomes, branching.key, table.worths(branching.key, columns))
        endings = turn.endings(NO_KEEP, table.rules.rolls)[branching.outcomes]
        children.append(branching.children.ravel())
        child_chances.append((endings[:, back] * chances[branching.part]).ravel())
    return final_totals(table, np.concatenate(children), np.concatenate(child_chances))
