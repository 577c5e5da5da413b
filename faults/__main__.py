"""`python -m faults`: which faults the suite catches."""

import argparse
import math
import sys

from faults import FAULTS
from faults.hunt import hunt
from refkit.suite import Selection, load_suite


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m faults", description=__doc__)
    parser.add_argument("paths", nargs="*", help="case files; the default suite if left out")
    parser.add_argument("-k", default="", help="choose faults by name, kind or op, as pytest does")
    parser.add_argument("--tags", nargs="+", default=(), help="only the cases with these tags")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--first", action="store_true", help="stop at each fault's first catch")
    options = parser.parse_args()

    matches = Selection(options.k).matches
    faults = [f for f in FAULTS.values() if matches([f.name, f.kind, *f.ops])]
    cases = list(filter(Selection(tags=tuple(options.tags)).takes, load_suite(options.paths).cases))
    catches = hunt(faults, cases, options.seed, 1 if options.first else math.inf)
    for fault in sorted(faults, key=lambda fault: -len(catches[fault.name])):
        found = catches[fault.name]
        print(f"{len(found):5}  {fault.name:56} {found[0].id if found else 'SURVIVES'}")
    caught = sum(map(bool, catches.values()))
    print(f"{caught} of {len(faults)} faults caught")
    return int(caught < len(faults))


if __name__ == "__main__":
    sys.exit(main())
