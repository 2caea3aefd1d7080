import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { root } from "../../tools/paths.ts";
import { sit } from "../system/play.ts";
import { openTable } from "../system/table.ts";
import { checkAndBuild, copyProject } from "./project-copy.ts";

const page = readFileSync(path.join(root, "docs/architecture.md"), "utf8");

test("each function and class that the architecture page names is in the file that it gives", () => {
  const named = [...page.matchAll(/(?:`(\w+)`\s+)?\(`((?:engine|foundry)\/[\w/.-]+)`\)/g)];
  const wrong = named.filter(([, name, file]) => {
    const source = path.join(root, "src", file);
    if (!existsSync(source)) return true;
    return name && !new RegExp(`export [a-z ]+ ${name}\\b`).test(readFileSync(source, "utf8"));
  });
  expect(named.length).toBeGreaterThan(20);
  expect(wrong.map(([text]) => text)).toEqual([]);
});

test(
  "the architecture page's effect, feature and game can be added as it shows, and played",
  { tags: "release", timeout: 600_000 },
  async () => {
    const copy = copyProject();
    const files = page.matchAll(/^```\w+\n(?:\/\/|#|\{\{!) (?:Add to )?([\w/-]+\.\w+).*\n([^]*?)^```/gm);
    for (const [, file, text] of files) {
      mkdirSync(path.dirname(path.join(copy, file)), { recursive: true });
      appendFileSync(path.join(copy, file), text);
    }
    const table = await openTable({ systemDir: await checkAndBuild(copy) });
    const [gm] = await sit(table, "GM");
    const gambler = await gm.Actor.create({ name: "Gambler", type: "character", system: { ruleset: "casino" } });
    async function betSeven() {
      gm.dice({ d6: [3, 4] });
      const card = await gm.api.roll(gambler, "casino.bet");
      await table.idle();
      return card;
    }

    const lost = await betSeven();
    expect(gambler.system.resources.cash.value).toBe(4);
    await gm.undo(lost);
    expect(gambler.system.resources.cash.value).toBe(8);
    await gambler.update({ "system.lucky": true });
    await betSeven();
    expect(gambler.system.resources.cash.value).toBe(10);
  },
);
