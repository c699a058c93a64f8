// What a message can hold besides text: a file, a photo or a quiz poll.

import { button, element, languageOf } from "./elements.js";

export function fileCard({ id, name, size, isPhoto }) {
  const href = `/page/file/${id}`;
  if (isPhoto) {
    const photo = element("img", { src: href, alt: "Photo" });
    return element("a", { className: "photo", href, target: "_blank" }, photo);
  }
  const kilobytes = element("small", {}, `${Math.ceil(size / 1024)} KB`);
  const properties = { className: "file", href, download: name };
  return element("a", properties, element("b", {}, name), kilobytes);
}

/** As on Telegram, the right option and the tally show once you have voted or time is up. */
export function pollCard(poll, vote) {
  const total = poll.options.reduce((sum, option) => sum + option.votes, 0);
  const decided = poll.chosen !== null || !poll.open;
  const options = poll.options.map((option, index) => {
    const words = element("span", { lang: languageOf(option.text) }, option.text);
    if (!decided) return button("option", () => vote(index), element("i", {}), words);
    const verdict = index === poll.right ? "right" : index === poll.chosen ? "wrong" : "";
    const sign = { right: "✓", wrong: "✕" }[verdict] ?? "";
    const share = element("small", {}, `${total && Math.round((100 * option.votes) / total)}%`);
    const mark = element("i", { role: "img", ariaLabel: verdict || "not chosen" }, sign);
    return element("div", { className: `option ${verdict}` }, mark, words, share);
  });
  const state = element("small", {}, poll.open ? "Quiz" : "Quiz · closed");
  if (poll.open && poll.closes) state.append(countdown(poll.closes));
  const card = element(
    "div",
    { className: "poll" },
    element("b", { className: "text", lang: languageOf(poll.question) }, poll.question),
    state,
    ...options,
  );
  if (poll.chosen !== null && poll.chosen !== poll.right && poll.explanation) {
    const lang = languageOf(poll.explanation);
    card.append(element("p", { className: "explanation", lang }, poll.explanation));
  }
  card.append(element("small", {}, total === 1 ? "1 answer" : `${total} answers`));
  return card;
}

function countdown(closes) {
  // Hidden from screen readers, which would announce every second.
  const clock = element("span", { ariaHidden: "true" });
  const show = () => {
    const left = Math.max(0, Math.ceil(closes - Date.now() / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left) setTimeout(() => clock.isConnected && show(), 1000);
  };
  show();
  return clock;
}
