"""The kernel cache, as separate processes see it from a copy of the package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import refkit
from refkit.backends.vector.kernel_cache import KEPT_FOLDERS

# Prints relu([−2, 3]), and whether it compiled anything or imported Numba.
SCRIPT = """
import sys, numpy as np, refkit
from refkit.backends.vector import native
compiled, loop_module = [], native.loop_module
native.loop_module = lambda *args: compiled.append(args) or loop_module(*args)
layer = refkit.make_layer(
    "Activation", [refkit.TensorInfo((2,), "float32")], None, {"function": "relu"}
)
(y,) = refkit.load_backend("vector").run_layer(layer, [np.array([-2, 3], np.float32)])
print(y.tolist(), "compiled" if compiled or "numba" in sys.modules else "cached")
"""
COMPILED, CACHED = "[0.0, 3.0] compiled", "[0.0, 3.0] cached"


class Install:
    def __init__(self, root):
        self.site, self.cache = root / "site", root / "cache"
        shutil.copytree(Path(refkit.__file__).parent, self.site / "refkit")

    def start(self):
        environment = os.environ | {"REFKIT_CACHE_DIR": str(self.cache)}
        command = [sys.executable, "-B", "-c", SCRIPT]
        return subprocess.Popen(
            command, cwd=self.site, env=environment, stdout=subprocess.PIPE, text=True
        )

    def run(self):
        return output_of(self.start())


def output_of(process):
    output = process.communicate(timeout=300)[0]
    assert process.returncode == 0
    return output.strip()


def files(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def install(tmp_path):
    return Install(tmp_path)


def test_two_processes_fill_the_cache_of_a_read_only_install(install):
    paths = [install.site, *install.site.rglob("*")]
    for path in paths:
        path.chmod(0o555)
    try:
        together = [output_of(process) for process in (install.start(), install.start())]
        assert COMPILED in together and set(together) <= {COMPILED, CACHED}
        assert install.run() == CACHED
        # Permissions do not stop the superuser, so look too.
        assert set(install.site.rglob("*")) == set(paths[1:])
    finally:
        for path in paths:
            path.chmod(0o755)


def test_an_edit_to_a_shared_function_takes_effect(install):
    assert install.run() == COMPILED
    scalars = install.site / "refkit/backends/vector/scalars.py"
    scalars.write_text(scalars.read_text().replace("x < low, low, x", "x < low, -x, x"))
    assert install.run() == "[2.0, 3.0] compiled"


def test_old_folders_are_pruned_and_a_damaged_file_is_replaced(install):
    old = [
        install.cache / "kernels" / name for name in ("notes", *(f"{n:024x}" for n in range(20)))
    ]
    for age, folder in enumerate(old):
        folder.mkdir(parents=True)
        os.utime(folder, (age, age))
    install.run()
    assert [folder for folder in old if folder.exists()] == [old[0], *old[1 - KEPT_FOLDERS :]]
    sizes = {path: path.stat().st_size for path in files(install.cache)}
    for path, size in sizes.items():
        os.truncate(path, size // 2)
    assert install.run() == COMPILED
    assert all(path.stat().st_size > size // 2 for path, size in sizes.items())


def test_a_cache_that_cannot_be_written_is_done_without(install):
    install.cache.write_text("a file, where a folder should be")
    assert install.run() == COMPILED
