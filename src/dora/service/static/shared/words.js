// How values are written for people: dates and times in the assistant's locale, and a booking's details.

export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const joined = (separator, ...parts) => parts.filter(Boolean).join(separator);

export const counted = (count, one, many = `${one}s`) => `${count} ${Number(count) === 1 ? one : many}`;

/** `2027-01-08` as `Fri 8 Jan`, with any year but this one. In UTC, so that no time zone moves it. */
export function writeDate(date, { locale, today }, length = "short") {
  const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  const parts = { weekday: length, day: "numeric", month: length, year, timeZone: "UTC" };
  return new Date(date).toLocaleDateString(locale, parts);
}

/** `19:30` by the locale's clock. Anything that is not such a time stays as it is. */
export function writeTime(time, locale) {
  if (!/^([01]\d|2[0-3]):[0-5]\d$/.test(time)) return time;
  const parts = { timeStyle: "short", timeZone: "UTC" };
  return new Date(`2000-01-01T${time}Z`).toLocaleTimeString(locale, parts);
}

// What the ways of booking record, in the order in which it is shown.
const DETAILS = {
  time: ["Time", writeTime],
  departure: ["From", capitalise],
  destination: ["To", capitalise],
  leave: ["Leaves", writeTime],
  arrive: ["Arrives", writeTime],
  people: ["Party", (count) => counted(count, "person", "people")],
  stay: ["Stay", (count) => counted(count, "night")],
  rooms: ["Rooms", (count) => counted(count, "room")],
};

/** What a field or a detail is called: `Stylist`. */
export function nounOf(name, domain) {
  return DETAILS[name]?.[0] ?? capitalise(domain?.fields[name]?.noun ?? name.replaceAll("_", " "));
}

/** A booking's details as `{name, noun, text}`, less those that its date and its title already say. */
export function writeDetails(details, domain, locale) {
  const names = new Set([...Object.keys(DETAILS), ...Object.keys(details)]);
  return [...names]
    .filter((name) => details[name] && name !== "day" && name !== domain?.label)
    .map((name) => ({
      name,
      noun: nounOf(name, domain),
      text: DETAILS[name]?.[1](details[name], locale) ?? details[name],
    }));
}
