import type { ActorSnapshot } from "../../../engine/actor-snapshot.ts";
import { isDead } from "../../../engine/states.ts";
import type { Entry } from "../../../engine/card/card.ts";
import { isSettled } from "../../../engine/card/derive.ts";
import type { Op } from "../../../engine/op.ts";
import type { Ask, Chooser, Offer } from "../../../engine/card/ask.ts";
import type { Modifier, RollLine } from "../../../engine/card/line.ts";
import type { Play } from "../../../engine/card/play.ts";
import { say, type Text } from "../../../engine/text.ts";
import type { Situation } from "./accidents.ts";
import { isCliffs, type Eido } from "./eidos.ts";
import type { Arrival, Reading } from "./travel-ops.ts";
import type { TravelStart } from "./travel-start.ts";
import { animalLabel, storedWay } from "./traveller.ts";

export interface Place {
  eido: Eido;
  besideSea: boolean;
}

/** One reading of a travel card. It follows the traveller from step to step, whatever their sheet says by now. */
export class Journey {
  readonly play: Play<TravelStart>;
  readonly start: TravelStart;
  now: Situation;
  /** This card has put the traveller in shock. */
  shocked = false;
  /** The traveller's `leg` when the card last looked. */
  leg: number;
  readonly #levels: NonNullable<TravelStart["levels"]>;

  constructor(play: Play<TravelStart>) {
    this.play = play;
    this.start = play.card.start;
    this.now = this.start.situation;
    this.leg = this.start.leg ?? 0;
    this.#levels = [...(this.start.levels ?? [])];
  }

  /** Throws the die and shows it, read by `read`. Gives the total, once there is one. */
  roll(key: string, title: Text, read?: (total: number) => RollLine["result"], by?: Modifier): number | undefined {
    const [face] = this.play.dice(key, "die", 1, 6) ?? [];
    if (face === undefined) return undefined;
    const total = face + (by?.value ?? 0);
    const result = read?.(total);
    const dice = [{ face, sides: 6, dropped: false }];
    this.play.note(title, "heading");
    this.play.show({ type: "roll", dice, modifiers: by ? [by] : [], total, ...(result && { result }) });
    return total;
  }

  /** Asks for a choice, until the traveller moves on unless it is `lasting`. Gives the id of the option taken. */
  choose(key: string, by: Chooser, prompt: Text, offers: Offer[], lasting = false): string | undefined {
    const decision = this.play.pick(key);
    const taken = offers.find(({ id }) => id === decision?.option);
    const movedOn = say("travel.movedOn", { name: this.start.actor.name });
    const passed = this.passedIf(movedOn, (traveller) => !lasting && this.#hasMovedOn(traveller));
    if (taken) this.play.picked(taken.label, decision);
    else this.play.ask({ key, by, prompt, style: "options", passed, offers: () => offers });
    return taken?.id;
  }

  /** Asks which of some kinds of Eido the traveller is in now. Only the GM may answer with one of `forGM`. */
  where(key: string, kinds: readonly Eido[], forGM: readonly Eido[] = []): Place | undefined {
    const places = [...kinds, ...forGM].flatMap((eido) =>
      (isCliffs(eido) ? [false, true] : [false]).map((besideSea) => {
        const name = say(`travel.place.${eido}`);
        const offer: Offer = {
          id: besideSea ? `${eido}BesideSea` : eido,
          label: besideSea ? say("travel.besideTheSea", { eido: name }) : name,
          ...(forGM.includes(eido) && { by: "gm" }),
        };
        return { offer, place: { eido, besideSea } };
      }),
    );
    const { actor } = this.start;
    const offers = places.map(({ offer }) => offer);
    const taken = this.choose(`${key} where`, actor, say("travel.where", { name: actor.name }), offers);
    return places.find(({ offer }) => offer.id === taken)?.place;
  }

  /** Records what the card goes by, so that an older card is not taken back from under it. */
  goesBy(key: string, reading: Reading): void {
    // A stored card must not come to have a new op.
    if (this.start.levels) this.apply(`${key} ${reading}`, { type: "eidos.read", data: reading });
  }

  /** Applies an op to the traveller, and notes the id of each state that it gives. */
  apply(key: string, op: Op): Entry | undefined {
    const entry = this.play.apply(key, this.start.actor, op);
    for (const change of entry?.changes ?? []) if ("state" in change && change.on) this.#levels.push(change);
    return entry;
  }

  /**
   * For an ask's `passed`: the traveller has died, or `isOver` says so. While the card has effects to apply the sheet
   * lags behind it, and tells nothing.
   */
  passedIf(reason: Text, isOver: (traveller: ActorSnapshot) => boolean): Ask["passed"] {
    return (world) => {
      const { uuid, name } = this.start.actor;
      const traveller = world.actor(uuid);
      if (!traveller || !isSettled(this.play)) return undefined;
      return isDead(traveller) ? say("travel.isDead", { name }) : isOver(traveller) ? reason : undefined;
    };
  }

  /** Whether the traveller has a state from this card's time. A card of format 1 or 2 may not know its id. */
  isStill({ states }: ActorSnapshot, state: string): boolean {
    const ids = this.#idsOf(state);
    return states.some((level) => level.state === state && (!ids.length || ids.includes(level.id)));
  }

  #idsOf(state: string): string[] {
    return this.#levels.flatMap((level) => (level.state === state ? level.id : []));
  }

  /** Ends a state that the card found or gave, and not one that has been gained since. */
  end(key: string, state: string): void {
    this.apply(key, { type: "clear", states: [state], ...(this.start.levels && { levels: this.#idsOf(state) }) });
  }

  /** Whether the traveller has been moved by hand, or is out of the drift that the card has them in. */
  #hasMovedOn(traveller: ActorSnapshot): boolean {
    const { drifting } = storedWay(this.now.travel);
    return (traveller.system.leg ?? 0) !== this.leg || (drifting && !this.isStill(traveller, "drifting"));
  }

  arrive(key: string, arrival: Arrival): void {
    const { conveyance: _, ...situation } = arrival;
    this.now = { ...this.now, ...situation };
    this.apply(`${key} arrive`, { type: "eidos.arrive", data: arrival });
  }

  /** Marks the traveller's mount, boat or cart as damaged or lost. */
  spoilRide(key: string, condition: "damaged" | "lost"): void {
    const { ride } = this.start;
    if (!ride) return;
    const what = ride.draught ? { name: animalLabel(ride.animal), draught: true } : { name: ride.name };
    this.apply(`${key} ride`, { type: "eidos.spoil", data: { item: ride.id, condition, ...what } });
  }
}
