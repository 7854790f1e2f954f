// Plays one game of Dixit at random, with no packages.
// As the host, it starts the game once PLAYERS are seated.
const net = require("node:net");

const [address, name, players = "3"] = process.argv.slice(2);
if (!name) fail("Usage: node client.js HOST:PORT NAME [PLAYERS]");
const colon = address.lastIndexOf(":");
const link = net.connect(Number(address.slice(colon + 1)), address.slice(0, colon).replace(/[[\]]/g, ""));
const send = (request) => link.write(`${JSON.stringify(request)}\n`);
// So that a server's text can't drive the terminal.
const clean = (text) => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "");
let [seated, started, answered, unread] = [false, false, null, ""];

function fail(why) {
  console.error(why);
  process.exit(1);
}

function onMessage(message) {
  if (message.type === "welcome") seated = true;
  if (message.type === "state") onState(message);
  if (message.type === "error") {
    const report = message.fatal || !seated ? fail : console.error;
    report(`Refused: ${clean(message.message)}`);
  }
}

function onState(state) {
  const { phase, prompt, step } = state;
  if (phase === "over" && answered) {
    const winners = state.players.filter((player) => state.winners.includes(player.id));
    console.log("Winners:", clean(JSON.stringify(winners.map((player) => player.name))));
    return link.destroy();
  }
  const ready = state.players.length >= Number(players) && !state.start_problem;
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
