// The cards under a reply: the venue in focus, and a booking.

import { capitalise, element, icon } from "./dom.js";

const counted = (one, many) => (count) => `${count} ${count === "1" ? one : many}`;

const TAGS = {
  food: capitalise,
  type: capitalise,
  area: capitalise,
  pricerange: capitalise,
  stars: counted("star", "stars"),
  parking: (value) => (value === "yes" ? "Parking" : "No parking"),
  internet: (value) => (value === "yes" ? "Wi-Fi" : "No Wi-Fi"),
  day: capitalise,
  duration: String,
  department: capitalise,
  car: capitalise,
};

const DETAILS = {
  time: ["Time", String],
  people: ["Party", counted("person", "people")],
  stay: ["Stay", counted("night", "nights")],
  departure: ["From", capitalise],
  destination: ["To", capitalise],
  leave: ["Leaves", String],
  arrive: ["Arrives", String],
};

const joined = (separator, ...parts) => parts.filter(Boolean).join(separator);

function facts(pairs) {
  const known = pairs.filter(([, value]) => value);
  const fact = ([name, value]) => element("div", element("dt", name), element("dd", value));
  return known.length > 0 && element("dl", known.map(fact));
}

export function venueCard(venue) {
  const tags = Object.entries(TAGS).filter(([column]) => venue[column]);
  const stop = (station, time) => station && joined(", ", capitalise(station), time);
  return element(
    "article.card.venue",
    element(
      "div.head",
      icon(venue.domain),
      element(
        "div",
        element("h3", venue.name ?? venue.id),
        element("p", tags.map(([column, format]) => format(venue[column])).join(" · ")),
      ),
    ),
    facts([
      ["From", stop(venue.departure, venue.leave)],
      ["To", stop(venue.destination, venue.arrive)],
      ["Address", joined(", ", venue.address, venue.postcode)],
      ["Phone", venue.phone],
      ["Open", venue.openhours ?? joined("–", venue.opens, venue.closes)],
      ["Price", venue.price],
    ]),
  );
}

export function bookingCard(booking) {
  // Noon, so that no time zone moves the date.
  const date = new Date(`${booking.date}T12:00`).toLocaleDateString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
  });
  const details = Object.entries(DETAILS).map(([slot, [name, format]]) => [
    name,
    booking.details[slot] && format(booking.details[slot]),
  ]);
  return element(
    `article.card.booking.${booking.status}`,
    element(
      "div.head",
      icon(booking.domain),
      element("div", element("h3", booking.venue), element("p", capitalise(booking.status))),
    ),
    facts([["Date", date], ...details]),
    element("p.reference", "Reference", element("code", booking.reference)),
  );
}
