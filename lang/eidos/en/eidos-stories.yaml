selfTest:
  accident: An accident sets a boat adrift, and the next turn loses it
  table: A roll table is drawn into the chat
  tableSheet: A damage table's sheet shows the world's rows
