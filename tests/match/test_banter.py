import random
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from game import ai
from game.cast import characters
from game.cast.lines import Fact, Occasion
from game.engine import Game, Land, Write, seat_players
from game.match import events
from game.match.banter import Banter
from game.match.moments import is_newly_all_alike
from game.rules import built_in
from game.rules.wording import box_name
from game.store import Games
from tests.samples.games import changed, duel, finished_game, house

SCRIPT = [
    (re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(text))), text, lines)
    for rival in characters()
    for lines in rival.lines
    for text in lines.say
]


def source_of(remark):
    """The line as it is written, its conditions, and what was filled in."""
    matches = [
        (text, lines, found.groupdict())
        for line, text, lines in SCRIPT
        if (found := line.fullmatch(remark.text))
    ]
    return max(matches, key=lambda match: len(match[0]))


def events_of(game, table=None):
    yield events.TurnBegan(0, game.setup.first_state(), 1.0)
    for before, move, after in game.steps():
        if isinstance(move, Land):
            luck = ai.luck(table, before, after) if table and not after.finished else None
            yield events.DiceLanded(before.turn, before, after, luck, 1.0)
            if is_newly_all_alike(before, after):
                yield events.AllAlike(before.turn)
        elif isinstance(move, Write):
            yield events.BoxWritten(before.turn, move.box, before.options[move.box], before, after, 1.0)
            if bonus := game.rules.bonus(after.cards[before.turn]) - game.rules.bonus(before.card):
                yield events.BonusEarned(before.turn, bonus)
            if not after.finished:
                yield events.TurnBegan(after.turn, after, 1.0)
    yield events.GameEnded(game)


def listen(home, game, table=None, seed=0, talks=True):
    """Each remark, with the last event before it, from a Banter that has just been started."""
    reader = ThreadPoolExecutor(1)
    banter, heard, event = (
        Banter(home, random.Random(seed), reader),
        [],
        events.GameOpened(Game.begin(game.setup)),
    )
    banter.talks = talks
    banter.listeners.append(lambda remark: heard.append((remark, event)))
    banter.hear(event)
    reader.shutdown()
    banter.update(1.0)
    for event in events_of(game, table):
        banter.hear(event)
        for _second in range(3):
            banter.update(1.1)
    return heard


def spoken(heard):
    return [(remark, event, *source_of(remark)) for remark, event in heard if remark.text]


def well_played(table, names, seed):
    rng = random.Random(seed)
    return ai.play_game(
        table, seat_players(names.split(",")), lambda n: tuple(rng.choices(range(1, 7), k=n)), rng
    )


@pytest.fixture(scope="module")
def table():
    return next(ai.stronger_tables(built_in("classic"), None))


@pytest.mark.parametrize("rival", ["casual", "orderly"])
def test_no_line_comes_twice_in_ten_games_and_the_talk_does_not_dry_up(home, table, rival):
    said = []
    for seed in range(13):
        game = well_played(table, f"You,ai:{rival}", seed)
        said.append([text for _remark, _event, text, *_rest in spoken(listen(home, game, table, seed))])
        Games(home).finish(Games(home).new(game))
    for first in range(4):
        assert max(Counter(text for game in said[first : first + 10] for text in game).values()) == 1
    assert 8 <= sum(map(len, said)) / len(said) <= 11 and min(map(len, said)) >= 5


@pytest.mark.parametrize(
    ("rules", "names"),
    [
        ("maxi", "Ann,ai:novice"),
        ("triple", "ai:champion,You"),
        ("generala", "Ann,Bo,ai:careful"),
        ("yacht", "ai:chaser,ai:hoarder,Ann,ai:expert,ai:expert"),
        (house(rolls=1), "ai:casual,ai:orderly"),
    ],
)
def test_what_is_said_is_true(home, rules, names):
    for seed in range(4):
        game = finished_game(rules, names, seed)
        for remark, event, _text, lines, filled in spoken(listen(home, game, seed=seed)):
            assert game.players[remark.seat].level and remark.to != remark.seat and "{" not in remark.text
            assert lines.to is None or game.players[remark.to].level == lines.to
            assert Fact.FIVE_DICE not in lines.when or game.rules.dice == 5
            assert filled.get("name") != "You"
            check_occasion(
                lines.on, remark.seat, remark.seat if remark.to is None else remark.to, event, filled
            )


def check_occasion(occasion, speaker, subject, event, filled):
    if occasion.endswith(("good_box", "zero")):
        assert (event.seat, event.points == 0) == (subject, occasion.endswith("zero"))
        true = {"box": box_name(event.state.rules.boxes[event.box]), "points": str(event.points)}
        assert all(filled.get(key, value) == value for key, value in true.items())
    elif occasion.endswith("lead"):
        totals = event.state.totals
        gap = totals[subject] - max(total for seat, total in enumerate(totals) if seat != subject)
        assert gap >= 20 and int(filled.get("gap", gap)) == gap
    elif occasion.endswith("last_turn"):
        assert (event.seat, len(event.state.card.open_boxes)) == (subject, 1)
    elif occasion in (Occasion.WON, Occasion.LOST):
        assert (speaker in event.game.state.winners) == (occasion is Occasion.WON)


def test_a_rival_says_what_is_needed(home):
    game = duel(changed("66641 chance"), players="Ann,ai:champion")  # Ann has 213, and Vera 190 before Chance
    needs = {
        filled["need"]
        for seed in range(3)
        for remark, event, _text, lines, filled in spoken(listen(home, game, seed=seed))
        if "need" in filled and event.seat == 1
    }
    assert needs == {"24"}


@pytest.mark.parametrize(
    ("last", "fact"),
    [
        (duel(changed("66612 sixes"), players="Ann,ai:expert"), Fact.YOU_WON_LAST),
        (duel(second=changed("66612 sixes"), players="Ann,ai:expert"), Fact.I_WON_LAST),
        (duel(changed("66612 sixes"), players="Bo,ai:expert"), Fact.FIRST_MEETING),
    ],
)
def test_a_greeting_knows_how_the_last_meeting_ended(home, last, fact):
    for game in (last, duel(players="Ann,ai:novice")):
        Games(home).finish(Games(home).new(game))
    greetings = (spoken(listen(home, duel(players="Ann,ai:expert"), seed=seed))[0] for seed in range(5))
    assert {each for _remark, _event, _text, lines, _filled in greetings for each in lines.when} == {fact}


def test_rivals_answer_one_another(home, table):
    games = (well_played(table, "Ann,ai:novice,ai:casual,ai:expert", seed) for seed in range(3))
    said = [
        (remark, lines.on)
        for game in games
        for remark, _event, _text, lines, _filled in spoken(listen(home, game))
    ]
    answers = [
        (before, remark) for (before, _on), (remark, on) in pairwise(said) if on in ("praised", "consoled")
    ]
    assert answers and all((remark.seat, remark.to) == (before.to, before.seat) for before, remark in answers)


@pytest.mark.parametrize(("throwers", "answered"), [((2,), True), ((2, 2), False), ((0,), False)])
def test_an_answer_is_dropped_once_play_has_moved_on(home, table, monkeypatch, throwers, answered):
    hear = Banter.hear

    def hear_in_a_hurry(banter, event):
        hear(banter, event)
        for seat in throwers:
            hear(banter, events.RollBegan(seat, (), None, 0.5))

    monkeypatch.setattr(Banter, "hear", hear_in_a_hurry)
    games = (well_played(table, "Ann,ai:novice,ai:casual,ai:expert", seed) for seed in range(3))
    occasions = {lines.on for game in games for *_said, lines, _filled in spoken(listen(home, game))}
    assert bool(occasions & {"praised", "consoled"}) == answered


def test_with_talk_turned_off_a_rival_only_makes_sounds(home):
    heard = listen(home, duel(players="Ann,ai:casual"), talks=False)
    assert heard and all(remark.text == "" and remark.syllables for remark, _event in heard)


def test_people_alone_hear_nothing(home):
    assert listen(home, duel()) == [] and not home.heard_lines.exists()


def test_the_last_remark_stays_and_is_translated(home, monkeypatch):
    monkeypatch.setattr("game.match.banter.banter._", lambda line: f"<{line}>")
    banter, game = Banter(home), duel(second=changed("66612 sixes"), players="Ann,ai:casual")
    banter.hear(events.GameOpened(game))
    banter.hear(events.GameEnded(game))
    banter.update(600)
    assert (banter.remark.seat, banter.remark.mood, banter.remark.text[0]) == (1, "happy", "<")
    banter.hush()
    assert banter.remark is None
