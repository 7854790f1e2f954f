// Small things that phones and the TV draw alike.

import { _ } from "../language.js";
import { h } from "./dom.js";

/** The time left for this step. @param {import("./table.js").Table} table */
export function timer({ deadline, state }) {
  if (deadline === null || state?.phase === "paused") return null;
  const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return h("span.timer", { role: "timer", class: left <= 10 && "late" }, clock);
}

/** @param {URL} url */
export const qrCode = (url) =>
  h("img.qr", { alt: _("QR code"), src: `/qr.svg?text=${encodeURIComponent(url.href)}` });
