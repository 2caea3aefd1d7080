sheet:
  new:
    skill: New skill
    talent: New talent
