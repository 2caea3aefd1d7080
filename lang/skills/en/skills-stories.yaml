selfTest:
  will: Will buys a success, and undoing gives it back
  request: A requested roll is answered on its card
  journalLink: A link in a journal rolls for the selected token
  storedLink: A hidden link that is drawn from a table stores no difficulty
