"""A second process that solves half of each wave. The two keep a table each, and swap halves through pipes.

Threads would gain nothing, since the numpy calls are too short to leave the interpreter's lock free.
`multiprocessing` starts helpers of its own in ways that a frozen program can't.
"""

import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import IO, Self

import numpy as np

from game import __version__
from game.ai.blocks import Block, BlockSolver, waves
from game.ai.positions import Positions
from game.resources import FROZEN, PARTNER_FLAG
from game.rules import RuleSet, from_data, to_data

# An upgrade may have replaced the program since this copy started.
_GREETING = f"Yatzy {__version__}\n".encode()


class Partner:
    def __init__(self, rules: RuleSet) -> None:
        self.present = False
        self._ending = contextlib.ExitStack()
        with contextlib.suppress(OSError), contextlib.ExitStack() as ending:
            process = ending.enter_context(_start())
            ending.callback(process.kill)
            assert process.stdin and process.stdout
            self._to, self._from = process.stdin, process.stdout
            if self._from.readline(len(_GREETING)) == _GREETING:
                self._to.write(json.dumps(to_data(rules)).encode() + b"\n")
                self._to.flush()
                self.present, self._ending = True, ending.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        with contextlib.suppress(OSError):
            self._ending.close()

    def exchange(self, solver: BlockSolver, ours: list[Block], theirs: list[Block]) -> bool:
        """False once the partner is gone: its blocks are then still to be solved."""
        if self.present:
            try:
                _receive(self._from, solver, theirs)
                _send(self._to, solver, ours)
            except (OSError, EOFError):
                self.present = False
        return self.present


def halve(solver: BlockSolver, wave: list[Block]) -> tuple[list[Block], list[Block]]:
    """The blocks of the process that asks, and those of its partner."""
    by_size = sorted(wave, key=lambda block: -solver.pairs(*block).size)
    return by_size[0::2], by_size[1::2]


def serve() -> None:
    """The partner's whole life. It ends at the next swap if the process that asked is gone."""
    with contextlib.suppress(OSError, EOFError), open(0, "rb") as source, open(1, "wb") as sink:
        sink.write(_GREETING)
        sink.flush()
        if not (line := source.readline()):
            return
        positions = Positions(from_data(json.loads(line), ""))
        solver = BlockSolver(positions)
        for wave in waves(positions):
            theirs, ours = halve(solver, wave)
            for block in ours:
                solver.solve_block(*block)
            _send(sink, solver, ours)
            _receive(source, solver, theirs)


def _start() -> subprocess.Popen[bytes]:
    arguments, environment = [PARTNER_FLAG], dict(os.environ)
    if not FROZEN:
        # It must import what this process did, and nothing from the current folder.
        arguments = ["-P", "-c", f"from {__name__} import serve; serve()"]
        beside_game = str(Path(__file__).parents[2])
        environment["PYTHONPATH"] = os.pathsep.join(str(folder or beside_game) for folder in sys.path)
    return subprocess.Popen(
        [sys.executable or "", *arguments],
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _send(sink: IO[bytes], solver: BlockSolver, blocks: list[Block]) -> None:
    sink.writelines(solver.pairs(*block).tobytes() for block in blocks)
    sink.flush()


def _receive(source: IO[bytes], solver: BlockSolver, blocks: list[Block]) -> None:
    for block in blocks:
        pairs = solver.pairs(*block)
        if len(data := source.read(pairs.nbytes)) < pairs.nbytes:
            raise EOFError
        pairs[:] = np.frombuffer(data, pairs.dtype).reshape(pairs.shape)
