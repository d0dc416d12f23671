import re
from dataclasses import replace

import numpy as np
import pytest

from game import ai
from game.ai.coach.wording import odds_text
from game.ai.coach.write_reasons import write_reasons
from game.ai.solver.choices import Decision
from game.engine import Land, Roll, Write, apply, start
from game.rules import five_alike
from game.rules.wording import cell_name


def reasons(table, state, text):
    return next(advice.reasons for advice in ai.hint(table, state) if advice.text == text)


def test_a_hint_is_the_best_three_moves_with_their_costs(classic, choosing):
    advice = ai.hint(classic, choosing(classic.rules, (1, 1, 6, 6, 6), 2))
    assert [each.text for each in advice] == ["Keep 6 6 6", "Keep 1 6 6 6", "Write 25 in Full House"]
    assert [each.cost for each in advice] == pytest.approx([0, 2.34, 8.19], abs=0.005)
    assert advice[0].reasons[0] == "Keeps 18 for Sixes, with 52% for more"
    assert ai.hint(classic, start(classic.rules, 1)) == []


def test_an_open_ended_run_is_56_percent(classic, choosing):
    state = choosing(classic.rules, (2, 3, 4, 5, 5), 2)
    assert reasons(classic, state, "Keep 2 3 4 5") == (
        "56% for Large Straight",
        "Keeps 30 for Small Straight",
    )


@pytest.mark.parametrize(
    ("faces", "written", "text", "reason"),
    [
        ((1, 6, 6, 6, 6), 47, "Write 0 in Yatzy", "Keeps the bonus in reach"),
        ((1, 6, 6, 6, 6), 47, "Write 0 in Fours", "But it puts the bonus out of reach"),
        ((1, 4, 4, 4, 4), 47, "Write 16 in Fours", "Earns the bonus of 35"),
        ((1, 6, 6, 6, 6), 20, "Write 0 in Yatzy", "A whole turn spent on Yatzy makes it 4.6% of the time"),
        ((1, 2, 4, 4, 4), 20, "Write 0 in Yatzy", "Fours would score 12 more"),
        ((1, 2, 3, 3, 4), 20, "Write 0 in Yatzy", "Saves Fours for a better roll"),
        ((1, 2, 4, 4, 4), 63, "Write 12 in Fours", "A whole turn spent on Fours averages 8.4"),
    ],
)
def test_reasons_to_write(classic, card_with, choosing, faces, written, text, reason):
    card = card_with(classic.rules, "fours", "yatzy", sixes=written)
    assert reason in reasons(classic, choosing(classic.rules, faces, 0, card), text)


@pytest.mark.parametrize(
    ("faces", "pace"),
    [
        ((4, 4, 4, 4, 1), "Leaves 47 to go for the bonus, 4 ahead of pace"),
        ((4, 4, 4, 1, 2), "Leaves 51 to go for the bonus, right on pace"),
        ((4, 4, 1, 1, 2), "But it leaves 55 to go for the bonus, 4 behind pace"),
    ],
)
def test_the_pace_is_three_of_each(classic, choosing, faces, pace):
    text = f"Write {4 * faces.count(4)} in Fours"
    assert pace in reasons(classic, choosing(classic.rules, faces, 0), text)


def test_a_drawback_never_stands_alone(classic, play):
    drawbacks = 0
    for seed in range(4):
        for _before, move, state in play(classic, "novice", seed=seed).steps():
            if isinstance(move, Land):
                first, *others = ai.hint(classic, state)[0].reasons
                assert not first.startswith("But")
                drawbacks += any(reason.startswith("But") for reason in others)
    assert drawbacks > 3


def test_a_wild_die_is_told_from_an_ordinary_die(table_for):
    table = table_for("wild")
    moves = ai.advise(table, table.rules.empty_card(), (6, 6, 2, 6, 3), 1)
    texts = {ai.describe(table.rules, move): move.held for move in moves}
    assert len(texts) == len(moves)
    assert texts["Keep 6 6"] == (True, True, False, False, False)
    assert texts["Keep 6 + wild 6"] == (True, False, False, True, False)


@pytest.mark.parametrize("rules_id", ["scandinavian", "tournament", "wild", "generala", "triple", "maxi"])
def test_every_stated_chance_agrees_with_enumeration(table_for, play, brute_force, rules_id):
    table = table_for(rules_id)
    rules, brute, checked = table.rules, brute_force(table.rules), 0
    boxes = {cell_name(rules, box): box for box in range(len(rules.boxes))}
    for _before, move, state in play(table, "casual", seed=5).steps():
        if not isinstance(move, Land) or not state.rolls_left:
            continue
        card, advice = state.card, ai.hint(table, state)[0]
        offers = [rules.options(card, dice) for dice in brute.rolls]
        for reason in advice.reasons if advice.choice.box is None else ():
            if found := re.fullmatch(r"(\S+%) to earn (?:the|a) bonus this turn", reason):
                made = [
                    any(rules.bonus(rules.write(card, box, dice)) > rules.bonus(card) for box in offer)
                    for dice, offer in zip(brute.rolls, offers, strict=True)
                ]
            elif found := re.fullmatch(r"(\S+%) for five alike, which earn 100 extra", reason):
                made = [bool(five_alike(dice)) for dice in brute.rolls]
            elif found := re.fullmatch(r"(\S+%) for (?:(\d+) or more in )?(.+)", reason):
                made = [offer.get(boxes[found[3]], 0) >= int(found[2] or 1) for offer in offers]
            elif found := re.fullmatch(r"Keeps (\d+) for (.+), with (\S+%) for more", reason):
                made = [offer.get(boxes[found[2]], 0) > int(found[1]) for offer in offers]
            else:
                assert "%" not in reason
                continue
            kept = brute.kept(state.dice, advice.choice.held)
            chance = brute.keep_value(lambda _left, made=made: np.array(made, float), kept, state.rolls_left)
            assert re.search(r"\S+%", reason)[0] == odds_text(chance), reason
            checked += 1
    assert checked > 15


@pytest.mark.parametrize(
    ("chance", "text"),
    [(5 / 9, "56%"), (0.046, "4.6%"), (1 / 1296, "0.08%"), (0.996, "99.6%"), (1, "100%"), (1e-6, "0.01%")],
)
def test_odds_never_hide_a_doubt(chance, text):
    assert odds_text(chance) == text


def test_judge(classic, choosing):
    state = choosing(classic.rules, (1, 1, 6, 6, 6), 2)
    cost, best = ai.judge(classic, state, Write(classic.rules.box_index("full_house")))
    assert (cost, best.keep) == (pytest.approx(8.19, abs=0.005), (6, 6, 6))
    assert ai.judge(classic, state._replace(held=best.held), Roll())[0] == 0
    assert ai.judge(classic, state._replace(held=(True, False, True, True, True)), Roll())[0] > 2


def test_a_first_roll_and_a_refused_move_lose_nothing(classic, choosing, card_with):
    state = choosing(classic.rules, (1, 1, 6, 6, 6), 0, card_with(classic.rules, "ones", "chance"))
    assert ai.judge(classic, start(classic.rules, 1), Roll())[0] == 0
    assert ai.judge(classic, state, Roll())[0] == 0
    assert ai.judge(classic, state, Write(5))[0] == 0
    assert ai.judge(classic, state._replace(rolls_left=1, held=(True,) * 5), Roll())[0] == 0


def test_luck_is_measured_from_the_average_throw(classic, choosing, card_with):
    state = choosing(classic.rules, (2, 3, 4, 5, 5), 1, card_with(classic.rules, "large_straight"))
    before = apply(state._replace(held=(True, True, True, True, False)), Roll())
    lucks = [ai.luck(classic, before, apply(before, Land((face,)))) for face in range(1, 7)]
    assert lucks == pytest.approx([80 / 3, *[-40 / 3] * 4, 80 / 3])


def every_reason(table, state, box_id):
    decision = Decision.at(table, state)
    return write_reasons(decision, decision.outcome_of(table.rules.box_index(box_id)), most=9)


def test_reasons_count_a_columns_multiplier_and_its_own_bonus(table_for, card_with, choosing):
    table = table_for("triple")
    card = card_with(table.rules, "fours", "fours_3", "chance_2", sixes=30, sixes_3=30, fives_3=20)
    state = choosing(table.rules, (4, 4, 4, 4, 1), 0, card)
    assert ai.hint(table, state)[0].text == "Write 16 in Fours (column 3)"
    assert every_reason(table, state, "fours_3")[:2] == ["Earns the bonus of 105", "Counts 48 in this column"]
    assert "Fours (column 3) would score 32 more" in every_reason(table, state, "fours")
    poor = state._replace(faces=(4, 4, 1, 2, 1))
    assert every_reason(table, poor, "fours_3")[-1] == "But it puts this column's bonus out of reach"


def test_reasons_count_saved_rolls(table_for, choosing):
    table = table_for("maxi")
    state = choosing(table.rules, (1, 2, 3, 4, 5, 6), 4, replace(table.rules.empty_card(), saved=2))
    assert reasons(table, state, "Write 21 in Full Straight")[0] == "Saves 4 rolls for later"
    state = state._replace(faces=(6, 6, 6, 6, 6, 1))
    assert f"{1 - (5 / 6) ** 4:.0%} for {table.rules.boxes[-1].name}" in reasons(
        table, state, "Keep 6 6 6 6 6"
    )
    assert reasons(table, state, "Keep 6 6 6 6 6")[-1] == "Chances are for using all 4 rolls left"
    texts = [ai.describe(table.rules, each) for each in ai.advise(table, state.card, state.dice, 4)]
    assert "Throw all six" in texts


def test_reasons_know_of_first_throws_and_of_boxes_that_need_another(table_for, choosing):
    table = table_for("generala")
    first, second = (choosing(table.rules, (3, 4, 5, 6, 1), left) for left in (2, 1))
    assert reasons(table, first, "Write 25 in Straight")[:2] == (
        "Includes 5 for making it with the first throw",
        "The most that Straight can score",
    )
    assert every_reason(table, second, "straight") == ["No open box scores more for these dice"]
    assert every_reason(table, second, "generala")[-1] == "But then Double Generala can never score"
    assert "Double Generala can't score unless Generala holds points" in every_reason(
        table, second, "double_generala"
    )


def test_a_move_comes_in_parts_with_its_wild_dice_last(table_for):
    table = table_for("wild")
    moves = {
        ai.describe(table.rules, each): each
        for each in ai.advise(table, table.rules.empty_card(), (6, 6, 2, 3, 0), 1)
    }
    assert ai.move_parts(table.rules, moves["Keep * 6 + wild 3"]) == ("Keep", (6, 0, 3), 2, "")
    assert ai.move_parts(table.rules, moves["Write 18 in Sixes"]) == ("Write 18 in Sixes", (), 0, "")
