import json
import shlex
from pathlib import Path

import pytest
from msgspec.structs import replace

from refkit.cli import main
from refkit.diagnosis import Diagnosis
from refkit.diagnosis.causes import find_causes
from refkit.diagnosis.causes.manner import Manner, gist
from refkit.diagnosis.outline import AttributeOutline
from refkit.report import explain_problems
from refkit.runner.runs import Run, read_run


def accounts(run):
    return {
        cause.subject: (cause.title, [str(c) for c in cause.conditions], cause.extent)
        for cause in run.causes()
    }


def test_four_bugs_are_four_causes(first):
    found = accounts(first.run)
    assert len(first.run.causes()) == 4
    assert found["Resize"] == (
        "The attribute half_pixel_centers is ignored",
        ["only quantized int8", "only with half_pixel_centers"],
        "12 of 12 such cases",
    )
    assert found["ElementwiseBinary"] == (
        "Wrong only in the last elements of an axis",
        ["only add", "only float32", "only where the last axis is no multiple of 4"],
        "5 of 5 such cases, and 1 graph with such a layer",
    )
    assert found["Softmax"][:2] == ("output has shape …; expected …", ["only with beta"])
    assert found["Transpose"][0].startswith("the run raised ValueError")


def test_every_problem_has_one_cause_and_the_smallest_comes_first(first):
    causes = first.run.causes()
    listed = sorted(result.case for cause in causes for result in cause.results)
    assert listed == [result.case for result in first.run.results if result.is_problem]
    (tail,) = (cause for cause in causes if cause.subject == "ElementwiseBinary")
    lengths = [f"binary[f32,add,length={n}]" for n in (19, 21, 23, 35, 37)]
    assert [result.case for result in tail.results] == [*lengths, "add-then-relu"]


def failing_where(run, fails):
    """The reference's results, with some of them turned into failures that have no diagnosis."""
    model = next(result for result in run.results if result.mismatch)
    return Run(
        run.header,
        [
            replace(result, verdict="fail", mismatch=model.mismatch) if fails(result) else result
            for result in run.results
            if result.backend == "reference"
        ],
    )


def test_two_undiagnosed_bugs_in_one_op_are_told_apart(first):
    def fails(result):
        return result.case.startswith(("resize[i8,nearest", "resize[f32,bilinear"))

    causes = failing_where(first.run, fails).causes()
    assert sorted([str(c) for c in cause.conditions] for cause in causes) == [
        ["only bilinear", "only float32"],
        ["only nearest", "only quantized int8"],
    ]


def test_one_failure_among_many_like_passes_has_no_conditions(first):
    one = "binary[f32,add,length=16]"
    (cause,) = failing_where(first.run, lambda result: result.case == one).causes()
    assert (cause.conditions, cause.extent) == ([], "1 of 32 cases of this op")


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("node 'a' at 0x7f3 has [2, 3], not 4", "node 'b/c' at 0x12 has [9], not 1e-3", True),
        ("no kernel for int8", "no kernel for UINT16\nwith a second line", True),
        ("no op 'GELU'", "no op 'POW'", False),
        ("Convolution2d failed", "Convolution3d failed", False),
    ],
)
def test_messages_are_grouped_by_their_gist(one, other, same):
    assert (gist(one) == gist(other)) is same


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("output sum has shape [2, 3], not f32", "output out has shape [], not i8", True),
        ("output values has dtype float32", "output y has dtype float32", True),
        ("node (y/Transpose_q) failed", "node (z.slice/Slice_q) failed", True),
        ("at core.cpp:1:\nno such rank", "at core.cpp:1:\nno such type", False),
        ("prepare raised E: no kernel", "the run raised E: no kernel", True),
        ("node Add_12 failed", "node Add_7 failed", True),
        ("no attribute 'dilation'", "no attribute 'groups'", False),
        ("Convolution2d failed", "Convolution3d failed", False),
    ],
)
def test_a_manner_of_failing_leaves_out_numbers_and_the_names_of_tensors(first, one, other, same):
    graph = next(r for r in first.run.results if (r.case, r.backend) == ("add-then-relu", "it"))
    a, b = (replace(graph, verdict="error", message=text) for text in (one, other))
    assert (Manner.of(a) == Manner.of(b)) is same
    if same:
        assert len(Run(first.run.header, [a, b]).causes()) == 1


def variations(first, op, count, dtype="float32", **changes):
    """Cases of any op and type, each in an entry of its own. With changes, they fail."""
    model = next(r for r in first.run.results if r.mismatch and r.op == "ElementwiseBinary")
    (layer,) = model.outline
    tensors = (replace(layer.outputs[0], dtype=dtype),)
    outline = (replace(layer, op=op, inputs=tensors, outputs=tensors, attrs=()),)
    base = replace(model, op=op, dtype=dtype, outline=outline, diagnosis=None, remnant=None)
    base = replace(base, **changes) if changes else replace(base, verdict="pass", mismatch=None)
    return [
        replace(base, case=f"{op}-{dtype}-{base.diagnosis}-{base.verdict}-{i}")
        for i in range(count)
    ]


def test_a_defect_of_one_type_is_one_cause_and_buries_no_other(first):
    results = variations(first, "A", 3, "float16", verdict="fail")
    for op in "ABCD":
        results += variations(first, op, 40) + variations(first, op, 6, "bfloat16", verdict="fail")
    causes = find_causes(results)
    assert [(len(c.results), c.when) for c in causes] == [
        (24, "only bfloat16"),
        (3, "only float16"),
    ]


def test_a_lost_axis_and_a_wrong_length_are_two_causes(first):
    results = []
    for op, shape in zip("ABCDEF", ["[3]"] * 3 + ["[1, 4]"] * 3, strict=True):
        message = f"output y has shape {shape}; expected [1, 3]"
        results += variations(first, op, 40)
        results += variations(first, op, 2, verdict="fail", mismatch=None, message=message)
    assert sorted(sorted(cause.ops) for cause in find_causes(results)) == [[*"ABC"], [*"DEF"]]


def test_special_values_bury_no_wrong_formula(run_cases):
    run = run_cases("TwoBugsInEachOp", cases=Path(__file__).parent / "special.yaml").run
    assert {cause.headline: {r.variant for r in cause.results} for cause in run.causes()} == {
        "It computes gelu_tanh in place of another operation": {"gelu"},
        "NaN is lost": {"relu"},
        "It computes mul in place of another operation": {"power"},
        "Subnormals are flushed to zero": {"add"},
    }
    # These layers fail on random data too, and their own data shows it less well.
    disguised = [r.case for r in run.results if r.diagnosis and r.diagnosis.is_of_other_data]
    assert "binary[power,tiny]" in disguised
    assert not any(cause.results[0].case in disguised for cause in run.causes())


def test_a_cause_starts_with_a_case_that_shows_its_headline(first):
    said = Diagnosis("ties", "Ties")
    silent = variations(first, "A", 3, verdict="fail")
    (cause,) = find_causes(silent + variations(first, "A", 5, diagnosis=said))
    assert cause.results[0].diagnosis == cause.diagnosis == said


def test_a_cause_of_several_ops_starts_with_the_commonest(first):
    said = Diagnosis("ties", "Ties")
    results = variations(first, "A", 1, diagnosis=said) + variations(first, "B", 4, diagnosis=said)
    (cause,) = find_causes(results)
    assert cause.results[0].op == "B"


def test_lost_nans_do_not_speak_for_ordinary_wrong_values(first):
    lost = variations(first, "A", 9, diagnosis=Diagnosis("nan_lost", "NaN is lost"))
    causes = find_causes(lost + variations(first, "A", 3, verdict="fail"))
    assert [cause.headline for cause in causes] == ["NaN is lost", "Wrong values"]


def test_an_entry_of_one_case_is_no_condition(first):
    (cause,) = find_causes(variations(first, "A", 2, verdict="fail") + variations(first, "A", 90))
    assert cause.when == ""


def test_the_terminal_has_each_cause_with_its_diagnosis_and_command(first):
    text = explain_problems(first.run)
    assert text.count("== it, ") == text.count("repeat: refkit run") == 4
    assert "only quantized int8, only with half_pixel_centers: 12 of 12 such cases" in text
    assert "All errors lie in the last 3 of 19 along axis 1" in text
    assert text.endswith("28 unexpected results, from 4 likely causes.")
    assert text.replace("\n", "").isprintable()


def test_known_failures_are_not_explained_again(run_cases, tmp_path):
    baseline = f"--baseline={tmp_path / 'known.json'}"
    run_cases("FourBugs", baseline, "--update-baseline")
    assert explain_problems(run_cases("FourBugs", baseline).run) == ""
    changed = explain_problems(run_cases("NextVersion", baseline).run)
    assert "Softmax: Lost coverage" in changed
    assert "Transpose: A known failure now passes" in changed
    assert "Resize" not in changed


def test_every_cause_can_be_listed(first, capsys, tmp_path):
    def printed(form):
        assert main(["report", str(first.folder), f"--causes={form}", f"--out={tmp_path}"]) == 1
        return capsys.readouterr().out

    capsys.readouterr()
    listed = json.loads(printed("json"))
    assert sum(len(cause["cases"]) for cause in listed) == 28
    assert all(f'id="cause-{cause["id"]}"' in first.text("index.html") for cause in listed)
    assert printed("text").count("== it, ") == len(listed) == 4
    assert not list(tmp_path.iterdir())


def test_a_shipped_case_is_repeated_without_a_path(tmp_path):
    spec = f"{Path(__file__).parent / 'buggy.py'}:FourBugs"
    words = ["-k", "Transpose", "--tags=smoke", f"--backend={spec}", "--in-process"]
    assert main(["run", *words, f"--out={tmp_path}"]) == 1
    failure = next(r for r in read_run(tmp_path / "results.jsonl").results if r.is_problem)
    assert "/" not in failure.command.replace(spec, "").replace("reports/repeat", "")
    assert main([*shlex.split(failure.command)[1:], f"--out={tmp_path}"]) == 1


def test_an_extent_counts_the_failures_of_other_causes(first):
    run = failing_where(first.run, lambda result: result.case == "binary[f32,add,length=16]")
    crashed = [
        replace(one, verdict="crash") if one.case == "binary[i8,sub,length=8]" else one
        for one in run.results
    ]
    extents = [cause.extent for cause in Run(run.header, crashed).causes()]
    assert extents == ["1 of 32 cases of this op"] * 2


@pytest.mark.parametrize(
    ("op", "said", "spelling", "causes"),
    [
        ("A", Diagnosis("padding", "Padding holds code 0"), "{padding: same_lower}", 1),
        ("A", Diagnosis("padding", "The padding is ignored"), "", 1),
        ("A", Diagnosis("bias", "The bias is left out"), "{padding: same_lower}", 2),
        ("B", Diagnosis("padding", "The padding is ignored"), "", 2),
    ],
)
def test_one_symptom_in_one_op_is_one_cause(first, op, said, spelling, causes):
    usual = Diagnosis("padding", "Padding holds code 0")
    results = variations(first, "A", 9, diagnosis=usual) + variations(first, "A", 9)
    others = variations(first, op, 4, diagnosis=said, spelling=spelling)
    results += [replace(result, case=f"other-{result.case}") for result in others]
    found = find_causes(results)
    assert (len(found), found[0].headline) == (causes, usual.headline)
    assert sum(len(cause.results) for cause in found) == 13


def test_a_wrong_shape_is_a_cause_for_each_family(first):
    ops = "Pooling2d", "Pooling3d", "Resize", "Tile", "BroadcastTo"
    results, message = [], "output y has shape [1, 4]; expected [1, 3]"
    for op in ops:
        results += variations(first, op, 40)
        results += variations(first, op, 2, verdict="fail", mismatch=None, message=message)
    assert [{*cause.ops} for cause in find_causes(results)] == [{*ops[:3]}, {*ops[3:]}]


@pytest.mark.parametrize(("other", "causes"), [("RmsNormalization", 1), ("Tile", 2)])
def test_one_description_in_ops_of_one_family_is_one_cause(first, other, causes):
    said, results = Diagnosis("tail", "Wrong only in the last elements of an axis"), []
    for op in ("LayerNormalization", other):
        results += variations(first, op, 40) + variations(first, op, 3, diagnosis=said)
    assert len(find_causes(results)) == causes


def test_an_error_and_wrong_values_in_one_spelling_are_one_cause(first):
    spelled = {"verdict": "fail", "spelling": "{padding: same_upper}"}
    error = spelled | {"verdict": "error", "mismatch": None, "message": "bad pads"}
    results = variations(first, "A", 9, **spelled) + variations(first, "A", 2, **error)
    (cause,) = find_causes(results)
    assert (cause.headline, cause.results[0].verdict) == ("Wrong values", "fail")


def test_a_cause_with_a_plain_case_names_no_spelling(first):
    said, results = Diagnosis("ties", "Ties"), []
    for spelling in ("", "{opset: 13}", "{opset: 14}"):
        (result,) = variations(first, "A", 1, diagnosis=said, spelling=spelling)
        results.append(replace(result, case=spelling))
    (cause,) = find_causes(results)
    assert cause.when == ""


def test_a_cause_starts_with_its_commonest_type(first):
    said = Diagnosis("ties", "Ties")
    results = variations(first, "A", 1, "bfloat16", diagnosis=said)
    (cause,) = find_causes(results + variations(first, "A", 4, diagnosis=said))
    assert cause.results[0].dtype == "float32"


@pytest.mark.parametrize(("others", "causes"), [(("B", "C"), 1), (("C", "D"), 2)])
def test_graphs_whose_faulty_layers_share_no_op_are_two_causes(first, others, causes):
    (model,) = variations(first, "Graph", 1, verdict="crash", mismatch=None, message="it died")
    results = [
        replace(
            model,
            case=f"{ops}",
            outline=tuple(replace(model.outline[0], op=op) for op in (*ops, "E")),
            culprits=(0, 1),
        )
        for ops in (("A", "B"), others)
    ]
    assert len(find_causes(results)) == causes


def test_each_function_that_loses_nan_is_a_cause_and_is_named(first):
    def function(op, name, count, **changes):
        attrs = (AttributeOutline("function", name, "variant"),)
        return [
            replace(r, case=name + r.case, outline=(replace(r.outline[0], attrs=attrs),))
            for r in variations(first, op, count, **changes)
        ]

    results, lost = [], Diagnosis("nan_lost", "NaN is lost")
    for op, name in zip("AABCDE", "pqrstu", strict=True):
        results += function(op, name, 1, diagnosis=lost)
    for name in "pqvwxy":
        results += function("A", name, 9)
    assert sorted(cause.when for cause in find_causes(results)) == [f"only {x}" for x in "pqrstu"]
