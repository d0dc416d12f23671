import subprocess
import sys
from dataclasses import replace

import psutil
import pytest

from game import ai
from game.ai import partner as partner_module
from game.ai import solver
from game.ai.partner import Partner
from game.ai.positions import Positions
from game.rules import BUILT_IN, built_in


@pytest.fixture
def rules(cut_down):
    return cut_down("tournament", "fours", "fives", "sixes", "full_house", "yatzy", "chance", bonus_at=45)


@pytest.fixture
def started():
    """The processes that began during the test and have not been cleared away."""
    before = set(psutil.Process().children())
    return lambda: list(set(psutil.Process().children()) - before)


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr(solver, "_usable_cores", lambda: 2)


def bits(table):
    return table.means.tobytes(), table.spreads.tobytes(), table.sd


def processes_at_first_progress(rules, started):
    def cancel(share):
        raise InterruptedError(len(started()))

    with pytest.raises(InterruptedError) as cancelled:
        ai.solve(rules, cancel)
    return cancelled.value.args[0]


@pytest.mark.parametrize("seed", range(6))
def test_a_shared_table_is_the_same_to_the_bit(random_rules, table_for, seed):
    rules, shares = random_rules(seed, boxes=5), []
    with Partner(rules) as partner:
        table = solver.solve_with(partner, Positions(rules), shares.append)
        assert partner.present
    assert bits(table) == bits(table_for(rules))
    assert shares == sorted(shares) and shares[-1] == 1


@pytest.mark.parametrize("when", [0, 0.3, 0.7])
def test_the_solve_goes_on_when_the_partner_is_killed(rules, table_for, started, when):
    def kill(share):
        if share > when:
            process.kill()

    with Partner(rules) as partner:
        [process] = started()
        table = solver.solve_with(partner, Positions(rules), kill)
        assert not partner.present
    assert bits(table) == bits(table_for(rules))


@pytest.mark.parametrize(
    ("module", "name", "value"),
    [
        (sys, "executable", "no such program"),
        (sys, "executable", None),
        (partner_module, "_GREETING", b"Yatzy 0.0.0\n"),
    ],
)
def test_a_missing_or_different_program_is_no_partner(
    rules, table_for, started, monkeypatch, module, name, value
):
    monkeypatch.setattr(module, name, value)
    with Partner(rules) as partner:
        assert not partner.present and not started()
        assert bits(solver.solve_with(partner, Positions(rules))) == bits(table_for(rules))


def test_the_partner_imports_nothing_from_the_current_folder(rules, tmp_path, monkeypatch):
    (tmp_path / "numpy.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", ["", *sys.path])
    with Partner(rules) as partner:
        assert partner.present


def test_only_long_solves_are_shared_and_a_cancelled_one_leaves_no_process(two_cores, started):
    assert not any(processes_at_first_progress(built_in(each), started) for each in BUILT_IN)
    assert processes_at_first_progress(replace(built_in("scandinavian"), rolls=5), started) == 1
    assert not started()


def test_a_process_held_to_one_core_solves_alone(started, monkeypatch):
    monkeypatch.setattr(solver.os, "sched_getaffinity", lambda _process: {0}, raising=False)
    assert processes_at_first_progress(replace(built_in("scandinavian"), rolls=5), started) == 0


def test_the_partner_ends_when_the_game_is_killed():
    script = (
        "from game.ai.partner import Partner; from game.rules import built_in;"
        "partner = Partner(built_in('yacht')); print(partner.present, flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=-1, stdout=-1, text=True) as game:
        assert game.stdout.readline() == "True\n"
        orphan = psutil.Process(game.pid).children(recursive=True)[-1]
        game.kill()
    for _try in range(300):
        try:
            if orphan.status() == psutil.STATUS_ZOMBIE:
                return
            orphan.wait(0.1)
        except psutil.NoSuchProcess:
            return
        except psutil.TimeoutExpired:
            continue
    orphan.kill()
    pytest.fail("the partner lived on")
