// Turns messages into elements.

import { fileCard, pollCard } from "./cards.js";
import { button, element, languageOf } from "./elements.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};
const CLOCK = new Intl.DateTimeFormat(undefined, { hour: "numeric", minute: "2-digit" });

export function quote({ name, text }) {
  const words = element("span", { lang: languageOf(text) }, text);
  return element("div", { className: "quote" }, element("b", {}, name), words);
}

/** `actions` has say(text), reply(message), tap(message, data), vote(message, option) and follow(click). */
export function messageRow(message, { own, named }, actions) {
  const bubble = element("div", { className: "bubble" });
  bubble.append(element("b", { className: named ? "sender" : "unseen" }, message.sender.name));
  if (message.quote) bubble.append(quote(message.quote));
  if (message.file) bubble.append(fileCard(message.file));
  if (message.poll) bubble.append(pollCard(message.poll, (option) => actions.vote(message, option)));
  const pieces = styled(message.text, 0, message.text.length, [...message.entities], actions);
  bubble.append(
    element("div", { className: "text", lang: languageOf(message.text) }, ...pieces),
    element("time", {}, CLOCK.format(message.date * 1000)),
  );

  const keys = message.keyboard.map((row) =>
    element("div", { className: "keys" }, ...row.map((key) => keyButton(key, message, actions))),
  );
  const reply = document.getElementById("reply-button").content.firstElementChild.cloneNode(true);
  reply.onclick = () => actions.reply(message);
  const className = `message ${own ? "own" : "other"}${message.fromBot ? " bot" : ""}`;
  return element("article", { className }, element("div", {}, bubble, ...keys), reply);
}

function keyButton({ label, data, url }, message, actions) {
  const key = url ? link(url, actions, label) : button("", () => actions.tap(message, data), label);
  return Object.assign(key, { className: "key", lang: languageOf(label) });
}

function link(href, actions, ...children) {
  const properties = { href, target: "_blank", rel: "noreferrer", onclick: actions.follow };
  return element("a", properties, ...children);
}

// Entities come outermost first, and are measured in UTF-16 units, as JavaScript's strings are.
function styled(text, from, to, entities, actions) {
  const pieces = [];
  while (entities.length && entities[0].offset < to) {
    const entity = entities.shift();
    const start = Math.max(entity.offset, from);
    const end = Math.min(entity.offset + entity.length, to);
    const inner = styled(text, start, end, entities, actions);
    pieces.push(text.slice(from, start), mark(entity, text.slice(start, end), inner, actions));
    from = end;
  }
  return [...pieces, text.slice(from, to)];
}

function mark(entity, words, inner, actions) {
  switch (entity.type) {
    case "bot_command":
      return button("command", () => actions.say(words), ...inner);
    case "text_link":
      return link(entity.url, actions, ...inner);
    case "spoiler":
      return button("spoiler", (event) => event.currentTarget.replaceWith(...inner), "Reveal");
    default:
      return element(TAGS[entity.type], {}, ...inner);
  }
}
