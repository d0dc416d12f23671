"""The names of a rule set and its parts, and why a box can't be written."""

from game.i18n import N_, _, ngettext, pgettext
from game.rules.card import Box, Card, Points
from game.rules.dice import DICE_COUNT, Dice
from game.rules.patterns import PATTERNS
from game.rules.ruleset import RuleSet

_HANDS = {
    "one_pair": N_("Two alike"),
    "two_pairs": N_("Two different pairs"),
    "three_of_a_kind": N_("Three alike"),
    "four_of_a_kind": N_("Four alike"),
    "five_of_a_kind": N_("Five alike"),
    "full_house": N_("Three alike and a pair"),
    "run_of_four": N_("Any run of four"),
    "run_of_five": N_("Any run of five"),
    "one_to_five": N_("The run 1 to 5"),
    "two_to_six": N_("The run 2 to 6"),
    "three_pairs": N_("Three different pairs"),
    "six_of_a_kind": N_("Six alike"),
    "two_triples": N_("Two different triples"),
    "four_and_two": N_("Four alike and a pair"),
    "one_to_six": N_("The run 1 to 6"),
    "round_run": N_("A run of five; 1 may follow 6"),
    "all_odd": N_("Only odd numbers"),
    "all_even": N_("Only even numbers"),
    "any": N_("Any dice"),
}

# The built-in files' words are translated under this context, so a player's own words stay theirs.
CONTEXT = "rules"


def rules_name(rules: RuleSet) -> str:
    return pgettext(CONTEXT, rules.name)


def rules_description(rules: RuleSet) -> str:
    if rules.description:
        return pgettext(CONTEXT, rules.description)
    parts = [ngettext("{count} box", "{count} boxes", len(rules.rows)).format(count=len(rules.rows))]
    if len(rules.columns) > 1:
        parts.append(_("{count} columns").format(count=len(rules.columns)))
    if rules.dice != DICE_COUNT:
        parts.append(_("{count} dice").format(count=rules.dice))
    parts.append(ngettext("{count} roll", "{count} rolls", rules.rolls).format(count=rules.rolls))
    if rules.saved_rolls:
        parts.append(_("saved rolls"))
    if rules.bonus_points and rules.upper_boxes:
        parts.append(_("+{points} at {at}").format(points=rules.bonus_points, at=rules.bonus_at))
    if rules.wild_dice:
        parts.append(
            ngettext("{count} wild die", "{count} wild dice", rules.wild_dice).format(count=rules.wild_dice)
        )
    if rules.clock:
        parts.append(_("{seconds} s a turn").format(seconds=rules.clock))
    return ", ".join(parts) + "."


def box_name(box: Box) -> str:
    return pgettext(CONTEXT, box.name)


def column_name(rules: RuleSet, column: int) -> str:
    """A short heading, such as "×2" or "↓". Columns that nothing else tells apart are numbered."""
    count = len(rules.columns)
    arrows = [
        {"free": "↑↓", "down": "↓", "up": "↑"}[order] * (set(rules.orders) != {"free"})
        for order in rules.orders
    ]
    times = [f"×{each}" * (set(rules.columns) != {1}) for each in rules.columns]
    names = [arrow + multiplier for arrow, multiplier in zip(arrows, times, strict=True)]
    return names[column] if len(set(names)) == count else f"{column + 1} {names[column]}".strip()


def cell_name(rules: RuleSet, box: int) -> str:
    """A box's name, with its column where the card has several."""
    cell = rules.boxes[box]
    if len(rules.columns) == 1:
        return box_name(cell)
    return _("{box} (column {number})").format(box=box_name(cell), number=cell.column + 1)


def alike_name(count: int) -> str:
    return hand_name("six_of_a_kind" if count == 6 else "five_of_a_kind")


def hand_name(pattern: str) -> str:
    """The dice that a pattern asks for."""
    number = PATTERNS[pattern].number
    return _("Dice that show {number}").format(number=number) if number else _(_HANDS[pattern])


def points_name(points: Points) -> str:
    if isinstance(points, int):
        return ngettext("{count} point", "{count} points", points).format(count=points)
    return _("their sum") if points == "matching" else _("sum of all dice")


def box_pays(box: Box) -> str:
    if isinstance(box.points, int):
        return points_name(box.points + box.plus)
    return points_name(box.points) + (f" + {box.plus}" if box.plus else "")


def box_conditions(rules: RuleSet, box: int) -> str:
    """What else decides a box's points; empty for most boxes."""
    notes = []
    if more := rules.boxes[box].first_throw_plus:
        notes.append(_("{points} more on a turn's first throw.").format(points=more))
    if box in rules.needed_boxes:
        needed = box_name(rules.boxes[rules.needed_boxes[box]])
        if len(rules.columns) == 1:
            notes.append(_("Scores only once {box} holds points.").format(box=needed))
        else:
            notes.append(_("Scores only once {box} holds points in the same column.").format(box=needed))
    return " ".join(notes)


def restriction(rules: RuleSet, card: Card, dice: Dice) -> str:
    """Why these dice may go only in some boxes, or score as a joker; empty in an ordinary turn."""
    if card.full:
        return ""
    if len(rules.columns) == 1 and rules.orders != ("free",):
        return out_of_order(rules, card, 0)
    in_full = rules.joker_scores(card.written, dice)
    if rules.joker == "forced" and rules.is_repeat_five_alike(card.written, dice):
        first = rules.boxes[rules.allowed_boxes(card.written, dice)[0]]
        if first.number == rules.alike_number(dice):
            return _("Joker: these dice must go in {box} while it is open.").format(box=box_name(first))
        if first.number:
            return _("Joker: no lower box can be written, so a number box takes these dice.")
        if in_full:
            return _("Joker: these dice must go in a lower box; full house and straights score in full.")
        return _("Joker: these dice must go in a lower box.")
    return _("Joker: full house and straights score in full.") if in_full else ""


def out_of_order(rules: RuleSet, card: Card, column: int) -> str:
    """Names the box that is next in a column that has an order, and is not yet full."""
    box = next(box for box in rules.boxes_in_turn(card.written) if rules.boxes[box].column == column)
    return _("Boxes go in order: {box} is next.").format(box=cell_name(rules, box))
