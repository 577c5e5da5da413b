import re
from pathlib import Path

import pytest

from refkit import TensorInfo, make_layer
from refkit.suite import load_suite
from refkit.support import load_rules

DOCS = Path(__file__).parents[2] / "docs"


def examples(language, name="support.md"):
    page = (DOCS / name).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


@pytest.mark.parametrize("code", examples("python"), ids=["query", "vendor", "partition"])
def test_python_examples_hold(code):
    exec(code, {})


def test_the_vendors_set(tmp_path):
    file = tmp_path / "my_rules.py"
    file.write_text(next(code for code in examples("python") if "RULES" in code))
    rules, x = load_rules(f"{file}:RULES"), TensorInfo((1, 6, 6, 2), "int8", 0.5)

    def pool(info, stride):
        attrs = {"function": "max", "window": [2, 2], "stride": [stride, 1]}
        return rules.refusal(make_layer("Pooling2d", [info], attrs=attrs))

    assert pool(x, 2) is None
    assert pool(x, 3).endswith("got stride [3, 1]")
    assert "int8_only" in pool(TensorInfo(x.shape, "float32"), 2)


def test_the_case_examples_pass(tmp_path):
    file = tmp_path / "cases.yaml"
    file.write_text(examples("yaml", "reference/case-format.md")[-1])
    assert [case.problem(0) for case in load_suite([file]).cases] == [None, None]
