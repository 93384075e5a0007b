// Choosing what to book from the catalogue, and for an appointment, whom or what it holds.

import { element, fill } from "../shared/dom.js";
import { capitalise, joined, nounOf } from "../shared/words.js";
import { field, toast } from "./parts.js";
import { service } from "./service.js";

const LISTED = 100;

const option = (value, text = value) => element("option", { value }, text);

export class VenuePicker {
  resources = element("select.entry");
  #domain;
  #booking;
  #rows = [];
  #latest = 0;
  #choice = element("select.entry", { required: true, onchange: () => this.#listResources() });
  #filter = element("input.entry", { type: "search", oninput: () => this.#load(this.#filter.value.trim()) });

  /** With a `booking`, its venue is fixed, and only the resource can be chosen. */
  constructor(domain, booking = null) {
    this.#domain = domain;
    this.#booking = booking;
    const noun = domain.holds ? nounOf(domain.label, service.assistant.domains[domain.name]) : capitalise(domain.noun);
    this.labels = [domain.venues > LISTED && field("Find", this.#filter), field(noun, this.#choice)].filter(Boolean);
    for (const label of this.labels) label.classList.add("whole");
    this.#listResources();
    this.#load(booking?.venue);
  }

  get venue() {
    return this.#booking?.venue ?? this.#choice.value;
  }

  /** What names a row. Rows that differ only in what they hold are one choice. */
  #choiceOf({ venue, label, facts }) {
    const { holds, way } = this.#domain;
    if (holds) return [label, label];
    const route = way === "seats" && `${facts.departure} to ${facts.destination}`;
    return [venue, joined(" · ", label, route, route && joined(" ", facts.day && capitalise(facts.day), facts.leave))];
  }

  async #load(q) {
    const ticket = ++this.#latest;
    try {
      const { venues } = await service.read("venues", { domain: this.#domain.name, q, limit: LISTED });
      if (ticket !== this.#latest) return;
      this.#rows = venues;
    } catch (error) {
      fill(this.#choice, option("", error.message));
      return toast(error.message);
    }
    const choices = new Map(this.#rows.map((row) => this.#choiceOf(row)).map(([value, text]) => [`${value} ${text}`, option(value, text)]));
    const prompt = choices.size !== 1 && option("", choices.size ? "Choose…" : "Nothing matches");
    fill(this.#choice, prompt, [...choices.values()]);
    this.#listResources();
  }

  #listResources() {
    const { holds } = this.#domain;
    if (!holds) return;
    const held = this.#booking?.details[holds];
    const chosen = this.resources.value;
    const serving = this.#rows.filter((row) => this.#choiceOf(row)[0] === this.venue);
    const names = [...new Set([held, ...serving.map(({ facts }) => facts[holds])])].filter(Boolean);
    fill(this.resources, !held && option("", "Any that is free"), names.map((name) => option(name)));
    if (names.includes(chosen)) this.resources.value = chosen;
  }
}
