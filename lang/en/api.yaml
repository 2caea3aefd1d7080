api:
  missingKind: "This needs the effect “{kind}”, which no active module provides."
  missingFeature: "This needs “{name}”, which no active module provides."
  brokenKind: "The effect “{kind}” failed in its module: {cause}"
  noOwnRoll: "{name} has no roll of their own. Roll one of their moves or items."
  noRollable: "{name} has nothing to roll with the id “{id}”."
holdup:
  module: "This waits for a module that is not active, or for a rule set that is missing."
