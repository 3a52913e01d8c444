id: data
number: 10
title: {es: Datos y generalización, en: Data and generalisation}
summary:
  es: Cómo preparar una tabla real, medir una red con honestidad y evitar que memorice.
  en: How to prepare a real table, measure a network honestly and keep it from memorising.
minutes: 55
goals:
  - {es: Normalizar números y codificar categorías., en: Normalise numbers and encode categories.}
  - es: Calcular el error cuadrático medio y los aciertos, y leer una matriz de confusión.
    en: Compute the mean squared error and the hits, and read a confusion table.
  - es: Separar entrenamiento y validación, y reconocer el sobreajuste.
    en: Split training from validation, and spot overfitting.
skills:
  - id: data-encoding
    title: {es: Codificar los datos, en: Encoding the data}
    requires: [weighted-sum]
  - id: error-measures
    title: {es: Medir el error, en: Measuring error}
    requires: [forward-pass]
  - id: overfitting
    title: {es: Reconocer el sobreajuste, en: Spotting overfitting}
    requires: [error-measures]
blocks:
  - {id: overview, type: overview}
  - {id: encoding, type: principle}
  - id: encoding-figure
    type: figure
    beside: encoding
    alt:
      es: Error de entrenamiento durante 60 épocas. Sin escalar se queda plano en 0,21. Con las entradas entre 0 y 1 baja hasta cerca de 0,13.
      en: Training error over 60 epochs. Unscaled, it stays flat at 0.21. With inputs between 0 and 1 it falls to about 0.13.
    picture:
      name: curves
      props:
        series:
          - {run: scaled, y: train_mse, label: {es: De 0 a 1, en: From 0 to 1}}
          - {run: raw, y: train_mse, label: {es: Sin escalar, en: Unscaled}}
        names:
          - {es: Época, en: Epoch}
          - {es: Error de entrenamiento, en: Training error}
        dots: false
    runs:
      scaled: {kind: backprop, dataset: german-credit, hidden: [10], learning_rate: 0.05, momentum: 0, train_fraction: 0.7, target_mse: 0, max_epochs: 60, show_data: true, snapshots: 20}
      raw: {kind: backprop, dataset: german-credit, hidden: [10], learning_rate: 0.05, momentum: 0, train_fraction: 0.7, target_mse: 0, max_epochs: 60, show_data: true, snapshots: 20, scaling: none}
  - {id: measures, type: principle}
  - id: measures-figure
    type: figure
    beside: measures
    alt:
      es: Matriz de confusión. De 210 préstamos buenos, la red aprueba unos 185 y rechaza unos 25. De 90 malos, aprueba unos 60 y rechaza unos 30.
      en: A confusion table. Of 210 good loans, the network approves about 185 and refuses about 25. Of 90 bad ones, it approves about 60 and refuses about 30.
    picture:
      name: confusion
      props:
        classes:
          - {es: bueno, en: good}
          - {es: malo, en: bad}
    runs:
      credit: {kind: backprop, dataset: german-credit, hidden: [10], learning_rate: 0.05, momentum: 0, train_fraction: 0.7, target_mse: 0, max_epochs: 40, show_data: true, snapshots: 1}
  - {id: overfitting, type: principle}
  - id: fits-figure
    type: figure
    beside: overfitting
    alt:
      es: Tres ajustes a una onda con ruido. Sin capa oculta sale una recta que no sigue la onda. Con 3 unidades, una curva suave que la sigue. Con 20, una curva quebrada que pasa por los puntos de entrenamiento y se aleja de los demás.
      en: Three fits to a noisy wave. With no hidden layer, a straight line that misses the wave. With 3 units, a smooth curve that follows it. With 20, a jagged curve that passes through the training points and strays from the rest.
    picture:
      name: side-by-side
      props:
        least: 195
        pictures:
          - name: fit
            props: {run: under, legend: false, dot: 2.25}
            caption: {es: 'Sin capa oculta: subajuste', en: 'No hidden layer: underfitting'}
          - name: fit
            props: {run: right, legend: false, dot: 2.25}
            caption: {es: '3 unidades: generaliza', en: '3 units: it generalises'}
          - name: fit
            props: {run: over, legend: false, dot: 2.25}
            caption: {es: '20 unidades: sobreajuste', en: '20 units: overfitting'}
    runs:
      under: {kind: backprop, dataset: noisy-sine, activation: tanh, scaling: none, learning_rate: 0.05, momentum: 0.5, target_mse: 0, train_fraction: 0.2, max_epochs: 300, snapshots: 1, seed: 4, hidden: []}
      right: {kind: backprop, dataset: noisy-sine, activation: tanh, scaling: none, learning_rate: 0.05, momentum: 0.5, target_mse: 0, train_fraction: 0.2, max_epochs: 300, snapshots: 1, seed: 4, hidden: [3]}
      over: {kind: backprop, dataset: noisy-sine, activation: tanh, scaling: none, learning_rate: 0.05, momentum: 0.5, target_mse: 0, train_fraction: 0.2, max_epochs: 30000, snapshots: 1, seed: 4, hidden: [20], initial_range: 6}
  - {id: credit, type: case}
  - id: credit-figure
    type: figure
    beside: credit
    alt:
      es: El error de entrenamiento baja sin parar de 0,25 a 0,04. El de validación baja hasta cerca de 0,18 en las primeras decenas de épocas y luego sube a 0,23.
      en: The training error falls steadily from 0.25 to 0.04. The validation error falls to about 0.18 in the first few dozen epochs, then rises to 0.23.
    picture:
      name: error-curves
      props:
        lowest: true
    runs:
      credit: {kind: backprop, dataset: german-credit, hidden: [10], learning_rate: 0.05, momentum: 0, train_fraction: 0.7, target_mse: 0, max_epochs: 300, show_data: true}
  - {id: boreholes, type: worked}
  - id: dialogue
    type: dialogue
    turns:
      - id: rows
        ask:
          es: El 96 % se midió con las mismas bombas con que entrenó la red. ¿Qué te dice sobre las tuyas?
          en: The 96% was measured on the very pumps that the network trained on. What does it tell you about yours?
        replies:
          - text: {es: Que acertará cerca del 96 %., en: That it will get about 96% right.}
            response: {es: Pensemos en un competidor., en: Consider a rival.}
            next: lookup
          - text: {es: Muy poco., en: Very little.}
            response:
              es: 'Hay que medirla con filas apartadas antes de entrenar: un conjunto de validación.'
              en: 'It must be measured on rows set aside before training: a validation set.'
            next: baseline
      - id: lookup
        ask:
          es: Otro programa guarda la tabla y busca en ella cada bomba. Si no la encuentra, lanza una moneda. ¿Cuánto saca en esa misma prueba?
          en: Another program stores the table and looks each pump up. If it is not there, it tosses a coin. What does it score on that same test?
        replies:
          - text: {es: El 50 %., en: 50%.}
            response: {es: Todas las bombas de esa prueba están en su tabla., en: Every pump in that test is in its table.}
            next: lookup
          - text: {es: El 100 %., en: 100%.}
            response:
              es: Y con tus bombas sería una moneda. Esa prueba no distingue aprender de memorizar.
              en: And on your pumps it would be a coin. That test cannot tell learning from memorising.
            next: rows
      - id: baseline
        ask:
          es: El proveedor repite la prueba con bombas nuevas y obtiene 95 %. De cada 100 bombas, fallan 5. ¿Es un buen resultado?
          en: The supplier repeats the test on new pumps and gets 95%. Of every 100 pumps, 5 fail. Is that a good result?
        replies:
          - text: {es: Falta ver cuántas fallas detecta., en: We need to see how many failures it finds.}
            response:
              es: Eso es lo que muestra la matriz de confusión, clase por clase.
              en: That is what a confusion table shows, class by class.
            next: make
          - text: {es: 'Sí: está muy por encima del 50 % del azar.', en: 'Yes: it is far above the 50% of chance.'}
            response: {es: Hay un rival más barato que el azar., en: There is a cheaper rival than chance.}
            next: sticker
      - id: sticker
        ask:
          es: Pegas en cada bomba una etiqueta que dice «no fallará». ¿Qué porcentaje de etiquetas dice la verdad?
          en: You stick a label on every pump saying “will not fail”. What percentage of the labels are true?
        replies:
          - text: {es: El 50 %., en: 50%.}
            response:
              es: Solo mienten las etiquetas de las 5 que fallan.
              en: Only the labels on the 5 that fail are false.
            next: sticker
          - text: {es: El 95 %., en: 95%.}
            response:
              es: Igual que la red, y sin detectar ninguna falla. Esa es la línea base.
              en: The same as the network, without finding one failure. That is the baseline.
            next: baseline
      - id: make
        ask:
          es: Revisas las entradas. La marca está codificada como A = 1, B = 2 y C = 3. ¿Lo dejarías así?
          en: You check the inputs. The make is coded A = 1, B = 2, C = 3. Would you leave it so?
        replies:
          - text: {es: 'Sí: cada marca ya tiene un número distinto.', en: 'Yes: each make already has its own number.'}
            response: {es: Mira qué hace un peso con esos números., en: See what a weight does with those numbers.}
            next: middle
          - text: {es: 'No: usaría 0; 0,5 y 1.', en: 'No: I would use 0, 0.5 and 1.'}
            response:
              es: Eso cambia la escala, pero no el orden. Volvamos a 1, 2 y 3.
              en: That changes the scale but not the order. Go back to 1, 2 and 3.
            next: middle
          - text: {es: 'No: usaría una entrada por marca.', en: 'No: I would use one input for each make.'}
            response:
              es: Así cada marca tiene su propio peso. Es la codificación one-hot.
              en: Then each make has its own weight. That is one-hot encoding.
            next: scale
      - id: middle
        ask:
          es: Las marcas aportan $w$, $2w$ y $3w$ a una unidad. La B es la que más falla. ¿Hay algún $w$ que le dé el mayor aporte?
          en: The makes add $w$, $2w$ and $3w$ to a unit. Make B fails most. Is there a $w$ that gives it the largest contribution?
        replies:
          - text: {es: 'No: siempre queda en medio.', en: 'No: it is always in the middle.'}
            response:
              es: La numeración impuso un orden que las marcas no tienen.
              en: The numbering imposed an order that the makes do not have.
            next: make
          - text: {es: 'Sí, uno negativo.', en: 'Yes, a negative one.'}
            response:
              es: Con $w = -1$ salen $-1$, $-2$ y $-3$. ¿Dónde quedó B?
              en: With $w = -1$ you get $-1$, $-2$ and $-3$. Where is B?
            next: middle
      - id: scale
        ask:
          es: Las horas de uso llegan a 20 000 y la presión, a 8 bar. Entran tal cual a unas sigmoides con pesos entre $-1$ y $1$. ¿Qué pasará?
          en: Hours of use reach 20,000 and pressure reaches 8 bar. They go as they are into sigmoids with weights between $-1$ and $1$. What will happen?
        replies:
          - text: {es: Los pesos compensarán pronto la escala., en: The weights will soon make up for the scale.}
            response:
              es: Para eso tendrían que cambiar. Veamos cuánto cambian.
              en: For that they would have to change. Let’s see how much they do.
            next: saturated
          - text: {es: Casi no aprenderá., en: It will barely learn.}
            response:
              es: Las unidades nacen saturadas. Por eso cada columna se lleva a un rango como el de $0$ a $1$.
              en: The units start out saturated. That is why each column is brought to a range such as $0$ to $1$.
            next: stop
      - id: saturated
        ask:
          es: Con 10 000 horas y un peso de $0.3$, $v$ ronda $3000$. ¿Cuánto vale ahí la pendiente de la sigmoide, que multiplica cada corrección?
          en: With 10,000 hours and a weight of $0.3$, $v$ is about $3000$. What is the sigmoid’s slope there, which multiplies every correction?
        replies:
          - text: {es: Es enorme., en: It is huge.}
            response:
              es: La salida ya está pegada a $1$. ¿Cuánto más puede subir?
              en: The output is already pressed against $1$. How much further can it rise?
            next: saturated
          - text: {es: Prácticamente cero., en: Practically zero.}
            response: {es: 'Y sin pendiente, ese peso no se mueve.', en: 'And with no slope, that weight does not move.'}
            next: scale
      - id: stop
        ask:
          es: Ya corregida, la red vuelve a entrenar. El error de entrenamiento baja durante 500 épocas. El de validación baja hasta la 80 y después sube. ¿Con qué pesos te quedas?
          en: Once mended, the network trains again. The training error falls for 500 epochs. The validation error falls until epoch 80, then rises. Which weights do you keep?
        replies:
          - text: {es: Con los de la época 500., en: Those of epoch 500.}
            response: {es: Recuerda para qué la compras., en: Remember what you are buying it for.}
            next: future
          - text: {es: Con los de la época 80., en: Those of epoch 80.}
            response:
              es: Lo que vino después fue sobreajuste, y tu decisión se llama parada temprana. Ya sabes qué exigirle al informe.
              en: What came after was overfitting, and your choice is called early stopping. Now you know what to demand of the report.
          - text: {es: Seguiría hasta que el error sea cero., en: I would go on until the error is zero.}
            response: {es: Recuerda para qué la compras., en: Remember what you are buying it for.}
            next: future
      - id: future
        ask:
          es: Tus bombas no estuvieron en el entrenamiento. ¿Qué curva se midió con bombas en esa misma situación?
          en: Your pumps were not in the training. Which curve was measured on pumps in that same position?
        replies:
          - text: {es: La de entrenamiento., en: The training curve.}
            response:
              es: Con esas bombas, la red ajustó sus pesos 500 veces.
              en: The network adjusted its weights to those pumps 500 times over.
            next: future
          - text: {es: La de validación., en: The validation curve.}
            response:
              es: Entonces es la que anticipa lo que verás tú.
              en: Then that is the one that foretells what you will see.
            next: stop
  - id: lab
    type: lab
    lab: generalisation
    preset:
      kind: backprop
      dataset: german-credit
      hidden: [10]
      learning_rate: 0.05
      momentum: 0
      train_fraction: 0.7
      target_mse: 0
      max_epochs: 300
      show_data: true
    predict:
      ask:
        es: El error de entrenamiento bajará de principio a fin. ¿Qué hará el de validación?
        en: The training error will fall from start to finish. What will the validation error do?
      options:
        - text: {es: Bajará a la par., en: It will fall in step.}
          response:
            es: Solo al principio. Toca fondo cerca de $0.18$ y luego sube a $0.23$, mientras el de entrenamiento llega a $0.04$.
            en: Only at first. It bottoms out near $0.18$ and then climbs to $0.23$, while the training error reaches $0.04$.
        - text: {es: Bajará y se quedará estable., en: 'It will fall, then level off.'}
          response:
            es: Parece estable un rato, cerca de $0.18$, pero después sube a $0.23$. Entrenar de más hace daño.
            en: It looks level for a while, near $0.18$, but then climbs to $0.23$. Extra training does harm.
        - text: {es: Bajará y luego subirá., en: 'It will fall, then rise.'}
          response:
            es: 'Así es: de cerca de $0.18$ vuelve a $0.23$. Eso es el sobreajuste.'
            en: 'Yes: from about $0.18$ it goes back to $0.23$. That is overfitting.'
        - text:
            es: No cambiará, pues no entrena con esas filas.
            en: It will not move, since those rows are not trained on.
          response:
            es: Los pesos son los mismos para todas las filas. Primero baja a cerca de $0.18$, y luego sube a $0.23$.
            en: The weights are the same for every row. It first falls to about $0.18$, then climbs to $0.23$.
    goal:
      text:
        es: Termina con un error de **validación** de $0.185$ o menos. Conserva los datos, la fracción para entrenar, la semilla y las 10 unidades ocultas.
        en: Finish with a **validation** error of $0.185$ or less. Keep the data, the share for training, the seed and the 10 hidden units.
      hint:
        es: La red ya pasó por un error así. Recorre la ejecución y busca cuándo.
        en: The network has already been through an error like that. Scrub through the run and find when.
      conditions:
        - {value: summary.validation_mse, at_most: 0.185}
        - {value: spec.dataset, equals: german-credit}
        - {value: spec.train_fraction, equals: 0.7}
        - {value: spec.seed, equals: 1}
        - {value: spec.hidden, equals: [10]}
      solution: {max_epochs: 50}
    explain:
      es: 'Tu red tiene más error de entrenamiento que la primera. ¿Por qué es mejor? Mira también la matriz de confusión: ¿se la recomendarías al banco?'
      en: 'Your network has a higher training error than the first. Why is it better? Look at the confusion table too: would you recommend it to the bank?'
    explanation:
      es: 'Al principio la red aprende rasgos que comparten todos los clientes; después, rarezas de sus 700 ejemplos, y se equivoca con más seguridad en los nuevos. Parar entre las épocas 30 y 80 lo evita. Aun así, supera por poco el 70 % de aprobar a todos, y deja pasar muchos préstamos malos: menos ECM no significa menos errores de cada tipo. Y como elegiste la época mirando la validación, la cifra final debería salir de otras filas.'
      en: 'At first the network learns traits that all customers share. Later it learns the quirks of its 700 examples, and is more confidently wrong about new ones. Stopping between epochs 30 and 80 avoids that. Even so, it only just beats the 70% of approving everyone, and lets many bad loans through: a lower MSE does not mean fewer mistakes of every kind. And since you chose the epoch by looking at validation, the final figure should come from other rows.'
  - {id: practice, type: practice}
  - {id: reflection, type: reflection}
  - {id: summary, type: summary}
