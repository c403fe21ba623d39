// Moves to boardgame.io, in Socket.IO's frames on a bare WebSocket.
//
// A match has one socket, which sends every seat's moves. So the peer draws one view for each
// move, as ours does, and not one for each player.
const WebSocket = require("ws");

const MATCHES_PREPARED_AT_ONCE = 8;
const frame = (...event) => `42/moth,${JSON.stringify(event)}`;

async function post(port, path, body) {
  const answer = await fetch(`http://127.0.0.1:${port}/games/moth/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!answer.ok) throw new Error(`${path}: ${answer.status} ${await answer.text()}`);
  return answer.json();
}

async function open(plan, port) {
  const numPlayers = plan.tokens.length;
  const { matchID } = await post(port, "create", { numPlayers, setupData: plan.deck });
  const match = { id: matchID, moves: plan.moves, credentials: [] };
  for (let seat = 0; seat < numPlayers; seat++) {
    const player = { playerID: `${seat}`, playerName: `Player ${seat}` };
    match.credentials.push((await post(port, `${matchID}/join`, player)).playerCredentials);
  }
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
  match.socket = socket;
  return new Promise((resolve, reject) => {
    socket.on("error", reject);
    socket.on("message", (data) => {
      const text = data.toString("latin1");
      if (text.startsWith('42/moth,["update"')) match.onUpdate(text);
      else if (text === "2") socket.send("3");
      else if (text.startsWith("0")) socket.send("40/moth,");
      else if (text.startsWith("40")) socket.send(frame("sync", matchID, "0", match.credentials[0]));
      else if (text.startsWith('42/moth,["matchData"')) resolve(match);
    });
  });
}

// Creating, joining and syncing are all set-up, so all are done before the first move.
exports.prepare = async (plans, ports) => {
  const matches = [];
  const queue = plans.entries();
  const work = async () => {
    for (const [number, plan] of queue) {
      matches[number] = await open(plan, ports[number % ports.length]);
    }
  };
  await Promise.all(Array.from({ length: MATCHES_PREPARED_AT_ONCE }, work));
  return matches;
};

exports.connect = () => (match, number) =>
  new Promise((resolve, reject) => {
    match.onUpdate = (text) => {
      const moved = Number(/"_stateID":(\d+)/.exec(text)[1]) === number + 1;
      if (moved) resolve(text.length);
      else reject(new Error("invalid move"));
    };
    const [seat, { type, ...fields }] = match.moves[number];
    const playerID = `${seat}`;
    const payload = { type, args: [fields], playerID, credentials: match.credentials[seat] };
    match.socket.send(frame("update", { type: "MAKE_MOVE", payload }, number, match.id, playerID));
  });
