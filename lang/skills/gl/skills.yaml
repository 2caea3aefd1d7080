skills:
  name: Tiradas de habilidade
  resource-endurance: Resistencia
  resource-will: Vontade
  resource-drive: Motivación
  resource-experience: Experiencia
  resource-earned: Puntos de habilidade gañados
  group-physical: Físicas
  group-mental: Mentais
  group-social: Sociais
  athletics: { name: Atletismo }
  awareness: { name: Percepción }
  melee: { name: Corpo a corpo }
  shoot: { name: Disparar }
  stealth: { name: Sixilo }
  survival: { name: Supervivencia }
  vehicles: { name: Vehículos }
  art: { name: Arte }
  business: { name: Negocios }
  education: { name: Educación }
  lore: { name: Saber oculto }
  medicine: { name: Medicina }
  science: { name: Ciencia }
  technology: { name: Tecnoloxía }
  charm: { name: Encanto }
  conviction: { name: Convicción }
  empathy: { name: Empatía }
  highSociety: { name: Alta sociedade }
  rhetoric: { name: Retórica }
  streetwise: { name: Baixos fondos }
  taunt: { name: Provocar }
  drive:
    name: Recorrer á túa Motivación
    trigger: Unha vez por sesión, o que te move devólveche 1d6 de Vontade.
  advance:
    name: Gañar un punto de habilidade
    trigger: Bórranse cinco caixas de experiencia a cambio dun punto de habilidade.
  rest:
    name: Descanso
    trigger: Recupéranse a Resistencia, a Vontade e a Motivación.
  restAll:
    name: Descanso para todos
    trigger: Todos recuperan a Resistencia, a Vontade e a Motivación.
welcome:
  about:
    skills: 2d6 máis unha habilidade contra unha dificultade. Gasta Vontade para darlle a volta a un fallo.
