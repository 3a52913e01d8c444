- id: perceptron-off-as-zero
  skill: perceptron-output
  title:
    es: Trata una entrada −1 como 0
    en: Treats an input of −1 as 0
  feedback:
    es: Parece que saltaste las entradas que valen $-1$. Esas también aportan a la suma.
    en: You seem to have skipped the inputs that are $-1$. They add to the sum too.
  remedy:
    es: >-
      Con entradas bipolares, «no» es $-1$, no $0$. Una entrada $-1$ aporta su peso con el signo
      cambiado: con peso $0.4$ aporta $-0.4$, y con peso $-0.4$ aporta $+0.4$.
    en: >-
      With bipolar inputs, “no” is $-1$, not $0$. An input of $-1$ contributes its weight with
      the sign changed: a weight of $0.4$ gives $-0.4$, and one of $-0.4$ gives $+0.4$.

- id: perceptron-inversion-halved
  skill: perceptron-output
  title:
    es: Al invertir una entrada, solo quita su término
    en: Inverts an input by just removing its term
  feedback:
    es: >-
      Quitaste el término antiguo, como si la entrada pasara a $0$. ¿Qué aporta ahora que tiene
      el signo contrario?
    en: >-
      You took the old term away, as if the input had gone to $0$. What does it contribute now
      that it has the opposite sign?
  remedy:
    es: >-
      De $+1$ a $-1$ hay dos unidades. Un término que valía $0.3$ pasa a valer $-0.3$, así que
      $v$ baja $0.6$: **el doble** del peso.
    en: >-
      From $+1$ to $-1$ is a distance of two. A term that was $0.3$ becomes $-0.3$, so $v$ falls
      by $0.6$: **twice** the weight.

- id: perceptron-band-ignored
  skill: perceptron-output
  title:
    es: Ignora la banda de indecisión
    en: Ignores the band of indecision
  feedback:
    es: >-
      Decidiste solo por el signo. Compara también el tamaño de la entrada neta con $\theta$.
    en: >-
      You went by the sign alone. Compare the size of the net input with $\theta$ as well.
  remedy:
    es: >-
      Dibuja una recta y marca $-\theta$ y $\theta$. A la derecha de ambas marcas, $y = +1$; a
      la izquierda, $y = -1$; entre ellas, $y = 0$. Con $\theta = 0.5$, una entrada neta de $0.2$
      es positiva y aun así da $0$.
    en: >-
      Draw a number line and mark $-\theta$ and $\theta$. Right of both marks, $y = +1$; left
      of both, $y = -1$; between them, $y = 0$. With $\theta = 0.5$, a net input of $0.2$ is positive
      and still gives $0$.

- id: perceptron-binary-output
  skill: perceptron-output
  title:
    es: Usa 0 para «no»
    en: Uses 0 for “no”
  feedback:
    es: Usaste $0$ para decir «no». En este perceptrón, $0$ significa otra cosa.
    en: You used $0$ to say “no”. In this perceptron, $0$ means something else.
  remedy:
    es: >-
      Aquí hay tres salidas: $+1$ es «sí», $-1$ es «no» y $0$ es «no sé». Una entrada neta menor
      que $-\theta$ es un «no» claro, y da $-1$.
    en: >-
      There are three outputs here: $+1$ is yes, $-1$ is no and $0$ is “not sure”. A net input
      below $-\theta$ is a clear no, and gives $-1$.

- id: perceptron-bias-not-updated
  skill: perceptron-update
  title:
    es: No corrige el sesgo
    en: Does not update the bias
  feedback:
    es: Parece que dejaste el sesgo como estaba. Él también aprende.
    en: You seem to have left the bias as it was. It learns too.
  remedy:
    es: >-
      El sesgo es el peso de una entrada que siempre vale $1$, así que cada corrección le suma
      $\eta\, d \cdot 1$. Si se quedara fijo en cero, la frontera solo podría girar en torno al
      origen, y ni siquiera aprendería AND.
    en: >-
      The bias is the weight of an input that is always $1$, so every correction adds $\eta\,
      d \cdot 1$ to it. Were it stuck at zero, the boundary could only turn about the origin,
      and could not even learn AND.

- id: perceptron-sign-reversed
  skill: perceptron-update
  title:
    es: Corrige en sentido contrario
    en: Corrects in the wrong direction
  feedback:
    es: >-
      Ese cambio va al revés: refuerza la respuesta equivocada. ¿Usaste $y$ en lugar de $d$, o
      restaste en lugar de sumar?
    en: >-
      That change goes backwards: it reinforces the wrong answer. Did you use $y$ for $d$, or
      subtract where you should add?
  remedy:
    es: >-
      Siempre se **suma** $\eta\, d\, x_i$, con la salida *deseada*: el signo ya va dentro. Para
      comprobarlo, recalcula $v$ con el mismo patrón. Debe haber subido si $d = +1$, y bajado
      si $d = -1$.
    en: >-
      Always **add** $\eta\, d\, x_i$, using the *desired* output: the sign is built in. To check,
      work out $v$ again for the same pattern. It must have risen if $d = +1$, and fallen if $d
      = -1$.

- id: perceptron-rate-dropped
  skill: perceptron-update
  title:
    es: Olvida la tasa de aprendizaje
    en: Drops the learning rate
  feedback:
    es: >-
      El sentido es correcto, pero diste pasos de tamaño $1$. ¿Qué factor fija el tamaño del paso?
    en: >-
      The direction is right, but you took steps of size $1$. Which factor sets the size of a
      step?
  remedy:
    es: >-
      El cambio tiene tres factores: $\eta\, d\, x_i$. Como $d$ y $x_i$ valen $\pm 1$, solo deciden
      el signo. En una corrección, cada peso se mueve exactamente $\eta$, hacia arriba o hacia
      abajo.
    en: >-
      The change has three factors: $\eta\, d\, x_i$. Since $d$ and $x_i$ are $\pm 1$, they settle
      only the sign. In a correction, every weight moves by exactly $\eta$, up or down.

- id: perceptron-input-dropped
  skill: perceptron-update
  title:
    es: Olvida la entrada en la corrección
    en: Drops the input from the correction
  feedback:
    es: >-
      Moviste todos los pesos hacia el mismo lado. ¿Qué efecto tiene eso en un peso cuya entrada
      es $-1$?
    en: You moved every weight the same way. What does that do where the input is $-1$?
  remedy:
    es: >-
      Para subir $v$ hay que subir los pesos con entrada $+1$ y **bajar** los que tienen entrada
      $-1$. De eso se encarga el factor $x_i$. Calcula $\eta\, d$ una vez y multiplícalo por cada
      entrada.
    en: >-
      To raise $v$, raise the weights whose input is $+1$ and **lower** those whose input is $-1$.
      The factor $x_i$ sees to that. Work out $\eta\, d$ once, then multiply it by each input.

- id: perceptron-error-doubled
  skill: perceptron-update
  title:
    es: Usa d − y en lugar de d
    en: Uses d − y in place of d
  feedback:
    es: >-
      Tus pasos miden el doble. Quizá usaste $d - y$, como hacen algunos libros; revisa qué factor
      lleva la regla de este curso.
    en: >-
      Your steps are twice the size. Perhaps you used $d - y$, as some books do; check which factor
      this course's rule has.
  remedy:
    es: >-
      Con salidas opuestas, $d - y = 2d$: esa variante también aprende, pero da otros números.
      Aquí comparamos $y$ con $d$ solo para decidir **si** se corrige, y el cambio es $\eta\,
      d\, x_i$.
    en: >-
      When the outputs are opposite, $d - y = 2d$: that variant learns too, but gives other numbers.
      Here we compare $y$ with $d$ only to decide **whether** to correct, and the change is $\eta\,
      d\, x_i$.

- id: perceptron-update-on-right
  skill: perceptron-update
  title:
    es: Corrige aunque la respuesta sea correcta
    en: Updates on a right answer
  feedback:
    es: >-
      Parece que cambiaste los pesos sin que hubiera error. Compara $y$ con $d$ antes de corregir.
    en: >-
      You seem to have changed the weights when there was no mistake. Compare $y$ with $d$ before
      you correct.
  remedy:
    es: >-
      Cambiar los pesos con cada ejemplo es la regla de Hebb. El perceptrón pregunta primero:
      ¿$y = d$? Si es así, pasa al siguiente ejemplo, aunque haya acertado por poco. Gracias a
      eso puede detenerse.
    en: >-
      Changing the weights on every example is Hebb's rule. The perceptron first asks whether
      $y = d$. If so it moves on, however narrowly it was right. That is what allows it to stop.

- id: perceptron-undecided-accepted
  skill: perceptron-training
  title:
    es: Da por buena una salida 0
    en: Lets an output of 0 pass as right
  feedback:
    es: Dejaste pasar una salida $0$. ¿Puede ser igual a la salida deseada?
    en: You let an output of $0$ pass. Can it ever equal the desired output?
  remedy:
    es: >-
      La salida deseada es $+1$ o $-1$, así que $y = 0$ siempre es un error y se corrige como
      cualquier otro. Si no fuera así, un perceptrón que parte de cero no empezaría nunca a aprender.
    en: >-
      The desired output is $+1$ or $-1$, so $y = 0$ is always a mistake, corrected like any other.
      Otherwise a perceptron that starts from zero would never begin to learn.

- id: perceptron-stale-weights
  skill: perceptron-training
  title:
    es: Evalúa cada ejemplo con los pesos antiguos
    en: Judges each example with the old weights
  feedback:
    es: >-
      Parece que evaluaste todos los ejemplos con los pesos de partida. ¿Cuándo entra en vigor
      una corrección?
    en: >-
      You seem to have judged every example with the weights you began with. When does a correction
      take effect?
  remedy:
    es: >-
      Una corrección rige de inmediato. Lleva una tabla con una fila por ejemplo, anota al final
      de cada fila los pesos que quedan y usa **esos** para calcular $v$ en la siguiente.
    en: >-
      A correction takes effect at once. Keep a table with a row for each example, end each row
      with the weights as they now stand, and use **those** for $v$ in the next row.

- id: perceptron-stops-early
  skill: perceptron-training
  title:
    es: Se detiene sin una época limpia
    en: Stops without a clean epoch
  feedback:
    es: Eso da por buenos unos pesos que aún no se han probado con todos los ejemplos.
    en: That trusts weights which have not yet been tried on every example.
  remedy:
    es: >-
      Todos los ejemplos comparten los mismos pesos, así que arreglar uno puede estropear otro.
      La única prueba de haber terminado es una época completa sin ningún cambio.
    en: >-
      All the examples share the same weights, so mending one can break another. The only proof
      that you have finished is a whole epoch with no change.

- id: perceptron-always-converges
  skill: perceptron-convergence
  title:
    es: Cree que siempre converge
    en: Believes that it always converges
  feedback:
    es: >-
      Eso supone que existe una solución. ¿Qué condición exige el teorema de convergencia?
    en: >-
      That assumes there is a solution to find. What condition does the convergence theorem set?
  remedy:
    es: >-
      La regla busca una frontera recta. Si existe, la encuentra; si no, ni más épocas ni otra
      tasa la harán aparecer. Hay que cambiar el problema o el modelo: revisar las etiquetas,
      añadir entradas o usar una capa oculta.
    en: >-
      The rule looks for a straight boundary. If there is one, it finds one; if not, neither more
      epochs nor another rate will conjure it up. Change the problem or the model: check the labels,
      add inputs or use a hidden layer.

- id: perceptron-unique-solution
  skill: perceptron-convergence
  title:
    es: Cree que la solución es única o la mejor
    en: Believes that the solution is unique, or the best
  feedback:
    es: >-
      Eso supone que el perceptrón busca una frontera en particular. ¿Qué le basta para detenerse?
    en: >-
      That assumes the perceptron is after one particular boundary. What is enough to make it
      stop?
  remedy:
    es: >-
      Entre dos grupos separables caben infinitas rectas. La regla no las compara: se queda con
      la primera que no comete errores. Con otro inicio u otro orden, suele llegar a otra.
    en: >-
      Infinitely many lines fit between two separable groups. The rule does not compare them:
      it keeps the first that makes no mistakes. Another start or another order usually leads
      to another line.

- id: perceptron-training-is-enough
  skill: perceptron-convergence
  title:
    es: Confunde converger con generalizar
    en: Takes convergence for generalisation
  feedback:
    es: >-
      Converger solo habla de los ejemplos de entrenamiento. ¿Qué sabes de los demás patrones?
    en: >-
      Convergence speaks only of the training examples. What do you know about any other pattern?
  remedy:
    es: >-
      Acertar el entrenamiento es como resolver un examen cuyas respuestas ya viste. Dos redes
      con el 100 % pueden discrepar ante un patrón nuevo. Para saber cuál sirve, pruébalas con
      datos que no hayan visto.
    en: >-
      Getting the training set right is like passing an exam whose answers you have seen. Two
      networks that both score 100% can disagree on a new pattern. To learn which is any good,
      test them on data that they have not seen.

- id: perceptron-easiest-pattern
  skill: perceptron-convergence
  title:
    es: Acota la solución con los ejemplos más fáciles
    en: Bounds the solution by the easiest examples
  feedback:
    es: >-
      Tus límites salen de los ejemplos más alejados de la frontera. ¿Cuáles fallarían primero
      al moverla?
    en: >-
      Your limits come from the examples farthest from the boundary. Which would go wrong first
      as it moves?
  remedy:
    es: >-
      Hay que acertar **todos** los ejemplos, así que manda el más exigente de cada clase: el
      «sí» de menor suma y el «no» de mayor suma. La frontera solo puede moverse entre esos dos.
    en: >-
      **Every** example has to be right, so the most demanding one in each class decides: the
      yes with the lowest sum and the no with the highest. The boundary can move only between
      those two.
