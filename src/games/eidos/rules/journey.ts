import type { Chooser, Offer } from "../../../engine/card/ask.ts";
import type { Modifier, RollLine } from "../../../engine/card/line.ts";
import type { Play } from "../../../engine/card/play.ts";
import { say, type Text } from "../../../engine/text.ts";
import type { Situation } from "./accidents.ts";
import { isCliffs, type Eido } from "./eidos.ts";
import type { Arrival } from "./travel-ops.ts";
import type { TravelStart } from "./travel-start.ts";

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

  constructor(play: Play<TravelStart>) {
    this.play = play;
    this.start = play.card.start;
    this.now = this.start.situation;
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

  /** Asks for a choice. Gives the id of the option, once one has been taken. */
  choose(key: string, by: Chooser, prompt: Text, offers: Offer[]): string | undefined {
    const decision = this.play.pick(key);
    const taken = offers.find(({ id }) => id === decision?.option);
    if (taken) this.play.picked(taken.label, decision);
    else this.play.ask({ key, by, prompt, style: "options", offers: () => offers });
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

  arrive(key: string, arrival: Arrival): void {
    const { conveyance: _, ...situation } = arrival;
    this.now = { ...this.now, ...situation };
    this.play.apply(`${key} arrive`, this.start.actor, { type: "eidos.arrive", data: arrival });
  }

  /** Marks the traveller's mount, boat or cart as damaged or lost. */
  spoilRide(key: string, condition: "damaged" | "lost"): void {
    const { actor, ride } = this.start;
    if (ride)
      this.play.apply(`${key} ride`, actor, {
        type: "eidos.spoil",
        data: { item: ride.id, name: ride.name, condition },
      });
  }
}
