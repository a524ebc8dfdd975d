"""The command line: arguments, printing and exit status.

Each command imports what it needs when it runs, so that a short one starts quickly.
"""

import click

from sitegen._cli import answers, judge, sites
from sitegen._cli.console import Commands


@click.group(
    cls=Commands,
    commands=[
        sites.build,
        sites.serve,
        sites.init,
        sites.untranslated,
        sites.fetch_runtimes,
        sites.export,
        answers.solve,
        answers.figure,
        answers.check,
        judge.judge,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="sitegen-puzzles", prog_name="sitegen")
def main() -> None:
    """Build a gallery of magic squares and plans for Copperfield's trick, and check answers.

    PUZZLE is magic or copperfield.
    """
