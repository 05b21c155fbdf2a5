"""Takes workshop.png, with the Chromium that is on PATH. Run: python docs/images/workshop.py"""

import shutil
import tempfile
import threading
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from magicnumbers import new_deck
from magicnumbers.workshop import Server

PICTURE = Path(__file__).with_name("workshop.png")
CHROMIUM = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
)


def write_a_card(page: Page) -> None:
    page.get_by_label("Title").fill("Two Left Shoes")
    page.get_by_label("Flavour").fill("Good for dancing in circles.")
    page.get_by_label("Rules text").fill("When this is destroyed, each oponent discards a card.")
    page.wait_for_selector(".ideas button")
    page.wait_for_timeout(1000)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        new_deck(deck := Path(folder, "my-deck.yaml"), source="magic-numbers")
        server = Server(str(deck), port=0)
        (thread := threading.Thread(target=server.run)).start()
        try:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=CHROMIUM
            )
            page = browser.new_page(viewport={"width": 1200, "height": 960})
            page.goto(f"{server.url}#cards/new")
            write_a_card(page)
            page.screenshot(path=PICTURE)
        finally:
            server.stop()
            thread.join()
    small = Image.open(PICTURE).quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    small.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
