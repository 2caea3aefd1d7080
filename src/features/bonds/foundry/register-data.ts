import { registerFeature } from "../../../engine/feature.ts";
import { bondFields, translateBonds } from "./bond-data.ts";

registerFeature({ id: "bonds", actorFields: { character: bondFields }, completeSnapshot: translateBonds });
