import { shippedFlags } from "../../data/shipped-text.ts";
import { inWords, t } from "../../words.ts";
import { derivedId } from "../../../engine/derived-id.ts";
import { refuse } from "../../../engine/rules-error.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { textOf } from "../../../engine/text.ts";
import { listFeatures } from "../../../engine/feature.ts";
import { allOrNothing, type Step } from "./all-or-nothing.ts";
import { exampleTable } from "./example-tables.ts";
import type { ExampleActor } from "../../../engine/game.ts";
import { setScene, type Seated } from "./set-scene.ts";
import { shippedDocument } from "./shipped-documents.ts";

/** An example table that is being set. */
export interface ExampleTable {
  ruleset: Ruleset;
  /** The rule set's name, in the GM's language. */
  title: string;
  characters: Actor.Implementation[];
  /** Makes a write, which is taken back if the table cannot be finished. */
  step: Step;
}

declare module "../../../engine/feature.ts" {
  interface Feature {
    /** Adds what it needs to any game's example table, once the actors are there. A table may be set twice. */
    setExampleTable?(table: ExampleTable): Promise<void>;
  }
}

/** The player who gets an example character. With more than two players, characters are dealt out one each in turn. */
function ownerOf(example: ExampleActor, cast: ExampleActor[]): User.Implementation | undefined {
  const players = game.users.filter(({ isGM, role }) => !isGM && role !== CONST.USER_ROLES.NONE);
  if (!example.player) return undefined;
  const turn = players.length > 2 ? cast.filter(({ player }) => player).indexOf(example) : example.player - 1;
  return players[turn % players.length];
}

/** An actor that is in the world already, from an earlier press or imported and not renamed, is left as it is. */
async function seat(step: Step, { from }: ExampleActor, owner?: User.Implementation): Promise<Actor.Implementation> {
  const packed = await shippedDocument("Actor", from);
  const _id = derivedId(`example ${from}`);
  const names = [packed.name, packed._source.name];
  const known =
    game.actors.get(_id) ?? game.actors.find((each) => shippedFlags(each).text === from && names.includes(each.name));
  if (known) return known;
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = { default: NONE, ...(owner?.id && { [owner.id]: OWNER }) };
  const data = { ...game.actors.fromCompendium(packed), _id, ownership };
  const actor = await step(
    packed.name,
    () => Actor.implementation.create(data, { keepId: true }),
    (made) => made.delete(),
  );
  if (owner && !owner.character) {
    await step(
      owner.name,
      () => owner.update({ character: _id }),
      () => owner.update({ character: null }),
    );
  }
  return actor;
}

async function makeDefault(step: Step, { id, actorType }: Ruleset): Promise<void> {
  const current = (): string => game.settings.get("tirada", "ruleset");
  const set = async (value: string): Promise<boolean> => {
    await game.settings.set("tirada", "ruleset", value);
    return current() === value;
  };
  const before = current();
  // The setting is for characters. A rule set with an actor type of its own is not among its choices.
  if (actorType || before === id) return;
  await step(
    t("setting.ruleset.name"),
    () => set(id),
    () => set(before),
  );
}

/** Makes a rule set the world's, and adds whatever is missing of its example table, if it has one. */
export async function setTable(ruleset: Ruleset): Promise<void> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  const cast = exampleTable(ruleset.id);
  const title = inWords(textOf(ruleset, "name"));
  await allOrNothing(async (step) => {
    const seated: Seated[] = [];
    for (const each of cast ?? []) seated.push({ ...each, actor: await seat(step, each, ownerOf(each, cast ?? [])) });
    const characters = seated.filter(({ player }) => player).map(({ actor }) => actor);
    for (const feature of cast ? listFeatures() : [])
      await feature.setExampleTable?.({ ruleset, title, characters, step });
    const show = cast && (await setScene(step, ruleset.id, title, seated));
    await makeDefault(step, ruleset);
    // Last, since it moves every player.
    await show?.();
  });
}
