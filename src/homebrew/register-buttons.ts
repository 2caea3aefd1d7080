import { registerFeature } from "../engine/feature.ts";
import { say } from "../engine/text.ts";

registerFeature({
  id: "homebrew-files",
  gmButtons: (["import", "export"] as const).map((name) => ({
    directory: "items",
    label: say(`share.${name}`),
    // The readers of homebrew are large, and players never need them.
    press: async () => (await import("./foundry/import/open-homebrew.ts")).openHomebrew(name),
  })),
});
