"""workshop."""

import threading
from contextlib import suppress

import click

from magicnumbers.cli.console import complain


@click.command()
@click.argument("deck", required=False)
@click.option(
    "--port", type=click.IntRange(0, 65_535), help="Left out, it is 8642 or else any free port."
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
def workshop(deck: str | None, port: int | None, no_browser: bool) -> None:
    """Write, see and play cards on a page in your browser.

    DECK is a deck, or a folder of them. Left out, the page offers those in this folder.
    """
    import webbrowser

    from magicnumbers.workshop import Server

    server = Server(deck, port=port)
    # Ctrl-C is how the workshop is meant to end, so it is no failure.
    with suppress(KeyboardInterrupt):
        click.echo(f"The workshop is open at {server.url}")
        complain("Keep this window open while you work. Press Ctrl-C here when you have finished.")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.run()
    complain("The workshop is closed.")
