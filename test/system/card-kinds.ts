import { duet, evening, plain, sit } from "./play.ts";
import { openTable } from "./table.ts";

const [NORA, XELA] = ["Nora Quill", "Xela"];

/**
 * One card of each kind, for Player 1's `hero`. `post` is called by `poster`, and leaves `option` open to `chooser`.
 * Taking it changes `subject`, and calls for the `dice` on the referee's client.
 */
export const KINDS = [
  {
    kind: "move",
    table: "dungeon",
    hero: "Fighter",
    poster: "one",
    chooser: "one",
    option: "avoid",
    subject: "Ogre",
    dice: { d10: [7] },
    post(seat, options) {
      seat.target("Ogre");
      seat.dice({ d6: [5, 5] });
      return seat.api.rollMove(seat.actor("Fighter"), "dungeon.melee", options);
    },
  },
  {
    kind: "harm",
    table: "dungeon",
    hero: "Fighter",
    poster: "gm",
    chooser: "gm",
    option: "pierce",
    subject: "Fighter",
    post: (seat, options) => seat.api.startHarm({ formula: "1d4+2", targets: [seat.actor("Fighter")], ...options }),
  },
  {
    kind: "check",
    table: "skills",
    hero: NORA,
    poster: "one",
    chooser: "one",
    option: "success",
    subject: NORA,
    post(seat, options) {
      seat.dice({ d6: [1, 2] });
      return seat.api.rollCheck(seat.actor(NORA), "athletics", options);
    },
  },
  {
    kind: "request",
    table: "skills",
    hero: NORA,
    poster: "gm",
    chooser: "gm",
    option: "waive",
    post: (seat) => seat.api.requestRoll({ skill: "athletics", actors: [seat.actor(NORA)] }),
  },
  {
    kind: "turn",
    table: "eidos",
    hero: XELA,
    poster: "one",
    chooser: "one",
    option: "calmCoast",
    subject: XELA,
    faces: [6, 3],
    post(seat, options) {
      seat.dice({ d6: this.faces });
      return seat.api.takeTurn(seat.actor(XELA), options);
    },
  },
  {
    kind: "accident",
    table: "eidos",
    hero: XELA,
    poster: "gm",
    chooser: "one",
    option: "calmCoast",
    subject: XELA,
    faces: [3],
    post(seat, options) {
      seat.dice({ d6: this.faces });
      return seat.api.callAccident(seat.actor(XELA), options);
    },
  },
];

export const kinds = (...names) => KINDS.filter(({ kind }) => names.includes(kind));

/** The GM and both players at the kind's table, and a way to post its card. */
export async function tableFor(kind, open = evening) {
  const seats = await open({ table: kind.table });
  return { ...seats, post: (options, by = kind.poster) => post(seats.table, kind, seats[by], options) };
}

/** The same without Player 2. */
export const duetFor = (kind) => tableFor(kind, duet);

/** The kind's table with these tabs open, in this order. */
export async function tabsFor(kind, ...users) {
  const table = await openTable({
    table: kind.table,
    users: ["GM", { name: "Assistant", role: 3 }, "Player 1", "Player 2"],
  });
  return [table, ...(await sit(table, ...users))];
}

export async function post(table, kind, seat, options) {
  const card = await kind.post(seat, options);
  await table.idle();
  return card;
}

/** All that play can change about an actor. */
export function stateOf(seat, name) {
  const own = ({ system }) => ({ ...plain(system), receipts: [] });
  const actor = seat.actor(name);
  return { ...own(actor), states: seat.states(name).sort(), items: plain(actor.items.contents.map(own)) };
}

export const everyone = (seat) => plain(seat.canvas.tokens.placeables.map(({ name }) => stateOf(seat, name)));

/** The names of the system's hooks that a client hears from now on. */
export function overhear(seat) {
  const heard = [];
  for (const hook of ["roll", "decision", "effect", "undo"]) seat.Hooks.on(`tirada.${hook}`, () => heard.push(hook));
  return heard;
}
