"""`refkit serve`."""

from argparse import Namespace

from refkit.backends.loading import load_backend
from refkit.backends.remote.server import serve


def main(options: Namespace) -> int:
    return serve(lambda: load_backend(options.spec))
