import { worldRuleset } from "../settings.ts";
import { findRuleset } from "../../engine/registry.ts";
import { moveItemData } from "./move-of.ts";
import { NPC_HEALTH } from "./npc-data.ts";
import { CLOCK_SEGMENTS } from "../../features/party/foundry/party-data.ts";

interface Given {
  type?: string;
  items?: unknown[];
  system?: { ruleset?: string };
}

function token(linked: boolean, health: string): object {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return {
    actorLink: linked,
    disposition: linked ? FRIENDLY : HOSTILE,
    displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
    displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
    bar1: { attribute: `resources.${health}` },
    sight: { enabled: linked },
  };
}

/** What a new actor starts with, wherever its creator has not said otherwise. */
export function newActorData(given: Given): object {
  if (given.type === "party") {
    const clocks = { investigation: { name: "", value: 0, max: CLOCK_SEGMENTS, secret: false } };
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    return {
      ownership,
      system: { clocks },
      prototypeToken: { actorLink: true, displayName: CONST.TOKEN_DISPLAY_MODES.HOVER, sight: { enabled: true } },
    };
  }
  if (given.type === "traveller") return { prototypeToken: { ...token(true, ""), bar1: { attribute: null } } };
  if (given.type !== "character") {
    const resources = { hp: { value: NPC_HEALTH, max: NPC_HEALTH } };
    return { system: { resources }, prototypeToken: token(false, "hp") };
  }
  const ruleset = given.system?.ruleset ? findRuleset(given.system.ruleset) : worldRuleset();
  if (!ruleset) return { prototypeToken: token(true, "hp") };
  const resources = Object.fromEntries(
    ruleset.resources.map(({ id, start, max = null }) => [id, { value: start, max }]),
  );
  // updateSource tells embedded documents apart by their ids.
  const items = ruleset.moves.map((move) => ({ ...moveItemData(move), _id: foundry.utils.randomID() }));
  return {
    system: { ruleset: ruleset.id, resources, ...(ruleset.damage && { damage: ruleset.damage }) },
    prototypeToken: token(true, ruleset.health ?? "hp"),
    ...(!given.items && { items }),
  };
}
