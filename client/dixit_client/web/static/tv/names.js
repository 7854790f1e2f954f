// Names in narrow places.

import { h } from "../common/dom.js";
import { current } from "./watch.js";

const ALIKE = 3;

/** One line, cut short if it must be. A name that starts like another keeps its end. @param {string} name */
export function nameTag(name) {
  const letters = Array.from(name.match(/\P{M}\p{M}*/gu) ?? []);
  const start = letters.slice(0, ALIKE).join("");
  const alike = current().players.some((each) => each.name !== name && each.name.startsWith(start));
  const cut = alike && letters.length > ALIKE + 1 ? -2 : letters.length;
  const parts = [letters.slice(0, cut), letters.slice(cut)];
  return h(
    "b.name",
    { dir: "auto" },
    parts.map((part) => part.length > 0 && h("span", {}, part.join(""))),
  );
}
