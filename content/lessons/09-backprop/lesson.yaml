id: backprop
number: 9
title: {es: Retropropagación, en: Backpropagation}
summary:
  es: Cómo se reparte el error entre las unidades ocultas, y cómo se corrige cada peso.
  en: How the error is shared out among the hidden units, and how each weight is corrected.
minutes: 60
goals:
  - es: Calcular el delta de una unidad de salida y el de una oculta.
    en: Compute the delta of an output unit and of a hidden one.
  - {es: 'Actualizar un peso, con momento y sin él.', en: 'Update a weight, with momentum and without.'}
  - {es: Reconocer por qué se atasca un entrenamiento., en: Recognise why training gets stuck.}
skills:
  - id: output-delta
    title: {es: El delta de salida, en: The output delta}
    requires: [forward-pass, delta-update]
  - id: hidden-delta
    title: {es: Los deltas ocultos, en: Hidden deltas}
    requires: [output-delta, chain-rule]
  - id: backprop-update
    title: {es: Actualización y momento, en: Updates and momentum}
    requires: [hidden-delta, learning-rate]
blocks:
  - {id: overview, type: overview}
  - {id: deltas, type: principle}
  - id: deltas-figure
    type: figure
    beside: deltas
    alt:
      es: 'Una red 2-2-1, dos veces. En la ida, las flechas van hacia la salida, que queda por debajo de 1. En la vuelta salen de ella: su delta es positivo, el de la unidad oculta con peso positivo también, y el de la otra es negativo.'
      en: 'A 2-2-1 network, twice. Going forward, the arrows run to the output, which falls short of 1. Going back they leave it: its delta is positive, so is that of the hidden unit with a positive weight, and the other’s is negative.'
    picture:
      name: side-by-side
      props:
        least: 290
        pictures:
          - name: presentation
            props: {update: 1, stage: 2}
            caption: {es: 'Ida: las salidas', en: 'Forward: the outputs'}
          - name: presentation
            props: {update: 1, stage: 4}
            caption: {es: 'Vuelta: los deltas', en: 'Back: the deltas'}
    runs:
      start: {kind: backprop, dataset: xor, hidden: [2], scaling: none, learning_rate: 0.5, momentum: 0, order: sequential, train_fraction: 1, target_mse: 0.01, max_epochs: 1, snapshots: 32, seed: 2, walk_after: 0}
  - {id: training, type: principle}
  - id: training-figure
    type: figure
    beside: training
    alt:
      es: Dos curvas de error parten de cerca de 0,25, pasan por un tramo plano y caen a 0,01. Con momento, la caída termina hacia la época 260; sin él, hacia la 1200.
      en: Two error curves start near 0.25, cross a flat stretch and drop to 0.01. With momentum the drop ends near epoch 260, and without it near epoch 1,200.
    picture:
      name: curves
      props:
        series:
          - {run: plain, y: train_mse, label: β = 0}
          - {run: pushed, y: train_mse, label: {es: 'β = 0,8', en: β = 0.8}}
        names:
          - {es: Época, en: Epoch}
          - {es: Error cuadrático medio, en: Mean squared error}
        dots: false
    runs:
      plain: {kind: backprop, dataset: xor, hidden: [2], scaling: none, learning_rate: 0.5, momentum: 0, order: sequential, train_fraction: 1, target_mse: 0.01, max_epochs: 3000, snapshots: 32, seed: 2}
      pushed: {kind: backprop, dataset: xor, hidden: [2], scaling: none, learning_rate: 0.5, momentum: 0.8, order: sequential, train_fraction: 1, target_mse: 0.01, max_epochs: 3000, snapshots: 32, seed: 2}
  - {id: dryers, type: case}
  - id: dryers-figure
    type: figure
    beside: dryers
    alt:
      es: 'Dos flechas vuelven a la válvula: una desde el secador A, con error +3 e influencia 0,5, y otra desde el B, con error −2 e influencia 2.'
      en: 'Two arrows return to the valve: one from dryer A, with error +3 and influence 0.5, and one from B, with error −2 and influence 2.'
    picture:
      name: network
      props:
        layers:
          - - {label: h, note: {es: válvula, en: valve}}
          - - {label: A, note: e = +3}
            - {label: B, note: e = −2}
        weights: [[[0.5], [2]]]
        focus: 0
        backward: true
  - {id: alarm, type: worked}
  - id: alarm-figure
    type: figure
    beside: alarm
    alt:
      es: El delta de la salida, −0,145, vuelve por los pesos 3 y −2 y da los deltas ocultos −0,086 y 0,068.
      en: The output’s delta, −0.145, goes back through the weights 3 and −2 to give hidden deltas of −0.086 and 0.068.
    picture:
      name: network
      props:
        layers:
          - - {label: x₁, value: 0.8}
            - {label: x₂, value: 0.4}
          - - {label: h₁, value: 0.73, note: {es: 'δ = −0,086', en: δ = −0.086}}
            - {label: h₂, value: 0.38, note: {es: 'δ = 0,068', en: δ = 0.068}}
          - - {label: y, value: 0.72, note: {es: 'δ = −0,145', en: δ = −0.145}}
        weights: [[[2, -1], [-1, 3]], [[3, -2]]]
        focus: 1
        backward: true
  - id: dialogue
    type: dialogue
    turns:
      - id: slope
        ask:
          es: Queremos subir la entrada neta de la salida. El error es $0.7$. ¿Qué más necesitas para saber cuánto rinde un pequeño empujón?
          en: We want to raise the output’s net input. The error is $0.7$. What else do you need, to know how much a small push achieves?
        replies:
          - text: {es: 'Nada más: el error lo dice todo.', en: 'Nothing more: the error says it all.'}
            response: {es: Comparemos dos empujones iguales., en: Compare two equal pushes.}
            next: flat
          - text: {es: La pendiente de la sigmoide., en: The slope of the sigmoid.}
            response:
              es: Aquí vale $0.3 \cdot 0.7 = 0.21$. Error por pendiente, $0.147$, es el **delta** de la salida.
              en: Here it is $0.3 \cdot 0.7 = 0.21$. Error times slope, $0.147$, is the output’s **delta**.
            next: sign
      - id: flat
        ask:
          es: Subir $v$ de $0$ a $1$ lleva la salida de $0.50$ a $0.73$. Subirla de $-7$ a $-6$, de $0.001$ a $0.002$. ¿Rinden lo mismo?
          en: Raising $v$ from $0$ to $1$ takes the output from $0.50$ to $0.73$. From $-7$ to $-6$, it goes from $0.001$ to $0.002$. Do they achieve the same?
        replies:
          - text: {es: 'Sí: en ambos $v$ subió $1$.', en: 'Yes: $v$ rose by $1$ in both.'}
            response:
              es: El error se mide en la salida. ¿Cuánto subió ella en cada caso?
              en: The error is measured at the output. How far did that rise each time?
            next: flat
          - text: {es: 'No: depende del tramo.', en: 'No: it depends where you are.'}
            response:
              es: Donde la curva es plana, el empujón apenas se nota.
              en: Where the curve is flat, a push barely shows.
            next: slope
      - id: sign
        ask:
          es: Una unidad oculta llega a esa salida con peso $-2$. ¿Qué le conviene hacer?
          en: A hidden unit reaches that output through a weight of $-2$. What should it do?
        replies:
          - text: {es: Acercarse a $d = 1$., en: Move towards $d = 1$.}
            response: {es: Veamos qué lograría., en: See what that would do.}
            next: inhibit
          - text: {es: No se puede saber sin su salida deseada., en: 'No telling, without its desired output.'}
            response: {es: Podemos probar a moverla., en: We can try moving it.}
            next: inhibit
          - text: {es: Bajar su salida., en: Lower its output.}
            response:
              es: 'El reclamo le llega multiplicado por el peso: $0.147 \cdot (-2)$, negativo.'
              en: 'The complaint reaches it multiplied by the weight: $0.147 \cdot (-2)$, which is negative.'
            next: paths
      - id: inhibit
        ask:
          es: Si pasa de $0.5$ a $1$, su aporte pasa de $-1$ a $-2$. ¿Qué hace la salida de la red?
          en: If it goes from $0.5$ to $1$, its contribution goes from $-1$ to $-2$. What does the network’s output do?
        replies:
          - text: {es: Sube hacia $1$., en: It rises towards $1$.}
            response:
              es: Su entrada neta acaba de bajar en $1$, y la sigmoide es creciente.
              en: Its net input has just fallen by $1$, and the sigmoid is increasing.
            next: inhibit
          - text: {es: 'Baja, y el error crece.', en: 'It falls, and the error grows.'}
            response:
              es: La $d$ es para la salida. Una unidad oculta se guía por su efecto en ella.
              en: The $d$ is for the output. A hidden unit goes by its effect on that.
            next: sign
      - id: paths
        ask:
          es: Supón que esa unidad alimenta dos salidas. De una le vuelve $-0.3$ y de la otra, $+0.1$. ¿Con qué se queda?
          en: Suppose that unit feeds two outputs. It gets back $-0.3$ from one and $+0.1$ from the other. What does it go by?
        replies:
          - text: {es: 'Con la suma, $-0.2$.', en: 'The sum, $-0.2$.'}
            response:
              es: 'Y al multiplicarla por su propia pendiente obtiene su delta: $\delta_j = \varphi'' \sum_k \delta_k w_{kj}$.'
              en: 'And multiplying that by its own slope gives its delta: $\delta_j = \varphi^{\prime} \sum_k \delta_k w_{kj}$.'
            next: signal
          - text: {es: 'Con el más fuerte, $-0.3$.', en: 'The stronger, $-0.3$.'}
            response: {es: Piensa en el error total., en: Think of the total error.}
            next: total
          - text: {es: 'Con el promedio, $-0.1$.', en: 'The average, $-0.1$.'}
            response: {es: Piensa en el error total., en: Think of the total error.}
            next: total
      - id: total
        ask:
          es: El error total es la suma de los dos. Un cambio reduce uno en $3$ y aumenta el otro en $1$. ¿Cuánto baja el total?
          en: The total error is the sum of the two. A change cuts one by $3$ and raises the other by $1$. How far does the total fall?
        replies:
          - text: {es: $2$, en: $2$}
            response: {es: 'Cuentan los dos efectos, cada uno con su signo.', en: 'Both effects count, each with its sign.'}
            next: paths
          - text: {es: $3$, en: $3$}
            response: {es: '¿Y lo que empeoró la otra salida?', en: 'And what about the output that got worse?'}
            next: total
      - id: signal
        ask:
          es: A la unidad oculta llegan dos conexiones. Por una entró $x_1 = 0.9$ y por la otra, $x_2 = 0$. ¿Qué peso corriges?
          en: Two wires reach the hidden unit. One brought $x_1 = 0.9$ and the other $x_2 = 0$. Which weight do you correct?
        replies:
          - text: {es: Los dos por igual., en: Both alike.}
            response: {es: Prueba con el segundo., en: Try the second.}
            next: silent
          - text: {es: Solo el de $x_1$., en: Only that of $x_1$.}
            response:
              es: 'Cada peso responde por lo que transportó: $\Delta w = \eta\, \delta\, x$.'
              en: 'Each weight answers for what it carried: $\Delta w = \eta\, \delta\, x$.'
            next: order
          - text: {es: 'Solo el de $x_2$, que no aportó.', en: 'Only that of $x_2$, which gave nothing.'}
            response: {es: Prueba a cambiarlo., en: Try changing it.}
            next: silent
      - id: silent
        ask:
          es: Con $x_2 = 0$, triplicas $w_2$. ¿Cuánto cambia la entrada neta?
          en: With $x_2 = 0$, you triple $w_2$. How much does the net input change?
        replies:
          - text: {es: Se triplica., en: It triples.}
            response:
              es: Su aporte es $w_2 \cdot 0$, antes y después.
              en: Its contribution is $w_2 \cdot 0$, before and after.
            next: silent
          - text: {es: Nada., en: Not at all.}
            response: {es: Ese peso no intervino en este error., en: That weight had no part in this error.}
            next: signal
      - id: order
        ask:
          es: Ya tienes el delta de la salida. ¿Corriges sus pesos ahora, o calculas antes los deltas ocultos?
          en: You have the output’s delta. Do you correct its weights now, or work out the hidden deltas first?
        replies:
          - text: {es: 'Ahora, para usar pesos ya mejorados.', en: 'Now, so as to use better weights.'}
            response: {es: Piensa qué estamos repartiendo., en: Think about what we are sharing out.}
            next: which
          - text: {es: Primero todos los deltas., en: All the deltas first.}
            response:
              es: Ida, vuelta y, al final, los pesos. Acabas de reconstruir la retropropagación.
              en: Forward, back, and the weights last. You have just rebuilt backpropagation.
      - id: which
        ask:
          es: Estamos repartiendo el error de la respuesta $y = 0.3$. ¿Qué pesos la produjeron?
          en: We are sharing out the error of the answer $y = 0.3$. Which weights produced it?
        replies:
          - text: {es: Los corregidos., en: The corrected ones.}
            response:
              es: Esos aún no existían cuando la red respondió.
              en: Those did not exist yet when the network answered.
            next: which
          - text: {es: Los de antes de corregir., en: Those before the correction.}
            response:
              es: Con otros pesos repartirías la culpa de una red distinta.
              en: With any others you would be blaming a different network.
            next: order
  - id: lab
    type: lab
    lab: backprop
    preset:
      kind: backprop
      dataset: xor
      hidden: [2]
      scaling: none
      learning_rate: 0.5
      momentum: 0
      order: sequential
      train_fraction: 1
      target_mse: 0.01
      max_epochs: 3000
      snapshots: 32
      seed: 2
      initial_range: 0
      walk_after: 0
    predict:
      ask: {es: '¿Qué habrá pasado tras 3000 épocas?', en: 'What will have happened after 3,000 epochs?'}
      options:
        - text: {es: 'Habrá aprendido XOR, aunque despacio.', en: 'It will have learnt XOR, if slowly.'}
          response:
            es: El error se estanca cerca de $0.17$. Las dos unidades ocultas reciben siempre el mismo delta, y valen por una.
            en: The error stalls near $0.17$. The two hidden units always get the same delta, and are worth only one.
        - text: {es: Las dos unidades ocultas serán idénticas., en: The two hidden units will be identical.}
          response:
            es: Así es. Pulsa «Seguir un patrón desde esta época» y compara sus pesos. El error se estanca cerca de $0.17$.
            en: Yes. Press “Follow a pattern from this epoch” and compare their weights. The error stalls near $0.17$.
        - text: {es: Todos los pesos seguirán en cero., en: Every weight will still be zero.}
          response:
            es: Los primeros deltas ocultos sí son cero, pero los pesos de salida cambian, pues $h = 0.5$. Después cambian todos, aunque igual en las dos unidades ocultas.
            en: The first hidden deltas are indeed zero, but the output weights move, since $h = 0.5$. After that they all move, though alike in both hidden units.
    goal:
      text:
        es: Baja el error a $0.01$ en **400 épocas o menos**, sin subir $\eta$ de $0.5$. Conserva XOR y la red 2-2-1 de sigmoides.
        en: Bring the error down to $0.01$ in **400 epochs or fewer**, with $\eta$ no higher than $0.5$. Keep XOR and the 2-2-1 network of sigmoids.
      hint:
        es: Hay dos problemas. Primero haz que las unidades ocultas empiecen distintas. Luego busca qué ayuda a cruzar el tramo plano de la curva.
        en: There are two problems. First make the hidden units start out different. Then find what helps to cross the flat stretch of the curve.
      conditions:
        - {value: summary.train_mse, at_most: 0.01}
        - {value: summary.steps, at_most: 400}
        - {value: spec.learning_rate, at_most: 0.5}
        - {value: spec.dataset, equals: xor}
        - {value: spec.hidden, equals: [2]}
        - {value: spec.activation, equals: sigmoid}
        - {value: spec.train_fraction, equals: 1}
      solution: {initial_range: 1, momentum: 0.8}
    explain:
      es: ¿Qué arregló cada uno de tus cambios? ¿Por qué el momento no bastaba por sí solo?
      en: What did each of your changes mend? Why was momentum alone not enough?
    explanation:
      es: 'Los pesos al azar rompen la simetría: cada unidad oculta recibe otro delta y traza otra recta, y XOR necesita dos. El momento no puede lograrlo, porque acelera por igual a dos unidades idénticas. Lo que hace es acumular los empujones débiles del tramo plano: con pesos de hasta $1$ y $\beta = 0.8$, las épocas bajan de unas 1200 a unas 260. Aun así, nada está garantizado: con la semilla 1, esa misma red se atasca.'
      en: 'Random weights break the symmetry: each hidden unit gets a different delta and draws a different line, and XOR needs two. Momentum cannot do that, since it speeds up two identical units alike. What it does is build up the weak pushes of the flat stretch: with weights of up to $1$ and $\beta = 0.8$, the epochs fall from about 1,200 to about 260. Even so, nothing is guaranteed: with seed 1, that same network gets stuck.'
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
