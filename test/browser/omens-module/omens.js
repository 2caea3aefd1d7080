/** What the module has been asked to do, for the test to read. */
const seen = (globalThis.seen = []);

Hooks.once("init", () => {
  game.system.api.registerFeature({
    id: "omens",
    links: {
      omen: (what, words) => ({
        name: "Omen of " + what,
        details: () => words,
        roll: async (actor) => seen.push(actor.name),
      }),
    },
    gmButtons: [{ directory: "actors", label: "Read the <b>omens</b>", press: () => seen.push("pressed") }],
    moveDialog: {
      fields: () => [{ name: "omen", label: "Good omen", type: "check" }],
      read: ({ omen }, { bonus = 0 }) => (omen ? { bonus: bonus + 2 } : {}),
      notes: () => ["The crows are watching."],
    },
  });
});
