import { characterRulesets, findRuleset, listRulesets } from "../engine/registry.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { textOf } from "../engine/text.ts";
import { inWords, t } from "./words.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "tirada.ruleset": string;
    "tirada.confirmEffects": boolean;
    "tirada.hideNames": boolean;
    /** Each rule set that has a choice of dice has one of these. */
    [dice: `tirada.${string}Dice`]: string;
  }
}

/** Filled in once the languages are loaded and modules have added their rule sets. */
const rulesetChoices: Record<string, string> = {};

export function registerSettings(): void {
  game.settings.register("tirada", "ruleset", {
    name: "TIRADA.setting.ruleset.name",
    hint: "TIRADA.setting.ruleset.hint",
    scope: "world",
    config: true,
    type: String,
    choices: rulesetChoices,
    default: characterRulesets()[0]?.id ?? "",
  });
  game.settings.register("tirada", "confirmEffects", {
    name: "TIRADA.setting.confirmEffects.name",
    hint: "TIRADA.setting.confirmEffects.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register("tirada", "hideNames", {
    name: "TIRADA.names.setting.name",
    hint: "TIRADA.names.setting.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
}

export function listRulesetChoices(): Record<string, string> {
  for (const id in rulesetChoices) if (!findRuleset(id)) Reflect.deleteProperty(rulesetChoices, id);
  for (const ruleset of characterRulesets()) rulesetChoices[ruleset.id] = inWords(textOf(ruleset, "name"));
  return rulesetChoices;
}

/** The rule set that new characters get. If the chosen one has gone, it is the first that characters can play. */
export function worldRuleset(): Ruleset | undefined {
  return findRuleset(game.settings.get("tirada", "ruleset")) ?? characterRulesets()[0];
}

function diceKey(ruleset: string): `${string}Dice` {
  return `${ruleset}Dice`;
}

/** Gives each rule set that has a choice of dice a setting. Modules must have added theirs by now. */
export function registerDiceSettings(): void {
  for (const ruleset of listRulesets().filter(({ scales }) => scales.length > 1)) {
    game.settings.register("tirada", diceKey(ruleset.id), {
      name: t("setting.dice.name", { ruleset: textOf(ruleset, "name") }),
      hint: "TIRADA.setting.dice.hint",
      scope: "world",
      config: true,
      type: String,
      choices: Object.fromEntries(ruleset.scales.map(({ dice }) => [dice, dice])),
      default: ruleset.scales[0]?.dice ?? "",
      onChange: redrawSheets,
    });
  }
}

export function removeDiceSetting(ruleset: string): void {
  game.settings.settings.delete(`tirada.${diceKey(ruleset)}`);
}

export function redrawSheets(): void {
  for (const app of foundry.applications.instances.values()) if ("document" in app) void app.render();
}

/** The dice that the table has chosen for a rule set, where there is a choice. */
export function diceFor(id: string): string | undefined {
  const scales = findRuleset(id)?.scales ?? [];
  if (scales.length < 2 || !game.settings.settings.has(`tirada.${diceKey(id)}`)) return undefined;
  const chosen = game.settings.get("tirada", diceKey(id));
  return scales.find(({ dice }) => dice === chosen)?.dice;
}
