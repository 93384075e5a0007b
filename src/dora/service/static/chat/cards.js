// The cards under a reply. What they show follows from the kinds of the domain's fields.

import { contactLink, element } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { capitalise, joined, nounOf, writeDate, writeDetails, writeTime } from "../shared/words.js";

const MOST_FACTS = 6;
const JOURNEY = ["departure", "destination", "leave", "arrive"];
// Columns that any domain may have, and that a card words in its own way or leaves out.
const COMMON = ["id", "address", "postcode", "phone", "hours", "openhours", "days", "closed"];

const domainOf = (row, { domains }) => domains[row.domain] ?? { label: "name", fields: {} };

export const labelOf = (venue, assistant) => venue[domainOf(venue, assistant).label] ?? venue.id;

function head(picture, title, subtitle) {
  const words = element("div", element("h3", title), subtitle && element("p", subtitle));
  return element("div.head", element("span.icon", icon(picture ?? "place")), words);
}

function facts(pairs) {
  const known = pairs.filter(([, value]) => value);
  const fact = ([name, value]) => element("div", element("dt", name), element("dd", value));
  return known.length > 0 && element("dl", known.map(fact));
}

function journey(venue, domain) {
  const stops = domain.way === "seats" && venue ? JOURNEY.map((name) => [name, venue[name]]) : [];
  return Object.fromEntries(stops);
}

/** `brief` is for one of several, and leaves out how to get there and when. */
export function venueCard(venue, assistant, { brief }) {
  const { locale } = assistant;
  const domain = domainOf(venue, assistant);
  const route = journey(venue, domain);
  const own = Object.entries(domain.fields)
    .filter(([name, { internal }]) => venue[name] && !internal && name !== domain.label)
    .filter(([name]) => !COMMON.includes(name) && !(name in route))
    .map(([name, { kind }]) => ({ kind, noun: nounOf(name, domain), value: venue[name] }));
  const ofKind = (...kinds) => own.filter(({ kind }) => kinds.includes(kind));
  const tags = [
    ...ofKind("term", "day").map(({ value }) => capitalise(value)),
    ...ofKind("flag").map(({ noun, value }) => value === "yes" && noun),
  ];
  const write = ({ kind, value }) => {
    if (kind === "minutes" && /^\d+$/.test(value)) return `${value} minutes`;
    return kind === "time" ? writeTime(value, locale) : value;
  };
  const measures = ofKind("money", "count", "number", "minutes", "time", "place");
  const daily = joined("–", writeTime(venue.opens, locale), writeTime(venue.closes, locale));
  const visit = [
    ["Address", joined(", ", venue.address, venue.postcode)],
    ["Phone", contactLink(venue.phone)],
    ["Open", venue.hours ?? venue.openhours ?? joined(" ", venue.days, daily)],
    ["Closed", venue.closed],
  ];
  return element(
    "article.card.venue",
    head(domain.way, labelOf(venue, assistant), joined(" · ", ...tags.filter(Boolean).slice(0, MOST_FACTS))),
    facts([
      ...writeDetails(route, domain, locale).map(({ noun, text }) => [noun, text]),
      ...measures.slice(0, MOST_FACTS).map((each) => [each.noun, write(each)]),
      ...(brief ? [] : visit),
    ]),
  );
}

/** `venue` is the booked row, if the chat has seen it. A departure's stations are only there. */
export function bookingCard(booking, venue, assistant) {
  const { locale } = assistant;
  const domain = domainOf(booking, assistant);
  const details = writeDetails({ ...journey(venue, domain), ...booking.details }, domain, locale);
  return element(
    `article.card.booking.${booking.status}`,
    head(domain.way, booking.venue, capitalise(booking.status)),
    facts([["Date", writeDate(booking.date, assistant)], ...details.map(({ noun, text }) => [noun, text])]),
    element("p.reference", "Reference", element("code", booking.reference)),
  );
}

/** What is left of a card once a later one tells of the same booking. */
export function outdatedCard(latest) {
  const since = latest.status === "cancelled" ? "cancelled" : "updated";
  return element("p.outdated", `Booking ${latest.reference} has since been ${since}.`);
}

export function handoffCard({ contact }) {
  const words = contact ? ["You can also reach us: ", contactLink(contact)] : "Our staff do not answer in this chat.";
  return element("article.card.handoff", head("person", "Over to a person", words));
}
