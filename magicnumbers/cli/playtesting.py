"""playtest."""

import click

from magicnumbers.api.playtesting import run_playtests
from magicnumbers.cli.console import finish, json_option, report, show_json


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--deck", help="Use this deck in place of the files' own.")
@click.option("--show", is_flag=True, help="Narrate each playtest, naming the rules applied.")
@json_option
def playtest(files: tuple[str, ...], deck: str | None, show: bool, as_json: bool) -> None:
    """Run scripted playtests. A FILE may be a folder of them."""
    run = run_playtests(*files, deck=deck)
    report(run.problems)
    if as_json:
        show_json(run.to_json())
    else:
        for result in run.playtests:
            if not result.passed:
                click.echo(f"FAILED: {result.name}\n{result.message}\n")
            elif show:
                click.echo("\n    ".join((f"Passed: {result.name}", *result.story)) + "\n")
        click.echo(f"{run.passed} passed, {run.failed} failed")
    finish(ok=run.ok)
