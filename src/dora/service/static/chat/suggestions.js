// The buttons for what the customer might say next. Each is sent as ordinary text.

import { button, element, fill } from "../shared/dom.js";

// A reply can come between the two halves of a double tap, and put a new button under the finger.
const DOUBLE_TAP_MS = 700;

export class Suggestions {
  element = element("div.suggestions", { role: "group", "aria-label": "Suggested replies" });
  #choose;
  #texts = [];
  #resting = false;

  constructor(choose) {
    this.#choose = choose;
  }

  show(texts) {
    if (JSON.stringify(texts) === JSON.stringify(this.#texts)) return;
    this.#texts = texts;
    const chip = (text) =>
      button(".chip", { disabled: this.#resting, onclick: (event) => this.#chosen(text, event) }, text);
    fill(this.element, texts.map(chip));
  }

  #chosen(text, event) {
    const byPointer = event.detail > 0;
    if (byPointer) {
      this.#rest(true);
      setTimeout(() => this.#rest(false), DOUBLE_TAP_MS);
    }
    this.#choose(text, event);
  }

  #rest(resting) {
    this.#resting = resting;
    for (const chip of this.element.children) chip.disabled = resting;
  }
}
