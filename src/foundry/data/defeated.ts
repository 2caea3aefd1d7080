import { reasonOf, warn } from "../notify.ts";
import { say } from "../../engine/text.ts";
import { NpcData } from "./npc-data.ts";
import { addState } from "./state-effects.ts";

type Owner = Actor.Implementation;
type Written = foundry.abstract.Document.Any;

/** The id of the effect that marks an NPC at 0 health. A mark made by hand has another, and is left alone. */
const MARK = "tiradaDefeated00";

/** Added to a write's options: the tab that wrote, which alone sets the mark, and the NPCs that had health before. */
interface Watched {
  tiradaDefeat?: { tab: string; standing: string[] };
}

const tab = foundry.utils.randomID();

/** Each actor's latest write of the mark. The next waits for it, as an undo can arrive before the mark is saved. */
const markings = new WeakMap<Owner, Promise<void>>();

function isDown({ system }: Owner): boolean {
  return system instanceof NpcData && system.resources.hp?.value === 0;
}

async function writeMark(actor: Owner, fell: boolean): Promise<void> {
  const status = CONFIG.specialStatusEffects.DEFEATED;
  const mark = actor.effects.get(MARK);
  if (!isDown(actor)) await mark?.delete();
  else if (!fell || actor.statuses.has(status)) return;
  else if (mark) await mark.update({ disabled: false });
  else await addState(actor, status, { _id: MARK, flags: { core: { overlay: true } } });
}

/** Unmarks an NPC that has health, and marks one that `fell` to 0. If the write is refused, it only warns. */
export function markDefeated(actor: Owner, fell: boolean): Promise<void> {
  const marking = (markings.get(actor) ?? Promise.resolve())
    .then(() => writeMark(actor, fell))
    .catch((error: unknown) => {
      // Someone else may have brought it down at the same moment.
      if (isDown(actor) === actor.effects.has(MARK)) return;
      warn(say("activeEffect.notMarked", { name: actor.name, cause: reasonOf(error) }));
    });
  markings.set(actor, marking);
  return marking;
}

/** The NPCs whose health a write to a document can change: its actor, and the unlinked tokens that inherit from it. */
function npcsOf(document: Written | null): Owner[] {
  if (!(document instanceof Actor)) return document ? npcsOf(document.parent) : [];
  if (document.type !== "npc" || document.pack) return [];
  const tokens = document.isToken ? [] : game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const copies = tokens.filter(({ actorId, actorLink }) => actorId === document.id && !actorLink);
  return [document, ...copies.flatMap(({ actor }) => actor ?? [])].filter(({ isOwner }) => isOwner);
}

function beforeWrite(document: Written, options: Watched): void {
  const npcs = npcsOf(document);
  if (!npcs.length || document.id === MARK) return;
  // The documents of one request share its options.
  const others = options.tiradaDefeat?.tab === tab ? options.tiradaDefeat.standing : [];
  const standing = npcs.filter((npc) => !isDown(npc)).map(({ uuid }) => uuid);
  options.tiradaDefeat = { tab, standing: [...new Set([...others, ...standing])] };
}

async function afterWrite(document: Written, { tiradaDefeat }: Watched): Promise<void> {
  if (tiradaDefeat?.tab !== tab) return;
  // One at a time, base actor first: a token that inherits the mark needs none of its own.
  for (const npc of npcsOf(document)) await markDefeated(npc, tiradaDefeat.standing.includes(npc.uuid));
}

/** Marks an NPC as defeated when anything takes it to 0 health, an effect included, and unmarks it afterwards. */
export function watchDefeat(): void {
  for (const type of ["Actor", "Item", "ActiveEffect"] as const) {
    Hooks.on(`preUpdate${type}`, (document: Written, _: unknown, options: object) => beforeWrite(document, options));
    Hooks.on(`update${type}`, (document: Written, _: unknown, options: object) => void afterWrite(document, options));
    if (type === "Actor") continue;
    Hooks.on(`preCreate${type}`, (document: Written, _: unknown, options: object) => beforeWrite(document, options));
    Hooks.on(`preDelete${type}`, (document: Written, options: object) => beforeWrite(document, options));
    for (const verb of ["create", "delete"] as const) {
      Hooks.on(`${verb}${type}`, (document: Written, options: object) => void afterWrite(document, options));
    }
  }
}
