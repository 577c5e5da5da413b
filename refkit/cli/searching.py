"""What `refkit fuzz` and `refkit shrink` share: the backend under test, and where findings go."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from refkit.cli.arguments import AddOption, add_run_options, seconds
from refkit.core.errors import RefkitError
from refkit.runner.bench import Bench
from refkit.runner.search.failures import Target
from refkit.runner.settings import Settings

_AS_FOR_RUN = ("--rules", "--exact-against", "--in-process")


def add_target(add: AddOption, shrink_seconds: float) -> None:
    add(
        "--backend",
        action="append",
        required=True,
        metavar="[LABEL=]SPEC",
        help="the backend, as for `refkit run`",
    )
    add("--out", type=Path, default=Path("findings"), metavar="DIR", help="(default: findings)")
    add(
        "--timeout",
        dest="backend_timeout",
        type=seconds,
        default=10.0,
        metavar="SECONDS",
        help="for each call to a backend in a worker (default: 10)",
    )
    add(
        "--shrink-time",
        type=seconds,
        default=shrink_seconds,
        metavar="SECONDS",
        help=f"the most to spend on shrinking one case (default: {shrink_seconds:g})",
    )
    add_run_options(lambda flag, **rest: flag in _AS_FOR_RUN and add(flag, **rest))


@contextmanager
def open_target(options: Namespace, seed: int) -> Iterator[Target]:
    if len(options.backend) > 1:
        raise RefkitError("give one --backend at a time")
    if options.out.exists() and not options.out.is_dir():
        raise RefkitError(f"--out {options.out} is a file; name a folder")
    run_options = ArgumentParser()
    add_run_options(run_options.add_argument)
    given = vars(run_options.parse_args([])) | {"keyword": ""} | vars(options) | {"seed": seed}
    settings = Settings.from_options(Namespace(**given))
    with closing(Bench(settings)) as bench:
        yield Target(bench, settings.backends[0])
