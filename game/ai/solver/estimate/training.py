"""Making an estimate: play many games by a model, fit a better one to the cards that came up, and repeat."""

from collections.abc import Callable, Iterator

import numpy as np

from game.ai.solver.estimate.estimate import Estimate
from game.ai.solver.estimate.look_ahead import look_ahead, priced
from game.ai.solver.estimate.model import Model, knots
from game.ai.solver.estimate.self_play import batch_size, play
from game.ai.solver.positions import Positions, distinct
from game.ai.solver.sweep import Sweep
from game.ai.solver.table import Progress

_GAMES = (200, 400, 800, 1600, 3200)  # that each pass adds to those of the passes before
_SEED = 1
_NEIGHBOURS = 2  # cards that a turn might have left, for each that it did leave
_WITHOUT_BONUS = 0.1  # the share of cards that are also seen with their bonus settled, as amateurs see them
_MOST_TERMS = 2000
_LEAST_RIDGE = 0.02
_LIKE_THE_ROUND_AFTER = 0.9
_WILDEST_SPREAD = 2.0  # times that of the games played
_CARDS_AT_A_TIME = 1024


def untrained(model: Model) -> Estimate:
    """Its mean is only the model's own word."""
    rules = model.positions.rules
    means, spreads = model.look_up(model.positions.of(rules.empty_card()).codes, 1)
    return Estimate(model, rules.total(rules.empty_card()) + float(means[0, 0]), float(spreads[0, 0]))


def trained(guess: Model, seconds: float, progress: Progress | None = None) -> Iterator[Estimate]:
    """An estimate after each pass. `seconds` are reckoned and not timed, so the result is always the same."""
    positions, rng, sweep = guess.positions, np.random.default_rng(_SEED), Sweep(guess.positions)
    passes, boxes = _passes(guess, seconds), len(positions.rules.boxes)
    total, done = boxes * (sum(passes) + passes[-1] + sum(np.cumsum(passes)) * (1 + _NEIGHBOURS)), 0.0

    def tick(cards: float) -> None:
        nonlocal done
        done += cards
        if progress:
            progress(min(done / total, 1.0))

    played = play(guess, sweep, np.arange(passes[0]) % 2 == 0, rng, tick)
    cards, best, best_totals = played.cards, guess, played.totals
    for games in (*passes[1:], 0):
        model = _fitted(guess, sweep, cards, rng, tick)
        # The games that measure this model are also those that the next pass learns from.
        explores = np.arange(games) % 2 == 0 if games else np.zeros(passes[-1], bool)
        played = play(model, sweep, explores, rng, tick)
        cards = np.concatenate([cards, played.cards], axis=1)
        if not _plainly_lower(played.totals, best_totals):
            best, best_totals = with_sane_spread(model, guess, played.sd), played.totals
        yield Estimate(best, float(best_totals.mean()), untrained(best).sd)


def with_sane_spread(model: Model, guess: Model, played_sd: float) -> Model:
    """Over very many rounds the fitted spread can run away. The guess's is then scaled to what was played."""
    guessed = untrained(guess).sd
    if untrained(model).sd <= _WILDEST_SPREAD * played_sd or not guessed:
        return model
    weights = model.weights.copy()
    weights[:, 1] = 0
    weights[:, 1, :, : guess.features.count] = guess.weights[:, 1] * played_sd / guessed
    return Model(model.positions, model.features, weights)


def _plainly_lower(totals: np.ndarray, others: np.ndarray) -> bool:
    error = np.sqrt(totals.var() / len(totals) + others.var() / len(others))
    return bool(totals.mean() < others.mean() - 2 * error)


def _terms(guess: Model, games: int) -> int:
    return guess.features.term_count(min(games, _MOST_TERMS))


def _passes(guess: Model, seconds: float) -> tuple[int, ...]:
    """As many as fit the time, and at least one. The costs are nanoseconds on the machine that measures."""
    positions, rules, marks = guess.positions, guess.positions.rules, knots(guess.positions.rules)
    sweeping = 3 * (len(positions.hands.hands) + 2 * positions.outcomes.count) * (marks[-1] + rules.rolls)
    looking_up = 0.05 * len(positions.steps) * guess.features.count**2 * len(marks)
    by_card = [sweeping + looking_up + 0.012 * _terms(guess, games) ** 2 for games in np.cumsum(_GAMES)]
    spent = np.cumsum(np.cumsum(_GAMES) * by_card) * len(rules.boxes) * (1 + _NEIGHBOURS) * 1e-9
    return _GAMES[: max(int((spent <= seconds).sum()), 1)]


def _fitted(
    guess: Model, sweep: Sweep, cards: np.ndarray, rng: np.random.Generator, tick: Callable[[float], None]
) -> Model:
    """From the last round back, each round is fitted to one turn of best play on the round after it."""
    positions, games, marks = guess.positions, cards.shape[1], knots(guess.positions.rules)
    guessed = np.zeros((*guess.weights.shape[:-1], _terms(guess, games)), np.float32)
    guessed[..., : guess.features.count] = guess.weights
    model, saves = Model(positions, guess.features, guessed.copy()), marks[-1] + 1
    size = batch_size(sweep, positions, saves)
    for open_boxes in range(1, len(cards) + 1):
        codes, back = distinct(_examples(positions, cards, open_boxes, rng))
        targets = []
        for start in range(0, len(codes), size):
            some = codes[start : start + size]
            successors = positions.successors(some)
            worth = priced(successors, model.look_up(successors.codes, positions.saves_after(saves)))
            targets.append(np.array(look_ahead(sweep, some, worth), np.float32)[:, marks])
            tick(len(some) / len(codes) * games * (1 + _NEIGHBOURS))
        # What few cards have shown stays close to what was learnt a round later.
        learnt = model.weights[open_boxes - 1] - guessed[open_boxes - 1]
        model.weights[open_boxes] += _LIKE_THE_ROUND_AFTER * learnt
        _regress(model, codes, np.concatenate(targets, axis=-1), np.bincount(back), tick)
    return model


def _examples(
    positions: Positions, cards: np.ndarray, open_boxes: int, rng: np.random.Generator
) -> np.ndarray:
    """A choice compares the cards that a turn can leave, so those that were passed over are needed too."""
    met = cards[open_boxes - 1]
    examples = [met, positions.without_bonus(met[rng.random(len(met)) < _WITHOUT_BONUS])]
    if open_boxes < len(cards):
        before = cards[open_boxes]
        is_open = positions.open_steps(before)
        for _neighbour in range(_NEIGHBOURS):
            steps = (rng.random(is_open.shape, np.float32) + is_open).argmax(axis=0)
            examples.append(positions.after(before, positions.steps[steps]))
    return np.concatenate(examples)


def _regress(
    model: Model, codes: np.ndarray, targets: np.ndarray, counts: np.ndarray, tick: Callable[[float], None]
) -> None:
    """Ridge regression, which moves the round's weights as little as the cards allow."""
    terms, features = model.weights.shape[-1], model.features
    weights = model.weights[model.positions.open_count(codes)].reshape(-1, terms)
    first, second = features.terms[:, :terms]
    # The share of cards that came up only once tells how many are still unseen, and so how wary to be.
    ridge = np.full(terms, max(np.sum(counts == 1) / counts.sum(), _LEAST_RIDGE))
    ridge[: features.count] /= 10
    ridge[0] /= 10
    products, pulls = np.diag(ridge), np.zeros((terms, len(weights)))
    for start in range(0, len(codes), _CARDS_AT_A_TIME):
        part = slice(start, start + _CARDS_AT_A_TIME)
        seen = features.of(codes[part]).T.copy()
        values = seen[first] * seen[second]
        errors = targets[..., part].reshape(len(weights), -1) - weights @ values
        # A card that came up often counts for more, but not for so much that the rare ones are drowned.
        scale = counts[part].astype(np.float32) ** 0.25
        values *= scale
        products += values @ values.T
        pulls += values @ (errors * scale).T
        tick(0)
    weights += np.linalg.solve(products, pulls).T
