- id: signal-runs-backwards
  skill: neuron-anatomy
  title: {es: Intercambia dendritas y axón, en: Swaps dendrites and axon}
  feedback:
    es: Parece que intercambiaste la parte que recibe y la que envía.
    en: You seem to have swapped the part that receives with the part that sends.
  remedy:
    es: Piensa en un árbol. Las muchas ramas (*dendron* es «árbol» en griego) recogen las señales, y un único tronco, el axón, se lleva la respuesta. Por eso el modelo tiene muchas entradas y una sola salida.
    en: Picture a tree. Its many branches (*dendron* is Greek for “tree”) gather the signals, and a single trunk, the axon, carries the answer away. That is why the model has many inputs and one output.
- id: brain-has-faster-parts
  skill: neuron-anatomy
  title: {es: Cree que las neuronas son más rápidas que un procesador, en: Thinks neurons outpace a processor}
  feedback:
    es: Compara cuánto tarda un impulso nervioso con cuánto tarda un ciclo de reloj.
    en: Compare how long a nerve pulse takes with how long a clock cycle takes.
  remedy:
    es: Una neurona necesita cerca de un milisegundo por paso, y en ese tiempo un procesador da un millón. En una décima de segundo solo caben unos cien pasos neuronales seguidos. El cerebro logra tanto con tan pocos porque en cada paso trabajan millones de neuronas a la vez.
    en: A neuron needs about a millisecond a step, in which time a processor takes a million. A tenth of a second has room for only about a hundred neural steps in a row. The brain does so much with so few because millions of neurons work at once in each.
- id: weight-sign-ignored
  skill: weighted-sum
  title: {es: Trata un peso negativo como positivo, en: Treats a negative weight as positive}
  feedback:
    es: Ese resultado sale de tomar un peso negativo como si fuera positivo. Conserva su signo.
    en: That is what you get by taking a negative weight as positive. Keep its sign.
  remedy:
    es: El signo es parte del peso, y distingue excitar de inhibir. Escríbelo entre paréntesis antes de multiplicar. Con $w = -2$, la entrada $3$ aporta $(-2) \cdot 3 = -6$, y la entrada $-3$ aporta $(-2) \cdot (-3) = 6$.
    en: The sign is part of the weight, and tells exciting from inhibiting. Put it in brackets before you multiply. With $w = -2$, an input of $3$ contributes $(-2) \cdot 3 = -6$, and an input of $-3$ contributes $(-2) \cdot (-3) = 6$.
- id: input-not-weighted
  skill: weighted-sum
  title: {es: Confunde una entrada con su aporte, en: Confuses an input with its contribution}
  feedback:
    es: Usaste una entrada como si llegara directo a la suma. Antes pasa por su peso.
    en: You used an input as if it went straight into the sum. It goes through its weight first.
  remedy:
    es: La neurona nunca suma $x_i$, sino $w_i x_i$. Si el peso es $0.5$ y la entrada sube $4$, la entrada neta sube solo $2$. Y al revés, para aportar $3$ con ese peso, la entrada tiene que valer $6$.
    en: A neuron never adds $x_i$, only $w_i x_i$. If the weight is $0.5$ and the input rises by $4$, the net input rises by just $2$. The other way round, to contribute $3$ through that weight, the input has to be $6$.
- id: bias-left-out
  skill: weighted-sum
  title: {es: Omite el sesgo, en: Leaves out the bias}
  feedback:
    es: Sumaste los productos, pero falta el sesgo.
    en: You have added the products, but the bias is missing.
  remedy:
    es: El sesgo es fácil de olvidar porque no acompaña a ninguna entrada. Trátalo como el peso de una entrada fija en $1$ y cuenta los términos, que siempre son uno más que las entradas. Con productos $2$ y $-0.5$ y sesgo $-1$, queda $v = 2 - 0.5 - 1 = 0.5$.
    en: The bias is easy to forget because no input comes with it. Treat it as the weight of an input fixed at $1$, and count your terms, which always number one more than the inputs. With products $2$ and $-0.5$ and a bias of $-1$, you get $v = 2 - 0.5 - 1 = 0.5$.
- id: bias-subtracted
  skill: weighted-sum
  title: {es: Resta el sesgo, en: Subtracts the bias}
  feedback:
    es: Le cambiaste el signo al sesgo. El sesgo se suma, con el signo que ya trae.
    en: You have flipped the sign of the bias. It is added, with the sign that it already has.
  remedy:
    es: El umbral se resta; el sesgo se suma. Como $b = -\theta$, el cambio de signo ya está hecho. Si los productos suman $3$ y $b = -1$, entonces $v = 3 + (-1) = 2$.
    en: A threshold is subtracted; a bias is added. Since $b = -\theta$, the sign has been changed already. If the products add up to $3$ and $b = -1$, then $v = 3 + (-1) = 2$.
- id: threshold-equals-bias
  skill: weighted-sum
  title: {es: Da el mismo signo al umbral y al sesgo, en: Gives threshold and bias the same sign}
  feedback:
    es: Tomaste el umbral y el sesgo como el mismo número, pero están en lados opuestos de la desigualdad.
    en: You took threshold and bias to be the same number, but they sit on opposite sides of the inequality.
  remedy:
    es: Llama $s$ a la suma de los productos. Exigir $s \ge 5$ es lo mismo que exigir $s - 5 \ge 0$. El umbral es $5$ y el sesgo es $-5$, una deuda que las entradas deben pagar antes del disparo.
    en: Call the sum of the products $s$. Asking for $s \ge 5$ is the same as asking for $s - 5 \ge 0$. The threshold is $5$ and the bias is $-5$, a debt that the inputs must pay off before the neuron fires.
- id: activation-skipped
  skill: activation
  title: {es: Da la entrada neta como salida, en: Gives the net input as the output}
  feedback:
    es: Esa es la entrada neta, sin cambios. Todavía debe pasar por la función de activación.
    en: That is the net input, unchanged. It still has to go through the activation function.
  remedy:
    es: Una neurona trabaja en dos etapas, primero $v$ y después $y = \varphi(v)$. Solo la identidad deja igual cualquier valor. Con $v = 2$, el escalón y la rampa dan $1$ y la sigmoide da $0.881$. Comprueba siempre que tu salida cabe en el rango de la función.
    en: A neuron works in two stages, first $v$ and then $y = \varphi(v)$. Only the identity leaves every value as it is. With $v = 2$, the step and the ramp give $1$ and the sigmoid gives $0.881$. Always check that your output fits the function’s range.
- id: range-confused
  skill: activation
  title: {es: Confunde salida binaria y bipolar, en: Confuses binary and bipolar output}
  feedback:
    es: Usaste el otro rango. Revisa si se pide la versión binaria o la bipolar.
    en: You have used the other range. Check whether the binary or the bipolar version is wanted.
  remedy:
    es: Las dos versiones tienen el techo en $1$ y se distinguen por el piso. *Binaria* viene de los bits, $0$ y $1$; *bipolar*, de los dos polos, $-1$ y $+1$. Con $v = -3$, el escalón binario da $0$ y el bipolar da $-1$.
    en: Both versions have a ceiling of $1$; it is the floor that differs. *Binary* is as in bits, $0$ and $1$; *bipolar* is as in two poles, $-1$ and $+1$. With $v = -3$, the binary step gives $0$ and the bipolar step gives $-1$.
- id: step-silent-at-zero
  skill: activation
  title: {es: Deja el escalón apagado en cero, en: Leaves the step off at zero}
  feedback:
    es: Revisa qué hace el escalón cuando la entrada neta es exactamente cero.
    en: Check what the step does when the net input is exactly zero.
  remedy:
    es: Tener $v = 0$ significa que la suma alcanzó justo el umbral, y alcanzarlo basta. Algunos libros eligen otra convención; en este curso el escalón da $1$ siempre que $v \ge 0$.
    en: Having $v = 0$ means that the sum has just reached the threshold, and reaching it is enough. Some books choose otherwise; in this course the step gives $1$ whenever $v \ge 0$.
- id: sigmoid-sign-lost
  skill: activation
  title: {es: Pierde el signo del exponente de la sigmoide, en: Loses the sign of the sigmoid’s exponent}
  feedback:
    es: Calculaste la sigmoide con $e^{v}$. El exponente es $-v$.
    en: You have worked out the sigmoid with $e^{v}$. The exponent is $-v$.
  remedy:
    es: Anota $-v$ antes de usar la calculadora. Si $v = -2$, el exponente es $2$ e $y = 1/(1 + e^{2}) \approx 0.119$. Para comprobar, una $v$ positiva siempre da más de $0.5$, y una negativa, menos.
    en: Write down $-v$ before you reach for the calculator. If $v = -2$, the exponent is $2$ and $y = 1/(1 + e^{2}) \approx 0.119$. As a check, a positive $v$ always gives more than $0.5$, and a negative one less.
- id: tan-for-tanh
  skill: activation
  title: {es: Usa la tangente trigonométrica, en: Uses the trigonometric tangent}
  feedback:
    es: Ese valor es la tangente trigonométrica. Aquí se pide la *hiperbólica*.
    en: That value is the trigonometric tangent. This calls for the *hyperbolic* one.
  remedy:
    es: La función $\tanh$ no trabaja con ángulos, y nunca sale del intervalo de $-1$ a $1$. Por ejemplo, $\tanh 1 \approx 0.762$, mientras que $\tan 1 \approx 1.557$. Si no encuentras la tecla, calcula $(e^{2v} - 1)/(e^{2v} + 1)$.
    en: The function $\tanh$ has nothing to do with angles, and never leaves the range from $-1$ to $1$. For example, $\tanh 1 \approx 0.762$, whereas $\tan 1 \approx 1.557$. If you cannot find the key, work out $(e^{2v} - 1)/(e^{2v} + 1)$.
