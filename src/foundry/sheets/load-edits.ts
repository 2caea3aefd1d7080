// A character's build changes far less often than they roll, so these load on first use.
export const skillEdits = (): Promise<typeof import("../../features/skill-checks/foundry/skill-edits.ts")> => import("../../features/skill-checks/foundry/skill-edits.ts");
export const spellbookEdits = (): Promise<typeof import("../../features/spellbook/foundry/spellbook-edits.ts")> => import("../../features/spellbook/foundry/spellbook-edits.ts");
