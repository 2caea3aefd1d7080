import { FORMAT, isNewer, versionedSettings, type Stored } from "../../format.ts";
import { t } from "../../words.ts";

export type Versioned = Actor.Implementation | Item.Implementation | ChatMessage.Implementation;

interface Delta {
  type?: Actor.SubType | null;
  system?: Stored | null;
  items?: { _id: string; system?: Stored }[];
}

export function unlinkedTokens(): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
}

/** What a token stores of its own: changes to its actor's `system`, and whole items. */
export function deltaOf(source: object): Delta {
  return (source as { delta?: Delta | null }).delta ?? {};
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

/** Every actor, item and message in the world, with actors' items and those of a token's own that are not current. */
export function storedDocuments(): Versioned[] {
  const actors = withInvalid<Actor.Implementation>(game.actors);
  const itemsOf = (actor: Actor.Implementation): Item.Implementation[] => withInvalid<Item.Implementation>(actor.items);
  const onTokens = unlinkedTokens().flatMap((token) => {
    const own = deltaOf(token._source).items?.filter(
      ({ system }) => system && (system.format !== FORMAT || system.setAside),
    );
    return own?.length && token.actor ? itemsOf(token.actor).filter(({ id }) => own.some(({ _id }) => _id === id)) : [];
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
export function newerNames(documents: Versioned[]): string[] {
  return [
    ...versionedSettings.filter((key) => isNewer(game.settings.get("tirada", key))).map((key) => t(`${key}.name`)),
    ...documents.filter(({ system }) => isNewer(system)).map(nameOfStored),
  ];
}
