/** An actor at an example table, by the stable id of its pack document. */
export interface ExampleActor {
  from: string;
  /** Which player gets this character, counting from 1. A foe has none. */
  player?: number;
  /** One, if left out. */
  tokens?: number;
}

/** Who sits at each shipped rule set's example table. */
const EXAMPLE_TABLES: Record<string, ExampleActor[]> = {
  dungeon: [
    { from: "dungeon.fighter", player: 1 },
    { from: "dungeon.ranger", player: 2 },
    { from: "dungeon.goblin", tokens: 3 },
    { from: "dungeon.ogre" },
  ],
  guardian: [
    { from: "guardian.warden", player: 1 },
    { from: "guardian.mage", player: 2 },
    { from: "guardian.skeleton", tokens: 3 },
  ],
  skills: [
    { from: "skills.nora", player: 1 },
    { from: "skills.idris", player: 2 },
    { from: "skills.mina", player: 2 },
    { from: "skills.tom", player: 1 },
    { from: "skills.guard" },
  ],
  eidos: [
    { from: "eidos.xela", player: 1 },
    { from: "eidos.breo", player: 2 },
    { from: "eidos.uxia", player: 1 },
    { from: "eidos.roi", player: 2 },
    { from: "eidos.sabela", player: 1 },
  ],
};

export function exampleTable(ruleset: string): ExampleActor[] | undefined {
  return Object.hasOwn(EXAMPLE_TABLES, ruleset) ? EXAMPLE_TABLES[ruleset] : undefined;
}
