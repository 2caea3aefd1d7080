import { registerFeature } from "../../../engine/feature.ts";

export type { Advance, Gear, GearChoice, Playbook } from "./playbook.ts";
export * from "./build.ts";
export { checkPlaybook } from "./check-playbook.ts";

// A playbook is an item that any character can be given, so no rule set has to ask for this.
registerFeature({ id: "playbooks", isOn: (ruleset) => !ruleset.actorType });
