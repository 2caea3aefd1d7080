import { currentWorld, snapshotOf } from "../../../foundry/data/snapshot-of.ts";
import { shownName } from "../../../foundry/data/shown-name.ts";
import { byName, inWords, listed, t } from "../../../foundry/words.ts";
import { findRuleset } from "../../../engine/registry.ts";
import { refuse } from "../../../engine/rules-error.ts";
import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { textOf } from "../../../engine/text.ts";
import { checkOf, skillIn } from "../rules/check-start.ts";
import { skillRulesetOf } from "../rules/skill-rules.ts";
import { readTask, skillOptions, taskFields } from "./check-form.ts";
import { canCheck, requestOf, wholeParty, type RequestOptions } from "./request-of.ts";
import { opponentIn } from "./roll-check.ts";
import type { DialogField, DialogOption, DialogValues } from "../../../engine/roll-members.ts";
import { RollDialog } from "../../../foundry/roll/roll-dialog.ts";
import { actorOf, movesHeld } from "../../../foundry/roll/roller.ts";

function moveOptions(characters: ActorSnapshot[]): DialogOption[] {
  const moves = characters.flatMap(({ uuid, system }) => [
    ...(findRuleset(system.ruleset)?.moves ?? []),
    ...movesHeld(actorOf(uuid)).filter(({ basedOn }) => !basedOn),
  ]);
  return [...new Map(moves.map((move) => [move.id, inWords(textOf(move, "name"))]))]
    .map(([value, name]) => ({ value, name, label: name }))
    .sort(byName());
}

/** Lets the GM say who rolls what. The selected tokens, or else the whole party, come ticked. */
export async function askRequest(options: RequestOptions): Promise<RequestOptions | undefined> {
  const world = currentWorld();
  const selected = (canvas?.tokens?.controlled ?? []).flatMap(({ actor }) =>
    actor?.type === "character" ? [actor] : [],
  );
  const named = (options.actors ?? selected).map((actor) => snapshotOf(actorOf(actor)));
  const ticked = (named.length ? named : wholeParty()).map(({ uuid }) => uuid);
  const everyone = [
    ...new Map([...named, ...wholeParty(), ...world.characters()].map((each) => [each.uuid, each])).values(),
  ];
  const checks = everyone.some((each) => skillRulesetOf(each));
  const rollable = [
    ...skillOptions(world, undefined, false)
      .filter(({ value }) => everyone.some((each) => canCheck(each, value)))
      .map((each) => ({ ...each, value: checkOf(each.value) })),
    ...moveOptions(everyone),
  ];
  const what = options.skill
    ? checkOf(options.skill)
    : (options.move ?? rollable[0]?.value ?? refuse("request.nobody"));
  if (!rollable.some(({ value }) => value === what)) {
    // Throws if there is no such roll, and otherwise keeps the caller's choice among the options.
    rollable.push({ value: what, label: inWords(requestOf(options).name) });
  }
  const { opponent: _, ...rest } = options;
  const opponent = opponentIn(options, ticked);
  const task = { ...rest, ...(opponent && { opponent }) };

  const read = (values: DialogValues): RequestOptions => {
    const { skill: _skill, move: _move, attribute, ...chosen } = readTask(task, values);
    const skill = skillIn(values.what ?? "");
    // Those who cannot make the roll are left out, even if they are ticked. The preview names the rest.
    const able = (each: ActorSnapshot): boolean =>
      skill ? canCheck(each, skill) : !findRuleset(each.system.ruleset)?.actorType;
    return {
      ...chosen,
      ...(skill ? { skill } : { move: values.what ?? "" }),
      ...(attribute && values.what === what && { attribute }),
      opponent: chosen.opponent ?? null,
      actors: everyone.filter((each, index) => values[`who${index}`] && able(each)).map(({ uuid }) => uuid),
      note: values.note ?? "",
    };
  };
  const values = await RollDialog.ask({
    title: t("request.start"),
    fields: [
      { name: "what", label: t("request.what"), type: "select", value: what, options: rollable },
      { name: "note", label: t("request.note"), type: "text", value: options.note },
      ...everyone.map((each, index): DialogField => ({
        name: `who${index}`,
        label: shownName(each),
        type: "check",
        value: ticked.includes(each.uuid),
      })),
      ...(checks ? taskFields(world, task, "") : []),
    ],
    preview(current) {
      const { who } = requestOf(read(current));
      return {
        notes: [t("request.asking", { names: listed(who.map((each) => shownName(each))) })],
        action: t("request.ask"),
        needed: true,
      };
    },
  });
  return values && read(values);
}
