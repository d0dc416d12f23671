import codecs
import re
import tomllib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import (
    BUILT_IN,
    NUMBERS,
    Box,
    built_in,
    find_rules,
    from_data,
    house_rules,
    limits,
    to_data,
    to_toml,
)
from game.rules.library import files_based_on
from game.store import was_saved_by_the_game
from game.text import BadInput
from tests.rules.cards import options
from tests.samples.fuzz import damaged_bytes, damaged_data

SUNDAY = """name = "Söndag"
based_on = "scandinavian"

[bonus]
at = 63
points = 100

[boxes.yatzy]
points = 75
"""
BASED = 'based_on = "classic"\n'
TRIPLE = 'based_on = "triple"\n'
GENERALA = 'based_on = "generala"\n'


def test_a_file_changes_only_what_it_names(load):
    base = built_in("scandinavian")
    boxes = (*base.boxes[:-1], replace(base.boxes[-1], points=75))
    assert load(SUNDAY) == replace(
        base, id="sunday", name="Söndag", description="", bonus_points=100, boxes=boxes
    )


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("rolls = 4", "rolls", 4),
        ("clock = 30", "clock", 30),
        ("extra_bonus = 50", "extra_bonus", 50),
        ('joker = "free"', "joker", "free"),
        ("forced_order = true", "forced_order", True),
        ("five_alike_is_full_house = true", "five_alike_is_full_house", True),
        ("four_alike_is_two_pairs = true", "four_alike_is_two_pairs", True),
        ('description = "Ours"', "description", "Ours"),
        ("bonus.at = 50", "bonus_at", 50),
        ("bonus.points = 0", "bonus_points", 0),
        ("dice = 6", "dice", 6),
        ("saved_rolls = true", "saved_rolls", True),
        ("first_throw_wins = true", "first_throw_wins", True),
        ("columns = [3, 1]", "columns", (3, 1)),
        ('column_orders = ["Up"]', "column_orders", ("up",)),
        ("wild.dice = 3", "wild_dice", 3),
    ],
)
def test_each_option(load, line, field, value):
    assert load(BASED + line) == replace(load(BASED), **{field: value})


def test_boxes_are_added_removed_renamed_and_reordered(load):
    rules = load(
        BASED + 'remove = ["twos"]\norder = ["chance", "evens"]\nboxes.ones.name = "Aces"\n'
        'boxes.evens = { pattern = "all_even", points = "all" }'
    )
    assert [box.name for box in rules.boxes[:4]] == ["Chance", "Evens", "Aces", "Threes"]
    assert (len(rules.boxes), rules.boxes[1]) == (13, Box("evens", "Evens", "all_even", "all"))


@pytest.mark.parametrize("rules_id", BUILT_IN)
def test_a_rule_set_comes_back_from_its_whole_file(load, rules_id):
    assert load(to_toml(built_in(rules_id))) == replace(built_in(rules_id), id="sunday")


AS_EDITORS_SAVE = {
    "bom": codecs.BOM_UTF8 + SUNDAY.encode(),
    "crlf": SUNDAY.replace("\n", "\r\n"),
    "cr": SUNDAY.replace("\n", "\r"),
    "utf-16": SUNDAY.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": codecs.BOM_UTF16_BE + SUNDAY.encode("utf-16-be"),
    "utf-16 without a bom": SUNDAY.encode("utf-16-le"),
    "utf-16-be without a bom": SUNDAY.encode("utf-16-be"),
    "utf-32": SUNDAY.encode("utf-32"),
    "capitals": SUNDAY.upper().replace("SÖNDAG", "Söndag"),
    "hyphens": SUNDAY.replace("based_on", "based-on"),
    "no-break spaces": SUNDAY.replace(" ", "\u00a0"),
    "zero-width spaces": SUNDAY.replace("=", "=\u200b"),
    "full-width letters": SUNDAY.replace("scan", "ｓｃａｎ"),
    "decomposed letters": SUNDAY.replace("ö", "o\u0308"),
}


@pytest.mark.parametrize("form", AS_EDITORS_SAVE)
def test_any_editors_file_gives_the_same_rules(load, form):
    assert load(AS_EDITORS_SAVE[form]) == load(SUNDAY)


REFUSED = [
    ("", "is empty"),
    (SUNDAY[:28], "line 2"),
    ("name = “Sunday”", "curly quotes"),
    ("{\\rtf1\\ansi name}", "rich text"),
    (SUNDAY.encode("cp1252"), "line 1 is not UTF-8"),
    ("```toml\n" + SUNDAY, "backticks"),
    ("based_on = classic", "need quotes"),
    (BASED + "remove = [chance]", "need quotes"),
    (BASED + "[boxes.tvåor]", "needs quotes"),
    (BASED + "[boxes.full house]", "needs quotes"),
    (BASED + "rolls: 4", "write ="),
    (BASED + "forced_order = True", "true or false"),
    (BASED + "rolls = 2\nrolls = 3", "line 3 (rolls = 3): this is given twice"),
    (BASED + "rolls = 2\nRolls = 3", "rolls: is given twice"),
    (BASED + "rols = 4", "rols: unknown key; did you mean 'rolls'?"),
    (BASED + "bonus.pionts = 4", "bonus.pionts: unknown key; did you mean 'points'?"),
    (SUNDAY + "rolls = 4", "boxes.yatzy.rolls: move this line up"),
    (BASED + "boxes.yatzee.points = 4", "did you mean 'yatzy'?"),
    (BASED + 'boxes.ones.pattern = "fulhouse"', "did you mean 'full_house'?"),
    (BASED + 'remove = ["chanse"]', "did you mean 'chance'?"),
    ('based_on = "scandinavian."', "based_on: 'scandinavian.' is not known; did you mean 'scandinavian'?"),
    ('based_on = "gone.toml"', "based_on: there is no file 'gone.toml'"),
    ('based_on = "sunday"', "loop (sunday.toml → sunday.toml)"),
    (BASED + 'rolls = "3"', 'rolls: must be a whole number from 1 to 5, not "3"'),
    (BASED + "rolls = true", "not true"),
    (BASED + "bonus = 50", "bonus: must be a table"),
    (BASED + "wild.faces = [7]", "wild.faces: must be a list of faces"),
    (
        BASED + 'boxes.twos.pattern = "ones"',
        "boxes.twos.pattern: only one box may count the dice that show 1",
    ),
    (BASED + 'boxes.ones.pattern = "twos"', "boxes.ones.pattern: only one box"),
    (BASED + '[boxes.ones_2]\npattern = "ones"', "boxes.ones_2.pattern: only one box"),
    (BASED + 'order = ["aces"]\n[boxes.aces]\npattern = "ones"', "boxes.aces.pattern: only one box"),
    ('[boxes.aces]\npattern = "ones"\n[boxes.ones]', "boxes.aces.pattern: only one box"),
    (TRIPLE + "[boxes.ones_2]\npoints = 5", "boxes.ones_2: a new box needs a pattern; to change 'ones'"),
    (TRIPLE + '[boxes.ones_2]\npattern = "any"', "boxes.ones_2: the id ones_2 belongs to Ones in column 2"),
    ('based_on = "tournament"\nremove = ["yatzy"]', "remove: the extra bonus and the joker need a box"),
    (BASED + "dice = 7", "dice: must be a whole number from 5 to 6"),
    (BASED + "wild.dice = 6", "wild.dice: 6 wild dice are more than the 5 dice"),
    (BASED + "[boxes.three_pairs]", "boxes.three_pairs: Three Pairs takes six dice"),
    ('based_on = "maxi"\ndice = 5', "dice: Three Pairs takes six dice"),
    ('based_on = "maxi"\nrolls = 1', "rolls: a turn of one roll leaves none to save"),
    (BASED + "columns = 3", "columns: must be a list of up to 4 multipliers from 1 to 10"),
    (BASED + "columns = []", "columns: must be a list"),
    (BASED + "columns = [1, 0]", "not [1, 0]"),
    (BASED + "columns = [1, 1, 1, 1, 1]", "not [1, 1, 1, 1, 1]"),
    (TRIPLE + 'column_orders = ["down"]', "column_orders: needs one order for each of the columns: 3, not 1"),
    (BASED + 'column_orders = ["dwon"]', "did you mean 'down'?"),
    (BASED + 'column_orders = ["sideways"]', "choose from free, down, up"),
    (BASED + 'column_orders = "up"', "column_orders: must be a list"),
    ('based_on = "forced"\ncolumn_orders = ["up"]', "column_orders: forced_order makes every column"),
    (BASED + "boxes.ones.plus = -1", "boxes.ones.plus: must be a whole number from 0 to 1000"),
    (BASED + 'boxes.ones.needs = "yatzee"', "boxes.ones.needs: 'yatzee' is not known; did you mean 'yatzy'?"),
    (BASED + 'boxes.ones.needs = "ones"', "boxes.ones.needs: Ones could never score"),
    (GENERALA + 'boxes.generala.needs = "double_generala"', "boxes.generala.needs: Generala could never"),
    (GENERALA + 'remove = ["generala"]', "remove: Double Generala needs the box generala"),
    (GENERALA + 'column_orders = ["up"]', "column_orders: Double Generala could never score"),
    (GENERALA + "wild = { dice = 4, faces = [1, 2, 3, 4, 5, 6] }", "first throw would always win"),
    (BASED + 'joker = "free"\nremove = ["yatzy"]', "joker: the extra bonus and the joker need a box"),
    ('based_on = "yacht"\nbonus.at = 63', "bonus.points: is missing"),
    ('name = "Nothing"', "not 0"),
    ("version = 2\nnovelty = 1", "newer version"),
    (BASED + "[boxes.two_pair]", "did you mean 'two_pairs'"),
    (BASED + '[boxes.run]\npattern = "Small straight"', "did you mean 'run_of_four' / 'one_to_five'"),
    (BASED + "[wild]\nfaces = [1, 2]", "wild.dice: is missing"),
    (BASED + "rolls = 0", "from 1 to 5"),
    (BASED + "rolls = 6", "from 1 to 5"),
    (BASED + "bonus.at = 127", "from 1 to 126"),
    (BASED + "clock = 601", "from 0 to 600"),
    (BASED + "boxes.yatzy.points = 1001", "from 1 to 1000"),
    (BASED + "".join(f'boxes.b{n}.pattern = "any"\n' for n in range(12)), "1 to 24 boxes, not 25"),
    (BASED + f'name = "{"x" * 41}"', "at most 40"),
    (BASED + "#" * limits.MAX_FILE_BYTES, "larger than 64 KiB"),
    ("a = " + "[" * 30_000, "nested too deeply"),
    ("a." * 30_000 + "a = 1", "nested too deeply"),
    ("rolls = " + "9" * 9000, "far too long"),
]


@pytest.mark.parametrize(("content", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_a_wrong_file_is_refused_by_name_and_cause(load, content, cause):
    with pytest.raises(BadInput, match=rf"^sunday\.toml: .*{re.escape(cause)}"):
        load(content)


@pytest.mark.parametrize("line", ["colour = 2", "bonus.colour = 2", "[boxes.colour]", 'joker = "colour"'])
def test_nothing_is_suggested_when_nothing_is_near(load, line):
    with pytest.raises(BadInput, match="colour") as refusal:
        load(BASED + line)
    assert "did you mean" not in str(refusal.value)


def test_a_file_that_the_first_release_saved_comes_out_the_same():
    path = Path(__file__).with_name("saved_by_the_first_release.toml")
    assert was_saved_by_the_game(path, find_rules(str(path)))


def test_an_empty_needs_frees_an_inherited_box(load):
    rules = load(GENERALA + 'remove = ["generala"]\nboxes.double_generala.needs = ""')
    assert rules.options(rules.empty_card(), (4,) * 5)[rules.box_index("double_generala")] == 100


def test_files_build_on_each_other_to_a_limit(load):
    load(BASED + "rolls = 5", "step0.toml")
    for step in range(1, limits.MAX_BASED_ON_DEPTH):
        assert load(f'based_on = "step{step - 1}"', f"step{step}.toml").rolls == 5
    with pytest.raises(BadInput, match="more than 16 files"):
        load(f'based_on = "step{step}.toml"')


def test_a_broken_file_leaves_the_rest_of_the_folder(tmp_path):
    files = {"a.toml": 'based_on = "b"', "b.toml": 'based_on = "a"', "Our Rules.TOML.txt": SUNDAY, "x.md": ""}
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    (tmp_path / "folder.toml").mkdir()
    found = house_rules(tmp_path)
    assert [rules.id for rules in found.found.values()] == ["our_rules"]
    assert [problem.split(":")[0] for problem in found.problems] == ["a.toml", "b.toml", "folder.toml"]
    assert find_rules("Our rules", tmp_path) == find_rules("Our Rules.TOML.txt", tmp_path)


def test_the_files_that_build_on_one_are_found_however_they_name_it(tmp_path):
    bases = {
        "a": "classic",
        "by_id": "A",
        "by_path": "a.toml",
        "deep": "by_id",
        "apart": "yacht",
        "loop": "loop",
    }
    for name, base in bases.items():
        (tmp_path / f"{name}.toml").write_text(f'based_on = "{base}"')
    (tmp_path / "faulty.toml").write_text('based_on = "a"\nrols = 4')
    found = files_based_on(tmp_path / "a.toml", tmp_path)
    assert [path.stem for path in found] == ["by_id", "by_path", "deep", "faulty"]
    assert files_based_on(tmp_path / "loop.toml", tmp_path) == []


def assert_sound(rules):
    assert from_data(tomllib.loads(to_toml(rules)), rules.id) == rules
    assert rules.options(rules.empty_card(), NUMBERS[: rules.dice])


@settings(max_examples=300)
@given(data=st.data())
def test_fuzzed_bytes_load_or_are_refused(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "fuzzed.toml"
    path.write_bytes(data.draw(damaged_bytes(SUNDAY.encode())))
    with suppress(BadInput):
        assert_sound(find_rules(str(path)))


@settings(max_examples=300)
@given(damaged_data(to_data(replace(built_in("generala"), columns=(1, 2), column_orders=("up", "free")))))
def test_fuzzed_values_load_or_are_refused(data):
    with suppress(BadInput):
        assert_sound(from_data(data, "fuzzed"))


def test_the_manuals_examples_do_what_it_says(load):
    page = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text(encoding="utf-8")
    sunday, reshaped, whole, ordered = (
        load(text) for text in re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    )
    assert (sunday.name, sunday.bonus_points, sunday.boxes[-1].points) == ("Sunday rules", 100, 75)
    assert [box.name for box in reshaped.boxes[:2]] == ["Yatzy", "Aces"]
    assert (reshaped.box_index("chance"), reshaped.boxes[-1].pattern) == (None, "all_even")
    assert (reshaped.rolls, reshaped.wild_dice, reshaped.starred_faces) == (4, 1, (1, 2))
    assert whole.options(whole.empty_card(), (6, 6, 6, 2, 2)) == {0: 18, 1: 30, 2: 22}
    allowed = options(ordered, "66622", ones=3, twos=4, chance_3=22)
    assert [box for box in allowed if not box.endswith("_2")] == ["threes", "yatzy_3"]
    assert allowed["full_house_2"] == 42


def test_a_new_box_for_five_alike_pays_50(load):
    assert load("[boxes.yatzy]").score(0, (5,) * 5) == 50


def test_starred_faces_may_come_in_any_order(load):
    assert load('based_on = "wild"\nwild.faces = [6, 1]').starred_faces == (1, 6)
