// A phone's page. It knows no rules: the game sends a view, and this draws it and reports taps.
// game/phones/messages.py describes both. Text is only ever set as text, never as HTML.

import { fill, fitWords, make, makeCard, makeStanding, makeSuit, makeTopic, withSuits } from "./parts.js";

const RETRY_MS = 700;
const SILENCE_MS = 6000; // the game sends a heartbeat every two seconds
const DOUBLE_TAP_MS = 250; // a button that replaces a tapped one waits this long
const PATIENT_RETRY_MS = 2500; // after a refusal that passes by itself
const SECOND_THOUGHT_MS = 4000; // for which a grave button waits to be tapped again
const STALL_MS = 200;
const LONGEST_TYPED = 96; // characters: more than any name keeps, and few enough for one message
const MOST_KEEPSAKES = 5;
const PASSING_REFUSALS = ["crowded", "off"];

const element = (id) => document.getElementById(id);

let words = {};
let cast = []; // each character's name and colour
let longestName = 0; // in letters
let socket = null;
let key = location.hash.slice(1); // the QR code's secret, or later the typed code
let token = recall("token"); // brings this phone back to its own seat
let keepsakes = recall("keepsakes"); // a kiosk's claim codes, one to a line and the latest first
let heardAt = 0;
let retryAt = 0; // Infinity while only its owner can get the phone back in
let refusal = ""; // why it was last turned away, until it is let in
let view = null;
let tap = null; // the last tap on a move or an action: when it was, and whether it is answered

// Storage can be switched off, and then only a reload loses the seat.
function recall(name) {
  try {
    return localStorage.getItem(name) || "";
  } catch {
    return "";
  }
}

function keep(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    // see `recall`
  }
}

// The connection

function connect() {
  hangUp();
  retryAt = 0;
  heardAt = Date.now();
  socket = new WebSocket(`ws://${location.host}/play?language=${document.documentElement.lang}`);
  socket.onopen = () => send({ do: "hello", key: key.slice(0, 64), token });
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = hangUp;
  setTimeout(nudge, STALL_MS);
}

// In Safari 26, a new WebSocket can stall until an ordinary request follows it.
function nudge() {
  if (!socket || socket.readyState === WebSocket.OPEN) return;
  fetch("/icon.svg", { cache: "no-store" }).catch(() => {}); // the socket reports any trouble
}

function hangUp() {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  if (view && !refusal) element("trouble").textContent = words.lost;
  lockButtons();
}

// A locked phone can lose its connection without being told, so silence counts as lost too.
function stayConnected() {
  if (Date.now() < retryAt) return;
  if (!socket || Date.now() - heardAt > SILENCE_MS) connect();
}

function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function receive(message) {
  heardAt = Date.now();
  if (message.token) {
    token = message.token;
    keep("token", token);
  } else if (message.view) {
    if (tap) tap.isAnswered = true;
    refusal = "";
    if (message.view.keepsake) addKeepsake(message.view.keepsake);
    show(message.view);
  } else if (message.buzz) {
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(message.buzz);
  } else if (message.bye) {
    turnAway(message.bye);
  }
}

// The phone may hold the only copy of a claim code, so that outlives the visit and a reload.
function addKeepsake(text) {
  const latestFirst = new Set([text, ...keepsakes.split("\n")]);
  keepsakes = [...latestFirst].slice(0, MOST_KEEPSAKES).join("\n").trim();
  keep("keepsakes", keepsakes);
}

function turnAway(reason) {
  const passes = PASSING_REFUSALS.includes(reason);
  refusal = reason;
  hangUp();
  retryAt = passes ? Date.now() + PATIENT_RETRY_MS : Number.POSITIVE_INFINITY;
  if (reason !== "crowded" && reason !== "elsewhere") forgetKey();
  element("help").close();
  const [latest, ...earlier] = keepsakes.split("\n");
  show({ title: latest || words.title, note: words[reason], news: earlier.join(" · ") });
  element("retry").hidden = reason !== "elsewhere";
  element("code-form").hidden = passes || reason === "elsewhere";
}

// It leaves the address too, so that a reload does not try it, and a new scan is noticed.
function forgetKey() {
  key = "";
  history.replaceState(null, "", "/");
}

// Drawing

function show(next) {
  const hadForm = formOf(view);
  view = next;
  const form = formOf(view);
  const actions = view.actions ?? [];
  const offers = actions.filter((each) => each.tone === "offer");
  const states = {
    joining: form !== "",
    offered: offers.length > 0,
    playing: view.suits?.length > 0,
    acting: view.moves?.length > 0,
    crowded: view.moves?.length > 4,
    ranking: view.standings?.length > 0,
  };
  for (const [name, isOn] of Object.entries(states)) document.body.classList.toggle(name, isOn);
  element("trouble").textContent = "";
  element("retry").hidden = element("code-form").hidden = true;
  element("join-form").hidden = !form;
  element("table").hidden = !states.playing;
  element("open-help").hidden = !view.help || form === "new";
  for (const id of ["title", "note", "news", "hint", "question", "countdown"]) write(id, view[id]);
  fill("facts", view.facts, (fact) => make("li", "", fact));
  fill("row", view.row, makeCard);
  fill("suits", view.suits, makeSuit);
  fill("standings", view.standings, (line) => makeStanding(line, cast[line.look].colour));
  fill("topics", view.help, makeTopic);
  for (const group of ["moves", "guesses", "cheers", "tools"]) showButtons(group, view[group] ?? []);
  showButtons("offers", offers);
  showButtons("actions", actions.filter((each) => each.tone !== "offer"));
  lockButtons();
  if (form) showForm(form !== hadForm);
  else showCharacter(view.look, view.mood, view.name);
  fitWords();
}

// A screen reader says a text again whenever it is set, so an unchanged one is left alone.
function write(id, value) {
  const text = String(value ?? "");
  if (element(id).textContent !== text) element(id).replaceChildren(...withSuits(text));
}

function showCharacter(look, mood, name) {
  const picture = cast[look] ? `/cast/${look}/${mood}.svg` : "/icon.svg";
  if (element("figure").getAttribute("src") !== picture) element("figure").src = picture;
  document.body.style.setProperty("--seat", cast[look]?.colour ?? "");
  write("player", name);
}

function showButtons(group, buttons) {
  element(group).classList.toggle("many", buttons.length > 2);
  const withoutChoice = buttons.map((each) => ({ ...each, chosen: null }));
  fill(group, withoutChoice, (each) => makeButton(group, each));
  buttons.forEach((each, index) => {
    if (each.chosen !== null) element(group).children[index].setAttribute("aria-pressed", each.chosen);
  });
}

function makeButton(group, button) {
  const made = make("button", button.tone, button.label);
  made.type = "button";
  if (button.detail) made.append(" ", make("small", "", button.detail));
  made.onclick = () => {
    if (made.classList.contains("grave") && !isConfirmed(made, button.label)) return;
    send({ do: "press", key: button.key });
    if (group !== "guesses" && group !== "cheers") noteTap();
  };
  return made;
}

// What cannot be undone takes a second tap, and a double tap is not that.
function isConfirmed(made, label) {
  const waited = Date.now() - (made.askedAt ?? 0);
  if (waited < SECOND_THOUGHT_MS) return waited > DOUBLE_TAP_MS;
  made.askedAt = Date.now();
  made.textContent = words.sure;
  setTimeout(() => made.replaceChildren(label), SECOND_THOUGHT_MS);
  return false;
}

function noteTap() {
  const thisTap = { isAnswered: false, isFresh: true };
  tap = thisTap;
  lockButtons();
  setTimeout(() => {
    thisTap.isFresh = false;
    lockButtons();
  }, DOUBLE_TAP_MS);
}

function lockButtons() {
  const isWaiting = tap !== null && (tap.isFresh || !tap.isAnswered);
  for (const button of document.querySelectorAll(".buttons button")) {
    button.disabled = !socket || isWaiting;
  }
}

// Joining

function formOf(shown) {
  if (!shown?.free_looks?.length) return "";
  return shown.look === null ? "new" : "change";
}

function showForm(hasJustOpened) {
  if (hasJustOpened && formOf(view) === "change") {
    element("name").value = view.name;
    element("looks").children[view.look].checked = true;
  }
  offerLooks(view.free_looks);
}

function makeLooks() {
  cast.forEach((character, look) => {
    const choice = document.createElement("input");
    choice.type = "radio";
    choice.name = "look";
    choice.value = look;
    choice.setAttribute("aria-label", character.name);
    choice.style.setProperty("--colour", character.colour);
    choice.style.setProperty("--emblem", `url("/cast/${look}/emblem.svg")`);
    choice.onchange = showPicked;
    element("looks").append(choice);
  });
}

function pickedLook() {
  return Number(element("looks").querySelector(":checked").value);
}

function showPicked() {
  const hasOwnName = formOf(view) === "change" && view.name !== cast[view.look].name;
  showCharacter(pickedLook(), "calm", hasOwnName ? view.name : cast[pickedLook()].name);
  element("name").placeholder = cast[pickedLook()].name;
}

function offerLooks(free) {
  const choices = [...element("looks").children];
  choices.forEach((choice, look) => {
    choice.disabled = !free.includes(look);
  });
  if (!choices.some((choice) => choice.checked && !choice.disabled)) {
    const usual = Number.parseInt(recall("look"), 10);
    choices[free.includes(usual) ? usual : free[0]].checked = true;
  }
  showPicked();
}

// The box takes no more than the game would keep. Accents and vowel signs do not count.
function limitName(event) {
  const letters = element("name").value.trimStart().match(/.[\p{M}\p{Cf}]*/gu) ?? [];
  if (event.isComposing || letters.length <= longestName) return;
  element("name").value = letters.slice(0, longestName).join("");
}

function join(event) {
  event.preventDefault();
  const typed = element("name").value;
  // Whoever is still called after their character goes on being so, in every language.
  const name = typed === cast[view.look]?.name ? "" : typed;
  keep("name", name);
  keep("look", pickedLook());
  send({ do: "join", name: [...name.trim()].slice(0, LONGEST_TYPED).join(""), look: pickedLook() });
  noteTap();
}

function enterCode(event) {
  event.preventDefault();
  key = element("code").value.normalize("NFKC").trim();
  element("code").select();
  connect();
}

async function start() {
  try {
    const sent = await (await fetch("/words.json")).json();
    ({ words, cast, longestName } = sent);
    document.documentElement.lang = sent.language;
    document.documentElement.dir = sent.direction;
  } catch {
    setTimeout(start, RETRY_MS);
    return;
  }
  for (const each of document.querySelectorAll("[data-word]")) {
    each.textContent = words[each.dataset.word];
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", words[each.dataset.label]);
  }
  makeLooks();
  write("title", words.connecting);
  element("name").value = recall("name");
  for (const kind of ["input", "compositionend"]) element("name").addEventListener(kind, limitName);
  element("join-form").onsubmit = join;
  element("code-form").onsubmit = enterCode;
  element("retry").onclick = connect;
  element("open-help").onclick = () => {
    element("help").showModal();
    fitWords();
  };
  element("close-help").onclick = () => element("help").close();
  addEventListener("resize", fitWords);
  document.fonts.addEventListener("loadingdone", fitWords);
  addEventListener("hashchange", () => {
    key = location.hash.slice(1);
    connect();
  });
  document.addEventListener("visibilitychange", stayConnected);
  setInterval(stayConnected, RETRY_MS);
  connect();
}

start();
