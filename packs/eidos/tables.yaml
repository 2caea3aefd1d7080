# The tables are generated from src/games/eidos/rules/tables.ts.
type: RollTable
