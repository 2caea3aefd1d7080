const bands = { miss: {}, success: {} };
const named = (name) => ({ en: { name, "band-miss": "No.", "band-success": "Yes." } });

/** A homebrew rule set that turns on skills, spells and bonds, with no skill in common with a shipped game. */
export const moor = {
  id: "moor",
  text: {
    en: {
      name: "Moor",
      "attribute-wit": "Wit",
      "short-wit": "WIT",
      "resource-grit": "Grit",
      "resource-points": "Points",
      "group-field": "Field",
      "track.name": "Track",
      "hide.name": "Hide",
      "brawl.name": "Brawl",
      "domain-mist": "Mist",
    },
  },
  attributes: ["wit"],
  attributeRange: [0, 3],
  resources: [
    { id: "grit", start: 10, max: 10 },
    { id: "points", start: 0 },
  ],
  health: "grit",
  damage: "1d4",
  states: [],
  scales: [{ dice: "2d6", bands: [{ id: "miss" }, { id: "success", from: 8 }] }],
  skills: {
    groups: { field: ["track", "hide", "brawl"] },
    startingPoints: 5,
    startingMost: 3,
    earned: "points",
    initiative: "track",
    counters: { hide: "track" },
    attacks: { melee: "brawl", ranged: "track" },
  },
  spells: { limit: "wit", domains: ["mist"] },
  bonds: true,
  moves: [
    { id: "moor.conjure", text: named("Conjure"), adds: ["wit"], uses: "spell", bands },
    { id: "moor.steady", text: named("Steady"), ally: "bond", bands },
  ],
};
