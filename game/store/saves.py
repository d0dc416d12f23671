"""The format of a saved game. Loading replays every move through the engine."""

import time
from dataclasses import dataclass, replace
from pathlib import Path

from game.engine import Game, Hold, Land, Move, Refusal, Roll, Write, seat_players
from game.i18n import _
from game.rules import DICE_COUNT, RuleSet, from_data, to_json_data
from game.rules.limits import FORMAT_VERSION as RULES_VERSION
from game.rules.limits import MAX_CLOCK
from game.store import documents
from game.store.documents import Damaged, Document, TooNew, is_name, is_number, is_texts, is_whole, wrong
from game.store.home import reason
from game.text import BadInput, excerpt

KIND = "yatzy-game"
VERSION = 1
MAX_BYTES = 256 * 1024
MAX_MOVES = 5000  # six seats on the longest card, with every roll and every die turned over, make 4104
MAX_SEED = 2**63 - 1
MAX_TIME = 32e9  # the year 2984; Windows can't show a much later date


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


def to_document(saved: SavedGame) -> Document:
    rules = saved.game.rules
    return {
        "format": KIND,
        "version": VERSION,
        "started": saved.started,
        "saved": time.time(),
        "hints": saved.hints,
        # A clock that ran out between two frames is a little below zero.
        "clock_left": None if saved.clock_left is None else max(saved.clock_left, 0.0),
        "seed": saved.seed,
        "players": [player.name for player in saved.game.players],
        "rules_id": rules.id,
        "rules": to_json_data(rules),
        "moves": [_move_text(rules, move) for move in saved.game.moves],
    }


def from_document(document: Document, game_id: str) -> SavedGame:
    """Raises Damaged or TooNew."""
    get = document.get
    checks = {
        "started": is_number(get("started"), 0, MAX_TIME),
        "saved": is_number(get("saved"), 0, MAX_TIME),
        "hints": is_whole(get("hints"), 0, float("inf")),
        "clock_left": get("clock_left") is None or is_number(get("clock_left"), 0, MAX_CLOCK),
        "seed": get("seed") is None or is_whole(get("seed"), -MAX_SEED, MAX_SEED),
        "players": is_texts(get("players")),
        "rules_id": is_name(get("rules_id")),
        "rules": isinstance(get("rules"), dict),
        "moves": is_texts(get("moves")),
    }
    for key, passed in checks.items():
        if not passed:
            raise wrong(document, key)
    if len(document["moves"]) > MAX_MOVES:
        raise Damaged(_("holds more than {limit} moves").format(limit=MAX_MOVES))
    if is_whole(document["rules"].get("version"), RULES_VERSION + 1, float("inf")):
        raise TooNew
    try:
        game = _replay(document)
    except BadInput as error:
        raise Damaged(str(error)) from None
    return SavedGame(game_id, game, document["started"], document["hints"], get("clock_left"), get("seed"))


def _replay(document: Document) -> Game:
    rules = from_data(document["rules"], document["rules_id"])
    game = Game.new(rules, seat_players(document["players"]))
    for number, text in enumerate(document["moves"], 1):
        try:
            game = game.play(_parse_move(rules, text))
        except Refusal as refusal:
            message = _("move {number} ({move}) is not legal: {reason}")
            raise BadInput(message.format(number=number, move=excerpt(text), reason=refusal)) from None
    return game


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
    if rest.isascii() and rest.isdigit() and len(rest) <= DICE_COUNT:
        if verb == "land":
            return Land(tuple(map(int, rest)))
        if verb in ("hold", "release"):
            return Hold(int(rest) - 1, verb == "hold")
    raise Refusal(_("There is no such move."))
