"""The command's arguments. This module imports nothing heavy, so that --help is instant."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from refkit import __version__

AddOption = Callable[..., Any]


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up; got {text!r}")
    return int(text)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"expected seconds, more than 0; got {text!r}")


def _comma_separated(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]


def add_selection(add: AddOption) -> None:
    add(
        "--tags",
        action="extend",
        type=_comma_separated,
        default=[],
        metavar="TAG,...",
        help="only cases that have any of these tags",
    )
    add(
        "--case",
        action="append",
        default=[],
        metavar="ID",
        help="only this case, or all of this entry's; may be repeated",
    )
    add("--seed", type=int, default=0, metavar="N", help="for generated data (default: 0)")


def add_run_options(add: AddOption, timeout_flag: str = "--timeout") -> None:
    """The options that `refkit run` and the pytest plugin share."""
    add(
        "--backend",
        action="append",
        default=[],
        metavar="[LABEL=]SPEC",
        help="a name from `refkit backends`, package.module:Class or path/file.py:Class, with any "
        "?option=value; or exec:COMMAND; may be repeated (default: reference and vector)",
    )
    add_selection(add)
    _add_out(add)
    add(
        timeout_flag,
        dest="backend_timeout",
        type=_seconds,
        default=60.0,
        metavar="SECONDS",
        help="for each call to a backend in a worker (default: 60)",
    )
    add("--in-process", action="store_true", help="for a debugger: no worker, so no protection")
    add("--baseline", type=Path, metavar="FILE", help="fail only on a change from these verdicts")
    add("--update-baseline", action="store_true", help="write this run's verdicts to the baseline")
    add("--rules", metavar="NAME", help="hold the backends' support claims to this rule set")
    add("--exact-against", metavar="SPEC", help="also demand the very bits of this backend")


def _add_out(add: AddOption) -> None:
    add("--out", type=Path, default=Path("reports"), metavar="DIR", help="(default: reports)")


def _add_paths(add: AddOption) -> None:
    add(
        "paths",
        nargs="*",
        metavar="PATH",
        help="case files or folders (default: the shipped suite)",
    )
    add("-k", default="", metavar="EXPR", help="only cases that match, as in 'conv and not int8'")


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="refkit", description="A conformance kit for neural-network inference backends."
    )
    top.add_argument("--version", action="version", version=f"refkit {__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> AddOption:
        return commands.add_parser(name, help=summary, description=summary).add_argument

    add = command("run", "run cases on backends, and write results.jsonl and index.html")
    _add_paths(add)
    add_run_options(add)
    add("--jobs", "-j", type=_positive, metavar="N", help="worker processes (default: all cores)")

    add = command("report", "render stored results again")
    add("results", type=Path, metavar="RESULTS", help="a results.jsonl file")
    _add_out(add)

    add = command("check", "find mistakes and vacuous cases in case files, without a backend")
    _add_paths(add)
    add_selection(add)

    command("schema", "print the JSON Schema of case files, for an editor")
    command("backends", "list the backends that can be named, and how to get the missing ones")

    add = command("new-backend", "write a working package for a backend of your own")
    add("name", metavar="NAME", help="the backend's name, which is also the new folder's")

    add = command("serve", "answer refkit's protocol with a Python backend, for exec: or ssh")
    add("spec", metavar="SPEC", help="the backend")
    return top
