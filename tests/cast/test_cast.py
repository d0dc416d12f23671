import random
import re
import shutil

import pytest

from game import ai, cast, resources
from game.cast.lines import Fact
from game.engine import seat_players
from game.match.banter import Banter
from game.match.cast import seat_names
from game.store import Games, History, Home
from game.text import BadInput

NINTH = 'name = "Nell"\ntitle = "Guest"\nblurb = "Just visiting."\norder = 12\n'
NINTH += '[play]\nway = "amateur"\nforesight = 0.3\n[looks]\nportrait = "nell"\n'
LINES = [(lines, text) for rival in cast.characters() for lines in rival.lines for text in lines.say]


@pytest.fixture
def add_rival(tmp_path, monkeypatch):
    def forget():
        for cached in (cast.ids, cast.character, cast.characters):
            cached.cache_clear()

    def add(text):
        root = tmp_path / "game"
        shutil.copytree(resources.resource("cast"), root / "cast")
        (root / "cast" / "guest.toml").write_text(text)
        (root / "models" / "portraits").mkdir(parents=True)
        shutil.copy(resources.resource("models/badges/fish.png"), root / "models" / "portraits" / "nell.png")
        monkeypatch.setattr(cast, "resource", lambda name: root / name)
        forget()
        return root

    yield add
    forget()


def test_a_further_rival_needs_only_a_file_and_a_picture(add_rival, short_rules):
    root, home, rng = add_rival(NINTH), Home.locate(), random.Random(1)
    seats = seat_players(["Ann", "ai:guest"])
    assert (seat_names(seats), cast.characters()[2].id) == (["Ann", "Nell"], "guest")
    assert (root / cast.character("guest").portrait()).is_file()
    game = ai.play_game(ai.solve(short_rules()), seats, lambda n: tuple(rng.choices(range(1, 7), k=n)), rng)
    Games(home).finish(Games(home).new(game))
    assert (History(home).opponents(), Games(home).latest().game) == (["ai:guest", "Ann"], game)
    banter = Banter(home)
    banter.greet("guest")
    assert banter.remark.text == "" and banter.remark.syllables


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (NINTH.replace("foresight", "forsight"), "play.forsight: unknown key; did you mean 'foresight'?"),
        (NINTH + "colour = 2", "looks.colour: unknown key"),
        (NINTH.replace("0.3", "3"), "play.foresight: can't be 3"),
        (NINTH.replace("12", '"12"'), 'order: can\'t be "12"'),
        (NINTH.replace('title = "Guest"', ""), "title: is missing"),
        (NINTH + '[[lines]]\non = "won"\nsay = "Hi"', 'lines[1].say: can\'t be "Hi"'),
        (NINTH + '[[lines]]\non = "won"\nsay = ["{who}"]', 'lines[1]: say: can\'t be "{who}"'),
    ],
)
def test_a_wrong_file_names_its_fault(add_rival, text, message):
    add_rival(text)
    with pytest.raises(BadInput) as refusal:
        cast.character("guest")
    assert str(refusal.value) == f"guest.toml: {message}"


def test_each_rival_has_its_pictures_and_speaks_only_to_rivals_that_exist():
    assert [each.id for each in cast.characters() if not resources.resource(each.portrait()).is_file()] == []
    assert {lines.to for lines, _text in LINES} <= {None, *cast.ids()}


def test_lines_fit_a_speech_bubble_and_none_is_shared():
    texts = [text for _lines, text in LINES]
    assert [text for text in texts if len(text) > 48 or texts.count(text) > 1] == []


def test_no_line_names_a_box_since_rule_sets_rename_them():
    names = re.compile("yatzy|yacht|of a kind|(large|small|a) straight|full house", re.IGNORECASE)
    assert [text for _lines, text in LINES if names.search(text)] == []


def test_a_line_that_counts_five_dice_is_kept_from_six():
    counting = re.compile(r"five alike|all five|^five", re.IGNORECASE)
    assert [text for lines, text in LINES if counting.search(text) and Fact.FIVE_DICE not in lines.when] == []
