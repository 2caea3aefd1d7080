import type { ActorData } from "../../../engine/actor-snapshot.ts";
import type { ActorType } from "../../../foundry/data/feature-types.ts";
import { findActor } from "../../../foundry/data/find-actor.ts";
import { icon } from "../../../foundry/icons.ts";
import { POSITIONS, usualClocks } from "../rules/party.ts";
import {
  bookkeeping,
  choice,
  flag,
  keyed,
  text,
  whole,
  type Bookkeeping,
  type TextField,
  type WholeField,
} from "../../../foundry/data/fields.ts";

type ClockField = foundry.data.fields.SchemaField<{
  name: TextField;
  value: WholeField;
  max: WholeField;
  secret: ReturnType<typeof flag>;
}>;

type PartySchema = Bookkeeping & {
  members: foundry.data.fields.ArrayField<foundry.data.fields.SchemaField<{ uuid: TextField; position: TextField }>>;
  pace: TextField;
  clocks: foundry.data.fields.TypedObjectField<ClockField>;
  notes: foundry.data.fields.HTMLField;
};

export const CLOCK_SEGMENTS = 6;

declare module "../../../foundry/data/feature-types.ts" {
  interface ActorModels {
    party: typeof PartyData;
  }
}

export class PartyData extends foundry.abstract.TypeDataModel<PartySchema, Actor.Implementation> {
  static override defineSchema(): PartySchema {
    const { ArrayField, HTMLField, SchemaField } = foundry.data.fields;
    const clock = { name: text(), value: whole(), max: whole(CLOCK_SEGMENTS, 1), secret: flag() };
    return {
      ...bookkeeping(),
      members: new ArrayField(new SchemaField({ uuid: text(), position: choice(...POSITIONS) })),
      pace: choice("fast", "slow", "running"),
      clocks: keyed(new SchemaField(clock)),
      notes: new HTMLField(),
    };
  }
}

export const partyType: ActorType = {
  model: PartyData,
  icon: icon("party"),
  counters: ["clocks"],
  defaults() {
    const clocks = usualClocks().map((id) => [id, { name: "", value: 0, max: CLOCK_SEGMENTS, secret: false }] as const);
    return {
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
      ...(clocks.length && { system: { clocks: Object.fromEntries(clocks) } }),
      prototypeToken: { actorLink: true, displayName: CONST.TOKEN_DISPLAY_MODES.HOVER, sight: { enabled: true } },
    };
  },
};

/** A member who has been deleted holds no position. */
export function forgetDeletedMembers(system: ActorData, { type }: Actor.Implementation): void {
  if (type === "party") system.members = (system.members ?? []).filter(({ uuid }) => findActor(uuid));
}
