import { closeTablesAfterUse } from "./table.ts";

// Files that share a process load table.ts once between them, while this file runs again for each.
closeTablesAfterUse();
