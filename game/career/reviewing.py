"""Puts a game's review into its result. This is the part of a career that needs the solver."""

import random
from collections.abc import Callable, Iterator
from functools import lru_cache

from game import ai
from game.career.careers import career_of
from game.career.rating import LOSS_SCALES, classic_loss, rating_for
from game.cast import Way, characters
from game.engine import Game, Mode, Person, Roll, State, Write
from game.rules import RuleSet, is_built_in
from game.store import Achievement, Games, Home, SavedGame
from game.store.achievements import achievements_from
from game.store.profiles import Profile, Profiles
from game.store.tallies import tallies
from game.text import BadInput

_CLASSIC_PAR = 245.87
_LEAST_COST = 0.005  # less may be no more than the table's rounding


def rated_losses(table: ai.Table, game: Game) -> list[float]:
    """The points that each seat lost, but for moves made to win. A forced move loses nothing anyway."""
    losses = [0.0] * len(game.players)
    for before, move, _after in game.steps():
        if isinstance(move, Roll | Write) and before.faces:
            cost, _best = ai.judge(table, before, move)
            if cost >= _LEAST_COST and not _is_made_to_win(table, before, move):
                losses[before.turn] += cost
    return losses


def game_ratings(table: ai.Table, game: Game) -> list[int]:
    """For each seat, the rating of a player who always played as it did in this game."""
    rules = game.rules
    # House rules have no measured scale, and their par is the best guess at one.
    scale = 1.0 if is_built_in(rules) and rules.id in LOSS_SCALES else max(table.mean, 1.0) / _CLASSIC_PAR
    rules_id = rules.id if is_built_in(rules) else ""
    return [rating_for(classic_loss(rules_id, loss / scale)) for loss in rated_losses(table, game)]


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
    Games(home).finish(saved, [seat.lost for seat in review.seats], rated_losses(table, saved.game))


def _is_made_to_win(table: ai.Table, state: State, move: Roll | Write) -> bool:
    """Near the end the chances are known. Before that, the champion's own move is given the benefit."""
    if len(state.cards) == 1:
        return False
    champion = next(each.id for each in characters() if each.play.way is Way.WIN)
    choice = ai.decide(champion, table, state, random.Random(0))
    return ai.moves_for(choice, state) == [move] or ai.helps_to_win(table, state, move)
