"""Dice and a card from the command line. What no game could reach is refused."""

import re
from argparse import Namespace
from itertools import combinations_with_replacement

from game.cli.values import MAX_TOTAL, whole_number
from game.i18n import _
from game.rules import NUMBERS, STAR, Card, Dice, RuleSet, parse_dice
from game.rules.fields import not_one_of, word
from game.text import BadInput, excerpt

_EXTRA = "extra"
_LISTED_SCORES = 8


def position_of(args: Namespace, rules: RuleSet) -> tuple[Card, Dice]:
    dice = _dice(rules, " ".join(args.dice))
    return _card(rules, ",".join(args.card)), dice


def _dice(rules: RuleSet, text: str) -> Dice:
    dice = parse_dice(text, rules.dice)
    for die, value in enumerate(dice):
        if value == STAR and not rules.wild_dice:
            raise BadInput(_("these rules have no wild dice, so no die shows *; try --rules wild"))
        if value == STAR and not rules.is_wild_die(die):
            message = _("die {die} is not wild and can't show *; the wild dice come last, from die {first}")
            raise BadInput(message.format(die=die + 1, first=rules.dice - rules.wild_dice + 1))
        if value != STAR and rules.value_of(die, value) == STAR:
            message = _("die {die} is wild, with a star in place of {face}; write * for it")
            raise BadInput(message.format(die=die + 1, face=value))
    return dice


def _card(rules: RuleSet, text: str) -> Card:
    given = _entries(rules, text)
    scores = tuple(given.pop(box.id, None) for box in rules.boxes)
    card = Card(scores, given.get(_EXTRA, 0))
    if card.full:
        raise BadInput(_("--card: every box is written, so the game is over"))
    _check_order(rules, card)
    for box, score in enumerate(scores):
        if score and rules.is_locked(card, box):
            message = _("--card: {box} can score only once {needed} holds points")
            raise BadInput(message.format(box=rules.boxes[box].id, needed=rules.boxes[box].needs))
        if score is not None:
            _check(rules.boxes[box].id, score, _possible_scores(rules, card, box))
    _check(_EXTRA, card.extra, _possible_extras(rules, card))
    return card


def _check_order(rules: RuleSet, card: Card) -> None:
    for following in rules.boxes_in_turn(card.written):
        column = rules.boxes[following].column
        written = [box for box in rules.column_boxes(column) if card.scores[box] is not None]
        if rules.orders[column] == "down" and any(box > following for box in written):
            message = _("--card: these boxes go from top to bottom, but {box} is still open")
        elif rules.orders[column] == "up" and any(box < following for box in written):
            message = _("--card: these boxes go from bottom to top, but {box} is still open")
        else:
            continue
        raise BadInput(message.format(box=rules.boxes[following].id))


def _entries(rules: RuleSet, text: str) -> dict[str, int]:
    ids = [box.id for box in rules.boxes] + ([_EXTRA] if rules.extra_bonus else [])
    given: dict[str, int] = {}
    for entry in filter(str.strip, re.split("[,;]", text)):
        name, equals, score = entry.partition("=")
        if not equals:
            message = _("--card: '{entry}' must be a box and its score, such as ones=3")
            raise BadInput(message.format(entry=excerpt(entry)))
        if word(name) not in ids:
            raise not_one_of("--card", name.strip(), ids)
        if word(name) in given:
            raise BadInput(_("{key}: is given twice").format(key=f"--card {word(name)}"))
        given[word(name)] = whole_number(f"--card {word(name)}", score, 0, MAX_TOTAL)
    return given


def _check(name: str, score: int, possible: set[int]) -> None:
    if score not in possible:
        nearby = sorted(sorted(possible, key=lambda other: abs(other - score))[:_LISTED_SCORES])
        scores = ", ".join(map(str, nearby))
        if len(nearby) < len(possible):
            message = _("--card: {box}={score} is impossible; the nearest it can hold are {scores}")
        else:
            message = _("--card: {box}={score} is impossible; it can hold {scores}")
        raise BadInput(message.format(box=name, score=score, scores=scores))


def _possible_scores(rules: RuleSet, card: Card, box: int) -> set[int]:
    wild_values = {rules.value_of(rules.dice - 1, face) for face in NUMBERS}
    rolls = [
        ordinary + wild
        for ordinary in combinations_with_replacement(NUMBERS, rules.dice - rules.wild_dice)
        for wild in combinations_with_replacement(wild_values, rules.wild_dice)
    ]
    others = card.written & ~(1 << box)
    first_throws = (True, False) if rules.rolls > 1 else (True,)
    scores = {
        rules.score(box, dice, joker, first_throw)
        for dice in rolls
        for joker in {False, rules.joker_scores(others, dice)}
        for first_throw in first_throws
    }
    return scores | {0} if box in rules.needed_boxes else scores


def _possible_extras(rules: RuleSet, card: Card) -> set[int]:
    each = rules.extra(card, (STAR,) * rules.dice)
    later_turns = card.written.bit_count() - len(rules.five_alike_boxes)
    return {0, *(each * repeats for repeats in range(later_turns + 1))}
