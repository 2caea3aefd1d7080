/** As much of Foundry and of `game.system.api` as the benchmark touches. */

export interface App {
  element: HTMLElement;
  render(options?: { force: boolean }): Promise<unknown>;
  close(options?: { animate: boolean }): Promise<unknown>;
}

export interface Message {
  id: string;
  renderHTML(): Promise<HTMLElement>;
}

export interface Actor {
  uuid: string;
  type: string;
  isOwner: boolean;
  sheet: App;
  system: { resources: { hp: { value: number } } };
  toObject(): { items: object[] };
}

interface Api {
  rollables(actor: Actor): { id: string; kind: string }[];
  roll(actor: Actor, id: string, options: object): Promise<Message | undefined>;
  rollMove(actor: Actor, move: string, options: object): Promise<Message>;
  choices(card: string): { ask: string; option: string }[];
  decide(card: string, choice: { option: string }): Promise<unknown>;
  undo(card: string): Promise<void>;
}

export interface PageGlobals {
  game: {
    system: { api: Api };
    user: { character: Actor };
    actors: { contents: Actor[]; get(id: string): Actor };
    messages: { contents: Message[] };
  };
  canvas: {
    scene: { createEmbeddedDocuments(type: "Token", data: object[]): Promise<{ id: string }[]> };
    tokens: { placeables: { id: string; actor: Actor; document: { toObject(): object } }[] };
  };
  ui: { chat: { updateMessage(message: Message): Promise<void> } };
  CONFIG: {
    Dice: { randomUniform(): number };
    Actor: { documentClass: { create(data: object): Promise<{ id: string }> } };
  };
  Hooks: {
    on(hook: string, listener: (subject: Message) => void): number;
  };
}
