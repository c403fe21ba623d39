// Moth for boardgame.io, with the state that games/rules/moth keeps. It has no timers.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const HAND_SIZE = 5;
const PENALTY_CARDS = 2;
const TURN_MILLISECONDS = 600_000;

const ascending = (a, b) => a - b;
const time = (later = 0) => new Date(Date.now() + later).toISOString();
const sizes = (piles) => piles.map((pile) => pile.length);

function newTurn(number, seat) {
  return {
    number,
    seat,
    started_at: time(),
    laid: null,
    face_up: false,
    reach: null,
    stolen: [],
    stolen_returned: false,
    loudness: null,
    catch_until: null,
    accused: false,
    caught: false,
  };
}

function setup({ ctx }, digits) {
  const garden = [...digits].map(Number);
  const hands = ctx.playOrder.map(() => garden.splice(0, HAND_SIZE));
  return {
    phase: "lay",
    deal: 1,
    turn: newTurn(1, 0),
    hands,
    garden,
    nectar: hands.map(() => []),
    played: [],
    banked: hands.map(() => 0),
    deadline: time(TURN_MILLISECONDS),
    payer: null,
    accusations_made: 0,
  };
}

function giveUp(G, seat, cards) {
  return cards.every((card) => {
    const place = G.hands[seat].indexOf(card);
    return place >= 0 && G.hands[seat].splice(place, 1);
  });
}

function endTurn(G) {
  G.played.push(G.turn.laid);
  if (G.garden.length && G.hands.every((hand) => hand.length)) {
    G.phase = "lay";
    G.turn = newTurn(G.turn.number + 1, (G.turn.seat + 1) % G.hands.length);
    G.deadline = time(TURN_MILLISECONDS);
  } else {
    G.phase = "over";
    G.banked = G.nectar.map((pile) => pile.reduce((sum, card) => sum + card, 0));
  }
}

function settle(G, cards) {
  if (!giveUp(G, G.payer, cards)) return INVALID_MOVE;
  G.garden.push(...cards);
  G.payer = null;
  G.phase = "cheat";
  if (G.turn.caught) endTurn(G);
}

const isActive = (G, playerID, phase) => G.phase === phase && G.turn.seat === Number(playerID);

function lay({ G, playerID }, { card }) {
  if (!isActive(G, playerID, "lay") || !giveUp(G, G.turn.seat, [card])) return INVALID_MOVE;
  G.turn.laid = card;
  G.phase = "cheat";
  G.deadline = time(TURN_MILLISECONDS);
}

function reach({ G, playerID, random }, { count = 0 }) {
  if (!isActive(G, playerID, "cheat") || G.turn.reach || count > G.garden.length) {
    return INVALID_MOVE;
  }
  const stolen = G.garden.splice(0, count);
  G.hands[G.turn.seat] = [...G.hands[G.turn.seat], ...stolen].sort(ascending);
  Object.assign(G.turn, {
    reach: count ? "steal" : "feint",
    stolen,
    loudness: Math.min(Math.max(count, 1) + random.Die(3) - 1, 4),
    catch_until: time(),
    accused: false,
  });
}

function announce({ G, playerID }) {
  if (!isActive(G, playerID, "cheat")) return INVALID_MOVE;
  G.nectar[G.turn.seat].push(...G.garden.splice(0, G.turn.laid));
  endTurn(G);
}

function accuse({ G, playerID }, { turn: number }) {
  const { turn } = G;
  const accuser = Number(playerID);
  if (G.phase !== "cheat" || number !== turn.number || turn.accused) return INVALID_MOVE;
  if (accuser === turn.seat || !G.hands[accuser].length) return INVALID_MOVE;
  G.accusations_made += 1;
  turn.accused = true;
  turn.caught = turn.stolen_returned = turn.stolen.length > 0;
  giveUp(G, turn.seat, turn.stolen);
  G.garden.push(...turn.stolen);
  G.phase = "penalty";
  G.payer = turn.caught ? turn.seat : accuser;
  if (G.hands[G.payer].length <= PENALTY_CARDS) settle(G, [...G.hands[G.payer]]);
}

function pay({ G, playerID }, { cards }) {
  if (G.payer !== Number(playerID) || cards.length !== PENALTY_CARDS) return INVALID_MOVE;
  return settle(G, cards);
}

function playerView({ G, playerID }) {
  const { turn } = G;
  const active = turn.seat === Number(playerID);
  const unseen = active || turn.stolen_returned ? 0 : turn.stolen.length;
  const hand_sizes = sizes(G.hands);
  hand_sizes[turn.seat] -= unseen;
  return {
    phase: G.phase,
    deal: G.deal,
    turn: turn.number,
    active: turn.seat,
    garden: G.garden.length + unseen,
    hand_sizes,
    nectar_sizes: sizes(G.nectar),
    banked: G.banked,
    laid: active || turn.face_up || turn.caught ? turn.laid : null,
    rustle: turn.loudness,
    catch_until: turn.catch_until,
    accused: turn.accused,
    payer: G.payer,
    deadline: G.deadline,
    hand: G.hands[playerID],
    nectar: G.nectar[playerID],
  };
}

const secret = (move) => ({ move, client: false, redact: true });

module.exports = {
  name: "moth",
  setup,
  playerView,
  moves: {
    lay: secret(lay),
    steal: secret(reach),
    feint: secret(reach),
    announce: secret(announce),
    accuse: secret(accuse),
    pay: secret(pay),
  },
  // Anyone may accuse at any time, so the turn is kept in the state.
  turn: { activePlayers: ActivePlayers.ALL },
  endIf: ({ G }) => (G.phase === "over" ? { scores: G.banked } : undefined),
  // Otherwise every earlier state of the match would be stored with each move.
  disableUndo: true,
};
