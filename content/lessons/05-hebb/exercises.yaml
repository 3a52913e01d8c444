- id: hebb-paradigms
  generator: sorting
  title: {es: '¿Qué tipo de aprendizaje es?', en: 'Which kind of learning is it?'}
  statement:
    es: Una empresa de ingeniería tiene varios proyectos de aprendizaje automático.
    en: An engineering firm has several machine learning projects.
  settings:
    rows: 5
    bank:
      loans: supervised
      grade: supervised
      welds: supervised
      demand: supervised
      calibrate: supervised
      driver: supervised
      customers: unsupervised
      baskets: unsupervised
      odd: unsupervised
      rocks: unsupervised
      sensors: unsupervised
      reports: unsupervised
      robot: reinforcement
      lights: reinforcement
      chess: reinforcement
      cooling: reinforcement
      crane: reinforcement
  words:
    loans:
      es: Predecir impagos con créditos pasados cuyo desenlace se conoce
      en: Predict defaults from past loans whose outcome is known
    grade:
      es: Estimar la ley de un mineral con muestras ya analizadas
      en: Estimate ore grade from samples already assayed
    welds:
      es: Reconocer soldaduras con fotos marcadas como buenas o malas
      en: Recognise welds from photos marked good or bad
    demand:
      es: Pronosticar la demanda de mañana con la serie histórica
      en: Forecast tomorrow’s demand from the historical series
    calibrate:
      es: Ajustar un sensor con las lecturas de un instrumento patrón
      en: Adjust a sensor from a reference instrument’s readings
    driver:
      es: Imitar el giro de volante que un conductor dio en cada imagen
      en: Copy the steering angle that a driver chose for each image
    customers:
      es: Descubrir tipos de cliente a partir de su consumo
      en: Discover kinds of customer from what they use
    baskets:
      es: Hallar qué productos suelen comprarse juntos
      en: Find which products tend to be bought together
    odd:
      es: Señalar vibraciones inusuales, sin registro de averías
      en: Flag unusual vibrations, with no record of faults
    rocks:
      es: Agrupar rocas sin clasificar por su composición
      en: Group unclassified rocks by their composition
    sensors:
      es: Averiguar cuáles de 200 sensores varían a la par
      en: Find out which of 200 sensors vary together
    reports:
      es: Ordenar informes por parecido, sin temas definidos
      en: Arrange reports by likeness, with no set topics
    robot:
      es: Un robot prueba a caminar y puntúa por la distancia
      en: A robot tries to walk and is scored on distance
    lights:
      es: Un semáforo ensaya tiempos y se le penaliza por las colas
      en: A traffic light tries timings and is penalised for queues
    chess:
      es: Un programa juega y solo sabe si ganó o perdió
      en: A program plays and learns only whether it won or lost
    cooling:
      es: Un climatizador tantea ajustes y ve cuánto ahorró
      en: A cooling system tries settings and sees what it saved
    crane:
      es: Una grúa ensaya maniobras y gana puntos si la carga no oscila
      en: A crane tries moves and earns points if the load stays still
  steps:
    - id: sort
      skills: [learning-paradigms]
      prompt: {es: Clasifica cada uno., en: Classify each one.}
      entry: match
      options:
        - {id: supervised, text: {es: Supervisado, en: Supervised}}
        - id: unsupervised
          text: {es: No supervisado, en: Unsupervised}
        - id: reinforcement
          text: {es: Por refuerzo, en: Reinforcement}
      hints:
        - es: Fíjate en qué información acompaña a cada ejemplo.
          en: Look at what information comes with each example.
        - es: >-
            Con la respuesta correcta, es supervisado. Con solo una puntuación de lo que hizo,
            por refuerzo. Sin nada, no supervisado.
          en: >-
            With the right answer, it is supervised. With only a score for what it did, reinforcement.
            With nothing, unsupervised.
      solution:
        es: >-
          Los desenlaces, análisis, marcas y valores registrados son salidas deseadas: supervisado.
          Agrupar o buscar regularidades solo usa las entradas: no supervisado. Probar acciones
          y recibir premios o castigos es refuerzo.
        en: >-
          Outcomes, assays, marks and recorded values are desired outputs: supervised. Grouping
          or looking for regularities uses only the inputs: unsupervised. Trying actions for rewards
          or penalties is reinforcement.

- id: hebb-step
  generator: hebb_step
  title: {es: Un paso de Hebb, en: One Hebbian step}
  statement:
    es: >-
      Una unidad sin sesgo tiene pesos $w = [[w]]$ y aprende con la regla de Hebb, con $\eta =
      [[rate]]$. Recibe $x = [[x]]$ mientras un maestro fija su salida en $y = [[y]]$.
    en: >-
      A unit with no bias has weights $w = [[w]]$ and learns by Hebb’s rule, with $\eta = [[rate]]$.
      It receives $x = [[x]]$ while a teacher holds its output at $y = [[y]]$.
  steps:
    - id: change
      skills: [hebb-update]
      prompt:
        es: Calcula el cambio de cada peso.
        en: Work out the change in each weight.
      labels: [\Delta w_1, \Delta w_2, \Delta w_3]
      hints:
        - es: Dos de los tres factores son iguales para todos los pesos.
          en: Two of the three factors are the same for every weight.
        - es: La regla es $\Delta w_i = \eta\, x_i\, y$.
          en: The rule is $\Delta w_i = \eta\, x_i\, y$.
      solution:
        es: >-
          El factor común es $\eta\, y = [[rate]] \cdot [[(y)]] = [[push]]$. Por cada entrada
          de $[[x]]$, da $\Delta w = [[change]]$.
        en: >-
          The common factor is $\eta\, y = [[rate]] \cdot [[(y)]] = [[push]]$. Times each input
          of $[[x]]$, it gives $\Delta w = [[change]]$.
    - id: weights
      skills: [hebb-update]
      prompt: {es: Escribe los pesos nuevos., en: Enter the new weights.}
      labels: [w_1, w_2, w_3]
      hints:
        - es: Lo aprendido antes no se borra.
          en: What was learned before is not erased.
        - es: Cada peso pasa a ser $w_i + \Delta w_i$.
          en: Each weight becomes $w_i + \Delta w_i$.
      solution:
        es: 'Sumamos $[[w]]$ y $[[change]]$, componente a componente: $w = [[new]]$.'
        en: 'Add $[[w]]$ and $[[change]]$, component by component: $w = [[new]]$.'
    - id: net
      skills: [hebb-update]
      prompt:
        es: El maestro se va y llega otra vez la misma entrada. ¿Cuál es ahora la entrada neta?
        en: The teacher leaves, and the same input comes again. What is the net input now?
      labels: [v]
      hints:
        - es: La unidad ya no es la de antes.
          en: The unit is no longer what it was.
        - es: Usa $v = w_1 x_1 + w_2 x_2 + w_3 x_3$ con los pesos nuevos.
          en: Use $v = w_1 x_1 + w_2 x_2 + w_3 x_3$ with the new weights.
      solution:
        es: >-
          $v = [[new1]] \cdot [[(x1)]]$ ${} + [[(new2)]] \cdot [[(x2)]]$ ${} + [[(new3)]] \cdot
          [[(x3)]]$ ${} = [[after]]$. Antes era $[[v]]$: se movió en el sentido del signo de $y$.
        en: >-
          $v = [[new1]] \cdot [[(x1)]]$ ${} + [[(new2)]] \cdot [[(x2)]]$ ${} + [[(new3)]] \cdot
          [[(x3)]]$ ${} = [[after]]$. It used to be $[[v]]$: it has moved the way that the sign
          of $y$ points.

- id: hebb-gate
  generator: hebb_gate
  title: {es: Una compuerta en una pasada, en: A gate in one pass}
  statement:
    es: >-
      Enseñas una compuerta bipolar con la regla de Hebb y $\eta = [[rate]]$. Los dos pesos y
      el sesgo parten de cero, y en cada fila impones $y = d$.
    en: >-
      You teach a bipolar gate by Hebb’s rule, with $\eta = [[rate]]$. Both weights and the bias
      start at zero, and in each row you impose $y = d$.
  steps:
    - id: first-half
      skills: [hebb-update]
      prompt:
        es: >-
          Presentas $x = [[x1]]$ con $d = [[d1]]$, y luego $x = [[x2]]$ con $d = [[d2]]$. ¿Cómo
          quedan los pesos y el sesgo?
        en: >-
          You show $x = [[x1]]$ with $d = [[d1]]$, and then $x = [[x2]]$ with $d = [[d2]]$. What
          are the weights and the bias now?
      labels: [w_1, w_2, b]
      hints:
        - es: Todas las filas cambian los pesos, acierte o no la unidad.
          en: Every row changes the weights, whether or not the unit is right.
        - es: Cada fila suma $\eta\, x_i\, d$ a cada peso y $\eta\, d$ al sesgo.
          en: Each row adds $\eta\, x_i\, d$ to each weight and $\eta\, d$ to the bias.
      solution:
        es: >-
          Con el sesgo al final, los cambios son $[[change1]]$ y $[[change2]]$. Suman $[[half]]$.
        en: >-
          With the bias last, the changes are $[[change1]]$ and $[[change2]]$. They add up to
          $[[half]]$.
    - id: second-half
      skills: [hebb-update]
      prompt:
        es: >-
          Siguen $x = [[x3]]$ con $d = [[d3]]$, y $x = [[x4]]$ con $d = [[d4]]$. Escribe los valores
          finales.
        en: >-
          Next come $x = [[x3]]$ with $d = [[d3]]$, and $x = [[x4]]$ with $d = [[d4]]$. Enter
          the final values.
      labels: [w_1, w_2, b]
      hints:
        - es: Continúa desde donde quedaste.
          en: Carry on from where you were.
        - es: Suma otra vez $\eta\, x_i\, d$ a cada peso y $\eta\, d$ al sesgo, por cada fila.
          en: Again add $\eta\, x_i\, d$ to each weight and $\eta\, d$ to the bias, for each row.
      solution:
        es: A $[[half]]$ le sumamos $[[change3]]$ y $[[change4]]$, y queda $[[end]]$.
        en: To $[[half]]$ we add $[[change3]]$ and $[[change4]]$, which leaves $[[end]]$.
    - id: recall
      skills: [hebb-update]
      prompt:
        es: 'Comprueba lo aprendido: ¿qué entrada neta da $x = [[probe]]$?'
        en: 'Check what it has learned: what net input does $x = [[probe]]$ give?'
      labels: [v]
      hints:
        - es: Ahora no cambies los pesos; solo úsalos.
          en: Do not change the weights now; just use them.
        - es: La entrada neta es $v = w_1 x_1 + w_2 x_2 + b$.
          en: The net input is $v = w_1 x_1 + w_2 x_2 + b$.
      solution:
        es: >-
          $v = [[w1]] \cdot [[(p1)]]$ ${} + [[(w2)]] \cdot [[(p2)]]$ ${} + [[(w3)]] = [[v]]$,
          que tiene el signo de $d = [[wanted]]$.
        en: >-
          $v = [[w1]] \cdot [[(p1)]]$ ${} + [[(w2)]] \cdot [[(p2)]]$ ${} + [[(w3)]] = [[v]]$,
          which has the sign of $d = [[wanted]]$.

- id: hebb-dog
  generator: conditioning
  title: {es: Condiciona al perro, en: Condition the dog}
  statement:
    es: >-
      Un perro saliva, $y = 1$, si los pesos de sus estímulos presentes suman al menos $\theta
      = [[theta]]$; si no, $y = 0$. La comida pesa $w_1 = [[start1]]$ y la campana, $w_2 = [[start2]]$.
      Tras cada ensayo aplica la regla de Hebb con $\eta = [[rate]]$.
    en: >-
      A dog salivates, $y = 1$, if the weights of the stimuli present add up to at least $\theta
      = [[theta]]$; otherwise $y = 0$. The food weighs $w_1 = [[start1]]$ and the bell $w_2 =
      [[start2]]$. After each trial it applies Hebb’s rule with $\eta = [[rate]]$.
  words:
    food: {es: comida sola, en: food alone}
    bell: {es: campana sola, en: bell alone}
    both: {es: ambas a la vez, en: both together}
  steps:
    - id: mixed
      skills: [hebb-association]
      prompt:
        es: >-
          Haces cuatro ensayos: [[trial1]]; [[trial2]]; [[trial3]]; [[trial4]]. ¿Cómo quedan los
          pesos?
        en: >-
          You run four trials: [[trial1]]; [[trial2]]; [[trial3]]; [[trial4]]. What are the weights
          now?
      labels: [w_1, w_2]
      hints:
        - es: Decide primero en qué ensayos saliva.
          en: First decide in which trials it salivates.
        - es: Un peso sube $\eta$ solo si su estímulo está presente **y** el perro saliva.
          en: A weight rises by $\eta$ only if its stimulus is present **and** the dog salivates.
      solution:
        es: >-
          Solo saliva cuando hay comida, así que $w_1 = [[start1]] + [[fed]] \cdot [[rate]] =
          [[w1]]$. La campana solo gana en los ensayos conjuntos: $w_2 = [[start2]] + [[paired]]
          \cdot [[rate]] = [[w2]]$.
        en: >-
          It salivates only when there is food, so $w_1 = [[start1]] + [[fed]] \cdot [[rate]]
          = [[w1]]$. The bell gains only in joint trials: $w_2 = [[start2]] + [[paired]] \cdot
          [[rate]] = [[w2]]$.
    - id: pairings
      skills: [hebb-association]
      prompt:
        es: >-
          La campana pesa $[[w2]]$. ¿Cuántos ensayos conjuntos faltan, como mínimo, para que baste
          por sí sola?
        en: >-
          The bell weighs $[[w2]]$. What is the least number of further joint trials after which
          it is enough alone?
      labels: [n]
      hints:
        - es: ¿Cuánto le falta para el umbral, y cuánto gana por ensayo?
          en: How far is it from the threshold, and what does it gain in a trial?
        - es: Busca el menor entero $n$ con $w_2 + n\,\eta \ge \theta$.
          en: Find the smallest whole $n$ with $w_2 + n\,\eta \ge \theta$.
      solution:
        es: >-
          Le falta $[[theta]] - [[w2]] = [[missing]]$, y gana $[[rate]]$ por ensayo. Con $n =
          [[needed]]$ llega a $[[ready2]]$; con uno menos, no alcanza.
        en: >-
          It lacks $[[theta]] - [[w2]] = [[missing]]$, and gains $[[rate]]$ a trial. With $n =
          [[needed]]$ it gets to $[[ready2]]$; with one fewer it falls short.
    - id: alone
      skills: [hebb-association]
      prompt:
        es: >-
          Tras esos ensayos, $w_1 = [[ready1]]$ y $w_2 = [[ready2]]$. Ahora tocas la campana $[[rings]]$
          veces, sin comida. ¿Cómo quedan los pesos?
        en: >-
          After those trials, $w_1 = [[ready1]]$ and $w_2 = [[ready2]]$. Now you ring the bell
          $[[rings]]$ times, with no food. What are the weights then?
      labels: [w_1, w_2]
      hints:
        - es: Sigue la fórmula, no tu intuición sobre los perros. ¿Saliva?
          en: Follow the formula, not your instinct about dogs. Does it salivate?
        - es: Aplica $\Delta w_i = \eta\, x_i\, y$ en cada toque, con $x_1 = 0$ y $x_2 = 1$.
          en: Apply $\Delta w_i = \eta\, x_i\, y$ at each ring, with $x_1 = 0$ and $x_2 = 1$.
      solution:
        es: >-
          La campana ya lo hace salivar, y se refuerza sola: $w_2 = [[ready2]] + [[rings]] \cdot
          [[rate]] = [[end2]]$. La comida está ausente y sigue en $w_1 = [[end1]]$.
        en: >-
          The bell now makes it salivate, and so strengthens itself: $w_2 = [[ready2]] + [[rings]]
          \cdot [[rate]] = [[end2]]$. The food is absent and stays at $w_1 = [[end1]]$.
