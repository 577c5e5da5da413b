"""The arguments that several commands, and the pytest plugin, share."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

AddOption = Callable[..., Any]


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up; got {text!r}")
    return int(text)


def seconds(text: str) -> float:
    with suppress(ValueError):
        if float(text) > 0:
            return float(text)
    raise argparse.ArgumentTypeError(f"expected seconds, more than 0; got {text!r}")


def _shard(text: str) -> tuple[int, int]:
    index, _, count = text.partition("/")
    if not (index.isdecimal() and count.isdecimal() and 1 <= int(index) <= int(count)):
        raise argparse.ArgumentTypeError(f"expected I/N, with I from 1 to N; got {text!r}")
    return int(index), int(count)


def _name(text: str) -> str:
    """Refuse an empty value, so that an unset shell variable does not silently drop a check."""
    if not text:
        raise argparse.ArgumentTypeError("expected a name; got an empty one")
    return text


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
    add_seed(add)


def add_seed(add: AddOption, purpose: str = "for generated data") -> None:
    add("--seed", type=int, default=0, metavar="N", help=f"{purpose} (default: 0)")


def add_jobs(add: AddOption) -> None:
    add("--jobs", "-j", type=positive, metavar="N", help="worker processes (default: all cores)")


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
    add("--shard", type=_shard, metavar="I/N", help="only the I-th of N parts, counting from 1")
    add_out(add)
    add("--resume", action="store_true", help="finish the run whose results are in --out")
    add("--baseline", type=Path, metavar="FILE", help="fail only on a change from these verdicts")
    add("--update-baseline", action="store_true", help="write this run's verdicts to the baseline")
    add_trial_options(add, timeout=60.0, timeout_flag=timeout_flag)


def add_trial_options(add: AddOption, timeout: float, timeout_flag: str = "--timeout") -> None:
    """How a backend is run, and what more is demanded of it."""
    add(
        timeout_flag,
        dest="backend_timeout",
        type=seconds,
        default=timeout,
        metavar="SECONDS",
        help=f"for each call to a backend in a worker (default: {timeout:g})",
    )
    add("--in-process", action="store_true", help="for a debugger: no worker, so no protection")
    add(
        "--rules",
        type=_name,
        metavar="NAME",
        help="hold the backends' support claims to this rule set",
    )
    add(
        "--exact-against",
        type=_name,
        metavar="SPEC",
        help="also demand the very bits of this backend",
    )
    add_declare(add)


def add_declare(add: AddOption) -> None:
    add(
        "--declare",
        action="append",
        default=[],
        metavar="FIELD=VALUE|FILE",
        help="the backend's numerics, as in flushes_subnormals=true; or a YAML file that confines "
        "them, or declines, by op and type; may be repeated",
    )


def add_ops(add: AddOption) -> None:
    add(
        "--ops",
        action="append",
        type=Path,
        default=[],
        metavar="FILE.py",
        help="a file that registers ops of your own; may be repeated",
    )


def add_out(add: AddOption, default: str = "reports") -> None:
    add("--out", type=Path, default=Path(default), metavar="DIR", help=f"(default: {default})")


def add_paths(add: AddOption) -> None:
    add(
        "paths",
        nargs="*",
        metavar="PATH",
        help="case files or folders (default: the shipped suite)",
    )
    add(
        "-k",
        dest="keyword",
        default="",
        metavar="EXPR",
        help="only cases that match, as in 'conv and not int8'",
    )
