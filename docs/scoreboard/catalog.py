"""findings.yaml."""

import re
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
Processor = Literal["avx2", "avx512"]
PROCESSORS: dict[Processor, str] = {"avx2": "AVX2", "avx512": "AVX-512"}
# These hold OpenVINO to its AVX2 kernels. With the second alone, its normalizations crash.
OPENVINO_CAP = {"OV_CPU_MAX_ISA": "AVX2", "ONEDNN_MAX_CPU_ISA": "AVX2"}


class Sentence(NamedTuple):
    source: str
    # An operator or a file of the source.
    place: str
    # Its own words, with … for a gap.
    words: str


class Finding(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A defect `breaks` a sentence. Any other is a difference: `documented`, or so `because`."""

    # Its minimal cases, in examples/findings. The first names it.
    cases: tuple[str, ...]
    title: str
    text: str = ""
    breaks: str = ""
    documented: str = ""
    because: str = ""
    # Set unless it has been seen on both processors.
    only: Processor | None = None
    # It depends on what memory holds, or on the number of threads, so no test expects it.
    erratic: bool = False
    # Shipped entries that find it.
    entries: tuple[str, ...] = ()
    # A pattern for the failures that were traced to it, if they are not just those of its entries.
    sign: str = ""
    # Failures that were traced to it one by one, and that no pattern tells from another finding's.
    named: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        if sum(map(bool, (self.breaks, self.documented, self.because))) != 1:
            raise ValueError(f"{self.name} needs one of breaks, documented and because")

    @property
    def name(self) -> str:
        return self.cases[0]

    def explains(self, failure: str) -> bool:
        """`failure` is as `record.described` gives it."""
        if self.sign:
            return bool(re.search(self.sign, failure))
        return entry_of(failure) in self.entries


class Runtime(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    version: str
    findings: tuple[Finding, ...]
    # Minimal cases of LiteRT's findings that fail here too.
    shares: tuple[str, ...] = ()
    # What the runtime calls that version, if something else.
    reports: str = ""
    # Later versions that have run the minimal cases, each with those that it passes.
    mended: dict[str, tuple[str, ...]] = {}


class Catalog(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    # Addresses, with {} for a sentence's place.
    sources: dict[str, str]
    sentences: dict[str, Sentence]
    runtimes: dict[str, Runtime]

    def shared(self, runtime: str) -> list[Finding]:
        cases = set(self.runtimes[runtime].shares)
        return [each for each in self.runtimes["litert"].findings if cases & set(each.cases)]

    def findings(self, runtime: str) -> list[Finding]:
        return [*self.runtimes[runtime].findings, *self.shared(runtime)]


@cache
def catalog() -> Catalog:
    return msgspec.yaml.decode((HERE / "findings.yaml").read_bytes(), type=Catalog)


def entry_of(case: str) -> str:
    """An id without its choices, or the number that a generator gave it."""
    return re.split(r"[\[:. ]|-\d{8}", case)[0]


def runtime_of(backend: str) -> str:
    return "litert" if backend.startswith("litert") else backend


def this_processor() -> Processor | None:
    """Which of the two AMD EPYCs this machine is like. Any other may select other kernels."""
    path = Path("/proc/cpuinfo")
    words = set(path.read_text().split()) if path.exists() else set()
    if not {"AuthenticAMD", "avx2"} <= words:
        return None
    if {"avx512_vnni", "avx512_bf16"} <= words:
        return "avx512"
    return None if {"avx512f", "avx_vnni"} & words else "avx2"
