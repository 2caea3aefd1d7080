/** Faces in the order that they are rolled, such as `[{ d10: [6] }, { d6: [3] }]`. */
export type Faces = Record<`d${number}`, number[]>[];

/** Stands in for `CONFIG.Dice.randomUniform` until it is released. Dice that are not queued stay random. */
export class FixedDice {
  readonly #random = CONFIG.Dice.randomUniform;
  #draws: number[] = [];
  #lowIsHigh: boolean | undefined;

  constructor() {
    CONFIG.Dice.randomUniform = () => this.#draws.shift() ?? this.#random();
  }

  /** Foundry does not document which end of the interval gives the high face, so one die is rolled to see. */
  async lowIsHigh(): Promise<boolean> {
    this.#draws = this.#lowIsHigh === undefined ? [0.01] : [];
    return (this.#lowIsHigh ??= (await new Roll("1d6").evaluate({ allowInteractive: false })).total === 6);
  }

  async queue(faces: Faces): Promise<void> {
    const lowIsHigh = await this.lowIsHigh();
    this.#draws = faces
      .flatMap((group) => Object.entries(group))
      .flatMap(([die, values]) => values.map((face) => (face - 0.5) / Number(die.slice(1))))
      .map((draw) => (lowIsHigh ? 1 - draw : draw));
  }

  release(): void {
    CONFIG.Dice.randomUniform = this.#random;
  }
}
