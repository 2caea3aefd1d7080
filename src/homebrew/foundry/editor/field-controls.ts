import { inWords, t } from "../../../foundry/words.ts";
import { bandLabel } from "../../../engine/labels.ts";
import { scaleOf } from "../../../engine/move-scale.ts";
import type { Outcome } from "../../../engine/move.ts";
import { findMove, rulesetOfMove } from "../../../engine/registry.ts";
import { choicesOf, type Form, type Source } from "./choices.ts";
import { fold, group, words, type Control } from "./controls.ts";
import type { Field } from "./fields.ts";
import { outcomeControls } from "./outcome-controls.ts";
import type { Spot } from "./draft-path.ts";

type Owner = Pick<Spot, "at" | "name">;

/** What was typed where JSON was wanted. It stays in the draft until it is put right. */
class NotJson {
  constructor(readonly typed: string) {}
}

function json(spot: Spot, label: string): Control {
  const value = spot.get();
  const act = (typed: string | boolean): void => {
    try {
      spot.set(String(typed).trim() ? JSON.parse(String(typed)) : undefined);
    } catch {
      spot.set(new NotJson(String(typed)));
    }
  };
  const control: Control = { kind: "text", name: spot.name, label, style: "text", act };
  if (value instanceof NotJson) return { ...control, value: value.typed, problem: t("editor.problem.json") };
  return { ...control, value: JSON.stringify(value) ?? "" };
}

function many(form: Form, spot: Spot<string[]>, label: string, source: Source): Control {
  const boxes = choicesOf(form, source, spot.get()).map(({ id, label }): Control => {
    const act = (on: string | boolean): void => {
      const held = spot.get() ?? [];
      if (on !== held.includes(id)) spot.set(on ? [...held, id] : held.filter((each) => each !== id));
    };
    return { kind: "check", name: `${spot.name}:${id}`, label, value: spot.get()?.includes(id) ?? false, act };
  });
  return group(spot.name, label, "many", boxes);
}

/** An effect's note is an id in the effect, and words in the move's text. */
function note(form: Form, spot: Spot<string>, label: string, needed: boolean): Control {
  const control = words(form, `note-${spot.get() ?? form.draft.freshId()}`, label, { name: spot.name, needed });
  const act = (value: string | boolean): void => {
    if (value && !spot.get()) spot.set(form.draft.freshId());
    const slot = `note-${spot.get()}`;
    words(form, slot, label).act?.(value);
    if (!needed && !form.draft.reads(slot)) spot.set(undefined);
  };
  return { ...control, act };
}

function perBand(
  form: Form,
  owner: Owner,
  spot: Spot,
  label: string,
  { of, each }: Field & { kind: "perBand" },
): Control {
  const id = owner.at<string>(of).get() ?? "";
  const move = form.world.moves.find((move) => move.id === id) ?? findMove(id) ?? { id };
  const ruleset = rulesetOfMove(move);
  const bands = [
    ...scaleOf(move, ruleset)
      .bands.map((band) => band.id)
      .reverse(),
    ...Object.keys(spot.get() ?? {}),
  ];
  const fields = [...new Set(bands)].map((band) =>
    control(form, spot, band, each, inWords(bandLabel(ruleset?.id, band))),
  );
  return group(spot.name, label, "nested", fields);
}

function control(form: Form, owner: Owner, key: string, field: Field, label: string): Control {
  const needed = field.needed === true;
  const spot = owner.at(key, needed || field.kind === "json");
  const { name } = spot;
  const value = spot.get();
  const typed = (text: string | boolean): void => spot.set(text || undefined);
  const blank = needed && value === undefined && { problem: t("editor.problem.blank") };
  switch (field.kind) {
    case "check":
      return { kind: "check", name, label, value: value === true, act: typed };
    case "number": {
      const act = (text: string | boolean): void => spot.set(text === "" ? undefined : Number(text));
      const number: Control = { kind: "input", type: "number", style: "number", name, label, act, ...blank };
      if (Number.isNaN(value)) return { ...number, value: "", problem: t("editor.problem.number") };
      return { ...number, value: String(value ?? "") };
    }
    case "formula":
      return { kind: "input", name, label, value: String(value ?? ""), act: typed };
    case "id":
      return {
        kind: "input",
        name,
        label,
        value: String(value ?? ""),
        choices: choicesOf(form, field.of),
        act: typed,
        ...blank,
      };
    case "select": {
      const choices = choicesOf(form, field.of, value === undefined ? [] : [String(value)]);
      if (!needed || blank) choices.unshift({ id: "", label: field.none ? t(`editor.choice.${field.none}`) : "—" });
      const own = field.of === "options" || field.of === "answers";
      const gone = own && value !== undefined && !choicesOf(form, field.of).some(({ id }) => id === value);
      const problem = gone ? { problem: t("editor.problem.gone") } : blank;
      return { kind: "select", name, label, value: String(value ?? ""), choices, act: typed, ...problem };
    }
    case "many":
      return many(form, spot as Spot<string[]>, label, field.of);
    case "note":
      return note(form, spot as Spot<string>, label, needed);
    case "json":
      return json(spot, label);
    case "group":
      return group(name, label, "nested", fieldControls(form, spot, field.fields));
    case "outcome":
      return group(name, label, "nested", outcomeControls(form, spot as Spot<Outcome>));
    case "perBand":
      return perBand(form, owner, spot, label, field);
  }
}

/** The controls for an object's properties: the usual ones, then a fold with the rare. */
export function fieldControls(
  form: Form,
  owner: Owner,
  fields: Record<string, Field>,
  more: Control[] = [],
): Control[] {
  const entries = Object.entries(fields);
  const controls = (rare: boolean): Control[] =>
    entries
      .filter(([, field]) => rare === (field.rare ?? false))
      .map(([key, field]) => control(form, owner, key, field, t(`editor.field.${field.label ?? key}`)));
  const rare = [...controls(true), ...more];
  const used = entries.some(([key, field]) => field.rare && owner.at(key).get() !== undefined);
  return [
    ...controls(false),
    ...(rare.length ? [fold(`${owner.name}:more`, t("editor.more"), "more", used, rare)] : []),
  ];
}
