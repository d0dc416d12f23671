"""Changes to a rule set's card, as the editor makes them. `sense.conflicts` judges the result."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from game.rules.card import Box
from game.rules.library import BUILT_IN, built_in
from game.rules.patterns import PATTERNS
from game.rules.ruleset import Order, RuleSet
from game.rules.wording import hand_name


def with_box(rules: RuleSet, box: Box) -> RuleSet:
    """Puts the box in place of the one with its id."""
    return replace(rules, boxes=tuple(box if row.id == box.id else row for row in rules.rows))


def with_box_at(rules: RuleSet, box: Box, row: int) -> RuleSet:
    """Moves a box to that row, or adds it there."""
    others = [other for other in rules.rows if other.id != box.id]
    return replace(rules, boxes=(*others[:row], box, *others[row:]))


def without_box(rules: RuleSet, box: Box) -> RuleSet:
    """The boxes that needed it need nothing any more."""
    others = (row for row in rules.rows if row.id != box.id)
    return replace(
        rules, boxes=tuple(replace(row, needs="") if row.needs == box.id else row for row in others)
    )


def with_new_box(rules: RuleSet, pattern: str) -> tuple[RuleSet, Box]:
    """Adds a box for that hand, beside its like, and named and paid as the built-in sets do it."""
    names, ids = {row.name for row in rules.rows}, {box.id for box in rules.boxes}
    known = (box for rules_id in BUILT_IN for box in built_in(rules_id).rows if box.pattern == pattern)
    plain = Box(pattern, hand_name(pattern), pattern, "matching")
    model = next((box for box in known if box.name not in names), plain)
    # With an underscore before the number, the id would be that of a box in another column.
    numbered = (f"{model.id}{number}" for number in count(2))
    free_id = model.id if model.id not in ids else next(each for each in numbered if each not in ids)
    box = Box(free_id, model.name, pattern, model.points)
    rank = list(PATTERNS).index
    later = (row for row, other in enumerate(rules.rows) if rank(other.pattern) > rank(pattern))
    return with_box_at(rules, box, next(later, len(rules.rows))), box


def with_columns(rules: RuleSet, columns: Sequence[tuple[int, Order]]) -> RuleSet:
    """Each column as its multiplier and its order."""
    multipliers, orders = zip(*columns, strict=True)
    forced = set(orders) == {"down"}
    return replace(rules, columns=multipliers, column_orders=() if forced else orders, forced_order=forced)
