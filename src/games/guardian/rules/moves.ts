import type { Effect, HoldEffect } from "../../../engine/effect.ts";
import type { Move, Outcome, Picks } from "../../../engine/move.ts";

const any = ["str", "dex", "con", "int", "wis", "cha"];
const softMove: Effect = { type: "gmMove", list: "soft" };
const hardMove: Effect = { type: "gmMove", list: "hard" };

export const fatigue: Effect = { type: "state", state: "fatigued" };

function unlessSomeoneHelps(then: Outcome): HoldEffect {
  return { type: "hold", answer: "guardian.intervene", falls: { partial: ["helper"], miss: ["self", "helper"] }, then };
}

const blows = ["push", "precise", "position", "unharmed"];
const hit: Effect[] = [{ type: "deal" }, { type: "suffer", when: { unpicked: "unharmed" } }];

const fight: Move = {
  id: "guardian.fight",
  adds: ["str", "dex"],
  uses: "weapon",
  bands: {
    critical: { pick: { count: 4, from: blows, any: true }, effects: [{ type: "deal" }] },
    success: { pick: { count: 3, from: blows }, effects: hit },
    partial: { pick: { count: 1, from: blows }, effects: hit },
    miss: { effects: [unlessSomeoneHelps({ effects: [{ type: "suffer" }] })] },
  },
  options: {
    push: { when: { attribute: "str" }, effects: [{ type: "boost", formula: "1" }] },
    precise: { when: { attribute: "dex" } },
    position: { pick: { count: 1, from: ["close", "away", "grab"] } },
  },
};

const investigate: Effect = { type: "clock", clock: "investigation" };

const explore: Move = {
  id: "guardian.explore",
  adds: ["wis"],
  setup: { answers: ["unknown", "ahead", "behind"], usual: "unknown" },
  reasons: [
    { id: "vanguard", suggests: "advantage", when: { given: "ahead", position: "vanguard", members: 2 } },
    { id: "rearguard", suggests: "advantage", when: { given: "behind", position: "rearguard", members: 2 } },
    { id: "slow", suggests: "advantage", when: { pace: "slow" } },
    { id: "running", suggests: "disadvantage", when: { pace: "running" } },
    { id: "hood", suggests: "noAdvantage", when: { headgear: "hood" } },
    { id: "helm", suggests: "disadvantage", when: { headgear: "helm" } },
  ],
  bands: {
    success: { effects: [investigate] },
    partial: { effects: [investigate, { type: "prompt", note: "danger", remind: "openly" }] },
    miss: { effects: [{ type: "prompt", note: "ambush", remind: "openly" }] },
  },
};

const chase: Move = {
  id: "guardian.chase",
  adds: ["str"],
  setup: { answers: ["flee", "pursue"] },
  bands: {
    success: {
      effects: [
        { type: "prompt", note: "escaped", when: { given: "flee" } },
        { ...fatigue, when: { given: "flee" } },
        { type: "prompt", note: "caughtUp", when: { given: "pursue" } },
      ],
    },
    partial: { pick: { count: 1, from: ["giveUp", "again"] }, effects: [fatigue] },
    miss: {
      effects: [
        { type: "prompt", note: "caught", when: { given: "flee" } },
        { type: "prompt", note: "lost", when: { given: "pursue" } },
        fatigue,
      ],
    },
  },
  options: { again: { effects: [{ type: "secondEffort", attribute: "con" }] } },
};

const intervene: Move = { id: "guardian.intervene", adds: any, bands: { success: {}, partial: {}, miss: {} } };

const casting: Effect[] = [{ type: "deal" }, { type: "item", change: "forget", when: { unpicked: "keep" } }];

const cast: Move = {
  id: "guardian.cast",
  adds: ["int"],
  uses: "spell",
  reasons: [{ id: "unmastered", suggests: "disadvantage", when: { unmastered: true } }],
  bands: {
    success: { pick: { count: 2, from: ["keep", "greater"] }, effects: [{ type: "deal" }] },
    partial: { pick: { count: 1, from: ["keep", "greater"] }, effects: casting },
    miss: { effects: [{ type: "item", change: "forget" }] },
  },
  options: {
    greater: { pick: { count: 1, from: ["damage", "duration", "targets"] } },
    damage: { effects: [{ type: "greater", aspect: "damage" }] },
    duration: { effects: [{ type: "greater", aspect: "duration" }] },
    targets: { effects: [{ type: "greater", aspect: "targets" }] },
  },
};

const standFirm: Move = {
  id: "guardian.standFirm",
  adds: any,
  minusStates: true,
  bands: {
    success: {},
    partial: { pick: { count: 1, from: ["damaged", "reckless", "stumble"] } },
    miss: { pick: { count: 1, from: ["overcome", "grave"] } },
  },
  options: {
    damaged: { effects: [{ type: "item", change: "wear" }] },
    overcome: { pick: { count: 1, from: ["exhausted", "paralysed"] } },
    exhausted: { effects: [{ type: "state", state: "exhausted" }] },
    paralysed: { effects: [{ type: "state", state: "paralysed" }] },
    grave: { pick: { count: 1, from: ["incapacitated", "unconscious", "dead"] } },
    incapacitated: { once: true, effects: [{ type: "state", state: "incapacitated" }] },
    unconscious: { once: true, effects: [{ type: "state", state: "unconscious" }] },
    dead: { once: true, effects: [{ type: "state", state: "dead" }] },
  },
};

const questions = ["how", "when", "where", "why", "what", "who"];

const deduce: Move = {
  id: "guardian.deduce",
  adds: ["int"],
  bands: {
    success: { pick: { count: 2, from: questions } },
    partial: { pick: { count: 1, from: questions }, effects: [softMove] },
    miss: { effects: [hardMove] },
  },
  options: Object.fromEntries(questions.map((id) => [id, { reveals: true }])),
};

const uncertain: Move = {
  id: "guardian.uncertain",
  adds: any,
  bands: { success: {}, partial: { pick: { count: 1, from: ["cost", "again"] } }, miss: { effects: [hardMove] } },
  options: { cost: { effects: [hardMove] }, again: { effects: [{ type: "secondEffort" }, softMove] } },
};

const surviveOrDie: Outcome = { pick: { count: 1, from: ["survive", "die"] } };
const stable: Outcome = { effects: [{ type: "prompt", note: "stable" }] };

const unconscious: Move = {
  id: "guardian.unconscious",
  bare: true,
  effects: [{ type: "state", state: "unconscious" }],
  bands: {
    success: {
      effects: [{ type: "offer", note: "wake", then: { effects: [{ type: "clear", states: ["unconscious"] }] } }],
    },
    partial: {
      effects: [
        {
          type: "move",
          move: "guardian.uncertain",
          by: "ally",
          note: "firstAid",
          after: { success: stable, partial: stable, miss: surviveOrDie },
        },
      ],
    },
    miss: surviveOrDie,
  },
  options: {
    survive: { effects: [{ type: "prompt", note: "survive" }] },
    die: {
      effects: [
        { type: "state", state: "dead" },
        { type: "prompt", note: "die" },
      ],
    },
  },
};

const setback: Picks = { count: 1, from: ["obstacle", "separated", "harmed", "worse"], by: "gm" };

const risk: Move = {
  id: "guardian.risk",
  adds: any,
  bands: { success: {}, partial: { effects: [unlessSomeoneHelps({ pick: setback })] }, miss: { pick: setback } },
};

const negotiate: Move = {
  id: "guardian.negotiate",
  adds: ["cha"],
  bands: { success: {}, partial: { pick: { count: 1, from: ["catch", "again"] } }, miss: { effects: [hardMove] } },
  options: {
    catch: { effects: [{ type: "prompt", note: "catch", remind: "secretly" }] },
    again: { effects: [{ type: "secondEffort" }] },
  },
};

export const moves = [
  fight,
  explore,
  chase,
  intervene,
  cast,
  standFirm,
  deduce,
  uncertain,
  unconscious,
  risk,
  negotiate,
];
