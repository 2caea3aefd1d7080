import type { ActorData } from "../../../engine/actor-snapshot.ts";
import { text, type TextField } from "../../../foundry/data/fields.ts";
import { t } from "../../../foundry/words.ts";
import type { Bond } from "../rules/bonds.ts";

type BondFields = {
  /** A shipped bond has a `key`, which translates it until its text is edited. */
  bonds: foundry.data.fields.ArrayField<
    foundry.data.fields.SchemaField<Record<"id" | "with" | "text" | "key", TextField>>
  >;
};

declare module "../../../foundry/data/feature-fields.ts" {
  interface AddedToCharacter extends BondFields {}
}

export function bondFields(): BondFields {
  const { ArrayField, SchemaField } = foundry.data.fields;
  return { bonds: new ArrayField(new SchemaField({ id: text(), with: text(), text: text(), key: text() })) };
}

/** Puts shipped bonds into the viewer's language. An actor that cannot have bonds gets an empty list. */
export function translateBonds(system: Partial<ActorData>): void {
  system.bonds = (system.bonds ?? []).map((bond: Bond & { key?: string }) => ({
    ...bond,
    text: (bond.key && t(bond.key)) || bond.text,
  }));
}
