"""`yatzy show`: a saved game as it stands."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from game.cli.report import Report, dice_json, table
from game.engine import Game, Phase
from game.i18n import _
from game.rules import dice_text
from game.rules.wording import box_name, rules_name
from game.store import Games, Home, read_game


def show(args: Namespace, home: Home) -> Report:
    saved = Games(home).latest() if args.file is None else read_game(Path(args.file))
    game, state = saved.game, saved.game.state
    data = {
        "rules": game.rules.id,
        "finished": state.finished,
        "turn": state.turn,
        "rolls_left": state.rolls_left,
        "dice": dice_json(state.dice),
        "held": list(state.held),
        "players": [_seat_json(game, seat) for seat in range(len(game.players))],
        "rolling": state.phase is Phase.THROWING,
        "hints": saved.hints,
        "clock_left": saved.clock_left,
    }
    return Report(data, f"{_cards(game)}\n\n{_result(game) if state.finished else _turn(game)}")


def _seat_json(game: Game, seat: int) -> dict[str, Any]:
    rules, card = game.rules, game.state.cards[seat]
    scores = zip(rules.boxes, card.scores, strict=True)
    return {
        "name": game.players[seat].name,
        "card": {box.id: score for box, score in scores if score is not None},
        "bonus": rules.bonus(card),
        "extra": card.extra,
        "total": rules.total(card),
    }


def _cards(game: Game) -> str:
    rules, cards = game.rules, game.state.cards
    rows: list[list[object]] = [[rules_name(rules), *(player.name for player in game.players)]]
    for index, box in enumerate(rules.boxes):
        rows.append([box_name(box), *("-" if (s := card.scores[index]) is None else s for card in cards)])
        if rules.bonus_points and rules.upper_boxes[-1:] == (index,):
            rows.append([_("Bonus"), *map(rules.bonus, cards)])
    if rules.extra_bonus:
        rows.append([_("Extra bonus"), *(card.extra for card in cards)])
    rows.append([_("Total"), *game.state.totals])
    return table(rows, "<" + ">" * len(cards))


def _result(game: Game) -> str:
    winners = [game.players[seat].name for seat in game.state.winners]
    if len(game.players) == 1:
        return _("The game is over.")
    if len(winners) > 1:
        return _("A draw: {names}.").format(names=", ".join(winners))
    return _("Winner: {name}").format(name=winners[0])


def _turn(game: Game) -> str:
    state = game.state
    rows = [(_("Turn"), game.player.name), (_("Rolls left"), state.rolls_left)]
    if state.phase is Phase.THROWING:
        rows.append((_("Dice"), _("The dice are still rolling.")))
    elif state.dice:
        rows.append((_("Dice"), dice_text(state.dice)))
    if any(state.held):
        marks = zip(dice_text(state.dice).split(), state.held, strict=True)
        rows.append((_("Held"), " ".join(mark if held else "-" for mark, held in marks)))
    return table(rows, "<<")
