import json
from dataclasses import dataclass, replace

import pytest

from game.career.careers import career_of, careers
from game.engine import UNNAMED, Game, Rival, seat_players
from game.store import History
from game.store.profiles import Profile, Profiles
from game.store.tallies import tallies
from game.text import BadInput
from tests.samples.games import duel


@dataclass
class Note:
    words: str


@pytest.fixture
def play(home, games):
    def play(names):
        game = duel()
        games.finish(
            games.new(Game(Profiles(home).seated(seat_players(names.split(","))), game.moves, game.state))
        )

    return play


def games_by_name(home):
    return {career.profile.name: career.games for career in careers(home, Profiles(home))}


def rename(home, profile, name):
    return Profiles(home).renamed(profile, name, tallies(home))


def test_a_first_start_asks_and_writes_nothing(home):
    assert (Profiles(home).current.person, games_by_name(home)) == (UNNAMED, {"You": 0})
    assert not home.folder.exists()


def test_games_follow_a_profile_through_its_names(home, play):
    play("You,ai:novice")
    play("Ann,ai:novice")
    ann = rename(home, Profiles(home).current, "Ann")
    play("Ann,Bo")
    assert games_by_name(home) == {"Ann": 3, "Bo": 1}
    rename(home, ann, "Annie")
    play("Annie,Ann")
    assert games_by_name(home) == {"Annie": 4, "Bo": 1, "Ann": 1}
    history = History(home)
    assert {name: history.statistics(name).games for name in history.players()} == games_by_name(home)


def test_a_name_that_is_taken_is_refused(home, play):
    play("Ann,Bo")
    Profiles(home).created("Cy")
    for name in ("Bo", "Cy", "Cy\u200b"):
        with pytest.raises(BadInput, match="already a profile"):
            rename(home, Profile("Ann", "Ann"), name)
    with pytest.raises(BadInput, match="already a profile"):
        Profiles(home).created("Cy")


def test_a_deleted_profile_takes_its_files_and_leaves_the_others_games(home, play):
    play("Ann,Bo")
    profiles = Profiles(home)
    profiles.choose(ann := profiles.created("Ann"))
    notes = profiles.own_file(ann, "notes", 1, Note)
    assert notes.save(Note("mine")) and notes.load() == Note("mine")
    profiles.delete(ann)
    assert (notes.load(), Profiles(home).current.person, History(home).players()) == (None, UNNAMED, ["Bo"])
    assert career_of(home, Profiles(home).created("Ann")).games == 0
    assert games_by_name(home) == {"Ann": 0, "Bo": 1, "You": 0}


def test_two_copies_keep_each_others_changes(home):
    one, other = Profiles(home), Profiles(home)
    one.created("Ann")
    other.keep(replace(other.created("Bo"), picture="moon"))
    assert [(each.name, each.picture) for each in Profiles(home).stored()] == [("Ann", ""), ("Bo", "moon")]


def test_a_rival_is_seated_as_it_is(home):
    assert Profiles(home).seated([Rival("expert")] * 2) == (Rival("expert"),) * 2


def test_damaged_profiles_are_set_aside_and_cost_no_game(home, play):
    play("Ann,Bo")
    Profiles(home).choose(Profile("Ann", "Ann"))
    (home.profiles / "profiles.json").write_text("{")
    assert games_by_name(home) == {"Ann": 1, "Bo": 1, "You": 0}
    assert ["set aside" in notice for notice in home.take_notices()] == [True]


def test_newer_profiles_are_left_alone(home):
    home.profiles.mkdir(parents=True)
    (path := home.profiles / "profiles.json").write_text(
        newer := json.dumps({"format": "yatzy-profiles", "version": 2})
    )
    Profiles(home).choose(Profile("Ann", "Ann"))
    assert (path.read_text(), ["newer version" in notice for notice in home.take_notices()]) == (
        newer,
        [True],
    )


def test_an_earlier_game_takes_todays_names_unless_two_seats_would_share_one(home):
    profiles = Profiles(home)
    profiles.renamed(profiles.current, "Ann", ())
    for names, today in ((["You", "ai:casual"], ["Ann", "ai:casual"]), (["You", "Ann"], ["You", "Ann"])):
        assert [seat.name for seat in profiles.named_today(seat_players(names))] == today
