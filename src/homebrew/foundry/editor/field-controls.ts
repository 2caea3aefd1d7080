import { inWords, t } from "../../../foundry/words.ts";
import { bandLabel } from "../../../engine/labels.ts";
import { scaleOf } from "../../../engine/move-scale.ts";
import type { Outcome } from "../../../engine/move.ts";
import { findMove, rulesetOfMove } from "../../../engine/registry.ts";
import { choicesOf, type Form, type Source } from "./choices.ts";
import { fold, group, words, type Control } from "./controls.ts";
import type { Field } from "./fields.ts";
import { outcomeControls } from "./outcome-controls.ts";
import type { DraftPath } from "./draft-path.ts";

type Owner = Pick<DraftPath, "at" | "name">;

/** What was typed where JSON was wanted. It stays in the draft until it is put right. */
class NotJson {
  constructor(readonly typed: string) {}
}

function json(place: DraftPath, label: string): Control {
  const value = place.get();
  const act = (typed: string | boolean): void => {
    try {
      place.set(String(typed).trim() ? JSON.parse(String(typed)) : undefined);
    } catch {
      place.set(new NotJson(String(typed)));
    }
  };
  const control: Control = { kind: "text", name: place.name, label, style: "text", act };
  if (value instanceof NotJson) return { ...control, value: value.typed, problem: t("editor.problem.json") };
  return { ...control, value: JSON.stringify(value) ?? "" };
}

function many(form: Form, place: DraftPath<string[]>, label: string, source: Source): Control {
  const boxes = choicesOf(form, source, place.get()).map(({ id, label }): Control => {
    const act = (on: string | boolean): void => {
      const held = place.get() ?? [];
      if (on !== held.includes(id)) place.set(on ? [...held, id] : held.filter((each) => each !== id));
    };
    return { kind: "check", name: `${place.name}:${id}`, label, value: place.get()?.includes(id) ?? false, act };
  });
  return group(place.name, label, "many", boxes);
}

/** An effect's note is an id in the effect, and words in the move's text. */
function note(form: Form, place: DraftPath<string>, label: string, needed: boolean): Control {
  const control = words(form, `note-${place.get() ?? form.draft.freshId()}`, label, { name: place.name, needed });
  const act = (value: string | boolean): void => {
    if (value && !place.get()) place.set(form.draft.freshId());
    const slot = `note-${place.get()}`;
    words(form, slot, label).act?.(value);
    if (!needed && !form.draft.reads(slot)) place.set(undefined);
  };
  return { ...control, act };
}

function perBand(
  form: Form,
  owner: Owner,
  place: DraftPath,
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
    ...Object.keys(place.get() ?? {}),
  ];
  const fields = [...new Set(bands)].map((band) =>
    control(form, place, band, each, inWords(bandLabel(ruleset?.id, band))),
  );
  return group(place.name, label, "nested", fields);
}

function control(form: Form, owner: Owner, key: string, field: Field, label: string): Control {
  const needed = field.needed === true;
  const place = owner.at(key, needed || field.kind === "json");
  const { name } = place;
  const value = place.get();
  const typed = (text: string | boolean): void => place.set(text || undefined);
  const blank = needed && value === undefined && { problem: t("editor.problem.blank") };
  switch (field.kind) {
    case "check":
      return { kind: "check", name, label, value: value === true, act: typed };
    case "number": {
      const act = (text: string | boolean): void => place.set(text === "" ? undefined : Number(text));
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
      return many(form, place as DraftPath<string[]>, label, field.of);
    case "note":
      return note(form, place as DraftPath<string>, label, needed);
    case "json":
      return json(place, label);
    case "group":
      return group(name, label, "nested", fieldControls(form, place, field.fields));
    case "outcome":
      return group(name, label, "nested", outcomeControls(form, place as DraftPath<Outcome>));
    case "perBand":
      return perBand(form, owner, place, label, field);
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
