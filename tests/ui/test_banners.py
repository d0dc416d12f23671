from itertools import product

import pytest

from game.engine import Game, Land, Roll, Write, seat_players
from game.match import events
from game.rules import built_in
from game.ui.kit.geometry import Rect
from game.ui.kit.style import Style
from game.ui.placing import Obstacles


@pytest.mark.parametrize("size", [(1280, 720), (800, 600), (600, 900)])
def test_no_banner_covers_the_dice_the_card_or_speech_wherever_the_dice_lie(sit, short_rules, size):
    seated = sit(built_in("classic"), names="Ann,ai:casual")
    seated.interface.restyle(Style(size))
    seated.wait()
    match, banners, layout = seated.match, seated.screen.banners, seated.screen.layout
    view, ended = layout.view, Game.new(short_rules(boxes=("chance",)), seat_players(["Ann"]))
    ended = ended.play(Roll()).play(Land((1, 2, 3, 4, 6))).play(Write(0))
    bubble = Rect(view.right - 260, 60, 250, 64)
    for down, kind in product((0.3, 0.5, 0.7, 0.9), range(5)):
        match.moment = moment = [
            events.AllAlike(0),
            events.AllAlike(1),
            events.BonusEarned(0, 35),
            events.TimeRanOut(0),
            events.GameEnded(ended),
        ][kind]
        dice = [Rect(view.cx - 140 + 56 * column, view.h * down, 50, 50) for column in range(5)]
        for _frame in range(3):
            seated.interface.update(0.3)
            banners.arrange(Obstacles(dice=dice, panels=[bubble]))
        [place], [words] = banners.covered, banners.lettering()
        assert not any(map(place.overlap, [*dice, bubble, layout.card])), (moment, down)
        assert words.rect.overlap(place) == pytest.approx(words.rect) and not words.cut


def test_a_banner_that_has_been_read_gives_way_to_the_dice(sit):
    seated = sit(built_in("classic"))
    banners, seated.match.moment = seated.screen.banners, events.TimeRanOut(0)
    seated.interface.update(0)
    banners.arrange(Obstacles())
    seated.interface.update(1)
    die = banners.covered[0].centred(50, 50)
    for _frame in range(2):
        banners.arrange(Obstacles(dice=[die]))
        seated.interface.update(0.1)
        assert banners.covered == banners.lettering() == []
