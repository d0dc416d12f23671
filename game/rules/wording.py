"""A rule set in words, made from the rule set itself."""

from game.i18n import N_, _, ngettext, pgettext
from game.rules.card import Box, Card
from game.rules.dice import Dice
from game.rules.patterns import five_alike
from game.rules.ruleset import RuleSet

_NEEDS = {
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
    "two_triples": N_("Three alike, and three of another number"),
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
    parts = [ngettext("{count} box", "{count} boxes", len(rules.boxes)).format(count=len(rules.boxes))]
    parts.append(ngettext("{count} roll", "{count} rolls", rules.rolls).format(count=rules.rolls))
    if rules.bonus_points and rules.upper_boxes:
        parts.append(_("+{points} at {at}").format(points=rules.bonus_points, at=rules.bonus_at))
    if rules.wild_dice:
        parts.append(
            ngettext("{count} joker die", "{count} joker dice", rules.wild_dice).format(count=rules.wild_dice)
        )
    if rules.clock:
        parts.append(_("{seconds} s a turn").format(seconds=rules.clock))
    return ", ".join(parts) + "."


def box_name(box: Box) -> str:
    return pgettext(CONTEXT, box.name)


def box_needs(box: Box) -> str:
    return _("Dice that show {number}").format(number=box.number) if box.number else _(_NEEDS[box.pattern])


def box_pays(box: Box) -> str:
    if isinstance(box.points, int):
        return ngettext("{count} point", "{count} points", box.points).format(count=box.points)
    return _("their sum") if box.points == "matching" else _("sum of all five")


def special_rules(rules: RuleSet) -> list[str]:
    """Everything but the boxes, a sentence or two each."""
    turn = ngettext(
        "Throw the dice once, then write them in an open box, even for 0.",
        "Throw up to {rolls} times, holding any dice between throws. Then write one open box, even for 0.",
        rules.rolls,
    )
    lines = [turn.format(rolls=rules.rolls)]
    if rules.forced_order:
        lines.append(_("The boxes are written in order, from top to bottom."))
    if rules.bonus_points and rules.upper_boxes:
        bonus = _("{at} or more in the number boxes earns a bonus of {points}.")
        lines.append(bonus.format(at=rules.bonus_at, points=rules.bonus_points))
    if rules.five_alike_is_full_house:
        lines.append(_("Five alike also count as a full house."))
    if rules.four_alike_is_two_pairs:
        lines.append(_("Four alike also count as two pairs."))
    lines += _five_alike_rules(rules)
    if rules.wild_dice:
        wild = ngettext(
            "{count} die is a joker, with a star in place of {faces}.",
            "{count} dice are jokers, with a star in place of {faces}.",
            rules.wild_dice,
        ).format(count=rules.wild_dice, faces=", ".join(map(str, rules.starred_faces)))
        lines.append(wild + " " + _("A star stands for the number that scores most in the chosen box."))
    if rules.clock:
        clock = _(
            "A turn has {seconds} s of thinking time. At zero the dice go in the topmost open box; "
            "if you have not thrown, they are thrown once."
        )
        lines.append(clock.format(seconds=rules.clock))
    return [*lines, _("When every card is full, the highest total wins.")]


def _five_alike_rules(rules: RuleSet) -> list[str]:
    if rules.five_alike_box is None:
        return []
    extra = _("Once {box} holds points, every further five alike earns {points} extra.")
    jokers = {
        "forced": _(
            "With {box} written, five alike are a joker. They go in their own number box if it is open; "
            "else in a lower box, where full house and straights score in full; else as 0 in a number box."
        ),
        "free": _(
            "With {box} written, five alike are a joker for any open box. Full house and straights "
            "score in full once the dice's own number box is written."
        ),
    }
    lines = [extra if rules.extra_bonus else "", jokers.get(rules.joker, "")]
    box = box_name(rules.boxes[rules.five_alike_box])
    return [line.format(box=box, points=rules.extra_bonus) for line in lines if line]


def restriction(rules: RuleSet, card: Card, dice: Dice) -> str:
    """Why these dice may go only in some boxes, or score as a joker; empty in an ordinary turn."""
    allowed = rules.allowed_boxes(card.written, dice)
    if not allowed:
        return ""
    first = rules.boxes[allowed[0]]
    if rules.forced_order:
        return _("Boxes go in order: {box} is next.").format(box=box_name(first))
    if rules.joker == "forced" and rules.is_repeat_five_alike(card.written, dice):
        if first.number == five_alike(dice):
            return _("Joker: five alike must go in {box} while it is open.").format(box=box_name(first))
        if first.number:
            return _("Joker: no lower box is open, so a number box takes a 0.")
        return _("Joker: five alike must go in a lower box, and score in full.")
    if rules.joker_scores(card.written, dice):
        return _("Joker: full house and straights score in full.")
    return ""
