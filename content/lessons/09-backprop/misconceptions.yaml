- id: backprop-half-slope
  skill: output-delta
  title: {es: Usa 1 − y como pendiente, en: Uses 1 − y as the slope}
  feedback:
    es: La pendiente de la sigmoide tiene dos factores, y usaste solo uno.
    en: The sigmoid’s slope has two factors, and you used only one.
  remedy:
    es: La sigmoide es plana en ambos extremos, y cada factor de $y\,(1 - y)$ se anula en uno. Con $y = 0.1$, la pendiente es $0.1 \cdot 0.9 = 0.09$.
    en: The sigmoid is flat at both ends, and each factor of $y\,(1 - y)$ vanishes at one of them. With $y = 0.1$ the slope is $0.1 \cdot 0.9 = 0.09$.

- id: backprop-deltas-unweighted
  skill: hidden-delta
  title: {es: Devuelve los deltas sin sus pesos, en: Sends deltas back without their weights}
  feedback:
    es: Los deltas volvieron sin pasar por los pesos.
    en: The deltas came back without going through the weights.
  remedy:
    es: Una unidad responde por un error en la medida en que influye en él. Un delta de $0.1$ vuelve como $0.3$ por un peso de $3$, como $-0.1$ por uno de $-1$, y no vuelve por uno de $0$.
    en: A unit answers for an error as far as it influences it. A delta of $0.1$ returns as $0.3$ through a weight of $3$, as $-0.1$ through $-1$, and not at all through $0$.

- id: backprop-paths-averaged
  skill: hidden-delta
  title: {es: Promedia los caminos, en: Averages the paths}
  feedback:
    es: Dividiste entre el número de salidas. ¿Cómo se combinan sus errores en $E$?
    en: You divided by the number of outputs. How do their errors combine in $E$?
  remedy:
    es: $E$ suma los errores de las salidas, así que sus efectos también se suman. Si vuelven $0.2$ y $0.4$, la unidad recibe $0.6$.
    en: $E$ adds the outputs’ errors, so their effects add too. If $0.2$ and $0.4$ come back, the unit gets $0.6$.

- id: backprop-updated-weights
  skill: hidden-delta
  title: {es: Retropropaga con los pesos ya corregidos, en: Backpropagates through corrected weights}
  feedback:
    es: Usaste el peso de salida ya corregido. ¿Cuál produjo el error?
    en: You used the output weight after correcting it. Which one made the error?
  remedy:
    es: Todos los deltas describen la red que acaba de responder. Si un peso valía $2$ y pasará a $2.1$, el delta vuelve por $2$. Calcula todos los deltas antes de tocar un peso.
    en: All the deltas describe the network that has just answered. If a weight was $2$ and will become $2.1$, the delta goes back through $2$. Work out every delta before touching a weight.

- id: backprop-hidden-target
  skill: hidden-delta
  title: {es: Da una salida deseada a las unidades ocultas, en: Gives hidden units a desired output}
  feedback:
    es: Los ejemplos solo dicen qué debe responder la capa de salida.
    en: The examples only say what the output layer should answer.
  remedy:
    es: Una unidad oculta no debe parecerse a $d$. Si llega a la salida con peso $-2$ y la salida debe subir, a ella le toca bajar. Su delta sale de los deltas que le siguen.
    en: A hidden unit is not meant to resemble $d$. If it reaches the output through $-2$ and the output must rise, it has to fall. Its delta comes from the deltas after it.

- id: backprop-wrong-signal
  skill: backprop-update
  title: {es: Usa la salida de la unidad en vez de su entrada, en: Uses a unit’s output in place of its input}
  feedback:
    es: Multiplicaste por la señal del extremo equivocado de la conexión.
    en: You multiplied by the signal at the wrong end of the wire.
  remedy:
    es: Un peso toma el delta de donde llega y la señal de donde sale. Para el que va de $h = 0.6$ a una salida con $\delta = 0.1$, el cambio es $\eta \cdot 0.1 \cdot 0.6$.
    en: A weight takes the delta where it ends and the signal where it starts. For one from $h = 0.6$ to an output with $\delta = 0.1$, the change is $\eta \cdot 0.1 \cdot 0.6$.

- id: backprop-signal-dropped
  skill: backprop-update
  title: {es: Omite la señal que lleva el peso, en: Leaves out the signal that the weight carries}
  feedback:
    es: Al empujón le falta un factor. ¿Qué viajó por esa conexión?
    en: The push is short of a factor. What travelled along that wire?
  remedy:
    es: Un peso influye en el error tanto como la señal que lleva. Con $\eta = 0.5$, $\delta = 0.2$ y $x = 0.4$, el empujón es $0.04$; con $x = 0$, no lo hay.
    en: A weight affects the error as much as the signal that it carries. With $\eta = 0.5$, $\delta = 0.2$ and $x = 0.4$ the push is $0.04$, and with $x = 0$ there is none.

- id: backprop-rate-dropped
  skill: backprop-update
  title: {es: Aplica el momento sin la tasa de aprendizaje, en: Applies momentum without the learning rate}
  feedback:
    es: El momento está bien, pero el empujón nuevo salió demasiado grande.
    en: The momentum is right, but the new push came out too large.
  remedy:
    es: 'Cada término tiene su factor: $\eta$ escala el empujón y $\beta$, el cambio anterior. Con $\eta = 0.5$ y $\delta\, x = 0.08$, el empujón es $0.04$.'
    en: 'Each term has its factor: $\eta$ scales the push and $\beta$ the previous change. With $\eta = 0.5$ and $\delta\, x = 0.08$, the push is $0.04$.'

- id: backprop-momentum-dropped
  skill: backprop-update
  title: {es: Omite el momento, en: Leaves out momentum}
  feedback:
    es: Ese es el cambio sin momento. Falta lo que se hereda del paso anterior.
    en: That is the change without momentum. What carries over from the last step is missing.
  remedy:
    es: El cambio tiene dos partes. Con $\eta\, \delta\, x = 0.02$, $\beta = 0.5$ y un cambio anterior de $0.06$, vale $0.02 + 0.03 = 0.05$.
    en: The change has two parts. With $\eta\, \delta\, x = 0.02$, $\beta = 0.5$ and a previous change of $0.06$, it is $0.02 + 0.03 = 0.05$.

- id: backprop-momentum-on-weight
  skill: backprop-update
  title: {es: Aplica el momento al peso y no a su cambio, en: 'Applies momentum to the weight, not its change'}
  feedback:
    es: Multiplicaste $\beta$ por el peso. El momento recuerda un movimiento.
    en: You multiplied $\beta$ by the weight. Momentum remembers a movement.
  remedy:
    es: La inercia depende de la velocidad, no de la posición. Si un peso pasó de $5$ a $5.1$ y $\beta = 0.9$, el momento aporta $0.9 \cdot 0.1 = 0.09$.
    en: Inertia depends on speed, not on position. If a weight went from $5$ to $5.1$ and $\beta = 0.9$, momentum adds $0.9 \cdot 0.1 = 0.09$.

- id: backprop-momentum-forgets
  skill: backprop-update
  title: {es: Hereda solo una parte del cambio anterior, en: Carries over only part of the last change}
  feedback:
    es: Heredaste solo el $\eta\, \delta\, x$ anterior, sin el momento que ya llevaba.
    en: You carried over only the last $\eta\, \delta\, x$, without the momentum it already had.
  remedy:
    es: Se hereda el cambio completo, y por eso se acumula. Con empujones de $1$ y $\beta = 0.5$, los cambios son $1$; $1.5$; $1.75$…
    en: The whole change carries over, which is why it builds up. With pushes of $1$ and $\beta = 0.5$, the changes are $1$, $1.5$, $1.75$…

- id: backprop-unsupervised
  skill: backprop-update
  title: {es: Cree que es un método no supervisado, en: Takes it for unsupervised learning}
  feedback: {es: Mira de dónde sale el primer delta., en: Look at where the first delta comes from.}
  remedy:
    es: Las unidades ocultas no tienen salida deseada, pero todos sus deltas nacen de $d - y$. Sin alguien que dé $d$, no hay nada que retropropagar.
    en: Hidden units have no desired output, but all their deltas stem from $d - y$. Unless someone supplies $d$, there is nothing to send back.
