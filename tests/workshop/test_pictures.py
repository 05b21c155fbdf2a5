"""Pictures that are chosen or dropped, and their crops."""

import base64
import io

from PIL import Image
from playwright.sync_api import expect

from magicnumbers import check, load_deck
from magicnumbers.api.pictures import focuses
from tests.browsers import button
from tests.workshop.pages import tiles

DROP = """async (area, data) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], "Flag.png"));
    area.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def flag(format="PNG", **options):
    """Red at the top, and blue below."""
    image, file = Image.new("RGB", (400, 1200), "blue"), io.BytesIO()
    image.paste("red", (0, 0, 400, 400))
    image.save(file, format, **options)
    return base64.b64encode(file.getvalue()).decode()


def middle_of(jpeg):
    face = Image.open(io.BytesIO(jpeg))
    red, _, blue = face.getpixel((face.width // 2, face.height * 2 // 5))
    return "red" if red > blue else "blue"


def test_a_picture_is_dropped_cropped_and_kept_with_the_deck(visit, harbour, tmp_path):
    page = visit(harbour)
    page.get_by_role("link", name="Force Nine").click()
    (tmp_path / "notes.png").write_text("No picture.")
    page.get_by_label("Choose a picture").set_input_files(tmp_path / "notes.png")
    expect(page.get_by_role("alert")).to_contain_text("notes.png cannot be read as a picture.")

    page.locator(".editor").evaluate(DROP, flag())
    with page.expect_response(lambda r: "preview" in r.url and "%" in r.request.post_data) as shown:
        page.locator(".crop").click(position={"x": 20, "y": 8})
    assert middle_of(base64.b64decode(shown.value.json()["face"].partition(",")[2])) == "red"
    button(page, "Save").click()
    expect(tiles(page)).to_have_count(3)

    deck = load_deck(harbour)
    assert [harbour.parent / deck.cards[2].image] == list((harbour.parent / "art").iterdir())
    assert focuses(deck)[2].endswith(" 5%")


def test_a_crop_follows_its_card_and_leaves_others_with_that_picture_alone(workshop, harbour):
    image = workshop.post("/pictures", {"name": "flag.png", "data": flag()}).json["image"]

    def save(title, old=None, **more):
        card = {"title": title, "type": "Thing", "image": image}
        workshop.post(
            "/cards/save", {"card": card, "key": old and workshop.card(old)["key"], **more}
        )
        assert check(harbour).problems == ()
        return focuses(load_deck(harbour))[3:]

    assert save("One Flag", focus="50% 0%") == ["50% 0%"]
    assert save("Two Flags", focus="50% 100%") == ["50% 0%", "50% 100%"]
    assert save("Six Flags", "Two Flags") == ["50% 0%", "50% 100%"]
    faces = (workshop.card(title)["face"] for title in ("One Flag", "Six Flags"))
    assert [middle_of(workshop.get(f"/{face}").body) for face in faces] == ["red", "blue"]
    card = {"title": "One Flag", "type": "Thing", "image": image}
    for focus, seen in (("50% 0%", "red"), ("50% 100%", "blue")):
        face = workshop.post("/preview", {"card": card, "focus": focus}).json["face"]
        assert middle_of(base64.b64decode(face.partition(",")[2])) == seen

    for title in ("One Flag", "Six Flags"):
        workshop.post("/cards/remove", {"key": workshop.card(title)["key"]})
    assert "theme" not in harbour.read_text()


def test_an_upload_stays_in_the_folder_and_loses_all_but_its_picture(workshop, harbour):
    exif = Image.Exif()
    exif[0x010E] = "Our house"
    photo = flag("JPEG", exif=exif, comment="Our house")
    image = workshop.post("/pictures", {"name": "../../Home.exe", "data": photo}).json["image"]
    assert image.startswith("art/home-")
    assert image.endswith(".jpg")
    assert b"Our house" not in (harbour.parent / image).read_bytes()

    large = base64.b64encode(base64.b64decode(photo).ljust(10 * 1024 * 1024 + 1)).decode()
    assert "10 MB" in workshop.post("/pictures", {"name": "big.jpg", "data": large}).json["message"]
