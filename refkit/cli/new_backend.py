"""`refkit new-backend`."""

import keyword
import re
import shlex
import sys
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from refkit.backends.registry import SHIPPED
from refkit.cli.arguments import AddOption
from refkit.core.errors import RefkitError


def add_arguments(add: AddOption) -> None:
    add("name", metavar="NAME", help="the backend's name, which is also the new folder's")


def main(options: Namespace) -> int:
    folder = Path(options.name)
    name = folder.name
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*([-_][A-Za-z0-9]+)*", name):
        raise RefkitError(
            f"{name!r}: a name starts with a letter, then has letters, digits, - and _"
        )
    if name in SHIPPED or name == "refkit":
        raise RefkitError(f"{name!r} is taken by refkit; choose another name")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise RefkitError(f"{folder} exists already; choose another name, or move it away")
    package = name.replace("-", "_").lower()
    if _is_taken(package):
        package += "_backend"
    words = {"name": name, "package": package, "cls": package.title().replace("_", "") + "Backend"}
    templates = Environment(
        loader=PackageLoader("refkit.cli", "new_backend_files"),
        undefined=StrictUndefined,
        keep_trailing_newline=True,
    )
    for template in templates.list_templates(["j2"]):
        relative = template.removesuffix(".j2").replace("PACKAGE", package).replace("dot-", ".")
        (folder / relative).parent.mkdir(parents=True, exist_ok=True)
        (folder / relative).write_text(templates.get_template(template).render(words), "utf-8")
    commands = f"    cd {shlex.quote(str(folder))}\n    pytest -n auto"
    print(f"Wrote {folder}. Run the suite on it with:\n{commands}")
    print(f"To name it, as in `refkit run --backend {name}`, first run there: pip install -e .")
    return 0


def _is_taken(package: str) -> bool:
    """A package of that name could not be imported, or would hide another."""
    reserved = keyword.iskeyword(package) or package in (*sys.stdlib_module_names, "tests")
    return reserved or find_spec(package) is not None
