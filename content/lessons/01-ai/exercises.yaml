- id: ai-four-aims
  generator: sorting
  title: {es: Cuatro metas, en: Four aims}
  statement:
    es: Cada equipo dice cuándo dará por bueno su sistema.
    en: Each team says when it will call its system a success.
  settings:
    rows: 4
    bank:
      steps: think-human
      memory: think-human
      scans: think-human
      novice: think-human
      chat: act-human
      voice: act-human
      game: act-human
      hand: act-human
      proof: think-rational
      premises: think-rational
      consistent: think-rational
      syllogism: think-rational
      trucks: act-rational
      lights: act-rational
      dam: act-rational
      drone: act-rational
  words:
    steps:
      es: Si resuelve el acertijo con los mismos pasos mentales que los voluntarios.
      en: If it solves the puzzle by the same mental steps as the volunteers.
    memory:
      es: Si su memoria guarda y olvida por el mismo mecanismo que la nuestra.
      en: If its memory stores and forgets by the same mechanism as ours.
    scans:
      es: Si su actividad interna coincide con la de un cerebro que lee.
      en: If its inner activity matches that of a brain that is reading.
    novice:
      es: Si razona sobre un circuito con las mismas confusiones que un principiante.
      en: If it reasons about a circuit with a beginner's own confusions.
    chat:
      es: Si los clientes no notan que los atiende una máquina.
      en: If customers do not notice that a machine is serving them.
    voice:
      es: Si su voz se confunde con la de una locutora.
      en: If its voice is mistaken for an announcer's.
    game:
      es: Si los demás jugadores lo toman por uno de ellos.
      en: If the other players take it for one of them.
    hand:
      es: Si un perito no distingue su letra de una manuscrita.
      en: If an examiner cannot tell its writing from a person's.
    proof:
      es: Si cada paso de sus demostraciones es válido.
      en: If every step of its proofs is valid.
    premises:
      es: Si solo deduce lo que se sigue de las premisas.
      en: If it deduces only what follows from the premises.
    consistent:
      es: Si su razonamiento nunca se contradice.
      en: If its reasoning never contradicts itself.
    syllogism:
      es: Si encadena silogismos sin cometer falacias.
      en: If it chains syllogisms without a fallacy.
    trucks:
      es: Si despacha los camiones con el menor gasto esperado.
      en: If it dispatches the lorries at the least expected cost.
    lights:
      es: Si sus semáforos reducen al mínimo la espera.
      en: If its traffic lights keep waiting to a minimum.
    dam:
      es: Si saca la mayor energía posible de la represa.
      en: If it gets the most energy possible from the dam.
    drone:
      es: Si el dron llega con la menor batería gastada, sea como sea.
      en: If the drone arrives on the least battery, however it manages.
  steps:
    - id: sort
      skills: [ai-definitions]
      prompt:
        es: ¿Qué meta persigue cada uno?
        en: Which aim does each one pursue?
      entry: match
      options:
        - id: think-human
          text: {es: Pensar como persona, en: Think like a person}
        - id: act-human
          text: {es: Actuar como persona, en: Act like a person}
        - id: think-rational
          text: {es: Pensar racionalmente, en: Think rationally}
        - id: act-rational
          text: {es: Actuar racionalmente, en: Act rationally}
      hints:
        - es: Pregunta primero si se juzga el proceso o la conducta.
          en: First ask whether the process or the behaviour is judged.
        - es: >-
            Después mira la vara: parecerse a una persona, o cumplir un ideal de lógica o
            de desempeño.
          en: >-
            Then look at the yardstick: likeness to a person, or an ideal of logic or performance.
      solution:
        es: >-
          Copiar procesos mentales es pensar como persona; pasar por humano, actuar como persona.
          Deducir sin errores es pensar racionalmente; lograr el mejor resultado, actuar racionalmente.
        en: >-
          Copying mental processes is thinking like a person; passing for human is acting
          like one. Deducing without error is thinking rationally; getting the best result
          is acting rationally.

- id: ai-milestones
  generator: sequence
  title: {es: La historia en orden, en: History in order}
  statement:
    es: Estos hitos de la inteligencia artificial están mezclados.
    en: These milestones of artificial intelligence are shuffled.
  settings:
    order: [neuron, hebb, dartmouth, perceptron, limits, experts, backprop, chess, deep]
    count: 5
  steps:
    - id: order
      skills: [ai-history]
      prompt:
        es: Ordénalos del más antiguo al más reciente.
        en: Put them in order, from the earliest to the latest.
      entry: order
      options:
        - id: neuron
          text:
            es: McCulloch y Pitts modelan la neurona
            en: McCulloch and Pitts model the neuron
        - id: hebb
          text: {es: Hebb propone su regla, en: Hebb proposes his rule}
        - id: dartmouth
          text:
            es: La reunión de Dartmouth funda el campo
            en: The Dartmouth meeting founds the field
        - id: perceptron
          text:
            es: Rosenblatt presenta el perceptrón
            en: Rosenblatt presents the perceptron
        - id: limits
          text:
            es: Minsky y Papert muestran los límites de una capa
            en: Minsky and Papert show the limits of one layer
        - id: experts
          text:
            es: Los sistemas expertos llegan a la industria
            en: Expert systems reach industry
        - id: backprop
          text:
            es: Se difunde la retropropagación
            en: Backpropagation becomes widely known
        - id: chess
          text:
            es: Deep Blue vence al campeón de ajedrez
            en: Deep Blue beats the chess champion
        - id: deep
          text:
            es: Una red profunda gana ImageNet
            en: A deep network wins ImageNet
      hints:
        - es: Piensa en qué necesitaba cada idea de las anteriores.
          en: Think what each idea needed from those before it.
        - es: >-
            Primero un modelo de neurona, luego cómo aprende, luego sus límites. Las reglas
            toman el relevo, y después vuelven las redes.
          en: >-
            First a model of the neuron, then how it learns, then its limits. Rules take over,
            and later the networks return.
      solution:
        es: >-
          Neurona (1943), Hebb (1949), Dartmouth (1956), perceptrón (1958), sus límites (1969),
          sistemas expertos en la industria (hacia 1980), retropropagación (1986), Deep Blue
          (1997), ImageNet (2012).
        en: >-
          The neuron (1943), Hebb (1949), Dartmouth (1956), the perceptron (1958), its limits
          (1969), expert systems in industry (about 1980), backpropagation (1986), Deep Blue
          (1997), ImageNet (2012).

- id: ai-knowledge-source
  generator: sorting
  title:
    es: ¿De dónde sale lo que sabe?
    en: Where does its knowledge come from?
  statement:
    es: Una consultora describe varios de sus sistemas.
    en: A consultancy describes several of its systems.
  settings:
    rows: 5
    bank:
      boiler: written
      code: written
      tax: written
      manual: written
      triage: written
      welds: learnt
      loans: learnt
      demand: learnt
      drift: learnt
      speech: learnt
      antenna: evolved
      routes: evolved
      truss: evolved
      blend: evolved
  words:
    boiler:
      es: Diagnostica calderas con lo que dictaron tres técnicos.
      en: It diagnoses boilers from what three technicians dictated.
    code:
      es: Revisa planos aplicando los artículos de la norma sísmica.
      en: It checks drawings by applying the clauses of the earthquake code.
    tax:
      es: Calcula impuestos; cada año alguien le actualiza las condiciones.
      en: It works out taxes; each year someone updates its conditions.
    manual:
      es: Atiende miles de averías al día siguiendo el manual del fabricante.
      en: It handles thousands of faults a day by following the maker's manual.
    triage:
      es: Prioriza alarmas según una tabla acordada por los ingenieros.
      en: It ranks alarms by a table that the engineers agreed.
    welds:
      es: Reconoce grietas tras ver radiografías ya clasificadas.
      en: It recognises cracks after seeing X-rays already classified.
    loans:
      es: Extrae reglas «si… entonces…» de diez años de préstamos.
      en: It extracts “if… then…” rules from ten years of loans.
    demand:
      es: Ajusta su pronóstico con el consumo de días anteriores.
      en: It fits its forecast to the consumption of past days.
    drift:
      es: Corrige un sensor a partir de pares de lectura y valor real.
      en: It corrects a sensor from pairs of readings and true values.
    speech:
      es: Transcribe voz gracias a horas de audio con su texto.
      en: It transcribes speech thanks to hours of audio with its text.
    antenna:
      es: Combina las mejores antenas de cada ronda para crear otras.
      en: It combines each round's best antennas to make others.
    routes:
      es: Mantiene cien rutas, descarta las largas y altera las demás.
      en: It keeps a hundred routes, drops the long ones and alters the rest.
    truss:
      es: Hace competir diseños de puente y mezcla los más livianos.
      en: It makes bridge designs compete, and mixes the lightest.
    blend:
      es: Prueba recetas de concreto; las mejores dejan variantes.
      en: It tries concrete mixes; the best leave variants behind.
  steps:
    - id: sort
      skills: [ai-approaches]
      prompt:
        es: ¿Cómo obtiene cada uno su respuesta?
        en: How does each one come by its answer?
      entry: match
      options:
        - id: written
          text: {es: Reglas escritas, en: Written rules}
        - id: learnt
          text: {es: Aprende de ejemplos, en: Learns from examples}
        - id: evolved
          text: {es: Evoluciona, en: Evolves}
      hints:
        - es: No mires qué hace, sino quién o qué le dio el conocimiento.
          en: Look not at what it does, but at who or what gave it the knowledge.
        - es: ¿Lo dictó alguien, salió de casos registrados o de candidatos que compiten?
          en: >-
            Did someone dictate it, or did it come from recorded cases, or from candidates
            that compete?
      solution:
        es: >-
          Si una persona fijó las condiciones, son reglas escritas. Si salen de casos registrados,
          aprende, aunque el resultado tenga forma de reglas. Si selecciona y varía candidatos,
          evoluciona.
        en: >-
          If a person set the conditions, they are written rules. If they come from recorded
          cases it learns, even when the result looks like rules. If it selects and varies
          candidates, it evolves.
