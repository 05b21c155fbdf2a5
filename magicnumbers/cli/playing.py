"""play."""

from pathlib import Path

import click

from magicnumbers.api.decks import DEFAULT_DECK
from magicnumbers.api.playing import DEFAULT_PLAYERS, is_save, resume_game, start_game
from magicnumbers.base.problems import UsageError
from magicnumbers.base.text import counted, listed
from magicnumbers.cli.console import drafts_option, force_option
from magicnumbers.cli.play_keyboard import say
from magicnumbers.cli.play_saving import SaveFile
from magicnumbers.cli.play_terminal import Quit, Terminal

_INTERRUPTED = 130
_FILE = click.Path(path_type=Path)


@click.command()
@click.argument("deck", required=False)
@click.option(
    "--players",
    metavar="LIST",
    help='Who plays, in seat order: "Ann,Bob,greedy,Robo:search". The bots are random, greedy '
    "and search. A number means you and enough greedy bots. Left out, it is 2.",
)
@click.option("--seed", type=int, help="Deal the same cards again. Left out, it is random.")
@click.option("--deal", metavar="TITLE", help="Put this card into the first player's hand.")
@click.option("--resume", type=_FILE, metavar="FILE", help="Go on with a saved game.")
@click.option("--save", type=_FILE, metavar="FILE", help="Save the game here after every move.")
@drafts_option
@force_option
def play(
    deck: str | None,
    players: str | None,
    seed: int | None,
    deal: str | None,
    resume: Path | None,
    save: Path | None,
    drafts: bool,
    force: bool,
) -> None:
    """Play a game at this keyboard, with any mix of people and bots.

    The game is saved as it goes, so quitting or Ctrl-C loses nothing.
    """
    if deck and not resume and is_save(deck):
        resume, deck = Path(deck), None
    if not resume:
        sitting = start_game(
            deck or DEFAULT_DECK, players=_seats(players), seed=seed, drafts=drafts, deal=deal
        )
    elif deck or players or deal or drafts or seed is not None:
        raise UsageError("A saved game has its own deck, players and deal. Give only --resume.")
    else:
        sitting = resume_game(resume)
    if save and not force and is_save(save) and not (resume and save.samefile(resume)):
        raise UsageError(
            f"{save} holds another game. Go on with it by --resume, or add --force to replace it."
        )
    if save:
        sitting.save(save, force=force)
    # A save that could not be opened as it was stays as it is, for a release that can.
    file = SaveFile(sitting, save or (resume if sitting.is_faithful else None))
    say(f"{sitting.deck.name}, for {listed(sitting.names)}. Seed {sitting.seed}.", bold=True)
    if wins := sitting.rules.get("wins"):
        say(f"Rounds needed to win: {wins}.")
    elif isinstance(target := sitting.rules.get("target_score"), int):
        say(f"Points needed to win: {target:,}.")
    if rules := sitting.deck.special_rules:
        say(f"This deck has {counted(len(rules), 'special rule')} of its own.")
    for note in sitting.notes:
        say(f"Note: {note}", hang=6)
    for doubt in sitting.doubts:
        say(doubt, hang=4)
    if sitting.people and not sitting.is_over:
        say('Type the number of a move. "help" lists the rest, and "rules" says how to play.')
    try:
        Terminal(sitting, file, resumed=resume is not None).play()
    except (Quit, EOFError, KeyboardInterrupt) as reason:
        say()
        file.announce()
        if isinstance(reason, KeyboardInterrupt):
            raise click.exceptions.Exit(_INTERRUPTED) from None
    else:
        file.finish()


def _seats(players: str | None) -> list[str]:
    person, bot = DEFAULT_PLAYERS
    typed = (players or "2").strip()
    if typed.isdecimal() and len(typed) < 4:
        return [person, *[bot] * int(typed)][: int(typed)]
    return typed.split(",")
