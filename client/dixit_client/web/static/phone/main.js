// Chooses the screen, draws it, and tells the player when it is their move.

import { _, setLanguage } from "../language.js";
import { fit, prefetch } from "../shared/cards.js";
import { h, render } from "../shared/dom.js";
import { isRunning } from "../shared/table.js";
import { news, question } from "../text/news.js";
import { verdict } from "../text/results.js";
import { situation } from "../text/round.js";
import { closeLayers, layers, paintWith, redraw, THUMB, table, toast } from "./app.js";
import { toastList } from "./controls.js";
import { doorScreen } from "./door.js";
import { lobbyScreen } from "./lobby.js";
import { podiumIsDue, podiumScreen } from "./podium.js";
import { revealScreen, unseenResult } from "./reveal.js";
import { roundScreen } from "./round.js";
import { arrive } from "./seat.js";
import { stored } from "./storage.js";

/** What had the focus before each open dialog, to give it back. @type {(Element | null)[]} */
const openers = [];

function screen() {
  if (!table.state) return doorScreen();
  const result = unseenResult();
  if (result) return revealScreen(result);
  if (isRunning(table.state)) return roundScreen();
  return podiumIsDue() ? podiumScreen() : lobbyScreen();
}

/** For screen readers. @param {import("../shared/table.js").State} state */
function announcement(state) {
  const result = unseenResult();
  return result ? verdict(result, state.you) : isRunning(state) && situation(state);
}

function paint() {
  const { state } = table;
  const focused = document.activeElement;
  const opener = openers[layers.length];
  openers.length = Math.min(openers.length, layers.length);
  if (openers.length < layers.length) openers.push(focused);
  const dialogs = layers.map(({ key, draw }) => {
    const view = draw();
    return { ...view, props: { ...view.props, key } };
  });
  const spoken = h("p.unseen", { role: "status" }, state && announcement(state));
  render(document.body, screen(), spoken, toastList(), dialogs);
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  const call = _("Your move.");
  document.title = state?.prompt || state?.decisions.length ? `● ${call} Dixit` : "Dixit";
  const grid = document.querySelector(".cards");
  if (grid instanceof HTMLElement) fit(grid);
}

/** iOS lays its keyboard over the page, so size the page to what is left. */
function followViewport() {
  if (visualViewport && visualViewport.scale < 1.01) {
    document.documentElement.style.setProperty("--height", `${visualViewport.height}px`);
    document.documentElement.style.setProperty("--top", `${visualViewport.offsetTop}px`);
  }
  redraw();
}

/** @param {import("../shared/table.js").State | null} state */
const demand = (state) => state?.decisions[0]?.decision ?? (state?.prompt && state.step);

table.listen({
  changed: () => table.lostAt === null && prefetch(table.cards.values(), THUMB),
  happened(event) {
    const evident = event.kind === "joined" && table.state?.phase === "lobby";
    const text = !evident && news(event);
    if (text && !table.state?.decisions.map(question).includes(text)) toast(text);
  },
  moved(state, before) {
    const wanted = state.prompt || state.decisions.length;
    if (before && state.game !== before.game) closeLayers();
    if (wanted && demand(state) !== demand(before)) {
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([60, 60, 60]);
      if (layers.length)
        toast(state.decisions.length ? question(state.decisions[0]) : _("Your move."));
    }
    if (!table.hasFacts && state.notice && state.notice !== before?.notice) toast(state.notice);
  },
});

addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (key === "Enter" && event.repeat) event.preventDefault(); // Held down, it would go on to vote.
  if (layers.length || target instanceof HTMLInputElement || ctrlKey || metaKey || altKey) return;
  const card = document.querySelectorAll(".cards .card")["1234567890".indexOf(key)];
  if (!(card instanceof HTMLElement)) return;
  event.preventDefault(); // Or the digit would be typed into the clue.
  card.click();
});
addEventListener("hashchange", () => location.hash && location.reload());
visualViewport?.addEventListener("resize", followViewport);
visualViewport?.addEventListener("scroll", followViewport);
setInterval(() => (table.deadline ?? table.lostAt) && redraw(), 500);

const handed = new URLSearchParams(location.hash.slice(1)).get("language");
const chosen = handed ?? stored.language;
await setLanguage([...(chosen ? [chosen] : []), ...navigator.languages]).catch(() => {});
arrive();
paintWith(paint);
