import { snapshotOf } from "../data/snapshot-of.ts";
import { worldRuleset } from "../settings.ts";
import { ACTOR_PARTIALS, TiradaActorSheet } from "./actor-sheet.ts";
import { actorView } from "./actor-view.ts";
import { ownRuleset, skillRuleset } from "../../features/skill-checks/foundry/listed-skills.ts";
import { skillsView } from "../../features/skill-checks/foundry/skills-view.ts";
import { partsOf } from "./tirada-sheet.ts";

export class NpcSheet extends TiradaActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 520 } };
  static override PARTS = partsOf("npc", ...ACTOR_PARTIALS);

  protected override async view(): Promise<object> {
    const { document: actor } = this;
    const snapshot = snapshotOf(actor);
    const opposes =
      worldRuleset()?.skills ??
      (snapshot.items.some(({ type }) => type === "skill" || type === "talent") ||
        game.actors.some((each) => Boolean(ownRuleset(each)?.skills)));
    return {
      ...(await actorView(actor, snapshot, worldRuleset(), "hp")),
      ...(opposes && (await skillsView(actor, snapshot, skillRuleset()))),
    };
  }
}
