// What the page offers to say. Each is sent as ordinary text.

import { capitalise } from "./dom.js";

export const OPENERS = [
  ["restaurant", "A cheap Italian place in the centre"],
  ["hotel", "A hotel with parking in the north"],
  ["attraction", "Is there a museum to visit?"],
  ["train", "I need a train on Saturday"],
];

const ANSWERS = {
  people: ["2 people", "4 people", "Just me"],
  day: ["Tomorrow", "Friday", "Saturday"],
  time: ["12:30", "19:00", "20:00"],
  stay: ["1 night", "2 nights", "3 nights"],
  area: ["In the centre", "Any area"],
  pricerange: ["Cheap", "Moderate", "Expensive"],
  food: ["Any food is fine"],
  leave: ["Leave after 09:00", "Leave after 17:00"],
  arrive: ["Arrive by 12:00", "Arrive by 18:00"],
};

// A bare "4" or "yes" would not say what it answers.
const PHRASES = {
  stars: (value) => `${value} stars`,
  people: (value) => `${value} people`,
  stay: (value) => `${value} nights`,
  parking: (value) => (value === "yes" ? "With parking" : "No parking"),
  internet: (value) => (value === "yes" ? "With Wi-Fi" : "No Wi-Fi"),
};

export function suggestions({ actions, booking, venue }) {
  const having = (...acts) => actions.filter((action) => acts.includes(action.act));
  const values = having("alternative", "select").filter((action) => action.value);
  const [asked] = having("request");
  if (values.length) {
    const phrases = values.map(({ slot, value }) => (PHRASES[slot] ?? capitalise)(value));
    return [...new Set(phrases)].slice(0, 5);
  }
  if (asked) return ANSWERS[asked.slot] ?? [];
  if (booking?.status === "confirmed") return ["Thanks, that's all", "Cancel the booking"];
  if (having("offerbook").length) return ["Yes, please book it", "Is there another one?"];
  if (venue?.phone && having("inform", "recommend").some((action) => action.slot === "name")) {
    return ["What is the phone number?", "Is there another one?"];
  }
  return [];
}
