"""Takes the workshop's pictures, with the Chromium on PATH. Run: python docs/images/workshop.py"""

import shutil
import tempfile
import threading
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from magicnumbers.deck import Card, Deck, SpecialRule
from magicnumbers.deck.writer import deck_yaml
from magicnumbers.workshop import Server

CHROMIUM = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
)


RULES = (
    "Gulls are Things. Stunts are Actions.",
    "Each player starts with 5 chips.",
    "To play a card, pay chips equal to its cost.",
    "A Gull's corner shows its beak/feathers.",
    "The first player to have 15 or more chips wins.",
)
CARDS = (
    Card("Size of a Dog", "Gull", corner="3/4", stats={"cost": 3}, flavor="The dog agrees."),
    Card("Look Behind You", "Stunt", "Steal 2 chips from an opponent."),
)


def take(page: Page, name: str, height: int) -> None:
    page.set_viewport_size({"width": 1200, "height": height})
    page.evaluate("scrollTo(0, 0)")
    page.wait_for_timeout(3000)
    page.screenshot(path=(path := Path(__file__).with_name(name)))
    Image.open(path).convert("RGB").save(path, optimize=True)


def write_a_card(page: Page) -> None:
    fields = {"Title": "Pier Pressure", "Cost": "2", "Beak": "1", "Feathers": "3"}
    for label, text in (fields | {"Flavour": "Everyone else has had one."}).items():
        page.get_by_label(label).fill(text)
    page.get_by_label("Rules text").fill("At the start of your turn, each oponent loses 1 chip.")
    page.wait_for_selector(".ideas button")


def write_a_rule(page: Page) -> None:
    page.get_by_label("A new rule").fill("Whenever a Gull is destroyed, each player gains 1 chip")
    page.get_by_text("The game understands this").wait_for()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        deck = Deck("Seafront", CARDS, special_rules=tuple(map(SpecialRule, RULES)))
        (path := Path(folder, "seafront.yaml")).write_text(deck_yaml(deck), "utf-8")
        server = Server(str(path), port=0)
        (thread := threading.Thread(target=server.run)).start()
        try:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=CHROMIUM
            )
            page = browser.new_page()
            page.goto(f"{server.url}#deck")
            write_a_rule(page)
            take(page, "workshop-deck.png", 1245)
            page.goto(f"{server.url}#cards/new")
            write_a_card(page)
            take(page, "workshop.png", 1170)
        finally:
            server.stop()
            thread.join()


if __name__ == "__main__":
    main()
