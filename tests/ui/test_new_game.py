"""The title's choice of rules, the new-game screen and How to play."""

import re
from types import SimpleNamespace

import pytest

from game import i18n
from game.rules import BUILT_IN, built_in
from game.rules.wording import box_name, rules_name
from game.ui.screens import choices
from tests.ui.menus import Menus, tile, write_rules


@pytest.fixture(autouse=True)
def country(monkeypatch):
    def live_in(code):
        monkeypatch.setattr(choices, "system_country", lambda: code)

    live_in("")
    return live_in


@pytest.mark.parametrize(
    ("code", "settings", "rules_id", "explained"),
    [
        ("DE", {}, "german", True),
        ("DE", {"rules_chosen": True}, "classic", False),
        ("DE", {"last_rules": "yacht"}, "yacht", False),
        ("", {}, "classic", False),
        ("", {"last_rules": "deleted"}, "classic", False),
    ],
)
def test_only_a_first_start_suggests_the_countrys_game(fonts, country, code, settings, rules_id, explained):
    country(code)
    menus = Menus(fonts, **settings)
    assert ("German is the usual game in your country" in menus.words) == explained
    menus.click("play")
    assert menus.started[0] == built_in(rules_id)


def test_a_players_club_and_the_built_in_one_are_told_apart(fonts):
    write_rules("club", 'name = "Our club"\nbased_on = "classic"')
    for last, name in (("club", "Our club"), ("builtin:club", "Club Yacht")):
        menus = Menus(fonts, last_rules=last)
        menus.click("custom", "start")
        assert menus.started[0].name == name


@pytest.mark.parametrize("size", [(800, 600), (600, 900)])
def test_every_built_in_set_is_in_view_at_once_and_can_be_started(fonts, size):
    menus = Menus(fonts, size)
    menus.click("custom")
    assert [each for each in BUILT_IN if rules_name(built_in(each)) not in menus.words] == []
    for rules_id in BUILT_IN:
        menus.click(tile(rules_id), "start")
        assert menus.started[0] == built_in(rules_id)


def test_a_fresh_clone_shows_every_built_in_par_and_says_which_are_estimates(fonts):
    menus = Menus(fonts)
    menus.click("custom")
    assert all(par in menus.words for par in ("Par 245.9", "Par 249.6", "Par 191.8", "Par 162.5"))
    assert (len(re.findall(r"Par \d", menus.words)), menus.words.count("Par about")) == (11, 2)


def test_the_par_of_new_rules_follows_the_solver(fonts):
    write_rules("ours", "[boxes.chance]")
    menus, study = Menus(fonts, last_rules="ours"), SimpleNamespace(table=None)
    menus.thinker.browse = lambda rules: study
    menus.click("custom")
    assert "Working it out" in menus.words
    for mean, exact, words in ((22.8, False, "Par about 23"), (70 / 3, True, "Par 23.3")):
        study.table = SimpleNamespace(mean=mean, exact=exact)
        assert words in menus.words


def test_the_card_beside_the_tiles_is_that_of_the_chosen_set(fonts):
    menus = Menus(fonts)
    menus.click("custom", tile("maxi"))
    assert all(words in menus.words for words in ("Tower", "+100 at 84", "20 rounds"))
    menus.click(tile("triple"))
    assert "Tower" not in menus.words and "×3" in menus.words and "39 rounds" in menus.words


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("ai:x", "can't begin with 'ai:'"),
        ("AI:expert", "can't begin with 'AI:'"),
        ("\u200b", "name is empty"),
        ("You\u200b", "two players are named 'You'"),
    ],
)
def test_a_name_is_refused_at_its_field_until_it_is_mended(fonts, typed, reason):
    menus = Menus(fonts)
    menus.click("custom")
    menus.tab(1)
    menus.click("add:")
    menus.type("name:2", typed)
    assert reason in menus.words and menus.faults() == []
    menus.tab(0)
    menus.click("start")
    assert (menus.started, menus.notices, menus.top.focus) == (None, [], "name:2")
    menus.click("tabs", across=0.9)
    menus.type("name:2", "Bo")
    assert reason not in menus.words
    menus.click("start")
    assert [player.name for player in menus.started[1]] == ["You", "ai:casual", "Bo"]


def test_eight_rivals_each_get_a_tile(fonts, monkeypatch):
    eight = (choices.rival_options() * 2)[:8]
    monkeypatch.setattr(choices, "rival_options", lambda: eight)
    menus = Menus(fonts, (800, 600))
    menus.click("custom")
    menus.tab(1)
    assert menus.faults() == []
    tiles = [control for control in menus.top.controls() if control.key.startswith("add:")]
    assert len(tiles) == 9 and all(menus.top.marked(each).rect.h > 120 and each.rect.w > 90 for each in tiles)
    tiles[-1].activate()
    menus.click("start")
    assert menus.started[1][-1] == eight[-1][0]


@pytest.mark.parametrize(
    ("rules_id", "facts"),
    [
        ("maxi", ["Throw 6 dice", "are saved", "Two different triples", "100 points"]),
        ("generala", ["win the game at once", "5 more on a turn's first throw", "only once Generala holds"]),
        ("triple", ["3 columns", "×1, ×2, ×3", "that column's sum"]),
    ],
)
def test_how_to_play_tells_the_rules_and_each_box_once(fonts, rules_id, facts):
    menus, rules = Menus(fonts, last_rules=rules_id), built_in(rules_id)
    menus.click("learn")
    pages = []
    for _page in range(3):
        pages.append(menus.words)
        assert pages[-1].count("Dice that show 1") <= 1
        menus.press("page_down")
    assert [each for each in [*facts, *map(box_name, rules.rows)] if each not in " ".join(pages)] == []
    menus.tab(3)
    assert f"1 to {rules.dice}" in menus.words


@pytest.mark.parametrize(("language", "size"), [("de", (800, 600)), ("sv", (600, 900))])
def test_nothing_is_cut_short_for_any_set_in_large_text(fonts, country, language, size):
    i18n.set_language(language)
    country("SE")
    menus = Menus(fonts, size, large_text=True)
    found = menus.faults()
    menus.click("custom")
    for rules_id in BUILT_IN:
        menus.click(tile(rules_id))
        found += menus.faults()
    for rules_id in ("maxi", "generala"):
        menus.click(tile(rules_id), "read")
        found += menus.faults_to_the_end()
        menus.click("back", "edit")
        for tab in (0, 1, 3, 2):
            menus.tab(tab)
            found += menus.faults_to_the_end()
        for page in ("add", "box:full_house"):
            menus.click(page)
            found += menus.faults_to_the_end()
            menus.click("back")
        menus.click("back")
    assert found == []
