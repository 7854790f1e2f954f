// A card across the whole screen. Swipe for the next, and pinch to look closer.

import { cardLabel, FINEST, face, LARGE, shapeOf, THUMB } from "../common/cards.js";
import { h } from "../common/dom.js";
import { turnOf } from "../common/table.js";
import { timer } from "../common/widgets.js";
import { _ } from "../language.js";
import { afterFrame, closeLayers, isOpen, openLayer, redraw, table } from "./app.js";
import { closeButton, dialog, iconButton } from "./controls.js";

/**
 * @typedef {object} Viewing
 * @property {string[]} cards
 * @property {import("../common/table.js").Cards} [deck] An earlier game's own.
 * @property {string} title
 * @property {(card: string) => import("../common/dom.js").Child} foot
 * @property {(card: string) => void} [onTurn]
 * @property {boolean} [live] The cards are this step's, so it closes when the step ends.
 */

const MOST_ZOOM = 4;

/** @type {Viewing} */
let viewing;
let [index, settledSize] = [0, ""];
/** The neighbours and the large picture wait until the viewer is on screen. */
let shown = false;
/** The card that was last looked at closely, which needs the finest picture. */
let zoomedOn = "";

/** @param {Viewing} what @param {string} card */
export function openViewer(what, card) {
  [viewing, index] = [what, what.cards.indexOf(card)];
  what.onTurn?.(card);
  closeViewer();
  openLayer(viewer);
  queueMicrotask(focusAction);
  shown = false;
  afterFrame()
    .then(afterFrame)
    .then(() => {
      shown = true;
      redraw();
    });
}

export const closeViewer = () => closeLayers(viewer);

/** @param {number} to */
function turn(to) {
  if (to === index || !viewing.cards[to]) return;
  index = to;
  viewing.onTurn?.(viewing.cards[index]);
  redraw();
}

/** @param {number} to */
function jump(to) {
  turn(to);
  document.querySelector(".slides")?.children[index].scrollIntoView({ inline: "center" });
}

/** @param {Event} event */
function onscroll({ currentTarget }) {
  const slides = /** @type {Element} */ (currentTarget);
  const [first, second] = /** @type {Iterable<HTMLElement>} */ (slides.children);
  if (!second || sizeOf(slides) !== settledSize) return;
  turn(Math.round(slides.scrollLeft / (second.offsetLeft - first.offsetLeft)));
}

/** @param {Element} element */
const sizeOf = (element) => `${element.clientWidth} ${element.clientHeight}`;

/** A keyboard or a turn of the phone resizes the cards, and mustn't choose another. */
const resizes = new ResizeObserver(([{ target }]) => {
  const { style } = /** @type {HTMLElement} */ (target);
  style.setProperty("--wide", `${target.clientWidth}px`);
  style.setProperty("--tall", `${target.clientHeight}px`);
  settledSize = sizeOf(target);
  jump(index);
});

/** @param {Element} slides */
function mount(slides) {
  settledSize = "";
  resizes.disconnect();
  resizes.observe(slides);
}

/** On a phone, not the clue's field: its keyboard would hide the card. */
function focusAction() {
  const field = matchMedia("(hover: hover)").matches ? "form > input, " : "";
  const action =
    document.querySelector(`.viewer :is(${field}.primary)`) ?? document.querySelector(".slides");
  if (action instanceof HTMLElement) action.focus();
}

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || (event.target instanceof HTMLInputElement && event.target.value)) return;
  event.preventDefault();
  jump(index + by);
  queueMicrotask(focusAction);
}

function viewer() {
  const { cards, title, foot, deck = table.cards } = viewing;
  const sizes = zoomedOn === cards[index] && LARGE !== FINEST ? [LARGE, FINEST] : [LARGE];
  const slides = cards.map((card, place) => {
    const props = {
      role: "img",
      "aria-label": cardLabel(deck.get(card), place + 1),
      "aria-hidden": place !== index,
    };
    const isChosen = place === index;
    const picture =
      (shown || isChosen) && face(deck.get(card), THUMB, shown && isChosen ? sizes : []);
    return h("div.slide", { key: card, mount: zoomable, ...props }, picture);
  });
  const arrow = (/** @type {string} */ sign, /** @type {string} */ label, by = 1) =>
    iconButton(sign, label, () => jump(index + by), {
      "aria-disabled": !cards[index + by],
      "data-repeats": "",
    });
  return dialog(
    "dialog.viewer",
    title,
    { onkeydown },
    h(
      "div.top",
      {},
      closeButton(),
      h("h2.clue", { class: title.length > 40 && "long" }, title),
      viewing.live && timer(table),
      h("span.count", {}, `${index + 1} / ${cards.length}`),
    ),
    h(
      "div.stage",
      { vars: { widest: Math.max(...cards.map((card) => shapeOf(deck.get(card)))) } },
      h("div.slides", { onscroll, mount, tabindex: 0, role: "group", "aria-label": title }, slides),
      arrow("‹", _("Previous card"), -1),
      arrow("›", _("Next card")),
    ),
    h("p.unseen", { role: "status" }, cardLabel(deck.get(cards[index]), index + 1)),
    h("div.foot", {}, foot(cards[index])),
  );
}

/** Pinching, dragging and double-tapping a card, and not the page. @param {HTMLElement} slide */
function zoomable(slide) {
  let [scale, x, y] = [1, 0, 0];
  /** @type {ReturnType<typeof grip> | null} */
  let last = null;

  /** Zoom about a point, then move. @param {number} by @param {{x: number, y: number}} at */
  function change(by, at, dx = 0, dy = 0) {
    const box = slide.getBoundingClientRect();
    const next = Math.min(MOST_ZOOM, Math.max(1, scale * by));
    const follow = (/** @type {number[]} */ [offset, point, shift, size]) => {
      const reach = ((next - 1) * size) / 2;
      return Math.min(reach, Math.max(-reach, point - ((point - offset) * next) / scale + shift));
    };
    x = follow([x, at.x - box.x - box.width / 2, dx, box.width]);
    y = follow([y, at.y - box.y - box.height / 2, dy, box.height]);
    scale = next;
    slide.style.setProperty("--zoom", `translate(${x}px, ${y}px) scale(${scale})`);
    slide.toggleAttribute("data-zoomed", scale > 1);
    if (scale > 1 && zoomedOn !== viewing.cards[index]) {
      zoomedOn = viewing.cards[index];
      redraw();
    }
  }

  /** @param {TouchEvent} event */
  function onTouch(event) {
    const now = event.touches.length ? grip(event.touches) : null;
    if (event.type === "touchmove" && now && last && (now.span || scale > 1)) {
      if (event.cancelable) event.preventDefault();
      change(now.span / last.span || 1, now, now.x - last.x, now.y - last.y);
    }
    last = now;
  }

  for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend"])) {
    slide.addEventListener(type, onTouch, { passive: false });
  }
  slide.ondblclick = (event) => change(scale > 1 ? 0 : 2.5, event);
}

/** The middle of the fingers, and how far apart they are. @param {TouchList} touches */
function grip(touches) {
  const [a, b = a] = touches;
  const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  return { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, span };
}

table.listen({
  moved(state, before) {
    const isPause =
      before && [state.phase, before.phase].includes("paused") && turnOf(state) === turnOf(before);
    if (isOpen(viewer) && viewing.live && state.step !== before?.step && !isPause) closeViewer();
  },
});
