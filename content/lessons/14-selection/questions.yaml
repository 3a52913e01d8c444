- id: selection-stuck-resolution
  skills: [gene-encoding]
  prompt:
    es: >-
      Un espesor de 0 a 7 mm se codifica con tres bits. El óptimo está en $2.5$ mm, y el algoritmo
      siempre queda a medio milímetro. ¿Qué lo acercaría?
    en: >-
      A thickness from 0 to 7 mm is encoded in three bits. The optimum is at $2.5$ mm, and the
      algorithm always ends half a millimetre off. What would bring it closer?
  options:
    - id: a
      text: {es: Usar más generaciones., en: More generations.}
      feedback:
        es: Por mucho que busque, solo puede escribir milímetros enteros.
        en: However long it searches, it can write only whole millimetres.
    - id: b
      text: {es: Usar más bits., en: More bits.}
    - id: c
      text: {es: Usar más individuos., en: More individuals.}
      feedback:
        es: Todos estarían en alguno de los mismos ocho valores.
        en: They would all sit on the same eight values.
    - id: d
      text: {es: Usar código Gray., en: Gray code.}
      feedback:
        es: Gray reordena los códigos, pero los ocho valores no cambian.
        en: Gray code rearranges the codes, but the eight values stay the same.
  answer: b
  hints:
    - es: Enumera los espesores que se pueden escribir.
      en: List the thicknesses that can be written.
  solution:
    es: >-
      Tres bits solo dan 0, 1, …, 7. Para acercarse a $2.5$ hace falta un paso más fino.
    en: Three bits give only 0, 1, …, 7. Getting near $2.5$ takes a finer step.

- id: selection-why-gray
  skills: [gene-encoding]
  prompt:
    es: ¿Qué garantiza el código Gray que el binario no?
    en: What does Gray code guarantee that binary does not?
  options:
    - id: a
      text:
        es: Que caben más valores en los mismos bits.
        en: More values fit in the same bits.
      feedback:
        es: En ambos hay $2^L$ códigos.
        en: Both have $2^L$ codes.
    - id: b
      text:
        es: Que cambiar un bit siempre lleva a un valor vecino.
        en: Changing one bit always leads to a neighbouring value.
      feedback:
        es: Es al revés. En Gray, `000` es 0 y `100` es 7.
        en: It is the other way round. In Gray code, `000` is 0 and `100` is 7.
    - id: c
      text:
        es: Que dos valores vecinos difieren en un solo bit.
        en: Neighbouring values differ in just one bit.
    - id: d
      text:
        es: Que el paisaje de aptitud tiene un solo pico.
        en: The fitness landscape has just one peak.
      feedback:
        es: Los picos son del problema; el código solo cambia cómo se escriben.
        en: >-
          The peaks belong to the problem; the code only changes how they are written.
  answer: c
  hints:
    - es: Piensa en el paso del 7 al 8.
      en: Think of the step from 7 to 8.
  solution:
    es: >-
      En Gray, el valor contiguo está siempre a un bit. Eso no impide que otros cambios de un
      bit den saltos grandes.
    en: >-
      In Gray code the next value is always one bit away. Other one-bit changes can still make
      long jumps.

- id: selection-one-more-bit
  skills: [gene-encoding]
  prompt:
    es: >-
      Una variable pasa de 8 a 9 bits, con el mismo intervalo. ¿Qué le ocurre al paso entre
      valores?
    en: >-
      A variable goes from 8 bits to 9, over the same range. What happens to the step between
      values?
  options:
    - id: a
      text:
        es: Se reduce casi a la mitad.
        en: It is roughly halved.
    - id: b
      text:
        es: Se reduce en una novena parte.
        en: It shrinks by a ninth.
      feedback:
        es: Los códigos no crecen como $L$, sino como $2^L$.
        en: The codes grow as $2^L$, not as $L$.
    - id: c
      text:
        es: Se hace casi el doble.
        en: It is roughly doubled.
      feedback:
        es: Lo que se duplica es el número de valores.
        en: It is the number of values that doubles.
    - id: d
      text:
        es: 'No cambia: crece el máximo.'
        en: It stays put, and the maximum grows.
      feedback:
        es: Todo unos sigue siendo el extremo del intervalo.
        en: All ones is still the end of the range.
  answer: a
  hints:
    - es: Compara $2^8 - 1$ con $2^9 - 1$.
      en: Compare $2^8 - 1$ with $2^9 - 1$.
  solution:
    es: El mismo intervalo pasa de 255 pasos a 511.
    en: The same range goes from 255 steps to 511.

- id: selection-pass-fail
  skills: [fitness]
  prompt:
    es: >-
      Un horario debe cumplir 30 reglas, y al azar casi nunca las cumple todas. ¿Qué aptitud
      guía mejor la búsqueda?
    en: >-
      A timetable must keep 30 rules, and a random one almost never keeps them all. Which fitness
      best guides the search?
  options:
    - id: a
      text:
        es: 1 si las cumple todas; si no, 0.
        en: 1 if it keeps them all, and otherwise 0.
      feedback:
        es: Casi todos tendrían 0, y la selección sería ciega.
        en: Nearly all would score 0, and selection would be blind.
    - id: b
      text:
        es: El número de reglas que incumple.
        en: The number of rules that it breaks.
      feedback:
        es: Premiaría a los peores.
        en: That would reward the worst.
      misconception: selection-cost-as-fitness
    - id: c
      text:
        es: 1 si cumple alguna; si no, 0.
        en: 1 if it keeps any, and otherwise 0.
      feedback:
        es: Casi todos tendrían 1, sin motivo para mejorar.
        en: Nearly all would score 1, with no reason to improve.
    - id: d
      text:
        es: El número de reglas que cumple.
        en: The number of rules that it keeps.
  answer: d
  hints:
    - es: >-
        ¿Cuál distingue un horario con dos faltas de uno con veinte, y prefiere el primero?
      en: >-
        Which tells a timetable with two faults from one with twenty, and prefers the first?
  solution:
    es: Contar las reglas cumplidas premia cada avance parcial.
    en: Counting the rules kept rewards every partial advance.

- id: selection-thin-beam
  skills: [fitness]
  prompt:
    es: >-
      Un algoritmo diseña vigas con $f = 1/\text{masa}$, y entrega una tan delgada que se rompe.
      ¿Qué falló?
    en: >-
      An algorithm designs beams with $f = 1/\text{mass}$, and delivers one so thin that it
      breaks. What went wrong?
  options:
    - id: a
      text:
        es: La masa no debía invertirse.
        en: The mass should not have been inverted.
      feedback:
        es: Con $f$ igual a la masa, daría la viga más pesada posible.
        en: With $f$ equal to the mass, it would give the heaviest beam possible.
      misconception: selection-cost-as-fitness
    - id: b
      text:
        es: La aptitud no castiga la rotura.
        en: The fitness does not punish breaking.
    - id: c
      text:
        es: La búsqueda terminó demasiado pronto.
        en: The search ended too soon.
      feedback:
        es: Con más tiempo la haría aún más delgada.
        en: Given longer, it would make it thinner still.
    - id: d
      text:
        es: La selección tuvo muy poca presión.
        en: Selection had too little pressure.
      feedback:
        es: Más presión favorecería todavía más a las vigas ligeras.
        en: More pressure would favour light beams even more.
  answer: b
  hints:
    - es: Según esa fórmula, ¿es mala la viga entregada?
      en: According to that formula, is the beam a bad one?
  solution:
    es: >-
      El algoritmo hizo lo que se le pidió. La resistencia debe entrar en la aptitud como penalización.
    en: >-
      The algorithm did as it was asked. Strength must enter the fitness as a penalty.

- id: selection-add-constant
  skills: [selection-chances]
  prompt:
    es: >-
      Se suma 1000 a todas las aptitudes, que iban de 1 a 10. ¿Qué métodos pierden presión selectiva?
    en: >-
      Fitnesses ran from 1 to 10, and 1,000 is added to them all. Which methods lose selection
      pressure?
  options:
    - id: a
      text:
        es: El torneo y la ruleta por rango.
        en: Tournament, and roulette on ranks.
      feedback:
        es: Esos solo usan el orden, que no cambió.
        en: Those use only the order, which has not changed.
    - id: b
      text:
        es: 'Ninguno: el orden se conserva.'
        en: 'None: the order is preserved.'
      feedback:
        es: Algunos usan los cocientes entre aptitudes, que ahora son casi 1.
        en: Some use ratios of fitness, which are now almost 1.
    - id: c
      text:
        es: La ruleta y la selección proporcional.
        en: Roulette, and proportional selection.
    - id: d
      text:
        es: 'Todos: las aptitudes casi se igualan.'
        en: 'All: the fitnesses become nearly equal.'
      feedback:
        es: En un torneo, 1010 le gana a 1001 igual que 10 a 1.
        en: In a tournament, 1010 beats 1001 just as 10 beats 1.
  answer: c
  hints:
    - es: ¿Cuáles usan $f_i / \sum f$?
      en: Which ones use $f_i / \sum f$?
  solution:
    es: >-
      Los sectores $f_i / \sum f$ quedan casi iguales. Los puestos y las comparaciones no cambian.
    en: >-
      The slices $f_i / \sum f$ become nearly equal. Places and comparisons do not change.

- id: selection-only-selection
  skills: [selection-chances]
  prompt:
    es: >-
      Un algoritmo solo selecciona, sin cruce ni mutación, durante muchas generaciones. ¿Cómo
      termina la población?
    en: >-
      An algorithm only selects, with no crossover or mutation, for many generations. How does
      the population end up?
  options:
    - id: a
      text:
        es: Como copias de un individuo inicial.
        en: As copies of one of the first individuals.
    - id: b
      text:
        es: En la cima del paisaje, aunque más despacio.
        en: On the summit, though more slowly.
      feedback:
        es: 'Nadie se mueve: solo se copia lo que ya había.'
        en: Nobody moves. What was there is only copied.
    - id: c
      text:
        es: Con los mismos individuos del principio.
        en: With the same individuals as at the start.
      feedback:
        es: El que no sale elegido desaparece.
        en: Whoever is not drawn disappears.
    - id: d
      text:
        es: Como el promedio de los individuos iniciales.
        en: As the average of the first individuals.
      feedback:
        es: 'Seleccionar no mezcla: copia cromosomas enteros.'
        en: Selection does not blend. It copies whole chromosomes.
  answer: a
  hints:
    - es: ¿Puede aparecer un cromosoma nuevo? ¿Puede desaparecer uno?
      en: Can a new chromosome appear? Can one disappear?
  solution:
    es: >-
      Se pierden individuos y no se crea ninguno, hasta que queda uno solo repetido. Suele ser
      bueno, pero no siempre es el mejor.
    en: >-
      Individuals are lost and none is made, until one is left, repeated. It is usually a good
      one, though not always the best.

- id: selection-expected-copies
  skills: [selection-chances]
  prompt:
    es: >-
      Un individuo espera $2.6$ copias. ¿Qué le asegura la selección proporcional que la ruleta
      no?
    en: >-
      An individual expects $2.6$ copies. What does proportional selection guarantee it that
      roulette does not?
  options:
    - id: a
      text:
        es: Exactamente tres copias.
        en: Exactly three copies.
      feedback:
        es: 'No se redondea: el resto, $0.6$, va a un sorteo.'
        en: 'Nothing is rounded: the remainder, $0.6$, goes into a draw.'
    - id: b
      text:
        es: Más copias, en promedio.
        en: More copies on average.
      feedback:
        es: El promedio es $2.6$ con ambos métodos.
        en: The average is $2.6$ by either method.
    - id: c
      text:
        es: Pasar intacto a la generación siguiente.
        en: Passing intact to the next generation.
      feedback:
        es: Ser progenitor no libra del cruce ni de la mutación.
        en: Being a parent is no shelter from crossover or mutation.
    - id: d
      text: {es: Al menos dos copias., en: At least two copies.}
  answer: d
  hints:
    - es: ¿Qué se hace con la parte entera?
      en: What is done with the whole part?
  solution:
    es: >-
      La parte entera se entrega sin sorteo. Con la ruleta podría no salir nunca.
    en: >-
      The whole part is given without a draw. On the wheel, it might never come up.

- id: selection-wheel-before
  skills: [selection-chances]
  use: before
  prompt:
    es: >-
      Un algoritmo genético elige progenitores por ruleta. Tres individuos tienen aptitudes
      2, 3 y 5. ¿Qué probabilidad tiene el mejor en un giro?
    en: >-
      A genetic algorithm picks parents by roulette. Three individuals have fitnesses of 2,
      3 and 5. What is the best one's chance on a spin?
  options:
    - id: a
      text: {es: $1/3$, en: $1/3$}
      feedback:
        es: Los sectores no son iguales.
        en: The slices are not equal.
      misconception: selection-equal-slices
    - id: b
      text: {es: $1/2$, en: $1/2$}
    - id: c
      text: {es: $1$, en: $1$}
      feedback:
        es: El mejor tiene ventaja, no certeza.
        en: The best has an advantage, not a certainty.
    - id: d
      text: {es: $1/5$, en: $1/5$}
      feedback:
        es: Ese es el sector del peor.
        en: That is the worst one's slice.
  answer: b
  solution:
    es: 'Su aptitud entre la suma: $5/10$.'
    en: 'Its fitness over the sum: $5/10$.'

- id: selection-wheel-after
  skills: [selection-chances]
  use: after
  prompt:
    es: >-
      Un algoritmo genético elige progenitores por ruleta. Tres individuos tienen aptitudes
      1, 3 y 6. ¿Qué probabilidad tiene el mejor en un giro?
    en: >-
      A genetic algorithm picks parents by roulette. Three individuals have fitnesses of 1,
      3 and 6. What is the best one's chance on a spin?
  options:
    - id: a
      text: {es: $1$, en: $1$}
      feedback:
        es: El mejor tiene ventaja, no certeza.
        en: The best has an advantage, not a certainty.
    - id: b
      text: {es: $1/3$, en: $1/3$}
      feedback:
        es: Los sectores no son iguales.
        en: The slices are not equal.
      misconception: selection-equal-slices
    - id: c
      text: {es: $3/5$, en: $3/5$}
    - id: d
      text: {es: $1/10$, en: $1/10$}
      feedback:
        es: Ese es el sector del peor.
        en: That is the worst one's slice.
  answer: c
  solution:
    es: 'Su aptitud entre la suma: $6/10$.'
    en: 'Its fitness over the sum: $6/10$.'
