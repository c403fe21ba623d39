// Moves over HTTP/1.1 on a raw keep-alive socket.
const { randomUUID } = require("node:crypto");
const net = require("node:net");

exports.prepare = async (matches) => matches;

function isWhole(answer, headEnd) {
  const length = /\r\ncontent-length: *(\d+)/i.exec(answer.slice(0, headEnd));
  return length ? answer.length >= headEnd + 4 + Number(length[1]) : answer.endsWith("\r\n0\r\n\r\n");
}

// Returns a function that sends one move and resolves to the size of its answer.
exports.connect = ([port]) => {
  const socket = net.connect({ host: "127.0.0.1", port, noDelay: true }).setEncoding("latin1");
  let answer = "";
  let pending;
  socket.on("error", (error) => pending?.reject(error));
  socket.on("close", () => pending?.reject(new Error("connection closed")));
  socket.on("data", (chunk) => {
    answer += chunk;
    const headEnd = answer.indexOf("\r\n\r\n");
    if (headEnd < 0 || !isWhole(answer, headEnd)) return;
    const status = answer.slice(9, 12);
    if (status === "200") {
      pending.resolve(answer.length);
    } else {
      pending.reject(new Error(`${status} ${/"code": ?"(\w+)"/.exec(answer)?.[1] ?? ""}`));
      socket.destroy();
    }
    answer = "";
  });
  return (match, number) =>
    new Promise((resolve, reject) => {
      pending = { resolve, reject };
      const [seat, action] = match.moves[number];
      const body = JSON.stringify(action);
      socket.write(
        `POST /api/v1/matches/${match.id}/actions/ HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\n` +
          `Authorization: Bearer ${match.tokens[seat]}\r\nIdempotency-Key: ${randomUUID()}\r\n` +
          `Content-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
      );
    });
};
