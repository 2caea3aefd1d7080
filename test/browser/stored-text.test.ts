import { beforeAll, expect, test } from "vitest";
import { openTable, type Seat, type Table } from "./table.ts";
import { button, run } from "./verbs.ts";

let table: Table, gm: Seat, player: Seat;

beforeAll(async () => {
  table = await openTable({ table: "skills" });
  gm = await table.join("GM");
  player = await table.join("Player 1", { lang: "es", theme: "light" });
});

/** The GM draws a table's only result. Gives the HTML that is stored. */
async function draw(description: string): Promise<string> {
  const data = { name: "Hazards", formula: "1d1", results: [{ name: "Trouble", range: [1, 1], description }] };
  await run(gm, `RollTable.implementation.create(${JSON.stringify(data)}).then((made) => made.draw()).then(() => {})`);
  await table.idle();
  return run(gm, "game.messages.contents.at(-1).content");
}

const links = (seat: Seat) => seat.card().locator(".tirada-link").allTextContents();

test("a hidden link drawn from a table is each viewer's own, and starts that check after a reload", async () => {
  await gm.say("[[/check stealth 5]]");
  const stored = await draw("<p>[[/check technology 731 hidden]] [[/check lore 731.5 hidden]]</p>");
  expect(stored).not.toMatch(/\b731\b|Ask|\[\[/);
  expect(await links(gm)).toEqual(["Technology (hidden difficulty 731)Ask", expect.stringContaining("not “731.5”")]);

  await player.reload();
  expect(await links(player)).toEqual([
    "Tecnología (dificultad oculta)",
    "Enlace de tirada roto. El DJ puede ver el motivo.",
  ]);
  expect(await player.page.content()).not.toMatch(/\b731\b/);
  await player.press(button(player.card(), "Tecnología"), "Shift+Enter");
  expect(await run(gm, "game.messages.contents.at(-1).system.start")).toMatchObject({
    skill: { id: "technology" },
    task: { difficulty: 731, hidden: true },
  });
});

test("a link that was stored without its source starts nothing, and keeps its difficulty from players", async () => {
  const anchors = `<a data-follow="roll">Lore (hidden difficulty 842)</a><a data-follow="request">Ask</a>`;
  const link = `<span class="tirada tirada-link" data-source="0" data-label="">${anchors}</span>`;
  const content = `<enriched-content enricher="tirada-link">${link}</enriched-content>`;
  await run(gm, `ChatMessage.create(${JSON.stringify({ content })})`);
  await table.idle();
  expect(await links(gm)).toEqual([expect.stringMatching(/hidden difficulty 842.*Draw or post it again/)]);
  expect(await links(player)).toEqual([expect.stringContaining("«Lore» se guardó")]);
  expect(await player.card().locator(".tirada-link a").count()).toBe(0);
});

test("the chart and a shipped page drawn from a table are in each reader's language, and the chart prints", async () => {
  await draw("<p>@TiradaChart</p><p>@TiradaText[skills.rules.links]</p><p>See @TiradaText[eidos.rules.chart]</p>");
  for (const seat of [gm, player]) {
    for (const id of ["skills.rules.links", "eidos.rules.chart"]) {
      const body = await run(seat, `game.i18n.localize("TIRADA.${id}.body")`);
      expect(await seat.card().innerText()).toContain(/<p>([^<]+)/.exec(body)[1].trim());
    }
  }
  await player.page.evaluate("window.print = () => { window.printing = true; }; undefined");
  await button(player.card(), "Imprimir el cuadro").press("Space");
  await expect.poll(() => player.page.evaluate("window.printing")).toBe(true);
});
