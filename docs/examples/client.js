// Plays one game of Dixit at random and tells its story, with no packages.
// As the host, it starts the game once PLAYERS are seated.
const net = require("node:net");

const [address, name, players = "3"] = process.argv.slice(2);
if (!name) fail("Usage: node client.js HOST:PORT NAME [PLAYERS]");
const colon = address.lastIndexOf(":");
const link = net.connect(Number(address.slice(colon + 1)), address.slice(0, colon).replace(/[[\]]/g, ""));
const send = (request) => link.write(`${JSON.stringify(request)}\n`);
// So that a server's text can't drive the terminal.
const clean = (text) => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "");
const say = (line) => console.log(clean(line).trim());
const NEWS = {
  joined: "joined",
  left: "left the table",
  removed: "was removed",
  skipped: "skipped by the host",
  timed_out: "ran out of time",
  ended: "The host ended the game",
  game_over: "won",
};
let [seated, started, answered, last, unread] = [false, false, null, null, ""];

function fail(why) {
  console.error(why);
  process.exit(1);
}

function onMessage(message) {
  if (message.type === "welcome") seated = true;
  if (message.type === "state") onState(message);
  if (message.type === "error") {
    const report = message.fatal || !seated ? fail : console.error;
    report(clean(`Refused: ${message.reason} ${JSON.stringify(message.args)}`));
  }
}

// Prints what is new since the state before.
function tell({ result, events }, before) {
  if (result && result.round !== before.result?.round) {
    const points = result.points.map((each) => `${each.name} +${each.points}`);
    say(`Round ${result.round}, "${result.clue.text}": ${points.join(", ")}`);
  }
  const told = before.events.at(-1)?.seq ?? 0;
  for (const { kind, players } of events.filter((event) => event.seq > told)) {
    say(`${players.map((player) => player.name).join(", ")} ${NEWS[kind] ?? `(${kind})`}`);
  }
}

function onState(state) {
  tell(state, last ?? state);
  last = state;
  const { phase, prompt, step } = state;
  if (phase === "over" && answered) {
    for (const { place, name, score } of state.standings) say(`${place}. ${name} ${score}`);
    return link.destroy();
  }
  const ready = state.players.length >= Number(players) && !state.cannot_start;
  if (["lobby", "over"].includes(phase) && ready && state.host === state.you && !started) {
    started = true;
    send({ type: "start" });
  }
  if (prompt && answered !== `${step} ${prompt.action}`) {
    answered = `${step} ${prompt.action}`;
    const rest = [...prompt.cards];
    const draw = () => rest.splice(Math.floor(Math.random() * rest.length), 1)[0];
    const cards = Array.from({ length: prompt.min }, draw);
    // Only a clue has text, but the server ignores fields that it doesn't need.
    send({ type: prompt.action, step, cards, text: "far from home" });
  }
}

link.setEncoding("utf8").setNoDelay();
link.on("error", (error) => fail(error.message));
link.on("end", () => fail("The server closed the connection."));
link.on("data", (data) => {
  const lines = (unread + data).split("\n");
  unread = lines.pop();
  for (const line of lines) if (!link.destroyed) onMessage(JSON.parse(line));
});
send({ type: "join", protocol: 1, name, bot: true });
