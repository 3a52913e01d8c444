id: multilayer
number: 8
title: {es: Redes multicapa, en: Multilayer networks}
summary:
  es: Cómo unas neuronas que solo trazan rectas llegan, en capas, a dibujar cualquier frontera.
  en: How neurons that only draw straight lines come, in layers, to draw any boundary.
minutes: 50
goals:
  - {es: Contar los pesos y sesgos de una red., en: Count the weights and biases of a network.}
  - {es: 'Calcular su salida, capa por capa.', en: 'Work out its output, layer by layer.'}
  - es: Explicar qué aporta cada unidad oculta y por qué debe ser no lineal.
    en: Explain what each hidden unit contributes, and why it must be non-linear.
skills:
  - id: count-weights
    title: {es: Contar pesos y sesgos, en: Counting weights and biases}
    requires: [weighted-sum]
  - id: forward-pass
    title: {es: Propagación hacia adelante, en: The forward pass}
    requires: [weighted-sum, activation]
  - id: nonlinearity
    title: {es: Unidades ocultas no lineales, en: Non-linear hidden units}
    requires: [forward-pass, hidden-layer-need]
blocks:
  - {id: overview, type: overview}
  - {id: layers, type: principle}
  - id: layers-figure
    type: figure
    beside: layers
    alt:
      es: Tres entradas se conectan con cada una de cuatro unidades ocultas, y estas, con cada una de dos salidas.
      en: Three inputs connect to each of four hidden units, and those to each of two outputs.
    picture:
      name: network
      props:
        layers:
          - [x₁, x₂, x₃]
          - [h₁, h₂, h₃, h₄]
          - [y₁, y₂]
        titles:
          - {es: Entradas, en: Inputs}
          - {es: Capa oculta, en: Hidden layer}
          - {es: Salidas, en: Outputs}
  - {id: nonlinear, type: principle}
  - id: nonlinear-figure
    type: figure
    beside: nonlinear
    alt:
      es: Dos lunas entrelazadas. Con la identidad, la frontera es una recta que corta la punta de ambas. Con la tangente hiperbólica, serpentea entre ellas y las separa.
      en: Two interlocking moons. With the identity, the boundary is a straight line that cuts the tip off both. With tanh it winds between them and separates them.
    picture:
      name: side-by-side
      props:
        pictures:
          - name: boundary
            props: {run: straight}
            caption: {es: Identidad, en: Identity}
          - name: boundary
            props: {run: bent}
            caption: {es: Tangente hiperbólica, en: Tanh}
    runs:
      straight: {kind: backprop, dataset: moons, hidden: [4], activation: identity, scaling: none, learning_rate: 0.05, momentum: 0.5, train_fraction: 1, target_mse: 0.004, snapshots: 1, seed: 3}
      bent: {kind: backprop, dataset: moons, hidden: [4], activation: tanh, scaling: none, learning_rate: 0.05, momentum: 0.5, train_fraction: 1, target_mse: 0.004, snapshots: 1, seed: 3}
  - id: units-figure
    type: figure
    beside: nonlinear
    alt:
      es: Cada una de las tres unidades ocultas parte el plano con una recta en otra dirección. La salida muestra un triángulo redondeado, que encierra el disco de puntos y deja fuera el anillo.
      en: Each of the three hidden units splits the plane with a line in a different direction. The output shows a rounded triangle, which encloses the disc of points and leaves out the ring.
    picture:
      name: side-by-side
      props:
        pictures:
          - {name: unit-maps}
          - {name: boundary}
    runs:
      disc: {kind: backprop, dataset: circle, hidden: [3], activation: tanh, scaling: none, learning_rate: 0.1, momentum: 0.5, train_fraction: 1, target_mse: 0.004, snapshots: 1, seed: 3}
  - {id: flotation, type: case}
  - id: flotation-figure
    type: figure
    beside: flotation
    alt:
      es: Las dos unidades ocultas dan curvas en forma de S, una con el cambio a la izquierda del centro y otra a la derecha. La salida es un pico que sigue los puntos.
      en: The two hidden units give S-shaped curves, one turning left of the centre and one right of it. The output is a bump that follows the points.
    picture:
      name: side-by-side
      props:
        pictures:
          - {name: unit-maps}
          - {name: fit}
    runs:
      bump: {kind: backprop, dataset: bump, hidden: [2], activation: sigmoid, scaling: none, learning_rate: 0.2, momentum: 0.5, train_fraction: 1, target_mse: 0.001, snapshots: 1, seed: 3, max_epochs: 4000, initial_range: 3}
  - {id: bearing, type: worked}
  - id: bearing-figure
    type: figure
    beside: bearing
    alt:
      es: La red 2-2-1 con los pesos de la tabla. Las entradas 0,8 y 0,4 dan las salidas ocultas 0,73 y 0,38, y la salida final 0,72.
      en: The 2-2-1 network with the weights of the table. Inputs 0.8 and 0.4 give hidden outputs 0.73 and 0.38, and a final output of 0.72.
    picture:
      name: network
      props:
        layers:
          - - {label: x₁, value: 0.8}
            - {label: x₂, value: 0.4}
          - - {label: h₁, value: 0.73, bias: -0.2}
            - {label: h₂, value: 0.38, bias: -0.9}
          - - {label: y, value: 0.72, bias: -0.5}
        weights: [[[2, -1], [-1, 3]], [[3, -2]]]
  - id: dialogue
    type: dialogue
    turns:
      - id: one
        ask:
          es: Empecemos por lo más barato, una sola neurona sigmoide que acepta la pieza si $y > 0.5$. ¿Puede servir?
          en: Start with the cheapest thing, one sigmoid neuron that accepts a part when $y > 0.5$. Can it do the job?
        replies:
          - text: {es: 'Sí, porque la sigmoide es curva.', en: 'Yes, because the sigmoid is curved.'}
            response: {es: Veamos dónde queda esa curva., en: Let’s see where that curve ends up.}
            next: half
          - text: {es: 'No: su frontera es una recta.', en: 'No: its boundary is a straight line.'}
            response:
              es: Así es. Con una recta, siempre quedan piezas malas del lado de las buenas.
              en: Right. A line always leaves bad parts on the good side.
            next: fence
          - text: {es: 'Sí, si se entrena el tiempo suficiente.', en: 'Yes, if it trains for long enough.'}
            response:
              es: Entrenar solo cambia los pesos. Veamos qué pueden dar.
              en: Training only changes the weights. Let’s see what they can give.
            next: half
      - id: half
        ask:
          es: La sigmoide vale $0.5$ cuando $v = 0$. ¿Qué figura forman los puntos con $w_1 x_1 + w_2 x_2 + b = 0$?
          en: The sigmoid is $0.5$ when $v = 0$. What shape do the points with $w_1 x_1 + w_2 x_2 + b = 0$ make?
        replies:
          - text: {es: Una curva en S., en: An S-shaped curve.}
            response:
              es: Prueba con $x_1 + x_2 - 1 = 0$ y despeja $x_2$.
              en: Try $x_1 + x_2 - 1 = 0$ and solve for $x_2$.
            next: half
          - text: {es: Una recta., en: A straight line.}
            response:
              es: La sigmoide suaviza el paso de un lado al otro, pero no dobla la frontera.
              en: The sigmoid softens the step from one side to the other, but does not bend the boundary.
            next: one
      - id: fence
        ask:
          es: Usemos varias neuronas, cada una con su recta, como tramos de una cerca. ¿Cuántas hacen falta, como mínimo, para encerrar la nube?
          en: Use several neurons, each with its line, like lengths of fence. What is the fewest that can enclose the cloud?
        replies:
          - text: {es: 'Dos, una por entrada.', en: 'Two, one for each input.'}
            response: {es: Dibújalas., en: Draw them.}
            next: two
          - text: {es: Tres., en: Three.}
            response:
              es: Un triángulo. Esas tres neuronas serán la capa oculta.
              en: A triangle. Those three neurons will be the hidden layer.
            next: listen
          - text: {es: Una por cada pieza buena., en: One for each good part.}
            response: {es: Pensemos qué pasa al llegar más piezas., en: Think about what happens as more parts arrive.}
            next: more
      - id: two
        ask:
          es: Dos rectas se cruzan o son paralelas. ¿Alguna de las zonas que forman queda cerrada?
          en: Two lines either cross or run parallel. Is any of the regions they make closed?
        replies:
          - text: {es: La que queda entre las dos., en: The one between the two.}
            response: {es: 'Camina por esa franja, a lo largo. ¿Qué te detiene?', en: 'Walk along that strip. What stops you?'}
            next: two
          - text: {es: Ninguna., en: None of them.}
            response: {es: Por el lado abierto entrarían piezas malas., en: Bad parts would get in through the open side.}
            next: fence
      - id: more
        ask:
          es: Ya tienes la cerca, y llegan mil piezas buenas más, todas dentro. ¿Necesitas más tramos?
          en: The fence is up, and a thousand more good parts arrive, all inside it. Do you need more lengths?
        replies:
          - text: {es: 'No, la forma es la misma.', en: 'No, the shape is the same.'}
            response:
              es: El número de unidades depende de la forma de la frontera.
              en: The number of units depends on the shape of the boundary.
            next: fence
          - text: {es: 'Sí, mil más.', en: 'Yes, a thousand more.'}
            response:
              es: ¿Cuál de esas piezas clasificaría mal la cerca que ya tienes?
              en: Which of those parts would your present fence get wrong?
            next: more
      - id: listen
        ask:
          es: Cada unidad oculta da casi $1$ del lado bueno de su recta y casi $0$ del otro. Falta la neurona que decide. ¿Qué debe recibir?
          en: Each hidden unit gives nearly $1$ on the good side of its line and nearly $0$ on the other. We still need the neuron that decides. What should it receive?
        replies:
          - text: {es: Las tres salidas ocultas., en: The three hidden outputs.}
            response:
              es: Y le basta comprobar si $h_1 + h_2 + h_3 > 2.5$. Calcular así, capa por capa, es la propagación hacia adelante.
              en: And it need only check whether $h_1 + h_2 + h_3 > 2.5$. Computing this way, layer by layer, is the forward pass.
            next: count
          - text: {es: Las dos desviaciones medidas., en: The two measured offsets.}
            response: {es: Mira qué neurona sería esa., en: Look at what neuron that would be.}
            next: alone
      - id: alone
        ask:
          es: Si solo recibe $x_1$ y $x_2$, ¿en qué se distingue de la neurona con la que empezamos?
          en: If it only receives $x_1$ and $x_2$, how does it differ from the neuron we began with?
        replies:
          - text: {es: Ahora tiene tres ayudantes., en: It now has three assistants.}
            response: {es: '¿Por qué conexión le llega lo que calculan?', en: 'Along which wire does their work reach it?'}
            next: alone
          - text: {es: En nada., en: It doesn’t.}
            response:
              es: Para aprovechar la cerca, tiene que escuchar a quienes la forman.
              en: To use the fence, it has to listen to the units that make it.
            next: listen
      - id: count
        ask:
          es: Tenemos una red 2-3-1. ¿Cuántos números hay que ajustar, entre pesos y sesgos?
          en: We have a 2-3-1 network. How many numbers need adjusting, weights and biases together?
        replies:
          - text: {es: $6$, en: $6$}
            response:
              es: Esos son los círculos del dibujo. Miremos uno por dentro.
              en: Those are the circles in the drawing. Look inside one.
            next: inside
          - text: {es: $9$, en: $9$}
            response:
              es: Esas son las conexiones. Miremos una unidad por dentro.
              en: Those are the wires. Look inside one unit.
            next: inside
          - text: {es: $13$, en: $13$}
            response:
              es: Tres por cada unidad oculta y cuatro en la salida. En general, $m\,(n + 1)$ por capa.
              en: Three for each hidden unit and four for the output. In general, $m\,(n + 1)$ a layer.
            next: linear
      - id: inside
        ask:
          es: Una unidad oculta calcula $w_1 x_1 + w_2 x_2 + b$. ¿Cuántos números ajustables tiene?
          en: A hidden unit computes $w_1 x_1 + w_2 x_2 + b$. How many adjustable numbers has it?
        replies:
          - text: {es: Dos., en: Two.}
            response:
              es: Sin ajustar $b$, todos los tramos pasarían por el origen, en plena nube.
              en: Without adjusting $b$, every length of fence would run through the origin, right across the cloud.
            next: inside
          - text: {es: Tres., en: Three.}
            response:
              es: Un peso por conexión que llega, más el sesgo. Haz lo mismo con las demás.
              en: A weight for each incoming wire, plus the bias. Do the same for the rest.
            next: count
      - id: linear
        ask:
          es: Para ahorrar cálculo, alguien quita la sigmoide de las unidades ocultas y pone treinta en vez de tres. ¿Qué frontera queda?
          en: To save on computing, someone removes the hidden units’ sigmoid and uses thirty of them instead of three. What boundary is left?
        replies:
          - text: {es: Un polígono de treinta lados., en: A polygon with thirty sides.}
            response: {es: Probemos con dos., en: Try it with two.}
            next: add
          - text: {es: Una sola recta., en: One straight line.}
            response:
              es: Una suma de funciones lineales es lineal. Las capas solo aportan algo si entre ellas hay una activación no lineal.
              en: A sum of linear functions is linear. Layers only add something when a non-linear activation stands between them.
          - text: {es: El mismo triángulo., en: The same triangle.}
            response: {es: Probemos con dos unidades., en: Try it with two units.}
            next: add
      - id: add
        ask:
          es: Sean $h_1 = x_1 + x_2$ y $h_2 = 2x_1 - 3x_2$. La salida mira el signo de $h_1 + h_2$. ¿Dónde cambia ese signo?
          en: Let $h_1 = x_1 + x_2$ and $h_2 = 2x_1 - 3x_2$. The output looks at the sign of $h_1 + h_2$. Where does that sign change?
        replies:
          - text: {es: En $3x_1 - 2x_2 = 0$., en: At $3x_1 - 2x_2 = 0$.}
            response:
              es: Las dos rectas se fundieron en una. Con treinta pasa igual.
              en: The two lines have merged into one. Thirty do the same.
            next: linear
          - text: {es: En $h_1 = 0$ y en $h_2 = 0$., en: At $h_1 = 0$ and at $h_2 = 0$.}
            response:
              es: En el punto $(1;\ {-1})$, $h_1 = 0$, pero la suma vale $5$. Súmalas primero.
              en: At the point $(1,\ {-1})$, $h_1 = 0$, yet the sum is $5$. Add them first.
            next: add
  - id: lab
    type: lab
    lab: multilayer
    preset:
      kind: backprop
      dataset: circle
      hidden: [6, 6]
      activation: identity
      scaling: none
      learning_rate: 0.1
      momentum: 0.5
      train_fraction: 0.7
      target_mse: 0.004
      max_epochs: 1000
      snapshots: 32
      seed: 3
      probe: [0.5, 0.25]
    predict:
      ask:
        es: Después de mil épocas, ¿qué frontera habrá trazado esta red?
        en: After a thousand epochs, what boundary will this network have drawn?
      options:
        - text: {es: Una curva cerrada alrededor del disco, en: A closed curve around the disc}
          response:
            es: Para eso necesita unidades que se saturen. Con la identidad, sus 67 parámetros se reducen a una sola recta.
            en: That takes units that level off. With the identity, its 67 parameters come down to one straight line.
        - text: {es: Un polígono de seis lados, en: A polygon with six sides}
          response:
            es: Hay seis rectas en la primera capa, pero sin una activación no lineal se funden en una al sumarse.
            en: There are six lines in the first layer, but with no non-linear activation they merge into one when added.
        - text: {es: 'Una recta, como mucho', en: 'A straight line, at most'}
          response:
            es: Así es. Cada cuadrito es un plano inclinado, y una suma de planos es otro plano.
            en: Yes. Every small square is a tilted plane, and a sum of planes is another plane.
    goal:
      text:
        es: Clasifica bien al menos el 95 % de los puntos de validación con **13 pesos y sesgos o menos**. Conserva los datos, sin ruido, y la fracción para entrenar.
        en: Put at least 95% of the validation points in the right class with **13 weights and biases or fewer**. Keep the data, with no noise, and the share for training.
      hint:
        es: Primero cambia la activación. Luego piensa cuántas rectas hacen falta para encerrar una zona, y quita todo lo demás.
        en: Change the activation first. Then ask how many lines it takes to enclose a region, and remove everything else.
      conditions:
        - {value: summary.validation_accuracy, at_least: 0.95}
        - {value: summary.weights, at_most: 13}
        - {value: spec.dataset, equals: circle}
        - {value: spec.noise, at_most: 0}
        - {value: spec.train_fraction, equals: 0.7}
      solution: {hidden: [3], activation: tanh}
    explain:
      es: '¿Por qué 13 parámetros lograron lo que no pudieron 67? Prueba también con dos unidades ocultas: ¿qué le falta a esa frontera?'
      en: 'Why did 13 parameters do what 67 could not? Try two hidden units as well: what is that boundary missing?'
    explanation:
      es: Con la identidad, las capas se funden en una suma ponderada y la frontera es recta. Con una activación no lineal, cada unidad oculta aporta un lado. Dos lados forman una franja o una cuña, abierta por algún extremo; tres ya cierran un triángulo de esquinas redondeadas. Esa red 2-3-1 tiene $3 \cdot 3 + 4 = 13$ parámetros.
      en: With the identity, the layers merge into one weighted sum and the boundary is straight. With a non-linear activation, each hidden unit supplies one side. Two sides make a strip or a wedge, open at some end; three close a triangle with rounded corners. That 2-3-1 network has $3 \cdot 3 + 4 = 13$ parameters.
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
