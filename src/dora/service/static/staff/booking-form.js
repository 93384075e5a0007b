// Adding and amending a booking. The boxes are those that `GET /domains` lists for its domain.

import { element, fill } from "../shared/dom.js";
import { requestId } from "../shared/requests.js";
import { capitalise, nounOf } from "../shared/words.js";
import { field, openForm, toast } from "./parts.js";
import { service } from "./service.js";
import { VenuePicker } from "./venue-picker.js";

const INPUTS = {
  time: { type: "time" },
  count: { type: "number", min: 1, inputmode: "numeric" },
};
const CONTACTS = [
  { name: "name", noun: "Name", type: "text" },
  { name: "phone", noun: "Phone", type: "tel" },
  { name: "email", noun: "Email", type: "email" },
];

/** Labelled boxes. `read()` gives those whose text is no longer what `values` held. */
function boxes(specifications, values) {
  const controls = specifications.map(({ name, noun, control }) => {
    control.value = values[name] ?? "";
    // A box may tidy what it is given, and that is no change of the host's.
    return { name, control, first: control.value.trim(), label: field(noun, control) };
  });
  const changed = () => controls.filter(({ control, first }) => control.value.trim() !== first);
  return {
    labels: controls.map(({ label }) => label),
    read: () => Object.fromEntries(changed().map(({ name, control }) => [name, control.value.trim()])),
  };
}

function detailBoxes(domain, picker, values = {}) {
  const control = ({ name, kind, required }) => {
    if (name === domain.holds) return picker.resources;
    if (kind === "text") return element("textarea.entry", { rows: 2, required });
    return element("input.entry", { ...INPUTS[kind], required, autocomplete: "off" });
  };
  const described = service.assistant.domains[domain.name];
  const specify = (detail) => ({ name: detail.name, noun: nounOf(detail.name, described), control: control(detail) });
  const timeFirst = (a, b) => (b.name === "time") - (a.name === "time"); // beside the date
  return boxes(domain.details.toSorted(timeFirst).map(specify), values);
}

function contactBoxes(values = {}) {
  const specify = ({ name, noun, type }) => {
    return { name, noun, control: element("input.entry", { type, maxlength: 254, autocomplete: "off" }) };
  };
  return boxes(CONTACTS.map(specify), values);
}

const dateBox = (value) => element("input.entry", { type: "date", required: true, value });

export function addBooking({ domains, date, shown }) {
  // One key for as long as the form is open, so that trying again after a lost answer books once.
  const headers = { "Idempotency-Key": requestId() };
  const kinds = element("select.entry", domains.map(({ name }) => element("option", { value: name }, capitalise(name))));
  const [day, customer, place] = [dateBox(date), contactBoxes(), element("div.boxes")];
  let picker, details;
  const chooseDomain = () => {
    const domain = domains[kinds.selectedIndex];
    picker = new VenuePicker(domain);
    details = detailBoxes(domain, picker);
    fill(place, picker.labels, field("Date", day), details.labels);
  };
  kinds.onchange = chooseDomain;
  chooseDomain();
  openForm({
    title: "Add a booking",
    body: [domains.length > 1 && field("Kind", kinds), place, element("div.boxes", customer.labels)],
    action: "Book",
    async submit() {
      const body = { domain: kinds.value, venue: picker.venue, date: day.value, details: details.read(), customer: customer.read() };
      const saved = await service.write("bookings", { body, headers });
      toast(`Booked. The reference is ${saved.reference}.`);
      shown(saved);
    },
  });
}

/** Only what was changed is sent, so that it undoes nothing that the customer changed meanwhile. */
export function amendBooking({ booking, domain, shown }) {
  const day = dateBox(booking.date);
  const details = detailBoxes(domain, domain.holds && new VenuePicker(domain, booking), booking.details);
  const customer = contactBoxes(booking.customer ?? {});
  openForm({
    title: `Amend ${booking.reference}`,
    body: [
      element("p.muted", booking.venue),
      element("div.boxes", field("Date", day), details.labels),
      element("div.boxes", customer.labels),
    ],
    action: "Save",
    async submit() {
      const parts = { date: day.value === booking.date ? "" : day.value, details: details.read(), customer: customer.read() };
      const changes = Object.entries(parts).filter(([, part]) => Object.keys(part).length);
      if (!changes.length) return;
      const body = Object.fromEntries(changes);
      const saved = await service.write(`bookings/${encodeURIComponent(booking.reference)}`, { method: "PATCH", body });
      toast(`Saved ${saved.reference}.`);
      shown(saved);
    },
  });
}
