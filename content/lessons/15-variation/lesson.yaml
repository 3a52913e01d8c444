id: variation
number: 15
title: {es: Cruce y mutación, en: Crossover and mutation}
summary:
  es: >-
    De dónde salen las soluciones nuevas, y por qué una población puede quedarse sin ideas antes
    de tiempo.
  en: >-
    Where new solutions come from, and why a population can run out of ideas too soon.
minutes: 55
goals:
  - es: Aplicar el cruce de un punto, de dos puntos y uniforme.
    en: Apply one-point, two-point and uniform crossover.
  - es: >-
      Mutar bits y genes reales, y calcular qué significa una tasa de mutación.
    en: Mutate bits and real genes, and work out what a mutation rate means.
  - es: Reconocer la convergencia prematura y elegir un remedio.
    en: Recognise premature convergence and choose a remedy.
skills:
  - id: crossover
    title:
      es: Cruzar dos cromosomas
      en: Cross two chromosomes
    requires: [gene-encoding]
  - id: mutation
    title: {es: Aplicar la mutación, en: Apply mutation}
    requires: [gene-encoding]
  - id: premature-convergence
    title:
      es: Diagnosticar la convergencia prematura
      en: Diagnose premature convergence
    requires: [crossover, mutation, selection-chances]
blocks:
  - {id: overview, type: overview}
  - {id: crossing, type: principle}
  - id: crossing-figure
    type: figure
    beside: crossing
    alt:
      es: >-
        Tres cruces, con cada gen del color de su progenitor. En el de un punto se intercambian
        las colas; en el de dos, el tramo central; en el uniforme, los genes donde la máscara
        tiene un 0.
      en: >-
        Three crossovers, with each gene in its parent's colour. One-point swaps the tails,
        two-point the middle stretch, and uniform the genes where the mask has a 0.
    picture:
      name: side-by-side
      props:
        least: 270
        pictures:
          - name: chromosomes
            props:
              rows:
                - label: A
                  genes: '1010001110'
                  from: a
                  cuts: [4]
                - label: B
                  genes: '0011010010'
                  from: b
                  cuts: [4]
                - label: {es: Hijo 1, en: Child 1}
                  genes: '1010010010'
                  from: a
                  mask: '1111000000'
                  cuts: [4]
                  apart: true
                - label: {es: Hijo 2, en: Child 2}
                  genes: '0011001110'
                  from: b
                  mask: '1111000000'
                  cuts: [4]
            caption:
              es: Un punto, tras el gen 4
              en: One point, after gene 4
          - name: chromosomes
            props:
              rows:
                - label: A
                  genes: '1010001110'
                  from: a
                  cuts: [3, 7]
                - label: B
                  genes: '0011010010'
                  from: b
                  cuts: [3, 7]
                - label: {es: Hijo 1, en: Child 1}
                  genes: '1011010110'
                  from: a
                  mask: '1110000111'
                  cuts: [3, 7]
                  apart: true
                - label: {es: Hijo 2, en: Child 2}
                  genes: '0010001010'
                  from: b
                  mask: '1110000111'
                  cuts: [3, 7]
            caption:
              es: Dos puntos, tras el 3 y el 7
              en: Two points, after 3 and 7
          - name: chromosomes
            props:
              rows:
                - {label: A, genes: '1010001110', from: a}
                - {label: B, genes: '0101010011', from: b}
                - label: {es: Máscara, en: Mask}
                  genes: '1001011100'
                  plain: true
                - label: {es: Hijo 1, en: Child 1}
                  genes: '1100001111'
                  from: a
                  mask: '1001011100'
                - label: {es: Hijo 2, en: Child 2}
                  genes: '0011010010'
                  from: b
                  mask: '1001011100'
            caption:
              es: Uniforme, con otro progenitor B
              en: Uniform, with another parent B
  - {id: mutating, type: principle}
  - id: mutating-figure
    type: figure
    beside: mutating
    alt:
      es: >-
        El cromosoma 01100, que vale 12, pasa a 13 si muta su último bit y a 28 si muta el primero.
        Un cromosoma real cambia solo su segundo gen, de −0,4 a −0,1.
      en: >-
        The chromosome 01100, worth 12, becomes 13 if its last bit mutates and 28 if its first
        does. A real chromosome changes only its second gene, from −0.4 to −0.1.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: chromosomes
            props:
              rows:
                - label: {es: Antes, en: Before}
                  genes: '01100'
                  note: 12
                - label: →
                  genes: '01101'
                  hit: [4]
                  note: 13
                  apart: true
                - label: →
                  genes: '11100'
                  hit: [0]
                  note: 28
            caption: {es: Invertir un bit, en: Flipping a bit}
          - name: chromosomes
            props:
              rows:
                - label: {es: Antes, en: Before}
                  genes: [1.2, -0.4, 2.5]
                - label: →
                  genes: [1.2, -0.1, 2.5]
                  hit: [1]
                  apart: true
            caption: {es: Sumar ruido, en: Adding noise}
  - {id: premature, type: principle}
  - id: premature-figure
    type: figure
    beside: premature
    alt:
      es: >-
        Un paisaje con una loma ancha de altura 0,7 y una aguja de altura 1. La población empieza
        dispersa y en la generación 8 está toda sobre la loma. Debajo, su diversidad cae a cero
        en pocas generaciones, mientras que la de una población con mutación y torneos de dos
        se mantiene.
      en: >-
        A landscape with a broad hill of height 0.7 and a needle of height 1. The population
        starts scattered, and by generation 8 it is all on the hill. Below, its diversity falls
        to zero in a few generations, while that of a population with mutation and tournaments
        of two holds up.
    picture:
      name: side-by-side
      props:
        least: 480
        pictures:
          - name: side-by-side
            props:
              pictures:
                - name: landscape
                  props: {run: hasty, frame: 0, legend: false}
                  caption: {es: Al inicio, en: At the start}
                - name: landscape
                  props: {run: hasty, frame: 8, legend: false}
                  caption:
                    es: Generación 8, sin mutación
                    en: Generation 8, with no mutation
          - name: curves
            props:
              series:
                - run: hasty
                  y: diversity
                  label:
                    es: Torneo de 4, sin mutación
                    en: Tournament of 4, no mutation
                - run: patient
                  y: diversity
                  label:
                    es: Torneo de 2, mutación del 10 %
                    en: Tournament of 2, 10% mutation
              names:
                - {es: Generación, en: Generation}
                - {es: Diversidad, en: Diversity}
              height: 210
    runs:
      hasty:
        kind: genetic
        landscape: trap
        population: 20
        max_generations: 30
        tournament_size: 4
        crossover: one_point
        mutation_schedule: constant
        mutation_rates: [0, 0]
        seed: 4
      patient:
        kind: genetic
        landscape: trap
        population: 20
        max_generations: 30
        tournament_size: 2
        crossover: one_point
        mutation_schedule: constant
        mutation_rates: [0.1, 0.1]
        seed: 4
  - {id: pumps, type: case}
  - id: pumps-figure
    type: figure
    beside: pumps
    alt:
      es: >-
        El plan A es 11000110 y cuesta 10; el B es 00111001 y cuesta 9. Cortados tras el cuarto
        gen dan 11001001, que cuesta 6, y 00110110, que cuesta 13.
      en: >-
        Plan A is 11000110 and costs 10; plan B is 00111001 and costs 9. Cut after the fourth
        gene, they give 11001001, which costs 6, and 00110110, which costs 13.
    picture:
      name: chromosomes
      props:
        rows:
          - label: A
            genes: '11000110'
            from: a
            cuts: [4]
            note: 10
          - label: B
            genes: '00111001'
            from: b
            cuts: [4]
            note: 9
          - label: {es: Hijo 1, en: Child 1}
            genes: '11001001'
            from: a
            mask: '11110000'
            cuts: [4]
            apart: true
            note: 6
          - label: {es: Hijo 2, en: Child 2}
            genes: '00110110'
            from: b
            mask: '11110000'
            cuts: [4]
            note: 13
  - {id: by-hand, type: worked}
  - id: by-hand-figure
    type: figure
    beside: by-hand
    alt:
      es: >-
        Dos parejas y sus hijos, con la aptitud de cada uno. La primera da hijos iguales a sus
        progenitores. En la segunda, el hijo 3 muta su primer bit y alcanza 900.
      en: >-
        Two couples and their children, each with its fitness. The first has children equal
        to their parents. In the second, child 3 mutates its first bit and reaches 900.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: chromosomes
            props:
              rows:
                - label: {es: N.º 1, en: No. 1}
                  genes: '@four.frames.0.chromosomes.0'
                  from: a
                  cuts: [2]
                  note: '@four.frames.0.fitness.0'
                - label: {es: N.º 3, en: No. 3}
                  genes: '@four.frames.0.chromosomes.2'
                  from: b
                  cuts: [2]
                  note: '@four.frames.0.fitness.2'
                - label: {es: Hijo 1, en: Child 1}
                  genes: '@four.frames.0.brood.mutants.0'
                  from: a
                  mask: '@four.frames.0.brood.masks.0'
                  hit: '@four.frames.0.brood.mutated.0'
                  cuts: [2]
                  note: '@four.frames.0.brood.fitness.0'
                  apart: true
                - label: {es: Hijo 2, en: Child 2}
                  genes: '@four.frames.0.brood.mutants.1'
                  from: b
                  mask: '@four.frames.0.brood.masks.1'
                  hit: '@four.frames.0.brood.mutated.1'
                  cuts: [2]
                  note: '@four.frames.0.brood.fitness.1'
            caption: {es: Primera pareja, en: First couple}
          - name: chromosomes
            props:
              rows:
                - label: {es: N.º 2, en: No. 2}
                  genes: '@four.frames.0.chromosomes.1'
                  from: a
                  cuts: [3]
                  note: '@four.frames.0.fitness.1'
                - label: {es: N.º 3, en: No. 3}
                  genes: '@four.frames.0.chromosomes.2'
                  from: b
                  cuts: [3]
                  note: '@four.frames.0.fitness.2'
                - label: {es: Hijo 3, en: Child 3}
                  genes: '@four.frames.0.brood.mutants.2'
                  from: a
                  mask: '@four.frames.0.brood.masks.2'
                  hit: '@four.frames.0.brood.mutated.2'
                  cuts: [3]
                  note: '@four.frames.0.brood.fitness.2'
                  apart: true
                - label: {es: Hijo 4, en: Child 4}
                  genes: '@four.frames.0.brood.mutants.3'
                  from: b
                  mask: '@four.frames.0.brood.masks.3'
                  hit: '@four.frames.0.brood.mutated.3'
                  cuts: [3]
                  note: '@four.frames.0.brood.fitness.3'
            caption: {es: Segunda pareja, en: Second couple}
    runs:
      four:
        kind: genetic
        landscape: parabola
        gene_bits: 5
        population: 4
        selection: roulette
        crossover: one_point
        max_generations: 1
        mutation_rates: [0.05, 0.05]
        seed: 23
  - id: sensors
    type: dialogue
    turns:
      - id: mix
        ask:
          es: >-
            Los dos mejores diseños son `1100` y `0010`. Cortamos ambos por la mitad e intercambiamos
            las colas. ¿Qué hijos salen?
          en: >-
            The two best designs are `1100` and `0010`. We cut both in half and swap the tails.
            Which children do we get?
        replies:
          - text: {es: '`1100` y `0010`.', en: '`1100` and `0010`.'}
            response:
              es: Esos son los progenitores. Armemos un hijo por partes.
              en: Those are the parents. Let us build a child piece by piece.
            next: mix-check
          - text: {es: '`0011` y `1000`.', en: '`0011` and `1000`.'}
            response:
              es: Ahí cada uno cambió su cabeza por su propia cola.
              en: There, each has swapped its head with its own tail.
            next: mix-check
          - text: {es: '`1110` y `0000`.', en: '`1110` and `0000`.'}
            response:
              es: 'Sí: cada gen conserva su posición y solo cambia de dueño.'
              en: 'Yes: each gene keeps its position and only changes owner.'
            next: better
      - id: mix-check
        ask:
          es: >-
            El primer hijo toma los dos primeros genes de `1100` y los dos últimos de `0010`.
            ¿Cuál es?
          en: >-
            The first child takes the first two genes of `1100` and the last two of `0010`.
            What is it?
        replies:
          - text: {es: '`1110`', en: '`1110`'}
            response:
              es: Eso es. Con lo que sobra se forma el otro, `0000`.
              en: Right. What is left over makes the other, `0000`.
            next: better
          - text: {es: '`1100`', en: '`1100`'}
            response:
              es: Su cola debe venir del otro progenitor, que termina en `10`.
              en: Its tail must come from the other parent, which ends in `10`.
            next: mix-check
      - id: better
        ask:
          es: ¿El cruce produce hijos mejores que sus progenitores?
          en: Does crossover make children that are better than their parents?
        replies:
          - text:
              es: 'Siempre: junta lo mejor de cada uno.'
              en: 'Always: it joins the best of each.'
            response:
              es: Mira a los dos hijos.
              en: Look at both children.
            next: better-check
          - text:
              es: A veces; otras, salen peores.
              en: Sometimes; at other times they are worse.
            response:
              es: Así es. El cruce propone a ciegas, y la selección decide después.
              en: Yes. Crossover proposes blindly, and selection decides afterwards.
            next: lost
          - text:
              es: 'Nunca: quedan entre los dos.'
              en: 'Never: they fall between the two.'
            response:
              es: Comprobémoslo contando sensores.
              en: Let us check by counting sensors.
            next: better-check
      - id: better-check
        ask:
          es: >-
            Los progenitores tenían 2 y 1 sensores encendidos. ¿Cuántos tienen `1110` y `0000`?
          en: >-
            The parents had 2 sensors and 1 sensor on. How many do `1110` and `0000` have?
        replies:
          - text:
              es: Ambos tienen más de 2.
              en: Both have more than 2.
            response: {es: '`0000` no tiene ninguno.', en: '`0000` has none.'}
            next: better-check
          - text:
              es: Uno tiene más que ambos, y el otro, menos.
              en: One has more than both, and the other fewer.
            response:
              es: 'Sí: el cruce reparte sin mirar. La selección se quedará con el bueno.'
              en: 'Yes: crossover deals without looking. Selection will keep the good one.'
            next: lost
      - id: lost
        ask:
          es: >-
            Ahora la población es `1110`, `1100` y `0110`. ¿Puede llegar a `1111` solo con cruces?
          en: >-
            The population is now `1110`, `1100` and `0110`. Can it reach `1111` by crossover
            alone?
        replies:
          - text: {es: 'No, de ninguna manera.', en: 'No, by no means.'}
            response:
              es: 'Exacto: nadie tiene un 1 en la última posición, y el cruce solo copia.'
              en: 'Exactly: nobody has a 1 in the last position, and crossover only copies.'
            next: rate
          - text:
              es: Sí, con suficientes generaciones.
              en: Yes, given enough generations.
            response:
              es: Fíjate en la última columna.
              en: Look at the last column.
            next: lost-check
          - text:
              es: Sí, cortando en más puntos.
              en: Yes, by cutting at more points.
            response:
              es: Elige los cortes que quieras, y mira la última columna.
              en: Choose any cuts you like, and look at the last column.
            next: lost-check
      - id: lost-check
        ask:
          es: >-
            El cuarto gen de un hijo es el cuarto gen de uno de sus progenitores. ¿Qué valores
            puede tomar?
          en: >-
            A child's fourth gene is the fourth gene of one of its parents. Which values can
            it take?
        replies:
          - text:
              es: 0 o 1, según el corte.
              en: 0 or 1, depending on the cut.
            response:
              es: El corte elige al progenitor, pero los tres terminan en 0.
              en: The cut picks the parent, but all three end in 0.
            next: lost-check
          - text: {es: Solo 0., en: Only 0.}
            response:
              es: Y lo mismo sus nietos. Ese 1 se perdió.
              en: And so will its grandchildren. That 1 is lost.
            next: rate
      - id: rate
        ask:
          es: >-
            Añadamos la *mutación*: cada bit se invierte con cierta probabilidad. Si la cadena
            real tiene 40 bits, ¿qué probabilidad elegirías?
          en: >-
            Let us add *mutation*: each bit flips with some chance. If the real string has 40
            bits, which chance would you choose?
        replies:
          - text:
              es: $0.5$, para explorar al máximo.
              en: $0.5$, to explore as much as possible.
            response:
              es: Explora mucho. Veamos qué hereda el hijo.
              en: It explores a lot. Let us see what the child inherits.
            next: rate-check
          - text: {es: Cerca de $0.025$., en: About $0.025$.}
            response:
              es: 'Bien: un cambio por hijo, en promedio. Hereda casi todo y prueba algo.'
              en: >-
                Good: one change a child, on average. It inherits nearly everything and tries
                something.
            next: keep
          - text:
              es: $0.25$, para que mute un hijo de cada cuatro.
              en: $0.25$, so that one child in four mutates.
            response:
              es: El sorteo se repite en cada bit. Contemos.
              en: The draw is made again at every bit. Let us count.
            next: rate-check
      - id: rate-check
        ask:
          es: >-
            Con 40 bits y una probabilidad de $0.25$ o $0.5$ por bit, ¿cuántos bits cambian
            en un hijo típico?
          en: >-
            With 40 bits and a chance of $0.25$ or $0.5$ for each, how many bits change in a
            typical child?
        replies:
          - text: {es: 'Uno, como mucho.', en: One at most.}
            response:
              es: 'Son 40 sorteos: multiplica por la probabilidad.'
              en: 'There are 40 draws: multiply by the chance.'
            next: rate-check
          - text: {es: Diez o veinte., en: Ten or twenty.}
            response:
              es: >-
                Poco queda de lo que la selección había logrado. Con $1/40$ cambiaría uno.
              en: >-
                Little is left of what selection had achieved. At $1/40$, one would change.
            next: keep
      - id: keep
        ask:
          es: >-
            Aun así, el mejor diseño podría perderse al cruzarse o mutar. ¿Cómo lo evitas sin
            dejar de explorar?
          en: >-
            Even so, the best design could be lost to crossover or mutation. How do you prevent
            that and still explore?
        replies:
          - text:
              es: Dejo que solo él se reproduzca.
              en: Let it alone breed.
            response:
              es: Piensa en cómo quedaría la población.
              en: Think what the population would become.
            next: keep-check
          - text:
              es: Apago la mutación en cuanto aparece.
              en: Switch mutation off as soon as it appears.
            response:
              es: Piensa en qué novedades quedarían.
              en: Think what novelty would be left.
            next: keep-check
          - text:
              es: Paso una copia suya, intacta.
              en: Pass on one copy of it, untouched.
            response:
              es: >-
                Eso es el *elitismo*. Ya tienes las piezas: el cruce combina, la mutación repone
                y la élite conserva.
              en: >-
                That is *elitism*. You now have the parts: crossover combines, mutation restores
                and the elite preserves.
      - id: keep-check
        ask:
          es: >-
            De ambas formas, pronto todos serían casi iguales a él. Si no es el óptimo, ¿qué
            sale de cruzar dos copias suyas?
          en: >-
            Either way, everyone would soon be almost the same as it. If it is not the optimum,
            what comes of crossing two copies of it?
        replies:
          - text: {es: Dos copias más., en: Two more copies.}
            response:
              es: >-
                La búsqueda se estanca: es la *convergencia prematura*. Basta guardar una copia
                intacta, la *élite*, y dejar variar al resto.
              en: >-
                The search stalls: this is *premature convergence*. It is enough to keep one
                copy untouched, the *elite*, and let the rest vary.
          - text: {es: Dos variantes nuevas., en: Two new variants.}
            response:
              es: Intercambiar tramos idénticos no cambia nada.
              en: Swapping identical stretches changes nothing.
            next: keep-check
  - id: lab-trap
    type: lab
    lab: variation
    preset:
      kind: genetic
      landscape: trap
      population: 12
      max_generations: 60
      tournament_size: 3
      crossover: one_point
      mutation_schedule: constant
      mutation_rates: [0, 0]
      snapshots: 61
    predict:
      ask:
        es: >-
          Hay cruce en todas las parejas, pero ninguna mutación. ¿Qué pasará en 60 generaciones?
        en: >-
          Every couple is crossed, but nothing mutates. What will happen in 60 generations?
      options:
        - text:
            es: Mejorará poco a poco hasta dar con la aguja.
            en: It will improve bit by bit until it finds the needle.
          response:
            es: >-
              Se queda en la loma, con $0.69$. Avanza a la generación 10 y mira el cruce: los
              progenitores son idénticos.
            en: >-
              It stays on the hill, at $0.69$. Go to generation 10 and look at the crossover:
              the parents are identical.
        - text:
            es: Pronto serán todos iguales, y ya no cambiará nada.
            en: Soon all will be alike, and nothing more will change.
          response:
            es: >-
              Así es: antes de la generación 10 la diversidad es cero, con una aptitud de $0.69$.
            en: 'Yes: diversity is zero before generation 10, at a fitness of $0.69$.'
        - text:
            es: El cruce los mantendrá repartidos por todo el paisaje.
            en: Crossover will keep them spread over the landscape.
          response:
            es: >-
              El cruce solo reparte lo que la selección deja, y antes de la generación 10 queda
              un único cromosoma.
            en: >-
              Crossover only deals out what selection leaves, and before generation 10 a single
              chromosome is left.
    goal:
      text:
        es: >-
          Ejecuta primero sin cambiar nada. Después, haz que la población termine sobre la aguja:
          una aptitud **media** de $0.95$ o más en la última generación. Conserva el paisaje,
          los 12 individuos, el inicio al azar y la semilla 1, y no pases de 60 generaciones.
        en: >-
          First run it as it stands. Then make the population end on the needle, with a **mean**
          fitness of $0.95$ or more in the last generation. Keep the landscape, the 12 individuals,
          the random start and seed 1, and use 60 generations at most.
      hint:
        es: >-
          Encontrar la aguja pide mucha mutación, y quedarse en ella, casi ninguna. ¿Tiene que
          ser la misma tasa todo el tiempo? ¿Y qué protege al primero que la encuentra?
        en: >-
          Finding the needle takes a lot of mutation, and staying on it almost none. Must the
          rate be the same throughout? And what protects the first to find it?
      conditions:
        - {value: spec.landscape, equals: trap}
        - {value: spec.population, equals: 12}
        - {value: spec.start, equals: random}
        - {value: spec.seed, equals: 1}
        - {value: spec.max_generations, at_most: 60}
        - {value: summary.mean_fitness, at_least: 0.95}
      solution:
        mutation_rates: [0, 0.4]
        mutation_schedule: falling
        elite: 1
    explain:
      es: >-
        Prueba también una tasa constante de $0.3$. ¿Por qué encuentra la aguja y aun así no
        cumple la meta? ¿Qué hace distinto tu ajuste?
      en: >-
        Also try a constant rate of $0.3$. Why does it find the needle and still miss the goal?
        What does your setting do differently?
    explanation:
      es: |-
        Con $0.3$ cambian tres de los diez bits de cada hijo, en promedio. Alguno cae en la aguja, pero sus hijos salen despedidos de ella: la mejor aptitud roza 1 y la media termina en $0.45$.

        Una tasa que decrece de $0.4$ a $0$ explora primero y se asienta después, y una élite de uno guarda el hallazgo mientras tanto. No es una receta universal: aquí sirve porque la aguja está lejos de la loma y nada conduce a ella.
      en: |-
        At $0.3$, three of each child's ten bits change on average. Some child lands on the needle, but its own children are thrown off it: the best fitness is nearly 1, and the mean ends at $0.45$.

        A rate that falls from $0.4$ to $0$ explores first and settles later, and an elite of one keeps the find meanwhile. This is no universal recipe: it works here because the needle is far from the hill and nothing leads to it.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
