"""`refkit schema`."""

import json
from argparse import Namespace

from refkit.cli.arguments import AddOption
from refkit.suite.schema import json_schema


def add_arguments(add: AddOption) -> None:
    """This command takes no arguments."""


def main(options: Namespace) -> int:
    print(json.dumps(json_schema(), indent=1))
    return 0
