"""simulate."""

import click

from magicnumbers.api import simulating
from magicnumbers.base.problems import UsageError
from magicnumbers.cli.console import (
    deck_argument,
    drafts_option,
    force_option,
    json_option,
    show_json,
)


@click.command()
@deck_argument
@click.option("--games", type=click.IntRange(min=1), default=200)
@click.option("--players", type=int, default=3)
@click.option(
    "--bots", default="greedy", help="A list such as greedy,random; it repeats to fill the seats."
)
@click.option("--seed", type=int, default=0)
@click.option("--jobs", type=click.IntRange(min=1), default=1, help="How many processes to use.")
@click.option(
    "--rule", "rules", multiple=True, metavar="NAME=VALUE", help="Override one of the deck's rules."
)
@click.option("--report", help="Also write an HTML report here.")
@json_option
@drafts_option
@force_option
def simulate(
    deck: str,
    games: int,
    players: int,
    bots: str,
    seed: int,
    jobs: int,
    rules: tuple[str, ...],
    report: str | None,
    as_json: bool,
    drafts: bool,
    force: bool,
) -> None:
    """Have bots play many games."""
    if bad := [rule for rule in rules if "=" not in rule]:
        raise UsageError(f'Write a rule as NAME=VALUE, such as target_score=30, not "{bad[0]}".')
    result = simulating.simulate(
        deck,
        games=games,
        players=players,
        bots=[bot.strip() for bot in bots.split(",")],
        seed=seed,
        jobs=jobs,
        rules=dict(rule.split("=", 1) for rule in rules),
        drafts=drafts,
        report=report,
        force=force,
    )
    if as_json:
        show_json(result.to_json())
    else:
        click.echo("\n".join(result.summary()))
