"""`refkit backends`."""

from argparse import Namespace

from refkit.backends.registry import registered
from refkit.cli.arguments import AddOption
from refkit.core.errors import printable


def add_arguments(add: AddOption) -> None:
    """This command takes no arguments."""


def main(options: Namespace) -> int:
    backends = registered()
    width = max(map(len, backends))
    for name, backend in backends.items():
        lacking = backend.lacking
        line = f"{name:{width}}  {'missing  ' if lacking else 'installed'}  {backend.summary}"
        print(printable(f"{line}: {lacking}" if lacking else line))
    print("\nOr name your own: package.module:Class, path/file.py:Class or exec:COMMAND.")
    return 0
