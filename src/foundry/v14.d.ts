// What Foundry v14 adds to the pinned v13 types. Only version.ts uses it, and only on v14.

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "core.messageMode": string;
  }
}

export interface V14Globals {
  _del: unknown;
  _replace(value: object): unknown;
  CONFIG: { ChatMessage: { modes: Record<string, { label: string }> } };
  ChatMessage: { applyMode(data: object, mode: string): { whisper?: string[]; blind?: boolean } };
}

export interface V14Scene {
  initialLevel?: { id: string; elevation: { bottom: number | null } };
}

export interface V14Effect {
  system: { changes?: { key: string; type: string; value: unknown }[] };
  /** 0 is never, 1 only with a duration, and 2 always. */
  showIcon?: number;
  duration: { expired?: boolean };
}

export interface V14Editor extends HTMLElement {
  open: boolean;
  save(): void;
}
