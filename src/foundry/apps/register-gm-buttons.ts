/** Puts what a GM starts with no sheet at the foot of the actors and items directories. */
export function registerGmButtons(): void {
  const add = (name: "addActorButtons" | "addItemButtons", directory: HTMLElement): void => {
    if (game.user.isGM) void import("./gm-buttons.ts").then((buttons) => buttons[name](directory));
  };
  Hooks.on("renderActorDirectory", (_directory, element) => add("addActorButtons", element));
  Hooks.on("renderItemDirectory", (_directory, element) => add("addItemButtons", element));
}
