import type { Data, DocumentName } from "../protocol";
import type { TypeDataModel } from "./data/data-model";
import type { Roll } from "./dice/roll";
import type { Document } from "./documents/document";
import type { TokenHUD } from "./token-hud";

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  compendiumIndexFields: string[];
  trackableAttributes?: Data;
  hudClass?: typeof TokenHUD;
  legacyTransferral?: boolean;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  statuses?: string[];
}

const shared = {
  Dice: {
    rolls: [] as (typeof Roll)[],
    randomUniform: (): number => Math.random(),
    rollModes: {
      publicroll: { label: "CHAT.RollPublic", icon: "fa-solid fa-globe" },
      gmroll: { label: "CHAT.RollPrivate", icon: "fa-solid fa-user-secret" },
      blindroll: { label: "CHAT.RollBlind", icon: "fa-solid fa-eye-slash" },
      selfroll: { label: "CHAT.RollSelf", icon: "fa-solid fa-user" },
    },
  },
  statusEffects: [{ id: "dead", name: "EFFECT.StatusDead", img: "icons/svg/skull.svg" }] as StatusEffect[],
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" } as Record<string, string>,
  TextEditor: { enrichers: [] as unknown[] },
  sounds: { dice: "sounds/dice.wav" },
};

/** `installGlobals` adds each document's entry: importing the classes here would be circular. */
export const CONFIG = shared as typeof shared & Record<DocumentName, DocumentConfig>;
