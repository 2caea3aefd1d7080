party:
  joined: "{name} has joined “{party}”."
