// How full each venue is on a day. With several, tapping one shows its bookings alone.

import { button, element } from "../shared/dom.js";
import { writeTime } from "../shared/words.js";
import { service } from "./service.js";

const DAY = 24 * 60;

const minutes = (time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
const percent = (part, whole) => `${(100 * Math.min(part, whole)) / whole}%`;

function bar(sizes, full, title) {
  const made = element(full ? "i.full" : "i", { title });
  Object.assign(made.style, sizes);
  return made;
}

/** The places taken, from the day's first booking to the end of its last. */
function timeline(periods, { peak, capacity }) {
  const clock = (time) => writeTime(time, service.assistant.locale);
  const spans = periods.map((period) => {
    const [from, to] = [minutes(period.from), minutes(period.to)];
    return { period, from, to: to > from ? to : to + DAY };
  });
  const first = spans.reduce((a, b) => (b.from < a.from ? b : a));
  const last = spans.reduce((a, b) => (b.to > a.to ? b : a));
  const length = last.to - first.from;
  const bars = spans.map(({ period, from, to }) => {
    const height = percent(period.taken, capacity || peak);
    const sizes = { left: percent(from - first.from, length), width: percent(to - from, length), height };
    return bar(sizes, capacity && period.taken >= capacity, `${clock(period.from)}–${clock(period.to)}: ${period.taken}`);
  });
  const ends = [first.period.from, last.period.to].map((time) => element("span", clock(time)));
  return [element("span.track", bars), element("span.line.muted", ends)];
}

function level({ peak, capacity }) {
  const sizes = { left: 0, width: percent(peak, capacity), height: "100%" };
  return capacity > 0 && element("span.track.level", bar(sizes, peak >= capacity));
}

function gauge(load) {
  const { venue, unit, capacity, peak, periods } = load;
  const timed = periods.filter(({ from, to }) => from && to);
  const taken = `${capacity ? `${peak} of ${capacity}` : peak} ${unit}${timed.length ? " at the peak" : ""}`;
  return [
    element("span.line", element("strong", venue), element("span.muted", taken)),
    timed.length ? timeline(timed, load) : level(load),
  ];
}

export function fullness(loads, { picked, pick }) {
  const card = (load) => {
    const isPicked = load.venue === picked;
    const attributes = { "aria-pressed": String(isPicked), onclick: () => pick(isPicked ? null : load.venue) };
    return loads.length > 1 ? button(".gauge", attributes, gauge(load)) : element("div.gauge", gauge(load));
  };
  return loads.length > 0 && element("div.fullness", { role: "group", "aria-label": "How full" }, loads.map(card));
}
