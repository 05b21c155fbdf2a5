"""host."""

import sys
import threading
from contextlib import suppress

import click

from magicnumbers.cli.console import complain, deck_argument


@click.command()
@deck_argument
@click.option(
    "--port",
    type=click.IntRange(0, 65_535),
    help="The guests' port. Left out, it is the last one used, or 8643, or any free port.",
)
@click.option(
    "--listen",
    metavar="ADDRESS",
    help="Left out, it is your home network's, or with --public-url this computer alone.",
)
@click.option("--public-url", metavar="URL", help="The address of your tunnel, for the link.")
@click.option("--seed", type=click.IntRange(0), help="Deal the same cards again.")
@click.option(
    "--no-browser", is_flag=True, help="Print your own page's address without opening it."
)
def host(
    deck: str,
    port: int | None,
    listen: str | None,
    public_url: str | None,
    seed: int | None,
    no_browser: bool,
) -> None:
    """Play with friends on their own phones, and vote in the cards that they write.

    The link to give them is the first line printed.
    """
    import webbrowser

    from magicnumbers.hosting import Host
    from magicnumbers.workshop import guiding

    table = Host(deck, guiding, port=port, listen=listen, public_url=public_url, seed=seed)
    # Ctrl-C is how a table is meant to be left, so it is no failure.
    with suppress(KeyboardInterrupt):
        click.echo(table.link)
        if sys.stderr.isatty():
            complain(_qr_code(table.link))
        complain(f"Give your friends that link. {table.reach}")
        if table.is_resumed:
            complain("This is the table that you last left with this deck.")
        complain(f"Your own page, which is not for sharing, is {table.url}")
        complain("Keep this window open while you play. Press Ctrl-C here to stop.")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(table.url,), daemon=True).start()
        table.run()
    complain(
        "The table is closed." if table.is_closed else "The same command carries on from here."
    )


def _qr_code(link: str) -> str:
    """Two rows of squares to a line, in black on white whatever the terminal's colours."""
    from magicnumbers.hosting.addresses import qr_squares

    rows = qr_squares(link)
    pairs = zip(rows[::2], rows[1::2], strict=False)
    lines = ("".join(" ▄▀█"[2 * a + b] for a, b in zip(*pair, strict=True)) for pair in pairs)
    return "\n".join(click.style(line, fg="black", bg="bright_white") for line in lines)
