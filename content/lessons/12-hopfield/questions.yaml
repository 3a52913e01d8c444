- id: hopfield-negative-weight
  skills: [hopfield-storage]
  prompt:
    es: >-
      Tras guardar tres patrones, $w_{25} = -3$. ¿Qué sabes de las unidades 2 y 5?
    en: >-
      After three patterns are stored, $w_{25} = -3$. What do you know about units 2 and 5?
  options:
    - id: a
      text:
        es: Valen $-1$ en los tres patrones.
        en: They are $-1$ in all three patterns.
      feedback:
        es: Entonces coincidirían, y el peso sería $+3$.
        en: Then they would agree, and the weight would be $+3$.
    - id: b
      text:
        es: Son opuestas en los tres patrones.
        en: They are opposite in all three patterns.
    - id: c
      text:
        es: Son opuestas en dos de los tres patrones.
        en: They are opposite in two of the three patterns.
      feedback:
        es: Eso daría $1 - 2 = -1$.
        en: That would give $1 - 2 = -1$.
    - id: d
      text:
        es: Son opuestas en el último; del resto, nada.
        en: They are opposite in the last; of the rest, nothing.
      feedback:
        es: Un solo patrón aporta $\pm 1$, y el peso los suma todos.
        en: One pattern gives only $\pm 1$, and the weight adds them all.
      misconception: hopfield-overwrites
  answer: b
  hints:
    - es: ¿Qué tres productos suman $-3$?
      en: Which three products add up to $-3$?
  solution:
    es: 'Los tres productos deben ser $-1$: las unidades difieren siempre.'
    en: 'All three products must be $-1$: the units always differ.'

- id: hopfield-more-patterns
  skills: [hopfield-storage]
  prompt:
    es: >-
      Una red de 100 unidades pasa de guardar 5 patrones a guardar 10. ¿Qué ocurre con el
      número de conexiones?
    en: >-
      A network of 100 units goes from storing 5 patterns to storing 10. What happens to the
      number of connections?
  options:
    - id: a
      text: {es: Sigue siendo 4950., en: 'It stays at 4,950.'}
    - id: b
      text: {es: Sigue siendo 9900., en: 'It stays at 9,900.'}
      feedback:
        es: Así cuentas cada par en ambos sentidos.
        en: That counts each pair in both directions.
      misconception: hopfield-pairs-counted-twice
    - id: c
      text:
        es: Pasa de 500 a 1000.
        en: It goes from 500 to 1,000.
      feedback:
        es: Eso ocuparía una lista de patrones, pero la red no guarda una lista.
        en: A list of the patterns would take that, but the network keeps no list.
    - id: d
      text:
        es: Pasa de 4950 a 9900.
        en: It goes from 4,950 to 9,900.
      feedback:
        es: Los patrones nuevos se suman a los mismos pesos.
        en: New patterns are added to the same weights.
  answer: a
  hints:
    - es: Hay una conexión por cada par de unidades.
      en: There is one connection for each pair of units.
  solution:
    es: >-
      Son $100 \cdot 99 / 2 = 4950$, con cualquier número de patrones. Como los comparten,
      se estorban.
    en: >-
      There are $100 \cdot 99 / 2 = 4950$, however many patterns there are. Sharing them is
      why patterns interfere.

- id: hopfield-which-set
  skills: [hopfield-storage]
  prompt:
    es: >-
      Debes guardar cuatro códigos de 64 bits. ¿Cuáles recuperará mejor la red?
    en: You must store four 64-bit codes. Which will the network recall best?
  options:
    - id: a
      text:
        es: Unos que coinciden entre sí en 56 bits.
        en: Codes that agree with each other in 56 bits.
      feedback:
        es: Los patrones parecidos se funden en una mezcla.
        en: Patterns that are alike merge into a mixture.
    - id: b
      text:
        es: Unos que tienen muy pocos bits encendidos.
        en: Codes that have very few of their bits turned on.
      feedback:
        es: >-
          Coincidirían en casi todos los bits apagados, y eso también es parecerse.
        en: >-
          They would agree in nearly all the off bits, and that is being alike too.
    - id: c
      text:
        es: Cualesquiera, pues cuatro caben de sobra.
        en: Any at all, since four fit with room to spare.
      feedback:
        es: El límite de $0.14\,n$ supone patrones al azar.
        en: The limit of $0.14\,n$ assumes random patterns.
    - id: d
      text:
        es: Unos que coinciden entre sí en 32 bits.
        en: Codes that agree with each other in 32 bits.
  answer: d
  hints:
    - es: ¿Cuándo se cancelan los votos de los otros patrones?
      en: When do the votes of the other patterns cancel?
  solution:
    es: Si coinciden en la mitad, su producto escalar es cero y no se estorban.
    en: >-
      If they agree in half, their dot product is zero and they do not interfere.

- id: hopfield-what-changes
  skills: [hopfield-recall]
  prompt:
    es: Mientras la red limpia una letra dañada, ¿qué cambia?
    en: While the network cleans up a damaged letter, what changes?
  options:
    - id: a
      text:
        es: Los pesos, y la energía baja.
        en: The weights, and the energy falls.
      feedback:
        es: Los pesos se fijaron al guardar.
        en: The weights were fixed in storing.
    - id: b
      text:
        es: Los estados, y la energía sube.
        en: The states, and the energy rises.
      feedback:
        es: Los recuerdos son valles, no cumbres.
        en: Memories are valleys, not peaks.
      misconception: hopfield-energy-rises
    - id: c
      text:
        es: Los estados, y la energía baja.
        en: The states, and the energy falls.
    - id: d
      text:
        es: Los pesos y los estados, por turnos.
        en: The weights and the states, in turn.
      feedback:
        es: Si cambiara los pesos, aprendería el daño.
        en: If it changed the weights, it would learn the damage.
  answer: c
  hints:
    - es: Separa la fase de guardar de la de recuperar.
      en: Keep storing apart from recalling.
  solution:
    es: Los pesos fijan el paisaje, y el estado baja por él.
    en: The weights fix the landscape, and the state runs down it.

- id: hopfield-stopped
  skills: [hopfield-recall]
  prompt:
    es: Un barrido completo no cambió ninguna unidad. ¿Qué puedes asegurar?
    en: A whole sweep changed no unit. What can you be sure of?
  options:
    - id: a
      text:
        es: El estado es uno de los patrones guardados.
        en: The state is one of the stored patterns.
      feedback:
        es: También hay estados espurios estables.
        en: There are stable spurious states too.
      misconception: hopfield-stop-is-success
    - id: b
      text:
        es: Invertir una sola unidad no baja la energía.
        en: No single flip would lower the energy.
    - id: c
      text:
        es: Ningún otro estado tiene una energía menor.
        en: No other state has a lower energy.
      feedback:
        es: Puede haber un valle más hondo detrás de una loma.
        en: There may be a deeper valley beyond a rise.
    - id: d
      text:
        es: La energía de la red ha llegado justo a cero.
        en: The energy has come down to exactly zero.
      feedback:
        es: 'El cero no tiene nada de especial: los valles suelen ser negativos.'
        en: 'There is nothing special about zero: valleys are usually negative.'
  answer: b
  hints:
    - es: ¿Qué comprueba cada unidad en su turno?
      en: What does each unit check on its turn?
  solution:
    es: >-
      Cada unidad solo mira su propio cambio. Es un mínimo local, que puede no ser un recuerdo.
    en: >-
      Each unit looks only at its own flip. It is a local minimum, and need not be a memory.

- id: hopfield-together
  skills: [hopfield-recall]
  prompt:
    es: >-
      Dos unidades, con $w_{12} = 1$, parten de $(1;\ {-1})$. Por error, las actualizas siempre
      a la vez. ¿Qué pasa?
    en: >-
      Two units, with $w_{12} = 1$, start from $(1,\ {-1})$. By mistake, you always update
      both at once. What happens?
  options:
    - id: a
      text: {es: Se intercambian sin fin., en: They swap for ever.}
    - id: b
      text:
        es: Terminan las dos en $+1$.
        en: Both end at $+1$.
      feedback:
        es: Eso pasaría si la segunda se actualizara primero, y sola.
        en: That would happen if the second updated first, and alone.
    - id: c
      text:
        es: Terminan las dos en $-1$.
        en: Both end at $-1$.
      feedback:
        es: Eso pasaría si la primera se actualizara primero, y sola.
        en: That would happen if the first updated first, and alone.
    - id: d
      text:
        es: Se quedan tal como están.
        en: They stay just as they are.
      feedback:
        es: Cada una recibe una entrada neta contraria a su estado.
        en: Each gets a net input opposite to its state.
  answer: a
  hints:
    - es: Cada una copia el estado que tenía la otra.
      en: Each copies the state that the other had.
  solution:
    es: >-
      Pasan a $({-1};\ 1)$ y luego vuelven. La garantía de detenerse exige turnos de una en
      una.
    en: >-
      They go to $({-1},\ 1)$ and then back. The guarantee of stopping needs one turn at a
      time.

- id: hopfield-concrete
  skills: [network-uses]
  prompt:
    es: >-
      Tienes 500 mezclas de concreto con su resistencia medida, y quieres predecir la de una
      nueva. ¿Qué usas?
    en: >-
      You have 500 concrete mixes with their measured strength, and want to predict that of
      a new one. What do you use?
  options:
    - id: a
      text: {es: Una red de Hopfield., en: A Hopfield network.}
      feedback:
        es: Recupera patrones guardados, y esta mezcla no es uno de ellos.
        en: It recalls stored patterns, and this mix is not one of them.
    - id: b
      text: {es: Un mapa autoorganizado., en: A self-organising map.}
      feedback:
        es: Agruparía las mezclas, pero no se entrena para acertar la resistencia.
        en: It would group the mixes, but is not trained to get the strength right.
    - id: c
      text: {es: Un clasificador LVQ., en: An LVQ classifier.}
      feedback:
        es: Responde con una clase, y necesitas un número.
        en: It answers with a class, and you need a number.
    - id: d
      text: {es: Una red multicapa., en: A multilayer network.}
  answer: d
  hints:
    - es: ¿La respuesta ya está entre los ejemplos?
      en: Is the answer already among the examples?
  solution:
    es: >-
      Hay que generalizar una relación continua a partir de ejemplos con salida deseada.
    en: >-
      The task is to generalise a continuous relation from examples with desired outputs.

- id: hopfield-shifts
  skills: [network-uses]
  prompt:
    es: >-
      Usas una red de Hopfield para repartir tareas entre dos turnos. ¿De dónde salen sus
      pesos?
    en: >-
      You use a Hopfield network to share jobs between two shifts. Where do its weights come
      from?
  options:
    - id: a
      text:
        es: De guardar en ella el mejor reparto posible.
        en: From storing the best possible split in it.
      feedback:
        es: Si ya lo conocieras, no necesitarías la red.
        en: If you knew that already, you would not need the network.
    - id: b
      text:
        es: De retropropagar el error de cada reparto.
        en: From backpropagating the error of each split.
      feedback:
        es: No hay salidas deseadas con las que comparar.
        en: There are no desired outputs to compare with.
    - id: c
      text:
        es: Del costo de los conflictos entre tareas.
        en: From the cost of conflicts between jobs.
    - id: d
      text:
        es: De un sorteo, que se repite hasta acertar.
        en: From a random draw, repeated until it works.
      feedback:
        es: Se sortea el estado inicial. Los pesos deben describir el problema.
        en: >-
          It is the starting state that is drawn. The weights must describe the problem.
  answer: c
  hints:
    - es: La red minimiza su energía. ¿Qué quieres minimizar tú?
      en: The network minimises its energy. What do you want to minimise?
  solution:
    es: >-
      Los pesos se diseñan para que la energía mida el costo. Al bajar, la red mejora el reparto.
    en: >-
      The weights are designed so that the energy measures the cost. As it falls, the split
      improves.

- id: hopfield-restart
  skills: [network-uses]
  prompt:
    es: >-
      Tu red de optimización se detiene en un horario que aún tiene conflictos. ¿Qué es lo
      más sensato?
    en: >-
      Your optimising network stops on a timetable that still has conflicts. What is the most
      sensible thing to do?
  options:
    - id: a
      text:
        es: Concluir que no hay un horario mejor.
        en: Conclude that no better timetable exists.
      feedback:
        es: Solo sabes que ningún cambio individual lo mejora.
        en: You know only that no single change improves it.
      misconception: hopfield-stop-is-success
    - id: b
      text:
        es: Repetir desde otros estados iniciales.
        en: Try again from other starting states.
    - id: c
      text:
        es: Dejar que haga muchos más barridos.
        en: Let it make many more sweeps.
      feedback:
        es: Un estado estable no cambia por esperar.
        en: A stable state does not change with waiting.
    - id: d
      text:
        es: Multiplicar todos los pesos por diez.
        en: Multiply all the weights by ten.
      feedback:
        es: Ninguna entrada neta cambiaría de signo.
        en: No net input would change its sign.
  answer: b
  hints:
    - es: ¿De qué depende el valle al que llega?
      en: What decides which valley it reaches?
  solution:
    es: >-
      Puede ser un mínimo local. Otros inicios llevan a otros valles, y te quedas con el mejor.
    en: >-
      It may be a local minimum. Other starts lead to other valleys, and you keep the best.

- id: hopfield-before
  skills: [hopfield-recall]
  use: before
  prompt:
    es: >-
      En una red de Hopfield, una unidad en $-1$ recibe pesos $2$ y $-3$ de otras dos, ambas
      en $-1$. ¿Qué ocurre en su turno?
    en: >-
      In a Hopfield network, a unit at $-1$ has weights $2$ and $-3$ from two others, both
      at $-1$. What happens on its turn?
  options:
    - id: a
      text:
        es: $v = 1$, y su estado será $+1$.
        en: $v = 1$, and its state will be $+1$.
    - id: b
      text:
        es: $v = -1$, y su estado será $-1$.
        en: $v = -1$, and its state will be $-1$.
      feedback:
        es: Sumaste los pesos sin multiplicarlos por los estados.
        en: You added the weights without multiplying them by the states.
    - id: c
      text:
        es: $v = 1$, y su estado será $-1$.
        en: $v = 1$, and its state will be $-1$.
      feedback:
        es: La unidad toma el signo de su entrada neta.
        en: The unit takes the sign of its net input.
    - id: d
      text:
        es: $v = 0$, y su estado será $-1$.
        en: $v = 0$, and its state will be $-1$.
      feedback:
        es: Una unidad en $-1$ también aporta.
        en: A unit at $-1$ contributes too.
      misconception: perceptron-off-as-zero
  answer: a
  solution:
    es: >-
      Cada peso se multiplica por $-1$, y suman $1$. Como es positiva, la unidad pasa a $+1$.
    en: >-
      Each weight is multiplied by $-1$, and they add up to $1$. As that is positive, the
      unit turns to $+1$.

- id: hopfield-after
  skills: [hopfield-recall]
  use: after
  prompt:
    es: >-
      En una red de Hopfield, una unidad en $-1$ recibe pesos $-4$ y $1$ de otras dos, ambas
      en $-1$. ¿Qué ocurre en su turno?
    en: >-
      In a Hopfield network, a unit at $-1$ has weights $-4$ and $1$ from two others, both
      at $-1$. What happens on its turn?
  options:
    - id: a
      text:
        es: $v = -3$, y su estado será $-1$.
        en: $v = -3$, and its state will be $-1$.
      feedback:
        es: Sumaste los pesos sin multiplicarlos por los estados.
        en: You added the weights without multiplying them by the states.
    - id: b
      text:
        es: $v = 3$, y su estado será $-1$.
        en: $v = 3$, and its state will be $-1$.
      feedback:
        es: La unidad toma el signo de su entrada neta.
        en: The unit takes the sign of its net input.
    - id: c
      text:
        es: $v = 0$, y su estado será $-1$.
        en: $v = 0$, and its state will be $-1$.
      feedback:
        es: Una unidad en $-1$ también aporta.
        en: A unit at $-1$ contributes too.
      misconception: perceptron-off-as-zero
    - id: d
      text:
        es: $v = 3$, y su estado será $+1$.
        en: $v = 3$, and its state will be $+1$.
  answer: d
  solution:
    es: >-
      Cada peso se multiplica por $-1$, y suman $3$. Como es positiva, la unidad pasa a $+1$.
    en: >-
      Each weight is multiplied by $-1$, and they add up to $3$. As that is positive, the
      unit turns to $+1$.
