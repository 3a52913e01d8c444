id: selection
number: 14
title:
  es: 'Algoritmos genéticos: codificación y selección'
  en: 'Genetic algorithms: encoding and selection'
summary:
  es: >-
    Buscar una buena solución criando muchas: cómo se escriben, cómo se califican y cuáles se
    reproducen.
  en: >-
    Find a good solution by breeding many: how they are written, how they are scored and which
    ones breed.
minutes: 55
goals:
  - es: Escribir y leer un valor en binario, en código Gray o con un gen real.
    en: Write and read a value in binary, in Gray code or as a real gene.
  - es: Convertir un costo y sus restricciones en una aptitud.
    en: Turn a cost and its constraints into a fitness.
  - es: >-
      Calcular las probabilidades de selección por ruleta, por rango y por torneo.
    en: >-
      Work out the chances of selection by roulette, by rank and by tournament.
skills:
  - id: gene-encoding
    title:
      es: Codificar y decodificar genes
      en: Encode and decode genes
  - id: fitness
    title: {es: Definir la aptitud, en: Define fitness}
    requires: [gene-encoding]
  - id: selection-chances
    title:
      es: Calcular probabilidades de selección
      en: Work out selection chances
    requires: [fitness]
blocks:
  - {id: overview, type: overview}
  - id: climb-figure
    type: figure
    beside: overview
    alt:
      es: >-
        Un paisaje de cinco picos, dos veces. Al inicio, veinte individuos están repartidos
        por laderas y valles. En la generación 20, la mayoría se agrupa en el pico más alto,
        en x = 2.
      en: >-
        A landscape with five peaks, twice. At the start, twenty individuals are scattered over
        slopes and valleys. By generation 20 most have gathered on the highest peak, at x =
        2.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: landscape
            props: {frame: 0, legend: false}
            caption: {es: Al inicio, en: At the start}
          - name: landscape
            props: {legend: false}
            caption: {es: Generación 20, en: Generation 20}
    runs:
      climb:
        kind: genetic
        landscape: waves
        population: 20
        max_generations: 20
        gene_bits: 8
        crossover: one_point
  - {id: encoding, type: principle}
  - id: encoding-figure
    type: figure
    beside: encoding
    alt:
      es: >-
        Los números 7 y 8 con cuatro bits. En binario son 0111 y 1000, y cambian los cuatro
        bits. En código Gray son 0100 y 1100, y solo cambia el primero.
      en: >-
        The numbers 7 and 8 in four bits. In binary they are 0111 and 1000, and all four bits
        change. In Gray code they are 0100 and 1100, and only the first changes.
    picture:
      name: side-by-side
      props:
        least: 200
        pictures:
          - name: chromosomes
            props:
              rows:
                - {label: '7', genes: '0111'}
                - label: '8'
                  genes: '1000'
                  hit: [0, 1, 2, 3]
            caption:
              es: 'Binario: cuatro cambios'
              en: 'Binary: four changes'
          - name: chromosomes
            props:
              rows:
                - {label: '7', genes: '0100'}
                - label: '8'
                  genes: '1100'
                  hit: [0]
            caption: {es: 'Gray: uno solo', en: 'Gray: only one'}
  - {id: fitness, type: principle}
  - {id: choosing, type: principle}
  - id: choosing-figure
    type: figure
    beside: choosing
    alt:
      es: >-
        Tres ruletas para las aptitudes 1, 2, 3 y 14. Por aptitud, los sectores son del 5, 10,
        15 y 70 %. Por rango, del 10, 20, 30 y 40 %. En torneos de dos, del 6, 19, 31 y 44 %.
      en: >-
        Three wheels for the fitnesses 1, 2, 3 and 14. By fitness, the slices are 5, 10, 15
        and 70%. By rank they are 10, 20, 30 and 40%. In tournaments of two, 6, 19, 31 and 44%.
    picture:
      name: side-by-side
      props:
        least: 200
        pictures:
          - name: wheel
            props:
              chances: [0.05, 0.1, 0.15, 0.7]
              labels: [A, B, C, D]
            caption: {es: Ruleta, en: Roulette}
          - name: wheel
            props:
              chances: [0.1, 0.2, 0.3, 0.4]
              labels: [A, B, C, D]
            caption: {es: Ruleta por rango, en: Roulette on ranks}
          - name: wheel
            props:
              chances: [0.0625, 0.1875, 0.3125, 0.4375]
              labels: [A, B, C, D]
            caption: {es: Torneo de dos, en: Tournament of two}
  - {id: furnace, type: case}
  - id: furnace-figure
    type: figure
    beside: furnace
    alt:
      es: >-
        El cromosoma 10110 011 se divide en dos partes. Los cinco primeros bits dan 710 grados
        y los tres últimos, 50 minutos.
      en: >-
        The chromosome 10110 011 falls into two parts. The first five bits give 710 degrees
        and the last three, 50 minutes.
    picture:
      name: chromosomes
      props:
        rows:
          - label: {es: Receta, en: Recipe}
            genes: '10110011'
            from: a
            mask: '11111000'
            cuts: [5]
          - label: T
            genes: '10110'
            from: a
            note: 710 °C
            apart: true
          - {label: t, genes: '011', from: b, note: 50 min}
  - {id: by-hand, type: worked}
  - id: by-hand-figure
    type: figure
    beside: by-hand
    alt:
      es: >-
        Cuatro individuos sobre la parábola, en x = 12, 18, 22 y 26. Al lado, su ruleta: el
        individuo 1 tiene el 20 %; el 2, el 9 %; el 3, el 42 %, y el 4, el 30 %.
      en: >-
        Four individuals on the parabola, at x = 12, 18, 22 and 26. Beside it is their wheel:
        individual 1 has 20%, 2 has 9%, 3 has 42% and 4 has 30%.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: landscape
            props: {frame: 0, legend: false, height: 220}
            caption: {es: La población, en: The population}
          - name: wheel
            props: {chances: '@four.frames.0.chances'}
            caption: {es: Su ruleta, en: Its wheel}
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
  - id: routes
    type: dialogue
    turns:
      - id: score
        ask:
          es: >-
            Las rutas A, B y C miden 20, 40 y 80 km. Cada una recibirá una *aptitud*, y a mayor
            aptitud, más descendencia. ¿Qué número usarías?
          en: >-
            Routes A, B and C are 20, 40 and 80 km long. Each will get a *fitness*, and more
            fitness means more offspring. Which number would you use?
        replies:
          - text:
              es: La longitud de la ruta.
              en: The length of the route.
            response:
              es: Es el dato que tenemos. Veamos a quién premia.
              en: It is the figure we have. Let us see whom it rewards.
            next: score-check
          - text:
              es: El inverso de la longitud.
              en: One over the length.
            response:
              es: >-
                Sí: la más corta recibe el número mayor. Con $80/\text{longitud}$, las aptitudes
                son 4, 2 y 1.
              en: >-
                Yes: the shortest gets the largest number. With $80/\text{length}$, the fitnesses
                are 4, 2 and 1.
            next: who
          - text:
              es: Los kilómetros que le sobran frente a la más corta.
              en: How much longer it is than the shortest.
            response:
              es: Daría 0, 20 y 60. Veamos a quién premia.
              en: That gives 0, 20 and 60. Let us see whom it rewards.
            next: score-check
      - id: score-check
        ask:
          es: Con tu medida, ¿qué ruta tendría más descendencia?
          en: By your measure, which route would have the most offspring?
        replies:
          - text: {es: 'A, la de 20 km.', en: 'A, at 20 km.'}
            response:
              es: Eso querríamos, pero A tiene el número más pequeño.
              en: We would like that, but A has the smallest number.
            next: score-check
          - text: {es: 'C, la de 80 km.', en: 'C, at 80 km.'}
            response:
              es: >-
                Criaríamos rutas cada vez peores. Hay que invertir el costo: $80/\text{longitud}$
                da 4, 2 y 1.
              en: >-
                We would breed ever worse routes. The cost must be turned over: $80/\text{length}$
                gives 4, 2 and 1.
            next: who
      - id: who
        ask:
          es: ¿Quiénes deberían poder reproducirse?
          en: Who should be able to breed?
        replies:
          - text:
              es: Solo A, que es la mejor.
              en: Only A, since it is the best.
            response:
              es: Parece eficiente. Mira un detalle de C.
              en: That looks efficient. Consider one detail of C.
            next: who-check
          - text:
              es: Las tres por igual, para no perder nada.
              en: All three alike, so that nothing is lost.
            response:
              es: Así no se pierde mucho. ¿Se gana algo?
              en: Little is lost that way. Is anything gained?
            next: who-check
          - text:
              es: Las tres, con ventaja para las más cortas.
              en: All three, with the shorter favoured.
            response:
              es: >-
                Eso es: la ventaja empuja hacia lo bueno, y el azar deja vivas otras ideas.
              en: >-
                Right: the bias pushes towards the good, and chance keeps other ideas alive.
            next: slice
      - id: who-check
        ask:
          es: >-
            C es larga, pero es la única que usa un atajo excelente. ¿Qué reparto tiende a acortar
            las rutas sin condenar ese atajo?
          en: >-
            C is long, but it alone uses an excellent short cut. Which scheme tends to shorten
            the routes without dooming that short cut?
        replies:
          - text:
              es: Toda la descendencia para A.
              en: All the offspring to A.
            response:
              es: El atajo desaparecería con C en la primera generación.
              en: The short cut would vanish with C in the first generation.
            next: who-check
          - text:
              es: Mucha para A y poca para C.
              en: Many to A and few to C.
            response:
              es: Sí. Hace falta preferir, pero no del todo.
              en: Yes. We need a preference, but not an absolute one.
            next: slice
          - text: {es: Un tercio para cada una., en: A third to each.}
            response:
              es: Ser corta no daría ninguna ventaja, y nada empujaría a mejorar.
              en: >-
                Being short would bring no advantage, so nothing would drive improvement.
            next: who-check
      - id: slice
        ask:
          es: >-
            Repartamos una ruleta en proporción a las aptitudes 4, 2 y 1. ¿Qué probabilidad
            tiene B en un giro?
          en: >-
            Let us divide a wheel in proportion to the fitnesses 4, 2 and 1. What is B's chance
            on one spin?
        replies:
          - text: {es: $2/7$, en: $2/7$}
            response:
              es: 'Exacto: su aptitud entre la suma de todas.'
              en: 'Exactly: its fitness over the sum of them all.'
            next: shift
          - text: {es: $2/4$, en: $2/4$}
            response:
              es: Dividiste entre la mejor aptitud. Probemos con las tres.
              en: You divided by the best fitness. Let us try that on all three.
            next: slice-check
          - text: {es: $1/3$, en: $1/3$}
            response:
              es: Dividiste entre el número de rutas. Probemos.
              en: You divided by the number of routes. Let us test it.
            next: slice-check
      - id: slice-check
        ask:
          es: >-
            Los sectores deben sumar 1, y el de A debe ser el doble que el de B. ¿Qué reparto
            cumple ambas cosas?
          en: >-
            The slices must add up to 1, and A's must be twice B's. Which division does both?
        replies:
          - text: {es: '$4/4$, $2/4$, $1/4$', en: '$4/4$, $2/4$, $1/4$'}
            response:
              es: 'Suman $7/4$: más de una ruleta.'
              en: They add up to $7/4$, which is more than one wheel.
            next: slice-check
          - text: {es: '$1/3$, $1/3$, $1/3$', en: '$1/3$, $1/3$, $1/3$'}
            response:
              es: Suman 1, pero A no tiene ventaja.
              en: They add up to 1, but A has no advantage.
            next: slice-check
          - text: {es: '$4/7$, $2/7$, $1/7$', en: '$4/7$, $2/7$, $1/7$'}
            response:
              es: 'Sí: se divide entre la suma.'
              en: 'Yes: divide by the sum.'
            next: shift
      - id: shift
        ask:
          es: >-
            Alguien suma 100 a cada aptitud: 104, 102 y 101. ¿Qué le pasa a la ventaja de A?
          en: >-
            Someone adds 100 to every fitness: 104, 102 and 101. What happens to A's advantage?
        replies:
          - text:
              es: Nada, porque el orden es el mismo.
              en: Nothing, since the order is the same.
            response:
              es: El orden se conserva. ¿Y los sectores?
              en: The order is kept. And the slices?
            next: shift-check
          - text: {es: Casi desaparece., en: It almost vanishes.}
            response:
              es: 'Sí: los tres sectores rondan un tercio. La ruleta depende de la escala.'
              en: 'Yes: all three slices are near a third. The wheel depends on the scale.'
            next: duel
          - text:
              es: Crece, porque su aptitud es mayor.
              en: It grows, since its fitness is larger.
            response:
              es: También crecieron las otras. Calculemos.
              en: The others grew too. Let us work it out.
            next: shift-check
      - id: shift-check
        ask:
          es: Antes, A tenía $4/7$, un 57 %. ¿Cuánto tiene ahora?
          en: Before, A had $4/7$, or 57%. What has it now?
        replies:
          - text: {es: '$104/307$, un 34 %.', en: '$104/307$, or 34%.'}
            response:
              es: 'Apenas más que un tercio: la selección casi no distingue.'
              en: 'Barely over a third: selection can hardly tell them apart.'
            next: duel
          - text: {es: '$104/107$, un 97 %.', en: '$104/107$, or 97%.'}
            response:
              es: 'Se sumó 100 a cada una de las tres: el total creció en 300.'
              en: Each of the three gained 100, so the total grew by 300.
            next: shift-check
      - id: duel
        ask:
          es: >-
            Otra idea: sortear dos rutas y quedarse con la más apta. ¿Le afecta a este *torneo*
            que se sume 100?
          en: >-
            Another idea: draw two routes and keep the fitter. Does adding 100 affect this *tournament*?
        replies:
          - text:
              es: 'Sí: los duelos quedan casi empatados.'
              en: 'Yes: the duels become near ties.'
            response:
              es: Quedan más reñidos. ¿Cambia el ganador?
              en: They get closer. Does the winner change?
            next: duel-check
          - text:
              es: 'Sí: ahora C gana algunos duelos contra A.'
              en: 'Yes: C now wins some duels against A.'
            response: {es: Juguemos ese duelo., en: Let us play that duel.}
            next: duel-check
          - text:
              es: 'No: solo importa cuál es mayor.'
              en: 'No: all that counts is which is larger.'
            response:
              es: >-
                Eso es. Acabas de construir la aptitud, la ruleta y el torneo, y de ver por
                qué este último es tan usado.
              en: >-
                Right. You have just built fitness, the wheel and the tournament, and seen why
                the last is so popular.
      - id: duel-check
        ask:
          es: >-
            Se enfrentan A, con 104, y C, con 101. ¿Cuántas veces de cada cien gana A?
          en: A, at 104, meets C, at 101. How many times in a hundred does A win?
        replies:
          - text: {es: Unas 51., en: About 51.}
            response:
              es: >-
                Eso sería una ruleta entre las dos. En el torneo, el azar solo elige a los participantes.
              en: >-
                That would be a wheel for two. In a tournament, chance only picks the contestants.
            next: duel-check
          - text: {es: Las cien., en: All hundred.}
            response:
              es: Sí. El torneo solo compara, y por eso no depende de la escala.
              en: Yes. A tournament only compares, so the scale does not matter to it.
  - id: lab-waves
    type: lab
    lab: selection
    preset:
      kind: genetic
      landscape: waves
      population: 30
      max_generations: 5
      gene_bits: 4
      selection: roulette
      crossover: one_point
      mutation_schedule: constant
      mutation_rates: [0.01, 0.01]
    predict:
      ask:
        es: >-
          La cima tiene aptitud 1. Con cuatro bits, ¿qué hará falta para llegar a ella?
        en: >-
          The summit has a fitness of 1. With four bits, what will it take to get there?
      options:
        - text:
            es: Bastarán las cinco generaciones.
            en: The five generations will do.
          response:
            es: >-
              La mejor aptitud se queda en $0.747$. Mira las marcas del eje: ninguna cae en
              la cima.
            en: >-
              The best fitness stays at $0.747$. Look at the marks on the axis: none falls on
              the summit.
        - text:
            es: Muchas más generaciones.
            en: Many more generations.
          response:
            es: >-
              Prueba con cien: sigue en $0.747$. Solo existen los 16 valores marcados en el
              eje, y la cima no es uno de ellos.
            en: >-
              Try a hundred: it is still $0.747$. Only the 16 values marked on the axis exist,
              and the summit is not among them.
        - text:
            es: No llegará, por mucho que dure.
            en: It will never get there, however long it runs.
          response:
            es: >-
              Así es: los códigos más cercanos dan $x = 1.67$ y $x = 2.33$, con aptitud $0.747$.
            en: >-
              Right: the nearest codes give $x = 1.67$ and $x = 2.33$, with a fitness of $0.747$.
    goal:
      text:
        es: >-
          Ejecuta primero sin cambiar nada. Después, logra una aptitud de $0.99$ o más y que
          la última generación tenga una media de al menos $0.9$. Conserva el paisaje, los 30
          individuos y el inicio al azar, y no pases de cinco generaciones.
        en: >-
          First run it as it stands. Then reach a fitness of $0.99$ or more, with a mean of
          at least $0.9$ in the last generation. Keep the landscape, the 30 individuals and
          the random start, and use five generations at most.
      hint:
        es: >-
          Hay dos obstáculos. ¿Se puede escribir un punto cercano a la cima? Y cuando alguien
          la alcanza, ¿qué parte de la ruleta le toca?
        en: >-
          There are two obstacles. Can a point near the summit be written at all? And once someone
          is there, how much of the wheel does it get?
      conditions:
        - {value: spec.landscape, equals: waves}
        - {value: spec.population, equals: 30}
        - {value: spec.start, equals: random}
        - {value: spec.max_generations, at_most: 5}
        - {value: summary.best_fitness, at_least: 0.99}
        - {value: summary.mean_fitness, at_least: 0.9}
      solution:
        gene_bits: 8
        selection: tournament
        tournament_size: 4
    explain:
      es: >-
        Con ocho bits, compara la ruleta con un torneo de cuatro. ¿Qué sube la mejor aptitud y
        qué sube la media? ¿Por qué el torneo no basta con cuatro bits?
      en: >-
        With eight bits, compare roulette with a tournament of four. What raises the best fitness,
        and what raises the mean? Why is the tournament not enough with four bits?
    explanation:
      es: |-
        La codificación pone el techo. Con cuatro bits, los valores distan $0.67$ y la cima queda entre dos de ellos. Con ocho distan $0.04$, y alguno vale $0.999$.

        La selección pone el ritmo. Los picos vecinos valen $0.88$, así que la ruleta les da casi el mismo sector que a la cima y, salvo que haya suerte, la población tarda en decidirse. Un torneo de cuatro premia al mejor aunque gane por poco. Ese apuro tiene un precio: si nadie hubiera caído cerca de la cima, todos habrían acabado en otro pico.
      en: |-
        The encoding sets the ceiling. With four bits the values are $0.67$ apart, and the summit lies between two of them. With eight they are $0.04$ apart, and one of them scores $0.999$.

        Selection sets the pace. The neighbouring peaks score $0.88$, so the wheel gives them nearly the summit's slice and, barring luck, the population is slow to decide. A tournament of four rewards the best even when it wins narrowly. That haste has a price: had nobody landed near the summit, all would have ended on another peak.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
