"""How a person's last game against a rival ended."""

from game.cast.lines import Fact
from game.engine import Person, Rival
from game.store import Home
from game.store.archive import last_meeting


def facts_of_last_meeting(home: Home, person: Person, rival: Rival) -> frozenset[Fact]:
    game = last_meeting(home, person.id, rival.name)
    if game is None:
        return frozenset({Fact.FIRST_MEETING})
    winners = [seat.key for seat in game.seats if game.outcome(seat) == "win"]
    facts = {person.id: Fact.YOU_WON_LAST, rival.name: Fact.I_WON_LAST}
    return frozenset(facts[key] for key in winners if key in facts)
