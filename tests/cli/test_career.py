import shutil
from pathlib import Path

from game.career.tour.progress import TourProgress
from game.engine import UNNAMED, Game
from game.store import Home
from tests.samples.games import changed, duel, playout


def test_rivals_come_weakest_first(answer):
    rivals = answer("rivals")["rivals"]
    assert [each["name"] for each in rivals] == [
        "Milo",
        "Pippa",
        "Tobias",
        "Dotty",
        "Bruno",
        "Hazel",
        "Otto",
        "Vera",
    ]
    assert rivals[-2] == {"id": "expert", "name": "Otto", "rating": 2000}


def test_a_new_player_has_an_empty_profile(answer):
    wanted = {"name": "You", "games": 0, "rating": None, "stars": 0, "unlocked": []}
    assert answer("profile").items() >= wanted.items()


def test_games_of_the_first_release_belong_to_their_name_and_get_rated(answer, yatzy):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "version1-unusual", Home.locate().folder)
    Home.locate().settings.unlink()
    assert [answer(f"profile {name}")["games"] for name in ("You", "Du", "ann")] == [3, 3, 1]
    assert 0 < answer("profile")["rating"] < 2000 and answer("profile Ann")["rating"] is None
    assert (refused := yatzy("profile Anne")).status == 2 and "did you mean" in refused.err


def test_a_review_rates_the_better_play_higher(answer, games):
    games.finish(games.new(duel(second=changed("66666 ones", "11111 sixes"))))
    ann, bo = answer("review")["players"]
    assert ann["rating"] > bo["rating"]


def test_a_win_on_the_tour_shows_as_stars(answer, games):
    table = TourProgress().next_table
    for seed in range(50):
        *_, game = playout(Game.begin(table.setup(UNNAMED)), seed)
        if game.state.winners == (0,):
            break
    games.finish(games.new(game))
    assert answer("profile")["stars"] >= 1
