selfTest:
  accident: Bir kaza tekneyi sürükler, sonraki turda tekne kaybolur
  table: Bir tablodan çekilen sonuç sohbete gelir
  tableSheet: Hasar tablosunun kâğıdı dünyanın satırlarını gösterir
