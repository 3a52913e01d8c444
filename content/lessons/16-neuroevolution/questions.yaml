- id: neuroevolution-individual
  skills: [weights-as-genes]
  prompt:
    es: >-
      Se evolucionan 30 individuos para una red de 17 pesos y sesgos, con 200 ejemplos. ¿Qué
      es cada individuo?
    en: >-
      Thirty individuals are evolved for a network of 17 weights and biases, on 200 examples.
      What is each individual?
  options:
    - id: a
      text:
        es: Un peso, que compite con los otros 16.
        en: One weight, competing with the other 16.
      feedback:
        es: Un peso suelto no da ninguna salida que calificar.
        en: A lone weight gives no output to score.
    - id: b
      text:
        es: Una red completa, con 17 genes.
        en: A whole network, with 17 genes.
    - id: c
      text:
        es: Una neurona, con sus pesos y su sesgo.
        en: One neuron, with its weights and bias.
      feedback:
        es: El error es de la red entera, y eso es lo que se selecciona.
        en: The error belongs to the whole network, and that is what gets selected.
    - id: d
      text:
        es: Una lista de 200 salidas.
        en: A list of 200 outputs.
      feedback:
        es: Las salidas sirven para calificarlo, pero no se heredan.
        en: The outputs serve to score it, but are not inherited.
  answer: b
  hints:
    - es: Un individuo es una solución completa.
      en: An individual is a complete solution.
  solution:
    es: 'Cada cromosoma lleva los 17 parámetros: hay 30 redes.'
    en: 'Each chromosome carries all 17 parameters: there are 30 networks.'

- id: neuroevolution-swapped-units
  skills: [weights-as-genes]
  prompt:
    es: >-
      Dos redes excelentes tienen las mismas dos unidades ocultas, en orden opuesto. ¿Por qué
      su hijo puede ser malo aun sin mutar?
    en: >-
      Two excellent networks have the same two hidden units, in opposite order. Why might their
      child be poor even without mutation?
  options:
    - id: a
      text:
        es: Su cromosoma resulta más corto.
        en: Its chromosome comes out shorter.
      feedback:
        es: El cruce conserva la longitud.
        en: Crossover keeps the length.
    - id: b
      text:
        es: El cruce inventa pesos que no tenían.
        en: Crossover invents weights that they lacked.
      feedback:
        es: Cada peso viene de un progenitor.
        en: Every weight comes from a parent.
      misconception: variation-crossover-invents
    - id: c
      text:
        es: El orden cambia lo que calcula una red.
        en: The order changes what a network computes.
      feedback:
        es: Reordenar unidades, con todos sus pesos, no cambia la salida.
        en: Reordering units, with all their weights, leaves the output alone.
    - id: d
      text:
        es: Puede recibir dos veces la misma unidad.
        en: It may get the same unit twice.
  answer: d
  hints:
    - es: Toma la primera unidad de una y la segunda de la otra.
      en: Take the first unit of one and the second of the other.
  solution:
    es: >-
      Si los progenitores son PQ y QP, un hijo puede ser PP y quedarse sin lo que hacía Q.
    en: If the parents are PQ and QP, a child may be PP and lack whatever Q did.

- id: neuroevolution-which-rows
  skills: [network-fitness]
  prompt:
    es: >-
      ¿Con qué ejemplos se calcula la aptitud, si después quieres medir la generalización?
    en: >-
      On which examples is fitness computed, if you want to measure generalisation afterwards?
  options:
    - id: a
      text:
        es: Con los de entrenamiento.
        en: The training ones.
    - id: b
      text:
        es: Con los de validación.
        en: The validation ones.
      feedback:
        es: La selección se adaptaría a ellos, y dejarían de ser nuevos.
        en: Selection would adapt to them, and they would no longer be new.
    - id: c
      text:
        es: Con todos, pues no hay gradiente.
        en: All, since there is no gradient.
      feedback:
        es: Seleccionar también es aprender, y también puede sobreajustar.
        en: Selecting is learning too, and can overfit too.
    - id: d
      text:
        es: Con uno distinto para cada red.
        en: A different one for each network.
      feedback:
        es: Ganaría la red a la que le tocó el ejemplo más fácil.
        en: The network that drew the easiest example would win.
  answer: a
  hints:
    - es: ¿Qué datos influyen en los pesos finales?
      en: Which data influence the final weights?
  solution:
    es: >-
      Todo ejemplo que entra en la aptitud moldea los pesos. La validación debe quedar fuera.
    en: >-
      Any example that enters the fitness shapes the weights. Validation must stay out.

- id: neuroevolution-two-errors
  skills: [network-fitness]
  prompt:
    es: >-
      Dos redes tienen errores de $0.1$ y $0.4$. Con $f = 1/E$, ¿qué parte de una ruleta entre
      ambas recibe la primera?
    en: >-
      Two networks have errors of $0.1$ and $0.4$. With $f = 1/E$, how much of a wheel for the
      two does the first get?
  options:
    - id: a
      text: {es: $0.2$, en: $0.2$}
      feedback:
        es: Repartiste según el error, y eso premia a la peor.
        en: You divided by error, which rewards the worse one.
      misconception: selection-cost-as-fitness
    - id: b
      text: {es: $0.6$, en: $0.6$}
      feedback:
        es: Eso sale con $1 - E$, no con $1/E$.
        en: That comes from $1 - E$, not $1/E$.
    - id: c
      text: {es: $0.8$, en: $0.8$}
    - id: d
      text: {es: $0.5$, en: $0.5$}
      feedback:
        es: Sus aptitudes no son iguales.
        en: Their fitnesses are not equal.
      misconception: selection-equal-slices
  answer: c
  hints:
    - es: Calcula primero las dos aptitudes.
      en: Find the two fitnesses first.
  solution:
    es: 'Las aptitudes son $10$ y $2.5$: $10/12.5 = 0.8$.'
    en: 'The fitnesses are $10$ and $2.5$: $10/12.5 = 0.8$.'

- id: neuroevolution-no-gradient
  skills: [hybrid-methods]
  prompt:
    es: >-
      ¿En qué caso tiene más sentido evolucionar la red que usar retropropagación?
    en: >-
      In which case does it make most sense to evolve the network rather than use backpropagation?
  options:
    - id: a
      text:
        es: La red tiene un millón de pesos y hay muchos ejemplos.
        en: The network has a million weights and there are many examples.
      feedback:
        es: Cuantos más pesos, más vale saber hacia dónde mover cada uno.
        en: >-
          The more weights there are, the more it pays to know which way to move each.
    - id: b
      text:
        es: Solo se conoce la puntuación final de cada simulación.
        en: Only each simulation's final score is known.
    - id: c
      text:
        es: Hay que afinar una red que ya es casi perfecta.
        en: A nearly perfect network has to be fine-tuned.
      feedback:
        es: Afinar es lo que mejor hace el gradiente.
        en: Fine-tuning is what the gradient does best.
    - id: d
      text:
        es: Se exige la garantía de hallar el mínimo global.
        en: Finding the global minimum must be guaranteed.
      feedback:
        es: Ninguno de los dos la da.
        en: Neither gives that guarantee.
  answer: b
  hints:
    - es: ¿Qué necesita la retropropagación que el otro no?
      en: What does backpropagation need that the other does not?
  solution:
    es: >-
      Sin salidas deseadas ni derivadas no hay error que retropropagar, pero sí una aptitud.
    en: >-
      With no desired outputs or derivatives there is no error to propagate back, but there
      is a fitness.

- id: neuroevolution-fair
  skills: [hybrid-methods]
  prompt:
    es: >-
      Un algoritmo genético de 50 redes llega al objetivo en 100 generaciones, y la retropropagación,
      en 500 épocas. ¿Cuál evaluó menos?
    en: >-
      A genetic algorithm with 50 networks reaches the target in 100 generations, and backpropagation
      in 500 epochs. Which made fewer evaluations?
  options:
    - id: a
      text:
        es: 'El algoritmo genético: la quinta parte.'
        en: 'The genetic algorithm: a fifth as many.'
      feedback:
        es: Comparaste generaciones con épocas. Cada generación califica 50 redes.
        en: >-
          You compared generations with epochs. Each generation scores 50 networks.
      misconception: neuroevolution-population-forgotten
    - id: b
      text:
        es: 'El algoritmo genético: la décima parte.'
        en: 'The genetic algorithm: a tenth as many.'
      feedback:
        es: Una época son dos pasadas, pero una generación son 50.
        en: An epoch is two passes, but a generation is 50.
    - id: c
      text:
        es: Los dos, más o menos lo mismo.
        en: Both made about the same number.
      feedback:
        es: Cuenta las pasadas por los datos de cada uno.
        en: Count each one's passes over the data.
    - id: d
      text:
        es: 'La retropropagación: la quinta parte.'
        en: 'Backpropagation: a fifth as many.'
  answer: d
  hints:
    - es: Convierte ambos a pasadas por los datos.
      en: Turn both into passes over the data.
  solution:
    es: >-
      El genético hizo $50 \cdot 101 = 5050$ pasadas, y la retropropagación, unas 1000.
    en: >-
      The GA made $50 \cdot 101 = 5050$ passes, and backpropagation about 1,000.

- id: neuroevolution-hand-over
  skills: [hybrid-methods]
  prompt:
    es: En el híbrido, ¿qué recibe la retropropagación del algoritmo genético?
    en: In the hybrid, what does backpropagation get from the genetic algorithm?
  options:
    - id: a
      text: {es: Sus pesos iniciales., en: Its starting weights.}
    - id: b
      text: {es: Su tasa de aprendizaje., en: Its learning rate.}
      feedback:
        es: Podría evolucionarse, pero aquí los genes son pesos.
        en: It could be evolved, but here the genes are weights.
    - id: c
      text:
        es: Su número de unidades.
        en: Its number of units.
      feedback:
        es: La forma de la red se fija antes de empezar.
        en: The network's shape is fixed beforehand.
    - id: d
      text:
        es: El gradiente del error.
        en: The gradient of the error.
      feedback:
        es: El algoritmo genético nunca calcula un gradiente.
        en: The genetic algorithm never computes a gradient.
  answer: a
  hints:
    - es: ¿Qué contiene el mejor cromosoma?
      en: What does the best chromosome hold?
  solution:
    es: La mejor red hallada sustituye al inicio al azar.
    en: The best network found takes the place of a random start.

- id: neuroevolution-structure
  skills: [hybrid-methods]
  prompt:
    es: >-
      ¿Qué disparo cambia la estructura de la red de objetos, y no solo sus individuos?
    en: >-
      Which firing changes the object network's structure, and not just its individuals?
  options:
    - id: a
      text:
        es: El cruce consume dos progenitores y crea dos hijos.
        en: Crossover consumes two parents and makes two children.
      feedback:
        es: Solo cambian objetos pasivos.
        en: Only passive objects change.
    - id: b
      text:
        es: El entrenador consume una red y crea otra mejor.
        en: The trainer consumes a network and makes a better one.
      feedback:
        es: Cambian los pesos, pero siguen los mismos objetos activos.
        en: The weights change, but the active objects remain.
    - id: c
      text:
        es: El supervisor consume operadores y crea el entrenador.
        en: The supervisor consumes operators and makes the trainer.
    - id: d
      text:
        es: La selección consume la población y crea progenitores.
        en: Selection consumes the population and makes parents.
      feedback:
        es: Son muchos objetos, pero todos pasivos.
        en: Those are many objects, but all passive.
  answer: c
  hints:
    - es: La estructura la dan los objetos activos.
      en: The structure lies in the active objects.
  solution:
    es: >-
      Tras el relevo existen otros objetos activos, y son posibles otros disparos.
    en: >-
      After the hand-over there are other active objects, and other firings are possible.

- id: neuroevolution-needs-before
  skills: [hybrid-methods]
  use: before
  prompt:
    es: >-
      Para entrenar una red con un algoritmo genético, ¿qué hay que poder calcular?
    en: >-
      To train a network with a genetic algorithm, what must you be able to compute?
  options:
    - id: a
      text:
        es: La derivada de cada activación.
        en: The derivative of each activation.
      feedback:
        es: Eso lo pide la retropropagación.
        en: Backpropagation asks for that.
    - id: b
      text:
        es: Una nota para cada red completa.
        en: A score for each whole network.
    - id: c
      text:
        es: El error de cada unidad oculta.
        en: The error of each hidden unit.
      feedback:
        es: La culpa no se reparte entre unidades.
        en: Blame is not shared among the units.
    - id: d
      text:
        es: El valor ideal de cada peso.
        en: The ideal value of each weight.
      feedback:
        es: Eso es lo que se busca.
        en: That is what is being sought.
  answer: b
  solution:
    es: La selección solo compara las notas de las redes.
    en: Selection only compares the networks' scores.

- id: neuroevolution-needs-after
  skills: [hybrid-methods]
  use: after
  prompt:
    es: >-
      Un algoritmo genético ajusta los pesos de una red. ¿Qué información usa para avanzar?
    en: >-
      A genetic algorithm is adjusting a network's weights. What information does it use to
      make progress?
  options:
    - id: a
      text:
        es: El delta de cada unidad oculta.
        en: The delta of each hidden unit.
      feedback:
        es: La culpa no se reparte entre unidades.
        en: Blame is not shared among the units.
    - id: b
      text:
        es: La pendiente del error en cada peso.
        en: The slope of the error at each weight.
      feedback:
        es: Eso lo usa la retropropagación.
        en: Backpropagation uses that.
    - id: c
      text:
        es: La distancia a los pesos ideales.
        en: The distance to the ideal weights.
      feedback:
        es: Esos pesos no se conocen.
        en: Those weights are not known.
    - id: d
      text:
        es: El desempeño de cada red completa.
        en: How well each whole network does.
  answer: d
  solution:
    es: La selección solo compara las notas de las redes.
    en: Selection only compares the networks' scores.
