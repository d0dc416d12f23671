import pytest

from game.app.clicks import Clicks

A, B, C = (1, 1), (2, 2), (3, 3)


@pytest.mark.parametrize(
    ("trail", "places"),
    [
        ([B, B, C], [B]),
        ([A, B, C], [A]),  # the pointer had been still since an earlier frame
        ([B, B, C, C, A], [B, C]),
        ([B, C], [None]),  # macOS notes nothing with a click
        ([B, B, C, C], [None]),  # one of these was a key
        ([None, None, B, B], [B]),
    ],
)
def test_a_click_is_found_in_the_trail_unless_there_is_doubt(trail, places):
    clicks = Clicks()
    clicks.follow([A], 0)
    clicks.follow(trail, len(places))
    assert [clicks.next_place() for _click in places] == places
