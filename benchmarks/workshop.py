"""How quickly the workshop previews a card and opens a large deck, in a real Chromium.

    python benchmarks/workshop.py [PART ...]

The parts are listed in `main`. Each has texts that the parser has met in the parts before it, so
run a part alone for its worst case.

Most times are those that a person would wait, so run it on a machine that is otherwise idle.
"""

import os
import platform
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

from playwright.sync_api import Browser, Page, sync_playwright

from magicnumbers import load_deck, new_deck
from magicnumbers.deck.writer import deck_yaml
from magicnumbers.workshop import Server, guiding

#: None of these is in a bundled deck. Each is typed a letter at a time.
TEXTS = (
    "Each oponent discards two cards at random.",
    "If the tally is odd, steal a Thing worth 4 or less. Otherwise, draw a card.",
    "Choose an opponent. They may discard a card. If they don't, gain 3 points and draw a card.",
)
RULED_TEXTS = (
    "When this attacks, deal 1 damage to a Member with 2 or less volume.",
    "At the start of your turn, if you have 3 or more shortbread, draw a card.",
)
RULES = ("Whenever a Member is destroyed, its controller gains 1 shortbread.",)
MISTAKES = ("Destory a Thing.", "Each player drws two cards.", "When you go out, gain 5 pints.")
CHROMIUM = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync"),
)

#: Types one letter, and gives the milliseconds until the new reading and face are ready to show,
#: and until the next words are.
KEYSTROKE = """async (text) => {
    const box = document.querySelector(".marked textarea");
    const start = performance.now();
    const changed = (element) => new Promise((resolve) => {
        const watcher = new MutationObserver(() => resolve(watcher.disconnect()));
        watcher.observe(element, { childList: true });
    });
    const face = () => document.querySelector(".proof img")?.decode();
    // So that a list with no words in it is seen to change too.
    document.querySelector(".next-words").append("");
    const waits = [
        changed(document.querySelector(".reading").parentNode).then(face),
        changed(document.querySelector(".next-words")),
    ];
    box.value = text;
    box.dispatchEvent(new Event("input"));
    return Promise.all(waits.map((wait) => wait.then(() => performance.now() - start)));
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


def typing(browser: Browser, deck: Path, texts: Sequence[str], *, as_rule: bool = False) -> str:
    with workshop(browser, deck) as (page, url):
        with page.expect_response(lambda r: "troubles" in r.url and "cards" in r.json()):
            page.goto(f"{url}#{'deck' if as_rule else 'cards/new'}")
        if not as_rule:
            page.get_by_label("Title").fill("Three Cheers")
            for stat in page.locator(".stats input").all():
                stat.fill("2")
        page.locator(".marked textarea").fill("At the end of your turn, draw a card.")
        page.get_by_text("The game understands this").wait_for()
        page.wait_for_timeout(3000)
        typed = [text[:end] for text in texts for end in range(1, len(text) + 1)]
        name = "rule_preview" if as_rule else "preview"
        with timed(guiding, name) as preview, timed(guiding, "next_words") as words:
            shown, offered = zip(*(page.evaluate(KEYSTROKE, t) for t in typed), strict=True)
        lines = [
            f"{len(typed)} keystrokes",
            f"preview, waited: {spread(shown)}",
            f"preview, server's CPU: {spread(preview)}",
            f"next words, waited: {spread(offered)}",
            f"next words, server's CPU: {spread(words)}",
        ]
        if texts is TEXTS:
            fixes = statistics.median(fixes_after(page, text) for text in MISTAKES)
            lines.append(f"fixes for a mistake follow in {fixes:.1f} s (median)")
    return "\n  ".join(lines)


@contextmanager
def timed(module: ModuleType, name: str) -> Iterator[list[float]]:
    """The milliseconds of CPU that each call of a function takes."""
    function, times = getattr(module, name), []

    def call(*arguments: object, **options: object) -> object:
        start = time.thread_time()
        result = function(*arguments, **options)
        times.append((time.thread_time() - start) * 1000)
        return result

    with patch.object(module, name, call):
        yield times


def spread(milliseconds: Sequence[float]) -> str:
    median, slow = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=20)[-1]
    return f"median {median:.0f} ms, 95th percentile {slow:.0f} ms"


def fixes_after(page: Page, mistake: str) -> float:
    start = time.perf_counter()
    page.evaluate(KEYSTROKE, mistake)
    page.wait_for_selector(".ideas p")
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["MAGICNUMBERS_CACHE"] = folder
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=CHROMIUM
        )
        print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
        small, large = (write_deck(Path(folder), size) for size in (120, 1200))
        new_deck(ruled := Path(folder, "ruled.yaml"), source="any-other-business")
        parts = {
            "open-120": lambda: opening(browser, small),
            "open-1200": lambda: opening(browser, large),
            "card-120": lambda: typing(browser, small, TEXTS),
            "card-1200": lambda: typing(browser, large, TEXTS),
            "card-ruled": lambda: typing(browser, ruled, RULED_TEXTS),
            "rule": lambda: typing(browser, ruled, RULES, as_rule=True),
        }
        for name in sys.argv[1:] or parts:
            print(f"{name}: {parts[name]()}", flush=True)


if __name__ == "__main__":
    main()
