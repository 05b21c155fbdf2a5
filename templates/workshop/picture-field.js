// Choosing or dropping a card's picture, and the point that it is cropped about.

import { change, uploadOf } from "./changing.js";
import { button, fill, h } from "./dom.js";
import { refusalNote } from "./messages.js";

const STEPS = { ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, -5], ArrowDown: [0, 5] };

/** A button that puts a picture in the deck's folder, and hands its path to `chosen`. */
export function pictureChooser(label, chosen) {
  const note = h("div");
  const input = h("input.unseen", {
    type: "file",
    accept: "image/*",
    onchange: () => take(input.files[0]),
  });
  const words = h("span", label);

  async function take(file) {
    if (!file) return;
    fill(note, h("p.quiet", { role: "status" }, "Adding the picture…"));
    try {
      const added = await change("pictures", await uploadOf(file));
      fill(note);
      if (added) await chosen(added.image);
    } catch (refusal) {
      fill(note, refusalNote(refusal));
    }
    input.value = "";
  }

  return { element: h("label.button.chooser", words, input), words, note, take };
}

/** Edits `fields.image` and `fields.focus`. */
export function pictureField(fields, changed) {
  const set = (values) => {
    Object.assign(fields, values);
    show();
    changed();
  };
  const chooser = pictureChooser("", (image) => set({ image, focus: "" }));
  const whole = h("img", {
    alt: "",
    draggable: "false",
    onload: () => (crop.hidden = false),
    onerror: () => (crop.hidden = true),
  });
  const ring = h("span.ring");
  const crop = h(
    "div.crop",
    {
      tabindex: 0,
      role: "application",
      "aria-label": "The part of the picture to keep. The arrow keys move it.",
      onpointerdown: (event) => {
        crop.setPointerCapture(event.pointerId);
        aim(event);
      },
      onpointermove: (event) => crop.hasPointerCapture(event.pointerId) && aim(event),
      onkeydown: nudge,
    },
    whole,
    ring,
  );
  const hint = h("small");
  const uncrop = button("No crop", () => set({ focus: "" }), ".plain");
  const remover = button("No picture", () => set({ image: "", focus: "" }), ".plain");

  const point = () => (fields.focus || "50% 50%").split(" ").map(parseFloat);
  const moveTo = (...shares) =>
    set({
      focus: shares.map((share) => `${Math.round(Math.max(0, Math.min(100, share)))}%`).join(" "),
    });

  function aim({ clientX, clientY }) {
    const { left, top, width, height } = whole.getBoundingClientRect();
    moveTo((100 * (clientX - left)) / width, (100 * (clientY - top)) / height);
  }

  function nudge(event) {
    if (!STEPS[event.key]) return;
    event.preventDefault();
    moveTo(...point().map((share, at) => share + STEPS[event.key][at]));
  }

  function show() {
    const address = fields.image && `pictures?${new URLSearchParams({ image: fields.image })}`;
    if (address && whole.getAttribute("src") !== address) whole.src = address;
    if (!address) {
      whole.removeAttribute("src");
      crop.hidden = true;
    }
    const [left, top] = point();
    Object.assign(ring.style, { left: `${left}%`, top: `${top}%` });
    ring.hidden = uncrop.hidden = !fields.focus;
    remover.hidden = !fields.image;
    fill(chooser.words, fields.image ? "Change the picture" : "Choose a picture");
    fill(
      hint,
      fields.image ? "To crop it, touch the part that matters most." : "Or drop one anywhere here.",
    );
  }

  function acceptDropsOn(area) {
    const hasFile = ({ dataTransfer }) => dataTransfer.types.includes("Files");
    area.addEventListener("dragover", (event) => {
      if (!hasFile(event)) return;
      event.preventDefault();
      area.classList.add("dropping");
    });
    area.addEventListener("dragleave", () => area.classList.remove("dropping"));
    area.addEventListener("drop", (event) => {
      if (!hasFile(event)) return;
      event.preventDefault();
      area.classList.remove("dropping");
      chooser.take(event.dataTransfer.files[0]);
    });
  }

  const element = h(
    "div.picture",
    { role: "group", "aria-label": "Picture" },
    crop,
    h("div.stack.close", h("div.row", chooser.element, uncrop, remover), hint, chooser.note),
  );
  return { element, show, acceptDropsOn };
}
