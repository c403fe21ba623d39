// Compiled, never run: what the types from openapi-typescript must allow and refuse.
import type { components } from "./bananamoth";

type Schemas = components["schemas"];

export const lobby: Schemas["NewMatch"] = { game: "moth", options: { deals: 2 } };
export const action: Schemas["Action"] = { type: "lay", card: 3 };
export const bots: Schemas["NewBots"] = {};
// @ts-expect-error The card is required.
export const noCard: Schemas["Action"] = { type: "lay" };

export const noResult: Schemas["Match"]["result"] = null;

export function winners({ result }: Schemas["Match"]): number[] {
  // @ts-expect-error It may be null.
  result.winners;
  return result ? result.winners : [];
}

export function turn({ state }: Schemas["Match"]): number | undefined {
  return state.type === "moth" ? state.turn : undefined;
}
