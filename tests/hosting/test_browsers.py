"""Friends in real browsers, at a table that the real command serves."""

import socket
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from magicnumbers import load_deck
from magicnumbers.hosting import addresses
from tests.browsers import PHONE, button, fits_the_screen, installed
from tests.helpers import write
from tests.workshop.conftest import Running as Workshop

# The three hands and the first draw take every card, so the next draw is the one that is written.
PICNIC = """
    name: Picnic
    rules: {hand_size: 2}
    cards: [{title: Sandwich, type: Thing, copies: 7}]
"""
NGINX = """
    daemon off;
    master_process off;
    pid {folder}/nginx.pid;
    events {{}}
    http {{
        access_log off;
        {temporary}
        server {{
            listen 127.0.0.1:{outer} ssl;
            ssl_certificate {folder}/certificate.pem;
            ssl_certificate_key {folder}/key.pem;
            location /cards/ {{
                proxy_pass http://127.0.0.1:{inner}/;
                proxy_http_version 1.1;
                proxy_set_header Host $http_host;
                proxy_set_header Upgrade $http_upgrade;
                proxy_set_header Connection $http_connection;
            }}
        }}
    }}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def hosted(deck, *options):
    """Gives the link and the host's own address. The server is killed outright at the end."""
    command = [sys.executable, "-m", "magicnumbers", "host", deck, "--no-browser", "--seed", "1"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--listen", "127.0.0.1", *options], **pipes) as server:
        try:
            link = server.stdout.readline().strip()
            yield link, next(line for line in server.stderr if "Your own page" in line).split()[-1]
        finally:
            server.kill()


@pytest.fixture(autouse=True)
def own_data(tmp_path, monkeypatch):
    monkeypatch.setenv("MAGICNUMBERS_DATA", str(tmp_path / "data"))


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()
    expect(page.get_by_role("heading", name="Who is playing?")).to_be_visible()
    return page


def story(page):
    return page.locator(".story ol")


def test_three_browsers_write_a_card_and_win_with_it_through_a_drop_and_a_restart(
    open_page, firefox, tmp_path
):
    deck, port = write(tmp_path / "picnic.yaml", PICNIC), ("--port", str(free_port()))
    title = "<b>Wasps</b>"
    with hosted(deck, *port) as (link, url):
        ann = join(open_page(url), "Ann")
        bob = join(open_page(link, size=PHONE), "<i>Bob")
        firefox.goto(link)
        firefox.fill("Your name", "Cy")
        firefox.click("Take a seat")
        expect(ann.locator("ol.people li")).to_have_count(3)
        button(ann, "Deal").click()

        button(bob, "Write a card").click()
        bob.get_by_label("Title").fill(title)
        bob.get_by_label("Type").select_option("Action")
        bob.get_by_label("What it does").fill("You win the gaem.")
        bob.locator(".rewrite").first.click()
        expect(bob.get_by_text("The game understands this")).to_be_visible()
        assert fits_the_screen(bob)
        button(bob, "Put it to the vote").click()
        button(ann, "Read and vote").click()
        expect(ann.get_by_role("dialog").locator(".steps")).to_contain_text("in the game")
        expect(ann.get_by_role("dialog").get_by_role("img")).to_have_js_property(
            "naturalWidth", 560
        )
        button(ann, "Yes, shuffle it in").click()
        firefox.click("Read and vote")
        firefox.click("Yes, shuffle it in")
        expect(story(ann)).to_contain_text(f"<i>Bob writes {title}")

        bob.goto("about:blank")
        expect(ann.get_by_text("<i>Bob is away.")).to_be_visible()
        bob.goto(link)
        expect(button(bob, "Read Sandwich")).to_have_count(2)

    # This move is made while there is no server, and outlasts a reload too.
    expect(ann.get_by_text("The connection is lost")).to_be_visible()
    button(ann, "Play Sandwich").first.click()
    with hosted(deck, *port) as again:
        assert again == (link, url)
        ann.reload()
        button(ann, "End your turn").click()
        button(bob, f"Play {title}").click()
        for page in (ann, bob):
            expect(page.locator(".prompt h2")).to_have_text("<i>Bob wins the game.")
            expect(story(page).get_by_text("Ann plays")).to_have_count(1)
            assert page.locator("main i, .story b").count() == 0 and fits_the_screen(page)
        firefox.wait_for("<i>Bob wins the game.", within=".prompt")

        button(ann, "Our cards (1)").click()
        button(ann, "Keep these cards").click()
        expect(ann.get_by_text("holds 1 card")).to_be_visible()
        assert (load_deck(deck).cards[-1].title, load_deck(deck).cards[-1].creator) == (
            title,
            "<i>Bob",
        )
        firefox.click("Play again")
        expect(story(bob)).to_contain_text("It is <i>Bob's turn.")
    firefox.goto("about:blank")


def test_a_phone_whose_socket_dies_without_a_word_loses_no_move(open_page, table):
    ann, bob, lines = table.host(), open_page(table.link, size=PHONE), []

    def relay(page_end):
        lines.append(page_end.connect_to_server())

    bob.route_web_socket("**/line", relay)
    bob.clock.install()
    bob.reload()
    join(bob, "Bob")
    ann.do("deal")
    ann.make("End your turn")
    expect(button(bob, "Play Raffle").first).to_be_visible()
    # The move gets through, and nothing comes back. So it will be sent a second time.
    lines[-1].on_message(lambda _: None)
    button(bob, "Play Raffle").first.click()
    while "Bob plays Raffle." not in ann.catch_up().story:
        bob.wait_for_timeout(200)
    bob.clock.run_for(10_000)
    expect(story(bob).get_by_text("Bob plays Raffle.")).to_have_count(1)

    ann.do("undo")
    button(bob, "Agree").click()
    expect(story(bob)).not_to_contain_text("Bob plays")
    ann.socket.close()
    button(bob, "Let a bot play").click()
    expect(bob.get_by_role("region", name="Ann")).to_contain_text("a bot is playing")
    expect(bob.locator(".prompt h2")).to_have_text("It is your turn.")


def test_a_friend_plays_through_nginx_with_tls(browser, open_table, fete, tmp_path):
    nginx, outer = installed("nginx", "/usr/sbin/nginx"), free_port()
    keys = f"-keyout {tmp_path}/key.pem -out {tmp_path}/certificate.pem -subj /CN=127.0.0.1"
    make = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes {keys}"
    subprocess.run([installed("openssl"), *make.split()], check=True, capture_output=True)
    inner = free_port()
    table = open_table(fete, listen=None, port=inner, public_url=f"https://127.0.0.1:{outer}/cards")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = " ".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in kinds)
    settings = NGINX.format(folder=tmp_path, temporary=temporary, outer=outer, inner=inner)
    command = [
        nginx,
        "-e",
        "stderr",
        "-p",
        tmp_path,
        "-c",
        write(tmp_path / "nginx.conf", settings),
    ]
    with (
        subprocess.Popen(command) as proxy,
        browser.new_context(ignore_https_errors=True) as context,
    ):
        try:
            page, sockets = context.new_page(), []
            page.on("websocket", lambda opened: sockets.append(opened.url))
            while not (tmp_path / "nginx.pid").exists() and proxy.poll() is None:
                page.wait_for_timeout(50)
            page.goto(table.link.rstrip("/"))
            join(page, "Bob")
            ann = table.host()
            expect(page.get_by_label("The link", exact=True)).to_have_value(table.link)
            ann.do("deal")
            button(page, "Play Raffle").first.click()
            ann.until(lambda: "Bob gains 1 point." in ann.story)
            expect(page.locator(".hand img").first).to_have_js_property("naturalWidth", 560)
            assert set(sockets) == {f"wss{table.link[5:]}line"}
        finally:
            proxy.terminate()


def test_the_workshop_listens_for_friends_only_between_inviting_and_stopping(
    open_page, fete, monkeypatch
):
    monkeypatch.setattr(addresses, "USUAL_PORT", port := free_port())
    monkeypatch.setattr(addresses, "_home_address", lambda: "127.0.0.1")

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with closing(Workshop(fete)) as workshop:
        page = open_page(workshop.url + "#play")
        expect(button(page, "Invite friends")).to_be_visible()
        assert not is_listening()
        button(page, "Invite friends").click()
        bob = join(open_page(page.get_by_label("The link for your friends").input_value()), "Bob")
        url = page.get_by_role("link", name="Go to the table").get_attribute("href")
        ann = join(open_page(url), "Ann")
        button(ann, "People (2)").click()
        button(ann, "Remove").click()
        button(ann.get_by_role("dialog", name="Remove Bob?"), "Remove").click()
        expect(bob.get_by_role("alert")).to_contain_text("removed you")
        button(page, "Stop for now").click()
        expect(button(page, "Invite friends")).to_be_visible()
        assert not is_listening()
