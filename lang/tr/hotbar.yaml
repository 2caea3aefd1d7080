hotbar:
  locked: Kısayol çubuğu kilitli. Önce kilidini aç.
