"""`python -m faults`: which faults the suite catches, or `fuzz` finds."""

import argparse
import math
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence

from faults import EVERY_FAULT, FIELD_FAULTS, Fault
from faults.catches import record, recorded
from faults.field.batch import load_batch, unproven
from faults.hunt import Slip, first_catches, fuzz_catches, hunt
from refkit.suite import Selection, load_suite


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m faults", description=__doc__)
    add, mode = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("paths", nargs="*", help="case files; the default tier if left out")
    add("-k", default="", help="choose faults by name, kind or op, as pytest does")
    add("--batch", nargs="+", default=(), help="only these field batches: numbers, or Python files")
    add("--tags", nargs="+", default=(), help="only the cases with these tags")
    add("--seed", type=int, default=0, help="of the data or, with --fuzz, of the random cases")
    mode("--every", action="store_true", help="count all the cases that catch each fault")
    mode("--record", action="store_true", help="keep each fault's catch, to try first next time")
    mode("--fuzz", type=int, metavar="N", help="try the field's faults on N random cases")
    mode("--witnesses", action="store_true", help="try each field fault on its own witness")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.record and (options.paths or options.tags or options.seed):
        parser.error("--record is for the whole default tier, under seed 0")
    everything = FIELD_FAULTS if options.fuzz or options.witnesses else EVERY_FAULT
    batches = [fault for name in options.batch for fault in load_batch(name)]
    matches = Selection(options.k).matches
    chosen = batches if options.batch else everything.values()
    faults = [f for f in chosen if matches([f.name, f.kind, *f.ops])]
    if not faults:
        parser.error("no fault is chosen")

    if options.witnesses:
        reasons = unproven(faults)
        for name, reason in reasons.items():
            print(f"{name}: {reason}")
        print(f"{len(faults) - len(reasons)} of {len(faults)} faults fail their witnesses")
        return int(bool(reasons))
    if options.fuzz:
        found = fuzz_catches(faults, options.fuzz, seed=options.seed)
        return _report(faults, {name: f"case {at[0]}" for name, at in found.items() if at})

    cases = list(filter(Selection(tags=tuple(options.tags)).takes, load_suite(options.paths).cases))
    slips: dict[str, Slip] = {}
    if options.every:
        catches = hunt(faults, cases, options.seed, math.inf, slips)
    else:
        catches = first_catches(faults, cases, recorded(), options.seed, slips)
    if options.record:
        record(catches)
    for slip in slips.values():
        print(f"raised by mistake: {slip}", file=sys.stderr)
    lines = {n: f"{len(c):5}  " * options.every + c[0].id for n, c in catches.items() if c}
    return _report(faults, lines) or int(bool(slips))


def _report(faults: Sequence[Fault], catches: Mapping[str, str]) -> int:
    """Print each fault's catch, the survivors last, and the counts. Gives the exit status."""
    batches: dict[int, list[bool]] = defaultdict(list)
    for fault in sorted(faults, key=lambda fault: fault.name not in catches):
        print(f"{fault.name:60} {catches.get(fault.name, 'SURVIVES')}")
        if fault.report:
            batches[fault.report.batch].append(fault.name in catches)
    for number, caught in sorted(batches.items()):
        print(f"batch {number}: {sum(caught)} of {len(caught)}")
    print(f"{len(catches)} of {len(faults)} faults caught")
    return int(len(catches) < len(faults))


if __name__ == "__main__":
    sys.exit(main())
