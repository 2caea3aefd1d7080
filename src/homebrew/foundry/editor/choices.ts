import { inWords, t } from "../../../foundry/words.ts";
import { attributeLabel, moveLabel, resourceLabel, stateLabel } from "../../../engine/labels.ts";
import type { Move } from "../../../engine/move.ts";
import { PACES, POSITIONS } from "../../../features/party/rules/party.ts";
import { characterRulesets, rulesetOfMove } from "../../../engine/registry.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { ASPECTS } from "../../../features/spellbook/rules/spellbook.ts";
import { textOf } from "../../../engine/text.ts";
import type { Draft } from "./draft.ts";

export interface Choice {
  id: string;
  label: string;
}

/** What the form needs to know of the world. */
export interface Surroundings {
  /** The table's own moves, which a follow-up may call for. */
  moves: Move[];
  clocks: Choice[];
  /** The kinds of effect that modules have added. */
  kinds: string[];
  diceFor(ruleset: string): string | undefined;
}

export interface Form {
  draft: Draft;
  world: Surroundings;
}

function labelled(ids: readonly string[], label: (id: string) => string): Choice[] {
  return [...new Set(ids)].map((id) => ({ id, label: label(id) || id }));
}

/** The move's own rule set or, if it follows its roller's, all of them. */
function rulesets({ draft }: Form): Ruleset[] {
  const own = rulesetOfMove(draft.move);
  return own ? [own] : characterRulesets().filter(({ moves, attributes }) => moves.length || attributes.length);
}

function attributes({ draft }: Form, ids: string[]): Choice[] {
  return labelled(ids, (id) => inWords(attributeLabel(rulesetOfMove(draft.move)?.id, id, "attribute")));
}

const SOURCES = {
  rulesets: () => characterRulesets().map((each) => ({ id: each.id, label: inWords(textOf(each, "name")) || each.id })),
  attributes: (form) =>
    attributes(
      form,
      rulesets(form).flatMap((each) => each.attributes),
    ),
  adds: (form) => attributes(form, form.draft.move.adds ?? []),
  resources: (form) =>
    labelled(
      rulesets(form).flatMap(({ resources }) => resources.map(({ id }) => id)),
      (id) => inWords(resourceLabel(rulesetOfMove(form.draft.move)?.id, id)),
    ),
  states: (form) =>
    labelled(
      [...rulesets(form), ...characterRulesets()].flatMap(({ states }) => states.map(({ id }) => id)),
      (id) => inWords(stateLabel(id, rulesetOfMove(form.draft.move)?.id)),
    ),
  moves: (form) => {
    const shipped = rulesets(form).flatMap(({ moves, actions = [] }) => [...moves, ...actions].map(({ id }) => id));
    const own = new Map(form.world.moves.map((move) => [move.id, textOf(move, "name")]));
    return labelled([...shipped, ...own.keys()], (id) => inWords(own.get(id) ?? moveLabel(id)));
  },
  lists: (form) => {
    const lists = rulesets(form).flatMap((owner) =>
      Object.keys(owner.lists ?? {}).map((id) => ({ id, label: inWords(textOf(owner, `list-${id}`)) || id })),
    );
    return lists.length ? lists : [{ id: "own", label: t("card.writeMove") }];
  },
  clocks: ({ world }) => [
    { id: "investigation", label: t("clock.investigation") },
    ...world.clocks.filter(({ id }) => id !== "investigation"),
  ],
  kinds: ({ world }) => labelled(world.kinds, (id) => id),
  options: ({ draft }) => labelled(draft.optionIds(), (id) => draft.reads(`option-${id}`) || t("editor.unnamed")),
  answers: ({ draft }) =>
    labelled(draft.move.setup?.answers ?? [], (id) => draft.reads(`setup-${id}`) || t("editor.unnamed")),
  modes: () => labelled(["advantage", "disadvantage"], (id) => t(`mode.${id}`)),
  suggestions: () =>
    labelled(["advantage", "disadvantage", "noAdvantage"], (id) => t(`mode.${id}`) || t("editor.choice.noAdvantage")),
  aspects: () => labelled(ASPECTS, (id) => t(`spellbook.aspect.${id}`)),
  positions: () => labelled(POSITIONS, (id) => t(`party.position.${id}`)),
  paces: () => labelled(PACES, (id) => t(`party.pace.${id}`)),
  headgear: () => labelled(["hood", "helm"], (id) => t(`sheet.headgear.${id}`)),
} satisfies Record<string, (form: Form) => Choice[]>;

/** A named list, or fixed values whose labels are `editor.choice.<value>`. */
export type Source = keyof typeof SOURCES | string[];

/** What can be chosen. A value that is `held` stays on offer even if it is unknown here, so that it is never lost. */
export function choicesOf(form: Form, source: Source, held: string[] = []): Choice[] {
  const known = Array.isArray(source) ? labelled(source, (id) => t(`editor.choice.${id}`)) : SOURCES[source](form);
  const strange = held.filter((id) => !known.some((choice) => choice.id === id));
  return [...known, ...labelled(strange, (id) => id)];
}
