- id: delta-uphill
  skill: delta-update
  title:
    es: Invierte el signo del error o del paso
    en: Reverses the sign of the error or the step
  feedback:
    es: >-
      Hay un signo al revés, y así el error crecería. Revisa el orden de la resta y si sumaste
      el cambio.
    en: >-
      A sign is the wrong way round, which would make the error grow. Check the order of the subtraction,
      and that you added the change.
  remedy:
    es: >-
      El error es **deseada menos obtenida**, y el cambio se **suma**. Si $d = 3$ e $y = 1$, entonces
      $e = 2$: falta salida, y el peso de una entrada positiva sube.
    en: >-
      The error is **desired minus actual**, and the change is **added**. If $d = 3$ and $y =
      1$, then $e = 2$: the output is short, and the weight of a positive input goes up.

- id: delta-desired-for-error
  skill: delta-update
  title:
    es: Usa la salida deseada en lugar del error
    en: Uses the desired output in place of the error
  feedback:
    es: >-
      Multiplicaste por la salida deseada, como en Hebb o el perceptrón. ¿Qué usa esta regla?
    en: >-
      You multiplied by the desired output, as Hebb or the perceptron would. What does this rule
      use?
  remedy:
    es: >-
      La regla delta corrige solo lo que falta. Con $d = 5$ e $y = 4.9$, el factor es $0.1$, no
      $5$. Si $y = d$, nada debe cambiar.
    en: >-
      The delta rule corrects only what is missing. With $d = 5$ and $y = 4.9$, the factor is
      $0.1$, not $5$. If $y = d$, nothing should change.

- id: delta-bias-not-updated
  skill: delta-update
  title: {es: No actualiza el sesgo, en: Does not update the bias}
  feedback:
    es: Los pesos están bien, pero dejaste un parámetro sin aprender.
    en: The weights are right, but you have left one parameter unlearned.
  remedy:
    es: >-
      El sesgo es el peso de una entrada que vale $1$. En una unidad lineal con $\eta = 0.1$ y
      $e = 2$, cambia en $0.2$.
    en: >-
      The bias is the weight of an input that is $1$. In a linear unit with $\eta = 0.1$ and $e
      = 2$, it changes by $0.2$.

- id: delta-slope-dropped
  skill: delta-update
  title:
    es: Omite la derivada de la activación
    en: Leaves out the activation’s derivative
  feedback:
    es: Eso valdría para una unidad lineal. ¿Qué factor agrega la sigmoide?
    en: That would do for a linear unit. Which factor does the sigmoid add?
  remedy:
    es: >-
      El peso llega a la salida a través de la activación, y su pendiente cuenta. Con $y = 0.8$
      y $d = 1$: $e = 0.2$, $\varphi' = 0.8 \cdot 0.2 = 0.16$ y $\delta = 0.032$.
    en: >-
      The weight reaches the output through the activation, so its slope counts. With $y = 0.8$
      and $d = 1$: $e = 0.2$, $\varphi' = 0.8 \cdot 0.2 = 0.16$ and $\delta = 0.032$.

- id: delta-sigmoid-twice
  skill: delta-update
  title: {es: Aplica la sigmoide dos veces, en: Applies the sigmoid twice}
  feedback:
    es: Parece que volviste a pasar la salida por la sigmoide para calcular la pendiente.
    en: You seem to have put the output through the sigmoid again to get the slope.
  remedy:
    es: >-
      En $\varphi' = y\,(1 - y)$, la $y$ ya es el resultado de la sigmoide. Si $y = 0.7$, la pendiente
      es $0.7 \cdot 0.3 = 0.21$, sin más exponenciales.
    en: >-
      In $\varphi' = y\,(1 - y)$, the $y$ is already the sigmoid’s result. If $y = 0.7$, the slope
      is $0.7 \cdot 0.3 = 0.21$, with no more exponentials.

- id: delta-length-not-squared
  skill: learning-rate
  title: {es: Cuenta la entrada una sola vez, en: Counts the input only once}
  feedback:
    es: 'La entrada actúa dos veces: al cambiar el peso y al calcular la salida nueva.'
    en: 'The input acts twice: in changing the weight, and in computing the new output.'
  remedy:
    es: >-
      Con $x = 3$, el peso cambia en $3\,\eta\, e$, y la salida, en $3$ veces eso: $9\,\eta\,
      e$. Por eso se suman los **cuadrados** de las entradas.
    en: >-
      With $x = 3$, the weight changes by $3\,\eta\, e$, and the output by $3$ times that: $9\,\eta\,
      e$. This is why the inputs are **squared** before adding.

- id: delta-constant-step
  skill: learning-rate
  title:
    es: Supone que todos los pasos son iguales
    en: Assumes that every step is the same
  feedback:
    es: Repetiste la primera corrección. ¿Sigue siendo igual el error en el segundo paso?
    en: >-
      You have repeated the first correction. Is the error still the same at the second step?
  remedy:
    es: >-
      El paso es proporcional al error de ese momento. Si el primero lo lleva de $8$ a $4$, los
      siguientes lo dejan en $2$ y en $1$: se multiplica, no se resta.
    en: >-
      The step is in proportion to the error of the moment. If the first takes it from $8$ to
      $4$, the next ones leave $2$ and $1$: you multiply, not subtract.

- id: delta-fixed-limit
  skill: learning-rate
  title:
    es: Cree que el límite de la tasa es fijo
    en: Thinks the rate has a fixed limit
  feedback:
    es: Lo que cuenta como tasa grande depende de algo más. ¿Qué papel tienen las entradas?
    en: What counts as a large rate depends on something else. What part do the inputs play?
  remedy:
    es: >-
      Importa el producto $\eta S$, con $S$ la suma de los cuadrados de las entradas. La tasa
      $0.1$ es prudente con $x = 1$, pero con $x = 10$ da $\eta S = 10$ y diverge.
    en: >-
      What matters is the product $\eta S$, where $S$ is the sum of the squared inputs. A rate
      of $0.1$ is cautious for $x = 1$, but for $x = 10$ it gives $\eta S = 10$ and diverges.

- id: delta-larger-is-faster
  skill: learning-rate
  title:
    es: Cree que más tasa siempre es mejor
    en: Thinks a larger rate is always better
  feedback:
    es: Un paso más largo también puede pasarse de la meta.
    en: A longer step can also go past the goal.
  remedy:
    es: >-
      Si faltan $2$ y avanzas $1$, mejoras. Si avanzas $5$, ahora sobran $3$, y el próximo paso
      será aún mayor. Pasado cierto punto, subir la tasa empeora todo.
    en: >-
      If you are $2$ short and move $1$, you gain. If you move $5$, you are now $3$ over, and
      the next step will be larger still. Past a certain point, raising the rate makes everything
      worse.

- id: delta-taps-reversed
  skill: adaptive-prediction
  title:
    es: Invierte el orden de las muestras
    en: Reverses the order of the samples
  feedback:
    es: Emparejaste las muestras al revés. ¿Cuál le corresponde a $w_1$?
    en: You have paired the samples the wrong way round. Which goes with $w_1$?
  remedy:
    es: >-
      La señal se escribe de la más antigua a la más nueva, pero la ventana mira hacia atrás.
      Tras $5$ y $7$, la entrada es $x = (7;\ 5)$.
    en: >-
      A signal is written oldest first, but the window looks backwards. After $5$ and $7$, the
      input is $x = (7,\ 5)$.

- id: delta-window-not-moved
  skill: adaptive-prediction
  title: {es: No corre la ventana, en: Does not slide the window}
  feedback:
    es: Usaste las mismas muestras de antes. Ya llegó una nueva.
    en: You have used the same samples as before. A new one has arrived.
  remedy:
    es: >-
      La salida deseada de un paso es la primera entrada del siguiente. Con la señal $5$, $7$,
      $4$, primero se usa $(7;\ 5)$ para predecir el $4$, y después $(4;\ 7)$.
    en: >-
      One step’s desired output is the next step’s first input. With the signal $5$, $7$, $4$,
      you first use $(7,\ 5)$ to predict the $4$, and then $(4,\ 7)$.

- id: delta-noise-learnable
  skill: adaptive-prediction
  title:
    es: Cree que el ruido se puede aprender
    en: Thinks noise can be learned
  feedback:
    es: ¿Dicen algo las muestras pasadas sobre el ruido de la próxima?
    en: Do the past samples say anything about the noise in the next one?
  remedy:
    es: >-
      Es como anticipar un dado mirando las tiradas anteriores. Si el ruido es independiente y
      tiene desviación $0.2$, hasta el mejor predictor conserva un ECM de $0.04$.
    en: >-
      It is like calling a die from its earlier throws. If the noise is independent with a deviation
      of $0.2$, even the best predictor is left with an MSE of $0.04$.
