import pytest

from game.ui.notices import Notices


@pytest.mark.parametrize(
    ("told", "waiting"),
    [
        ("off off", "off"),
        ("off on off", "off on off"),
        ("off on off on", "off off on"),
        ("a b c b c b", "a c b"),
    ],
)
def test_the_latest_notice_is_shown_last_and_repeats_do_not_pile_up(told, waiting):
    notices = Notices()
    for notice in told.split():
        notices.tell(notice)
    assert list(notices.waiting) == waiting.split()
