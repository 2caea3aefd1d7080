import { toneOf } from "../../../foundry/chat/roll-view.ts";
import { inWords, t } from "../../../foundry/words.ts";
import { bandLabel, bandText } from "../../../engine/labels.ts";
import { scaleOf } from "../../../engine/move-scale.ts";
import type { Move, Outcome } from "../../../engine/move.ts";
import { rulesetOfMove } from "../../../engine/registry.ts";
import { rangeOf, type BandLimit, type Scale } from "../../../engine/scale.ts";
import { button, group, removeButton, toggle, words, type Control } from "./controls.ts";
import { fieldControls } from "./field-controls.ts";
import type { Form } from "./form.ts";
import { outcomeControls } from "./outcome-controls.ts";
import type { DraftPath } from "./draft-path.ts";

const USUAL = ["miss", "partial", "success", "critical"];

function scaleIn({ diceFor }: Form, move: Move): Scale {
  const ruleset = rulesetOfMove(move);
  return scaleOf(move, ruleset, ruleset && diceFor(ruleset.id));
}

/** One box for each band, the best first. One that the dice no longer give stays until it is removed. */
export function bandControls(form: Form): Control[] {
  const { draft } = form;
  const { move } = draft;
  const ruleset = rulesetOfMove(move);
  const scale = scaleIn(form, move);
  const bands = draft.root.at("bands", true);
  const rare = (move.scale ? [] : (ruleset?.scales[0]?.bands ?? [])).filter((band) => band.rare).map(({ id }) => id);
  const rolled = scale.bands.map(({ id }) => id).reverse();
  const shown = [...new Set([...rolled, ...Object.keys(move.bands ?? {})])];
  const nameOf = (id: string): string => inWords(bandLabel(ruleset?.id, id));
  const boxes = shown.map((id) => {
    const place = bands.at<Outcome>(id, true);
    const remove = (): string => (place.set(undefined), draft.moveText(`band-${id}`), "bands");
    const text = words(form, `band-${id}`, t("editor.bandText"), { long: true });
    const range = rolled.includes(id) ? rangeOf(scale, id) : t("editor.neverRolled");
    return group(place.name, `${nameOf(id)} (${range})`, `band band-${toneOf(scale, id)}`, [
      { ...text, placeholder: inWords(bandText(move, ruleset, id)) },
      ...outcomeControls(form, place),
      ...(rare.includes(id) || !rolled.includes(id)
        ? [button(`${place.name}:remove`, t("editor.remove", { what: nameOf(id) }), remove)]
        : []),
    ]);
  });
  const missing = rare
    .filter((id) => !shown.includes(id))
    .map((id) => {
      const place = bands.at(id, true);
      return button(`${place.name}:new`, t("editor.addRare", { band: nameOf(id) }), () => (place.set({}), place.name));
    });
  return [...missing, ...boxes];
}

/** Renaming a band takes its outcome and its text along. */
function bandName({ draft }: Form, limits: DraftPath<BandLimit[]>, index: number): Control {
  const place = limits.at(index).at<string>("id");
  const old = place.get() ?? "";
  const shown = (id: string): string => (USUAL.includes(id) ? t(`band.${id}`) : id);
  const act = (typed: string | boolean): void => {
    const word = String(typed).trim();
    const id = USUAL.find((each) => shown(each) === word) ?? word;
    if (!id || id === old) return;
    const bands = draft.root.at("bands", true);
    const clash = limits.get()?.some((limit, at) => at !== index && [id, old].includes(limit.id));
    place.set(id);
    if (clash || bands.at(id).get()) return;
    bands.at(id, true).set(bands.at(old).get());
    bands.at(old).set(undefined);
    const said = draft.reads(`band-${old}`);
    draft.moveText(`band-${old}`, `band-${id}`);
    // Shipped text belongs to the old name, so it has to become the move's own.
    if (said && !draft.reads(`band-${id}`)) draft.text(`band-${id}`).set(said);
  };
  const choices = USUAL.map((id) => ({ id: shown(id), label: shown(id) }));
  return { kind: "input", name: place.name, label: t("editor.bandName"), value: shown(old), choices, late: true, act };
}

export function scaleControls(form: Form): Control[] {
  const { draft } = form;
  const place = draft.root.at<Scale>("scale");
  const own = toggle(form, place, t("editor.ownDice"), () => scaleIn(form, draft.move));
  if (!place.get()) return [own];
  const limits = place.at<BandLimit[]>("bands", true);
  const all = limits.get() ?? [];
  const rows = all.map(({ id, from }, index) => {
    const limit = limits.at(index);
    const remove = (): string => {
      limit.set(undefined);
      if (!index && all.length > 1) limit.at("from").set(undefined);
      return `${limits.name}:new`;
    };
    return group(limit.name, "", "row", [
      bandName(form, limits, index),
      ...(index || from !== undefined ? fieldControls(form, limit, { from: { kind: "whole" } }) : []),
      removeButton(limit.name, inWords(bandLabel(undefined, id)), remove),
    ]);
  });
  const add = (): string => {
    const id = USUAL.findLast((each) => !all.some((limit) => limit.id === each)) ?? draft.freshId() + all.length;
    limits.set([...all, all.length ? { id, from: (all.at(-1)?.from ?? 4) + 3 } : { id }]);
    return limits.at(all.length).name;
  };
  return [
    own,
    group(place.name, t("editor.ownDice"), "nested bare", [
      ...fieldControls(form, place, { dice: { kind: "formula" } }),
      ...rows,
      button(`${limits.name}:new`, t("editor.addBand"), add),
    ]),
  ];
}
