// The pieces that the page is drawn from: cards, suits, standings and help.

const SMALLEST_TEXT_PX = 7;
const SUITS = { "♥": "hearts", "♣": "clubs", "♠": "spades", "♦": "diamonds" };

// Items that stay are kept, so that neither a finger nor a screen reader loses its place.
export function fill(id, items, makeItem) {
  const box = document.getElementById(id);
  (items ?? []).forEach((item, index) => {
    const old = box.children[index];
    const content = JSON.stringify(item);
    if (old?.content === content) return;
    const made = Object.assign(makeItem(item), { content });
    if (old) old.replaceWith(made);
    else box.append(made);
  });
  while (box.children.length > (items?.length ?? 0)) box.lastChild.remove();
}

export function make(tag, className, ...parts) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...parts.flatMap((part) => (typeof part === "string" ? withSuits(part) : part)));
  return made;
}

// Phones would draw the suits as red and black emoji, so each gets the game's own shape.
export function withSuits(text) {
  return text.split(/([♥♣♠♦])/).filter(Boolean).map((part) => {
    if (!Object.hasOwn(SUITS, part)) return part;
    const pip = make("span", `pip ${SUITS[part]}`);
    pip.textContent = part;
    return pip;
  });
}

export function makeCard(card) {
  const face = make("div", "", make("b", "", card.rank || "★"), make("span", "", card.suits));
  const isAce = card.rank === "A" && card.suits === "♦";
  const made = make("li", isAce ? "ace" : (SUITS[card.suits] ?? "joker"), face);
  made.setAttribute("aria-label", card.label);
  return made;
}

export function makeSuit(suit) {
  const made = make("p", SUITS[suit.symbol], `${suit.symbol}\u00a0${suit.influence}`);
  if (suit.armed) made.append(" ", make("small", "", suit.armed));
  return made;
}

export function makeStanding(line, colour) {
  const figure = Object.assign(make("img", ""), { src: `/cast/${line.look}/calm.svg`, alt: "" });
  const who = make("div", "", make("h3", "", line.name), make("p", "", line.members.join(" · ")));
  const parts = [make("b", "", `${line.place}`), figure, " ", who, " "];
  const made = make("li", line.is_own ? "own" : "", parts, make("small", "", line.figures.join("\n")));
  made.style.setProperty("--seat", colour);
  return made;
}

export function makeTopic(topic) {
  const cards = make("ul", "cards", topic.cards.map(makeCard));
  const lines = topic.lines.map((line) => make("p", "", line));
  return make("section", "", make("h2", "", topic.title), cards, lines);
}

// A word that is too long for its box gets smaller, and is never broken.
export function fitWords() {
  for (const box of document.querySelectorAll("button, h1, h2, h3, #suits p")) {
    box.style.fontSize = "";
    let size = Number.parseFloat(getComputedStyle(box).fontSize);
    while (box.scrollWidth > box.clientWidth && size > SMALLEST_TEXT_PX) {
      size -= 1;
      box.style.fontSize = `${size}px`;
    }
  }
}
