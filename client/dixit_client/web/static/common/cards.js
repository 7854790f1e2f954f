// Cards' pictures: their shapes, their addresses, and fetching them ahead.

import { _ } from "../language.js";
import { h } from "./dom.js";

/** @typedef {number | "grid" | "viewer"} Size A width in pixels, or a place on a phone. */

const WIDTHS = [240, 360, 480, 600];
const MOST_PREFETCHED = 300;
const PATIENCE_MS = 10_000;
const AT_ONCE = 4; // Of the six connections that a browser allows.

/** Held, so that the browser keeps them at hand. @type {Map<string, HTMLImageElement>} */
const prefetched = new Map();
/** @type {string[]} */
let queue = [];
let loading = 0;

/** The gateway's width that is sharp on this screen. @param {number} cssPixels */
export const widthFor = (cssPixels) =>
  WIDTHS.find((width) => width >= cssPixels * devicePixelRatio * 0.9) ?? 600;

/** Its pixels are so fine that the gateway's lighter pictures look the same. */
const IS_PHONE = devicePixelRatio >= 2 && Math.min(screen.width, screen.height) < 500;
/** One size for all small cards, so that each is fetched once: a row of four's. @type {Size} */
export const THUMB = IS_PHONE ? "grid" : widthFor(Math.max(innerWidth, innerHeight) / 4);
export const FINEST = 1200;
/** @type {Size} */
export const LARGE = IS_PHONE ? "viewer" : FINEST;

/** @param {Wire.Card} card @param {Size} [size] Or else the file as it is. */
export const pictureUrl = (card, size) =>
  `/cards/${card.sha256}${size ? `?${typeof size === "number" ? "w" : "phone"}=${size}` : ""}`;

/** Width over height. A mere strip gets a frame that can be tapped. @param {Wire.Card | undefined} card */
export const shapeOf = (card) =>
  card?.width && card.height ? Math.min(4, Math.max(0.3, card.width / card.height)) : 2 / 3;

/** A wide picture is laid out wider. @param {Wire.Card} card @param {Size} size A tall card's. */
const smallUrl = (card, size) =>
  pictureUrl(card, typeof size === "number" && shapeOf(card) > 0.8 ? size * 2 : size);

/** @param {Wire.Card | undefined} card */
export const describe = (card) => card?.description ?? "";

/** @param {Wire.Card | undefined} card @param {number} number */
export function cardLabel(card, number) {
  const description = describe(card);
  if (!description) return _("Card {number}", { number });
  return _("Card {number}: {description}", { number, description });
}

/**
 * A card's face. Its description shows through until the picture comes.
 * @param {Wire.Card | undefined} card @param {Size} size
 * @param {Size[]} [larger] Each covers the one before, once it has come.
 */
export function face(card, size, larger = []) {
  const picture = (/** @type {string} */ src, decoding = "sync") =>
    h("img", {
      key: src,
      alt: "",
      decoding,
      draggable: "false",
      mount: giveUpLater,
      onerror: (/** @type {any} */ event) => tryAgain(event.target, src),
      onload: reveal,
      src,
    });
  const atHand = card && prefetched.get(smallUrl(card, size))?.naturalWidth;
  const text = card || !larger.length ? describe(card) : _("This picture is private, or has gone.");
  return h(
    "span.face",
    { vars: { shape: shapeOf(card) }, "data-text": !atHand && text, "aria-hidden": true },
    card && picture(smallUrl(card, size)),
    card && larger.map((each) => picture(pictureUrl(card, each), "async")),
  );
}

/** @param {any} event */
function reveal({ target }) {
  target.hidden = false;
  target.parentElement?.removeAttribute("data-text");
}

/** @param {HTMLImageElement} image @param {string} src */
function tryAgain(image, src) {
  image.hidden = true;
  setTimeout(() => {
    if (!image.isConnected) return;
    image.src = src;
    giveUpLater(image);
  }, 1000);
}

/** One that hangs is made to fail, which frees its connection. @param {HTMLImageElement} image */
function giveUpLater(image) {
  setTimeout(() => {
    if (!image.complete) image.src = "data:,";
  }, PATIENCE_MS);
}

/** Fetch these while people think, and let go of any others. @param {Iterable<Wire.Card>} cards @param {Size} size */
export function prefetch(cards, size) {
  const urls = [...cards].slice(-MOST_PREFETCHED).map((card) => smallUrl(card, size));
  for (const url of prefetched.keys()) if (!urls.includes(url)) prefetched.delete(url);
  queue = urls.filter((url) => !prefetched.has(url));
  fetchMore();
}

/** Settles when a card's face can be drawn at once, or has failed to load. @param {Wire.Card} card @param {Size} size */
export const loaded = (card, size) =>
  new Promise((done) => {
    const src = smallUrl(card, size);
    giveUpLater(Object.assign(new Image(), { onload: done, onerror: done, src }));
  });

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
    giveUpLater(image);
    prefetched.set(url, image);
    loading += 1;
  }
}
