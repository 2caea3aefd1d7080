editor:
  effect:
    clock: Advance a clock
  field:
    clock: Clock
    ticks: "Segments (blank: 1)"
    position: Someone is in
    members: At least this many
    pace: The party’s pace is
