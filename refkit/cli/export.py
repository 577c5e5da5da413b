"""`refkit export`."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

from refkit.backends import guard
from refkit.backends.base import BackendError, Ruling
from refkit.backends.declaration_files import read_declarations
from refkit.backends.declarations import as_declared, decline_as_declared
from refkit.backends.loading import BackendChoice, load_backend
from refkit.cli.arguments import AddOption, add_declare, add_paths, add_selection
from refkit.cli.choosing import runnable_cases
from refkit.cli.destination import add_destination, refuse_link, require_unused
from refkit.cli.model_files import require_format
from refkit.core.errors import RefkitError, Unsupported, printable
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.plurals import counted
from refkit.core.spelling import Spelling
from refkit.formats.naming import Names, file_stem
from refkit.report.export import FORMATS, Files, case_files, exported_files
from refkit.runner.files import replacing


def add_arguments(add: AddOption) -> None:
    add_paths(add)
    add_selection(add)
    add("--format", required=True, type=str.lower, choices=FORMATS, help="raw is plain tensors")
    add("--backend", metavar="SPEC", help="give the bounds for this backend's declared numerics")
    add_declare(add)
    add("--spelling", metavar="TEXT", help="as a failure names it, such as '{opset: 13}'")
    add_destination(add)


def main(options: Namespace) -> int:
    require_format(options.format)
    # Some file systems ignore letter case.
    target, names = FORMATS[options.format](), Names(str.casefold)
    cases = runnable_cases(options)
    if options.spelling is not None:
        spelling = Spelling.parse(options.spelling)
        cases = [case.spelled(spelling) for case in cases]
    folders = {options.out / names.unique(file_stem(case.id)): case for case in cases}
    require_unused(folders, options.force)
    choice = BackendChoice.parse(options.backend or "")
    lines = read_declarations(options.declare, [choice.label] if options.backend else [])

    def usual(layer: Layer) -> Numerics:
        decline_as_declared(lines, layer)
        return as_declared(lines, layer, target.numerics(layer))

    written, problems = [], False
    with ExitStack() as stack:
        numerics: Callable[[Layer], Numerics] = usual
        if options.backend:
            backend = stack.enter_context(closing(load_backend(choice.spec, isolated=True)))
            numerics = partial(guard.ask, backend, lines=lines)
        for folder, case in folders.items():
            try:
                files = case_files(case, options.seed, target, numerics)
            except BackendError:
                raise
            except (Unsupported, Ruling, RefkitError) as reason:
                print(printable(f"left out {case.id}: {reason}"))
                declined = isinstance(reason, Ruling) and reason.verdict == "unsupported"
                problems |= not (declined or isinstance(reason, Unsupported))
            else:
                _write(folder, files)
                written.append(folder)
                del files
    if not written:
        raise RefkitError(f"no chosen case can be written as {options.format}")
    where = written[0] if len(folders) == 1 else options.out
    print(printable(f"Wrote {len(written):,} of {counted(len(folders), 'case')} to {where}"))
    return int(problems)


def _write(folder: Path, files: Files) -> None:
    """An earlier export goes, or its model and bounds would pass for this one's."""
    earlier = exported_files(folder)
    for path in (*earlier, *(folder / name for name in files)):
        refuse_link(path.parent)
    for path in earlier:
        path.unlink(missing_ok=True)
        with suppress(OSError):
            path.parent.rmdir()  # if that has left it empty
    for name, content in files.items():
        with replacing(folder / name) as draft, draft.open("wb") as stream:
            stream.writelines(content)
