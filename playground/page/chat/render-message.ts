import { game, Hooks } from "../../core/boot.ts";
import type { ChatMessage, Roll } from "../../core/boot.ts";
import { h, parseHTML } from "../dom.ts";
import { iconButton } from "../icon.ts";
import { cleanHTML } from "../ux/clean-html.ts";
import { TextEditor } from "../ux/text-editor.ts";

function drawRoll(roll: Roll, isPrivate: boolean): HTMLElement {
  return h(
    "div",
    { class: "dice-roll" },
    h("div", { class: "dice-formula" }, isPrivate ? "???" : roll.formula),
    h("div", { class: "dice-total" }, isPrivate ? "?" : String(roll.total)),
  );
}

async function drawContent(message: ChatMessage): Promise<Node[]> {
  if (message.isRoll && !message.isContentVisible) return message.rolls.map((roll) => drawRoll(roll, true));
  const secrets = message.speakerActor?.isOwner ?? game.user.isGM;
  const content = parseHTML(await TextEditor.enrichHTML(cleanHTML(message.content), { secrets }));
  return message.isRoll && !content.children.length ? message.rolls.map((roll) => drawRoll(roll, false)) : [content];
}

/** The body of core's `ChatMessage#renderHTML`. */
export async function renderMessage(message: ChatMessage, options: { canDelete?: unknown }): Promise<HTMLElement> {
  const model = message.system as { renderHTML?: (options: object) => Promise<HTMLElement> };
  if (typeof model.renderHTML === "function") {
    const own = await model.renderHTML(options);
    Hooks.callAll("renderChatMessageHTML", message, own);
    return own;
  }
  const masked = message.isRoll && !message.isContentVisible;
  const author = message.author?.name ?? "Unknown";
  const alias = masked ? author : message.alias;
  const whisperTo = message.whisper.map((id) => game.users.get(id)?.name ?? "Unknown").join(", ");
  const flavor = masked ? `${author} rolled in private.` : message.flavor && parseHTML(cleanHTML(message.flavor));
  const classes = ["chat-message message flexcol", whisperTo && "whisper", message.blind && "blind"];
  const sent = new Date(message.timestamp);
  const time = sent.toLocaleTimeString(game.i18n.lang, { timeStyle: "short" });
  const menu = { "data-message-menu": true, "aria-haspopup": "menu" };
  const element = h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-message-id": message.id },
    h(
      "header",
      { class: "message-header flexrow", role: "none" },
      h("span", { class: "message-sender" }, alias),
      h(
        "span",
        { class: "message-metadata" },
        h("time", { class: "message-timestamp", datetime: sent.toISOString() }, time),
        message.isOwner && options.canDelete !== false && iconButton("more", "Message options", menu),
      ),
      whisperTo && !masked && h("span", { class: "whisper-to" }, `To: ${whisperTo}`),
      flavor && h("span", { class: "flavor-text" }, flavor),
    ),
    h("div", { class: "message-content" }, ...(await drawContent(message))),
  );
  const context = { message: message.toObject(), user: game.user, author: message.author, alias, whisperTo };
  Hooks.callAll("renderChatMessageHTML", message, element, context);
  return element;
}
