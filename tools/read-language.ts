import path from "node:path";
import { listFiles } from "./list-files.ts";
import { root } from "./paths.ts";
import { readYaml } from "./read-yaml.ts";

/**
 * Every text of one language, by its full dotted key, such as `TIRADA.card.undo` or `TYPES.Actor.npc`.
 * The core's text is in `lang/<code>/`, and a game's or a feature's in `lang/<its name>/<code>/`.
 */
export function readLanguage(code: string, folder = path.join(root, "lang")): Map<string, string> {
  const texts = new Map<string, string>();
  const homes = new Map<string, string>();

  function add(key: string, value: unknown, file: string): void {
    if (typeof value === "object" && value !== null && !Array.isArray(value)) {
      for (const [name, child] of Object.entries(value)) add(`${key}.${name}`, child, file);
      return;
    }
    if (typeof value !== "string") {
      throw new Error(`${file}: ${key} must be text, not ${JSON.stringify(value)}. Put it in quotes.`);
    }
    if (homes.has(key)) throw new Error(`${key} is defined twice: in ${homes.get(key)} and in ${file}.`);
    homes.set(key, file);
    texts.set(key, value.trim());
  }

  for (const name of listFiles(folder, ".yaml").filter((name) => name.split("/").at(-2) === code)) {
    const file = `lang/${name}`;
    const areas = readYaml(path.join(folder, name)) ?? {};
    if (typeof areas !== "object" || Array.isArray(areas)) throw new Error(`${file} must map keys to texts.`);
    for (const [key, value] of Object.entries(areas)) {
      add(/^TYPES(\.|$)/.test(key) ? key : `TIRADA.${key}`, value, file);
    }
  }

  for (const [key, file] of homes) {
    const steps = key.split(".");
    const parent = steps.map((_, end) => steps.slice(0, end).join(".")).find((start) => homes.has(start));
    if (parent) throw new Error(`${parent} is a text in ${homes.get(parent)}, so ${file} cannot put ${key} under it.`);
  }
  return texts;
}
