import type { Data, Welcome } from "../protocol";
import type { ChatMessage } from "./documents/chat-message";
import type { Document } from "./documents/document";

/** What `Actors.registerSheet` and `Items.registerSheet` were given. */
export interface SheetRegistration {
  documentName: string;
  scope: string;
  sheetClass: new (options: { document: Document }) => unknown;
  types?: string[];
  makeDefault?: boolean;
  label?: string;
}

/** The half of Foundry that needs a DOM. The page supplies a real one, and a headless client an inert one. */
export interface Extension {
  /** Becomes `foundry.applications`. Plain objects inside it are made strict. */
  applications: Data;
  /** Becomes `ui`. The core reports failed writes through `notifications`. */
  ui: Data & { notifications: { error(message: string): unknown; warn(message: string): unknown } };
  /** Further globals, such as `Handlebars`. */
  globals?: Data;
  /** The body of core's `ChatMessage#renderHTML`, which a system's subclass reaches through `super`. */
  renderMessage(message: ChatMessage, options: Data): Promise<unknown>;
  /** Runs once the globals exist and before any package's script is loaded: the place to add styles. */
  beforeScripts?(welcome: Welcome): Promise<void> | void;
  /** Runs between the `setup` and `ready` hooks: the place to draw the interface. */
  beforeReady?(): Promise<void> | void;
  floatText?(tokenId: string, text: string, colour: string): void;
  onDisconnect?(): void;
}
