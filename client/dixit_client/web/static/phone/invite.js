// QR codes: for a newcomer, and for moving a seat to another device.

import { _ } from "../language.js";
import { h } from "../shared/dom.js";
import { current, openLayer, send, table } from "./app.js";
import { sheet } from "./controls.js";

/** Where another device finds this page. A loopback address is no use to it. */
function pageUrl() {
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const base = local ? table.welcome?.web?.[0] : location.origin;
  if (!base) return null;
  const url = new URL(base);
  if (current().table !== "main") url.searchParams.set("table", current().table);
  return url;
}

/** @param {URL} url */
const qr = (url) =>
  h("img.qr", { alt: _("QR code"), src: `/qr.svg?text=${encodeURIComponent(url.href)}` });

export function invitation() {
  const url = pageUrl();
  const terminal = table.welcome?.addresses[0];
  return h(
    "div.invitation",
    {},
    url && [
      qr(url),
      h("p", {}, _("Scan to join")),
      h("code", {}, url.host + (url.search && `/${url.search}`)),
    ],
    !url &&
      terminal && [
        h("p", {}, _("Others can join from a terminal:")),
        h("code", {}, `dixit-client ${terminal}`),
      ],
  );
}

export const inviteSheet = () => sheet(_("Invite"), invitation());

/** @param {Wire.GetSeatCode | Wire.OfferSeat} request */
export async function showSeatCode(request) {
  /** @type {Wire.SeatCode | null} */
  const reply = await send(request);
  if (!reply) return;
  const url = pageUrl();
  const handed = new URLSearchParams({ token: reply.code, table: current().table });
  if (table.seat?.password) handed.set("password", table.seat.password);
  if (url) url.hash = String(handed);
  const advice = () => h("p", {}, _("Scan or type this on the other device. It works once."));
  const code = h("code.large", {}, reply.code);
  openLayer(() => sheet(_("Seat code"), h("div.invitation", {}, url && qr(url), code, advice())));
}
