import "../../src/games/index.ts";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { z } from "zod";
import { exampleTable } from "../../src/foundry/apps/welcome/example-tables";
import { getProperty } from "../core/objects";
import { listIn } from "../core/stored";
import { defaultTable, listTables, tableFile } from "../list-tables";
import { WORLD_TYPES, type Data, type Source, type WorldData } from "../protocol";
import type { Packages } from "./packages";

const TABLES = fileURLToPath(new URL("../tables/", import.meta.url));

const tableSchema = z.strictObject({
  settings: z.record(z.string(), z.unknown()).default({}),
  /** Seats one of the system's example tables before `actors`. */
  example: z.strictObject({ of: z.string() }).optional(),
  scene: z.boolean().default(true),
  actors: z
    .array(
      z.strictObject({
        from: z.string(),
        owner: z.string().optional(),
        without: z.array(z.string()).default([]),
        linked: z.boolean().default(false),
        tokens: z.int().min(0).default(1),
      }),
    )
    .default([]),
  party: z
    .strictObject({
      name: z.string(),
      img: z.string().optional(),
      /** Each member's position, by the `from` of their row in `actors`. */
      members: z.record(z.string(), z.string()),
      system: z.record(z.string(), z.unknown()).default({}),
    })
    .optional(),
});

/** A folder in `playground/tables` by its name, or the same shape as an object. */
export type TableChoice = string | z.input<typeof tableSchema>;

/** A bare name is a player, except "GM". */
export type UserChoice = string | { name: string; role: number };

const DEFAULT_USERS = ["GM", "Player 1", "Player 2"];

function readTable(choice: TableChoice, tablesDir: string): z.output<typeof tableSchema> {
  let data: unknown = choice;
  if (typeof choice === "string") {
    const names = listTables(tablesDir);
    if (!names.includes(choice)) throw new Error(`There is no table "${choice}". The tables are: ${names.join(", ")}.`);
    data = parse(readFileSync(tableFile(tablesDir, choice), "utf8"));
  }
  const result = tableSchema.safeParse(data);
  if (!result.success) throw new Error(`The table is not valid:\n${z.prettifyError(result.error)}`);
  const { example, actors } = result.data;
  if (!example) return result.data;
  const cast = exampleTable(example.of);
  if (!cast) throw new Error(`The system has no example table for "${example.of}".`);
  const seated = cast.map(({ from, player, tokens = 1 }) => ({
    from,
    tokens,
    without: [],
    linked: Boolean(player),
    ...(player && { owner: `Player ${player}` }),
  }));
  return { ...result.data, actors: [...seated, ...actors] };
}

function idFor(name: string): string {
  return createHash("sha256").update(name).digest("hex").slice(0, 16);
}

export function seedWorld(
  packages: Packages,
  choice?: TableChoice,
  users: UserChoice[] = DEFAULT_USERS,
  tablesDir = TABLES,
): WorldData {
  const table = readTable(choice ?? defaultTable(tablesDir), tablesDir);
  const world = Object.fromEntries(WORLD_TYPES.map((type) => [type, {}])) as WorldData;
  const add = (type: keyof WorldData, key: string, data: Data): Source => {
    const _id = idFor(`${type}.${key}`);
    return (world[type][_id] = { ...data, _id });
  };
  const stableId = (source: Source): unknown => getProperty(source, `flags.${packages.system.id}.text`);

  users.forEach((user) => {
    const { name, role } = typeof user === "string" ? { name: user, role: user === "GM" ? 4 : 1 } : user;
    add("User", name, { name, role });
  });
  for (const [key, value] of Object.entries(table.settings)) add("Setting", key, { key, value: JSON.stringify(value) });

  const packed = packages.packs
    .filter(({ metadata }) => metadata.type === "Actor")
    .flatMap(({ metadata, documents }) => documents.map((source) => ({ source, pack: metadata.id })));
  const tokens = table.actors.flatMap(({ from, owner, without, linked, tokens: count }, row) => {
    const found = packed.find(({ source }) => stableId(source) === from);
    if (!found) throw new Error(`The table asks for the actor "${from}", which is in no pack.`);
    const user = Object.values(world.User).find(({ name }) => name === owner);
    const prototypeToken = { name: found.source.name, ...(found.source.prototypeToken as Data), actorLink: linked };
    const actor = add("Actor", `${row}.${from}`, {
      ...found.source,
      folder: null,
      prototypeToken,
      items: listIn(found.source, "items").filter((item) => !without.includes(String(stableId(item)))),
      ownership: { default: 0, ...(user && { [user._id]: 3 }) },
      _stats: { compendiumSource: `Compendium.${found.pack}.Actor.${found.source._id}` },
    });
    if (user) user.character ??= actor._id;
    return Array.from({ length: count }, (_, index) => ({
      texture: { src: actor.img },
      ...prototypeToken,
      _id: idFor(`Token.${actor._id}.${index}`),
      name: count > 1 ? `${String(actor.name)} ${index + 1}` : actor.name,
      actorId: actor._id,
    }));
  });
  if (table.party) {
    const { members: positions, system, ...party } = table.party;
    const members = Object.entries(positions).map(([from, position]) => {
      const actor = Object.values(world.Actor).find((source) => stableId(source) === from);
      if (!actor) throw new Error(`The party has the member "${from}", who is not among the table's actors.`);
      return { uuid: `Actor.${actor._id}`, position };
    });
    add("Actor", "party", {
      ...party,
      type: "party",
      system: { ...system, members },
      prototypeToken: { name: party.name, actorLink: true },
      items: [],
      effects: [],
      ownership: { default: 3 },
    });
  }
  if (table.scene) add("Scene", "table", { name: "Table", active: true, tokens, ownership: { default: 2 } });
  return JSON.parse(JSON.stringify(world)) as WorldData;
}
