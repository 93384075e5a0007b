// Events that the operator's own system has not yet taken.

import { element, fill } from "../shared/dom.js";
import { counted, joined } from "../shared/words.js";
import { errand, moment, nothing, toast, whenChanged } from "./parts.js";
import { service } from "./service.js";

export class WebhooksView {
  title = "Webhooks";
  element = element("section.results");
  watched = true;
  unused = true;
  count = 0;

  async refresh() {
    const deliveries = await service.read("deliveries");
    this.unused = !deliveries.enabled;
    this.count = deliveries.failures.length;
    this.#draw(deliveries);
  }

  #draw = whenChanged(({ enabled, waiting, failures }) => {
    const retry = async () => {
      await service.write("deliveries/retry");
      toast("Sending them again.");
    };
    fill(
      this.element,
      element(
        "div.heading",
        element("h2", "Failed deliveries"),
        element("p.muted", `${counted(waiting, "event")} waiting`),
        failures.length > 0 && errand(".action", retry, "Try again now"),
      ),
      failures.length
        ? element("ol.rows", failures.map(row))
        : nothing(enabled ? "No delivery is failing." : "No webhook is set."),
    );
  });
}

function row({ type, reference, created_at, attempts, cause, next_attempt_at }) {
  return element(
    "li.item",
    element(
      "div",
      element("h3", joined(" · ", type, reference)),
      element("p", `${cause}, after ${counted(attempts, "try", "tries")}`),
      element("p.about", moment(created_at), next_attempt_at && element("span", "Next try: ", moment(next_attempt_at))),
    ),
    next_attempt_at ? element("span.pill.amber", "Retrying") : element("span.pill.red", "Given up"),
  );
}
