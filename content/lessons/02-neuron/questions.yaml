- id: neuron-signal-path
  skills: [neuron-anatomy]
  prompt: {es: '¿En qué orden recorre una señal las partes de una neurona?', en: 'In what order does a signal pass through the parts of a neuron?'}
  options:
    - id: axon-first
      text: {es: 'Axón, soma, dendritas', en: 'Axon, soma, dendrites'}
      feedback: {es: 'El axón es la vía de salida, no la de llegada.', en: 'The axon is the way out, not the way in.'}
      misconception: signal-runs-backwards
    - id: dendrites-first
      text: {es: 'Dendritas, soma, axón', en: 'Dendrites, soma, axon'}
      feedback: {es: 'Recibir, acumular y transmitir.', en: 'Receive, add up, transmit.'}
    - id: soma-last
      text: {es: 'Dendritas, axón, soma', en: 'Dendrites, axon, soma'}
      feedback: {es: Nada viaja por el axón hasta que las señales se han acumulado., en: Nothing travels down the axon until the signals have been added up.}
    - id: soma-first
      text: {es: 'Soma, dendritas, axón', en: 'Soma, dendrites, axon'}
      feedback: {es: El soma acumula señales que otra parte ya recogió., en: The soma adds up signals that another part has already gathered.}
  answer: dendrites-first
  hints: [{es: La célula tiene muchas ramas para recibir y una sola fibra para enviar., en: The cell has many branches to receive with and one fibre to send with.}]
  solution:
    es: Las dendritas reciben las señales, el soma las acumula y, si alcanzan el umbral, el axón transmite un impulso.
    en: The dendrites receive signals, the soma adds them up and, if they reach the threshold, the axon carries a pulse away.

- id: neuron-weight-stands-for
  skills: [neuron-anatomy]
  prompt: {es: '¿Qué representa un peso de la neurona artificial?', en: 'What does a weight in an artificial neuron stand for?'}
  options:
    - id: signal
      text: {es: La intensidad de la señal que llega, en: The intensity of the incoming signal}
      feedback: {es: Esa es la entrada. El peso sigue ahí aunque no llegue ninguna señal., en: That is the input. The weight is still there when no signal arrives.}
    - id: synapse
      text: {es: La fuerza de una sinapsis, en: The strength of a synapse}
      feedback: {es: Hay un peso por cada conexión., en: There is one weight for each connection.}
    - id: threshold
      text: {es: El umbral de disparo del soma, en: The soma’s firing threshold}
      feedback: {es: 'El umbral es uno solo para toda la célula, y lo representa el sesgo.', en: 'There is one threshold for the whole cell, and the bias stands for it.'}
    - id: rate
      text: {es: El ritmo de impulsos del axón, en: The axon’s rate of pulses}
      feedback: {es: Lo que viaja por el axón es la salida., en: What travels down the axon is the output.}
  answer: synapse
  hints: [{es: 'Cada entrada tiene su peso. ¿Qué tiene la célula por cada señal que le llega?', en: 'Every input has a weight. What does the cell have for every signal that reaches it?'}]
  solution:
    es: La sinapsis determina cuánto afecta una señal a la célula, y en qué sentido. El peso hace lo mismo al multiplicar a su entrada.
    en: A synapse sets how much a signal affects the cell, and in which direction. A weight does the same by multiplying its input.

- id: neuron-inhibitory-synapse
  skills: [neuron-anatomy]
  prompt: {es: 'Llega un impulso por una sinapsis inhibidora. ¿Qué le ocurre a la neurona que lo recibe?', en: 'A pulse arrives at an inhibitory synapse. What happens to the neuron that receives it?'}
  options:
    - id: nothing
      text: {es: 'Nada, porque la sinapsis no deja pasar la señal', en: 'Nothing, since the synapse lets no signal through'}
      feedback: {es: Eso sería un peso de cero. La inhibición sí tiene efecto., en: That would be a weight of zero. Inhibition does have an effect.}
    - id: weaker
      text: {es: 'Se acerca al umbral, aunque muy poco', en: 'It moves towards its threshold, but only slightly'}
      feedback: {es: Eso lo hace una sinapsis excitadora débil., en: That is what a weak excitatory synapse does.}
    - id: further
      text: {es: Necesita más excitación para disparar, en: It needs more excitation to fire}
      feedback: {es: La inhibición descuenta parte de la excitación., en: Inhibition cancels some of the excitation.}
    - id: smaller
      text: {es: Dispara impulsos más pequeños, en: It fires smaller pulses}
      feedback: {es: 'Los impulsos son de todo o nada: no se achican.', en: 'Pulses are all or nothing: they do not shrink.'}
  answer: further
  hints: [{es: 'En el modelo, esa sinapsis es un peso negativo.', en: 'In the model, that synapse is a negative weight.'}]
  solution:
    es: Una sinapsis inhibidora aleja a la célula de su umbral, de modo que las excitadoras tienen que aportar más para que dispare.
    en: An inhibitory synapse moves the cell away from its threshold, so the excitatory ones must supply more before it fires.

- id: neuron-brain-speed
  skills: [neuron-anatomy]
  prompt: {es: 'Reconoces una cara en unas décimas de segundo. ¿Qué explica mejor esa rapidez?', en: 'You recognise a face in a few tenths of a second. What best explains that speed?'}
  options:
    - id: fast-parts
      text: {es: Cada neurona responde antes que un transistor, en: Each neuron responds sooner than a transistor}
      feedback: {es: 'Una neurona tarda milisegundos; un transistor, menos de un nanosegundo.', en: A neuron takes milliseconds; a transistor takes under a nanosecond.}
      misconception: brain-has-faster-parts
    - id: parallel
      text: {es: Muchísimas neuronas trabajan a la vez, en: A great many neurons work at the same time}
      feedback: {es: 'Son pocos pasos, pero cada uno es enorme.', en: 'There are few steps, but each is enormous.'}
    - id: search
      text: {es: El cerebro repasa una por una las caras que conoce, en: The brain checks the faces it knows one by one}
      feedback: {es: En ese tiempo solo caben unos cientos de pasos seguidos; no alcanzan para repasar una lista., en: 'There is time for only a few hundred steps in a row, too few to go through a list.'}
  answer: parallel
  hints: [{es: 'Un paso neuronal dura cerca de un milisegundo. ¿Cuántos caben uno tras otro?', en: 'A neural step takes about a millisecond. How many fit end to end?'}]
  solution:
    es: Las neuronas son lentas y solo hay tiempo para unos cientos de pasos seguidos. El cerebro lo compensa trabajando en paralelo.
    en: Neurons are slow, and there is time for only a few hundred steps in a row. The brain makes up for it by working in parallel.

- id: neuron-stronger-stimulus
  skills: [neuron-anatomy]
  prompt: {es: 'Una neurona ya está disparando y el estímulo se hace más intenso. ¿Qué cambia en su axón?', en: 'A neuron is already firing, and the stimulus grows stronger. What changes on its axon?'}
  options:
    - id: taller
      text: {es: Los impulsos tienen mayor amplitud, en: The pulses have a greater amplitude}
      feedback: {es: 'Así respondería un amplificador, pero el impulso es de todo o nada.', en: 'An amplifier would respond that way, but a pulse is all or nothing.'}
    - id: often
      text: {es: Los impulsos son más frecuentes, en: The pulses come more often}
      feedback: {es: La intensidad se expresa en el ritmo., en: Intensity shows in the rate.}
    - id: faster
      text: {es: Los impulsos avanzan más rápido, en: The pulses travel faster}
      feedback: {es: 'La velocidad depende de cómo es el axón, no del estímulo.', en: 'Their speed depends on how the axon is built, not on the stimulus.'}
  answer: often
  hints: [{es: Todos los impulsos de una neurona son prácticamente iguales., en: All of a neuron’s pulses are practically identical.}]
  solution:
    es: Como cada impulso es de todo o nada, lo que aumenta es cuántos hay por segundo. Una salida gradual, como la de la sigmoide, puede leerse como ese ritmo.
    en: Since each pulse is all or nothing, what goes up is the number per second. A graded output, such as the sigmoid’s, can be read as that rate.

- id: neuron-damage
  skills: [neuron-anatomy]
  prompt:
    es: Un solo bit dañado puede detener un programa, pero perder unas pocas neuronas no suele borrar un recuerdo. ¿Por qué?
    en: One damaged bit can halt a program, yet losing a few neurons seldom wipes out a memory. Why?
  options:
    - id: regrow
      text: {es: Cada neurona perdida se reemplaza por otra idéntica, en: Each lost neuron is replaced by an identical one}
      feedback: {es: 'La mayoría de las neuronas no se reemplaza, y una nueva no traería las mismas conexiones.', en: 'Most neurons are never replaced, and a new one would not come with the same connections.'}
    - id: store
      text: {es: Los recuerdos se guardan aparte de las neuronas que calculan, en: Memories are kept apart from the neurons that compute}
      feedback: {es: Separar memoria y procesador es lo propio de una computadora., en: Keeping memory apart from the processor is how a computer does it.}
    - id: spread
      text: {es: Cada recuerdo está repartido entre muchas conexiones, en: Each memory is spread over many connections}
      feedback: {es: Ninguna conexión es imprescindible., en: No single connection is essential.}
  answer: spread
  hints: [{es: '¿Qué cambia en el cerebro cuando aprendes algo, y en cuántos lugares?', en: 'What changes in the brain when you learn something, and in how many places?'}]
  solution:
    es: Lo aprendido está distribuido en la fuerza de muchas sinapsis. Si faltan algunas, las sumas cambian poco y la respuesta se degrada de forma gradual.
    en: What is learnt is distributed over the strengths of many synapses. With a few missing the sums change little, so the response degrades gradually.

- id: neuron-axon-stands-for
  skills: [neuron-anatomy]
  prompt: {es: 'En $y = \varphi(\sum_i w_i x_i + b)$, ¿qué corresponde a lo que viaja por el axón de esta neurona?', en: 'In $y = \varphi(\sum_i w_i x_i + b)$, what corresponds to the signal on this neuron’s axon?'}
  options:
    - id: inputs
      text: {es: Las entradas $x_i$, en: The inputs $x_i$}
      feedback: {es: Las entradas llegan a esta neurona por sus dendritas., en: The inputs reach this neuron through its dendrites.}
      misconception: signal-runs-backwards
    - id: sum
      text: {es: La suma $\sum_i w_i x_i$, en: The sum $\sum_i w_i x_i$}
      feedback: {es: La suma se queda en el soma; las otras células no la ven., en: The sum stays in the soma; other cells never see it.}
    - id: output
      text: {es: La salida $y$, en: The output $y$}
      feedback: {es: Un axón y una salida., en: 'One axon, one output.'}
    - id: weights
      text: {es: Los pesos $w_i$, en: The weights $w_i$}
      feedback: {es: 'Los pesos no viajan: son propiedades de las sinapsis.', en: 'Weights do not travel: they are properties of the synapses.'}
  answer: output
  hints: [{es: '¿Qué es lo único que esta neurona comunica a las demás?', en: 'What is the only thing that this neuron tells the others?'}]
  solution:
    es: El axón lleva la respuesta de la célula, $y$. Aunque se ramifique, todas sus ramas entregan la misma señal.
    en: The axon carries the cell’s answer, $y$. However much it branches, every branch delivers the same signal.

- id: neuron-fewer-false-alarms
  skills: [weighted-sum]
  prompt:
    es: Una alarma con activación escalón y sesgo $b = -2$ suena demasiado. Quieres que exija una suma ponderada de al menos $5$. ¿Qué sesgo le pones?
    en: An alarm with a step activation and bias $b = -2$ goes off too often. You want it to need a weighted sum of at least $5$. What bias do you give it?
  options:
    - id: five
      text: {es: $b = 5$, en: $b = 5$}
      feedback: {es: Con ese sesgo sonaría incluso con todas las entradas en cero., en: With that bias it would sound even with every input at zero.}
      misconception: threshold-equals-bias
    - id: minus-five
      text: {es: $b = -5$, en: $b = -5$}
      feedback: {es: Una suma de $5$ deja $v$ justo en cero., en: A sum of $5$ brings $v$ exactly to zero.}
    - id: three
      text: {es: $b = 3$, en: $b = 3$}
      feedback: {es: Subir el sesgo facilita el disparo., en: Raising the bias makes firing easier.}
    - id: minus-seven
      text: {es: $b = -7$, en: $b = -7$}
      feedback: {es: Eso exige $5$ más que antes y no $5$ en total., en: That asks for $5$ more than before rather than $5$ in all.}
  answer: minus-five
  hints: [{es: 'Cuando la suma valga $5$, la entrada neta debe ser cero.', en: 'When the sum is $5$, the net input should be zero.'}]
  solution:
    es: El nuevo umbral es $\theta = 5$, así que $b = -\theta = -5$. El sesgo anterior no interviene.
    en: The new threshold is $\theta = 5$, so $b = -\theta = -5$. The old bias plays no part.

- id: neuron-all-inputs-zero
  skills: [weighted-sum]
  prompt:
    es: Una neurona tiene pesos $w_1 = 3$ y $w_2 = -1$, y sesgo $b = 0.5$. Sus dos entradas valen cero. ¿Cuál es la entrada neta?
    en: A neuron has weights $w_1 = 3$ and $w_2 = -1$, and bias $b = 0.5$. Both its inputs are zero. What is the net input?
  options:
    - id: zero
      text: {es: $0$, en: $0$}
      feedback: {es: 'Los productos se anulan, pero hay un término que no depende de las entradas.', en: 'The products vanish, but one term does not depend on the inputs.'}
      misconception: bias-left-out
    - id: minus-bias
      text: {es: $-0.5$, en: $-0.5$}
      feedback: {es: Ese es el umbral. El sesgo se suma tal como viene., en: That is the threshold. The bias is added as it stands.}
      misconception: bias-subtracted
    - id: bias
      text: {es: $0.5$, en: $0.5$}
      feedback: {es: Solo queda el sesgo., en: Only the bias is left.}
    - id: everything
      text: {es: $2.5$, en: $2.5$}
      feedback: {es: Un peso no aporta nada cuando su entrada es cero., en: A weight contributes nothing when its input is zero.}
  answer: bias
  hints: [{es: Escribe los tres términos de $v$ y mira cuáles se anulan., en: Write out the three terms of $v$ and see which vanish.}]
  solution:
    es: $v = 3 \cdot 0 + (-1) \cdot 0 + 0.5 = 0.5$. El sesgo es la entrada neta de una neurona en reposo.
    en: $v = 3 \cdot 0 + (-1) \cdot 0 + 0.5 = 0.5$. The bias is the net input of a neuron at rest.

- id: neuron-change-of-units
  skills: [weighted-sum]
  prompt:
    es: Un sensor medía en metros y su peso era $2$. Lo cambias por uno que mide en centímetros. ¿Con qué peso se comporta igual la neurona?
    en: A sensor used to read in metres, with a weight of $2$. You replace it with one that reads in centimetres. What weight keeps the neuron behaving as before?
  options:
    - id: same
      text: {es: $2$, en: $2$}
      feedback: {es: La neurona no sabe de unidades. Vería una entrada cien veces mayor., en: A neuron knows nothing of units. It would see an input a hundred times larger.}
    - id: larger
      text: {es: $200$, en: $200$}
      feedback: {es: La entrada ya se multiplicó por cien; así el aporte crecería diez mil veces., en: The input has already grown a hundredfold; this would make its contribution ten thousand times larger.}
    - id: smaller
      text: {es: $0.02$, en: $0.02$}
      feedback: {es: El producto se conserva., en: The product is unchanged.}
  answer: smaller
  hints: [{es: Calcula el aporte de un metro antes y después del cambio., en: Work out what one metre contributes before and after the change.}]
  solution:
    es: Un metro aportaba $2 \cdot 1 = 2$, y ahora aporta $0.02 \cdot 100 = 2$. Por eso un peso pequeño no indica, por sí solo, que la entrada importe poco.
    en: One metre used to contribute $2 \cdot 1 = 2$, and now contributes $0.02 \cdot 100 = 2$. So a small weight does not, by itself, mean that an input matters little.

- id: neuron-choose-activation
  skills: [activation]
  prompt:
    es: La salida de una neurona debe ser directamente la temperatura de una cámara, entre $-20$ y $60$ °C. ¿Qué activación sirve?
    en: A neuron’s output is to be the temperature of a chamber itself, between $-20$ and $60$ °C. Which activation will do?
  options:
    - id: sigmoid
      text: {es: La sigmoide, en: The sigmoid}
      feedback: {es: 'Es gradual, pero nunca sale del intervalo de $0$ a $1$.', en: 'It is graded, but never leaves the range from $0$ to $1$.'}
    - id: tanh
      text: {es: La tangente hiperbólica, en: The hyperbolic tangent}
      feedback: {es: 'Admite valores negativos, pero solo hasta $-1$.', en: 'It allows negative values, but only down to $-1$.'}
    - id: ramp
      text: {es: La rampa bipolar, en: The bipolar ramp}
      feedback: {es: Solo es lineal entre $-1$ y $1$; lo demás lo recorta., en: It is linear only between $-1$ and $1$; it clips everything else.}
    - id: identity
      text: {es: La identidad, en: The identity}
      feedback: {es: Puede dar cualquier valor., en: It can give any value.}
  answer: identity
  hints: [{es: '¿Cuál de ellas puede dar $45$?', en: 'Which of them can give $45$?'}]
  solution:
    es: Solo la identidad carece de límites. Con cualquiera de las otras habría que cambiar la escala de la salida.
    en: Only the identity has no limits. With any of the others, the output would have to be rescaled.

- id: neuron-saturation
  skills: [activation]
  prompt:
    es: Una neurona con sigmoide binaria tiene $v = 5$ y salida $0.993$. Duplicas todos sus pesos y su sesgo. ¿Qué pasa con la salida?
    en: A neuron with a binary sigmoid has $v = 5$ and output $0.993$. You double all its weights and its bias. What happens to the output?
  options:
    - id: doubles
      text: {es: Sube hasta casi $2$, en: It rises to almost $2$}
      feedback: {es: Lo que se duplica es $v$. La sigmoide no es proporcional a su entrada., en: It is $v$ that doubles. The sigmoid is not proportional to its input.}
    - id: barely
      text: {es: Sube menos de $0.01$, en: It rises by under $0.01$}
      feedback: {es: La neurona está saturada., en: The neuron is saturated.}
    - id: same
      text: {es: Queda exactamente igual, en: It stays exactly the same}
      feedback: {es: Eso pasaría con el escalón. La sigmoide nunca deja de crecer., en: A step would do that. The sigmoid never stops rising.}
    - id: ten
      text: {es: Sube hasta $10$, en: It rises to $10$}
      feedback: {es: 'Esa es la nueva entrada neta, no la salida.', en: 'That is the new net input, not the output.'}
      misconception: activation-skipped
  answer: barely
  hints: [{es: Calcula la nueva $v$ y ubícala en la curva., en: Work out the new $v$ and find it on the curve.}]
  solution:
    es: Ahora $v = 10$ y la salida es $0.99995$. En la zona plana de la sigmoide, un gran cambio de $v$ casi no se nota.
    en: Now $v = 10$ and the output is $0.99995$. On the flat part of the sigmoid, a large change in $v$ barely shows.

- id: neuron-name-the-activation
  skills: [activation]
  prompt:
    es: Pruebas una neurona desconocida. Con $v = -3$ responde $-1$; con $v = 0.4$ responde $0.4$, y con $v = 2$ responde $1$. Los valores son exactos. ¿Qué activación tiene?
    en: You test an unknown neuron. It answers $-1$ to $v = -3$, $0.4$ to $v = 0.4$, and $1$ to $v = 2$. The values are exact. Which activation has it got?
  options:
    - id: step
      text: {es: Escalón bipolar, en: Bipolar step}
      feedback: {es: Un escalón no da valores intermedios como $0.4$., en: A step gives no in-between values such as $0.4$.}
    - id: bipolar-ramp
      text: {es: Rampa bipolar, en: Bipolar ramp}
      feedback: {es: Copia en el centro y recorta en los extremos., en: It copies in the middle and clips at the ends.}
    - id: binary-ramp
      text: {es: Rampa binaria, en: Binary ramp}
      feedback: {es: Una salida binaria nunca baja de $0$., en: A binary output never goes below $0$.}
      misconception: range-confused
    - id: tanh
      text: {es: Tangente hiperbólica, en: Hyperbolic tangent}
      feedback: {es: Se acerca a $-1$ y a $1$ sin llegar nunca., en: It approaches $-1$ and $1$ but never gets there.}
  answer: bipolar-ramp
  hints: [{es: Mira cuál es el piso y si los límites se alcanzan., en: 'Look at where the floor is, and whether the limits are reached.'}]
  solution:
    es: Deja pasar $0.4$ sin cambios y recorta los otros valores a $-1$ y $1$. Es la rampa bipolar.
    en: It lets $0.4$ through unchanged and clips the other values to $-1$ and $1$. That is the bipolar ramp.

- id: neuron-soma-stands-for
  skills: [neuron-anatomy]
  prompt:
    es: >-
      ¿Qué parte de la célula hace lo que en el modelo es sumar los aportes y compararlos con
      el umbral?
    en: >-
      Which part of the cell does what the model does in adding the contributions and comparing
      them with the threshold?
  options:
    - id: a
      text: {es: El axón, en: The axon}
      feedback:
        es: El axón transmite el impulso ya decidido.
        en: The axon carries a pulse that has already been decided on.
    - id: b
      text: {es: Una sinapsis, en: A synapse}
      feedback:
        es: Cada sinapsis pondera una sola señal.
        en: Each synapse weights just one signal.
    - id: c
      text: {es: El soma, en: The soma}
    - id: d
      text: {es: Una dendrita, en: A dendrite}
      feedback:
        es: Cada dendrita recoge solo una parte de las señales.
        en: Each dendrite collects only some of the signals.
  answer: c
  hints:
    - es: ¿Dónde se reúnen todas las señales?
      en: Where do all the signals meet?
  solution:
    es: >-
      El soma acumula los efectos de todas las sinapsis, y la célula dispara si el total alcanza
      el umbral.
    en: >-
      The soma gathers the effects of all the synapses, and the cell fires if the total reaches
      the threshold.

- id: neuron-before
  skills: [weighted-sum]
  use: before
  prompt:
    es: >-
      Una neurona tiene pesos $3$ y $-2$, y sesgo $-1$. Sus entradas valen $2$ y $1$, en ese orden.
      ¿Cuál es su entrada neta?
    en: >-
      A neuron has weights $3$ and $-2$, and a bias of $-1$. Its inputs are $2$ and $1$, in that
      order. What is its net input?
  options:
    - id: a
      text: {es: $4$, en: $4$}
      feedback: {es: Falta el sesgo., en: The bias is missing.}
      misconception: bias-left-out
    - id: b
      text: {es: $7$, en: $7$}
      feedback:
        es: El segundo peso es negativo, y su producto resta.
        en: The second weight is negative, so its product subtracts.
      misconception: weight-sign-ignored
    - id: c
      text: {es: $5$, en: $5$}
      feedback:
        es: El sesgo se suma, con su propio signo.
        en: The bias is added, with its own sign.
      misconception: bias-subtracted
    - id: d
      text: {es: $3$, en: $3$}
  answer: d
  solution:
    es: $v = 3 \cdot 2 + (-2) \cdot 1 + (-1)$ ${} = 3$.
    en: $v = 3 \cdot 2 + (-2) \cdot 1 + (-1)$ ${} = 3$.

- id: neuron-after
  skills: [weighted-sum]
  use: after
  prompt:
    es: >-
      Una neurona tiene pesos $4$ y $-1$, y sesgo $-3$. Sus entradas valen $2$ y $2$, en ese orden.
      ¿Cuál es su entrada neta?
    en: >-
      A neuron has weights $4$ and $-1$, and a bias of $-3$. Its inputs are $2$ and $2$, in that
      order. What is its net input?
  options:
    - id: a
      text: {es: $6$, en: $6$}
      feedback: {es: Falta el sesgo., en: The bias is missing.}
      misconception: bias-left-out
    - id: b
      text: {es: $7$, en: $7$}
      feedback:
        es: El segundo peso es negativo, y su producto resta.
        en: The second weight is negative, so its product subtracts.
      misconception: weight-sign-ignored
    - id: c
      text: {es: $3$, en: $3$}
    - id: d
      text: {es: $9$, en: $9$}
      feedback:
        es: El sesgo se suma, con su propio signo.
        en: The bias is added, with its own sign.
      misconception: bias-subtracted
  answer: c
  solution:
    es: $v = 4 \cdot 2 + (-1) \cdot 2 + (-3)$ ${} = 3$.
    en: $v = 4 \cdot 2 + (-1) \cdot 2 + (-3)$ ${} = 3$.
