import { registerFeature } from "../../../engine/feature.ts";
import { ICONS } from "../../../foundry/icons.ts";

registerFeature({ id: "guardian", icons: `${ICONS}/guardian` });
