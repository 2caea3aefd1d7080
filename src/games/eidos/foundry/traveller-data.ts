import type { ActorType } from "../../../foundry/data/feature-types.ts";
import { tokenDefaults } from "../../../foundry/data/new-actor.ts";
import { icon } from "../../../foundry/icons.ts";
import { eidos, EIDOS, SPECIES } from "../rules/eidos.ts";
import { STORED_WAYS } from "../rules/traveller.ts";
import {
  bookkeeping,
  choice,
  flag,
  text,
  whole,
  type Bookkeeping,
  type TextField,
  type WholeField,
} from "../../../foundry/data/fields.ts";

type CountField = foundry.data.fields.SchemaField<{ value: WholeField }>;

type TravellerSchema = Bookkeeping &
  Record<"ruleset" | "species" | "eido" | "travel" | "conveyance", TextField> &
  Record<"besideSea" | "lar", ReturnType<typeof flag>> & {
    leg: WholeField;
    resources: foundry.data.fields.SchemaField<Record<"light" | "serious" | "mortal", CountField>>;
    animals: foundry.data.fields.ArrayField<foundry.data.fields.SchemaField<{ kind: TextField; modifier: WholeField }>>;
    notes: foundry.data.fields.HTMLField;
  };

declare module "../../../foundry/data/feature-types.ts" {
  interface ActorModels {
    traveller: typeof TravellerData;
  }
}

/** `conveyance` is the id of the item in use. With the state `drifting`, `travel` is the way that the drift interrupts. */
export class TravellerData extends foundry.abstract.TypeDataModel<TravellerSchema, Actor.Implementation> {
  static override defineSchema(): TravellerSchema {
    const { ArrayField, HTMLField, SchemaField } = foundry.data.fields;
    const count = (): CountField => new SchemaField({ value: whole() });
    return {
      ...bookkeeping(),
      ruleset: choice(eidos.id),
      species: choice(...SPECIES),
      eido: choice("otherLand", ...EIDOS.filter((eido) => eido !== "otherLand")),
      besideSea: flag(),
      lar: flag(),
      travel: choice(...STORED_WAYS),
      conveyance: text(),
      leg: whole(),
      resources: new SchemaField({ light: count(), serious: count(), mortal: count() }),
      animals: new ArrayField(new SchemaField({ kind: text(), modifier: whole() })),
      notes: new HTMLField(),
    };
  }
}

export const travellerType: ActorType = {
  model: TravellerData,
  icon: icon("traveller"),
  playable: true,
  defaults: () => ({ prototypeToken: tokenDefaults("player") }),
  tokenAttributes: { bar: [], value: eidos.resources.map(({ id }) => `resources.${id}.value`) },
};
