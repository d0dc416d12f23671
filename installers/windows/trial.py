"""Installs, runs, upgrades and uninstalls the Windows package, in a Wine prefix of its own."""

from functools import partial
from pathlib import Path

from installers.project import VERSION, files_in, write
from installers.trial import AWKWARD_NAME, Result, answer, expect, launch, try_commands, try_self_check
from installers.windows.package import INSTALLER

PACKAGES = (INSTALLER,)
TOOLS = {"wine": "wine", "wineserver": "wine"}

_ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Yatzy"
_QUIET = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d"}


class _Windows:
    def __init__(self, scratch: Path, environment: dict[str, str]) -> None:
        self.drive = scratch / "prefix/drive_c"
        self._scratch = scratch
        places = {"WINEPREFIX": str(self.drive.parent), "HOME": str(scratch)}
        self._environment = environment | _QUIET | places | {"LANG": "C.UTF-8"}

    def run(self, program: str | Path, *arguments: str, **variables: str) -> Result:
        return launch(["wine", program, *arguments], env=self._environment | variables, cwd=self._scratch)

    def wait(self) -> None:
        """Until every program has ended. The uninstaller goes on in a copy of itself."""
        launch(["wineserver", "--wait"], env=self._environment)


def run_trial(scratch: Path, environment: dict[str, str]) -> None:
    windows = _Windows(scratch, environment)
    try:
        _life_cycle(windows, scratch)
    finally:
        windows.wait()


def _life_cycle(windows: _Windows, scratch: Path) -> None:
    print(INSTALLER.name)
    result = windows.run(INSTALLER, "/S")
    usual = next(windows.drive.glob("users/*/AppData/Local/Programs/Yatzy"), None)
    expect("it installs silently, for this user", result.returncode == 0 and usual is not None, result)
    expect("it is in the Start menu", any(windows.drive.glob("users/**/Yatzy.lnk")))
    expect("it is listed with its version", VERSION in windows.run("reg", "query", _ENTRY).stdout)
    assert usual is not None
    player = usual.parent.parent / "yatzy"
    write(player / "rules/mine.toml", 'name = "Mine"\nbased_on = "classic"\n')

    # NSIS takes the rest of its command line for the folder, so the words go unquoted.
    windows.run(INSTALLER, "/S", *f"/D=C:\\{AWKWARD_NAME}".split())
    folder = windows.drive / AWKWARD_NAME
    expect("installing again replaces the first copy", (folder / "yatzy.exe").exists() and not usual.exists())
    yatzy = partial(windows.run, folder / "yatzy.com")
    expect("the player's files survive that", bool(answer(yatzy, "score", "15523", "--rules", "mine")))
    try_commands(yatzy, scratch, player)
    try_self_check(partial(windows.run, folder / "yatzy.exe"))

    kept = files_in(player)
    write(folder / "notes.txt", "not ours")
    windows.run(folder / "uninstall.exe", "/S")
    windows.wait()
    left = [path.name for path in folder.iterdir()]
    expect("uninstalling removes its own files and no others", left == ["notes.txt"], left)
    unlisted = windows.run("reg", "query", _ENTRY).returncode != 0
    expect(
        "it leaves the Start menu and the list", unlisted and not any(windows.drive.glob("users/**/*.lnk"))
    )
    expect("the player's files are kept", files_in(player) == kept)
