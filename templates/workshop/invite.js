// Opens a table for friends. The game itself is on that table's own page.

import { deck } from "./deck.js";
import { button, field, fill, form, h } from "./dom.js";
import { refusalNote } from "./messages.js";
import { get, post } from "./server.js";

export function invitePanel() {
  const [body, trouble] = [h("div.stack"), h("div")];
  const panel = h("section.panel.stack.close", h("h2", "With friends"), body, trouble);

  async function attempt(request) {
    if (panel.ariaBusy) return;
    panel.ariaBusy = "true";
    fill(trouble);
    try {
      const { table, tunnelPort } = await request();
      fill(body, table ? opened(table) : offer(tunnelPort));
    } catch (refusal) {
      fill(trouble, refusalNote(refusal));
    }
    panel.ariaBusy = null;
  }

  const open = (values) => attempt(() => post("friends/open", { ...values, deck: deck.id }));

  const offer = (port) => [
    h(
      "p.quiet",
      "They join by a link, on their own phones, and can write cards as they play. ",
      "Inviting them opens this computer to your network, for the game alone. ",
      "If you left a table with this deck, it carries on.",
    ),
    h(
      "div.row",
      button("Invite friends", () => open({}), ".primary"),
    ),
    h(
      "details",
      h("summary", "Are they far away?"),
      form(
        ".stack.close",
        open,
        h(
          "p",
          "You need a tunnel. Install Cloudflare’s free cloudflared, and in a terminal run ",
          h("code", `cloudflared tunnel --url http://127.0.0.1:${port}`),
        ),
        field(
          "The address that it gives you",
          h("input", {
            name: "tunnel",
            type: "url",
            required: true,
            placeholder: "https://some-words.trycloudflare.com",
          }),
        ),
        h("div.row", h("button.button", "Invite through the tunnel")),
      ),
    ),
  ];

  const opened = ({ deck: name, url, link, reach }) => [
    h("p.note.good", `A table of ${name} is open. ${reach}`),
    field(
      "The link for your friends",
      h("input", { readonly: true, value: link, onfocus: ({ target }) => target.select() }),
      "The table’s page has a QR code for it.",
    ),
    h(
      "div.row",
      h("a.button.primary", { href: url, target: "_blank", rel: "noopener" }, "Go to the table"),
      button("Stop for now", () => attempt(() => post("friends/stop"))),
    ),
  ];

  attempt(() => get("friends"));
  return panel;
}
