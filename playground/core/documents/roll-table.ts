import type { Data, DocumentName } from "../../protocol";
import { client } from "../client";
import type { DocumentCollection } from "../collections";
import { Roll } from "../dice/roll";
import { usersMode } from "../message-modes";
import { escapeHTML, getProperty } from "../objects";
import { deprecated, isV14 } from "../release";
import { ChatMessage } from "./chat-message";
import { Document } from "./document";

interface Draw {
  roll: Roll;
  results: TableResult[];
}

type Modes = {
  rollMode?: string | undefined;
  messageMode?: string | undefined;
};

const MOST_REROLLS = 1000;

interface Editor {
  enrichHTML(content: string, options: Data): Promise<string>;
}

/** A draw stores text as it is enriched for whoever draws. A headless client has no editor, and stores it as it is. */
async function enriched(html: string, relativeTo: Document): Promise<string> {
  const editor = getProperty(client.extension.applications, "ux.TextEditor.implementation") as Editor | undefined;
  return editor ? editor.enrichHTML(html, { relativeTo }) : html;
}

/** The option that tells a message who may see it. With none given, that is the user's own mode. */
function modeOption({ rollMode, messageMode }: Modes, caller: string): Modes {
  if (!isV14()) return { rollMode: rollMode ?? "roll" };
  if (rollMode === undefined) return { messageMode: messageMode ?? usersMode() };
  deprecated(`The rollMode option of ${caller}`, "messageMode");
  return modeOption({ messageMode: rollMode.replace(/roll$/, "") || undefined }, caller);
}

export class TableResult extends Document {
  static override documentName: DocumentName = "TableResult";
  declare description: string;
  declare range: [number, number];
  declare weight: number;
  declare drawn: boolean;

  async getHTML(): Promise<string> {
    return `<strong>${escapeHTML(this.name)}</strong>${await enriched(this.description, this)}`;
  }
}

export class RollTable extends Document {
  static override documentName: DocumentName = "RollTable";
  declare results: DocumentCollection<TableResult>;
  declare description: string;
  declare formula: string;
  declare replacement: boolean;
  declare displayRoll: boolean;

  getResultsForRoll(value: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && low <= value && value <= high);
  }

  /** The harsher reading: a roll that is passed in is rolled afresh, and again for as long as no range holds its total. */
  async roll({ roll: given }: { roll?: Roll } = {}): Promise<Draw> {
    for (let tries = 1; ; tries++) {
      const roll = await new Roll(given?.formula ?? this.formula).evaluate();
      const results = this.getResultsForRoll(Number(roll.total));
      if (results.length) return { roll, results };
      if (tries < MOST_REROLLS) continue;
      client.extension.ui.notifications.warn(`No result of ${this.name} can be drawn with ${roll.formula}.`);
      return { roll, results };
    }
  }

  async draw(options: { roll?: Roll; displayChat?: boolean } & Modes = {}): Promise<Draw> {
    const { displayChat = true } = options;
    const messageOptions = modeOption(options, "RollTable#draw");
    const { roll, results } = await this.roll(options);
    if (!results.length) return { roll, results };
    if (!this.replacement && !this.pack) {
      const drawn = results.map(({ id }) => ({ _id: id, drawn: true }));
      await this.updateEmbeddedDocuments("TableResult", drawn);
    }
    if (displayChat) await this.toMessage(results, { roll, messageOptions });
    return { roll, results };
  }

  async toMessage(
    results: TableResult[],
    { roll, messageData, messageOptions }: { roll?: Roll; messageData?: Data; messageOptions?: Data & Modes } = {},
  ): Promise<ChatMessage | undefined> {
    const rows = await Promise.all(results.map(async (result) => `<li>${await result.getHTML()}</li>`));
    const description = await enriched(this.description, this);
    const dice =
      roll && this.displayRoll
        ? `<div class="dice-roll"><div class="dice-formula">${roll.formula}</div><div class="dice-total">${roll.total}</div></div>`
        : "";
    const data = {
      flavor: `Draws from ${escapeHTML(this.name)}.`,
      speaker: ChatMessage.getSpeaker(),
      rolls: roll ? [roll] : [],
      content: `<div class="table-draw">${description}${dice}<ul class="table-results">${rows.join("")}</ul></div>`,
      ...messageData,
    };
    const { rollMode, messageMode, ...options } = messageOptions ?? {};
    const mode = (rollMode ?? messageMode) ? modeOption({ rollMode, messageMode }, "RollTable#toMessage") : {};
    return (await ChatMessage.implementation.create(data, { ...options, ...mode })) as ChatMessage | undefined;
  }

  async normalize(): Promise<this | undefined> {
    let total = 0;
    const results = this.results.map(({ id, weight }) => ({ _id: id, range: [total + 1, (total += weight)] }));
    return this.update({ results, formula: `1d${total}` });
  }
}
