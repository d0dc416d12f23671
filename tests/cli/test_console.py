import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

from game.cli import console, main
from tests.samples.games import new_game


def python(*arguments, stdout=subprocess.PIPE, **variables):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONUNBUFFERED": ""} | variables,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
    )


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    result = python("-m", "game", "rules", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, "")


def test_output_to_a_full_disk_gets_one_line(yatzy, tmp_path, monkeypatch):
    class Full(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.ENOSPC, "No space left on device")

    with Full((tmp_path / "out").open("wb")) as full, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", full)
        result = yatzy("rules")
    assert (result.status, result.err) == (1, "yatzy: can't write the output: No space left on device\n")


def test_a_console_short_of_letters_still_gets_the_table_and_true_json(games):
    games.new(new_game(players="小明,Åsa"))
    table = python("-m", "game", "show", PYTHONIOENCODING="ascii")
    data = python("-m", "game", "show", "--json", PYTHONIOENCODING="ascii")
    assert table.stdout.splitlines()[0].split() == ["Classic", "????", "?sa"]
    assert [seat["name"] for seat in json.loads(data.stdout)["players"]] == ["小明", "Åsa"]


def test_a_windowed_build_has_no_streams(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(["score", "12345"]), main(["score", "1"]), main(["--help"])) == (0, 2, 0)
    sys.stdout.close()
    sys.stderr.close()


def test_progress_shows_only_on_a_terminal(monkeypatch):
    monkeypatch.setattr(console, "_BAR_DELAY_SECONDS", 0)
    for is_terminal in (True, False):
        monkeypatch.setattr(sys, "stderr", stream := io.StringIO())
        stream.isatty = lambda answer=is_terminal: answer
        with console.progress("Solving") as show_progress:
            show_progress(0.5)
        assert ("Solving" in stream.getvalue()) == is_terminal


def test_scoring_loads_neither_numpy_nor_panda3d():
    code = "import sys; from game.cli import main; main(['score', '12345']); print(*sys.modules)"
    loaded = set(python("-c", code).stdout.split())
    assert "game.cli.score" in loaded and not loaded & {"numpy", "panda3d", "tqdm"}
