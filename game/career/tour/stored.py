"""A profile's Tour, as the stored games have it."""

from contextlib import suppress

from game.career.careers import career_of
from game.career.tour.progress import TourProgress
from game.career.tour.route import TourTable
from game.engine import Game
from game.rules import is_built_in
from game.store import Games, Home, SavedGame
from game.store.profiles import Profile
from game.text import BadInput


def progress_of(home: Home, profile: Profile) -> TourProgress:
    """A game that a kill left without its review gets one first, since a star depends on it."""
    games = career_of(home, profile).tour_games
    if waiting := [game.id for game, seat in games if seat.rated_loss is None]:
        for game_id in waiting:
            with suppress(BadInput):  # its file is gone
                _review(home, Games(home).load_finished(game_id))
        games = career_of(home, profile).tour_games
    return TourProgress(games)


def game_at(games: Games, profile: Profile, table: TourTable) -> SavedGame:
    """Claims the game that was left at this table, or else a new one: leaving is no way out of a loss."""
    for saved in games.unfinished():
        if saved.game.setup.table == table.id and saved.game.players[0].id in profile.ids:
            return games.resume(saved.id)
    return games.new(Game.begin(table.setup(profile.person)))


def _review(home: Home, saved: SavedGame) -> None:
    # The solver is slow to import, and seldom needed here.
    from game import ai
    from game.career.reviewing import record_review

    rules = saved.game.rules
    # A built-in set comes with a good table. A twist has none until it is solved.
    at_once = ai.stronger_tables(rules, home.tables)
    table = next(at_once) if is_built_in(rules) else ai.get_table(rules, home.tables)
    record_review(home, saved, table, ai.review(table, saved.game))
