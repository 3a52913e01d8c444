- id: experiments-roles
  generator: sorting
  title: {es: El papel de cada variable, en: Each variable's role}
  statement:
    es: Cada línea es un estudio distinto, seguido de una de sus variables.
    en: Each line is a different study, followed by one of its variables.
  settings:
    rows: 5
    bank:
      a: independent
      b: independent
      c: independent
      d: independent
      e: independent
      f: dependent
      g: dependent
      h: dependent
      i: dependent
      j: dependent
      k: fixed
      l: fixed
      m: fixed
      n: fixed
      o: fixed
  words:
    a:
      es: ¿Acelera el momento el entrenamiento? El momento.
      en: Does momentum speed up training? The momentum.
    b:
      es: ¿Dependen los aciertos del tamaño de la red? Las unidades ocultas.
      en: Do hits depend on the network's size? The hidden units.
    c:
      es: ¿Qué cruce converge antes? El tipo de cruce.
      en: Which crossover converges soonest? The kind of crossover.
    d:
      es: ¿Cuánto error queda según las épocas permitidas? El tope de épocas.
      en: How much error is left, by the epochs allowed? The cap on epochs.
    e:
      es: ¿Cuánto más cuesta una meta más exigente? El error objetivo.
      en: How much more does a stricter target cost? The target error.
    f:
      es: ¿Acelera el momento el entrenamiento? Las épocas usadas.
      en: Does momentum speed up training? The epochs used.
    g:
      es: ¿Dependen los aciertos del tamaño de la red? Los aciertos.
      en: Do hits depend on the network's size? The hits.
    h:
      es: ¿Evita la mutación el estancamiento? La fracción que converge.
      en: Does mutation prevent stalling? The share that converges.
    i:
      es: ¿Cuánto error queda según las épocas permitidas? El error final.
      en: How much error is left, by the epochs allowed? The final error.
    j:
      es: ¿Cómo afecta la poda a un árbol? Su número de hojas.
      en: How does pruning affect a tree? Its number of leaves.
    k:
      es: ¿Acelera el momento el entrenamiento? Las unidades ocultas.
      en: Does momentum speed up training? The hidden units.
    l:
      es: ¿Dependen los aciertos del tamaño de la red? El momento.
      en: Do hits depend on the network's size? The momentum.
    m:
      es: ¿Qué cruce converge antes? El error objetivo.
      en: Which crossover converges soonest? The target error.
    n:
      es: ¿Evita la mutación el estancamiento? El tipo de cruce.
      en: Does mutation prevent stalling? The kind of crossover.
    o:
      es: ¿Cómo afecta la poda a un árbol? El conjunto de datos.
      en: How does pruning affect a tree? The data set.
  steps:
    - id: sort
      skills: [experiment-variables]
      prompt:
        es: ¿Qué papel tiene esa variable en su estudio?
        en: What role does that variable have in its study?
      entry: match
      options:
        - id: independent
          text: {es: Independiente, en: Independent}
        - id: dependent
          text: {es: Dependiente, en: Dependent}
        - id: fixed
          text: {es: Fija, en: Fixed}
      hints:
        - es: Lee cada pregunta como «¿qué le hace A a B?».
          en: Read each question as “what does A do to B?”
        - es: A se elige y cambia; B se mide al terminar; lo demás se mantiene igual.
          en: >-
            A is chosen and changed; B is measured at the end; the rest is kept the same.
      solution:
        es: >-
          La causa por la que se pregunta es independiente, y el efecto que se mide, dependiente.
          Todo otro ajuste debe quedar fijo, aunque en otro estudio sea el protagonista.
        en: >-
          The cause asked about is independent, and the effect measured is dependent. Every
          other setting must stay fixed, even if it is the subject of another study.

- id: experiments-summary
  generator: run_summary
  title: {es: Cinco ejecuciones, en: Five runs}
  statement:
    es: >-
      Una red que estima la ley de un mineral se entrena con cinco semillas. Converge en $[[x1]]$,
      $[[x2]]$, $[[x3]]$, $[[x4]]$ y $[[x5]]$ épocas.
    en: >-
      A network that estimates ore grade is trained from five seeds. It converges in $[[x1]]$,
      $[[x2]]$, $[[x3]]$, $[[x4]]$ and $[[x5]]$ epochs.
  steps:
    - id: mean
      skills: [summary-statistics]
      prompt:
        es: ¿Cuántas épocas tarda en promedio?
        en: How many epochs does it take on average?
      labels: [\bar x]
      hints:
        - {es: Las cinco cuentan por igual., en: All five count alike.}
        - es: Suma los valores y divide entre cuántos son.
          en: Add the values and divide by how many there are.
      solution:
        es: Suman $[[total]]$, así que $\bar x = [[total]]/5 = [[mean]]$.
        en: They add up to $[[total]]$, so $\bar x = [[total]]/5 = [[mean]]$.
    - id: squares
      skills: [summary-statistics]
      prompt:
        es: Suma los cuadrados de las diferencias con la media, $[[mean]]$.
        en: Add up the squares of the differences from the mean, $[[mean]]$.
      labels: [\sum (x_i - \bar x)^2]
      hints:
        - es: Las cinco diferencias deben sumar cero.
          en: The five differences must add up to zero.
        - es: Eleva cada una al cuadrado antes de sumar.
          en: Square each one before adding.
      solution:
        es: Las diferencias son $[[gaps]]$, y sus cuadrados suman $[[squares]]$.
        en: The differences are $[[gaps]]$, and their squares add up to $[[squares]]$.
    - id: deviation
      skills: [summary-statistics]
      prompt:
        es: Calcula la desviación estándar de la muestra.
        en: Work out the sample's standard deviation.
      labels: [s]
      hints:
        - es: Parte de la suma de cuadrados, $[[squares]]$.
          en: Start from the sum of squares, $[[squares]]$.
        - es: Divide entre $n - 1$ y saca la raíz.
          en: Divide by $n - 1$ and take the root.
      solution:
        es: $s = \sqrt{[[squares]]/4} = [[s]]$ épocas.
        en: $s = \sqrt{[[squares]]/4} = [[s]]$ epochs.

- id: experiments-interval
  generator: mean_interval
  title: {es: El intervalo de una media, en: A mean's interval}
  statement:
    es: >-
      En $[[n]]$ ejecuciones, un algoritmo genético arma un horario en $[[mean]]$ generaciones
      de media, con desviación $s = [[s]]$. Para ese número de ejecuciones, $t = [[t]]$.
    en: >-
      Over $[[n]]$ runs, a genetic algorithm builds a timetable in a mean of $[[mean]]$ generations,
      with deviation $s = [[s]]$. For that many runs, $t = [[t]]$.
  steps:
    - id: error
      skills: [summary-statistics]
      prompt:
        es: Calcula el error estándar de la media.
        en: Work out the standard error of the mean.
      labels: [e]
      hints:
        - es: Una media varía menos que una sola ejecución.
          en: A mean varies less than a single run.
        - es: El error estándar es $s/\sqrt n$.
          en: The standard error is $s/\sqrt n$.
      solution:
        es: $[[s]]/\sqrt{[[n]]} = [[error]]$.
        en: $[[s]]/\sqrt{[[n]]} = [[error]]$.
    - id: interval
      skills: [summary-statistics]
      prompt:
        es: Da los extremos del intervalo del 95 %, primero el menor.
        en: Give the ends of the 95% interval, the lower first.
      labels: [a, b]
      hints:
        - es: Está centrado en la media.
          en: It is centred on the mean.
        - es: Resta y suma $t$ errores estándar.
          en: Subtract and add $t$ standard errors.
      solution:
        es: >-
          El margen es $[[t]] \cdot [[error]]$, cerca de $[[reach]]$. El intervalo va de $[[low]]$
          a $[[high]]$.
        en: >-
          The margin is $[[t]] \cdot [[error]]$, about $[[reach]]$. The interval runs from
          $[[low]]$ to $[[high]]$.
    - id: runs
      skills: [summary-statistics]
      prompt:
        es: >-
          Con la misma desviación, ¿cuántas ejecuciones en total dividirían el error estándar
          entre $[[times]]$?
        en: >-
          With the same deviation, how many runs in all would divide the standard error by
          $[[times]]$?
      labels: [n]
      hints:
        - es: ¿Qué tiene que pasarle a $\sqrt n$?
          en: What has to happen to $\sqrt n$?
        - es: Para multiplicar $\sqrt n$ por $k$, multiplica $n$ por $k^2$.
          en: To multiply $\sqrt n$ by $k$, multiply $n$ by $k^2$.
      solution:
        es: $[[n]] \cdot [[times]]^2 = [[runs]]$ ejecuciones.
        en: $[[n]] \cdot [[times]]^2 = [[runs]]$ runs.

- id: experiments-claim
  generator: claimed_saving
  title: {es: '¿Se cumple el ahorro?', en: 'Does the saving hold?'}
  statement:
    es: >-
      Un artículo afirma que su método ahorra entre un $[[least]]$ % y un $[[most]]$ % del
      tiempo. En tus ejecuciones, el método habitual tarda $[[old]]$ s de media y el nuevo,
      $[[new]]$ s.
    en: >-
      A paper claims that its method saves between $[[least]]$% and $[[most]]$% of the time.
      In your runs, the usual method takes a mean of $[[old]]$ s, and the new one $[[new]]$
      s.
  words:
    holds:
      es: 'queda entero dentro: se cumple'
      en: 'lies wholly inside: it holds'
    fails:
      es: 'queda entero fuera: no se cumple'
      en: 'lies wholly outside: it does not hold'
    unclear:
      es: 'cruza un borde: no está claro'
      en: 'crosses an edge: it is unclear'
  steps:
    - id: claim
      skills: [testing-claims]
      prompt:
        es: >-
          Según el artículo, ¿entre qué valores está el cociente nuevo ÷ habitual? Primero
          el menor.
        en: >-
          By the paper, between which values does the ratio new ÷ usual lie? The lower first.
      labels: [a, b]
      hints:
        - es: El mayor ahorro da el menor cociente.
          en: The greater saving gives the lower ratio.
        - es: El cociente es 1 menos la fracción ahorrada.
          en: The ratio is 1 less the share saved.
      solution:
        es: >-
          Ahorrar un $[[most]]$ % deja $[[low]]$, y ahorrar un $[[least]]$ % deja $[[high]]$.
        en: >-
          Saving $[[most]]$% leaves $[[low]]$, and saving $[[least]]$% leaves $[[high]]$.
    - id: ratio
      skills: [testing-claims]
      prompt: {es: '¿Qué cociente mediste?', en: 'What ratio did you measure?'}
      labels: [r]
      hints:
        - es: Es menor que 1 si el nuevo es más rápido.
          en: It is under 1 if the new one is faster.
        - es: Divide la media del nuevo entre la del habitual.
          en: Divide the new one's mean by the usual one's.
      solution:
        es: $[[new]]/[[old]] = [[ratio]]$.
        en: $[[new]]/[[old]] = [[ratio]]$.
    - id: verdict
      skills: [testing-claims]
      prompt:
        es: >-
          Su intervalo del 95 % va de $[[lower]]$ a $[[upper]]$. ¿Qué dices de la afirmación?
        en: >-
          Its 95% interval runs from $[[lower]]$ to $[[upper]]$. What do you say of the claim?
      options:
        - id: holds
          text: {es: Se cumple, en: It holds}
          feedback:
            es: ¿Queda todo el intervalo dentro del rango?
            en: Is the whole interval inside the range?
        - id: fails
          text: {es: No se cumple, en: It does not hold}
          feedback:
            es: ¿Queda todo el intervalo fuera del rango?
            en: Is the whole interval outside the range?
        - id: unclear
          text: {es: No está claro, en: It is unclear}
          feedback:
            es: ¿Cruza el intervalo algún borde del rango?
            en: Does the interval cross an edge of the range?
      hints:
        - es: Dibuja el intervalo y el rango afirmado sobre una recta.
          en: Draw the interval and the claimed range on one line.
        - es: Solo hay veredicto firme si el intervalo cae entero dentro o entero fuera.
          en: >-
            The verdict is firm only if the interval falls wholly inside or wholly outside.
      solution:
        es: El rango afirmado va de $[[low]]$ a $[[high]]$. Tu intervalo [[verdict]].
        en: >-
          The claimed range runs from $[[low]]$ to $[[high]]$. Your interval [[verdict]].
