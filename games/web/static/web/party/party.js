// One party as this device knows it.

import { get, me, post } from "../core/api.js";
import { readStored, writeStored } from "../core/storage.js";
import { setState } from "../core/ui.js";

/** To the API a TV that typed the code is a spectator, so only the browser knows what it is. */
export const isTv = () => readStored("is_tv") === true;
export const setTv = (value) => writeStored("is_tv", value);

/** Null if the user is not in it. */
export async function getOwn(path) {
  try {
    return await get(path);
  } catch (error) {
    if (error.status !== 404) throw error;
    return null;
  }
}

export class Party {
  /** Undefined until it is loaded, and null for someone who is not a member. */
  data;

  constructor(id) {
    this.id = id;
    this.path = `parties/${id}/`;
  }

  async load() {
    setState(this, { data: await getOwn(this.path) });
  }

  /** Posts to one of the party's routes that answer with the party. */
  async send(route, body) {
    setState(this, { data: await post(this.path + route, body) });
  }

  member(userId) {
    return this.data?.members.find((one) => one.user_id === userId);
  }

  get own() {
    return this.member(me()?.id);
  }

  get isOpen() {
    return Boolean(this.data && !this.data.closed_at);
  }

  get isHost() {
    return this.isOpen && this.data.host_id === me()?.id;
  }
}
