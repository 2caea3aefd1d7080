skills:
  name: Tiradas de habilidad
  resource-endurance: Resistencia
  resource-will: Voluntad
  resource-drive: Motivación
  resource-experience: Experiencia
  resource-earned: Puntos de habilidad ganados
  group-physical: Físicas
  group-mental: Mentales
  group-social: Sociales
  athletics: { name: Atletismo }
  awareness: { name: Percepción }
  melee: { name: Cuerpo a cuerpo }
  shoot: { name: Disparar }
  stealth: { name: Sigilo }
  survival: { name: Supervivencia }
  vehicles: { name: Vehículos }
  art: { name: Arte }
  business: { name: Negocios }
  education: { name: Educación }
  lore: { name: Saber oculto }
  medicine: { name: Medicina }
  science: { name: Ciencia }
  technology: { name: Tecnología }
  charm: { name: Encanto }
  conviction: { name: Convicción }
  empathy: { name: Empatía }
  highSociety: { name: Alta sociedad }
  rhetoric: { name: Retórica }
  streetwise: { name: Callejeo }
  taunt: { name: Provocar }
  drive:
    name: Recurrir a tu Motivación
    trigger: Una vez por sesión, lo que te mueve te devuelve 1d6 de Voluntad.
  advance:
    name: Ganar un punto de habilidad
    trigger: Se borran cinco casillas de experiencia a cambio de un punto de habilidad.
  rest:
    name: Descanso
    trigger: Se recuperan la Resistencia, la Voluntad y la Motivación.
  restAll:
    name: Descanso para todos
    trigger: Todos recuperan la Resistencia, la Voluntad y la Motivación.
welcome:
  about:
    skills: 2d6 más una habilidad contra una dificultad. Gasta Voluntad para darle la vuelta a un fallo.
