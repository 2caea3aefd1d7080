import { checkSetting, opponentIn, rollCheck, type CheckOptions } from "../features/skill-checks/foundry/roll-check.ts";
import { castingMove, moveSetting, rollMove } from "../foundry/roll/roll-move.ts";
import { actorOf, rollerOf, type ActorLike } from "../foundry/roll/roller.ts";
import { startHarm } from "../foundry/roll/start-harm.ts";
import { takeTurn } from "../games/eidos/foundry/take-turn.ts";
import { attacksByItself, mayMake } from "../foundry/sheets/actor-view.ts";
import { itemsInOrder } from "../foundry/sheets/item-order.ts";
import { listSkills, ownRuleset, skillRuleset } from "../features/skill-checks/foundry/listed-skills.ts";
import type { Message } from "../foundry/chat/seats.ts";
import { moveOf } from "../foundry/data/move-of.ts";
import { itemSnapshotOf } from "../foundry/data/snapshot-of.ts";
import { icon, moveIcon } from "../foundry/icons.ts";
import { inWords, t } from "../foundry/words.ts";
import type { BandOdds, Rollable, RollOptions } from "./types.ts";
import { throwOf } from "../engine/card/move-start.ts";
import { prepareMove } from "../engine/card/prepare-move.ts";
import { atHand } from "../engine/gear.ts";
import { bandLabel } from "../engine/labels.ts";
import type { Move } from "../engine/move.ts";
import { oddsOfThrow } from "../engine/resolve-move.ts";
import { refuse } from "../engine/rules-error.ts";
import { textOf } from "../engine/text.ts";
import { attackSkill } from "../features/skill-checks/rules/attack-skill.ts";
import { inputOf, isKnown } from "../features/skill-checks/rules/check-start.ts";
import { isFreePass, prepareCheck } from "../features/skill-checks/rules/prepare-check.ts";
import { checkOdds } from "../features/skill-checks/rules/resolve-check.ts";

type Owner = Actor.Implementation;
type Options = RollOptions<Owner>;

/** A rollable, with the move or the skill that it is rolled with, if any, and the options that it sets. */
interface Way extends Rollable {
  move?: Move | undefined;
  skill?: string | undefined;
  sets?: Options;
}

function waysOf(actor: Owner): Way[] {
  const ruleset = ownRuleset(actor);
  const npc = actor.type === "npc";
  const held = (type: string, kind: Way["kind"], more: (item: Item.Implementation) => Partial<Way> | false): Way[] =>
    itemsInOrder(actor, type).flatMap((item) => {
      const rest = more(item);
      return rest ? { id: item.id ?? "", kind, label: item.name, icon: item.img ?? icon(type), ...rest } : [];
    });
  const own = (id: string, kind: Way["kind"], label: string, img: string): Way => ({ id, kind, label, icon: img });
  return [
    ...(actor.type === "traveller" ? [own("turn", "turn", t("traveller.takeTurn"), icon("turn"))] : []),
    ...(npc ? [own("attack", "weapon", t("sheet.attack"), icon("harm"))] : []),
    ...held("move", "move", (item) => ({ move: moveOf(item) })),
    ...(ruleset?.actions ?? []).map((move) => ({
      ...own(move.id, "action", inWords(textOf(move, "name")), moveIcon(move)),
      move,
    })),
    ...held("spell", "spell", ({ id }) => !!ruleset?.spells && { move: castingMove(actor), sets: { item: id ?? "" } }),
    ...held("gear", "weapon", (gear) => {
      const item = itemSnapshotOf(gear);
      const skill = ruleset?.skills && attackSkill(item, ruleset);
      return attacksByItself(gear) && atHand(item) && { skill, sets: { item: item.id, attack: true } };
    }),
    ...listSkills(npc ? skillRuleset(actor) : ruleset, actor)
      .filter(({ level }) => !npc || level !== null)
      .map(({ key, name, img }) => ({ ...own(`skill:${key}`, "skill", name, img), skill: key })),
  ].filter(({ move }: Way) => !move || mayMake(move));
}

function wayFor(actor: Owner, id: string): Way {
  const ways = waysOf(actor);
  const byMove = (key: "id" | "basedOn"): Way | undefined => ways.find(({ move, sets }) => !sets && move?.[key] === id);
  const found = typeof id === "string" && (ways.find((way) => way.id === id) ?? byMove("id") ?? byMove("basedOn"));
  return found || refuse("api.noRollable", { name: actor.name, id: String(id) });
}

function forCheck({ targets, ...options }: Options): CheckOptions {
  return { ...options, ...(targets && { opponent: targets[0] ?? null }) };
}

export function rollables(who: ActorLike): Rollable[] {
  const actor = actorOf(who);
  return actor.isOwner ? waysOf(actor).map(({ id, kind, label, icon }) => ({ id, kind, label, icon })) : [];
}

export async function roll(who: ActorLike, id: string, given: Options = {}): Promise<Message | undefined> {
  const actor = rollerOf(who);
  const { kind, move, skill, sets } = wayFor(actor, id);
  const options = { ...given, ...sets };
  if (move) return rollMove(actor, move, options);
  if (skill) return rollCheck(actor, skill, forCheck(options));
  return kind === "turn" ? takeTurn(actor, options) : startHarm({ ...options, actor });
}

export function odds(who: ActorLike, id: string, given: Options = {}): BandOdds[] {
  const actor = rollerOf(who);
  const { move, skill, sets } = wayFor(actor, id);
  const options = { ...given, ...sets };
  const listed = (bands: [string, number][], ruleset?: string): BandOdds[] =>
    bands.map(([band, chance]) => ({ band, label: inWords(bandLabel(ruleset, band)), chance }));
  if (move) {
    const { roll, ruleset } = prepareMove(moveSetting(actor, move, options.targets), options);
    const chances = roll && oddsOfThrow(throwOf(roll));
    return listed(roll?.scale.bands.map(({ id }) => [id, chances?.[id] ?? 0]) ?? [], ruleset);
  }
  if (!skill) return [];
  const setting = checkSetting(actor);
  const opponent = opponentIn(forCheck(options), [actor.uuid]);
  const start = prepareCheck(setting, skill, { ...options, opponent });
  if (isFreePass(start, setting.actor)) return listed([["success", 1]]);
  if (game.user.isGM) delete start.task.hidden;
  return isKnown(start) ? listed(Object.entries(checkOdds(inputOf(start)))) : [];
}
