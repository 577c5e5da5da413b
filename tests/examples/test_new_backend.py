"""What `refkit new-backend` names its package, and what it says to do next."""

import pytest

from refkit.cli import main


@pytest.mark.parametrize("name", ["numpy", "class", "json", "tests"])
def test_a_package_hides_no_other(tmp_path, capsys, name):
    assert main(["new-backend", str(tmp_path / name)]) == 0
    assert (tmp_path / name / f"{name}_backend/__init__.py").is_file()
    assert "pip install -e ." in capsys.readouterr().out
