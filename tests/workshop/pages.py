"""What the tests of the page share."""

from playwright.sync_api import expect


def tab(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def tiles(page):
    return page.locator(".gallery a")


def write_a_card(page, title, text=""):
    page.get_by_role("link", name="Write a card").click()
    page.get_by_label("Title").fill(title)
    page.get_by_label("Rules text").fill(text)


def is_understood(page):
    expect(page.get_by_role("heading", name="The game understands this")).to_be_visible()


def edit_file(path, old, new):
    """As a text editor would, in one step."""
    assert old in path.read_text()
    (staged := path.with_suffix(".tmp")).write_text(path.read_text().replace(old, new))
    staged.replace(path)
