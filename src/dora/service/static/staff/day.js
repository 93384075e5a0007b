// A day's bookings by time, under how full it is. A search looks through every day.

import { button, element, fill } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { counted, joined, writeDate } from "../shared/words.js";
import { addBooking } from "./booking-form.js";
import { bookingRow } from "./booking-row.js";
import { fullness } from "./fullness.js";
import { nothing, whenChanged } from "./parts.js";
import { service } from "./service.js";

const PAGE_SIZE = 200;
const TYPING_PAUSE_MS = 250;
const DAY_MS = 24 * 60 * 60 * 1000;

export class DayView {
  title = "Bookings";
  #reload;
  #picked = null; // null follows today, past midnight too
  #only = null; // the venue or resource whose gauge was tapped
  #pages = 1;
  #latest = 0;
  #typingTimer;
  #domains = [];
  #date = element("input.entry", {
    type: "date",
    "aria-label": "Day",
    required: true,
    onchange: () => this.#date.value && this.#go(this.#date.value),
  });
  #search = element("input.entry.search", {
    type: "search",
    "aria-label": "Search",
    placeholder: "Name, phone or reference",
    maxlength: 100,
    oninput: () => {
      clearTimeout(this.#typingTimer);
      this.#pages = 1;
      this.#typingTimer = setTimeout(this.#reload, TYPING_PAUSE_MS);
    },
  });
  #add = button(".action.main", { onclick: () => this.#addBooking() }, icon("plus"), "Add booking");
  #results = element("div.results");

  /** `reload` refreshes the page, and reports a failure. */
  constructor(reload) {
    this.#reload = reload;
    const step = (label, picture, days) => {
      const onclick = () => this.#go(new Date(Date.parse(this.#day) + days * DAY_MS).toISOString().slice(0, 10));
      return button(".action.step", { "aria-label": label, onclick }, icon(picture));
    };
    const today = button(".action", { onclick: () => this.#go(null) }, "Today");
    this.element = element(
      "section",
      element(
        "div.toolbar",
        element("div.days", step("Day before", "earlier", -1), this.#date, step("Day after", "later", 1), today),
        element("div.finding", this.#search, this.#add),
      ),
      this.#results,
    );
  }

  get #day() {
    return this.#picked ?? service.assistant.today;
  }

  async refresh() {
    const ticket = ++this.#latest;
    const [date, q] = [this.#day, this.#search.value.trim()];
    const only = q ? null : this.#only;
    if (document.activeElement !== this.#date) this.#date.value = date;
    const [found, full, { domains }] = await Promise.all([
      this.#bookings(q ? { q } : { date, venue: !only?.isResource && only?.name }),
      q ? { venues: [] } : service.read("fullness", { date }),
      service.read("domains"),
    ]);
    if (ticket !== this.#latest) return;
    this.#domains = domains;
    this.#add.hidden = !domains.length;
    if (only?.isResource) found.bookings = found.bookings.filter((booking) => holds(booking, only, domains));
    this.#draw({ date, q, only, ...found, venues: full.venues, domains, today: service.assistant.today });
  }

  async #bookings(query) {
    const bookings = [];
    let cursor = null;
    for (let page = 0; page === 0 || (cursor && page < this.#pages); page++) {
      const answer = await service.read("bookings", { ...query, cursor, limit: PAGE_SIZE });
      bookings.push(...answer.bookings);
      cursor = answer.next_cursor;
    }
    return { bookings, more: Boolean(cursor) };
  }

  #draw = whenChanged(({ date, q, only, bookings, more, venues, domains, today }) => {
    const title = q ? `Matches for “${q}”` : writeDate(date, service.assistant, "long");
    const row = (booking) => bookingRow(booking, { domains, dated: Boolean(q), shown: (saved) => this.#show(saved) });
    const showMore = () => {
      this.#pages++;
      this.#reload();
    };
    const pick = (chosen) => {
      this.#only = chosen;
      this.#go(this.#picked);
    };
    fill(
      this.#results,
      element(
        "div.heading",
        element("h2", title),
        !q && date === today && element("span.pill", "Today"),
        element("p.muted", summary(bookings, more)),
        only && button(".action", { onclick: () => pick(null) }, `Only ${only.name}`, icon("close")),
      ),
      fullness(venues, { picked: only, pick }),
      bookings.length ? element("ol.rows", bookings.map(row)) : nothing(q ? "No booking matches." : "Nothing is booked."),
      more && button(".action", { onclick: showMore }, "Show more"),
    );
  });

  #go(date) {
    this.#picked = date === service.assistant.today ? null : date;
    this.#search.value = "";
    this.#pages = 1;
    this.#reload();
  }

  /** Turn to where a booking that was just saved can be seen. A search goes on showing it. */
  #show({ date }) {
    this.#only = null;
    if (!this.#search.value) this.#go(date);
  }

  #addBooking() {
    const shown = (saved) => {
      this.#search.value = "";
      this.#show(saved);
    };
    addBooking({ domains: this.#domains, date: this.#day, shown });
  }
}

/** Whether an appointment holds the resource. A domain that names none is one diary. */
function holds(booking, resource, domains) {
  if (booking.domain !== resource.domain) return false;
  const field = domains.find(({ name }) => name === booking.domain)?.holds;
  return !field || (booking.details[field] ?? booking.venue) === resource.name;
}

function summary(bookings, more) {
  if (more) return `The first ${bookings.length}`;
  const standing = bookings.filter(({ status }) => status === "confirmed");
  const people = standing.reduce((sum, { details }) => sum + (Number(details.people) || 0), 0);
  const cancelled = bookings.length - standing.length;
  return joined(
    " · ",
    standing.length && counted(standing.length, "booking"),
    people && counted(people, "person", "people"),
    cancelled && `${cancelled} cancelled`,
  );
}
