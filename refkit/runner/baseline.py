"""What a backend is known to get, so that CI fails only on a change."""

import tempfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, TypeAlias

import msgspec
from filelock import FileLock

from refkit.core.errors import RefkitError
from refkit.core.numerics import IEEE, Numerics
from refkit.core.spelling import Spelling
from refkit.diagnosis.results import CLOSING, REFKIT, Result
from refkit.judging.verdict import Verdict
from refkit.runner.files import read_versioned, replacing

FORMAT = 2
WIDER, WORSE = "a wider declaration", "a markedly worse failure"
OTHER_KIND, OTHER_SPELLING = "a failure of another kind", "a failure in another spelling"
LOST_SPELLING, MENDED_SPELLING = "a spelling that no longer passes", "a spelling that now passes"
# This few wrong elements may come and go between runs, with what memory happens to hold.
_HANDFUL = 8


class Extent(msgspec.Struct, frozen=True):
    """How wrong a failure's output is. The fields are those of `Mismatch`."""

    wrong: int
    size: Annotated[int, msgspec.Meta(gt=0)]
    error: float

    def is_far_beyond(self, known: "Extent") -> bool:
        """A bug that reads stale memory varies from run to run, but by less than this."""
        share, known_share = self.wrong / self.size, known.wrong / known.size
        if share - known_share > 0.5:
            return True
        spread = self.wrong > _HANDFUL and share > 10 * known_share + 0.05
        return spread or (
            min(self.wrong, known.wrong) >= _HANDFUL and self.error > 30 * known.error
        )


class Expectation(msgspec.Struct, frozen=True, array_like=True):
    """Format 1 has only the verdict, and nothing else is then held against a result."""

    verdict: Verdict
    numerics: tuple[str, ...] = ()
    extent: Extent | None = None
    spelling: str = ""
    also_passed: tuple[str, ...] = ()
    also_failed: tuple[str, ...] = ()

    @classmethod
    def of(cls, result: Result) -> "Expectation":
        judged = result.verdict in ("pass", "fail")
        declared = (result.numerics or (repr(IEEE),)) * judged
        spelling, failed = result.spelling * result.is_problem, tuple(dict(result.also_failed))
        return cls(result.verdict, declared, _extent(result), spelling, result.also_passed, failed)

    def lost_spellings(self, result: Result) -> tuple[str, ...]:
        if self.also_passed == result.also_passed:
            return ()
        kept = set().union(*map(_choices, result.also_passed))
        return tuple(known for known in self.also_passed if not _choices(known) <= kept)

    def regression(self, result: Result) -> str:
        """How a result that has this verdict is worse all the same, if it is."""
        now = Expectation.of(result)
        if self.numerics and not all(_is_within(one, self.numerics) for one in now.numerics):
            return WIDER
        # A failure in a dealt spelling must not excuse one in the plain form, which runs first.
        if (self.spelling or self.numerics) and self.spelling != now.spelling:
            return OTHER_SPELLING
        if self.spelling and not {*now.also_failed} <= {*self.also_failed}:
            return OTHER_SPELLING
        if self.lost_spellings(result):
            return LOST_SPELLING
        # A fixed failure counts as a change, or the baseline would excuse it when it came back.
        if {*self.also_failed} - {*now.also_failed}:
            return MENDED_SPELLING
        # A known difference in bits, say, must not excuse wrong values.
        if self.numerics and (self.extent is None) != (now.extent is None):
            return OTHER_KIND
        return WORSE if self.extent and now.extent and now.extent.is_far_beyond(self.extent) else ""


# By label, then by case. Passes are kept too, to tell lost coverage from a new case.
Expectations: TypeAlias = dict[str, dict[str, Expectation]]


def _extent(result: Result) -> Extent | None:
    """How wrong a result is, if its values are wrong at all."""
    wrong = result.mismatch if result.verdict == "fail" else None
    return Extent(wrong.wrong, wrong.size, wrong.error) if wrong else None


@cache
def _choices(spelling: str) -> frozenset[tuple[str, object]]:
    """Any opset counts, since the one that is dealt follows those that the backend loads."""
    choices = Spelling.parse(spelling).choices.items()
    return frozenset((name, name == "opset" or value) for name, value in choices)


@cache
def _is_within(declared: str, known: tuple[str, ...]) -> bool:
    return any(Numerics.parse(one).admits_all_of(Numerics.parse(declared)) for one in known)


class _File(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Each mapping is by label first. A case takes a line, so that a change is easy to review."""

    format: int
    backends: dict[str, dict[str, Verdict]]
    # The cases that ran under each declaration.
    numerics: dict[str, dict[str, list[str]]] = {}
    failures: dict[str, dict[str, Extent]] = {}
    spellings: dict[str, dict[str, str]] = {}
    # The cases that passed in each further spelling, and those that failed in it.
    also_passed: dict[str, dict[str, list[str]]] = {}
    also_failed: dict[str, dict[str, list[str]]] = {}


def read_baseline(path: Path, labels: Iterable[str], updating: bool) -> Expectations:
    if not path.exists() or not path.stat().st_size:
        if updating:
            return {}
        raise RefkitError(f"{path}: no such baseline; write it with --update-baseline")
    stored = read_versioned(path.read_bytes(), _File, FORMAT, f"{path}: not a baseline")
    for label in labels:
        if label not in stored.backends and not updating:
            raise RefkitError(
                f"{path} has no backend {label!r}, only {', '.join(map(repr, stored.backends))}; "
                "give the label with --backend LABEL=SPEC, or add it with --update-baseline"
            )
    try:
        return {label: _expectations(stored, label) for label in stored.backends}
    except RefkitError as error:
        raise RefkitError(f"{path}: {error}") from None


def _expectations(stored: _File, label: str) -> dict[str, Expectation]:
    failures, spellings = stored.failures.get(label, {}), stored.spellings.get(label, {})
    declared = _by_case(stored.numerics.get(label, {}), Numerics.parse)
    passed = _by_case(stored.also_passed.get(label, {}), Spelling.parse)
    failed = _by_case(stored.also_failed.get(label, {}), Spelling.parse)
    return {
        case: Expectation(
            verdict,
            declared[case],
            failures.get(case),
            spellings.get(case, ""),
            passed[case],
            failed[case],
        )
        for case, verdict in stored.backends[label].items()
    }


def _by_case(
    lists: dict[str, list[str]], check: Callable[[str], object]
) -> defaultdict[str, tuple[str, ...]]:
    keys = defaultdict[str, tuple[str, ...]](tuple)
    for key, cases in lists.items():
        check(key)
        for case in cases:
            keys[case] += (key,)
    return keys


def require_writable(path: Path) -> None:
    """Asked before a run, so that its verdicts are not lost at the end."""
    try:
        path.resolve().parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise RefkitError(f"cannot write the baseline {path}: {error.strerror}") from None


def update_baseline(path: Path, results: Iterable[Result]) -> None:
    """Cases and backends that this run left out stay as they are."""
    path = path.resolve()
    # Shards may finish together. The lock stays out of the user's repository.
    lock = Path(tempfile.gettempdir(), f"refkit-{zlib.crc32(bytes(path)):08x}.lock")
    with FileLock(lock), replacing(path) as draft:
        known = read_baseline(path, (), updating=True)
        fresh: Expectations = defaultdict(dict)
        for result in results:
            if result.backend != REFKIT and result.verdict != "invalid":
                fresh[result.backend][result.case] = Expectation.of(result)
        for label, cases in fresh.items():
            # A backend that closes well leaves no result, so an old failure to do so would stay.
            known.setdefault(label, {}).pop(CLOSING, None)
            known[label] |= cases
        content = msgspec.json.encode(_as_file(known), order="deterministic")
        draft.write_bytes(msgspec.json.format(content, indent=1) + b"\n")


def _as_file(known: Expectations) -> _File:
    stored = _File(FORMAT, {label: {} for label in known})
    for label, cases in known.items():
        for case, expectation in sorted(cases.items()):
            stored.backends[label][case] = expectation.verdict
            for lists, keys in (
                (stored.numerics, expectation.numerics),
                (stored.also_passed, tuple(dict.fromkeys(expectation.also_passed))),
                (stored.also_failed, expectation.also_failed),
            ):
                for key in keys:
                    lists.setdefault(label, {}).setdefault(key, []).append(case)
            if expectation.extent:
                stored.failures.setdefault(label, {})[case] = expectation.extent
            if expectation.spelling:
                stored.spellings.setdefault(label, {})[case] = expectation.spelling
    return stored
