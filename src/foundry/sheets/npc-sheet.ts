import { worldRuleset } from "../settings.ts";
import { effectsPart, gearPart, movesPart, notesPart, statesPart } from "./actor-parts.ts";
import { partsById, templatePath } from "./sheet-part.ts";
import { TiradaActorSheet } from "./tirada-actor-sheet.ts";
import { isOutOfAction, vitalsView } from "./vitals-view.ts";

const HEALTH = "hp";

export class NpcSheet extends TiradaActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 520 } };

  static override PARTS = partsById<Actor.Implementation>(
    {
      id: "masthead",
      template: templatePath("sheets/masthead"),
      templates: [templatePath("sheets/vitals")],
      tab: "header",
      order: 0,
      limited: true,
      context: (actor) => vitalsView(actor, worldRuleset(), HEALTH),
    },
    {
      id: "out",
      template: templatePath("sheets/out"),
      tab: "header",
      order: 10,
      shows: (actor) => isOutOfAction(actor, HEALTH),
    },
    statesPart,
    { id: "attack", template: templatePath("sheets/npc-attack"), order: 10 },
    { ...gearPart, column: "main", order: 45 },
    movesPart,
    notesPart,
    effectsPart,
  );
}
