import threading
import time

import pytest

from game import ai


@pytest.fixture
def solver(monkeypatch):
    """Gives an estimate at once, and the exact table only when it is let through."""

    class Solver:
        started, finished, gate = [], [], threading.Event()

    def stronger_tables(rules, folder, progress):
        Solver.started.append(rules)
        yield "estimate"
        while not Solver.gate.wait(0.005):
            progress(0.5)
        progress(1.0)
        Solver.finished.append(rules)
        yield "exact"

    monkeypatch.setattr(ai, "stronger_tables", stronger_tables)
    return Solver


def test_looking_at_other_rules_lets_the_games_own_solve_go_on(thinker, solver, short_rules):
    own, other, third = short_rules(), short_rules(rolls=2), short_rules(rolls=4)
    study = thinker.study_for_game(own)
    for rules in (other, third, own):
        looked_at = thinker.browse(rules)
        while looked_at.table is None:
            time.sleep(0.005)
    thinker.stop_browsing()
    solver.gate.set()
    study.wait()
    assert study.table == "exact" and solver.started == [own, other, third] and solver.finished == [own]


def test_a_game_takes_over_the_study_that_was_begun_in_the_menu(thinker, solver, short_rules):
    old, new = short_rules(), short_rules(rolls=2)
    left = thinker.study_for_game(old)
    browsed = thinker.browse(new)
    assert thinker.study_for_game(new) is browsed
    left.wait()
    solver.gate.set()
    browsed.wait()
    assert (left.table, browsed.table, solver.finished) == ("estimate", "exact", [new])


def test_an_error_in_the_solver_is_not_lost(thinker, short_rules, monkeypatch):
    monkeypatch.setattr(ai, "stronger_tables", lambda *_: 1 / 0)
    study = thinker.study_for_game(short_rules())
    study.wait()
    with pytest.raises(ZeroDivisionError):
        assert study.table
