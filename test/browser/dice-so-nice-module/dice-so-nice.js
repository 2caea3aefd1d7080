// What Dice So Nice does to chat messages, without the dice. A throw lasts until a test calls `game.dice3d.land()`.

const page = globalThis.document;
/** Throws in the air, and those put off while the tab was hidden. */
const [flying, postponed] = [[], []];

function launch(message) {
  message._dice3danimating = true;
  (globalThis.document?.hidden ? postponed : flying).push(message);
}

function reveal(message) {
  delete message._dice3danimating;
  message._dice3dMessageHidden = false;
  message._dice3dCountNewRolls = 0;
  // It looks in the logs and among the floating cards, but not in a message's own window.
  const selector = `:is(#chat, #chat-popout, #chat-notifications) [data-message-id="${message.id}"]`;
  for (const html of page?.querySelectorAll(selector) ?? []) {
    for (const part of [html, ...html.querySelectorAll(".dice-roll")]) part.classList.remove("dsn-hide");
    if (html.closest("#chat-notifications")) html._lifeSpan = 0;
  }
  Hooks.callAll("diceSoNiceRollComplete", message.id);
}

const showsDice = (message, from = 0) =>
  message.isContentVisible && message.rolls.slice(from).some(({ dice }) => dice.length);

Hooks.once("ready", () => {
  page?.head.insertAdjacentHTML("beforeend", "<style>.dsn-hide { display: none !important }</style>");
  page?.addEventListener("visibilitychange", () => page.hidden || flying.push(...postponed.splice(0)));
  game.dice3d = {
    /** As in older releases, it never answers for a message that has no dice to come. */
    waitFor3DAnimationByMessageID: (id) =>
      new Promise((resolve) => Hooks.on("diceSoNiceRollComplete", (landed) => landed === id && resolve(true))),
    land: () => flying.splice(0).forEach(reveal),
    inTheAir: () => flying.length,
  };

  // These come after the system's own listeners, which is the harder order for it.
  Hooks.on("createChatMessage", (message) => showsDice(message) && launch(message));
  Hooks.on("updateChatMessage", (message, changes, { dsnCountAddedRoll, dsnIndexAddedRoll }) => {
    if (!("rolls" in changes) || !(dsnCountAddedRoll > 0) || !showsDice(message, dsnIndexAddedRoll)) return;
    message._dice3dCountNewRolls = dsnCountAddedRoll;
    launch(message);
  });
});

Hooks.on("preUpdateChatMessage", (message, changes, options) => {
  if (!("rolls" in changes)) return;
  options.dsnIndexAddedRoll = message.rolls.length;
  options.dsnCountAddedRoll = changes.rolls.length - message.rolls.length;
});

Hooks.on("renderChatMessageHTML", (message, html) => {
  if (!message._dice3danimating) return;
  const added = message._dice3dCountNewRolls;
  if (added) for (const roll of [...html.querySelectorAll(".dice-roll")].slice(-added)) roll.classList.add("dsn-hide");
  else message._dice3dMessageHidden = true;
  if (message._dice3dMessageHidden) html.classList.add("dsn-hide");
});
