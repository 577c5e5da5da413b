"""`refkit schema`."""

import json
from argparse import Namespace

from refkit.cli.arguments import AddOption
from refkit.suite.schema import json_schema


def add_arguments(add: AddOption) -> None:
    """It takes none."""


def main(options: Namespace) -> int:
    print(json.dumps(json_schema(), indent=1))
    return 0
