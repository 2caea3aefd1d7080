selfTest:
  chain: Bir Guardián kovalamacası yeni atışlar ister, durumlar bırakır ve geri alınır
