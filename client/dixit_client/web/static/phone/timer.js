// The time left for this step.

import { h } from "../shared/dom.js";
import { current, table } from "./app.js";

export function timer() {
  if (table.deadline === null || current().phase === "paused") return null;
  const left = Math.max(0, Math.ceil((table.deadline - Date.now()) / 1000));
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return h("span.timer", { role: "timer", class: left <= 10 && "late" }, clock);
}
