/** @import { EffectKind, PendingRoll, Ruleset } from "tirada/api" */

import { market } from "./market.js";

/**
 * Uses up Air. Whatever the diver lacks comes off their Vigour, twice over.
 * @type {EffectKind<{ air: number }>}
 */
const breathe = {
  id: "salvage.breathe",
  describe: ({ air }) => game.i18n.format("SALVAGE.breathe", { air }),
  steps(actor, { air }) {
    const lacking = Math.max(0, air - (actor.system.resources.air?.value ?? 0));
    return [
      { type: "resource", resource: "air", by: -air },
      { type: "damage", amount: 2 * lacking, pierce: true },
    ];
  },
};

/**
 * Its words are under `TIRADA.salvage` in lang/.
 * @type {Ruleset}
 */
const salvage = {
  id: "salvage",
  features: [market.id],
  attributes: ["nerve", "craft"],
  attributeRange: [0, 4],
  resources: [
    { id: "vigour", start: 12, max: 12 },
    { id: "air", start: 3, max: 3 },
    { id: "loot", start: 0 },
  ],
  health: "vigour",
  states: [{ id: "tangled", hinders: ["craft"] }],
  scales: [
    {
      dice: "2d10",
      bands: [{ id: "disaster" }, { id: "scrape", from: 8 }, { id: "find", from: 14 }, { id: "haul", from: 19 }],
    },
  ],
  moves: [
    {
      id: "salvage.dive",
      adds: ["nerve", "craft"],
      bands: {
        disaster: {
          effects: [
            { type: "state", state: "tangled" },
            { type: "custom", kind: breathe.id, data: { air: 2 } },
          ],
        },
        scrape: { pick: { count: 1, from: ["stay", "leave"] } },
        find: { effects: [{ type: "resource", resource: "loot", by: 1 }] },
        haul: { effects: [{ type: "resource", resource: "loot", by: 3 }] },
      },
      options: {
        stay: {
          effects: [
            { type: "resource", resource: "loot", by: 1 },
            { type: "custom", kind: breathe.id, data: { air: 2 } },
          ],
        },
      },
    },
  ],
  actions: [
    {
      id: "salvage.surface",
      effects: [
        { type: "resource", resource: "air", share: 1 },
        { type: "clear", states: ["tangled"] },
      ],
    },
  ],
};

Hooks.once("init", () => {
  const { api } = game.system;
  api.registerEffectKind(breathe);
  api.registerEffect({
    type: "salvage.pay",
    // `adjust` lists what it changed, which is all that Tirada needs to store the change and to undo it.
    perform: (actor, { data }) => ({ changes: api.adjust(actor, "coins", Number(data)) }),
  });
  api.registerFeature(market);
  // The rule set comes last, as it is checked against the effects and features that it names.
  api.registerGame({ ruleset: salvage });
});

Hooks.on("tirada.preRoll", (/** @type {PendingRoll<any>} */ roll) => {
  if (roll.subject === "salvage.dive" && roll.actor.system.resources.air?.value === 0) {
    roll.modifiers.push({ label: game.i18n.localize("SALVAGE.breathless"), bonus: -2 });
  }
});
