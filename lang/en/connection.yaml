connection:
  reload: This tab lost its connection and missed some changes. Reload the page so that cards can go on.
  outOfDate: "{user} lost their connection and missed some changes. This card can go on once they reload the page."
