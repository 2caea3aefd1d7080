import { countPaths, isAffected } from "./stored-values.ts";

/** An actor whose resources and other counters can be stored below 0, to use up what an Active Effect adds to them. */
export class AffectedActor extends Actor {
  /** Shows negative values as 0. It does so after `super`, which is where v14 applies its last effects. */
  override prepareData(): void {
    super.prepareData();
    for (const path of countPaths(this.system)) {
      if (Number(foundry.utils.getProperty(this.system, path)) < 0) foundry.utils.setProperty(this.system, path, 0);
    }
  }

  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const system = changed.system ?? {};
    for (const path of countPaths(system)) {
      const value = Number(foundry.utils.getProperty(system, path));
      if (!(value < 0) || isAffected(this, path)) continue;
      // No effect adds to this value, so it may not go negative: a macro's 3 damage to 1 health stores 0.
      const floor = Math.min(0, Number(foundry.utils.getProperty(this._source.system, path) ?? 0));
      foundry.utils.setProperty(system, path, Math.max(floor, value));
    }
    return super._preUpdate(changed, options, user);
  }
}
