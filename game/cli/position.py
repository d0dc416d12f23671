"""Dice and a card from the command line. What no game could reach is refused."""

import re
from argparse import Namespace
from itertools import combinations_with_replacement

from game.cli.values import MAX_TOTAL, whole_number
from game.i18n import _
from game.rules import DICE_COUNT, NUMBERS, STAR, Card, Dice, RuleSet, five_alike, parse_dice
from game.rules.fields import not_one_of, word
from game.text import BadInput, excerpt

_EXTRA = "extra"
_LISTED_SCORES = 8


def position_of(args: Namespace, rules: RuleSet) -> tuple[Card, Dice]:
    dice = _dice(rules, " ".join(args.dice))
    return _card(rules, ",".join(args.card)), dice


def _dice(rules: RuleSet, text: str) -> Dice:
    dice = parse_dice(text)
    for die, value in enumerate(dice):
        if value == STAR and not rules.wild_dice:
            raise BadInput(_("these rules have no jokers, so no die shows *; try --rules wild"))
        if value == STAR and not rules.is_joker_die(die):
            message = _("die {die} is no joker and can't show *; the jokers come last, from die {first}")
            raise BadInput(message.format(die=die + 1, first=DICE_COUNT - rules.wild_dice + 1))
        if value != STAR and rules.value_of(die, value) == STAR:
            message = _("die {die} is a joker, with a star in place of {face}; write * for it")
            raise BadInput(message.format(die=die + 1, face=value))
    return dice


def _card(rules: RuleSet, text: str) -> Card:
    given = _entries(rules, text)
    scores = tuple(given.pop(box.id, None) for box in rules.boxes)
    card = Card(scores, given.get(_EXTRA, 0))
    if card.full:
        raise BadInput(_("--card: every box is written, so the game is over"))
    if rules.forced_order and card.written >> card.open_boxes[0]:
        message = _("--card: these rules go from top to bottom, but {box} is still open")
        raise BadInput(message.format(box=rules.boxes[card.open_boxes[0]].id))
    for box, score in enumerate(scores):
        if score is not None:
            _check(rules.boxes[box].id, score, _possible_scores(rules, card, box))
    _check(_EXTRA, card.extra, _possible_extras(rules, card))
    return card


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
    joker_values = {rules.value_of(DICE_COUNT - 1, face) for face in NUMBERS}
    rolls = [
        ordinary + jokers
        for ordinary in combinations_with_replacement(NUMBERS, DICE_COUNT - rules.wild_dice)
        for jokers in combinations_with_replacement(joker_values, rules.wild_dice)
    ]
    others = card.written & ~(1 << box)
    as_joker = (dice for dice in rolls if five_alike(dice) and rules.joker_scores(others, dice))
    return {rules.score(box, dice) for dice in rolls} | {rules.score(box, dice, True) for dice in as_joker}


def _possible_extras(rules: RuleSet, card: Card) -> set[int]:
    box = rules.five_alike_box
    turns = card.written.bit_count() if box is not None and card.scores[box] else 1
    return {rules.extra_bonus * repeats for repeats in range(turns)}
