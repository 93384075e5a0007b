// One booking in a list.

import { button, element } from "../shared/dom.js";
import { joined, writeDate, writeDetails, writeTime } from "../shared/words.js";
import { amendBooking } from "./booking-form.js";
import { contacts, openForm, toast } from "./parts.js";
import { service } from "./service.js";

// These say what they are: "4 people".
const SELF_EXPLAINED = ["people", "stay", "rooms"];

const timeOf = ({ details }) => writeTime(details.time ?? details.leave, service.assistant.locale);

function particulars({ domain, details }) {
  const { domains, locale } = service.assistant;
  return writeDetails(details, domains[domain], locale)
    .filter(({ name }) => !["time", "leave", "note"].includes(name))
    .map(({ name, noun, text }) => (SELF_EXPLAINED.includes(name) ? text : `${noun}: ${text}`));
}

function askToCancel(booking) {
  const { reference, customer, venue, date } = booking;
  const when = joined(", ", writeDate(date, service.assistant), timeOf(booking));
  openForm({
    title: "Cancel this booking?",
    body: element("p", joined(" · ", customer?.name, venue, when, ...particulars(booking))),
    dismiss: "Keep it",
    action: "Cancel the booking",
    danger: true,
    async submit() {
      await service.write(`bookings/${encodeURIComponent(reference)}/cancel`);
      toast(`Cancelled ${reference}.`);
    },
  });
}

/** `dated` adds its date. `shown` hears of the booking once it is amended. */
export function bookingRow(booking, { domains, dated, shown }) {
  const { reference, status, customer, details } = booking;
  const domain = domains.find(({ name }) => name === booking.domain);
  const whose = customer?.name ?? reference;
  const amend = { "aria-label": `Amend ${whose}`, onclick: () => amendBooking({ booking, domain, shown }) };
  const cancel = { "aria-label": `Cancel ${whose}`, onclick: () => askToCancel(booking) };
  return element(
    `li.booking.${status}`,
    element(
      "div.when",
      dated && element("span.muted", writeDate(booking.date, service.assistant)),
      element("strong", timeOf(booking) ?? "–"),
    ),
    element(
      "div.who",
      element("h3", customer?.name ? element("bdi", customer.name) : element("span.muted", "No name")),
      element("p", joined(" · ", ...particulars(booking), booking.venue)),
      details.note && element("p.note", { dir: "auto" }, details.note),
    ),
    element("div.reach", contacts(customer), element("code.muted", reference)),
    element(
      "div.actions",
      status === "confirmed"
        ? [domain && button(".action", amend, "Amend"), button(".action.danger", cancel, "Cancel")]
        : element("span.pill.red", "Cancelled"),
    ),
  );
}
