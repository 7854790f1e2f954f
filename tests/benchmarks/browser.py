"""`python -m tests.benchmarks.browser`: the page on a slow phone and a slow link. Needs Chromium.

The phone is 390 by 844 at three pixels to the point, with its CPU slowed four times. A relay holds
every byte, the WebSocket's too, to 20 Mbit/s each way and a round trip of 40 ms. Each time runs
until the frame that first shows the change has been drawn. Eleven more phones share the relay, as
programs that fetch what the page does, from loopback addresses of their own. That needs Linux.
"""

import argparse
import asyncio
import os
import queue
import statistics
import tempfile
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from tests.browser.cable import Cable, hang_up
from tests.support import photos, web
from tests.support.phones import Phone, open_chromium
from tests.support.players import NAMES
from tests.support.servers import PATIENCE, Server
from tests.support.wire import Wire

BYTES_A_SECOND = 20e6 / 8
ROUND_TRIP = 0.040
PARTS = ("download", "taps", "deal")

STOPWATCH = """
const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
window.whenShown = async (selector, count = 1) => {
    const found = () => [...document.querySelectorAll(selector)];
    await new Promise((done, fail) => {
        setTimeout(fail, 60_000, new Error(`No ${selector} came.`));
        const watch = new MutationObserver(() => {
            if (found().length < count) return;
            watch.disconnect();
            done();
        });
        watch.observe(document, {childList: true, subtree: true, attributes: true});
    });
    await Promise.all(found().map((each) => each.decode?.()));
    await drawn();
    return performance.now();
};
performance.setResourceTimingBufferSize(5000);
window.opened = whenShown(".door input");
addEventListener("pointerup", (event) => (window.tapped = event.timeStamp), true);
"""
CODE_BYTES = """async () => {
    await import("/static/phone/photos.js");
    return performance.getEntries()
        .filter(({name}) => /(\\/|\\.js|\\.css)$/.test(name))
        .reduce((sum, entry) => sum + entry.encodedBodySize, 0);
}"""
ARE_HERE = """(digests) => {
    const names = performance.getEntriesByType("resource").map(({name}) => name).join();
    return digests.every((digest) => names.includes(digest));
}"""
LARGE_BYTES = """() => performance.getEntriesByType("resource")
    .filter(({name}) => name.endsWith("?phone=viewer"))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""
HANDS_FIRST_SECONDS = 2  # As in phone/game.js.
SCREEN = {"size": (390, 844), "device_scale_factor": 3}
ROW = ".round:has(.barred) .card img"
SHARPNESS = """(all) => Math.min(...all.map((i) => i.naturalWidth / i.width / devicePixelRatio))"""


class SlowCable(Cable):
    """All connections share its bandwidth, and a new one waits for TCP's handshake."""

    def __init__(self, server):
        self._free_at, self._lock = defaultdict(float), threading.Lock()
        self.downloaded = 0
        super().__init__(server)

    def _carry(self, source, sink):
        pieces = queue.Queue()
        threading.Thread(target=self._deliver, args=(pieces, source, sink), daemon=True).start()
        with suppress(OSError):
            upward = sink.getpeername()[1] == self._server.web_port
            time.sleep(ROUND_TRIP * upward)
            while data := source.recv(8192):
                with self._lock:
                    self.downloaded += 0 if upward else len(data)
                    start = max(self._free_at[upward], time.monotonic())
                    sent = self._free_at[upward] = start + len(data) / BYTES_A_SECOND
                pieces.put((sent + ROUND_TRIP / 2, data))
        pieces.put(None)

    @staticmethod
    def _deliver(pieces, source, sink):
        with suppress(OSError):
            for due, data in iter(pieces.get, None):
                time.sleep(max(0, due - time.monotonic()))
                sink.sendall(data)
        hang_up([source, sink])


def open_phone(chromium, cable, path="/"):
    def slow_down(page):
        page.add_init_script(STOPWATCH)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})

    screen = SCREEN | {"reduced_motion": "no-preference"}
    return Phone(
        chromium, cable.web_port, path, before=slow_down, is_mobile=True, guarded=True, **screen
    )


def expect_to_see(page, selector, count=1):
    page.evaluate("(args) => { window.shown = whenShown(...args) }", [selector, count])


def timed_tap(page, target, selector):
    """By position: a locator's own checks would run in the page, on the stopwatch's time."""
    page.locator(target).first.tap(trial=True)
    box = page.locator(target).first.bounding_box()
    expect_to_see(page, selector)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return page.evaluate("async () => (await shown) - tapped")


def play_a_round(ana, others, times):
    """As a guesser, whose neighbour hands in the last decoy."""
    page = ana.page
    for wire in others:
        if wire.sync()["phase"] == "clue":
            wire.answer_prompt()
    *early, last = [wire for wire in others if wire.sync()["prompt"]]
    ana.sees("Hand in a card")
    times["A tap on a card to the viewer"].append(timed_tap(page, ".card", ".viewer"))
    times["A tap on a move to its mark"].append(timed_tap(page, ".primary", ".card.chosen"))
    for wire in early:
        wire.answer_prompt()
    page.wait_for_timeout(500)  # The last player is still thinking.

    expect_to_see(page, ROW, len(others) + 1)
    cards, began = last.sync()["prompt"]["cards"][:1], time.time() * 1000
    last.ask("decoy", cards=cards)
    ended = page.evaluate("async () => performance.timeOrigin + (await shown)")
    times["The last decoy to a sharp row"].append(ended - began)
    assert page.locator(ROW).evaluate_all(SHARPNESS) >= 0.9

    number = ana.free_cards()[0]
    ana.choose(number, f"Vote for card {number}").sees("Your vote is in")
    for wire in others:
        if wire.sync()["phase"] == "vote":
            wire.answer_prompt()
    ana.tap("Next round")


async def take_hand(phone):
    """When a phone without a screen had its hand, and then the whole game's cards."""
    while not phone.state["game_deck"]:
        await phone.read()
    dealt, cards, total = time.time(), {}, 1
    while len(cards) < total:
        page = await phone.ask("get_deck", game=1, offset=len(cards))
        cards |= {card["card"]: f"/cards/{card['sha256']}?phone=grid" for card in page["cards"]}
        total = page["total"]

    async def fetch(paths):
        for path in paths:
            (await phone.get(path)).raise_for_status()

    await asyncio.gather(*(fetch([cards.pop(card)]) for card in phone.state["hand"]))
    had_hand, rest = time.time(), [*cards.values()]
    await asyncio.sleep(dealt + HANDS_FIRST_SECONDS - had_hand)
    await asyncio.gather(*(fetch(rest[start::4]) for start in range(4)))
    return had_hand, time.time()


async def crowd(cable, table):
    phones = [web.Phone(cable.web_port, f"127.0.0.{number}") for number in range(2, 13)]
    try:
        for phone, name in zip(phones, NAMES[1:], strict=True):
            await phone.join(name, table=table)
        return await asyncio.wait_for(asyncio.gather(*map(take_hand, phones)), 3 * PATIENCE)
    finally:
        for phone in phones:
            await phone.close()


def deal_to_twelve(chromium, cable, table, times, when=""):
    ana = open_phone(chromium, cable, f"/?table={table}").sit("Ana")
    with ThreadPoolExecutor() as thread:
        others = thread.submit(asyncio.run, crowd(cable, table))
        ana.sees(NAMES[11])
        took = timed_tap(ana.page, ".primary", ".round .card img")
        dealt = ana.page.evaluate("performance.timeOrigin + tapped")
        hands, games = (
            [1000 * at - dealt for at in each] for each in zip(*others.result(), strict=True)
        )
    times[f"The deal to the last of twelve hands{when}"].append(max(took, *hands))
    times[f"The deal to twelve phones having the game's cards{when}"].append(max(games))
    ana.context.close()


def whole_game(chromium, server, cable):
    """Of four players, to the end of the pile. Ana looks at each card that she plays."""
    before = cable.downloaded
    others = [Wire(server.port).join(name, table="whole") for name in NAMES[1:4]]
    ana = Phone(chromium, cable.web_port, "/?table=whole", **SCREEN)
    ana.page.evaluate("performance.setResourceTimingBufferSize(5000)")
    ana.sit("Ana")
    others[0].ask("start")
    wait_for_cards(ana, others[0])
    while (state := others[0].sync())["phase"] != "over":
        step, phase = state["step"], state["phase"]
        if state["players"][-1]["waiting"]:
            if phase == "vote":  # The slow link may still show her the step before.
                ana.sees("Which card")
            ana.page.locator(".round:has(.due) .card:not(.barred)").first.tap()
            ana.page.wait_for_selector(".viewer img[src$='=viewer']")
            if phase == "clue":
                ana.fill("Your clue", "a clue")
            ana.top.locator(".primary").tap()
            others[0].until(
                lambda now, step=step: now["step"] != step or not now["players"][-1]["waiting"]
            )
        for wire in others:
            if wire.sync()["step"] == step:
                wire.answer_prompt()
        if phase == "vote":
            ana.page.locator(".reveal .primary").tap()
    megabytes, large = (cable.downloaded - before) / 1e6, ana.page.evaluate(LARGE_BYTES) / 1e6
    print(
        f"A game of {state['round']} rounds: {megabytes:.2f} MB, of which {large:.2f} in the viewer"
    )
    ana.context.close()


def opening(chromium, cable, runs, times):
    for _ in range(runs):
        ana = open_phone(chromium, cable)
        times["Opening the address to the name field, cold"].append(ana.page.evaluate("opened"))
        ana.context.close()


def rounds(chromium, server, cable, runs, times):
    others = [Wire(server.port).join(name) for name in NAMES[1:6]]
    ana = open_phone(chromium, cable).sit("Ana")
    print(f"Script, style and markup, compressed: {ana.page.evaluate(CODE_BYTES) / 1000:.1f} KB")
    for round in range(runs):
        if round % len(others) == 0:  # A new game, before it is Ana's turn to tell.
            if others[0].ask("end")["type"] == "ok":
                ana.sees("Back to the lobby")
            others[0].ask("start")
            wait_for_cards(ana, others[0])
        play_a_round(ana, others, times)
    assert not ana.errors, ana.errors
    ana.context.close()


def wait_for_cards(ana, other):
    """While the first storyteller thinks."""
    cards = photos.listed(other, game=other.sync()["game"]).values()
    ana.page.wait_for_function(ARE_HERE, arg=[card["sha256"] for card in cards], polling=200)


def measure(chromium, server, cable, runs, part):
    times = defaultdict(list)
    if part == "download":
        whole_game(chromium, server, cable)
    if part == "taps":
        opening(chromium, cable, runs, times)
        rounds(chromium, server, cable, runs, times)
    if part == "deal":
        # The first is dealt as soon as all are seated. The gateway is then still encoding ahead.
        deal_to_twelve(chromium, cable, "hasty", times, ", with no time in the lobby")
        for number in range(runs):
            deal_to_twelve(chromium, cable, f"twelve{number}", times)
    for what, each in times.items():
        print(f"{what}: median {statistics.median(each):.0f} ms, worst {max(each):.0f} ms")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.browser", description=__doc__)
    parser.add_argument("--runs", type=int, default=9, help="default: %(default)s")
    parser.add_argument("--only", choices=PARTS, action="append", dest="parts")
    parser.add_argument("--seed", type=int, default=1, help="for the deals")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as cache, open_chromium() as chromium:
        print(f"Chromium {chromium.version}, {os.cpu_count()} cores, {options.runs} runs")
        os.environ["XDG_CACHE_HOME"] = cache
        for part in options.parts or PARTS:
            server = Server("--web", 0, "--no-save", "--seed", options.seed)
            try:
                with closing(SlowCable(server)) as cable:
                    measure(chromium, server, cable, options.runs, part)
            finally:
                server.kill()


if __name__ == "__main__":
    main()
