connection:
  reload: Esta lapela perdeu a conexión e non recibiu algúns cambios. Recarga a páxina para que as tarxetas poidan seguir.
  outOfDate: "{user} perdeu a conexión e non recibiu algúns cambios. Esta tarxeta poderá seguir cando recargue a páxina."
