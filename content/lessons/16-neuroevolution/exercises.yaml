- id: neuroevolution-places
  generator: gene_places
  title:
    es: Cada peso en su lugar
    en: A place for every weight
  statement:
    es: >-
      Una red que clasifica fallas tiene $[[n]]$ entradas, $[[h]]$ unidades ocultas y $[[m]]$
      salidas. Su cromosoma va unidad por unidad, primero las ocultas; cada una escribe sus
      pesos y después su sesgo. Los genes se numeran desde 1.
    en: >-
      A network that classifies faults has $[[n]]$ inputs, $[[h]]$ hidden units and $[[m]]$
      outputs. Its chromosome runs unit by unit, hidden units first; each writes its weights
      and then its bias. Genes are numbered from 1.
  steps:
    - id: length
      skills: [weights-as-genes]
      prompt:
        es: ¿Cuántos genes tiene el cromosoma?
        en: How many genes does the chromosome have?
      labels: [L]
      hints:
        - es: Cuenta los genes de una unidad oculta y los de una de salida.
          en: Count the genes of one hidden unit, and of one output unit.
        - es: >-
            Cada unidad aporta un gen por entrada y uno más: $L = h\,(n + 1) + m\,(h + 1)$.
          en: >-
            Each unit gives a gene for each input and one more: $L = h\,(n + 1) + m\,(h + 1)$.
      solution:
        es: >-
          Cada unidad oculta aporta $[[each]]$ genes y cada salida, $[[each_out]]$: $L = [[h]]
          \cdot [[each]] + [[m]] \cdot [[each_out]] = [[length]]$.
        en: >-
          Each hidden unit gives $[[each]]$ genes and each output $[[each_out]]$: $L = [[h]]
          \cdot [[each]] + [[m]] \cdot [[each_out]] = [[length]]$.
    - id: weight
      skills: [weights-as-genes]
      prompt:
        es: >-
          ¿Qué número de gen tiene el peso que va de la entrada $[[source]]$ a la unidad oculta
          $[[unit]]$?
        en: >-
          Which gene is the weight from input $[[source]]$ to hidden unit $[[unit]]$?
      labels: [i]
      hints:
        - es: ¿Cuántos genes ocupan las unidades anteriores?
          en: How many genes do the earlier units take up?
        - es: >-
            Salta las unidades anteriores, de $n + 1$ genes cada una, y avanza hasta esa entrada.
          en: Skip the earlier units, at $n + 1$ genes each, and go on to that input.
      solution:
        es: >-
          Saltamos $[[before]] \cdot [[each]]$ genes de unidades anteriores y avanzamos $[[source]]$:
          es el gen $[[weight]]$.
        en: >-
          Skip the earlier units' $[[before]] \cdot [[each]]$ genes and go on by $[[source]]$:
          it is gene $[[weight]]$.
    - id: bias
      skills: [weights-as-genes]
      prompt:
        es: ¿Y el sesgo de la salida $[[output]]$?
        en: And the bias of output $[[output]]$?
      labels: [i]
      hints:
        - es: Las salidas empiezan donde termina la capa oculta.
          en: The outputs begin where the hidden layer ends.
        - es: Cada salida ocupa $h + 1$ genes, y su sesgo es el último de ellos.
          en: Each output takes up $h + 1$ genes, and its bias is the last of them.
      solution:
        es: >-
          La capa oculta ocupa $[[first]]$ genes, y el sesgo cierra su unidad: $[[first]] +
          [[output]] \cdot [[each_out]] = [[bias]]$.
        en: >-
          The hidden layer takes up $[[first]]$ genes, and a bias closes its unit: $[[first]]
          + [[output]] \cdot [[each_out]] = [[bias]]$.

- id: neuroevolution-output
  generator: chromosome_output
  title:
    es: Darle vida a un cromosoma
    en: Bringing a chromosome to life
  statement:
    es: |-
      Una red tiene una entrada, dos unidades ocultas de escalón (1 si $v \ge 0$; si no, 0) y una salida lineal. Cada unidad escribe sus pesos y después su sesgo. Este es su cromosoma:

      $$[[genes]]$$
    en: |-
      A network has one input, two hidden step units (1 if $v \ge 0$, and otherwise 0) and a linear output. Each unit writes its weights and then its bias. This is its chromosome:

      $$[[genes]]$$
  steps:
    - id: nets
      skills: [weights-as-genes]
      prompt:
        es: Calcula las entradas netas de las unidades ocultas para $x = [[x]]$.
        en: Work out the hidden units' net inputs for $x = [[x]]$.
      labels: [v_1, v_2]
      hints:
        - es: Separa el cromosoma en grupos de 2, 2 y 3 genes.
          en: Split the chromosome into groups of 2, 2 and 3 genes.
        - es: >-
            Cada unidad oculta tiene un peso y un sesgo, en ese orden: $v = w\,x + b$.
          en: 'Each hidden unit has a weight and a bias, in that order: $v = w\,x + b$.'
      solution:
        es: >-
          Con los genes 1 y 2, $v_1 = [[g1]] \cdot [[(x)]] + [[(g2)]] = [[v1]]$. Con el 3 y
          el 4, $v_2 = [[g3]] \cdot [[(x)]] + [[(g4)]] = [[v2]]$.
        en: >-
          From genes 1 and 2, $v_1 = [[g1]] \cdot [[(x)]] + [[(g2)]] = [[v1]]$. From 3 and 4,
          $v_2 = [[g3]] \cdot [[(x)]] + [[(g4)]] = [[v2]]$.
    - id: output
      skills: [weights-as-genes]
      prompt:
        es: Con $v_1 = [[v1]]$ y $v_2 = [[v2]]$, calcula la salida de la red.
        en: With $v_1 = [[v1]]$ and $v_2 = [[v2]]$, work out the network's output.
      labels: [y]
      hints:
        - es: Aplica primero el escalón a cada entrada neta.
          en: First apply the step to each net input.
        - es: 'Los tres últimos genes son de la salida: $y = g_5 h_1 + g_6 h_2 + g_7$.'
          en: 'The last three genes are the output''s: $y = g_5 h_1 + g_6 h_2 + g_7$.'
      solution:
        es: >-
          El escalón da $h_1 = [[h1]]$ y $h_2 = [[h2]]$, así que $y = [[g5]] \cdot [[h1]] +
          [[(g6)]] \cdot [[h2]]$ ${} + [[(g7)]] = [[y]]$.
        en: >-
          The step gives $h_1 = [[h1]]$ and $h_2 = [[h2]]$, so $y = [[g5]] \cdot [[h1]] + [[(g6)]]
          \cdot [[h2]]$ ${} + [[(g7)]] = [[y]]$.

- id: neuroevolution-fitness
  generator: network_fitness
  title: {es: La nota de una red, en: A network's score}
  statement:
    es: >-
      Una red de la población evalúa cuatro solicitudes de crédito. Responde $y = [[y]]$, y
      las salidas deseadas son $d = [[d]]$.
    en: >-
      One network of the population assesses four loan applications. It answers $y = [[y]]$,
      and the desired outputs are $d = [[d]]$.
  steps:
    - id: error
      skills: [network-fitness]
      prompt:
        es: Calcula su error cuadrático medio, sin redondear.
        en: Work out its mean squared error, without rounding.
      labels: [E]
      hints:
        - es: Empieza por las cuatro diferencias $d - y$.
          en: Start with the four differences $d - y$.
        - es: $E$ es la media de $(d - y)^2$.
          en: $E$ is the mean of $(d - y)^2$.
      solution:
        es: >-
          Los cuadrados son $[[squares]]$, y su media es $E = [[sum]]/4 = [[mse]]$.
        en: >-
          The squares are $[[squares]]$, and their mean is $E = [[sum]]/4 = [[mse]]$.
    - id: fitness
      skills: [network-fitness]
      prompt:
        es: Con $E = [[mse]]$, ¿cuál es su aptitud?
        en: With $E = [[mse]]$, what is its fitness?
      labels: [f]
      hints:
        - es: La mitad de error debe dar el doble de aptitud.
          en: Half the error should give twice the fitness.
        - es: La aptitud de una red es $f = 1/E$.
          en: A network's fitness is $f = 1/E$.
      solution:
        es: 'Invertimos el error: $f = 1/[[mse]] = [[f1]]$.'
        en: 'Turn the error over: $f = 1/[[mse]] = [[f1]]$.'
    - id: chance
      skills: [network-fitness]
      prompt:
        es: >-
          Otra red tiene un error de $[[rival]]$. En una ruleta entre las dos, ¿qué probabilidad
          tiene la primera?
        en: >-
          Another network has an error of $[[rival]]$. On a wheel for the two, what is the first
          one's chance?
      labels: [p]
      hints:
        - es: La ruleta se reparte con aptitudes, no con errores.
          en: The wheel is divided by fitness, not by error.
        - es: Calcula la aptitud de la rival y usa $p = f_1/(f_1 + f_2)$.
          en: Find the rival's fitness, and use $p = f_1/(f_1 + f_2)$.
      solution:
        es: >-
          La rival tiene $f = 1/[[rival]] = [[f2]]$, así que $p = [[f1]]/([[f1]] + [[f2]])$
          ${} = [[p]]$.
        en: >-
          The rival has $f = 1/[[rival]] = [[f2]]$, so $p = [[f1]]/([[f1]] + [[f2]])$ ${} =
          [[p]]$.

- id: neuroevolution-budget
  generator: hybrid_budget
  title:
    es: Repartir el presupuesto
    en: Sharing out the budget
  statement:
    es: >-
      Un híbrido aprende de $[[rows]]$ ejemplos. Empieza con $[[size]]$ redes al azar y las
      cría durante $[[generations]]$ generaciones. Una evaluación es una red aplicada a un ejemplo.
    en: >-
      A hybrid learns from $[[rows]]$ examples. It starts with $[[size]]$ random networks and
      breeds them for $[[generations]]$ generations. One evaluation is one network applied to
      one example.
  steps:
    - id: search
      skills: [hybrid-methods]
      prompt:
        es: >-
          ¿Cuántas evaluaciones gasta la búsqueda genética en total? Escribe el número sin separadores.
        en: >-
          How many evaluations does the genetic search spend in all? Enter the number without
          separators.
      labels: [n]
      hints:
        - es: ¿Cuánto cuesta calificar una población, y cuántas se califican?
          en: What does it cost to score one population, and how many are scored?
        - es: 'La población inicial también cuenta: $N\,(G + 1)\,M$.'
          en: 'The first population counts too: $N\,(G + 1)\,M$.'
      solution:
        es: >-
          Se califican la población inicial y $[[generations]]$ más: $[[size]] \cdot ([[generations]]
          + 1) \cdot [[rows]]$ ${} = [[search]]$.
        en: >-
          The first population and $[[generations]]$ more are scored: $[[size]] \cdot ([[generations]]
          + 1) \cdot [[rows]]$ ${} = [[search]]$.
    - id: epochs
      skills: [hybrid-methods]
      prompt:
        es: >-
          El presupuesto total es de $[[budget]]$ evaluaciones. ¿Para cuántas épocas de retropropagación
          alcanza el resto, si el error se mide tras cada una?
        en: >-
          The whole budget is $[[budget]]$ evaluations. How many epochs of backpropagation will
          the rest buy, if the error is measured after each?
      labels: [n]
      hints:
        - es: Resta lo que gastó la búsqueda. ¿Cuánto cuesta una época?
          en: Take away what the search spent. What does an epoch cost?
        - es: 'Una época cuesta $2M$: una pasada para aprender y otra para medir.'
          en: 'An epoch costs $2M$: one pass to learn and one to measure.'
      solution:
        es: >-
          Quedan $[[left]]$ evaluaciones: $[[left]]/(2 \cdot [[rows]]) = [[epochs]]$ épocas.
        en: >-
          $[[left]]$ evaluations are left: $[[left]]/(2 \cdot [[rows]]) = [[epochs]]$ epochs.
    - id: generations
      skills: [hybrid-methods]
      prompt:
        es: >-
          ¿Cuántas generaciones más se podrían criar con esas mismas $[[left]]$ evaluaciones?
        en: How many more generations would those same $[[left]]$ evaluations buy?
      labels: [n]
      hints:
        - es: La población actual ya está evaluada.
          en: The present population has already been evaluated.
        - es: Cada generación nueva cuesta $N M$.
          en: Each new generation costs $N M$.
      solution:
        es: >-
          Cada una cuesta $[[size]] \cdot [[rows]]$, así que salen $[[left]]/([[size]] \cdot
          [[rows]]) = [[more]]$.
        en: >-
          Each costs $[[size]] \cdot [[rows]]$, which gives $[[left]]/([[size]] \cdot [[rows]])
          = [[more]]$.

- id: neuroevolution-which
  generator: sorting
  settings:
    rows: 4
    bank:
      derivatives: backprop
      one-network: backprop
      rate: backprop
      direction: backprop
      backwards: backprop
      steps: genetic
      score: genetic
      many: genetic
      mixes: genetic
      noise: genetic
      forward: both
      overfits: both
      seed: both
      stuck: both
      optimum: neither
      validation: neither
      second: neither
  title:
    es: ¿De qué método hablamos?
    en: Which method is it?
  statement:
    es: >-
      Vas a entrenar una misma red con un algoritmo genético y con retropropagación.
    en: >-
      You are to train the same network by a genetic algorithm and by backpropagation.
  words:
    derivatives:
      es: Necesita activaciones derivables
      en: Needs differentiable activations
    one-network:
      es: Mantiene una sola red
      en: Keeps a single network
    rate:
      es: Tiene una tasa de aprendizaje
      en: Has a learning rate
    direction:
      es: Calcula hacia dónde mover cada peso
      en: Works out which way to move each weight
    backwards:
      es: Recorre las capas hacia atrás
      en: Goes through the layers backwards
    steps:
      es: Puede entrenar unidades ocultas de escalón
      en: Can train hidden step units
    score:
      es: Le basta una nota global por red
      en: Needs only one overall score for a network
    many:
      es: Compara muchas redes a la vez
      en: Compares many networks at once
    mixes:
      es: Mezcla los pesos de dos redes
      en: Mixes the weights of two networks
    noise:
      es: Prueba cambios al azar en los pesos
      en: Tries random changes to the weights
    forward:
      es: Calcula salidas hacia adelante
      en: Computes outputs in a forward pass
    overfits: {es: Puede sobreajustar, en: Can overfit}
    seed:
      es: Su resultado depende de la semilla
      en: Its result depends on the seed
    stuck:
      es: Puede estancarse lejos del óptimo
      en: Can stall far from the optimum
    optimum:
      es: Garantiza el menor error posible
      en: Guarantees the lowest possible error
    validation:
      es: Ajusta los pesos con los datos de validación
      en: Fits the weights to the validation data
    second:
      es: Necesita segundas derivadas
      en: Needs second derivatives
  steps:
    - id: sort
      skills: [hybrid-methods]
      prompt:
        es: ¿A cuál describe cada frase?
        en: Which does each phrase describe?
      entry: match
      options:
        - id: genetic
          text: {es: Solo al genético, en: Only the GA}
        - id: backprop
          text:
            es: Solo a la retropropagación
            en: Only backpropagation
        - id: both
          text: {es: A ambos, en: Both}
        - id: neither
          text: {es: A ninguno, en: Neither}
      hints:
        - es: Piensa en qué información usa cada uno para cambiar los pesos.
          en: Think what information each uses to change the weights.
        - es: >-
            Uno sigue el gradiente de una red; el otro compara las notas de muchas. Ambos parten
            del azar y ajustan los datos de entrenamiento.
          en: >-
            One follows a single network's gradient; the other compares the scores of many.
            Both start at random and fit the training data.
      solution:
        es: >-
          Lo que depende del gradiente es de la retropropagación; lo que depende de comparar,
          mezclar y mutar redes, del genético. Ambos calculan salidas, dependen del azar y pueden
          estancarse o sobreajustar. Ninguno garantiza el óptimo, usa segundas derivadas ni
          aprende de la validación.
        en: >-
          Whatever rests on the gradient is backpropagation's; whatever rests on comparing,
          mixing and mutating networks is the GA's. Both compute outputs, depend on chance,
          and can stall or overfit. Neither guarantees the optimum, uses second derivatives
          or learns from validation data.

- id: neuroevolution-firings
  generator: sequence
  settings:
    count: 5
    order:
      - draw
      - evaluate
      - select
      - cross
      - mutate
      - again
      - hand-over
      - train
      - deliver
  title:
    es: El orden de los disparos
    en: The order of the firings
  statement:
    es: Sigues una ejecución del híbrido en su red de objetos.
    en: You are following a run of the hybrid in its object network.
  steps:
    - id: order
      skills: [hybrid-methods]
      prompt:
        es: Ordena estos momentos, del primero al último.
        en: Put these moments in order, first to last.
      entry: order
      options:
        - id: draw
          text:
            es: Se sortean las redes iniciales
            en: The first networks are drawn
        - id: evaluate
          text:
            es: Se miden errores por primera vez
            en: Errors are measured for the first time
        - id: select
          text:
            es: Se eligen los primeros progenitores
            en: The first parents are chosen
        - id: cross
          text:
            es: Nacen los primeros hijos
            en: The first children are born
        - id: mutate
          text:
            es: Muta el primer hijo
            en: The first child mutates
        - id: again
          text:
            es: Se evalúa a los primeros hijos
            en: The first children are evaluated
        - id: hand-over
          text: {es: Se crea el entrenador, en: The trainer is made}
        - id: train
          text:
            es: Se calcula el primer gradiente
            en: The first gradient is computed
        - id: deliver
          text:
            es: Se entrega el resultado
            en: The result is delivered
      hints:
        - es: Un objeto activo solo se dispara cuando existe lo que consume.
          en: An active object can fire only when what it consumes exists.
        - es: >-
            El ciclo es evaluar, seleccionar, cruzar y mutar. La retropropagación llega cuando
            el ciclo termina.
          en: >-
            The cycle is evaluate, select, cross, mutate. Backpropagation comes when the cycle
            is over.
      solution:
        es: >-
          Las redes se sortean y se evalúan; se eligen progenitores, nacen hijos, mutan y se
          evalúan. Al acabar la búsqueda se crea el entrenador, que calcula gradientes, y se
          entrega el resultado.
        en: >-
          Networks are drawn and evaluated; parents are chosen, and children are born, mutate
          and are evaluated. When the search ends the trainer is made and computes gradients,
          and the result is delivered.
