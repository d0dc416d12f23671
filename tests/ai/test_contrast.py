"""Every figure and every claim of a contrast is worked out again, from the rules and the table's values."""

import random
import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from game import ai
from game.engine import Roll, Write, start
from game.rules import BUILT_IN, NUMBERS, Card
from game.rules.wording import cell_name

FIGURE = r"(?:about )?([\d.]+)"
CHANCE = r"([\d.]+)%"


class Truth:
    """Plays a card's turn out over every roll. Each way to end has a row of figures, which are averaged."""

    TOTAL, TURN, BONUS, BOXES, ROLLS, SAVED = range(6)  # then, for each box: written, and written with points

    def __init__(self, table, brute, card, most_left):
        self.table, self.brute, self.card, self.rules = table, brute, card, table.rules
        self.ending = cache(self._ending)
        self._offers = cache(self._offered)
        self._after_throw, rolls = [None], self._written(0)
        for left in range(1, most_left + 1):
            self._after_throw.append(brute.chances @ rolls)
            keeps, writes = self._after_throw[left], self._written(left)
            best = brute.inside[np.arange(len(writes)), keeps[brute.inside, 0].argmax(axis=1)]
            rolls = np.where(writes[:, :1] >= keeps[best, :1] - 1e-9, writes, keeps[best])

    def _offered(self):
        rules, card = self.rules, self.card
        kinds = {}
        offers = [
            [
                kinds.setdefault((*each, rules.extra(card, dice)), len(kinds))
                for each in rules.options(card, dice).items()
            ]
            for dice in self.brute.rolls
        ]
        return list(kinds), np.array([(each * len(card.scores))[: len(card.scores)] for each in offers])

    def _written(self, left):
        kinds, offers = self._offers()
        endings = np.array([self.ending(*kind, left * self.rules.saved_rolls) for kind in kinds])
        return endings[offers[np.arange(len(offers)), endings[offers, 0].argmax(axis=1)]]

    @cache  # noqa: B019
    def _to_come(self, scores, saves):
        """With the bonus to play for, and without: as if an upper box had settled it."""
        positions = self.table.positions
        codes = positions.of(Card(scores)).codes
        return self.table.look_up(np.vstack([codes, positions.without_bonus(codes)]), saves).means.astype(
            float
        )

    def _ending(self, box, score, extra, saved):
        rules, card = self.rules, self.card
        after = Card((*card.scores[:box], score, *card.scores[box + 1 :]), card.extra + extra)
        alike = (
            after.scores
            if rules.boxes[box].number
            else (*card.scores[:box], min(score, 1), *card.scores[box + 1 :])
        )
        to_come = self._to_come(alike, rules.turn_rolls(card) if rules.saved_rolls else 1)
        (whole, without), boxes = to_come[saved], to_come[0, 1]
        bonus = rules.bonus(after) - rules.bonus(card) + whole - without
        used = np.eye(len(card.scores))[box]
        turn = score * rules.multiplier(box) + extra
        return np.array(
            [
                rules.total(after) + whole,
                turn,
                bonus,
                boxes,
                without - boxes,
                saved,
                *used,
                *used * (score > 0),
            ]
        )

    def of(self, state, choice):
        if choice.box is not None:
            extra, saved = self.rules.extra(state.card, state.dice), state.rolls_left * self.rules.saved_rolls
            return self.ending(choice.box, state.options[choice.box], extra, saved)
        return self._after_throw[state.rolls_left][
            self.brute.row_of(self.brute.kept(state.dice, choice.held))
        ]


def assert_is_true(sentence, rules, mine, best):
    lost, names = best - mine, {cell_name(rules, box): box for box in range(len(rules.boxes))}

    def says(pattern):
        nonlocal found
        found = re.fullmatch(pattern, sentence)
        return found

    def agree(*pairs):
        for text, value in pairs:
            assert abs(float(text) - value) <= 0.5 * 10 ** -len(text.partition(".")[2]) + 0.011, sentence

    def used(who, name, scoring=False):
        return 100 * who[6 + len(names) * scoring + names[name]]

    found = None
    if says(r"No move (is|seems) better\."):
        assert lost[Truth.TOTAL] < 0.006
    elif says(rf"This costs {FIGURE} points on average\."):
        agree((found[1], lost[Truth.TOTAL]))
    elif says(rf"It (does score more|scores less) this turn, {FIGURE} against {FIGURE} on average(.*)\."):
        assert (lost[Truth.TURN] > 0) == (found[1] == "scores less")
        agree((found[2], mine[Truth.TURN]), (found[3], best[Truth.TURN]))
        if found[4]:
            name, chance = re.fullmatch(
                rf": the best move goes on to score in (.+) {CHANCE} of the time", found[4]
            ).groups()
            agree((chance, used(best, name, scoring=True)))
            assert used(best, name, scoring=True) > used(mine, name, scoring=True)
    elif says(rf"It leaves the card worse placed for the bonus(?:es)?, by {FIGURE} points\."):
        agree((found[1], lost[Truth.BONUS]))
    elif says(rf"It does leave the card better placed for the bonus, by {FIGURE} points\."):
        agree((found[1], -lost[Truth.BONUS]))
    elif says(rf"It does leave better boxes open, by {FIGURE} points\."):
        agree((found[1], -lost[Truth.BOXES]))
    elif says(rf"It does gain {FIGURE} points in saved rolls\."):
        agree((found[1], -lost[Truth.ROLLS]))
    elif says(rf"The boxes that it leaves open are worth {FIGURE} points less\."):
        agree((found[1], lost[Truth.BOXES]))
    elif says(rf"It uses up (.+), so the boxes left open are worth {FIGURE} points less\."):
        agree((found[2], lost[Truth.BOXES]))
        assert used(mine, found[1]) == 100 > used(best, found[1])
    elif says(rf"It uses up (.+) more often, {CHANCE} against {CHANCE}, and .* worth {FIGURE} points less\."):
        agree(
            (found[2], used(mine, found[1])), (found[3], used(best, found[1])), (found[4], lost[Truth.BOXES])
        )
        assert used(mine, found[1]) > used(best, found[1])
    elif says(rf"The rolls that it saves are worth {FIGURE} points less\."):
        agree((found[1], lost[Truth.ROLLS]))
    else:
        assert says(
            rf"It saves fewer rolls, {FIGURE} against {FIGURE} on average, .* costs {FIGURE} points later\."
        )
        agree((found[1], mine[Truth.SAVED]), (found[2], best[Truth.SAVED]), (found[3], lost[Truth.ROLLS]))
        assert lost[Truth.SAVED] > 0


@pytest.mark.parametrize("rules_id", [name for name in BUILT_IN if name != "mania"])
def test_every_word_is_true_on_200_positions_of_each_set(table_for, brute_force, play, rules_id):
    table, rng = table_for(rules_id), random.Random(rules_id)
    rules, brute = table.rules, brute_force(table.rules)
    turns = [
        before for before, move, _after in play(table, "casual", seed=1).steps() if isinstance(move, Write)
    ]
    for turn in (turns[index * (len(turns) - 1) // 4] for index in range(5)):
        throws = rules.turn_rolls(turn.card)
        truth = Truth(table, brute, turn.card, throws - 1)
        for _position in range(40):
            faces, left = tuple(rng.choices(NUMBERS, k=rules.dice)), rng.randrange(throws)
            held = (*(rng.random() < 0.5 for _die in faces[1:]), False)
            state = turn._replace(faces=faces, rolls_left=left, held=held)
            move = Roll() if left and rng.random() < 0.6 else Write(rng.choice(list(state.options)))
            contrast = (rng.random() < 0.2 and ai.hint(table, state)[0].against) or ai.why_not(
                table, state, move
            )
            mine, best = truth.of(state, contrast.choice), truth.of(state, contrast.best)
            assert contrast.cost == pytest.approx(best[0] - mine[0], abs=2e-3)
            assert ("about" in contrast.reasons[0] or "seems" in contrast.reasons[0]) != contrast.best.exact
            assert len(contrast.reasons) > 1 or contrast.cost < 0.005
            for sentence in contrast.reasons:
                assert_is_true(sentence, rules, mine, best)


def test_a_hint_says_what_the_points_on_the_table_cost(table_for, choosing):
    table = table_for("wild")
    state = choosing(table.rules, (2, 3, 6, 4, 1), 2)
    best, *others = ai.hint(table, state)
    assert best.text == "Keep * 6"
    assert best.against.choice == ai.tempting(table, state)
    assert ai.describe(table.rules, best.against.choice) == "Write 40 in Large Straight"
    assert (
        best.against.reasons[0]
        == f"This costs {best.choice.expected - best.against.choice.expected:.1f} points on average."
    )
    assert best.against.reasons[-1].startswith("It uses up Large Straight, so the boxes left open are worth")
    assert [advice.against for advice in others] == [None, None]


def test_nothing_tempts_beside_an_obvious_move(classic, choosing):
    assert ai.hint(classic, choosing(classic.rules, (4, 4, 4, 4, 4), 2))[0].against is None


def test_what_the_bonus_adds_is_what_rules_without_it_lack(cut_down, table_for, choosing):
    rules = cut_down("classic", "fives", "sixes", "chance", bonus_at=33)
    table, without = table_for(rules), table_for(replace(rules, bonus_points=0))
    state = choosing(rules, (6, 6, 6, 6, 5), 0)
    contrast = ai.why_not(table, state, Write(2))
    sixes, chance = (rules.write(state.card, box, state.dice) for box in (1, 2))
    adds = [table.expected(card) - without.expected(card) for card in (sixes, chance)]
    assert contrast.lost.bonus == pytest.approx(adds[0] - adds[1], abs=1e-4)
    assert (contrast.lost.turn, contrast.lost.rolls) == (-5, 0)


def test_an_illegal_move_has_no_contrast(classic, choosing, card_with):
    state = choosing(classic.rules, (1, 1, 6, 6, 6), 0, card_with(classic.rules, "ones", "chance"))
    assert [ai.why_not(classic, state, move) for move in (Roll(), Write(5))] == [None, None]
    assert ai.why_not(classic, start(classic.rules, 1), Roll()) is None


def test_a_reviews_mistake_opens_to_its_reason(classic, play):
    mistakes = ai.review(classic, play(classic, "novice")).seats[0].mistakes
    assert {type(mistake.move) for mistake in mistakes} == {Roll, Write}
    for mistake in mistakes:
        contrast = ai.why_not(classic, mistake.state, mistake.move)
        assert (contrast.choice, contrast.best) == (mistake.played, mistake.best)
        assert contrast.cost == pytest.approx(mistake.cost, abs=1e-6)
