"""The format of a saved game. Loading replays every move through the engine."""

import math
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from game.engine import (
    MAX_NAME_LENGTH,
    Game,
    Hold,
    Land,
    Mode,
    Move,
    Person,
    Player,
    Refusal,
    Rival,
    Roll,
    Seat,
    Setup,
    Write,
    apply,
    parse_player,
)
from game.engine.players import check_seat_count, rival_called, seats_of
from game.formats import Between, Damaged, Name, Plain, TooNew, documents, structure, unstructure
from game.formats.documents import Document
from game.i18n import _
from game.rules import RuleSet, from_data, limits, to_json_data
from game.store.home import reason
from game.store.positions import StoredPosition, state_of, stored_position
from game.text import BadInput, excerpt

KIND = "yatzy-game"
VERSION = 2
MAX_BYTES = 1024 * 1024
MAX_MOVES = 25_000  # six seats on the largest card, with every roll and every die turned over, make 23,616
MAX_SEED = 2**63 - 1
MAX_TIME = 32e9  # the year 2984; Windows can't show a much later date

Time = Annotated[float, Between(0, MAX_TIME)]  # Unix seconds


@dataclass(frozen=True)
class SavedGame:
    id: str
    game: Game
    started: float  # Unix seconds
    hints: int = 0
    clock_left: float | None = None
    seed: int | None = None  # the setup's; giving one here gives it to the setup

    def __post_init__(self) -> None:
        game = self.game
        if self.seed is None:
            vars(self).update(seed=game.setup.seed)
        elif self.seed != game.setup.seed:
            vars(self).update(game=replace(game, setup=replace(game.setup, seed=self.seed)))


@dataclass(frozen=True, kw_only=True)
class Summary:
    """What can be known of a save without playing it again. Version 1 lacks `order`."""

    saved: Time
    order: Time | None = None
    seed: Annotated[int, Between(-MAX_SEED, MAX_SEED)] | None = None

    @property
    def place(self) -> float:
        """Higher for a game that was played later."""
        return self.saved if self.order is None else self.order


@dataclass(frozen=True, kw_only=True)
class _Save(Summary):
    """Version 1 lacks `mode`, `table`, `person_ids` and `position`, and their defaults are what it meant."""

    started: Time
    hints: Annotated[int, Between(0, math.inf)]
    clock_left: Annotated[float, Between(0, limits.MAX_CLOCK)] | None = None
    mode: Mode = Mode.FREE
    table: Name | None = None
    players: tuple[Plain, ...]
    person_ids: tuple[Name | None, ...] | None = None  # for each seat; None for a rival
    rules_id: Name
    rules: dict[str, Any]
    position: StoredPosition | None = None
    moves: tuple[str, ...]


def is_id(text: str) -> bool:
    """A game's id is its file's name, without `.json`."""
    return text.isprintable() and text[:1] not in "." and "/" not in text and "\\" not in text


def read_game(path: Path) -> SavedGame:
    """A file that the player names. Raises BadInput, and never touches the file."""
    try:
        return from_document(read_document(path), path.stem)
    except OSError as error:
        cause = _("can't be read: {reason}").format(reason=reason(error))
    except BadInput as error:
        cause = str(error)
    raise BadInput(f"{excerpt(path.name or path, 80)}: {cause}")


def read_document(path: Path) -> Document:
    return documents.parse(documents.read_limited(path, MAX_BYTES), KIND, VERSION)


def summary_of(document: Document) -> Summary:
    return structure(document, Summary, strict=False)


def to_document(saved: SavedGame, order: float | None = None) -> Document:
    setup, rules = saved.game.setup, saved.game.rules
    save = _Save(
        saved=time.time(),
        order=order,
        seed=saved.seed,
        started=saved.started,
        hints=saved.hints,
        # A clock that ran out between two frames is a little below zero.
        clock_left=None if saved.clock_left is None else max(saved.clock_left, 0.0),
        mode=setup.mode,
        table=setup.table,
        players=tuple(seat.name for seat in setup.seats),
        person_ids=tuple(seat.id if isinstance(seat, Person) else None for seat in setup.seats),
        rules_id=rules.id,
        rules=to_json_data(rules),
        position=stored_position(setup.position) if setup.position else None,
        moves=tuple(_move_text(rules, move) for move in saved.game.moves),
    )
    return {"format": KIND, "version": VERSION, **unstructure(save)}


def from_document(document: Document, game_id: str) -> SavedGame:
    """Raises Damaged or TooNew."""
    save = structure(document, _Save, strict=False)
    if len(save.moves) > MAX_MOVES:
        raise Damaged(_("holds more than {limit} moves").format(limit=MAX_MOVES))
    if type(rules_version := save.rules.get("version")) is int and rules_version > limits.FORMAT_VERSION:
        raise TooNew
    try:
        game = _replay(_setup(save), save.moves)
        # A finished game needs no rival to move, so it outlives a rival's file.
        for seat in () if game.state.finished else game.players:
            if isinstance(seat, Rival):
                parse_player(seat.name)
    except BadInput as error:
        raise Damaged(str(error)) from None
    return SavedGame(game_id, game, save.started, save.hints, save.clock_left)


def _setup(save: _Save) -> Setup:
    rules, seats = from_data(save.rules, save.rules_id), _seats(save)
    position = state_of(save.position, rules, len(seats)) if save.position else None
    return Setup(rules, seats, position, save.seed, save.mode, save.table)


def _seats(save: _Save) -> tuple[Seat, ...]:
    """A name that a new game would refuse, such as an invisible one, still opens."""
    check_seat_count(len(save.players))
    person_ids = save.person_ids or (None,) * len(save.players)
    if len(person_ids) != len(save.players):
        raise BadInput(_("{key}: must have one entry for each player").format(key="person_ids"))
    players: list[Player] = []
    for name, person_id in zip(map(str.strip, save.players), person_ids, strict=True):
        rival = None if person_id else rival_called(name)
        if rival and 0 < len(rival.id) <= MAX_NAME_LENGTH:
            players.append(rival)
        elif rival or not 0 < len(name) <= MAX_NAME_LENGTH:
            players.append(parse_player(name))
        else:
            players.append(Person(person_id, name) if person_id else Player(name))
    return seats_of(players)


def _replay(setup: Setup, texts: tuple[str, ...]) -> Game:
    state, moves = setup.first_state(), []
    for number, text in enumerate(texts, 1):
        try:
            moves.append(_parse_move(setup.rules, text))
            state = apply(state, moves[-1])
        except Refusal as refusal:
            message = _("move {number} ({move}) is not legal: {reason}")
            raise BadInput(message.format(number=number, move=excerpt(text), reason=refusal)) from None
    return Game(setup.seats, tuple(moves), state, setup)


def _move_text(rules: RuleSet, move: Move) -> str:
    if isinstance(move, Land):
        return "land " + "".join(map(str, move.faces))
    if isinstance(move, Hold):
        return f"{'hold' if move.held else 'release'} {move.die + 1}"
    return f"write {rules.boxes[move.box].id}" if isinstance(move, Write) else "roll"


def _parse_move(rules: RuleSet, text: str) -> Move:
    if text == "roll":
        return Roll()
    verb, _space, rest = text.partition(" ")
    if verb == "write" and (box := rules.box_index(rest)) is not None:
        return Write(box)
    if rest.isascii() and rest.isdigit() and len(rest) <= rules.dice:
        if verb == "land":
            return Land(tuple(map(int, rest)))
        if verb in ("hold", "release"):
            return Hold(int(rest) - 1, verb == "hold")
    raise Refusal(_("There is no such move."))
