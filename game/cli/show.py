"""`yatzy show`: a saved game as it stands."""

from argparse import Namespace
from collections.abc import Iterable
from itertools import starmap
from pathlib import Path
from typing import Any

from game.cli.report import Report, dice_json, table
from game.engine import Game, Phase
from game.i18n import _
from game.rules import dice_text
from game.rules.wording import box_name, column_name, rules_name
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
    if game.rules.first_throw_wins:
        data["winners"] = list(state.winners)
    return Report(data, f"{_cards(game)}\n\n{_result(game) if state.finished else _turn(game)}")


def _seat_json(game: Game, seat: int) -> dict[str, Any]:
    rules, card = game.rules, game.state.cards[seat]
    scores = zip(rules.boxes, card.scores, strict=True)
    data = {
        "name": game.players[seat].name,
        "card": {box.id: score for box, score in scores if score is not None},
        "bonus": rules.bonus(card),
        "extra": card.extra,
        "total": rules.total(card),
    }
    if rules.saved_rolls:
        data["saved_rolls"] = game.state.saved_rolls(seat)
    if rules.columns != (1,):
        data["columns"] = [
            {"bonus": rules.column_bonus(card, column), "total": rules.column_total(card, column)}
            for column in range(len(rules.columns))
        ]
    return data


def _cards(game: Game) -> str:
    rules, state = game.rules, game.state
    columns = range(len(rules.columns))
    cells = [(card, column) for card in state.cards for column in columns]

    def by_seat(label: str, values: Iterable[object]) -> list[object]:
        return [label, *(cell for value in values for cell in [""] * columns[-1] + [value])]

    rows = [by_seat(rules_name(rules), (player.name for player in game.players))]
    if rules.columns != (1,):
        rows.append(["", *(column_name(rules, column) for _card, column in cells)])
    for row, box in enumerate(rules.rows):
        scores = (card.scores[rules.column_boxes(column)[row]] for card, column in cells)
        rows.append([box_name(box), *("-" if score is None else score for score in scores)])
        if rules.bonus_points and rules.upper_boxes_by_column[0][-1:] == (row,):
            rows.append([_("Bonus"), *starmap(rules.column_bonus, cells)])
    if len(columns) > 1:
        rows.append([_("Column total"), *starmap(rules.column_total, cells)])
    if rules.extra_bonus:
        rows.append(by_seat(_("Extra bonus"), (card.extra for card in state.cards)))
    rows.append(by_seat(_("Total"), state.totals))
    if rules.saved_rolls:
        rows.append(by_seat(_("Saved rolls"), map(state.saved_rolls, range(len(state.cards)))))
    return table(rows, "<" + ">" * len(cells))


def _result(game: Game) -> str:
    winners = [game.players[seat].name for seat in game.state.winners]
    if len(game.players) == 1:
        return _("The game is over.")
    if game.state.won_at_once:
        message = _("Winner: {name}, with a first throw of {dice}")
        return message.format(name=winners[0], dice=dice_text(game.state.dice))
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
