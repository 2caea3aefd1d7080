import { shippedDocument } from "../apps/welcome/shipped-documents.ts";
import { unsettledCards } from "../chat/open-cards.ts";
import type { Message } from "../chat/seats.ts";
import { writeOrRefuse } from "../write-or-refuse.ts";
import { cardOf } from "../data/card-data.ts";
import { refsIn } from "../data/shown-text.ts";
import { onOpeningLevel } from "../version.ts";
import { t } from "../words.ts";
import { FixedDice, type Faces } from "./fixed-dice.ts";
import { until } from "./until.ts";

export type Application = foundry.applications.api.ApplicationV2.Any;

/** Marks what the self-test has made, so that a later run can clear up after a tab that was closed. */
export const MARK = { tirada: { selfTest: true } };

function isMarked(document: object): boolean {
  return foundry.utils.getProperty(document, "flags.tirada.selfTest") === true;
}

/** The marked messages, and the cards that a marked actor rolled, was asked for or was the target of. */
function ownMessages(): Message[] {
  const ids = game.actors.filter(isMarked).map(({ id }) => id);
  return game.messages.filter((message) => {
    const start = ids.length ? cardOf(message)?.start : undefined;
    if (!start) return isMarked(message);
    return (start.actor ? [start.actor] : refsIn(start)).some(({ uuid }) => ids.some((id) => uuid.endsWith(id)));
  });
}

/** What one story plays with: actors of its own, fixed dice and settings. `clear` leaves the world as it was. */
export class Stage {
  /** What the story has found out, for the report. */
  readonly notes: string[] = [];
  expectsErrors = false;
  readonly #windows = new Set(foundry.applications.instances.values());
  readonly #dice: FixedDice;
  readonly #restore: (() => Promise<unknown>)[] = [];
  #cleared = false;

  constructor() {
    // The referee rolls a decision's dice, and only this tab's are fixed.
    if (!game.users.activeGM?.isSelf) throw new Error(t("selfTest.activeGmOnly"));
    this.#dice = new FixedDice();
  }

  /** A story that has timed out runs on, and must not make anything after its stage is cleared. */
  #checkOpen(): void {
    if (this.#cleared) throw new Error("The story has ended.");
  }

  /** Holds a setting at its default for the length of the story. */
  async useDefault(key: foundry.helpers.ClientSettings.KeyFor<"tirada">): Promise<void> {
    this.#checkOpen();
    const [before, usual] = [game.settings.get("tirada", key), game.settings.settings.get(`tirada.${key}`)?.default];
    if (before === usual) return;
    this.#restore.push(() => game.settings.set("tirada", key, before));
    await game.settings.set("tirada", key, usual as typeof before);
  }

  /** Creates an actor that no player owns, from a pack document's stable id or from data. */
  async actor(from: string | Actor.CreateData): Promise<Actor.Implementation> {
    const given = typeof from === "string" ? game.actors.fromCompendium(await shippedDocument("Actor", from)) : from;
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
    const data = foundry.utils.mergeObject(given, { ownership, flags: MARK }) as Actor.CreateData;
    this.#checkOpen();
    return writeOrRefuse(data.name, () => Actor.implementation.create(data));
  }

  /** Puts unlinked tokens of an actor on a scene that nobody is viewing, and gives each one's own actor. */
  async tokens(actor: Actor.Implementation, count: number): Promise<Actor.Implementation[]> {
    const data = { name: "Tirada", active: false, navigation: false, flags: MARK as object };
    const token = (await actor.getTokenDocument({ actorLink: false })).toObject();
    this.#checkOpen();
    const scene = await writeOrRefuse(data.name, () => Scene.implementation.create(data));
    const copies = Array.from({ length: count }, () => ({
      ...foundry.utils.deepClone(token),
      ...onOpeningLevel(scene),
    }));
    const tokens = await writeOrRefuse(actor.name, () => scene.createEmbeddedDocuments("Token", copies));
    return tokens.flatMap((each) => each.actor ?? []);
  }

  /** Shows this user the scene of a token's actor, and gives the token as it is drawn there. */
  async placed(actor: Actor.Implementation | undefined): Promise<Token.Implementation> {
    const [viewed, token] = [canvas?.scene, actor?.token];
    const targets = [...game.user.targets].map(({ document }) => document);
    this.#restore.push(async () => {
      await viewed?.view();
      for (const { object } of targets) object?.setTarget(true, { releaseOthers: false });
    });
    await token?.parent?.view();
    return until("a token on the canvas", () => canvas?.ready && token?.object);
  }

  /** Opens a window. Those that a story has opened, by any means, are closed after it. */
  async open(app: unknown): Promise<Application> {
    if (!(app instanceof foundry.applications.api.ApplicationV2)) throw new Error("There is no such window.");
    this.#checkOpen();
    return app.render({ force: true });
  }

  /** Marks the items of this name that Tirada's own code is about to make. */
  markItemsNamed(name: string): void {
    const hook = Hooks.on("preCreateItem", (item) => {
      if (item.name === name) item.updateSource({ flags: MARK as object });
    });
    this.#restore.push(async () => Hooks.off("preCreateItem", hook));
  }

  messages(): Message[] {
    return ownMessages();
  }

  lowDrawIsHighFace(): Promise<boolean> {
    return this.#dice.lowIsHigh();
  }

  /** Does something with these dice, and waits until the referee has carried out all that follows from it. */
  async act<T>(action: () => Promise<T>, ...faces: Faces): Promise<NonNullable<T>> {
    await this.#dice.queue(faces);
    this.#checkOpen();
    const result = await action();
    await until("a card's effects", () => !this.#isBusy());
    return result as NonNullable<T>;
  }

  #isBusy(): boolean {
    const own = new Set(ownMessages());
    return unsettledCards().some((card) => own.has(card));
  }

  /** Tries every step, whichever of them fail. */
  async clear(): Promise<void> {
    this.#cleared = true;
    this.#dice.release();
    const opened = [...foundry.applications.instances.values()].filter(
      (app) => app.hasFrame && !this.#windows.has(app),
    );
    const documents = [game.scenes, game.actors, game.items, game.journal, game.tables].map(({ contents }) => contents);
    const made = [...ownMessages().reverse(), ...documents.flat().filter(isMarked)];
    const closing = opened.map((app) => () => app.close());
    const errors: unknown[] = [];
    for (const step of [...closing, ...this.#restore, ...made.map((document) => () => document.delete())]) {
      await step().catch((error: unknown) => errors.push(error));
    }
    if (errors.length) throw errors[0];
  }
}
