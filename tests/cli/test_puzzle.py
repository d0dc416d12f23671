from datetime import date

import pytest


def test_a_days_puzzle_is_the_same_everywhere_and_its_card_can_arise(answer):
    puzzle = answer("puzzle --date 2031-03-01")
    assert puzzle == {
        "date": "2031-03-01",
        "card": {
            "twos": 4,
            "fours": 16,
            "four_of_a_kind": 0,
            "full_house": 25,
            "small_straight": 30,
            "large_straight": 40,
        },
        "dice": [5, 5, 6, 5, 1],
        "rolls_left": 0,
        "best": {"box": "fives"},
        "theme": "box",
    }
    card = ",".join(f"{box}={score}" for box, score in puzzle["card"].items())
    assert answer(f"score {''.join(map(str, puzzle['dice']))} --card {card}")["boxes"]


def test_without_a_date_it_is_todays(answer):
    assert answer("puzzle") == answer(f"puzzle --date {date.today()}")


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31", "2032-2-29"])
def test_any_day_has_one(answer, day):
    assert len(answer(f"puzzle --date {day}")["dice"]) == 5


@pytest.mark.parametrize("day", ["2031-02-29", "tomorrow", "01-03-2031", "0000-01-01", "''"])
def test_what_is_no_day_gets_one_line(yatzy, day):
    result = yatzy(f"puzzle --date {day}")
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert "--date must be a day such as 2031-03-01" in result.err
