id: neuron
number: 2
title: {es: De la célula nerviosa a la neurona artificial, en: From nerve cell to artificial neuron}
summary:
  es: Qué hace una neurona y cómo se resume en una suma ponderada y una función de activación.
  en: What a neuron does, and how that comes down to a weighted sum and an activation function.
minutes: 45
goals:
  - es: Nombrar las partes de una neurona y decir qué representa cada una en el modelo.
    en: Name the parts of a neuron and say what each becomes in the model.
  - es: Comparar cómo calculan un cerebro y una computadora.
    en: Compare how a brain and a computer compute.
  - es: Calcular una entrada neta y leer el sesgo como un umbral.
    en: Compute a net input, and read the bias as a threshold.
  - es: Aplicar escalón, rampa, sigmoide, tangente hiperbólica e identidad, con salida binaria o bipolar.
    en: Apply the step, ramp, sigmoid, tanh and identity, with binary or bipolar output.
skills:
  - id: weighted-sum
    title: {es: Suma ponderada y sesgo, en: Weighted sum and bias}
    requires: [dot-product]
  - id: activation
    title: {es: Funciones de activación, en: Activation functions}
    requires: [weighted-sum]
  - id: neuron-anatomy
    title: {es: La neurona biológica y su modelo, en: The nerve cell and its model}
blocks:
  - {id: overview, type: overview}
  - {id: nerve-cell, type: principle}
  - id: nerve-cell-figure
    type: figure
    beside: nerve-cell
    alt:
      es: Una neurona. A la izquierda, las dendritas ramificadas (entradas) llegan al soma (suma y umbral). De él sale un axón largo (salida), cuyas ramas terminan en sinapsis (pesos) con otras células. La señal va de izquierda a derecha.
      en: A neuron. On the left, branching dendrites (inputs) meet at the soma (sum and threshold). From it runs a long axon (output), whose branches end in synapses (weights) on other cells. The signal goes from left to right.
    picture:
      name: nerve-cell
      props:
        parts:
          dendrites: {name: {es: Dendritas, en: Dendrites}, role: {es: entradas, en: inputs}}
          soma: {name: Soma, role: {es: suma y umbral, en: sum and threshold}}
          axon: {name: {es: Axón, en: Axon}, role: {es: salida, en: output}}
          synapse: {name: {es: Sinapsis, en: Synapse}, role: {es: peso, en: weight}}
  - {id: model, type: principle}
  - id: model-figure
    type: figure
    beside: model
    alt:
      es: Tres entradas, cada una con su peso, y una entrada fija en 1 con el sesgo llegan a un sumador. La entrada neta pasa por la función de activación y da la salida y.
      en: Three inputs, each with its weight, and an input fixed at 1 with the bias, meet in a sum. The net input goes through the activation function to give the output y.
    picture: {name: neuron}
  - {id: activations, type: principle}
  - id: activations-figure
    type: figure
    beside: activations
    alt:
      es: Seis gráficas. El escalón salta de 0 a 1 en cero, y el escalón bipolar, de −1 a 1. La rampa sube en línea recta de 0 a 1. La sigmoide sube en forma de S de 0 a 1, y la tangente hiperbólica, de −1 a 1. La identidad es una recta por el origen.
      en: Six graphs. The step jumps from 0 to 1 at zero, and the bipolar step from −1 to 1. The ramp climbs in a straight line from 0 to 1. The sigmoid rises in an S from 0 to 1, and tanh from −1 to 1. The identity is a straight line through the origin.
    picture:
      name: side-by-side
      props:
        pictures:
          - {name: activation, props: {run: step, y: [-1.3, 1.3]}, caption: {es: Escalón, en: Step}}
          - {name: activation, props: {run: bipolar, y: [-1.3, 1.3]}, caption: {es: Escalón bipolar, en: Bipolar step}}
          - {name: activation, props: {run: sigmoid, y: [-1.3, 1.3]}, caption: {es: Sigmoide, en: Sigmoid}}
          - {name: activation, props: {run: tanh, y: [-1.3, 1.3]}, caption: {es: Tangente hiperbólica, en: Hyperbolic tangent}}
          - {name: activation, props: {run: ramp, y: [-1.3, 1.3]}, caption: {es: Rampa, en: Ramp}}
          - {name: activation, props: {run: identity}, caption: {es: Identidad, en: Identity}}
    runs:
      step: {kind: neuron, activation: step}
      bipolar: {kind: neuron, activation: step, bipolar: true}
      ramp: {kind: neuron, activation: ramp}
      sigmoid: {kind: neuron, activation: sigmoid}
      tanh: {kind: neuron, activation: tanh}
      identity: {kind: neuron, activation: identity}
  - {id: bearing, type: case}
  - id: bearing-figure
    type: figure
    beside: bearing
    alt:
      es: Una neurona con entradas 5, 2 y 1, pesos 0,5, 0,8 y −1, y sesgo −2. Su entrada neta es 1,1 y su salida sigmoide es 0,75.
      en: A neuron with inputs 5, 2 and 1, weights 0.5, 0.8 and −1, and bias −2. Its net input is 1.1 and its sigmoid output is 0.75.
    picture: {name: neuron}
    runs:
      friday: {kind: neuron, inputs: [5, 2, 1], weights: [0.5, 0.8, -1], bias: -2, activation: sigmoid}
  - {id: worked, type: worked}
  - id: dialogue
    type: dialogue
    turns:
      - id: combine
        ask:
          es: La vibración y el ruido avisan de una falla, pero la vibración es mucho más confiable. ¿Cómo reúnes las dos lecturas en un solo puntaje?
          en: Vibration and noise both warn of a fault, but vibration is far more reliable. How do you turn the two readings into one score?
        replies:
          - text: {es: Sumo las dos lecturas tal como llegan de los sensores., en: I add the two readings just as they come from the sensors.}
            response: {es: Sumar es un buen comienzo. Pongámoslo a prueba., en: Adding is a good start. Let’s put it to the test.}
            next: plain-sum
          - text: {es: Multiplico cada una por su propio factor y sumo., en: I multiply each by its own factor and add.}
            response:
              es: Eso es una **suma ponderada**, y cada factor es un **peso**. En una célula nerviosa, ese papel lo cumple la fuerza de cada sinapsis.
              en: That is a **weighted sum**, and each factor is a **weight**. In a nerve cell, the strength of each synapse plays that part.
            next: inhibit
      - id: plain-sum
        ask:
          es: La bomba A marca vibración $4$ y ruido $1$. La bomba B, vibración $1$ y ruido $4$. ¿Cuál obtiene más puntaje con tu suma?
          en: Pump A reads vibration $4$ and noise $1$. Pump B reads vibration $1$ and noise $4$. Which scores higher on your sum?
        replies:
          - text: {es: Empatan., en: They tie.}
            response:
              es: Las dos dan $5$, aunque A preocupa mucho más. La suma no sabe qué sensor es el confiable.
              en: Both give $5$, though A is much more worrying. The sum has no idea which sensor to trust.
            next: combine
          - text: {es: 'La A, porque vibra más.', en: 'A, because it vibrates more.'}
            response:
              es: Eso es lo que querríamos. Pero calcula $4 + 1$ y $1 + 4$.
              en: That is what we would like. But work out $4 + 1$ and $1 + 4$.
            next: plain-sum
      - id: inhibit
        ask:
          es: Agregas un sensor de refrigerante. Cuanto más refrigerante circula, *menor* debe ser el puntaje. ¿Qué peso le das?
          en: You add a coolant sensor. The more coolant flows, the *lower* the score should be. What weight do you give it?
        replies:
          - text: {es: 'Uno positivo, pero muy pequeño.', en: 'A positive one, but very small.'}
            response: {es: Veamos hacia dónde mueve el puntaje., en: Let’s see which way that moves the score.}
            next: small-weight
          - text: {es: Cero., en: Zero.}
            response: {es: Veamos qué efecto tendría entonces el refrigerante., en: Let’s see what the coolant would do then.}
            next: small-weight
          - text: {es: Uno negativo., en: A negative one.}
            response:
              es: Sí. Un peso negativo resta, igual que una sinapsis **inhibidora** aleja a la célula del disparo.
              en: Yes. A negative weight subtracts, just as an **inhibitory** synapse holds a cell back from firing.
            next: bias
      - id: small-weight
        ask:
          es: El caudal de refrigerante sube de $0$ a $10$. Prueba con peso $0.1$ y con peso $0$. ¿Baja el puntaje en algún caso?
          en: The coolant flow rises from $0$ to $10$. Try a weight of $0.1$, then a weight of $0$. Does the score fall either time?
        replies:
          - text: {es: 'Sí, baja un poco con los dos pesos.', en: 'Yes, it falls a little with both weights.'}
            response:
              es: El aporte pasa de $0$ a $0.1 \cdot 10$ en un caso y a $0 \cdot 10$ en el otro. ¿Alguno es negativo?
              en: The contribution goes from $0$ to $0.1 \cdot 10$ in one case and to $0 \cdot 10$ in the other. Is either negative?
            next: small-weight
          - text: {es: 'No: sube o se queda igual.', en: 'No: it rises or stays put.'}
            response:
              es: Exacto. El tamaño del peso dice *cuánto* influye la entrada; falta decidir *hacia dónde*.
              en: Exactly. The size of a weight says *how much* an input matters; something else must say *which way*.
            next: inhibit
      - id: bias
        ask:
          es: La alarma debe sonar cuando la suma llegue a $3$, pero tu circuito solo detecta si un número es mayor o igual que cero. ¿Qué constante le agregas a la suma?
          en: The alarm should sound when the sum reaches $3$, but your circuit can only tell whether a number is zero or more. What constant do you add to the sum?
        replies:
          - text: {es: $-3$, en: $-3$}
            response:
              es: Así es. Esa constante es el **sesgo**, el umbral con el signo cambiado. La suma con el sesgo incluido es la **entrada neta** $v$.
              en: Right. That constant is the **bias**, the threshold with its sign changed. The sum with the bias included is the **net input** $v$.
            next: graded
          - text: {es: $+3$, en: $+3$}
            response: {es: Probémoslo con una bomba en perfecto estado., en: Let’s try that on a pump in perfect health.}
            next: healthy-pump
      - id: healthy-pump
        ask:
          es: Todos los sensores marcan $0$, así que la suma es $0$. Le agregas $3$ y comparas con cero. ¿Qué hace la alarma?
          en: Every sensor reads $0$, so the sum is $0$. You add $3$ and compare with zero. What does the alarm do?
        replies:
          - text: {es: Se queda en silencio., en: It stays silent.}
            response:
              es: El circuito no ve los sensores, solo el total, $0 + 3$. ¿Es mayor o igual que cero?
              en: The circuit never sees the sensors, only the total, $0 + 3$. Is that zero or more?
            next: healthy-pump
          - text: {es: Suena., en: It sounds.}
            response:
              es: Suena sin motivo. Sumar $3$ le da ventaja a la alarma, y tú querías exigirle más.
              en: It sounds for no reason. Adding $3$ gives the alarm a head start, when you wanted a hurdle.
            next: bias
      - id: graded
        ask:
          es: La alarma responde $1$ tanto con $v = 0.1$ como con $v = 8$. El operador prefiere un índice entre $0$ y $1$ que distinga los dos casos. ¿Qué le muestras?
          en: The alarm answers $1$ for $v = 0.1$ and for $v = 8$ alike. The operator would rather have an index between $0$ and $1$ that tells them apart. What do you show?
        replies:
          - text: {es: 'El valor de $v$ dividido entre $10$, para achicarlo.', en: 'The value of $v$ divided by $10$, to scale it down.'}
            response: {es: 'Sirve para esos dos valores. ¿Y para otros?', en: 'That works for those two values. What about others?'}
            next: unbounded
          - text: {es: '$v$ pasada por una curva en S.', en: '$v$ passed through an S-shaped curve.'}
            response:
              es: Esa es la **sigmoide**, que da $0.52$ y $0.9997$. La regla que convierte $v$ en la salida se llama **función de activación**.
              en: That is the **sigmoid**, which gives $0.52$ and $0.9997$. The rule that turns $v$ into the output is called the **activation function**.
            next: learn
      - id: unbounded
        ask:
          es: Un día $v = 25$ y otro día $v = -4$. ¿Queda tu índice entre $0$ y $1$?
          en: One day $v = 25$, and another day $v = -4$. Does your index stay between $0$ and $1$?
        replies:
          - text: {es: 'No, se sale por ambos lados.', en: 'No, it escapes at both ends.'}
            response:
              es: Da $2.5$ y $-0.4$. Ninguna recta inclinada cabe entre dos límites; la función tiene que aplanarse en los extremos.
              en: It gives $2.5$ and $-0.4$. No sloping line fits between two limits; the function has to flatten at its ends.
            next: graded
          - text: {es: Quedaría si dividiera entre un número mayor., en: It would if I divided by a larger number.}
            response:
              es: Divide $-4$ entre $100$, o entre $1000$. ¿Deja de ser negativo?
              en: Divide $-4$ by $100$, or by $1000$. Does it stop being negative?
            next: unbounded
      - id: learn
        ask:
          es: Después de un mes descubres que casi todas las falsas alarmas se debieron al ruido de los camiones. ¿Qué debe cambiar para que la alarma aprenda de esa experiencia?
          en: After a month you find that nearly every false alarm came from the noise of passing trucks. What has to change for the alarm to learn from that?
        replies:
          - text: {es: La entrada que viene del sensor de ruido., en: The input that comes from the noise sensor.}
            response: {es: Pensemos quién decide ese valor., en: Let’s think about who sets that value.}
            next: tomorrow
          - text: {es: El peso del sensor de ruido., en: The weight of the noise sensor.}
            response:
              es: Eso es. Armaste una neurona artificial, $y = \varphi(\sum_i w_i x_i + b)$, y encontraste dónde guarda lo que sabe, en sus pesos y su sesgo.
              en: That’s it. You have built an artificial neuron, $y = \varphi(\sum_i w_i x_i + b)$, and found where it keeps what it knows, in its weights and bias.
      - id: tomorrow
        ask:
          es: Hoy corriges a mano la lectura de ruido. Mañana pasa otro camión. ¿Qué queda de tu corrección?
          en: Today you correct the noise reading by hand. Tomorrow another truck goes by. What is left of your correction?
        replies:
          - text: {es: La alarma la recuerda y la repite., en: The alarm remembers it and repeats it.}
            response:
              es: ¿Dónde la guardaría? Cada lectura nueva reemplaza a la anterior.
              en: Where would it keep it? Each new reading replaces the last.
            next: tomorrow
          - text: {es: 'Nada: llega una lectura nueva.', en: 'Nothing: a new reading arrives.'}
            response:
              es: Las entradas las pone el mundo. Lo aprendido tiene que quedar en algo que dure de una lectura a otra.
              en: The world sets the inputs. Whatever is learnt must live in something that lasts from one reading to the next.
            next: learn
  - id: lab
    type: lab
    lab: neuron
    preset: {kind: neuron, inputs: [1, 2, -2], weights: [1.5, 0.5, -1], bias: -0.5, activation: sigmoid, bipolar: false}
    predict:
      ask:
        es: La tercera entrada, su peso y el sesgo son negativos. ¿Cerca de qué valor quedará la salida?
        en: The third input, its weight and the bias are all negative. Roughly what will the output be?
      options:
        - text: {es: Cerca de $0$, en: Close to $0$}
          response:
            es: Hay tres signos menos, pero dos se cancelan, pues $(-1) \cdot (-2) = 2$. Queda $v = 4$ y la salida es $0.982$.
            en: There are three minus signs, but two cancel, since $(-1) \cdot (-2) = 2$. That leaves $v = 4$ and an output of $0.982$.
        - text: {es: Cerca de $0.5$, en: Close to $0.5$}
          response:
            es: Así sería si la tercera entrada restara $2$. Pero $(-1) \cdot (-2)$ *suma* $2$, de modo que $v = 4$ y la salida es $0.982$.
            en: It would be, if the third input took away $2$. But $(-1) \cdot (-2)$ *adds* $2$, so $v = 4$ and the output is $0.982$.
        - text: {es: Cerca de $1$, en: Close to $1$}
          response:
            es: Así es. Los tres productos son positivos, $v = 1.5 + 1 + 2 - 0.5 = 4$, y la sigmoide da $0.982$.
            en: Yes. All three products are positive, $v = 1.5 + 1 + 2 - 0.5 = 4$, and the sigmoid gives $0.982$.
        - text: {es: Cerca de $4$, en: Close to $4$}
          response:
            es: $4$ es la entrada neta. La sigmoide la comprime entre $0$ y $1$, y la salida es $0.982$.
            en: $4$ is the net input. The sigmoid squeezes it between $0$ and $1$, and the output is $0.982$.
    goal:
      text:
        es: Deja a la neurona indecisa, con la salida entre $0.49$ y $0.51$, cambiando **solo los pesos**. Conserva las entradas, el sesgo y la sigmoide binaria.
        en: Leave the neuron undecided, with an output between $0.49$ and $0.51$, by changing **only the weights**. Keep the inputs, the bias and the binary sigmoid.
      hint:
        es: Busca en la curva qué entrada neta da $0.5$. Luego recuerda que subir un peso en $1$ cambia $v$ tanto como valga su entrada.
        en: Find on the curve which net input gives $0.5$. Then remember that raising a weight by $1$ changes $v$ by the value of its input.
      conditions:
        - {value: summary.output, at_least: 0.49, at_most: 0.51}
        - {value: spec.inputs, equals: [1, 2, -2]}
        - {value: spec.bias, equals: -0.5}
        - {value: spec.activation, equals: sigmoid}
        - {value: spec.bipolar, equals: false}
      solution: {weights: [1.5, 0.5, 1]}
    explain:
      es: ¿Cuánto tuvo que valer la entrada neta? ¿Por qué la salida casi no se movía al principio, y cerca de la meta cambiaba tan rápido?
      en: What did the net input have to be? Why did the output barely move at first, yet change so quickly near the goal?
    explanation:
      es: La sigmoide vale $0.5$ en $v = 0$, así que los productos deben sumar $0.5$ para cancelar el sesgo. Hay infinitas maneras; una es subir $w_3$ de $-1$ a $1$. Al principio la neurona estaba **saturada**. Bajar $v$ de $4$ a $3$ solo lleva la salida de $0.982$ a $0.953$, mientras que bajarla de $1$ a $0$ la lleva de $0.731$ a $0.5$. Una neurona es más sensible a sus pesos cuando está indecisa.
      en: The sigmoid is $0.5$ at $v = 0$, so the products must add up to $0.5$ to cancel the bias. There are endless ways to do it; one is to raise $w_3$ from $-1$ to $1$. At first the neuron was **saturated**. Lowering $v$ from $4$ to $3$ only takes the output from $0.982$ to $0.953$, while lowering it from $1$ to $0$ takes it from $0.731$ to $0.5$. A neuron is most sensitive to its weights when it is undecided.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
