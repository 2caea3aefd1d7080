import { registerFeature } from "../../../engine/feature.ts";
import { ICONS } from "../../../foundry/icons.ts";

registerFeature({ id: "dungeon", icons: `${ICONS}/dungeon` });
