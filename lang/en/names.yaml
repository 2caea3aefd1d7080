names:
  someone: Someone
  behind: "{name} ({actor})"
  setting:
    name: Hide names that have no nameplate
    hint: Players read “Someone” for any token whose nameplate they cannot see. Hidden and secret tokens are never named.
  severalSelected: Several tokens of {actor} are selected. Select only the one that acts.
  noneSelected: No token of {actor} is selected, so the actor itself acts. Whatever befalls it also reaches its unlinked tokens.
