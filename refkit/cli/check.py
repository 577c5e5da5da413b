"""`refkit check`."""

from argparse import Namespace
from collections import defaultdict
from pathlib import Path

from refkit.cli.arguments import AddOption, add_paths, add_selection
from refkit.cli.choosing import chosen_cases
from refkit.core.errors import RefkitError, printable
from refkit.core.plurals import counted
from refkit.coverage import Draws, Profile, case_profile, snake_name
from refkit.judging.lint import case_problem
from refkit.ops import OPS, Op, find_op
from refkit.suite import GraphCase, Selection
from refkit.suite.generated import append_entries
from refkit.suite.loading import shown_path

_MISSING_SHOWN = 10


def add_arguments(add: AddOption) -> None:
    add_paths(add)
    add_selection(add)
    add("--coverage", action="store_true", help="also list the pairs of features that no case has")
    add(
        "--op",
        action="append",
        default=[],
        metavar="NAME",
        help="the coverage of this op, with every missing pair; may be repeated",
    )
    add(
        "--add", type=Path, metavar="DIR", help="write cases for the missing pairs, an op to a file"
    )


def main(options: Namespace) -> int:
    if (options.op or options.add) and not options.coverage:
        raise RefkitError("--op and --add need --coverage")
    named = [find_op(name).name for name in options.op]
    cases = [case for case in chosen_cases(options) if not named or case.subject.op in named]
    problems, profiles = 0, defaultdict[str, list[Profile]](list)
    for case in cases:
        if problem := case_problem(case, options.seed):
            problems += 1
            place = f"{shown_path(case.origin.path)}:{case.origin.line}"
            print(printable(f"{place}: {case.id}: {problem}"))
        elif options.coverage and isinstance(case, GraphCase) and case.subject.op in OPS:
            profiles[case.subject.op].append(case_profile(case))
    print(f"{counted(len(cases), 'case')}, {problems:,} with a problem")
    if not options.coverage:
        return int(problems > 0)
    whole = not options.paths and Selection.from_options(options) == Selection()
    ops = named or sorted(OPS if whole else {case.subject.op for case in cases} & OPS.keys())
    if not ops:
        raise RefkitError("only cases of a single layer count as coverage, and there are none")
    missing = sum(_cover(OPS[name], profiles[name], options) for name in dict.fromkeys(ops))
    print(f"{counted(missing, 'pair')} missing, in {counted(len(set(ops)), 'op')} of {len(OPS)}")
    return int(problems + missing > 0)


def _cover(op: Op, profiles: list[Profile], options: Namespace) -> int:
    """Says what the op's cases lack, or adds it. Gives the number of pairs still missing."""
    draws = Draws(op)
    gaps = list(draws.gaps(profiles, packs=bool(options.add)))
    missing = [pair for gap in gaps for pair in gap.pairs]
    covered = draws.count_covered(profiles)
    line = f"{op.name}: {covered:,} of {covered + len(missing):,} pairs"
    print(f"{line}, in {counted(len(profiles), 'case')}", flush=True)
    if options.add:
        path = options.add / f"{snake_name(op)}.yaml"
        if added := append_entries(path, [gap.entry for gap in gaps]):
            print(printable(f"  added {counted(added, 'case')} to {path}"))
        return 0
    # A class that no case has says more than each of its pairs.
    alone = {(pair.type, pair.first) for pair in missing if pair.first == pair.second}
    lines = [
        f"  {pair}"
        for pair in sorted(missing, key=lambda pair: (pair.first != pair.second, pair))
        if pair.first == pair.second or alone.isdisjoint((pair.type, name) for name in pair[1:])
    ]
    shown = lines if options.op else lines[:_MISSING_SHOWN]
    for line in shown + [f"  and more, which --op {op.name} lists"] * (shown != lines):
        print(printable(line))
    return len(missing)
