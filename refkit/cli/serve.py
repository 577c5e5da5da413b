"""`refkit serve`."""

from argparse import Namespace

from refkit.backends.loading import load_backend
from refkit.backends.remote.server import serve
from refkit.cli.arguments import AddOption


def add_arguments(add: AddOption) -> None:
    add("spec", metavar="SPEC", help="the backend")


def main(options: Namespace) -> int:
    return serve(lambda: load_backend(options.spec))
