// How full each venue is on a day, or each stylist or court. With several, a tap shows one's bookings alone.

import { button, element } from "../shared/dom.js";
import { counted, joined } from "../shared/words.js";

const hours = (minutes) => Math.round(minutes / 6) / 10;

const WORDS = {
  people: (taken, capacity) => `Peak: ${joined(" of ", String(taken), capacity)} people`,
  rooms: (taken, capacity) => `${joined(" of ", String(taken), capacity)} rooms`,
  minutes: (taken, capacity) => `${joined(" of ", String(hours(taken)), capacity && hours(capacity))} hours booked`,
};

function gauge({ venue, unit, bookings, taken, capacity }) {
  const bar = element(taken >= capacity ? "i.full" : "i");
  bar.style.width = `${Math.min(100, (100 * taken) / capacity)}%`;
  return [
    element("span.line", element("strong", venue), element("span.muted", counted(bookings, "booking"))),
    capacity > 0 && element("span.track", bar),
    element("span.muted", WORDS[unit](taken, capacity)),
  ];
}

export function fullness(loads, { picked, pick }) {
  const card = (load) => {
    const { domain, venue, unit } = load;
    const isPicked = picked?.domain === domain && picked.name === venue;
    const onclick = () => pick(isPicked ? null : { domain, name: venue, isResource: unit === "minutes" });
    return loads.length > 1
      ? button(".gauge", { "aria-pressed": String(isPicked), onclick }, gauge(load))
      : element("div.gauge", gauge(load));
  };
  return loads.length > 0 && element("div.fullness", { role: "group", "aria-label": "How full" }, loads.map(card));
}
