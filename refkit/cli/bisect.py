"""`refkit bisect`."""

import shlex
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path

from rich.console import Console
from rich.text import Text

from refkit.backends import guard
from refkit.backends.base import Backend, Ruling, version_of
from refkit.backends.declaration_files import read_declarations
from refkit.backends.loading import BackendChoice, load_backend
from refkit.backends.model_values import OWN_RUNTIMES
from refkit.backends.remote.client import DEFAULT_TIMEOUT, RemoteBackend
from refkit.cli.arguments import AddOption, add_declare, add_seed, positive, seconds
from refkit.cli.destination import add_destination
from refkit.cli.model_files import add_model, open_model, require_format
from refkit.core.errors import RefkitError, encodable, printable
from refkit.core.machine import keep_freed_memory
from refkit.formats.reading import model_format
from refkit.formats.reading.cutting import open_file
from refkit.report.bisection import words
from refkit.report.bisection.folder import PAGE, PieceFolder, piece_folder
from refkit.report.bisection.page import model_page
from refkit.report.bisection.pieces import CASE_FILE, SCRIPT, piece_files
from refkit.runner.files import Folder
from refkit.search.bisection.accounts import ModelFault
from refkit.search.bisection.search import Bisection
from refkit.search.bisection.steps import SteppedModel
from refkit.search.bisection.subject import LARGEST_FILE

# While the search goes on, a piece of more bytes is written only if it is interrupted.
_QUICKLY_WRITTEN = 2**26
# Where there is no terminal, a line at the start of each activity, and then one in so many seconds.
_QUIET_SECONDS = 10
_NODES_SHOWN = 24
# A large model takes long to compile, which is no hang.
_SECONDS_A_BYTE = 1e-6


def add_arguments(add: AddOption) -> None:
    add_model(add)
    add(
        "--backend",
        action="append",
        required=True,
        metavar="[LABEL=]SPEC",
        help="the backend, as for `refkit run`",
    )
    add(
        "--against",
        metavar="SPEC",
        help="the oracle for operators that refkit lacks (default: the format's own runtime on the "
        "CPU, without its optimizer)",
    )
    add_declare(add)
    add_destination(add)
    add_seed(add, "for inputs with no sample")
    add("--faults", type=positive, default=8, metavar="N", help="the most to find (default: 8)")
    add(
        "--timeout",
        type=seconds,
        metavar="SECONDS",
        help="for each call to a backend in a worker (default: 60, and 1 more for each megabyte)",
    )


def main(options: Namespace) -> int:
    if len(options.backend) > 1:
        raise RefkitError("give one --backend at a time")
    # A job that is over its time should still leave its piece.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    keep_freed_memory()
    require_format(kind := model_format(options.model))
    lines = read_declarations(options.declare, [BackendChoice.parse(options.backend[0]).label])
    samples = (
        Path(x).expanduser() for text in options.input for x in (text, text.partition("=")[2])
    )
    options.backend_timeout = options.timeout or DEFAULT_TIMEOUT
    closings: list[bool] = []
    with ExitStack() as stack:
        stack.enter_context(closing(Folder(options.out)))
        folder = PieceFolder(options.out, kind, options.force, [options.model, *samples])
        session = _Session(options, folder, options.against or OWN_RUNTIMES[kind])
        stack.callback(session.status.stop)

        def started(spec: str) -> Backend:
            backend = load_backend(spec, isolated=True, timeout=options.backend_timeout)
            stack.callback(lambda: closings.append(_closed(backend)))
            return backend

        @cache
        def against() -> Backend:
            if (backend := started(session.against)).model_format != kind:
                raise RefkitError(f"--against {session.against}: it loads no {kind} files")
            return backend

        session.doing("reading the model")
        backend = started(session.choice.spec)
        if options.against is not None:
            against()
        imported = open_model(options, options.against)
        model = SteppedModel(open_file(options.model), imported)
        session.say(*(f"note: {note}" for note in imported.notes))
        more = 0 if options.timeout else _SECONDS_A_BYTE
        search = Bisection(model, backend, against, options.seed, session, lines, more)
        session.search = search
        session.say(*words.method(search, session.against))
        # What an earlier search left would pass for this one's.
        folder.keep_only(())
        try:
            search.run(options.faults)
        finally:
            session.conclude(version_of(backend))
    return words.exit_status(search) or (0 if all(closings) else 2)


def _closed(backend: Backend) -> bool:
    """Whether that went well. An abort on the way out may be the only sign of a corrupted heap."""
    mishaps = backend.mishaps if isinstance(backend, RemoteBackend) else []
    try:
        guard.close(backend)
    except Ruling as ruling:
        mishaps.append(ruling)
    if mishaps:
        print(printable(f"refkit: {mishaps[0]}\n{mishaps[0].log}".strip()), file=sys.stderr)
    return not mishaps


class _Session:
    """Shows how the search goes, and keeps the folder up to date."""

    search: Bisection

    def __init__(self, options: Namespace, folder: PieceFolder, against: str) -> None:
        self.choice, self.against = BackendChoice.parse(options.backend[0]), against
        self._source, self._folder = encodable(options.model.name), folder
        self._declare = [f"--declare={text}" for text in options.declare]
        self._console = Console(stderr=True)
        self.status = self._console.status("")
        self._start, self._shown = time.monotonic(), ("", 0.0)
        # By the pieces' folders: which state of which fault each holds, and whether as a case.
        self._written: dict[str, tuple[ModelFault, tuple[bool, int], bool]] = {}

    def say(self, *lines: str) -> None:
        # While the spinner turns, it takes over standard output and breaks long lines.
        self.status.stop()
        for line in lines:
            print(printable(line), flush=True)

    def doing(self, activity: str) -> None:
        kind, now = activity.partition(":")[0], time.monotonic()
        if self._console.is_terminal:
            self.status.update(Text(activity))
            self.status.start()
        elif kind != self._shown[0] or now > self._shown[1] + _QUIET_SECONDS:
            print(f"[{now - self._start:.0f} s] {activity}", file=sys.stderr, flush=True)
            self._shown = kind, now

    def changed(self, largest: int = _QUICKLY_WRITTEN) -> None:
        search = self.search
        folders = [piece_folder(number + 1) for number in range(len(search.faults))]
        for number, (under, fault) in enumerate(zip(folders, search.faults, strict=True), 1):
            state, known = (fault.finished, len(fault.sites)), self._written.get(under)
            current = known and known[0] is fault and known[1] == state
            if not current and search.model.weight(fault.piece) <= largest:
                label = encodable(self.choice.spec)
                files = piece_files(search.oracle, fault, self._source, label, number)
                self._folder.write(files, under)
                self._written[under] = fault, state, CASE_FILE in files
        self._written = {under: x for under, x in self._written.items() if under in folders}
        self._folder.keep_only(folders)

    def conclude(self, version: str) -> None:
        search, label = self.search, self.choice.label
        self.doing("writing the report")
        self.changed(LARGEST_FILE)
        page = model_page(search, self._source, label, version, self.against)
        self._folder.write({PAGE: [encodable(page).encode()]})
        for number, fault in enumerate(search.faults, 1):
            self.say("", "\n    ".join(self._account(number, fault)))
        self.say("", *words.overview(search), words.verdict(search, label))
        self.say(f"report: {(self._folder.path / PAGE).resolve()}")

    def _account(self, number: int, fault: ModelFault) -> Iterator[str]:
        model, under = self.search.model, piece_folder(number)
        yield f"FAULT {number}: {words.headline(model, fault)}"
        nodes = list(words.listing(model, fault.piece))
        for call, name, gives in nodes if len(nodes) <= _NODES_SHOWN else ():
            yield f"  {call}{f' → {gives}' * bool(gives)}  {name}"
        for text in (*words.account(model, fault), fault.probe.log):
            yield from text.splitlines()
        if under not in self._written:
            return
        path = self._folder.path / under
        yield f"piece: {path / f'model.{model.file.format}'}"
        yield f"without refkit: {shlex.join(['python', str(path / SCRIPT)])}"
        yield "  (that uses a stock runtime; for your own, edit its function `run`)"
        if self._written[under][2]:
            command = ["refkit", "run", str(path / CASE_FILE), "--backend", str(self.choice)]
            yield f"as a case: {shlex.join([*command, *self._declare])}"
            yield from filter(None, [words.case_remark(fault)])
