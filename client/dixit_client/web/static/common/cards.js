// Cards' pictures: their addresses, fetching them ahead, and fitting a row of them in a box.

import { _, translated } from "../language.js";
import { h } from "./dom.js";

const WIDTHS = [240, 360, 480, 600];
const MOST_PREFETCHED = 300;
const AT_ONCE = 4; // Of the six connections that a browser allows.
const SMALLEST_CARD = 60;

/** Held, so that the browser keeps them at hand. @type {Map<string, HTMLImageElement>} */
const prefetched = new Map();
/** @type {string[]} */
let queue = [];
let loading = 0;

/** The gateway's width that is sharp on this screen. @param {number} cssPixels */
export const widthFor = (cssPixels) =>
  WIDTHS.find((width) => width >= cssPixels * devicePixelRatio * 0.9) ?? 600;

const sides = [innerWidth, innerHeight];
/** One width for all of a phone's small cards, so that each is fetched once. */
export const THUMB = widthFor(Math.max(Math.min(...sides) / 3.3, Math.max(...sides) / 7));

/** @param {Wire.Card} card @param {number} [width] Or else as large as it is. */
export const pictureUrl = (card, width) => `/cards/${card.sha256}${width ? `?w=${width}` : ""}`;

/** @param {Wire.Card | undefined} card */
export const describe = (card) => translated(card?.description ?? "");

/** @param {Wire.Card | undefined} card @param {number} number */
export function cardLabel(card, number) {
  const description = describe(card);
  if (!description) return _("Card {number}", { number });
  return _("Card {number}: {description}", { number, description });
}

/**
 * A card's face. Its description shows through until the picture comes.
 * @param {Wire.Card | undefined} card @param {number} width @param {boolean} [large]
 */
export function face(card, width, large = false) {
  const picture = (/** @type {string} */ src, decoding = "sync") =>
    h("img", {
      key: src,
      alt: "",
      decoding,
      draggable: "false",
      onerror: settle,
      onload: settle,
      src,
    });
  const wide = (card?.width ?? 0) > (card?.height ?? 0) * 0.8;
  const atHand = card && prefetched.get(pictureUrl(card, width))?.naturalWidth;
  return h(
    "span.face",
    { class: wide && "wide", "data-text": !atHand && describe(card), "aria-hidden": true },
    card && [picture(pictureUrl(card, width)), large && picture(pictureUrl(card, 1200), "async")],
  );
}

/** A picture that failed hides, and is tried again. @param {Event} event */
function settle({ target, type }) {
  const image = /** @type {HTMLImageElement} */ (target);
  image.hidden = type === "error";
  if (image.hidden)
    setTimeout(() => image.isConnected && image.setAttribute("src", image.src), 1000);
}

/**
 * Nobody knows the decoys until the last is in, so fetch the whole deck while people think.
 * @param {Iterable<Wire.Card>} cards @param {number} width
 */
export function prefetch(cards, width) {
  const urls = [...cards].slice(-MOST_PREFETCHED).map((card) => pictureUrl(card, width));
  queue = urls.filter((url) => !prefetched.has(url));
  fetchMore();
}

function fetchMore() {
  while (loading < AT_ONCE && queue.length) {
    const url = /** @type {string} */ (queue.pop());
    const image = new Image();
    image.fetchPriority = "low";
    image.onload = image.onerror = (/** @type {any} */ event) => {
      loading -= 1;
      if (event.type === "error") prefetched.delete(url);
      fetchMore();
    };
    image.src = url;
    prefetched.set(url, image);
    loading += 1;
  }
}

/**
 * Set a `.cards` grid's `--columns` and `--card` so that its cards fill its parent. Each card has
 * the grid's `row-gap` under it, for its caption. What follows the grid gets some room too.
 * @param {HTMLElement} grid
 */
export function fit(grid) {
  const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (grid.parentElement);
  const style = getComputedStyle(grid);
  const [across, down, top] = [style.columnGap, style.rowGap, style.paddingTop].map(parseFloat);
  const count = grid.children.length;
  const below = Math.min(grid.nextElementSibling?.clientHeight ?? 0, clientHeight * 0.3);
  let best = { columns: 1, card: 0, worth: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const byWidth = (clientWidth - across) / columns - across;
    const byHeight = ((clientHeight - top - below) / Math.ceil(count / columns) - down) / 1.5;
    const card = Math.floor(Math.min(byWidth, Math.max(byHeight, SMALLEST_CARD)));
    const worth = card * 0.92 ** Math.ceil(count / columns); // A row fewer is worth a little size.
    if (worth > best.worth) best = { columns, card, worth };
  }
  const evenly = Math.ceil(count / Math.ceil(count / best.columns));
  grid.style.setProperty("--columns", String(evenly));
  grid.style.setProperty("--card", `${best.card}px`);
}
