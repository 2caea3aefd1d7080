import type { Ref } from "../actor-snapshot.ts";
import { isDead } from "../states.ts";
import { moveLabel, resourceLabel, stateLabel } from "../labels.ts";
import { say, type Text } from "../text.ts";
import type { World } from "../world.ts";
import type { Start } from "./card.ts";
import type { CardKind } from "./derive.ts";

/** An edit by hand that calls for a move, as the same change on a card would. */
export interface CallStart extends Start {
  kind: "call";
  actor: Ref;
  move: string;
  /** The level of a state that was gained, or the resource that reached 0, with that fall's place among ledger entries. */
  cause: ({ state: string; id: string } | { health: string }) & { order?: number };
}

export const callCard: CardKind<CallStart> = {
  kind: "call",
  onlyAsks: true,
  title: ({ cause, ruleset }) =>
    "state" in cause
      ? say("call.gained", { state: stateLabel(cause.state, ruleset) })
      : say("call.emptied", { resource: resourceLabel(ruleset, cause.health) }),
  play(play) {
    const { actor, move, cause } = play.card.start;
    const passed = (world: World): Text | undefined => {
      const now = world.actor(actor.uuid);
      const holds =
        "state" in cause ? now?.states.some(({ id }) => id === cause.id) : !now?.system.resources[cause.health]?.value;
      return holds && !(now && isDead(now)) ? undefined : say("call.passed", { title: moveLabel(move) });
    };
    play.askForRoll("calls", { actor: actor.uuid, what: move }, actor, undefined, { passed });
  },
};
