"""`sitegen solve`."""

import click

from sitegen._cli.options import (
    TakesN,
    json_option,
    print_json,
    rules_option,
    sign_of_life,
)
from sitegen._puzzles.answers import write_answer
from sitegen._puzzles.replay import solution_of


@click.command(cls=TakesN)
@click.argument("puzzle")
@click.argument("n", type=int)
@click.option(
    "--method", help="diagonal, rings or shortest; or a wrong one: plain-rings, mirrored."
)
@rules_option
@json_option
def solve(puzzle: str, n: int, method: str | None, rules: str, as_json: bool) -> None:
    """Print the answer in the judge's format."""
    solution = solution_of(puzzle, n, method, rules)
    with sign_of_life("Solving", n):
        answer = solution.answer
    if as_json:
        named = {"puzzle": puzzle, "n": n, "method": solution.method}
        print_json({**named, **solution.puzzle.as_json(answer)})
    else:
        click.echo(write_answer(answer), nl=False)
