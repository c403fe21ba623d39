// Moves to boardgame.io, in Socket.IO's frames on a bare WebSocket.
//
// For a whole table each seat has a socket. Otherwise a match has one, which sends every seat's
// moves, so that the peer draws one view for each move, as ours does.
const WebSocket = require("ws");
const { openAll } = require("./setup.cjs");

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

async function open(plan, port, isWholeTable) {
  const numPlayers = plan.tokens.length;
  const { matchID } = await post(port, "create", { numPlayers, setupData: plan.deck });
  const match = { id: matchID, moves: plan.moves, credentials: [], sockets: [] };
  for (let seat = 0; seat < numPlayers; seat++) {
    const player = { playerID: `${seat}`, playerName: `Player ${seat}` };
    match.credentials.push((await post(port, `${matchID}/join`, player)).playerCredentials);
  }
  for (let seat = 0; seat < (isWholeTable ? numPlayers : 1); seat++) {
    match.sockets.push(await sync(port, frame("sync", matchID, `${seat}`, match.credentials[seat])));
  }
  return match;
}

function sync(port, request) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
  return new Promise((resolve, reject) => {
    socket.on("error", reject);
    socket.on("message", (data) => {
      const text = data.toString("latin1");
      if (text.startsWith('42/moth,["update"')) socket.onUpdate(text);
      else if (text === "2") socket.send("3");
      else if (text.startsWith("0")) socket.send("40/moth,");
      else if (text.startsWith("40")) socket.send(request);
      else if (text.startsWith('42/moth,["matchData"')) resolve(socket);
    });
  });
}

exports.prepare = ({ matches, ports, workload }) =>
  openAll(matches, (plan, n) => open(plan, ports[n % ports.length], workload !== "answers"));

function nextView(socket, stateID) {
  return new Promise((resolve, reject) => {
    socket.onUpdate = (text) => {
      if (Number(/"_stateID":(\d+)/.exec(text)[1]) === stateID) resolve(text.length);
      else reject(new Error("invalid move"));
    };
  });
}

// The peer sends no answer apart from the views.
exports.connect = () => async (match, number) => {
  const seen = match.sockets.map((socket) => nextView(socket, number + 1));
  const [seat, { type, ...fields }] = match.moves[number];
  const playerID = `${seat}`;
  const payload = { type, args: [fields], playerID, credentials: match.credentials[seat] };
  const move = frame("update", { type: "MAKE_MOVE", payload }, number, match.id, playerID);
  (match.sockets[seat] ?? match.sockets[0]).send(move);
  return { answer: 0, views: (await Promise.all(seen)).reduce((sum, bytes) => sum + bytes) };
};
