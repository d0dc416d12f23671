from dataclasses import replace

import numpy as np
import pytest

from game import ai
from game.ai.solver import files, supply
from game.rules import BUILT_IN, built_in


@pytest.fixture
def rules(cut_down):
    return cut_down("classic", "fives", "sixes", "chance", bonus_at=30)


def test_a_table_comes_back_the_same_without_solving(rules, tmp_path):
    folder = tmp_path / "new" / "tables"
    assert (ai.load_table(rules, folder), ai.stored_par(rules, folder)) == (None, None)
    solved = ai.get_table(rules, folder)
    progress = []
    loaded = ai.get_table(rules, folder, progress.append)
    assert not progress
    assert np.array_equal(loaded.means, solved.means)
    assert np.array_equal(loaded.spreads, solved.spreads)
    assert (loaded.sd, ai.stored_par(rules, folder)) == (solved.sd, solved.mean)
    assert [path.suffix for path in folder.iterdir()] == [".table"]
    ai.get_table(rules, folder, progress.append, fresh=True)
    assert progress


def test_names_and_the_clock_share_a_table(rules, tmp_path):
    ai.get_table(rules, tmp_path)
    boxes = tuple(replace(box, id=box.id + "2", name="Other") for box in rules.boxes)
    renamed = replace(rules, id="other", name="Other", description="Other", clock=9, boxes=boxes)
    assert ai.load_table(renamed, tmp_path).rules == renamed


@pytest.mark.parametrize(
    "change",
    [
        {"dice": 6},
        {"saved_rolls": True},
        {"columns": (2,)},
        {"column_orders": ("up",)},
        {"rolls": 2},
        {"bonus_at": 31},
        {"bonus_points": 1},
        {"wild_dice": 1},
        {"forced_order": True},
    ],
)
def test_other_scoring_does_not(rules, tmp_path, change):
    ai.get_table(rules, tmp_path)
    assert ai.load_table(replace(rules, **change), tmp_path) is None


def test_another_rule_sets_file_under_this_name_is_refused(rules, tmp_path):
    ai.get_table(replace(rules, bonus_points=1), tmp_path)
    (other,) = tmp_path.iterdir()
    other.rename(tmp_path / files._file_name(rules, "table"))
    assert ai.load_table(rules, tmp_path) is None


def test_damage_anywhere_is_noticed_and_mended(rules, tmp_path):
    good = ai.get_table(rules, tmp_path)
    (path,) = tmp_path.iterdir()
    data = path.read_bytes()
    for at in range(0, len(data), 3):
        for damaged in (data[:at], data[:at] + bytes([data[at] ^ 0x10]) + data[at + 1 :]):
            path.write_bytes(damaged)
            table = ai.load_table(rules, tmp_path)
            # A few bytes of the packing hold nothing.
            assert table is None or (
                table.sd == good.sd
                and np.array_equal(table.means, good.means)
                and np.array_equal(table.spreads, good.spreads)
            )
    path.write_bytes(data[:-20])
    assert ai.get_table(rules, tmp_path).mean == good.mean
    assert path.read_bytes() == data


def test_a_folder_that_cannot_be_written_is_no_error(rules, tmp_path, table_for):
    (tmp_path / "file").touch()
    assert ai.get_table(rules, tmp_path / "file" / "tables").mean == table_for(rules).mean


def test_a_failed_write_leaves_the_old_table_and_no_draft(rules, tmp_path, monkeypatch):
    ai.get_table(rules, tmp_path)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}

    def full_disk(plane):
        raise OSError("no space left")

    monkeypatch.setattr(files, "_pack_plane", full_disk)
    ai.get_table(rules, tmp_path, fresh=True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_the_shipped_tables_are_small_and_are_found(tmp_path, table_for, monkeypatch):
    tables = {rules: table_for(rules) for rules in map(built_in, set(BUILT_IN) - {"mania"})}
    monkeypatch.setattr(supply, "solve_exactly", lambda layout: tables[layout.positions.rules])
    monkeypatch.setattr(supply, "BUILT_IN", [rules.id for rules in tables])
    paths = ai.write_built_in_tables(tmp_path / "tables")
    assert len(paths) == 10
    assert sum(path.stat().st_size for path in paths) < 12_000_000
    monkeypatch.setattr(files, "resource", tmp_path.joinpath)
    assert ai.load_table(built_in("mania"), None).mean == table_for("classic").mean
