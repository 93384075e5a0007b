// Customers who asked for a person, or left a message.

import { element, fill } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { contacts, errand, moment, nothing, toast, whenChanged } from "./parts.js";
import { service } from "./service.js";

export class MessagesView {
  title = "Messages";
  element = element("section.results");
  watched = true;
  count = 0;

  async refresh() {
    const { handoffs } = await service.read("handoffs");
    this.count = handoffs.length;
    this.#draw(handoffs);
  }

  #draw = whenChanged((handoffs) =>
    fill(
      this.element,
      element("div.heading", element("h2", "Waiting for a person"), handoffs.length > 1 && element("p.muted", "Oldest first")),
      handoffs.length ? element("ol.rows", handoffs.map(row)) : nothing("Nobody is waiting."),
    ),
  );
}

function row({ id, customer, message, reference, created_at }) {
  const name = customer?.name ?? "No name";
  const close = async () => {
    await service.write(`handoffs/${id}/close`);
    toast(`Ticked off: ${name}.`);
  };
  return element(
    "li.item",
    element(
      "div",
      element("h3", element("bdi", name)),
      element("p.words", { dir: "auto" }, message),
      element("p.about", contacts(customer), reference && element("code", reference), moment(created_at)),
    ),
    element("div.actions", errand(".action", close, { "aria-label": `Done: ${name}` }, icon("tick"), "Done")),
  );
}
