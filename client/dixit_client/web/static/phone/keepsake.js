// The game as one page to keep, with its pictures inside.

import { describe, pictureUrl, THUMB } from "../common/cards.js";
import { h, render, typed } from "../common/dom.js";
import { standingsOf } from "../common/table.js";
import { _, joined, language } from "../language.js";
import { reasons, storyOfCard, verdict, victory } from "../text/results.js";
import { clueText } from "../text/round.js";
import { current, table } from "./app.js";
import { download } from "./download.js";

const HEAD = `<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>body{margin:2rem auto;padding:0 1rem;max-width:80rem;background:#1a1526;color:#f6efe0;font:1rem/1.5 Georgia,serif;overflow-wrap:anywhere}
h1,h2{color:#ffe3a3;font-weight:400}h2{margin:3rem 0 0}figure{margin:0}td{padding-right:1rem}
div{display:grid;gap:1rem;grid-template-columns:repeat(auto-fill,minmax(9rem,1fr));margin:1rem 0}
img{width:100%;border-radius:.7rem}.answer img{outline:.25rem solid #ffd56b}</style>`;

/** @param {Wire.Card | undefined} card @returns {Promise<unknown>} */
async function dataUrl(card) {
  const response = card && (await fetch(pictureUrl(card, Math.max(THUMB, 360))));
  if (!response?.ok) return null;
  const reader = new FileReader();
  reader.readAsDataURL(await response.blob());
  return new Promise((done) => (reader.onloadend = () => done(reader.result)));
}

/** @param {unknown[][]} rows */
const grid = (rows) =>
  h(
    "table",
    {},
    rows.map((row) =>
      h(
        "tr",
        {},
        row.map((cell) => h("td", {}, typed(String(cell)))),
      ),
    ),
  );

/** @param {Wire.Result} result */
async function round(result) {
  const figures = result.cards.map(async ({ card }, index) => {
    const known = table.cards.get(card);
    const picture = h("img", { alt: describe(known), src: await dataUrl(known) });
    const caption = h("figcaption", {}, storyOfCard(result, index));
    return h("figure", { class: card === result.answer && "answer" }, picture, caption);
  });
  return [
    h("h2", {}, clueText(result.clue)),
    h("p", {}, joined([_("Round {round}", { round: result.round }), verdict(result)])),
    h("div", {}, await Promise.all(figures)),
    grid(result.points.map((each) => [each.name, `+${each.points}`, reasons(each, result)])),
  ];
}

export async function save() {
  const state = current();
  const standings = standingsOf(state);
  const title = `Dixit · ${new Date().toLocaleDateString(language(), { dateStyle: "long" })}`;
  const body = document.createElement("body");
  render(
    body,
    h("h1", {}, title),
    state.phase === "over" && h("p", {}, victory(standings)),
    grid(standings.map((each) => [each.place, each.name, each.score])),
    await Promise.all((await table.history()).map(round)),
  );
  const page = `<!doctype html><html lang="${language()}">${HEAD}<title>${title}</title>${body.outerHTML}`;
  download(
    new Blob([page], { type: "text/html" }),
    `dixit-${new Date().toLocaleDateString("sv")}.html`,
  );
}
