"""Puts a game's review into its result. This is the part of a career that needs the solver."""

import random
from collections.abc import Callable, Iterator
from functools import lru_cache

from game import ai
from game.career.careers import career_of
from game.career.rating import classic_loss, rating_for
from game.cast import Way, characters
from game.engine import Mode, Person
from game.rules import RuleSet, is_built_in
from game.store import Achievement, Games, Home, SavedGame
from game.store.achievements import achievements_from
from game.store.archive import result_named
from game.store.profiles import Profile, Profiles
from game.store.tallies import tallies
from game.text import BadInput

_CLASSIC_PAR = 245.87


def rated_losses(table: ai.Table, review: ai.Review) -> list[float]:
    """The points that each seat lost, but for moves made to win. A forced move loses nothing anyway."""
    return [
        sum(mistake.cost for mistake in seat.mistakes if not _is_made_to_win(table, mistake))
        for seat in review.seats
    ]


def game_ratings(table: ai.Table, review: ai.Review) -> list[int]:
    """For each seat, the rating of a player who always played as it did in this game."""
    losses = rated_losses(table, review)
    if is_built_in(table.rules):
        return [rating_for(classic_loss(table.rules.id, loss)) for loss in losses]
    # House rules have no yardsticks, and their par is the best guess at a scale.
    return [rating_for(loss * _CLASSIC_PAR / max(table.mean, 1.0)) for loss in losses]


def record_review(home: Home, saved: SavedGame, table: ai.Table, review: ai.Review) -> list[Achievement]:
    """Stores what each seat lost, and gives the achievements that the game has earned its people."""
    if saved.game.setup.mode is Mode.PRACTICE:
        return []
    _store(home, saved, table, review)
    profiles = Profiles(home)
    profiles.pin()
    people, owners = tallies(home), profiles.owners()
    earned: dict[str, Achievement] = {}
    for person in (seat for seat in saved.game.players if isinstance(seat, Person)):
        if tally := people.get(owners[person.id].id if person.id in owners else person.id):
            finished = [each.finished for each in tally.recent if each.id == saved.id]
            earned |= {each.id: each for each in achievements_from(tally.progress) if each.earned in finished}
    return list(earned.values())


def review_waiting_games(
    home: Home, profile: Profile, table_for: Callable[[RuleSet], ai.Table] | None = None
) -> Iterator[float]:
    """Reviews the games that a kill or an earlier release left without one. Yields the share that is done."""
    career = career_of(home, profile)
    waiting = {game.id: game.rules for game in career.unreviewed}
    waiting |= {game.id: game.rules for game, seat in career.tour_games if seat.rated_loss is None}
    # Sorted by their rules, the games need only one table at a time.
    table_for = lru_cache(1)(table_for or (lambda rules: next(ai.stronger_tables(rules, home.tables))))
    for done, game_id in enumerate(sorted(waiting, key=waiting.__getitem__), 1):
        try:
            saved = Games(home).load_finished(game_id)
        except BadInput:
            continue  # its file is gone
        table = table_for(saved.game.rules)
        _store(home, saved, table, ai.review(table, saved.game))
        yield done / len(waiting)


def _store(home: Home, saved: SavedGame, table: ai.Table, review: ai.Review) -> None:
    lost, rated = [seat.lost for seat in review.seats], rated_losses(table, review)
    # A built-in set's estimate never improves on a stored figure, which may have earned an achievement.
    if not table.exact and is_built_in(table.rules) and (earlier := result_named(home, saved.id)):
        lost = _filled_in([seat.lost for seat in earlier.seats], lost)
        rated = _filled_in([seat.rated_loss for seat in earlier.seats], rated)
    Games(home).finish(saved, lost, rated)


def _filled_in(stored: list[float | None], new: list[float]) -> list[float]:
    return [fresh if kept is None else kept for kept, fresh in zip(stored, new, strict=True)]


def _is_made_to_win(table: ai.Table, mistake: ai.Mistake) -> bool:
    """Near the end the review knows the chances. Before that, the champion's own move passes."""
    state = mistake.state
    if mistake.to_win or state is None or len(state.cards) == 1:
        return mistake.to_win
    champion = next(each.id for each in characters() if each.play.way is Way.WIN)
    return ai.moves_for(ai.decide(champion, table, state, random.Random(0)), state) == [mistake.move]
