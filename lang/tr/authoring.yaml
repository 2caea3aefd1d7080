homebrew:
  nearest: "{problem} “{name}” mi demek istediniz?"
editor:
  partOn: Bu hamlede var
  field:
    orFewer: Ya da daha az
    heading: Kâğıttaki başlık
