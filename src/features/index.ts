// Each line registers the rules of one feature.
import "../engine/index.ts";

export * from "./bonds/rules/index.ts";
export * from "./headgear/rules/index.ts";
export * from "./party/rules/index.ts";
export * from "./spellbook/rules/index.ts";
export * from "./skill-checks/rules/index.ts";
