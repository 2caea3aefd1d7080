import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulesetOfMove, unregisterRuleset } from "../../src/engine/registry.ts";
import { textOf } from "../../src/engine/text.ts";
import {
  checkMove,
  checkRuleset,
  findMove,
  findRuleset,
  inEnglish,
  moveOdds,
  parseMoves,
  readHomebrew,
  registerRuleset,
  RulesError,
  shippedRulesets,
  writeHomebrew,
} from "../../src/rules.ts";
import { generated } from "../../tools/generated.ts";
import { root } from "../../tools/paths.ts";
import { propertyTest } from "./property-test.ts";

const file = (name) => readFileSync(path.join(root, name), "utf8");
const heist = file("examples/heist.yaml");
const FORMATS = ["yaml", "json"] as const;

function refusal(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(RulesError);
    expect(inEnglish(error.reason)).toBe(error.message);
    expect(error.message).not.toMatch(/homebrew\.\w/);
    return error.message;
  }
  return "accepted";
}
const reading = (input, name?) => refusal(() => readHomebrew(input, name));

test.each(Object.entries(generated))("%s is up to date (npm run generate)", (name, make) => {
  expect(JSON.parse(file(name))).toEqual(make());
});

test.each(readdirSync(path.join(root, "examples")).filter((name) => name.endsWith(".yaml")))(
  "%s reads with no warning, named or pasted",
  (name) => {
    const read = readHomebrew(file(`examples/${name}`), name);
    expect(read.warnings).toEqual([]);
    expect(readHomebrew(file(`examples/${name}`))).toEqual(read);
  },
);

test("the heist example plays with its own dice and bands", ({ onTestFinished }) => {
  registerRuleset(readHomebrew(heist).ruleset);
  onTestFinished(() => unregisterRuleset("heist"));
  expect(moveOdds({ move: "heist.crack" })).toEqual({ blown: 28 / 64, messy: 26 / 64, clean: 10 / 64 });
});

test("parseMoves gives its warnings in English", () => {
  expect(parseMoves("id: world.bare").warnings).toEqual(["world.bare has no text for: name."]);
  expect(parseMoves("When you jump, roll+DEX. On a 10+, you land well. On a 7-9, you land.").moves[0].adds).toEqual([
    "dex",
  ]);
});

describe.each(FORMATS)("a round trip through %s", (format) => {
  const again = (homebrew) => readHomebrew(writeHomebrew(homebrew, format));

  test.each(shippedRulesets)("keeps the $id rule set and each of its moves", (ruleset) => {
    const moves = [...ruleset.moves, ...(ruleset.actions ?? [])];
    expect(again({ ruleset, moves })).toEqual({ ruleset, moves, spells: [], warnings: [] });
  });

  test("keeps a shipped move's text when its id is changed in the file", () => {
    const text = writeHomebrew({ moves: [findMove("dungeon.melee")] }, format).replace("dungeon.melee", "world.mine");
    const [move] = readHomebrew(text).moves;
    expect([move.id, textOf(move, "name")]).toEqual(["world.mine", { key: "dungeon.melee.name" }]);
  });

  test("makes a rule set of its own from a shipped one whose id is changed", ({ onTestFinished }) => {
    const guardian = findRuleset("guardian");
    const { ruleset, warnings } = readHomebrew(
      writeHomebrew({ ruleset: guardian }, format).replace("guardian", "mine"),
    );
    registerRuleset(ruleset);
    onTestFinished(() => unregisterRuleset("mine"));
    expect(warnings).toEqual([]);
    expect(textOf(ruleset, "attribute-str")).toEqual({ key: "guardian.attribute-str" });
    expect(textOf(findMove("mine.fight"), "name")).toEqual({ key: "guardian.fight.name" });
    expect(rulesetOfMove(findMove("mine.fight"))).toBe(ruleset);
    expect([ruleset.downed, ruleset.states[0].calls, findMove("mine.fight").bands.miss.effects[0].answer]).toEqual([
      "mine.unconscious",
      "mine.standFirm",
      "mine.intervene",
    ]);
    expect(again({ ruleset }).ruleset).toEqual(ruleset);
    expect(again({ ruleset: { ...guardian, id: "mine" } }).ruleset).toEqual(ruleset);
  });

  propertyTest("keeps any text and any module's data", (share) => {
    const awkward = fc.constantFrom(
      ..."\n\r\t \0\x1a\x85\u2028\ufeff:#-'\"\\*&!|>%@`{[",
      "---",
      "null",
      "1e3",
      "<<",
      "İ",
      "long ".repeat(12),
    );
    const words = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: awkward }));
    const data = fc
      .oneof(fc.dictionary(words, words), fc.jsonValue({ maxDepth: 3 }))
      .map((value) => JSON.parse(JSON.stringify(value)))
      .filter((value) => !JSON.stringify(value).includes("__proto__"));
    const shipped = fc.constantFrom(...shippedRulesets.flatMap(({ moves }) => moves));
    const property = fc.property(shipped, words, words, data, (base, name, description, data) => {
      const effects = [{ type: "custom", kind: "module.kind", data }];
      const moves = [{ ...base, id: "world.x", basedOn: base.id, effects, text: { no: { name, description } } }];
      const spells = [{ name: `${name}.`, description, greater: { duration: name } }];
      const read = again({ moves, spells });
      expect([read.moves, read.spells]).toEqual([moves, spells]);
    });
    fc.assert(property, { seed: 6, numRuns: 300 * share });
  });
});

describe("a move that makes no sense", () => {
  const pick = (...from) => ({ pick: { count: 1, from } });
  const scale = (dice, ...bands) => ({ scale: { dice, bands: [{ id: "miss" }, ...bands] } });
  const loop = { effects: [] };
  loop.effects.push({ type: "offer", note: "more", then: loop });
  const ladder = Array.from({ length: 20 }, (_, step) =>
    ["a", "b"].map((side) => [side + step, pick(`a${step + 1}`, `b${step + 1}`)]),
  );

  test.each([
    [{ pick: { count: 3, from: ["a", "b"] } }, "pick.count: This picks 3 from a list of only 2."],
    [{ ...pick("a", "typo"), options: { a: {}, b: {} } }, "pick.from[1]: There is no option “typo”"],
    [
      { ...pick("a"), effects: [{ type: "deal", when: { picked: "b" } }] },
      'effects[0].when.picked: Expected a, but found "b".',
    ],
    [{ ruleset: "dungeon", bands: { critical: {} } }, "bands.critical: Expected one of miss, partial, success"],
    [scale("2d6", { id: "a", from: 10 }, { id: "b", from: 7 }), "scale.bands[2].from: The bands are out of order"],
    [scale("2d6", { id: "a" }), "scale.bands[1].from: Expected a whole number, but found nothing."],
    [scale("50d100"), "scale.dice: 50d100 has too many possible throws"],
    [scale("7"), "scale.dice: Expected dice"],
    [{ effects: [{ type: "deal", formula: "1d6*2" }] }, "effects[0].formula: Cannot read “1d6*2”"],
    [{ effects: [{ type: "explode" }] }, "effects[0].type: Expected one of deal, suffer"],
    [
      { ...pick("a"), options: { a: { effects: [{ type: "offer", note: "n", then: pick("a") }] } } },
      "options.a.effects[0].then.pick.from[0]: The option “a” leads back",
    ],
    [
      { effects: [{ type: "each", then: pick("a") }], options: { a: { effects: [{ type: "each", then: {} }] } } },
      "effects[0]: An effect for each member",
    ],
    [{ ...pick("a0", "b0"), options: Object.fromEntries(ladder.flat()) }, "more than 10000 steps"],
    [loop, "This contains itself"],
    [JSON.parse('{"options":{"__proto__":{}}}'), "options.__proto__: “__proto__” is reserved"],
    [{ options: { constructor: {} } }, "options.constructor: Expected an id"],
    [{ adds: ["__proto__"] }, "adds[0]: Expected an id"],
    [{ adds: "str" }, 'adds: Expected a list, but found "str".'],
    [{ bonus: 1.5 }, "bonus: Expected a whole number, but found 1.5."],
    [{ add: ["str"] }, "add: There is no field “add”"],
  ])("is refused with its path (%#)", (fields, message) => {
    expect(refusal(() => checkMove({ id: "world.x", ...fields }))).toContain(message);
  });
});

test.each([
  ["health: grit", "health: hp", 'line 12: ruleset.health: Expected one of grit, heat, favours, but found "hp".'],
  ["adds: [hands]", "adds: [str]", "ruleset.moves[0].adds[0]: Expected one of nerve, hands, patter"],
  ["id: heist.bluff", "id: other.bluff", "ruleset.moves[1].id: Expected an id that starts with “heist.”"],
  ["id: heist.bluff", "id: heist.crack", "ruleset.moves[1]: “heist.crack” appears twice."],
  ["state: rattled", "state: ratled", "ruleset.moves[2].bands.messy.effects[0].state: Expected one of rattled"],
  ["start: 6", "start: 7", "line 9: ruleset.resources[0].start: Expected a number of at most 6"],
  ["format: 1", "format: 2\nnew: true", "line 2: format: This is in format 2, from a newer Tirada."],
  ["  damage: 1d4", "  damage: 1d4\n  damage: 1d6", "line 14: “damage” appears twice."],
  ["  health", "\thealth", "line 12: This is not valid YAML"],
  ["name: Heist", "name: Heist: the game", "line 29: This is not valid YAML"],
  ["name: Heist", "name: !Heist now", "line 29: This is not valid YAML"],
  ["name: Heist", "name: *Heist*", "line 29: No anchor"],
])("a rule set with %j changed to %j is refused, named or pasted", (from, to, message) => {
  const text = heist.replace(from, to);
  expect(reading(text)).toContain(message);
  expect(reading(text, "h.yaml")).toBe(`h.yaml: ${reading(text)}`);
});

test("checkRuleset leaves its argument alone", () => {
  const copy = { ...findRuleset("dungeon"), id: "mine" };
  expect([checkRuleset(copy).moves[0].id, copy.moves[0].id]).toEqual(["mine.melee", "dungeon.melee"]);
});

test.each([
  ['{\n"id": "world.x",\n}', "line 3: This is not valid JSON. Expected text in straight double quotes"],
  ['{\n"id": "world.x"\n"adds": []}', "line 3: This is not valid JSON. Expected one of “,”, “}”"],
  ['[\n{"id": "world.x"\n', "line 2: This is not valid JSON"],
  ['{"id": "a",\n"adds": ["x"', "line 2: This is not valid JSON. Expected one of “,”, “]”, but found the end"],
  ['{\n“id”: "a"}', "line 2: This is not valid JSON. Expected text in straight double quotes"],
  ['{"id":\n"a\n}', "line 2: This is not valid JSON. Expected text in straight double quotes"],
  ['{"id"\n"a"}', "line 2: This is not valid JSON. Expected “:”"],
  ['{"id": "a",\n"bonus": +1}', "line 2: This is not valid JSON. Expected a value"],
  ['{"id": "a"}\n{"id": "b"}\n]', "line 3: This is not valid JSON. Expected the end of the file"],
  ['{"id": "a"}\n{"id": "b", "bonus": "x"}', "line 2: [1].bonus: Expected a whole number"],
  ['{"id": "a", "adds": ["x",\n]}', "no comma before a closing bracket."],
  ['{"id": "a" // mine\n}', "JSON allows no comments"],
  ['{"id": "a",\n"id": "b"}', "line 2: “id” appears twice."],
  ['[{"id": "a"},\n{"id": "b",\n"bonus": "x"}]', "line 3: [1].bonus: Expected a whole number"],
])("broken JSON %j is never read as prose", (text, message) => {
  expect(reading(text)).toContain(message);
});

test("a move, a list or a rule set needs no file around it", () => {
  expect(readHomebrew('{"id": "world.a"}').moves).toEqual([{ id: "world.a" }]);
  expect(readHomebrew("- id: world.a\n- id: world.b").moves).toHaveLength(2);
  expect(readHomebrew("id: world.a\n---\nid: world.b\n---\n").moves).toHaveLength(2);
  expect(readHomebrew("name: Jab\ndamage: 2", "s.yml").spells).toEqual([{ name: "Jab", damage: "2" }]);
  const { ruleset } = readHomebrew(heist);
  expect(readHomebrew(JSON.stringify(ruleset)).ruleset).toEqual(ruleset);
});

describe("a file saved another way", () => {
  const named = (name) => `id: world.x\ntext:\n  en:\n    name: ${name}\n`;
  const clean = named("Güç “ñ” ığş");

  test.each([
    ["a BOM and CRLF", Buffer.from(`\ufeff${clean.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["UTF-16 with no BOM", Buffer.from(clean, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le").swap16()],
  ])("reads the same with %s", (_how, bytes) => {
    expect(readHomebrew(bytes)).toEqual(readHomebrew(clean));
  });

  test.each([
    ["Windows-1252", "\x93Acci\xf3n\x94 7\x969", "“Acción” 7–9"],
    ["Windows-1254", "G\xfc\xe7 \xfd\xf0\xfe\xdd", "Güç ığşİ"],
  ])("reads %s, and says so", (page, bytes, name) => {
    const { moves, warnings } = readHomebrew(Buffer.from(named(bytes), "latin1"));
    expect(moves[0].text.en.name).toBe(name);
    expect(warnings.map(inEnglish)).toEqual([expect.stringContaining(page)]);
  });

  test("is refused if it is damaged or is not text", () => {
    expect(reading(Buffer.concat([Buffer.from(clean), Buffer.from("# \xf3\n", "latin1")]))).toContain(
      "line 5: The encoding is mixed",
    );
    expect(reading(Buffer.from("PK\x03\x04\x14\0\x08\x08abcdefgh"), "a.docx")).toContain("a.docx: This is not text");
    expect(reading(" \n")).toContain("nothing here");
  });
});

describe("the limits", () => {
  const moves = (count) => JSON.stringify(Array.from({ length: count }, (_, index) => ({ id: `world.m${index}` })));
  const laughs = Array.from(
    { length: 30 },
    (_, step) => `a${step + 1}: &a${step + 1} [*a${step}, *a${step}, *a${step}]`,
  );

  test.each([
    ["size", "é".repeat(1_100_000), "", "2 MB"],
    ["moves", moves(2001), "", "There are 2001 moves and spells, and the limit is 2000."],
    ["JSON nesting", "[".repeat(1_000_000), "", "32 levels"],
    ["YAML nesting", "[".repeat(1_000_000), "a.yaml", "32 levels"],
    ["YAML block nesting", "- ".repeat(500_000), "a.yaml", "32 levels"],
    ["aliases", ["a0: &a0 lol", ...laughs].join("\n"), "a.yaml", "aliases repeat"],
    ["an alias inside its anchor", "moves: &a [*a]", "", "No anchor"],
  ])("refuse too much: %s", (_what, text, name, message) => {
    expect(reading(text, name)).toContain(message);
  });

  test("allow everything below them", () => {
    expect(readHomebrew(moves(2000)).moves).toHaveLength(2000);
    const slots = Array.from({ length: 20_000 }, (_, index) => `    s${index}: *a`);
    const { text } = readHomebrew(["id: world.x", "text:", "  en:", "    name: &a A", ...slots].join("\n")).moves[0];
    expect(Object.keys(text.en)).toHaveLength(20_001);
  });
});

propertyTest("a damaged file is read or refused, and nothing else", (share) => {
  const samples = [
    heist,
    ...FORMATS.map((format) => writeHomebrew({ moves: findRuleset("guardian").moves.slice(0, 3) }, format)),
  ];
  const scrap = fc.string({ unit: fc.constantFrom(...'{}[]:,-"&*!?\n 1', "null", "<<: ", "true"), maxLength: 3 });
  const property = fc.property(fc.constantFrom(...samples), fc.nat(4000), fc.nat(30), scrap, (text, at, cut, added) => {
    refusal(() => readHomebrew(text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut)));
  });
  fc.assert(property, { seed: 6, numRuns: 200 * share });
});

test("a homebrew rule set whose id is changed takes its moves along", () => {
  const { ruleset } = readHomebrew(heist.replace("id: heist", "id: caper"));
  expect(ruleset).toEqual(readHomebrew(heist.replaceAll("heist", "caper")).ruleset);
});

test("the script that a player loads does not reach the readers", () => {
  const reached = new Set(["src/tirada.ts"]);
  for (const name of reached) {
    if (!name.endsWith(".ts")) continue;
    for (const [, target] of file(name).matchAll(/^(?:import|export) (?!type )(?:[^;"]*? from )?"([^"]+)"/gm)) {
      reached.add(target.startsWith(".") ? path.posix.join(path.posix.dirname(name), target) : target);
    }
  }
  expect(reached).toContain("src/games/index.ts");
  expect([...reached].filter((name) => /homebrew\/rules|^(?:zod|yaml|jsonc-parser|entities)/.test(name))).toEqual([]);
});

test("YAML copied from a chat or a web page is read, or its spaces are blamed", () => {
  expect(readHomebrew(`\`\`\`yaml\n${heist}\`\`\`\n`)).toEqual(readHomebrew(heist));
  expect(reading(heist.replace("  health", "\u00a0\u00a0health"))).toContain("line 12: This line has a no-break space");
});

test("JSON copied from a web page is read, with the no-break spaces in its text kept", () => {
  const { moves } = readHomebrew('{\n\u00a0\u00a0"id":\u00a0"world.x", "text": {"en": {"name": "a\\"\u00a0b"}}}');
  expect(moves).toEqual([{ id: "world.x", text: { en: { name: 'a"\u00a0b' } } }]);
});

test("any HTML entity is decoded once, in prose and in another system's item", () => {
  const [html, plain] = ["&Scedil;&Idot; &hearts; a&#150;z R&D &amp;lt; &nosuch;", "Şİ ♥ a–z R&D &lt; &nosuch;"];
  const item = { name: "Jab", type: "move", system: { description: `<p>${html}</p>` } };
  for (const text of [`<h1>Jab</h1><p>When you ${html}, roll+STR.</p>`, JSON.stringify(item)]) {
    expect(Object.values(readHomebrew(text).moves[0].text).flatMap(Object.values).join()).toContain(plain);
  }
});

test("a move's fields are read into one order, however the file has them", () => {
  const [move] = readHomebrew('{"effects": [{"formula": 2, "type": "deal"}], "bonus": 1, "id": "world.x"}').moves;
  expect(JSON.stringify(move)).toBe('{"id":"world.x","bonus":1,"effects":[{"type":"deal","formula":"2"}]}');
});

test("a blank name, a misspelt slot and an absent rule set are pointed out", () => {
  expect(parseMoves('id: world.x\nruleset: Dungeon\ntext: { en: { name: "", triger: When } }').warnings).toEqual([
    "world.x has no text for: name.",
    "world.x has text that is never shown: triger.",
    "world.x is for the rule set “Dungeon”, which is not here.",
  ]);
});

test("a file that is all mistakes is still refused in words", () => {
  expect(reading(JSON.stringify({ id: "a", adds: Array(250_000).fill(1) }))).toContain("adds[0]");
  expect(reading("]".repeat(2_000_000), "a.yaml")).toContain("line 1: This is not valid YAML");
});
