import { registerFeature } from "../engine/feature.ts";
import { templatePath } from "../foundry/sheets/sheet-part.ts";

/** The system's own packs are replaced by each update, so their moves are only ever copied. */
function isEditedInPlace({ pack }: Item.Implementation): boolean {
  return !pack || (!pack.startsWith("tirada.") && game.packs.get(pack)?.locked === false);
}

async function openEditor(move: Item.Implementation, copying: boolean): Promise<void> {
  const { MoveEditor } = await import("./foundry/editor/move-editor.ts");
  await MoveEditor.open(move, copying);
}

// A GM's links from a move's sheet to the editor.
registerFeature({
  id: "move-editor",
  itemSheetParts: [
    {
      id: "links",
      template: templatePath("sheets/move-editing"),
      types: ["move"],
      order: 10,
      shows: () => game.user.isGM,
      context: (move) => ({ mayEdit: isEditedInPlace(move) }),
      actions: { editMove: (move) => openEditor(move, !isEditedInPlace(move)) },
      // Copying changes nothing here, so it works on a locked sheet too.
      viewerActions: { copyMove: (move) => openEditor(move, true) },
    },
  ],
});
