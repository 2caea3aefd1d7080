sheet:
  new:
    conveyance: New mount or vehicle
