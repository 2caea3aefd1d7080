/** @import { CardKind, Feature, Start } from "tirada/api" */

/**
 * Words from the module's language files. Tirada looks them up under `TIRADA`, in each reader's own language.
 * @param {string} key
 * @param {Record<string, number>} [args]
 */
const say = (key, args = {}) => ({ key: `salvage.market.${key}`, args });

/**
 * A buyer offers 1d6 coins for one Loot. `play` runs each time that the card is read, and goes as far as it can.
 * @type {CardKind<Required<Pick<Start, "kind" | "actor">>>}
 */
const haggle = {
  kind: "salvage.haggle",
  title: () => say("haggle"),
  play(play) {
    const { actor } = play.card.start;
    const [coins] = play.dice("offer", "coins", 1, 6) ?? [];
    if (!coins) return;
    play.show({ type: "roll", dice: [{ sides: 6, face: coins, dropped: false }], modifiers: [], total: coins });

    const decision = play.pick("offer");
    if (!decision) {
      return play.ask({
        key: "offer",
        by: actor,
        prompt: say("offer", { coins }),
        style: "buttons",
        offers(world) {
          const hasLoot = world.actor(actor.uuid)?.system.resources.loot?.value;
          return [
            { id: "sell", label: say("sell"), barred: hasLoot ? undefined : say("noLoot") },
            { id: "keep", label: say("keep") },
          ];
        },
      });
    }

    play.picked(say(decision.option), decision);
    if (decision.option !== "sell") return;
    play.apply("loot", actor, { type: "resource", resource: "loot", by: -1 });
    play.apply("coins", actor, { type: "salvage.pay", data: coins });
  },
};

/**
 * Any rule set with a resource `loot` can turn this on, with `features: ["salvage-market"]`.
 * @type {Feature}
 */
export const market = {
  id: "salvage-market",
  actorFields: {
    character: () => ({
      coins: new foundry.data.fields.NumberField({
        required: true,
        nullable: false,
        integer: true,
        min: 0,
        initial: 0,
      }),
    }),
  },
  fieldLabels: { coins: "TIRADA.salvage.market.coins" },
  sheetParts: [{ id: "purse", template: "modules/salvage/purse.hbs", column: "side" }],
  cards: [haggle],
  rollables(actor) {
    if (actor.type !== "character") return [];
    return [
      {
        id: "haggle",
        kind: "action",
        label: game.i18n.localize("TIRADA.salvage.market.haggle"),
        icon: "systems/tirada/assets/icons/gear.svg",
        roll: (options) => game.system.api.postCard({ kind: haggle.kind, actor }, options),
      },
    ];
  },
};
