import subprocess
import sys

from installers.freeze import UNUSED
from installers.project import ROOT


def test_the_game_needs_no_module_that_is_left_out_of_the_packages():
    files = (file.relative_to(ROOT).with_suffix("") for file in ROOT.glob("game/**/[!_]*.py"))
    modules = [".".join(file.parts) for file in files]
    script = f"""
import importlib, sys
sys.modules.update(dict.fromkeys({UNUSED}))
for module in {modules}:
    importlib.import_module(module)
import platformdirs, tqdm
tqdm.tqdm(total=1).close()"""
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert "game.app.window" in modules
    assert result.returncode == 0, result.stderr
