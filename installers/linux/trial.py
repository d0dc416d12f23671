"""Unpacks the Linux packages and runs them: as an ordinary user, from a read-only, awkwardly named folder."""

import os
from pathlib import Path
from typing import Any

from installers.linux.package import ARCHIVE, DEB
from installers.project import run
from installers.trial import AWKWARD_NAME, Result, Yatzy, expect, launch, try_commands, try_self_check

PACKAGES = (DEB, ARCHIVE)
TOOLS = {"dpkg-deb": "dpkg", "xz": "xz-utils"}

_NOBODY = 65534


def run_trial(scratch: Path, environment: dict[str, str]) -> None:
    installed, home = scratch / AWKWARD_NAME, scratch / "Åsa's home"
    run("dpkg-deb", "--extract", DEB, installed)
    run("tar", "--extract", "--file", ARCHIVE, "--directory", installed)
    run("chmod", "--recursive", "a-w", installed)
    home.mkdir()
    user: dict[str, Any] = {}
    if os.geteuid() == 0:
        scratch.chmod(0o755)
        os.chown(home, _NOBODY, _NOBODY)
        user = {"user": _NOBODY, "group": _NOBODY, "extra_groups": []}

    def copy_at(program: Path, locale: str) -> Yatzy:
        def yatzy(*arguments: str, **variables: str) -> Result:
            variables |= environment | {"HOME": str(home), "LANG": locale}
            return launch([program, *arguments], env=variables, cwd=home, **user)

        return yatzy

    print(DEB.name)
    yatzy = copy_at(installed / "usr/games/yatzy", "C.UTF-8")
    try_commands(yatzy, home, home)
    try_self_check(yatzy)

    print(f"{ARCHIVE.name}, through a link and in an ASCII locale")
    (link := scratch / "link").symlink_to(next(installed.glob("yatzy-*/yatzy")))
    yatzy = copy_at(link, "C")
    expect("it starts", (result := yatzy("--version")).returncode == 0, result)
    try_self_check(yatzy)
