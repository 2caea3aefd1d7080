import { inWords, t } from "../../../foundry/words.ts";
import type { Field, Fields } from "../../../engine/fields.ts";
import { bandLabel } from "../../../engine/labels.ts";
import { scaleOf } from "../../../engine/move-scale.ts";
import type { Outcome } from "../../../engine/move.ts";
import { findMove, rulesetOfMove } from "../../../engine/registry.ts";
import { choicesOf, withHeld, type Choice } from "./choices.ts";
import { button, fold, group, removeButton, type Control } from "./controls.ts";
import { DraftPath } from "./draft-path.ts";
import { labelOf, type Form } from "./form.ts";
import { firstValue } from "./start-values.ts";
import { jsonControl, valueControl } from "./value-controls.ts";

type Owner = Pick<DraftPath, "at" | "name">;

/** A form that can also make the controls for an outcome, as the fields of an effect may hold one. */
export interface EffectForm extends Form {
  outcomeControls?(outcome: DraftPath<Outcome>): Control[];
}

function checkboxes(place: DraftPath<string[]>, choices: Choice[]): Control[] {
  return withHeld(choices, place.get() ?? []).map(({ id, label }) => {
    const act = (on: string | boolean): void => {
      const held = place.get() ?? [];
      if (on !== held.includes(id)) place.set(on ? [...held, id] : held.filter((each) => each !== id));
    };
    return { kind: "check", name: `${place.name}:${id}`, label, value: place.get()?.includes(id) ?? false, act };
  });
}

/** A list whose entries are written one by one. */
function rows(form: EffectForm, list: DraftPath<unknown[]>, each: Field, label: string): Control[] {
  const entries = list.get() ?? [];
  const shown = entries.map((_entry, index) => {
    const { path, name, get, set } = list.at(index);
    const numbered = `${label} ${index + 1}`;
    // Emptying an entry's field leaves its row. Only the button removes it.
    const place = new DraftPath(path, get, (value) => set(value ?? ""));
    const remove = removeButton(name, numbered, () => (set(undefined), `${list.name}:new`));
    return group(`${name}:row`, "", "row", [control(form, list, place, { ...each, needed: true }, numbered), remove]);
  });
  const add = (): string => (list.set([...entries, firstValue(form, each) ?? ""]), list.at(entries.length).name);
  return [...shown, button(`${list.name}:new`, t("editor.addEntry", { what: label }), add)];
}

/** One field for each band of a move, the best first. */
function perBand(form: EffectForm, moveId: string, place: DraftPath, each: Field): Control[] {
  const move = form.moves.find(({ id }) => id === moveId) ?? findMove(moveId) ?? { id: moveId };
  const ruleset = rulesetOfMove(move);
  const bands = scaleOf(move, ruleset).bands.map(({ id }) => id);
  return [...new Set([...bands.reverse(), ...Object.keys(place.get() ?? {})])].map((band) =>
    control(form, place, place.at(band), each, inWords(bandLabel(ruleset?.id, band))),
  );
}

function control(form: EffectForm, owner: Owner, place: DraftPath, field: Field, label: string): Control {
  const nested = (children: Control[]): Control => group(place.name, label, "nested", children);
  switch (field.kind) {
    case "many": {
      const choices = choicesOf(form, field.each);
      if (!choices) return nested(rows(form, place as DraftPath<unknown[]>, field.each, label));
      return group(place.name, label, "many", checkboxes(place as DraftPath<string[]>, choices));
    }
    case "byId":
      if (!field.bandsOf) return jsonControl(place, label);
      return nested(perBand(form, owner.at<string>(field.bandsOf).get() ?? "", place, field.each));
    case "group":
      return nested(fieldControls(form, place, field.fields));
    case "outcome":
      return nested(form.outcomeControls?.(place as DraftPath<Outcome>) ?? []);
    default:
      return valueControl(form, place, field, label);
  }
}

/** The controls for an object's fields: the usual ones, then a fold with the rare ones and any `more`. */
export function fieldControls(form: EffectForm, owner: Owner, fields: Fields, more: Control[] = []): Control[] {
  const entries = Object.entries(fields);
  const controls = (rare: boolean): Control[] =>
    entries
      .filter(([, field]) => rare === (field.rare ?? false))
      .map(([key, field]) => {
        const place = owner.at(key, field.needed ?? field.kind === "json");
        return control(form, owner, place, field, labelOf(form, "field", field.label ?? key));
      });
  const rare = [...controls(true), ...more];
  const used = entries.some(([key, field]) => field.rare && owner.at(key).get() !== undefined);
  return [
    ...controls(false),
    ...(rare.length ? [fold(`${owner.name}:more`, t("editor.more"), "more", used, rare)] : []),
  ];
}
