import { whyCannotAct } from "../../../engine/can-act.ts";
import { registerFeature } from "../../../engine/feature.ts";
import { say, type Text } from "../../../engine/text.ts";
import { clockEffect } from "./clock.ts";
import { ownParty, PACES, partyOf, POSITIONS } from "./party.ts";

export type * from "./party.ts";
export * from "./clock.ts";

declare module "../../../engine/move.ts" {
  interface Occasion {
    /** The party has at least `members` (by default 1) in this position who can act. */
    position?: string;
    members?: number;
    pace?: string;
  }
}

const named = (group: string, ids: readonly string[]) => (): { id: string; label: Text }[] =>
  ids.map((id) => ({ id, label: say(`party.${group}.${id}`) }));

registerFeature({
  id: "party",
  isOn: (ruleset) => ruleset.party !== undefined,
  rulesetFields: { party: { kind: "group", fields: { clocks: { kind: "many", each: { kind: "id" } } } } },
  textSlots: ({ party }) => (party?.clocks ?? []).map((id) => `clock-${id}`),
  effects: [clockEffect],
  occasion: {
    fields: {
      position: { kind: "id", suggests: named("position", POSITIONS) },
      members: { kind: "natural" },
      pace: { kind: "id", suggests: named("pace", PACES) },
    },
    holds({ position, members = 1, pace }, { world, actor }) {
      const party = partyOf(world, actor.uuid)?.system;
      const placed = (party?.members ?? []).filter((member) => {
        const sheet = member.position === position && world.actor(member.uuid);
        return sheet && !whyCannotAct(sheet);
      }).length;
      return (!position || placed >= members) && (!pace || pace === party?.pace);
    },
  },
  groupOf: (world, actor) =>
    ownParty(world, actor.uuid)?.system.members?.flatMap(({ uuid }) => world.actor(uuid) ?? []),
});
