import json
import shlex

import pytest
from babel.messages import Catalog

from game import i18n
from game.cli import main
from game.rules.library import built_in
from game.rules.wording import box_name, box_pays
from tools import translations

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
each_language = pytest.mark.parametrize("language", translations.TRANSLATED)


@pytest.fixture(scope="module")
def template():
    return translations.source_messages()


@pytest.fixture
def system(monkeypatch):
    def set_only(**variables):
        for name in VARIABLES:
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    yield set_only
    i18n.set_language("en")


@pytest.fixture
def yatzy(system, capsys):
    def run(language, line):
        system(LANGUAGE=language)
        main(shlex.split(line))
        return capsys.readouterr()

    return run


@each_language
def test_every_message_is_translated_with_the_same_fields(language, template):
    catalog = translations.read(translations.po_file(language))
    assert list(translations.problems(catalog, template)) == []


@each_language
def test_the_compiled_file_matches_its_source(language):
    path = translations.po_file(language)
    assert path.with_suffix(".mo").read_bytes() == translations.compiled(translations.read(path))


@each_language
def test_the_translation_says_that_it_is_machine_made(language):
    assert "Machine-made" in translations.read(translations.po_file(language)).header_comment


def test_each_kind_of_message_is_found(tmp_path):
    (tmp_path / "words.py").write_text(
        '_("one " "line")\nN_("later")\nngettext("die", "dice", n)\npgettext("game", "Lost")\n_(variable)\n'
    )
    messages = [each for each in translations.source_messages(tmp_path) if each.id]
    found = {(each.context, each.id) for each in messages}
    assert {(each.context, each.id) for each in messages if each.locations[0][0].endswith(".py")} == {
        (None, "one line"),
        (None, "later"),
        (None, ("die", "dice")),
        ("game", "Lost"),
    }
    assert {("rules", "Scandinavian"), ("rules", "Two Pairs")} <= found
    assert {(None, "Novice"), (None, "Oh, turnips."), (None, "Club room")} <= found


@pytest.mark.parametrize(
    ("english", "translated", "problem"),
    [
        ("{a} of {b}", "{b}: {a}", None),
        ("{a} of {b}", "", "untranslated"),
        ("{a} of {b}", "{a} av", "the {fields} differ"),
        ("{a} of {b}", "{a} av {c}", "the {fields} differ"),
        ("{a} of {b}", "{a} av {b", "the {fields} differ"),
        (("once", "{n} times"), ("en gång", "{n} gånger"), None),
        (("once", "{n} times"), ("en gång", ""), "untranslated"),
        (("once", "{n} times"), ("en gång", "gånger"), "the {fields} differ"),
    ],
)
def test_a_faulty_translation_is_listed(english, translated, problem):
    wanted, catalog = Catalog(), Catalog("sv")
    wanted.add(english, locations=[("words.py", 0)])
    catalog.add(english, translated)
    listed = [line.partition(":")[0] for line in translations.problems(catalog, wanted)]
    assert listed == ([problem] if problem else [])


def test_an_update_keeps_adds_and_drops_and_a_second_changes_nothing(tmp_path):
    path = tmp_path / "yatzy.po"
    path.write_bytes(translations.po_file("sv").read_bytes())
    wanted = Catalog()
    wanted.add("Ones", context="rules")
    wanted.add("Ones")
    translations.update(path, wanted)
    first = path.read_bytes()
    assert [(each.context, each.string) for each in translations.read(path) if each.id] == [
        ("rules", "Ettor"),
        (None, ""),
    ]
    assert b"#~" not in first
    translations.update(path, wanted)
    assert path.read_bytes() == first


@pytest.mark.parametrize(
    ("variables", "ones"),
    [
        ({"LANG": "sv_SE.UTF-8"}, "Ettor"),
        ({"LANG": "de_AT.UTF-8"}, "Einser"),
        ({"LC_MESSAGES": "sv_FI", "LANG": "de_DE.UTF-8"}, "Ettor"),
        ({"LC_ALL": "de_DE.UTF-8", "LC_MESSAGES": "sv_SE", "LANG": "sv_SE.UTF-8"}, "Einser"),
        ({"LANGUAGE": "sv", "LC_ALL": "de_DE.UTF-8"}, "Ettor"),
        ({"LANGUAGE": "fr:de:en"}, "Einser"),
        ({"LANGUAGE": "en_GB:sv"}, "Ones"),
        ({"LANGUAGE": "", "LANG": "sv_SE.UTF-8"}, "Ettor"),
        ({"LANG": "ja_JP.UTF-8"}, "Ones"),
        ({"LC_ALL": "C", "LANG": "sv_SE.UTF-8"}, "Ones"),
    ],
)
def test_the_language_of_the_system_is_followed(system, variables, ones):
    system(**variables)
    i18n.set_language("system")
    assert box_name(built_in("classic").boxes[0]) == ones


def test_a_chosen_language_goes_before_that_of_the_system(system):
    system(LANG="sv_SE.UTF-8")
    i18n.set_language("de")
    full_house = next(box for box in built_in("classic").boxes if box.id == "full_house")
    assert box_pays(full_house) == "25 Punkte"


@pytest.mark.parametrize(
    ("language", "words", "refusal"),
    [
        ("sv", ["Poäng", "Tvåor", "Två par", "Liten stege", "Kåk"], "det behövs 5 tärningar, inte 3"),
        ("de", ["Punkte", "Zweier", "Dreierpasch", "Große Straße"], "es braucht 5 Würfel, nicht 3"),
    ],
)
def test_a_command_speaks_the_language(yatzy, language, words, refusal):
    table = yatzy(language, "score 22333 --rules scandinavian").out
    assert [word for word in words if word not in table] == []
    assert refusal in yatzy(language, "score 123").err


@pytest.mark.parametrize(
    "line",
    [
        "score 22333 --rules scandinavian",
        "rules",
        "rules --rules wild",
        "advise 22333 --rolls-left 1 --rules yacht",
    ],
)
def test_json_is_the_same_in_every_language(yatzy, line):
    english = json.loads(yatzy("en", f"{line} --json").out)
    for language in translations.TRANSLATED:
        assert json.loads(yatzy(language, f"{line} --json").out) == english
