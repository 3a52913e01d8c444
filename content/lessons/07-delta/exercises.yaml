- id: delta-linear
  generator: delta_linear
  title: {es: Corrige un estimador, en: Correct an estimator}
  statement:
    es: >-
      Una unidad lineal estima la humedad de un suelo, respecto de lo normal, con dos sensores.
      Tiene $w = [[w]]$ y $b = [[w3]]$, y aprende con la regla delta y $\eta = [[rate]]$. Ante
      $x = [[x]]$, el laboratorio mide $d = [[d]]$.
    en: >-
      A linear unit estimates how far a soil’s moisture is from normal, using two sensors. It
      has $w = [[w]]$ and $b = [[w3]]$, and learns by the delta rule with $\eta = [[rate]]$. For
      $x = [[x]]$, the laboratory measures $d = [[d]]$.
  steps:
    - id: error
      skills: [delta-update]
      prompt:
        es: Calcula la salida y el error.
        en: Work out the output and the error.
      labels: [y, e]
      hints:
        - es: En una unidad lineal, la salida es la entrada neta.
          en: In a linear unit, the output is the net input.
        - es: Usa $y = w_1 x_1 + w_2 x_2 + b$ y luego $e = d - y$.
          en: Use $y = w_1 x_1 + w_2 x_2 + b$ and then $e = d - y$.
      solution:
        es: >-
          $y = [[w1]] \cdot [[(x1)]]$ ${} + [[(w2)]] \cdot [[(x2)]]$ ${} + [[(w3)]] = [[y]]$.
          El error es $e = [[d]] - [[(y)]] = [[e]]$.
        en: >-
          $y = [[w1]] \cdot [[(x1)]]$ ${} + [[(w2)]] \cdot [[(x2)]]$ ${} + [[(w3)]] = [[y]]$.
          The error is $e = [[d]] - [[(y)]] = [[e]]$.
    - id: weights
      skills: [delta-update]
      prompt:
        es: Aplica la regla y escribe los valores nuevos.
        en: Apply the rule, and enter the new values.
      labels: [w_1, w_2, b]
      hints:
        - es: 'Calcula $\eta\, e$ una vez: sirve para los tres.'
          en: 'Work out $\eta\, e$ once: it serves for all three.'
        - es: Suma $\eta\, e\, x_i$ a cada peso y $\eta\, e$ al sesgo.
          en: Add $\eta\, e\, x_i$ to each weight and $\eta\, e$ to the bias.
      solution:
        es: >-
          Con $\eta\, e = [[push]]$: $w_1 = [[w1]] + [[(push)]] \cdot [[(x1)]]$ ${} = [[new1]]$;
          $w_2 = [[w2]] + [[(push)]] \cdot [[(x2)]]$ ${} = [[new2]]$, y $b = [[w3]] + [[(push)]]$
          ${} = [[new3]]$.
        en: >-
          With $\eta\, e = [[push]]$: $w_1 = [[w1]] + [[(push)]] \cdot [[(x1)]]$ ${} = [[new1]]$,
          $w_2 = [[w2]] + [[(push)]] \cdot [[(x2)]]$ ${} = [[new2]]$ and $b = [[w3]] + [[(push)]]$
          ${} = [[new3]]$.
    - id: left
      skills: [delta-update]
      prompt:
        es: Presenta otra vez el mismo ejemplo. ¿Qué error queda?
        en: Show the same example again. What error is left?
      labels: [e]
      hints:
        - es: Debería ser más pequeño que antes.
          en: It should be smaller than before.
        - es: Recalcula $y$ con los valores nuevos y réstala de $d$.
          en: Recompute $y$ with the new values, and take it from $d$.
      solution:
        es: >-
          Ahora $y = [[new1]] \cdot [[(x1)]]$ ${} + [[(new2)]] \cdot [[(x2)]]$ ${} + [[(new3)]]
          = [[y_after]]$, y $e = [[d]] - [[(y_after)]] = [[e_after]]$.
        en: >-
          Now $y = [[new1]] \cdot [[(x1)]]$ ${} + [[(new2)]] \cdot [[(x2)]]$ ${} + [[(new3)]]
          = [[y_after]]$, and $e = [[d]] - [[(y_after)]] = [[e_after]]$.

- id: delta-sigmoid
  generator: delta_sigmoid
  title:
    es: La regla delta con una sigmoide
    en: The delta rule with a sigmoid
  statement:
    es: >-
      Una unidad sigmoide sin sesgo estima el riesgo de una avería, de $0$ a $1$. Tiene $w = [[w]]$
      y $\eta = [[rate]]$. Recibe $x = [[x]]$, con salida deseada $d = [[d]]$.
    en: >-
      A sigmoid unit with no bias estimates the risk of a fault, from $0$ to $1$. It has $w =
      [[w]]$ and $\eta = [[rate]]$. It receives $x = [[x]]$, with desired output $d = [[d]]$.
  steps:
    - id: output
      skills: [activation]
      prompt: {es: Calcula la salida., en: Work out the output.}
      labels: [y]
      hints:
        - es: Primero la entrada neta; después, la activación.
          en: First the net input, then the activation.
        - es: La sigmoide es $y = 1/(1 + \exp(-v))$.
          en: The sigmoid is $y = 1/(1 + \exp(-v))$.
      solution:
        es: >-
          $v = [[w1]] \cdot [[(x1)]] + [[(w2)]] \cdot [[(x2)]]$ ${} = [[v]]$, así que $y = 1/(1
          + \exp([[exponent]]))$ ${} = [[y]]$.
        en: >-
          $v = [[w1]] \cdot [[(x1)]] + [[(w2)]] \cdot [[(x2)]]$ ${} = [[v]]$, so $y = 1/(1 + \exp([[exponent]]))$
          ${} = [[y]]$.
    - id: delta
      skills: [delta-update]
      prompt:
        es: Con $y = [[y]]$, calcula el factor $\delta$ que comparten todos los pesos.
        en: With $y = [[y]]$, work out the factor $\delta$ that all the weights share.
      labels: [\delta]
      hints:
        - es: Combina el error con la pendiente de la sigmoide.
          en: Combine the error with the sigmoid’s slope.
        - es: Para una sigmoide, $\delta = (d - y)\, y\,(1 - y)$.
          en: For a sigmoid, $\delta = (d - y)\, y\,(1 - y)$.
      solution:
        es: >-
          El error es $e = [[d]] - [[y]] = [[e]]$ y la pendiente, $y\,(1 - y) = [[slope]]$. Su
          producto es $\delta = [[delta]]$.
        en: >-
          The error is $e = [[d]] - [[y]] = [[e]]$ and the slope is $y\,(1 - y) = [[slope]]$.
          Their product is $\delta = [[delta]]$.
    - id: weights
      skills: [delta-update]
      prompt:
        es: Con $\delta = [[delta]]$, escribe los pesos nuevos.
        en: With $\delta = [[delta]]$, enter the new weights.
      labels: [w_1, w_2]
      hints:
        - es: Cada peso usa su propia entrada.
          en: Each weight uses its own input.
        - es: Suma $\eta\, \delta\, x_i$ a cada peso.
          en: Add $\eta\, \delta\, x_i$ to each weight.
      solution:
        es: >-
          $w_1 = [[w1]]$ ${} + [[rate]] \cdot [[(delta)]] \cdot [[(x1)]]$ ${} \approx [[new1]]$
          y $w_2 = [[w2]]$ ${} + [[rate]] \cdot [[(delta)]] \cdot [[(x2)]]$ ${} \approx [[new2]]$.
        en: >-
          $w_1 = [[w1]]$ ${} + [[rate]] \cdot [[(delta)]] \cdot [[(x1)]]$ ${} \approx [[new1]]$
          and $w_2 = [[w2]]$ ${} + [[rate]] \cdot [[(delta)]] \cdot [[(x2)]]$ ${} \approx [[new2]]$.

- id: delta-step-size
  generator: delta_step_size
  title: {es: '¿Converge o diverge?', en: 'Does it converge or diverge?'}
  statement:
    es: >-
      Una unidad lineal sin sesgo parte con los pesos en cero. Le presentas una y otra vez $x
      = [[x]]$, con $d = [[d]]$, y aplicas la regla delta con $\eta = [[rate]]$.
    en: >-
      A linear unit with no bias starts with zero weights. You show it $x = [[x]]$, with $d =
      [[d]]$, again and again, and apply the delta rule with $\eta = [[rate]]$.
  words:
    creeps: {es: Converge sin pasarse., en: It converges without overshooting.}
    bounces:
      es: Se pasa en cada paso, pero converge.
      en: It overshoots at every step, but converges.
    diverges:
      es: 'Se pasa cada vez por más: diverge.'
      en: 'It overshoots by more each time: it diverges.'
  steps:
    - id: once
      skills: [learning-rate]
      prompt:
        es: El error inicial es $[[d]]$. ¿Cuál es tras una actualización?
        en: The error starts at $[[d]]$. What is it after one update?
      labels: [e]
      hints:
        - es: Puedes calcular los pesos nuevos y, con ellos, la salida.
          en: You can work out the new weights, and from them the output.
        - es: Cada paso multiplica el error por $1 - \eta S$, con $S = x_1^2 + x_2^2$.
          en: Each step multiplies the error by $1 - \eta S$, where $S = x_1^2 + x_2^2$.
      solution:
        es: >-
          $S = [[(x1)]]^2 + [[(x2)]]^2 = [[length]]$, y el factor es $1 - [[rate]] \cdot [[length]]
          = [[factor]]$. Queda $e = [[factor]] \cdot [[(d)]] = [[e1]]$.
        en: >-
          $S = [[(x1)]]^2 + [[(x2)]]^2 = [[length]]$, and the factor is $1 - [[rate]] \cdot [[length]]
          = [[factor]]$. That leaves $e = [[factor]] \cdot [[(d)]] = [[e1]]$.
    - id: thrice
      skills: [learning-rate]
      prompt:
        es: El error pasó de $[[d]]$ a $[[e1]]$. ¿Cuál es tras tres actualizaciones en total?
        en: The error has gone from $[[d]]$ to $[[e1]]$. What is it after three updates in all?
      labels: [e]
      hints:
        - es: ¿Por cuánto se multiplicó el error en el primer paso?
          en: By what was the error multiplied in the first step?
        - es: El factor es el mismo en todos los pasos.
          en: The factor is the same at every step.
      solution:
        es: 'Multiplicamos dos veces más por $[[factor]]$: da $[[e2]]$ y luego $[[e3]]$. [[fate]]'
        en: 'Multiply twice more by $[[factor]]$: that gives $[[e2]]$ and then $[[e3]]$. [[fate]]'
    - id: limits
      skills: [learning-rate]
      prompt:
        es: >-
          ¿Qué tasa $\eta_1$ anularía el error en un solo paso? ¿Por encima de qué tasa $\eta_2$
          diverge?
        en: >-
          Which rate $\eta_1$ would cancel the error in one step? Above which rate $\eta_2$ does
          it diverge?
      labels: [\eta_1, \eta_2]
      hints:
        - es: Piensa qué factor anula el error, y cuál solo le cambia el signo.
          en: Think which factor cancels the error, and which only flips its sign.
        - es: Resuelve $1 - \eta S = 0$ y $1 - \eta S = -1$.
          en: Solve $1 - \eta S = 0$ and $1 - \eta S = -1$.
      solution:
        es: >-
          Con $S = [[length]]$, el factor es $0$ en $\eta_1 = 1/[[length]] = [[exact]]$ y llega
          a $-1$ en $\eta_2 = 2/[[length]] = [[limit]]$.
        en: >-
          With $S = [[length]]$, the factor is $0$ at $\eta_1 = 1/[[length]] = [[exact]]$, and
          reaches $-1$ at $\eta_2 = 2/[[length]] = [[limit]]$.

- id: delta-predictor
  generator: predictor_step
  title: {es: Un paso del predictor, en: One step of the predictor}
  statement:
    es: >-
      Un predictor lineal sin sesgo multiplica la muestra más reciente por $w_1 = [[w1]]$ y la
      anterior por $w_2 = [[w2]]$. Aprende con la regla delta y $\eta = [[rate]]$. La señal valió
      primero $[[s1]]$ y después $[[s2]]$.
    en: >-
      A linear predictor with no bias multiplies the newest sample by $w_1 = [[w1]]$ and the one
      before by $w_2 = [[w2]]$. It learns by the delta rule with $\eta = [[rate]]$. The signal
      was first $[[s1]]$ and then $[[s2]]$.
  steps:
    - id: guess
      skills: [adaptive-prediction]
      prompt:
        es: La tercera muestra resulta ser $[[s3]]$. ¿Qué había predicho, y con qué error?
        en: >-
          The third sample turns out to be $[[s3]]$. What had it predicted, and with what error?
      labels: [y, e]
      hints:
        - es: La muestra que llega es la salida deseada, no una entrada.
          en: The sample that arrives is the desired output, not an input.
        - es: La predicción es $y = w_1 s_2 + w_2 s_1$ y el error, $e = s_3 - y$.
          en: The prediction is $y = w_1 s_2 + w_2 s_1$, and the error is $e = s_3 - y$.
      solution:
        es: >-
          $y = [[w1]] \cdot [[(s2)]] + [[(w2)]] \cdot [[(s1)]]$ ${} = [[y]]$, y $e = [[s3]] -
          [[(y)]] = [[e]]$.
        en: >-
          $y = [[w1]] \cdot [[(s2)]] + [[(w2)]] \cdot [[(s1)]]$ ${} = [[y]]$, and $e = [[s3]]
          - [[(y)]] = [[e]]$.
    - id: weights
      skills: [delta-update, adaptive-prediction]
      prompt: {es: Actualiza los pesos., en: Update the weights.}
      labels: [w_1, w_2]
      hints:
        - es: Usa las entradas con las que se hizo la predicción.
          en: Use the inputs from which the prediction was made.
        - es: Suma $\eta\, e\, x_i$ a cada peso.
          en: Add $\eta\, e\, x_i$ to each weight.
      solution:
        es: >-
          $w_1 = [[w1]]$ ${} + [[rate]] \cdot [[(e)]] \cdot [[(s2)]]$ ${} = [[new1]]$ y $w_2 =
          [[w2]]$ ${} + [[rate]] \cdot [[(e)]] \cdot [[(s1)]]$ ${} = [[new2]]$.
        en: >-
          $w_1 = [[w1]]$ ${} + [[rate]] \cdot [[(e)]] \cdot [[(s2)]]$ ${} = [[new1]]$ and $w_2
          = [[w2]]$ ${} + [[rate]] \cdot [[(e)]] \cdot [[(s1)]]$ ${} = [[new2]]$.
    - id: next
      skills: [adaptive-prediction]
      prompt: {es: Predice la cuarta muestra., en: Predict the fourth sample.}
      labels: [y]
      hints:
        - es: 'Han cambiado dos cosas: los pesos y la ventana.'
          en: 'Two things have changed: the weights and the window.'
        - es: Ahora $y = w_1 s_3 + w_2 s_2$, con los pesos nuevos.
          en: Now $y = w_1 s_3 + w_2 s_2$, with the new weights.
      solution:
        es: >-
          Las dos últimas muestras son $[[s3]]$ y, antes, $[[s2]]$: $y = [[new1]] \cdot [[(s3)]]$
          ${} + [[(new2)]] \cdot [[(s2)]]$ ${} = [[ahead]]$.
        en: >-
          The last two samples are $[[s3]]$ and, before it, $[[s2]]$: $y = [[new1]] \cdot [[(s3)]]$
          ${} + [[(new2)]] \cdot [[(s2)]]$ ${} = [[ahead]]$.
