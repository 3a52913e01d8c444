- id: variation-possible-child
  skills: [crossover]
  prompt:
    es: >-
      Los progenitores son `110011` y `100110`. ¿Qué hijo es imposible con cualquier cruce,
      sin mutación?
    en: >-
      The parents are `110011` and `100110`. Which child is impossible by any crossover, without
      mutation?
  options:
    - id: a
      text: {es: '`110110`', en: '`110110`'}
      feedback:
        es: Sale al cortar tras el gen 2.
        en: A cut after gene 2 gives it.
    - id: b
      text: {es: '`100010`', en: '`100010`'}
      feedback:
        es: 'Sale con una máscara: cada gen está en algún progenitor.'
        en: 'A mask gives it: each gene is in one of the parents.'
    - id: c
      text: {es: '`101011`', en: '`101011`'}
    - id: d
      text: {es: '`110111`', en: '`110111`'}
      feedback:
        es: Tiene más unos que ambos, pero cada uno viene de un progenitor.
        en: It has more ones than either, but each comes from a parent.
      misconception: variation-best-is-ceiling
  answer: c
  hints:
    - es: Busca las posiciones en las que los dos coinciden.
      en: Look for the positions at which the two agree.
  solution:
    es: Ambos tienen un 0 en el tercer gen, así que todos sus hijos también.
    en: Both have a 0 as their third gene, so all their children do too.

- id: variation-neighbours
  skills: [crossover]
  prompt:
    es: >-
      En un cromosoma de 20 genes, el 7 y el 8 solo sirven si se heredan juntos. ¿Qué cruce
      los separa menos?
    en: >-
      In a chromosome of 20 genes, the 7th and 8th are of use only if inherited together. Which
      crossover parts them least often?
  options:
    - id: a
      text: {es: El de un punto., en: One-point.}
    - id: b
      text: {es: El uniforme., en: Uniform.}
      feedback:
        es: 'Lanza una moneda por gen: los separa la mitad de las veces.'
        en: It tosses a coin for each gene, and parts them half the time.
    - id: c
      text: {es: El de dos puntos., en: Two-point.}
      feedback:
        es: Con dos cortes hay el doble de ocasiones de caer entre ellos.
        en: Two cuts have twice the chance of falling between them.
    - id: d
      text: {es: Todos por igual., en: All alike.}
      feedback:
        es: >-
          Solo se separan si el hijo cambia de progenitor justo ahí, y eso depende del método.
        en: >-
          They part only if the child changes parent just there, which depends on the method.
  answer: a
  hints:
    - es: Hay 19 lugares donde cortar.
      en: There are 19 places to cut.
  solution:
    es: Un solo corte cae entre ellos una vez de cada 19.
    en: A single cut falls between them one time in 19.

- id: variation-mask-of-cut
  skills: [crossover]
  prompt:
    es: >-
      ¿Qué máscara equivale a un cruce de dos puntos, tras los genes 2 y 5, para el hijo que
      empieza copiando a A?
    en: >-
      Which mask is the same as two-point crossover after genes 2 and 5, for the child that
      starts by copying A?
  options:
    - id: a
      text: {es: '`1000111`', en: '`1000111`'}
      feedback:
        es: Esa corta tras los genes 1 y 4.
        en: That cuts after genes 1 and 4.
      misconception: variation-cut-off-by-one
    - id: b
      text: {es: '`1100000`', en: '`1100000`'}
      feedback:
        es: Falta volver a A tras el segundo corte.
        en: It never returns to A after the second cut.
      misconception: variation-second-cut-ignored
    - id: c
      text: {es: '`0011100`', en: '`0011100`'}
      feedback:
        es: Ese hijo empieza copiando a B.
        en: That child starts by copying B.
      misconception: variation-mask-reversed
    - id: d
      text: {es: '`1100011`', en: '`1100011`'}
  answer: d
  hints:
    - es: Un 1 significa «copia a A».
      en: A 1 means "copy A".
  solution:
    es: >-
      Los genes 1 y 2 vienen de A; del 3 al 5, de B; el 6 y el 7, otra vez de A.
    en: Genes 1 and 2 come from A, 3 to 5 from B, and 6 and 7 from A again.

- id: variation-half-rate
  skills: [mutation]
  prompt:
    es: Con genes binarios y sin élite, ¿qué ocurre si $p_m = 0.5$?
    en: With binary genes and no elite, what happens at $p_m = 0.5$?
  options:
    - id: a
      text:
        es: Muta la mitad de los hijos y el resto sigue igual.
        en: Half the children mutate and the rest stay the same.
      feedback:
        es: 'La tasa es por gen: casi ningún hijo se salva.'
        en: 'The rate is for each gene: hardly any child escapes.'
      misconception: variation-rate-per-individual
    - id: b
      text:
        es: Cada generación es un sorteo nuevo, sin herencia.
        en: Each generation is a fresh draw, with no heredity.
    - id: c
      text:
        es: Cada hijo es el opuesto exacto del que iba a ser.
        en: Each child is the exact opposite of what it was to be.
      feedback:
        es: Eso ocurriría con $p_m = 1$.
        en: That would happen at $p_m = 1$.
    - id: d
      text:
        es: La población converge el doble de rápido.
        en: The population converges twice as fast.
      feedback:
        es: La mutación dispersa; quien concentra es la selección.
        en: Mutation scatters; it is selection that gathers.
  answer: b
  hints:
    - es: Si un bit era 1, ¿qué probabilidad tiene de acabar en 1? ¿Y si era 0?
      en: If a bit was 1, what is its chance of ending as 1? And if it was 0?
  solution:
    es: >-
      Cada bit acaba en 0 o en 1 con igual probabilidad, fuera cual fuera. Se borra lo que eligió
      la selección.
    en: >-
      Each bit ends as 0 or 1 with equal chance, whatever it was. Selection's work is erased.

- id: variation-longer
  skills: [mutation]
  prompt:
    es: >-
      Con 20 genes funcionaba $p_m = 0.05$. Ahora hay 200. ¿Qué tasa mantiene los mismos cambios
      por hijo?
    en: >-
      With 20 genes, $p_m = 0.05$ worked well. Now there are 200. Which rate keeps the same
      number of changes a child?
  options:
    - id: a
      text: {es: $0.05$, en: $0.05$}
      feedback:
        es: Con diez veces más sorteos, daría diez cambios.
        en: With ten times the draws, it would give ten changes.
      misconception: variation-rate-per-individual
    - id: b
      text: {es: $0.5$, en: $0.5$}
      feedback:
        es: 'Más genes ya traen más mutaciones: serían cien.'
        en: 'More genes already bring more mutations: this would give a hundred.'
    - id: c
      text: {es: $0.005$, en: $0.005$}
    - id: d
      text: {es: $0.0005$, en: $0.0005$}
      feedback:
        es: Solo cambiaría un gen cada diez hijos.
        en: Only one gene in every ten children would change.
  answer: c
  hints:
    - es: Se esperan $L\,p_m$ cambios.
      en: Expect $L\,p_m$ changes.
  solution:
    es: Antes había $20 \cdot 0.05 = 1$, y ahora $200 \cdot 0.005 = 1$.
    en: It was $20 \cdot 0.05 = 1$, and now $200 \cdot 0.005 = 1$.

- id: variation-symptom
  skills: [premature-convergence]
  prompt:
    es: ¿Qué observación apunta más a una convergencia prematura?
    en: Which observation points most strongly to premature convergence?
  options:
    - id: a
      text:
        es: La mejor aptitud sube y baja, con la media muy por debajo.
        en: The best fitness goes up and down, with the mean far below.
      feedback:
        es: Ahí sobra variación; no falta.
        en: That shows too much variation, not too little.
    - id: b
      text:
        es: Cada semilla se estanca pronto en una aptitud distinta.
        en: Each seed soon stalls at a different fitness.
    - id: c
      text:
        es: Todas las semillas acaban en la misma solución.
        en: Every seed ends at the same solution.
      feedback:
        es: Eso es más bien una buena señal.
        en: That is rather a good sign.
    - id: d
      text:
        es: La media sigue subiendo al llegar la última generación.
        en: The mean is still rising at the last generation.
      feedback:
        es: 'Esa población aún no converge: le faltó tiempo.'
        en: That population has not converged yet; it needed more time.
  answer: b
  hints:
    - es: Debe haber convergido, y en un lugar que no es el mejor.
      en: It must have converged, and somewhere other than the best place.
  solution:
    es: >-
      Si terminan en aptitudes distintas, al menos las más bajas se detuvieron antes del óptimo.
    en: >-
      If they end at different fitnesses, the lower ones at least have stopped short of the
      optimum.

- id: variation-clones
  skills: [premature-convergence]
  prompt:
    es: >-
      Todos los individuos son idénticos y no son el óptimo. ¿Qué cambio puede sacarlos de ahí?
    en: >-
      All the individuals are identical, and are not the optimum. Which change can get them
      out?
  options:
    - id: a
      text:
        es: Pasar al cruce uniforme.
        en: Switching to uniform crossover.
      feedback:
        es: Cualquier mezcla de dos copias da otra copia.
        en: Any mix of two copies is another copy.
      misconception: variation-crossover-invents
    - id: b
      text:
        es: Usar torneos más pequeños.
        en: Using smaller tournaments.
      feedback:
        es: Habría ayudado antes. Ahora, gane quien gane, es el mismo.
        en: It would have helped earlier. Now the winner is the same whoever wins.
    - id: c
      text:
        es: Añadir una élite de dos.
        en: Adding an elite of two.
      feedback:
        es: Solo conservaría lo que ya sobra.
        en: It would only preserve what there is too much of.
    - id: d
      text:
        es: Subir la tasa de mutación.
        en: Raising the mutation rate.
  answer: d
  hints:
    - es: ¿Qué operador puede producir un gen que nadie tiene?
      en: Which operator can produce a gene that nobody has?
  solution:
    es: >-
      Sin diversidad, la selección y el cruce no tienen con qué trabajar. Solo la mutación la
      repone.
    en: >-
      With no diversity, selection and crossover have nothing to work on. Only mutation restores
      it.

- id: variation-elite
  skills: [premature-convergence]
  prompt:
    es: >-
      La aptitud de cada solución es fija. ¿Qué garantiza una élite de un individuo?
    en: Each solution's fitness is fixed. What does an elite of one guarantee?
  options:
    - id: a
      text:
        es: Que la mejor aptitud nunca baja.
        en: The best fitness never falls.
    - id: b
      text:
        es: Que la aptitud media nunca baja.
        en: The mean fitness never falls.
      feedback:
        es: Los demás hijos pueden salir peores.
        en: The other children may turn out worse.
    - id: c
      text:
        es: Que se termina hallando el óptimo.
        en: The optimum is found in the end.
      feedback:
        es: Conserva lo hallado, pero no busca nada.
        en: It keeps what was found, but searches for nothing.
    - id: d
      text:
        es: Que la diversidad no se agota.
        en: Diversity is never used up.
      feedback:
        es: 'Al contrario: da aún más copias al mejor.'
        en: 'On the contrary: it gives the best still more copies.'
  answer: a
  hints:
    - es: ¿Quién está seguro en la generación siguiente?
      en: Who is sure of a place in the next generation?
  solution:
    es: >-
      El mejor pasa intacto, así que el siguiente mejor es él o alguien que lo supera.
    en: >-
      The best passes on untouched, so the next best is either it or one that beats it.

- id: variation-lost-before
  skills: [premature-convergence]
  use: before
  prompt:
    es: >-
      En un algoritmo genético, todos los individuos tienen un 0 en el tercer gen, y el óptimo
      necesita un 1. ¿Qué puede ponerlo?
    en: >-
      In a genetic algorithm, every individual has a 0 as its third gene, and the optimum needs
      a 1. What can put it there?
  options:
    - id: a
      text: {es: El cruce., en: Crossover.}
      feedback:
        es: Solo copia genes de los progenitores.
        en: It only copies the parents' genes.
      misconception: variation-crossover-invents
    - id: b
      text: {es: La selección., en: Selection.}
      feedback:
        es: Solo elige entre los que hay.
        en: It only chooses among those present.
    - id: c
      text: {es: La mutación., en: Mutation.}
    - id: d
      text: {es: El elitismo., en: Elitism.}
      feedback:
        es: Solo conserva a los mejores.
        en: It only preserves the best.
  answer: c
  solution:
    es: Solo la mutación da a un gen un valor que nadie tiene.
    en: Only mutation gives a gene a value that nobody has.

- id: variation-lost-after
  skills: [premature-convergence]
  use: after
  prompt:
    es: >-
      En un algoritmo genético, todos los individuos terminan en 1, y el óptimo termina en 0.
      ¿Qué puede cambiar ese gen?
    en: >-
      In a genetic algorithm, every individual ends in 1, and the optimum ends in 0. What can
      change that gene?
  options:
    - id: a
      text: {es: El elitismo., en: Elitism.}
      feedback:
        es: Solo conserva a los mejores.
        en: It only preserves the best.
    - id: b
      text: {es: La mutación., en: Mutation.}
    - id: c
      text: {es: El cruce., en: Crossover.}
      feedback:
        es: Solo copia genes de los progenitores.
        en: It only copies the parents' genes.
      misconception: variation-crossover-invents
    - id: d
      text: {es: La selección., en: Selection.}
      feedback:
        es: Solo elige entre los que hay.
        en: It only chooses among those present.
  answer: b
  solution:
    es: Solo la mutación da a un gen un valor que nadie tiene.
    en: Only mutation gives a gene a value that nobody has.
