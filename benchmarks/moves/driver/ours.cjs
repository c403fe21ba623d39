// Moves over HTTP/1.1 on a raw keep-alive socket, and for a whole table a stream for each seat.
const { randomUUID } = require("node:crypto");
const net = require("node:net");
const { openAll } = require("./setup.cjs");

const STREAM_QUERIES = { table: "match=true", patch: "patch=true" };
// A match or a patch, complete, with its `seq`.
const VIEW = /\nevent: (?:match\n.*?"seq":|patch\n.*?"\/seq","value":)(\d+).*\n\n/g;

const dial = (port) => net.connect({ host: "127.0.0.1", port, noDelay: true }).setEncoding("latin1");

const head = (start, port, token) =>
  `${start} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nAuthorization: Bearer ${token}\r\n`;

class Stream {
  #seq = -1;
  #unread = "";
  #bytes = 0;

  constructor(port, path, token) {
    const socket = dial(port);
    socket.on("error", (error) => this.pending.reject(error));
    socket.on("close", () => this.pending.reject(new Error(`stream closed ${this.#unread}`)));
    socket.on("data", (chunk) => this.#read(chunk));
    socket.write(`${head(`GET ${path}`, port, token)}\r\n`);
  }

  // Resolves to the bytes received, once a view of a later move has come.
  nextView() {
    this.#bytes = 0;
    return new Promise((resolve, reject) => (this.pending = { resolve, reject }));
  }

  #read(chunk) {
    this.#bytes += chunk.length;
    this.#unread += chunk;
    if (/^HTTP\/1.1 [^2]/.test(chunk)) return this.pending.reject(new Error(chunk));
    const view = [...this.#unread.matchAll(VIEW)].at(-1);
    if (!view) return;
    this.#unread = this.#unread.slice(view.index + view[0].length - 1);
    if (Number(view[1]) <= this.#seq) return;
    this.#seq = Number(view[1]);
    this.pending.resolve(this.#bytes);
  }
}

exports.prepare = ({ matches, ports: [port], workload }) =>
  openAll(matches, async (plan) => {
    const query = STREAM_QUERIES[workload];
    const path = `/api/v1/matches/${plan.id}/stream/?${query}`;
    const streams = query ? plan.tokens.map((token) => new Stream(port, path, token)) : [];
    await Promise.all(streams.map((stream) => stream.nextView()));
    return { ...plan, streams };
  });

function isWhole(answer, headEnd) {
  if (answer.startsWith("HTTP/1.1 204")) return true;
  const length = /\r\ncontent-length: *(\d+)/i.exec(answer.slice(0, headEnd));
  return length ? answer.length >= headEnd + 4 + Number(length[1]) : answer.endsWith("\r\n0\r\n\r\n");
}

// Returns a function that sends one move. That resolves to the sizes of its answer and of what the
// streams brought, once all have come.
exports.connect = ({ ports: [port], workload }) => {
  const prefer = workload === "patch" ? "Prefer: return=minimal\r\n" : "";
  const socket = dial(port);
  let answer = "";
  let pending;
  socket.on("error", (error) => pending?.reject(error));
  socket.on("close", () => pending?.reject(new Error("connection closed")));
  socket.on("data", (chunk) => {
    answer += chunk;
    const headEnd = answer.indexOf("\r\n\r\n");
    if (headEnd < 0 || !isWhole(answer, headEnd)) return;
    const status = answer.slice(9, 12);
    if (status === (prefer ? "204" : "200")) {
      pending.resolve(answer.length);
    } else {
      pending.reject(new Error(`${status} ${/"code": ?"(\w+)"/.exec(answer)?.[1] ?? ""}`));
      socket.destroy();
    }
    answer = "";
  });
  return async (match, number) => {
    const answered = new Promise((resolve, reject) => (pending = { resolve, reject }));
    const seen = match.streams.map((stream) => stream.nextView());
    const [seat, action] = match.moves[number];
    const body = JSON.stringify(action);
    socket.write(
      head(`POST /api/v1/matches/${match.id}/actions/`, port, match.tokens[seat]) +
        `Idempotency-Key: ${randomUUID()}\r\n${prefer}` +
        `Content-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    );
    const [own, ...views] = await Promise.all([answered, ...seen]);
    return { answer: own, views: views.reduce((sum, bytes) => sum + bytes, 0) };
  };
};
