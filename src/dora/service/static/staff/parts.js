// What the staff page's views share.

import { button, byId, contactLink, element, fill } from "../shared/dom.js";
import { service } from "./service.js";

const TOAST_MS = 8000;
let toastTimer;

export function toast(text) {
  fill(byId("toast"), text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(byId("toast")), TOAST_MS);
}

/** A button that calls the service. It takes no second tap meanwhile, and tells of a failure. */
export function errand(selector, perform, ...children) {
  const made = button(selector, ...children);
  made.onclick = async ({ detail }) => {
    // Once its row has gone, the second half of a double tap lands on the next row's button.
    if (made.ariaDisabled || detail > 1) return;
    made.ariaDisabled = "true";
    try {
      await perform();
    } catch (error) {
      toast(error.message);
    }
    made.ariaDisabled = null;
  };
  return made;
}

/** `draw(...data)`, but only when the data differs, so that a refresh moves nothing under a finger. */
export function whenChanged(draw) {
  let drawn;
  return (...data) => {
    const now = JSON.stringify(data);
    if (now !== drawn) draw(...data);
    drawn = now;
  };
}

export const field = (label, control) => element("label.field", element("span", label), control);

export const nothing = (...words) => element("p.nothing", words);

export const contacts = (customer) => [contactLink(customer?.phone), contactLink(customer?.email)];

export function moment(at) {
  const parts = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  return element("time", { datetime: at }, new Date(at).toLocaleString(service.assistant.locale, parts));
}

/** A modal form. It stays open, with what was typed and the service's reason, if `submit` throws. */
export function openForm({ title, body, action, danger = false, dismiss = "Close", submit }) {
  const reason = element("p.reason", { role: "alert" });
  const send = action && element(`button.action.${danger ? "danger" : "main"}`, action);
  const onsubmit = async (event) => {
    event.preventDefault();
    if (send.ariaDisabled) return;
    send.ariaDisabled = "true";
    fill(reason);
    try {
      await submit();
      dialog.close();
    } catch (error) {
      if (dialog.open) fill(reason, error.message);
      else toast(error.message);
    }
    send.ariaDisabled = null;
  };
  const leave = button(".action", { onclick: ({ detail }) => detail > 1 || dialog.close() }, dismiss);
  const form = element(
    "form",
    { onsubmit },
    element("h2", title),
    element("div.body", body),
    reason,
    element("div.actions", leave, send),
  );
  const dialog = element("dialog.panel", { "aria-label": title, onclose: () => dialog.remove() }, form);
  // The tap that opened it may be half of a double one, and the other half must confirm nothing.
  if (send) send.onclick = (event) => void (event.detail > 1 && event.preventDefault());
  document.body.appendChild(dialog).showModal();
}
