"""How quickly the workshop previews a card and opens a large deck, in a real Chromium.

    python benchmarks/workshop.py

Most times are those that a person would wait, so run it on a machine that is otherwise idle.
"""

import os
import platform
import shutil
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from magicnumbers import load_deck
from magicnumbers.api.printing import card_image
from magicnumbers.deck.writer import deck_yaml
from magicnumbers.workshop import Server

#: None of these is in the bundled deck. Each is typed a letter at a time.
TEXTS = (
    "Each oponent discards two cards at random.",
    "If the tally is odd, steal a Thing worth 4 or less. Otherwise, draw a card.",
    "Choose an opponent. They may discard a card. If they don't, gain 3 points and draw a card.",
)
MISTAKES = ("Destory a Thing.", "Each player drws two cards.", "When you go out, gain 5 pints.")
CHROMIUM = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
)

#: Types one letter, and gives the milliseconds until the new reading and face are ready to show.
KEYSTROKE = """async (text) => {
    const box = document.querySelector("textarea");
    const drawn = new Promise((resolve) => new MutationObserver(resolve)
        .observe(document.querySelector(".reading").parentNode, { childList: true }));
    const start = performance.now();
    box.value = text;
    box.dispatchEvent(new Event("input"));
    await drawn;
    await document.querySelector(".proof img").decode();
    return performance.now() - start;
}"""
SCREEN_IS_DRAWN = """() => {
    const faces = [...document.querySelectorAll(".gallery img")].slice(0, 50);
    const seen = faces.filter((face) => face.getBoundingClientRect().top < innerHeight);
    return seen.length > 0 && seen.every((face) => face.naturalWidth > 0);
}"""


@contextmanager
def workshop(browser: Browser, deck: Path) -> Iterator[tuple[Page, str]]:
    server = Server(str(deck), port=0)
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        with browser.new_page(viewport={"width": 1280, "height": 800}) as page:
            page.set_default_timeout(300_000)
            yield page, server.url
    finally:
        server.stop()
        thread.join()


def write_deck(folder: Path, size: int) -> Path:
    deck = load_deck()
    cards = (deck.cards[at % len(deck.cards)] for at in range(size))
    distinct = tuple(
        replace(card, title=f"{card.title} ({at})", value=deck.value_of(card), copies=1)
        if at >= len(deck.cards)
        else card
        for at, card in enumerate(cards)
    )
    (path := folder / f"{size}.yaml").write_text(deck_yaml(replace(deck, cards=distinct)), "utf-8")
    return path


def opening(browser: Browser, deck: Path) -> str:
    start, faces = time.perf_counter(), []
    with workshop(browser, deck) as (page, url):
        page.on("request", lambda request: "/faces/" in request.url and faces.append(request))
        page.goto(url)
        page.wait_for_selector(".gallery li")
        listed = time.perf_counter() - start
        page.wait_for_function(SCREEN_IS_DRAWN)
        drawn = time.perf_counter() - start
        page.wait_for_timeout(2000)
    return (
        f"listed in {listed:.1f} s, first screen drawn in {drawn:.1f} s, {len(faces)} faces drawn"
    )


def previews(browser: Browser, deck: Path) -> str:
    with workshop(browser, deck) as (page, url):
        with page.expect_response(lambda r: "troubles" in r.url and "cards" in r.json()):
            page.goto(f"{url}#cards/new")
        page.get_by_label("Title").fill("Three Cheers")
        page.get_by_text("from “Three”").wait_for()
        page.evaluate(KEYSTROKE, "Draw a card.")
        typed = [text[:end] for text in TEXTS for end in range(1, len(text) + 1)]
        waited, cpu = zip(*(keystroke(page, text) for text in typed), strict=True)
        rewrites = statistics.median(rewrites_after(page, text) for text in MISTAKES)
    return (
        f"{len(typed)} keystrokes\n  waited: {spread(waited)}\n  server's CPU: {spread(cpu)}\n"
        f"  rewrites of a mistake follow in {rewrites:.1f} s (median)"
    )


def keystroke(page: Page, text: str) -> tuple[float, float]:
    start = time.process_time()
    return page.evaluate(KEYSTROKE, text), (time.process_time() - start) * 1000


def spread(milliseconds: tuple[float, ...]) -> str:
    median, slow = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=20)[-1]
    return f"median {median:.0f} ms, 95th percentile {slow:.0f} ms"


def rewrites_after(page: Page, mistake: str) -> float:
    start = time.perf_counter()
    page.evaluate(KEYSTROKE, mistake)
    page.wait_for_selector(".ideas p")
    return time.perf_counter() - start


def drawing_all(path: Path) -> str:
    deck, start = load_deck(path), time.process_time()
    for card in deck.cards[::20]:
        card_image(deck, card, width=480, format="jpeg")
    return f"about {(time.process_time() - start) * 20:.0f} s of CPU, going by every twentieth"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["MAGICNUMBERS_CACHE"] = folder
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=CHROMIUM
        )
        print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
        small, large = (write_deck(Path(folder), size) for size in (120, 1200))
        print(f"Opening 120 cards: {opening(browser, small)}")
        print(f"Opening 1,200 cards: {opening(browser, large)}")
        print(f"Drawing all 1,200 first would take: {drawing_all(large)}")
        print(f"Preview among 120 cards: {previews(browser, small)}")
        print(f"Preview among 1,200 cards: {previews(browser, large)}")


if __name__ == "__main__":
    main()
