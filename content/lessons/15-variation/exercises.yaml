- id: variation-crossing
  generator: crossing
  title:
    es: Una pareja, tres cruces
    en: One couple, three crossovers
  statement:
    es: |-
      Dos planes de mantenimiento indican qué máquinas se revisan esta semana. El hijo $h_1$ es el que empieza copiando a A o, con máscara, el que lo copia en los unos.

      A: `[[a]]`

      B: `[[b]]`
    en: |-
      Two maintenance plans say which machines are serviced this week. Child $h_1$ is the one that starts by copying A or, with a mask, copies it at the ones.

      A: `[[a]]`

      B: `[[b]]`
  steps:
    - id: one-point
      skills: [crossover]
      prompt:
        es: Crúzalos en un punto, tras el gen $[[k]]$.
        en: Cross them at one point, after gene $[[k]]$.
      labels: [h_1, h_2]
      entry: bits
      hints:
        - es: Traza una raya que deje $[[k]]$ genes a su izquierda.
          en: Draw a line with $[[k]]$ genes to its left.
        - es: Cada hijo conserva la cabeza de un progenitor y recibe la cola del otro.
          en: Each child keeps one parent's head and takes the other's tail.
      solution:
        es: >-
          Cortamos `[[cut1]]` y `[[cut2]]`, e intercambiamos las colas: `[[once1]]` y `[[once2]]`.
        en: >-
          Cut `[[cut1]]` and `[[cut2]]`, and swap the tails: `[[once1]]` and `[[once2]]`.
    - id: two-point
      skills: [crossover]
      prompt:
        es: >-
          Vuelve a A y B, y crúzalos en dos puntos: tras los genes $[[k1]]$ y $[[k2]]$.
        en: >-
          Go back to A and B, and cross them at two points: after genes $[[k1]]$ and $[[k2]]$.
      labels: [h_1, h_2]
      entry: bits
      hints:
        - es: Dos rayas dejan tres tramos.
          en: Two lines make three stretches.
        - es: Solo se intercambia el tramo central.
          en: Only the middle stretch is swapped.
      solution:
        es: >-
          Cortamos `[[cuts1]]` y `[[cuts2]]`, e intercambiamos el centro: `[[twice1]]` y `[[twice2]]`.
        en: >-
          Cut `[[cuts1]]` and `[[cuts2]]`, and swap the middle: `[[twice1]]` and `[[twice2]]`.
    - id: uniform
      skills: [crossover]
      prompt:
        es: Por último, cruza A y B con la máscara `[[mask]]`.
        en: Lastly, cross A and B with the mask `[[mask]]`.
      labels: [h_1, h_2]
      entry: bits
      hints:
        - es: Escribe la máscara debajo de los dos y avanza por columnas.
          en: Write the mask under the two, and go column by column.
        - es: >-
            El primer hijo copia a A donde hay un 1 y a B donde hay un 0. El segundo recibe
            el otro gen.
          en: >-
            The first child copies A at a 1 and B at a 0. The second gets the other gene.
      solution:
        es: >-
          Con A en los unos de `[[mask]]` y B en los ceros sale `[[mixed1]]`. Los genes restantes
          forman `[[mixed2]]`.
        en: >-
          Taking A at the ones of `[[mask]]` and B at its zeros gives `[[mixed1]]`. The remaining
          genes make `[[mixed2]]`.

- id: variation-flipping
  generator: flipping_bits
  title: {es: Un sorteo por gen, en: A draw for each gene}
  statement:
    es: >-
      El hijo `[[child]]` va a mutar con una tasa $p_m = [[rate]]$. Sus cuatro primeros genes
      sacan $[[front]]$, y los cuatro últimos, $[[back]]$.
    en: >-
      The child `[[child]]` is to mutate at a rate $p_m = [[rate]]$. Its first four genes draw
      $[[front]]$, and its last four draw $[[back]]$.
  steps:
    - id: flip
      skills: [mutation]
      prompt:
        es: Escribe el cromosoma tras la mutación.
        en: Enter the chromosome after mutation.
      labels: [h]
      entry: bits
      hints:
        - es: Compara cada número con la tasa.
          en: Compare each number with the rate.
        - es: Un bit se invierte si su sorteo es menor que $p_m$.
          en: A bit is flipped if its draw is below $p_m$.
      solution:
        es: >-
          Los sorteos menores que $[[rate]]$ están en las posiciones $[[hit]]$. Al invertir
          esos bits, `[[child]]` pasa a `[[mutant]]`.
        en: >-
          The draws below $[[rate]]$ are at positions $[[hit]]$. Flipping those bits turns `[[child]]`
          into `[[mutant]]`.
    - id: expected
      skills: [mutation]
      prompt:
        es: >-
          En otro problema hay $[[count]]$ hijos de $[[length]]$ genes, y $p_m = [[small]]$.
          ¿Cuántas mutaciones se esperan en una generación? No redondees.
        en: >-
          Another problem has $[[count]]$ children of $[[length]]$ genes, and $p_m = [[small]]$.
          How many mutations are expected in a generation? Do not round.
      labels: [n]
      hints:
        - es: ¿Cuántos sorteos hay en total?
          en: How many draws are there in all?
        - es: Con $N$ hijos de $L$ genes se esperan $N L\,p_m$.
          en: With $N$ children of $L$ genes, expect $N L\,p_m$.
      solution:
        es: >-
          Hay un sorteo por gen: $[[count]] \cdot [[length]] \cdot [[small]] = [[expected]]$.
        en: >-
          There is a draw for each gene: $[[count]] \cdot [[length]] \cdot [[small]] = [[expected]]$.
    - id: intact
      skills: [mutation]
      prompt:
        es: >-
          ¿Qué probabilidad tiene de quedar intacto uno de esos hijos de $[[length]]$ genes,
          con $p_m = [[small]]$?
        en: >-
          What is the chance that one of those children of $[[length]]$ genes stays intact,
          at $p_m = [[small]]$?
      labels: [p]
      hints:
        - es: Deben salvarse todos sus genes, uno tras otro.
          en: All of its genes must escape, one after another.
        - es: 'Los sorteos son independientes: $p = (1 - p_m)^L$.'
          en: 'The draws are independent: $p = (1 - p_m)^L$.'
      solution:
        es: >-
          Multiplicamos la probabilidad de que se salve cada gen: $(1 - [[small]])^{[[length]]}
          = [[intact]]$.
        en: >-
          Multiply together each gene's chance of escaping: $(1 - [[small]])^{[[length]]} =
          [[intact]]$.

- id: variation-noise
  generator: adding_noise
  title: {es: Afinar un controlador, en: Tuning a controller}
  statement:
    es: >-
      Las tres ganancias de un controlador son los genes reales $[[genes]]$. La tasa de mutación
      decrece en línea recta de $[[high]]$ a $[[low]]$, y ya pasó el $[[percent]]$ % de la ejecución.
    en: >-
      A controller's three gains are the real genes $[[genes]]$. The mutation rate falls in
      a straight line from $[[high]]$ to $[[low]]$, and $[[percent]]$% of the run has gone by.
  steps:
    - id: rate
      skills: [mutation]
      prompt:
        es: ¿Cuánto vale ahora la tasa?
        en: What is the rate now?
      labels: [p_m]
      hints:
        - es: ¿Cuánto baja en toda la ejecución, y qué parte de eso lleva?
          en: >-
            How far does it fall over the whole run, and what share of that has it done?
        - es: >-
            Resta a la tasa inicial la caída total multiplicada por la fracción transcurrida.
          en: >-
            From the starting rate, take the whole fall times the share of the run gone by.
      solution:
        es: $p_m = [[high]] - [[progress]]\,([[high]] - [[low]])$ ${} = [[rate]]$.
        en: $p_m = [[high]] - [[progress]]\,([[high]] - [[low]])$ ${} = [[rate]]$.
    - id: noise
      skills: [mutation]
      prompt:
        es: >-
          Con $p_m = [[rate]]$, los genes sacan $[[draws]]$. Si mutan, les toca el ruido $[[noise]]$.
          Escribe los tres genes resultantes.
        en: >-
          At $p_m = [[rate]]$, the genes draw $[[draws]]$. If they mutate, their noise is $[[noise]]$.
          Enter the three resulting genes.
      labels: [g_1, g_2, g_3]
      hints:
        - es: Decide primero cuáles mutan.
          en: First decide which ones mutate.
        - es: Si $r < p_m$, se suma el ruido al gen; si no, queda igual.
          en: If $r < p_m$, add the noise to the gene; otherwise leave it.
      solution:
        es: >-
          Solo mutan los genes cuyo sorteo es menor que $[[rate]]$. Sumamos $[[added]]$ y queda
          $[[mutant]]$.
        en: >-
          Only the genes whose draw is below $[[rate]]$ mutate. Adding $[[added]]$ gives $[[mutant]]$.

- id: variation-lost-bits
  generator: lost_bits
  title:
    es: Lo que el cruce ya no alcanza
    en: What crossover can no longer reach
  statement:
    es: |-
      Cada bit activa una mejora de un proceso, y la aptitud es el valor binario del cromosoma. En la población todos son copias de alguno de estos:

      - `[[c1]]`
      - `[[c2]]`
      - `[[c3]]`
      - `[[c4]]`
    en: |-
      Each bit turns on one improvement to a process, and the fitness is the chromosome's binary value. Everyone in the population is a copy of one of these:

      - `[[c1]]`
      - `[[c2]]`
      - `[[c3]]`
      - `[[c4]]`
  steps:
    - id: best
      skills: [premature-convergence]
      prompt:
        es: ¿Cuál es el mejor cromosoma que podría llegar a salir solo con cruces?
        en: What is the best chromosome that crossover alone could ever produce?
      labels: [h]
      entry: bits
      hints:
        - es: Recorre la población por columnas.
          en: Go through the population column by column.
        - es: >-
            Un descendiente puede tener un 1 en una posición solo si alguien lo tiene ya ahí.
          en: >-
            A descendant can have a 1 at a position only if somebody already has one there.
      solution:
        es: >-
          Ponemos un 1 en cada columna donde hay alguno; las demás seguirán en 0: `[[best]]`.
        en: >-
          Put a 1 in each column that has one anywhere; the others will stay 0: `[[best]]`.
    - id: reachable
      skills: [premature-convergence]
      prompt:
        es: >-
          ¿Cuántos cromosomas distintos están al alcance del cruce, contando los actuales?
        en: >-
          How many different chromosomes are within crossover's reach, counting the present
          ones?
      labels: [n]
      hints:
        - es: ¿En cuántas columnas hay tanto ceros como unos?
          en: How many columns have both zeros and ones?
        - es: >-
            Cada columna con variedad ofrece dos opciones, y las demás, una: con $m$ de ellas
            hay $2^m$.
          en: >-
            Each column that varies offers two choices and the others one, so $m$ of them give
            $2^m$.
      solution:
        es: >-
          Hay variedad en $[[free]]$ columnas: $2^{[[free]]} = [[reachable]]$, de los 256 posibles.
        en: >-
          $[[free]]$ columns vary: $2^{[[free]]} = [[reachable]]$, of the 256 possible.
    - id: back
      skills: [premature-convergence]
      prompt:
        es: >-
          Elige una columna sin ningún 1. Con $[[count]]$ hijos y $p_m = [[rate]]$, ¿qué probabilidad
          hay de que el 1 reaparezca en al menos un hijo?
        en: >-
          Take a column with no 1 in it. With $[[count]]$ children and $p_m = [[rate]]$, what
          is the chance that the 1 comes back in at least one child?
      labels: [p]
      hints:
        - es: Calcula primero la probabilidad de que ese gen no mute en ninguno.
          en: First find the chance that the gene mutates in none of them.
        - es: Con $N$ hijos, $p = 1 - (1 - p_m)^N$.
          en: With $N$ children, $p = 1 - (1 - p_m)^N$.
      solution:
        es: >-
          Es lo contrario de que no mute en ninguno: $1 - (1 - [[rate]])^{[[count]]} = [[back]]$.
        en: >-
          It is the opposite of its mutating in none: $1 - (1 - [[rate]])^{[[count]]} = [[back]]$.

- id: variation-diversity
  generator: sorting
  settings:
    rows: 6
    bank:
      larger-tournament: less
      smaller-tournament: more
      more-mutation: more
      no-mutation: less
      larger-population: more
      smaller-population: less
      large-elite: less
      ranks: more
      squared: less
      shifted: more
      newcomers: more
      best-two: less
      wider-noise: more
      clones: less
  title:
    es: ¿Más diversidad o menos?
    en: More diversity, or less?
  statement:
    es: >-
      Un algoritmo genético converge demasiado pronto, y el equipo propone varios cambios.
    en: >-
      A genetic algorithm converges too soon, and the team suggests several changes.
  words:
    larger-tournament:
      es: Pasar de torneos de 2 a torneos de 8
      en: Going from tournaments of 2 to tournaments of 8
    smaller-tournament:
      es: Pasar de torneos de 6 a torneos de 2
      en: Going from tournaments of 6 to tournaments of 2
    more-mutation:
      es: Subir la tasa de mutación del 1 % al 5 %
      en: Raising the mutation rate from 1% to 5%
    no-mutation: {es: Apagar la mutación, en: Switching mutation off}
    larger-population:
      es: Pasar de 20 individuos a 100
      en: Going from 20 individuals to 100
    smaller-population:
      es: Pasar de 50 individuos a 8
      en: Going from 50 individuals to 8
    large-elite:
      es: Ampliar la élite a media población
      en: Widening the elite to half the population
    ranks:
      es: Usar rangos cuando uno acapara la ruleta
      en: Using ranks when one individual hogs the wheel
    squared:
      es: Elevar al cuadrado las aptitudes de una ruleta
      en: Squaring the fitnesses on a wheel
    shifted:
      es: Sumar 100 a las aptitudes de una ruleta
      en: Adding 100 to the fitnesses on a wheel
    newcomers:
      es: Añadir individuos al azar en cada generación
      en: Adding random individuals in each generation
    best-two:
      es: Dejar que solo se reproduzcan los dos mejores
      en: Letting only the best two breed
    wider-noise:
      es: Aumentar la desviación del ruido
      en: Increasing the deviation of the noise
    clones:
      es: Empezar con variantes de un solo diseño
      en: Starting from variants of a single design
  steps:
    - id: sort
      skills: [premature-convergence]
      prompt:
        es: ¿Qué hace cada cambio con la diversidad?
        en: What does each change do to diversity?
      entry: match
      options:
        - id: more
          text: {es: La conserva, en: Keeps it}
        - id: less
          text: {es: La agota antes, en: Uses it up sooner}
      hints:
        - es: >-
            Pregúntate si el cambio trae genes nuevos o hace que unos pocos tengan más hijos.
          en: >-
            Ask whether the change brings in new genes, or gives a few individuals more children.
        - es: >-
            La presión selectiva gasta diversidad. La mutación y una población grande y variada
            la sostienen.
          en: >-
            Selection pressure spends diversity. Mutation and a large, varied population sustain
            it.
      solution:
        es: >-
          La conserva lo que reparte mejor la descendencia o aporta genes nuevos. La agota lo
          que concentra la descendencia en unos pocos o reduce las fuentes de variedad.
        en: >-
          It is kept by whatever spreads offspring more evenly or brings in new genes. It is
          used up by whatever gives the offspring to a few or cuts off the sources of variety.
