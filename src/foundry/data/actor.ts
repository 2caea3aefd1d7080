import { listFeatures } from "../../engine/feature.ts";
import { reportFailure } from "../set-up-member.ts";
import { actorIcon } from "../icons.ts";
import { warnOnRefusal } from "../notify.ts";
import { withActorLocked } from "../referee/actor-lock.ts";
import { inWords } from "../words.ts";
import { AffectedActor } from "./affected-actor.ts";
import { currentHealth, floatHealth, ownTokens } from "./floating-health.ts";
import { newActorData } from "./new-actor.ts";
import { updateBy, updateTo } from "./number-updates.ts";
import { nameOf } from "./shipped-text.ts";

/** What an update tells every client of how each actor was before it. One update can change several actors. */
export interface WithBefore {
  tirada?: Record<string, { health?: number | undefined; img?: string | null; name?: string }>;
}

export class TiradaActor extends AffectedActor {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = actorIcon(data?.type ?? "npc", data?.system);
    return { img, texture: { src: img } };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    // Only a compendium's actor is translated. One in the world must match the name that its tokens and cards store.
    if (this.pack) this.name = inWords(nameOf(this._source));
    for (const { id, prepareBaseData } of listFeatures()) {
      if (prepareBaseData) reportFailure(id, () => prepareBaseData(this));
    }
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    for (const { id, prepareDerivedData } of listFeatures()) {
      if (prepareDerivedData) reportFailure(id, () => prepareDerivedData(this));
    }
  }

  /** Foundry's version saves the prepared value, which makes an Active Effect permanent, and ignores the rules' limits. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const path = isBar ? `${attribute}.value` : attribute;
    const shown = foundry.utils.getProperty(this.system, path);
    if (typeof shown !== "number") return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const max = isBar && foundry.utils.getProperty(this.system, `${attribute}.max`);
    const within = typeof max === "number" ? Math.min(value, max) : value;
    return withActorLocked(this, async () => {
      const updates = await warnOnRefusal(() =>
        isDelta ? updateBy(this, path, Math.round(value)) : updateTo(this, path, Math.round(within)),
      );
      if (!updates || foundry.utils.isEmpty(updates)) return this;
      const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
      return allowed ? this.update(updates) : this;
    });
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const given = foundry.utils.expandObject(data) as Parameters<typeof newActorData>[0];
    const defaults = Object.entries(foundry.utils.flattenObject(newActorData(given)));
    const missing = defaults.filter(([path]) => foundry.utils.getProperty(given, path) === undefined);
    const name = inWords(nameOf(this._source));
    const translated = name === this._source.name ? {} : { name, "prototypeToken.name": name };
    this.updateSource({ ...Object.fromEntries(missing), ...translated });
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions & WithBefore,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    (options.tirada ??= {})[this.id ?? ""] = {
      health: currentHealth(this),
      img: this._source.img,
      name: this._source.name,
    };
    // Foundry copies a new portrait only to a token with the default artwork. Also copy it if the token had the old one.
    const follows = !this.isToken && this._source.prototypeToken.texture.src === this._source.img;
    if (changed.img && follows && !foundry.utils.getProperty(changed, "prototypeToken.texture.src")) {
      foundry.utils.setProperty(changed, "prototypeToken.texture.src", changed.img);
    }
  }

  protected override _onUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation & WithBefore,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    const { health: before, img, name } = options.tirada?.[this.id ?? ""] ?? {};
    const [health, isResource] = [currentHealth(this), foundry.utils.getProperty(changed, "system.resources")];
    if (isResource && before !== undefined && health !== undefined) floatHealth(this, health - before);
    if (userId !== game.user.id) return;
    // A monster's token keeps its name, which may be all that the players know it by.
    const renamed = changed.name && this.type !== "npc";
    for (const token of ownTokens(this)) {
      const update = {
        ...(changed.img && token._source.texture.src === img && { texture: { src: changed.img } }),
        ...(renamed && token._source.name === name && { name: this._source.name }),
      };
      if (!foundry.utils.isEmpty(update)) void token.update(update);
    }
  }
}
