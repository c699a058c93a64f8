// The page: who the visitor is, what they see, and what they do.

import { messageRow, quote } from "./bubbles.js";
import { button, element } from "./elements.js";

const RETRY_MS = 1000;
const TOAST_MS = 4000;
const INTRO = {
  private: "Fresh maths word problems, from primary school to O/L. Tap Start to begin.",
  group: "Ganitha is in this group. Speak as Mrs Perera and send /quiz, then vote as each student.",
};

const $ = (id) => document.getElementById(id);
const actions = { say, tap, vote, reply, follow };
const rows = new Map(); // message id -> { json, row }
const tabs = new Map(); // chat id -> its button
const readUpTo = new Map(); // chat id -> the revision last seen
const openTaps = new Set();
let seat; // { chat, user }
let view = { menu: [], taps: [] };
let replyTo = null;
let watching = new AbortController();
let toastTimer;

async function call(action, fields, signal) {
  const response = await fetch(`/page/${action}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ chat: seat?.chat.id, user: seat?.user, ...fields }),
    signal,
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

// What the visitor does

async function act(action, fields) {
  try {
    return await call(action, fields);
  } catch (error) {
    toast(error instanceof TypeError ? "Not sent: the sandbox is not running." : error.message);
    return null;
  }
}

async function say(text) {
  const reply_to = replyTo?.id;
  reply(null);
  showMenu(null);
  return act("say", { text, reply_to });
}

async function tap(message, data) {
  const sent = await act("tap", { message: message.id, data });
  if (!sent) return;
  openTaps.add(sent.tap);
  showAnswers(); // The answer may have overtaken this response.
}

function vote(message, option) {
  return act("vote", { message: message.id, option });
}

// Whatever has been typed goes with the file, as its caption.
function attach() {
  const [file] = $("file").files;
  if (!file) return;
  const reader = new FileReader();
  reader.onload = async () => {
    const content = reader.result.split(",")[1] ?? "";
    const sent = await act("attach", { name: file.name, content, caption: $("draft").value });
    if (sent) $("draft").value = "";
    $("file").value = "";
  };
  reader.readAsDataURL(file);
}

function reply(message) {
  replyTo = message;
  $("replying").hidden = !message;
  if (!message) return;
  $("replying-to").replaceChildren(quote({ name: message.sender.name, text: message.gist }));
  $("draft").focus();
}

// A link to the bot opens the visitor's chat with it here, and not on the real Telegram.
function follow(click) {
  const { host, pathname, search } = click.currentTarget;
  if (host !== "t.me" || pathname !== `/${botUsername}`) return;
  click.preventDefault();
  sit(chatWith(seat.user));
  const payload = new URLSearchParams(search).get("start");
  if (payload !== null) say(`/start ${payload}`);
}

async function sendDraft(event) {
  event.preventDefault();
  const text = $("draft").value;
  if (!text.trim()) return;
  $("draft").value = "";
  if (!(await say(text))) $("draft").value ||= text;
}

function sit(chat, user = chat.members[0]) {
  seat = { chat, user };
  history.replaceState(null, "", `#${chat.id}`);
  const isGroup = chat.role === "Group";
  $("title").textContent = isGroup ? chat.title : "Ganitha";
  $("subtitle").textContent = isGroup
    ? `${chat.members.length + 1} members`
    : `bot · you are ${chat.title}`;
  $("intro").textContent = isGroup ? INTRO.group : INTRO.private;
  $("speaker-choice").hidden = !isGroup;
  $("speaker").replaceChildren(...chat.members.map((id) => new Option(chatWith(id).title, id)));
  $("speaker").value = user;
  for (const [id, tab] of tabs) tab.setAttribute("aria-current", id === chat.id);
  rows.clear();
  $("messages").replaceChildren();
  reply(null);
  showMenu(null);
  toast("");
  watching.abort();
  watching = new AbortController();
  watch(watching.signal);
}

// What the visitor sees

async function watch(signal) {
  let seen;
  while (!signal.aborted) {
    const next = await call("watch", { seen }, signal).catch(() => null);
    if (signal.aborted) return;
    $("offline").hidden = Boolean(next);
    seen = next?.version;
    if (next) show(next);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

function show(next) {
  view = next;
  const canWrite = view.started || seat.chat.role === "Group";
  const starting = document.activeElement === $("start");
  $("start").hidden = canWrite;
  $("composer").hidden = !canWrite;
  if (starting && canWrite) $("draft").focus();
  $("intro").hidden = view.messages.length > 0;
  $("menu-button").hidden = view.menu.length === 0;
  showMessages();
  showAnswers();
  showUnread();
}

// Unchanged messages keep their elements, so focus stays and screen readers announce only news.
function showMessages() {
  const isGroup = seat.chat.role === "Group";
  const kept = new Set(view.messages.map((message) => message.id));
  for (const [id, { row }] of rows) {
    if (!kept.has(id) && rows.delete(id)) row.remove();
  }
  for (const message of view.messages) {
    const json = JSON.stringify(message);
    const old = rows.get(message.id);
    if (old?.json === json) continue;
    const own = message.sender.id === seat.user;
    const row = messageRow(message, { own, named: isGroup && !own }, actions);
    rows.set(message.id, { json, row });
    const hadFocus = old?.row.contains(document.activeElement);
    if (old) old.row.replaceWith(row);
    else $("messages").append(row);
    if (hadFocus) $("draft").focus();
    if (!old) $("scroller").scrollTop = 0;
    if (!old && message.forceReply && message === view.messages.at(-1)) reply(message);
  }
}

function showAnswers() {
  for (const { id, answer, alert } of view.taps) {
    if (answer === null || !openTaps.delete(id) || !answer) continue;
    if (alert) {
      $("alert-text").textContent = answer;
      $("alert").showModal();
    } else {
      toast(answer);
    }
  }
}

function showUnread() {
  for (const [id, tab] of tabs) {
    if (id === seat.chat.id || !readUpTo.has(id)) readUpTo.set(id, view.revisions[id]);
    tab.querySelector(".unread").hidden = readUpTo.get(id) === view.revisions[id];
  }
}

/** Opens the menu at the commands that begin with `prefix`, or closes it for null. */
function showMenu(prefix) {
  const fits = ({ name }) => prefix !== null && `/${name}`.startsWith(prefix);
  const items = view.menu.filter(fits).map(({ name, description }) => {
    const choose = () => {
      if ($("draft").value.startsWith("/")) $("draft").value = "";
      $("draft").focus();
      say(`/${name}`);
    };
    return button("", choose, element("span", {}, description), element("b", {}, `/${name}`));
  });
  $("menu").replaceChildren(...items);
  $("menu").hidden = items.length === 0;
  $("menu-button").setAttribute("aria-expanded", items.length > 0);
}

function toast(text) {
  $("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").textContent = ""), TOAST_MS);
}

function chatTab(chat) {
  const initial = chat.title.split(" ").at(chat.role === "Group" ? 0 : -1)[0];
  return button(
    "",
    () => sit(chat),
    element("span", { className: "avatar", ariaHidden: "true" }, initial),
    element("b", {}, chat.title),
    element("small", {}, chat.role),
    element("span", { className: "unread", role: "img", ariaLabel: "new messages", hidden: true }),
  );
}

// Setting up

const { chats, botUsername } = await call("chats");
const chatWith = (id) => chats.find((chat) => chat.id === id);
for (const chat of chats) tabs.set(chat.id, chatTab(chat));
$("chats").append(...tabs.values());

$("start").onclick = () => say("/start");
$("attach").onclick = () => $("file").click();
$("file").onchange = attach;
$("composer").onsubmit = sendDraft;
$("speaker").onchange = () => sit(seat.chat, Number($("speaker").value));
$("cancel-reply").onclick = () => reply(null);
$("alert-close").onclick = () => $("alert").close();
$("scroller").onclick = () => showMenu(null);
$("menu-button").onclick = () => {
  showMenu($("menu").hidden ? "/" : null);
  $("menu").firstElementChild?.focus();
};
$("draft").oninput = () => showMenu($("draft").value || null);
$("draft").onkeydown = (event) => {
  // Sinhala and Tamil keyboards use Enter to finish a word.
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) sendDraft(event);
};
document.onkeydown = (event) => {
  // After a tap the focus is on a button, and the next thing a student does is type an answer.
  const typing = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (typing && event.target !== $("speaker")) $("draft").focus();
  if (event.key === "Escape") {
    showMenu(null);
    reply(null);
    $("draft").focus();
  }
};

sit(chatWith(Number(location.hash.slice(1))) ?? chats[0]);
