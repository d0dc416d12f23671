"""Cards and scores by box id."""

from game.rules import Card, parse_dice

UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]


def card(rules, **scores):
    assert None not in map(rules.box_index, scores)
    return Card(tuple(scores.get(box.id) for box in rules.boxes))


def options(rules, dice, first_throw=False, **written):
    found = rules.options(card(rules, **written), parse_dice(dice, rules.dice), first_throw)
    return {rules.boxes[index].id: points for index, points in found.items()}
