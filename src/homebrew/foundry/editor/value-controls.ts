// The controls for a field that holds one value.
import { t } from "../../../foundry/words.ts";
import type { Field } from "../../../engine/fields.ts";
import { choicesOf, withHeld, type Choice } from "./choices.ts";
import { words, type Control } from "./controls.ts";
import type { DraftPath } from "./draft-path.ts";
import { labelOf, type Form } from "./form.ts";

/** What was typed where JSON was wanted. It stays in the draft until it is put right. */
class NotJson {
  constructor(readonly typed: string) {}
}

export function jsonControl(place: DraftPath, label: string): Control {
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

/** An effect's note is an id in the effect, and words in the move's text. */
function noteControl(form: Form, place: DraftPath, label: string, needed: boolean): Control {
  const slotOf = (id: unknown): string => `note-${String(id)}`;
  const act = (value: string | boolean): void => {
    if (value && !place.get()) place.set(form.draft.freshId());
    const slot = slotOf(place.get());
    words(form, slot, label).act?.(value);
    if (!needed && !form.draft.reads(slot)) place.set(undefined);
  };
  return { ...words(form, slotOf(place.get() ?? form.draft.freshId()), label, { name: place.name, needed }), act };
}

function numberControl(place: DraftPath, input: Control): Control {
  const act = (text: string | boolean): void => place.set(text === "" ? undefined : Number(text));
  const control: Control = { ...input, type: "number", style: "number", act };
  return Number.isNaN(place.get()) ? { ...control, value: "", problem: t("editor.problem.number") } : control;
}

function selectControl(form: Form, field: Field, input: Control, known: Choice[]): Control {
  const held = input.value ? [String(input.value)] : [];
  const choices = withHeld(known, held);
  // An unknown resource or state may be that of a rule set that is not here, but options and answers are the move's own.
  const gone = choices.length > known.length && (field.kind === "option" || field.kind === "answer");
  const none = { id: "", label: field.none ? labelOf(form, "choice", field.none) : "—" };
  return {
    ...input,
    kind: "select",
    choices: field.needed && held.length ? choices : [none, ...choices],
    ...(gone && { problem: t("editor.problem.gone") }),
  };
}

export function valueControl(form: Form, place: DraftPath, field: Field, label: string): Control {
  const needed = field.needed === true;
  const value = place.get();
  const input: Control = {
    kind: "input",
    name: place.name,
    label,
    value: String(value ?? ""),
    act: (entered) => place.set(entered || undefined),
    ...(needed && (value ?? "") === "" && { problem: t("editor.problem.blank") }),
  };
  switch (field.kind) {
    case "flag": {
      const act = (on: string | boolean): void => place.set(needed ? on === true : on || undefined);
      return { kind: "check", name: place.name, label, value: value === true, act };
    }
    case "whole":
    case "natural":
    case "share":
      return numberControl(place, input);
    case "note":
      return noteControl(form, place, label, needed);
    case "json":
      return jsonControl(place, label);
    default: {
      const choices = choicesOf(form, field);
      if (!choices) return input;
      // A dotted id may be that of a module that is off, so it can be typed too.
      return field.kind === "id" && field.dotted ? { ...input, choices } : selectControl(form, field, input, choices);
    }
  }
}
