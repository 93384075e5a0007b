// What customers asked in vain, and the conversations that went badly.

import { button, element, fill } from "../shared/dom.js";
import { counted } from "../shared/words.js";
import { errand, field, moment, nothing, openForm, toast, whenChanged } from "./parts.js";
import { service } from "./service.js";

const OTHER_WORDINGS = 3;
const TROUBLES = {
  unheard: "Not understood",
  unanswered: "Unanswered",
  repeated: "Repeated",
  corrected: "Corrected",
  undone: "Undone",
  given_up: "Gave up",
};

export class ReviewView {
  title = "Review";
  element = element("section.results");

  async refresh() {
    const [{ questions }, { days, conversations }] = await Promise.all([
      service.read("questions"),
      service.read("transcripts"),
    ]);
    this.#draw(days, questions, conversations);
  }

  #draw = whenChanged((days, questions, conversations) => {
    const heading = (title) =>
      element("div.heading", element("h2", title), days > 0 && element("p.muted", `The last ${counted(days, "day")}`));
    if (!days) {
      const how = ["Conversations are not kept. Set ", element("code", "DORA_TRANSCRIPT_DAYS"), " to review them here."];
      return fill(this.element, heading("Review"), nothing(how));
    }
    fill(
      this.element,
      heading("Questions without an answer"),
      questions.length ? element("ol.rows", questions.map(questionRow)) : nothing("Every question had an answer."),
      heading("Conversations that went badly"),
      conversations.length ? element("ol.rows", conversations.map(conversationRow)) : nothing("None did."),
    );
  });
}

const pills = (troubles) => troubles.map((trouble) => element("span.pill.amber", TROUBLES[trouble] ?? trouble));

function questionRow(group) {
  const { question, count, wordings, venue, last_at } = group;
  const others = wordings.filter((wording) => wording !== question).slice(0, OTHER_WORDINGS);
  return element(
    "li.item.question",
    element(
      "div",
      element("h3", { dir: "auto" }, question),
      others.map((wording) => element("p.muted", { dir: "auto" }, wording)),
      element("p.about", element("span.pill", count > 1 ? `Asked ${count} times` : "Asked once"), venue && element("span", venue), moment(last_at)),
    ),
    element("div.actions", button(".action", { onclick: () => answer(group) }, "Add an answer")),
  );
}

function answer({ question, wordings, venue }) {
  const asked = element("input.entry", { required: true, value: question });
  const given = element("textarea.entry", { required: true, rows: 4, autofocus: true });
  const scope = element("select.entry", element("option", { value: venue }, venue), element("option", { value: "" }, "Everywhere"));
  openForm({
    title: "Add an answer",
    body: [
      field("Question", asked),
      field("Answer", given),
      venue && field("Holds for", scope),
      element("p.muted", "Other customers will see both, word for word. Leave out anything personal."),
    ],
    action: "Save the answer",
    async submit() {
      const entry = { question: asked.value.trim(), answer: given.value.trim(), venue: scope.value || null };
      await service.write("faq", { body: { ...entry, settles: wordings } });
      toast("Saved. The next customer who asks gets this answer.");
    },
  });
}

function conversationRow({ id, last_at, troubles, text }) {
  const path = `transcripts/${encodeURIComponent(id)}`;
  return element(
    "li.item.conversation",
    element("div", element("p.words", { dir: "auto" }, text), element("p.about", pills(troubles), moment(last_at))),
    element(
      "div.actions",
      errand(".action", () => read(path), "Read"),
      errand(".action", () => download(`${path}/test`, `conversation-${id}.yaml`), "Download as a test"),
    ),
  );
}

async function read(path) {
  const { turns } = await service.read(path);
  const bubble = (side, speaker, words) => element(`p.bubble.${side}`, element("span.unseen", speaker), element("bdi", words));
  const exchange = ({ text, reply, troubles }) => [
    bubble("user", "Customer: ", text),
    troubles.length > 0 && element("p.about.troubles", pills(troubles)),
    bubble("dora", "Assistant: ", reply),
  ];
  openForm({ title: "Conversation", body: element("div.transcript", turns.map(exchange)) });
}

/** A plain link could not carry the key. */
async function download(path, name) {
  const href = URL.createObjectURL(await service.read(path));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
