effectList:
  title: Active Effects
  new: New effect
  none: No effects.
  enabled: Enabled
  from: From {source}
  askDelete: Delete “{name}” from {item}? This cannot be undone.
  changedBy: "Changed by: {effects}"
  locked: "This comes from an Active Effect: {effects}. Turn that off or edit it first."
  held: "An Active Effect keeps this from reading what you asked: {effects}."
  stateEnded: “{effect}” no longer gives {state}. It is still listed under Active Effects.
  inactive:
    disabled: Disabled
    expired: Expired
    suppressed: Suppressed
  change:
    add: "{label} + {value}"
    subtract: "{label} − {value}"
    multiply: "{label} ×{value}"
    override: "{label} = {value}"
    upgrade: "{label} at least {value}"
    downgrade: "{label} at most {value}"
    custom: "{label}: {value}"
