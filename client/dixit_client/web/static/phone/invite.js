// QR codes: for a newcomer, and for moving a seat to another device.

import { h } from "../common/dom.js";
import { qrCode } from "../common/widgets.js";
import { _ } from "../language.js";
import { current, openLayer, send, table } from "./app.js";
import { sheet } from "./controls.js";

export function invitation() {
  const url = table.pageUrl;
  const terminal = table.welcome?.addresses[0];
  return h(
    "div.invitation",
    {},
    url && [
      qrCode(url),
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
  const url = table.pageUrl;
  const handed = new URLSearchParams({ token: reply.code, table: current().table });
  if (table.seat?.password) handed.set("password", table.seat.password);
  if (url) url.hash = String(handed);
  const advice = () => h("p", {}, _("Scan or type this on the other device. It works once."));
  const code = h("code.large", {}, reply.code);
  openLayer(() =>
    sheet(_("Seat code"), h("div.invitation", {}, url && qrCode(url), code, advice())),
  );
}
