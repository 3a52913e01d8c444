id: neuroevolution
number: 16
title: {es: Evolucionar una red, en: Evolving a network}
summary:
  es: >-
    Entrenar una red sin derivadas, compararlo con la retropropagación y combinar ambos métodos.
  en: >-
    Train a network without derivatives, compare that with backpropagation, and combine the
    two.
minutes: 55
goals:
  - es: Pasar de los pesos de una red a un cromosoma, y al revés.
    en: Go from a network's weights to a chromosome, and back.
  - es: Calcular la aptitud de una red a partir de su error.
    en: Work out a network's fitness from its error.
  - es: >-
      Comparar un algoritmo genético, la retropropagación y su híbrido con un mismo presupuesto.
    en: >-
      Compare a genetic algorithm, backpropagation and their hybrid on one budget.
  - es: Seguir una ejecución del híbrido como una red de objetos.
    en: Follow a run of the hybrid as an object network.
skills:
  - id: weights-as-genes
    title:
      es: Escribir pesos como genes
      en: Write weights as genes
    requires: [gene-encoding, count-weights, forward-pass]
  - id: network-fitness
    title:
      es: Calcular aptitudes de redes
      en: Work out a network's fitness
    requires: [weights-as-genes, selection-chances, error-measures]
  - id: hybrid-methods
    title:
      es: Comparar y combinar métodos
      en: Compare and combine methods
    requires:
      - network-fitness
      - crossover
      - mutation
      - backprop-update
blocks:
  - {id: overview, type: overview}
  - {id: genes, type: principle}
  - id: genes-figure
    type: figure
    beside: genes
    alt:
      es: >-
        Una red con una entrada, dos unidades ocultas y una salida. Su cromosoma es 2, −1, −3,
        4, 5, −2, 1: el peso y el sesgo de h₁, los de h₂, y los dos pesos y el sesgo de la salida.
      en: >-
        A network with one input, two hidden units and one output. Its chromosome is 2, −1,
        −3, 4, 5, −2, 1: the weight and bias of h₁, those of h₂, and the output's two weights
        and bias.
    picture:
      name: side-by-side
      props:
        least: 480
        pictures:
          - name: network
            props:
              layers:
                - [x]
                - - {label: h₁, bias: -1}
                  - {label: h₂, bias: 4}
                - - {label: y, bias: 1}
              weights:
                - - [2]
                  - [-3]
                - - [5, -2]
          - name: chromosomes
            props:
              rows:
                - genes: [2, -1, -3, 4, 5, -2, 1]
                  from: a
                  mask: '1100111'
                  cuts: [2, 4]
            caption:
              es: Los genes de h₁, los de h₂ y los de la salida
              en: The genes of h₁, of h₂ and of the output
  - {id: three-ways, type: principle}
  - id: three-ways-figure
    type: figure
    beside: three-ways
    alt:
      es: >-
        El error de los tres métodos frente a las evaluaciones, en escala logarítmica. El algoritmo
        genético y la retropropagación se estancan cerca de 0,02. El híbrido sigue al genético
        hasta el relevo y luego baja hasta 0,001.
      en: >-
        The three methods' errors against evaluations, on a logarithmic scale. The genetic algorithm
        and backpropagation stall near 0.02. The hybrid follows the GA until the hand-over,
        and then drops to 0.001.
    picture:
      name: race
      props: {}
    runs:
      race: {kind: approximation}
  - {id: objects, type: principle}
  - id: objects-figure
    type: figure
    beside: objects
    alt:
      es: >-
        La red de objetos en dos momentos. En el primero, el cruce consume dos progenitores
        y crea dos hijos, y no existe el entrenador. En el segundo, el supervisor ha consumido
        la población y los cuatro operadores, y ha creado el entrenador y una red que entrenar.
      en: >-
        The object network at two moments. In the first, crossover consumes two parents and
        makes two children, and there is no trainer. In the second, the supervisor has consumed
        the population and the four operators, and has made the trainer and a network to train.
    picture:
      name: side-by-side
      props:
        least: 290
        pictures:
          - name: object-network
            props: {firing: 4}
            caption: {es: Se dispara el cruce, en: Crossover fires}
          - name: object-network
            props: {firing: 63}
            caption: {es: El relevo, en: The hand-over}
    runs:
      race: {kind: approximation}
  - {id: sensor, type: case}
  - id: sensor-figure
    type: figure
    beside: sensor
    alt:
      es: >-
        Tres ajustes a una onda seno. El algoritmo genético sigue la cresta, pero no el valle.
        La retropropagación sigue el valle, pero no la cresta. El híbrido sigue toda la onda.
      en: >-
        Three fits to a sine wave. The genetic algorithm follows the crest but not the trough.
        Backpropagation follows the trough but not the crest. The hybrid follows the whole wave.
    picture:
      name: approximations
      props: {}
    runs:
      race: {kind: approximation}
  - {id: by-hand, type: worked}
  - id: crane
    type: dialogue
    turns:
      - id: what
        ask:
          es: >-
            Un algoritmo genético necesita escribir cada solución como una lista de números.
            La forma de la red ya está fijada. ¿Qué pondrías en la lista?
          en: >-
            A genetic algorithm needs each solution written as a list of numbers. The network's
            shape is already fixed. What would you put in the list?
        replies:
          - text:
              es: Las lecturas de los sensores.
              en: The sensor readings.
            response:
              es: Son números, sí. ¿Distinguen una red de otra?
              en: They are numbers, yes. Do they tell one network from another?
            next: what-check
          - text:
              es: Los pesos y los sesgos.
              en: The weights and biases.
            response:
              es: 'Sí: con ellos se reconstruye la red entera. Cada individuo es una red.'
              en: >-
                Yes: they are enough to rebuild the whole network. Each individual is a network.
            next: score
          - text:
              es: Las salidas de las neuronas.
              en: The neurons' outputs.
            response:
              es: Cambian a cada instante. Busquemos algo que se pueda heredar.
              en: >-
                They change from moment to moment. Let us look for something that can be inherited.
            next: what-check
      - id: what-check
        ask:
          es: >-
            Mañana la grúa levanta otra carga con la misma red. ¿Qué números siguen siendo los
            mismos?
          en: >-
            Tomorrow the crane lifts another load with the same network. Which numbers are still
            the same?
        replies:
          - text:
              es: Las entradas y las salidas.
              en: The inputs and outputs.
            response:
              es: Otra carga da otras lecturas, y con ellas, otras salidas.
              en: Another load gives other readings, and so other outputs.
            next: what-check
          - text:
              es: Los pesos y los sesgos.
              en: The weights and biases.
            response:
              es: Eso es la red, y eso va en el cromosoma.
              en: They are the network, and they go in the chromosome.
            next: score
      - id: score
        ask:
          es: >-
            Nadie sabe cuál era la orden correcta del motor en cada instante. ¿Podemos calificar
            una red?
          en: >-
            Nobody knows the right motor command for each moment. Can we score a network?
        replies:
          - text:
              es: 'Sí: simulamos y medimos el balanceo.'
              en: 'Yes: simulate, and measure the swing.'
            response:
              es: Exacto. Basta una nota por red, como el inverso del balanceo.
              en: >-
                Exactly. One score for each network is enough, such as one over the swing.
            next: cost
          - text:
              es: 'No: sin salidas deseadas no hay nota.'
              en: 'No: without desired outputs there is no score.'
            response:
              es: La retropropagación las necesita. ¿Las necesita un torneo?
              en: Backpropagation needs them. Does a tournament?
            next: score-check
          - text:
              es: Solo si el simulador da derivadas.
              en: Only if the simulator gives derivatives.
            response:
              es: Veamos qué usa en realidad la selección.
              en: Let us see what selection really uses.
            next: score-check
      - id: score-check
        ask:
          es: >-
            Con la red A, la carga oscila 10 cm; con la B, 80 cm. ¿Qué más necesitas para decidir
            un torneo entre ellas?
          en: >-
            With network A the load swings 10 cm, and with B, 80 cm. What else do you need to
            settle a tournament between them?
        replies:
          - text:
              es: Saber qué peso causó la diferencia.
              en: To know which weight made the difference.
            response:
              es: Eso lo querría un gradiente. El torneo solo pregunta cuál es mejor.
              en: A gradient would want that. A tournament asks only which is better.
            next: score-check
          - text: {es: 'Nada: gana A.', en: 'Nothing: A wins.'}
            response:
              es: Sí. Una nota por red es todo lo que se usa.
              en: Yes. One score for each network is all that is used.
            next: cost
      - id: cost
        ask:
          es: >-
            En otra tarea sí hay 100 ejemplos con su salida deseada. Con 30 redes, ¿cuántas
            veces se aplica una red a un ejemplo en cada generación?
          en: >-
            Another task does have 100 examples with their desired outputs. With 30 networks,
            how many times is a network applied to an example in each generation?
        replies:
          - text: {es: '100', en: '100'}
            response:
              es: Eso es una pasada. ¿De cuántas redes?
              en: That is one pass. For how many networks?
            next: cost-check
          - text: {es: '30', en: '30'}
            response:
              es: Eso sería un ejemplo por red.
              en: That would be one example for each network.
            next: cost-check
          - text: {es: '3000', en: '3000'}
            response:
              es: >-
                Sí, y de todo eso salen solo 30 notas. La retropropagación obtiene de cada ejemplo
                una dirección para cada peso.
              en: >-
                Yes, and all that yields only 30 scores. From each example, backpropagation
                gets a direction for every weight.
            next: order
      - id: cost-check
        ask:
          es: >-
            Para conocer el error medio de **una** red hay que probarla en los 100 ejemplos.
            ¿Sirve ese resultado para las otras 29?
          en: >-
            To know **one** network's mean error, it must be tried on all 100 examples. Does
            that result serve for the other 29?
        replies:
          - text:
              es: 'No: cada una necesita sus 100.'
              en: 'No: each needs its own 100.'
            response:
              es: >-
                Son 3000 evaluaciones por generación. Prescindir del gradiente sale caro.
              en: >-
                That makes 3,000 evaluations a generation. Doing without the gradient is costly.
            next: order
          - text:
              es: 'Sí: los ejemplos son los mismos.'
              en: 'Yes: the examples are the same.'
            response:
              es: Pero los pesos no, y las respuestas tampoco.
              en: But the weights are not, so neither are the answers.
            next: cost-check
      - id: order
        ask:
          es: >-
            La población explora varias zonas, pero afina despacio. El gradiente afina rápido,
            pero solo donde está. ¿Cómo los combinarías?
          en: >-
            A population explores several regions but is slow to fine-tune. The gradient fine-tunes
            quickly, but only where it stands. How would you combine them?
        replies:
          - text:
              es: Primero el gradiente y, para afinar, la población.
              en: The gradient first, and then the population to fine-tune.
            response:
              es: Así cada uno haría lo que peor le sale. Veamos.
              en: That gives each the job it does worst. Let us see.
            next: order-check
          - text:
              es: La población elige el inicio y el gradiente sigue.
              en: The population picks the start, and the gradient goes on.
            response: {es: Ese es el *híbrido*., en: That is the *hybrid*.}
            next: proof
          - text:
              es: Ejecuto ambos y promedio sus pesos.
              en: Run both and average their weights.
            response:
              es: Pueden haber acabado en valles distintos.
              en: They may have ended in different valleys.
            next: order-check
      - id: order-check
        ask:
          es: >-
            Buscas el punto más bajo de una cordillera, con varios exploradores y una pelota.
            ¿Qué plan es mejor?
          en: >-
            You want the lowest point of a mountain range, and have several scouts and a ball.
            Which plan is best?
        replies:
          - text:
              es: Soltar la pelota y explorar junto a donde pare.
              en: Drop the ball, and scout around where it stops.
            response:
              es: El valle lo habría elegido la suerte.
              en: Luck would have chosen the valley.
            next: order-check
          - text:
              es: Ir al punto medio entre dos valles.
              en: Go halfway between two valleys.
            response:
              es: Entre dos valles suele haber una montaña.
              en: Between two valleys there is usually a mountain.
            next: order-check
          - text:
              es: Explorar, y soltarla en el mejor valle hallado.
              en: Scout, and drop it in the best valley found.
            response:
              es: 'Eso hace el híbrido: primero buscar y luego descender.'
              en: 'That is what the hybrid does: search first, and then descend.'
            next: proof
      - id: proof
        ask:
          es: >-
            En una ejecución, con igual presupuesto, el híbrido termina con veinte veces menos
            error que la retropropagación. ¿Qué concluyes?
          en: >-
            In one run, on equal budgets, the hybrid ends with a twentieth of backpropagation's
            error. What do you conclude?
        replies:
          - text:
              es: Que el híbrido es mejor en este problema.
              en: The hybrid is better on this problem.
            response:
              es: Puede ser. Mira otro dato.
              en: Perhaps. Here is another fact.
            next: proof-check
          - text:
              es: Que la retropropagación está mal programada.
              en: Backpropagation has a bug.
            response:
              es: Antes de buscar el fallo, mira otro dato.
              en: Before you hunt for it, here is another fact.
            next: proof-check
          - text:
              es: Poco, hasta repetir con otras semillas.
              en: Little, until it is repeated with other seeds.
            response:
              es: Eso es. Ambos dependen del azar, y una ejecución es una anécdota.
              en: Right. Both depend on chance, and one run is an anecdote.
      - id: proof-check
        ask:
          es: >-
            Solo cambias la semilla, y ahora gana la retropropagación con la misma holgura.
            ¿Qué explica ambos resultados?
          en: >-
            You change only the seed, and now backpropagation wins by as much. What explains
            both results?
        replies:
          - text:
              es: El inicio al azar influye mucho.
              en: The random start matters a great deal.
            response:
              es: Sí. Para comparar métodos hacen falta muchas ejecuciones.
              en: Yes. Comparing methods takes many runs.
          - text:
              es: Una de las dos ejecuciones no vale.
              en: One of the two runs is invalid.
            response:
              es: 'Las dos son legítimas: mismo programa y mismos ajustes.'
              en: 'Both are legitimate: the same program and the same settings.'
            next: proof-check
  - id: lab-budget
    type: lab
    lab: approximation
    preset:
      kind: approximation
      max_generations: 200
      max_epochs: 100
    predict:
      ask:
        es: >-
          El híbrido dedica casi todo su presupuesto a evolucionar: 200 generaciones y solo
          100 épocas. ¿Cómo bajará su error durante las generaciones?
        en: >-
          The hybrid spends nearly all its budget on evolving: 200 generations and only 100
          epochs. How will its error fall during the generations?
      options:
        - text:
            es: A ritmo parejo, de principio a fin.
            en: At a steady pace, from start to finish.
          response:
            es: >-
              Mira la curva: casi toda la caída ocurre al principio. Después, cada vez menos
              mutaciones ayudan.
            en: >-
              Look at the curve: nearly all the fall comes at the start. After that, fewer and
              fewer mutations help.
        - text:
            es: Despacio al principio y cada vez más rápido.
            en: Slowly at first, and then faster and faster.
          response:
            es: >-
              Es al revés: mejorar una red al azar es fácil, y mejorar una aceptable a ciegas,
              no.
            en: >-
              It is the other way round: a random network is easy to improve, and a decent one
              is hard to improve blindly.
        - text:
            es: Mucho al principio y casi nada después.
            en: A lot at first, and hardly at all later.
          response:
            es: >-
              Así es. Se estanca cerca de $0.02$ y vuelve a bajar cuando entra la retropropagación.
            en: >-
              Yes. It stalls near $0.02$, and falls again when backpropagation takes over.
    goal:
      text:
        es: >-
          Ejecuta primero sin cambiar nada. Después, baja el error del híbrido a $0.002$ o menos
          sin gastar más de sus 156 720 evaluaciones. Conserva el seno, las cinco unidades,
          el rango inicial de 5 y la semilla 1, y usa al menos diez generaciones.
        en: >-
          First run it as it stands. Then bring the hybrid's error down to $0.002$ or less,
          without spending more than its 156,720 evaluations. Keep the sine, the five units,
          the starting range of 5 and seed 1, and use at least ten generations.
      hint:
        es: >-
          ¿En qué tramo de la curva se gasta mucho y se gana poco? Con 12 individuos, una generación
          cuesta lo mismo que seis épocas.
        en: >-
          Along which stretch of the curve is much spent and little gained? With 12 individuals,
          one generation costs as much as six epochs.
      conditions:
        - {value: spec.dataset, equals: sine}
        - value: spec.hidden
          equals: [5]
        - {value: spec.initial_range, equals: 5}
        - {value: spec.seed, equals: 1}
        - {value: spec.train_fraction, equals: 1}
        - {value: spec.max_generations, at_least: 10}
        - {value: summary.hybrid_evaluations, at_most: 156720}
        - {value: summary.hybrid_mse, at_most: 0.002}
      solution: {max_generations: 50, max_epochs: 1000}
    explain:
      es: >-
        ¿Por qué tu reparto rinde más con el mismo gasto? Repite después con las semillas 2
        a 6: ¿gana siempre el híbrido?
      en: >-
        Why does your split get more for the same outlay? Then repeat with seeds 2 to 6: does
        the hybrid always win?
    explanation:
      es: |-
        Las primeras generaciones descartan los peores inicios. Las siguientes prueban cambios a ciegas, y casi todos fallan. Cambiar 150 generaciones por 900 épocas cuesta lo mismo, y cada época mueve todos los pesos cuesta abajo: con 50 generaciones y hasta 1000 épocas, el error llega a $0.001$.

        Con otras semillas, la retropropagación sola empata o gana a menudo. La semilla 1 le da un mal inicio, que es justo el caso en que una búsqueda previa puede ayudar.
      en: |-
        The first generations weed out the worst starts. Later ones try changes blindly, and nearly all of them fail. Trading 150 generations for 900 epochs costs the same, and every epoch moves all the weights downhill: with 50 generations and up to 1,000 epochs, the error reaches $0.001$.

        With other seeds, backpropagation alone often ties or wins. Seed 1 gives it a bad start, which is just the case in which searching first can help.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
