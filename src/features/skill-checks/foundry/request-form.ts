import { currentWorld } from "../../../foundry/data/snapshot-of.ts";
import { shownName } from "../../../foundry/data/shown-name.ts";
import { byName, inWords, listed, t } from "../../../foundry/words.ts";
import { findRuleset } from "../../../engine/registry.ts";
import { refuse } from "../../../engine/rules-error.ts";
import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { textOf } from "../../../engine/text.ts";
import { checkOf, skillIn } from "../rules/check-start.ts";
import { isAttackSkill } from "../rules/attack-skill.ts";
import { check, readTask, skillOptions, taskFields } from "./check-form.ts";
import { canCheck, requestOf, wholeParty, type RequestOptions } from "./request-of.ts";
import { opponentIn } from "./roll-check.ts";
import type { DialogField, DialogOption, DialogValues } from "../../../engine/roll-members.ts";
import { RollDialog, type RollForm } from "../../../foundry/roll/roll-dialog.ts";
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

interface RequestForm extends RollForm {
  read(values: DialogValues): RequestOptions;
}

/** `picked` has the uuids of the characters who come ticked. With none, the whole party does. */
function requestForm(
  options: RequestOptions,
  picked: string[],
  listedAt: Record<string, number>,
  entered: DialogValues,
): RequestForm {
  const world = currentWorld();
  const named = picked.flatMap((uuid) => world.actor(uuid) ?? []);
  const ticked = (named.length ? named : wholeParty()).map(({ uuid }) => uuid);
  const everyone = [
    ...new Map([...named, ...wholeParty(), ...world.characters()].map((each) => [each.uuid, each])).values(),
  ];
  // A character keeps the place that they were first listed at, so that their tick stays theirs when the list changes.
  const box = ({ uuid }: ActorSnapshot): string => `who${(listedAt[uuid] ??= Object.keys(listedAt).length)}`;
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
  const opponent = opponentIn(
    options,
    everyone.filter((each) => entered[box(each)] ?? ticked.includes(each.uuid)).map(({ uuid }) => uuid),
  );
  const task = { ...rest, ...(opponent && { opponent }) };
  const asked = skillIn(entered.what ?? what);
  const mayAttack = opponent !== undefined && entered.opposed !== "" && isAttackSkill(everyone[0], asked ?? "");
  const attack = mayAttack && Boolean(entered.attack ?? options.attack ?? true);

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
      ...(values.attack !== undefined && { attack: Boolean(values.attack) }),
      opponent: chosen.opponent ?? null,
      actors: everyone.filter((each) => values[box(each)] && able(each)).map(({ uuid }) => uuid),
      note: values.note ?? "",
    };
  };
  return {
    read,
    title: t("request.start"),
    fields: [
      { name: "what", label: t("request.what"), type: "select", value: what, options: rollable },
      { name: "note", label: t("request.note"), type: "text", value: options.note },
      ...everyone.map((each): DialogField => ({
        name: box(each),
        label: shownName(each),
        type: "check",
        value: ticked.includes(each.uuid),
      })),
      ...(asked === undefined ? [] : taskFields(world, { attack, ...task }, asked, entered)),
      ...(mayAttack ? [check("attack", t("check.isAttack"), attack)] : []),
    ],
    preview(current) {
      const { who } = requestOf(read(current));
      return {
        notes: [t("request.asking", { names: listed(who.map((each) => shownName(each))) })],
        action: t("request.ask"),
        needed: true,
      };
    },
  };
}

/** Lets the GM say who rolls what. The selected tokens, or else the whole party, come ticked. */
export async function askRequest(options: RequestOptions): Promise<RequestOptions | undefined> {
  const selected = (canvas?.tokens?.controlled ?? []).flatMap(({ actor }) =>
    actor?.type === "character" ? [actor] : [],
  );
  const picked = (options.actors ?? selected).map((actor) => actorOf(actor).uuid);
  const listedAt = {};
  const values = await RollDialog.ask((entered) => requestForm(options, picked, listedAt, entered));
  return values && requestForm(options, picked, listedAt, values).read(values);
}
