// Plays planned matches back to back against either side. Reads its order as JSON from standard
// input, prints "start" and "stop" around the counted time, and then its tally as JSON.
const { readFileSync } = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");

const MILLISECONDS_FOR_LAST_ANSWERS = 30_000;

async function main() {
  const order = JSON.parse(readFileSync(0, "utf8"));
  const side = require(`./${order.side}.cjs`);
  const pool = await side.prepare(order);
  const tally = { latencies: [], bytes: 0, view_bytes: 0, acknowledged: {}, failures: {}, ran_dry: false };
  const fail = (why) => (tally.failures[why] = (tally.failures[why] ?? 0) + 1);
  let phase = "warming";
  let waiting = 0;
  let endEarly;
  const dry = new Promise((resolve) => (endEarly = resolve));

  async function play(send, match) {
    tally.acknowledged[match.id] = 0;
    for (let number = 0; number < match.moves.length && phase !== "over"; number++) {
      const sent = performance.now();
      const { answer, views } = await send(match, number);
      tally.acknowledged[match.id]++;
      if (phase === "counting") {
        tally.latencies.push(performance.now() - sent);
        tally.bytes += answer + views;
        tally.view_bytes += views;
      }
    }
  }

  async function table(number) {
    // One by one, as clients come: a burst of connections would all go to one process.
    await sleep((order.warm_up * 500 * number) / order.tables);
    waiting++;
    let send = side.connect(order);
    while (phase !== "over" && pool.length) {
      await play(send, pool.shift()).catch((error) => {
        fail(error.message);
        send = side.connect(order);
      });
    }
    waiting--;
    tally.ran_dry ||= phase !== "over";
    endEarly();
  }

  const tables = Promise.all(Array.from({ length: order.tables }, (_, number) => table(number)));
  await Promise.race([sleep(order.warm_up * 1000), dry]);
  console.log("start");
  phase = "counting";
  const began = performance.now();
  await Promise.race([sleep(order.seconds * 1000), dry]);
  phase = "over";
  tally.seconds = (performance.now() - began) / 1000;
  console.log("stop");
  await Promise.race([tables, sleep(MILLISECONDS_FOR_LAST_ANSWERS)]);
  for (; waiting > 0; waiting--) fail("no answer");
  process.stdout.write(`${JSON.stringify(tally)}\n`, () => process.exit());
}

main();
