import { canRead, type Message } from "../chat/seats.ts";
import { shownSpeaker } from "../chat/shown-card.ts";
import { CardData } from "../data/card-data.ts";
import { keepPoster } from "../referee/clearance.ts";
import { onCardClick } from "./card-clicks.ts";
import { cardText } from "./card-text.ts";
import { noteDrawn } from "./live-cards.ts";
import { viewedCard } from "./viewed-card.ts";
import { revisionOf, takeOver } from "./take-over.ts";

export const CARD_TEMPLATE = "systems/tirada/templates/card.hbs";

let template: ((card: object) => string) | undefined;

/** Draws a card into Foundry's frame. Foundry does not await hooks, so the template must be loaded already. */
function fillCard(message: Message, html: HTMLElement): void {
  const content = html.querySelector(".message-content");
  if (!template || !content || !(message.system instanceof CardData)) return;
  const card = viewedCard(message);
  noteDrawn(message, card);
  content.innerHTML = template(card);
}

/** Loads the template, and makes `fillCard` the hook's first listener, so that modules' listeners see a finished card. */
async function prepareToDraw(): Promise<void> {
  const loaded = await foundry.applications.handlebars.getTemplate(CARD_TEMPLATE);
  if (!template) {
    Hooks.on("renderChatMessageHTML", fillCard);
    const listeners = Hooks.events.renderChatMessageHTML ?? [];
    listeners.unshift(...listeners.splice(-1));
  }
  template = loaded;
}

/** Keeps Foundry's own frame and privacy around a card, and draws the inside afresh for each viewer. */
export class TiradaChatMessage extends ChatMessage {
  override get alias(): string {
    return shownSpeaker(this) ?? super.alias;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    if (!(this.system instanceof CardData)) return super.renderHTML(options);
    await prepareToDraw();
    const revision = revisionOf(this);
    const html = await super.renderHTML(options);
    html.addEventListener("click", (event) => void onCardClick(this, event));
    takeOver(this, html, revision);
    return html;
  }

  protected override async _preUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (this.system instanceof CardData && !keepPoster(this, changed)) return false;
    return super._preUpdate(changed, options, user);
  }

  override export(): string {
    if (!(this.system instanceof CardData)) return super.export();
    const sender = canRead(this, game.user) ? this.alias : (this.author?.name ?? "");
    return `[${new Date(this.timestamp).toLocaleString(game.i18n.lang)}] ${sender}\n${cardText(viewedCard(this))}`;
  }
}
