import pytest

from game import ai


def test_every_legal_move_is_listed_once_best_first(classic):
    choices = ai.advise(classic, classic.rules.empty_card(), (6, 1, 6, 1, 6), 2)
    keeps = {(1,) * ones + (6,) * sixes for ones in range(3) for sixes in range(4)} - {(1, 1, 6, 6, 6)}
    assert sorted(choice.keep for choice in choices if choice.box is None) == sorted(keeps)
    assert sorted(choice.box for choice in choices if choice.keep is None) == list(range(13))
    expected = [choice.expected for choice in choices]
    assert expected == sorted(expected, reverse=True)
    assert (choices[0].keep, choices[0].held) == ((6, 6, 6), (True, False, True, False, True))
    assert choices[0].expected == pytest.approx(254.60, abs=0.005)
    house = next(choice for choice in choices if choice.box == classic.rules.box_index("full_house"))
    assert (house.points, house.expected) == (25, pytest.approx(246.42, abs=0.005))


def test_without_a_roll_there_are_only_boxes_and_on_a_full_card_nothing(classic, card_with):
    card = card_with(classic.rules, "ones", "chance")
    assert [choice.box for choice in ai.advise(classic, card, (6, 6, 5, 5, 4), 0)] == [12, 0]
    assert ai.advise(classic, card_with(classic.rules), (6, 6, 5, 5, 4), 1) == []


def test_the_forced_joker_leaves_one_box(table_for, card_with):
    table = table_for("tournament")
    card = card_with(table.rules, "fours", "large_straight", yatzy=50)
    (choice,) = ai.advise(table, card, (4,) * 5, 0)
    assert (choice.box, choice.points) == (3, 20)
    assert choice.expected == pytest.approx(table.expected(table.rules.write(card, 3, (4,) * 5)))


def test_of_two_equal_dice_the_joker_is_thrown(table_for, card_with):
    table = table_for("wild")
    card = card_with(table.rules, "large_straight")
    best = ai.advise(table, card, (1, 2, 4, 5, 4), 1)[0]
    assert (best.keep, best.held) == ((1, 2, 4, 5), (True, True, True, True, False))
    # The joker's 3 or its star finishes the run.
    assert best.expected == pytest.approx(40 * 2 / 6)


@pytest.mark.parametrize(
    ("open_ids", "scores", "needed"),
    [
        (("twos", "full_house", "small_straight", "yatzy"), {"sixes": 30, "fives": 25}, 70),
        (("threes", "chance"), {"sixes": 30, "fives": 25, "yatzy": 50}, 40),
    ],
)
def test_against_a_total_agrees_with_brute_force(table_for, card_with, brute_force, open_ids, scores, needed):
    table = table_for("tournament")
    card = card_with(table.rules, *open_ids, **scores)
    target = table.rules.total(card) + needed
    brute = brute_force(table.rules, lambda total: (total > target) + (total == target) / 2)
    choices = ai.advise(table, card, (2, 2, 3, 4, 6), 2, against=target)
    wins = [choice.win for choice in choices]
    assert wins == pytest.approx(brute.of_choices(card, (2, 2, 3, 4, 6), 2, choices), abs=1e-10)
    assert wins == sorted(wins, reverse=True)
    assert 0.05 < wins[0] < 0.95


@pytest.mark.parametrize(("against", "win"), [(0, 1), (5000, 0)])
def test_a_settled_game_is_ranked_by_points(classic, against, win):
    card = classic.rules.empty_card()
    choices = ai.advise(classic, card, (1, 1, 6, 6, 6), 2, against)
    assert {choice.win for choice in choices} == {win}
    assert choices[0].keep == (6, 6, 6)


@pytest.mark.parametrize("seed", range(12))
def test_against_a_total_agrees_with_brute_force_with_every_key(
    family_rules, estimate_for, brute_force, play, seed
):
    rules = family_rules(seed)
    table, states = estimate_for(rules), play(estimate_for(rules), "casual", seed=seed).steps()
    state = next(after for _before, _move, after in states if after.faces and len(after.card.open_boxes) == 2)
    target = round(table.expected(state.card))
    brute = brute_force(rules, lambda total: (total > target) + (total == target) / 2)
    choices = ai.advise(table, state.card, state.dice, state.rolls_left, against=target)
    assert choices[0].exact_win
    wins = brute.of_choices(state.card, state.dice, state.rolls_left, choices)
    assert [choice.win for choice in choices] == pytest.approx(wins, abs=1e-10)


def test_more_rolls_left_than_the_card_has_saved_are_all_counted(table_for, card_with):
    table = table_for("maxi")
    best = ai.advise(table, card_with(table.rules, "yatzy"), (6, 6, 6, 6, 6, 1), 9)[0]
    assert best.expected == pytest.approx(100 * (1 - (5 / 6) ** 9))
