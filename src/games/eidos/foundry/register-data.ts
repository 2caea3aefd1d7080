import { registerFeature } from "../../../engine/feature.ts";
import { ICONS } from "../../../foundry/icons.ts";
import { conveyanceType } from "./conveyance-data.ts";
import { damageRowsMenu } from "./damage-rows-editor.ts";
import { damageRowsSetting } from "./entered-rows.ts";
import { registerChart } from "./register-chart.ts";
import { registerTables, shippedTableName } from "./register-tables.ts";
import { travellerType } from "./traveller-data.ts";

registerFeature({
  id: "eidos",
  icons: `${ICONS}/eidos`,
  actorTypes: { traveller: travellerType },
  itemTypes: { conveyance: conveyanceType },
  settings: { damageRows: damageRowsSetting },
  menus: { damageRowsEditor: damageRowsMenu },
  packEntryName: shippedTableName,
  onInit() {
    registerTables();
    registerChart();
  },
});
