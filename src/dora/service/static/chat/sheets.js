// Questions that the chat itself asks, above the composer. None is modal, so none takes the keyboard by surprise.

import { button, element } from "../shared/dom.js";
import { writeDate } from "../shared/words.js";

function sheet(title, ...body) {
  return element("dialog.sheet", { open: true, "aria-label": title }, element("h2", title), body);
}

export function restartSheet(bookings, assistant, { keep, restart }) {
  const line = ({ venue, date, reference }) =>
    element("li", element("span", `${venue}, ${writeDate(date, assistant)}`), element("code", reference));
  const made = sheet(
    "Start a new chat?",
    element("p", "What you booked stands, but its reference leaves this screen. Note it down first."),
    element("ul", bookings.map(line)),
    element(
      "div.actions",
      button(".action", { onclick: keep }, "Keep this chat"),
      button(".action.main", { onclick: restart }, "Start again"),
    ),
  );
  made.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    keep();
  };
  return made;
}

export function keySheet({ refused, unlock }) {
  const key = element("input.entry", { type: "password", "aria-label": "Key", autocomplete: "off", required: true });
  const onsubmit = (event) => {
    event.preventDefault();
    unlock(key.value.trim());
  };
  return sheet(
    "This service needs a key",
    element("p", refused ? "That key was refused. Try another." : "Ask whoever runs it for one. It is kept in this tab only."),
    element("form", { onsubmit }, key, element("button.action.main", "Connect")),
  );
}
