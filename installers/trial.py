"""What any installed copy must be able to do."""

import json
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from game.i18n import LANGUAGES
from game.rules import BUILT_IN
from installers.project import VERSION, BuildError

AWKWARD_NAME = "Spel på prov 小明"
HOUSE_RULES = "söndag.toml"

Result = subprocess.CompletedProcess[str]
Yatzy = Callable[..., Result]  # runs the installed copy with these arguments

_PATIENCE = 600  # seconds


def launch(command: Sequence[str | Path], **options: Any) -> Result:
    options |= {"stdin": subprocess.DEVNULL, "encoding": "utf-8", "errors": "replace", "timeout": _PATIENCE}
    try:
        return subprocess.run(command, capture_output=True, **options)
    except subprocess.TimeoutExpired as error:
        raise BuildError(str(error)) from None


def expect(claim: str, holds: bool, evidence: object = "") -> None:
    if not holds:
        raise BuildError(f"{claim}: {evidence}")
    print(f"ok      {claim}", flush=True)


def answer(yatzy: Yatzy, *arguments: str) -> dict[str, Any]:
    result = yatzy(*arguments, "--json")
    if result.returncode or not result.stdout:
        raise BuildError(
            f"yatzy {' '.join(arguments)} ended with {result.returncode}: {result.stderr.strip()}"
        )
    return json.loads(result.stdout)


def try_commands(yatzy: Yatzy, current: Path, player: Path) -> None:
    """`current` is the folder that `yatzy` runs in, and `player` holds the files that it writes."""
    version = yatzy("--version")
    expect("it prints its version", version.stdout.strip() == f"Yatzy {VERSION}", version)
    boxes = answer(yatzy, "score", "15523")["boxes"]
    expect("it scores", boxes["fives"] == 10, boxes)
    refusal = yatzy("score", "7")
    expect(
        "it refuses bad input in one line",
        (refusal.returncode, refusal.stderr.count("\n")) == (2, 1),
        refusal,
    )
    helps = {yatzy("--help", LANGUAGE=code).stdout for code in LANGUAGES}
    expect("it speaks each language", len(helps) == len(LANGUAGES), f"{len(helps)} of {len(LANGUAGES)}")

    means = {rules: answer(yatzy, "solve", "--rules", rules)["mean"] for rules in BUILT_IN}
    shipped = abs(means["classic"] - 245.8708) < 0.001 and not any(player.rglob("*.table"))
    expect("the built-in rules come solved", shipped, means)
    (current / HOUSE_RULES).write_text(
        'name = "Söndag"\nbased_on = "yacht"\n[boxes.yatzy]\npoints = 75\n', "utf-8"
    )
    mean = answer(yatzy, "solve", "--rules", HOUSE_RULES)["mean"]
    expect("it solves and stores house rules", mean > means["yacht"] and any(player.rglob("*.table")), mean)


def try_self_check(yatzy: Yatzy) -> None:
    report = answer(yatzy, "self-check")
    wanted = {"sound": "played", "solvers": 1, "speech": "loaded", "tables": "shipped"}
    expect(f"self-check: {report}", wanted.items() <= report.items())
