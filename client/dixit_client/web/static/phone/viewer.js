// A card across the whole screen. Swipe for the next, and pinch to look closer.

import { _ } from "../language.js";
import { describe, face } from "../shared/cards.js";
import { h } from "../shared/dom.js";
import { closeLayers, layers, openLayer, redraw, THUMB, table } from "./app.js";
import { closeButton, dialog, iconButton } from "./controls.js";
import { timer } from "./timer.js";
import { zoomable } from "./zoom.js";

/**
 * @typedef {object} Viewing
 * @property {string[]} cards
 * @property {string} title
 * @property {(card: string) => import("../shared/dom.js").Child} foot
 * @property {(card: string) => void} [onTurn]
 * @property {boolean} [live] The cards are this step's, so it closes when the step ends.
 */

/** @type {Viewing} */
let viewing;
let index = 0;

/** @param {Viewing} what @param {string} card */
export function openViewer(what, card) {
  [viewing, index] = [what, what.cards.indexOf(card)];
  what.onTurn?.(card);
  closeViewer();
  openLayer(viewer);
  requestAnimationFrame(() => {
    const selector = matchMedia("(hover: hover)").matches ? "form > input, .primary" : ".primary";
    /** @type {HTMLElement | null} */ (document.querySelector(`.viewer :is(${selector})`))?.focus();
  });
}

export const closeViewer = () => closeLayers(viewer);

/** @param {string} card @param {number} number */
export function cardLabel(card, number) {
  const description = describe(table.cards.get(card));
  if (!description) return _("Card {number}", { number });
  return _("Card {number}: {description}", { number, description });
}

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
  const { scrollLeft, scrollWidth, clientWidth } = /** @type {Element} */ (currentTarget);
  turn(Math.round((scrollLeft / (scrollWidth - clientWidth)) * (viewing.cards.length - 1)));
}

/** @param {KeyboardEvent} event */
function onkeydown(event) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || (event.target instanceof HTMLInputElement && event.target.value)) return;
  event.preventDefault();
  jump(index + by);
}

function viewer() {
  const { cards, title, foot } = viewing;
  const slides = cards.map((card, place) => {
    const props = {
      role: "img",
      "aria-label": cardLabel(card, place + 1),
      "aria-hidden": place !== index,
    };
    const picture = face(table.cards.get(card), THUMB, Math.abs(place - index) < 2);
    return h("div.slide", { key: card, mount: zoomable, ...props }, picture);
  });
  const mount = () => queueMicrotask(() => jump(index));
  const arrow = (/** @type {string} */ sign, /** @type {string} */ label, by = 1) =>
    iconButton(sign, label, () => jump(index + by), { "aria-disabled": !cards[index + by] });
  return dialog(
    "dialog.viewer",
    title,
    { onkeydown },
    h(
      "div.top",
      {},
      closeButton(),
      h("h2.clue", { dir: "auto" }, title),
      viewing.live && timer(),
      h("span.count", {}, `${index + 1} / ${cards.length}`),
    ),
    h(
      "div.stage",
      {},
      h(
        "div.slides",
        { onscroll, mount, tabindex: 0, role: "group", "aria-live": "polite" },
        slides,
      ),
      arrow("‹", _("Previous card"), -1),
      arrow("›", _("Next card")),
    ),
    h("div.foot", {}, foot(cards[index])),
  );
}

table.listen({
  moved(state, before) {
    const open = layers.some((layer) => layer.draw === viewer);
    if (open && viewing.live && state.step !== before?.step) closeViewer();
  },
});
