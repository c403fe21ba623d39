// Plays a match with the generated TypeScript client alone: play.js SERVER GAME.
import * as api from "./bananamoth-typescript";

const [basePath, game] = process.argv.slice(2);
const unknown = new Set<string>();

async function guest(name: string) {
  const accounts = new api.AccountsApi(new api.Configuration({ basePath }));
  const { token } = await accounts.createGuest({ newGuest: { name } });
  const configuration = new api.Configuration({ basePath, accessToken: token });
  return { token, lobby: new api.LobbyApi(configuration), play: new api.PlayApi(configuration) };
}

async function problemOf(error: unknown): Promise<api.ProblemDetails> {
  if (!(error instanceof api.ResponseError)) throw error;
  return api.ProblemDetailsFromJSON(await error.response.json());
}

async function send(play: api.PlayApi, id: string, action: api.Action): Promise<void> {
  const idempotencyKey = crypto.randomUUID();
  for (;;) {
    try {
      await play.act({ id, action, idempotencyKey });
      return;
    } catch (error) {
      if (error instanceof api.FetchError) continue;
      if ((await problemOf(error)).status === 409) return;
      throw error;
    }
  }
}

function choose({ state, legalActions }: api.Match): api.Action | undefined {
  for (const legal of legalActions) {
    switch (legal.type) {
      case "lay":
        return { type: "lay", card: Math.max(...legal.cards) };
      case "steal":
        if (state.type === "moth" && state.turn === 1) return { type: "steal", count: 1 };
        break;
      case "announce":
      case "flip":
        return { type: legal.type };
      case "place":
        if (state.type === "banana" && state.placed.length === 0)
          return { type: "place", target: legal.targets[0], number: legal.numbers[0] };
        break;
      default:
        if ((legal.type as string) === "wink") unknown.add(legal.type);
    }
  }
}

async function main() {
  const players = await Promise.all([...(game === "moth" ? "AB" : "ABCD")].map(guest));
  const [host, ...others] = players;
  let match = await host.lobby.createMatch({
    newMatch:
      game === "moth"
        ? { game: "moth", options: { catchSeconds: 0 } }
        : { game: "banana", options: { rounds: 1, roundSeconds: 2 } },
  });
  const { id, code } = match;
  unknown.add(match.state.type).add(match.judge);
  for (const player of others) await player.lobby.joinMatch({ joining: { code } });
  const refusal = await others[0].lobby.startMatch({ id }).then(() => undefined, problemOf);
  match = await host.lobby.startMatch({ id });
  while (match.status === "playing") {
    for (const { play } of players) {
      match = await play.getMatch({ id });
      const action = choose(match);
      if (action) await send(play, id, action);
    }
  }

  const { results } = await host.play.listEvents({ id, after: 0 });
  // Only an event that the client knows has its times parsed.
  for (const event of results) if (!((event.at as unknown) instanceof Date)) unknown.add(event.type);
  const last = results[results.length - 1];
  if (last.type !== "match_finished") throw new Error(`The last event is ${last.type}.`);
  const report = { token: host.token, match: id, scores: last.data.result.scores };
  console.log(
    JSON.stringify({ ...report, events: results.length, unknown: [...unknown], refusal: refusal?.code }),
  );
}

main();
