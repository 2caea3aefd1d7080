import { listFeatures } from "../engine/feature.ts";
import { expected } from "../engine/rules-error.ts";
import { addMenus, addSettings } from "./apps/settings/feature-settings.ts";
import { reportFailure, setUpMember } from "./set-up-member.ts";

declare module "../engine/feature.ts" {
  interface Feature {
    /** Its subclasses of `Roll`. Foundry stores a roll by the name of its class, so a name must never change. */
    rollClasses?: (typeof CONFIG.Dice.rolls)[number][];
    /** Runs once, after its settings are registered and before any document is prepared. */
    onInit?(): void;
    /** Runs once, when the world is ready. */
    onReady?(): void;
  }
}

function addRollClasses(classes: typeof CONFIG.Dice.rolls): void {
  if (!Array.isArray(classes)) expected("rollClasses", "a list", classes);
  for (const rollClass of classes) {
    if (!(rollClass?.prototype instanceof Roll)) expected("rollClasses", "subclasses of Roll", rollClass);
    const isTaken = CONFIG.Dice.rolls.some(({ name }) => name === rollClass.name);
    if (isTaken) expected("rollClasses", "a name that no other Roll has", rollClass.name);
    CONFIG.Dice.rolls.push(rollClass);
  }
}

/** Gives Foundry each feature's Rolls, settings and menus, and runs its own set-up. Call it in `init`. */
export function setUpFeatures(): void {
  setUpMember("rollClasses", addRollClasses);
  setUpMember("settings", addSettings);
  setUpMember("menus", addMenus);
  setUpMember("onInit", (onInit) => onInit());
  Hooks.once("ready", () => {
    for (const { id, onReady } of listFeatures()) reportFailure(id, () => onReady?.());
  });
}
