// A phone's page. It knows no rules: the game sends a view, and this draws it and reports taps.
// game/phones/messages.py describes both. Text is only ever set as text, never as HTML.

const RETRY_MS = 700;
const SILENCE_MS = 6000; // the game sends a heartbeat every two seconds
const DOUBLE_TAP_MS = 250; // a button that replaces a tapped one waits this long
const GROUPS = ["moves", "guesses", "actions", "cheers"];

const element = (id) => document.getElementById(id);

let words = {};
let cast = []; // each character's name and colour
let socket = null;
let key = location.hash.slice(1); // the QR code's secret, or later the typed code
let token = recall("token"); // brings this phone back to its own seat
let heardAt = 0;
let isTurnedAway = false;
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
  isTurnedAway = false;
  heardAt = Date.now();
  socket = new WebSocket(`ws://${location.host}/play?language=${document.documentElement.lang}`);
  socket.onopen = () => send({ do: "hello", key: key.slice(0, 64), token });
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = hangUp;
}

function hangUp() {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  if (view) element("trouble").textContent = words.lost;
  lockButtons();
}

// A locked phone can lose its connection without being told, so silence counts as lost too.
function stayConnected() {
  if (!isTurnedAway && (!socket || Date.now() - heardAt > SILENCE_MS)) connect();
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
    show(message.view);
  } else if (message.buzz) {
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(message.buzz);
  } else if (message.bye) {
    turnAway(message.bye);
  }
}

function turnAway(reason) {
  const mayRetry = reason === "elsewhere" || reason === "crowded";
  hangUp();
  isTurnedAway = true;
  if (!mayRetry) key = "";
  show({ title: words.title, note: words[reason] });
  element("retry").hidden = !mayRetry;
  element("code-form").hidden = mayRetry;
}

// Drawing

function show(next) {
  view = next;
  const isJoining = next.free_looks?.length > 0;
  document.body.classList.toggle("joining", isJoining);
  document.body.classList.toggle("acting", next.moves?.length > 0);
  element("trouble").textContent = "";
  element("retry").hidden = element("code-form").hidden = true;
  element("join-form").hidden = !isJoining;
  write("title", next.title);
  write("note", next.note);
  write("question", next.question);
  element("facts").replaceChildren(...(next.facts ?? []).map((fact) => withText("li", fact)));
  for (const group of GROUPS) showButtons(group, next[group] ?? []);
  lockButtons();
  if (isJoining) offerLooks(next.free_looks);
  else showCharacter(next.look, next.mood, next.name);
}

// A screen reader says a text again whenever it is set, so an unchanged one is left alone.
function write(id, text) {
  if (element(id).textContent !== (text ?? "")) element(id).textContent = text ?? "";
}

function withText(tag, text) {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

function showCharacter(look, mood, name) {
  const picture = cast[look] ? `/cast/${look}/${mood}.svg` : "/icon.svg";
  if (element("figure").getAttribute("src") !== picture) element("figure").src = picture;
  document.body.style.setProperty("--seat", cast[look]?.colour ?? "");
  write("player", name);
}

// Buttons that stay are kept, so that neither a finger nor a screen reader loses its place.
function showButtons(group, buttons) {
  const box = element(group);
  const signature = JSON.stringify(buttons.map((each) => [each.key, each.label, each.detail]));
  if (box.dataset.signature !== signature) {
    box.dataset.signature = signature;
    box.classList.toggle("many", buttons.length > 3);
    box.replaceChildren(...buttons.map((each) => makeButton(group, each)));
  }
  buttons.forEach((each, index) => {
    if (each.chosen !== null) box.children[index].setAttribute("aria-pressed", each.chosen);
  });
}

function makeButton(group, button) {
  const made = withText("button", button.label);
  made.type = "button";
  made.className = button.tone;
  if (button.detail) made.append(" ", withText("small", button.detail));
  made.onclick = () => {
    send({ do: "press", key: button.key });
    if (group === "moves" || group === "actions") noteTap();
  };
  return made;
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
  showCharacter(pickedLook(), "calm", cast[pickedLook()].name);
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

function join(event) {
  event.preventDefault();
  const name = element("name").value;
  keep("name", name);
  keep("look", pickedLook());
  send({ do: "join", name: name.slice(0, 48), look: pickedLook() });
  noteTap();
}

function enterCode(event) {
  event.preventDefault();
  key = element("code").value;
  connect();
}

async function start() {
  try {
    const sent = await (await fetch("/words.json")).json();
    ({ words, cast } = sent);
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
  element("join-form").onsubmit = join;
  element("code-form").onsubmit = enterCode;
  element("retry").onclick = connect;
  addEventListener("hashchange", () => {
    key = location.hash.slice(1);
    connect();
  });
  document.addEventListener("visibilitychange", stayConnected);
  setInterval(stayConnected, RETRY_MS);
  connect();
}

start();
