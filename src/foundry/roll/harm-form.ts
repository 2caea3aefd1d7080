import { shownName } from "../data/shown-name.ts";
import { inWords, listed, t } from "../words.ts";
import { lastingModifiers } from "./before-roll.ts";
import { modeField, readMode, readRollMode, rollModeField } from "./common-fields.ts";
import type { DialogValues } from "../../engine/roll-members.ts";
import { RollDialog, type RollForm } from "./roll-dialog.ts";
import { prepareHarm, type HarmOptions } from "./prepare-harm.ts";

function readHarmForm(options: HarmOptions, values: DialogValues): HarmOptions {
  const { name, formula, pierce, mode } = values;
  return { ...options, name, formula, pierce: Boolean(pierce), mode: readMode(mode), rollMode: readRollMode(values) };
}

function harmForm(options: HarmOptions): RollForm {
  const usual = prepareHarm({ ...(!options.actor && { formula: "1d6" }), ...options, targets: [] });
  return {
    title: [usual.actor && shownName(usual.actor), inWords(usual.name)].filter(Boolean).join(": "),
    fields: [
      { name: "name", label: t("harm.name"), type: "text", value: options.name, placeholder: inWords(usual.name) },
      { name: "formula", label: t("damage.title"), type: "text", value: usual.damage.formula },
      modeField("mode", t("dialog.damageMode"), options.mode),
      { name: "pierce", label: t("way.pierce"), type: "check", value: usual.damage.pierce },
      rollModeField(options.rollMode ?? "publicroll"),
    ],
    preview(values) {
      const start = prepareHarm(readHarmForm(options, values));
      const names = listed(start.targets.map((target) => shownName(target)));
      return {
        formula: start.damage.formula,
        modifiers: lastingModifiers(start),
        notes: [names ? t("dialog.targets", { names }) : t("dialog.noTarget")],
        action: t("dialog.roll"),
      };
    },
  };
}

export async function askHarm(options: HarmOptions): Promise<HarmOptions | undefined> {
  const values = await RollDialog.ask(() => harmForm(options));
  return values && readHarmForm(options, values);
}
