"""A resumed run reuses only what still holds."""

import subprocess
import sys

import pytest

MINE = "from broken import *\nimport helper\nclass Mine(Good):\n    pass\n"


def cut_short(folder, results):
    """As a run that was killed after so many results leaves its file."""
    path = folder / "reports/results.jsonl"
    header, *lines = path.read_bytes().splitlines(keepends=True)
    header = header.replace(b'"complete":true', b'"complete":false')
    path.write_bytes(b"".join([header, *lines[:results]]))


@pytest.mark.parametrize("changed", ["mine.py", "helper.py", "broken.py"])
def test_changed_code_is_refused(front, folder, changed):
    (folder / "mine.py").write_text(MINE)
    (folder / "helper.py").write_text("")
    front("mine.py:Mine")
    cut_short(folder, 2)
    (folder / changed).touch()
    run = front("mine.py:Mine", "--resume")
    assert (run.status, "2 earlier results reused" in run.output) == (0, True)
    (folder / changed).write_text((folder / changed).read_text() + "\nNEW = 1")
    run = front("mine.py:Mine", "--resume")
    assert (run.status, f"has changed ({changed})" in run.output) == (2, True)
    assert len(run.results) == 6


def test_a_package_counts_whole(command, folder):
    (folder / "npu").mkdir()
    (folder / "npu/__init__.py").write_text(MINE.replace("import helper", ""))
    command("npu:Mine")
    (folder / "npu/imported_later.py").write_text("")
    assert "has changed (the package npu)" in command("npu:Mine", "--resume").output


def test_a_library_that_the_backend_loads_counts(command, folder):
    def build(version):
        (folder / "kernel.c").write_text(f"int kernel = {version};")
        library = f"kernel.so.1.{version}"
        subprocess.run(["cc", "-shared", "-fPIC", "kernel.c", "-o", library], check=True)
        (folder / "kernel.so").unlink(missing_ok=True)
        (folder / "kernel.so").symlink_to(library)

    (folder / "mine.py").write_text(MINE.replace("helper", "ctypes; ctypes.CDLL('./kernel.so')"))
    build(1)
    command("mine.py:Mine")
    build(2)
    assert "has changed (kernel.so)" in command("mine.py:Mine", "--resume").output


def test_a_program_counts(command, folder):
    script = folder / "board"
    script.write_text(f"#!/bin/sh\nexec {sys.executable} -m refkit serve reference\n")
    script.chmod(0o755)
    command("exec:./board")
    script.write_text(script.read_text() + "# rebuilt\n")
    assert "has changed (board)" in command("exec:./board", "--resume").output


def test_it_says_when_there_was_nothing_to_reuse(front):
    assert "0 earlier results reused" in front("reference", "--resume").output


def test_an_update_that_was_cut_short_does_not_excuse_a_regression(front, folder):
    known = "--baseline=known.json"
    front("Correct", known, "--update-baseline")
    baseline = (folder / "known.json").read_bytes()
    front("wrong_value", known, "--update-baseline")
    cut_short(folder, 4)
    (folder / "known.json").write_bytes(baseline)
    run = front("wrong_value", known, "--resume")
    assert (run.status, "new failure: 1" in run.output) == (1, True)


def test_a_link_that_leads_to_a_new_build_counts(command, folder):
    def run(build, *options):
        serve = f"exec {sys.executable} -m refkit serve reference"
        (folder / build).write_text(f"#!/bin/sh\n{serve} # {build}\n")
        (folder / build).chmod(0o755)
        (folder / "board").unlink(missing_ok=True)
        (folder / "board").symlink_to(build)
        return command("exec:./board", *options)

    run("board-1")
    assert "has changed (board)" in run("board-2", "--resume").output
