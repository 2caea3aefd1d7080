import { registerFeature } from "../../../engine/feature.ts";
import { ICONS } from "../../../foundry/icons.ts";

registerFeature({ id: "skills", icons: `${ICONS}/skills` });
