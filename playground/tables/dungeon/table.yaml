settings:
  tirada.ruleset: dungeon
example:
  of: dungeon
