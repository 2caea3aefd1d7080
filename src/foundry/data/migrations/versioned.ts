import { isNewer, type Stored } from "../../format.ts";
import { warn } from "../../notify.ts";
import { say, type Text } from "../../../engine/text.ts";
import { migrate } from "./migrate.ts";
import type { Subject } from "./steps.ts";

interface Holder {
  name?: string;
  system: unknown;
  parent: Holder | null;
}

/** The members of Foundry's `TypeDataModel` that are built on here. */
export declare class CoreModel {
  static migrateData(source: Stored, ...rest: unknown[]): Stored;
  parent: Holder;
  protected _preCreate(...args: unknown[]): Promise<boolean | void>;
  protected _preUpdate(...args: unknown[]): Promise<boolean | void>;
  protected _preDelete(...args: unknown[]): Promise<boolean | void>;
}

/** Warns of the first of these that a later release stored, and says whether there was one. */
function anyNewer(...holders: (Holder | null)[]): boolean {
  const newer = holders.find((holder) => isNewer(holder?.system));
  const name: Text = newer?.name ?? say("card.theCard");
  if (newer) warn(say("format.newer", { name }));
  return newer !== undefined;
}

/**
 * Makes data models migrate what they are given, and refuse to write what a later release stored. Such a document has
 * lost its unknown fields on being read, so a copy of it is refused too. Its owner may still delete it whole.
 */
export function versioned(models: Partial<Record<Subject, unknown>>): object {
  const entries = Object.entries(models).map(([type, Model]) => {
    class Versioned extends (Model as typeof CoreModel) {
      static override migrateData(source: Stored, ...rest: unknown[]): Stored {
        return super.migrateData(migrate(type as Subject, source), ...rest);
      }

      protected override async _preCreate(...args: unknown[]): Promise<boolean | void> {
        return !anyNewer(this.parent, this.parent.parent) && super._preCreate(...args);
      }

      protected override async _preUpdate(...args: unknown[]): Promise<boolean | void> {
        return !anyNewer(this.parent, this.parent.parent) && super._preUpdate(...args);
      }

      protected override async _preDelete(...args: unknown[]): Promise<boolean | void> {
        return !anyNewer(this.parent.parent) && super._preDelete(...args);
      }
    }
    // Foundry names the class in its validation errors.
    return [type, Object.defineProperty(Versioned, "name", { value: (Model as typeof CoreModel).name })];
  });
  return Object.fromEntries(entries) as object;
}
