import { isNewer, versionedSettings } from "../../format.ts";
import { t } from "../../words.ts";

export type Versioned = Actor.Implementation | Item.Implementation | ChatMessage.Implementation;

/** The unlinked tokens of every scene, each with its own actor. */
export function unlinkedTokens(): { token: TokenDocument.Implementation; actor: Actor.Implementation }[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return tokens.flatMap((token) => (!token.actorLink && token.actor ? [{ token, actor: token.actor }] : []));
}

/** What a token stores of its own: changes to its actor's `system`, and whole items. */
export function deltaOf(token: TokenDocument.Implementation): { system?: object; items?: { _id: string }[] } {
  return (token.toObject() as { delta?: object | null }).delta ?? {};
}

interface WithInvalid<T> {
  contents: T[];
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): unknown;
}

/** A later release may allow a value that this one does not, and Foundry then sets the document aside. */
function withInvalid<T>(collection: WithInvalid<T>): T[] {
  return [...collection.contents, ...[...collection.invalidDocumentIds].map((id) => collection.getInvalid(id) as T)];
}

/** Every actor, item and message in the world, with actors' items and those that a token holds itself. */
export function storedDocuments(): Versioned[] {
  const actors = withInvalid<Actor.Implementation>(game.actors);
  const itemsOf = (actor: Actor.Implementation): Item.Implementation[] => withInvalid<Item.Implementation>(actor.items);
  const onTokens = unlinkedTokens().flatMap(({ token, actor }) => {
    const own = new Set(deltaOf(token).items?.map(({ _id }) => _id));
    return itemsOf(actor).filter(({ id }) => own.has(id ?? ""));
  });
  return [
    ...actors,
    ...withInvalid<Item.Implementation>(game.items),
    ...actors.flatMap(itemsOf),
    ...onTokens,
    ...game.messages.contents.filter(({ type }) => type === "card"),
  ];
}

export function nameOfStored(document: Versioned): string {
  if (document instanceof ChatMessage) return t("format.card", { name: document.alias });
  return document.parent ? `${document.name} (${document.parent.name})` : document.name;
}

/** The names of all that a later release stored. A world's rule sets have a warning of their own. */
export function newerNames(): string[] {
  return [
    ...versionedSettings.filter((key) => isNewer(game.settings.get("tirada", key))).map((key) => t(`${key}.name`)),
    ...storedDocuments()
      .filter(({ system }) => isNewer(system))
      .map(nameOfStored),
  ];
}
