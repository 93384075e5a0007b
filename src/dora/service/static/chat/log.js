// The conversation's entries, drawn. Only what is new or changed is touched, since a screen reader speaks it.

import { element, fill } from "../shared/dom.js";
import { bookingCard, handoffCard, labelOf, outdatedCard, venueCard } from "./cards.js";

export function bubble(side, speaker, text) {
  const words = element("bdi", text);
  return element(`p.bubble.${side}`, element("span.unseen", `${speaker}: `), words);
}

export class Log {
  element = element("div.log", { role: "log" });
  #drawn = new Map();

  /** The element of an entry. */
  find(entry) {
    return this.#drawn.get(entry)?.node;
  }

  /** Returns whether any entry was new. */
  draw(conversation, assistant) {
    const { entries, turns, latest } = conversation;
    if (!this.#drawn.has(entries[0])) {
      this.#drawn.clear();
      fill(this.element);
    }
    const fresh = entries.slice(this.#drawn.size);
    for (const entry of fresh) {
      const earlier = turns.slice(0, turns.indexOf(entry)).map(({ reply }) => reply);
      const drawn = this.#entry(entry, earlier, assistant);
      this.#drawn.set(entry, drawn);
      this.element.append(drawn.node);
    }
    for (const [entry, { update }] of this.#drawn) {
      update?.(latest.get(entry.reply.booking.reference).reply);
    }
    return fresh.length > 0;
  }

  #entry({ said, notice, reply }, earlier, assistant) {
    if (said) return { node: bubble("user", "You", said) };
    if (notice) return { node: element("p.notice", notice) };
    const named = ({ venues }) => JSON.stringify(venues);
    const shown = earlier.findLast(({ venues }) => venues?.length) ?? {};
    const venues = reply.booking || named(reply) === named(shown) ? [] : reply.venues;
    const booking = reply.booking && bookingPlace(reply, earlier, assistant);
    const node = element(
      "div.reply",
      bubble("dora", assistant.name, reply.text),
      venues?.map((venue) => venueCard(venue, assistant, { brief: venues.length > 1 })),
      booking?.node,
      reply.handoff && !earlier.at(-1)?.handoff && handoffCard(assistant),
    );
    return { node, update: booking?.update };
  }
}

/** Holds a reply's booking card for as long as that reply is the last word on the booking. */
function bookingPlace(reply, earlier, assistant) {
  const node = element("div.place");
  const seen = [...earlier, reply].flatMap(({ venue, venues }) => [...(venues ?? []), venue]);
  let shown;
  const update = (last) => {
    const { booking } = last;
    const wanted = JSON.stringify(last === reply ? booking : booking.status);
    if (wanted === shown) return;
    shown = wanted;
    const isBooked = (row) => row?.domain === booking.domain && labelOf(row, assistant) === booking.venue;
    fill(node, last === reply ? bookingCard(booking, seen.findLast(isBooked), assistant) : outdatedCard(booking));
  };
  return { node, update };
}
