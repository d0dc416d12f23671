"""Tries the packages in dist/ as a player would: python -m installers.check linux|windows"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from installers.linux import trial as linux
from installers.project import BuildError, require
from installers.windows import trial as windows


@contextmanager
def _virtual_display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            if not server.stdout or not (number := server.stdout.readline().strip()):
                raise BuildError("Xvfb did not start")
            yield f":{number}"
        finally:
            server.terminate()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=("linux", "windows"))
    trial = linux if parser.parse_args().system == "linux" else windows
    try:
        require({"Xvfb": "xvfb", **trial.TOOLS})
        if missing := [package.name for package in trial.PACKAGES if not package.exists()]:
            raise BuildError(f"dist/{missing[0]} is missing; first run: python build_apps.py")
        with tempfile.TemporaryDirectory() as scratch, _virtual_display() as display:
            # OpenAL's null driver mixes every sound and throws the result away.
            environment = {"PATH": os.environ["PATH"], "DISPLAY": display, "ALSOFT_DRIVERS": "null"}
            trial.run_trial(Path(scratch), environment)
    except BuildError as error:
        print(f"FAILED  {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
